//! What `was` does to fingerprints: a step that names something renamed is the same step under another fingerprint.

use std::collections::HashMap;

use super::moved::place_of;
use super::outline::{Outline, OutlinePart};
use crate::base::id::Fingerprint;
use crate::story::Story;

/// For some steps and options of the story, their present fingerprints by the ones that they had under former ids.
#[derive(Default)]
pub struct Respelling(HashMap<u32, u32>);

impl Respelling {
    /// The respelling of all that is in an outline of the story as it is now.
    pub fn of(story: &Story, outline: &Outline) -> Self {
        let mut by_former = HashMap::new();
        for (node, &part) in outline.parts.iter().enumerate() {
            for former in former_fingerprints(story, part) {
                by_former.insert(former, outline.fingerprint(node));
            }
        }
        // Things of two kinds can share an id, so another step may still be written in the former way.
        for node in 0..outline.len() {
            by_former.remove(&outline.fingerprint(node));
        }
        Self(by_former)
    }

    /// What a saved fingerprint is now.
    pub fn present(&self, saved: u32) -> u32 {
        self.0.get(&saved).copied().unwrap_or(saved)
    }
}

fn former_fingerprints(story: &Story, part: OutlinePart) -> Vec<u32> {
    if let OutlinePart::Step(step) = part {
        return story.former_fingerprints.get(&step).cloned().unwrap_or_default();
    }
    let Some(option) = place_of(story, part) else {
        return Vec::new();
    };
    let former_ids = &story.places[option].was;
    former_ids.iter().map(|id| Fingerprint::of(id).short()).collect()
}
