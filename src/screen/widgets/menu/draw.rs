//! Measuring, scrolling and drawing a menu.

use super::{Menu, MenuEntry};
use crate::base::text::{self, Style, theme};
use crate::screen::widgets::{self, Paint, Press};
use crate::screen::{Canvas, Rect};

/// The columns of the cursor's mark, with the space after it.
const CURSOR_COLUMNS: i32 = 2;
/// The columns of a label such as `1.`, with the space after it.
const NUMBER_COLUMNS: i32 = 3;
/// The columns of the spaces on both sides of a note.
const NOTE_PADDING: i32 = 2;

impl Menu {
    /// The columns that would show every entry of a list on one row.
    pub fn width(&self, entries: &[MenuEntry]) -> i32 {
        let width = |entry: &MenuEntry| text::width(entry.text.text()) + text::width(&entry.note) + NOTE_PADDING;
        self.margin() + entries.iter().map(width).max().unwrap_or(0)
    }

    /// The rows that would show every entry at a width.
    pub fn height(&self, entries: &[MenuEntry], columns: i32) -> i32 {
        let first_of_each_row = entries.iter().step_by(self.entries_per_row());
        first_of_each_row.map(|entry| self.entry_height(entry, columns)).sum()
    }

    /// The columns before an entry's text.
    fn margin(&self) -> i32 {
        if self.numbered {
            CURSOR_COLUMNS + NUMBER_COLUMNS
        } else {
            CURSOR_COLUMNS
        }
    }

    /// The columns that an entry of a given width has for its text. Its note takes at most three fifths.
    fn text_width(&self, entry: &MenuEntry, columns: i32) -> i32 {
        let note = if entry.note.is_empty() {
            0
        } else {
            text::width(&entry.note) + NOTE_PADDING
        };
        columns - self.margin() - note.min(columns * 3 / 5)
    }

    fn entry_height(&self, entry: &MenuEntry, columns: i32) -> i32 {
        if self.is_grid() {
            1
        } else {
            widgets::height(entry.text.text(), self.text_width(entry, columns))
        }
    }

    /// Draws the entries that fit, scrolled to the cursor.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, entries: &[MenuEntry], paint: &mut Paint) {
        self.settle(entries);
        self.scroll_to_cursor(entries, area);

        let per_row = self.entries_per_row();
        let mut number = entries.iter().take(self.top).filter(|entry| !entry.locked).count();
        let mut y = area.y;
        for (index, entry) in entries.iter().enumerate().skip(self.top) {
            let rows = self.entry_height(entry, area.w);
            // The first entry is drawn even if only part of it fits.
            if y + rows > area.bottom() && index > self.top {
                canvas.put(area.right(), area.bottom() - 1, '▼', theme::ACCENT);
                break;
            }
            if !entry.locked {
                number += 1;
            }
            let column = index % per_row;
            let whole_row = Rect { y, h: rows, ..area };
            let place = whole_row.column(column as i32, per_row as i32).intersection(area);
            self.draw_entry(&mut canvas.within(place), place, entry, index, number);
            paint.click_areas.push((place, Press::Click(index)));
            self.page_length = index + 1 - self.top;
            if column + 1 == per_row {
                y += rows;
            }
        }
        if self.top > 0 {
            canvas.put(area.right(), area.y, '▲', theme::ACCENT);
        }
    }

    /// Scrolls as little as will show the cursor, and never further down than is needed to show the last entry.
    fn scroll_to_cursor(&mut self, entries: &[MenuEntry], area: Rect) {
        let cursor_row_start = self.cursor - self.cursor % self.entries_per_row();
        let last = entries.len().saturating_sub(1);
        let top_for_last = self
            .earliest_top_showing(last, entries, area)
            .unwrap_or(cursor_row_start);
        let top_for_cursor = self
            .earliest_top_showing(self.cursor, entries, area)
            .unwrap_or(cursor_row_start);
        self.top = self.top.min(top_for_last).min(cursor_row_start).max(top_for_cursor);
    }

    /// The earliest entry that can be at the top while the entry `last` still fits, unless that does not fit even alone.
    fn earliest_top_showing(&self, last: usize, entries: &[MenuEntry], area: Rect) -> Option<usize> {
        let per_row = self.entries_per_row();
        let fits_from = |top: usize| {
            entries
                .get(top..=last)
                .is_some_and(|shown| self.height(shown, area.w) <= area.h)
        };
        let row_starts_upward = (0..=last / per_row).rev().map(|row| row * per_row);
        row_starts_upward.take_while(|&top| fits_from(top)).last()
    }

    /// Draws the entry at `index`. Its `number` counts only the entries that can be picked.
    fn draw_entry(&self, canvas: &mut Canvas, place: Rect, entry: &MenuEntry, index: usize, number: usize) {
        let gap = if self.entries_per_row() > 1 { 1 } else { 0 };
        let (place, _) = place.split_right(gap);
        let is_selected = index == self.cursor;
        if is_selected {
            canvas.fill(place, theme::GLOW);
            canvas.put(place.x, place.y, '▶', theme::ACCENT);
        }
        let side_style = if entry.locked { theme::GREYED } else { theme::SOFT };
        if self.numbered {
            canvas.print(
                place.x + CURSOR_COLUMNS,
                place.y,
                &number_label(entry, number),
                side_style,
            );
        }

        let (_, after_margin) = place.split_left(self.margin());
        let (text_place, note_place) = after_margin.split_left(self.text_width(entry, place.w));
        let style = if entry.locked {
            theme::GREYED
        } else if is_selected {
            theme::ACCENT.bold()
        } else {
            theme::TEXT
        };
        if self.is_grid() {
            canvas.left(text_place, &text::shorten_name(entry.text.text(), text_place.w), style);
        } else if entry.locked {
            // A locked entry loses its own colours. Where grey cannot be shown, it is faint instead.
            let style = if canvas.has_color() {
                style
            } else {
                style.with(Style::DIM)
            };
            widgets::paragraph(canvas, text_place, &entry.text.text().into(), style);
        } else {
            widgets::paragraph(canvas, text_place, &entry.text, style);
        }
        canvas.right(note_place.row(0).inset(1, 0), &entry.note, side_style);
    }
}

/// The label before an entry of a numbered menu. Only the first nine have a key.
fn number_label(entry: &MenuEntry, number: usize) -> String {
    if entry.locked {
        "-".into()
    } else if number <= 9 {
        format!("{number}.")
    } else {
        String::new()
    }
}
