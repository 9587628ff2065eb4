//! Restoring what the player had. Whatever the story no longer has is dropped, and every number is kept in its range.

use std::sync::Arc;

use super::SaveReader;
use crate::base::id::{CharacterId, EndingId, Id, Named};
use crate::play::progress::save::alternatives;
use crate::play::progress::save::format::{SavedMember, SavedWorld};
use crate::play::progress::save::outline::OutlinePart;
use crate::rules::expr::Value;
use crate::rules::world::{Member, PersistentTable, QuestState, Stats, World};
use crate::story::Story;

/// The names in a saved world that the story no longer has.
pub(super) fn dropped_names(world: &SavedWorld, story: &Story) -> Vec<String> {
    fn gone<'a, I: Id, T>(names: impl Iterator<Item = &'a String>, table: &Named<I, T>) -> Vec<String> {
        names
            .filter(|name| table.find_stored(name).is_none())
            .cloned()
            .collect()
    }
    let catalog = &story.catalog;
    let variables_but_not_inputs = world.vars.keys().filter(|name| !name.contains('.'));
    [
        gone(variables_but_not_inputs, &story.vars),
        gone(world.items.keys(), &catalog.items),
        gone(world.quests.keys(), &catalog.quests),
        gone(world.party.iter(), &catalog.characters),
        gone(world.cheats.iter(), &story.cheats),
    ]
    .concat()
}

/// The rows of a table that some saved names mean, without those that it no longer has.
fn still_in<I: Id, T>(table: &Named<I, T>, names: &[String]) -> impl Iterator<Item = I> {
    names.iter().filter_map(|name| table.find_stored(name))
}

impl SaveReader<'_> {
    /// A saved world, in which no member has fewer than `least_hp` hit points.
    pub(super) fn world(&self, saved: &SavedWorld, least_hp: i64) -> World {
        let mut world = World {
            gold: saved.gold.max(0),
            score: saved.score,
            cheated: saved.cheated,
            items: PersistentTable::blank(self.story.catalog.items.len()),
            reached: self.endings_seen_before(saved),
            alternatives: alternatives::restore(self.story, &saved.turns, |anchor| Some(self.find(anchor)?.part)),
            ..self.story.opening.clone()
        };
        self.restore_story_progress(saved, &mut world);
        self.restore_last_facts(saved, &mut world);
        self.restore_items_and_party(saved, least_hp, &mut world);
        self.restore_afflictions(saved, &mut world);
        self.restore_encounters(saved, &mut world);
        // This comes last, since which doors are open depends on all the rest.
        for (map, stand) in &saved.stood {
            if let Some((map, stand)) = self.stand(map, stand, &world) {
                world.stood[map] = Some(stand);
            }
        }
        world
    }

    fn endings_seen_before(&self, saved: &SavedWorld) -> PersistentTable<EndingId, bool> {
        let endings = &self.story.catalog.endings;
        match &saved.reached {
            Some(names) => endings.ids().map(|ending| endings.is_among(ending, names)).collect(),
            None => self.reached.clone(),
        }
    }

    fn restore_story_progress(&self, saved: &SavedWorld, world: &mut World) {
        let catalog = &self.story.catalog;
        for (name, value) in &saved.vars {
            if let Some(variable) = self.variable(name) {
                world.vars[variable] = self.value(variable, Some(value));
            }
        }
        for (name, &visits) in &saved.visits {
            if let Some(place) = self.place(name) {
                world.visits[place] = world.visits[place].saturating_add(visits.max(0));
            }
        }
        for (name, state) in &saved.quests {
            if let Some(quest) = catalog.quests.find_stored(name) {
                world.quests[quest] = QuestState::ALL
                    .into_iter()
                    .find(|known| known.name() == state)
                    .unwrap_or_default();
            }
        }
        for cheat in still_in(&self.story.cheats, &saved.cheats) {
            world.cheats[cheat] = true;
        }
        for achievement in still_in(&catalog.achievements, &saved.achieved) {
            world.achieved[achievement] = true;
        }
    }

    fn restore_last_facts(&self, saved: &SavedWorld, world: &mut World) {
        for (anchor, facts) in &saved.last_facts {
            let Some(OutlinePart::Step(step)) = self.find(anchor).map(|found| found.part) else {
                continue;
            };
            for (name, value) in facts {
                let value = Value::from(value);
                if let Some(fact) = self.story.catalog.game_facts.find(name, value.kind()) {
                    Arc::make_mut(&mut world.last_facts).insert((step, fact), value);
                }
            }
        }
    }

    fn restore_items_and_party(&self, saved: &SavedWorld, least_hp: i64, world: &mut World) {
        let catalog = &self.story.catalog;
        for (name, &count) in &saved.items {
            if let Some(item) = catalog.items.find_stored(name) {
                world.items[item] = world.items[item].saturating_add(count.max(0));
            }
        }
        let mut party = Vec::new();
        for who in still_in(&catalog.characters, &saved.party) {
            if !party.contains(&who) {
                party.push(who);
            }
        }
        world.party = Arc::new(party);
        world.reserve = Arc::new(still_in(&catalog.characters, &saved.reserve).collect());
        world.fill_ranks(catalog);
        for (name, member) in &saved.members {
            if let Some(who) = catalog.characters.find_stored(name)
                && catalog.characters[who].stats.is_some()
            {
                world.members[who] = without_equipment(member, least_hp);
                self.put_on(who, &member.worn, world);
            }
        }
    }

    /// A status that no longer persists is dropped.
    fn restore_afflictions(&self, saved: &SavedWorld, world: &mut World) {
        let catalog = &self.story.catalog;
        for (name, statuses) in &saved.afflictions {
            let Some(who) = catalog.characters.find_stored(name) else {
                continue;
            };
            for status in still_in(&catalog.statuses, statuses) {
                if catalog.statuses[status].persists() {
                    Arc::make_mut(&mut world.afflictions).insert((who, status));
                }
            }
        }
    }

    /// Has a member wear their saved equipment, as far as there is some to spare.
    fn put_on(&self, who: CharacterId, worn: &[String], world: &mut World) {
        let catalog = &self.story.catalog;
        for item in still_in(&catalog.items, worn) {
            if let Some(slot) = catalog.items[item].slot {
                let is_spare = world.spare(catalog, item) > 0;
                world.members[who].worn[slot as usize] = is_spare.then_some(item);
            }
        }
    }
}

fn without_equipment(saved: &SavedMember, least_hp: i64) -> Member {
    let base = Stats {
        hp: saved.max_hp,
        mp: saved.max_mp,
        attack: saved.attack,
        defense: saved.defense,
        speed: saved.speed,
    };
    let mut member = Member {
        base,
        hp: saved.hp,
        mp: saved.mp,
        xp: saved.xp,
        level: saved.level,
        worn: [None; 3],
    };
    member.clamp_to_limits(least_hp);
    member
}
