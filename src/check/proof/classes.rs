//! Which of a fact's values a proof tells apart. They fall into classes, cut at the numbers that the story asks about.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use crate::check::model::{Effect, Fact, Model, Range, Term};
use crate::rules::expr::{Op, Read};
use crate::story::Story;

/// At each level of detail, how many neighbouring values of a fact may each have a class of their own.
const EXACT: [i64; 3] = [16, 128, 1100];
/// The finest level of detail.
pub const FINEST: usize = EXACT.len() - 1;
/// Numbers beyond this are limits, not values that a story counts up to.
const FAR: i64 = 100_000_000;

/// What the story does with one fact.
#[derive(Default)]
struct Usage {
    /// Where it first comes up. Facts that come up together are related, and so stand together in a diagram.
    order: usize,
    /// The first value of each class that its own comparisons make.
    cuts: BTreeSet<i64>,
    /// The numbers that it is given or worked out with.
    numbers: BTreeSet<i64>,
    /// The facts that it is worked out or compared with.
    partners: BTreeSet<Fact>,
    is_written: bool,
    /// Whether it is ever worked out from its own value or from another's.
    is_computed: bool,
    /// The most that one step takes from it.
    fall: i64,
}

/// The usage of every fact.
pub struct Usages(HashMap<Fact, Usage>);

impl Usages {
    pub fn of(model: &Model, in_order: &[usize]) -> Self {
        let (mut usages, mut is_done) = (Self(HashMap::default()), vec![false; model.rules.len()]);
        let rules = in_order
            .iter()
            .flat_map(|&point| &model.points[point].edges)
            .map(|edge| edge.rule);
        for rule in rules
            .chain(model.inventory.iter().copied())
            .filter(|&rule| !std::mem::replace(&mut is_done[rule], true))
        {
            usages.meet(&model.rules[rule].guard, None);
            for effect in &model.rules[rule].effects {
                for term in effect.terms() {
                    usages.meet(term, effect.written());
                }
                if let Effect::Assign(fact, _) | Effect::Choose(fact, _) = effect {
                    usages.entry(*fact).is_written = true;
                    usages.entry(*fact).is_computed |= effect.terms().iter().any(|term| !term.facts().is_empty());
                }
            }
        }
        usages
    }

    fn entry(&mut self, fact: Fact) -> &mut Usage {
        let order = self.0.len();
        self.0.entry(fact).or_insert_with(|| Usage {
            order,
            ..Usage::default()
        })
    }

    /// Takes in a term whose value goes into the fact `target`.
    fn meet(&mut self, term: &Term, target: Option<Fact>) {
        match (term, target) {
            (Term::Within(range), Some(target)) => {
                self.entry(target).numbers.extend(
                    [range.low, range.high]
                        .into_iter()
                        .filter(|end| end.unsigned_abs() < FAR as u64),
                );
            }
            (&Term::Fact(fact), _) => {
                self.entry(fact)
                    .partners
                    .extend(target.filter(|&target| target != fact));
                if let Some(target) = target.filter(|&target| target != fact) {
                    self.entry(target).partners.insert(fact);
                }
            }
            (Term::Binary(op, sides), _) if op.compares() => match (&**sides, op) {
                ([Term::Fact(fact), Term::Within(bound)], _) => self.cut(*fact, *op, *bound),
                ([Term::Within(bound), Term::Fact(fact)], _) => self.cut(*fact, op.mirrored(), *bound),
                _ => {
                    let facts = term.facts();
                    for &fact in facts.iter().take(8) {
                        self.entry(fact).is_computed = true;
                        for side in &**sides {
                            self.meet(side, Some(fact));
                        }
                    }
                }
            },
            (Term::If(parts), _) => {
                self.meet(&parts[0], None);
                self.meet(&parts[1], target);
                self.meet(&parts[2], target);
            }
            (Term::Level(xp), _) => {
                for fact in xp.facts() {
                    self.entry(fact)
                        .cuts
                        .extend((2..=8).map(crate::rules::world::xp_for_level));
                }
            }
            _ => {
                if let (Term::Binary(op @ (Op::Add | Op::Subtract), sides), Some(target)) = (term, target) {
                    let by = sides[1].constant().unwrap_or(0);
                    let usage = self.entry(target);
                    usage.fall = usage.fall.max(if *op == Op::Add { by.saturating_neg() } else { by });
                }
                for part in term.parts() {
                    self.meet(part, target);
                }
            }
        }
    }

    fn cut(&mut self, fact: Fact, op: Op, bound: Range) {
        let (at, above) = (bound.low, bound.high.saturating_add(1));
        self.entry(fact).cuts.extend(match op {
            Op::Less | Op::AtLeast => [at, at],
            Op::Greater | Op::AtMost => [above, above],
            _ => [at, above],
        });
    }

