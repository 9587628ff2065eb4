//! What one link does to a set of states: its image, and its two preimages, "may" and "must".

use super::bdd::{Set, Time};
use super::compile::AbstractEffect;
use super::encode::{Encoding, Truth};
use super::{Link, System};
use crate::check::model::{Goal, Term};

/// What counts as arriving, for a preimage or a backward fixpoint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Only coming to one of the given states.
    States,
    /// Coming to one of the given states, or meeting a goal that the system wants.
    StatesOrGoals,
}

impl System<'_> {
    /// A link's guard, under the premises if the system [uses them](Self::uses_premises).
    pub(super) fn guard(&self, link: &Link) -> Truth {
        if self.uses_premises {
            link.guard.with_premises
        } else {
            link.guard.plain
        }
    }

    /// Where a condition holds, under the premises if the system [uses them](Self::uses_premises).
    pub fn truth(&mut self, condition: &Term) -> Truth {
        if self.uses_premises {
            self.encoding.truth_given(condition, &self.premises)
        } else {
            self.encoding.truth(condition)
        }
    }

    /// Whether a link's guard may hold in any of some states.
    pub fn may_open(&mut self, link: &Link, states: Set) -> bool {
        let guard = self.guard(link);
        self.encoding.bdd.intersects(guard.may, states)
    }

    /// Whether a link's guard surely holds in all of some states.
    pub fn must_open(&mut self, link: &Link, states: Set) -> bool {
        let guard = self.guard(link);
        self.encoding.bdd.is_subset(states, guard.must)
    }

    /// Whether from all of some states a link, its guard aside, surely stops play or comes to a state of `target`.
    pub fn must_lead(&mut self, link: &Link, states: Set, target: Set) -> bool {
        let sure = self.must_preimage(link, target);
        self.encoding.bdd.is_subset(states, sure)
    }

    /// Some states at a point, without the variables that are dead there.
    pub(super) fn forget_dead(&mut self, number: usize, states: Set) -> Set {
        let variable_indices = 0..self.encoding.variables.len();
        let dead: Vec<usize> = variable_indices
            .filter(|&variable_index| !self.live[number].contains(variable_index))
            .collect();
        self.forget(&dead, states)
    }

    fn forget(&mut self, variable_indices: &[usize], mut states: Set) -> Set {
        let Encoding { bdd, variables, .. } = &mut self.encoding;
        for &variable_index in variable_indices.iter().rev() {
            states = bdd.exists(states, Set::ALL, variables[variable_index].bits, Time::Now);
        }
        states
    }

    /// The states that some states may come to along a link. `on_goal` is told of each wanted goal that may be met.
    pub(super) fn image(&mut self, link: &Link, states: Set, mut on_goal: impl FnMut(Goal)) -> Set {
        let effects = &self.encoding.model.rules[link.rule].effects;
        let guard = self.guard(link);
        let Encoding { bdd, variables, .. } = &mut self.encoding;
        bdd.work += 1;
        let mut states = bdd.and(states, guard.may);
        for relation in &*link.relations {
            match relation.change {
                AbstractEffect::Meets(meeting) => {
                    if let Some(goal) = effects[relation.effect].goal()
                        && bdd.intersects(states, meeting)
                    {
                        on_goal(goal);
                    }
                }
                AbstractEffect::Stops(stopping) => states = bdd.minus(states, stopping.must),
                AbstractEffect::Writes { variable_index, to } => {
                    let bits = variables[variable_index].bits;
                    let next = bdd.exists(states, to.may, bits, Time::Now);
                    states = bdd.rename(next, bits, Time::Now);
                }
            }
        }
        self.forget(&link.forgets, states)
    }

    /// The states from which a link may come to a state of `target`, or meet a wanted goal if that is the `aim`.
    pub fn may_preimage(&mut self, link: &Link, target: Set, aim: Aim) -> Set {
        let guard = self.guard(link);
        let Encoding { bdd, variables, .. } = &mut self.encoding;
        bdd.work += 1;
        let mut states = target;
        for relation in link.relations.iter().rev() {
            match relation.change {
                AbstractEffect::Meets(meeting) if aim == Aim::StatesOrGoals => states = bdd.or(states, meeting),
                AbstractEffect::Meets(_) => {}
                AbstractEffect::Stops(stopping) => states = bdd.minus(states, stopping.must),
                AbstractEffect::Writes { variable_index, to } => {
                    let bits = variables[variable_index].bits;
                    let next = bdd.rename(states, bits, Time::Next);
                    states = bdd.exists(next, to.may, bits, Time::Next);
                }
            }
        }
        bdd.and(states, guard.may)
    }

    /// The states from which a link, its guard aside, stops play or comes to a state of `target`, whatever values the
    /// unknown facts have.
    pub(super) fn must_preimage(&mut self, link: &Link, target: Set) -> Set {
        let Encoding { bdd, variables, .. } = &mut self.encoding;
        bdd.work += 1;
        let mut states = target;
        for relation in link.relations.iter().rev() {
            match relation.change {
                AbstractEffect::Meets(_) => {}
                AbstractEffect::Stops(stopping) => states = bdd.or(states, stopping.must),
                AbstractEffect::Writes { variable_index, to } => {
                    let bits = variables[variable_index].bits;
                    let next = bdd.rename(states, bits, Time::Next);
                    let misses = bdd.minus(to.may, next);
                    let may_miss = bdd.exists(misses, Set::ALL, bits, Time::Next);
                    let never_misses = bdd.minus(Set::ALL, may_miss);
                    let can_pick = bdd.exists(next, to.must, bits, Time::Next);
                    states = bdd.or(never_misses, can_pick);
                }
            }
        }
        states
    }
}
