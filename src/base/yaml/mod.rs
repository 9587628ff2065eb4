//! Text to a tree of YAML nodes that know where they stand.
//!
//! Scalars stay text: what `No` or `1.10` means is for the reader of each key to decide.

mod comments;
mod events;
mod limits;
mod map;
mod mend;
mod parse;
mod tree;

use std::sync::Arc;

pub use comments::{Comment, comments, without_comments};
pub use events::is_simple;
pub use mend::{quoted, quoting_hint};
pub use parse::{Document, NodeCount, parse};

use crate::base::diagnostic::Span;
use crate::base::id::Fingerprint;

/// How a scalar was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Without quotes.
    Plain,
    /// In single or double quotes.
    Quoted,
    /// As a `|` block.
    Literal,
    /// As a `>` block.
    Folded,
}

/// What a node holds. Aliases share their anchor's content.
#[derive(Clone, Debug)]
pub enum NodeValue {
    /// Nothing was written.
    Empty,
    /// A value whose fault has been reported already.
    Broken,
    /// Text, and how it was written.
    Scalar(Arc<str>, Notation),
    /// Items, in the order written.
    List(Arc<[Node]>),
    /// Keys and their values, in the order written.
    Map(Arc<[MapEntry]>),
}

/// A value and its place.
#[derive(Clone, Debug)]
pub struct Node {
    /// Where the node is written.
    pub span: Span,
    /// What the node holds.
    pub value: NodeValue,
}

/// One key of a map with its value.
#[derive(Clone, Debug)]
pub struct MapEntry {
    /// The key's text.
    pub key: Arc<str>,
    /// Where the key is written.
    pub span: Span,
    /// The value.
    pub node: Node,
}

impl Node {
    /// The node's text, if it is a scalar.
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            NodeValue::Scalar(text, _) => Some(text),
            _ => None,
        }
    }

    /// How the node was written, if it is a scalar.
    pub fn style(&self) -> Option<Notation> {
        match &self.value {
            NodeValue::Scalar(_, style) => Some(*style),
            _ => None,
        }
    }

    /// The node's entries. It has none unless it is a map.
    pub fn entries(&self) -> &[MapEntry] {
        match &self.value {
            NodeValue::Map(entries) => entries,
            _ => &[],
        }
    }

    /// The value under `key`, if the node is a map that has one.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries()
            .iter()
            .find(|entry| &*entry.key == key)
            .map(|entry| &entry.node)
    }

    /// The items of a list. Any other node is its own only item, since one item will do wherever a list is asked for.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            NodeValue::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// Whether the node is a map.
    pub fn is_map(&self) -> bool {
        matches!(self.value, NodeValue::Map(_))
    }

    /// What kind of node this is, worded for a message.
    pub fn kind(&self) -> &'static str {
        match self.value {
            NodeValue::Empty | NodeValue::Broken => "nothing",
            NodeValue::Scalar(..) => "text",
            NodeValue::List(_) => "a list",
            NodeValue::Map(_) => "keys and values",
        }
    }

    /// Continues the fingerprint `so_far` with this node's content, whatever its layout and the order of its keys.
    pub fn fingerprint(&self, so_far: Fingerprint) -> Fingerprint {
        match &self.value {
            NodeValue::Empty | NodeValue::Broken => so_far,
            NodeValue::Scalar(text, _) => so_far.and(text.trim()),
            NodeValue::List(items) => items.iter().fold(so_far, |so_far, item| item.fingerprint(so_far)),
            NodeValue::Map(entries) => fingerprint_entries(entries.iter(), so_far),
        }
    }
}

/// Continues the fingerprint `so_far` with some entries of a map. Theirs are added up, so that their order does not matter.
pub fn fingerprint_entries<'a>(entries: impl Iterator<Item = &'a MapEntry>, so_far: Fingerprint) -> Fingerprint {
    let mut sum = so_far.0;
    for entry in entries {
        let of_entry = entry.node.fingerprint(so_far.and(&entry.key));
        sum = sum.wrapping_add(of_entry.0);
    }
    Fingerprint(sum)
}
