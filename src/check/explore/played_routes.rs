//! The routes to one goal that real play tries, with one effort.
//!
//! A route that the search has found is played for real. If one of its games cannot be, the search looks for a route that
//! brings the game other settings, or that does without that feat, and so on.

use super::Explorer;
use super::games::{LEAST_EFFORT, MissedFeats};
use crate::check::model::Goal;
use crate::check::search::{Assumptions, Detour, Fidelity, NodeRef, Setback, path};

/// The most routes that are tried for one goal with one effort.
const MAX_ROUTES: usize = 12;
/// With how many other settings a game is tried, when it could not be played with those of a route.
const MAX_OTHER_SETTINGS: usize = 8;
/// How many routes are tried even when the budget is spent.
const FEWEST_ROUTES: usize = 3;
/// From how many prompts a new way is looked for, when play has strayed from a route.
const MAX_RESUMPTIONS: usize = 3;
/// The most playthroughs whose routes are tried for one ending.
const MAX_AUTHORS_ROUTES: usize = 2;

impl Explorer<'_> {
    /// The ends of the routes to try first: a playthrough that plays every game, a short route, and other playthroughs,
    /// which may bring a stronger party. None has a cheat unless it must.
    pub(super) fn first_routes(&mut self, goal: Goal) -> Vec<NodeRef> {
        let Some(mut best) = self.search.witnesses.get(&goal).cloned() else {
            return Vec::new();
        };
        best = self.search.shortened(&best, |_, node| node.meets(goal));
        self.search.witnesses.insert(goal, best.clone());
        if best.has_cheated() && best.assumptions > Assumptions::Cheating {
            best = self.route_without(goal, Vec::new(), false).unwrap_or(best);
        }
        let may_cheat = best.has_cheated();
        let mut authors = self.games.playthrough_ends.clone();
        authors.retain(|end| end.meets(goal) && (may_cheat || !end.has_cheated()));
        authors.sort_by_key(|end| !end.is_played);
        authors.truncate(MAX_AUTHORS_ROUTES);
        let played = authors.iter().take_while(|end| end.is_played).count();
        authors.insert(played, best);
        authors
    }

    fn route_without(&mut self, goal: Goal, avoided: Vec<Goal>, may_cheat: bool) -> Option<NodeRef> {
        let key = (goal, avoided.clone(), may_cheat);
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
    pub(super) fn try_routes(
        &mut self,
        goal: Goal,
        routes: &[NodeRef],
        fidelity: Fidelity,
        effort: usize,
    ) -> Result<NodeRef, MissedFeats> {
        let may_cheat = routes.iter().any(|end| end.has_cheated());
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
                Err(Setback::Diverged(prompts)) => {
                    untried.extend(self.resume_from(goal, &prompts, &avoided, may_cheat))
                }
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
        starts.retain(|start| settings_at(start) != tried && (may_cheat || !start.has_cheated()));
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
    pub(super) fn only_those_needed(&mut self, goal: Goal, missed: MissedFeats) -> MissedFeats {
        let all: Vec<Goal> = missed.iter().map(|&(feat, _)| feat).collect();
        let may_cheat = self.search.witnesses.get(&goal).is_some_and(|end| end.has_cheated());
        let mut needed = missed.clone();
        if all.len() > 1 {
            needed.retain(|(feat, _)| {
                let others = all.iter().copied().filter(|other| other != feat).collect();
                self.route_without(goal, others, may_cheat).is_some()
            });
        }
        if needed.is_empty() { missed } else { needed }
    }
}
