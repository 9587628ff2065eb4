//! Measuring, scrolling and drawing a menu. Nothing in it is ever cut short: entries wrap, and a grid becomes a list.

use std::ops::Range;

use super::{Menu, MenuEntry};
use crate::base::text::{self, Style, theme};
use crate::screen::widgets::{self, Paint, Press, TapSize};
use crate::screen::{Canvas, Rect};

/// The columns of the cursor's mark, with the space after it.
const CURSOR_COLUMNS: i32 = 2;
/// The columns of a label such as `1.`, with the space after it.
const NUMBER_COLUMNS: i32 = 3;
/// The columns of the spaces on both sides of a note.
const NOTE_PADDING: i32 = 2;
/// The columns of a bar before a note, with the space after it.
const BAR_COLUMNS: i32 = 11;
/// A note goes under its entry's text if it would leave that fewer columns than this.
const LEAST_TEXT_COLUMNS: i32 = 18;

/// The parts of one entry, at some width.
struct EntryShape {
    text_columns: i32,
    text_rows: i32,
    /// The rows of a note that stands under the text, and otherwise 0.
    note_rows: i32,
}

impl EntryShape {
    /// `columns` are those after the cursor and the number.
    fn of(entry: &MenuEntry, columns: i32) -> Self {
        let beside_note = columns - note_width(entry);
        let is_note_beside =
            beside_note >= text::width(entry.text.text()).min(LEAST_TEXT_COLUMNS) || entry.note.is_empty();
        let text_columns = if is_note_beside { beside_note } else { columns };
        Self {
            text_columns,
            text_rows: widgets::height(entry.text.text(), text_columns),
            note_rows: if is_note_beside {
                0
            } else {
                widgets::height(&entry.note, columns)
            },
        }
    }

    fn content_rows(&self) -> i32 {
        self.text_rows + self.note_rows
    }

    /// For a finger, an entry has a row to spare for the line under it.
    fn rows(&self, tap: TapSize) -> i32 {
        (self.content_rows() + i32::from(tap.is_finger)).max(tap.rows)
    }
}

fn note_width(entry: &MenuEntry) -> i32 {
    if entry.note.is_empty() {
        0
    } else {
        let bar_columns = if entry.share.is_some() { BAR_COLUMNS } else { 0 };
        bar_columns + text::width(&entry.note) + NOTE_PADDING
    }
}

impl Menu {
    /// The columns that would show every entry of a list on one row.
    pub fn width(&self, entries: &[MenuEntry]) -> i32 {
        let width = |entry: &MenuEntry| text::width(entry.text.text()) + note_width(entry).max(NOTE_PADDING);
        self.margin(TapSize::default()) + entries.iter().map(width).max().unwrap_or(0)
    }

    /// The rows that would show every entry at a width.
    pub fn height(&self, entries: &[MenuEntry], columns: i32, tap: TapSize) -> i32 {
        self.rows_of_each(entries, columns, tap)
            .last()
            .map_or(0, |rows| rows.end)
    }

    /// The columns before an entry's text. A finger has no use for digits.
    fn margin(&self, tap: TapSize) -> i32 {
        if self.numbering.is_some() && !tap.is_finger {
            CURSOR_COLUMNS + NUMBER_COLUMNS
        } else {
            CURSOR_COLUMNS
        }
    }

    /// How many entries stand side by side at a width.
    fn across_at(&self, entries: &[MenuEntry], columns: i32, tap: TapSize) -> usize {
        if self.most_across <= 1 {
            return 1;
        }
        let widest = entries
            .iter()
            .map(|entry| text::width(entry.text.text()) + note_width(entry))
            .max();
        let with_gap = self.margin(tap) + widest.unwrap_or(0) + 1;
        ((columns / with_gap.max(tap.columns + 1)) as usize).clamp(1, self.most_across)
    }

    /// The rows that each entry takes at a width, counted from the first entry.
    fn rows_of_each(&self, entries: &[MenuEntry], columns: i32, tap: TapSize) -> Vec<Range<i32>> {
        let across = self.across_at(entries, columns, tap);
        let mut all = Vec::with_capacity(entries.len());
        let mut y = 0;
        for side_by_side in entries.chunks(across) {
            // Entries stand side by side only if each takes one row, so the first speaks for all.
            let rows = EntryShape::of(&side_by_side[0], columns - self.margin(tap)).rows(tap);
            all.extend(side_by_side.iter().map(|_| y..y + rows));
            y += rows;
        }
        all
    }

    /// Draws the entries that fit, scrolled to the cursor.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, entries: &[MenuEntry], paint: &mut Paint) {
        self.settle(entries);
        let entry_rows = self.rows_of_each(entries, area.w, paint.tap);
        let has_changed = entry_rows != self.entry_rows || self.scroller.visible().len() as i32 != area.h;
        self.entry_rows = entry_rows;
        self.across = self.across_at(entries, area.w, paint.tap);
        let all_rows = self.entry_rows.last().map_or(0, |rows| rows.end);
        self.scroller.measure(area.h, all_rows);
        if has_changed || self.cursor_in_view != Some(self.cursor) {
            self.scroll_to_cursor(entries);
        }

