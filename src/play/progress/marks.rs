//! What the profile knows lines, options and events by, so that it outlives any edit around them. A mark is made under
//! the present ids, and looked for under the former ones too.

use super::Profile;
use crate::base::id::{CharacterId, EventId, Fingerprint, TextId};
use crate::story::{ChoiceOption, Owner, Story};

fn line_mark(story: &Story, speaker_id: &str, text: TextId) -> Fingerprint {
    Fingerprint::of(speaker_id).and(story.catalog.texts[text].source())
}

fn option_mark(owner_name: &str, branch_fingerprint: u32) -> Fingerprint {
    Fingerprint::of(owner_name).and(&branch_fingerprint.to_string())
}

/// A line is known by who says what.
pub fn of_line(story: &Story, speaker: Option<CharacterId>, text: TextId) -> Fingerprint {
    let speaker_id = speaker.map_or("", |who| story.catalog.characters.name(who));
    line_mark(story, speaker_id, text)
}

/// An event is known by its id.
pub fn of_event(story: &Story, event: EventId) -> Fingerprint {
    Fingerprint::of(story.events.name(event))
}

/// An option is known by what it belongs to, and by its id or else its words.
pub fn of_option(story: &Story, option: &ChoiceOption) -> Fingerprint {
    let owner = story.blocks[option.body].owner;
    option_mark(&story.owner_name(owner), story.option_fingerprints(option)[0])
}

impl Profile {
    /// Whether a line has ever been read.
    pub fn has_read(&self, story: &Story, speaker: Option<CharacterId>, text: TextId) -> bool {
        let Some(who) = speaker else {
            return self.read.has(line_mark(story, "", text));
        };
        let mut speaker_ids = story.catalog.characters.all_names(who);
        speaker_ids.any(|id| self.read.has(line_mark(story, id, text)))
    }

    /// Whether an option has ever been picked.
    pub fn has_picked(&self, story: &Story, option: &ChoiceOption) -> bool {
        let owner_names = story.owner_names(story.blocks[option.body].owner);
        let is_picked = |fingerprint| {
            owner_names
                .iter()
                .any(|owner| self.picked.has(option_mark(owner, fingerprint)))
        };
        story.option_fingerprints(option).into_iter().any(is_picked)
    }

    /// Whether the player has ever been in an event.
    pub fn has_visited(&self, story: &Story, event: EventId) -> bool {
        story
            .owner_names(Owner::Event(event))
            .iter()
            .any(|name| self.visited.has(Fingerprint::of(name)))
    }
}
