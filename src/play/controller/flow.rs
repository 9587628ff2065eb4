//! Going elsewhere and coming back: jumps, calls and interruptions.

use super::text::Showing;
use super::{SceneController, StackFrame, State, Stop, Waiting};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::{BlockId, EventId, PlaceId};
use crate::base::text::MAX_TEXT;
use crate::rules::expr::{EvalError, Value};
use crate::rules::games::Outcome;
use crate::story::{Argument, Call, Owner, PlaceKind, Step, StepKind, Transition};

/// How many calls and interruptions can be under way at once.
pub const MAX_CALLS: usize = 200;

impl SceneController<'_> {
    /// A label or option of the same event keeps pending calls; anything else abandons them, and a running game too.
    pub(super) fn goto(&mut self, state: &mut State, place: PlaceId) {
        let story = self.story;
        let stays_within_event = story.stays_within(state.now.at, place);
        if !stays_within_event {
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
        if stays_within_event {
            self.move_to(state, place);
        } else {
            self.enter(state, place);
        }
    }

    /// Drops whatever is under way and starts an event, for an author who is trying the story.
    pub(super) fn jump(&mut self, state: &mut State, event: EventId) {
        state.waiting = Waiting::Nothing;
        state.line = None;
        state.unfinished = None;
        self.abandon_all(state);
        self.reset_inputs(state, event);
        self.start_in(state, event);
    }

    fn abandon_all(&mut self, state: &mut State) {
        self.abandon_game(state);
        state.now.frames.clear();
        state.now.stage.shows_map = false;
    }

    fn reset_inputs(&self, state: &mut State, event: EventId) {
        for &input in &self.story.events[event].inputs {
            state.now.world.vars[input] = self.story.vars[input].value.clone();
        }
    }

    pub(super) fn call(&mut self, state: &mut State, call: &Call) -> Result<(), Stop> {
        let mut given = Vec::with_capacity(call.with.len());
        for (input, argument) in &call.with {
            let value = self.argument_value(state, argument)?;
            if let Value::Text(text) = &value {
                // A text counts in full, since calls within calls may keep all of theirs at once.
                self.loop_guard.work += text.len();
            }
            given.push((*input, value));
        }

        let event = &self.story.events[call.event];
        let vars = &state.now.world.vars;
        let frame = StackFrame::Call {
            from: state.now.at,
            outcome: None,
            is_aside: false,
            shadowed: event.inputs.iter().map(|&input| vars[input].clone()).collect(),
        };
        self.push(state, frame)?;
        self.reset_inputs(state, call.event);
        for (input, value) in given {
            state.now.world.vars[input] = value;
        }
        self.enter(state, event.place);
        Ok(())
    }

    fn argument_value(&mut self, state: &mut State, argument: &Argument) -> Result<Value, Stop> {
        match argument {
            Argument::Value(assignment, span) => {
                let value = assignment.value.value(&self.env(state));
                value.map_err(|trouble| trouble.at(*span).into())
            }
            &Argument::Text(text) => {
                let filled = self.show(state, text, Showing::Anew)?;
                let words = filled.plain(self.presenter(&state.now.world));
                if words.len() > MAX_TEXT {
                    return Err(EvalError::TextTooLong.at(self.story.origins[text].span).into());
                }
                Ok(Value::Text(words.into()))
            }
        }
    }

    /// Arrives at a place from outside its event, which enters that event too.
    pub(super) fn enter(&mut self, state: &mut State, place: PlaceId) {
        if let Owner::Event(event) = self.story.places[place].owner {
            let event = &self.story.events[event];
            state.count_visit(event.place);
            if let Some(background) = event.background {
                self.set_scenery(state, background, Transition::Cut);
            }
        }
        self.move_to(state, place);
        state.note_entry();
    }

    /// Makes a place the current step. Coming to an option so counts as picking it.
    fn move_to(&self, state: &mut State, place: PlaceId) {
        if matches!(self.story.places[place].kind, PlaceKind::Opt(_)) {
            state.count_visit(place);
        }
        state.now.at = self.story.entry(place);
    }

    /// Puts a frame on the stack, within the limit. A game's own frame does not count towards that.
    pub(super) fn push(&self, state: &mut State, frame: StackFrame) -> Result<(), Stop> {
        let game_frames = usize::from(state.game().is_some());
        if state.now.frames.len() >= MAX_CALLS + game_frames {
            let span = self.story.steps[state.now.at].span;
            let message = "calls are more than 200 deep here, which is the limit";
            let fault = Diagnostic::new(Code::Runtime, span, message);
            return Err(fault.hint("use `goto` where the story does not come back").into());
        }
        state.now.frames.push(frame);
        Ok(())
    }

    /// Sets aside what is on screen, to run some steps. With an `outcome`, the running game ends so after them.
    pub(super) fn interrupt(
        &mut self,
        state: &mut State,
        steps: BlockId,
        outcome: Option<Outcome>,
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

    /// Whether the current step goes back to a prompt that was interrupted.
    pub(super) fn ends_interruption(&self, state: &State) -> bool {
        let kind = &self.story.steps[state.now.at].kind;
        matches!(kind, StepKind::Return | StepKind::Finish) && state.returns_to_prompt()
    }

    /// Takes the innermost frame off the stack and goes back to where that began, at a `return` or after a last step.
    pub(super) fn go_back(&mut self, state: &mut State) -> Result<(), Stop> {
        let story = self.story;
        let step = &story.steps[state.now.at];
        let game_outcome = match state.now.frames.pop() {
            Some(StackFrame::Call {
                from,
                outcome,
                shadowed,
                ..
            }) => {
                let is_over_game = matches!(state.now.frames.last(), Some(StackFrame::Game(_)));
                if is_over_game {
                    state.now.at = from;
                    state.waiting = Waiting::Move;
                    state.line = None;
                } else {
                    for (&input, value) in story.inputs_called(from).iter().zip(shadowed) {
                        state.now.world.vars[input] = value;
                    }
                    state.now.at = story.steps[from].next;
                }
                outcome
            }
            Some(StackFrame::Interrupt {
                at,
                waiting,
                line,
                outcome,
            }) => {
                state.now.at = at;
                state.line = line;
                state.waiting = waiting;
                state.reopen_menu();
                outcome
            }
            Some(StackFrame::Walk(walk)) => {
                if state.walk().is_none() {
                    state.now.stage.shows_map = false;
                }
                // As in any menu, `return` leaves the event that the walk is part of.
                if matches!(step.kind, StepKind::Return) || story.choice(walk.from).is_some() {
                    return self.go_back(state);
                }
                state.now.at = story.steps[walk.from].next;
                None
            }
            // Steps run over a game only in a frame of their own.
            Some(StackFrame::Game(_)) | None => return Err(self.nowhere_to_go_back(state, step).into()),
        };
        if let Some(outcome) = game_outcome {
            self.end_from_within(state, outcome)?;
        }
        let depth = state.now.frames.len();
        state.entries.retain(|entry| entry.frames.len() <= depth);
        Ok(())
    }

    fn nowhere_to_go_back(&self, state: &State, step: &Step) -> Diagnostic {
        let name = self.story.owner_name(self.story.owner(state.now.at));
        let message = match step.kind {
            StepKind::Return => format!("`{name}` was not called, so there is nowhere to return to"),
            _ => format!("the event `{name}` runs out of steps"),
        };
        Diagnostic::new(Code::DeadEnd, step.span, message).hint("finish it with a `goto` or an `end`")
    }
}
