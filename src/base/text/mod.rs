//! Styled text: graphemes, widths, wrapping, Hangul, and the engine's own words in each language.

mod color;
pub mod common_words;
pub mod conditional;
mod decode;
mod digits;
pub mod formula;
pub mod hangul;
mod language;
mod locale;
mod measure;
mod phrase;
mod sanitize;
mod style;
mod styled;
pub mod theme;
mod wrap;

pub use color::{COLOR_NAMES, Color};
pub use decode::{NotText, decode, decode_as};
pub use digits::{digit, number, with_ascii_digits};
pub use language::{Language, Lexicon, OwnedLanguage, TERMS};
pub use locale::{best_match, is_same_tag, primary_tag};
pub use measure::{grapheme_width, graphemes, shorten, width};
pub(crate) use measure::{simple_columns, simple_width};
pub(crate) use phrase::phrases;
pub use phrase::{Phrase, Wording};
pub use sanitize::{clean, composed, typed};
pub use style::Style;
pub use styled::{Pace, Run, Styled};
pub use wrap::wrap;

/// The most bytes that a text value may hold.
pub const MAX_TEXT: usize = 64 * 1024;
