//! Which cheats work where, and what happens when one fires.

use super::{Cue, SceneController, State, Stop, Waiting, words};
use crate::base::id::CheatId;
use crate::base::text::Phrase;
use crate::keys::CheatCode;
use crate::story::CheatScope;

impl SceneController<'_> {
    /// The cheats that work just now.
    pub fn cheats(&self, state: &State) -> Vec<CheatId> {
        // A cheat whose condition is faulty counts, so that the fault is reported when it fires.
        let works = |&id: &CheatId| self.cheat_works(state, id).unwrap_or(true);
        self.story.cheats.ids().filter(works).collect()
    }

    /// The cheat that a line typed at a prompt enters, or why it does nothing. A key sequence is typed as its keys'
    /// names.
    pub fn cheat_typed(&self, state: &State, typed: &str) -> Result<CheatId, Phrase> {
        let as_text = CheatCode::typed(typed);
        let as_keys = CheatCode::spelt_out(typed);
        let mut entered = Vec::new();
        for (id, cheat) in self.story.cheats.iter() {
            let is_spelt_out =
                |code| cheat.words.is_none() && as_keys.as_ref().is_some_and(|keys| keys.ends_with(code));
            if cheat.codes().any(|code| as_text.ends_with(code) || is_spelt_out(code)) {
                entered.push(id);
            }
        }
        self.cheat_among(state, &entered)
    }

    /// The first of some cheats that works just now, or why none does.
    pub fn cheat_among(&self, state: &State, entered: &[CheatId]) -> Result<CheatId, Phrase> {
        if let Some(working) = self.cheats(state).into_iter().find(|id| entered.contains(id)) {
            Ok(working)
        } else if entered.iter().any(|&id| self.is_cheat_spent(state, id)) {
            Err(words::SPENT_CHEAT)
        } else {
            Err(words::NO_CHEAT)
        }
    }

    fn is_cheat_spent(&self, state: &State, id: CheatId) -> bool {
        self.story.cheats[id].once && state.now.world.cheats[id]
    }

    fn is_in_scope(&self, state: &State, scope: &CheatScope) -> bool {
        match *scope {
            CheatScope::Event(event) => state.event(self.story) == Some(event),
            CheatScope::Background(background) => state.now.stage.background == Some(background),
            CheatScope::Game(game) => state.game().and_then(|running| self.story.game_id(running.step)) == Some(game),
        }
    }

    fn cheat_works(&self, state: &State, id: CheatId) -> Result<bool, Stop> {
        let is_over = matches!(state.waiting, Waiting::Result | Waiting::GameOver | Waiting::Ended(_));
        if is_over || self.is_cheat_spent(state, id) {
            return Ok(false);
        }
        let cheat = &self.story.cheats[id];
        let is_here = cheat.only.is_empty() || cheat.only.iter().any(|scope| self.is_in_scope(state, scope));
        Ok(is_here && self.holds(state, cheat.condition.as_ref())?)
    }

    pub(super) fn cheat(&mut self, state: &mut State, id: CheatId) -> Result<(), Stop> {
        if !self.cheat_works(state, id)? {
            return Err(Stop::refused(words::NO_CHEAT));
        }
        state.now.world.cheated = true;
        state.now.world.cheats[id] = true;
        self.cues.push(Cue::Cheat(id));
        let cheat = &self.story.cheats[id];
        self.interrupt(state, cheat.body, cheat.outcome)
    }
}
