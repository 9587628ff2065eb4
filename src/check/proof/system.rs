//! The model over one slice: its rules as relations, and what each does to a set of states.

use std::rc::Rc;

use foldhash::HashMap;

use super::bdd::{Set, Time};
use super::encode::{Encoding, Truth};
use super::{Graph, MAX_FACTS, Slice};
use crate::check::model::{Control, Effect, Fact, Goal, Means, PointId, Range, RuleId, Term};
use crate::story::Story;

/// Some of a slice's variables, by their places.
#[derive(Clone, Copy, Default, PartialEq)]
struct Variables([u64; MAX_FACTS / 64]);

impl Variables {
    fn has(self, place: usize) -> bool {
        self.0[place / 64] >> (place % 64) & 1 == 1
    }

    fn put(&mut self, place: usize, is_in: bool) {
        self.0[place / 64] = self.0[place / 64] & !(1 << (place % 64)) | u64::from(is_in) << (place % 64);
    }

    fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

/// What an effect does to the slice.
#[derive(Clone, Copy)]
pub(super) enum Change {
    /// A wanted goal is met in these states.
    Meets(Set),
    /// Play stops, or has been proven not to come, where this holds.
    Stops { where_it: Truth },
    /// A variable moves to a class that it `may`; the player can pick any that it `must`.
    Writes { place: usize, to: Truth },
}

#[derive(Clone, Copy)]
pub(super) struct Relation {
    /// The effect's place in its rule.
    pub effect: usize,
    pub change: Change,
    reads: Variables,
}

struct Compiled {
    guards: [Truth; 2],
    guard_reads: Variables,
    relations: Vec<Relation>,
}

/// An edge on its way to being a [`Link`]: its rule, where it leads, and all that it does to the slice.
type Draft = (RuleId, Option<usize>, Rc<Compiled>);

/// An edge, with only the effects that can matter afterwards.
#[derive(Clone)]
pub struct Link {
    pub rule: RuleId,
    pub means: Means,
    /// Whether it interrupts a line, which plain play and playthroughs cannot do.
    pub is_mid_line: bool,
    /// Whether a proof of a way out has no use for it.
    pub(super) is_needless: bool,
    /// Where it leads, by the system's own numbers; `None` if that is outside its points.
    pub to: Option<usize>,
    /// Its guard, without the slice's assumptions and with them.
    guards: [Truth; 2],
    pub(super) relations: Rc<[Relation]>,
    /// The variables that stop mattering along it.
    forgets: Rc<[usize]>,
}

impl Link {
    pub(super) fn guard(&self, is_assuming: bool) -> Truth {
        self.guards[usize::from(is_assuming)]
    }

    /// Whether there is no state in which it is surely open, even with the slice's assumptions.
    pub fn is_never_sure(&self) -> bool {
        self.guards[1].must.is_empty()
    }

    /// Whether its guard may hold in any of some states.
    pub fn may_open(&self, system: &mut System, states: Set) -> bool {
        !system
            .encoding
            .bdd
            .and(self.guard(system.is_assuming).may, states)
            .is_empty()
    }

    /// Whether its guard surely holds in all of some states.
    pub fn must_open(&self, system: &mut System, states: Set) -> bool {
        system
            .encoding
            .bdd
            .minus(states, self.guard(system.is_assuming).must)
            .is_empty()
    }

    /// Whether from all of some states it surely stops play or comes to one of `then`.
    pub fn must_lead(&self, system: &mut System, states: Set, then: Set) -> bool {
        let good = system.must_lead(self, then);
        system.encoding.bdd.minus(states, good).is_empty()
    }

    /// Whether the effect at some place in its rule meets a wanted goal.
    pub fn meets(&self, effect: usize) -> bool {
        self.relations
            .iter()
            .any(|relation| relation.effect == effect && matches!(relation.change, Change::Meets(_)))
    }

    /// The places in its rule of the effects that the slice feels.
    pub fn felt_effects(&self) -> impl Iterator<Item = usize> {
        self.relations.iter().map(|relation| relation.effect)
    }
}

pub struct System<'a> {
    pub encoding: Encoding<'a>,
    /// The points that it covers, in order. A point's number here is its place among them.
    pub points: Vec<PointId>,
    numbers: HashMap<PointId, usize>,
    pub links: Vec<Vec<Link>>,
    pub(super) entrances: Vec<Vec<usize>>,
    /// The variables that can still matter at each point.
    live: Vec<Variables>,
    assumed: Rc<HashMap<Fact, Range>>,
    /// Whether guards are read with the slice's assumptions, which do not hold from the story's beginning.
    pub is_assuming: bool,
}

