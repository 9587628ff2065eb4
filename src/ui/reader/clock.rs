//! What the story's screen does by itself: skipping, auto-advance, timers, walking and a game's own moves.

use std::time::Duration;

use super::StoryScreen;
use super::map::MapScreen;
use crate::play::controller::{Action, Waiting};
use crate::play::progress::Session;
use crate::rules::games::Move;
use crate::screen::widgets::Press;
use crate::ui::Context;

/// The time between lines while skipping.
const SKIP_PACE: Duration = Duration::from_millis(30);
/// The columns of text for which auto-advance waits exactly as long as the settings say: about a row.
const USUAL_LINE_COLUMNS: u32 = 60;
/// How long auto-advance waits after a voice.
const PAUSE_AFTER_VOICE: Duration = Duration::from_millis(350);

impl StoryScreen {
    /// When something is next due. Nothing is while an error in a watched story is showing.
    pub(super) fn next_deadline(&self, cx: &Context) -> Option<Duration> {
        let session = cx.session.as_ref()?;
        if cx.watch_error.is_some() {
            return None;
        }
        let story_deadline = match self.waiting {
            Waiting::Line | Waiting::Unjoined | Waiting::Pause if cx.skipping => {
                Some(self.typewriter.shown_at + SKIP_PACE)
            }
            Waiting::Line | Waiting::Unjoined if self.credits.is_some() => self.credits.as_ref()?.deadline(cx),
            Waiting::Line | Waiting::Unjoined if cx.auto_advancing => Some(self.auto_advance_time(session, cx)),
            Waiting::Choice if self.is_steering => self.map_screen.as_ref().and_then(MapScreen::next_step_at),
            Waiting::Choice if !cx.settings.timers => None,
            Waiting::Move => self.game_screen.as_ref().and_then(|game_screen| game_screen.next_tick),
            _ => self.timer,
        };
        story_deadline.into_iter().chain(self.pacer.deadline()).min()
    }

    /// When auto-advance leaves the present page. A longer page takes longer to read, and the last waits for the voice.
    fn auto_advance_time(&self, session: &Session, cx: &Context) -> Duration {
        let page = self.text_page(session, cx);
        let usual_delay = Duration::from_millis(cx.settings.auto_delay.into());
        let delay = usual_delay * (USUAL_LINE_COLUMNS + page.total_columns() as u32) / (2 * USUAL_LINE_COLUMNS);
        let has_been_read = self.typewriter.finishes_at(&page, cx) + delay;
        match cx.speech_ends() {
            Some(speech_ends) if page.next_page_start.is_none() => has_been_read.max(speech_ends + PAUSE_AFTER_VOICE),
            _ => has_been_read,
        }
    }

    /// Does what was due at [`Self::next_deadline`].
    pub(super) fn handle_deadline(&mut self, cx: &mut Context) {
        if let Some(key) = self.pacer.release(cx.now) {
            // Over a line, the key was bound only so that its rhythm could be followed.
            if matches!(self.waiting, Waiting::Choice | Waiting::Answer | Waiting::Move) {
                self.handle_press(Press::Key(key), cx);
            }
            return;
        }
        match (self.waiting, &mut self.game_screen, &cx.session) {
            (Waiting::Choice, ..) if self.is_steering => self.take_auto_walk_step(cx),
            (Waiting::Choice, ..) => {
                cx.act(Action::Decline);
            }
            (Waiting::Move, Some(game_screen), Some(session)) => {
                let chosen = game_screen.tick(session, cx.now).unwrap_or(Move::Go);
                cx.act(Action::Move(chosen));
            }
            _ if cx.skipping => self.leave_line(cx),
            _ => self.advance(cx),
        }
    }

    /// Finishes typing the line; or if that is done, turns its page; or if there is none, goes on with the story.
    pub(super) fn advance(&mut self, cx: &mut Context) {
        if let Some(credits) = &mut self.credits {
            let has_more = credits.hurry(cx);
            if !has_more {
                self.leave_line(cx);
            }
            return;
        }
        let page = match &cx.session {
            Some(session) if self.is_reading() => self.text_page(session, cx),
            _ => return self.leave_line(cx),
        };
        if cx.now < self.typewriter.finishes_at(&page, cx) {
            self.typewriter.finish(cx.now);
        } else if let Some(start) = page.next_page_start {
            self.typewriter.turn_page(start, cx.now);
        } else {
            return self.leave_line(cx);
        }
        self.animation.finish();
    }

    pub(super) fn stop_clocks(&mut self, now: Duration) {
        self.paused_at.get_or_insert(now);
        self.pacer.reset();
        if let Some(map_screen) = &mut self.map_screen {
            map_screen.halt();
        }
        if let Some(game_screen) = &mut self.game_screen {
            game_screen.pause();
        }
    }

    /// Puts off all that is due by as long as the clocks were stopped.
    pub(super) fn restart_clocks(&mut self, now: Duration) {
        let Some(paused_at) = self.paused_at.take() else { return };
        let away = now.saturating_sub(paused_at);
        self.timer = self.timer.map(|timer| timer + away);
        self.typewriter.delay(away);
        if let Some(credits) = &mut self.credits {
            credits.delay(away);
        }
        if let Some(map_screen) = &mut self.map_screen {
            map_screen.motion.delay(away);
        }
        if let Some(game_screen) = &mut self.game_screen {
            game_screen.delay_speech(away);
        }
    }

    /// Marks the line on screen as read, or cuts a `move` short, and goes on with the story.
    fn leave_line(&mut self, cx: &mut Context) {
        let Some(session) = &cx.session else { return };
        self.hurry_move(session, cx.now);
        if let Some(line) = &session.state().line {
            session.mark_read(line);
        }
        cx.act(Action::Advance);
    }
}
