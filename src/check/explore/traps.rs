//! States that there is no way out of: endless loops, which never come to a prompt, and soft-locks, which never end.
//!
//! A reached state that may not get out is a trap, once a route to it is found. There is none if every reached state
//! surely gets out. Until one or the other is so, the slice grows where the sure states end.

use std::collections::BTreeSet;

use super::Explorer;
use super::blame::Suspects;
use super::findings::{Doubt, Topic};
use super::round::{Chase, Round};
use crate::check::model::{Control, Fact, Goal, Means, PointId};
use crate::check::proof::{Link, Set, Sets, Slice};
use crate::check::search::{Reach, Way};
use crate::rules::expr::Read;

/// With more facts than this from the player's side doings, such as a shop's wares, going forward is slow.
const MANY_FACTS: usize = 6;

/// What a round of looking for traps came to.
pub(super) enum Outcome {
    NoneLeft,
    Again,
    /// Whether the player can get out at these points hangs on the many things that they may sell or use.
    Heavy(Vec<PointId>, Vec<Fact>),
    /// It cannot be told whether there is one at this point.
    Unsure(Doubt, PointId),
}

impl<'a> Explorer<'a> {
    /// Goes round for as long as another round is asked for.
    pub(super) fn hunt(
        &mut self,
        slice: &mut Slice,
        limit: usize,
        mut look: impl FnMut(&mut Round<'_, 'a>, &mut Slice) -> Outcome,
    ) -> Outcome {
        while let Some(mut round) = self.round(slice, self.graph.course(), Goal::is_final, limit) {
            match look(&mut round, slice) {
                _ if round.is_spent() => break,
                Outcome::Again => {}
                outcome => return outcome,
            }
        }
        Outcome::Unsure(Doubt::Budget, 0)
    }

    pub(super) fn note_trap(&mut self, topic: Topic, doubt: Doubt, point: PointId, message: &str) {
        let (story, start) = (self.story, self.story.events[self.story.header.start].span);
        let span = if point == 0 {
            start
        } else {
            story.steps[self.graph.model.points[point].step()].span
        };
        self.findings.note(topic, doubt, span, message);
    }

    /// The loops that it finds are left among the search's faults.
    pub(super) fn find_endless_loops(&mut self) {
        let (mut slice, mut reach, limit) = (Slice::default(), Reach::Fair, self.limit(5));
        if self.graph.has_silent_circle()
            && let Outcome::Unsure(doubt, point) = self.hunt(&mut slice, limit, |round, slice| {
                round.look_for_loops(slice, &mut reach)
            })
        {
            self.note_trap(
                Topic::DeadEnd,
                doubt,
                point,
                "it is not known whether the story can go round and round without the player",
            );
        }
    }
}

impl Round<'_, '_> {
    /// The reached states at some of the points.
    pub fn reached_at(&self, is_wanted: impl Fn(PointId) -> bool) -> Sets {
        self.system
            .points
            .iter()
            .zip(&self.reached)
            .map(|(&point, &states)| if is_wanted(point) { states } else { Set::NONE })
            .collect()
    }

    pub fn is_prompt(&self, point: PointId) -> bool {
        self.graph.model.points[point].control == Control::Prompt
    }

    /// The reached states that cannot come to a stop or one of some `exits` without the player.
    pub fn looping(&mut self, exits: &Sets) -> Sets {
        let may = self
            .system
            .backward(&self.reached, exits, true, |link| link.means == Means::Course)
            .sets();
        self.system.minus(&self.reached, &may)
    }

    fn look_for_loops(&mut self, slice: &mut Slice, reach: &mut Reach) -> Outcome {
        let known = self.search.looping.len();
        // One report is enough for a loop, so its steps count as a way out from then on.
        let is_known = |point: PointId| self.search.looping.contains(&self.graph.model.points[point].step());
        let exits = self.reached_at(|point| self.is_prompt(point) || is_known(point));
        let trapped = self.looping(&exits);
        let Some(first) = trapped.iter().position(|states| !states.is_empty()) else {
            return self.make_sure(&exits, slice, false);
        };
        match self.chase((&trapped, false), slice, reach, |search, _, distance| {
            search.looping.len() > known || distance == Some(0)
        }) {
            Chase::Found(spot) => _ = [Way::Drift, Way::GoOn].map(|way| self.search.go(Some(&spot), way, Reach::Fair)),
            Chase::Refined => return Outcome::Again,
            Chase::Lost => {}
        }
        if self.search.looping.len() > known {
            Outcome::Again
        } else {
            Outcome::Unsure(Doubt::Values, self.system.points[first])
        }
    }

