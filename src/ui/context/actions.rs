//! Handing the player's actions to the game in progress, and dealing with refusals and faults.

use super::Context;
use crate::base::audio::Beep;
use crate::base::diagnostic::Diagnostic;
use crate::base::id::CheatId;
use crate::base::text::{Phrase, theme};
use crate::play::controller::{self, Action, Stop, Waiting};
use crate::play::progress::{Mode, Session};
use crate::rules::games::Outcome;
use crate::ui::words;

impl Context {
    /// Does what the player did, and tells whether it could be done. If not, a notice says why.
    pub fn act(&mut self, action: Action) -> bool {
        let Some(session) = &mut self.session else { return true };
        let result = session.act(action);
        let is_done = result.is_ok();
        if let Some(reason) = self.handle_stop(result) {
            self.beep(Beep::Refusal);
            self.toast(reason, theme::BAD);
        }
        is_done
    }

    /// Goes back one step, and tells whether there was one.
    pub(crate) fn roll_back(&mut self) -> bool {
        let has_gone_back = self.session.as_mut().is_some_and(Session::roll_back);
        if has_gone_back {
            self.stop_effects();
        }
        has_gone_back
    }

    /// Records a fault, if the result is one. If it is a refusal, returns the reason in words.
    pub(crate) fn handle_stop(&mut self, result: Result<(), Stop>) -> Option<String> {
        match result.err()? {
            Stop::Refused { reason, number } => Some(self.fill(reason, &[&number])),
            Stop::Fault(fault) => {
                self.record_fault(fault);
                None
            }
        }
    }

    /// A fault ends play, unless the story is being watched and the game has begun: then its author can still mend it.
    fn record_fault(&mut self, fault: Box<Diagnostic>) {
        let has_begun = self.session.as_ref().is_some_and(|session| session.revision() > 0);
        if self.launch.reloads_on_edit && has_begun {
            self.watch_error = Some(fault.render(&self.story.sources, false));
            self.stop_advancing();
            return;
        }
        self.has_save_before_error = match &mut self.session {
            Some(session) => session.save_before_error(&fault),
            None => false,
        };
        self.fault = Some(fault);
    }

    /// What a player can do about the fault that has ended play.
    pub fn advice_on_fault(&self) -> Option<&str> {
        if self.fault.is_some() && self.has_save_before_error {
            Some(self.say(words::SAVED_BEFORE_ERROR))
        } else {
            None
        }
    }

    /// The cheat that a line typed at a prompt enters, or why it does nothing.
    pub(crate) fn cheat_typed(&self, typed: &str) -> Result<CheatId, Phrase> {
        let session = self.session.as_ref().ok_or(controller::words::NO_CHEAT)?;
        session.controller().cheat_typed(session.state(), typed)
    }

    /// The action that skips the running minigame, if the settings allow it. It wins with the least that a real win
    /// would score, since the story may ask; or with the score so far, if there is no least.
    pub(crate) fn skip_action(&self) -> Option<Action> {
        let session = self.session.as_ref()?;
        if !self.settings.skip_games || session.mode != Mode::Story || session.state().waiting != Waiting::Move {
            return None;
        }
        let running = session.state().game()?;
        if !running.kind.is_minigame() || !running.kind.outcomes.contains(&Outcome::Win) {
            return None;
        }
        let play = session.story.play(running.step)?;
        let declaration = play.declaration_with(&running.settings, &session.story.catalog);
        let score = declaration.scores(Outcome::Win).map(|scores| {
            let may_be_negative = scores.contains(&-1);
            if may_be_negative {
                running.game.score()
            } else {
                *scores.start()
            }
        });
        Some(Action::Settle(Outcome::Win, score))
    }
}
