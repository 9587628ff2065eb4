//! A game as a story sets it up: its settings, what interrupts it, the author's own moves, and its outcomes.

use std::sync::Arc;

use super::{ChoiceOption, Condition, Music};
use crate::base::id::{BlockId, GameFactId};
use crate::rules::games::{Declaration, GameCommand, GameKind, GameMoment, GameSettings, Given, Outcome, Setting};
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
        if self.after.is_empty() {
            return self.repeats && !is_ending && moments.contains(&GameMoment::TurnOver);
        }
        self.after.iter().any(|name| moments.contains(&GameMoment::Named(name)))
    }
}

/// One of the author's own moves in a game.
#[derive(Clone, Debug)]
pub struct GameAction {
    /// Its words and steps. Here `once` means once in a game.
    pub option: ChoiceOption,
    /// How it then ends the game.
    pub outcome: Option<Outcome>,
}

/// A `play` step.
#[derive(Clone, Debug)]
pub struct Play {
    /// The kind of game that it starts.
    pub game: Arc<GameKind>,
    /// The settings that its `with` gives, in the order in which the game lists them.
    pub with: Vec<(Setting, Given<Condition>)>,
    /// What plays while it lasts, unless that is whatever was playing.
    pub music: Option<Music>,
    /// The steps that interrupt the game. Their bodies are numbered in the same order.
    pub during: Vec<DuringEntry>,
    /// Whether any entry of `during` waits for a moment.
    pub has_timed_entries: bool,
    /// The author's own moves.
    pub actions: Vec<GameAction>,
    /// What `during` and `actions` may do to the game. The number of a `Set` means nothing, since it is not known yet.
    pub commands: Vec<GameCommand>,
    /// The steps for each outcome that has any.
    pub branches: Vec<(Outcome, BlockId)>,
    /// The facts that the steps for outcomes ask for, which must be kept once the game has ended.
    pub last_facts: Vec<GameFactId>,
    /// If this is a skill's game: for each outcome, how much of the skill then comes, in percent.
    pub strengths: Vec<(Outcome, Condition)>,
}

impl Play {
    /// How much of a skill comes after an outcome of its game.
    pub fn strength(&self, outcome: Outcome) -> Option<&Condition> {
        let (_, strength) = self.strengths.iter().find(|(known, _)| *known == outcome)?;
        Some(strength)
    }

    /// Every expression of its `with`.
    pub fn setting_expressions(&self) -> impl Iterator<Item = &Condition> {
        self.with.iter().flat_map(|(_, given)| given.numbers())
    }

    /// Whether the game is set up in the same way on every route.
    pub fn has_constant_settings(&self) -> bool {
        self.setting_expressions()
            .all(|number| number.expr.constant().is_some())
    }

    /// The steps for an outcome.
    pub fn branch(&self, outcome: Outcome) -> Option<BlockId> {
        let &(_, block) = self.branches.iter().find(|&&(known, _)| known == outcome)?;
        Some(block)
    }

    /// Whether an outcome is a game over.
    pub fn is_fatal(&self, outcome: Outcome) -> bool {
        self.game.is_deadly && outcome == Outcome::Lose && self.branch(outcome).is_none()
    }

    /// The outcomes that can come about: those that the game reaches by itself, and those that the story gives it.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        let can_come = |outcome: &Outcome| !self.game.given_outcomes.contains(outcome) || self.gives(*outcome);
        self.game.outcomes.iter().copied().filter(can_come)
    }

    /// Whether an entry or an action ends the game with an outcome.
    pub fn gives(&self, outcome: Outcome) -> bool {
        self.during.iter().any(|entry| entry.outcome == Some(outcome))
            || self.actions.iter().any(|action| action.outcome == Some(outcome))
    }

    /// The steps of each entry, and then of each action.
    pub fn interludes(&self) -> impl Iterator<Item = BlockId> {
        let entries = self.during.iter().map(|entry| entry.body);
        let actions = self.actions.iter().map(|action| action.option.body);
        entries.chain(actions)
    }

    /// Whether anything may be said beside the game.
    pub fn has_asides(&self) -> bool {
        self.during.iter().any(|entry| entry.is_aside)
    }

    /// Its settings as far as they are known before play.
    pub fn constant_settings(&self) -> GameSettings {
        let constant = |number: &Condition| number.expr.constant().map(|value| value.number()).ok_or(());
        let mut settings = Vec::new();
        for (setting, given) in &self.with {
            match GameSettings::evaluate([(setting, given)], constant) {
                Ok(known) => settings.extend(known.0),
                Err(()) => settings.push((setting.name.clone(), Given::Unknown)),
            }
        }
        GameSettings(settings)
    }

    /// What its game reads and changes with some settings.
    pub fn declaration_with(&self, settings: &GameSettings, catalog: &Catalog) -> Declaration {
        (self.game.declare)(&self.game, settings, &self.commands, catalog)
    }

    /// What its game may read and change, whatever its settings come to.
    pub fn declaration(&self, catalog: &Catalog) -> Declaration {
        self.declaration_with(&self.constant_settings(), catalog)
    }
}
