//! A list to pick from, by arrows, digits or mouse.

mod draw;

use super::{Press, words};
use crate::base::text::Styled;
use crate::keys::{Binding, CONFIRM, DIGITS, Key};

/// One row of a menu.
#[derive(Clone, Debug, Default)]
pub struct MenuEntry {
    /// What the entry says.
    pub text: Styled,
    /// A price, a value or a mark, at the entry's right.
    pub note: String,
    /// Whether the entry is greyed and cannot be picked.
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
    /// The first entry that shows.
    top: usize,
    /// How many entries showed when the menu was last drawn.
    page_length: usize,
    /// Whether digits pick, and are shown. Locked entries have none.
    numbered: bool,
    /// Whether the cursor may rest on locked entries, to show why they are.
    browses: bool,
    /// How many entries of a grid stand side by side, each on one row. With 0, the menu is a list whose entries wrap.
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

    /// This menu, with a cursor that may rest on locked entries.
    #[must_use]
    pub fn browsing(self) -> Self {
        Self { browses: true, ..self }
    }

    /// This menu as a grid, with so many entries side by side.
    #[must_use]
    pub fn across(self, across: usize) -> Self {
        Self { across, ..self }
    }

    /// Moves the cursor, or gives the index of the entry that was picked.
    pub fn press(&mut self, press: Press, entries: &[MenuEntry]) -> Option<usize> {
        self.settle(entries);
        let index = match press {
            Press::Click(index) => index,
            Press::At(..) => return None,
            Press::Key(key) if key.confirms() => self.cursor,
            Press::Key(key) => {
                self.move_cursor(key, entries);
                // Digits count only the entries that can be picked.
                let mut unlocked = (0..entries.len()).filter(|&index| !entries[index].locked);
                unlocked.nth(key.digit()?)?
            }
        };
        let entry = entries.get(index)?;
        if self.may_rest_on(entry) {
            self.cursor = index;
        }
        if entry.locked { None } else { Some(index) }
    }

    /// Puts the cursor on an entry that it may rest on, and gives the index of that entry.
    pub fn settle(&mut self, entries: &[MenuEntry]) -> usize {
        self.cursor = self.cursor.min(entries.len().saturating_sub(1));
        if entries.get(self.cursor).is_some_and(|entry| !self.may_rest_on(entry)) {
            self.step(1, entries);
        }
        self.cursor
    }

    fn is_grid(&self) -> bool {
        self.across > 0
    }

    fn entries_per_row(&self) -> usize {
        self.across.max(1)
    }

    fn may_rest_on(&self, entry: &MenuEntry) -> bool {
        self.browses || !entry.locked
    }

    fn move_cursor(&mut self, key: Key, entries: &[MenuEntry]) {
        let per_row = self.entries_per_row() as isize;
        match key {
            Key::Up => self.step(-per_row, entries),
            Key::Down => self.step(per_row, entries),
            Key::Left if per_row > 1 => self.step(-1, entries),
            Key::Right if per_row > 1 => self.step(1, entries),
            Key::Home => self.jump_near(0, entries),
            Key::End => self.jump_near(entries.len(), entries),
            Key::PageUp => self.jump_near(self.cursor.saturating_sub(self.page_length), entries),
            Key::PageDown => self.jump_near(self.cursor + self.page_length, entries),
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