        let mut scroller = self.scroller;
        scroller.draw(canvas, area, all_rows, paint, |canvas, whole, paint| {
            let mut number = 0;
            for (index, (entry, rows)) in entries.iter().zip(&self.entry_rows).enumerate() {
                number += usize::from(self.has_number(entry));
                let whole_row = Rect {
                    y: whole.y + rows.start,
                    h: rows.len() as i32,
                    ..whole
                };
                let place = whole_row.column((index % self.across) as i32, self.across as i32);
                if !place.intersection(area).is_empty() {
                    self.draw_entry(canvas, place, entry, index, number, paint);
                }
            }
        });
    }

    /// Scrolls as little as will show the cursor's entry with any heading, or else its start.
    fn scroll_to_cursor(&mut self, entries: &[MenuEntry]) {
        self.cursor_in_view = Some(self.cursor);
        let Some(rows) = self.entry_rows.get(self.cursor) else {
            return;
        };
        self.scroller.scroll_by((rows.end - self.scroller.visible().end).max(0));
        let has_heading = self.cursor > 0 && entries[self.cursor - 1].is_heading;
        let with_heading = self.entry_rows[self.cursor - usize::from(has_heading)].start;
        let top = with_heading
            .max(rows.end - self.scroller.visible().len() as i32)
            .min(rows.start);
        self.scroller.scroll_by((top - self.scroller.visible().start).min(0));
    }

    fn draw_entry(
        &self,
        canvas: &mut Canvas,
        whole: Rect,
        entry: &MenuEntry,
        index: usize,
        number: usize,
        paint: &mut Paint,
    ) {
        let tap = paint.tap;
        let gap = if self.across > 1 { 1 } else { 0 };
        let (place, _) = whole.split_right(gap);
        let is_selected = index == self.cursor;
        if is_selected {
            canvas.fill(place, theme::GLOW);
        }
        if tap.is_finger {
            canvas.repeat(place.row(place.h - 1), '▁', theme::EDGE);
        }
        if entry.is_heading {
            let heading_place = place.centered(place.w, widgets::height(entry.text.text(), place.w));
            widgets::paragraph(canvas, heading_place, &entry.text, theme::GOLD.bold());
            return;
        }
        let (_, after_margin) = place.split_left(self.margin(tap));
        let shape = EntryShape::of(entry, after_margin.w);
        let content = after_margin.centered(after_margin.w, shape.content_rows());
        if is_selected {
            canvas.put(place.x, content.y, '▶', theme::ACCENT);
        }
        let side_style = if entry.locked { theme::GREYED } else { theme::SOFT };
        if self.margin(tap) > CURSOR_COLUMNS {
            canvas.print(
                place.x + CURSOR_COLUMNS,
                content.y,
                &number_label(entry, number),
                side_style,
            );
        }
        let (text_place, beside) = content.split_left(shape.text_columns);
        draw_text(canvas, text_place, entry, is_selected);
        let below = content.split_top(shape.text_rows).1;
        let note_row = if shape.note_rows == 0 {
            beside.row(0).inset(1, 0)
        } else {
            below.row(0)
        };
        if shape.note_rows > 1 {
            widgets::paragraph(canvas, below, &entry.note.as_str().into(), side_style);
        } else {
            draw_short_note(canvas, note_row, entry, side_style);
        }

        if content.intersection(canvas.area()).is_empty() {
            return;
        }
        let target = click_target(whole, canvas.area(), tap);
        paint.click_areas.push((target, Press::Click(index)));
        if entry.is_dial {
            let left_arrow = decrease_target(target, note_row, &entry.note, tap);
            paint.click_areas.push((left_arrow, Press::Decrease(index)));
        }
    }
}

/// Draws a note of one row at its right end, with the entry's bar before it.
fn draw_short_note(canvas: &mut Canvas, row: Rect, entry: &MenuEntry, style: Style) {
    let before_note = canvas.right(row, &entry.note, style);
    if let Some((value, most)) = entry.share {
        let (bar, _) = before_note.split_right(BAR_COLUMNS).1.split_right(1);
        widgets::bar(canvas, bar, value.clamp(0, most.max(0)), most, theme::ACCENT);
    }
}

/// Where an entry can be clicked. One that is partly scrolled out of `view` stays tall enough to tap.
fn click_target(entry_place: Rect, view: Rect, tap: TapSize) -> Rect {
    let shown = entry_place.intersection(view);
    if shown.h >= tap.rows {
        return shown;
    }
    Rect {
        y: shown.y.min(entry_place.bottom() - tap.rows),
        h: tap.rows,
        ..entry_place
    }
}

/// The part of a dial's `target` that turns it back: the left half of its note, which has the ◀.
fn decrease_target(target: Rect, note_row: Rect, note: &str, tap: TapSize) -> Rect {
    let note_columns = text::width(note);
    let end = (note_row.right() - note_columns / 2).min(target.right() - tap.columns);
    let start = (note_row.right() - note_columns - 1).min(end - tap.columns);
    Rect {
        x: start,
        w: end - start,
        ..target
    }
}

fn draw_text(canvas: &mut Canvas, place: Rect, entry: &MenuEntry, is_selected: bool) {
    if !entry.locked {
        let style = if is_selected { theme::ACCENT.bold() } else { theme::TEXT };
        widgets::paragraph(canvas, place, &entry.text, style);
        return;
    }
    // A locked entry loses its own colours. Where grey cannot be shown, it is faint instead.
    let style = if canvas.has_color() {
        theme::GREYED
    } else {
        theme::GREYED.with(Style::DIM)
    };
    widgets::paragraph(canvas, place, &entry.text.text().into(), style);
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
