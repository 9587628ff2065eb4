//! Finding the point of the model that a state of the interpreter is at.

use foldhash::HashMap;

use super::PointId;
use super::point::{ControlLocation, StepPhase};
use super::stack::{ModelFrame, StackId, StackTable};
use crate::base::id::StepId;
use crate::play::controller::{StackFrame, State};
use crate::story::Story;

/// Maps the interpreter's states to the points of one model.
pub struct Locator {
    pub(super) points: HashMap<ControlLocation, PointId>,
    pub(super) stacks: StackTable,
}

impl Locator {
    /// How many points the model has.
    pub fn point_count(&self) -> usize {
        self.points.len()
    }

    /// The point that a state rests at. `None` if the model has none for it, as when play is over.
    pub fn locate(&self, story: &Story, state: &State) -> Option<PointId> {
        if let Some(point) = self.locate_on(StackId::EMPTY, &state.now.frames, story, state) {
            return Some(point);
        }
        // The points of a pure interruption are shared, whatever it has interrupted.
        let frames = &state.now.frames;
        let interruption = frames
            .iter()
            .rposition(|frame| matches!(frame, StackFrame::Interrupt { .. }))?;
        let base = self.stacks.find(StackId::EMPTY, ModelFrame::PureInterruption)?;
        self.locate_on(base, &frames[interruption + 1..], story, state)
    }

    /// The point of `state`'s step and phase on the stack that has `frames` on top of `base`.
    fn locate_on(&self, base: StackId, frames: &[StackFrame], story: &Story, state: &State) -> Option<PointId> {
        let mut stack = base;
        for frame in frames {
            if !frame.game().is_some_and(|running| story.is_skill_game(running.step)) {
                stack = self.stacks.find(stack, abstract_frame(story, state, frame)?)?;
            }
        }
        let location = ControlLocation::new(stack, modelled_step(state, state.now.at), StepPhase::of(state.waiting)?);
        self.points.get(&location).copied()
    }
}

/// The model takes a skill's game for a part of its battle.
fn modelled_step(state: &State, step: StepId) -> StepId {
    match (state.outer_game(), state.game()) {
        (Some(battle), Some(inner)) if inner.step == step => battle.step,
        _ => step,
    }
}

/// What the model keeps of one of the interpreter's frames.
fn abstract_frame(story: &Story, state: &State, frame: &StackFrame) -> Option<ModelFrame> {
    Some(match *frame {
        StackFrame::Call {
            from,
            outcome,
            is_aside,
            ..
        } if story.play(from).is_some() => ModelFrame::Interlude {
            play: from,
            outcome,
            is_aside,
        },
        StackFrame::Call { from, .. } => ModelFrame::Call(from),
        StackFrame::Game(ref running) => ModelFrame::Game(running.step),
        StackFrame::Walk(ref walk) => ModelFrame::Walk {
            map: walk.map,
            area: story.maps[walk.map].grid.area(walk.stand.cell)?,
        },
        StackFrame::Interrupt {
            at, waiting, outcome, ..
        } => ModelFrame::Interruption {
            step: modelled_step(state, at),
            phase: StepPhase::of(waiting)?,
            outcome,
        },
    })
}
