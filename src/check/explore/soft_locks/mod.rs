//! Soft-locks: prompts from which no ending can be reached without a cheat.
//!
//! No one method suits every story, so the [`SoftLockStrategy`]s are tried in turn until one has an answer.

mod blocker;
mod explain;
mod forced_encounters;
mod needed_feats;
mod refinement;
mod relaxed;
mod roamers;
mod spending;
mod stages;

use foldhash::HashSet;

use super::Explorer;
use super::answer::{TrapAnswer, UnknownReason};
use super::budget::BudgetShare;
use super::findings::Property;
use crate::base::diagnostic::Diagnostic;
use crate::check::model::{Goal, PointId};
use crate::check::proof::{Barrier, Slice};
use crate::check::search::{Assumptions, NodeRef};

/// A method that answers whether a story has a soft-lock: proven not to, found, or unknown.
enum SoftLockStrategy {
    /// Abstraction refinement over the whole story, on a small budget. It settles a small world of maps.
    BriefRefinement,
    /// The delete relaxation from the story's beginning, which finds a key that lies behind its own door.
    Relaxation,
    /// A proof in stages over the monotone facts, for a world with too many doors for one slice. It covers only the
    /// points on maps, so its success leaves a smaller question to the next strategy.
    Stages,
    /// Abstraction refinement over the whole story, with all the work that is left for soft-locks.
    Refinement,
}

/// The most monotone facts of a small world.
const MAX_MONOTONE_FACTS: usize = 60;

const STRATEGIES_WITHOUT_MAPS: &[SoftLockStrategy] = &[SoftLockStrategy::Refinement];
const STRATEGIES_WITH_MAPS: &[SoftLockStrategy] = &[
    SoftLockStrategy::BriefRefinement,
    SoftLockStrategy::Relaxation,
    SoftLockStrategy::Stages,
    SoftLockStrategy::Refinement,
];

/// A soft-lock that real play has come to.
struct SoftLock {
    /// The first node on the route from which no ending can be reached.
    node: NodeRef,
    diagnostic: Diagnostic,
    /// The feats in games that no way out could count on, and that might lead out of it.
    feats: Vec<Goal>,
}

/// The soft-locks that have been found, and the prompts that need no more looking at.
#[derive(Default)]
struct KnownLocks {
    found: Vec<SoftLock>,
    /// The prompts that count as ways out: those proven to have one, and those at which a found lock leaves the player,
    /// since one report is enough for each.
    settled_prompts: HashSet<PointId>,
}

/// What the strategies hand on to each other.
struct SoftLockInquiry {
    locks: KnownLocks,
    /// The slice as refinement has left it.
    slice: Slice,
    /// What the search for a route into a lock may assume.
    assumptions: Assumptions,
    /// The count of work at which the question is given up.
    limit: usize,
    /// Whether a player who spends everything has been tried, which is done at most once.
    has_tried_spending: bool,
}

impl Explorer<'_> {
    /// Reports the story's soft-locks, or notes that it is not known whether there are any.
    pub(super) fn find_soft_locks(&mut self) {
        // By definition, a story without endings has none.
        if self.story.catalog.endings.is_empty() {
            return;
        }
        self.begin_task();
        let mut slice = Slice::default();
        let (mut answer, locks) = self.ask_for_locks(&[], &mut slice);
        if answer == TrapAnswer::Proven {
            answer = self.prove_with_real_games(slice);
        }
        match answer {
            TrapAnswer::Proven => {
                self.note_forced_encounters();
                self.note_roamers_in_the_way();
            }
            TrapAnswer::Found => self.report_soft_locks(locks),
            TrapAnswer::Unknown { reason, point } => {
                let message = "it is not known whether a player can always still reach an ending";
                self.note_at_point(Property::NoSoftLock, reason, point, message);
            }
        }
    }

    /// Whether there are soft-locks for a player who cannot manage some feats in games, and those that were found.
    /// It starts from a `slice`, and leaves that refined.
    fn ask_for_locks(&mut self, barred: &[Goal], slice: &mut Slice) -> (TrapAnswer, Vec<SoftLock>) {
        let mut inquiry = SoftLockInquiry {
            locks: KnownLocks::default(),
            slice: slice.clone(),
            assumptions: Assumptions::Fair,
            limit: self.limit(BudgetShare::ALL),
            has_tried_spending: false,
        };
        self.graph.barrier = Barrier::to_ways_out(&self.graph.model, barred);
        let answer = self.try_strategies(&mut inquiry);
        self.graph.barrier = Barrier::default();
        *slice = inquiry.slice;
        (answer, inquiry.locks.found)
    }

    /// Whether the story has too many doors and keys for a brief refinement to have any hope.
    fn is_world_large(&self) -> bool {
        self.graph.monotone.count() > MAX_MONOTONE_FACTS
    }

    /// The first answer that is not "unknown", or else the last strategy's.
    fn try_strategies(&mut self, inquiry: &mut SoftLockInquiry) -> TrapAnswer {
        let strategies = if self.story.maps.is_empty() {
            STRATEGIES_WITHOUT_MAPS
        } else {
            STRATEGIES_WITH_MAPS
        };
        let mut answer = TrapAnswer::unknown(UnknownReason::NotExamined);
        for strategy in strategies {
            answer = match strategy {
                SoftLockStrategy::BriefRefinement => self.try_brief_refinement(inquiry),
                SoftLockStrategy::Relaxation => self.try_relaxation(inquiry),
                SoftLockStrategy::Stages => self.try_stages(inquiry),
                SoftLockStrategy::Refinement => self.try_refinement(inquiry),
            };
            match answer {
                // No other strategy could prove more, since they all work on the one model.
                TrapAnswer::Proven if self.is_model_partial => return TrapAnswer::unknown(UnknownReason::Calls),
                TrapAnswer::Proven | TrapAnswer::Found => return answer,
                TrapAnswer::Unknown { .. } => {}
            }
        }
        answer
    }

    fn report_soft_locks(&mut self, locks: Vec<SoftLock>) {
        self.walk_around(&locks);
        for lock in locks {
            let diagnostic = self.with_route(Property::NoSoftLock, &lock.node, lock.diagnostic);
            self.findings.faults.push(diagnostic);
        }
    }

    /// Walks again without the choices that lead into some locks. Walks that ran into one have left much of a world of
    /// maps unseen.
    fn walk_around(&mut self, locks: &[SoftLock]) {
        let mut avoids_a_choice = false;
        for lock in locks {
            avoids_a_choice |= self.search.avoid_option_before(&lock.node);
        }
        if avoids_a_choice && !self.story.maps.is_empty() {
            let limit = self.search.work + self.budget.survey / 2;
            self.search.make_long_walks(&self.graph, limit);
        }
    }
}
