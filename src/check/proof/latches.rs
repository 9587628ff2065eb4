//! What is done for good. A latch is a fact that, once it has left its first value, never comes back: a door opened, a lever
//! pulled. Whoever is behind such a door has opened it, and knowing that spares a proof from following every door at once.

use foldhash::{HashMap, HashSet};

use super::classes::Usages;
use crate::check::model::{Control, Effect, Fact, Goal, Means, Model, PointId, Range, Rule, Term};
use crate::rules::expr::Read;
use crate::story::Story;

/// Some latches, a bit each.
#[derive(Clone, Default, PartialEq)]
struct Shut(Vec<u64>);

impl Shut {
    fn has(&self, latch: usize) -> bool {
        self.0[latch / 64] >> (latch % 64) & 1 == 1
    }

    /// Keeps in `known` only what this has too, and tells whether that changes it.
    fn narrow(&self, known: &mut Option<Self>) -> bool {
        let both = known
            .as_ref()
            .map_or_else(|| self.clone(), |known| self.joined(known, |one, other| one & other));
        known.replace(both) != *known
    }

    fn joined(&self, other: &Self, join: fn(u64, u64) -> u64) -> Self {
        Self(
            self.0
                .iter()
                .zip(&other.0)
                .map(|(&one, &other)| join(one, other))
                .collect(),
        )
    }
}

/// The latches that some way on waits for.
#[derive(Default)]
pub struct Latches {
    /// Each one's number, and its values once it is shut.
    all: HashMap<Fact, (usize, Range)>,
    /// Those that are shut whenever play is at each point; `None` where it never is.
    known: Vec<Option<Shut>>,
}

/// The map and area that a guard asks the player to have stood in.
fn stood(guard: &Term) -> Option<(Fact, i64)> {
    guard
        .equation()
        .filter(|&(fact, area)| matches!(fact, Fact::Stood(_)) && area >= 0)
}

impl Latches {
    pub fn of(story: &Story, model: &Model, usages: &Usages, in_order: &[PointId]) -> Self {
        let (bounds, first) = (
            |fact| usages.bounds(story, model, fact),
            |fact| model.value_in(story, &story.opening, fact),
        );
        let with = |fact: Fact, range: Range| move |other: Fact| if other == fact { range } else { bounds(other) };
        let is_lasting = |fact: &Fact| matches!(fact, Fact::Story(read) if !matches!(read, Read::Game(_) | Read::Score | Read::Reached(_)));
        let mut writes = HashMap::<Fact, HashSet<&Effect>>::default();
        for effect in model.rules.iter().flat_map(|rule| &rule.effects) {
            if let Some(fact) = effect.written().filter(is_lasting) {
                writes.entry(fact).or_default().insert(effect);
            }
        }
        // Every write leaves it on one side of its first value, or at least keeps it there.
        let shut_values = |fact: Fact| {
            let (start, Range { low, high }) = (first(fact), bounds(fact));
            let sides = [
                (start < high).then(|| Range::new(start + 1, high)),
                (start > low).then(|| Range::new(low, start - 1)),
            ];
            sides.into_iter().flatten().find(|&side| {
                let stays = |term: &Term| {
                    let after = term.range(&with(fact, side));
                    if side.low > start {
                        after.low > start
                    } else {
                        after.high < start
                    }
                };
                writes
                    .get(&fact)
                    .is_some_and(|writes| writes.iter().flat_map(|write| write.terms()).all(stays))
            })
        };
        let unshut = |fact: Fact, shut: Range| match bounds(fact) {
            all if shut.low > all.low => Range::new(all.low, shut.low - 1),
            all => Range::new(shut.high + 1, all.high),
        };
        let (mut values, mut all) = (HashMap::default(), HashMap::<Fact, (usize, Range)>::default());
        let mut needs = |rule: &Rule| {
            let waits_for = |fact: Fact| {
                let shut = (*values.entry(fact).or_insert_with(|| shut_values(fact)))?;
                (rule.guard.range(&with(fact, unshut(fact, shut))).high < 1).then_some((fact, shut))
            };
            rule.guard.facts().into_iter().filter_map(waits_for).collect()
        };
        let needed: Vec<Vec<(Fact, Range)>> = model.rules.iter().map(&mut needs).collect();
        // One that a fork in the text waits for is cheap to follow, if it ever matters.
        for (point, edge) in model
            .points
            .iter()
            .flat_map(|point| point.edges.iter().map(move |edge| (point, edge)))
        {
            let bars_the_way = point.control == Control::Prompt || needed[edge.rule].len() > 1;
            let stops =
                |effect: &Effect| matches!(effect, Effect::Stop(Goal::Fault(..), condition) if condition.is(true));
            let rule = &model.rules[edge.rule];
            for &(fact, shut) in needed[edge.rule]
                .iter()
                .filter(|_| bars_the_way && rule.means == Means::Course && !rule.effects.iter().any(stops))
            {
                let number = all.len();
                all.entry(fact).or_insert((number, shut));
            }
        }
        let shut_by = |(rule, needed): (&Rule, Vec<(Fact, Range)>)| {
            let shuts = |effect: &Effect| {
                let (fact, term) = (
                    effect.written()?,
                    effect.terms().first().filter(|_| effect.terms().len() == 1)?,
                );
                let (after, shut) = (term.range(&bounds), all.get(&fact)?.1);
                (shut.hull(after) == shut).then_some(fact)
            };
            let facts = needed
                .into_iter()
                .map(|(fact, _)| fact)
                .chain(rule.effects.iter().filter_map(shuts));
            facts.filter_map(|fact| Some(all.get(&fact)?.0)).collect()
        };
        let shut_by: Vec<Vec<usize>> = model.rules.iter().zip(needed).map(shut_by).collect();
        let mut latches = Self {
            all,
            known: vec![None; model.points.len()],
        };
        latches.spread(model, in_order, &shut_by);
        latches
    }

