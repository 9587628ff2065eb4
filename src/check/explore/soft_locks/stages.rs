//! Soft-locks in a world of maps, where the way out depends on too many doors and keys to follow at once.
//!
//! The proof goes by stages. If from every anchor the player can surely achieve the next few monotone facts, then there
//! is a lock only if there is one with those achieved, so the next stage takes them as premises. The last stage shows
//! that with all of them the player can get out. Each stage follows only a few facts.

use foldhash::{HashMap, HashSet};

use super::SoftLockInquiry;
use crate::check::explore::abstraction::{Abstraction, Concretization, RoundEnd};
use crate::check::explore::answer::{TrapAnswer, UnknownReason};
use crate::check::explore::budget::BudgetShare;
use crate::check::explore::{Explorer, initial_range};
use crate::check::model::{Fact, Interval, PointId};
use crate::check::proof::{Link, Relaxation, RelaxationStart, START, Set, Sets, Slice};
use crate::check::search::{Assumptions, NodeRef};

/// The most monotone facts that one stage achieves.
const MAX_STAGE_SIZE: usize = 12;

/// What one stage has to show: that from every anchor the player can achieve some facts, or make play stop.
struct ProofStage<'s> {
    /// The monotone facts, each with its values once achieved. The last stage has none, so there play must stop.
    targets: &'s [(Fact, Interval)],
    anchors: &'s HashSet<PointId>,
}

enum StageResult {
    Proven,
    /// Real play has come to this node, from which the targets cannot all surely be achieved.
    Stuck(NodeRef),
    Unknown,
}

impl Explorer<'_> {
    /// Finds a lock, or else tries to settle every prompt on a map. Either way it proves nothing of the other prompts.
    pub(super) fn try_stages(&mut self, inquiry: &mut SoftLockInquiry) -> TrapAnswer {
        let anchors = self.graph.anchors(self.story, &mut self.search.work);
        let mut achieved = HashMap::default();
        // The facts that a player may fail to achieve, which the proof must do without.
        let mut abandoned = Vec::new();
        let mut stage_size = MAX_STAGE_SIZE;
        // In a small world, refinement is the likelier to succeed.
        let limit = if self.is_world_large() {
            inquiry.limit
        } else {
            self.limit(BudgetShare::ALL_STAGES)
        };
        while self.search.work < limit {
            let remaining = self.remaining_facts(&achieved, &abandoned);
            let (targets, later) = remaining.split_at(stage_size.min(remaining.len()));
            let stage = ProofStage {
                targets,
                anchors: &anchors,
            };
            let result = self.prove_stage(&stage, Slice::for_stage(targets, later, &achieved), limit);

            let mut lost = Vec::new();
            if let StageResult::Stuck(node) = &result {
                if let Some(lock) = self.relaxed_lock_on_route(node) {
                    inquiry.locks.found.push(lock);
                    return TrapAnswer::Found;
                }
                lost = self.unachievable_from(node, targets);
            }
            let is_proven = matches!(result, StageResult::Proven);
            if targets.is_empty() {
                if is_proven {
                    self.settle_prompts_on_maps(inquiry);
                }
                break;
            }
            if is_proven {
                achieved.extend(targets.iter().copied());
                stage_size = MAX_STAGE_SIZE.min(2 * stage_size);
            } else if !lost.is_empty() {
                abandoned.extend(lost);
            } else if let [(only, _)] = targets {
                abandoned.push(*only);
            } else {
                stage_size = targets.len() / 2;
            }
        }
        TrapAnswer::unknown(UnknownReason::Imprecision)
    }

    /// Records that from every point on a map the player can get out. What is left needs none of the old slice's doors.
    fn settle_prompts_on_maps(&self, inquiry: &mut SoftLockInquiry) {
        let points = &self.graph.model.points;
        let on_maps = (0..points.len()).filter(|&point| points[point].is_on_map(self.story));
        inquiry.locks.settled_prompts.extend(on_maps);
        inquiry.slice = Slice::default();
    }

    /// The monotone facts that may still be achieved without the abandoned ones, in an order in which they can.
    fn remaining_facts(&mut self, achieved: &HashMap<Fact, Interval>, abandoned: &[Fact]) -> Vec<(Fact, Interval)> {
        let start = RelaxationStart {
            point: START,
            value: &|fact| initial_range(self.story, &self.graph.model, &self.earlier_endings, fact),
            allows_cheats: false,
            frozen: abandoned,
        };
        let relaxation = Relaxation::of(self.story, &self.graph, &start);
        self.search.work += relaxation.work;
        let changes = relaxation
            .changes
            .into_iter()
            .filter(|fact| !achieved.contains_key(fact));
        changes
            .filter_map(|fact| Some((fact, self.graph.monotone.achieved_range(fact)?)))
            .collect()
    }

    /// The targets that the relaxation shows can no longer be achieved from a node.
    fn unachievable_from(&mut self, node: &NodeRef, targets: &[(Fact, Interval)]) -> Vec<Fact> {
        let Some(relaxation) = self.relaxation_from(node) else {
            return Vec::new();
        };
        let mut lost = Vec::new();
        for &(fact, achieved) in targets {
            let possible = relaxation.range(fact);
            if possible.high < achieved.low || possible.low > achieved.high {
                lost.push(fact);
            }
        }
        lost
    }

    fn prove_stage(&mut self, stage: &ProofStage, mut slice: Slice, mut limit: usize) -> StageResult {
        // The last stage cannot be split or done without, so it alone may have all the work that is left.
        if !stage.targets.is_empty() {
            limit = limit.min(self.limit(BudgetShare::ONE_STAGE));
        }
        // A node of real play stays good even if the work runs out in the round that finds it.
        let mut stuck_at = None;
        let result = self.refine_until_done(&mut slice, limit, |abstraction, slice| {
            let end = abstraction.stage_round(stage, slice);
            if let RoundEnd::Done(StageResult::Stuck(node)) = &end {
                stuck_at = Some(node.clone());
            }
            end
        });
        match stuck_at {
            Some(node) => StageResult::Stuck(node),
            None => result.unwrap_or(StageResult::Unknown),
        }
    }
}

