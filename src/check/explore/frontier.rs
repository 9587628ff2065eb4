//! Refining a proof that there is a way out.
//!
//! There is no trap if every reached state is *sure*: in the player's attractor of the exits. While some are not, the
//! slice grows at the frontier, by the facts that keep a link from unsure to sure states from being certain.

use std::collections::BTreeSet;

use super::abstraction::{Abstraction, Concretization};
use super::counterexample::RefinementCandidates;
use crate::check::model::{Control, EdgeKind, Fact, PointId, Term};
use crate::check::proof::{Aim, Link, Set, Sets, Slice};
use crate::check::search::Assumptions;
use crate::rules::expr::Read;

/// The reached states, split by whether the player surely gets out of them.
pub(super) struct Attractor {
    sure: Sets,
    pub unsure: Sets,
}

/// Where the sure states end, and why.
pub(super) struct AttractorFrontier {
    /// The last point with a link from unsure states that may get out, or else the last with unsure states.
    pub point: PointId,
    /// The facts in doubt on the story's own course.
    course: RefinementCandidates,
    /// The facts in doubt on moves that the player may make if they wish, such as selling or using an item.
    optional: RefinementCandidates,
}

impl AttractorFrontier {
    /// Adds the cheapest of the facts that the story's own course depends on. Numbers make for large diagrams, and so
    /// do optional moves; either may turn out not to be needed. Returns whether the slice grew.
    pub fn add_cheapest(&self, slice: &mut Slice) -> bool {
        let culprits = self.course.culprits.iter().copied();
        let least = culprits.clone().filter(|&fact| slice.can_add(fact)).map(cost).min();
        slice.add(culprits.filter(|&fact| Some(cost(fact)) == least))
    }

    /// The facts that optional moves depend on and that a slice lacks, such as the counts of a shop's wares.
    pub fn optional_facts(&self, slice: &Slice) -> BTreeSet<Fact> {
        let culprits = self.optional.culprits.iter().copied();
        culprits.filter(|&fact| slice.can_add(fact)).collect()
    }

    /// Refines a slice in the cheapest way that is left. Returns whether there was one.
    pub fn refine(&self, slice: &mut Slice) -> bool {
        let on_course = self.course.culprits.iter().chain(&self.course.inputs).copied();
        let coarse: Vec<Fact> = on_course.filter(|&fact| slice.is_coarsest(fact)).collect();
        let optional = self.optional_facts(slice);
        self.add_cheapest(slice)
            || slice.add(self.course.inputs.iter().copied())
            || slice.split_classes(&coarse)
            || slice.add(optional)
            || self.course.refine(slice)
            || self.optional.refine(slice)
    }
}

/// How much a fact is likely to cost a proof.
fn cost(fact: Fact) -> usize {
    match fact {
        Fact::Story(Read::Stat(..)) => 2,
        Fact::Story(Read::Gold | Read::Score | Read::Game(_)) | Fact::Stood(_) => 1,
        _ => 0,
    }
}

impl Abstraction<'_, '_> {
    /// Splits the reached states by whether the player can surely make play stop, or come to one of some `exits`.
    pub fn attractor(&mut self, exits: &Sets) -> Attractor {
        let sure = self.system.attractor(&self.reached, exits);
        let unsure = self.system.minus(&self.reached, &sure);
        Attractor { sure, unsure }
    }

    /// The frontier of an attractor; `None` if every reached state is sure.
    pub fn frontier(&mut self, attractor: &Attractor) -> Option<AttractorFrontier> {
        let mut frontier = AttractorFrontier {
            point: self.points_in(&attractor.unsure).last()?,
            course: RefinementCandidates::default(),
            optional: RefinementCandidates::default(),
        };
        for (number, &unsure) in attractor.unsure.iter().enumerate() {
            if unsure.is_empty() {
                continue;
            }
            let is_prompt = self.system.control(number) == Control::Prompt;
            for link in self.system.links[number].clone().iter().filter(|link| !link.is_barred) {
                let candidates = match link.kind {
                    EdgeKind::Course => &mut frontier.course,
                    EdgeKind::Optional if is_prompt => &mut frontier.optional,
                    _ => continue,
                };
                let sure = link.at_target(&attractor.sure);
                let may_get_out = self.system.may_preimage(link, sure, Aim::StatesOrGoals);
                let states = self.system.encoding.bdd.and(unsure, may_get_out);
                if !states.is_empty() {
                    self.add_candidates(link, states, sure, candidates);
                    frontier.point = self.system.points[number];
                }
            }
        }
        Some(frontier)
    }

    /// Adds the facts that keep it from being certain that a link is open in some `states`, or else that it leads to
    /// `sure` ones.
    fn add_candidates(&mut self, link: &Link, states: Set, sure: Set, candidates: &mut RefinementCandidates) {
        let rule = &self.graph.model.rules[link.rule];
        let varies = |fact: &Fact| self.graph.usages.varies(*fact);
        if !self.system.must_open(link, states) {
            candidates
                .culprits
                .extend(rule.guard.facts().into_iter().filter(varies));
        } else if !self.system.must_lead(link, states, sure) {
            for effect in link.visible_effects().map(|index| &rule.effects[index]) {
                let read = effect.terms().iter().flat_map(Term::facts);
                candidates.inputs.extend(read.chain(effect.written()).filter(varies));
            }
        }
    }

    /// Refines a slice at the frontier. Failing that, the unsure states may count as reached only because the slice is
    /// too coarse, so it tries to come to one. Returns whether either has refined the slice.
    pub fn refine_attractor(&mut self, attractor: &Attractor, frontier: &AttractorFrontier, slice: &mut Slice) -> bool {
        if frontier.refine(slice) {
            return true;
        }
        let result = self.concretize_states(&attractor.unsure, slice, &mut Assumptions::Assumed);
        matches!(result, Concretization::Refined)
    }
}
