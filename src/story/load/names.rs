//! Looking names up.

use super::Loader;
use crate::diagnostic::{Code, Span, did_you_mean, excerpt, nearest};
use crate::expr::{Kind, Read, Scope, Type};
use crate::games::Stakes;
use crate::id::{ArtId, BackgroundId, CharacterId, EndingId, EventId, Id, ItemId, Named, PlaceId, SkillId, VarId};
use crate::story::{Owner, Tables};
use crate::yaml::Node;

/// A message and a hint.
type Unknown = (String, String);

fn find<I: Id, T>(table: &Named<I, T>, name: &str, what: &str, section: &str) -> Result<I, Unknown> {
    table.find(name).ok_or_else(|| {
        (
            format!("there is no {what} `{}`", excerpt(name)),
            did_you_mean(name, table.names(), &format!("define it under `{section}`")),
        )
    })
}

impl Loader<'_> {
    /// Reads a name and looks it up.
    fn resolve<I>(&mut self, node: &Node, look_up: impl FnOnce(&Self, &str) -> Result<I, Unknown>) -> Option<I> {
        let name = self.scalar(node, "an id")?;
        look_up(self, name).map_or_else(|(message, hint)| self.fail(Code::UnknownName, node.span, message, hint), Some)
    }

    /// A thing of one section.
    pub(super) fn named<I: Id, T>(
        &mut self,
        node: &Node,
        what: &str,
        section: &str,
        table: fn(&Tables) -> &Named<I, T>,
    ) -> Option<I> {
        self.resolve(node, |loader, name| find(table(&loader.tables), name, what, section))
    }

    pub(super) fn character_named(&mut self, node: &Node) -> Option<CharacterId> {
        self.named(node, "character", "characters", |tables| &tables.catalog.characters)
    }

    pub(super) fn fighter_named(&mut self, node: &Node) -> Option<CharacterId> {
        let who = self.character_named(node)?;
        self.fighter(node.text()?)
            .map_or_else(|(message, hint)| self.fail(Code::Missing, node.span, message, hint), |_| Some(who))
    }

    pub(super) fn item_named(&mut self, node: &Node) -> Option<ItemId> {
        self.named(node, "item", "items", |tables| &tables.catalog.items)
    }

    pub(super) fn equipment_named(&mut self, node: &Node) -> Option<ItemId> {
        let item = self.item_named(node)?;
        let hint = "give the item a `slot`: weapon, armor or charm";
        self.tables.catalog.items[item]
            .slot
            .or_else(|| self.fail(Code::Type, node.span, "this item cannot be worn", hint))
            .map(|_| item)
    }

    pub(super) fn event_named(&mut self, node: &Node) -> Option<EventId> {
        self.named(node, "event", "events", |tables| &tables.events)
    }

    pub(super) fn ending_named(&mut self, node: &Node) -> Option<EndingId> {
        self.named(node, "ending", "endings", |tables| &tables.catalog.endings)
    }

    pub(super) fn background_named(&mut self, node: &Node) -> Option<BackgroundId> {
        self.named(node, "background", "backgrounds", |tables| &tables.backgrounds)
    }

    pub(super) fn skills_of(&mut self, node: &Node) -> Vec<SkillId> {
        self.list_at(node, "skills", |loader, skill| {
            loader.named(skill, "skill", "skills", |tables| &tables.catalog.skills)
        })
    }

    /// The sound items of the list under an optional key.
    pub(super) fn list_at<T>(
        &mut self,
        node: &Node,
        key: &str,
        mut read: impl FnMut(&mut Self, &Node) -> Option<T>,
    ) -> Vec<T> {
        node.get(key).map_or(&[][..], Node::items).iter().filter_map(|item| read(self, item)).collect()
    }

    /// A map of items to numbers, as in `{potion: 2}`.
    pub(super) fn item_numbers(&mut self, node: &Node, what: &str, most: i64) -> Vec<(ItemId, i64)> {
        let pair = |entry: &crate::yaml::Entry| {
            let item = find(&self.tables.catalog.items, &entry.key, "item", "items");
            let item =
                item.map_or_else(|(message, hint)| self.fail(Code::UnknownName, entry.span, message, hint), Some);
            item.zip(self.number(&entry.node, 0..=most))
        };
        let pairs = node.entries().iter().filter_map(pair).collect();
        self.map(node, what);
        pairs
    }

    pub(super) fn place_named(&mut self, node: &Node) -> Option<PlaceId> {
        self.resolve(node, Self::place)
    }

    pub(super) fn face(&mut self, who: CharacterId, name: &str, span: Span) -> Option<ArtId> {
        let characters = &self.tables.catalog.characters;
        let faces = &characters[who].faces;
        if let Some(&(_, art)) = faces.iter().find(|(known, _)| known == name) {
            return Some(art);
        }
        let hint =
            did_you_mean(name, faces.iter().map(|(known, _)| known.as_str()), "add it to that character's `faces`");
        self.fail(Code::UnknownName, span, format!("`{}` has no face `{}`", characters.name(who), excerpt(name)), hint)
    }

    /// The `face` of a step.
    pub(super) fn face_at(&mut self, node: &Node, who: CharacterId) -> Option<ArtId> {
        let face = node.get("face")?;
        let name = self.scalar(face, "the name of a face")?;
        self.face(who, name, face.span)
    }

    pub(super) fn local(&self, owner: Owner, name: &str) -> Option<PlaceId> {
        self.locals.get(&owner)?.get(name).copied()
    }

    fn local_names(&self, owner: Option<Owner>) -> impl Iterator<Item = &str> + Clone {
        owner.and_then(|owner| self.locals.get(&owner)).into_iter().flat_map(|locals| locals.keys().map(|name| &**name))
    }

    /// A label or option of the current event, else an event, or `EVENT.ID`.
    fn place(&self, name: &str) -> Result<PlaceId, Unknown> {
        let (events, owner) = (&self.tables.events, self.within.map(|(owner, _)| owner));
        if let Some((event, local)) = name.split_once('.') {
            let owner = Owner::Event(find(events, event, "event", "events")?);
            return self.local(owner, local).ok_or_else(|| {
                let hint = did_you_mean(local, self.local_names(Some(owner)), "mark the place with a `label` step");
                (format!("`{event}` has no label or option `{}`", excerpt(local)), hint)
            });
        }
        let found = owner
            .and_then(|owner| self.local(owner, name))
            .or_else(|| events.find(name).map(|event| events[event].place));
        found.ok_or_else(|| {
            let elsewhere = || events.ids().find(|&event| self.local(Owner::Event(event), name).is_some());
            let hint = match nearest(name, self.local_names(owner).chain(events.names())) {
                Some(likely) => format!("did you mean `{likely}`?"),
                None if self.tables.catalog.endings.find(name).is_some() => {
                    format!("that is an ending; write `end: {name}`")
                }
                None => elsewhere()
                    .map_or("define it under `events`, or mark the place with a `label` step".into(), |event| {
                        format!("it is in another event; write `{}.{name}`", events.name(event))
                    }),
            };
            (format!("there is no event, label or option `{}`", excerpt(name)), hint)
        })
    }
}

