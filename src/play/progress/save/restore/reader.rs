//! What a save's names and positions stand for in the story as it is now.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap, HashSet};

use crate::base::id::{EndingId, PlaceId, StepId, VarId};
use crate::base::text::Language;
use crate::play::controller::SceneController;
use crate::play::progress::save::Save;
use crate::play::progress::save::alignment::{Alignment, Counterpart};
use crate::play::progress::save::format::SavedValue;
use crate::play::progress::save::moved::place_of;
use crate::play::progress::save::outline::{Outline, OutlinePart};
use crate::play::progress::save::respelling::Respelling;
use crate::rules::expr::Value;
use crate::rules::world::PersistentTable;
use crate::story::{Owner, Story};

/// One save, lined up with one story.
pub struct SaveReader<'a> {
    pub story: &'a Story,
    /// The events as they were when the save was made, whether they are still there or not.
    pub outlines: HashMap<&'a str, Outline>,
    /// The fingerprints of what each visited event gave and took then. Format 1 had none.
    pub old_effects: Option<&'a BTreeMap<String, Vec<u32>>>,
    /// For the fingerprint of each gain or loss, how often it stands in each event now.
    pub present_effects: OnceCell<HashMap<u32, HashMap<Owner, usize>>>,
    /// The events, labels and options that have another name or place now, by their old names.
    pub moved: HashMap<&'a str, PlaceId>,
    /// The fingerprints of what the `moved` places give and take.
    pub followed_effects: HashSet<u32>,
    /// The endings of the player's earlier games.
    pub(super) reached: &'a PersistentTable<EndingId, bool>,
    pub(super) language: Language<'a>,
    alignments: HashMap<&'a str, Alignment>,
    /// The labels and options that have an id, under their present ids and their former ones.
    named_places: HashMap<(Owner, &'a str), PlaceId>,
}

impl<'a> SaveReader<'a> {
    pub(super) fn new(
        save: &'a Save,
        controller: &SceneController<'a>,
        reached: &'a PersistentTable<EndingId, bool>,
    ) -> Self {
        let story = controller.story;
        let mut named_places = HashMap::new();
        for (id, place) in story.places.iter() {
            for name in place.ids() {
                named_places.insert((place.owner, name), id);
            }
        }
        let mut outlines = HashMap::new();
        let mut alignments = HashMap::new();
        for (name, text) in &save.outlines {
            let Some(old) = Outline::parse(text) else { continue };
            if let Some(owner) = owner_called(story, name) {
                let new = Outline::of(story, story.body(owner));
                let mut respelt = old.clone();
                respelt.respell(&Respelling::of(story, &new));
                alignments.insert(name.as_str(), Alignment::new(respelt, new));
            }
            outlines.insert(name.as_str(), old);
        }
        Self {
            story,
            outlines,
            old_effects: save.effects.as_ref(),
            present_effects: OnceCell::new(),
            moved: HashMap::new(),
            followed_effects: HashSet::new(),
            reached,
            language: controller.language,
            alignments,
            named_places,
        }
    }

    /// The event, cheat, talk or item that has a saved name now, or says that it had.
    pub fn owner(&self, name: &str) -> Option<Owner> {
        owner_called(self.story, name)
    }

    /// The fingerprint that an anchor's node had when it was saved.
    pub(super) fn old_fingerprint(&self, anchor: &str) -> Option<u32> {
        let (owner, node) = split_anchor(anchor)?;
        let outline = self.outlines.get(owner)?;
        (node < outline.len()).then(|| outline.fingerprint(node))
    }

    /// What an anchor stands for now.
    pub fn find(&self, anchor: &str) -> Option<Counterpart> {
        let (owner, node) = split_anchor(anchor)?;
        self.alignments.get(owner)?.find(node)
    }

    /// The step at which to go on from an anchor, unless going on there would repeat or skip a gain or a loss.
    pub(super) fn position(&self, anchor: &str) -> Option<StepId> {
        let (owner, node) = split_anchor(anchor)?;
        let alignment = self.alignments.get(owner)?;
        if !alignment.is_safe(node, |effect| self.has_moved_on(owner, effect)) {
            return None;
        }
        Some(match alignment.find(node)?.part {
            OutlinePart::Step(step) => step,
            OutlinePart::Block(block) => self.story.blocks[block].entry,
        })
    }

    /// The place whose visits a save counts under some name.
    pub fn place(&self, name: &str) -> Option<PlaceId> {
        self.moved.get(name).copied().or_else(|| self.place_as_named(name))
    }

    /// The place that still has a saved name, or says that it had. An option without an id must have the same words.
    pub fn place_as_named(&self, name: &str) -> Option<PlaceId> {
        if let Some((event, local)) = name.split_once('.') {
            return self.named_places.get(&(self.owner(event)?, local)).copied();
        }
        if let Some(found) = self.find(name)
            && found.is_unchanged
        {
            return place_of(self.story, found.part);
        }
        let Owner::Event(event) = self.owner(name)? else {
            return None;
        };
        Some(self.story.events[event].place)
    }

    /// The variable that a save calls so. An event's input is saved as `event.input`.
    pub(super) fn variable(&self, name: &str) -> Option<VarId> {
        let Some((event, input)) = name.split_once('.') else {
            return self.story.vars.find_stored(name);
        };
        let Owner::Event(event) = self.owner(event)? else {
            return None;
        };
        self.story
            .vars
            .find_stored(&format!("{}.{input}", self.story.events.name(event)))
    }

    /// A variable's saved value. One that is new, or has another type now, takes its starting value.
    pub(super) fn value(&self, variable: VarId, saved: Option<&SavedValue>) -> Value {
        let start = &self.story.vars[variable].value;
        match saved.map(Value::from) {
            Some(value) if value.kind() == start.kind() => value,
            _ => start.clone(),
        }
    }
}

/// Splits `cellar#12` into the name of an outline and the number of a node in it.
fn split_anchor(anchor: &str) -> Option<(&str, usize)> {
    let (owner, node) = anchor.split_once('#')?;
    Some((owner, node.parse().ok()?))
}

fn owner_called(story: &Story, name: &str) -> Option<Owner> {
    let catalog = &story.catalog;
    match name.split_once('/') {
        None => story.events.find_stored(name).map(Owner::Event),
        Some(("cheats", cheat)) => story.cheats.find_stored(cheat).map(Owner::Cheat),
        Some(("characters", who)) => {
            let who = catalog.characters.find_stored(who)?;
            catalog.characters[who].talk.is_some().then_some(Owner::Talk(who))
        }
        Some(("skills", skill)) => {
            let skill = catalog.skills.find_stored(skill)?;
            catalog.skills[skill].game.is_some().then_some(Owner::Skill(skill))
        }
        Some((_, item)) => {
            let item = catalog.items.find_stored(item)?;
            catalog.items[item].steps.is_some().then_some(Owner::Item(item))
        }
    }
}
