//! The bar that shows which keys work now. Each hint can be clicked; for a finger, each is a button or names a gesture.

use super::{Paint, Press, TapSize, button, centered_paragraph, height};
use crate::base::text::{self, Language, common_words, theme};
use crate::keys::{Binding, Hint, Key, Keymap};
use crate::screen::{Canvas, Rect};

pub(super) mod gestures {
    crate::base::text::phrases! {
        in "gestures";
        SWIPE = "Swipe: {0}" | "밀어서 {0}";
    }
}

/// The columns between two hints.
const WIDE_GAP: i32 = 3;
/// The columns between two hints in a crowded bar.
const NARROW_GAP: i32 = 2;
/// The least columns of a button, which hold most words.
const BUTTON_COLUMNS: i32 = 9;

/// The hint that was clicked last, and its place. It keeps that place, or leaves it empty, so that another click there
/// cannot mean something else.
#[derive(Clone, Copy, Debug)]
pub struct HintAnchor {
    /// The key that it presses.
    pub key: Key,
    /// Where it was.
    pub place: Rect,
}

/// One hint, in the words in which it is shown.
struct HintLabel {
    /// How the keys are written.
    cap: String,
    /// What the keys do.
    does: String,
    /// The key that a click on it presses. A hint for several arrows names no one key.
    key: Option<Key>,
    priority: HintPriority,
}

/// How much a hint would be missed. Those of the lowest priority are dropped first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum HintPriority {
    /// The game's menu has it too.
    AlsoInMenu,
    /// It says how to work a menu, which a click does as well.
    Obvious,
    /// It is a scripted game's move, for which the game draws a button if it must.
    OwnMove,
    Essential,
}

impl HintLabel {
    fn of(binding: &Binding, keymap: &Keymap, language: Language) -> Option<Self> {
        let first_key = *binding.keys.first()?;
        let (cap, does, priority) = match binding.hint.as_ref()? {
            Hint::Own(words) => (first_key.cap(), words.as_str(), HintPriority::OwnMove),
            Hint::Phrase { cap, does } => {
                let words = language.say(*does);
                match first_key {
                    Key::Command(_) => (keymap.cap(first_key), words, HintPriority::AlsoInMenu),
                    Key::F(4) => (cap.to_string(), words, HintPriority::AlsoInMenu),
                    _ if [common_words::MOVE, common_words::PICK, common_words::CHANGE].contains(does) => {
                        (cap.to_string(), words, HintPriority::Obvious)
                    }
                    _ => (cap.to_string(), words, HintPriority::Essential),
                }
            }
        };
        let names_one_key = cap.is_ascii() || cap.chars().count() == 1;
        Some(Self {
            key: names_one_key.then_some(first_key),
            cap,
            does: does.to_owned(),
            priority,
        })
    }

    fn width(&self) -> i32 {
        text::width(&self.cap) + 1 + text::width(&self.does)
    }
}

/// Drops the last hint of the lowest priority, until the rest `fit`. The last hint, which is the way out, always stays.
fn drop_until(hints: &mut Vec<HintLabel>, anchor: Option<HintAnchor>, fit: impl Fn(&[HintLabel]) -> bool) {
    while hints.len() > 1 && !fit(hints) {
        let is_anchored = |hint: &HintLabel| anchor.is_some_and(|anchor| hint.key == Some(anchor.key));
        let droppable = (0..hints.len() - 1).rev();
        let lowest = droppable.min_by_key(|&index| (is_anchored(&hints[index]), hints[index].priority));
        hints.remove(lowest.unwrap_or(0));
    }
}

/// Draws the hints that fit in a `bar`: a row, or for a finger a row or a column of buttons.
pub fn hint_bar(canvas: &mut Canvas, bar: Rect, bindings: &[Binding], anchor: Option<HintAnchor>, paint: &mut Paint) {
    let language = paint.language.get();
    let hints = bindings
        .iter()
        .filter_map(|binding| HintLabel::of(binding, &paint.keys, language))
        .collect();
    canvas.fill(bar, theme::NIGHT);
    let canvas = &mut canvas.within(bar);
    if paint.tap.is_finger {
        draw_buttons(canvas, bar, hints, anchor, paint);
    } else {
        draw_row(canvas, bar, hints, anchor, paint);
    }
}

fn draw_row(canvas: &mut Canvas, row: Rect, mut hints: Vec<HintLabel>, anchor: Option<HintAnchor>, paint: &mut Paint) {
    let fit = |hints: &[HintLabel], gap| {
        places_in_row(hints, row, gap, anchor)
            .iter()
            .all(|place| place.right() <= row.right())
    };
    drop_until(&mut hints, anchor, |hints| fit(hints, NARROW_GAP));
    let gap = if fit(&hints, WIDE_GAP) { WIDE_GAP } else { NARROW_GAP };
    for (hint, place) in hints.iter().zip(places_in_row(&hints, row, gap, anchor)) {
        let after_cap = canvas.print(place.x, row.y, &hint.cap, theme::ACCENT);
        canvas.print(after_cap + 1, row.y, &hint.does, theme::SOFT);
        if let Some(key) = hint.key {
            paint.click_areas.push((place, Press::Key(key)));
        }
    }
}

