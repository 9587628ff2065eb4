//! The bar that shows which keys work now. Each hint can be clicked.

use super::{Paint, Press};
use crate::base::text::{self, Language, theme};
use crate::keys::{Binding, Hint, Key, Keymap};
use crate::screen::{Canvas, Rect};

pub use crate::base::text::common_words as words;

/// The columns between two hints.
const WIDE_GAP: i32 = 3;
/// The columns between two hints in a crowded bar.
const NARROW_GAP: i32 = 2;

/// One hint, in the words in which it is shown.
struct HintLabel<'a> {
    /// How the keys are written.
    cap: String,
    /// What the keys do.
    does: &'a str,
    first_key: Option<Key>,
}

impl<'a> HintLabel<'a> {
    fn of(binding: &'a Binding, keymap: &Keymap, language: Language<'a>) -> Option<Self> {
        let first_key = binding.keys.first().copied();
        match binding.hint.as_ref()? {
            Hint::Phrase { cap, does } => {
                let cap = match binding.keys[..] {
                    [key @ Key::Command(_)] => keymap.cap(key),
                    _ => cap.to_string(),
                };
                Some(Self {
                    cap,
                    does: language.say(*does),
                    first_key,
                })
            }
            Hint::Own(words) => Some(Self {
                cap: first_key?.cap(),
                does: words,
                first_key,
            }),
        }
    }

    /// The key that a click on the hint presses. A hint for several arrows names no one key.
    fn clicked_key(&self) -> Option<Key> {
        let names_one_key = self.cap.is_ascii() || self.cap.chars().count() == 1;
        if names_one_key { self.first_key } else { None }
    }
}

/// The columns that some hints take, with a `gap` after each.
fn total_width(hints: &[HintLabel], gap: i32) -> i32 {
    hints
        .iter()
        .map(|hint| text::width(&hint.cap) + 1 + text::width(hint.does) + gap)
        .sum()
}

/// Draws the hints that fit. The last but one is dropped first, so that the first and the last stay.
pub fn hint_bar(canvas: &mut Canvas, row: Rect, bindings: &[Binding], paint: &mut Paint) {
    let language = paint.language.get();
    let mut hints: Vec<HintLabel> = bindings
        .iter()
        .filter_map(|binding| HintLabel::of(binding, &paint.keys, language))
        .collect();
    while hints.len() > 2 && total_width(&hints, NARROW_GAP) > row.w {
        hints.remove(hints.len() - 2);
    }
    let gap = if total_width(&hints, WIDE_GAP) <= row.w {
        WIDE_GAP
    } else {
        NARROW_GAP
    };

    canvas.fill(row, theme::NIGHT);
    let mut canvas = canvas.within(row);
    let mut start = row.x + 1;
    for hint in hints {
        let after_cap = canvas.print(start, row.y, &hint.cap, theme::ACCENT);
        let end = canvas.print(after_cap + 1, row.y, hint.does, theme::SOFT);
        if let Some(key) = hint.clicked_key() {
            paint
                .click_areas
                .push((Rect::new(start, row.y, end - start, 1), Press::Key(key)));
        }
        start = end + gap;
    }
}
