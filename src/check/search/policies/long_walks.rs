//! Long plays that prefer the options picked least, since much of a story needs many things done first.

use foldhash::HashSet;

use crate::base::id::{BlockId, MapId, Rows};
use crate::check::model::PointId;
use crate::check::proof::Graph;
use crate::check::search::attempts::Attempt;
use crate::check::search::walker::{AfterAttempt, Expansion, Policy, Tried};
use crate::check::search::{Assumptions, NodeRef, Search, SearchTransition};
use crate::play::controller::Action;
use crate::story::Story;

/// Long walks stop when this many in a row have met nothing new.
const MAX_IDLE_WALKS: usize = 3;
/// The moves of a long walk, for each point that has been surveyed.
const MOVES_PER_POINT: usize = 6;
/// The moves of a spending walk, for each of its points that has been surveyed.
const SPENDING_MOVES_PER_POINT: usize = 20;
/// How many spending walks are made.
const SPENDING_WALKS: usize = 2;
/// How many attempts a walk makes to find a move that keeps it going.
const ATTEMPTS_PER_MOVE: usize = 4;
/// How many times a walk leaves a map for each time that it uses one of the map's other things.
const EXITS_PER_THING: u32 = 16;

/// How often walks have picked each option, by its body.
struct PickCounts(Rows<BlockId, u32>);

impl PickCounts {
    fn new(story: &Story) -> Self {
        Self(story.blocks.ids().map(|_| 0).collect())
    }

    /// A few attempts from a node: those picked least, with ties broken at random.
    fn least_picked(&self, search: &mut Search, graph: &Graph, from: NodeRef) -> Expansion {
        let story = search.story;
        let mut attempts = search.survey_attempts(graph, &from, Assumptions::Fair, |_| true);
        search.work += attempts.len();
        attempts.retain(|attempt| match option_body(story, &from, attempt) {
            Some(body) => !search.avoided_options.contains(&body),
            None => !matches!(attempt, Attempt::Transition(SearchTransition::GoOn)),
        });
        attempts.sort_by_cached_key(|attempt| {
            let times = option_body(story, &from, attempt).map_or(0, |body| self.0[body]);
            (times, search.rng.below(1000))
        });
        attempts.truncate(ATTEMPTS_PER_MOVE);
        Expansion {
            from,
            attempts,
            allowed: Assumptions::Fair,
        }
    }

    /// Counts an attempt. `next` is where the walk goes on from, if the attempt led to such a node.
    fn count(&mut self, story: &Story, tried: &Tried, next: Option<&NodeRef>) {
        let map = map_of(tried.from);
        let changes_map = next.is_some_and(|next| map_of(next) != map);
        if let Some(body) = option_body(story, tried.from, tried.attempt) {
            let stays_on_map = map.is_some() && !changes_map;
            self.0[body] += if stays_on_map { EXITS_PER_THING } else { 1 };
        }
        // The way back is left for last.
        if changes_map
            && let Some(walk) = next.and_then(|next| next.state.walk())
            && let Some(entrance) = walk.stand.last
        {
            self.0[story.things(walk.map)[entrance].body] += 1;
        }
    }
}

fn map_of(node: &NodeRef) -> Option<MapId> {
    node.state.walk().map(|walk| walk.map)
}

/// The body of the option that an attempt picks, if it picks one of a menu.
fn option_body(story: &Story, from: &NodeRef, attempt: &Attempt) -> Option<BlockId> {
    match attempt {
        Attempt::Transition(transition) => body_picked(story, from, transition),
        _ => None,
    }
}

fn body_picked(story: &Story, from: &NodeRef, transition: &SearchTransition) -> Option<BlockId> {
    let menu = story.choice(from.state.now.at)?;
    match *transition {
        SearchTransition::Act(Action::Choose(index)) => Some(menu.options[index].body),
        SearchTransition::Act(Action::Encounter(index)) => Some(menu.encounters[index].body),
        _ => None,
    }
}

/// One long play, which surveys around each new thing that it finds.
struct LongWalk<'w> {
    graph: &'w Graph,
    picked: &'w mut PickCounts,
    /// Where the walk stands. It is `None` while a move is being looked for, and stays so if there is none.
    node: Option<NodeRef>,
    moves_left: usize,
    discoveries_before_move: usize,
    work_limit: usize,
}