    /// A fact's place in a diagram. Who wears an item hangs on how many there are, and so comes straight after that.
    pub fn order(&self, fact: Fact) -> (usize, Fact) {
        let leader = if let Fact::Wears(_, item) = fact {
            Fact::Story(Read::Count(item))
        } else {
            fact
        };
        (self.0.get(&leader).map_or(usize::MAX, |usage| usage.order), fact)
    }

    /// Every fact that the story reads or writes.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.0.keys().copied()
    }

    pub fn is_used(&self, fact: Fact) -> bool {
        self.0.contains_key(&fact)
    }

    /// Whether a fact can be anything but what it starts as.
    pub fn varies(&self, fact: Fact) -> bool {
        matches!(fact, Fact::Story(Read::Reached(_))) || self.0.get(&fact).is_some_and(|usage| usage.is_written)
    }

    /// All that a fact can be, as far as that is plain without a proof.
    pub fn bounds(&self, story: &Story, model: &Model, fact: Fact) -> Range {
        if self.varies(fact) {
            model.bounds(story, fact)
        } else {
            Range::only(model.value_in(story, &story.opening, fact))
        }
    }

    /// The numbers at which the story's own comparisons of a fact change their answer.
    pub fn cuts(&self, fact: Fact) -> impl Iterator<Item = i64> {
        self.0.get(&fact).into_iter().flat_map(|usage| &usage.cuts).copied()
    }

    /// A fact's classes at a level of detail, in rising order. None reaches across the edge of a range that is kept `apart`.
    pub fn classes(
        &self,
        story: &Story,
        model: &Model,
        (fact, detail): (Fact, usize),
        apart: Option<Range>,
    ) -> Vec<Range> {
        let (bounds, start) = (model.bounds(story, fact), model.value_in(story, &story.opening, fact));
        let blank = Usage::default();
        let usage = self.0.get(&fact).unwrap_or(&blank);
        let mut cuts = usage.cuts.clone();
        let mut marks = BTreeSet::from([start]);
        if detail > 0 {
            for relative in self.relatives(fact).values() {
                cuts.extend(relative.cuts.iter().take(EXACT[detail] as usize));
                marks.extend(&relative.numbers);
            }
            cuts.extend(
                marks
                    .iter()
                    .take(EXACT[detail] as usize)
                    .flat_map(|&mark| [mark, mark.saturating_add(1)]),
            );
        }
        if usage.is_computed || detail > 0 {
            // Counting up to a number, or down from one, gets anywhere only through classes of one value each.
            let near = cuts
                .iter()
                .chain(&marks)
                .filter(|number| number.unsigned_abs() < FAR as u64);
            let span = near
                .map(|&number| Range::only(number))
                .reduce(Range::hull)
                .unwrap_or(Range::only(0));
            let spare = if detail == FINEST {
                span.high - span.low + 16
            } else {
                usage.fall.min(EXACT[detail] / 4)
            };
            let low = (span.low - if detail > 0 { spare } else { 0 })
                .max(bounds.low)
                .max(start.min(span.high).saturating_sub(EXACT[detail]).min(0));
            let high = (span.high + spare).min(bounds.high);
            if high - low <= EXACT[detail] || detail > 0 {
                cuts.extend(low..=high.min(low + EXACT[detail]));
            }
        }
        cuts.extend((bounds == Range::TRUTH).then_some(1));
        cuts.extend(
            apart
                .into_iter()
                .flat_map(|apart| [Some(apart.low), apart.high.checked_add(1)])
                .flatten(),
        );
        let starts: Vec<i64> = [bounds.low]
            .into_iter()
            .chain(cuts.into_iter().filter(|&cut| bounds.low < cut && cut <= bounds.high))
            .collect();
        let ends = starts.iter().skip(1).map(|next| next - 1).chain([bounds.high]);
        starts
            .iter()
            .zip(ends)
            .map(|(&low, high)| Range::new(low, high))
            .collect()
    }

    /// A fact, and the nearest of those whose values can flow into it or out of it.
    fn relatives(&self, fact: Fact) -> BTreeMap<Fact, &Usage> {
        let (mut found, mut pending) = (BTreeMap::new(), std::collections::VecDeque::from([fact]));
        while let Some(next) = pending.pop_front().filter(|_| found.len() < 16) {
            if let Some(usage) = self.0.get(&next).filter(|usage| found.insert(next, *usage).is_none()) {
                pending.extend(&usage.partners);
            }
        }
        found
    }
}
