//! Endless loops: states from which the story never comes to a prompt, and never stops.
//!
//! A reached state that cannot get out is in such a loop, once a route to it is found. There is none if every reached
//! state surely gets out.

use super::Explorer;
use super::abstraction::{Abstraction, Concretization, RoundEnd};
use super::answer::{TrapAnswer, UnknownReason};
use super::budget::BudgetShare;
use super::findings::Property;
use crate::check::model::{EdgeKind, PointId};
use crate::check::proof::{Aim, Sets, Slice};
use crate::check::search::{Assumptions, NodeRef, Search, SearchTransition};

impl Explorer<'_> {
    /// Looks for endless loops. The search keeps those that it runs into, as it does any other fault.
    pub(super) fn find_endless_loops(&mut self) {
        if !self.graph.has_cycle_without_prompt() {
            return;
        }
        let limit = self.limit(BudgetShare::ENDLESS_LOOPS);
        let mut assumptions = Assumptions::Fair;
        let answer = self.refine_until_done(&mut Slice::default(), limit, |abstraction, slice| {
            abstraction.endless_loop_round(slice, &mut assumptions)
        });
        if let TrapAnswer::Unknown { reason, point } = answer.unwrap_or(TrapAnswer::unknown(UnknownReason::Budget)) {
            let message = "it is not known whether the story can go round and round without the player";
            self.note_at_point(Property::NoDeadEnd, reason, point, message);
        }
    }
}

impl Abstraction<'_, '_> {
    /// The reached states that cannot come to a stop, or to one of some `exits`, without the player.
    pub fn looping_states(&mut self, exits: &Sets) -> Sets {
        let ways_out = self.system.backward(&self.reached, exits, Aim::StatesOrGoals, |link| {
            link.kind == EdgeKind::Course
        });
        self.system.minus(&self.reached, &ways_out.sets())
    }

    fn endless_loop_round(&mut self, slice: &mut Slice, assumptions: &mut Assumptions) -> RoundEnd<TrapAnswer> {
        // One report is enough for a loop, so its steps count as a way out from then on.
        let is_in_known_loop = |point: PointId| self.search.looping.contains(&self.graph.model.points[point].step());
        let exits = self.reached_at(|point| self.is_prompt(point) || is_in_known_loop(point));
        let trapped = self.looping_states(&exits);
        let Some(first_trap) = self.points_in(&trapped).next() else {
            return self.prove_no_more_loops(&exits, slice);
        };

        let known_steps = self.search.looping.len();
        let has_arrived =
            |search: &Search, _: &NodeRef, _, distance| search.looping.len() > known_steps || distance == Some(0);
        match self.concretize(&trapped, Aim::States, slice, assumptions, has_arrived) {
            Concretization::Real(node) => {
                // Letting the story run on from there makes the interpreter itself report the loop.
                self.search
                    .take_transition(Some(&node), SearchTransition::ThrowFreely, Assumptions::Fair);
                self.search
                    .take_transition(Some(&node), SearchTransition::GoOn, Assumptions::Fair);
            }
            Concretization::Refined => return RoundEnd::Again,
            Concretization::Unknown => {}
        }
        if self.search.looping.len() > known_steps {
            return RoundEnd::Again;
        }
        RoundEnd::Done(TrapAnswer::imprecise_at(first_trap))
    }

    /// Given that every reached state may get out, sees whether each surely does.
    fn prove_no_more_loops(&mut self, exits: &Sets, slice: &mut Slice) -> RoundEnd<TrapAnswer> {
        let attractor = self.attractor(exits);
        match self.frontier(&attractor) {
            None if self.search.looping.is_empty() => RoundEnd::Done(TrapAnswer::Proven),
            None => RoundEnd::Done(TrapAnswer::Found),
            Some(frontier) => {
                if self.refine_attractor(&attractor, &frontier, slice) {
                    return RoundEnd::Again;
                }
                RoundEnd::Done(TrapAnswer::imprecise_at(frontier.point))
            }
        }
    }
}
