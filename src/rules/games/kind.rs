//! A kind of game: all that the engine knows of one before it starts. The engine asks what a game can do, never which
//! game it is.

use std::sync::Arc;

use super::script::Script;
use super::{Arcade, Declaration, Game, GameCommand, GameSettings, Label, MoveContext, Outcome, Refusal, Setting};
use crate::base::text::Phrase;
use crate::rules::world::{Catalog, GameFact};

/// What the player may do in a scene besides playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allows {
    /// Going back a step, into it or out of it.
    pub rollback: bool,
    /// Taking remedies and changing equipment.
    pub inventory: bool,
}

impl Allows {
    /// Everything is allowed, as in the story's own lines and menus.
    pub const ALL: Self = Self {
        rollback: true,
        inventory: true,
    };
    /// Nothing is allowed, as in most games, where either would be a way to cheat.
    pub const NOTHING: Self = Self {
        rollback: false,
        inventory: false,
    };
}

/// A game that has been set up, or why it cannot be.
pub type Started = Result<Box<dyn Game>, Refusal>;

/// One of the games that `play` can name.
#[derive(Clone, Debug)]
pub struct GameKind {
    /// The name after `play:`.
    pub name: String,
    /// The name for players.
    pub title: Label,
    /// The rules card.
    pub rules: Label,
    /// Its script, if it is one of the story's own.
    pub script: Option<Arc<Script>>,
    /// All that it says, for translators.
    pub words: &'static [Phrase],
    /// How it can end.
    pub outcomes: Vec<Outcome>,
    /// The outcomes that only the story can give it, and that play never comes to.
    pub given_outcomes: &'static [Outcome],
    /// The names of the things that happen in it, which it reports with [`MoveContext::mark`].
    pub moments: &'static [&'static str],
    /// The ids of its own moves, which no action of a story can have.
    pub moves: Vec<String>,
    /// The steps that it takes as a [`GameCommand`], and the facts that `set` can change.
    pub commands: &'static [&'static str],
    /// Whether a story's actions stand among its own moves, where one costs a turn.
    pub lists_actions: bool,
    /// What an expression in its `during`, actions and outcomes can ask it through [`Game::fact`], by the names that authors write.
    pub facts: Vec<GameFact>,
    /// What `with` takes.
    pub settings: Vec<Setting>,
    /// What the player may do while it runs.
    pub allows: Allows,
    /// Whether members can fall in it. Losing such a game with no steps for that is a game over.
    pub is_deadly: bool,
    /// Whether its view keeps the narration panel of the `panels` layout, so that the story can speak there.
    pub has_narration_panel: bool,
    /// Its options and ranking in the arcade. A game that has these is a minigame: it is in the arcade, shows its
    /// rules on first meeting, and can be skipped by a player who cannot play it.
    pub arcade: Option<Arcade>,
    /// Whether it makes the purse worth showing throughout the story.
    pub shows_gold: fn(&GameSettings) -> bool,
    /// Whether settings that are each in range also go together. Called on loading.
    pub check: fn(&GameSettings, &Catalog) -> Result<(), Refusal>,
    /// Whether it fits an 80×24 terminal.
    pub fits: fn(&Self, &GameSettings, &Catalog) -> Result<(), Refusal>,
    /// What it reads and changes. It must hold whatever the settings that are still unknown come to.
    pub declare: fn(&Self, &GameSettings, &[GameCommand], &Catalog) -> Declaration,
    /// Sets it up. Loading a save starts it again, on a copy of the world as it was before.
    pub start: fn(&Self, &GameSettings, &mut MoveContext) -> Started,
}

impl GameKind {
    /// The outcomes that its story has made up for it, with their names.
    pub fn own_outcomes(&self) -> impl Iterator<Item = (&str, Outcome)> {
        let declared = self.script.iter().flat_map(|script| &script.outcomes);
        let made_up = declared.filter(|(_, outcome)| matches!(outcome, Outcome::Own(_)));
        made_up.map(|(name, outcome)| (name.as_str(), *outcome))
    }

    /// The name that authors write for one of its outcomes.
    pub fn outcome_name(&self, outcome: Outcome) -> &str {
        match self.own_outcomes().find(|&(_, known)| known == outcome) {
            Some((name, _)) => name,
            None => outcome.built_in_name().unwrap_or(""),
        }
    }

    /// Whether it is in the arcade.
    pub fn is_minigame(&self) -> bool {
        self.arcade.is_some()
    }

    /// Whether it is only visited: there is nothing to win or lose, and so no result to show.
    pub fn is_visit(&self) -> bool {
        self.outcomes == [Outcome::Leave]
    }

    /// The outcome of giving up, if that can be done.
    pub fn surrender(&self) -> Option<Outcome> {
        if self.is_visit() {
            return Some(Outcome::Leave);
        }
        self.outcomes.contains(&Outcome::Lose).then_some(Outcome::Lose)
    }
}
