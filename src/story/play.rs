//! A game as a story sets it up: its settings, what interrupts it, the author's own moves, and its outcomes.

use std::sync::Arc;

use super::{Condition, Opt};
use crate::base::id::{BlockId, GameFactId};
use crate::rules::games::GameMoment;
use crate::rules::games::{self, GameKind, Given, Outcome, PlannedCommand, Setting};
use crate::rules::world::Catalog;

/// One entry of `during`.
#[derive(Clone, Debug)]
pub struct DuringEntry {
    /// What must hold for it to fire.
    pub condition: Option<Condition>,
    /// The moments that it names.
    pub after: Vec<&'static str>,
    /// Whether it can fire more than once in a game.
    pub repeats: bool,
    /// Whether its lines are shown beside the game, which goes on.
    pub is_aside: bool,
    /// Its steps.
    pub body: BlockId,
    /// How it then ends the game.
    pub outcome: Option<Outcome>,
}

impl DuringEntry {
    /// Whether it waits for a moment. Any other is tested whenever the game is between turns.
    pub fn is_timed(&self) -> bool {
        self.repeats || !self.after.is_empty()
    }

    /// Whether it waits for one of some moments. One that names none is not heard once the game is ending.
    pub fn hears(&self, moments: &[GameMoment], is_ending: bool) -> bool {
        match self.after[..] {
            [] => self.repeats && !is_ending && moments.contains(&GameMoment::TurnOver),
            _ => self.after.iter().any(|name| moments.contains(&GameMoment::Named(name))),
        }
    }
}

/// One of the author's own moves in a game.
#[derive(Clone, Debug)]
pub struct GameAction {
    /// Its words and steps. Here `once` means once in a game.
    pub option: Opt,
    /// How it then ends the game.
    pub outcome: Option<Outcome>,
}

/// A game scene.
#[derive(Clone, Debug)]
pub struct Play {
    /// The fingerprints that its step had before the game, or anything in its `with`, was renamed.
    pub former_fingerprints: Vec<u32>,
    pub game: Arc<GameKind>,
    /// Its `with`.
    pub with: Vec<(Setting, Given<Condition>)>,
    /// What plays while it lasts, unless that is whatever was playing.
    pub music: Option<super::Music>,
    pub during: Vec<DuringEntry>,
    pub actions: Vec<GameAction>,
    /// What those two may do to the game.
    pub commands: Vec<PlannedCommand>,
    /// The steps for each outcome that has any.
    pub branches: Vec<(Outcome, BlockId)>,
    /// The facts that those steps ask for.
    pub last_facts: Vec<GameFactId>,
}

impl Play {
    /// The steps for an outcome.
    pub fn branch(&self, outcome: Outcome) -> Option<BlockId> {
        self.branches
            .iter()
            .find(|&&(known, _)| known == outcome)
            .map(|&(_, block)| block)
    }

    /// Whether an outcome is a game over.
    pub fn is_fatal(&self, outcome: Outcome) -> bool {
        self.game.is_deadly && outcome == Outcome::Lose && self.branch(outcome).is_none()
    }

    /// The game's own outcomes, and any other that an entry or an action gives.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        let given = self
            .during
            .iter()
            .map(|entry| entry.outcome)
            .chain(self.actions.iter().map(|action| action.outcome));
        self.game.outcomes.iter().copied().filter(move |&outcome| {
            !self.game.given_outcomes.contains(&outcome) || given.clone().any(|given| given == Some(outcome))
        })
    }

    /// The steps of each entry, and then of each action.
    pub fn interludes(&self) -> impl Iterator<Item = BlockId> {
        self.during
            .iter()
            .map(|entry| entry.body)
            .chain(self.actions.iter().map(|action| action.option.body))
    }

    /// Whether any entry waits for a moment.
    pub fn has_timed_entries(&self) -> bool {
        self.during.iter().any(DuringEntry::is_timed)
    }

    /// Whether anything may be said beside the game.
    pub fn has_asides(&self) -> bool {
        self.during.iter().any(|entry| entry.is_aside)
    }

    /// Its settings as far as they are known before play.
    pub fn constant_settings(&self) -> games::GameSettings {
        let constant = |number: &Condition| number.expr.constant().map(|value| value.number()).ok_or(());
        let known = self.with.iter().flat_map(|(setting, given)| {
            games::GameSettings::work_out([(setting, given)], constant)
                .map_or_else(|()| vec![(setting.name.clone(), Given::Unknown)], |settings| settings.0)
        });
        games::GameSettings(known.collect())
    }

    /// What its game reads and changes with some settings.
    pub fn declaration_with(&self, settings: &games::GameSettings, catalog: &Catalog) -> games::Declaration {
        (self.game.declare)(&self.game, settings, &self.commands, catalog)
    }

    /// The same, whatever its settings come to.
    pub fn declaration(&self, catalog: &Catalog) -> games::Declaration {
        self.declaration_with(&self.constant_settings(), catalog)
    }
}
