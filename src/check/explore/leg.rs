//! Running the real interpreter from one prompt to the next, and noting what it went through.

use std::collections::HashSet;

use super::facts::changed_by;
use super::moves::Way;
use super::search::Search;
use crate::check::mentions;
use crate::diagnostic::Code;
use crate::expr::Read;
use crate::games::Outcome;
use crate::id::StepId;
use crate::scene::{Action, Roll, Scene, State, Stop, Throws, Trace, Waiting};
use crate::story::StepKind;
use crate::world::Dice;

/// The steps after which a run is suspected of looping, and is run again with the full limit.
pub(super) const SUSPICIOUS: usize = 30_000;

impl Search<'_> {
    /// The state at a start, before anything has been hurried past.
    pub fn begin(&self, scene: &mut Scene, start: usize) -> Result<State, Stop> {
        let mut world = self.guide.story.opening.clone();
        self.starts[start].iter().for_each(|&ending| world.reached[ending] = true);
        scene.begin(world, Dice::seeded(0), self.guide.story.heading.start)
    }

    fn set_off(&self, scene: &mut Scene, start: usize, way: Option<(&Way, &State)>) -> Result<State, Stop> {
        match way {
            Some((way, state)) => take(scene, state.clone(), way),
            None => self.begin(scene, start),
        }
    }

    pub(super) fn run(&mut self, start: usize, way: Option<(&Way, &State)>, patience: usize) -> Leg {
        let (mut scene, mut stops) = (self.scene(), Vec::new());
        scene.patience = scene.patience.min(patience);
        let set_off = self.set_off(&mut scene, start, way);
        let end = set_off.and_then(|state| self.hurry(&mut scene, state, &mut stops));
        let trace = self.take_in(scene);
        let is_in_a_rut =
            trace.steps.len() >= SUSPICIOUS && self.is_rut(&trace.steps[trace.steps.len() - SUSPICIOUS / 2..]);
        Leg { end, stops, rolls: trace.rolls, is_in_a_rut }
    }

    /// Goes from a start, or along a way, to the next prompt, and keeps nothing but what it covered.
    pub fn stride(&mut self, start: usize, way: Option<(&mut Way, &State)>) -> Result<State, Stop> {
        let mut scene = self.scene();
        scene.patience = SUSPICIOUS;
        let set_off = self.set_off(&mut scene, start, way.as_ref().map(|(way, state)| (&**way, *state)));
        let end = set_off.and_then(|mut state| scene.hurry_to_game(&mut state).map(|()| state));
        let trace = self.take_in(scene);
        if let Some((Way::Throw(values), _)) = way {
            *values = trace.rolls.iter().map(|roll| roll.value).collect();
        }
        // Whether a long run is really endless is for the search to find out.
        end.map_err(|stop| match stop {
            Stop::Fault(fault) if fault.code == Code::EndlessLoop => Stop::Refused(crate::scene::words::NOT_NOW, 0),
            stop => stop,
        })
    }

    /// The range of the first throw that the current step makes.
    pub fn first_throw(&self, state: &State) -> Option<(i64, i64)> {
        let mut scene = self.scene();
        scene.patience = SUSPICIOUS;
        _ = take(&mut scene, state.clone(), &Way::Throw(Vec::new()));
        Some(scene.trace?.rolls.first()?.range)
    }

    /// Counts the work and the coverage of a run.
    fn take_in(&mut self, scene: Scene) -> Trace {
        let trace = scene.trace.unwrap_or_default();
        self.effort += 1 + (trace.steps.len() + scene.cues.len()).min(SUSPICIOUS) / 32 + trace.options / 32;
        self.discoveries += usize::from(self.covered.add(&trace));
        trace
    }

    /// Whether some steps change nothing that they themselves hang on, so that once they repeat they always will.
    fn is_rut(&self, steps: &[(StepId, bool)]) -> bool {
        let (story, facts) = (self.guide.story, self.guide.facts);
        let steps: HashSet<(StepId, bool)> = steps.iter().copied().collect();
        let asked: HashSet<usize> = steps
            .iter()
            .flat_map(|&(step, _)| mentions::conditions(&story.steps[step]))
            .flat_map(|expr| facts.in_expression(expr))
            .collect();
        let mut changed =
            steps.iter().filter(|(_, ran)| *ran).flat_map(|&(step, _)| changed_by(story, &story.steps[step].kind));
        let counts_visits = asked.iter().any(|&fact| matches!(facts.all[fact].read, Read::Visits(_)));
        !counts_visits && !changed.any(|read| facts.number(read).is_some_and(|fact| asked.contains(&fact)))
    }

    /// Goes on to the next prompt. Of the lines on the way, those are kept after which the story does something,
    /// since interrupting there is not the same as interrupting at the prompt.
    fn hurry(&self, scene: &mut Scene, mut state: State, stops: &mut Vec<State>) -> Result<State, Stop> {
        let story = self.guide.story;
        let can_be_interrupted = !story.cheats.is_empty() || !story.catalog.items.is_empty();
        for _ in 0..if can_be_interrupted { 2000 } else { 0 } {
            let Some(action) = scene.formality(&state).filter(|_| !scene.is_unplayed(&state)) else { break };
            let is_prose = |step: StepId| {
                matches!(story.steps[step].kind, StepKind::Say { .. } | StepKind::Choice(_))
                    && story.steps[step].guard.is_none()
            };
            let is_last_chance = matches!(state.waiting, Waiting::Line | Waiting::Pause | Waiting::Aside)
                && !is_prose(story.steps[state.now.at].next);
            if is_last_chance && !self.guide.interruptions(scene, &state).0.is_empty() {
                stops.push(state.clone());
            }
            scene.act(&mut state, action)?;
        }
        scene.hurry_to_game(&mut state).map(|()| state)
    }
}

/// A run from one prompt to the next.
pub(super) struct Leg {
    pub end: Result<State, Stop>,
    /// The lines on the way at which an interruption could make a difference.
    pub stops: Vec<State>,
    pub rolls: Vec<Roll>,
    /// Whether it ran long, and was by then going round in a way that nothing could change.
    pub is_in_a_rut: bool,
}

/// As in a playthrough, anything but settling a battle lets faster foes have their turns first.
pub fn lets_foes_start(state: &State, action: &Action) -> bool {
    state.waiting == Waiting::Move && !matches!(action, Action::Settle(..))
}

/// Sets off along a way.
pub fn take(scene: &mut Scene, mut state: State, way: &Way) -> Result<State, Stop> {
    match way {
        Way::Actions(actions) => {
            for (nth, action) in actions.iter().enumerate() {
                if nth > 0 || lets_foes_start(&state, action) {
                    scene.hurry(&mut state)?;
                }
                scene.act(&mut state, action.clone())?;
            }
            Ok(state)
        }
        Way::Throw(values) => {
            (scene.loaded_dice, scene.throws, state.waiting) =
                (values.iter().copied().collect(), Throws::Released, Waiting::Nothing);
            scene.resume(state)
        }
        Way::Luck(seed) => {
            state.now.dice = Dice::seeded(*seed);
            scene.act(&mut state, Action::Settle(Outcome::Win, None)).map(|()| state)
        }
        Way::DuringEntry(entry) => {
            scene.playing(&state).map_or(Ok(()), |play| scene.fire(&mut state, &play.during[*entry]))?;
            scene.resume(state)
        }
    }
}
