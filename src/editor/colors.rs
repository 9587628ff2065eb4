//! Colour for what stands inside a text, and swatches beside colours.

use std::ops::Range;

use super::analysis::parse;
use super::fields::{Field, Role, fields};
use super::inline::{PartKind, parts_of};
use crate::base::diagnostic::{FileId, range_as_written};
use crate::base::text::Color;
use crate::rules::expr::{WORD_OPERATORS, is_name_char, parse_flag};
use crate::story::Tables;
use crate::story::format::Takes;

/// What a stretch of text is coloured as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after what it is")]
pub enum TokenKind {
    Speaker,
    Face,
    Markup,
    Variable,
    Function,
    Number,
    Keyword,
}

/// The bytes of a file that stand for some bytes of a field's text.
fn range_in_file(source: &str, field: &Field, range: Range<usize>) -> Option<Range<usize>> {
    let start = field.span.range().start;
    let written = range_as_written(source.get(field.span.range())?, field.text, range)?;
    Some(start + written.start..start + written.end)
}

/// The words of an expression, which is at some bytes of a text.
fn expression_tokens(text: &str, range: Range<usize>) -> Vec<(TokenKind, Range<usize>)> {
    let mut tokens = Vec::new();
    let mut rest = &text[range.clone()];
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        if matches!(first, '"' | '\'') {
            length = rest[1..].find(first).map_or(rest.len(), |closing| closing + 2);
        } else if is_name_char(first) {
            length = rest.len() - rest.trim_start_matches(|c| is_name_char(c) || c == '.').len();
            let word = &rest[..length];
            let kind = if first.is_ascii_digit() {
                TokenKind::Number
            } else if WORD_OPERATORS.contains(&word) || parse_flag(word).is_some() {
                TokenKind::Keyword
            } else if rest[length..].starts_with('(') {
                TokenKind::Function
            } else {
                TokenKind::Variable
            };
            let start = range.end - rest.len();
            tokens.push((kind, start..start + length));
        }
        rest = &rest[length..];
    }
    tokens
}

/// The stretches of a file's text that get a colour, in order. None runs over the end of a line.
pub fn tokens(source: &str, tables: &Tables) -> Vec<(TokenKind, Range<usize>)> {
    let documents = parse(source, FileId::default());
    let mut tokens = Vec::new();
    for field in fields(&documents, tables) {
        for (kind, range) in parts_of(&field, tables) {
            let within = match kind {
                PartKind::Speaker => vec![(TokenKind::Speaker, range)],
                PartKind::Faces => vec![(TokenKind::Face, range)],
                PartKind::Markup => vec![(TokenKind::Markup, range)],
                PartKind::Expression => expression_tokens(field.text, range),
            };
            for (kind, range) in within {
                if let Some(range) = range_in_file(source, &field, range) {
                    tokens.push((kind, range));
                }
            }
        }
    }
    tokens.retain(|(_, range)| !range.is_empty() && !source[range.clone()].contains('\n'));
    // What stands under an anchor comes again for each alias.
    tokens.sort_by_key(|(_, range)| range.start);
    tokens.dedup_by_key(|(_, range)| range.start);
    tokens
}

/// Each colour that is written in a file's text, as a value or as a tag, with its red, green and blue.
pub fn swatches(source: &str, tables: &Tables) -> Vec<(Range<usize>, [u8; 3])> {
    let documents = parse(source, FileId::default());
    let mut swatches = Vec::new();
    for field in fields(&documents, tables) {
        if let Role::Value(Takes::Color, _) = field.role
            && let Some(color) = Color::parse(field.text)
        {
            swatches.push((field.span.range(), color.channels()));
        }
        for (kind, range) in parts_of(&field, tables) {
            if kind == PartKind::Markup
                && let Some(color) = color_of_tag(&field.text[range.clone()])
                && let Some(name) = range_in_file(source, &field, range.start + 1..range.end - 1)
            {
                swatches.push((name, color.channels()));
            }
        }
    }
    swatches.sort_by_key(|(range, _)| range.start);
    swatches.dedup();
    swatches
}

/// The colour that a tag such as `<red>` names.
fn color_of_tag(tag: &str) -> Option<Color> {
    Color::parse(tag.strip_prefix('<')?.strip_suffix('>')?)
}
