//! The pieces that screens are built from: boxes, menus, bars, a text field and the hint bar.

mod boxes;
mod buttons;
mod field;
mod gauge;
mod hints;
mod menu;
mod meters;
mod overflow;
mod paint;
mod panels;
mod paragraph;

pub use boxes::{BOX_MARGINS, border, box_rows, boxed, card, card_rows, fits_on_border, footnote, outline, plate};
pub use buttons::{button, stepper};
pub use field::Field;
pub use gauge::{Gauge, bar};
pub use hints::{HintAnchor, hint_bar};
pub use menu::{Menu, MenuEntry};
pub use meters::{MeterView, meter_rows, meters, meters_fit, meters_in_rows};
pub use overflow::{Scroller, in_turns};
pub use paint::{Paint, Press, TapSize};
pub use panels::Panels;
pub use paragraph::{centered_paragraph, height, paragraph, paragraph_in_turns};

use crate::base::text::{Phrase, common_words};

/// The tables of what widgets say.
pub const PHRASES: [&[Phrase]; 3] = [common_words::PHRASES, panels::PHRASES, hints::gestures::PHRASES];
