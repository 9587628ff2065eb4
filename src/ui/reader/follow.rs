//! Keeping the story's screen up to date with the session.

use std::sync::Arc;
use std::time::Duration;

use super::StoryScreen;
use super::credits::CreditsRoll;
use super::game_screen::GameScreen;
use super::typewriter::Typewriter;
use crate::base::id::StepId;
use crate::base::text::{self, Style, theme};
use crate::play::controller::{self, Cue, Line, StackFrame, Waiting};
use crate::play::progress::Session;
use crate::rules::games::Numbering;
use crate::screen::widgets::{Field, Menu};
use crate::ui::page::{Navigation, Start};
use crate::ui::pages::Note;
use crate::ui::{Context, words};

/// How long a skill's game stays on screen once it is over, so that the player sees how it ended.
const LAST_LOOK: Duration = Duration::from_millis(350);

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

    /// Shows and plays the session's cues, and tells whether a new line was among them.
    fn take_cues(&mut self, cx: &mut Context) -> bool {
        let Some(session) = &mut cx.session else { return false };
        let mut has_new_line = false;
        for cue in std::mem::take(&mut session.cues) {
            cx.play_cue(&cue);
            let Some(session) = &cx.session else { break };
            if let Cue::Line(line) = &cue
                && !line.is_aside
            {
                has_new_line = true;
            }
            let is_new_best = self.record_arcade_result(&cue, cx);
            let toast = if is_new_best {
                Some((session.presenter().say(words::NEW_BEST), theme::GOLD.bold()))
            } else {
                toast_for(&cue, session)
            };
            self.show_cue(cue, session, cx);
            if let Some((text, style)) = toast {
                cx.toast(text, style);
            }
        }
        has_new_line
    }

    /// If a cue ends an arcade game, records its result, and tells whether that is a new best.
    fn record_arcade_result(&self, cue: &Cue, cx: &Context) -> bool {
        match (cue, &self.arcade_game) {
            (Cue::GameEnded(_, result), Some(arcade_game)) => arcade_game.record(&cx.arcade_files, result),
            _ => false,
        }
    }

    fn show_cue(&mut self, cue: Cue, session: &Session, cx: &Context) {
        let presenter = session.presenter();
        if let Some(game_screen) = &mut self.game_screen {
            game_screen.take_cue(&cue, session, cx.now);
        }
        self.show_map_cue(&cue, session, cx.now);
        match cue {
            Cue::Scenery { from, transition, .. } => {
                self.page_start = session.backlog.count().saturating_sub(1);
                self.animation.begin_transition(from, transition, cx);
            }
            Cue::Effect(effect) => self.animation.begin_effect(effect, cx),
            Cue::Chapter(title, _) => self
                .animation
                .show_chapter_title(text::typed(&title.plain(presenter)), cx.now),
            Cue::GameBegan(step) => self.open_game_screen(step, session, cx),
            Cue::GameResumed => {
                self.game_screen = self.covered_screen.take();
                self.question_number += 1;
                if self.game_screen.is_none() {
                    // The game was loaded in the middle of the skill's.
                    self.game_screen = session.state().game().map(|running| GameScreen::new(running, cx));
                }
            }
            _ => {}
        }
    }

    /// Gives the game that has begun at a step a fresh screen, unless it is over already.
    fn open_game_screen(&mut self, step: StepId, session: &Session, cx: &Context) {
        let mut games = session.state().now.frames.iter().filter_map(StackFrame::game);
        let mut opened = games
            .find(|running| running.step == step)
            .map(|running| GameScreen::new(running, cx));
        self.covered_screen = self.game_screen.take().filter(|_| session.story.is_skill_game(step));
        if let (Some(opened), Some(battle)) = (&mut opened, &mut self.covered_screen) {
            opened.cover(battle);
            self.question_number += 1;
        }
        self.game_screen = opened;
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
        self.timer = self.end_of_move(session, cx.now);
        if let Ok(Some(limit)) = session.controller().time_limit(state)
            && matches!(state.waiting, Waiting::Pause | Waiting::Choice)
        {
            self.timer = Some(cx.now + limit);
        }
        if state.waiting == Waiting::Result && state.outer_game().is_some() {
            self.timer = Some(cx.now + LAST_LOOK);
        }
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
        } else if session
            .state()
            .line
            .as_ref()
            .is_some_and(|line| !session.has_read(line))
        {
            cx.skipping = false;
            cx.toast_phrase(words::UNREAD, theme::SOFT);
        }
    }
}

/// The notice that a cue calls for, if any.
fn toast_for(cue: &Cue, session: &Session) -> Option<(String, Style)> {
    let presenter = session.presenter();
    match cue {
        Cue::Notice(notice) => Some((notice.words(presenter), notice.style())),
        Cue::Broken(fault) => Some((fault.on_one_line(&session.story.sources), theme::BAD.bold())),
        Cue::Cheat(cheat) => {
            let name = session.story.cheats[*cheat].name(presenter);
            Some((presenter.fill(controller::words::CHEAT, &[&name]), theme::MAGIC.bold()))
        }
        _ => None,
    }
}
