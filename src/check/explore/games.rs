//! Really playing the games that an ending needs, or that a player cannot go on without.
//!
//! A route that the search has found is played for real. If one of its games cannot be, the search looks for a route that
//! does without that feat, and so on. When none is left, all is tried again with more effort.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::Explorer;
use super::answer::GoalStatus;
use crate::base::id::{EndingId, StepId};
use crate::check::games::Shortfall;
use crate::check::model::Goal;
use crate::check::search::{Assumptions, Detour, Fidelity, NodeRef, RealPlay, Setback, path};
use crate::rules::games::Outcome;
use crate::story::{Aspect, Story, Successor};

/// The effort of the first try at a route. Each later one has [`EFFORT_GROWTH`] times as much.
const LEAST_EFFORT: usize = 1_000_000;
const EFFORT_GROWTH: usize = 4;
/// The work that goes into a game before it is known whether anything needs it.
const BRIEF_EFFORT: usize = 100_000;
/// The most routes that are tried for one goal with one effort.
const MAX_ROUTES: usize = 12;
/// With how many other settings a game is tried, when it could not be played with those of a route.
const MAX_OTHER_SETTINGS: usize = 8;
/// How many are tried even when the budget is spent.
const FEWEST_ROUTES: usize = 3;
/// From how many prompts a new way is looked for, when play has strayed from a route.
const MAX_RESUMPTIONS: usize = 3;
/// The most playthroughs whose routes are tried for one ending.
const MAX_AUTHORS_ROUTES: usize = 2;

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
    playthrough_ends: Vec<NodeRef>,
    /// The search's work on behalf of real play, which does not come out of its own budget.
    search_work: usize,
    /// The search's count of work when it last began to work for real play.
    lent_at: usize,
    /// The endings that have been played for.
    tried_endings: HashSet<EndingId>,
    /// The ways round some feats that have been looked for, by their goal and those feats.
    detours: HashMap<(Goal, Vec<Goal>), Option<NodeRef>>,
    /// The outcomes that a search of their game has not come to, where neither a stronger party nor other settings would help.
    hard_feats: BTreeMap<Goal, Shortfall>,
    pub unwon: BTreeMap<Goal, UnwonFeat>,
}

