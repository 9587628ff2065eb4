//! Reading single values, and saying what is wrong with them in a writer's words.
//!
//! What needs nothing but the YAML, such as a number or the keys of a map, is read by methods of [`Report`]. What
//! names something or adds to the story's tables, such as a text or a picture, is read by a [`ValueReader`].
//!
//! A reader gives `None` only after the fault has been reported. One whose name ends in `_at` takes a map and a key of
//! the format, and also gives `None` if that key is left out.

mod art;
mod expressions;
mod faces;
mod figures;
mod images;
mod keys;
mod names;
pub(super) mod nodes;
pub mod paths;
mod plain;
mod sounds;

pub use self::faces::FaceNames;
use super::report::Report;
use super::story_files::StoryFiles;
use crate::base::id::GameId;
use crate::story::{InGame, Names, Owner, Tables};

/// Reads values at one point of a story. It only borrows, and holds no state of its own.
pub(super) struct ValueReader<'a, 'f> {
    pub report: &'a mut Report,
    pub files: &'a mut StoryFiles<'f>,
    pub tables: &'a mut Tables,
    /// Whose labels and inputs can be named here.
    pub owner: Option<Owner>,
    /// Whose facts can be asked for here.
    pub facts: FactScope,
}

/// Whose facts can be asked for at some point of a story. A game whose name is misspelt is `None`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FactScope {
    Nobody,
    /// In a game's `during` or `actions`, or in an enemy's `tactics`.
    During(Option<GameId>),
    /// In the steps for one of a game's outcomes.
    After(Option<GameId>),
    /// In a skill's `says`.
    Skill,
}

impl<'a, 'f> ValueReader<'a, 'f> {
    /// A reader for what stands outside any list of steps.
    pub fn new(report: &'a mut Report, files: &'a mut StoryFiles<'f>, tables: &'a mut Tables) -> Self {
        Self {
            report,
            files,
            tables,
            owner: None,
            facts: FactScope::Nobody,
        }
    }

    /// A reader like this one, in which other facts can be asked for.
    pub fn with_facts(&mut self, facts: FactScope) -> ValueReader<'_, 'f> {
        ValueReader {
            report: self.report,
            files: self.files,
            tables: self.tables,
            owner: self.owner,
            facts,
        }
    }

    /// The names that can be used here.
    pub fn names(&self) -> Names<'_> {
        let game = match self.facts {
            FactScope::Nobody => InGame::None,
            FactScope::During(None) | FactScope::After(None) => InGame::Any,
            FactScope::During(Some(game)) => InGame::Of(&self.tables.games[game]),
            FactScope::After(Some(game)) => InGame::After(&self.tables.games[game]),
            FactScope::Skill => InGame::Skill,
        };
        Names {
            tables: self.tables,
            owner: self.owner,
            game,
        }
    }
}
