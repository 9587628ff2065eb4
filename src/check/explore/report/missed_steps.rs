//! Why the story never comes to a step.

use super::cut_offs::{CutOff, CutOffPart};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::StepId;
use crate::rules::expr::Read;
use crate::story::{BranchCause, Condition, Step, StepKind, Story};

/// Why the story would come to a step, which is what to look at if it does not.
#[derive(Clone, Copy)]
pub(super) enum WayIn<'a> {
    /// The step follows this one.
    Below(&'a Step),
    /// The step begins a branch of this one.
    Branch(&'a Step, BranchCause),
    Cheat,
    /// The step begins the use of an item, whose count this reads.
    Item(Read),
    /// The step begins a talk with a character, of whom this reads whether they are in the party.
    Talk(Read),
    /// The step begins an event or a thing, which is entered only further down.
    Top,
}

/// The warning for a step that is proven unreachable.
pub(super) fn missed_step(story: &Story, id: StepId, way_in: WayIn) -> CutOff {
    let span = story.steps[id].span;
    let diverting = diverting_conditions(way_in);
    let warning = if let Some(last) = diverting.last() {
        let which = if diverting.len() == 1 {
            "the condition above it"
        } else {
            "one of the conditions above it"
        };
        let message = format!("no route reaches this step, since {which} always holds");
        Diagnostic::new(Code::Unreachable, span, message)
            .also(last.span, "this holds whenever it is tested")
            .hint("see what should make the condition fail, and whether that can come first")
    } else {
        Diagnostic::new(Code::Unreachable, span, "no route reaches this step").hint(hint_for(story, way_in))
    };
    let mut reads: Vec<Read> = diverting.iter().flat_map(|condition| condition.expr.reads()).collect();
    if let WayIn::Item(needed) | WayIn::Talk(needed) = way_in {
        reads.push(needed);
    }
    CutOff {
        warning,
        part: CutOffPart::Step(id),
        reads,
    }
}

/// The conditions of which one always holds, since otherwise the story would come to the step.
fn diverting_conditions(way_in: WayIn<'_>) -> Vec<&Condition> {
    let arms = match way_in {
        WayIn::Below(above) => match (&above.guard, &above.kind) {
            (Some(guard), _) => return vec![guard],
            (None, StepKind::When { arms, otherwise: None }) => arms,
            _ => return Vec::new(),
        },
        WayIn::Branch(parent, _) => match &parent.kind {
            StepKind::When { arms, otherwise } if otherwise.is_some() => arms,
            _ => return Vec::new(),
        },
        WayIn::Cheat | WayIn::Item(_) | WayIn::Talk(_) | WayIn::Top => return Vec::new(),
    };
    arms.iter().map(|(condition, _)| condition).collect()
}

/// The hint for a step that no condition is to blame for.
fn hint_for(story: &Story, way_in: WayIn) -> String {
    let hint = match way_in {
        WayIn::Branch(_, BranchCause::Outcome(outcome)) => {
            return format!(
                "as it is set up, the game cannot end in `{}`",
                story.outcome_name(outcome)
            );
        }
        WayIn::Branch(_, BranchCause::NothingLeft) => {
            "the menu always has something to pick, so its `else` is not needed"
        }
        WayIn::Branch(_, BranchCause::OtherItem) => "every item that the party can have here has a case of its own",
        WayIn::Branch(_, BranchCause::During) => {
            "as the game is set up, the moment that this entry waits for never comes"
        }
        WayIn::Cheat => "the cheat never works; see its `only` and its `if`",
        WayIn::Item(_) => "the player never has this item to use; `give` it, or sell it in a shop",
        WayIn::Talk(_) => "this character is never in the party while the story waits; `join` them",
        WayIn::Below(above) if matches!(&above.kind, StepKind::Walk(walk) if !walk.crosses) => {
            "the walk above it never ends; give a thing that can be reached `leave: true`"
        }
        WayIn::Below(_) | WayIn::Branch(..) | WayIn::Top => {
            "the story always goes elsewhere before it; remove it, or lead to it with a `label`"
        }
    };
    hint.to_owned()
}
