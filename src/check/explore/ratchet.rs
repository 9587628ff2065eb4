//! Soft-locks in a world of maps, where the way out hangs on too many doors and keys to follow at once.
//!
//! The proof goes by stages. If from every foothold the player can surely shut the next few latches, then there is a lock
//! only if there is one with those shut, so the next stage takes them for granted. Each stage follows only a few facts.

use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use super::Explorer;
use super::round::{Chase, Round};
use super::traps::Outcome;
use crate::base::diagnostic::Diagnostic;
use crate::check::model::{Fact, Goal, Means, PointId, Range};
use crate::check::proof::{Link, Outlook, Set, Sets, Slice, Standpoint};
use crate::check::search::{Reach, Search, Spot, path};
use crate::rules::expr::Read;

/// How many latches one stage shuts.
const STAGE: usize = 12;
/// One stage may have one of this many shares of the budget.
const SHARES: usize = 12;

/// What became of a world of maps.
pub(super) enum Verdict {
    /// From every place on a map, the player can get out.
    Free,
    Locked(Box<(Spot, Diagnostic)>),
    Unsure,
}

/// What became of a stage.
enum Stage {
    Sure,
    /// From here, its latches cannot all be shut.
    Barred(Spot),
    Unsure,
}

impl Explorer<'_> {
    /// What may come of the story's beginning.
    pub(super) fn outlook(&mut self, cheats: bool, frozen: &[Fact]) -> Outlook {
        let (story, model) = (self.story, &self.graph.model);
        let value = &|fact| match fact {
            Fact::Story(Read::Reached(ending)) => Range::new(0, self.may_be_seen.contains(&ending).into()),
            _ => Range::only(model.value_in(story, &story.opening, fact)),
        };
        let outlook = Outlook::of(
            story,
            &self.graph,
            &Standpoint {
                point: 0,
                value,
                cheats,
                frozen,
            },
        );
        self.search.work += outlook.work;
        outlook
    }

    /// What may come of a spot without a cheat.
    fn outlook_from(&mut self, spot: &Spot) -> Option<Outlook> {
        let value = &|fact| Range::only(self.search.value_of(&self.graph.model, spot, fact));
        let outlook = Outlook::of(
            self.story,
            &self.graph,
            &Standpoint {
                point: spot.point?,
                value,
                cheats: false,
                frozen: &[],
            },
        );
        self.search.work += outlook.work;
        Some(outlook)
    }

    pub(super) fn ratchet(&mut self, limit: usize) -> Verdict {
        let footholds = self.graph.footholds(self.story, &mut self.search.work);
        let (mut granted, mut given_up, mut size) = (HashMap::default(), Vec::new(), STAGE);
        let first = self
            .search
            .bases
            .iter()
            .flatten()
            .next()
            .map(|spot| path(spot)[0].clone());
        if let Some(lock) = first.and_then(|spot| self.lock_on_the_way(&spot)) {
            return lock;
        }
        while self.search.work < limit {
            let is_left = |fact: &Fact| !granted.contains_key(fact);
            let changes = self.outlook(false, &given_up).changes.into_iter().filter(is_left);
            let left: Vec<(Fact, Range)> = changes
                .filter_map(|fact| Some((fact, self.graph.latches.shut(fact)?)))
                .collect();
            let (next, later) = left.split_at(size.min(left.len()));
            let slice = Slice::for_stage(
                next.iter().map(|&(fact, _)| fact),
                later.iter().map(|&(fact, _)| fact),
                &granted,
            );
            let stage = self.stage(
                slice,
                next,
                &footholds,
                if next.is_empty() {
                    limit
                } else {
                    self.limit(SHARES).min(limit)
                },
            );
            let mut lost = Vec::new();
            if let Stage::Barred(spot) = &stage {
                if let Some(lock) = self.lock_on_the_way(spot) {
                    return lock;
                }
                let outlook = self.outlook_from(spot);
                let is_lost = |&&(fact, shut): &&(Fact, Range)| {
                    outlook
                        .as_ref()
                        .map(|outlook| outlook.range(fact))
                        .is_some_and(|may| may.high < shut.low || may.low > shut.high)
                };
                lost.extend(next.iter().filter(is_lost).map(|&(fact, _)| fact));
            }
            match (stage, next) {
                (Stage::Sure, []) => return Verdict::Free,
                (_, []) => break,
                (Stage::Sure, _) => {
                    granted.extend(next.iter().copied());
                    size = STAGE.min(2 * size);
                }
                _ if !lost.is_empty() => given_up.extend(lost),
                (_, &[(only, _)]) => given_up.push(only),
                _ => size = next.len() / 2,
            }
        }
        Verdict::Unsure
    }

    /// Sees whether from every foothold the player can surely shut some latches, or with none, get out.
    fn stage(
        &mut self,
        mut slice: Slice,
        latches: &[(Fact, Range)],
        footholds: &HashSet<PointId>,
        limit: usize,
    ) -> Stage {
        let mut barred = None;
        let outcome = self.hunt(&mut slice, limit, |round, slice| {
            round.look_at_stage(slice, latches, footholds, &mut barred)
        });
        barred.map_or(
            if matches!(outcome, Outcome::NoneLeft) {
                Stage::Sure
            } else {
                Stage::Unsure
            },
            Stage::Barred,
        )
    }

    /// The report for the first spot on the way to one from which play can be seen never to stop.
    fn lock_on_the_way(&mut self, spot: &Spot) -> Option<Verdict> {
        let mut outlook = self.outlook_from(spot).filter(|outlook| !outlook.may_stop())?;
        let mut spot = spot.clone();
        // A shorter way may be lost sooner, so the first is looked for again after shortening.
        for is_short in [false, true] {
            let way: Vec<Spot> = path(&spot)
                .into_iter()
                .filter(|spot| spot.point.is_some())
                .cloned()
                .collect();
            let first = way.partition_point(|spot| self.outlook_from(spot).is_none_or(|outlook| outlook.may_stop()));
            spot = way.get(first).unwrap_or(&spot).clone();
            outlook = self.outlook_from(&spot).filter(|outlook| !outlook.may_stop())?;
            if !is_short {
                let model = &self.graph.model;
                // Of the facts, only those that it shows to stay as they are can be what holds the player.
                let mut facts: Vec<Fact> = outlook.ranges().map(|(fact, _)| fact).collect();
                facts.sort_by_key(|&fact| {
                    (
                        outlook.allows(fact, model.value_in(self.story, &self.story.opening, fact)),
                        fact,
                    )
                });
                let is_there = |search: &Search, spot: &Spot| {
                    spot.point.is_some_and(|point| outlook.points[point])
                        && facts
                            .iter()
                            .all(|&fact| outlook.allows(fact, search.value_of(model, spot, fact)))
                };
                spot = self.search.shortened(&spot, is_there);
            }
        }
        let (slice, to_end) = (
            Slice::assuming(Rc::new(outlook.ranges().collect())),
            self.graph.distances_to_endings(),
        );
        let mut round = self.blind_round(&slice, self.graph.course(), Goal::is_final, usize::MAX)?;
        round.system.is_assuming = true;
        let onward = round.reached_at(|point| outlook.points[point]);
        let lock = round.explain_lock(&spot, &onward, &to_end);
        Some(Verdict::Locked(Box::new((spot, lock))))
    }
}

