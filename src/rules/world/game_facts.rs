//! What expressions can ask of games, such as `game.turn`.

use std::ops::Index;

use foldhash::HashMap;

use crate::base::id::{GameFactId, Rows};
use crate::rules::expr::Type;

/// One thing that can be asked of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFact {
    /// The fact's name as authors write it, with its prefix.
    pub name: String,
    /// The type of the fact's value.
    pub kind: Type,
}

impl GameFact {
    /// The facts of a built-in game, from a table of their names and types.
    pub fn list(facts: &[(&str, Type)]) -> Vec<Self> {
        facts
            .iter()
            .map(|&(name, kind)| Self {
                name: name.to_owned(),
                kind,
            })
            .collect()
    }
}

/// The facts of all of a story's games. Two games share a fact only if both its name and its type are the same.
#[derive(Debug, Default)]
pub struct GameFacts {
    facts: Rows<GameFactId, GameFact>,
    by_name: HashMap<String, Vec<GameFactId>>,
}

impl GameFacts {
    /// Adds a fact, unless another game has it already.
    pub fn add(&mut self, fact: &GameFact) {
        if self.find(&fact.name, fact.kind).is_none() {
            let id = self.facts.push(fact.clone());
            self.by_name.entry(fact.name.clone()).or_default().push(id);
        }
    }

    /// The fact that has both this name and this type.
    pub fn find(&self, name: &str, kind: Type) -> Option<GameFactId> {
        let namesakes = self.by_name.get(name)?;
        namesakes.iter().copied().find(|&id| self.facts[id].kind == kind)
    }

    /// The first fact called `name`, whatever its type. That is a built-in game's, if one has such a fact.
    pub fn first_named(&self, name: &str) -> Option<GameFactId> {
        self.by_name.get(name)?.first().copied()
    }

    /// The id of every fact.
    pub fn ids(&self) -> impl Iterator<Item = GameFactId> + use<> {
        self.facts.ids()
    }

    /// A fact's name as authors write it.
    pub fn name(&self, id: GameFactId) -> &str {
        &self.facts[id].name
    }
}

impl Index<GameFactId> for GameFacts {
    type Output = Type;

    fn index(&self, id: GameFactId) -> &Type {
        &self.facts[id].kind
    }
}
