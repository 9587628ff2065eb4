//! The limits on a story's YAML, and the faults for going over them.

use crate::base::diagnostic::{Code, Diagnostic, Span};

/// The most levels that lists and maps may be nested.
pub const MAX_DEPTH: usize = 100;
/// The most nodes that aliases may add to a story.
pub const MAX_ALIAS_NODES: usize = 1_000_000;
/// Ten million words of dialogue, or as many of the shortest steps as fit in a gigabyte and a half.
pub const MAX_NODES: usize = 5_000_000;
/// The most bytes of text that one value may hold.
pub const MAX_SCALAR: usize = 64 * 1024;

pub fn too_deep(span: Span) -> Diagnostic {
    let message = format!("this is nested more than {MAX_DEPTH} levels deep, which is the limit");
    Diagnostic::new(Code::Limit, span, message).hint("move the inner steps into an event of their own")
}

pub fn too_many_alias_nodes(span: Span) -> Diagnostic {
    let message = "aliases add more than 1,000,000 nodes, which is the limit";
    Diagnostic::new(Code::Limit, span, message).hint("put repeated steps in an event and `call` it")
}

pub fn too_many_nodes(span: Span) -> Diagnostic {
    let message = "the story has more than 5,000,000 nodes, which is the limit";
    Diagnostic::new(Code::Limit, span, message).hint("make two stories of it")
}

pub fn scalar_too_long(span: Span) -> Diagnostic {
    let message = "this text is longer than 64 KiB, which is the limit";
    Diagnostic::new(Code::Limit, span, message).hint("split it into several lines")
}
