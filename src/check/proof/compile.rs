//! Turning one of the model's rules into relations over a slice.

use super::System;
use super::bdd::Set;
use super::encode::Truth;
use super::liveness::VariableSet;
use crate::check::model::{Effect, Goal, RuleId, Term};

/// What an effect does to the states of a slice.
#[derive(Clone, Copy)]
pub(super) enum AbstractEffect {
    /// A wanted goal is met in these states.
    Meets(Set),
    /// Play stops, or has been proven not to come, where this holds.
    Stops(Truth),
    /// A variable moves to any class that `to.may` allows. The player can pick any that `to.must` allows.
    Writes { variable_index: usize, to: Truth },
}

/// One effect of a rule, as far as a slice can see it.
#[derive(Clone, Copy)]
pub(super) struct Relation {
    /// The index of the effect in its rule.
    pub effect: usize,
    pub change: AbstractEffect,
    pub reads: VariableSet,
}

/// A rule's guard, read both ways.
#[derive(Clone, Copy)]
pub(super) struct AbstractGuard {
    pub plain: Truth,
    /// The guard under the slice's premises.
    pub with_premises: Truth,
}

/// All that a rule asks of a slice and does to it.
pub(super) struct CompiledRule {
    pub guard: AbstractGuard,
    pub guard_reads: VariableSet,
    pub relations: Vec<Relation>,
}

impl System<'_> {
    /// Compiles a rule, watching for the goals that the system `wants`.
    pub(super) fn compile(&mut self, rule: RuleId, wants: &impl Fn(Goal) -> bool) -> CompiledRule {
        let rule = &self.encoding.model.rules[rule];
        self.encoding.bdd.work += 8 + rule.effects.len() / 2;
        let mut relations = Vec::new();
        for (index, effect) in rule.effects.iter().enumerate() {
            let relation = |system: &Self, change| Relation {
                effect: index,
                change,
                reads: system.variables_read(effect.terms()),
            };
            if effect.goal().is_some_and(wants) {
                let condition = self.encoding.truth(&effect.terms()[0]);
                relations.push(relation(self, AbstractEffect::Meets(condition.may)));
            }
            if let Some(change) = self.change_of_state(effect) {
                relations.push(relation(self, change));
            }
        }
        CompiledRule {
            guard: self.compile_guard(&rule.guard),
            guard_reads: self.variables_read(std::slice::from_ref(&rule.guard)),
            relations,
        }
    }

    /// How an effect stops play or writes a variable, if the slice sees it do either.
    fn change_of_state(&mut self, effect: &Effect) -> Option<AbstractEffect> {
        match effect {
            Effect::Note(..) => None,
            Effect::Stop(_, condition) => Some(AbstractEffect::Stops(self.encoding.truth(condition))),
            Effect::Exclude(condition) => {
                let excluded = self.encoding.truth(condition);
                if excluded.must.is_empty() {
                    return None;
                }
                Some(AbstractEffect::Stops(excluded))
            }
            Effect::Assign(fact, value) => {
                let variable_index = self.encoding.variable_index(*fact)?;
                let to = Truth {
                    may: self.encoding.assignment(variable_index, value),
                    must: Set::NONE,
                };
                Some(AbstractEffect::Writes { variable_index, to })
            }
            Effect::Choose(fact, bounds) => {
                let variable_index = self.encoding.variable_index(*fact)?;
                let to = self.encoding.choice(variable_index, bounds);
                Some(AbstractEffect::Writes { variable_index, to })
            }
        }
    }

    fn compile_guard(&mut self, guard: &Term) -> AbstractGuard {
        let plain = self.encoding.truth(guard);
        let with_premises = if self.premises.is_empty() {
            plain
        } else {
            self.encoding.truth_given(guard, &self.premises)
        };
        AbstractGuard { plain, with_premises }
    }

    fn variables_read(&self, terms: &[Term]) -> VariableSet {
        let mut reads = VariableSet::default();
        for term in terms {
            term.each_fact(&mut |fact| {
                if let Some(variable_index) = self.encoding.variable_index(fact) {
                    reads.insert(variable_index);
                }
            });
        }
        reads
    }
}
