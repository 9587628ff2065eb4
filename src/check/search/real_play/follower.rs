//! Following a plan in real play.

use super::plan::{GameLeg, Leg, Plan};
use super::{Fidelity, RealPlay};
use crate::check::games::Shortfall;
use crate::check::model::Goal;
use crate::check::search::node::nodes_since;
use crate::check::search::transitions::Granularity;
use crate::check::search::{NodeRef, Search, SearchTransition};
use crate::play::controller::{Action, Waiting};

/// How often play may go back to an earlier leg, as it does when a throw that can be made again has gone wrong.
const MAX_RETURNS: usize = 200;
/// The most throws in a row that the plan knows nothing of.
const MAX_STRAY_THROWS: usize = 1000;

/// A node of real play, with the index of the plan's leg that comes next.
#[derive(Clone)]
pub(super) struct Waypoint {
    pub node: NodeRef,
    pub leg: usize,
}

/// Where following a plan has stopped short of its goal.
#[derive(Default)]
pub(super) struct Stuck {
    /// The prompts, outside games or in shops, that play has passed.
    pub trail: Vec<Waypoint>,
    /// The index of the leg that play has not got past.
    pub leg: usize,
    /// If that leg is a game, the feat that was not managed.
    pub missed: Option<(Goal, Shortfall)>,
}

impl Stuck {
    /// Takes in another try at the plan. It replaces this one if it got further, and adds to the shortfall if it missed
    /// the same feat.
    pub fn take_in(&mut self, other: Self) {
        if other.leg > self.leg {
            *self = other;
        } else if let (Some((own_feat, shortfall)), Some((feat, other_shortfall))) = (&mut self.missed, other.missed)
            && *own_feat == feat
        {
            shortfall.merge(other_shortfall);
        }
    }
}

/// Follows one plan in real play.
pub(super) struct PlanFollower<'p, 'a> {
    pub search: &'p mut Search<'a>,
    pub real: &'p mut RealPlay<'a>,
    pub plan: &'p Plan,
    pub fidelity: Fidelity,
    /// The work that may go into one game.
    pub game_effort: usize,
    /// Whether the party is equipped and healed before each fight. The plan may need what that uses up, so it is not at first.
    pub outfits: bool,
}

impl<'p, 'a> PlanFollower<'p, 'a> {
    pub fn new(
        search: &'p mut Search<'a>,
        real: &'p mut RealPlay<'a>,
        plan: &'p Plan,
        fidelity: Fidelity,
        game_effort: usize,
    ) -> Self {
        Self {
            search,
            real,
            plan,
            fidelity,
            game_effort,
            outfits: false,
        }
    }

    /// All the work so far, of the search and of games.
    pub fn work(&self) -> usize {
        self.search.work + self.real.work()
    }

    /// Follows the plan from a waypoint, and gives the node that meets its goal.
    pub fn follow(&mut self, start: Waypoint) -> Result<NodeRef, Box<Stuck>> {
        let Waypoint { mut node, mut leg } = start;
        let mut stuck = Box::new(Stuck::default());
        let mut returns = 0;
        let mut stray_throws = 0;
        while !node.meets(self.plan.goal) {
            stuck.leg = stuck.leg.max(leg);
            if node.is_prompt() && node.state.game().is_none_or(|running| running.kind.is_visit()) {
                stuck.trail.push(Waypoint {
                    node: node.clone(),
                    leg,
                });
            }
            let mut index = self.plan.next_leg(&node, leg);
            if index != Some(leg) && self.has_thrown_freely(&node) && returns < MAX_RETURNS {
                returns += 1;
                index = self.plan.earlier_leg(&node, leg).or(index);
            }
            let Some(index) = index else {
                stray_throws += 1;
                match self.search.step(&node, SearchTransition::Throw(Vec::new())) {
                    Some(thrown) if stray_throws < MAX_STRAY_THROWS => node = thrown,
                    _ => return Err(stuck),
                }
                continue;
            };
            match &self.plan.legs[index] {
                Leg::Step(_, transition) => node = self.take_step(node, transition, index),
                Leg::Game(game) => match self.play_game(&node, game, index) {
                    Ok(after) => node = after,
                    Err(shortfall) => {
                        stuck.leg = index;
                        stuck.missed = self.missed_feat(game, &shortfall).map(|feat| (feat, shortfall));
                        return Err(stuck);
                    }
                },
            }
            leg = index + 1;
        }
        Ok(node)
    }

    fn has_thrown_freely(&self, node: &NodeRef) -> bool {
        self.fidelity == Fidelity::Natural && matches!(node.transition, SearchTransition::Throw(_))
    }

    /// Takes the transition of the leg with this index. If that is refused, play stays where it is.
    fn take_step(&mut self, mut node: NodeRef, transition: &SearchTransition, index: usize) -> NodeRef {
        if self.outfits && node.is_prompt() {
            let mut later = self.plan.legs[index + 1..].iter();
            let next = later.find(|leg| !matches!(leg, Leg::Step(_, SearchTransition::Throw(_))));
            if let Some(Leg::Game(game)) = next {
                node = self.outfit_for(node, game);
            }
        }
        let transition = match transition {
            SearchTransition::Throw(_) if self.fidelity == Fidelity::Natural => SearchTransition::Throw(Vec::new()),
            SearchTransition::StandAt(_) if self.fidelity != Fidelity::Played => return node,
            other => other.clone(),
        };
        self.search.step(&node, transition).unwrap_or(node)
    }

