//! The counts of alternatives in a save. Each goes by its line or its option, and so outlives a change of wording.

use std::collections::BTreeMap;

use super::format::Anchor;
use super::outline::Part;
use crate::base::id::{StepId, TextId};
use crate::rules::template::Order;
use crate::rules::world::Turns;
use crate::story::{Aspect, Lead, Story};

/// By anchor, and then by the number of the tag among all that stand there.
pub type SavedTurns = BTreeMap<Anchor, BTreeMap<usize, Vec<usize>>>;

/// The tags of alternatives in what a step shows, by the option that they belong to, or else the step.
fn tags_of(story: &Story, step: StepId) -> Vec<(Part, Vec<(TextId, usize)>)> {
    let (mut parts, mut tags) = (Vec::new(), Vec::new());
    story.steps[step].account(|aspect| match aspect {
        Aspect::Shows(text) => {
            let slots = story.catalog.texts[text].slots().iter().enumerate();
            tags.extend(
                slots
                    .filter(|(_, slot)| slot.alternatives().is_some())
                    .map(|(at, _)| (text, at)),
            );
        }
        Aspect::Leads(Lead::Branch { block, .. }) => parts.push((Part::Block(block), std::mem::take(&mut tags))),
        _ => {}
    });
    parts.push((Part::Step(step), tags));
    parts
}

pub fn take(story: &Story, turns: &Turns, mut anchor: impl FnMut(Part) -> Anchor) -> SavedTurns {
    let given: BTreeMap<_, _> = turns.iter().collect();
    let steps: std::collections::BTreeSet<StepId> = given.keys().map(|(text, _)| story.varying[text]).collect();
    let mut saved = SavedTurns::new();
    for (part, tags) in steps.into_iter().flat_map(|step| tags_of(story, step)) {
        for (nth, given) in tags
            .iter()
            .enumerate()
            .filter_map(|(nth, tag)| Some((nth, given.get(tag)?)))
        {
            saved.entry(anchor(part)).or_default().insert(nth, given.to_vec());
        }
    }
    saved
}

pub fn restore(story: &Story, saved: &SavedTurns, find: impl Fn(&str) -> Option<Part>) -> Turns {
    let mut turns = Turns::default();
    for (part, counts) in saved
        .iter()
        .filter_map(|(anchor, counts)| Some((find(anchor)?, counts)))
    {
        let step = match part {
            Part::Step(step) => Some(step),
            Part::Block(block) => story.blocks[block].parent,
        };
        let tags = step
            .into_iter()
            .flat_map(|step| tags_of(story, step))
            .find(|(known, _)| *known == part);
        for (nth, tag @ (text, slot)) in tags.into_iter().flat_map(|(_, tags)| tags).enumerate() {
            let Some((given, now)) = counts
                .get(&nth)
                .zip(story.catalog.texts[text].slots()[slot].alternatives())
            else {
                continue;
            };
            // The tag may have fewer alternatives now.
            let kept = given.iter().map(|&given| {
                if now.order == Order::Shuffle {
                    given
                } else {
                    given.min(now.count - 1)
                }
            });
            turns.given(tag).extend(kept.filter(|&given| given < now.count));
        }
    }
    turns
}
