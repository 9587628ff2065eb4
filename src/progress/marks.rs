//! What the profile knows lines, options and events by, so that it outlives any edit around them.

use super::Profile;
use crate::id::{BlockId, CharacterId, EventId, Fingerprint, TextId};
use crate::story::{Owner, Story};

/// A line is known by who says what.
pub fn of_line(story: &Story, speaker: Option<CharacterId>, text: TextId) -> Fingerprint {
    let catalog = &story.catalog;
    Fingerprint::of(speaker.map_or("", |who| catalog.characters.name(who))).and(catalog.texts[text].source())
}

/// The marks of an event, cheat, item or talk: under its id, then under each former one.
pub fn of_owner(story: &Story, owner: Owner) -> impl Iterator<Item = Fingerprint> {
    let was = if let Owner::Event(event) = owner { &story.events[event].was[..] } else { &[] };
    [Fingerprint::of(&story.owner_name(owner))].into_iter().chain(was.iter().map(|name| Fingerprint::of(name)))
}

/// Those of the option with these steps, likewise.
pub fn of_option(story: &Story, body: BlockId) -> impl Iterator<Item = Fingerprint> {
    let block = &story.blocks[body];
    of_owner(story, block.owner).map(|owner| owner.and(&block.print.to_string()))
}

impl Profile {
    /// Whether the option with these steps has ever been picked.
    pub fn has_picked(&self, story: &Story, body: BlockId) -> bool {
        of_option(story, body).any(|mark| self.picked.has(mark))
    }

    /// Whether the player has ever been in an event.
    pub fn has_visited(&self, story: &Story, event: EventId) -> bool {
        of_owner(story, Owner::Event(event)).any(|mark| self.visited.has(mark))
    }
}
