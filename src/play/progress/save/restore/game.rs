//! Restoring a game that was under way.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::SaveReader;
use crate::base::id::{BlockId, StepId};
use crate::play::controller::{Agenda, GameResult, RunningGame, SceneController};
use crate::play::progress::save::format::{SavedGame, SavedGameState, SavedResult};
use crate::play::progress::save::outline::OutlinePart;
use crate::rules::games::{GameSettings, Outcome};
use crate::rules::world::World;
use crate::story::Play;

impl SaveReader<'_> {
    /// The running game, unless its `play` step has changed. It is started afresh, and then given its saved state.
    pub(super) fn game(&self, saved: &SavedGame, world: &World) -> Option<RunningGame> {
        let (step, play) = self.unchanged_play(&saved.at)?;
        let before = self.moment(&saved.before)?;
        let settings = settings_of(play, saved)?;
        let mut controller = SceneController::new(self.story, self.language);
        let fresh = controller.set_up(play, &settings, &mut before.clone()).ok()?;
        let SavedGameState::Json(json) = &saved.state else {
            return None;
        };
        let state = serde_json::from_str(json).ok()?;
        let game = fresh.restore(&state, controller.presenter(world))?;
        let result = match &saved.result {
            Some(result) => Some(result_of(play, result)?),
            None => None,
        };
        Some(RunningGame {
            step,
            kind: play.game.clone(),
            settings: Arc::new(settings),
            game,
            fired: self.interludes(play, &saved.fired),
            agenda: Agenda {
                is_sweeping: saved.agenda.is_sweeping,
                due: self.interludes(play, &saved.agenda.due),
                is_ending: saved.agenda.is_ending,
                owes_turn: saved.agenda.owes_turn,
                has_moved: saved.agenda.has_moved,
            },
            supposed: None,
            has_been_played: true,
            turns_over: 0,
            entries_ruled_out: 0,
            before: Arc::new(before),
            result,
        })
    }

    /// The `play` step at an anchor, if nothing of it has changed but the names of what it uses.
    fn unchanged_play(&self, anchor: &str) -> Option<(StepId, &Play)> {
        let found = self.find(anchor)?;
        let OutlinePart::Step(step) = found.part else {
            return None;
        };
        let play = self.story.play(step)?;
        found.is_unchanged.then_some((step, play))
    }

    fn interludes(&self, play: &Play, anchors: &[String]) -> BTreeSet<BlockId> {
        anchors
            .iter()
            .filter_map(|anchor| self.interlude(play, anchor))
            .collect()
    }

    /// The steps of the action or the entry of `during` that an anchor stands for.
    fn interlude(&self, play: &Play, anchor: &str) -> Option<BlockId> {
        let old_fingerprint = self.old_fingerprint(anchor)?;
        for action in &play.actions {
            let under_former_ids = &self.story.option_fingerprints(&action.option)[1..];
            if under_former_ids.contains(&old_fingerprint) {
                return Some(action.option.body);
            }
        }
        match self.find(anchor)?.part {
            OutlinePart::Block(block) => Some(block),
            OutlinePart::Step(_) => None,
        }
    }
}

/// A game's settings, with the numbers that its expressions came to when it began.
fn settings_of(play: &Play, saved: &SavedGame) -> Option<GameSettings> {
    let mut numbers = play
        .with
        .iter()
        .filter_map(|(setting, _)| saved.numbers.get(&*setting.name))
        .flatten();
    let given = play.with.iter().map(|(setting, given)| (setting, given));
    GameSettings::evaluate(given, |_| numbers.next().copied().ok_or(())).ok()
}

fn result_of(play: &Play, saved: &SavedResult) -> Option<GameResult> {
    let outcome = Outcome::named(&saved.outcome);
    if !play.game.outcomes.contains(&outcome) {
        return None;
    }
    Some(GameResult {
        outcome,
        score: saved.score,
        card: saved.card.clone(),
    })
}
