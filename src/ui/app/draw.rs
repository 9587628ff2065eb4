//! Drawing a frame: the pages, the hint bar, and the notices over them.

use super::App;
use super::notices::{draw_toasts, draw_warning, draw_watch_error};
use crate::base::text::theme;
use crate::keys::{Binding, Hint, Key};
use crate::screen::Canvas;
use crate::screen::widgets::{self, Paint};
use crate::ui::{LEAST_SIZES, words};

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
            last_input: self.last_input,
            tap: self.viewport.tap,
            ..Paint::default()
        };
        canvas.fill(canvas.area(), theme::NIGHT);
        if self.is_too_small() {
            self.draw_too_small(canvas);
        } else {
            self.draw_pages(canvas, &mut paint);
            let (_, hint_bar) = self.viewport.split();
            widgets::hint_bar(
                canvas,
                hint_bar,
                &self.hinted_bindings(),
                self.pointer.anchor,
                &mut paint,
            );
            draw_toasts(canvas, &mut self.cx.toasts, hint_bar, &mut paint);
            draw_warning(canvas, &self.cx);
            draw_watch_error(canvas, &self.cx);
        }
        self.pointer.targets = paint.click_areas;
        self.pointer.scroll_areas = paint.scroll_areas;
        self.next_frame = paint.wake;
    }

    /// The top page's bindings, with the key that really works named for Esc.
    fn hinted_bindings(&self) -> Vec<Binding> {
        let mut bindings = self.page_bindings();
        for binding in &mut bindings {
            if let Some(Hint::Phrase { cap, .. }) = &mut binding.hint
                && self.lacks_escape
                && binding.keys.first() == Some(&Key::Esc)
            {
                *cap = "F10";
            }
        }
        bindings
    }

    fn draw_too_small(&self, canvas: &mut Canvas) {
        const COLUMNS: i32 = 44;
        let [upright, sideways] = LEAST_SIZES.map(|(columns, rows)| format!("{columns}x{rows}"));
        let size = format!("{}x{}", self.viewport.columns, self.viewport.rows);
        let message = self.cx.fill(words::SCREEN_TOO_SMALL, &[&size, &upright, &sideways]);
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
        paint.scroll_areas.clear();
        paint.notice_room = None;
        paint.wake = None;
        canvas.caret(None);
        if canvas.has_shades() {
            canvas.tint(area, theme::NIGHT, 55);
        }
        top_box.draw(&mut canvas.within(area), &self.cx, paint);
    }
}
