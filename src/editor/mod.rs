//! What an editor is told of a story. Places are bytes of a file's text; `host/lsp/` speaks the protocol.
//!
//! Faults and names come from the loader's own passes, and what may be written where from the format's table.
//!
//! | File | Job |
//! |---|---|
//! | `analysis.rs`, `references/` | one reading of the story, and every place where each name stands |
//! | `fields.rs` | walking a file's YAML beside the format, which tells what each key and value is |
//! | `inline.rs` | the parts of a text or an expression |
//! | `lines.rs` | the lines and the indentation around a byte |
//! | `completion/`, `hover.rs`, `outline.rs`, `symbols.rs`, `colors.rs` | what is shown |
//! | `rename/`, `fixes.rs`, `edit.rs` | what is changed |

mod analysis;
mod colors;
mod completion;
mod edit;
mod fields;
mod fixes;
mod hover;
mod inline;
mod lines;
mod outline;
mod references;
mod rename;
mod symbols;

pub use analysis::Analysis;
pub use colors::{TokenKind, swatches, tokens};
pub use completion::{CompletionKind, complete};
pub use edit::{Edit, edited_texts};
pub use fixes::fixes;
pub use hover::hover;
pub use outline::{OutlineEntry, outline};
pub use rename::{rename, symbol_to_rename};
pub use symbols::symbols;
