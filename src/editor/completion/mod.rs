//! What can be written at the cursor.
//!
//! A marker is put at the cursor, the line is finished so that it parses, and the field that then holds the marker says
//! what belongs there.

mod ids;
mod words;

use std::ops::Range;

use super::analysis::parse;
use super::fields::{Field, Keys, Role, Scope, as_scalar, fields};
use super::hover::describe_key;
use super::lines::{line_end, line_start};
use crate::base::diagnostic::FileId;
use crate::base::yaml::Notation;
use crate::rules::expr::is_name_char;
use crate::story::Tables;
use crate::story::format::{FileKind, FormatKey, IdKind, MoveName, StepName, Takes, step_keys};

/// Stands at the cursor while the text is parsed. It is a name to YAML and to expressions, and one that no story has.
const MARKER: &str = "zqCURSORqz";
/// The most candidates in one answer. An editor asks again as more is typed.
const MAX_CANDIDATES: usize = 300;

/// What a candidate is, for its icon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after what it is")]
pub enum CompletionKind {
    Key,
    Word,
    Id,
    Speaker,
    Variable,
    Function,
    File,
}

/// One thing that can be written.
#[derive(Debug)]
pub struct Candidate {
    /// What the list shows.
    pub label: String,
    /// What is written after the label, such as a key's colon.
    pub suffix: &'static str,
    /// What it is.
    pub kind: CompletionKind,
    /// What it means, in Markdown.
    pub help: Option<String>,
}

/// All that can be written at a place.
#[derive(Debug, Default)]
pub struct Completions {
    /// The bytes that a candidate replaces: the word that has been begun.
    pub range: Range<usize>,
    /// The candidates.
    pub candidates: Vec<Candidate>,
    /// Whether there are more candidates than one answer holds.
    pub is_cut_short: bool,
}

/// Gathers the candidates for one place.
struct Completer<'a> {
    tables: &'a Tables,
    scope: Scope<'a>,
    /// The word that has been begun, in lower case.
    typed_word: String,
    /// Whether a key still needs its colon.
    needs_colon: bool,
    list_files: &'a dyn Fn() -> Vec<String>,
    result: Completions,
}

/// What closes the quotes and brackets that a line leaves open.
fn closers(line: &str) -> String {
    let mut open = Vec::new();
    let mut previous = ' ';
    for c in line.chars() {
        match (open.last(), c) {
            (Some(&last), _) if last == c => _ = open.pop(),
            (Some('"' | '\''), _) => {}
            (_, '"' | '\'') if !is_name_char(previous) => open.push(c),
            (_, '{') => open.push('}'),
            (_, '[') => open.push(']'),
            _ => {}
        }
        previous = c;
    }
    open.into_iter().rev().collect()
}

/// The ways in which the line at the cursor may be meant to go on, each as a whole text, the likeliest first.
fn finished_texts(source: &str, cursor: usize) -> Vec<String> {
    let start = line_start(source, cursor);
    let end = line_end(source, cursor);
    let line = &source[start..end];
    let ending_in = |ending: &str| [&source[..cursor], MARKER, &source[cursor..end], ending, &source[end..]].concat();
    let mut texts = Vec::new();
    let closers = closers(line);
    if !closers.is_empty() {
        texts.push(ending_in(&closers));
    }
    if may_be_key(line) {
        texts.push(ending_in(": "));
    }
    texts.push(ending_in(""));
    texts
}

/// Whether a line may be a key that has no colon yet, such as `- mira (angry)`.
fn may_be_key(line: &str) -> bool {
    let words = line.trim_start_matches([' ', '-']).trim_end();
    let fits_in_key = |c: char| is_name_char(c) || matches!(c, ' ' | '(' | ')' | ',');
    words.chars().all(fits_in_key) && !words.contains(", ")
}

/// What can be written at a byte of a file's text. The `tables` may be of an earlier version of the story, and
/// `list_files` gives the paths of the files in its folder.
pub fn complete(source: &str, cursor: usize, tables: &Tables, list_files: &dyn Fn() -> Vec<String>) -> Completions {
    for text in finished_texts(source, cursor) {
        let documents = parse(&text, FileId::default());
        let fields = fields(&documents, tables);
        let Some(field) = fields.iter().find(|field| field.text.contains(MARKER)) else {
            continue;
        };
        let is_path = field.file_kind().is_some();
        let is_in_word = |c: char| is_name_char(c) || c == '.' || (is_path && matches!(c, '/' | '-'));
        let start = source[..cursor].trim_end_matches(is_in_word).len();
        let after_word = source[cursor..].trim_start_matches(is_in_word);
        let mut completer = Completer {
            tables,
            scope: field.scope,
            typed_word: source[start..cursor].to_lowercase(),
            needs_colon: !after_word.trim_start_matches(' ').starts_with([':', '(']),
            list_files,
            result: Completions {
                range: start..cursor,
                ..Completions::default()
            },
        };
        completer.add_for(field);
        if !completer.result.candidates.is_empty() {
            return completer.result;
        }
    }
    Completions::default()
}

