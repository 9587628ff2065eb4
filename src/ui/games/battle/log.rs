//! The battle's log. It scrolls no faster than it can be read, so it may be a little behind the fight.

use std::collections::VecDeque;
use std::time::Duration;

use crate::base::text::{self, theme};
use crate::screen::widgets::Paint;
use crate::screen::{Canvas, Rect};
use crate::ui::games::ViewContext;

/// The least time for which a row shows.
pub const ROW_TIME: Duration = Duration::from_millis(800);

/// A line's number since the battle began, and one of its rows.
type RowNumber = (usize, usize);

/// How far the log has been shown.
#[derive(Clone, Default)]
pub struct LogWindow {
    /// The first row that has not been shown.
    next_row: RowNumber,
    /// When each row that is in view first showed, the oldest first.
    shown_since: VecDeque<Duration>,
    /// Where it was last drawn.
    place: Rect,
    /// The lines that are left out, since the banner of warnings has them.
    pub on_banner: Vec<String>,
}

impl LogWindow {
    fn rows<'a>(&self, cx: &ViewContext<'a>) -> Vec<(RowNumber, &'a str)> {
        let mut rows = Vec::new();
        for (line_number, line) in (cx.log_start..).zip(cx.log) {
            if self.on_banner.contains(line) {
                continue;
            }
            for (row_number, bytes) in text::wrap(line, self.place.w).into_iter().enumerate() {
                rows.push(((line_number, row_number), &line[bytes]));
            }
        }
        rows
    }

    /// How many times the window must fill to show what is new, and at least once.
    pub fn pages_behind(&self, cx: &ViewContext) -> u32 {
        if self.place.is_empty() {
            return 1;
        }
        let unseen = self
            .rows(cx)
            .iter()
            .filter(|(number, _)| *number >= self.next_row)
            .count();
        (unseen as u32).div_ceil(self.place.h as u32).max(1)
    }

    /// Skips to the end, since the player has moved on. The backlog has what is skipped.
    pub fn catch_up(&mut self, cx: &ViewContext) {
        self.next_row = (cx.log_start + cx.log.len(), 0);
        self.shown_since.clear();
    }

    /// Draws the rows that are due, with the newest line brighter than the rest.
    pub fn draw(&mut self, canvas: &mut Canvas, place: Rect, cx: &ViewContext, paint: &mut Paint) {
        self.place = place;
        let room = place.h.max(1) as usize;
        let rows = self.rows(cx);
        let mut end = rows.partition_point(|(number, _)| *number < self.next_row);
        while let Some(&((line, row), _)) = rows.get(end) {
            if self.shown_since.len() >= room {
                let may_scroll_at = self.shown_since[0] + ROW_TIME;
                if paint.now < may_scroll_at {
                    paint.wake_at(may_scroll_at);
                    break;
                }
                self.shown_since.pop_front();
            }
            self.shown_since.push_back(paint.now);
            self.next_row = (line, row + 1);
            end += 1;
        }
        let in_view = &rows[end.saturating_sub(room)..end];
        let newest_line = in_view.last().map(|((line, _), _)| *line);
        for (y, ((line, _), words)) in (0..).zip(in_view) {
            let style = if Some(*line) == newest_line {
                theme::TEXT
            } else {
                theme::SOFT
            };
            canvas.left(place.row(y), words, style);
        }
    }
}
