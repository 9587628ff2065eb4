//! Looking for soft-locks: prompts from which no ending can be reached without a cheat.

use foldhash::HashSet;

use super::Explorer;
use super::findings::{Doubt, Topic};
use super::ratchet::Verdict;
use super::round::{Chase, Round};
use super::traps::Outcome;
use crate::base::diagnostic::Diagnostic;
use crate::check::model::{Goal, Means, PointId};
use crate::check::proof::{Distances, Sets, Slice};
use crate::check::search::{Reach, Search, Spot};

/// How many locks are traced back to an earlier move, and in how many rounds each.
const TRACED: usize = 4;
const TRACING_ROUNDS: usize = 6;
/// With more latches than this, the usual proof is not even tried.
const MANY_LATCHES: usize = 60;

#[derive(Default)]
struct Locks {
    found: Vec<(Spot, Diagnostic)>,
    /// The prompts at which those leave the player. One report is enough for each, so they count as ways out.
    prompts: HashSet<PointId>,
    has_worn_down: bool,
    /// Whether those have been traced back as far as they will be.
    is_traced: bool,
}

impl Explorer<'_> {
    pub(super) fn find_soft_locks(&mut self) {
        if self.story.catalog.endings.is_empty() {
            return;
        }
        let (mut locks, mut slice, mut reach) = (Locks::default(), Slice::default(), Reach::Fair);
        let mut limit = self.limit(2);
        // A world of maps that the usual proof does not settle soon is tried in stages.
        let mut is_trial = !self.story.maps.is_empty();
        let doubt = loop {
            let is_hopeless = self.graph.latches.len() > MANY_LATCHES;
            let until = if !is_trial {
                limit
            } else if is_hopeless {
                0
            } else {
                self.search.work + self.budget.trial
            };
            let outcome = self.hunt(&mut slice, until, |round, slice| {
                round.look_for_locks(slice, &mut reach, &mut locks)
            });
            if is_trial {
                limit = self.limit(2);
            }
            match outcome {
                Outcome::Unsure(..) if std::mem::take(&mut is_trial) && locks.found.is_empty() => {
                    match self.ratchet(limit) {
                        Verdict::Free => {
                            let points = self.graph.model.points.iter().enumerate();
                            locks.prompts.extend(
                                points
                                    .filter(|(_, point)| point.is_on_map(self.story))
                                    .map(|(at, _)| at),
                            );
                            slice = Slice::default();
                        }
                        Verdict::Locked(lock) => {
                            locks.found.push(*lock);
                            locks.is_traced = true;
                            break None;
                        }
                        Verdict::Unsure => {}
                    }
                }
                Outcome::Heavy(points, wares) => {
                    let mut wider = slice.clone();
                    wider.add(wares);
                    if self.wear_down(&points, wider, &mut locks) {
                        break None;
                    }
                }
                Outcome::Unsure(doubt, point) => break Some((doubt, point)),
                Outcome::Again | Outcome::NoneLeft => {
                    break self.is_partial.then_some((Doubt::Calls, 0));
                }
            }
        };
        if let Some((doubt, point)) = doubt.filter(|_| locks.found.is_empty()) {
            self.note_trap(
                Topic::SoftLock,
                doubt,
                point,
                "it is not known whether a player can always still reach an ending",
            );
        }
        for lock in locks
            .found
            .iter_mut()
            .take(TRACED)
            .filter(|_| !locks.has_worn_down && !locks.is_traced)
        {
            self.trace_back(lock, slice.clone());
        }
        // Walks that ran into a lock have left much of a world unseen.
        if locks.found.iter().filter(|(spot, _)| self.search.shun(spot)).count() > 0 && !self.story.maps.is_empty() {
            self.search
                .walk(&self.graph, &[], self.search.work + self.budget.survey / 2);
        }
        for (spot, lock) in locks.found {
            let lock = self.with_route(Topic::SoftLock, &spot, lock);
            self.findings.faults.push(lock);
        }
    }

    /// A slice that proves a lock may be too coarse to show that the player was lost some moves before. It is made
    /// finer for as long as its way out from just before the lock is not a real one.
    fn trace_back(&mut self, lock: &mut (Spot, Diagnostic), mut slice: Slice) {
        let limit = self.limit(20);
        for _ in 0..TRACING_ROUNDS {
            let Some(mut round) = self.round(&slice, self.graph.course(), Goal::is_final, limit) else {
                return;
            };
            let mut earlier = Locks::default();
            let exits = round.exits(&earlier);
            let (may, trapped) = round.ways_out(&exits);
            round.report_locks(lock.0.before.as_slice(), &trapped, &mut earlier);
            if let Some(found) = earlier.found.pop().filter(|_| !round.system.is_spent()) {
                *lock = found;
            }
            let Some(before) = &lock.0.before else { return };
            let suspects = round.blame(Some(before), &may, Reach::Fair);
            if suspects.culprits.is_empty() || !suspects.refine(&mut slice) {
                return;
            }
        }
    }

    /// Plays as one who spends all that they get, near some points, and tells whether that ends in a lock. This needs
    /// no set of reached states, which is what a shop with many wares makes slow.
    fn wear_down(&mut self, points: &[PointId], mut slice: Slice, locks: &mut Locks) -> bool {
        let limit = self.limit(4);
        locks.has_worn_down = true;
        let spots = self
            .search
            .spend_all(&self.graph, &self.graph.leading_to_any(points.to_vec()), limit);
        while let Some(mut round) = self.blind_round(&slice, self.graph.course(), Goal::is_final, limit) {
            let exits = round.exits(locks);
            let (may, trapped) = round.ways_out(&exits);
            round.report_locks(&spots, &trapped, locks);
            let mut refines = |spot: &Spot| round.blame(Some(spot), &may, Reach::Fair).add_culprits(&mut slice);
            if !locks.found.is_empty() || !spots.iter().any(&mut refines) {
                break;
            }
        }
        !locks.found.is_empty()
    }
}

