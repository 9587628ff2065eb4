//! The parts of a text or an expression, as far as they can be told without reading it: it may be half typed.

use std::ops::Range;

use super::fields::{Field, Role, leading_name};
use crate::rules::template::{leading_escape, leading_tag};
use crate::story::Tables;
use crate::story::format::Takes;

const INSERTION: &str = "${";
const IF_TAG: &str = "<if ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PartKind {
    Speaker,
    /// What stands in brackets after a speaker.
    Faces,
    /// A tag, or the marks around an expression.
    Markup,
    Expression,
}

pub(super) type Part = (PartKind, Range<usize>);

/// The parts of a field's text that are not plain words, in order.
pub(super) fn parts_of(field: &Field, tables: &Tables) -> Vec<Part> {
    let text = field.text;
    let mut parts = Vec::new();
    if let Role::Speaker = field.role {
        add_speaker(text, 0, tables, &mut parts);
    }
    match field.takes() {
        Some(Takes::Steps) if field.is_script_block() => add_script_block(text, tables, &mut parts),
        Some(Takes::Text | Takes::Steps) => add_markup(text, 0, &mut parts),
        Some(Takes::Expression | Takes::Statement | Takes::Condition | Takes::Amount | Takes::Seconds) => {
            parts.push((PartKind::Expression, 0..text.len()));
        }
        _ => {}
    }
    parts
}

fn add_script_block(text: &str, tables: &Tables, parts: &mut Vec<Part>) {
    let mut line_start = 0;
    for line in text.split_inclusive('\n') {
        if line.contains(": ") {
            let words = line.trim_start();
            let indent = line.len() - words.len();
            add_speaker(words, line_start + indent, tables, parts);
        }
        add_markup(line, line_start, parts);
        line_start += line.len();
    }
}

/// Adds the speaker and the faces that a line, which is at some offset, starts with.
fn add_speaker(line: &str, offset: usize, tables: &Tables, parts: &mut Vec<Part>) {
    let id = leading_name(line);
    let rest = line[id.len()..].trim_start_matches(' ');
    if tables.catalog.characters.find(id).is_none() || !(rest.is_empty() || rest.starts_with([':', '('])) {
        return;
    }
    parts.push((PartKind::Speaker, offset..offset + id.len()));
    if let Some(faces) = rest.strip_prefix('(') {
        let start = offset + line.len() - faces.len();
        let length = faces.find([')', ':']).unwrap_or(faces.len());
        parts.push((PartKind::Faces, start..start + length));
    }
}

/// Where the expression at the start of a text ends. A `>` with a space before it compares, and ends no tag.
fn expression_length(text: &str, opening: &str) -> Option<usize> {
    if opening == INSERTION {
        return text.find('}');
    }
    let mut closers = text.match_indices('>').map(|(at, _)| at);
    closers.find(|&at| !text[..at].ends_with(' ') && !text[at..].starts_with(">="))
}

fn add_markup(text: &str, offset: usize, parts: &mut Vec<Part>) {
    let mut at = 0;
    while let Some(found) = text[at..].find(['<', '$']) {
        at += found;
        let rest = &text[at..];
        let mut add = |kind, length: usize| {
            parts.push((kind, offset + at..offset + at + length));
            at += length;
        };
        if let Some(escape) = leading_escape(rest) {
            at += escape.len();
        } else if let Some(opening) = [INSERTION, IF_TAG]
            .into_iter()
            .find(|opening| rest.starts_with(opening))
        {
            let inside = &rest[opening.len()..];
            let length = expression_length(inside, opening);
            add(PartKind::Markup, opening.len());
            add(
                PartKind::Expression,
                length.unwrap_or(inside.trim_end_matches('\n').len()),
            );
            add(PartKind::Markup, usize::from(length.is_some()));
        } else if let Some(name) = leading_tag(rest) {
            add(PartKind::Markup, name.len() + "<>".len());
        } else {
            at += 1;
        }
    }
}
