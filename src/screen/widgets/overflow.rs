//! Two ways to show what is taller than its room: the player scrolls it, or its parts take turns.

use std::time::Duration;

use super::{Paint, Press};
use crate::base::text::theme;
use crate::keys::Key;
use crate::screen::{Canvas, Rect};

/// A part shows this long for each of its rows, and for one row more.
const TIME_PER_ROW: Duration = Duration::from_millis(1200);

/// Shows something of so many rows that nobody can scroll, since the keys have other work. If it is taller than its
/// `room`, its parts take turns. `draw` is given the place of all of it.
pub fn in_turns(
    canvas: &mut Canvas,
    room: Rect,
    rows: i32,
    paint: &mut Paint,
    draw: impl FnOnce(&mut Canvas, Rect, &mut Paint),
) {
    if room.is_empty() {
        return;
    }
    let mut scrolled = 0;
    if rows > room.h {
        let turn = TIME_PER_ROW * (room.h as u32 + 1);
        let turns_taken = (paint.now.saturating_sub(paint.last_input).as_millis() / turn.as_millis()) as u32;
        paint.wake_at(paint.last_input + turn * (turns_taken + 1));
        let parts = (rows as u32).div_ceil(room.h as u32);
        scrolled = ((turns_taken % parts) as i32 * room.h).min(rows - room.h);
        draw_marks(canvas, room, scrolled, rows);
    }
    draw(
        &mut canvas.within(room),
        Rect {
            y: room.y - scrolled,
            h: rows.max(room.h),
            ..room
        },
        paint,
    );
}

/// Draws ▲ and ▼ in the margin at the right of a room, if there is more that way. Gives the cells of each, with
/// -1 for up or 1 for down.
fn draw_marks(canvas: &mut Canvas, room: Rect, scrolled: i32, rows: i32) -> Vec<(Rect, i32)> {
    let mut marks = Vec::new();
    for (has_more, y, mark, direction) in [
        (scrolled > 0, room.y, '▲', -1),
        (scrolled + room.h < rows, room.bottom() - 1, '▼', 1),
    ] {
        if has_more {
            canvas.put(room.right(), y, mark, theme::ACCENT);
            marks.push((Rect::new(room.right(), y, 2, 1), direction));
        }
    }
    marks
}

/// How far the player has scrolled something.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroller {
    /// The rows that are hidden above.
    scrolled: i32,
    /// The rows of the room and of the content, when it was last drawn.
    room_rows: i32,
    content_rows: i32,
}

impl Scroller {
    /// The keys that scroll.
    pub const KEYS: &[Key] = &[Key::Up, Key::Down, Key::PageUp, Key::PageDown, Key::Home, Key::End];

    /// Whether anything was hidden when it was last drawn.
    pub fn overflows(self) -> bool {
        self.content_rows > self.room_rows
    }

    /// The rows of the content that show.
    pub fn visible(self) -> std::ops::Range<i32> {
        self.scrolled..self.scrolled + self.room_rows
    }

    /// Takes note of the sizes, and keeps within them.
    pub fn measure(&mut self, room_rows: i32, content_rows: i32) {
        self.room_rows = room_rows;
        self.content_rows = content_rows;
        self.scroll_by(0);
    }

    /// Scrolls down by some rows, as far as it goes, and tells whether it has moved.
    pub fn scroll_by(&mut self, rows: i32) -> bool {
        let before = self.scrolled;
        self.scrolled = self
            .scrolled
            .saturating_add(rows)
            .clamp(0, (self.content_rows - self.room_rows).max(0));
        self.scrolled != before
    }

    /// Scrolls if that is what a press is for, and tells whether it is.
    pub fn press(&mut self, press: Press) -> bool {
        let page = (self.room_rows - 1).max(1);
        self.scroll_by(match press {
            Press::Scroll(rows) => rows,
            Press::Key(Key::Up) => -1,
            Press::Key(Key::Down) => 1,
            Press::Key(Key::PageUp) => -page,
            Press::Key(Key::PageDown) => page,
            Press::Key(Key::Home) => -self.content_rows,
            Press::Key(Key::End) => self.content_rows,
            _ => return false,
        });
        true
    }

    /// Draws content of so many rows in a room. `draw` is given the place of all of it.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        room: Rect,
        rows: i32,
        paint: &mut Paint,
        draw: impl FnOnce(&mut Canvas, Rect, &mut Paint),
    ) {
        self.measure(room.h, rows);
        draw(
            &mut canvas.within(room),
            Rect {
                y: room.y - self.scrolled,
                h: rows,
                ..room
            },
            paint,
        );
        paint.scroll_areas.push(room);
        for (mark, direction) in draw_marks(canvas, room, self.scrolled, rows) {
            // The marks are too small for a finger, which drags instead.
            if !paint.tap.is_finger {
                paint
                    .click_areas
                    .push((mark, Press::Scroll(direction * (room.h - 1).max(1))));
            }
        }
    }
}
