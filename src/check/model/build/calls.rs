//! Calls, the inputs of the events that they call, and the limits on inlining them.

use std::iter;

use super::{Continuation, ModelBuilder};
use crate::base::id::{StepId, VarId};
use crate::check::model::stack::{ModelFrame, StackId};
use crate::check::model::{Fact, Goal, Term};
use crate::play::controller::MAX_CALLS;
use crate::rules::expr::Read;
use crate::story::{Argument, Call, Owner};

/// How many points a story may have for each of its steps.
const POINTS_PER_STEP: usize = 4;
/// How many points a story may have beyond those for its steps, for inlining its calls.
const SPARE_POINTS: usize = 200_000;
/// How many points may lie inside recursive calls, which can multiply without end.
const MAX_RECURSIVE_POINTS: usize = 10_000;

/// An input that a call puts aside, because an earlier run of the same event will need it again.
#[derive(Clone, Copy)]
struct SavedInput {
    input: Fact,
    /// The fact that holds its value in the meantime.
    saved_in: Fact,
}

impl ModelBuilder<'_> {
    /// Pushes a frame for steps that `from` starts. Play stops if they lie too deep for the engine, or for the model.
    pub(super) fn push_within_limits(&mut self, beneath: StackId, frame: ModelFrame, from: StepId) -> StackId {
        let calls = self
            .stacks
            .frames(beneath)
            .filter(|frame| !matches!(frame, ModelFrame::Game(_)));
        if calls.count() >= MAX_CALLS {
            self.fail_if(Term::TRUE, self.story.steps[from].span, "calls can go too deep here");
        }
        let stack = self.stacks.push(beneath, frame);
        let repeats = self.stacks.frames(beneath).filter(|&other| other == frame).count();
        if repeats >= self.recursion_limit {
            self.model.can_go_deeper = true;
            self.stop(Goal::CallTooDeep(from));
        } else if self.is_out_of_room(stack) {
            self.stop(Goal::CallTooDeep(from));
        }
        stack
    }

    /// Whether the model has grown too large to get points on one more stack.
    fn is_out_of_room(&self, stack: StackId) -> bool {
        self.model.points.len() > SPARE_POINTS + POINTS_PER_STEP * self.story.steps.len()
            || (self.stacks.is_recursive(stack) && self.recursive_points > MAX_RECURSIVE_POINTS)
    }

    /// The owner of `step`, and then the owner of each thing that is under way beneath it.
    pub(super) fn owners_under_way(&self, stack: StackId, step: StepId) -> impl Iterator<Item = Owner> {
        let beneath = self.stacks.frames(stack).filter_map(|frame| match frame {
            ModelFrame::Call(step)
            | ModelFrame::Game(step)
            | ModelFrame::Interlude { play: step, .. }
            | ModelFrame::Interruption { step, .. } => Some(step),
            ModelFrame::Walk { map, .. } => Some(self.story.maps[map].menu),
            ModelFrame::PureInterruption => None,
        });
        iter::once(step).chain(beneath).map(|step| self.story.owner(step))
    }

    /// Carries out the `call` step `from`.
    pub(super) fn call(&mut self, stack: StackId, from: StepId, call: &Call) -> Continuation {
        let event = &self.story.events[call.event];
        let mut arguments = Vec::new();
        for (input, argument) in &call.with {
            arguments.push((*input, self.evaluate_argument(stack, argument)));
        }
        let callee_stack = self.push_within_limits(stack, ModelFrame::Call(from), from);
        let saved_inputs = self.saved_inputs(stack, from);
        for saved in &saved_inputs {
            self.assign(saved.saved_in, saved.input);
        }
        // An event that calls itself evaluates every argument with its inputs as they were before any was assigned.
        let as_before = |fact: Fact| {
            let saved = saved_inputs.iter().find(|saved| saved.input == fact);
            saved.map_or(fact, |saved| saved.saved_in)
        };
        for (input, value) in arguments {
            self.assign(Read::Var(input), value.map_facts(&as_before));
        }
        for &input in &event.inputs {
            if call.with.iter().all(|(given, _)| *given != input) {
                self.reset_input(input);
            }
        }
        self.enter_from_outside(callee_stack, event.place)
    }

    pub(super) fn return_from_call(&mut self, beneath: StackId, from: StepId) -> Continuation {
        for saved in self.saved_inputs(beneath, from) {
            self.assign(saved.input, saved.saved_in);
        }
        self.below(beneath, from)
    }

    /// Gives an event's input its default.
    pub(super) fn reset_input(&mut self, input: VarId) {
        self.assign(Read::Var(input), self.model.texts.number(&self.story.vars[input].value));
    }

    fn evaluate_argument(&mut self, stack: StackId, argument: &Argument) -> Term {
        match *argument {
            Argument::Value(ref assignment, span) => {
                self.evaluate(stack, &assignment.value, span, &Term::TRUE);
                if self.is_text(&assignment.value) {
                    self.grow_text(assignment, span);
                }
                self.term(stack, &assignment.value)
            }
            Argument::Text(text) => {
                self.show(stack, text, &Term::TRUE);
                Term::UNKNOWN_TEXT
            }
        }
    }

    /// The inputs that the `call` step `from` puts aside. There are none unless the called event may be under way already,
    /// since otherwise their old values will never be read again.
    fn saved_inputs(&self, stack: StackId, from: StepId) -> Vec<SavedInput> {
        let inputs = self.story.inputs_called(from);
        if inputs.is_empty() {
            return Vec::new();
        }
        let is_callee = |owner| matches!(owner, Owner::Event(event) if self.story.events[event].inputs == inputs);
        let is_on_stack = self.owners_under_way(stack, from).any(is_callee);
        // The stack does not say which event began a walk, so it may be any that has a `walk` step.
        let may_be_walking = self.stacks.walk(stack).is_some() && self.walk_returns.owners().any(is_callee);
        if !is_on_stack && !may_be_walking {
            return Vec::new();
        }
        let depth = self.stacks.depth(stack);
        let save = |&input: &VarId| SavedInput {
            input: Read::Var(input).into(),
            saved_in: Fact::Shadowed(depth, input),
        };
        inputs.iter().map(save).collect()
    }
}
