//! A list to pick from, by arrows, digits or mouse.

use super::{Paint, Press, words};
use crate::base::text::{self, Style, Styled, theme};
use crate::keys::{Binding, CONFIRM, DIGITS, Key};
use crate::screen::{Canvas, Rect};

/// One row of a menu.
#[derive(Clone, Debug, Default)]
pub struct MenuEntry {
    /// What it says.
    pub text: Styled,
    /// A price, a value or a mark, at its right.
    pub note: String,
    /// Whether it is greyed and cannot be picked.
    pub locked: bool,
}

impl MenuEntry {
    /// An entry that can be picked.
    pub fn new(text: impl Into<Styled>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    /// The same with a note.
    #[must_use]
    pub fn note(self, note: impl Into<String>) -> Self {
        Self {
            note: note.into(),
            ..self
        }
    }

    /// The same, greyed if `locked`.
    #[must_use]
    pub fn locked(self, locked: bool) -> Self {
        Self { locked, ..self }
    }
}

/// The cursor of a menu. Its entries are handed in each time, so they are never out of date.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    /// The entry under the cursor.
    pub cursor: usize,
    /// The first entry that shows.
    top: usize,
    /// How many entries showed when it was last drawn.
    page: usize,
    /// Whether digits pick, and are shown. Locked entries have none.
    numbered: bool,
    /// Whether the cursor may rest on locked entries, to show why they are.
    browses: bool,
    /// Entries side by side, each on one row; with none, a list whose entries wrap.
    across: usize,
}

impl Menu {
    /// The keys of a list.
    pub const KEYS: [Binding; 3] = [
        Binding::shown(
            &[Key::Up, Key::Down, Key::Home, Key::End, Key::PageUp, Key::PageDown],
            "↑↓",
            words::MOVE,
        ),
        Binding::shown(CONFIRM, "Enter", words::PICK),
        Binding::quiet(DIGITS),
    ];
    /// The keys of a grid.
    pub const GRID_KEYS: [Binding; 3] = [
        Binding::shown(
            &[
                Key::Up,
                Key::Down,
                Key::Left,
                Key::Right,
                Key::Home,
                Key::End,
                Key::PageDown,
            ],
            "←→",
            words::MOVE,
        ),
        Binding::shown(CONFIRM, "Enter", words::PICK),
        Binding::quiet(DIGITS),
    ];

    /// A list that shows its digits.
    pub fn numbered() -> Self {
        Self {
            numbered: true,
            ..Self::default()
        }
    }

    /// The same, with a cursor that may rest on locked entries.
    #[must_use]
    pub fn browsing(self) -> Self {
        Self { browses: true, ..self }
    }

    /// The same, with entries side by side.
    #[must_use]
    pub fn across(self, across: usize) -> Self {
        Self { across, ..self }
    }

    /// Moves the cursor, or gives the entry that was picked.
    pub fn press(&mut self, press: Press, entries: &[MenuEntry]) -> Option<usize> {
        self.settle(entries);
        let row = self.across.max(1) as isize;
        let picked = match press {
            Press::Spot(entry) => Some(entry),
            Press::At(..) => None,
            Press::Key(key) if key.confirms() => Some(self.cursor),
            Press::Key(key) => {
                match key {
                    Key::Up => self.step(-row, entries),
                    Key::Down => self.step(row, entries),
                    Key::Left if row > 1 => self.step(-1, entries),
                    Key::Right if row > 1 => self.step(1, entries),
                    Key::Home => self.jump(0, entries),
                    Key::End => self.jump(usize::MAX, entries),
                    Key::PageUp => self.jump(self.cursor.saturating_sub(self.page), entries),
                    Key::PageDown => self.jump(self.cursor + self.page, entries),
                    _ => {}
                }
                key.digit()
                    .and_then(|digit| (0..entries.len()).filter(|&at| !entries[at].locked).nth(digit))
            }
        };
        self.cursor = picked.filter(|&at| entries.get(at).is_some_and(|entry| self.may_rest(entry)))?;
        (!entries[self.cursor].locked).then_some(self.cursor)
    }

    fn may_rest(&self, entry: &MenuEntry) -> bool {
        self.browses || !entry.locked
    }

    /// Goes to the nearest entry to a place that the cursor may rest on.
    fn jump(&mut self, to: usize, entries: &[MenuEntry]) {
        let open = (0..entries.len()).filter(|&at| self.may_rest(&entries[at]));
        self.cursor = open.min_by_key(|&at| at.abs_diff(to)).unwrap_or(0);
    }

    fn step(&mut self, by: isize, entries: &[MenuEntry]) {
        // A grid of one row has no row above or below, and there those arrows step along it.
        let by = if by.unsigned_abs() >= entries.len() {
            by.signum()
        } else {
            by
        };
        let place = |n: usize| {
            (self.cursor as isize + by + n as isize * by.signum()).rem_euclid(entries.len() as isize) as usize
        };
        self.cursor = (0..entries.len())
            .map(place)
            .find(|&at| self.may_rest(&entries[at]))
            .unwrap_or(self.cursor);
    }

