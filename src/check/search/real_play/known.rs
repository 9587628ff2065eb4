//! Games that need not be played twice: those in which nothing counts but their own settings and moves.

use std::sync::Arc;

use super::plan::GameLeg;
use crate::base::id::StepId;
use crate::check::model::Goal;
use crate::check::search::NodeRef;
use crate::play::controller::Action;
use crate::rules::games::{GameSettings, Outcome};
use crate::story::{DuringEntry, Play, Story};

/// What one real play came to, of a game that [`stands_alone`].
#[derive(PartialEq)]
struct KnownResult {
    step: StepId,
    settings: Arc<GameSettings>,
    outcome: Outcome,
    score: i64,
}

#[derive(Default)]
pub(super) struct KnownResults(Vec<KnownResult>);

/// Whether a game goes the same way whoever comes to it, and leaves the story nothing but an outcome and a score.
fn stands_alone(story: &Story, play: &Play) -> bool {
    let declared = play.declaration(&story.catalog);
    let only_speaks = |entry: &DuringEntry| entry.outcome.is_none() && story.only_speaks(entry.body);
    declared.opposition.is_none()
        && declared.wager.is_none()
        && declared.trades.is_empty()
        && play.last_facts.is_empty()
        && play.during.iter().all(only_speaks)
}

impl KnownResults {
    /// Takes in a real play, from the node at its `start` to the first one `after` it, with all its feats.
    pub fn add(&mut self, story: &Story, start: &NodeRef, after: &NodeRef, feats: &[Goal]) {
        let Some(running) = start.state.outermost_game() else {
            return;
        };
        let Some(play) = story.play(running.step).filter(|play| stands_alone(story, play)) else {
            return;
        };
        let mut actions = play.actions.iter();
        let took_action = actions.any(|action| feats.contains(&Goal::Take(action.option.body)));
        if took_action || after.has_cheated() || after.state.game().is_some() {
            return;
        }
        for &feat in feats {
            if let Goal::Finish(step, outcome) = feat
                && step == running.step
            {
                let result = KnownResult {
                    step,
                    settings: running.settings.clone(),
                    outcome,
                    score: after.state.now.world.score,
                };
                if !self.0.contains(&result) {
                    self.0.push(result);
                }
            }
        }
    }

    /// The actions that end the game at a node as a plan wants, and as real plays have.
    pub fn settlements(&self, start: &NodeRef, game: &GameLeg) -> Vec<Action> {
        if !game.aim.interludes.is_empty() {
            return Vec::new();
        }
        let Some(running) = start.state.outermost_game() else {
            return Vec::new();
        };
        let fits = |known: &&KnownResult| {
            known.step == running.step && known.settings == running.settings && Some(known.outcome) == game.aim.outcome
        };
        let fitting = self.0.iter().filter(fits);
        fitting
            .map(|known| Action::Settle(known.outcome, Some(known.score)))
            .collect()
    }
}
