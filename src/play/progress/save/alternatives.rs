//! The counts of alternatives in a save. Each goes by its line or its option, and so outlives a change of wording.

use std::collections::{BTreeMap, BTreeSet};

use super::format::{SavedAlternatives, SavedAnchor};
use super::outline::OutlinePart;
use crate::base::id::StepId;
use crate::rules::template::Order;
use crate::rules::world::{AlternativePicks, AlternativesId};
use crate::story::{Aspect, Story, Successor};

/// The tags in what a step shows, by the option that they belong to, or else by the step.
fn tags_of(story: &Story, step: StepId) -> Vec<(OutlinePart, Vec<AlternativesId>)> {
    let mut parts = Vec::new();
    let mut tags = Vec::new();
    story.steps[step].account(|aspect| match aspect {
        Aspect::Shows(text) => {
            for (place, slot) in story.catalog.texts[text].slots().iter().enumerate() {
                if slot.alternatives().is_some() {
                    tags.push((text, place));
                }
            }
        }
        Aspect::Leads(Successor::Branch { block, .. }) => {
            parts.push((OutlinePart::Block(block), std::mem::take(&mut tags)))
        }
        _ => {}
    });
    parts.push((OutlinePart::Step(step), tags));
    parts
}

fn tags_at(story: &Story, part: OutlinePart) -> Option<Vec<AlternativesId>> {
    let step = match part {
        OutlinePart::Step(step) => step,
        OutlinePart::Block(block) => story.blocks[block].parent?,
    };
    let (_, tags) = tags_of(story, step).into_iter().find(|(known, _)| *known == part)?;
    Some(tags)
}

pub fn take(
    story: &Story,
    picks: &AlternativePicks,
    mut anchor: impl FnMut(OutlinePart) -> SavedAnchor,
) -> SavedAlternatives {
    let given_by_tag: BTreeMap<_, _> = picks.iter().collect();
    let steps: BTreeSet<StepId> = given_by_tag.keys().map(|(text, _)| story.varying[text]).collect();
    let mut saved = SavedAlternatives::new();
    for (part, tags) in steps.into_iter().flat_map(|step| tags_of(story, step)) {
        for (number, tag) in tags.iter().enumerate() {
            if let Some(given) = given_by_tag.get(tag) {
                saved.entry(anchor(part)).or_default().insert(number, given.to_vec());
            }
        }
    }
    saved
}

pub fn restore(
    story: &Story,
    saved: &SavedAlternatives,
    find: impl Fn(&str) -> Option<OutlinePart>,
) -> AlternativePicks {
    let mut picks = AlternativePicks::default();
    for (anchor, given_by_number) in saved {
        let Some(tags) = find(anchor).and_then(|part| tags_at(story, part)) else {
            continue;
        };
        for (number, (text, place)) in tags.into_iter().enumerate() {
            let Some(given) = given_by_number.get(&number) else {
                continue;
            };
            let Some(alternatives) = story.catalog.texts[text].slots()[place].alternatives() else {
                continue;
            };
            let restored = picks.picks_mut((text, place));
            // The tag may have fewer alternatives now.
            for &alternative in given {
                if alternative < alternatives.count {
                    restored.push(alternative);
                } else if alternatives.order != Order::Shuffle {
                    restored.push(alternatives.count - 1);
                }
            }
        }
    }
    picks
}
