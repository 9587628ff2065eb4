//! A list to pick from, by arrows, digits or mouse.

mod draw;

use std::ops::Range;

use super::{Press, Scroller};
use crate::base::text::{Styled, common_words};
use crate::keys::{Binding, CONFIRM, DIGITS, Key};
use crate::rules::games::Numbering;

/// One row of a menu.
#[derive(Clone, Debug, Default)]
pub struct MenuEntry {
    /// What the entry says.
    pub text: Styled,
    /// A price, a value or a mark, at the entry's right.
    pub note: String,
    /// Whether the entry is greyed and cannot be picked.
    pub locked: bool,
    /// Whether its note is a value between ◀ and ▶.
    pub is_dial: bool,
    /// A value and the most that it can be, for a bar before the note.
    pub share: Option<(i64, i64)>,
    /// Whether it only heads the entries under it, so that the cursor passes over it.
    pub is_heading: bool,
}

impl MenuEntry {
    /// An entry that can be picked.
    pub fn new(text: impl Into<Styled>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    /// This entry with a note.
    #[must_use]
    pub fn note(self, note: impl Into<String>) -> Self {
        Self {
            note: note.into(),
            ..self
        }
    }

    /// This entry, greyed if `locked`.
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
    scroller: Scroller,
    /// The rows that each entry took when the menu was last drawn, counted from the first entry.
    entry_rows: Vec<Range<i32>>,
    /// The cursor that the menu last scrolled to. While that stays, the player may scroll away from it.
    cursor_in_view: Option<usize>,
    /// The rows of a drag past an end that have not moved the cursor yet.
    dragged_past_end: i32,
    /// How digits pick, if they do.
    numbering: Option<Numbering>,
    /// Whether the cursor may rest on locked entries, to show why they are.
    browses: bool,
    /// The most entries that stand side by side. Fewer do if they would not fit on one row each.
    most_across: usize,
    /// How many stood side by side when the menu was last drawn.
    across: usize,
}

impl Menu {
    /// The keys of a list.
    pub const KEYS: [Binding; 3] = [
        Binding::shown(
            &[Key::Up, Key::Down, Key::Home, Key::End, Key::PageUp, Key::PageDown],
            "↑↓",
            common_words::MOVE,
        ),
        Binding::shown(CONFIRM, "Enter", common_words::PICK),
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
            common_words::MOVE,
        ),
        Binding::shown(CONFIRM, "Enter", common_words::PICK),
        Binding::quiet(DIGITS),
    ];

    /// A list that shows its digits.
    pub fn numbered(numbering: Numbering) -> Self {
        Self {
            numbering: Some(numbering),
            ..Self::default()
        }
    }

    /// This menu, with a cursor that may rest on locked entries.
    #[must_use]
    pub fn browsing(self) -> Self {
        Self { browses: true, ..self }
    }

    /// This menu as a grid, with up to so many entries side by side.
    #[must_use]
    pub fn across(self, most_across: usize) -> Self {
        Self { most_across, ..self }
    }

    /// Changes the most entries that stand side by side. With 1, the menu is a list.
    pub fn set_most_across(&mut self, most_across: usize) {
        self.most_across = most_across;
    }

    /// Moves the cursor, or gives the index of the entry that was picked.
    pub fn press(&mut self, press: Press, entries: &[MenuEntry]) -> Option<usize> {
        self.settle(entries);
        let index = match press {
            Press::Click(index) => index,
            Press::At(..) | Press::Decrease(_) => return None,
            Press::Scroll(rows) => {
                self.scroll(rows, entries);
                return None;
            }
            Press::Key(key) if key.confirms() => self.cursor,
            Press::Key(key) => {
                self.move_cursor(key, entries);
                let digit = key.digit()?;
                let mut numbered = (0..entries.len()).filter(|&index| self.has_number(&entries[index]));
                numbered.nth(digit)?
            }
        };
        let entry = entries.get(index)?;
        if self.may_rest_on(entry) {
            self.cursor = index;
        }
        if entry.locked || entry.is_heading {
            None
        } else {
            Some(index)
        }
    }

