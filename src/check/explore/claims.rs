//! What is said of the parts of a story that the search did not come to: a warning if they are proven out of reach,
//! and otherwise a note.

use super::Coverage;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::id::{BlockId, StepId};
use crate::story::{Condition, StepKind, Story};

/// The most notes that name one thing each.
const NOTES: usize = 25;

struct Judge<'a> {
    story: &'a Story,
    seen: &'a Coverage,
    possible: Option<&'a Coverage>,
    found: Vec<Diagnostic>,
}

/// `seen` is what did happen, and `possible` all that can, if that is known.
pub fn unreached(story: &Story, seen: &Coverage, possible: Option<&Coverage>) -> Vec<Diagnostic> {
    let mut judge = Judge { story, seen, possible, found: Vec::new() };
    for (id, ending) in story.catalog.endings.iter() {
        let what = format!("the ending `{}`", story.catalog.endings.name(id));
        judge.reach(
            |coverage| coverage.endings[id],
            ending.span,
            &what,
            "lead to it with an `end` step, and see that the conditions on the way can hold together",
        );
    }
    for (id, event) in story.events.iter() {
        let what = format!("the event `{}`", story.events.name(id));
        if judge.reach(
            |coverage| is_entered(story, event.body, coverage),
            event.span,
            &what,
            "lead to it with a `goto` or a `call`, or remove it",
        ) {
            judge.block(event.body, true);
        }
    }
    let bodies = story
        .cheats
        .iter()
        .map(|(_, cheat)| cheat.body)
        .chain(story.catalog.items.iter().flat_map(|(_, item)| item.steps));
    bodies.for_each(|body| judge.block(body, true));

    let (mut notes, mut found): (Vec<_>, Vec<_>) =
        judge.found.into_iter().partition(|fault| fault.code == Code::Undecided);
    if notes.len() > NOTES {
        let rest = notes.split_off(NOTES);
        let message = format!("the same goes for {} more places, of which this is the first", rest.len());
        notes.push(
            Diagnostic::new(Code::Undecided, rest[0].span, message)
                .hint("`madang test --coverage` lists the lines that no playthrough shows"),
        );
    }
    found.append(&mut notes);
    found
}

/// Whether any step of a list, or of its branches, is come to.
fn is_entered(story: &Story, block: BlockId, coverage: &Coverage) -> bool {
    let is_in = |&step: &StepId| {
        coverage.arrived[step]
            || story.steps[step].kind.branches().into_iter().any(|branch| is_entered(story, branch, coverage))
    };
    story.blocks[block].steps.iter().any(is_in)
}

impl Judge<'_> {
    /// Reports something that did not happen, and tells whether it did.
    fn claim(&mut self, happens: impl Fn(&Coverage) -> bool, warning: Diagnostic, doubt: String) -> bool {
        if happens(self.seen) {
            return true;
        }
        let note = Diagnostic::new(Code::Undecided, warning.span, doubt).hint(
            "no route was found, and no proof that there is none; to settle it, write a playthrough that gets here",
        );
        self.found.push(if self.possible.is_some_and(|possible| !happens(possible)) { warning } else { note });
        false
    }

    fn reach(&mut self, happens: impl Fn(&Coverage) -> bool, span: Span, what: &str, hint: &str) -> bool {
        self.claim(
            happens,
            Diagnostic::new(Code::Unreachable, span, format!("no route reaches {what}")).hint(hint),
            format!("it is not known whether {what} can be reached"),
        )
    }

    fn condition(&mut self, happens: impl Fn(&Coverage) -> bool, condition: &Condition, what: &str) -> bool {
        let warning =
            Diagnostic::new(Code::NeverTrue, condition.span, format!("this condition never holds here, so {what}"));
        self.claim(
            happens,
            warning.hint("see what sets the values that it asks about, and whether that can come first"),
            "it is not known whether this condition ever holds".into(),
        )
    }

    /// Of steps that are all missed, only the first is named, and only if `is_expected`: if nothing around it has
    /// been named already.
    fn block(&mut self, block: BlockId, mut is_expected: bool) {
        let story = self.story;
        for (id, step) in story.blocks[block]
            .steps
            .iter()
            .map(|&id| (id, &story.steps[id]))
            .filter(|(_, step)| !matches!(step.kind, StepKind::Finish))
        {
            if is_expected {
                self.reach(
                    |coverage| coverage.arrived[id],
                    step.span,
                    "this step",
                    "the story always goes elsewhere before it; remove it, or lead to it with a `label`",
                );
            }
            is_expected = self.seen.arrived[id];
            let ran = is_expected
                && step.guard.as_ref().is_none_or(|guard| {
                    self.condition(|coverage| coverage.ran[id], guard, "the step is always skipped")
                });
            let conditions: Vec<(BlockId, &Condition, &str)> = match &step.kind {
                StepKind::Choice(choice) => choice
                    .options
                    .iter()
                    .filter_map(|option| {
                        Some((option.body, option.condition.as_ref()?, "the option can never be picked"))
                    })
                    .collect(),
                StepKind::When { arms, .. } => {
                    arms.iter().map(|(condition, body)| (*body, condition, "its steps never run")).collect()
                }
                StepKind::Play(play) => play
                    .during
                    .iter()
                    .filter_map(|entry| Some((entry.body, entry.condition.as_ref()?, "the entry never fires")))
                    .collect(),
                _ => Vec::new(),
            };
            for branch in step.kind.branches() {
                let condition = conditions.iter().find(|(body, ..)| *body == branch);
                let is_open = ran
                    && condition.is_none_or(|(_, condition, what)| {
                        self.condition(|coverage| coverage.taken[branch], condition, what)
                    });
                self.block(branch, is_open);
            }
        }
    }
}
