//! Going elsewhere and coming back: jumps, calls and interruptions.

use std::sync::Arc;

use super::{Frame, Moment, Scene, State, Stop, Waiting};
use crate::diagnostic::{Code, Diagnostic};
use crate::id::{BlockId, PlaceId};
use crate::story::{Owner, PlaceKind, StepKind, Transition};

/// How many calls and interruptions can be under way at once.
pub const MAX_CALLS: usize = 200;

impl Scene<'_> {
    /// A label or option of the same event keeps pending calls; anything else abandons them, and a running game too.
    pub(super) fn goto(&mut self, state: &mut State, place: PlaceId) {
        let (story, stays) = (self.story, self.story.stays_within(state.now.at, place));
        if !stays {
            self.abandon_game(state);
            state.now.frames.clear();
        } else if story.root(story.entry(place)) != story.root(state.now.at) && state.returns_to_prompt() {
            // Out of `during`, into the event around the game.
            state.now.frames.pop();
            self.abandon_game(state);
        }
        self.enter(state, place, !stays);
    }

    /// Arrives at a place; if `from_outside`, that enters its event too.
    pub(super) fn enter(&mut self, state: &mut State, place: PlaceId, from_outside: bool) {
        let target = &self.story.places[place];
        if let (Owner::Event(event), true) = (target.owner, from_outside) {
            let event = &self.story.events[event];
            visit(state, event.place);
            if let Some(background) = event.background {
                self.set_scenery(state, background, Transition::Cut);
            }
        }
        if matches!(target.kind, PlaceKind::Opt(_)) {
            visit(state, place);
        }
        state.now.at = self.story.entry(place);
        if from_outside && state.game().is_none() {
            state.entries.retain(|entry| entry.frames.len() < state.now.frames.len());
            state.entries.push(Arc::new(Moment::clone(&state.now)));
        }
    }

    pub(super) fn push(&self, state: &mut State, frame: Frame) -> Result<(), Stop> {
        if state.now.frames.len() >= MAX_CALLS + usize::from(state.game().is_some()) {
            let fault = Diagnostic::new(
                Code::Runtime,
                self.story.steps[state.now.at].span,
                "calls are more than 200 deep here, which is the limit",
            );
            return Err(fault.hint("use `goto` where the story does not come back").into());
        }
        state.now.frames.push(frame);
        Ok(())
    }

    /// Sets aside what is on screen, to run some steps.
    pub(super) fn interrupt(
        &mut self,
        state: &mut State,
        steps: BlockId,
        outcome: Option<crate::games::Outcome>,
    ) -> Result<(), Stop> {
        let frame = Frame::Interrupt { at: state.now.at, waiting: state.waiting, line: state.line.clone(), outcome };
        self.push(state, frame)?;
        self.branch(state, Some(steps));
        Ok(())
    }

    pub(super) fn ends_interruption(&self, state: &State) -> bool {
        matches!(self.story.steps[state.now.at].kind, StepKind::Return | StepKind::Finish) && state.returns_to_prompt()
    }

    pub(super) fn go_back(&mut self, state: &mut State) -> Result<(), Stop> {
        let step = &self.story.steps[state.now.at];
        let outcome = match state.now.frames.pop() {
            Some(Frame::Call { from, outcome }) if matches!(state.now.frames.last(), Some(Frame::Game(_))) => {
                (state.now.at, state.waiting, state.line) = (from, Waiting::Move, None);
                outcome
            }
            Some(Frame::Call { from, outcome }) => {
                state.now.at = self.story.steps[from].next;
                outcome
            }
            Some(Frame::Interrupt { at, waiting, line, outcome }) => {
                (state.now.at, state.line) = (at, line);
                state.waiting = if waiting == Waiting::Choice { Waiting::Reopening } else { waiting };
                outcome
            }
            // Steps run over a game only in a frame of their own.
            Some(Frame::Game(_)) | None => {
                let name = self.story.owner_name(self.story.owner(state.now.at));
                let message = match step.kind {
                    StepKind::Return => format!("`{name}` was not called, so there is nowhere to return to"),
                    _ => format!("the event `{name}` runs out of steps"),
                };
                return Err(Diagnostic::new(Code::DeadEnd, step.span, message)
                    .hint("finish it with a `goto` or an `end`")
                    .into());
            }
        };
        if let Some(outcome) = outcome {
            self.end_from_within(state, outcome);
        }
        state.entries.retain(|entry| entry.frames.len() <= state.now.frames.len());
        Ok(())
    }
}

pub(super) fn visit(state: &mut State, place: PlaceId) {
    let visits = &mut state.now.world.visits[place];
    *visits = visits.saturating_add(1);
}