    /// Puts the cursor on an entry that it may rest on, and gives the index of that entry.
    pub fn settle(&mut self, entries: &[MenuEntry]) -> usize {
        self.cursor = self.cursor.min(entries.len().saturating_sub(1));
        if entries.get(self.cursor).is_some_and(|entry| !self.may_rest_on(entry)) {
            self.step(1, entries);
        }
        self.cursor
    }

    fn has_number(&self, entry: &MenuEntry) -> bool {
        !entry.is_heading && self.numbering.unwrap_or(Numbering::OpenRows).counts(entry.locked)
    }

    /// Scrolls, and brings the cursor along. Past either end only the cursor moves, so that a drag can reach every entry.
    fn scroll(&mut self, rows: i32, entries: &[MenuEntry]) {
        let Some(own_rows) = self.entry_rows.get(self.cursor).cloned() else {
            return;
        };
        if self.scroller.scroll_by(rows) {
            let visible = self.scroller.visible();
            let shows = |rows: &Range<i32>| visible.start <= rows.start && rows.end <= visible.end;
            let shown = (0..entries.len().min(self.entry_rows.len()))
                .filter(|&index| shows(&self.entry_rows[index]) && self.may_rest_on(&entries[index]));
            self.cursor = shown
                .min_by_key(|&index| index.abs_diff(self.cursor))
                .unwrap_or(self.cursor);
            self.cursor_in_view = Some(self.cursor);
            return;
        }
        self.dragged_past_end += rows;
        if self.dragged_past_end.abs() >= own_rows.len() as i32 {
            self.dragged_past_end = 0;
            let target = self.cursor.saturating_add_signed(rows.signum() as isize);
            self.jump_near(target, entries);
        }
    }

    /// Scrolls on through an entry that is taller than the menu, and tells whether there was more of it that way.
    fn scroll_within_entry(&mut self, key: Key) -> bool {
        let Some(rows) = self.entry_rows.get(self.cursor) else {
            return false;
        };
        let visible = self.scroller.visible();
        if rows.len() <= visible.len() {
            return false;
        }
        match key {
            Key::Down if rows.end > visible.end => self.scroller.scroll_by(1),
            Key::Up if rows.start < visible.start => self.scroller.scroll_by(-1),
            _ => false,
        }
    }

    fn may_rest_on(&self, entry: &MenuEntry) -> bool {
        !entry.is_heading && (self.browses || !entry.locked)
    }

    fn move_cursor(&mut self, key: Key, entries: &[MenuEntry]) {
        if self.scroll_within_entry(key) {
            return;
        }
        let per_row = self.across.max(1) as isize;
        let visible = self.scroller.visible();
        let page_length = self
            .entry_rows
            .iter()
            .filter(|rows| visible.contains(&rows.start))
            .count();
        match key {
            Key::Up => self.step(-per_row, entries),
            Key::Down => self.step(per_row, entries),
            Key::Left if self.most_across > 1 => self.step(-1, entries),
            Key::Right if self.most_across > 1 => self.step(1, entries),
            Key::Home => self.jump_near(0, entries),
            Key::End => self.jump_near(entries.len(), entries),
            Key::PageUp => self.jump_near(self.cursor.saturating_sub(page_length), entries),
            Key::PageDown => self.jump_near(self.cursor + page_length, entries),
            _ => {}
        }
    }

    /// Goes to the entry nearest to `target`, of those that the cursor may rest on.
    fn jump_near(&mut self, target: usize, entries: &[MenuEntry]) {
        let allowed = (0..entries.len()).filter(|&index| self.may_rest_on(&entries[index]));
        self.cursor = allowed.min_by_key(|&index| index.abs_diff(target)).unwrap_or(0);
    }

    /// Moves by `distance` entries, and then on one by one until the cursor may rest. It wraps around at either end.
    fn step(&mut self, distance: isize, entries: &[MenuEntry]) {
        let count = entries.len() as isize;
        let direction = distance.signum();
        // A grid of one row has no row above or below, and there those arrows step along it.
        let distance = if distance.abs() >= count { direction } else { distance };
        for further in 0..count {
            let index = (self.cursor as isize + distance + further * direction).rem_euclid(count) as usize;
            if self.may_rest_on(&entries[index]) {
                self.cursor = index;
                return;
            }
        }
    }
}
