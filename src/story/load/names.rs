//! Reading a name, and reporting it if nothing has it.

use super::{GameScope, Loader};
use crate::base::diagnostic::{Code, Span, did_you_mean, excerpt, hint_for};
use crate::rules::expr::Scope;

use crate::base::id::{
    ArtId, BackgroundId, CharacterId, EndingId, EventId, Id, ItemId, Named, PlaceId, SkillId, VarId,
};
use crate::base::yaml::Node;
use crate::story::scope::{Unknown, find};
use crate::story::{InGame, Names, Owner, Tables};

impl Loader<'_> {
    /// Reads a name and looks it up.
    fn resolve<I>(&mut self, node: &Node, look_up: impl FnOnce(&Self, &str) -> Result<I, Unknown>) -> Option<I> {
        let name = self.scalar(node, "an id")?;
        look_up(self, name).map_or_else(
            |(message, hint)| self.fail(Code::UnknownName, node.span, message, hint),
            Some,
        )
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

    pub(super) fn variable_named(&mut self, node: &Node) -> Option<VarId> {
        self.resolve(node, |loader, name| {
            let names = loader.names();
            names.variable(name).map(|(variable, _)| variable).ok_or_else(|| {
                let hint = match names.definition(name) {
                    Some(_) => "a definition is worked out from other values; move it to `vars`".into(),
                    None => hint_for(
                        names.variable_like(name),
                        loader.tables.vars.names().filter(|name| !name.contains('.')),
                        "define it under `vars`",
                    ),
                };
                (format!("there is no variable `{}`", excerpt(name)), hint)
            })
        })
    }

    pub(super) fn character_named(&mut self, node: &Node) -> Option<CharacterId> {
        self.named(node, "character", "characters", |tables| &tables.catalog.characters)
    }

    pub(super) fn fighter_named(&mut self, node: &Node) -> Option<CharacterId> {
        let who = self.character_named(node)?;
        self.names().fighter(node.text()?).map_or_else(
            |(message, hint)| self.fail(Code::Missing, node.span, message, hint),
            |_| Some(who),
        )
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
        let event = self.named(node, "event", "events", |tables| &tables.events)?;
        self.unless_map(event, None, node.span)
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
        node.get(key)
            .map_or(&[][..], Node::items)
            .iter()
            .filter_map(|item| read(self, item))
            .collect()
    }

    /// A map of items to numbers, as in `{potion: 2}`.
    pub(super) fn item_numbers(&mut self, node: &Node, what: &str, most: i64) -> Vec<(ItemId, i64)> {
        let pair = |entry: &crate::base::yaml::MapEntry| {
            let item = find(&self.tables.catalog.items, &entry.key, "item", "items");
            let item = item.map_or_else(
                |(message, hint)| self.fail(Code::UnknownName, entry.span, message, hint),
                Some,
            );
            item.zip(self.number(&entry.node, 0..=most))
        };
        let pairs = node.entries().iter().filter_map(pair).collect();
        self.map(node, what);
        pairs
    }

    /// Where a `goto` leads. On a map, an event wins over a local name, so a thing can be called after where it leads.
    pub(super) fn place_named(&mut self, node: &Node) -> Option<PlaceId> {
        let within = self.within.map(|(owner, _)| owner);
        let place = self.resolve(node, |loader, name| {
            let events = &loader.tables.events;
            let is_on_map = within.is_some_and(|owner| loader.tables.map_of(owner).is_some());
            is_on_map
                .then(|| events.find(name))
                .flatten()
                .map_or_else(|| loader.names().place(name), |event| Ok(events[event].place))
        })?;
        let (target, is_thing) = (self.tables.places[place].clone(), self.things.contains_key(&place));
        match target.owner {
            Owner::Event(event) if Some(target.owner) != within || is_thing || target.name.is_none() => self
                .unless_map(event, target.name.as_deref().filter(|_| is_thing), node.span)
                .and(Some(place)),
            _ => Some(place),
        }
    }

    pub(super) fn face(&mut self, who: CharacterId, name: &str, span: Span) -> Option<ArtId> {
        let characters = &self.tables.catalog.characters;
        let faces = &characters[who].faces;
        if let Some(&(_, art)) = faces.iter().find(|(known, _)| known == name) {
            return Some(art);
        }
        let hint = did_you_mean(
            name,
            faces.iter().map(|(known, _)| known.as_str()),
            "add it to that character's `faces`",
        );
        self.fail(
            Code::UnknownName,
            span,
            format!("`{}` has no face `{}`", characters.name(who), excerpt(name)),
            hint,
        )
    }

    /// The `face` of a step.
    pub(super) fn face_at(&mut self, node: &Node, who: CharacterId) -> Option<ArtId> {
        let face = node.get("face")?;
        let name = self.scalar(face, "the name of a face")?;
        self.face(who, name, face.span)
    }

    pub(super) fn local(&self, owner: Owner, name: &str) -> Option<PlaceId> {
        self.names().local(owner, name)
    }

    /// Reads something in which other facts can be asked for.
    pub(super) fn in_scope<T>(&mut self, scope: GameScope, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.game_scope, scope);
        let result = read(self);
        self.game_scope = outer;
        result
    }

    /// The names that can be used in what is being read.
    pub(super) fn names(&self) -> Names<'_> {
        let game = match self.game_scope {
            GameScope::Nobody => InGame::None,
            GameScope::During(None) | GameScope::After(None) => InGame::Any,
            GameScope::During(Some(game)) => InGame::Of(&self.tables.games[game]),
            GameScope::After(Some(game)) => InGame::After(&self.tables.games[game]),
            GameScope::Skill => InGame::Skill,
        };
        Names {
            tables: &self.tables,
            owner: self.within.map(|(owner, _)| owner),
            game,
        }
    }
}
