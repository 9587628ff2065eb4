//! A player whose only way on is a feat in a game that nobody has managed.
//!
//! The question of soft-locks is first asked with every such feat barred. If there is no lock even so, that settles both.
//! A lock that is found then may be a real one, which asking again with nothing barred shows. Otherwise its feats are
//! played for with all the effort that there is, and are `unwon` if that fails.

use super::SoftLock;
use crate::check::explore::Explorer;
use crate::check::explore::abstraction::Abstraction;
use crate::check::explore::answer::{GoalStatus, TrapAnswer, UnknownReason};
use crate::check::explore::games::MissedFeats;
use crate::check::model::{EdgeKind, Goal};
use crate::check::proof::{Link, Sets};
use crate::check::search::{Assumptions, Fidelity, NodeRef};

/// How often the question is asked again, after more feats have been managed.
const MAX_ROUNDS: usize = 12;

impl Explorer<'_> {
    /// Whether there are soft-locks, and those that were found. Feats that a player cannot go on without are noted as unwon.
    pub(super) fn inquire_with_real_games(&mut self) -> (TrapAnswer, Vec<SoftLock>) {
        self.play_games_briefly();
        let mut barred = self.unmanaged_feats();
        self.begin_task();
        if barred.is_empty() {
            return self.inquire(&[], self.all_strategies());
        }
        let (mut answer, mut locks) = self.inquire(&barred, self.quick_strategies());
        let are_locks_real = answer == TrapAnswer::Found && locks.iter().all(|lock| lock.feats.is_empty());
        if answer == TrapAnswer::Proven || are_locks_real {
            return (answer, locks);
        }

        self.begin_task();
        let (plain_answer, plain_locks) = self.inquire(&[], self.all_strategies());
        if plain_answer != TrapAnswer::Proven {
            return (plain_answer, plain_locks);
        }
        self.begin_task();
        for round in 0..MAX_ROUNDS {
            let needed: Vec<Goal> = locks.iter().flat_map(|lock| lock.feats.iter().copied()).collect();
            if needed.is_empty() && round > 0 {
                break;
            } else if needed.is_empty() {
                // Nothing says which feats matter, but each that is managed makes the question simpler.
                self.play_for(&barred.clone(), true, &mut barred);
            } else if !self.play_for_needed(&needed, &mut barred) {
                let is_explained = !self.games.unwon.is_empty();
                let unknown = TrapAnswer::unknown(UnknownReason::Imprecision);
                return (if is_explained { TrapAnswer::Proven } else { unknown }, Vec::new());
            }
            if barred.is_empty() {
                return (TrapAnswer::Proven, Vec::new());
            }
            (answer, locks) = self.inquire(&barred, self.all_strategies());
            if answer == TrapAnswer::Proven {
                return (answer, locks);
            }
        }
        if answer == TrapAnswer::Found {
            answer = TrapAnswer::unknown(UnknownReason::Budget);
        }
        (answer, Vec::new())
    }

    /// Plays for some feats that a player is proven to need. Tells whether any is managed; if none is, they are unwon.
    fn play_for_needed(&mut self, feats: &[Goal], barred: &mut Vec<Goal>) -> bool {
        let count_before = barred.len();
        let missed = self.play_for(feats, false, barred);
        if barred.len() == count_before {
            for (feat, shortfall) in missed {
                self.note_unwon(feat, shortfall);
            }
        }
        barred.len() < count_before
    }

    /// Plays for some feats, and takes those that are managed out of the `barred` ones.
    fn play_for(&mut self, feats: &[Goal], is_brief: bool, barred: &mut Vec<Goal>) -> MissedFeats {
        let mut missed = MissedFeats::new();
        for &feat in feats {
            if !barred.contains(&feat) || missed.iter().any(|&(known, _)| known == feat) {
                continue;
            }
            // What can never come about needs no barring.
            if self.decide(feat, Assumptions::Assumed) == GoalStatus::Unreachable {
                barred.retain(|&other| other != feat);
            } else if let Err(on_the_way) = self.play_to(feat, Fidelity::Played, is_brief) {
                missed.extend(on_the_way);
            }
            barred.retain(|&other| !self.games.real.has_managed(&self.search, other));
        }
        missed
    }
}

impl Abstraction<'_, '_> {
    /// The barred feats that a player could try in some `future`.
    pub(super) fn feats_in_reach(&mut self, future: &Sets) -> Vec<Goal> {
        let mut feats = Vec::new();
        for (from, &states) in future.iter().enumerate() {
            let barred: Vec<Link> = self.system.links[from]
                .iter()
                .filter(|link| link.is_barred)
                .cloned()
                .collect();
            for link in barred {
                if link.kind != EdgeKind::Cheat && self.system.may_open(&link, states) {
                    feats.extend(self.graph.barrier.feats_of(link.rule));
                }
            }
        }
        feats.sort_unstable();
        feats.dedup();
        feats
    }

    /// Of the feats in reach of a trapped node, those that may lead out without the others; or all, if none does alone.
    pub(super) fn feats_leading_out(&mut self, node: &NodeRef, future: &Sets) -> Vec<Goal> {
        let in_reach = self.feats_in_reach(future);
        let barrier = &self.graph.barrier;
        let mut leading_out = in_reach.clone();
        if in_reach.len() > 1 {
            leading_out.retain(|feat| {
                let is_open = |needed: &Goal| needed == feat || !in_reach.contains(needed);
                let allows =
                    |link: &Link| link.kind != EdgeKind::Cheat && barrier.feats_of(link.rule).iter().all(is_open);
                let reached = self.forward_from(node, allows);
                !self.system.goals_met_by(&reached, allows).is_empty()
            });
        }
        if leading_out.is_empty() { in_reach } else { leading_out }
    }
}
