//! Running one transition on the real interpreter. No other part of the search drives it.

use super::node::{SearchNode, TransitionEffects};
use super::{NodeRef, Search, SearchTransition};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::check::model::{Goal, Interval};
use crate::check::playthrough::opening_world;
use crate::check::route::SHORT_STEP_LIMIT;
use crate::play::controller::{Action, Cue, MAX_STEPS, Moment, SceneController, State, Stop, Throws, Trace, Waiting};
use crate::rules::world::Dice;

/// How far the interpreter runs on after a transition.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Granularity {
    /// To the next decision or throw.
    Prompts,
    /// To the next line as well, so that it can be interrupted.
    Lines,
}

/// Where running a transition has left the interpreter.
struct TransitionRun {
    state: State,
    result: Result<(), Stop>,
}

impl Search<'_> {
    /// The node that a transition leads to, if it can be taken. Nothing is recorded; what happened is left in the
    /// interpreter's trace.
    pub(super) fn successor(
        &mut self,
        from: Option<&NodeRef>,
        transition: SearchTransition,
        granularity: Granularity,
    ) -> Option<NodeRef> {
        let TransitionRun { state, result } = self.run(from, &transition, granularity)?;
        let fault = match result {
            Ok(()) => None,
            Err(Stop::Refused { .. }) => return None,
            // The dice were loaded with a value that they cannot give.
            Err(Stop::Fault(fault)) if fault.code == Code::Playthrough => return None,
            Err(Stop::Fault(fault)) if self.is_unconfirmed_loop(&fault) => {
                return self.successor_with_full_step_limit(from, transition, granularity);
            }
            Err(Stop::Fault(fault)) => Some(fault),
        };
        let point = if fault.is_none() {
            self.locator.locate(self.story, &state)
        } else {
            None
        };
        let effects = TransitionEffects {
            fault,
            broken: self.scene.broken_assertions().cloned().collect(),
            feats: self.latest_feats(),
        };
        let node = SearchNode::new(from, transition, state, effects, point);
        if let Some(detour) = &self.detour
            && !detour.allows(&node)
        {
            return None;
        }
        Some(node)
    }

    /// What the latest transition has achieved in games.
    fn latest_feats(&self) -> Vec<Goal> {
        let branches = self.scene.trace().into_iter().flat_map(|trace| &trace.blocks);
        let interludes = branches.filter(|block| self.interludes.contains(block));
        let mut feats: Vec<Goal> = interludes.map(|&body| Goal::Take(body)).collect();
        for cue in &self.scene.cues {
            if let Cue::GameEnded(step, result) = cue {
                feats.push(Goal::Finish(*step, result.outcome));
            }
        }
        feats
    }

    /// Whether a run has passed the short step limit, at a place where no endless loop is known.
    fn is_unconfirmed_loop(&self, fault: &Diagnostic) -> bool {
        fault.code == Code::EndlessLoop
            && self.scene.step_limit() < MAX_STEPS
            && !self.witnesses.contains_key(&Goal::Fault(fault.code, fault.span))
    }

    /// Takes a transition again with all the steps that real play allows. A story that shows that it can run so long
    /// and still go on keeps that limit from then on.
    fn successor_with_full_step_limit(
        &mut self,
        from: Option<&NodeRef>,
        transition: SearchTransition,
        granularity: Granularity,
    ) -> Option<NodeRef> {
        self.scene.probe_mut().step_limit = MAX_STEPS;
        let node = self.successor(from, transition, granularity)?;
        let is_endless = node.fault.as_ref().is_some_and(|fault| fault.code == Code::EndlessLoop);
        if is_endless {
            if let Some(trace) = self.scene.trace() {
                let latest = trace.steps.iter().rev().take(SHORT_STEP_LIMIT);
                self.looping.extend(latest.map(|&(step, _)| step));
            }
            self.scene.probe_mut().step_limit = SHORT_STEP_LIMIT;
        }
        Some(node)
    }

    /// The ranges of the throws that a node's step makes, if the first of them give these values.
    pub(super) fn ranges_thrown(&mut self, node: &NodeRef, values: &[i64]) -> Vec<Interval> {
        let throw = SearchTransition::Throw(values.to_vec());
        self.run(Some(node), &throw, Granularity::Prompts);
        let rolls = self.scene.trace().into_iter().flat_map(|trace| &trace.rolls);
        rolls.map(|roll| Interval::new(roll.range.0, roll.range.1)).collect()
    }

    fn run(
        &mut self,
        from: Option<&NodeRef>,
        transition: &SearchTransition,
        granularity: Granularity,
    ) -> Option<TransitionRun> {
        let mut state = self.starting_state(from, transition)?;
        self.scene.cues.clear();
        let probe = self.scene.probe_mut();
        probe.throws = Throws::Held;
        probe.trace = Some(Trace::default());
        probe.loaded_dice.clear();

        let scene_work_before = self.scene.work();
        let mut result = apply(&mut self.scene, &mut state, transition)?;
        if matches!(transition, SearchTransition::Reseed(_)) {
            // The story has not moved.
            return Some(TransitionRun { state, result });
        }
        if result.is_ok() {
            result = self.run_on(&mut state, granularity);
        }
        self.count_work(&state, self.scene.work() - scene_work_before);
        Some(TransitionRun { state, result })
    }

    /// A copy of the state that a transition starts from, if it can start there.
    fn starting_state(&self, from: Option<&NodeRef>, transition: &SearchTransition) -> Option<State> {
        let Some(from) = from else {
            let SearchTransition::Begin { seed, reached } = transition else {
                return None;
            };
            if self.impossible_profiles.iter().any(|profile| profile.fits(reached)) {
                return None;
            }
            let world = opening_world(self.story, reached);
            return Some(State::at(Moment::before_play(world, Dice::seeded(*seed))));
        };
        let needs_throw = from.state.waiting == Waiting::Throw;
        let is_throw = matches!(transition, SearchTransition::Throw(_) | SearchTransition::ThrowFreely);
        if from.fault.is_some() || needs_throw != is_throw {
            return None;
        }
        Some(from.state.clone())
    }

    /// Goes on through all that needs no decision, but stops where a game can still be settled unplayed.
    fn run_on(&mut self, state: &mut State, granularity: Granularity) -> Result<(), Stop> {
        let stops_at_line = |state: &State| {
            granularity == Granularity::Lines
                && state.waiting != Waiting::Move
                && self.locator.locate(self.story, state).is_some()
        };
        self.scene
            .run_until(state, |scene, state| scene.is_unplayed(state) || stops_at_line(state))
    }

    /// Charges for a transition, by an estimate of the time that each part of it takes.
    fn count_work(&mut self, state: &State, scene_work: usize) {
        self.work += 40 + scene_work / 64;
        if let Some(trace) = self.scene.trace() {
            self.work += 4 * trace.steps.len() + trace.options / 4;
        }
        if state.game().is_some() {
            // A game words all its offers for every move.
            self.work += 100 + 20 * self.story.catalog.items.len();
        }
    }
}

