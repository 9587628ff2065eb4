//! Which goals are worth settling: those of which something would be said if they were never met.

use foldhash::HashSet;

use crate::base::id::{BlockId, TextId};
use crate::check::model::Goal;
use crate::rules::expr::{Expr, Value};
use crate::rules::template::SlotSource;
use crate::story::{Aspect, StepKind, Story, Successor};

/// The goals of a story that the explorer judges.
pub(in crate::check::explore) struct JudgedGoals<'a> {
    story: &'a Story,
    /// The branches that have a condition, and the steps of every thing and encounter on a map. Any other branch is judged by its
    /// first step.
    branches: HashSet<BlockId>,
}

impl<'a> JudgedGoals<'a> {
    pub fn of(story: &'a Story) -> Self {
        let mut branches = HashSet::default();
        for (_, step) in story.steps.iter() {
            step.account(|aspect| {
                if let Aspect::Leads(Successor::Branch { block, condition, .. }) = aspect
                    && condition.is_some()
                {
                    branches.insert(block);
                }
            });
        }
        for map in story.maps.ids() {
            branches.extend(story.things(map).iter().map(|thing| thing.body));
            branches.extend(story.encounters(map).iter().map(|encounter| encounter.body));
        }
        Self { story, branches }
    }

    pub fn contains(&self, goal: Goal) -> bool {
        let story = self.story;
        match goal {
            // The loader adds these two kinds of step. A `Finish` counts only where it stands for an empty event.
            Goal::Arrive(id) => match story.steps[id].kind {
                StepKind::Finish => story.blocks[story.root(id)].entry == id,
                StepKind::Reopen(_) => false,
                _ => true,
            },
            Goal::Take(block) => self.branches.contains(&block),
            Goal::Show { text, nth, side } => {
                story.origins[text].owner.is_some() && text_forks(story, text)[nth].judged_side(side).is_some()
            }
            Goal::GameOver => false,
            Goal::Run(_)
            | Goal::Enter(..)
            | Goal::Finish(..)
            | Goal::Break(_)
            | Goal::End(_)
            | Goal::Fault(..)
            | Goal::CallTooDeep(_) => true,
        }
    }
}

/// An `if(…)` or an `<if>` in a text.
pub(super) struct TextFork<'a> {
    pub condition: &'a Expr,
    then: &'a Expr,
    otherwise: &'a Expr,
    /// Whether the fork is written as `<if>`.
    pub is_tag: bool,
    is_among_alternatives: bool,
}

impl<'a> TextFork<'a> {
    /// What the fork shows when its condition `holds` or not, if that side is judged. One that shows nothing is not;
    /// nor is any among alternatives, where nobody can say which states the condition is tested in.
    pub fn judged_side(&self, holds: bool) -> Option<&'a Expr> {
        let shown = if holds { self.then } else { self.otherwise };
        if self.is_among_alternatives || *shown == Expr::Value(Value::Text("".into())) {
            return None;
        }
        Some(shown)
    }
}

/// The forks of a text, in the order by which [`Goal::Show`] numbers them.
pub(super) fn text_forks(story: &Story, text: TextId) -> Vec<TextFork<'_>> {
    let template = &story.catalog.texts[text];
    let mut forks = Vec::new();
    for slot in template.slots() {
        let Some(expr) = slot.expr() else { continue };
        let is_among_alternatives = template
            .branches_around(slot.within)
            .any(|branch| template.slots()[branch.slot].expr().is_none());
        expr.walk(&mut |part| {
            if let Expr::If(parts) = part {
                let [condition, then, otherwise] = &**parts;
                forks.push(TextFork {
                    condition,
                    then,
                    otherwise,
                    is_tag: matches!(slot.source, SlotSource::Test(_)) && std::ptr::eq(part, expr),
                    is_among_alternatives,
                });
            }
        });
    }
    forks
}
