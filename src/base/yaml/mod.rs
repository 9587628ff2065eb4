//! Text to a tree of YAML nodes that know where they stand.
//!
//! Scalars stay text: what `No` or `1.10` means is for the reader of each key to decide.

mod comments;
mod events;
mod mend;
mod parse;

use std::rc::Rc;

pub use comments::without_comments;
pub use events::is_simple;
pub use mend::{quoted, quoting_hint};
pub use parse::{Count, Document, parse};

use crate::base::diagnostic::Span;
use crate::base::id::Fingerprint;

/// How a scalar was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Bare.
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
    /// Text.
    Scalar(Rc<str>, Notation),
    List(Rc<[Node]>),
    /// Keys and their values, in the order written.
    Map(Rc<[MapEntry]>),
}

/// A value and its place.
#[derive(Clone, Debug)]
pub struct Node {
    /// Where it is written.
    pub span: Span,
    /// What it holds.
    pub value: NodeValue,
}

/// One key of a map with its value.
#[derive(Clone, Debug)]
pub struct MapEntry {
    pub key: Rc<str>,
    /// Where the key is written.
    pub span: Span,
    /// The value.
    pub node: Node,
}

impl Node {
    /// Its text, if it is a scalar.
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            NodeValue::Scalar(text, _) => Some(text),
            _ => None,
        }
    }

    /// How it was written, if it is a scalar.
    pub fn style(&self) -> Option<Notation> {
        match &self.value {
            NodeValue::Scalar(_, style) => Some(*style),
            _ => None,
        }
    }

    /// Its entries; none unless it is a map.
    pub fn entries(&self) -> &[MapEntry] {
        match &self.value {
            NodeValue::Map(entries) => entries,
            _ => &[],
        }
    }

    /// The value under `key`, if it is a map that has one.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries()
            .iter()
            .find(|entry| &*entry.key == key)
            .map(|entry| &entry.node)
    }

    /// Its items: wherever a list is asked for, one item will do.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            NodeValue::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// Whether it is a map.
    pub fn is_map(&self) -> bool {
        matches!(self.value, NodeValue::Map(_))
    }

    /// What it is, for a message.
    pub fn kind(&self) -> &'static str {
        match self.value {
            NodeValue::Empty | NodeValue::Broken => "nothing",
            NodeValue::Scalar(..) => "text",
            NodeValue::List(_) => "a list",
            NodeValue::Map(_) => "keys and values",
        }
    }

    /// `print` continued with this node's content, whatever its layout and the order of its keys.
    pub fn fingerprint(&self, print: Fingerprint) -> Fingerprint {
        match &self.value {
            NodeValue::Empty | NodeValue::Broken => print,
            NodeValue::Scalar(text, _) => print.and(text.trim()),
            NodeValue::List(items) => items.iter().fold(print, |print, item| item.fingerprint(print)),
            NodeValue::Map(entries) => fingerprint_entries(entries.iter(), print),
        }
    }
}

/// `print` continued with some entries of a map, in any order.
pub fn fingerprint_entries<'a>(entries: impl Iterator<Item = &'a MapEntry>, print: Fingerprint) -> Fingerprint {
    Fingerprint(entries.fold(print.0, |sum, entry| {
        sum.wrapping_add(entry.node.fingerprint(print.and(&entry.key)).0)
    }))
}
