//! A player whose only way on is a feat in a game that nobody has managed.
//!
//! Once it is proven that there is no soft-lock, the question is asked again with every such feat barred. The feats that
//! would lead out of a lock which is found then are played for with all the effort that there is, and are `unwon` if that fails.

use super::KnownLocks;
use crate::check::explore::Explorer;
use crate::check::explore::abstraction::Abstraction;
use crate::check::explore::answer::{GoalStatus, TrapAnswer, UnknownReason};
use crate::check::explore::budget::BudgetShare;
use crate::check::explore::games::MissedFeats;
use crate::check::model::{EdgeKind, Goal};
use crate::check::proof::{Barrier, Link, Sets, Slice};
use crate::check::search::{Assumptions, Fidelity, NodeRef};

/// How often the question is asked again, after more feats have been managed.
const MAX_ROUNDS: usize = 12;

impl Explorer<'_> {
    /// Given that there is no soft-lock if every game can be won, sees whether there is none as games are really played.
    /// Feats that a player cannot go on without are noted as unwon. `slice` is the one that has made the first proof.
    pub(super) fn prove_with_real_games(&mut self, mut slice: Slice) -> TrapAnswer {
        self.play_games_briefly();
        let mut barred = self.unmanaged_feats();
        let mut has_played_all = false;
        self.begin_task();
        for _ in 0..MAX_ROUNDS {
            let count_before = barred.len();
            let suspects = self.feats_among_trapped(&barred, &slice).unwrap_or_default();
            self.play_for(&suspects, true, &mut barred);
            if barred.len() == count_before {
                break;
            }
        }
        for _ in 0..MAX_ROUNDS {
            if barred.is_empty() {
                return TrapAnswer::Proven;
            }
            let (answer, locks) = self.ask_for_locks(&barred, &mut slice);
            let needed: Vec<Goal> = locks.iter().flat_map(|lock| lock.feats.iter().copied()).collect();
            match answer {
                TrapAnswer::Proven => return answer,
                TrapAnswer::Unknown { .. } if has_played_all => return answer,
                TrapAnswer::Unknown { .. } => {
                    // Nothing says which feats matter, but each that is managed makes the question simpler.
                    self.play_for(&barred.clone(), true, &mut barred);
                    has_played_all = true;
                    self.begin_task();
                }
                TrapAnswer::Found => {
                    let has_managed_any = self.play_for_needed(&needed, &mut barred);
                    if has_managed_any {
                        continue;
                    }
                    if self.games.unwon.is_empty() {
                        return TrapAnswer::unknown(UnknownReason::Imprecision);
                    }
                    // The warning says what is left unproven.
                    return TrapAnswer::Proven;
                }
            }
        }
        TrapAnswer::unknown(UnknownReason::Budget)
    }

    /// The barred feats in reach of the states that seem to be trapped. To play for them is cheaper than to find out
    /// whether play can really come there.
    fn feats_among_trapped(&mut self, barred: &[Goal], slice: &Slice) -> Option<Vec<Goal>> {
        if barred.is_empty() || self.is_world_large() {
            return None;
        }
        self.graph.barrier = Barrier::to_ways_out(&self.graph.model, barred);
        let points = self.graph.possible_traps();
        let abstraction = self.abstraction(slice, points, Goal::is_final, self.limit(BudgetShare::ONE_GOAL));
        let feats = abstraction.map(|mut abstraction| {
            let exits = abstraction.exits(&KnownLocks::default());
            let trapped = abstraction.ways_out(&exits).trapped;
            abstraction.feats_in_reach(&trapped)
        });
        self.graph.barrier = Barrier::default();
        feats
    }

    /// Plays for some feats that a player is proven to need. Tells whether any is managed; if none is, they are unwon.
    fn play_for_needed(&mut self, feats: &[Goal], barred: &mut Vec<Goal>) -> bool {
        let count_before = barred.len();
        let missed = self.play_for(feats, false, barred);
        if barred.len() < count_before {
            return true;
        }
        for (feat, shortfall) in missed {
            self.note_unwon(feat, shortfall);
        }
        false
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
