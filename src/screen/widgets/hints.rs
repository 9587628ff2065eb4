//! The bar that shows which keys work now. Each hint can be clicked.

use super::{Paint, Press};
use crate::base::text::{self, theme};
use crate::keys::{Binding, Hint, Key};
use crate::screen::{Canvas, Rect};

/// What keys do, where more than one screen needs the word.
pub mod words {
    crate::base::text::phrases! {
        in "hints";
        MOVE = "Move" | "이동";
        PICK = "Pick" | "선택";
        BACK = "Back" | "뒤로";
        CHANGE = "Change" | "바꾸기";
        CONTINUE = "Continue" | "계속";
        WAIT = "Wait" | "기다린다";
        SCORE = "Score {0}" | "점수 {0}";
        LEAVE = "Leave" | "나가기";
        GOLD = "{gold:Gold}" | "{gold:골드}";
    }
}

/// Draws the hints that fit, dropping from the middle so that the first and the last stay.
pub fn hint_bar(canvas: &mut Canvas, row: Rect, bindings: &[Binding], paint: &mut Paint) {
    canvas.fill(row, theme::NIGHT);
    let language = paint.language.clone();
    let mut hints: Vec<(&[Key], String, &str)> = Vec::new();
    for binding in bindings {
        let (cap, does) = match (&binding.hint, &binding.keys[..]) {
            (Some(Hint::Phrase { does, .. }), [key @ Key::Command(_)]) => {
                (paint.keys.cap(*key), language.get().say(*does))
            }
            (Some(Hint::Phrase { cap, does }), _) => (cap.to_string(), language.get().say(*does)),
            (Some(Hint::Own(words)), [first, ..]) => (first.cap(), words.as_str()),
            _ => continue,
        };
        hints.push((&binding.keys, cap, does));
    }
    let needed = |hints: &[(_, String, &str)]| {
        hints
            .iter()
            .map(|(_, cap, does)| text::width(cap) + text::width(does) + 3)
            .sum::<i32>()
    };
    while hints.len() > 2 && needed(&hints) > row.w {
        hints.remove(hints.len() - 2);
    }
    let gap = if needed(&hints) + hints.len() as i32 > row.w {
        2
    } else {
        3
    };
    let (canvas, mut x) = (&mut canvas.within(row), row.x + 1);
    for (keys, cap, does) in hints {
        let start = x;
        x = canvas.print(x, row.y, &cap, theme::ACCENT);
        x = canvas.print(x + 1, row.y, does, theme::SOFT);
        // A hint for several arrows names no one key to press.
        if let Some(&key) = keys.first().filter(|_| cap.is_ascii() || cap.chars().count() == 1) {
            paint
                .spots
                .push((Rect::new(start, row.y, x - start, 1), Press::Key(key)));
        }
        x += gap;
    }
}
