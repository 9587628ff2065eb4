//! Going back the way one came. If every move from one place on a map to the next can be undone, by doors that the move
//! shows to be open for good, then from anywhere the player can retreat to where they first came in. Only those places
//! need a proof of a way out.

use foldhash::HashSet;

use super::Graph;
use crate::check::model::{Control, Edge, Effect, Fact, Means, PointId, Range};
use crate::story::Story;

/// The most places on maps that undoing one move may pass through, and the most points that are looked at for it.
const DETOUR: usize = 4;
const EFFORT: usize = 20_000;

/// A search for a sure way to one of some places.
struct Retreat<'a> {
    story: &'a Story,
    graph: &'a Graph,
    known: &'a dyn Fn(Fact) -> Range,
    is_goal: &'a dyn Fn(PointId) -> bool,
    way: Vec<PointId>,
    work: usize,
}

impl Retreat<'_> {
    /// Whether the player can get there, or make play stop, whatever is not known.
    fn is_sure(&mut self, at: PointId, places: usize) -> bool {
        let (model, known) = (&self.graph.model, self.known);
        let point = &model.points[at];
        let Some(places) = places
            .checked_sub(point.is_on_map(self.story).into())
            .filter(|_| !(self.is_goal)(at))
        else {
            return (self.is_goal)(at);
        };
        self.work += 1 + point.edges.len();
        if self.work > EFFORT || self.way.contains(&at) || self.way.len() > 200 {
            return false;
        }
        self.way.push(at);
        let guard = |edge: &Edge| model.rules[edge.rule].guard.range(&known);
        let stops = |effect: &Effect| matches!(effect, Effect::Stop(_, condition) if condition.is(true));
        let mut leads = |edge: &Edge| model.rules[edge.rule].effects.iter().any(stops) || self.is_sure(edge.to, places);
        let edges = point
            .edges
            .iter()
            .filter(|edge| model.rules[edge.rule].means == Means::Course);
        let is_sure = match point.control {
            Control::Prompt | Control::Dice => edges.rev().filter(|edge| guard(edge).low > 0).any(&mut leads),
            Control::Story | Control::Line | Control::Over => edges.filter(|edge| guard(edge).high > 0).all(&mut leads),
        };
        self.way.pop();
        is_sure
    }
}

impl Graph {
    /// The places on maps that play may come to next from a point.
    fn next_places(&self, story: &Story, from: PointId, work: &mut usize) -> Vec<PointId> {
        let (mut seen, mut pending, mut places) = (HashSet::from_iter([from]), vec![from], Vec::new());
        while let Some(point) = pending.pop().map(|point| &self.model.points[point]) {
            *work += 2 + point.edges.len();
            for to in point
                .edges
                .iter()
                .map(|edge| edge.to)
                .chain(point.after_inventory)
                .filter(|&to| seen.insert(to))
            {
                if self.model.points[to].is_on_map(story) {
                    places.push(to)
                } else {
                    pending.push(to)
                }
            }
        }
        places
    }

    /// Some places on maps, such that from any other the player can surely get to one of them or make play stop.
    pub fn footholds(&self, story: &Story, work: &mut usize) -> HashSet<PointId> {
        let mut footholds = HashSet::from_iter(self.next_places(story, 0, work));
        for &from in self
            .in_order
            .iter()
            .filter(|&&point| self.model.points[point].is_on_map(story))
        {
            for to in self.next_places(story, from, work) {
                let shut = |fact| self.latches.shut_at(from, fact).or(self.latches.shut_at(to, fact));
                let known = &|fact| shut(fact).unwrap_or_else(|| self.usages.bounds(story, &self.model, fact));
                let is_goal = &|point| point == from || footholds.contains(&point);
                let mut retreat = Retreat {
                    story,
                    graph: self,
                    known,
                    is_goal,
                    way: Vec::new(),
                    work: 0,
                };
                let can_go_back = (1..=DETOUR).any(|places| retreat.is_sure(to, places));
                *work += retreat.work;
                footholds.extend((!can_go_back).then_some(to));
            }
        }
        footholds
    }
}