impl Round<'_, '_> {
    fn look_at_stage(
        &mut self,
        slice: &mut Slice,
        latches: &[(Fact, Range)],
        footholds: &HashSet<PointId>,
        barred: &mut Option<Spot>,
    ) -> Outcome {
        let granted = self.states(|_, fact| slice.assumed(fact).unwrap_or(Range::ANY));
        let shut = self.states(|_, fact| {
            latches
                .iter()
                .find(|(latch, _)| *latch == fact)
                .map_or(Range::ANY, |&(_, shut)| shut)
        });
        let all = self.reached.clone();
        let (story, model, points) = (self.story, &self.graph.model, self.system.points.clone());
        let starts = footholds
            .iter()
            .filter_map(|&point| self.system.number(point))
            .collect();
        let is_barred = |link: &Link| {
            link.is_never_sure()
                && model.rules[link.rule]
                    .guard
                    .facts()
                    .into_iter()
                    .any(|fact| slice.bars(fact))
        };
        let is_needed = self.system.needed_from(
            starts,
            |number| model.points[points[number]].is_on_map(story),
            is_barred,
        );
        let needed = all
            .iter()
            .zip(is_needed)
            .map(|(&states, is_needed)| if is_needed { states } else { Set::NONE })
            .collect();
        self.reached = self.system.among(&needed, granted);
        let on_maps =
            self.reached_at(|point| !latches.is_empty() && self.graph.model.points[point].is_on_map(self.story));
        let exits = self.system.among(&on_maps, shut);
        let matters = |system: &crate::check::proof::System, sets: &Sets| {
            system
                .points
                .iter()
                .zip(sets)
                .any(|(point, states)| footholds.contains(point) && *states != Set::NONE)
        };
        self.system.is_assuming = true;
        let sure = self.system.surely(&self.reached, &exits);
        let unsure = self.system.minus(&self.reached, &sure);
        if !matters(&self.system, &unsure) {
            return Outcome::NoneLeft;
        }
        let (outcome, _) = self.refine_unsure(&sure, &unsure, slice, false);
        if let Some(outcome) = outcome {
            return outcome;
        }
        self.reached = self.system.among(&all, granted);
        let exits = self.reached_at(|point| !latches.is_empty() && model.points[point].is_on_map(story));
        let exits = self.system.among(&exits, shut);
        let may = self
            .system
            .backward(&self.reached, &exits, true, |link| link.means != Means::Cheat)
            .sets();
        let trapped = self.system.minus(&self.reached, &may);
        let target = if matters(&self.system, &trapped) {
            trapped
        } else {
            unsure
        };
        (self.reached, self.system.is_assuming) = (all, false);
        match self.chase((&target, false), slice, &mut Reach::Fair, |_, _, distance| {
            distance == Some(0)
        }) {
            Chase::Found(spot) => *barred = Some(spot),
            Chase::Refined => return Outcome::Again,
            Chase::Lost => {}
        }
        Outcome::Unsure(super::findings::Doubt::Values, 0)
    }
}
