//! Credits, which scroll over the place. With reduced motion they are pages.

use std::ops::Range;
use std::time::Duration;

use crate::base::text::{self, Styled, theme};
use crate::screen::widgets::Paint;
use crate::screen::{Canvas, Rect};
use crate::ui::Context;

/// How long the text takes to rise by one row.
const ROW_TIME: Duration = Duration::from_millis(550);
/// How long the last rows stay once they have risen.
const LAST_ROWS_TIME: Duration = Duration::from_secs(2);
/// How long a page stays for each of its rows, while auto-advance turns the pages.
const PAGE_TIME_PER_ROW: Duration = Duration::from_millis(400);
/// The widest that the text is set.
const MAX_COLUMNS: i32 = 76;
/// How much darker the place is drawn behind the text, in percent.
const SHADE: i32 = 60;

/// Credits that are on screen.
#[derive(Clone)]
pub struct CreditsRoll {
    text: Styled,
    /// When they began, or were last hurried.
    since: Duration,
    /// How many rows they had gone by then.
    rows_gone: i32,
}

impl CreditsRoll {
    pub fn new(text: Styled, now: Duration) -> Self {
        Self {
            text,
            since: now,
            rows_gone: 0,
        }
    }

    /// Makes up for time in which the screen was paused.
    pub fn delay(&mut self, by: Duration) {
        self.since += by;
    }

    fn room(cx: &Context) -> Rect {
        cx.area.inset(1, 1).centered(MAX_COLUMNS, cx.area.h)
    }

    fn rows(&self, cx: &Context) -> Vec<Range<usize>> {
        text::wrap(self.text.text(), Self::room(cx).w)
    }

    /// How far they rise in all: from the lower third of the room, until their last row is in its middle.
    fn whole_rise(&self, cx: &Context) -> i32 {
        self.rows(cx).len() as i32 + Self::room(cx).h / 6
    }

    fn rows_gone_at(&self, now: Duration, cx: &Context) -> i32 {
        if cx.settings.reduced_motion {
            return self.rows_gone;
        }
        let risen = now.saturating_sub(self.since).as_millis() / ROW_TIME.as_millis();
        let left = (self.whole_rise(cx) - self.rows_gone).max(0);
        self.rows_gone + risen.min(left as u128) as i32
    }

    /// Where the first row is, counted from the top of the room.
    fn top_at(&self, now: Duration, cx: &Context) -> i32 {
        let room = Self::room(cx);
        let gone = self.rows_gone_at(now, cx);
        if !cx.settings.reduced_motion {
            return room.h * 2 / 3 - gone;
        }
        let rows_left = self.rows(cx).len() as i32 - gone;
        (room.h - rows_left).max(0) / 2 - gone
    }

    /// When they next go on by themselves: to their end, or to the next page.
    pub fn deadline(&self, cx: &Context) -> Option<Duration> {
        if !cx.settings.reduced_motion {
            let rows_left = (self.whole_rise(cx) - self.rows_gone).max(0);
            return Some(self.since + ROW_TIME * rows_left as u32 + LAST_ROWS_TIME);
        }
        let on_page = (self.rows(cx).len() as i32 - self.rows_gone).clamp(0, Self::room(cx).h.max(0));
        cx.auto_advancing
            .then(|| self.since + PAGE_TIME_PER_ROW * on_page as u32 + LAST_ROWS_TIME)
    }

    /// Brings up the rows that are still below the room, and tells whether there were any.
    pub fn hurry(&mut self, cx: &Context) -> bool {
        let room = Self::room(cx);
        let rows_below = self.top_at(cx.now, cx) + self.rows(cx).len() as i32 - room.h;
        if rows_below <= 0 {
            return false;
        }
        let leap = if cx.settings.reduced_motion {
            room.h
        } else {
            rows_below.min(room.h)
        };
        self.rows_gone = self.rows_gone_at(cx.now, cx) + leap.max(1);
        self.since = cx.now;
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        canvas.tint(cx.area, theme::NIGHT, SHADE);
        let room = Self::room(cx);
        let gone = self.rows_gone_at(paint.now, cx);
        let top = room.y + self.top_at(paint.now, cx);
        for (index, row) in (0..).zip(self.rows(cx)) {
            let is_on_earlier_page = cx.settings.reduced_motion && index < gone;
            if !is_on_earlier_page && (room.y..room.bottom()).contains(&(top + index)) {
                let x = room.x + (room.w - text::width(&self.text.text()[row.clone()])) / 2;
                canvas.print_styled(x, top + index, &self.text, row, theme::TEXT);
            }
        }
        if !cx.settings.reduced_motion && gone < self.whole_rise(cx) {
            paint.wake_at(self.since + ROW_TIME * (gone - self.rows_gone + 1) as u32);
        }
    }
}
