//! Reading a name, noting its use, and reporting it if nothing has it.

use super::ValueReader;
use super::nodes::items_at;
use crate::base::diagnostic::{Code, Span, excerpt, hint_for};
use crate::base::id::{CharacterId, EventId, GameId, Id, ItemId, PlaceId, VarId};
use crate::base::yaml::Node;
use crate::rules::expr::{Mention, Referent, Scope};
use crate::rules::games::{GameKind, Outcome};
use crate::story::format::FormatKey;
use crate::story::scope::{CHARACTERS, EVENTS, ITEMS, NameTable};
use crate::story::{Owner, Symbol};

impl ValueReader<'_, '_> {
    /// The row of a table whose id is the value of `node`.
    pub fn named<I: Id, T>(&mut self, node: &Node, table: &NameTable<I, T>) -> Option<I> {
        let name = self.report.expect_scalar(node, "an id")?;
        self.look_up(name, node.span, table)
    }

    pub fn named_at<I: Id, T>(&mut self, node: &Node, key: FormatKey, table: &NameTable<I, T>) -> Option<I> {
        self.named(node.get(key.name)?, table)
    }

    /// The rows that the list under a key names, less those that are unknown.
    pub fn all_named_at<I: Id, T>(&mut self, node: &Node, key: FormatKey, table: &NameTable<I, T>) -> Vec<I> {
        let mut ids = Vec::new();
        for item in items_at(node, key) {
            ids.extend(self.named(item, table));
        }
        ids
    }

    /// The row of a table with some id, which is written at `span`.
    pub fn look_up<I: Id, T>(&mut self, name: &str, span: Span, table: &NameTable<I, T>) -> Option<I> {
        match table.find(self.tables, name) {
            Ok(id) => {
                self.report.note_use((table.symbol)(id), span);
                Some(id)
            }
            Err((message, hint)) => self.report.fail(Code::UnknownName, span, message, hint),
        }
    }

    pub fn variable_named(&mut self, node: &Node) -> Option<VarId> {
        let name = self.report.expect_scalar(node, "an id")?;
        let names = self.names();
        if let Some((variable, _)) = names.variable(name) {
            self.report.note_use(Symbol::Variable(variable), node.span);
            return Some(variable);
        }
        let hint = if names.definition(name).is_some() {
            "a definition is worked out from other values; move it to `vars`".into()
        } else {
            let variables = self.tables.vars.iter().map(|(_, variable)| variable);
            let shared = variables.filter(|variable| variable.input_of.is_none());
            let known = shared.map(|variable| &*variable.name);
            hint_for(names.nearest_variable(name), known, "define it under `vars`")
        };
        let message = format!("there is no variable `{}`", excerpt(name));
        self.report.fail(Code::UnknownName, node.span, message, hint)
    }

    pub fn game_named(&mut self, node: &Node) -> Option<GameId> {
        let games: Vec<(&str, GameId)> = self.tables.games.iter().map(|(id, game)| (&*game.name, id)).collect();
        let id = self.report.expect_word(node, "game", &games)?;
        self.report.note_use(Symbol::Game(id), node.span);
        Some(id)
    }

    /// A character who has stats.
    pub fn fighter_named(&mut self, node: &Node) -> Option<CharacterId> {
        self.named(node, &CHARACTERS)?;
        match self.names().fighter(node.text()?) {
            Ok(who) => Some(who),
            Err((message, hint)) => self.report.fail(Code::Missing, node.span, message, hint),
        }
    }

    pub fn fighter_at(&mut self, node: &Node, key: FormatKey) -> Option<CharacterId> {
        self.fighter_named(node.get(key.name)?)
    }

    /// An item that can be worn.
    pub fn equipment_named(&mut self, node: &Node) -> Option<ItemId> {
        let item = self.named(node, &ITEMS)?;
        if self.tables.catalog.items[item].slot.is_none() {
            let hint = "give the item a `slot`: weapon, armor or charm";
            return self
                .report
                .fail(Code::Type, node.span, "this item cannot be worn", hint);
        }
        Some(item)
    }

    /// The map of items to numbers under a key, as in `{potion: 2}`.
    pub fn item_numbers_at(&mut self, node: &Node, key: FormatKey, noun: &str) -> Vec<(ItemId, i64)> {
        let mut pairs = Vec::new();
        for entry in self.report.map_at(node, key, noun) {
            let item = self.look_up(&entry.key, entry.span, &ITEMS);
            let number = self.report.expect_number(&entry.node, key.range());
            pairs.extend(item.zip(number));
        }
        pairs
    }

    /// An event that is not a map.
    pub fn event_named(&mut self, node: &Node) -> Option<EventId> {
        let event = self.named(node, &EVENTS)?;
        if self.tables.events[event].map.is_some() {
            self.refuse_jump_into_map(event, None, node.span);
            return None;
        }
        Some(event)
    }

    /// Where a `goto` leads.
    pub fn place_named(&mut self, node: &Node) -> Option<PlaceId> {
        let name = self.report.expect_scalar(node, "an id")?;
        let id = match self.names().destination(name) {
            Ok(id) => id,
            Err((message, hint)) => return self.report.fail(Code::UnknownName, node.span, message, hint),
        };
        if self.report.indexes_names() {
            let mention = Mention {
                range: 0..name.len(),
                referent: Referent::Place(id),
            };
            self.report.note_mentions(self.tables, vec![mention], node.span, name);
        }

        let place = &self.tables.places[id];
        let Owner::Event(event) = place.owner else {
            return Some(id);
        };
        if self.tables.events[event].map.is_none() {
            return Some(id);
        }
        // A thing's steps may jump to a label or an option on their own map, and nothing else may jump into one.
        let is_thing = self.tables.thing_numbers.contains_key(&id);
        if self.owner == Some(place.owner) && place.name.is_some() && !is_thing {
            return Some(id);
        }
        let thing = if is_thing { place.name.clone() } else { None };
        self.refuse_jump_into_map(event, thing.as_deref(), node.span);
        None
    }

    /// Reports a jump or a call to a map, or to anything in one. Only `walk` gives the player somewhere to stand.
    fn refuse_jump_into_map(&mut self, event: EventId, thing: Option<&str>, span: Span) {
        let map = self.tables.events.name(event);
        let at = thing.map(|thing| format!(", at: {thing}")).unwrap_or_default();
        let message = format!("`{map}` is a map, and only `walk` leads into one");
        let hint = format!("among the steps of an event or a thing, write: - {{walk: {map}{at}}}");
        self.report.fault(Code::UnknownName, span, message, hint);
    }

    /// The outcome under a key: one of a game's, or of any game's if none is given.
    pub fn outcome_at(&mut self, node: &Node, key: FormatKey, game: Option<&GameKind>) -> Option<Outcome> {
        let span = node.get(key.name)?.span;
        let outcome = self.report.word_at(node, key, &self.tables.outcomes_of(game))?;
        self.report.note_use(Symbol::Outcome(outcome), span);
        Some(outcome)
    }
}
