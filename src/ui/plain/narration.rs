//! Running the story from one prompt to the next, and printing what happens on the way.

use super::Plain;
use super::menu::AlreadyPrinted;
use crate::base::diagnostic::Code;
use crate::play::controller::{Cue, Waiting};
use crate::play::progress::save::Caveat;
use crate::play::progress::{Mode, Session};
use crate::ui::describe::place_title;
use crate::ui::words::NEW_BEST;

/// How many cues of an endless loop are printed. All of them could be more than there is memory for.
const MAX_CUES_OF_ENDLESS_LOOP: usize = 1000;

impl Plain {
    /// Goes on in a game that has just been loaded or rolled back, from the line that was showing.
    pub(super) fn resume(&mut self, caveats: &[Caveat]) {
        self.engine_menu = None;
        self.printed = AlreadyPrinted::default();
        for caveat in caveats {
            self.print(&caveat.words(self.cx.language()));
        }
        if let Some(session) = &mut self.cx.session
            && let Some(line) = session.state().line.clone()
            && !session.cues.iter().any(|cue| matches!(cue, Cue::Line(_)))
        {
            session.cues.insert(0, Cue::Line(line));
        }
        // Full-screen play may have shown the ending, and taken its cue.
        if let Some(session) = &mut self.cx.session
            && let Waiting::Ended(ending) = session.state().waiting
            && !session.cues.contains(&Cue::Ending(ending))
        {
            session.cues.push(Cue::Ending(ending));
        }
        self.run_to_prompt();
    }

    /// Says where the player is, unless the story is about to.
    pub(super) fn print_place(&mut self) {
        let Some(session) = &self.cx.session else { return };
        let is_arriving = session
            .cues
            .iter()
            .any(|cue| matches!(cue, Cue::Scenery { .. } | Cue::Arrived(_)));
        if !is_arriving && let Some(title) = place_title(session) {
            self.print(&format!("[{}]", session.presenter().name(title)));
        }
    }

    /// Runs to where the player is needed, prints all up to there, and asks.
    pub(super) fn run_to_prompt(&mut self) {
        self.narrate_to_prompt();
        let Some(session) = &self.cx.session else { return };
        let has_ended = matches!(session.state().waiting, Waiting::Ended(_));
        if has_ended && self.arcade_game.is_some() {
            self.show_arcade(self.arcade_game.clone());
        } else if has_ended || self.cx.fault.is_some() {
            self.is_over = true;
        } else {
            self.ask();
        }
    }

    /// Runs to where the player is needed, or to the end of the opening, and prints all up to there.
    pub(super) fn narrate_to_prompt(&mut self) {
        if self.cx.fault.is_none()
            && let Some(session) = &mut self.cx.session
        {
            let result = session.run_to_prompt();
            self.cx.handle_stop(result);
        }
        self.play_sounds();

        // The session is taken out meanwhile, so that it can be read while lines are printed.
        let Some(mut session) = self.cx.session.take() else {
            return;
        };
        let mut cues = std::mem::take(&mut session.cues);
        if self
            .cx
            .fault
            .as_ref()
            .is_some_and(|fault| fault.code == Code::EndlessLoop)
        {
            cues.truncate(MAX_CUES_OF_ENDLESS_LOOP);
        }
        for cue in &cues {
            self.narrate(cue, &session);
        }
        self.cx.session = Some(session);
    }

    /// All up to the prompt is printed at once, and its sound effects together would be one noise. So only the last
    /// is played, and the voices are heard one after the other.
    fn play_sounds(&mut self) {
        let Some(session) = &self.cx.session else { return };
        let mut lines = Vec::new();
        let mut effects = Vec::new();
        for cue in &session.cues {
            match cue {
                Cue::Line(line) => lines.push(line.clone()),
                Cue::Hush => effects = vec![Cue::Hush],
                Cue::Sound(_) => {
                    effects.retain(|earlier| *earlier == Cue::Hush);
                    effects.push(cue.clone());
                }
                _ => {}
            }
        }
        for effect in &effects {
            self.cx.play_effect(effect);
        }
        self.cx.speak(lines);
    }

    fn narrate(&mut self, cue: &Cue, session: &Session) {
        // The ending of an arcade game's story is only its way out.
        if session.mode != Mode::Story && matches!(cue, Cue::Ending(_)) {
            return;
        }
        self.print_all(&session.controller().transcribe(cue, session.state()));
        match cue {
            Cue::Line(line) => session.mark_read(line),
            Cue::GameBegan(step) => {
                self.printed.game.clear();
                let Some(game) = session.story.game(*step) else { return };
                let is_first_time = session.meet(game);
                if is_first_time {
                    self.print(&game.rules.say(session.language.get()));
                }
            }
            Cue::GameEnded(_, result) => {
                let Some(arcade_game) = &self.arcade_game else { return };
                let is_new_best = arcade_game.record(&self.cx.arcade_files, result);
                if is_new_best {
                    self.say(NEW_BEST, &[]);
                }
            }
            _ => {}
        }
    }
}
