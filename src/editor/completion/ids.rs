//! The ids of each kind that can be written at a place.

use std::borrow::Cow;

use super::Completer;
use crate::base::id::MapId;
use crate::editor::fields::leading_name;
use crate::rules::games::{ENGINE_MOVES, Form, GameKind};
use crate::story::format::{IdKind, StepName, step_keys};
use crate::story::{Event, Owner};

pub(super) type Ids<'a> = Vec<Cow<'a, str>>;

fn borrowed<'a>(names: impl IntoIterator<Item = &'a str>) -> Ids<'a> {
    names.into_iter().map(Cow::Borrowed).collect()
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

    /// The ids of the events, which include the maps, that satisfy `is_wanted`.
    fn events(&self, is_wanted: impl Fn(&Event) -> bool) -> Ids<'a> {
        let events = &self.tables.events;
        let wanted = events.iter().filter(|(_, event)| is_wanted(event));
        borrowed(wanted.map(|(id, _)| events.name(id)))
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
        borrowed(
            tables
                .local_names(Some(Owner::Event(tables.maps[map].event)))
                .chain(spots),
        )
    }

    /// The local places and the events; or after `EVENT.`, the places in that event.
    fn places(&self) -> Ids<'a> {
        let tables = self.tables;
        let events = &tables.events;
        let Some((typed_event, _)) = self.typed_word.split_once('.') else {
            return borrowed(tables.local_names(self.scope.owner(tables)).chain(events.names()));
        };
        let Some(event) = events
            .ids()
            .find(|&event| events.name(event).to_lowercase() == typed_event)
        else {
            return Vec::new();
        };
        let locals = tables.local_names(Some(Owner::Event(event)));
        locals
            .map(|local| format!("{}.{local}", events.name(event)).into())
            .collect()
    }

    /// The faces of a character.
    pub(super) fn faces_of(&self, id: &str) -> Ids<'a> {
        let characters = &self.tables.catalog.characters;
        let layers = characters.find(id).into_iter().flat_map(|who| &characters[who].layers);
        borrowed(layers.flat_map(|layer| &layer.choices).map(|(name, _)| name.as_str()))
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
        borrowed(visible.map(|variable| &*variable.name))
    }

    fn inputs(&self) -> Ids<'a> {
        let tables = self.tables;
        let called = self.scope.beside(StepName::Call.word());
        let Some(event) = called.and_then(|name| tables.events.find(name)) else {
            return Vec::new();
        };
        let inputs = &tables.events[event].inputs;
        borrowed(inputs.iter().map(|&input| tables.variable_name(input)))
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
        [borrowed(places.chain(moves).chain(ENGINE_MOVES)), others.concat()].concat()
    }

    fn cheats(&self) -> Ids<'a> {
        let tables = self.tables;
        borrowed(tables.cheats.iter().map(|(id, cheat)| match cheat.words {
            Some(code) => tables.catalog.texts[code].source(),
            None => tables.cheats.name(id),
        }))
    }

    pub(super) fn statuses(&self) -> Ids<'a> {
        borrowed(self.tables.catalog.statuses.names())
    }

    pub(super) fn moments(&self) -> Ids<'a> {
        borrowed(self.games().into_iter().flat_map(|game| game.moments).copied())
    }

    /// The words that the game's setting at the cursor can be.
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
        borrowed(words)
    }

    pub(super) fn ids(&self, kind: IdKind) -> Ids<'a> {
        let tables = self.tables;
        let catalog = &tables.catalog;
        let of_kinds = |kinds: &[IdKind]| kinds.iter().flat_map(|&kind| self.ids(kind)).collect::<Ids>();
        match kind {
            IdKind::New => Vec::new(),
            IdKind::Achievement => borrowed(catalog.achievements.names()),
            IdKind::Background => borrowed(tables.backgrounds.names()),
            IdKind::Character => borrowed(catalog.characters.names()),
            IdKind::CharacterOrAll => borrowed(catalog.characters.names().chain(["all"])),
            IdKind::Cheat => self.cheats(),
            IdKind::CheatScope => of_kinds(&[IdKind::Event, IdKind::Map, IdKind::Background, IdKind::Game]),
            IdKind::Element => borrowed(catalog.elements.names()),
            IdKind::Encounter => {
                let encounters = tables.maps.ids().flat_map(|map| tables.encounters(map));
                borrowed(encounters.map(|encounter| &*encounter.tile))
            }
            IdKind::Ending => borrowed(catalog.endings.names()),
            IdKind::Enemy => borrowed(catalog.enemies.names()),
            IdKind::Event => self.events(|event| event.map.is_none()),
            IdKind::Face => self.faces(),
            IdKind::Game => borrowed(tables.games.names()),
            IdKind::Group => borrowed(catalog.groups.names()),
            IdKind::Input => self.inputs(),
            IdKind::Item => borrowed(catalog.items.names()),
            IdKind::ItemOrGroup => of_kinds(&[IdKind::Group, IdKind::Item]),
            IdKind::Map => self.events(|event| event.map.is_some()),
            IdKind::MapPlace if self.scope.beside(StepName::Move.word()).is_some() => {
                [self.places_on_map(), borrowed(["player"])].concat()
            }
            IdKind::MapPlace => self.places_on_map(),
            IdKind::Mover => [
                self.places_on_map(),
                self.ids(IdKind::Character),
                borrowed(["player", "view"]),
            ]
            .concat(),
            IdKind::Offer => self.offers(),
            IdKind::Outcome => {
                let outcomes = self.games().into_iter().flat_map(|game| &game.outcomes);
                borrowed(outcomes.map(|&outcome| tables.outcome_name(outcome)))
            }
            IdKind::Place => self.places(),
            IdKind::Quest => borrowed(catalog.quests.names()),
            IdKind::Screen => borrowed(catalog.screens.names()),
            IdKind::Setting => {
                let settings = self.games().into_iter().flat_map(|game| &game.settings);
                borrowed(settings.map(|setting| &*setting.name))
            }
            IdKind::Skill => borrowed(catalog.skills.names()),
            IdKind::Variable => self.variables(),
        }
    }
}
