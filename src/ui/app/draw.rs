//! Drawing a frame: the pages, the hint bar, and the notices over them.

use std::time::Duration;

use super::App;
use crate::base::text::{self, Style, theme};
use crate::screen::widgets::{self, Paint};
use crate::screen::{Canvas, Rect};
use crate::ui::{Context, words};

/// The most notices on screen at once.
const MAX_TOASTS_SHOWN: usize = 5;
/// The most notices that are shown or waiting. Beyond that, the oldest are dropped.
const MAX_TOASTS_QUEUED: usize = 15;
/// The widest that a notice's text is set.
const TOAST_COLUMNS: i32 = 60;
/// The columns of a notice that are not text: a coloured bar, and a space on each side.
const BANNER_MARGIN: i32 = 3;

impl App {
    /// Draws the frame for the time of the last input or tick.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let story = self.cx.story.clone();
        let canvas = &mut canvas.themed(story.header.palette.as_ref());
        let mut paint = Paint {
            keys: self.cx.settings.keys,
            now: self.cx.now,
            language: self.cx.language().into(),
            reduces_motion: self.cx.settings.reduced_motion,
            ..Paint::default()
        };
        canvas.fill(canvas.area(), theme::NIGHT);
        if self.is_too_small() {
            self.draw_too_small(canvas);
        } else {
            self.draw_pages(canvas, &mut paint);
            let (_, hint_row) = canvas.area().split_bottom(1);
            widgets::hint_bar(canvas, hint_row, &self.page_bindings(), &mut paint);
            self.draw_toasts(canvas, &mut paint);
            draw_warning(canvas, &self.cx);
            draw_watch_error(canvas, &self.cx);
        }
        self.click_targets = paint.click_areas;
        self.next_frame = paint.wake;
    }

    fn draw_too_small(&self, canvas: &mut Canvas) {
        const COLUMNS: i32 = 44;
        let message = self.cx.fill(words::TOO_SMALL, &[&self.size.0, &self.size.1]);
        let rows = widgets::height(&message, canvas.area().w.min(COLUMNS));
        let place = canvas.area().centered(COLUMNS, rows);
        widgets::paragraph(canvas, place, &message.into(), theme::ACCENT);
    }

    /// Draws the top screen, and the one box on top of all. Boxes in between would only be clutter.
    fn draw_pages(&mut self, canvas: &mut Canvas, paint: &mut Paint) {
        let screen_index = self.top_screen_index().unwrap_or(0);
        let Some((screen, boxes)) = self.pages[screen_index..].split_first_mut() else {
            return;
        };
        let area = self.cx.area;
        canvas.caret(None);
        screen.draw(&mut canvas.within(area), &self.cx, paint);

        let Some(top_box) = boxes.last_mut() else { return };
        // Only the top page is clicked, typed in or animated.
        paint.click_areas.clear();
        paint.wake = None;
        canvas.caret(None);
        if canvas.has_shades() {
            canvas.tint(area, theme::NIGHT, 55);
        }
        top_box.draw(&mut canvas.within(area), &self.cx, paint);
    }

    fn draw_toasts(&mut self, canvas: &mut Canvas, paint: &mut Paint) {
        let mut room = self
            .pages
            .last()
            .map(|page| page.notice_area(&self.cx))
            .unwrap_or_default();
        let toasts = &mut self.cx.toasts;
        toasts.retain(|toast| toast.until.is_none_or(|until| until > paint.now));
        toasts.drain(..toasts.len().saturating_sub(MAX_TOASTS_QUEUED));
        for toast in toasts.iter_mut().take(MAX_TOASTS_SHOWN) {
            let text_width = text::width(&toast.text);
            let until = *toast.until.get_or_insert(paint.now + reading_time(text_width));
            paint.wake_at(until);

            let columns = text_width.min(room.w - BANNER_MARGIN).min(TOAST_COLUMNS);
            let (rows, rest) = room.split_top(widgets::height(&toast.text, columns));
            let (_, place) = rows.split_right(columns + BANNER_MARGIN);
            let (inside, _) = draw_banner(canvas, place, toast.style).split_right(1);
            widgets::paragraph(canvas, inside, &toast.text.as_str().into(), toast.style);
            room = rest;
        }
    }
}

/// How long a notice of some width stays on screen.
fn reading_time(columns: i32) -> Duration {
    Duration::from_millis(2200 + 35 * columns as u64)
}

/// Draws a panel with a coloured bar at its left, and returns the room for its text.
fn draw_banner(canvas: &mut Canvas, place: Rect, style: Style) -> Rect {
    canvas.fill(place, theme::PANEL);
    canvas.repeat(place.split_left(1).0, '▌', style);
    place.split_left(2).1
}

/// Draws the warning that progress is not being saved, at the left of the top row.
fn draw_warning(canvas: &mut Canvas, cx: &Context) {
    let Some(warning) = cx.warning() else { return };
    let (place, _) = cx.area.row(0).split_left(text::width(warning) + BANNER_MARGIN);
    let inside = draw_banner(canvas, place, theme::BAD);
    widgets::paragraph(canvas, inside, &warning.into(), theme::BAD.bold());
}

/// Draws what is wrong with a watched story over its picture, leaving the dialogue box clear.
fn draw_watch_error(canvas: &mut Canvas, cx: &Context) {
    const DIALOGUE_ROWS: i32 = 6;
    let Some(error) = &cx.watch_error else { return };
    let error = text::clean(error.trim_end());
    let rows = widgets::height(&error, cx.area.w - 4) + 2;
    let place = Rect {
        h: rows.min(cx.area.h - DIALOGUE_ROWS),
        ..cx.area
    };
    widgets::outline(canvas, place, theme::BAD);
    widgets::footnote(canvas, place, cx.say(words::MEND_IT), theme::BAD);
    widgets::paragraph(canvas, place.inset(2, 1), &(*error).into(), theme::TEXT);
}
