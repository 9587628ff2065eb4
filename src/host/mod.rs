//! The machine: its terminal, signals, clock and files. Nothing above this module touches any of them.

mod data;
mod environment;
mod events;
mod folder;
mod fullscreen;
mod lines;
mod packed;
mod terminal;
mod watch;

pub use data::open_store;
pub use environment::{entropy, has_terminal, locale, wants_color};
pub use folder::{Folder, campaign};
pub use fullscreen::play_fullscreen;
pub use lines::play_plain;
pub use packed::{pack, packed_story};
pub use terminal::Terminal;
pub use watch::Watch;