/// Does a transition to a state, up to the next point that needs anything. Gives `None` if it makes no sense there.
fn apply(scene: &mut SceneController, state: &mut State, transition: &SearchTransition) -> Option<Result<(), Stop>> {
    let result = match transition {
        SearchTransition::Begin { .. } => {
            let now = &state.now;
            let begun = scene.begin(now.world.clone(), now.dice.clone(), scene.story.header.start);
            begun.map(|begun| *state = begun)
        }
        SearchTransition::Act(action) => scene.act(state, action.clone()),
        SearchTransition::Throw(values) => {
            let probe = scene.probe_mut();
            probe.throws = Throws::Released;
            probe.loaded_dice.extend(values);
            state.waiting = Waiting::Nothing;
            resume(scene, state)
        }
        SearchTransition::ThrowFreely => {
            scene.probe_mut().throws = Throws::Dice;
            state.waiting = Waiting::Nothing;
            resume(scene, state)
        }
        SearchTransition::GoOn if state.waiting == Waiting::Move => scene.run_to_prompt(state),
        SearchTransition::GoOn => scene.act(state, Action::Advance),
        SearchTransition::Reseed(seed) => {
            state.now.dice = Dice::seeded(*seed);
            Ok(())
        }
        SearchTransition::StandAt(cell) => {
            state.stand_at(*cell);
            state.waiting = Waiting::Reopening;
            resume(scene, state)
        }
        SearchTransition::Suppose(supposition) => {
            scene.suppose(state, supposition.clone());
            resume(scene, state)
        }
        SearchTransition::Fire(nth) => {
            let entry = scene.playing(state)?.during.get(*nth)?;
            scene.fire(state, entry).and_then(|()| resume(scene, state))
        }
    };
    Some(result)
}

/// Runs on from a state, which is left as it was if that meets a fault.
fn resume(scene: &mut SceneController, state: &mut State) -> Result<(), Stop> {
    *state = scene.resume(state.clone())?;
    Ok(())
}
