//! The ids of each kind that can be written at a place.

use std::borrow::Cow;

use super::Completer;
use crate::base::id::{EventId, MapId};
use crate::editor::fields::leading_name;
use crate::rules::games::{ENGINE_MOVES, Form, GameKind};
use crate::story::format::{IdKind, StepName, step_keys};
use crate::story::{Owner, Tables};

pub(super) type Ids<'a> = Vec<Cow<'a, str>>;

fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> Ids<'a> {
    names.into_iter().map(Cow::Borrowed).collect()
}

fn locals(tables: &Tables, owner: Option<Owner>) -> impl Iterator<Item = &str> {
    let locals = owner.and_then(|owner| tables.locals.get(&owner));
    locals.into_iter().flat_map(|locals| locals.keys().map(|name| &**name))
}

impl<'a> Completer<'a> {
    /// The game that is played here, or every game if that is not known.
    fn games(&self) -> Vec<&'a GameKind> {
        let games = &self.tables.games;
        match self.scope.game.and_then(|name| games.find(name)) {
            Some(game) => vec![&games[game]],
            None => games.iter().map(|(_, game)| &**game).collect(),
        }
    }

    fn events(&self, are_maps: bool) -> impl Iterator<Item = &'a str> + use<'a> {
        let events = &self.tables.events;
        let is_wanted = move |&event: &EventId| events[event].map.is_some() == are_maps;
        events.ids().filter(is_wanted).map(|event| events.name(event))
    }

    /// The map that the step walks on, or else the one that it stands in.
    fn map(&self) -> Option<MapId> {
        let name = self.scope.beside(StepName::Walk.word()).unwrap_or(self.scope.entry);
        self.tables.events[self.tables.events.find(name)?].map
    }

    fn places_on_map(&self) -> Ids<'a> {
        let tables = self.tables;
        let Some(map) = self.map() else { return Vec::new() };
        let spots = tables.maps[map].spots.iter().map(|spot| &*spot.name);
        listed(locals(tables, Some(Owner::Event(tables.maps[map].event))).chain(spots))
    }

    fn places(&self) -> Ids<'a> {
        let tables = self.tables;
        if let Some((begun_event, _)) = self.begun.split_once('.') {
            let event = tables
                .events
                .ids()
                .find(|&event| tables.events.name(event).to_lowercase() == begun_event);
            let name = event.map_or("", |event| tables.events.name(event));
            return locals(tables, event.map(Owner::Event))
                .map(|local| format!("{name}.{local}").into())
                .collect();
        }
        listed(locals(tables, self.scope.owner(tables)).chain(tables.events.names()))
    }

    /// The faces of a character.
    pub(super) fn faces_of(&self, id: &str) -> Ids<'a> {
        let characters = &self.tables.catalog.characters;
        let layers = characters.find(id).into_iter().flat_map(|who| &characters[who].layers);
        listed(layers.flat_map(|layer| &layer.choices).map(|(name, _)| name.as_str()))
    }

    fn faces(&self) -> Ids<'a> {
        let keys = self.scope.holder.into_iter().flat_map(|step| step.entries());
        let speakers = keys.map(|entry| leading_name(&entry.key));
        speakers
            .chain(self.scope.beside(StepName::Show.word()))
            .flat_map(|id| self.faces_of(id))
            .collect()
    }

    pub(super) fn variables(&self) -> Ids<'a> {
        let own_event = self.scope.owner(self.tables);
        let variables = self.tables.vars.iter().map(|(_, variable)| variable);
        let visible = variables.filter(|variable| {
            variable
                .input_of
                .is_none_or(|event| own_event == Some(Owner::Event(event)))
        });
        listed(visible.map(|variable| &*variable.name))
    }

    fn inputs(&self) -> Ids<'a> {
        let tables = self.tables;
        let called = self
            .scope
            .beside(StepName::Call.word())
            .and_then(|name| tables.events.find(name));
        listed(
            called
                .into_iter()
                .flat_map(|event| &tables.events[event].inputs)
                .map(|&input| tables.variable_name(input)),
        )
    }

    /// All that a playthrough can `choose` by its id, somewhere in the story.
    fn offers(&self) -> Ids<'a> {
        let tables = self.tables;
        let places = tables.places.iter().filter_map(|(_, place)| place.name.as_deref());
        let moves = self
            .games()
            .into_iter()
            .flat_map(|game| &game.moves)
            .map(String::as_str);
        let others = [IdKind::Item, IdKind::Skill, IdKind::Character].map(|kind| self.ids(kind));
        [listed(places.chain(moves).chain(ENGINE_MOVES)), others.concat()].concat()
    }

    fn cheats(&self) -> Ids<'a> {
        let tables = self.tables;
        listed(tables.cheats.iter().map(|(id, cheat)| match cheat.words {
            Some(code) => tables.catalog.texts[code].source(),
            None => tables.cheats.name(id),
        }))
    }

    pub(super) fn statuses(&self) -> Ids<'a> {
        listed(self.tables.catalog.statuses.names())
    }

    pub(super) fn moments(&self) -> Ids<'a> {
        listed(self.games().into_iter().flat_map(|game| game.moments).copied())
    }

    /// The words that any of the game's settings can be.
    pub(super) fn words_of_settings(&self) -> Ids<'a> {
        let mut words = Vec::new();
        for setting in self.games().into_iter().flat_map(|game| &game.settings) {
            let with = self.scope.holder.and_then(|step| step.get(step_keys::SETTINGS.name));
            let value = with.and_then(|with| with.get(&setting.name)?.text());
            if let Form::Word(choices) = setting.form
                && value.is_some_and(|value| value.contains(super::MARKER))
            {
                words.extend(choices.iter().copied());
            }
        }
        listed(words)
    }

    pub(super) fn ids(&self, kind: IdKind) -> Ids<'a> {
        let tables = self.tables;
        let catalog = &tables.catalog;
        let and = |kinds: &[IdKind]| kinds.iter().flat_map(|&kind| self.ids(kind)).collect::<Ids>();
        match kind {
            IdKind::New => Vec::new(),
            IdKind::Achievement => listed(catalog.achievements.names()),
            IdKind::Background => listed(tables.backgrounds.names()),
            IdKind::Character => listed(catalog.characters.names()),
            IdKind::CharacterOrAll => listed(catalog.characters.names().chain(["all"])),
            IdKind::Cheat => self.cheats(),
            IdKind::CheatScope => and(&[IdKind::Event, IdKind::Map, IdKind::Background, IdKind::Game]),
            IdKind::Element => listed(catalog.elements.names()),
            IdKind::Encounter => listed(
                tables
                    .maps
                    .ids()
                    .flat_map(|map| tables.encounters(map))
                    .map(|known| &*known.tile),
            ),
            IdKind::Ending => listed(catalog.endings.names()),
            IdKind::Enemy => listed(catalog.enemies.names()),
            IdKind::Event => listed(self.events(false)),
            IdKind::Face => self.faces(),
            IdKind::Game => listed(tables.games.names()),
            IdKind::Group => listed(catalog.groups.names()),
            IdKind::Input => self.inputs(),
            IdKind::Item => listed(catalog.items.names()),
            IdKind::ItemOrGroup => and(&[IdKind::Group, IdKind::Item]),
            IdKind::Map => listed(self.events(true)),
            IdKind::MapPlace if self.scope.beside(StepName::Move.word()).is_some() => {
                [self.places_on_map(), listed(["player"])].concat()
            }
            IdKind::MapPlace => self.places_on_map(),
            IdKind::Mover => [
                self.places_on_map(),
                self.ids(IdKind::Character),
                listed(["player", "view"]),
            ]
            .concat(),
            IdKind::Offer => self.offers(),
            IdKind::Outcome => {
                let outcomes = self.games().into_iter().flat_map(|game| &game.outcomes);
                listed(outcomes.map(|&outcome| tables.outcome_name(outcome)))
            }
            IdKind::Place => self.places(),
            IdKind::Quest => listed(catalog.quests.names()),
            IdKind::Screen => listed(catalog.screens.names()),
            IdKind::Setting => listed(
                self.games()
                    .into_iter()
                    .flat_map(|game| &game.settings)
                    .map(|setting| &*setting.name),
            ),
            IdKind::Skill => listed(catalog.skills.names()),
            IdKind::Variable => self.variables(),
        }
    }
}