impl<'a> PlayedGames<'a> {
    pub fn new(story: &'a Story) -> Self {
        Self {
            real: RealPlay::new(story),
            playthrough_ends: Vec::new(),
            search_work: 0,
            lent_at: 0,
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
    fn play_left(&self) -> usize {
        let spent = self.games.work() + (self.search.work - self.games.lent_at);
        self.budget.play.saturating_sub(spent)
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
        match self.search.finals.get(&feat).cloned() {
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
            match self.play_to(Goal::End(ending), Fidelity::Played, false) {
                Ok(_) => self.findings.played_endings.push(ending),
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

    /// The ends of the routes to try first: a playthrough that plays every game, a short route, and other playthroughs,
    /// which may bring a stronger party. None has a cheat unless it must.
    fn first_routes(&mut self, goal: Goal) -> Vec<NodeRef> {
        let Some(mut best) = self.search.finals.get(&goal).cloned() else {
            return Vec::new();
        };
        best = self.search.shortened(&best, |_, node| node.meets(goal));
        self.search.finals.insert(goal, best.clone());
        if best.state.now.world.cheated && best.assumptions > Assumptions::Cheating {
            best = self.route_without(goal, Vec::new(), false).unwrap_or(best);
        }
        let may_cheat = best.state.now.world.cheated;
        let mut authors = self.games.playthrough_ends.clone();
        authors.retain(|end| end.meets(goal) && (may_cheat || !end.state.now.world.cheated));
        authors.sort_by_key(|end| !end.is_played);
        authors.truncate(MAX_AUTHORS_ROUTES);
        let played = authors.iter().take_while(|end| end.is_played).count();
        authors.insert(played, best);
        authors
    }

    fn route_without(&mut self, goal: Goal, avoided: Vec<Goal>, may_cheat: bool) -> Option<NodeRef> {
        let key = (goal, avoided.clone());
        if !self.games.detours.contains_key(&key) {
            let found = self.find_detour(
                goal,
                Detour {
                    from: None,
                    avoided,
                    may_cheat,
                },
            );
            self.games.detours.insert(key.clone(), found.ok());
        }
        self.games.detours[&key].clone()
    }

    /// Plays some routes, and then those that go round the feats which they miss.
    fn try_routes(
        &mut self,
        goal: Goal,
        routes: &[NodeRef],
        fidelity: Fidelity,
        effort: usize,
    ) -> Result<NodeRef, MissedFeats> {
        let may_cheat = routes.iter().any(|end| end.state.now.world.cheated);
        let mut untried: Vec<NodeRef> = routes.iter().rev().cloned().collect();
        let mut missed = MissedFeats::new();
        let mut avoided = Vec::new();
        for nth in 0..MAX_ROUTES {
            if nth >= FEWEST_ROUTES && self.play_left() == 0 {
                break;
            }
            if untried.is_empty() && missed.len() > avoided.len() {
                avoided = missed.iter().map(|&(feat, _)| feat).collect();
                untried.extend(self.route_without(goal, avoided.clone(), may_cheat));
            }
            let Some(end) = untried.pop() else { break };
            match self.play_route(&end, goal, fidelity, effort) {
                Ok(node) => return Ok(node),
                Err(Setback::Missed(feat, shortfall)) => match missed.iter_mut().find(|(known, _)| *known == feat) {
                    Some((_, known)) => known.merge(shortfall),
                    None => {
                        untried.extend(self.routes_with_other_settings(goal, &end, feat, may_cheat));
                        missed.push((feat, shortfall));
                    }
                },
                Err(Setback::Astray(prompts)) => untried.extend(self.resume_from(goal, &prompts, &avoided, may_cheat)),
            }
        }
        Err(missed)
    }

    /// Plays the route to a node. With the least effort, one that needs a feat which has been hard before is passed over.
    fn play_route(&mut self, end: &NodeRef, goal: Goal, fidelity: Fidelity, effort: usize) -> Result<NodeRef, Setback> {
        self.show_progress();
        let is_worth_trying = effort > LEAST_EFFORT || end.is_played;
        for &feat in path(end).into_iter().flat_map(|node| &node.feats) {
            if let Some(shortfall) = self.games.hard_feats.get(&feat)
                && !is_worth_trying
                && !self.games.real.has_managed(&self.search, feat)
            {
                return Err(Setback::Missed(feat, shortfall.clone()));
            }
        }
        let result = self.games.real.play_path(&mut self.search, end, goal, fidelity, effort);
        if let Err(Setback::Missed(Goal::Finish(step, _), shortfall)) = &result
            && shortfall.least_remaining.is_none()
            && let Some(play) = self.story.play(*step)
            && play.has_constant_settings()
        {
            for &outcome in play
                .game
                .outcomes
                .iter()
                .filter(|outcome| !shortfall.outcomes.contains(outcome))
            {
                self.games
                    .hard_feats
                    .insert(Goal::Finish(*step, outcome), shortfall.clone());
            }
        }
        result
    }

    /// Routes to a goal on which the game of a feat has other settings than on the route to some node.
    fn routes_with_other_settings(&mut self, goal: Goal, end: &NodeRef, feat: Goal, may_cheat: bool) -> Vec<NodeRef> {
        let Goal::Finish(step, _) = feat else {
            return Vec::new();
        };
        let settings_at = |node: &NodeRef| {
            let running = node.state.game().filter(|running| running.step == step)?;
            Some(running.settings.clone())
        };
        self.vary_settings(step);
        let tried = path(end).into_iter().rev().find_map(settings_at);
        let mut starts = self.search.game_starts(step).to_vec();
        starts.retain(|start| settings_at(start) != tried && (may_cheat || !start.state.now.world.cheated));
        starts.truncate(MAX_OTHER_SETTINGS);
        let resume = |start| self.resume_from(goal, &[start], &[], may_cheat);
        starts.into_iter().filter_map(resume).collect()
    }

    /// A route to a goal from one of the prompts that play has passed, the later the better.
    fn resume_from(&mut self, goal: Goal, prompts: &[NodeRef], avoided: &[Goal], may_cheat: bool) -> Option<NodeRef> {
        let stride = prompts.len().div_ceil(MAX_RESUMPTIONS).max(1);
        prompts.iter().step_by(stride).find_map(|prompt| {
            let detour = Detour {
                from: Some(prompt.clone()),
                avoided: avoided.to_vec(),
                may_cheat,
            };
            self.find_detour(goal, detour).ok()
        })
    }

    /// Of some feats that together bar a goal, those with which alone it could be reached.
    fn only_those_needed(&mut self, goal: Goal, missed: MissedFeats) -> MissedFeats {
        let all: Vec<Goal> = missed.iter().map(|&(feat, _)| feat).collect();
        let may_cheat = self
            .search
            .finals
            .get(&goal)
            .is_some_and(|end| end.state.now.world.cheated);
        let mut needed = missed.clone();
        if all.len() > 1 {
            needed.retain(|(feat, _)| {
                let others = all.iter().copied().filter(|other| other != feat).collect();
                self.route_without(goal, others, may_cheat).is_some()
            });
        }
        if needed.is_empty() { missed } else { needed }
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
