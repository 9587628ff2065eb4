//! Turning the session's cues into sounds, notices and animations.

use super::StoryScreen;
use super::game_screen::GameScreen;
use crate::base::id::StepId;
use crate::base::text::{self, Style, theme};
use crate::play::controller::{self, Cue, StackFrame};
use crate::play::progress::Session;
use crate::ui::{Context, words};

impl StoryScreen {
    /// Shows and plays the session's cues, and tells whether a new line was among them.
    pub(super) fn take_cues(&mut self, cx: &mut Context) -> bool {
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
                self.first_entry_on_page = session.backlog.count().saturating_sub(1);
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
        let previous = self.game_screen.take();
        self.covered_screen = if session.story.is_skill_game(step) {
            previous
        } else {
            None
        };
        if let Some(opened) = &mut opened
            && let Some(battle) = &mut self.covered_screen
        {
            opened.cover(battle);
            self.question_number += 1;
        }
        self.game_screen = opened;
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