impl Completer<'_> {
    fn add(&mut self, label: &str, suffix: &'static str, kind: CompletionKind, help: Option<String>) {
        let candidates = &mut self.result.candidates;
        if !label.to_lowercase().contains(&self.typed_word) {
            return;
        }
        if candidates.len() >= MAX_CANDIDATES {
            self.result.is_cut_short = true;
        } else if candidates.iter().all(|known| known.label != label) {
            candidates.push(Candidate {
                label: label.to_owned(),
                suffix,
                kind,
                help,
            });
        }
    }

    fn add_all<S: AsRef<str>>(
        &mut self,
        labels: impl IntoIterator<Item = S>,
        suffix: &'static str,
        kind: CompletionKind,
    ) {
        for label in labels {
            self.add(label.as_ref(), suffix, kind, None);
        }
    }

    fn colon(&self) -> &'static str {
        if self.needs_colon { ": " } else { "" }
    }

    fn add_keys<'k>(&mut self, keys: impl IntoIterator<Item = &'k FormatKey>) {
        for key in keys {
            let help = describe_key(key.name, *key);
            self.add(key.name, self.colon(), CompletionKind::Key, Some(help));
        }
    }

    fn add_speakers(&mut self) {
        self.add_all(
            self.tables.catalog.characters.names(),
            self.colon(),
            CompletionKind::Speaker,
        );
    }

    fn add_for(&mut self, field: &Field) {
        let cursor = field.text.find(MARKER).unwrap_or_default();
        match field.role {
            Role::Key(keys, _) => self.add_keys_among(keys),
            Role::Speaker => self.add_words(field, cursor),
            Role::Value(takes, notation) => {
                // A word alone may be the start of a map's first key.
                if notation == Notation::Plain && field.text.chars().all(is_name_char) {
                    self.add_first_keys(takes);
                }
                self.add_values(as_scalar(takes));
                self.add_words(field, cursor);
            }
        }
    }

    fn add_first_keys(&mut self, takes: Takes) {
        match takes {
            Takes::Steps => self.add_keys_among(Keys::Step(None)),
            Takes::Move => self.add_keys_among(Keys::Move(None)),
            Takes::ByName(kind, _) => self.add_keys_among(Keys::Ids(kind)),
            Takes::Fields(record) if record.shorthand.is_none() => self.add_keys(record.keys),
            _ => {}
        }
    }

    fn add_keys_among(&mut self, keys: Keys) {
        let holder = self.scope.holder;
        let is_unwritten = |key: &&FormatKey| holder.is_none_or(|holder| holder.get(key.name).is_none());
        match keys {
            Keys::Record(record) => self.add_keys(record.keys.iter().filter(is_unwritten)),
            Keys::Step(form) => {
                if let Some(form) = form {
                    self.add_keys(form.beside.iter().chain([&step_keys::IF]).filter(is_unwritten));
                }
                if self.scope.beside(StepName::Play.word()).is_some() {
                    self.add_all(self.ids(IdKind::Outcome), self.colon(), CompletionKind::Key);
                } else if form.is_none_or(|form| form.main.name == step_keys::IF.name) {
                    self.add_keys(StepName::ALL.iter().map(|step| &step.form().main));
                    self.add_speakers();
                    self.add_keys(step_keys::BESIDE_SPEAKER.iter().filter(is_unwritten));
                }
            }
            Keys::Move(Some(form)) => self.add_keys(form.beside),
            Keys::Move(None) => self.add_keys(MoveName::ALL.iter().map(|name| &name.form().main)),
            Keys::Ids(kind) => self.add_all(self.ids(kind), self.colon(), CompletionKind::Id),
        }
    }

    fn add_values(&mut self, takes: Takes) {
        self.add_all(takes.words(), "", CompletionKind::Word);
        let ids = match takes {
            Takes::File(kind) => return self.add_files(kind),
            Takes::IdOrWords(IdKind::Setting) => self.words_of_settings(),
            Takes::Id(kind) | Takes::IdOrWords(kind) => self.ids(kind),
            Takes::Outcome => self.ids(IdKind::Outcome),
            Takes::Status => self.statuses(),
            Takes::Moment => self.moments(),
            _ => Vec::new(),
        };
        self.add_all(ids, "", CompletionKind::Id);
    }

    fn add_files(&mut self, kind: FileKind) {
        let fits = |path: &String| {
            let ending = path.rsplit('.').next().unwrap_or_default().to_lowercase();
            kind.endings().contains(&ending.as_str())
        };
        self.add_all((self.list_files)().into_iter().filter(fits), "", CompletionKind::File);
    }
}