    /// Puts the cursor on an entry that it may rest on, and gives it.
    pub fn settle(&mut self, entries: &[MenuEntry]) -> usize {
        self.cursor = self.cursor.min(entries.len().saturating_sub(1));
        if entries.get(self.cursor).is_some_and(|entry| !self.may_rest(entry)) {
            self.step(1, entries);
        }
        self.cursor
    }

    /// The columns before an entry's text.
    fn margin(&self) -> i32 {
        if self.numbered { 5 } else { 2 }
    }

    fn text_width(&self, entry: &MenuEntry, columns: i32) -> i32 {
        let note = if entry.note.is_empty() {
            0
        } else {
            text::width(&entry.note) + 2
        };
        columns - self.margin() - note.min(columns * 3 / 5)
    }

    /// The columns that would show every entry of a list on one row.
    pub fn width(&self, entries: &[MenuEntry]) -> i32 {
        let width = |entry: &MenuEntry| text::width(entry.text.text()) + text::width(&entry.note) + 2;
        self.margin() + entries.iter().map(width).max().unwrap_or(0)
    }

    fn entry_height(&self, entry: &MenuEntry, columns: i32) -> i32 {
        if self.across > 0 {
            1
        } else {
            super::height(entry.text.text(), self.text_width(entry, columns))
        }
    }

    /// The rows that would show every entry at a width.
    pub fn height(&self, entries: &[MenuEntry], columns: i32) -> i32 {
        entries
            .iter()
            .step_by(self.across.max(1))
            .map(|entry| self.entry_height(entry, columns))
            .sum()
    }

    /// Draws the entries that fit, scrolled to the cursor.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, entries: &[MenuEntry], paint: &mut Paint) {
        let across = self.across.max(1);
        let row_start = self.settle(entries) / across * across;
        let fits = |from: usize, to: usize| {
            entries
                .get(from..=to)
                .is_some_and(|shown| self.height(shown, area.w) <= area.h)
        };
        // Never further down than is needed to show the last entry.
        let highest = |last: usize| {
            (0..=last / across)
                .rev()
                .map(|row| row * across)
                .take_while(|&top| fits(top, last))
                .last()
        };
        let top = self
            .top
            .min(highest(entries.len().saturating_sub(1)).unwrap_or(row_start));
        self.top = top.min(row_start).max(highest(self.cursor).unwrap_or(row_start));

        let mut number = entries[..self.top.min(entries.len())]
            .iter()
            .filter(|entry| !entry.locked)
            .count();
        let mut y = area.y;
        for (at, entry) in entries.iter().enumerate().skip(self.top) {
            let rows = self.entry_height(entry, area.w);
            if y + rows > area.bottom() && at > self.top {
                canvas.put(area.right(), area.bottom() - 1, '▼', theme::ACCENT);
                break;
            }
            number += usize::from(!entry.locked);
            let place = Rect { y, h: rows, ..area }
                .column((at % across) as i32, across as i32)
                .meet(area);
            self.draw_entry(&mut canvas.within(place), place, entry, number, at == self.cursor);
            paint.spots.push((place, Press::Spot(at)));
            self.page = at + 1 - self.top;
            y += if (at + 1) % across == 0 { rows } else { 0 };
        }
        if self.top > 0 {
            canvas.put(area.right(), area.y, '▲', theme::ACCENT);
        }
    }

    fn draw_entry(&self, canvas: &mut Canvas, place: Rect, entry: &MenuEntry, number: usize, selected: bool) {
        let place = place.split_right(i32::from(self.across > 1)).0;
        let style = if entry.locked {
            theme::GREYED
        } else if selected {
            theme::ACCENT.bold()
        } else {
            theme::TEXT
        };
        if selected {
            canvas.fill(place, theme::GLOW);
            canvas.put(place.x, place.y, '▶', theme::ACCENT);
        }
        let soft = if entry.locked { theme::GREYED } else { theme::SOFT };
        if self.numbered {
            let label = if entry.locked {
                "-".into()
            } else if number <= 9 {
                format!("{number}.")
            } else {
                String::new()
            };
            canvas.print(place.x + 2, place.y, &label, soft);
        }
        let (words, note) = place
            .split_left(self.margin())
            .1
            .split_left(self.text_width(entry, place.w));
        if self.across > 0 {
            canvas.left(words, &text::shorten_name(entry.text.text(), words.w), style);
        } else if entry.locked {
            let marks = if canvas.has_color() { 0 } else { Style::DIM };
            super::paragraph(canvas, words, &entry.text.text().into(), style.with(marks));
        } else {
            super::paragraph(canvas, words, &entry.text, style);
        }
        canvas.right(note.row(0).inset(1, 0), &entry.note, soft);
    }
}
