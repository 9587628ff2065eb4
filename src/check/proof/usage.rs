//! What a story does with each fact: which numbers it compares it with, and which facts flow into it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use foldhash::HashMap;

use crate::check::model::{Fact, Interval, Model, PointId, Rule, Term};
use crate::rules::expr::{Op, Read};
use crate::rules::world::xp_for_level;
use crate::story::Story;

/// The most facts of one comparison that are related to each other.
const MAX_COMPARED: usize = 8;
/// The most relatives that lend their numbers to a fact.
const MAX_RELATIVES: usize = 16;
/// Experience is cut at the thresholds of the levels up to this one.
const LAST_CUT_LEVEL: i64 = 8;

/// Whether a story could count up or down to a number. Those beyond are limits, not values.
pub(super) fn is_countable(number: i64) -> bool {
    number.unsigned_abs() < 100_000_000
}

/// What the story does with one fact.
#[derive(Default)]
pub(super) struct FactUsage {
    /// Where the fact first comes up. Facts that come up together are related, and so stand together in a diagram.
    order: usize,
    /// The first value of each class that the fact's own comparisons make.
    pub cuts: BTreeSet<i64>,
    /// The numbers that the fact is given or computed with.
    pub numbers: BTreeSet<i64>,
    /// The facts that it is computed or compared with.
    partners: BTreeSet<Fact>,
    is_written: bool,
    /// Whether the fact is ever computed from its own value or from another's.
    pub is_computed: bool,
    /// The most that one step subtracts from the fact.
    pub largest_decrease: i64,
}

/// The usage of every fact that a story reads or writes.
pub struct FactUsages(HashMap<Fact, FactUsage>);

impl FactUsages {
    pub(super) fn of(model: &Model, in_order: &[PointId]) -> Self {
        let mut usages = Self(HashMap::default());
        let mut is_recorded = vec![false; model.rules.len()];
        let edges = in_order.iter().flat_map(|&point| &model.points[point].edges);
        for rule in edges.map(|edge| edge.rule).chain(model.inventory.iter().copied()) {
            if !is_recorded[rule] {
                is_recorded[rule] = true;
                usages.record_rule(&model.rules[rule]);
            }
        }
        usages
    }

    fn entry(&mut self, fact: Fact) -> &mut FactUsage {
        let order = self.0.len();
        self.0.entry(fact).or_insert_with(|| FactUsage {
            order,
            ..FactUsage::default()
        })
    }

    fn record_rule(&mut self, rule: &Rule) {
        self.record_term(&rule.guard, None);
        for effect in &rule.effects {
            for term in effect.terms() {
                self.record_term(term, effect.written());
            }
            if let Some(fact) = effect.written() {
                let usage = self.entry(fact);
                usage.is_written = true;
                usage.is_computed |= effect.terms().iter().any(|term| !term.facts().is_empty());
            }
        }
    }

    /// Records a term, whose value goes into the fact `target` if there is one.
    fn record_term(&mut self, term: &Term, target: Option<Fact>) {
        match (term, target) {
            (Term::Within(range), Some(target)) => {
                let ends = [range.low, range.high].into_iter();
                self.entry(target).numbers.extend(ends.filter(|&end| is_countable(end)));
            }
            (&Term::Fact(fact), Some(target)) if target != fact => {
                self.entry(fact).partners.insert(target);
                self.entry(target).partners.insert(fact);
            }
            (&Term::Fact(fact), _) => {
                self.entry(fact);
            }
            (Term::Binary(op, sides), _) if op.compares() => self.record_comparison(*op, sides),
            (Term::If(parts), _) => {
                let [test, then, otherwise] = &**parts;
                self.record_term(test, None);
                self.record_term(then, target);
                self.record_term(otherwise, target);
            }
            (Term::Level(xp), _) => {
                for fact in xp.facts() {
                    self.entry(fact).cuts.extend((2..=LAST_CUT_LEVEL).map(xp_for_level));
                }
            }
            _ => {
                if let Some(target) = target {
                    self.record_decrease(term, target);
                }
                for part in term.parts() {
                    self.record_term(part, target);
                }
            }
        }
    }

