//! The values that are worth trying for a step that throws the dice.

use super::attempts::{Attempt, FEW_VALUES, MANY_VALUES, SearchFocus, samples};
use super::{NodeRef, Search, SearchTransition};
use crate::check::model::Fact;
use crate::rules::expr::{Expr, Op};
use crate::story::{Aspect, StepKind};

/// What is known of the `random(…)` calls in one step.
struct StepThrows {
    count: usize,
    /// Whether the step changes a fact that is followed.
    matters: bool,
    /// The thresholds of the facts that it changes.
    thresholds: Vec<i64>,
}

impl StepThrows {
    fn of(kind: &StepKind, focus: &SearchFocus) -> Self {
        let mut throws = Self {
            count: 0,
            // The model keeps the value of a throw in a scratch fact.
            matters: (focus.follows)(Fact::Scratch(0)),
            thresholds: Vec::new(),
        };
        kind.account(&mut |aspect| {
            let Aspect::Assigns(assignment, _) = aspect else { return };
            assignment.value.walk(&mut |part| {
                if matches!(part, Expr::Binary(Op::Random, _)) {
                    throws.count += 1;
                }
            });
            if let Some(read) = assignment.target.read() {
                throws.matters |= focus.follows_read(read);
                throws.thresholds.extend((focus.thresholds)(Fact::Story(read)));
            }
        });
        throws
    }

    /// How many values each throw may have tried, so that all their combinations stay within the limit.
    fn values_each(&self) -> usize {
        let combinations = if self.matters { MANY_VALUES } else { FEW_VALUES };
        (combinations as f64).powf(1.0 / self.count as f64).round() as usize
    }
}

impl Search<'_> {
    /// The throws to try at a node that waits for one, before a step of this kind.
    pub(super) fn throws(&mut self, node: &NodeRef, kind: &StepKind, focus: &SearchFocus) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        if let StepKind::Random(arms) = kind {
            for (number, (weight, _)) in (1..).zip(arms) {
                if *weight > 0 {
                    attempts.push(SearchTransition::Throw(vec![number]).into());
                }
            }
            return attempts;
        }

        // A throw's range may depend on the throws before it, so lists of values grow depth first, one value at a time.
        let throws = StepThrows::of(kind, focus);
        let mut unfinished: Vec<Vec<i64>> = vec![Vec::new()];
        while attempts.len() < MANY_VALUES
            && let Some(values) = unfinished.pop()
        {
            if values.len() < throws.count
                && let Some(&range) = self.ranges_thrown(node, &values).get(values.len())
            {
                for &value in samples(range, throws.values_each(), &throws.thresholds).iter().rev() {
                    unfinished.push([&values[..], &[value]].concat());
                }
            } else {
                attempts.push(SearchTransition::Throw(values).into());
            }
        }
        attempts
    }
}
