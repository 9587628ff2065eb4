//! Really playing the games that an ending needs, or that a player cannot go on without.
//!
//! This file decides what is played for and with how much effort, which grows each time that all routes have failed.
//! `played_routes.rs` picks and plays the routes.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::Explorer;
use super::answer::GoalStatus;
use crate::base::id::{EndingId, StepId};
use crate::check::games::Shortfall;
use crate::check::model::Goal;
use crate::check::search::{Assumptions, Fidelity, NodeRef, RealPlay};
use crate::rules::games::Outcome;
use crate::story::{Aspect, Story, Successor};

/// The effort of the first try at a route.
pub(super) const LEAST_EFFORT: usize = 1_000_000;
/// How many times as much effort each try at a route has as the one before.
const EFFORT_GROWTH: usize = 4;
/// The work that goes into a game before it is known whether anything needs it.
const BRIEF_EFFORT: usize = 100_000;

/// A feat in a game that the story needs, and that no real play has managed.
#[derive(Default)]
pub(super) struct UnwonFeat {
    pub shortfall: Shortfall,
    /// The endings that need it. With none, it is a player's only way on.
    pub endings: Vec<EndingId>,
}

/// All that is known of the story's games as they are really played.
pub(super) struct PlayedGames<'a> {
    pub real: RealPlay<'a>,
    /// The last node of each of the author's playthroughs.
    pub playthrough_ends: Vec<NodeRef>,
    /// The search's work on behalf of real play, which does not come out of its own budget.
    search_work: usize,
    /// The search's count of work when it last began to work for real play.
    lent_at: usize,
    /// The work that does not count against the budget, since it has come to an ending.
    refunded: usize,
    /// The endings that have been played for.
    tried_endings: HashSet<EndingId>,
    /// The ways round some feats that have been looked for, by their goal, those feats, and whether they may cheat.
    pub detours: HashMap<(Goal, Vec<Goal>, bool), Option<NodeRef>>,
    /// The outcomes that a search of their game has not come to, where neither a stronger party nor other settings would help.
    pub hard_feats: BTreeMap<Goal, Shortfall>,
    pub unwon: BTreeMap<Goal, UnwonFeat>,
}

impl<'a> PlayedGames<'a> {
    pub fn new(story: &'a Story) -> Self {
        Self {
            real: RealPlay::new(story),
            playthrough_ends: Vec::new(),
            search_work: 0,
            lent_at: 0,
            refunded: 0,
            tried_endings: HashSet::default(),
            detours: HashMap::default(),
            hard_feats: BTreeMap::new(),
            unwon: BTreeMap::new(),
        }
    }

    /// All the work that has gone into real play.
    pub fn work(&self) -> usize {
        self.search_work + self.real.work()
    }

    pub fn is_ending_unwon(&self, ending: EndingId) -> bool {
        self.unwon.values().any(|feat| feat.endings.contains(&ending))
    }
}

/// The feats that stand between real play and a goal. With none, play has strayed from every route for another reason.
pub(super) type MissedFeats = Vec<(Goal, Shortfall)>;

/// The goals of the entries and actions that take the story out of their game, and that its course has to bring about.
pub(super) fn ways_out_of_games(story: &Story) -> HashSet<Goal> {
    let leaves = |aspect: Aspect| matches!(aspect, Aspect::Leads(Successor::Jump(_) | Successor::End(_)));
    let mut goals = HashSet::default();
    for play in story.steps.ids().filter_map(|step| story.play(step)) {
        let entries = play
            .during
            .iter()
            .filter(|entry| entry.is_timed() || entry.condition.is_some());
        let actions = play.actions.iter().filter(|action| action.option.condition.is_some());
        for body in entries
            .map(|entry| entry.body)
            .chain(actions.map(|action| action.option.body))
        {
            if story.steps_within(body).iter().any(|step| step.kind.has(leaves)) {
                goals.insert(Goal::Take(body));
            }
        }
    }
    goals
}

