//! Text appearing letter by letter, a page at a time.

use std::ops::Range;
use std::time::Duration;

use crate::base::text::{self, Styled, theme};
use crate::screen::widgets::Paint;
use crate::screen::{Canvas, Rect};
use crate::ui::Context;

/// How long a `<wait>` takes, in columns of typing.
const WAIT_COLUMNS: u32 = 28;
/// How many times slower `<slow>` is.
const SLOW_FACTOR: u32 = 5;
/// The least time between two frames of typing.
const MIN_FRAME_TIME: Duration = Duration::from_millis(15);

/// As much of a text as its box holds.
pub struct TextPage {
    /// The whole text, with its other pages.
    text: Styled,
    /// The bytes of each row.
    rows: Vec<Range<usize>>,
    /// The byte at which the next page starts, if there is one.
    pub next_page_start: Option<usize>,
}

/// The typing of one grapheme.
#[derive(Clone, Copy)]
struct Keystroke {
    /// The byte after the grapheme.
    end: usize,
    /// When it appears, in columns of typing since the page began.
    time: u32,
}

impl TextPage {
    /// The page that starts at the byte `start`, and fills `place`.
    pub fn of(text: Styled, start: usize, place: Rect) -> Self {
        // The text may be another since `start` was found, if the language has changed.
        let start = if text.text().is_char_boundary(start) { start } else { 0 };
        let mut rows: Vec<Range<usize>> = text::wrap(&text.text()[start..], place.w)
            .into_iter()
            .map(|row| row.start + start..row.end + start)
            .collect();
        let max_rows = place.h.max(1) as usize;
        let next_page_start = rows.get(max_rows).map(|row| row.start);
        rows.truncate(max_rows);
        Self {
            text,
            rows,
            next_page_start,
        }
    }

    /// The page that ends where the text does.
    pub fn last_of(text: Styled, place: Rect) -> Self {
        let rows = text::wrap(text.text(), place.w);
        let first_row = rows.len().saturating_sub(place.h as usize);
        let start = rows.get(first_row).map_or(0, |row| row.start);
        Self::of(text, start, place)
    }

    /// The widths of all its rows, added up.
    pub fn total_columns(&self) -> i32 {
        self.rows
            .iter()
            .map(|row| text::width(&self.text.text()[row.clone()]))
            .sum()
    }

    /// The typing of each grapheme of the page, in order.
    fn keystrokes(&self) -> impl Iterator<Item = Keystroke> {
        let start = self.rows.first().map_or(0, |row| row.start);
        let end = self.rows.last().map_or(0, |row| row.end);
        let ends_and_durations = self.text.runs(start..end).flat_map(|(bytes, run)| {
            let slowness = if run.pace.slow { SLOW_FACTOR } else { 1 };
            let wait_before_run = u32::from(run.pace.pauses) * WAIT_COLUMNS;
            text::graphemes(&self.text.text()[bytes.clone()]).map(move |(offset, grapheme)| {
                let wait = if offset == 0 { wait_before_run } else { 0 };
                let duration = wait + text::grapheme_width(grapheme) as u32 * slowness;
                (bytes.start + offset + grapheme.len(), duration)
            })
        });
        ends_and_durations.scan(0, |time, (end, duration)| {
            *time += duration;
            Some(Keystroke { end, time: *time })
        })
    }

    /// Draws the whole page.
    pub fn draw(&self, canvas: &mut Canvas, place: Rect) {
        self.draw_up_to(canvas, place, usize::MAX);
    }

    /// Draws what comes before the byte `end`.
    fn draw_up_to(&self, canvas: &mut Canvas, place: Rect, end: usize) {
        for (y, row) in (place.y..).zip(&self.rows) {
            if row.start < end {
                canvas
                    .within(place)
                    .print_styled(place.x, y, &self.text, row.start..row.end.min(end), theme::TEXT);
            }
        }
    }
}

/// Which page of a line is showing, and how far it has been typed.
#[derive(Clone, Default)]
pub struct Typewriter {
    /// The byte at which the present page starts.
    pub page_start: usize,
    /// When typing began; `None` if the page is simply there.
    started_at: Option<Duration>,
    /// When the page came up, or was finished by a key.
    pub shown_at: Duration,
}

impl Typewriter {
    /// A typewriter that begins a line at the time `start`.
    pub fn typing_from(start: Duration, now: Duration) -> Self {
        Self {
            page_start: 0,
            started_at: Some(start),
            shown_at: now,
        }
    }

    /// A typewriter that shows a line's first page at once.
    pub fn finished(now: Duration) -> Self {
        Self {
            page_start: 0,
            started_at: None,
            shown_at: now,
        }
    }

    /// Shows the rest of the page at once.
    pub fn finish(&mut self, now: Duration) {
        self.started_at = None;
        self.shown_at = now;
    }

    /// Begins to type the page that starts at a byte.
    pub fn turn_page(&mut self, page_start: usize, now: Duration) {
        *self = Self {
            page_start,
            started_at: Some(now),
            shown_at: now,
        };
    }

    /// Makes up for time in which the screen was paused.
    pub fn delay(&mut self, by: Duration) {
        self.started_at = self.started_at.map(|started_at| started_at + by);
        self.shown_at += by;
    }

    /// When the whole page shows.
    pub fn finishes_at(&self, page: &TextPage, cx: &Context) -> Duration {
        let Some(started_at) = self.started_at else {
            return self.shown_at;
        };
        let columns = page.keystrokes().last().map_or(0, |keystroke| keystroke.time);
        started_at + cx.settings.text_speed.per_column() * columns
    }

    /// Draws as much as has been typed, and tells whether that is all.
    pub fn draw(&self, canvas: &mut Canvas, place: Rect, page: &TextPage, cx: &Context, paint: &mut Paint) -> bool {
        if let Some(started_at) = self.started_at
            && !cx.skipping
        {
            let mut typed_end = 0;
            for keystroke in page.keystrokes() {
                let due = started_at + cx.settings.text_speed.per_column() * keystroke.time;
                if due > paint.now {
                    paint.wake_at(due.max(paint.now + MIN_FRAME_TIME));
                    page.draw_up_to(canvas, place, typed_end);
                    return false;
                }
                typed_end = keystroke.end;
            }
        }
        page.draw(canvas, place);
        true
    }
}
