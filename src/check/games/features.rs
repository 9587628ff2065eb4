//! Telling the positions of a game apart, by the fields of its state alone.
//!
//! Random play shows what kind of field each is. One that grows or shrinks with nearly every move, such as a count of moves
//! or a list to undo them by, says nothing of where the game stands. One that random play never changes, such as the number
//! of the room, marks real progress when it does change.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use serde_json::{Map, Value as Json};

use crate::rules::games::Game;

/// What random play has shown of a field that it has changed.
#[derive(Default)]
struct FieldRecord {
    rises: usize,
    falls: usize,
}

/// What random play has shown of a game's fields.
#[derive(Default)]
pub(super) struct FieldKinds {
    records: BTreeMap<String, FieldRecord>,
    /// How many moves have changed anything.
    moves: usize,
    score_rises: usize,
}

/// Fingerprints of a position, from the finest to the coarsest.
pub(super) struct Features {
    /// A fingerprint of what hardly matters, such as the fields that only tally moves.
    pub tallies: u64,
    /// A fingerprint of the significant fields, which are all but the tallies.
    pub significant: u64,
    /// A fingerprint for each significant field, or for each of its items if it is a list.
    pub atoms: Vec<u64>,
    /// A fingerprint of the significant fields that are numbers or truths.
    pub niche: u64,
    /// A fingerprint of the numbers and truths that random play never changed.
    pub milestone: u64,
    /// A fingerprint for each truth that random play has changed.
    pub truths: Vec<u64>,
}

/// A number, or the length of a list or of a text.
fn size(field: &Json) -> Option<f64> {
    match field {
        Json::Number(number) => number.as_f64(),
        Json::Array(items) => Some(items.len() as f64),
        Json::String(text) => Some(text.len() as f64),
        _ => None,
    }
}

fn fields(position: &Json) -> impl Iterator<Item = (&String, &Json)> {
    position.as_object().into_iter().flat_map(Map::iter)
}

impl FieldKinds {
    /// Takes in one move.
    pub fn learn(&mut self, earlier: &dyn Game, later: &dyn Game) {
        let before = earlier.position();
        let after = later.position();
        if before == after {
            return;
        }
        self.moves += 1;
        self.score_rises += usize::from(later.score() > earlier.score());
        for (name, new) in fields(&after) {
            let Some(old) = before.get(name).filter(|&old| old != new) else {
                continue;
            };
            let record = self.records.entry(name.clone()).or_default();
            record.rises += usize::from(size(new) > size(old));
            record.falls += usize::from(size(new) < size(old));
        }
    }

    /// Whether the score rises with nearly every move.
    pub fn is_score_a_tally(&self) -> bool {
        2 * self.score_rises > self.moves
    }

    fn is_tally(&self, name: &str, field: &Json) -> bool {
        let Some(record) = self.records.get(name) else {
            return false;
        };
        // A list of past moves shrinks whenever one is undone.
        let counted = if field.is_array() {
            record.rises + record.falls
        } else {
            record.rises.abs_diff(record.falls)
        };
        2 * counted > self.moves
    }

    pub fn features(&self, position: &Json) -> Features {
        let hasher = FixedState::default();
        let mut features = Features {
            tallies: 0,
            significant: 0,
            atoms: Vec::new(),
            niche: 0,
            milestone: 0,
            truths: Vec::new(),
        };
        for (name, field) in fields(position) {
            let atom = hasher.hash_one((name, field));
            if self.is_tally(name, field) {
                features.tallies ^= atom;
                continue;
            }
            // In a list of places or of things, such as crates, it hardly matters which is which.
            if let Json::Array(items) = field
                && items.iter().all(|item| item.is_array() || item.is_object())
            {
                let atoms = items.iter().map(|item| hasher.hash_one((name, item)));
                features.significant ^= atoms.clone().fold(0, u64::wrapping_add);
                features.tallies ^= atom;
                features.atoms.extend(atoms);
                continue;
            }
            features.significant ^= atom;
            if let Json::Array(items) = field {
                features
                    .atoms
                    .extend(items.iter().enumerate().map(|item| hasher.hash_one((name, item))));
                continue;
            }
            features.atoms.push(atom);
            if field.is_i64() || field.is_boolean() {
                features.niche ^= atom;
                if !self.records.contains_key(name) {
                    features.milestone ^= atom;
                } else if field.is_boolean() {
                    features.truths.push(atom);
                }
            }
        }
        features
    }
}
