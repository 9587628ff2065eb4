//! Looking names up, and saying what was probably meant by one that nothing has.

use std::sync::atomic::Ordering;

use super::format::{FormatKey, file};
use super::{Background, Event, Owner, Symbol, Tables};
use crate::base::diagnostic::{did_you_mean, excerpt, hint_for, nearest};
use crate::base::id::{
    AchievementId, BackgroundId, CharacterId, EndingId, EnemyId, EventId, GameFactId, GroupId, Id, ItemId, Named,
    PlaceId, QuestId, ScreenId, SkillId, StatusId, VarId,
};
use crate::rules::expr::{Expr, NameKind, Read, Scope, Type};
use crate::rules::games::{GameKind, SKILL_FACTS};
use crate::rules::world::{Character, Enemy, Group, Item, Milestone, Screen, Skill, Status};

/// What a failed look-up gives: a message, and then a hint.
type MessageAndHint = (String, String);

/// One of a story's tables, as authors name its rows.
pub(super) struct NameTable<I, T> {
    /// What a diagnostic calls a row.
    noun: &'static str,
    /// The section that defines the rows.
    section: FormatKey,
    rows: fn(&Tables) -> &Named<I, T>,
    /// What the index of names calls a row.
    pub symbol: fn(I) -> Symbol,
}

impl<I: Id, T> NameTable<I, T> {
    const fn new(
        noun: &'static str,
        section: FormatKey,
        symbol: fn(I) -> Symbol,
        rows: fn(&Tables) -> &Named<I, T>,
    ) -> Self {
        Self {
            noun,
            section,
            rows,
            symbol,
        }
    }

    pub fn find(&self, tables: &Tables, name: &str) -> Result<I, MessageAndHint> {
        let rows = (self.rows)(tables);
        rows.find(name).ok_or_else(|| {
            let message = format!("there is no {} `{}`", self.noun, excerpt(name));
            let otherwise = format!("define it under `{}`", self.section.name);
            (message, hint_for(rows.nearest(name), rows.names(), &otherwise))
        })
    }
}

pub(super) const EVENTS: NameTable<EventId, Event> =
    NameTable::new("event", file::EVENTS, Symbol::Event, |tables| &tables.events);
pub(super) const BACKGROUNDS: NameTable<BackgroundId, Background> =
    NameTable::new("background", file::BACKGROUNDS, Symbol::Background, |tables| {
        &tables.backgrounds
    });
pub(super) const CHARACTERS: NameTable<CharacterId, Character> =
    NameTable::new("character", file::CHARACTERS, Symbol::Character, |tables| {
        &tables.catalog.characters
    });
pub(super) const ITEMS: NameTable<ItemId, Item> =
    NameTable::new("item", file::ITEMS, Symbol::Item, |tables| &tables.catalog.items);
pub(super) const GROUPS: NameTable<GroupId, Group> =
    NameTable::new("group", file::GROUPS, Symbol::Group, |tables| &tables.catalog.groups);
pub(super) const SCREENS: NameTable<ScreenId, Screen> =
    NameTable::new("screen", file::SCREENS, Symbol::Screen, |tables| {
        &tables.catalog.screens
    });
pub(super) const SKILLS: NameTable<SkillId, Skill> =
    NameTable::new("skill", file::SKILLS, Symbol::Skill, |tables| &tables.catalog.skills);
pub(super) const STATUSES: NameTable<StatusId, Status> =
    NameTable::new("status", file::STATUSES, Symbol::Status, |tables| {
        &tables.catalog.statuses
    });
pub(super) const ENEMIES: NameTable<EnemyId, Enemy> =
    NameTable::new("enemy", file::ENEMIES, Symbol::Enemy, |tables| &tables.catalog.enemies);
pub(super) const ENDINGS: NameTable<EndingId, Milestone> =
    NameTable::new("ending", file::ENDINGS, Symbol::Ending, |tables| {
        &tables.catalog.endings
    });
pub(super) const QUESTS: NameTable<QuestId, Milestone> =
    NameTable::new("quest", file::QUESTS, Symbol::Quest, |tables| &tables.catalog.quests);
