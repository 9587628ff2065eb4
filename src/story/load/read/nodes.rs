//! Getting at parts of YAML nodes by the format's keys, and making nodes that no file holds.

use crate::base::diagnostic::{Sources, Span};
use crate::base::yaml::{MapEntry, Node, NodeValue, Notation};
use crate::story::format::FormatKey;

/// The entry of a map for a key.
pub fn entry_at(node: &Node, key: FormatKey) -> Option<&MapEntry> {
    entry_named(node, key.name)
}

/// The entry of a map for a key that the format does not declare, such as a game's setting or outcome.
pub fn entry_named<'n>(node: &'n Node, name: &str) -> Option<&'n MapEntry> {
    node.entries().iter().find(|entry| &*entry.key == name)
}

/// The entries of a map for any of some keys, in the order written.
pub fn entries_among<'n>(node: &'n Node, keys: &[FormatKey]) -> impl Iterator<Item = &'n MapEntry> {
    node.entries()
        .iter()
        .filter(|entry| keys.iter().any(|key| key.name == &*entry.key))
}

/// Whether a map has a key.
pub fn has(node: &Node, key: FormatKey) -> bool {
    node.get(key.name).is_some()
}

/// The items of the list under a key, or none if the key is left out.
pub fn items_at(node: &Node, key: FormatKey) -> &[Node] {
    node.get(key.name).map(Node::items).unwrap_or_default()
}

/// Whether nothing was written as a value.
pub fn is_empty(node: &Node) -> bool {
    matches!(node.value, NodeValue::Empty)
}

/// A scalar's `text` without the line break that YAML leaves at the end of a `|` or `>` block.
pub fn without_block_ending<'t>(node: &Node, text: &'t str) -> &'t str {
    match node.style() {
        Some(Notation::Literal | Notation::Folded) => text.trim_end(),
        _ => text,
    }
}

/// The lines of the `text` of a `|` block, each without the spaces at its end, and with its place.
///
/// YAML takes only indentation off such lines, so each ends where its line of the file ends. They are paired from the
/// last, since the block's span may or may not take in its header.
pub fn block_lines<'t>(sources: &Sources, block: &Node, text: &'t str) -> Vec<(&'t str, Span)> {
    let file = block.span.file;
    let mut rest = sources.slice(Span::new(file, 0..block.span.range().end)).trim_end();
    let mut lines = Vec::new();
    for line in text.trim_end().lines().rev().map(str::trim_end) {
        let (earlier, written) = rest.rsplit_once('\n').unwrap_or(("", rest));
        let end = rest.len() - written.len() + written.trim_end().len();
        if written.trim_end().ends_with(line) {
            lines.push((line, Span::new(file, end - line.len()..end)));
        } else {
            // The YAML parser has blanked out a faulty line.
            lines.push((line, Span::new(file, end - written.trim().len()..end)));
        }
        rest = earlier;
    }
    lines.reverse();
    lines
}

/// A bare scalar.
pub fn word(text: &str) -> Node {
    unplaced(NodeValue::Scalar(text.into(), Notation::Plain))
}

/// A `|` block.
pub fn block(text: &str) -> Node {
    unplaced(NodeValue::Scalar(text.into(), Notation::Literal))
}

pub fn list(items: impl IntoIterator<Item = Node>) -> Node {
    unplaced(NodeValue::List(items.into_iter().collect()))
}

pub fn map(entries: impl IntoIterator<Item = MapEntry>) -> Node {
    unplaced(NodeValue::Map(entries.into_iter().collect()))
}

pub fn entry(key: &str, node: Node) -> MapEntry {
    MapEntry {
        key: key.into(),
        span: Span::default(),
        node,
    }
}

fn unplaced(value: NodeValue) -> Node {
    Node {
        span: Span::default(),
        value,
    }
}
