//! Finding the point before the choice that led to a run-time error.
//!
//! The choice may lie far back, with harmless ones after it. So the search first skips the decisions at which the
//! harm was already in the world, and then tries random play from each earlier one, until some play meets no error.

use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::text::Language;
use crate::play::controller::{Action, SceneController, State, Stop, Waiting};
use crate::rules::world::Dice;
use crate::story::Story;

/// How many random plays are tried from each point.
const TRIALS: usize = 24;
/// A play that lasts this many prompts without an error counts as having avoided it.
const TRIAL_LENGTH: usize = 200;
/// The most prompts that are played in all, since the player is waiting to be told of the error.
const PROMPT_BUDGET: usize = 40_000;
/// The most steps between two prompts of a trial. The error may be an endless loop.
const STEP_LIMIT: usize = 5000;
/// How many prompts of the budget an endless loop costs.
const LOOP_COST: usize = 100;

/// The points that a state can go back to without any history: its last checkpoint, and the starts of its events.
pub(super) fn remembered_by(story: &Story, state: &State) -> Vec<State> {
    let moments = state.checkpoint.iter().chain(&state.entries);
    moments
        .filter_map(|moment| trial_controller(story).resume(State::at((**moment).clone())).ok())
        .collect()
}

/// The position of the latest of some `points`, the oldest first, from which an `error` can be avoided. It came in
/// going on from the `last` state.
pub(super) fn latest_way_out(story: &Story, points: &[&State], last: &State, error: &Diagnostic) -> Option<usize> {
    let mut search = EscapeSearch {
        story,
        dice: Dice::seeded(0),
        prompts_left: PROMPT_BUDGET,
    };
    let harmless = points
        .iter()
        .rposition(|point| search.passes_with_world_of(point, last, error));
    let candidates = harmless.map_or(points, |position| &points[..=position]);
    candidates.iter().rposition(|point| search.can_avoid_errors(point))
}

fn trial_controller(story: &Story) -> SceneController<'_> {
    let mut controller = SceneController::new(story, Language::default());
    controller.probe_mut().step_limit = STEP_LIMIT;
    controller
}

struct EscapeSearch<'a> {
    story: &'a Story,
    dice: Dice,
    prompts_left: usize,
}

impl EscapeSearch<'_> {
    /// Whether nothing that can be done at the `last` state meets the error, once the player has what they had `earlier`.
    fn passes_with_world_of(&mut self, earlier: &State, last: &State, error: &Diagnostic) -> bool {
        let mut state = last.clone();
        state.now.world = earlier.now.world.clone();
        for action in self.actions(last) {
            match self.play(&mut state.clone(), action) {
                None => return false,
                Some(Err(Stop::Fault(met))) if met.span == error.span => return false,
                Some(_) => {}
            }
        }
        true
    }

    fn can_avoid_errors(&mut self, start: &State) -> bool {
        (0..TRIALS).any(|_| self.survives_random_play(start.clone()))
    }

    /// Plays at random, and tells whether that ends or lasts without an error.
    fn survives_random_play(&mut self, mut state: State) -> bool {
        for _ in 0..TRIAL_LENGTH {
            if matches!(state.waiting, Waiting::Ended(_)) {
                return true;
            }
            let actions = self.actions(&state);
            let Some(action) = self.dice.pick(&actions) else {
                return false;
            };
            if matches!(self.play(&mut state, action), None | Some(Err(Stop::Fault(_)))) {
                return false;
            }
        }
        true
    }

    /// Does something and runs on to the next prompt; `None` once the budget is spent.
    fn play(&mut self, state: &mut State, action: Action) -> Option<Result<(), Stop>> {
        self.prompts_left = self.prompts_left.checked_sub(1)?;
        let result = trial_controller(self.story).decide(state, action);
        if matches!(&result, Err(Stop::Fault(error)) if error.code == Code::EndlessLoop) {
            self.prompts_left = self.prompts_left.saturating_sub(LOOP_COST);
        }
        Some(result)
    }

    /// What a player can do. Games are settled unplayed, or a trial would be spent inside one.
    fn actions(&self, state: &State) -> Vec<Action> {
        let controller = trial_controller(self.story);
        match (state.waiting, state.game()) {
            (Waiting::Move, Some(running)) => {
                let outcomes = running.kind.outcomes.iter();
                outcomes.map(|&outcome| Action::Settle(outcome, None)).collect()
            }
            (Waiting::Answer, _) => ["", "1", "2"].map(|answer| Action::Answer(answer.into())).into(),
            (Waiting::Choice, _) => {
                let open = controller
                    .picks(state)
                    .into_iter()
                    .filter(|(offer, _)| offer.locked.is_none());
                open.map(|(_, action)| action).collect()
            }
            _ => vec![Action::Advance],
        }
    }
}
