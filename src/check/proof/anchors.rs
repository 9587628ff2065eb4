//! Reversible moves on maps. If a move from one point on a map to the next can be undone, by doors that the move shows
//! to be open for good, then the player is no worse off for it. So from anywhere they can walk back to an *anchor*: a
//! point where they first came in, or where a move that cannot be undone has put them. Only anchors need a proof of a
//! way out.

use foldhash::HashSet;

use super::{Graph, START};
use crate::check::model::{Control, Edge, EdgeKind, Effect, Fact, Interval, PointId};
use crate::story::Story;

/// The most points on maps that undoing one move may pass through.
const MAX_DETOUR: usize = 4;
/// The most work that goes into undoing one move.
const MAX_WORK: usize = 20_000;
/// The most points of any kind on a way back, which bounds the recursion.
const MAX_PATH: usize = 200;

/// A depth-first search for a sure way to undo one move.
struct UndoSearch<'a> {
    story: &'a Story,
    graph: &'a Graph,
    /// The point that the move starts from.
    from: PointId,
    /// The point that the move leads to.
    to: PointId,
    /// The anchors so far. Coming to one is as good as undoing the move.
    anchors: &'a HashSet<PointId>,
    path: Vec<PointId>,
    work: usize,
}

impl UndoSearch<'_> {
    /// What is known of a fact after the move.
    fn known(&self, fact: Fact) -> Interval {
        let monotone = &self.graph.monotone;
        monotone
            .achieved_range_at(self.from, fact)
            .or_else(|| monotone.achieved_range_at(self.to, fact))
            .unwrap_or_else(|| self.graph.usages.bounds(self.story, &self.graph.model, fact))
    }

    fn guard(&self, edge: &Edge) -> Interval {
        self.graph.model.rules[edge.rule].guard.range(&|fact| self.known(fact))
    }

    /// Whether from a point the player can get back, or make play stop, whatever is not known. The way may pass through
    /// `detour` points on maps.
    fn surely_returns(&mut self, id: PointId, detour: usize) -> bool {
        if id == self.from || self.anchors.contains(&id) {
            return true;
        }
        let model = &self.graph.model;
        let point = &model.points[id];
        let Some(detour) = detour.checked_sub(point.is_on_map(self.story).into()) else {
            return false;
        };
        self.work += 1 + point.edges.len();
        if self.work > MAX_WORK || self.path.contains(&id) || self.path.len() > MAX_PATH {
            return false;
        }
        self.path.push(id);
        let mut edges = point
            .edges
            .iter()
            .filter(|edge| model.rules[edge.rule].kind == EdgeKind::Course);
        let is_sure = match point.control {
            Control::Prompt | Control::Dice => edges
                .rev()
                .any(|edge| self.guard(edge).low > 0 && self.stops_or_returns(edge, detour)),
            Control::Story | Control::Line | Control::Over => {
                edges.all(|edge| self.guard(edge).high <= 0 || self.stops_or_returns(edge, detour))
            }
        };
        self.path.pop();
        is_sure
    }

    fn stops_or_returns(&mut self, edge: &Edge, detour: usize) -> bool {
        let stops = |effect: &Effect| matches!(effect, Effect::Stop(_, condition) if condition.is(true));
        if self.graph.barrier.bars(edge.rule) {
            return false;
        }
        self.graph.model.rules[edge.rule].effects.iter().any(stops) || self.surely_returns(edge.to, detour)
    }
}

impl Graph {
    /// Some points on maps, such that from any other the player can surely get to one of them or make play stop.
    pub fn anchors(&self, story: &Story, work: &mut usize) -> HashSet<PointId> {
        let mut anchors = HashSet::from_iter(self.next_points_on_maps(story, START, work));
        for &from in &self.in_order {
            if !self.model.points[from].is_on_map(story) {
                continue;
            }
            for to in self.next_points_on_maps(story, from, work) {
                let mut search = UndoSearch {
                    story,
                    graph: self,
                    from,
                    to,
                    anchors: &anchors,
                    path: Vec::new(),
                    work: 0,
                };
                let can_be_undone = (1..=MAX_DETOUR).any(|detour| search.surely_returns(to, detour));
                *work += search.work;
                if !can_be_undone {
                    anchors.insert(to);
                }
            }
        }
        anchors
    }

    /// The points on maps that play may come to next from a point.
    fn next_points_on_maps(&self, story: &Story, from: PointId, work: &mut usize) -> Vec<PointId> {
        let mut seen = HashSet::from_iter([from]);
        let mut pending = vec![from];
        let mut found = Vec::new();
        while let Some(id) = pending.pop() {
            let point = &self.model.points[id];
            *work += 2 + point.edges.len();
            for to in point.edges.iter().map(|edge| edge.to).chain(point.after_inventory) {
                if !seen.insert(to) {
                    continue;
                }
                if self.model.points[to].is_on_map(story) {
                    found.push(to);
                } else {
                    pending.push(to);
                }
            }
        }
        found
    }
}
