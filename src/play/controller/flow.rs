//! Going elsewhere and coming back: jumps, calls and interruptions.

use std::sync::Arc;

use super::run::trouble;
use super::text::Showing;
use super::{Moment, SceneController, StackFrame, State, Stop, Waiting};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::{BlockId, EventId, PlaceId};
use crate::base::text::MAX_TEXT;
use crate::rules::expr::{Trouble, Value};
use crate::story::{Argument, Call, Owner, PlaceKind, StepKind, Transition};

/// How many calls and interruptions can be under way at once.
pub const MAX_CALLS: usize = 200;

impl SceneController<'_> {
    /// A label or option of the same event keeps pending calls; anything else abandons them, and a running game too.
    pub(super) fn goto(&mut self, state: &mut State, place: PlaceId) {
        let (story, stays) = (self.story, self.story.stays_within(state.now.at, place));
        if !stays {
            self.abandon_all(state);
        } else if story.root(story.entry(place)) != story.root(state.now.at) && state.returns_to_prompt() {
            // Out of `during`, into the event around the game.
            state.now.frames.pop();
            self.abandon_game(state);
        }
        if let Owner::Event(event) = story.places[place].owner
            && story.owner(state.now.at) != Owner::Event(event)
        {
            self.reset_inputs(state, event);
        }
        self.enter(state, place, !stays);
    }

    pub(super) fn abandon_all(&mut self, state: &mut State) {
        self.abandon_game(state);
        state.now.frames.clear();
        state.now.stage.shows_map = false;
    }

    pub(super) fn reset_inputs(&self, state: &mut State, event: EventId) {
        for &input in &self.story.events[event].inputs {
            state.now.world.vars[input] = self.story.vars[input].value.clone();
        }
    }

    pub(super) fn call(&mut self, state: &mut State, Call { event, with }: &Call) -> Result<(), Stop> {
        let mut given = Vec::with_capacity(with.len());
        for (input, argument) in with {
            let value = match *argument {
                Argument::Value(ref assignment, span) => assignment
                    .value
                    .value(&self.env(state))
                    .map_err(|fault| trouble(&fault, span))?,
                Argument::Text(text) => {
                    let words = self
                        .show(state, text, Showing::Anew)?
                        .plain(self.presenter(&state.now.world));
                    if words.len() > MAX_TEXT {
                        return Err(trouble(&Trouble::TextTooLong, self.story.origins[text].span));
                    }
                    Value::Text(words.into())
                }
            };
            // All of it may be kept at once, by calls within calls.
            self.work += if let Value::Text(text) = &value { text.len() } else { 0 };
            given.push((*input, value));
        }
        let shadowed = self.story.events[*event]
            .inputs
            .iter()
            .map(|&input| state.now.world.vars[input].clone())
            .collect();
        self.push(
            state,
            StackFrame::Call {
                from: state.now.at,
                outcome: None,
                is_aside: false,
                shadowed,
            },
        )?;
        self.reset_inputs(state, *event);
        for (input, value) in given {
            state.now.world.vars[input] = value;
        }
        self.enter(state, self.story.events[*event].place, true);
        Ok(())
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
        if from_outside {
            state.note_entry();
        }
    }

    pub(super) fn push(&self, state: &mut State, frame: StackFrame) -> Result<(), Stop> {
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
        outcome: Option<crate::rules::games::Outcome>,
    ) -> Result<(), Stop> {
        let frame = StackFrame::Interrupt {
            at: state.now.at,
            waiting: state.waiting,
            line: state.line.clone(),
            outcome,
        };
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
            Some(StackFrame::Call { from, outcome, .. })
                if matches!(state.now.frames.last(), Some(StackFrame::Game(_))) =>
            {
                (state.now.at, state.waiting, state.line) = (from, Waiting::Move, None);
                outcome
            }
            Some(StackFrame::Call {
                from,
                outcome,
                shadowed,
                ..
            }) => {
                for (&input, value) in self.story.inputs_called(from).iter().zip(shadowed) {
                    state.now.world.vars[input] = value;
                }
                state.now.at = self.story.steps[from].next;
                outcome
            }
            Some(StackFrame::Interrupt {
                at,
                waiting,
                line,
                outcome,
            }) => {
                (state.now.at, state.line) = (at, line);
                state.waiting = if waiting == Waiting::Choice {
                    Waiting::Reopening
                } else {
                    waiting
                };
                outcome
            }
            Some(StackFrame::Walk(walk)) => {
                state.now.stage.shows_map &= state.walk().is_some();
                // As in any menu, `return` leaves the event that the walk is part of.
                if matches!(step.kind, StepKind::Return) || self.story.choice(walk.from).is_some() {
                    return self.go_back(state);
                }
                state.now.at = self.story.steps[walk.from].next;
                None
            }
            // Steps run over a game only in a frame of their own.
            Some(StackFrame::Game(_)) | None => {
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
            self.end_from_within(state, outcome)?;
        }
        state
            .entries
            .retain(|entry| entry.frames.len() <= state.now.frames.len());
        Ok(())
    }
}

impl State {
    /// Keeps the present as the point to fall back to for the innermost event.
    pub(super) fn note_entry(&mut self) {
        if self.game().is_none() {
            self.entries.retain(|entry| entry.frames.len() < self.now.frames.len());
            self.entries.push(Arc::new(Moment::clone(&self.now)));
        }
    }
}

pub(super) fn visit(state: &mut State, place: PlaceId) {
    let visits = &mut state.now.world.visits[place];
    *visits = visits.saturating_add(1);
}
