//! The parts that every layout has: the line, the menu or text field, and the marks on the border.

use std::time::Duration;

use super::FramePlan;
use crate::base::text::{self, Styled, theme};
use crate::play::controller::Waiting;
use crate::play::progress::Session;
use crate::screen::widgets::{self, Paint};
use crate::screen::{Canvas, Rect};
use crate::ui::describe::name_style;
use crate::ui::reader::StoryScreen;
use crate::ui::reader::layout::{current_text, name_on_plate};
use crate::ui::reader::typewriter::TextPage;
use crate::ui::{Context, words};

/// The time between frames while a timer's bar shrinks.
const TIMER_FRAME_TIME: Duration = Duration::from_millis(100);

impl StoryScreen {
    /// Draws the current line in `place`: typed out while it is being read, and otherwise the end of it.
    pub(super) fn draw_line(&self, canvas: &mut Canvas, place: Rect, plan: &FramePlan, paint: &mut Paint) {
        let FramePlan {
            session, cx, regions, ..
        } = *plan;
        if !self.is_reading() {
            TextPage::last_of(current_text(session, regions), place).draw(canvas, place);
            return;
        }
        let is_typed_out = self
            .typewriter
            .draw(canvas, place, &self.text_page(session, cx), cx, paint);
        if is_typed_out && !cx.auto_advancing && !cx.skipping {
            widgets::footnote(canvas, regions.frame, "▼", theme::ACCENT);
        }
    }

    /// The rows that the menu or the text field needs at a width.
    pub(super) fn input_height(&self, session: &Session, cx: &Context, columns: i32) -> i32 {
        match self.waiting {
            Waiting::Choice => self.menu.height(&self.menu_entries(session, cx), columns, cx.tap),
            Waiting::Answer => 1 + ask_prompt(session).map_or(0, |prompt| widgets::height(prompt.text(), columns)),
            _ => 0,
        }
    }

    /// Draws the menu or the text field, if the story is waiting at one.
    pub(super) fn draw_input(&mut self, canvas: &mut Canvas, place: Rect, plan: &FramePlan, paint: &mut Paint) {
        let session = plan.session;
        if let Some((_, max_length, value)) = session.state().question(&session.story) {
            let (mut above, last_row) = place.split_bottom(1);
            if let Some(prompt) = ask_prompt(session) {
                above = widgets::paragraph(canvas, above, &prompt, theme::ACCENT);
            }
            let row = Rect { y: above.y, ..last_row };
            let placeholder = text::typed(&session.presenter().value(value.clone()).to_string());
            self.draw_field(canvas, row, max_length, &placeholder);
        } else if self.waiting == Waiting::Choice {
            let entries = self.menu_entries(session, plan.cx);
            self.menu.draw(canvas, place, &entries, paint);
        }
    }

    fn draw_field(&mut self, canvas: &mut Canvas, row: Rect, max_length: usize, placeholder: &str) {
        canvas.put(row.x, row.y, '▶', theme::ACCENT);
        let (_, after_arrow) = row.split_left(2);
        // A character may be two columns wide.
        let columns = (2 * max_length.min(100) as i32 + 4).max(30);
        self.field.draw(canvas, after_arrow.split_left(columns).0, placeholder);
    }

    /// Marks a box's border with what is going on by itself: a timer, skipping, or auto-advance.
    pub(super) fn draw_modes(&self, canvas: &mut Canvas, frame: Rect, plan: &FramePlan, paint: &mut Paint) {
        let FramePlan { session, cx, .. } = *plan;
        if let Ok(Some(limit)) = session.controller().time_limit(session.state())
            && let Some(timer) = self.timer
            && self.waiting == Waiting::Choice
            && cx.settings.timers
        {
            let time_left = timer.saturating_sub(paint.now);
            draw_timer(canvas, frame.row(frame.h - 1).inset(2, 0), time_left, limit, cx);
            paint.wake_at(paint.now + TIMER_FRAME_TIME);
        } else if cx.skipping || cx.auto_advancing {
            let mode = cx.say(if cx.skipping { words::SKIP } else { words::AUTO });
            widgets::footnote(canvas, frame, &format!("{mode} ▶▶"), theme::ACCENT);
        }
    }
}

/// Draws the box of the dialogue, with the speaker's name plate.
pub(super) fn draw_dialogue_box(canvas: &mut Canvas, frame: Rect, plan: &FramePlan) {
    widgets::outline(canvas, frame, theme::EDGE);
    if let Some(line) = &plan.session.state().line
        && let Some(name) = name_on_plate(plan.session, plan.regions)
    {
        widgets::plate(canvas, frame, &name, name_style(line, plan.session.presenter()));
    }
}

fn draw_timer(canvas: &mut Canvas, row: Rect, time_left: Duration, limit: Duration, cx: &Context) {
    let seconds = cx.fill(words::SECONDS, &[&time_left.as_millis().div_ceil(1000)]);
    let bar = canvas.right(row, &format!(" {seconds} "), theme::ACCENT.bold());
    widgets::bar(
        canvas,
        bar,
        time_left.as_millis() as i64,
        limit.as_millis() as i64,
        theme::ACCENT,
    );
}

/// The prompt of the current `ask`, if it has one.
fn ask_prompt(session: &Session) -> Option<Styled> {
    let (prompt, ..) = session.state().question(&session.story)?;
    let filled = session.controller().fill(session.state(), prompt?).ok()?;
    Some(filled.render(session.presenter()))
}