pub(super) const ACHIEVEMENTS: NameTable<AchievementId, Milestone> =
    NameTable::new("achievement", file::ACHIEVEMENTS, Symbol::Achievement, |tables| {
        &tables.catalog.achievements
    });

/// The names that can be used at one point of a story.
pub struct Names<'a> {
    /// All that the story defines.
    pub tables: &'a Tables,
    /// Whose labels and inputs are local.
    pub owner: Option<Owner>,
    /// Whose facts can be asked for.
    pub game: InGame<'a>,
}

/// The game that is running at some point of a story.
#[derive(Clone, Debug, Default)]
pub enum InGame<'a> {
    /// No game is running.
    #[default]
    None,
    /// A game of this kind is running.
    Of(&'a GameKind),
    /// A game of this kind has just ended.
    After(&'a GameKind),
    /// A skill is being used.
    Skill,
    /// The game is not known, so any game's facts will do.
    Any,
}

/// What stands before the dot in a name such as `game.turn`.
fn prefix_of(name: &str) -> Option<&str> {
    let (prefix, _) = name.split_once('.')?;
    Some(prefix)
}

impl Names<'_> {
    fn event(&self) -> Option<EventId> {
        match self.owner? {
            Owner::Event(event) => Some(event),
            _ => None,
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

    /// Whether a name has the prefix of one of the facts in scope, and so is meant as another.
    pub(super) fn could_be_fact(&self, name: &str) -> bool {
        let prefix = prefix_of(name);
        prefix.is_some() && self.game_facts().into_iter().any(|fact| prefix_of(fact) == prefix)
    }

    /// Where a `goto` leads. On a map an event wins over a local name, so a thing can be called after where it leads.
    pub(super) fn destination(&self, name: &str) -> Result<PlaceId, MessageAndHint> {
        let is_on_map = self.owner.is_some_and(|owner| self.tables.map_of(owner).is_some());
        if is_on_map && let Some(event) = self.tables.events.find(name) {
            return Ok(self.tables.events[event].place);
        }
        self.place(name)
    }

    /// The place that is written `EVENT.ID`, or else a local one, or else an event.
    pub(super) fn place(&self, name: &str) -> Result<PlaceId, MessageAndHint> {
        if let Some((event, local)) = name.split_once('.') {
            return self.place_in_event(event, local);
        }
        if let Some(local) = self.owner.and_then(|owner| self.tables.local(owner, name)) {
            return Ok(local);
        }
        if let Some(event) = self.tables.events.find(name) {
            return Ok(self.tables.events[event].place);
        }
        let message = format!("there is no event, label or option `{}`", excerpt(name));
        Err((message, self.hint_for_place(name)))
    }

    fn place_in_event(&self, event: &str, local: &str) -> Result<PlaceId, MessageAndHint> {
        let owner = Owner::Event(EVENTS.find(self.tables, event)?);
        self.tables.local(owner, local).ok_or_else(|| {
            let hint = did_you_mean(
                local,
                self.tables.local_names(Some(owner)),
                "mark the place with a `label` step",
            );
            (format!("`{event}` has no label or option `{}`", excerpt(local)), hint)
        })
    }

    fn hint_for_place(&self, name: &str) -> String {
        let events = &self.tables.events;
        if let Some(likely) = nearest(name, self.tables.local_names(self.owner).chain(events.nearest(name))) {
            return format!("did you mean `{likely}`?");
        }
        if self.tables.catalog.endings.find(name).is_some() {
            return format!("that is an ending; write `end: {name}`");
        }
        match self.first_event_with_local(name) {
            Some(event) => format!("it is in another event; write `{}.{name}`", events.name(event)),
            None => "define it under `events`, or mark the place with a `label` step".into(),
        }
    }

    fn first_event_with_local(&self, name: &str) -> Option<EventId> {
        let events = self.tables.locals.iter().filter_map(|(owner, locals)| match *owner {
            Owner::Event(event) if locals.contains_key(name) => Some(event),
            _ => None,
        });
        events.min()
    }

    fn shared_variable(&self, name: &str) -> Option<VarId> {
        self.tables
            .vars
            .find(name)
            .filter(|&variable| !self.tables.is_input(variable))
    }
}

impl Scope for Names<'_> {
    fn variable(&self, name: &str) -> Option<(VarId, Type)> {
        let id = self
            .shared_variable(name)
            .or_else(|| self.tables.input(self.event()?, name))?;
        Some((id, self.tables.vars[id].value.kind()))
    }

    fn definition(&self, name: &str) -> Option<Option<&(Expr, Type)>> {
        let definition = &self.tables.definitions[self.tables.definitions.find(name)?];
        definition.is_used.store(true, Ordering::Relaxed);
        Some(definition.meaning.as_ref())
    }

    fn nearest_variable(&self, name: &str) -> Option<&str> {
        let tables = self.tables;
        let shared = tables
            .vars
            .nearest(name)
            .filter(|likely| self.shared_variable(likely).is_some());
        let inputs = self.event().into_iter().flat_map(|event| &tables.events[event].inputs);
        let inputs = inputs.map(|&input| tables.variable_name(input));
        nearest(
            name,
            shared.into_iter().chain(inputs).chain(tables.definitions.nearest(name)),
        )
    }

    fn question(&self, kind: NameKind, name: &str) -> Result<Read, MessageAndHint> {
        match kind {
            NameKind::Item => ITEMS.find(self.tables, name).map(Read::Count),
            NameKind::Place => self.place(name).map(Read::Visits),
            NameKind::Character => CHARACTERS.find(self.tables, name).map(Read::InParty),
            NameKind::Quest => QUESTS.find(self.tables, name).map(Read::Quest),
            NameKind::Ending => ENDINGS.find(self.tables, name).map(Read::Reached),
        }
    }

    fn group(&self, name: &str) -> Result<(GroupId, &[ItemId]), MessageAndHint> {
        let group = GROUPS.find(self.tables, name)?;
        Ok((group, &self.tables.catalog.groups[group].items))
    }

    fn fighter(&self, name: &str) -> Result<CharacterId, MessageAndHint> {
        let who = CHARACTERS.find(self.tables, name)?;
        if self.tables.catalog.characters[who].stats.is_none() {
            let hint = "give that character `stats: {hp: 10}`";
            return Err((format!("`{name}` has no stats"), hint.into()));
        }
        Ok(who)
    }

    fn game_fact(&self, name: &str) -> Option<(GameFactId, Type)> {
        let facts = &self.tables.catalog.game_facts;
        let fact = self
            .facts_in_scope()
            .into_iter()
            .find(|&fact| facts.name(fact) == name)?;
        Some((fact, facts[fact]))
    }

    fn game_facts(&self) -> Vec<&str> {
        let facts = &self.tables.catalog.game_facts;
        self.facts_in_scope().into_iter().map(|fact| facts.name(fact)).collect()
    }

    fn can_set(&self, fact: &str) -> bool {
        match self.game {
            InGame::Of(game) => game.commands.contains(&fact),
            InGame::Any => true,
            InGame::None | InGame::After(_) | InGame::Skill => false,
        }
    }

    fn fact_prefix_hint(&self, prefix: &str) -> Option<String> {
        // A character's id that is not the prefix of a fact in scope keeps its meaning.
        if self.tables.catalog.characters.find(prefix).is_some() {
            return None;
        }
        let uses_prefix = |game: &GameKind| game.facts.iter().any(|fact| prefix_of(&fact.name) == Some(prefix));
        let mut games = self.tables.games.iter().filter(|(_, game)| uses_prefix(game));
        let (_, first) = games.next()?;
        let noun = if games.next().is_some() { "game" } else { &first.name };
        Some(format!(
            "it works in a {noun}'s `during`, `actions` and outcomes, and in `tactics`, but not through a `call`; give \
             that event an input"
        ))
    }

    fn bare_fact_hint(&self, name: &str) -> Option<String> {
        if !SKILL_FACTS.contains(&name) {
            return None;
        }
        Some(format!(
            "the engine's `{name}` exists only in a skill's `says`; otherwise add it to `vars`"
        ))
    }
}
