//! Pure interruptions: talks and items that only say something.
//!
//! A companion can be spoken to at every line, and inlining all that they may say at each would dwarf the story. So a pure
//! interruption is built once and shared, and no edge leads back from it. None is needed: whoever has heard it is in the very
//! state in which they were before.

use foldhash::HashSet;

use super::{Continuation, ModelBuilder};
use crate::base::id::BlockId;
use crate::check::model::point::{ControlLocation, StepPhase};
use crate::check::model::stack::{ModelFrame, StackId};
use crate::check::model::{Control, Effect, Fact, Goal, Model, PointId, Rule};
use crate::play::controller::MAX_CALLS;

/// Neither a pure interruption's own stack nor the one beneath it may be this deep, so that together they never meet the
/// engine's limit.
const DEPTH_LIMIT: usize = MAX_CALLS / 2;
/// An interruption with a longer path of points counts as impure, which keeps the check from running out of stack.
const MAX_PATH_LENGTH: usize = 2000;

impl ModelBuilder<'_> {
    /// Whether an interruption's steps are assumed to be pure when they run on top of `stack`.
    pub(super) fn may_be_pure(&self, stack: StackId, body: BlockId) -> bool {
        !self.impure.contains(&body) && self.stacks.depth(stack) < DEPTH_LIMIT
    }

    /// Ends the current edge at the shared first point of a pure interruption.
    pub(super) fn enter_pure_interruption(&mut self, body: BlockId) -> Continuation {
        self.meet(Goal::Take(body));
        let stack = self.stacks.push(StackId::EMPTY, ModelFrame::PureInterruption);
        let entry = ControlLocation::new(stack, self.story.blocks[body].entry, StepPhase::Before);
        let point = self.point_at(entry);
        self.pure_entries.insert(body, point);
        Continuation::Point(entry)
    }

    /// Marks the points that lie inside a pure interruption.
    pub(super) fn mark_pure_points(&mut self) {
        if self.pure_entries.is_empty() {
            return;
        }
        for point in &mut self.model.points {
            let stack = point.location.stack;
            let outermost = self.stacks.frames(stack).last();
            point.is_in_pure_interruption =
                outermost == Some(ModelFrame::PureInterruption) && self.stacks.depth(stack) < DEPTH_LIMIT;
        }
    }

    /// The steps that were assumed to be pure, and that the finished model shows to do more than speak.
    pub(super) fn wrongly_assumed_pure(&self) -> Vec<BlockId> {
        if self.pure_entries.is_empty() {
            return Vec::new();
        }
        let live_facts = live_facts(&self.model.rules);
        let mut impure = Vec::new();
        for (&body, &entry) in &self.pure_entries {
            let mut check = PurityCheck {
                model: &self.model,
                live_facts: &live_facts,
                path: Vec::new(),
                known_pure: HashSet::default(),
            };
            if !check.is_pure_from(entry) {
                impure.push(body);
            }
        }
        impure
    }
}

/// The facts that anything depends on, besides their own next value.
fn live_facts(rules: &[Rule]) -> HashSet<Fact> {
    let mut live = HashSet::default();
    for rule in rules {
        rule.guard.each_fact(&mut |fact| {
            live.insert(fact);
        });
        for effect in &rule.effects {
            for term in effect.terms() {
                term.each_fact(&mut |fact| {
                    if effect.written() != Some(fact) {
                        live.insert(fact);
                    }
                });
            }
        }
    }
    live
}

/// A depth-first search through one interruption.
struct PurityCheck<'a> {
    model: &'a Model,
    live_facts: &'a HashSet<Fact>,
    /// The points from the interruption's entry to the current one.
    path: Vec<PointId>,
    known_pure: HashSet<PointId>,
}

impl PurityCheck<'_> {
    /// Whether every path from a point stays in the interruption, asks nothing, changes nothing and comes to an end.
    fn is_pure_from(&mut self, id: PointId) -> bool {
        let point = &self.model.points[id];
        if point.control == Control::Over || self.known_pure.contains(&id) {
            return true;
        }
        if !point.is_in_pure_interruption || point.control == Control::Prompt {
            return false;
        }
        if self.path.contains(&id) || self.path.len() > MAX_PATH_LENGTH {
            return false;
        }
        self.path.push(id);
        for edge in &point.edges {
            let effects = &self.model.rules[edge.rule].effects;
            if !effects.iter().all(|effect| self.is_harmless(effect)) || !self.is_pure_from(edge.to) {
                return false;
            }
        }
        self.path.pop();
        self.known_pure.insert(id);
        true
    }

    /// Whether an effect makes no difference to the play that follows. A fault makes none, since no play follows it.
    fn is_harmless(&self, effect: &Effect) -> bool {
        match effect {
            Effect::Stop(goal, _) => matches!(goal, Goal::Fault(..)),
            Effect::Assign(fact, _) | Effect::Choose(fact, _) => {
                matches!(fact, Fact::Scratch(_)) || !self.live_facts.contains(fact)
            }
            Effect::Note(..) | Effect::Exclude(_) => true,
        }
    }
}