impl Explorer<'_> {
    /// Takes in one of the author's playthroughs, which has been followed to a node.
    pub(super) fn learn_from_playthrough(&mut self, end: NodeRef) {
        self.games.real.learn_from(&self.search, &end);
        self.games.playthrough_ends.push(end);
    }

    /// Does something on the account of real play, so that the search's own budget is left as it is.
    fn for_real_play<T>(&mut self, task: impl FnOnce(&mut Self) -> T) -> T {
        self.games.lent_at = self.search.work;
        let result = task(self);
        self.games.search_work += self.search.work - self.games.lent_at;
        self.search.work = self.games.lent_at;
        result
    }

    /// The work that is left for real play, while that is under way.
    pub(super) fn play_left(&self) -> usize {
        let spent = self.games.work() + (self.search.work - self.games.lent_at);
        (self.budget.play + self.games.refunded).saturating_sub(spent)
    }

    /// The ways out of games that no real play has managed yet.
    pub(super) fn unmanaged_feats(&self) -> Vec<Goal> {
        let mut feats = self.feats.clone();
        feats.retain(|&feat| !self.games.real.has_managed(&self.search, feat));
        feats
    }

    /// Has a brief try at each way out of a game that the search has come to.
    pub(super) fn play_games_briefly(&mut self) {
        self.for_real_play(|explorer| {
            let mut waiting = explorer.unmanaged_feats();
            loop {
                let count_before = waiting.len();
                waiting.retain(|&feat| !explorer.play_briefly(feat));
                if waiting.len() == count_before {
                    return;
                }
            }
        });
    }

    /// Tries a feat, and tells whether that is all that can be done for it: it may have to wait for those on the way to it.
    fn play_briefly(&mut self, feat: Goal) -> bool {
        match self.search.witnesses.get(&feat).cloned() {
            Some(end) if !self.games.real.has_managed(&self.search, feat) => {
                self.games
                    .real
                    .play_last_game(&mut self.search, &end, feat, BRIEF_EFFORT)
            }
            _ => true,
        }
    }

    /// Plays a route to each ending that the search has come to, and that has not been played for yet.
    pub(super) fn play_endings(&mut self) {
        for ending in self.story.catalog.endings.ids() {
            if self.search.met(Goal::End(ending)).is_none() || !self.games.tried_endings.insert(ending) {
                continue;
            }
            let work_before = self.games.work();
            match self.play_to(Goal::End(ending), Fidelity::Played, false) {
                Ok(_) => {
                    self.findings.played_endings.push(ending);
                    // Otherwise a few hard endings would leave nothing for the rest, which would be called unwon.
                    self.games.refunded += self.games.work() - work_before;
                }
                Err(missed) => {
                    for (feat, shortfall) in missed {
                        self.note_unwon(feat, shortfall).endings.push(ending);
                    }
                }
            }
        }
    }

    pub(super) fn note_unwon(&mut self, feat: Goal, shortfall: Shortfall) -> &mut UnwonFeat {
        let unwon = self.games.unwon.entry(feat).or_default();
        unwon.shortfall.merge(shortfall);
        unwon
    }

    /// A node that meets the same goal as one that no playthrough can spell out, by really playing the games that were
    /// only supposed to go some way. If that fails, it is the node itself.
    pub(super) fn spelt_out(&mut self, node: NodeRef, goal: Goal) -> NodeRef {
        if node.assumptions != Assumptions::Assumed {
            return node;
        }
        let played = self.for_real_play(|explorer| {
            let effort = EFFORT_GROWTH * LEAST_EFFORT;
            explorer
                .games
                .real
                .play_path(&mut explorer.search, &node, goal, Fidelity::Spelt, effort)
        });
        played.unwrap_or(node)
    }

    /// Comes to a goal that the search has met, with every game really played. If it `is_brief`, it stays at the least effort.
    pub(super) fn play_to(&mut self, goal: Goal, fidelity: Fidelity, is_brief: bool) -> Result<NodeRef, MissedFeats> {
        self.for_real_play(|explorer| {
            let routes = explorer.first_routes(goal);
            let mut effort = LEAST_EFFORT;
            loop {
                let missed = match explorer.try_routes(goal, &routes, fidelity, effort) {
                    Ok(node) => return Ok(node),
                    Err(missed) => missed,
                };
                effort *= EFFORT_GROWTH;
                let is_hopeless = |(feat, _): &(Goal, Shortfall)| {
                    explorer.is_impossible(*feat) || explorer.games.unwon.contains_key(feat)
                };
                // A game takes up to half of a route's effort.
                let is_affordable = effort / 2 <= explorer.play_left();
                // More effort does little for play that strays from its routes.
                let are_all_hopeless =
                    missed.iter().all(is_hopeless) && (!missed.is_empty() || effort > EFFORT_GROWTH * LEAST_EFFORT);
                if routes.is_empty() || are_all_hopeless || is_brief || !is_affordable {
                    return Err(if is_brief {
                        missed
                    } else {
                        explorer.only_those_needed(goal, missed)
                    });
                }
            }
        })
    }

    /// Whether it is known without playing that no play manages a feat.
    pub(super) fn is_impossible(&self, feat: Goal) -> bool {
        let Goal::Finish(step, outcome) = feat else {
            return false;
        };
        let Some(play) = self.story.play(step) else {
            return false;
        };
        let is_out_of_reach = play.declaration(&self.story.catalog).out_of_reach.contains(&outcome);
        (is_out_of_reach && !play.gives(outcome)) || (outcome == Outcome::Win && self.wins_granted.contains(&step))
    }

    /// The battles that play comes to, and whose foes are proven never to have all fallen.
    pub(super) fn battles_never_won(&mut self) -> Vec<StepId> {
        let mut steps: Vec<StepId> = self.graph.model.won_by_felling.iter().copied().collect();
        steps.sort_unstable();
        steps.retain(|&step| {
            self.search.met(Goal::Arrive(step)).is_some()
                && self.decide(Goal::Finish(step, Outcome::Win), Assumptions::Assumed) == GoalStatus::Unreachable
        });
        steps
    }
}
