//! Getting to most of the story cheaply, so that proofs are left with only what is hard or impossible.

use std::collections::VecDeque;

use super::attempts::{Attempt, Focus};
use super::{Reach, Search, Spot, Way};
use foldhash::HashSet;

use crate::base::id::{BlockId, EndingId, Rows};
use crate::check::model::{Fact, PointId};
use crate::check::playthrough::action_for;
use crate::check::proof::Graph;
use crate::check::route::Route;
use crate::play::controller::{Action, Waiting};
use crate::story::{Playthrough, PlaythroughMove};

/// Walks stop when this many in a row have met nothing new.
const IDLE_WALKS: usize = 3;
/// The moves of a walk, for each prompt that has been found.
const WALK: usize = 6;
/// The same for walks that spend everything, and how many of those are made.
const SPENDING_WALK: usize = 20;
const SPENDERS: usize = 2;
/// How many times a walk leaves a map for each time that it uses one of its other things.
const LINGERING: u32 = 16;

impl Search<'_> {
    /// Tries everything once at each point, starting with some endings seen before.
    pub fn survey(&mut self, graph: &Graph, reached: Vec<EndingId>, limit: usize) {
        let start = self.begin(reached, Reach::Fair);
        self.spread(graph, start.into_iter().collect(), Reach::Fair, limit);
    }

    /// Sets off each cheat and each entry of `during` once, and goes on from there.
    pub fn survey_by_any_means(&mut self, graph: &Graph, limit: usize) {
        let starts = self
            .bases
            .iter()
            .flat_map(|bases| bases.first().into_iter().chain(bases.last()))
            .cloned()
            .collect();
        self.spread(graph, starts, Reach::Assumed, limit);
    }

    fn survey_attempts(
        &mut self,
        graph: &Graph,
        spot: &Spot,
        reach: Reach,
        wants: impl Fn(BlockId) -> bool,
    ) -> Vec<Attempt> {
        let taken = std::mem::take(&mut self.covered.taken);
        let focus = Focus {
            model: &graph.model,
            reach,
            follows: &|_| false,
            cuts: &|fact| {
                graph
                    .usages
                    .cuts(fact)
                    .filter(|_| !matches!(fact, Fact::Story(crate::rules::expr::Read::Gold)))
                    .take(64)
                    .collect()
            },
            picks: &|block| !taken[block] || wants(block),
            sets_off: &|block| !taken[block],
            strolls: false,
        };
        let attempts = self.attempts(spot, &focus);
        self.covered.taken = taken;
        attempts
    }

    /// Goes on, breadth first, from each spot at which something new happens.
    fn spread(&mut self, graph: &Graph, mut pending: VecDeque<Spot>, reach: Reach, limit: usize) {
        while let Some(spot) = pending.pop_front().filter(|_| self.work < limit) {
            let is_first = spot
                .point
                .is_some_and(|point| !std::mem::replace(&mut self.surveyed[point], true));
            // On a map, each thing is tried from its own area, and not from all those that have it in reach.
            let near = spot.state.steered(self.story).filter(|_| is_first).and_then(|walk| {
                let (map, things) = (&self.story.maps[walk.map], self.story.things(walk.map));
                Some(HashSet::from_iter(
                    map.things_near(map.grid.area(walk.stand.cell)?)
                        .into_iter()
                        .map(|thing| things[thing].body),
                ))
            });
            let wants = |block| is_first && near.as_ref().is_none_or(|near| near.contains(&block));
            for attempt in self.survey_attempts(graph, &spot, reach, wants) {
                let news = self.news;
                let found = self.attempt(&spot, attempt, reach);
                pending.extend(found.into_iter().filter(|_| self.news > news));
            }
        }
    }

    /// Makes long plays that prefer the options picked least, since much of a story needs many things done first.
    pub fn walk(&mut self, graph: &Graph, reached: &[EndingId], limit: usize) {
        let (mut picked, mut idle): (Rows<BlockId, u32>, _) = (self.story.blocks.ids().map(|_| 0).collect(), 0);
        while idle < IDLE_WALKS && self.work < limit {
            let (news, mut spot) = (self.news, self.begin(reached.to_vec(), Reach::Fair));
            let length = |search: &Self| WALK * search.surveyed.iter().filter(|&&is_surveyed| is_surveyed).count();
            let mut left = length(self);
            while let Some(from) = spot.filter(|_| self.work < limit && left > 0) {
                let news = self.news;
                spot = self.stroll(graph, &from, &mut picked, |_| true);
                self.spread(
                    graph,
                    spot.iter().filter(|_| self.news > news).cloned().collect(),
                    Reach::Fair,
                    limit,
                );
                // On maps a walk goes on while it finds anything, since starting again would lose all its keys.
                left = if self.news > news && from.state.walk().is_some() {
                    length(self)
                } else {
                    left - 1
                };
            }
            idle = if self.news > news { 0 } else { idle + 1 };
        }
    }

    /// Keeps later walks from the choice that has led to a spot, and tells whether one has.
    pub fn shun(&mut self, spot: &Spot) -> bool {
        let (Way::Act(Action::Choose(index)), Some(before)) = (&spot.way, &spot.before) else {
            return false;
        };
        self.scene
            .menu(&before.state)
            .is_some_and(|menu| self.shunned.insert(menu.options[*index].body))
    }

    /// Makes long walks that stay among some points, and that take off, sell and spend whatever they can. Gives where
    /// each ends.
    pub fn spend_all(&mut self, graph: &Graph, points: &[PointId], limit: usize) -> Vec<Spot> {
        let (among, mut ends): (HashSet<PointId>, _) = (points.iter().copied().collect(), Vec::new());
        let is_among = |spot: &Spot| spot.point.is_some_and(|point| among.contains(&point));
        let prompts = points.iter().filter(|&&point| self.surveyed[point]).count();
        for _ in 0..SPENDERS {
            let mut picked: Rows<BlockId, u32> = self.story.blocks.ids().map(|_| 0).collect();
            let Some(mut spot) = self.begin(Vec::new(), Reach::Fair) else {
                break;
            };
            for _ in 0..SPENDING_WALK * prompts {
                spot = self.impoverished(&spot).filter(is_among).unwrap_or(spot);
                let Some(next) = self
                    .stroll(graph, &spot, &mut picked, is_among)
                    .filter(|_| self.work < limit)
                else {
                    break;
                };
                spot = next;
            }
            ends.push(spot);
        }
        ends
    }

    /// One move of a walk, which keeps play going where it `may_go`, if it can.
    fn stroll(
        &mut self,
        graph: &Graph,
        from: &Spot,
        picked: &mut Rows<BlockId, u32>,
        may_go: impl Fn(&Spot) -> bool,
    ) -> Option<Spot> {
        let menu = self.scene.menu(&from.state);
        let body = |attempt: &Attempt| match attempt {
            Attempt::Way(Way::Act(Action::Choose(index))) => menu.map(|choice| choice.options[*index].body),
            _ => None,
        };
        let mut attempts = self.survey_attempts(graph, from, Reach::Fair, |_| true);
        self.work += attempts.len();
        attempts.retain(|attempt| {
            !matches!(attempt, Attempt::Way(Way::GoOn))
                && body(attempt).is_none_or(|body| !self.shunned.contains(&body))
        });
        attempts.sort_by_cached_key(|attempt| (body(attempt).map_or(0, |body| picked[body]), self.whim.below(1000)));
        attempts.into_iter().take(4).find_map(|attempt| {
            let body = body(&attempt);
            let next = self
                .attempt(from, attempt, Reach::Fair)
                .pop()
                .filter(|spot| spot.point.is_some() && may_go(spot));
            let map_of = |spot: &Spot| spot.state.walk().map(|walk| walk.map);
            let stays = map_of(from).is_some() && next.as_ref().is_none_or(|next| map_of(next) == map_of(from));
            if let Some(body) = body {
                picked[body] += if stays { LINGERING } else { 1 };
            }
            // The way back is left for last.
            let arrival = next
                .as_ref()
                .filter(|next| map_of(next) != map_of(from))
                .and_then(|next| next.state.walk());
            if let Some((walk, thing)) = arrival.and_then(|walk| Some((walk, walk.stand.last?))) {
                picked[self.story.things(walk.map)[thing].body] += 1;
            }
            next
        })
    }

    /// Follows one of the author's playthroughs as far as real play can.
    pub fn follow(&mut self, playthrough: &Playthrough) -> Option<()> {
        let can_be_seen = |ending: &EndingId| self.finals.contains_key(&crate::check::model::Goal::End(*ending));
        let reached = playthrough
            .reached
            .iter()
            .all(can_be_seen)
            .then(|| playthrough.reached.clone())?;
        let mut spot = self.go(
            None,
            Way::Begin {
                seed: playthrough.seed,
                reached,
            },
            Reach::Fair,
        )?;
        let route = Route::of(playthrough);
        let mut moves = route.moves.iter().peekable();
        let roll = |input: &PlaythroughMove| {
            if let PlaythroughMove::Roll(roll) = input {
                Some(*roll)
            } else {
                None
            }
        };
        let mut rolls: Vec<i64> =
            std::iter::from_fn(|| moves.next_if(|input| roll(input).is_some()).and_then(roll)).collect();
        for _ in 0..crate::play::controller::MAX_STEPS / 100 + playthrough.moves.len() {
            let way = match moves.peek() {
                _ if spot.state.waiting == Waiting::Throw => {
                    let count = self.ranges_thrown(&spot, &rolls).len().min(rolls.len());
                    Way::Throw(rolls.drain(..count).collect())
                }
                Some(PlaythroughMove::Roll(_)) => {
                    rolls.extend(moves.next().and_then(roll));
                    continue;
                }
                Some(&&PlaythroughMove::Outcome(outcome, score)) => {
                    moves.next();
                    Way::Act(self.lawful(&spot.state, outcome, score)?)
                }
                _ if self.scene.forced_action(&spot.state).is_some() => Way::GoOn,
                _ => Way::Act(action_for(self.story, &spot.state, moves.next()?)?),
            };
            let next = self.leg(Some(&spot), way, false)?;
            // A game's own menus are no place to start from.
            self.note(&next, next.state.waiting != Waiting::Move || next.point != spot.point);
            spot = next;
        }
        None
    }
}