    /// Works out what is known at each point, given the latches that are shut after each rule.
    fn spread(&mut self, model: &Model, in_order: &[PointId], shut_by: &[Vec<usize>]) {
        self.known[0] = Some(Shut(vec![0; self.all.len().div_ceil(64)]));
        // Who comes back to where they stood on a map knows all that they knew then.
        let (mut when_stood, mut has_changed) = (HashMap::<(Fact, i64), Option<Shut>>::default(), true);
        while std::mem::take(&mut has_changed) {
            for &at in in_order {
                let (point, Some(known)) = (&model.points[at], self.known[at].clone()) else {
                    continue;
                };
                has_changed |= point
                    .after_inventory
                    .is_some_and(|after| known.narrow(&mut self.known[after]));
                for edge in &point.edges {
                    let rule = &model.rules[edge.rule];
                    let mut after = match stood(&rule.guard).map(|stood| when_stood.get(&stood)) {
                        Some(Some(Some(then))) => known.joined(then, |one, other| one | other),
                        Some(_) => continue,
                        None => known.clone(),
                    };
                    for &latch in &shut_by[edge.rule] {
                        after.0[latch / 64] |= 1 << (latch % 64);
                    }
                    for effect in &rule.effects {
                        if let Effect::Assign(fact @ Fact::Stood(_), area) = effect {
                            has_changed |=
                                after.narrow(when_stood.entry((*fact, area.constant().unwrap_or(0))).or_default());
                        }
                    }
                    has_changed |= after.narrow(&mut self.known[edge.to]);
                }
            }
        }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// A latch's values once it is shut.
    pub fn shut(&self, fact: Fact) -> Option<Range> {
        self.all.get(&fact).map(|&(_, shut)| shut)
    }

    /// The same, if it is shut whenever play is at a point.
    pub fn shut_at(&self, point: PointId, fact: Fact) -> Option<Range> {
        let known = self.known.get(point)?.as_ref()?;
        self.all
            .get(&fact)
            .filter(|&&(latch, _)| known.has(latch))
            .map(|&(_, shut)| shut)
    }

    /// Takes the guard off each edge that is open whenever play comes to it.
    pub fn open_edges(&self, story: &Story, model: &mut Model, usages: &Usages) {
        let mut unguarded = HashMap::default();
        for (at, nth) in (0..model.points.len())
            .flat_map(|at| (0..model.points[at].edges.len()).map(move |nth| (at, nth)))
            .collect::<Vec<_>>()
        {
            let rule = model.points[at].edges[nth].rule;
            let guard = &model.rules[rule].guard;
            let known = |fact| {
                self.shut_at(at, fact)
                    .unwrap_or_else(|| usages.bounds(story, model, fact))
            };
            if model.points[at].is_on_map(story) && !guard.is(true) && guard.range(&known).low > 0 {
                model.points[at].edges[nth].rule = *unguarded.entry(rule).or_insert_with(|| {
                    model.rules.push(Rule {
                        guard: true.into(),
                        ..model.rules[rule].clone()
                    });
                    model.rules.len() - 1
                });
            }
        }
    }
}
