//! The survey: getting to most of the story cheaply, so that proofs are left with only what is hard or impossible.

use std::collections::VecDeque;

use foldhash::HashSet;

use crate::base::id::BlockId;
use crate::check::model::{Fact, GOLD};
use crate::check::proof::Graph;
use crate::check::search::attempts::{Attempt, SearchFocus};
use crate::check::search::walker::{AfterAttempt, Expansion, Policy, Tried};
use crate::check::search::{Assumptions, NodeRef, Search, SearchTransition};
use crate::story::Story;

/// The most thresholds of one fact that the survey tries values around.
const MAX_THRESHOLDS: usize = 64;
/// After a supposition that takes more branches than this, the attempts from its node are listed again.
const MANY_BRANCHES: usize = 8;

/// Goes on, breadth first, from each node at which something new happens.
struct BreadthFirst<'g> {
    graph: &'g Graph,
    queue: VecDeque<NodeRef>,
    allowed: Assumptions,
    work_limit: usize,
}

impl Policy for BreadthFirst<'_> {
    fn next_expansion(&mut self, search: &mut Search) -> Option<Expansion> {
        if search.work >= self.work_limit {
            return None;
        }
        let from = self.queue.pop_front()?;
        let attempts = if let Some(point) = from.point
            && !search.surveyed[point]
        {
            // At a new point even an option that is covered is picked again, since it may lead elsewhere from here.
            search.surveyed[point] = true;
            let nearby = options_in_area(search.story, &from);
            let picks_again = |body| nearby.as_ref().is_none_or(|nearby| nearby.contains(&body));
            search.survey_attempts(self.graph, &from, self.allowed, picks_again)
        } else {
            search.survey_attempts(self.graph, &from, self.allowed, |_| false)
        };
        Some(Expansion {
            from,
            attempts,
            allowed: self.allowed,
        })
    }

    fn observe(&mut self, search: &mut Search, tried: Tried) -> AfterAttempt {
        if !tried.is_discovery {
            return AfterAttempt::Continue;
        }
        self.queue.extend(tried.reached);
        // One supposition may set off a great many entries, each of which has an attempt of its own here.
        let is_supposed = matches!(tried.attempt, Attempt::Transition(SearchTransition::Suppose(_)));
        let branches_taken = search.scene.trace().map_or(0, |trace| trace.blocks.len());
        if is_supposed && branches_taken > MANY_BRANCHES {
            self.queue.push_front(tried.from.clone());
            return AfterAttempt::Replan;
        }
        AfterAttempt::Continue
    }
}

/// On a map, the bodies of the things and encounters at the player's own area. Each thing is tried from there, and not
/// from all the areas that have it in reach.
fn options_in_area(story: &Story, node: &NodeRef) -> Option<HashSet<BlockId>> {
    let walk = node.state.steered(story)?;
    let map = &story.maps[walk.map];
    let options = story.things(walk.map);
    let area = map.grid.area(walk.stand.cell)?;
    let things = map.things_near(area).into_iter().map(|thing| options[thing].body);
    let encounters = story.encounters(walk.map);
    let in_area = map.grid.pieces[area].encounters.iter();
    let encounter_bodies = in_area.map(|&(encounter, _)| encounters[encounter].body);
    Some(things.chain(encounter_bodies).collect())
}

impl Search<'_> {
    /// Tries everything once at each point, from the beginning with no ending seen before.
    pub fn survey(&mut self, graph: &Graph, work_limit: usize) {
        if let Some(start) = self.begin(Vec::new(), Assumptions::Fair) {
            self.survey_from(graph, start, work_limit);
        }
    }

    /// Surveys what fair play can get to from one node.
    pub(super) fn survey_from(&mut self, graph: &Graph, start: NodeRef, work_limit: usize) {
        self.walk_with(&mut BreadthFirst {
            graph,
            queue: VecDeque::from([start]),
            allowed: Assumptions::Fair,
            work_limit,
        });
    }

    /// Sets off each cheat and each entry of `during` once, and goes on from there.
    pub fn survey_by_any_means(&mut self, graph: &Graph, work_limit: usize) {
        let mut queue = VecDeque::new();
        for bases in &self.bases {
            queue.extend(bases.first().cloned());
            queue.extend(bases.last().cloned());
        }
        self.walk_with(&mut BreadthFirst {
            graph,
            queue,
            allowed: Assumptions::Assumed,
            work_limit,
        });
    }

    /// The attempts that lead into branches not yet covered, and into the options that a policy `picks_again`.
    pub(super) fn survey_attempts(
        &mut self,
        graph: &Graph,
        node: &NodeRef,
        allowed: Assumptions,
        picks_again: impl Fn(BlockId) -> bool,
    ) -> Vec<Attempt> {
        let thresholds = |fact: Fact| {
            if fact == GOLD {
                return Vec::new();
            }
            graph.usages.cuts(fact).take(MAX_THRESHOLDS).collect()
        };
        // Listing attempts needs the search itself, but records nothing, so the coverage can be lent out meanwhile.
        let taken = std::mem::take(&mut self.covered.taken);
        let focus = SearchFocus {
            model: &graph.model,
            allowed,
            follows: &|_| false,
            thresholds: &thresholds,
            picks: &|body| !taken[body] || picks_again(body),
            sets_off: &|body| !taken[body],
            changes_area: false,
        };
        let attempts = self.attempts(node, &focus);
        self.covered.taken = taken;
        attempts
    }
}
