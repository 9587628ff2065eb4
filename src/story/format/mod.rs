//! The story format, declared once: every section, step and key, with its type, range, default and help.
//!
//! The loader takes its known keys, required keys, ranges and defaults from here, `madang schema` is made from here,
//! and a test holds the tables of the reference to it.
//!
//! To add a key, add a line to its record and read it in `story::load`. To add a step, add a line to [`StepName`], and
//! the compiler then points to the one place that must compile it.

mod key;
#[macro_use]
mod macros;

mod cast;
mod games;
mod header;
mod maps;
mod playthroughs;
mod scenes;
mod steps;
mod words;

pub use cast::{character, enemy, growth, item, skill, stats, status, tactic};
pub use games::{action, during, game, game_move};
pub use header::{file, meter, screen, screen_row, story, terms, theme, variable};
pub use key::{ArtFileKind, FileKind, FormatKey, IdKind, KeyedForm, Presence, Record, Takes};
pub use maps::{encounters, map, thing, tile};
pub use playthroughs::{MoveName, move_keys, playthrough};
pub use scenes::{art, background, cheat, event, goal, quest};
pub use steps::{StepName, is_step_word, option, random, step_keys, step_words, when};
pub use words::{DIRECTIONS, EFFECTS, FALLEN, FITS, LAYOUTS, QUEST_STATUSES, ROAMINGS, SIDES, TRANSITIONS};

/// The version of the format that this release reads.
pub const VERSION: i64 = 1;

/// Every record that can stand inside a story file.
pub fn records() -> Vec<&'static Record> {
    let steps = StepName::ALL.iter().flat_map(|step| step.form().keys());
    let moves = MoveName::ALL.iter().flat_map(|name| name.form().keys());
    let mut pending: Vec<&FormatKey> = file::RECORD.keys.iter().chain(steps).chain(moves).collect();
    let mut records: Vec<&Record> = Vec::new();
    while let Some(key) = pending.pop() {
        let Some(record) = key.takes.record() else { continue };
        if records.iter().all(|known| known.name != record.name) {
            records.push(record);
            pending.extend(record.keys);
        }
    }
    records
}
