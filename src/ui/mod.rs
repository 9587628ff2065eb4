//! What the player sees and presses: full-screen pages, and plain text. Time is handed in, so all of it can be tested
//! without a terminal.

mod app;
pub mod browser;
mod context;
mod describe;
pub mod games;
mod page;
mod pages;
mod phrases;
pub mod plain;
mod reader;
mod routes;
mod sound;
mod stage;
mod words;
mod workshop;

pub use app::{App, MIN_SIZE};
pub use context::{Context, Launch};
pub use page::Start;
pub use phrases::all_phrases;