impl Policy for LongWalk<'_> {
    fn next_expansion(&mut self, search: &mut Search) -> Option<Expansion> {
        if search.work >= self.work_limit || self.moves_left == 0 {
            return None;
        }
        let from = self.node.take()?;
        self.discoveries_before_move = search.discoveries;
        Some(self.picked.least_picked(search, self.graph, from))
    }

    fn observe(&mut self, search: &mut Search, mut tried: Tried) -> AfterAttempt {
        let next = tried.reached.pop().filter(|next| next.point.is_some());
        self.picked.count(search.story, &tried, next.as_ref());
        let Some(next) = next else {
            return AfterAttempt::Continue;
        };
        self.moves_left -= 1;
        if search.discoveries > self.discoveries_before_move {
            search.survey_from(self.graph, next.clone(), self.work_limit);
            // On maps a walk goes on while it finds anything, since starting again would lose all its keys.
            if map_of(tried.from).is_some() {
                self.moves_left = search.long_walk_length();
            }
        }
        self.node = Some(next);
        AfterAttempt::Replan
    }
}

/// One long play that stays among some points, and that takes off, sells and spends whatever it can before each move.
struct SpendingWalk<'w> {
    graph: &'w Graph,
    points: &'w HashSet<PointId>,
    picked: PickCounts,
    node: NodeRef,
    /// Whether a move is being looked for. It stays so if there is none.
    is_stuck: bool,
    moves_left: usize,
    work_limit: usize,
}

impl SpendingWalk<'_> {
    fn may_go_to(&self, node: &NodeRef) -> bool {
        node.point.is_some_and(|point| self.points.contains(&point))
    }
}

impl Policy for SpendingWalk<'_> {
    fn next_expansion(&mut self, search: &mut Search) -> Option<Expansion> {
        if self.is_stuck || self.moves_left == 0 {
            return None;
        }
        self.moves_left -= 1;
        if let Some(poorer) = search.lose_everything(&self.node)
            && self.may_go_to(&poorer)
        {
            self.node = poorer;
        }
        self.is_stuck = true;
        Some(self.picked.least_picked(search, self.graph, self.node.clone()))
    }

    fn observe(&mut self, search: &mut Search, mut tried: Tried) -> AfterAttempt {
        let next = tried.reached.pop().filter(|next| self.may_go_to(next));
        self.picked.count(search.story, &tried, next.as_ref());
        let Some(next) = next else {
            return AfterAttempt::Continue;
        };
        if search.work < self.work_limit {
            self.node = next;
            self.is_stuck = false;
        }
        AfterAttempt::Replan
    }
}

impl Search<'_> {
    /// Makes long plays from the beginning, with no ending seen before, until they find nothing new.
    pub fn make_long_walks(&mut self, graph: &Graph, work_limit: usize) {
        let mut picked = PickCounts::new(self.story);
        let mut idle_walks = 0;
        while idle_walks < MAX_IDLE_WALKS && self.work < work_limit {
            let discoveries_before = self.discoveries;
            let mut walk = LongWalk {
                graph,
                picked: &mut picked,
                node: self.begin(Vec::new(), Assumptions::Fair),
                moves_left: self.long_walk_length(),
                discoveries_before_move: self.discoveries,
                work_limit,
            };
            self.walk_with(&mut walk);
            if self.discoveries > discoveries_before {
                idle_walks = 0;
            } else {
                idle_walks += 1;
            }
        }
    }

    fn long_walk_length(&self) -> usize {
        MOVES_PER_POINT * self.surveyed.iter().filter(|&&is_surveyed| is_surveyed).count()
    }

    /// Keeps later walks from the option whose picking led to a node. Tells whether there is one, and it was not
    /// avoided before.
    pub fn avoid_option_before(&mut self, node: &NodeRef) -> bool {
        let Some(parent) = &node.parent else { return false };
        let Some(body) = body_picked(self.story, parent, &node.transition) else {
            return false;
        };
        self.avoided_options.insert(body)
    }

    /// Makes long plays that stay among some points, and that take off, sell and spend whatever they can. Gives where
    /// each ends.
    pub fn spend_all(&mut self, graph: &Graph, points: &[PointId], work_limit: usize) -> Vec<NodeRef> {
        let surveyed_points = points.iter().filter(|&&point| self.surveyed[point]).count();
        let points: HashSet<PointId> = points.iter().copied().collect();
        let mut ends = Vec::new();
        for _ in 0..SPENDING_WALKS {
            let Some(start) = self.begin(Vec::new(), Assumptions::Fair) else {
                break;
            };
            let mut walk = SpendingWalk {
                graph,
                points: &points,
                picked: PickCounts::new(self.story),
                node: start,
                is_stuck: false,
                moves_left: SPENDING_MOVES_PER_POINT * surveyed_points,
                work_limit,
            };
            self.walk_with(&mut walk);
            ends.push(walk.node);
        }
        ends
    }
}
