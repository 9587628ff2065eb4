//! Text appearing letter by letter, a page at a time.

use std::ops::Range;
use std::time::Duration;

use crate::base::text::{self, Styled, theme};
use crate::screen::widgets::Paint;
use crate::screen::{Canvas, Rect};
use crate::ui::Context;

/// A `<wait>`, in columns of typing.
const PAUSE: u32 = 28;
/// How many times slower `<slow>` is.
const SLOW: u32 = 5;

/// As much of a text as its box holds.
pub struct Page {
    pub text: Styled,
    pub rows: Vec<Range<usize>>,
    /// Where the next page starts, if there is one.
    pub more: Option<usize>,
}

impl Page {
    /// The page that starts at the byte `from`.
    pub fn of(text: Styled, from: usize, place: Rect) -> Self {
        // The text may be another since `from` was found, if the language has changed.
        let from = if text.text().is_char_boundary(from) { from } else { 0 };
        let mut rows: Vec<Range<usize>> = text::wrap(&text.text()[from..], place.w)
            .into_iter()
            .map(|row| row.start + from..row.end + from)
            .collect();
        let more = rows.get(place.h.max(1) as usize).map(|row| row.start);
        rows.truncate(place.h.max(1) as usize);
        Self { text, rows, more }
    }

    /// Each grapheme's end, with the columns of typing that have passed when it appears.
    fn strokes(&self) -> impl Iterator<Item = (usize, u32)> {
        let bytes = self.rows.first().map_or(0, |row| row.start)..self.rows.last().map_or(0, |row| row.end);
        let mut passed = 0;
        self.text
            .runs(bytes)
            .flat_map(|(part, run)| {
                let graphemes = text::graphemes(&self.text.text()[part.clone()]);
                graphemes.map(move |(at, grapheme)| {
                    let pause = if at == 0 { u32::from(run.pace.pauses) * PAUSE } else { 0 };
                    (
                        part.start + at + grapheme.len(),
                        pause + text::grapheme_width(grapheme) as u32 * if run.pace.slow { SLOW } else { 1 },
                    )
                })
            })
            .map(move |(end, cost)| {
                passed += cost;
                (end, passed)
            })
    }

    /// Draws it up to the byte `shown`.
    pub fn draw(&self, canvas: &mut Canvas, place: Rect, shown: usize) {
        for (y, row) in (place.y..).zip(&self.rows).filter(|(_, row)| row.start < shown) {
            canvas
                .within(place)
                .print_styled(place.x, y, &self.text, row.start..row.end.min(shown), theme::TEXT);
        }
    }
}

#[derive(Clone, Default)]
pub struct Typewriter {
    /// The byte at which the present page starts.
    pub from: usize,
    /// When typing began; `None` if the page is simply there.
    started: Option<Duration>,
    /// When the page came up, or was finished by a key.
    pub shown_at: Duration,
}

impl Typewriter {
    pub fn new(started: Option<Duration>, now: Duration) -> Self {
        Self {
            from: 0,
            started,
            shown_at: now,
        }
    }

    pub fn finish(&mut self, now: Duration) {
        (self.started, self.shown_at) = (None, now);
    }

    pub fn turn_page(&mut self, page: &Page, now: Duration) {
        *self = Self {
            from: page.more.unwrap_or(0),
            started: Some(now),
            shown_at: now,
        };
    }

    pub fn delay(&mut self, by: Duration) {
        (self.started, self.shown_at) = (self.started.map(|started| started + by), self.shown_at + by);
    }

    /// When the whole page shows.
    pub fn finishes(&self, page: &Page, cx: &Context) -> Duration {
        let columns = || page.strokes().last().map_or(0, |(_, passed)| passed);
        self.started.map_or(self.shown_at, |started| {
            started + cx.settings.text_speed.per_column() * columns()
        })
    }

    /// Draws as much as has been typed, and tells whether that is all.
    pub fn draw(&self, canvas: &mut Canvas, place: Rect, page: &Page, cx: &Context, paint: &mut Paint) -> bool {
        let mut shown = usize::MAX;
        if let Some(started) = self.started.filter(|_| !cx.skipping) {
            let due = |passed| started + cx.settings.text_speed.per_column() * passed;
            if let Some((_, next)) = page.strokes().find(|&(_, passed)| due(passed) > paint.now) {
                shown = page
                    .strokes()
                    .take_while(|&(_, passed)| passed < next)
                    .last()
                    .map_or(0, |(end, _)| end);
                paint.wake_at(due(next).max(paint.now + Duration::from_millis(15)));
            }
        }
        page.draw(canvas, place, shown);
        shown == usize::MAX
    }
}