impl Round<'_, '_> {
    /// The states that have been reported already, as a lock or as an endless loop.
    fn exits(&mut self, locks: &Locks) -> Sets {
        let locked = self.reached_at(|point| locks.prompts.contains(&point));
        if self.search.looping.is_empty() {
            return locked;
        }
        let looping = self.looping(&self.reached_at(|point| self.is_prompt(point)));
        locked
            .into_iter()
            .zip(looping)
            .map(|(locked, looping)| self.system.encoding.bdd.or(locked, looping))
            .collect()
    }

    /// The reached states that may end, and those that cannot.
    fn ways_out(&mut self, exits: &Sets) -> (Distances, Sets) {
        let may = self
            .system
            .backward(&self.reached, exits, true, |link| link.means != Means::Cheat);
        let trapped = self.system.minus(&self.reached, &may.sets());
        (may, trapped)
    }

    fn look_for_locks(&mut self, slice: &mut Slice, reach: &mut Reach, locks: &mut Locks) -> Outcome {
        let exits = self.exits(locks);
        let ((_, trapped), known) = (self.ways_out(&exits), locks.prompts.len());
        let at_prompts = self
            .system
            .points
            .iter()
            .zip(&trapped)
            .filter(|&(&point, states)| !states.is_empty() && self.is_prompt(point));
        let prompts: Vec<PointId> = at_prompts.map(|(&point, _)| point).collect();
        let Some(&first) = prompts.first() else {
            return self.make_sure(&exits, slice, !locks.has_worn_down);
        };
        let mut spots: Vec<Spot> = prompts
            .iter()
            .flat_map(|&point| &self.search.bases[point])
            .filter(|spot| spot.reach <= *reach)
            .cloned()
            .collect();
        spots.sort_by_key(|spot| (spot.reach, spot.moves));
        self.report_locks(&spots, &trapped, locks);
        if locks.prompts.len() == known {
            match self.chase((&trapped, false), slice, reach, |_, _, distance| distance == Some(0)) {
                Chase::Found(spot) => self.report_locks(&[spot], &trapped, locks),
                Chase::Refined => return Outcome::Again,
                Chase::Lost => {}
            }
        }
        if locks.prompts.len() > known {
            *reach = Reach::Fair;
            Outcome::Again
        } else {
            Outcome::Unsure(Doubt::Values, first)
        }
    }

    /// Reports those of some spots that are trapped, unless they leave the player where an earlier one does.
    fn report_locks(&mut self, spots: &[Spot], trapped: &Sets, locks: &mut Locks) {
        let mut to_end = None;
        for spot in spots {
            let system = &self.system;
            let is_there = |search: &Search, spot: &Spot| search.is_in(system, trapped, spot);
            if self.is_spent()
                || spot.point.is_some_and(|point| locks.prompts.contains(&point))
                || !is_there(self.search, spot)
            {
                continue;
            }
            let short = self.search.shortened(spot, is_there);
            let short = self.search.without_scores(&short, is_there);
            let onward = self.onward(&short);
            let left_at = self
                .system
                .points
                .iter()
                .zip(&onward)
                .filter(|&(&point, states)| !states.is_empty() && self.is_prompt(point));
            let left_at: Vec<PointId> = left_at.map(|(&point, _)| point).collect();
            if self.system.is_spent()
                || !left_at.is_empty() && left_at.iter().all(|point| !locks.prompts.contains(point))
            {
                let lock = self.explain_lock(
                    &short,
                    &onward,
                    to_end.get_or_insert_with(|| self.graph.distances_to_endings()),
                );
                locks.found.push((short, lock));
            }
            locks.prompts.extend(left_at);
        }
    }
}
