//! Quick fixes. A diagnostic's hint says how to mend its fault, and these do as it says.

use super::fields::leading_name;
use super::lines::{end_of_entry, indent_at, line_end, line_start};
use super::{Analysis, Edit};
use crate::base::diagnostic::{Code, Diagnostic, FileId, Span, playthrough_in_yaml};
use crate::rules::expr::parse_flag;
use crate::story::format::{FormatKey, file};
use crate::story::is_story_file;

/// For each noun of an unknown name, its section and the least that an entry there needs. `ID` stands for the name.
const NEW_ENTRIES: [(&str, FormatKey, &str); 14] = [
    ("variable", file::VARS, "0"),
    ("event", file::EVENTS, "\n  - return"),
    ("event, label or option", file::EVENTS, "\n  - return"),
    ("character", file::CHARACTERS, "{name: ID}"),
    ("background", file::BACKGROUNDS, "{title: ID}"),
    ("item", file::ITEMS, "{name: ID}"),
    ("group", file::GROUPS, "ID"),
    ("skill", file::SKILLS, "{name: ID, power: 100}"),
    ("status", file::STATUSES, "{name: ID}"),
    ("enemy", file::ENEMIES, "{name: ID, stats: {hp: 10}}"),
    ("ending", file::ENDINGS, "ID"),
    ("achievement", file::ACHIEVEMENTS, "ID"),
    ("quest", file::QUESTS, "ID"),
    ("screen", file::SCREENS, "{title: ID, rows: [ID]}"),
];

/// One way to mend a fault.
#[derive(Debug)]
pub struct Fix {
    /// What it does, for a menu.
    pub title: String,
    /// The change.
    pub edit: Edit,
}

/// The ways to mend one of a story's faults, the likeliest first.
pub fn fixes(analysis: &Analysis, fault: &Diagnostic) -> Vec<Fix> {
    let all = [respell, rewrite_line, declare, paste_route];
    all.into_iter().filter_map(|fix| fix(analysis, fault)).collect()
}

/// The words between the first two backticks after some phrase.
fn quoted_after<'t>(text: &'t str, phrase: &str) -> Option<&'t str> {
    let (_, rest) = text.split_once(phrase)?;
    rest.split('`').nth(1)
}

/// Puts the word that a "did you mean" hint gives in place of the misspelt one.
fn respell(analysis: &Analysis, fault: &Diagnostic) -> Option<Fix> {
    let likely = quoted_after(fault.hint.as_deref()?, "did you mean")?;
    let written = analysis.sources().slice(fault.span);
    // The fault's place may have quotes or brackets around the word, or an event before it.
    let quoted = fault.message.split('`').skip(1).step_by(2);
    let misspelt = quoted
        .filter(|word| !word.is_empty() && written.contains(word))
        .last()?;
    let start = fault.span.range().start + written.rfind(misspelt)?;
    Some(Fix {
        title: format!("Write `{likely}`"),
        edit: Edit::replace(Span::new(fault.span.file, start..start + misspelt.len()), likely),
    })
}

/// Puts the line that a hint gives in place of the faulty one, mostly with its words in quotes.
fn rewrite_line(analysis: &Analysis, fault: &Diagnostic) -> Option<Fix> {
    let (lead, mended) = fault.hint.as_deref()?.lines().next()?.split_once("write: ")?;
    let is_about_the_line = matches!(fault.code, Code::Yaml | Code::LostText | Code::Type | Code::UnknownKey);
    if !is_about_the_line || lead.contains("among") {
        return None;
    }
    let source = analysis.sources().text(fault.span.file);
    let start = line_start(source, fault.span.range().start.min(source.len()));
    let end = line_end(source, start);
    let line = &source[start..end];
    let mut content = line.trim_start();
    // A hint for a line of a script block or for a misspelt speaker leaves the dash out.
    if !mended.starts_with('-') {
        content = content.strip_prefix("- ").unwrap_or(content);
    }
    Some(Fix {
        title: format!("Write {mended}"),
        edit: Edit::replace(Span::new(fault.span.file, end - content.len()..end), mended),
    })
}