impl<'a> System<'a> {
    /// The system of some `points`, which watches for the goals that it `wants`, and gives up at a `limit` of work.
    pub fn new(
        story: &'a Story,
        graph: &'a Graph,
        slice: &Slice,
        points: Vec<PointId>,
        wants: impl Fn(Goal) -> bool,
        limit: usize,
    ) -> Self {
        let model = &graph.model;
        let mut facts: Vec<_> = slice
            .facts
            .iter()
            .map(|(&fact, &detail)| {
                (
                    fact,
                    graph
                        .usages
                        .classes(story, model, (fact, detail), graph.latches.shut(fact)),
                )
            })
            .collect();
        // A wide number that many others depend on makes the smallest diagrams from the top.
        facts.sort_by_key(|(fact, classes)| (classes.len() <= 16, graph.usages.order(*fact)));
        let mut pinned = Variables::default();
        for (place, (fact, _)) in facts.iter().enumerate() {
            pinned.put(place, slice.pinned.contains(fact));
        }
        let mut system = Self {
            assumed: slice.assumed.clone(),
            is_assuming: false,
            encoding: Encoding::new(story, graph, facts, limit),
            numbers: points.iter().copied().zip(0..).collect(),
            links: Vec::new(),
            entrances: vec![Vec::new(); points.len()],
            live: vec![pinned; points.len()],
            points,
        };
        let (mut compiled, mut edges) = (HashMap::<RuleId, Rc<Compiled>>::default(), Vec::new());
        let mut compile = |system: &mut Self, rule| {
            compiled
                .entry(rule)
                .or_insert_with(|| Rc::new(system.compile(rule, &wants)))
                .clone()
        };
        let mut inventory: Vec<_> = model
            .inventory
            .iter()
            .map(|&rule| (rule, compile(&mut system, rule)))
            .collect();
        inventory.retain(|(_, compiled)| !compiled.relations.is_empty());
        for from in 0..system.points.len() {
            let point = &model.points[system.points[from]];
            let own = point
                .edges
                .iter()
                .map(|edge| (edge.rule, edge.to, compile(&mut system, edge.rule)));
            let mut all: Vec<_> = own.collect();
            for (rule, compiled) in &inventory {
                all.extend(point.after_inventory.map(|to| (*rule, to, compiled.clone())));
            }
            let is_idle = |&(rule, to, ref compiled): &(RuleId, PointId, Rc<Compiled>)| {
                let leads_nowhere = to == system.points[from] || system.number(to).is_none();
                compiled.relations.is_empty() && leads_nowhere && model.rules[rule].means != Means::Course
            };
            all.retain(|edge| !is_idle(edge));
            let all: Vec<_> = all
                .into_iter()
                .map(|(rule, to, compiled)| (rule, system.number(to), compiled))
                .collect();
            for to in all.iter().filter_map(|edge| edge.1) {
                if system.entrances[to].last() != Some(&from) {
                    system.entrances[to].push(from);
                }
            }
            system.encoding.bdd.work += 8 + 4 * (point.edges.len() + all.len());
            edges.push(all);
        }
        system.find_live(&edges);
        system.links = edges
            .iter()
            .enumerate()
            .map(|(from, edges)| system.links_of(from, edges))
            .collect();
        system
    }

    pub fn number(&self, point: PointId) -> Option<usize> {
        self.numbers.get(&point).copied()
    }

    pub fn control(&self, number: usize) -> Control {
        self.encoding.model.points[self.points[number]].control
    }

    fn reads(&self, terms: &[Term]) -> Variables {
        let mut reads = Variables::default();
        for term in terms {
            term.each_fact(&mut |fact| {
                if let Some(place) = self.encoding.place(fact) {
                    reads.put(place, true);
                }
            });
        }
        reads
    }

