//! What an editor is told of a story. Places are bytes of a file's text; `host/lsp/` speaks the protocol.
//!
//! Faults and names come from the loader's own passes, and what may be written where from the format's table.
//!
//! | File | Job |
//! |---|---|
//! | `analysis.rs`, `links.rs` | one reading of the story, and every place where each name stands |
//! | `fields.rs` | walking a file's YAML beside the format, which tells what each key and value is |
//! | `inline.rs` | the parts of a text or an expression |
//! | `completion/`, `hover.rs`, `outline.rs`, `colors.rs` | what is shown |
//! | `rename/`, `fixes.rs` | what is changed |

mod analysis;
mod colors;
mod completion;
mod fields;
mod fixes;
mod hover;
mod inline;
mod links;
mod outline;
mod rename;

pub use analysis::Analysis;
pub use colors::{TokenKind, swatches, tokens};
pub use completion::{CompletionKind, complete};
pub use fixes::fixes;
pub use hover::hover;
pub use outline::{OutlineEntry, outline, symbols};
pub use rename::{rename, renamed_texts, symbol_to_rename};

use crate::base::diagnostic::Span;

/// Some text to put in place of a span. An empty span is an insertion.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edit {
    /// What is replaced.
    pub span: Span,
    /// What takes its place.
    pub text: String,
}

impl Edit {
    fn replace(span: Span, text: impl Into<String>) -> Self {
        Self {
            span,
            text: text.into(),
        }
    }

    /// An insertion at an offset of the file that a span is in.
    fn insert(within: Span, offset: usize, text: impl Into<String>) -> Self {
        Self::replace(Span::new(within.file, offset..offset), text)
    }
}

/// The offset at which the line that holds another offset starts.
fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
}

/// The offset of the line break after another offset, or else of the text's end.
fn line_end(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |newline| offset + newline)
}

/// The spaces that would line another line up with an offset.
fn indent_at(text: &str, offset: usize) -> String {
    " ".repeat(text[line_start(text, offset)..offset].chars().count())
}

/// Where the key at an offset ends with all that is indented under it, without the blank lines that follow.
fn end_of_entry(text: &str, key_start: usize) -> usize {
    let depth = indent_at(text, key_start).len();
    let mut end = line_end(text, key_start);
    let mut next_start = end + 1;
    for line in text.get(next_start..).unwrap_or("").split('\n') {
        let content = line.trim_start_matches(' ');
        let indent = line.len() - content.len();
        // A list may stand at the depth of its key.
        let is_inside = indent > depth || (indent == depth && content.starts_with("- "));
        if !content.is_empty() && is_inside {
            end = next_start + line.len();
        } else if !content.is_empty() && !content.starts_with('#') {
            break;
        }
        next_start += line.len() + 1;
    }
    end
}
