//! Guided search: looking for a real path to somewhere, by always going on from the node that a proof puts nearest.
//!
//! The proof follows only a few facts. Its distances are the heuristic, and nodes that agree on those facts count as
//! one.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use foldhash::HashSet;

use crate::base::id::EndingId;
use crate::check::model::{Fact, Goal, Model, Profile};
use crate::check::proof::{Distances, Sets, System};
use crate::check::search::attempts::{Attempt, SearchFocus};
use crate::check::search::walker::{AfterAttempt, Expansion, Policy, Tried};
use crate::check::search::{Assumptions, NodeRef, Search};
use crate::rules::expr::Read;

/// How many attempts are made from a node before the nearest is looked for again.
const BATCH: usize = 12;
/// Every combination of this many earlier endings is tried.
const COMBINED_ENDINGS: usize = 6;

/// Where a guided search is to go, and how hard it tries.
#[derive(Clone, Copy)]
pub struct Guide<'a> {
    /// The abstraction of the story that the distances are of.
    pub system: &'a System<'a>,
    /// How far each of the system's states is from the target.
    pub distances: &'a Distances,
    /// What a path may assume.
    pub assumptions: Assumptions,
    /// How many batches of attempts in a row may come no nearer.
    pub max_idle_batches: usize,
    /// The search's work at which it gives up.
    pub work_limit: usize,
}

/// A guided search that did not get there, with the nearest node that it found.
pub struct Missed(pub Option<NodeRef>);

/// A node as a system sees it.
#[derive(PartialEq, Eq, Hash)]
struct AbstractState {
    /// The system's number for the node's point.
    point: usize,
    /// The value of each of the system's facts.
    values: Vec<i64>,
}

/// A node that can be gone on from.
struct OpenNode {
    node: NodeRef,
    /// The attempts that are left, once they have been worked out.
    untried: Option<VecDeque<Attempt>>,
}

struct BestFirst<'g, F> {
    guide: Guide<'g>,
    /// Whether the search has arrived, given a new node and its distance.
    is_there: F,
    /// The nodes that the last batch came to, which have yet to be looked at.
    fresh: Vec<NodeRef>,
    /// The abstract states that have been met, each with whether the story was going on by itself there. A game that
    /// has yet to make its own moves offers other things than one that has.
    seen: HashSet<(AbstractState, bool)>,
    open: Vec<OpenNode>,
    /// The distance and the index in `open` of each node that has attempts left.
    queue: BinaryHeap<Reverse<(usize, usize)>>,
    nearest: Option<NodeRef>,
    least_distance: usize,
    /// The batches since the search last came nearer.
    idle_batches: usize,
    arrived: Option<NodeRef>,
}

impl<F: Fn(&Search, &NodeRef, Option<usize>) -> bool> BestFirst<'_, F> {
    /// Puts the fresh nodes in the queue, and gives the first of them at which the search has arrived.
    fn admit_fresh_nodes(&mut self, search: &mut Search) -> Option<NodeRef> {
        for node in std::mem::take(&mut self.fresh) {
            if node.assumptions > self.guide.assumptions {
                continue;
            }
            let distance = self.enqueue(search, &node);
            if (self.is_there)(search, &node, distance) {
                return Some(node);
            }
            if let Some(distance) = distance
                && distance < self.least_distance
            {
                self.least_distance = distance;
                self.nearest = Some(node);
                self.idle_batches = 0;
            }
        }
        None
    }

    /// Puts a node in the queue and gives its distance, unless it is known already or leads nowhere.
    fn enqueue(&mut self, search: &mut Search, node: &NodeRef) -> Option<usize> {
        let encoding = &self.guide.system.encoding;
        let state = search.abstract_state(self.guide.system, node)?;
        search.work += 10 + 2 * state.values.len();
        let bits = encoding.bits(&state.values);
        let distance = self
            .guide
            .distances
            .of(state.point, |states| encoding.contains(states, &bits))?;
        let is_forced = search.scene.forced_action(&node.state).is_some();
        if !self.seen.insert((state, is_forced)) {
            return None;
        }
        self.queue.push(Reverse((distance, self.open.len())));
        self.open.push(OpenNode {
            node: node.clone(),
            untried: None,
        });
        Some(distance)
    }
}

