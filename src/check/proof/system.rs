//! The abstract transition system: the model over one slice, and how it is built.

use std::collections::BTreeSet;
use std::rc::Rc;

use foldhash::HashMap;

use super::classes::classes_of;
use super::compile::{AbstractEffect, CompiledRule, Relation};
use super::encode::Encoding;
use super::liveness::VariableSet;
use super::slice::MAX_FACTS;
use super::{Barrier, Graph, Link, Slice};
use crate::check::model::{Control, EdgeKind, Fact, Goal, Interval, PointId, RuleId, Term};
use crate::story::Story;

/// A variable with more classes than this is wide.
const MAX_NARROW_CLASSES: usize = 16;

/// An edge that becomes a [`Link`] once it is known which variables are live.
struct CompiledEdge {
    rule: RuleId,
    is_barred: bool,
    /// The number of the point that the edge leads to; `None` if that is outside the system.
    to: Option<usize>,
    compiled: Rc<CompiledRule>,
}

/// Most links have no relations and forget nothing. They share these lists, which spares two allocations each.
#[derive(Default)]
struct EmptyLists {
    relations: Rc<[Relation]>,
    forgets: Rc<[usize]>,
}

fn shared_if_empty<T>(list: Vec<T>, empty: &Rc<[T]>) -> Rc<[T]> {
    if list.is_empty() { empty.clone() } else { list.into() }
}