    /// Plays the game of the leg with this index, so that the rest of the plan works. Gives the first node after it.
    fn play_game(&mut self, start: &NodeRef, game: &GameLeg, index: usize) -> Result<NodeRef, Shortfall> {
        let plan = self.plan;
        if self.fidelity == Fidelity::Spelt
            && game.can_be_spelt()
            && let Some(after) = game.pass_unplayed(self.search, start, plan.goal)
        {
            return Ok(after);
        }
        if self.fidelity == Fidelity::Played
            && let Some(after) = self.pass_as_played_before(start, game, index)
        {
            return Ok(after);
        }
        let search = &mut *self.search;
        let is_last = index + 1 == plan.len();
        let fall_freely = self.fidelity == Fidelity::Natural;
        let is_foreseeable = !fall_freely || !plan.throws_before_next_game(index + 1);
        let mut works_unplayed = None;
        let mut accepted = None;
        let mut accepts = |moves: &[Action]| {
            let Some(after) = search.make_moves(start, moves, plan.goal) else {
                return false;
            };
            let mut leads_on = || {
                if is_foreseeable && game.ends_like(&after) {
                    return true;
                }
                if plan.works_from(search, &after, index + 1, fall_freely) {
                    return true;
                }
                let feats = feats_since(start, &after);
                if !game.finish().is_some_and(|finish| feats.contains(&finish)) {
                    return false;
                }
                // If the plan does not work from here even unplayed, it can tell nothing of a play but its outcome.
                let works = *works_unplayed.get_or_insert_with(|| plan.works_from(search, start, index, false));
                !works
            };
            let is_good = after.meets(plan.goal) || (!is_last && leads_on());
            accepted = is_good.then_some(after);
            is_good
        };
        let result = self
            .real
            .player
            .play(&start.state, &game.aim, self.game_effort, &mut accepts);
        let Some(after) = accepted else {
            return self.pass_if_author_played(start, game, result.err().unwrap_or_default());
        };
        if self.fidelity != Fidelity::Spelt && after.has_cheated() == start.has_cheated() {
            let feats = feats_since(start, &after);
            self.real.known.add(self.search.story, start, &after, &feats);
            self.search.played_feats.extend(feats);
        }
        Ok(after)
    }

    /// Ends a game as an earlier play of it has, if the rest of the plan works after that.
    fn pass_as_played_before(&mut self, start: &NodeRef, game: &GameLeg, index: usize) -> Option<NodeRef> {
        for settlement in self.real.known.settlements(start, game) {
            let after = self.search.step(start, SearchTransition::Act(settlement))?;
            if game.ends_like(&after) || self.plan.works_from(self.search, &after, index + 1, false) {
                return Some(after);
            }
        }
        None
    }

    /// Passes a game unplayed, if one of the author's playthroughs has played what this play has missed.
    fn pass_if_author_played(
        &mut self,
        start: &NodeRef,
        game: &GameLeg,
        shortfall: Shortfall,
    ) -> Result<NodeRef, Shortfall> {
        let missed = self.missed_feat(game, &shortfall);
        if self.fidelity != Fidelity::Played || !missed.is_some_and(|feat| self.real.played_by_author.contains(&feat)) {
            return Err(shortfall);
        }
        game.pass_unplayed(self.search, start, self.plan.goal).ok_or(shortfall)
    }

    /// What is to blame for a game that could not be played as the plan has it: its outcome if no play came to that, and
    /// otherwise an interlude that never ran. In a shop there is no feat to miss.
    fn missed_feat(&self, game: &GameLeg, shortfall: &Shortfall) -> Option<Goal> {
        if self.search.story.game(game.step)?.is_visit() {
            return None;
        }
        if let Some(outcome) = game.aim.outcome
            && !shortfall.outcomes.contains(&outcome)
        {
            return game.finish();
        }
        let mut wanted = game.aim.interludes.iter();
        let never_run = wanted.find(|body| !shortfall.interludes.contains(body));
        match never_run.or(game.aim.interludes.last()) {
            Some(&body) => Some(Goal::Take(body)),
            None => game.finish(),
        }
    }
}

/// All that has been achieved in games on the path from one node to a later one.
fn feats_since(start: &NodeRef, end: &NodeRef) -> Vec<Goal> {
    let later = nodes_since(start, end);
    later.flat_map(|node| node.feats.iter().copied()).collect()
}

impl Search<'_> {
    /// Takes a transition and records what happens, but keeps no base.
    pub(super) fn step(&mut self, from: &NodeRef, transition: SearchTransition) -> Option<NodeRef> {
        let node = self.successor(Some(from), transition, Granularity::Prompts)?;
        self.record(&node);
        Some(node)
    }

    /// Makes some moves in the game at a node, with the dice falling freely. Gives the first node after the game, or the
    /// one that meets a goal.
    pub(super) fn make_moves(&mut self, start: &NodeRef, moves: &[Action], goal: Goal) -> Option<NodeRef> {
        let mut moves = moves.iter();
        let mut node = start.clone();
        while node.is_in_game_of(start) && !node.meets(goal) {
            let transition = if node.state.waiting == Waiting::Throw {
                SearchTransition::Throw(Vec::new())
            } else if self.scene.forced_action(&node.state).is_some() {
                SearchTransition::GoOn
            } else {
                SearchTransition::Act(moves.next()?.clone())
            };
            node = self.step(&node, transition)?;
        }
        Some(node)
    }
}
