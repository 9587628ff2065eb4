//! Keeping the story's screen up to date with the session.

use std::sync::Arc;
use std::time::Duration;

use super::StoryScreen;
use super::credits::CreditsRoll;
use super::game_screen::GameScreen;
use super::typewriter::Typewriter;
use crate::base::text::theme;
use crate::play::controller::{Line, Waiting};
use crate::play::progress::Session;
use crate::rules::games::Numbering;
use crate::screen::widgets::{Field, Menu};
use crate::ui::page::{Navigation, Start};
use crate::ui::pages::Note;
use crate::ui::{Context, words};

/// How long a skill's game stays on screen once it is over, so that the player sees how it ended.
const SKILL_RESULT_TIME: Duration = Duration::from_millis(350);

impl StoryScreen {
    /// Takes in all that has happened. The screen closes when its game is over, and opens the rules of a game that the
    /// player has not met before.
    pub(super) fn catch_up(&mut self, cx: &mut Context) -> Navigation {
        let has_new_line = self.take_cues(cx);
        if cx.session.as_ref().is_some_and(Session::has_shown_opening) {
            return Navigation::Reset(Start::Title);
        }
        let Some(session) = cx
            .session
            .as_ref()
            .filter(|session| !self.is_finished_arcade_game(session))
        else {
            cx.close_session();
            return Navigation::Close;
        };
        if self.revision != Some(session.revision()) {
            self.revision = Some(session.revision());
            self.follow(session, has_new_line, cx);
        }
        self.turn_full_page(session, cx);
        if let Some(game_screen) = &mut self.game_screen {
            game_screen.set_room(cx.area, cx.tap, session);
            game_screen.update_clock(session, cx.now);
        }
        if self.waiting == Waiting::Move
            && let Some(play) = session.controller().playing(session.state())
        {
            let is_first_time = session.meet(&play.game);
            if is_first_time {
                return Navigation::open(Note::rules(&play.game, cx));
            }
        }
        self.check_skipping(cx);
        cx.speak(Vec::from_iter(self.line_that_is_up(cx)));
        Navigation::Stay
    }

    /// The line that is being read, or else the one that is being said beside a game.
    fn line_that_is_up(&self, cx: &Context) -> Option<Arc<Line>> {
        if self.is_reading() {
            return cx.session.as_ref()?.state().line.clone();
        }
        self.game_screen.as_ref()?.current_aside(cx.now)
    }

    fn is_finished_arcade_game(&self, session: &Session) -> bool {
        self.arcade_game.is_some() && matches!(session.state().waiting, Waiting::Ended(_))
    }

    /// Sets up for what the story needs now.
    fn follow(&mut self, session: &Session, has_new_line: bool, cx: &Context) {
        let state = session.state();
        let is_steering = state.steered(&session.story).is_some();
        let plays_on = self.waiting == Waiting::Move && state.waiting == Waiting::Move;
        let walks_on = self.is_steering && is_steering;
        self.waiting = state.waiting;
        self.is_steering = is_steering;

        let game_asks_anew = self.follow_game(session, cx);
        self.follow_walk(session, cx.now);
        self.animation.follow(state.now.stage, &session.story, cx);
        // A step on a map is no new question. Within a game, only a prompt that comes after the game's own moves is.
        if game_asks_anew || !(plays_on || walks_on) {
            self.question_number += 1;
        }

        self.typewriter = if has_new_line {
            Typewriter::typing_from(self.animation.settles_at(cx.now), cx.now)
        } else {
            Typewriter::finished(cx.now)
        };
        let credits = state
            .line
            .as_ref()
            .filter(|line| self.is_reading() && line.is_credits(&session.story));
        self.credits = credits.map(|line| CreditsRoll::new(line.text(session.presenter()), cx.now));
        self.menu = Menu::numbered(Numbering::OpenRows);
        let max_length = state
            .question(&session.story)
            .map_or(0, |(_, max_length, _)| max_length);
        self.field = Field::new(max_length);
        self.timer = self.end_of_wait(session, cx.now);
    }

    /// When the story goes on by itself: after a skill's result, a pause, a timed choice or a `move`.
    fn end_of_wait(&self, session: &Session, now: Duration) -> Option<Duration> {
        let state = session.state();
        if state.waiting == Waiting::Result && state.outer_game().is_some() {
            return Some(now + SKILL_RESULT_TIME);
        }
        if let Ok(Some(limit)) = session.controller().time_limit(state)
            && matches!(state.waiting, Waiting::Pause | Waiting::Choice)
        {
            return Some(now + limit);
        }
        self.end_of_move(session, now)
    }

    /// Opens, pauses or closes the game's view, and tells whether the game has a new question for the player.
    fn follow_game(&mut self, session: &Session, cx: &Context) -> bool {
        let Some(running) = session.state().game() else {
            self.game_screen = None;
            self.covered_screen = None;
            return false;
        };
        self.game_screen.take_if(|game_screen| game_screen.step != running.step);
        if self.waiting != Waiting::Move
            && let Some(game_screen) = &mut self.game_screen
        {
            game_screen.pause();
        }
        self.game_screen
            .get_or_insert_with(|| GameScreen::new(running, cx))
            .note_state_change(session, cx.now)
    }

    /// Skipping stops at anything but a pause or a line that has been read.
    fn check_skipping(&self, cx: &mut Context) {
        let Some(session) = &cx.session else { return };
        if !cx.skipping || self.waiting == Waiting::Pause {
            return;
        }
        if !self.is_reading() {
            cx.skipping = false;
        } else if let Some(line) = &session.state().line
            && !session.has_read(line)
        {
            cx.skipping = false;
            cx.toast_phrase(words::UNREAD, theme::SOFT);
        }
    }
}