impl Scope for Loader<'_> {
    fn variable(&self, name: &str) -> Option<(VarId, Type)> {
        self.tables.vars.find(name).map(|id| (id, self.tables.vars[id].value.kind()))
    }

    fn variables(&self) -> Vec<&str> {
        self.tables.vars.names().collect()
    }

    fn question(&self, kind: Kind, name: &str) -> Result<Read, Unknown> {
        let catalog = &self.tables.catalog;
        match kind {
            Kind::Item => find(&catalog.items, name, "item", "items").map(Read::Count),
            Kind::Place => self.place(name).map(Read::Visits),
            Kind::Character => find(&catalog.characters, name, "character", "characters").map(Read::InParty),
            Kind::Quest => find(&catalog.quests, name, "quest", "quests").map(Read::Quest),
            Kind::Ending => find(&catalog.endings, name, "ending", "endings").map(Read::Reached),
        }
    }

    fn fighter(&self, name: &str) -> Result<CharacterId, Unknown> {
        let characters = &self.tables.catalog.characters;
        let who = find(characters, name, "character", "characters")?;
        characters[who]
            .stats
            .map(|_| who)
            .ok_or_else(|| (format!("`{name}` has no stats"), "give that character `stats: {hp: 10}`".into()))
    }

    fn has_foe(&self) -> bool {
        self.in_game.is_some_and(|game| game.stakes == Stakes::Life)
    }
}