    fn record_decrease(&mut self, term: &Term, target: Fact) {
        let decrease = match term {
            Term::Binary(Op::Add, sides) => sides[1].constant().unwrap_or(0).saturating_neg(),
            Term::Binary(Op::Subtract, sides) => sides[1].constant().unwrap_or(0),
            _ => return,
        };
        let usage = self.entry(target);
        usage.largest_decrease = usage.largest_decrease.max(decrease);
    }

    fn record_comparison(&mut self, op: Op, sides: &[Term; 2]) {
        match sides {
            [Term::Fact(fact), Term::Within(bound)] => self.record_cut(*fact, op, *bound),
            [Term::Within(bound), Term::Fact(fact)] => self.record_cut(*fact, op.mirrored(), *bound),
            // No one number decides the comparison, so each fact is treated as computed from both sides.
            [left, right] => {
                for fact in left.facts().into_iter().chain(right.facts()).take(MAX_COMPARED) {
                    self.entry(fact).is_computed = true;
                    self.record_term(left, Some(fact));
                    self.record_term(right, Some(fact));
                }
            }
        }
    }

    /// Records where `fact op bound` changes its answer.
    fn record_cut(&mut self, fact: Fact, op: Op, bound: Interval) {
        let cuts = &mut self.entry(fact).cuts;
        if !matches!(op, Op::Greater | Op::AtMost) {
            cuts.insert(bound.low);
        }
        if !matches!(op, Op::Less | Op::AtLeast) {
            cuts.insert(bound.high.saturating_add(1));
        }
    }

    pub(super) fn get(&self, fact: Fact) -> Option<&FactUsage> {
        self.0.get(&fact)
    }

    /// The key by which facts are sorted in a diagram. Who wears an item depends on how many there are, and so comes
    /// straight after that count.
    pub(super) fn order(&self, fact: Fact) -> (usize, Fact) {
        let leader = match fact {
            Fact::Wears(_, item) => Fact::Story(Read::Count(item)),
            _ => fact,
        };
        (self.get(leader).map_or(usize::MAX, |usage| usage.order), fact)
    }

    /// Every fact that the story reads or writes.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.0.keys().copied()
    }

    /// Whether the story reads or writes a fact.
    pub fn is_used(&self, fact: Fact) -> bool {
        self.0.contains_key(&fact)
    }

    /// Whether a fact can be anything but what it starts as.
    pub fn varies(&self, fact: Fact) -> bool {
        matches!(fact, Fact::Story(Read::Reached(_))) || self.get(fact).is_some_and(|usage| usage.is_written)
    }

    /// All that a fact can be, as far as that is plain without a proof.
    pub fn bounds(&self, story: &Story, model: &Model, fact: Fact) -> Interval {
        if self.varies(fact) {
            model.bounds(story, fact)
        } else {
            Interval::only(model.value_in(story, &story.opening, fact))
        }
    }

    /// The numbers at which the story's own comparisons of a fact change their answer.
    pub fn cuts(&self, fact: Fact) -> impl Iterator<Item = i64> {
        self.0.get(&fact).into_iter().flat_map(|usage| &usage.cuts).copied()
    }

    /// A fact, and the nearest of the facts whose values can flow into it or out of it.
    pub(super) fn relatives(&self, fact: Fact) -> BTreeMap<Fact, &FactUsage> {
        let mut found = BTreeMap::new();
        let mut pending = VecDeque::from([fact]);
        while found.len() < MAX_RELATIVES
            && let Some(next) = pending.pop_front()
        {
            if let Some(usage) = self.get(next)
                && !found.contains_key(&next)
            {
                found.insert(next, usage);
                pending.extend(&usage.partners);
            }
        }
        found
    }
}