/// Adds an entry for a name that nothing has.
fn declare(analysis: &Analysis, fault: &Diagnostic) -> Option<Fix> {
    let (_, rest) = fault.message.split_once("there is no ")?;
    let (noun, rest) = rest.split_once(" `")?;
    let id = leading_name(rest);
    let &(_, section, mut value) = NEW_ENTRIES.iter().find(|(known, ..)| *known == noun)?;
    if id.is_empty() || !rest[id.len()..].starts_with('`') {
        return None;
    }
    if section.name == file::VARS.name {
        value = starting_value(analysis.sources().text(fault.span.file), fault.span);
    }
    let entry = format!("{id}: {}", value.replace("ID", id)).replace(" \n", "\n");
    Some(Fix {
        title: format!("Add `{id}` to `{}`", section.name),
        edit: add_entry(analysis, fault.span.file, section, &entry)?,
    })
}

/// A starting value of the type that a variable's use suggests.
fn starting_value(source: &str, name: Span) -> &'static str {
    let after = &source[name.range().end..line_end(source, name.range().end)];
    let operand = after.trim_start_matches([' ', '=', '!', '<', '>', '+', '-', '*', '/']);
    let has_operator = !after[..after.len() - operand.len()].trim().is_empty();
    let before = source[..name.range().start].trim_end();
    if (has_operator && operand.starts_with(['"', '\''])) || before.ends_with("ask:") || before.ends_with("${") {
        "''"
    } else if has_operator && parse_flag(leading_name(operand)).is_none() {
        "0"
    } else {
        "no"
    }
}

/// Adds the route that leads to a fault as a playthrough.
fn paste_route(analysis: &Analysis, fault: &Diagnostic) -> Option<Fix> {
    let mut name = format!(
        "{}_at_line_{}",
        fault.code.name().replace('-', "_"),
        analysis.sources().locate(fault.span).line
    );
    while analysis.tables().playthroughs.iter().any(|known| known.name == name) {
        name += "_again";
    }
    let indented = playthrough_in_yaml(fault.route.as_deref()?, &name);
    let entry = indented.trim_start().replace("\n  ", "\n");
    let (first_file, _) = analysis.sources().names().next()?;
    let is_in_yaml = is_story_file(analysis.sources().name(fault.span.file));
    let file = if is_in_yaml { fault.span.file } else { first_file };
    Some(Fix {
        title: "Add the route as a playthrough".into(),
        edit: add_entry(analysis, file, file::PLAYTHROUGHS, &entry)?,
    })
}

/// Adds an entry at the end of a file's section, or else in a new section at the end of the file.
fn add_entry(analysis: &Analysis, file: FileId, section: FormatKey, entry: &str) -> Option<Edit> {
    if !is_story_file(analysis.sources().name(file)) {
        return None;
    }
    let source = analysis.sources().text(file);
    let indented = |indent: &str| format!("\n{entry}").replace('\n', &format!("\n{indent}"));
    let new_section = format!("{}:{}\n", section.name, indented("  "));
    let documents = analysis.documents(file);
    let mut sections = documents.iter().flat_map(|document| document.entries());
    let Some(existing) = sections.find(|existing| &*existing.key == section.name) else {
        let gap = if source.ends_with('\n') { "\n" } else { "\n\n" };
        return Some(Edit::insert(file, source.len(), format!("{gap}{new_section}")));
    };
    let value_start = existing.node.span.range().start;
    let is_in_braces = source[value_start..].starts_with('{');
    if !is_in_braces {
        let first = existing.node.entries().first();
        let indent = first.map_or("  ".into(), |first| indent_at(source, first.span.range().start));
        let end = end_of_entry(source, existing.span.range().start);
        return Some(Edit::insert(file, end, indented(&indent)));
    }
    if !entry.contains('\n') {
        let comma = if existing.node.entries().is_empty() { "" } else { ", " };
        return Some(Edit::insert(file, value_start + 1, format!("{entry}{comma}")));
    }
    // Lines cannot go between braces, but a file may hold a second document.
    Some(Edit::insert(file, source.len(), format!("\n---\n{new_section}")))
}
