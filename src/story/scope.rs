//! Looking names up.

use std::sync::atomic::Ordering;

use super::{Owner, Tables};
use crate::base::diagnostic::{did_you_mean, excerpt, hint_for, nearest};
use crate::base::id::{CharacterId, EventId, GameFactId, Id, Named, PlaceId, VarId};
use crate::rules::expr::{Expr, NameKind, Read, Scope, Stat, Type};
use crate::rules::games::{GameKind, SKILL_FACTS};

/// A message and a hint.
pub(super) type Unknown = (String, String);

pub(super) fn find<I: Id, T>(table: &Named<I, T>, name: &str, what: &str, section: &str) -> Result<I, Unknown> {
    table.find(name).ok_or_else(|| {
        (
            format!("there is no {what} `{}`", excerpt(name)),
            hint_for(
                table.nearest(name),
                table.names(),
                &format!("define it under `{section}`"),
            ),
        )
    })
}

/// The names that can be used at one point of a story.
pub struct Names<'a> {
    /// The story.
    pub tables: &'a Tables,
    /// Whose labels and inputs are local.
    pub owner: Option<Owner>,
    /// Whose facts can be asked for.
    pub game: InGame<'a>,
}

/// The game that is running at some point of a story.
#[derive(Clone, Debug, Default)]
pub enum InGame<'a> {
    /// There is none.
    #[default]
    None,
    /// It is of this kind.
    Of(&'a GameKind),
    /// One of this kind has just ended.
    After(&'a GameKind),
    /// A skill is being used.
    Skill,
    /// It is not known, so any game's facts will do.
    Any,
}

impl Names<'_> {
    fn event(&self) -> Option<EventId> {
        if let Owner::Event(event) = self.owner? {
            Some(event)
        } else {
            None
        }
    }

    fn facts_in_scope(&self) -> Vec<GameFactId> {
        let facts = &self.tables.catalog.game_facts;
        match self.game {
            InGame::None => Vec::new(),
            InGame::Of(game) | InGame::After(game) => game
                .facts
                .iter()
                .filter_map(|fact| facts.find(&fact.name, fact.kind))
                .collect(),
            InGame::Skill => SKILL_FACTS.iter().filter_map(|name| facts.first_named(name)).collect(),
            InGame::Any => facts.ids().collect(),
        }
    }

    pub(in crate::story) fn local(&self, owner: Owner, name: &str) -> Option<PlaceId> {
        self.tables.locals.get(&owner)?.get(name).copied()
    }

    fn local_names(&self, owner: Option<Owner>) -> impl Iterator<Item = &str> + Clone {
        owner
            .and_then(|owner| self.tables.locals.get(&owner))
            .into_iter()
            .flat_map(|locals| locals.keys().map(|name| &**name))
    }

    /// A label or option of the current event, else an event, or `EVENT.ID`.
    pub(super) fn place(&self, name: &str) -> Result<PlaceId, Unknown> {
        let (events, owner) = (&self.tables.events, self.owner);
        if let Some((event, local)) = name.split_once('.') {
            let owner = Owner::Event(find(events, event, "event", "events")?);
            return self.local(owner, local).ok_or_else(|| {
                let hint = did_you_mean(
                    local,
                    self.local_names(Some(owner)),
                    "mark the place with a `label` step",
                );
                (format!("`{event}` has no label or option `{}`", excerpt(local)), hint)
            });
        }
        let found = owner
            .and_then(|owner| self.local(owner, name))
            .or_else(|| events.find(name).map(|event| events[event].place));
        found.ok_or_else(|| {
            let elsewhere = || {
                let owners = self
                    .tables
                    .locals
                    .iter()
                    .filter(|(_, locals)| locals.contains_key(name));
                owners
                    .filter_map(|(owner, _)| {
                        if let Owner::Event(event) = *owner {
                            Some(event)
                        } else {
                            None
                        }
                    })
                    .min()
            };
            let hint = match nearest(name, self.local_names(owner).chain(events.nearest(name))) {
                Some(likely) => format!("did you mean `{likely}`?"),
                None if self.tables.catalog.endings.find(name).is_some() => {
                    format!("that is an ending; write `end: {name}`")
                }
                None => elsewhere().map_or(
                    "define it under `events`, or mark the place with a `label` step".into(),
                    |event| format!("it is in another event; write `{}.{name}`", events.name(event)),
                ),
            };
            (format!("there is no event, label or option `{}`", excerpt(name)), hint)
        })
    }
}

impl Scope for Names<'_> {
    fn variable(&self, name: &str) -> Option<(VarId, Type)> {
        let vars = &self.tables.vars;
        let shared = vars.find(name).filter(|_| !name.contains('.'));
        shared
            .or_else(|| self.tables.input(self.event()?, name))
            .map(|id| (id, vars[id].value.kind()))
    }

    fn definition(&self, name: &str) -> Option<Option<&(Expr, Type)>> {
        let definition = &self.tables.definitions[self.tables.definitions.find(name)?];
        definition.is_used.store(true, Ordering::Relaxed);
        Some(definition.meaning.as_ref())
    }

    fn variable_like(&self, name: &str) -> Option<&str> {
        let tables = self.tables;
        let inputs = self.event().into_iter().flat_map(|event| &tables.events[event].inputs);
        let shared = tables.vars.nearest(name).filter(|name| !name.contains('.'));
        let others = inputs
            .map(|&input| tables.variable_name(input))
            .chain(tables.definitions.nearest(name));
        nearest(name, shared.into_iter().chain(others))
    }

    fn question(&self, kind: NameKind, name: &str) -> Result<Read, Unknown> {
        let catalog = &self.tables.catalog;
        match kind {
            NameKind::Item => find(&catalog.items, name, "item", "items").map(Read::Count),
            NameKind::Place => self.place(name).map(Read::Visits),
            NameKind::Character => find(&catalog.characters, name, "character", "characters").map(Read::InParty),
            NameKind::Quest => find(&catalog.quests, name, "quest", "quests").map(Read::Quest),
            NameKind::Ending => find(&catalog.endings, name, "ending", "endings").map(Read::Reached),
        }
    }

    fn fighter(&self, name: &str) -> Result<CharacterId, Unknown> {
        let characters = &self.tables.catalog.characters;
        let who = find(characters, name, "character", "characters")?;
        characters[who].stats.map(|_| who).ok_or_else(|| {
            (
                format!("`{name}` has no stats"),
                "give that character `stats: {hp: 10}`".into(),
            )
        })
    }

    fn game_fact(&self, name: &str) -> Option<(GameFactId, Type)> {
        let facts = &self.tables.catalog.game_facts;
        // A character who is called `game` keeps their stats.
        let is_stat = |(who, stat)| self.fighter(who).is_ok() && Stat::ALL.iter().any(|(known, _)| *known == stat);
        let fact = self
            .facts_in_scope()
            .into_iter()
            .find(|&fact| facts.name(fact) == name)
            .filter(|_| !name.split_once('.').is_some_and(is_stat))?;
        Some((fact, facts[fact]))
    }

    fn game_facts(&self) -> Vec<&str> {
        self.facts_in_scope()
            .into_iter()
            .map(|fact| self.tables.catalog.game_facts.name(fact))
            .collect()
    }

    fn can_set(&self, fact: &str) -> bool {
        match self.game {
            InGame::Of(game) => game.commands.contains(&fact),
            InGame::Any => true,
            InGame::None | InGame::After(_) | InGame::Skill => false,
        }
    }
}
