//! The pieces that screens are built from: boxes, menus, bars, a text field and the hint bar.

mod boxes;
mod field;
mod gauge;
mod hints;
mod menu;
mod meters;
mod paint;
mod panels;
mod paragraph;

pub use boxes::{border, boxed, card, footnote, outline, plate};
pub use field::Field;
pub use gauge::{Gauge, bar};
pub use hints::{hint_bar, words};
pub use menu::{Menu, MenuEntry};
pub use meters::{MeterView, meters};
pub use paint::{Paint, Press};
pub use panels::Panels;
pub use paragraph::{height, paragraph};

use crate::base::text::Phrase;

/// The tables of what widgets say.
pub const PHRASES: [&[Phrase]; 2] = [words::PHRASES, panels::PHRASES];
