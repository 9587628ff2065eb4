//! Taking a path of the search again, with its games really played.
//!
//! The search settles games by their declarations, which makes it quick but takes every win for granted. Its path is
//! then a *plan*: real play makes the same choices, and at each game looks for moves after which the rest of the plan still
//! works. Where it finds none, it goes back and prepares as a player would.
//!
//! | File | Job |
//! |---|---|
//! | `plan.rs` | a path as legs, and whether the rest of it works from some other state |
//! | `follower.rs` | following a plan in real play |
//! | `known.rs` | the games that need not be played twice |
//! | `preparation.rs` | wandering off the plan to get stronger, or to find what a game asks about |
//! | `outfit.rs`, `strength.rs` | shopping, equipping and healing, and the measure that they go by |

mod follower;
mod known;
mod outfit;
mod plan;
mod preparation;
mod strength;

use foldhash::HashSet;

use super::{Assumptions, NodeRef, Search, SearchTransition};
use crate::check::games::{GamePlayer, Shortfall};
use crate::check::model::Goal;
use crate::rules::games::Outcome;
use crate::rules::world::Dice;
use crate::story::Story;
use follower::{PlanFollower, Stuck, Waypoint};
use known::KnownResults;
use plan::Plan;

/// Of an effort, one game may take one part in this many.
const GAME_SHARE: usize = 2;
/// How many seeds are tried for a game of chance in any case.
const FEWEST_SEEDS: u64 = 2;
/// Of an effort, further seeds for a game of chance may take one part in this many.
const SEED_SHARE: usize = 8;

/// A goal that no node meets, for play that is not to stop early at any.
const NO_GOAL: Goal = Goal::GameOver;

/// How much of a plan is to be really played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fidelity {
    /// Only the games whose course a playthrough could not spell out otherwise.
    Spelt,
    /// Every game, unless a playthrough has played it. The story's own throws fall as the plan has them.
    Played,
    /// Every game, and the dice fall as they will.
    Natural,
}

/// Why real play has not come to a plan's goal.
pub enum Setback {
    /// No play was found for a feat in a game.
    Missed(Goal, Shortfall),
    /// Play has left the plan. These are the prompts on its way, the latest first.
    Diverged(Vec<NodeRef>),
}

/// All that is known of really playing a story's games.
pub struct RealPlay<'a> {
    player: GamePlayer<'a>,
    /// The feats that the author's playthroughs have really played.
    played_by_author: HashSet<Goal>,
    known: KnownResults,
    rng: Dice,
}

impl<'a> RealPlay<'a> {
    pub fn new(story: &'a Story) -> Self {
        Self {
            player: GamePlayer::new(story),
            played_by_author: HashSet::default(),
            known: KnownResults::default(),
            rng: Dice::seeded(0),
        }
    }

    /// The work that has gone into games. The search counts the rest.
    pub fn work(&self) -> usize {
        self.player.work
    }

    /// Takes in the games that one of the author's playthroughs has really played, on its way to a node.
    pub fn learn_from(&mut self, search: &Search, end: &NodeRef) {
        for game in Plan::of(search, end, NO_GOAL).games() {
            if game.is_played && !game.end.has_cheated() {
                self.played_by_author.extend(&game.feats);
                self.known.add(search.story, &game.start, &game.end, &game.feats);
                self.player.remember(game.step, game.aim.outcome, &game.aim.opening);
            }
        }
    }

    /// Whether a player can surely manage a feat: it has been played, or it only takes giving up.
    pub fn has_managed(&self, search: &Search, feat: Goal) -> bool {
        let is_surrender = |step, outcome: Outcome| {
            search
                .story
                .game(step)
                .is_some_and(|game| game.surrender() == Some(outcome))
        };
        search.played_feats.contains(&feat)
            || self.played_by_author.contains(&feat)
            || matches!(feat, Goal::Finish(step, outcome) if is_surrender(step, outcome))
    }

    /// Plays only the last game on the path to a node that meets a feat, with the party that the path brings there.
    /// Does nothing, and gives `false`, unless the outcomes before it have been managed.
    pub fn play_last_game(&mut self, search: &mut Search<'a>, end: &NodeRef, feat: Goal, effort: usize) -> bool {
        let plan = Plan::of(search, end, feat);
        let mut games: Vec<_> = plan.games().collect();
        let Some(last) = games.pop() else { return true };
        let earlier_feats = games.iter().flat_map(|game| &game.feats);
        let mut outcomes = earlier_feats.filter(|feat| matches!(feat, Goal::Finish(..)));
        if !outcomes.all(|&earlier| self.has_managed(search, earlier)) {
            return false;
        }
        let start = Waypoint {
            node: last.start.clone(),
            leg: plan.len() - 1,
        };
        _ = PlanFollower::new(search, self, &plan, Fidelity::Played, effort).follow(start);
        true
    }

    /// Comes to a goal in real play, by the plan of a node that meets it.
    pub fn play_path(
        &mut self,
        search: &mut Search<'a>,
        end: &NodeRef,
        goal: Goal,
        fidelity: Fidelity,
        effort: usize,
    ) -> Result<NodeRef, Setback> {
        let plan = Plan::of(search, end, goal);
        self.player.plays_skill_games = fidelity == Fidelity::Natural;
        let mut follower = PlanFollower::new(search, self, &plan, fidelity, effort / GAME_SHARE);
        let mut furthest = match follower.follow_with_seed(plan.seed, effort) {
            Ok(node) => return Ok(node),
            Err(stuck) => stuck,
        };
        let work_before = follower.work();
        for nth in 1.. {
            let spent = follower.work() - work_before;
            let is_worth_it = match &furthest.missed {
                Some((_, shortfall)) => shortfall.has_chance && (nth <= FEWEST_SEEDS || spent < effort / SEED_SHARE),
                None => fidelity == Fidelity::Natural && plan.has_throws() && spent < effort,
            };
            if !is_worth_it {
                break;
            }
            follower.game_effort = effort / SEED_SHARE;
            // Preparing again is needed only to get as far as the first seed did.
            let preparation = if follower.outfits { effort / SEED_SHARE } else { 0 };
            match follower.follow_with_seed(plan.seed.wrapping_add(nth), preparation) {
                Ok(node) => return Ok(node),
                Err(stuck) => furthest.take_in(*stuck),
            }
        }
        Err(match furthest.missed {
            Some((feat, shortfall)) => Setback::Missed(feat, shortfall),
            None => Setback::Diverged(furthest.trail.into_iter().rev().map(|passed| passed.node).collect()),
        })
    }
}

impl PlanFollower<'_, '_> {
    /// Follows the plan from the story's beginning, and prepares with up to some `effort` for each game that stops it.
    fn follow_with_seed(&mut self, seed: u64, effort: usize) -> Result<NodeRef, Box<Stuck>> {
        let reached = self.plan.reached.clone();
        let beginning = SearchTransition::Begin { seed, reached };
        let Some(node) = self.search.take_transition(None, beginning, Assumptions::Fair) else {
            return Err(Box::default());
        };
        let mut result = self.follow(Waypoint { node, leg: 0 });
        while let Err(stuck) = &mut result
            && let Some(further) = self.prepare(stuck, effort)
        {
            result = further;
        }
        result
    }
}
