//! What the player sees and presses: full-screen pages, and plain text. Time is handed in, so all of it can be tested
//! without a terminal.
//!
//! There are two front ends over one [`Context`]. [`App`] is a stack of pages, of which `reader` shows the story and
//! `pages` holds the menus. [`plain::Plain`] prints lines and reads lines.

mod app;
pub mod browser;
mod context;
mod describe;
pub mod games;
mod icon;
mod illustration;
mod page;
mod pages;
mod phrases;
pub mod plain;
mod reader;
mod routes;
mod steering;
mod viewport;
mod words;

pub use app::{App, Gesture};
pub use context::{Context, Launch};
pub use page::Start;
pub use phrases::all_phrases;
pub use viewport::{LEAST_SIZES, USUAL_SIZE, Viewport};