    fn compile(&mut self, rule: RuleId, wants: &impl Fn(Goal) -> bool) -> Compiled {
        let (rule, mut relations) = (&self.encoding.model.rules[rule], Vec::new());
        self.encoding.bdd.work += 8 + rule.effects.len() / 2;
        for (at, effect) in rule.effects.iter().enumerate() {
            let meets = effect
                .goal()
                .is_some_and(wants)
                .then(|| Change::Meets(self.encoding.truth(&effect.terms()[0]).may));
            let place = effect.written().and_then(|fact| self.encoding.place(fact));
            let change = match (effect, place) {
                (Effect::Stop(_, condition), _) => Some(Change::Stops {
                    where_it: self.encoding.truth(condition),
                }),
                (Effect::Exclude(condition), _) => {
                    let where_it = self.encoding.truth(condition);
                    (!where_it.must.is_empty()).then_some(Change::Stops { where_it })
                }
                (Effect::Assign(_, value), Some(place)) => Some(Change::Writes {
                    place,
                    to: Truth {
                        may: self.encoding.assignment(place, value),
                        must: Set::NONE,
                    },
                }),
                (Effect::Choose(_, bounds), Some(place)) => Some(Change::Writes {
                    place,
                    to: self.encoding.choice(place, bounds),
                }),
                (Effect::Note(..) | Effect::Assign(..) | Effect::Choose(..), _) => None,
            };
            for change in meets.into_iter().chain(change) {
                relations.push(Relation {
                    effect: at,
                    change,
                    reads: self.reads(effect.terms()),
                });
            }
        }
        let guard_reads = self.reads(std::slice::from_ref(&rule.guard));
        let plain = self.encoding.truth(&rule.guard);
        let guards = [
            plain,
            if self.assumed.is_empty() {
                plain
            } else {
                self.assumed_truth(&rule.guard)
            },
        ];
        Compiled {
            guards,
            guard_reads,
            relations,
        }
    }

    fn assumed_truth(&mut self, condition: &Term) -> Truth {
        std::mem::swap(&mut self.assumed, &mut self.encoding.assumed);
        let truth = self.encoding.truth(condition);
        std::mem::swap(&mut self.assumed, &mut self.encoding.assumed);
        truth
    }

    /// Where a condition holds, as guards are being read.
    pub fn truth(&mut self, condition: &Term) -> Truth {
        if self.is_assuming {
            self.assumed_truth(condition)
        } else {
            self.encoding.truth(condition)
        }
    }

    /// What matters before an edge, given what does after it. `keep` is told of each relation that matters, last first.
    fn live_before(compiled: &Compiled, mut live: Variables, mut keep: impl FnMut(&Relation)) -> Variables {
        for relation in compiled.relations.iter().rev() {
            if let Change::Writes { place, .. } = relation.change {
                if !live.has(place) {
                    continue;
                }
                live.put(place, false);
            }
            live = live.with(relation.reads);
            keep(relation);
        }
        live.with(compiled.guard_reads)
    }

    fn live_at(&self, number: Option<usize>) -> Variables {
        number.map(|number| self.live[number]).unwrap_or_default()
    }

    fn find_live(&mut self, edges: &[Vec<Draft>]) {
        let mut pending = super::solve::Worklist::full(edges.len());
        while let Some(from) = pending.pop_last() {
            self.encoding.bdd.work += 1 + edges[from].len() / 2;
            let before = edges[from]
                .iter()
                .map(|(_, to, compiled)| Self::live_before(compiled, self.live_at(*to), |_| {}));
            let live = before.fold(self.live[from], Variables::with);
            if std::mem::replace(&mut self.live[from], live) != live {
                pending.extend(&self.entrances[from]);
            }
        }
    }

    fn links_of(&self, from: usize, edges: &[Draft]) -> Vec<Link> {
        let (no_relations, no_variables): (Rc<[Relation]>, Rc<[usize]>) = Default::default();
        let link = |&(rule, to, ref compiled): &Draft| {
            let (mut relations, mut known, after) = (Vec::new(), self.live[from], self.live_at(to));
            Self::live_before(compiled, after, |relation| {
                relations.push(*relation);
                if let Change::Writes { place, .. } = relation.change {
                    known.put(place, true);
                }
            });
            relations.reverse();
            let places = 0..if known == after {
                0
            } else {
                self.encoding.variables.len()
            };
            let forgets: Vec<usize> = places.filter(|&place| known.has(place) && !after.has(place)).collect();
            // What can be done only in mid-line is nothing to count on.
            let means = match self.encoding.model.rules[rule].means {
                Means::Extra if self.control(from) == Control::Line => Means::Doubtful,
                means => means,
            };
            let relations = if relations.is_empty() {
                no_relations.clone()
            } else {
                relations.into()
            };
            let forgets = if forgets.is_empty() {
                no_variables.clone()
            } else {
                forgets.into()
            };
            let is_mid_line = means != Means::Course && self.control(from) == Control::Line;
            Link {
                rule,
                means,
                is_mid_line,
                is_needless: false,
                to,
                guards: compiled.guards,
                relations,
                forgets,
            }
        };
        let is_idle = |link: &Link| link.relations.is_empty() && link.to == Some(from) && link.means != Means::Course;
        edges.iter().map(link).filter(|link| !is_idle(link)).collect()
    }

