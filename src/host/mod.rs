//! The machine: its terminal, signals, clock and files. Nothing above this module touches any of them.

mod answers;
pub mod cli;
#[cfg(any(windows, test))]
mod console_keys;
mod data;
mod display;
mod environment;
mod events;
mod files;
mod folder;
mod fullscreen;
mod keyboard;
mod lines;
mod lsp;
mod packed;
mod play;
mod report;
mod speaker;
mod terminal;
mod watch;
#[cfg(windows)]
mod windows;

#[cfg(feature = "internals")]
pub use answers::TerminalAnswer;
pub use data::open_store;
pub use environment::entropy;
pub use folder::{Folder, campaign};
#[cfg(feature = "internals")]
pub use packed::executable::declared_length;
pub use packed::{BlankPlayer, GREETING, missing_story, packed_story};
pub use play::{open_context, play};
pub use report::{complain, hush_caught_panics, report};
#[cfg(feature = "internals")]
pub use terminal::Terminal;
pub use watch::Watch;