    /// Sees whether every reached state surely stops or comes to an exit, and if not, makes the slice finer.
    pub fn make_sure(&mut self, exits: &Sets, slice: &mut Slice, stops_if_heavy: bool) -> Outcome {
        let sure = self.system.surely(&self.reached, exits);
        let unsure = self.system.minus(&self.reached, &sure);
        let (outcome, last) = self.refine_unsure(&sure, &unsure, slice, stops_if_heavy);
        // The states that are left may be there only because the slice is too coarse.
        outcome.unwrap_or_else(|| {
            match self.chase((&unsure, false), slice, &mut Reach::Assumed, |_, _, far| far == Some(0)) {
                Chase::Refined => Outcome::Again,
                Chase::Found(_) | Chase::Lost => Outcome::Unsure(Doubt::Values, last),
            }
        })
    }

    /// Makes the slice finer where the sure states end, if it can be. Gives a point there too.
    pub fn refine_unsure(
        &mut self,
        sure: &Sets,
        unsure: &Sets,
        slice: &mut Slice,
        stops_if_heavy: bool,
    ) -> (Option<Outcome>, PointId) {
        let numbers: Vec<usize> = (0..unsure.len()).filter(|&number| !unsure[number].is_empty()).collect();
        let Some(mut last) = numbers.last().copied() else {
            return (Some(Outcome::NoneLeft), 0);
        };
        let (mut course, mut extra) = (Suspects::default(), Suspects::default());
        for &number in &numbers {
            let is_prompt = self.system.control(number) == Control::Prompt;
            for link in self.system.links[number]
                .clone()
                .iter()
                .filter(|link| link.means == Means::Course || is_prompt && link.means == Means::Extra)
            {
                let gets_out = self.system.before(link, link.to.map_or(Set::NONE, |to| sure[to]), true);
                let states = self.system.encoding.bdd.and(unsure[number], gets_out);
                if !states.is_empty() {
                    self.suspect(
                        link,
                        states,
                        link.to.map_or(Set::NONE, |to| sure[to]),
                        if link.means == Means::Course {
                            &mut course
                        } else {
                            &mut extra
                        },
                    );
                    last = number;
                }
            }
        }
        // Numbers make for large diagrams, and so do side doings; either may turn out not to be needed.
        let cheapest = course
            .culprits
            .iter()
            .filter(|&&fact| slice.lacks(fact))
            .map(|&fact| weight(fact))
            .min();
        let cheap = course
            .culprits
            .iter()
            .copied()
            .filter(|&fact| Some(weight(fact)) == cheapest);
        if slice.add(cheap) {
            return (Some(Outcome::Again), 0);
        }
        let wares: BTreeSet<Fact> = extra
            .culprits
            .iter()
            .copied()
            .filter(|&fact| slice.lacks(fact))
            .collect();
        if stops_if_heavy && wares.len() > MANY_FACTS {
            let points = numbers.iter().map(|&number| self.system.points[number]).collect();
            return (Some(Outcome::Heavy(points, Vec::from_iter(wares))), 0);
        }
        let coarse: Vec<Fact> = course
            .culprits
            .iter()
            .chain(&course.inputs)
            .copied()
            .filter(|&fact| slice.is_coarsest(fact))
            .collect();
        let is_finer = slice.add(course.inputs.iter().copied())
            || slice.sharpen(&coarse)
            || slice.add(wares)
            || course.refine(slice)
            || extra.refine(slice);
        (is_finer.then_some(Outcome::Again), self.system.points[last])
    }

    /// Adds what keeps it from being sure that a link is open in some states, or else where it leads.
    fn suspect(&mut self, link: &Link, states: Set, sure: Set, suspects: &mut Suspects) {
        let (rule, varies) = (&self.graph.model.rules[link.rule], |fact: &Fact| {
            self.graph.usages.varies(*fact)
        });
        if !link.must_open(&mut self.system, states) {
            suspects.culprits.extend(rule.guard.facts().into_iter().filter(varies));
        } else if !link.must_lead(&mut self.system, states, sure) {
            for effect in link.felt_effects().map(|at| &rule.effects[at]) {
                suspects.inputs.extend(
                    effect
                        .terms()
                        .iter()
                        .flat_map(|term| term.facts())
                        .chain(effect.written())
                        .filter(varies),
                );
            }
        }
    }
}

/// How much a fact is likely to cost a proof.
fn weight(fact: Fact) -> usize {
    match fact {
        Fact::Story(Read::Stat(..)) => 2,
        Fact::Stood(_) => 1,
        Fact::Story(Read::Gold | Read::Score | Read::Game(_)) => 1,
        _ => 0,
    }
}