    /// Some states at a point, without what can no longer matter there.
    pub fn forget_dead(&mut self, number: usize, states: Set) -> Set {
        let dead: Vec<usize> = (0..self.encoding.variables.len())
            .filter(|&place| !self.live[number].has(place))
            .collect();
        self.forget(&dead, states)
    }

    fn forget(&mut self, places: &[usize], states: Set) -> Set {
        let Encoding { bdd, variables, .. } = &mut self.encoding;
        places.iter().rev().fold(states, |states, &place| {
            bdd.exists(states, Set::ALL, variables[place].bits, Time::Now)
        })
    }

    /// The states that some states may come to along a link.
    pub fn after(&mut self, link: &Link, states: Set) -> Set {
        self.follow(link, states, |_| {})
    }

    /// The same, and `meet` is told of each wanted goal that may be met on the way.
    pub fn follow(&mut self, link: &Link, states: Set, mut meet: impl FnMut(Goal)) -> Set {
        let effects = &self.encoding.model.rules[link.rule].effects;
        let Encoding { bdd, variables, .. } = &mut self.encoding;
        bdd.work += 1;
        let mut states = bdd.and(states, link.guard(self.is_assuming).may);
        for relation in &*link.relations {
            states = match relation.change {
                Change::Meets(where_it) => {
                    if let Some(goal) = effects[relation.effect]
                        .goal()
                        .filter(|_| !bdd.and(states, where_it).is_empty())
                    {
                        meet(goal);
                    }
                    states
                }
                Change::Stops { where_it } => bdd.minus(states, where_it.must),
                Change::Writes { place, to } => {
                    let next = bdd.exists(states, to.may, variables[place].bits, Time::Now);
                    bdd.rename(next, variables[place].bits, Time::Now)
                }
            };
        }
        self.forget(&link.forgets, states)
    }

    /// The states from which a link may come to one of the states `then`, `or_goals` that are wanted.
    pub fn before(&mut self, link: &Link, then: Set, or_goals: bool) -> Set {
        let Encoding { bdd, variables, .. } = &mut self.encoding;
        bdd.work += 1;
        let states = link
            .relations
            .iter()
            .rev()
            .fold(then, |then, relation| match relation.change {
                Change::Meets(states) => bdd.or(then, if or_goals { states } else { Set::NONE }),
                Change::Stops { where_it } => bdd.minus(then, where_it.must),
                Change::Writes { place, to } => {
                    let next = bdd.rename(then, variables[place].bits, Time::Next);
                    bdd.exists(next, to.may, variables[place].bits, Time::Next)
                }
            });
        bdd.and(states, link.guard(self.is_assuming).may)
    }

    /// The states from which a link, its guard aside, stops play or comes to one of `then`, however the unknowns fall.
    pub(super) fn must_lead(&mut self, link: &Link, then: Set) -> Set {
        let Encoding { bdd, variables, .. } = &mut self.encoding;
        bdd.work += 1;
        link.relations
            .iter()
            .rev()
            .fold(then, |then, relation| match relation.change {
                Change::Meets(_) => then,
                Change::Stops { where_it } => bdd.or(then, where_it.must),
                Change::Writes { place, to } => {
                    let bits = variables[place].bits;
                    let next = bdd.rename(then, bits, Time::Next);
                    let astray = bdd.minus(to.may, next);
                    let may_stray = bdd.exists(astray, Set::ALL, bits, Time::Next);
                    let (never_strays, can_pick) = (
                        bdd.minus(Set::ALL, may_stray),
                        bdd.exists(next, to.must, bits, Time::Next),
                    );
                    bdd.or(never_strays, can_pick)
                }
            })
    }
}
