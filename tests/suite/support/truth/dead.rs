//! The parts of a story that no play ever came to.

use std::collections::BTreeSet;

use madang::base::diagnostic::Span;
use madang::base::id::EndingId;
use madang::play::controller::Trace;
use madang::story::{Aspect, Owner, StepKind, Story, Successor};

/// The spans of the steps, conditions, events, endings, things and sides of `if(…)` that `trace` never shows happening.
pub fn dead_spans(story: &Story, trace: &Trace, is_reached: impl Fn(EndingId) -> bool) -> BTreeSet<Span> {
    let steps: BTreeSet<_> = trace.steps.iter().copied().collect();
    let blocks: BTreeSet<_> = trace.blocks.iter().copied().collect();
    let sides: BTreeSet<_> = trace.sides.iter().copied().collect();
    let mut dead = BTreeSet::new();
    for (id, ending) in story.catalog.endings.iter() {
        if !is_reached(id) {
            dead.insert(ending.span);
        }
    }
    for (id, event) in story.events.iter() {
        if !steps.iter().any(|&(step, _)| story.owner(step) == Owner::Event(id)) {
            dead.insert(event.span);
        }
    }
    for thing in story.maps.ids().flat_map(|map| story.things(map)) {
        if !blocks.contains(&thing.body) {
            dead.insert(thing.span);
        }
    }
    for encounter in story.maps.ids().flat_map(|map| story.encounters(map)) {
        if !blocks.contains(&encounter.body) {
            dead.insert(encounter.span);
        }
    }
    for (id, step) in story.steps.iter() {
        // The author wrote neither of these.
        if matches!(step.kind, StepKind::Finish | StepKind::Reopen(_)) {
            continue;
        }
        let has_run = steps.contains(&(id, true));
        let was_skipped = steps.contains(&(id, false));
        if !has_run && !was_skipped {
            dead.insert(step.span);
        }
        if !has_run && let Some(guard) = &step.guard {
            dead.insert(guard.span);
        }
        step.account(|aspect| match aspect {
            Aspect::Leads(Successor::Branch {
                block,
                condition: Some(condition),
                ..
            }) if !blocks.contains(&block) => {
                dead.insert(condition.span);
            }
            Aspect::Shows(text) if sides.contains(&(text, 0, true)) != sides.contains(&(text, 0, false)) => {
                dead.insert(story.origins[text].span);
            }
            _ => {}
        });
    }
    dead
}