impl<F: Fn(&Search, &NodeRef, Option<usize>) -> bool> Policy for BestFirst<'_, F> {
    fn next_expansion(&mut self, search: &mut Search) -> Option<Expansion> {
        self.arrived = self.admit_fresh_nodes(search);
        self.idle_batches += 1;
        let has_stalled = self.idle_batches > self.guide.max_idle_batches;
        if self.arrived.is_some() || has_stalled || search.work >= self.guide.work_limit {
            return None;
        }
        let Reverse((distance, index)) = self.queue.pop()?;
        let OpenNode { node, untried } = &mut self.open[index];
        let untried = untried.get_or_insert_with(|| search.guided_attempts(self.guide, node).into());
        let attempts = untried.drain(..untried.len().min(BATCH)).collect();
        if !untried.is_empty() {
            self.queue.push(Reverse((distance, index)));
        }
        Some(Expansion {
            from: node.clone(),
            attempts,
            allowed: self.guide.assumptions,
        })
    }

    fn observe(&mut self, _: &mut Search, tried: Tried) -> AfterAttempt {
        if matches!(tried.attempt, Attempt::EmptyPurse(_)) {
            // It takes as long as many batches do.
            self.idle_batches += BATCH;
        }
        self.fresh.extend(tried.reached);
        AfterAttempt::Continue
    }
}

impl Search<'_> {
    /// Searches until `is_there`, which is given each new node and its distance.
    pub fn approach(
        &mut self,
        guide: Guide,
        is_there: impl Fn(&Search, &NodeRef, Option<usize>) -> bool,
    ) -> Result<NodeRef, Missed> {
        let mut policy = BestFirst {
            guide,
            is_there,
            fresh: self.guided_starts(guide),
            seen: HashSet::default(),
            open: Vec::new(),
            queue: BinaryHeap::new(),
            nearest: None,
            least_distance: usize::MAX,
            idle_batches: 0,
            arrived: None,
        };
        self.walk_with(&mut policy);
        policy.arrived.ok_or(Missed(policy.nearest))
    }

    /// Whether a node's state is among some of a system's.
    pub fn is_in(&self, system: &System, sets: &Sets, node: &NodeRef) -> bool {
        let Some(state) = self.abstract_state(system, node) else {
            return false;
        };
        let encoding = &system.encoding;
        encoding.contains(sets[state.point], &encoding.bits(&state.values))
    }

    /// The number that a system's model gives to a fact at a node.
    pub fn value(&self, system: &System, node: &NodeRef, fact: Fact) -> i64 {
        self.value_of(system.encoding.model, node, fact)
    }

    /// The number that a model gives to a fact at a node.
    pub fn value_of(&self, model: &Model, node: &NodeRef, fact: Fact) -> i64 {
        model.value(&self.scene, &node.state, fact)
    }

    /// A node as a system sees it, if the system has its point.
    fn abstract_state(&self, system: &System, node: &NodeRef) -> Option<AbstractState> {
        let point = system.number(node.point?)?;
        let variables = system.encoding.variables.iter();
        let values = variables
            .map(|variable| self.value(system, node, variable.fact))
            .collect();
        Some(AbstractState { point, values })
    }

    /// Every option from a node, and whatever else can change the facts that a guide's system follows.
    fn guided_attempts(&mut self, guide: Guide, node: &NodeRef) -> Vec<Attempt> {
        let encoding = &guide.system.encoding;
        let class_starts = |fact| {
            let Some(index) = encoding.variable_index(fact) else {
                return Vec::new();
            };
            let classes = encoding.variables[index].classes.iter();
            classes.skip(1).map(|class| class.low).collect()
        };
        let focus = SearchFocus {
            model: encoding.model,
            allowed: guide.assumptions,
            follows: &|fact| encoding.variable_index(fact).is_some(),
            thresholds: &class_starts,
            picks: &|_| true,
            sets_off: &|_| true,
            changes_area: true,
        };
        self.attempts(node, &focus)
    }

    /// The beginning with each combination of the earlier endings that matter, and the known nodes, the best first.
    fn guided_starts(&mut self, guide: Guide) -> Vec<NodeRef> {
        if let Some(from) = self.detour_start() {
            return vec![from.clone()];
        }
        let mut endings = Vec::new();
        for variable in &guide.system.encoding.variables {
            if let Fact::Story(Read::Reached(ending)) = variable.fact
                && self.met(Goal::End(ending)).is_some()
            {
                endings.push(ending);
            }
        }
        let mut starts = Vec::new();
        for reached in combinations(&endings) {
            starts.extend(self.begin(reached, guide.assumptions));
        }
        for &point in &guide.system.points {
            starts.extend_from_slice(&self.bases[point]);
        }
        if let Some(detour) = &self.detour {
            starts.retain(|start| detour.allows_path_to(start));
        }
        starts.sort_by_key(|node| node.cost());
        starts
    }
}

/// Every subset of the first few endings. All but the empty one have the remaining endings too.
fn combinations(endings: &[EndingId]) -> Vec<Vec<EndingId>> {
    let (combined, remaining) = endings.split_at(endings.len().min(COMBINED_ENDINGS));
    let mut subsets: Vec<_> = Profile::all_of(combined)
        .into_iter()
        .map(|profile| profile.seen)
        .collect();
    for subset in &mut subsets[1..] {
        subset.extend(remaining);
    }
    subsets
}
