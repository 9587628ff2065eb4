//! Calls, and the inputs of the events that they call. This mirrors `scene/flow.rs`.

use super::build::{Builder, Next};
use super::{Fact, Pending, Range, Stack, Term};
use crate::base::id::{EventId, StepId, VarId};
use crate::rules::expr::Read;
use crate::story::{Argument, Call, Owner};

fn fact(input: VarId) -> Fact {
    Fact::Story(Read::Var(input))
}

impl Builder<'_> {
    /// What a step belongs to, and then what each thing under way beneath it does.
    pub fn under_way(&self, stack: Stack, step: StepId) -> impl Iterator<Item = Owner> {
        let beneath = self.pending(stack).filter_map(|(top, _)| match top {
            Pending::Call { from: step, .. } | Pending::Game(step) | Pending::Interrupt(step, ..) => Some(step),
            Pending::Walk(map, _) => Some(self.story.maps[map].menu),
            Pending::Remark => None,
        });
        [step].into_iter().chain(beneath).map(|step| self.story.owner(step))
    }

    /// The inputs that a `call` step puts aside, each with the fact that keeps it. Those of an event that is not under
    /// way will never be read again.
    fn shadowed(&self, stack: Stack, from: StepId) -> Vec<(VarId, Fact)> {
        let inputs = self.story.inputs_called(from);
        let is_theirs = |owner| matches!(owner, Owner::Event(event) if self.story.events[event].inputs == inputs);
        let walkers = self.walkers.iter().copied().filter(|_| self.walking(stack).is_some());
        if inputs.is_empty() || !self.under_way(stack, from).chain(walkers).any(is_theirs) {
            return Vec::new();
        }
        let depth = self.pending(stack).count();
        inputs
            .iter()
            .map(|&input| (input, Fact::Shadowed(depth, input)))
            .collect()
    }

    /// Gives some of an event's inputs their defaults.
    pub fn reset_inputs(&mut self, event: EventId, is_reset: impl Fn(VarId) -> bool) {
        let story = self.story;
        for &input in story.events[event].inputs.iter().filter(|&&input| is_reset(input)) {
            self.assign(fact(input), self.model.texts.number(&story.vars[input].value));
        }
    }

    pub fn call(&mut self, stack: Stack, id: StepId, Call { event, with }: &Call) -> Next {
        let (shadowed, mut given) = (self.shadowed(stack, id), Vec::new());
        for (input, argument) in with {
            let value = match *argument {
                Argument::Value(ref assignment, span) => {
                    self.check(stack, &assignment.value, span, &true.into());
                    self.term(stack, &assignment.value)
                }
                Argument::Text(text) => {
                    self.show(stack, text, &true.into());
                    Term::Within(Range::COUNT)
                }
            };
            given.push((*input, value));
        }
        let above = self.push_call(
            stack,
            Pending::Call {
                from: id,
                outcome: None,
                is_aside: false,
            },
            id,
        );
        for &(input, kept) in &shadowed {
            self.assign(kept, fact(input));
        }
        // An event that calls itself works out every value from its inputs as they were.
        let as_it_was = |read: Fact| {
            shadowed
                .iter()
                .find(|&&(input, _)| fact(input) == read)
                .map_or(read, |&(_, kept)| kept)
        };
        for (input, value) in given {
            self.assign(fact(input), value.with_facts(&as_it_was));
        }
        self.reset_inputs(*event, |input| with.iter().all(|(given, _)| *given != input));
        self.enter(above, self.story.events[*event].place, true)
    }

    pub fn return_from_call(&mut self, beneath: Stack, from: StepId) -> Next {
        for (input, kept) in self.shadowed(beneath, from) {
            self.assign(fact(input), kept);
        }
        Next::Step(beneath, self.story.steps[from].next)
    }
}
