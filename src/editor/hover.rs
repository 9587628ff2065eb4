//! What is shown beside the pointer.

use super::Analysis;
use super::fields::{Field, Role, fields};
use super::lines::{end_of_entry, indent_at, line_start};
use super::symbols::noun_of;
use crate::base::diagnostic::{FileId, Span};
use crate::base::id::VarId;
use crate::rules::expr::Target;
use crate::story::format::{ArtFileKind, FileKind, FormatKey};
use crate::story::{Aspect, StepKind, Symbol, Tables};

/// The most lines of a definition that are quoted.
const MAX_LINES: usize = 14;
/// The most places that are listed for where a variable is set.
const MAX_ASSIGNMENTS: usize = 8;
/// The most words that are listed for a key. One that takes more has none listed.
const MAX_WORDS: usize = 8;

/// What is said of something in a file.
#[derive(Debug)]
pub struct Hover {
    /// What it is about.
    pub span: Span,
    /// The words, in Markdown.
    pub text: String,
    /// The path of a picture that goes with them.
    pub picture: Option<String>,
}

/// What there is to say of the name, key or picture at a byte of a file.
pub fn hover(analysis: &Analysis, file: FileId, offset: usize) -> Option<Hover> {
    let documents = analysis.documents(file);
    let fields = fields(&documents, analysis.tables());
    let field = fields.iter().find(|field| field.span.range().contains(&offset));
    field
        .and_then(hover_on_field)
        .or_else(|| hover_on_symbol(analysis, file, offset))
}

/// The help of one of the format's keys, or the picture that a path names.
fn hover_on_field(field: &Field) -> Option<Hover> {
    if let Role::Key(_, Some(key)) = field.role {
        return Some(Hover {
            span: field.span,
            text: describe_key(field.text, key),
            picture: None,
        });
    }
    if !is_picture(field) {
        return None;
    }
    Some(Hover {
        span: field.span,
        text: String::new(),
        picture: Some(field.text.to_owned()),
    })
}

fn hover_on_symbol(analysis: &Analysis, file: FileId, offset: usize) -> Option<Hover> {
    let (symbol, span) = analysis.symbol_at(file, offset)?;
    let mut text = format!(
        "`{}`: {}",
        analysis.sources().slice(span),
        noun_of(analysis.tables(), symbol)
    );
    let mut picture = None;
    if let Symbol::Variable(variable) = symbol {
        text += &describe_variable(analysis, variable);
    } else if let Some(definition) = analysis.names.definition(symbol) {
        text += &quote_definition(analysis.sources().text(definition.file), definition);
        picture = picture_under(analysis, definition);
    } else if let Symbol::Setting(game, position) = symbol {
        text += &format!("\n\n{}", analysis.tables().games[game].settings[position].about);
    }
    Some(Hover { span, text, picture })
}

/// Whether a field names an image file. Markdown cannot show text art as a picture.
fn is_picture(field: &Field) -> bool {
    let is_image = ArtFileKind::of(field.text) == Some(ArtFileKind::Image);
    is_image && field.file_kind() == Some(FileKind::Picture) && !field.text.contains('\n')
}

/// A key's help, and its default unless the help has that.
pub(super) fn describe_key(written: &str, key: FormatKey) -> String {
    let help = key.help();
    let mut text = format!("`{written}`: {help}");
    if let Some(default) = key.default
        && !help.contains("default")
    {
        text += &format!(" Default: `{default}`.");
    }
    let words = key.takes.words();
    if (1..=MAX_WORDS).contains(&words.len()) {
        let words: Vec<String> = words.iter().map(|word| format!("`{word}`")).collect();
        text += &format!("\n\nOne of {}.", words.join(", "));
    }
    text
}

/// Every place where a variable is set or asked for, in the order of the files.
fn assignments_to(tables: &Tables, id: VarId) -> Vec<Span> {
    let mut places = Vec::new();
    for (_, step) in tables.steps.iter() {
        if matches!(step.kind, StepKind::Ask { variable, .. } if variable == id) {
            places.push(step.span);
        }
        step.account(|aspect| match aspect {
            Aspect::Assigns(assignment, span) if assignment.target == Target::Var(id) => places.push(span),
            _ => {}
        });
    }
    places.sort_unstable();
    places.dedup();
    places
}

fn describe_variable(analysis: &Analysis, id: VarId) -> String {
    let value = &analysis.tables().vars[id].value;
    let places = assignments_to(analysis.tables(), id);
    let mut text = format!(", {}, at first `{value}`\n\n", value.kind().name());
    text += if places.is_empty() {
        "Nothing sets it."
    } else {
        "Set at:\n"
    };
    for &span in places.iter().take(MAX_ASSIGNMENTS) {
        let place = analysis.sources().locate(span);
        let first_line = analysis.sources().slice(span).lines().next().unwrap_or_default();
        let written = first_line.replace('`', "'");
        text += &format!("\n- `{}:{}` `{written}`", place.file, place.line);
    }
    if places.len() > MAX_ASSIGNMENTS {
        text += &format!("\n- {} more places", places.len() - MAX_ASSIGNMENTS);
    }
    text
}

/// The first lines of a definition as they are written. That shows an item's or a foe's numbers.
fn quote_definition(source: &str, name: Span) -> String {
    let start = line_start(source, name.range().start);
    let first_word = source.len() - source[start..].trim_start_matches([' ', '-']).len();
    let indent = indent_at(source, first_word);
    let mut lines = source[first_word..end_of_entry(source, first_word)].lines();
    let mut text = String::from("\n\n````yaml\n");
    for line in lines.by_ref().take(MAX_LINES) {
        text += &line.strip_prefix(&indent).unwrap_or(line).replace("````", "'''");
        text += "\n";
    }
    if lines.next().is_some() {
        text += "# …\n";
    }
    text + "````"
}

/// The first picture that is named under a definition.
fn picture_under(analysis: &Analysis, name: Span) -> Option<String> {
    let documents = analysis.documents(name.file);
    let end = end_of_entry(analysis.sources().text(name.file), name.range().start);
    let is_under = |field: &Field| (name.range().start..end).contains(&field.span.range().start);
    let fields = fields(&documents, analysis.tables());
    let picture = fields.iter().find(|field| is_under(field) && is_picture(field))?;
    Some(picture.text.to_owned())
}
