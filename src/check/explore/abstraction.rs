//! Counterexample-guided abstraction refinement (CEGAR).
//!
//! Each round builds an [`Abstraction`] of the story over one slice. What cannot happen there cannot happen at all. What
//! can is a counterexample, which the search tries to play for real. If that fails, the slice is refined with the facts
//! that made it fail, and another round begins.

use foldhash::HashSet;

use super::{Explorer, initial_range};
use crate::base::id::EndingId;
use crate::check::model::{Control, EdgeKind, Fact, Goal, Interval, PointId};
use crate::check::proof::{Aim, Distances, Graph, Link, START, Set, Sets, Slice, System};
use crate::check::search::{Assumptions, Guide, Missed, NodeRef, Search};
use crate::story::Story;

/// How many batches of attempts in a row may come no nearer, in the first search for a counterexample.
const SHORT_STALL: usize = 24;
/// How many batches in a row may come no nearer in the second search, which is made when no missing fact explains why
/// the first was stuck.
const LONG_STALL: usize = 1500;

/// The model over one slice, with all that may be reached in it.
pub(super) struct Abstraction<'r, 'a> {
    pub story: &'a Story,
    pub graph: &'r Graph,
    pub search: &'r mut Search<'a>,
    pub system: System<'r>,
    /// An over-approximation of the states that play can come to.
    pub reached: Sets,
    earlier_endings: &'r HashSet<EndingId>,
    /// The count of work at which the question is given up.
    limit: usize,
}

impl Drop for Abstraction<'_, '_> {
    /// Charges the work of the diagrams to the budget.
    fn drop(&mut self) {
        self.search.work += self.system.encoding.bdd.work;
    }
}

/// How one round of refinement ends.
pub(super) enum RoundEnd<T> {
    /// The slice or the question has changed, and another round may do better.
    Again,
    Done(T),
}

/// What came of trying to play a counterexample for real.
pub(super) enum Concretization {
    /// Real play has come to the target, at this node.
    Real(NodeRef),
    /// The counterexample was spurious, and the slice has been refined.
    Refined,
    /// The search did not get there, and the slice cannot be refined or the work has run out.
    Unknown,
}

/// Whether a search under some assumptions can take a link.
pub(super) fn is_allowed(link: &Link, assumptions: Assumptions) -> bool {
    let may_cheat = assumptions >= Assumptions::Cheating;
    let may_interrupt = assumptions == Assumptions::MidLine;
    (link.kind != EdgeKind::Cheat || may_cheat) && (!link.is_mid_line || may_interrupt)
}

impl<'a> Explorer<'a> {
    /// The abstraction of some points, which begin with the story's first, watching for the goals that it `wants`.
    /// `None` if that takes the work past `limit`.
    pub(super) fn abstraction(
        &mut self,
        slice: &Slice,
        points: Vec<PointId>,
        wants: impl Fn(Goal) -> bool,
        limit: usize,
    ) -> Option<Abstraction<'_, 'a>> {
        let mut abstraction = self.abstraction_of_all_states(slice, points, wants, limit)?;
        abstraction.reached = match abstraction.search.detour_start().cloned() {
            Some(node) => abstraction.forward_from(&node, |_| true),
            None => {
                let initial = abstraction.initial_states();
                abstraction.system.forward(START, initial, |_| true)
            }
        };
        (!abstraction.is_spent()).then_some(abstraction)
    }

    /// An [abstraction](Self::abstraction) in which every state counts as reached, which spares the forward fixpoint.
    pub(super) fn abstraction_of_all_states(
        &mut self,
        slice: &Slice,
        points: Vec<PointId>,
        wants: impl Fn(Goal) -> bool,
        limit: usize,
    ) -> Option<Abstraction<'_, 'a>> {
        self.show_progress();
        let work_left = limit.checked_sub(self.search.work)?;
        let system = System::new(self.story, &self.graph, slice, points, wants, work_left);
        let abstraction = Abstraction {
            story: self.story,
            graph: &self.graph,
            search: &mut self.search,
            reached: vec![Set::ALL; system.points.len()],
            system,
            earlier_endings: &self.earlier_endings,
            limit,
        };
        (!abstraction.is_spent()).then_some(abstraction)
    }

    /// The refinement loop for questions about traps. It gives each `round` an abstraction of all the points at which a
    /// player could be trapped, until one is done. `None` if the work passes `limit` first.
    pub(super) fn refine_until_done<T>(
        &mut self,
        slice: &mut Slice,
        limit: usize,
        mut round: impl FnMut(&mut Abstraction<'_, 'a>, &mut Slice) -> RoundEnd<T>,
    ) -> Option<T> {
        loop {
            let mut abstraction = self.abstraction(slice, self.graph.possible_traps(), Goal::is_final, limit)?;
            let end = round(&mut abstraction, slice);
            if abstraction.is_spent() {
                return None;
            }
            if let RoundEnd::Done(result) = end {
                return Some(result);
            }
        }
    }
}

impl Abstraction<'_, '_> {
    /// Whether the work has run out, after which no set of states can be trusted.
    pub fn is_spent(&self) -> bool {
        self.system.is_spent() || self.search.work + self.system.encoding.bdd.work > self.limit
    }

    /// What a fact can be when the story begins.
    pub fn initial_range(&self, fact: Fact) -> Interval {
        initial_range(self.story, &self.graph.model, self.earlier_endings, fact)
    }

    /// The states in which the story can begin.
    fn initial_states(&mut self) -> Set {
        let mut states = self.states_within(Self::initial_range);
        for condition in &self.graph.impossible_beginnings {
            let impossible = self.system.truth(condition).must;
            states = self.system.encoding.bdd.minus(states, impossible);
        }
        states
    }

