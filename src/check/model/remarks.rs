//! Remarks: talks and items that only say something. A companion can be spoken to at every line, and writing all that they
//! may say out for each would dwarf the story. So a remark is written out once, and leads nowhere: whoever has heard it is
//! just where they were.

use foldhash::HashSet;

use super::build::{Builder, Next};
use super::{Control, Effect, Fact, Goal, Model, Pending, Phase, PointId, Stack};
use crate::base::id::BlockId;
use crate::play::controller::MAX_CALLS;

/// Neither a remark's own calls nor those beneath it may be this deep, so together they never meet the engine's limit.
const DEPTH: usize = MAX_CALLS / 2;

impl Builder<'_> {
    /// Goes into some steps as a remark, if they are taken for one.
    pub fn remark(&mut self, stack: Stack, body: BlockId) -> Option<Next> {
        if self.not_remarks.contains(&body) || self.pending(stack).count() >= DEPTH {
            return None;
        }
        self.note(Goal::Take(body));
        let stack = self.push(0, Pending::Remark);
        let start = super::Position {
            stack,
            step: self.story.blocks[body].entry,
            phase: Phase::Before,
        };
        let point = self.point(start);
        self.remarks.insert(body, point);
        Some(Next::Point(start))
    }

    /// Marks the points of remarks, and gives the steps that were wrongly taken for one.
    pub fn judge_remarks(&mut self) -> Vec<BlockId> {
        if self.remarks.is_empty() {
            return Vec::new();
        }
        let is_within = |point: &super::Point| {
            let beneath: Vec<_> = self.pending(point.position.stack).collect();
            beneath.len() < DEPTH && beneath.last().is_some_and(|&(first, _)| first == Pending::Remark)
        };
        let within: Vec<bool> = self.model.points.iter().map(is_within).collect();
        for (point, is_remark) in self.model.points.iter_mut().zip(within) {
            point.is_remark = is_remark;
        }
        let (rules, read) = (&self.model.rules, facts_read(&self.model.rules));
        let is_harmless = |rule: usize| {
            rules[rule].effects.iter().all(|effect| match effect {
                Effect::Stop(goal, _) => matches!(goal, Goal::Fault(..)),
                _ => effect
                    .written()
                    .is_none_or(|fact| matches!(fact, Fact::Scratch(_)) || !read.contains(&fact)),
            })
        };
        let is_wrong = |start| {
            !self
                .model
                .only_speaks(start, &is_harmless, &mut Vec::new(), &mut HashSet::default())
        };
        self.remarks
            .iter()
            .filter(|&(_, &start)| is_wrong(start))
            .map(|(&body, _)| body)
            .collect()
    }
}

/// The facts that anything hangs on, besides their own next value.
fn facts_read(rules: &[super::Rule]) -> HashSet<Fact> {
    let mut read = HashSet::default();
    for rule in rules {
        rule.guard.each_fact(&mut |fact| _ = read.insert(fact));
        for effect in &rule.effects {
            for term in effect.terms() {
                term.each_fact(&mut |fact| read.extend((Some(fact) != effect.written()).then_some(fact)));
            }
        }
    }
    read
}

impl Model {
    /// Whether every way on from a point stays in its remark, asks nothing, does nothing and comes to an end.
    fn only_speaks(
        &self,
        at: PointId,
        is_harmless: &impl Fn(usize) -> bool,
        way: &mut Vec<PointId>,
        sound: &mut HashSet<PointId>,
    ) -> bool {
        /// A longer one is written out as usual, which keeps this from running out of stack.
        const LONGEST: usize = 2000;
        let point = &self.points[at];
        if point.control == Control::Over || sound.contains(&at) {
            return true;
        } else if !point.is_remark || point.control == Control::Prompt || way.contains(&at) || way.len() > LONGEST {
            return false;
        }
        way.push(at);
        let holds = point
            .edges
            .iter()
            .all(|edge| is_harmless(edge.rule) && self.only_speaks(edge.to, is_harmless, way, sound));
        way.pop();
        holds && sound.insert(at)
    }
}
