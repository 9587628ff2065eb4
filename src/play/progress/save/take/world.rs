//! What the player has, written down in names.

use std::collections::BTreeMap;

use super::SaveWriter;
use crate::base::id::{CharacterId, Id, Named, PlaceId};
use crate::play::progress::save::format::{SavedAnchor, SavedMember, SavedValue, SavedWorld};
use crate::play::progress::save::outline::OutlinePart;
use crate::play::progress::save::{alternatives, stands, walks};
use crate::rules::world::{Catalog, Member, PersistentTable, QuestState, World};
use crate::story::{PlaceKind, Story};

impl SaveWriter<'_> {
    pub(super) fn world(&mut self, world: &World) -> SavedWorld {
        let story = self.story;
        let catalog = &story.catalog;
        let owned_items = world.items.iter().filter(|(_, count)| **count > 0);
        let begun_quests = world.quests.iter().filter(|(_, state)| **state != QuestState::None);
        let character_name = |&who: &CharacterId| catalog.characters.name(who).to_owned();
        SavedWorld {
            last_facts: self.last_facts(world),
            vars: variables(story, world),
            turns: alternatives::take(story, &world.alternatives, |part| self.anchor(part)),
            stood: stands::take_stands(story, world),
            encounters: walks::take_encounters(story, world),
            gold: world.gold,
            score: world.score,
            cheated: world.cheated,
            reached: Some(names_of_set(&world.reached, &catalog.endings).into_iter().collect()),
            visits: self.visits(world),
            items: owned_items
                .map(|(item, &count)| (catalog.items.name(item).to_owned(), count))
                .collect(),
            quests: begun_quests
                .map(|(quest, state)| (catalog.quests.name(quest).to_owned(), state.name().to_owned()))
                .collect(),
            party: world.party.iter().map(character_name).collect(),
            reserve: world.reserve.iter().map(character_name).collect(),
            members: changed_members(story, world),
            afflictions: afflictions(world, catalog),
            cheats: names_of_set(&world.cheats, &story.cheats),
            achieved: names_of_set(&world.achieved, &catalog.achievements),
        }
    }

    fn last_facts(&mut self, world: &World) -> BTreeMap<SavedAnchor, BTreeMap<String, SavedValue>> {
        let mut saved: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for (&(step, fact), value) in world.last_facts.iter() {
            let of_step = saved.entry(self.anchor(OutlinePart::Step(step))).or_default();
            of_step.insert(self.story.catalog.game_facts.name(fact).to_owned(), value.into());
        }
        saved
    }

    fn visits(&mut self, world: &World) -> BTreeMap<String, i64> {
        let mut saved = BTreeMap::new();
        for (place, &visits) in world.visits.iter() {
            if visits > 0 {
                saved.insert(self.place_name(place), visits);
            }
        }
        saved
    }

    /// `event` for an event, `event.id` for a label or an option with an id, and an anchor for an option without one.
    fn place_name(&mut self, place: PlaceId) -> String {
        let place = &self.story.places[place];
        // Even a place with an id is anchored, since the outline is what finds it again if its id changes.
        let anchor = match place.kind {
            PlaceKind::Opt(block) => Some(self.anchor(OutlinePart::Block(block))),
            PlaceKind::Label(step) => Some(self.anchor(OutlinePart::Step(step))),
            PlaceKind::Event(_) => None,
        };
        match (&place.name, anchor) {
            (Some(name), _) => format!("{}.{name}", self.story.owner_name(place.owner)),
            (None, Some(anchor)) => anchor,
            (None, None) => self.story.owner_name(place.owner),
        }
    }
}

/// Every variable, and those inputs that are not at their defaults.
fn variables(story: &Story, world: &World) -> BTreeMap<String, SavedValue> {
    let mut saved = BTreeMap::new();
    for (variable, value) in world.vars.iter() {
        if !story.is_input(variable) || *value != story.vars[variable].value {
            saved.insert(story.vars.name(variable).to_owned(), value.into());
        }
    }
    saved
}

/// A character whom nothing has touched is left out, and so follows the author's later balancing.
fn changed_members(story: &Story, world: &World) -> BTreeMap<String, SavedMember> {
    let mut saved = BTreeMap::new();
    for (who, member) in world.members.iter() {
        if *member != story.opening.members[who] {
            saved.insert(
                story.catalog.characters.name(who).to_owned(),
                saved_member(member, &story.catalog),
            );
        }
    }
    saved
}

fn afflictions(world: &World, catalog: &Catalog) -> BTreeMap<String, Vec<String>> {
    let mut saved: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for &(who, status) in world.afflictions.iter() {
        let statuses = saved.entry(catalog.characters.name(who).to_owned()).or_default();
        statuses.push(catalog.statuses.name(status).to_owned());
    }
    saved
}

fn saved_member(member: &Member, catalog: &Catalog) -> SavedMember {
    SavedMember {
        max_hp: member.base.hp,
        max_mp: member.base.mp,
        attack: member.base.attack,
        defense: member.base.defense,
        speed: member.base.speed,
        hp: member.hp,
        mp: member.mp,
        xp: member.xp,
        level: member.level,
        worn: member
            .worn
            .iter()
            .flatten()
            .map(|&item| catalog.items.name(item).to_owned())
            .collect(),
    }
}

/// The names of the things whose flag is set.
fn names_of_set<I: Id, T>(flags: &PersistentTable<I, bool>, table: &Named<I, T>) -> Vec<String> {
    flags
        .iter()
        .filter(|(_, is_set)| **is_set)
        .map(|(id, _)| table.name(id).to_owned())
        .collect()
}