/// Some points of the model, over the facts of one slice. A point's *number* is its index in `points`.
pub struct System<'a> {
    pub encoding: Encoding<'a>,
    /// The points that the system covers, in the graph's order.
    pub points: Vec<PointId>,
    numbers: HashMap<PointId, usize>,
    /// The links that leave each point.
    pub links: Vec<Vec<Link>>,
    /// For each point, the numbers of the points that lead to it.
    pub(super) predecessors: Vec<Vec<usize>>,
    /// The variables that can still matter at each point.
    pub(super) live: Vec<VariableSet>,
    pub(super) premises: Rc<HashMap<Fact, Interval>>,
    /// Whether guards are read under the slice's premises, which do not hold from the story's beginning.
    pub uses_premises: bool,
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
        let facts = ordered_facts(story, graph, slice);
        let mut pinned = VariableSet::default();
        for (variable_index, (fact, _)) in facts.iter().enumerate() {
            if slice.pinned.contains(fact) {
                pinned.insert(variable_index);
            }
        }
        let mut system = Self {
            encoding: Encoding::new(story, graph, facts, limit),
            numbers: points.iter().copied().zip(0..).collect(),
            links: Vec::new(),
            predecessors: vec![Vec::new(); points.len()],
            live: vec![pinned; points.len()],
            premises: slice.premises.clone(),
            uses_premises: false,
            points,
        };
        let edges = system.compile_edges(&graph.barrier, &wants);
        system.find_predecessors(&edges);
        system.find_live_variables(&edges);
        system.links = system.make_links(&edges);
        system
    }

    /// The number of a point of the model, if the system covers it.
    pub fn number(&self, point: PointId) -> Option<usize> {
        self.numbers.get(&point).copied()
    }

    /// Who decides at the point with this number.
    pub fn control(&self, number: usize) -> Control {
        self.encoding.model.points[self.points[number]].control
    }

    /// Whether the limit of work has been passed, after which no result means anything.
    pub fn is_spent(&self) -> bool {
        self.encoding.bdd.is_spent()
    }

    /// The edges that leave each point, those of the inventory included. Each rule is compiled once.
    fn compile_edges(&mut self, barrier: &Barrier, wants: &impl Fn(Goal) -> bool) -> Vec<Vec<CompiledEdge>> {
        let model = self.encoding.model;
        let mut cache = HashMap::<RuleId, Rc<CompiledRule>>::default();
        let mut compile = |system: &mut Self, rule| {
            let compiled = cache
                .entry(rule)
                .or_insert_with(|| Rc::new(system.compile(rule, wants)));
            compiled.clone()
        };
        let mut inventory = Vec::new();
        for &rule in &model.inventory {
            let compiled = compile(self, rule);
            if !compiled.relations.is_empty() {
                inventory.push((rule, compiled));
            }
        }
        let mut all_edges = Vec::with_capacity(self.points.len());
        for from in 0..self.points.len() {
            let point = &model.points[self.points[from]];
            let mut edges = Vec::with_capacity(point.edges.len());
            for edge in point.edges.iter().filter(|edge| !barrier.removes(edge.rule)) {
                edges.push(CompiledEdge {
                    rule: edge.rule,
                    is_barred: barrier.bars(edge.rule),
                    to: self.number(edge.to),
                    compiled: compile(self, edge.rule),
                });
            }
            if let Some(after) = point.after_inventory {
                edges.extend(inventory.iter().map(|(rule, compiled)| CompiledEdge {
                    rule: *rule,
                    is_barred: false,
                    to: self.number(after),
                    compiled: compiled.clone(),
                }));
            }
            edges.retain(|edge| !self.is_idle(from, edge));
            self.encoding.bdd.work += 8 + 4 * (point.edges.len() + edges.len());
            all_edges.push(edges);
        }
        all_edges
    }

    /// Whether an edge is optional, changes nothing that the slice sees, and leads to no other point of the system.
    fn is_idle(&self, from: usize, edge: &CompiledEdge) -> bool {
        edge.compiled.relations.is_empty()
            && edge.to.is_none_or(|to| to == from)
            && self.encoding.model.rules[edge.rule].kind != EdgeKind::Course
    }

    fn find_predecessors(&mut self, edges: &[Vec<CompiledEdge>]) {
        for (from, edges) in edges.iter().enumerate() {
            for to in edges.iter().filter_map(|edge| edge.to) {
                if self.predecessors[to].last() != Some(&from) {
                    self.predecessors[to].push(from);
                }
            }
        }
    }

    fn live_after(&self, edge: &CompiledEdge) -> VariableSet {
        edge.to.map(|to| self.live[to]).unwrap_or_default()
    }

    fn find_live_variables(&mut self, edges: &[Vec<CompiledEdge>]) {
        let mut pending: BTreeSet<usize> = (0..edges.len()).collect();
        while let Some(from) = pending.pop_last() {
            self.encoding.bdd.work += 1 + edges[from].len() / 2;
            let mut live = self.live[from];
            for edge in &edges[from] {
                live = live.union(edge.compiled.live_before(self.live_after(edge), |_| {}));
            }
            if live != self.live[from] {
                self.live[from] = live;
                pending.extend(&self.predecessors[from]);
            }
        }
    }

    fn make_links(&self, edges: &[Vec<CompiledEdge>]) -> Vec<Vec<Link>> {
        let empty = EmptyLists::default();
        let mut all_links = Vec::with_capacity(edges.len());
        for (from, edges) in edges.iter().enumerate() {
            let mut links = Vec::with_capacity(edges.len());
            for edge in edges {
                let link = self.make_link(from, edge, &empty);
                // Without its writes to dead variables, an edge may have become idle.
                let is_idle = link.relations.is_empty() && link.to == Some(from) && link.kind != EdgeKind::Course;
                if !is_idle {
                    links.push(link);
                }
            }
            all_links.push(links);
        }
        all_links
    }

    fn make_link(&self, from: usize, edge: &CompiledEdge, empty: &EmptyLists) -> Link {
        let live_after = self.live_after(edge);
        let mut constrained = self.live[from];
        let mut relations = Vec::new();
        edge.compiled.live_before(live_after, |relation| {
            relations.push(*relation);
            if let AbstractEffect::Writes { variable_index, .. } = relation.change {
                constrained.insert(variable_index);
            }
        });
        relations.reverse();

        let mut forgets = Vec::new();
        if constrained != live_after {
            let variable_indices = 0..self.encoding.variables.len();
            forgets.extend(variable_indices.filter(|&variable_index| {
                constrained.contains(variable_index) && !live_after.contains(variable_index)
            }));
        }

        let is_in_line = self.control(from) == Control::Line;
        let kind = match self.encoding.model.rules[edge.rule].kind {
            // What can be done only in mid-line is nothing to count on.
            EdgeKind::Optional if is_in_line => EdgeKind::Uncertain,
            kind => kind,
        };
        Link {
            rule: edge.rule,
            kind,
            is_mid_line: is_in_line && kind != EdgeKind::Course,
            is_barred: edge.is_barred,
            is_pruned: false,
            to: edge.to,
            guard: edge.compiled.guard,
            relations: shared_if_empty(relations, &empty.relations),
            forgets: shared_if_empty(forgets, &empty.forgets),
        }
    }
}

/// The facts of a slice with their classes, in the order of their bits.
fn ordered_facts(story: &Story, graph: &Graph, slice: &Slice) -> Vec<(Fact, Vec<Interval>)> {
    let mut details = slice.facts.clone();
    // Where earlier endings depend on each other, a slice that has one needs the others.
    for tied in graph.impossible_beginnings.iter().map(Term::facts) {
        if tied.iter().any(|fact| details.contains_key(fact)) && details.len() + tied.len() <= MAX_FACTS {
            details.extend(tied.into_iter().map(|fact| (fact, 0)));
        }
    }
    let mut facts = Vec::new();
    for (fact, detail) in details {
        facts.push((fact, classes_of(story, graph, fact, detail)));
    }
    // A wide number that many others depend on makes the smallest diagrams from the top.
    facts.sort_by_key(|(fact, classes)| (classes.len() <= MAX_NARROW_CLASSES, graph.usages.order(*fact)));
    facts
}