impl Abstraction<'_, '_> {
    fn stage_round(&mut self, stage: &ProofStage, slice: &mut Slice) -> RoundEnd<StageResult> {
        let premises = self.states_within(|_, fact| slice.premise(fact).unwrap_or(Interval::ANY));
        let targets_achieved = self.states_within(|_, fact| {
            let target = stage.targets.iter().find(|(target, _)| *target == fact);
            target.map_or(Interval::ANY, |&(_, achieved)| achieved)
        });
        let all_reached = self.reached.clone();

        // The proof itself looks only at the states that meet the premises, at the points that the player needs.
        let needed = self.prune_for_stage(stage, slice);
        self.reached = self.system.restrict(&needed, premises);
        self.system.uses_premises = true;
        let exits = self.stage_exits(stage, targets_achieved);
        let attractor = self.attractor(&exits);
        if !self.has_anchor(stage, &attractor.unsure) {
            return RoundEnd::Done(StageResult::Proven);
        }
        if let Some(frontier) = self.frontier(&attractor)
            && frontier.refine(slice)
        {
            return RoundEnd::Again;
        }

        // A counterexample is at best a state that cannot achieve the targets, and else one that is not sure to.
        self.reached = self.system.restrict(&all_reached, premises);
        let exits = self.stage_exits(stage, targets_achieved);
        let trapped = self.ways_out(&exits).trapped;
        let counterexamples = if self.has_anchor(stage, &trapped) {
            trapped
        } else {
            attractor.unsure
        };

        // A route to it starts at the story's beginning, where the premises do not hold.
        self.reached = all_reached;
        self.system.uses_premises = false;
        match self.concretize_states(&counterexamples, slice, &mut Assumptions::Fair) {
            Concretization::Real(node) => RoundEnd::Done(StageResult::Stuck(node)),
            Concretization::Refined => RoundEnd::Again,
            Concretization::Unknown => RoundEnd::Done(StageResult::Unknown),
        }
    }

    /// Prunes the links that a stage has no use for, among them the doors of later stages. Returns the reached states
    /// at the points that are still needed from the anchors.
    fn prune_for_stage(&mut self, stage: &ProofStage, slice: &Slice) -> Sets {
        let model = &self.graph.model;
        let points = self.system.points.clone();
        let starts = stage
            .anchors
            .iter()
            .filter_map(|&point| self.system.number(point))
            .collect();
        let is_on_map = |number: usize| model.points[points[number]].is_on_map(self.story);
        let needs_later_fact = |link: &Link| {
            let guard = &model.rules[link.rule].guard;
            link.is_never_sure() && guard.facts().into_iter().any(|fact| slice.excludes(fact))
        };
        let is_needed = self.system.prune(starts, is_on_map, needs_later_fact);
        let reached = self.reached.iter().zip(is_needed);
        reached
            .map(|(&states, is_needed)| if is_needed { states } else { Set::NONE })
            .collect()
    }

    /// The reached states that complete a stage: on a map, with its targets achieved.
    fn stage_exits(&mut self, stage: &ProofStage, targets_achieved: Set) -> Sets {
        if stage.targets.is_empty() {
            return self.system.no_states();
        }
        let on_maps = self.reached_at(|point| self.graph.model.points[point].is_on_map(self.story));
        self.system.restrict(&on_maps, targets_achieved)
    }

    /// Whether some sets have a state at one of a stage's anchors.
    fn has_anchor(&self, stage: &ProofStage, sets: &Sets) -> bool {
        self.points_in(sets).any(|point| stage.anchors.contains(&point))
    }
}