    /// A fact's value at a node of real play.
    pub fn range_at(&self, node: &NodeRef, fact: Fact) -> Interval {
        Interval::only(self.search.value(&self.system, node, fact))
    }

    pub fn is_prompt(&self, point: PointId) -> bool {
        self.graph.model.points[point].control == Control::Prompt
    }

    /// The states in which each fact of the slice is within some range.
    pub fn states_within(&mut self, range_of: impl Fn(&Self, Fact) -> Interval) -> Set {
        let variables = self.system.encoding.variables.iter();
        let ranges: Vec<Interval> = variables.map(|variable| range_of(self, variable.fact)).collect();
        self.system.encoding.states_within(&ranges)
    }

    /// The reached states at the wanted points, and none at the others.
    pub fn reached_at(&self, is_wanted: impl Fn(PointId) -> bool) -> Sets {
        let reached = self.system.points.iter().zip(&self.reached);
        reached
            .map(|(&point, &states)| if is_wanted(point) { states } else { Set::NONE })
            .collect()
    }

    /// The points at which some sets have a state, in order.
    pub fn points_in(&self, sets: &Sets) -> impl Iterator<Item = PointId> {
        let all = self.system.points.iter().zip(sets);
        all.filter(|(_, states)| !states.is_empty()).map(|(&point, _)| point)
    }

    /// All that may be reached from a node of real play without a cheat, or a feat that is barred.
    pub fn reachable_from(&mut self, node: &NodeRef) -> Sets {
        self.forward_from(node, Link::may_lead_out)
    }

    /// All that may be reached from a node of real play, by the links that are allowed.
    pub fn forward_from(&mut self, node: &NodeRef, allows: impl Fn(&Link) -> bool) -> Sets {
        let Some(number) = node.point.and_then(|point| self.system.number(point)) else {
            return self.system.no_states();
        };
        let state = self.states_within(|abstraction, fact| abstraction.range_at(node, fact));
        self.system.forward(number, state, allows)
    }

    /// Tries to come to one of some states in real play; see [`Self::concretize`].
    pub fn concretize_states(
        &mut self,
        target: &Sets,
        slice: &mut Slice,
        assumptions: &mut Assumptions,
    ) -> Concretization {
        self.concretize(target, Aim::States, slice, assumptions, |_, _, _, distance| {
            distance == Some(0)
        })
    }

    /// Tries to come to a state of `target`, or to a wanted goal if that is the `aim`, in real play, and refines the
    /// slice if that shows it to be too coarse. It assumes as little as it can, and widens `assumptions` only when
    /// nothing more can be done under them. `has_arrived` is asked of each new node, with the assumptions in force and
    /// the node's distance.
    pub fn concretize(
        &mut self,
        target: &Sets,
        aim: Aim,
        slice: &mut Slice,
        assumptions: &mut Assumptions,
        has_arrived: impl Fn(&Search, &NodeRef, Assumptions, Option<usize>) -> bool,
    ) -> Concretization {
        loop {
            let current = *assumptions;
            let distances = self
                .system
                .backward(&self.reached, target, aim, |link| is_allowed(link, current));
            if !distances.all(self.first_point()).is_empty() {
                match self.search_or_refine(&distances, slice, current, &has_arrived) {
                    Concretization::Unknown => {}
                    result => return result,
                }
            }
            if self.is_spent() {
                return Concretization::Unknown;
            }
            let Some(wider) = self.wider_assumptions(current) else {
                return Concretization::Unknown;
            };
            *assumptions = wider;
        }
    }

    /// The number of the point at which play starts: the story's first, unless the search is on a detour from a node.
    fn first_point(&self) -> usize {
        let from = self.search.detour_start();
        from.and_then(|node| self.system.number(node.point?)).unwrap_or(START)
    }

    /// Follows the distances in real play under fixed assumptions, first briefly and then at length.
    fn search_or_refine(
        &mut self,
        distances: &Distances,
        slice: &mut Slice,
        assumptions: Assumptions,
        has_arrived: &impl Fn(&Search, &NodeRef, Assumptions, Option<usize>) -> bool,
    ) -> Concretization {
        for stall_limit in [SHORT_STALL, LONG_STALL] {
            if self.is_spent() {
                break;
            }
            let guide = Guide {
                system: &self.system,
                distances,
                assumptions,
                max_idle_batches: stall_limit,
                work_limit: self.limit - self.system.encoding.bdd.work,
            };
            let result = self.search.approach(guide, |search, node, distance| {
                has_arrived(search, node, assumptions, distance)
            });
            let nearest = match result {
                Ok(node) => return Concretization::Real(node),
                Err(Missed(nearest)) => nearest,
            };
            let candidates = self.analyze_counterexample(nearest.as_ref(), distances, assumptions);
            if candidates.add_culprits(slice) {
                return Concretization::Refined;
            }
            // Any other refinement is a guess, and waits until the long search has failed too.
            if stall_limit == LONG_STALL && candidates.refine(slice) {
                return Concretization::Refined;
            }
        }
        Concretization::Unknown
    }

    /// The next wider assumptions that could make a difference in this story.
    fn wider_assumptions(&self, assumptions: Assumptions) -> Option<Assumptions> {
        let can_interrupt = || self.system.links.iter().flatten().any(|link| link.is_mid_line);
        match assumptions {
            Assumptions::Fair if !self.story.cheats.is_empty() => Some(Assumptions::Cheating),
            Assumptions::Fair | Assumptions::Cheating => Some(Assumptions::Assumed),
            Assumptions::Assumed if can_interrupt() => Some(Assumptions::MidLine),
            Assumptions::Assumed | Assumptions::MidLine => None,
        }
    }
}
