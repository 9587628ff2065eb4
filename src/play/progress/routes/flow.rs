//! The story as a graph of steps, cut at its chapters and endings: what leads where, whatever the conditions.

use std::collections::BTreeSet;

use foldhash::HashSet;

use crate::base::id::{EndingId, Rows, StepId, VarId};
use crate::rules::expr::Read;
use crate::story::{Aspect, Step, StepKind, Story, Successor};

/// Where a stretch of the story ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Landmark {
    /// The `chapter` step that begins another.
    Chapter(StepId),
    /// An ending.
    Ending(EndingId),
}

pub(super) struct Flow<'a> {
    story: &'a Story,
    /// The steps that can come right after each. After a call, those are the called event's first and the step below.
    pub next: Rows<StepId, Vec<StepId>>,
    /// The landmarks that can be the first to come, from each step on.
    pub ahead: Rows<StepId, BTreeSet<Landmark>>,
}

fn successors(story: &Story, step: &Step) -> Vec<StepId> {
    let mut next = Vec::new();
    for successor in step.kind.leads() {
        next.extend(story.step_after(step, successor));
        if matches!(successor, Successor::Call(_)) {
            next.push(step.next);
        }
    }
    if step.guard.is_some() {
        next.push(step.next);
    }
    next
}

impl<'a> Flow<'a> {
    pub fn of(story: &'a Story) -> Self {
        let mut flow = Self {
            story,
            next: story.steps.iter().map(|(_, step)| successors(story, step)).collect(),
            ahead: story.steps.ids().map(|_| BTreeSet::new()).collect(),
        };
        flow.spread_landmarks_backwards();
        flow
    }

    /// Adds each landmark to `ahead` for every step that leads to it without passing a chapter.
    fn spread_landmarks_backwards(&mut self) {
        let steps = &self.story.steps;
        let mut predecessors: Rows<StepId, Vec<StepId>> = steps.ids().map(|_| Vec::new()).collect();
        for id in steps.ids() {
            for &after in &self.next[id] {
                predecessors[after].push(id);
            }
        }
        for id in steps.ids() {
            let Some(landmark) = self.landmark_at(id) else { continue };
            let mut pending = vec![id];
            while let Some(step) = pending.pop() {
                if self.ahead[step].insert(landmark) {
                    pending.extend(predecessors[step].iter().filter(|&&earlier| !self.is_chapter(earlier)));
                }
            }
        }
    }

    pub fn is_chapter(&self, step: StepId) -> bool {
        matches!(self.story.steps[step].kind, StepKind::Chapter(_))
    }

    pub fn landmark_at(&self, step: StepId) -> Option<Landmark> {
        if self.is_chapter(step) {
            return Some(Landmark::Chapter(step));
        }
        for successor in self.story.steps[step].kind.leads() {
            if let Successor::End(ending) = successor {
                return Some(Landmark::Ending(ending));
            }
        }
        None
    }

    /// Whether the story can come from one step to another before the next chapter.
    pub fn leads_to(&self, from: StepId, to: StepId) -> bool {
        let mut seen = HashSet::default();
        let mut pending = vec![from];
        while let Some(step) = pending.pop() {
            if step == to {
                return true;
            }
            if seen.insert(step) && !self.is_chapter(step) {
                pending.extend(&self.next[step]);
            }
        }
        false
    }

    /// The variables that are read where the ways to the endings part.
    pub fn variables_that_decide_endings(&self) -> HashSet<VarId> {
        let mut variables = HashSet::default();
        for (id, step) in self.story.steps.iter() {
            let only_endings_follow = self.ahead[id]
                .iter()
                .all(|landmark| matches!(landmark, Landmark::Ending(_)));
            let narrows_them = |&after: &StepId| !self.ahead[after].is_empty() && self.ahead[after] != self.ahead[id];
            if !only_endings_follow || !self.next[id].iter().any(narrows_them) {
                continue;
            }
            step.account(|aspect| {
                let Aspect::Reads(expr) = aspect else { return };
                for read in expr.reads() {
                    if let Read::Var(variable) = read {
                        variables.insert(variable);
                    }
                }
            });
        }
        variables
    }
}