/// A place for each hint, from the left. They flow round the anchor's place.
fn places_in_row(hints: &[HintLabel], row: Rect, gap: i32, anchor: Option<HintAnchor>) -> Vec<Rect> {
    let anchored = anchor.and_then(|anchor| hints.iter().position(|hint| hint.key == Some(anchor.key)));
    let reserved = anchor.map(|anchor| Rect {
        w: anchored.map_or(anchor.place.w, |index| hints[index].width().max(anchor.place.w)),
        ..anchor.place
    });
    let mut places = Vec::new();
    let mut x = row.x + 1;
    for (index, hint) in hints.iter().enumerate() {
        let mut place = Rect::new(x, row.y, hint.width(), 1);
        if let Some(reserved) = reserved {
            if anchored == Some(index) {
                places.push(Rect { x: reserved.x, ..place });
                continue;
            }
            if !place.intersection(reserved.inset(-NARROW_GAP, 0)).is_empty() {
                place.x = reserved.right() + gap;
            }
        }
        places.push(place);
        x = place.right() + gap;
    }
    places
}

/// Draws the hints as buttons for a finger. One that stands for several arrows names the gesture instead.
fn draw_buttons(
    canvas: &mut Canvas,
    bar: Rect,
    mut hints: Vec<HintLabel>,
    anchor: Option<HintAnchor>,
    paint: &mut Paint,
) {
    hints.retain(|hint| !matches!(hint.priority, HintPriority::Obvious | HintPriority::OwnMove));
    let slots = button_slots(bar, paint.tap);
    for (hint, slot) in assign_slots(hints, slots, anchor) {
        if let Some(key) = hint.key {
            button(canvas, slot, &hint.does, Press::Key(key), paint);
            let has_room_for_edge = text::width(&hint.does) < slot.w - 1;
            if has_room_for_edge {
                canvas.repeat(slot.split_left(1).0, '▏', text::Style::ink(theme::NIGHT));
            }
        } else {
            let words = paint.language.get().fill(gestures::SWIPE, &[&hint.does]);
            centered_paragraph(
                canvas,
                slot.centered(slot.w, height(&words, slot.w)),
                &words,
                theme::SOFT,
            );
        }
    }
}

/// The bar cut into equal slots: from the top if it stands at the side, and otherwise from the left.
fn button_slots(bar: Rect, tap: TapSize) -> Vec<Rect> {
    if bar.h > tap.rows {
        let count = (bar.h / tap.rows).max(1);
        let edge = |slot: i32| bar.y + bar.h * slot / count;
        (0..count)
            .map(|slot| Rect::new(bar.x + 1, edge(slot), bar.w - 1, edge(slot + 1) - edge(slot)))
            .collect()
    } else {
        let count = (bar.w / BUTTON_COLUMNS.max(tap.columns + 1)).clamp(1, 8);
        (0..count).map(|slot| bar.column(slot, count)).collect()
    }
}

/// Pairs the hints that fit with their slots. The way out has the last, and the anchored hint the one that it had.
fn assign_slots(mut hints: Vec<HintLabel>, mut slots: Vec<Rect>, anchor: Option<HintAnchor>) -> Vec<(HintLabel, Rect)> {
    let mut placed = Vec::new();
    if let Some(way_out) = hints.pop_if(|hint| hint.key == Some(Key::Esc)) {
        placed.extend(slots.pop().map(|slot| (way_out, slot)));
    }
    if let Some(anchor) = anchor
        && let Some(slot) = slots
            .iter()
            .position(|slot| slot.contains(anchor.place.x, anchor.place.y))
    {
        let anchored = hints.iter().position(|hint| hint.key == Some(anchor.key));
        let essential = hints.iter().filter(|hint| hint.priority == HintPriority::Essential);
        // A slot that is needed cannot stay empty.
        let is_spare = essential.count() < slots.len();
        if anchored.is_some() || is_spare {
            let slot = slots.remove(slot);
            placed.extend(anchored.map(|index| (hints.remove(index), slot)));
        }
    }
    while hints.len() > slots.len() {
        let lowest = (0..hints.len())
            .rev()
            .min_by_key(|&index| (hints[index].priority, hints[index].key.is_some()));
        hints.remove(lowest.unwrap_or(0));
    }
    placed.extend(hints.into_iter().zip(slots));
    placed
}
