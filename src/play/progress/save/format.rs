//! The parts of a save, in the current format. None of them is a type of the interpreter's, so a change there cannot
//! change what is stored. A change here is a new format, and the type as it was moves to the file of the old one.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::rules::expr::Value;

/// A step or a list of steps, as `event#node`.
pub type SavedAnchor = String;

/// The alternatives that each tag has given: by anchor, and then by the number of the tag among all that stand there.
pub type SavedAlternatives = BTreeMap<SavedAnchor, BTreeMap<usize, Vec<usize>>>;

/// The dice, as PCG's state and increment.
pub type SavedDice = rand_pcg::Pcg32;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum SavedValue {
    Number(i64),
    Flag(bool),
    Text(String),
}

impl From<&Value> for SavedValue {
    fn from(value: &Value) -> Self {
        match value {
            Value::Number(number) => Self::Number(*number),
            Value::Flag(flag) => Self::Flag(*flag),
            Value::Text(text) => Self::Text(text.to_string()),
        }
    }
}

impl From<&SavedValue> for Value {
    fn from(value: &SavedValue) -> Self {
        match value {
            SavedValue::Number(number) => Self::Number(*number),
            SavedValue::Flag(flag) => Self::Flag(*flag),
            SavedValue::Text(text) => Self::Text(text.as_str().into()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedWaiting {
    Line,
    /// At text that was left to be joined.
    Aside,
    Pause,
    Choice,
    Answer,
    Move,
    Result,
    GameOver,
    /// The step has yet to run.
    Nothing,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedMoment {
    pub at: SavedAnchor,
    pub frames: Vec<SavedFrame>,
    pub world: SavedWorld,
    pub dice: SavedDice,
    pub background: Option<String>,
    /// Left, centre and right.
    pub portraits: [Option<SavedPortrait>; 3],
    /// For characters with layers, the names of the choices that have been made.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub wardrobe: BTreeMap<String, Vec<String>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shows_map: bool,
    /// The file that was playing, or an empty text for silence. It is left out if the story had no sound.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub music: Option<String>,
}

impl SavedMoment {
    /// The games that were under way, the innermost last.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &SavedGame> {
        self.frames.iter().filter_map(|frame| match frame {
            SavedFrame::Game(game) => Some(&**game),
            _ => None,
        })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedPortrait {
    pub who: String,
    pub face: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SavedFrame {
    Call {
        at: SavedAnchor,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        outcome: Option<String>,
        /// What the called event's inputs were before, where that is not their default.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        shadowed: BTreeMap<String, SavedValue>,
    },
    Game(Box<SavedGame>),
    Walk(Box<SavedWalk>),
    Interrupt {
        at: SavedAnchor,
        waiting: SavedWaiting,
        line: Option<SavedLine>,
        outcome: Option<String>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedWalk {
    pub at: SavedAnchor,
    pub map: String,
    pub stand: SavedStand,
    /// Each one's column, row and rest, in the order of the map.
    pub roamers: Vec<(i32, i32, u8)>,
    pub dice: SavedDice,
    /// For each of the `roamers`, the way that it last went, and the stop of its patrol that it is going to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub courses: Vec<(Option<SavedDirection>, usize)>,
    /// The way that the player faces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heading: Option<SavedDirection>,
    /// The steps that lead from the player back past each companion, as the letters `u`, `r`, `d` and `l`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub trail: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub staging: Vec<SavedFigure>,
    /// The id of the thing that a menu is taking the player to, and the pieces and steps that it is within.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub journey: Option<(String, usize, usize)>,
}

/// One of the letters `u`, `r`, `d` and `l`.
pub type SavedDirection = char;

/// Somebody whom a `move` has moved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedFigure {
    /// With neither a thing nor a character, it is the view.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thing: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<String>,
    /// The column and row that a thing has left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub home: Option<(i32, i32)>,
    pub column: i32,
    pub row: i32,
    pub facing: SavedDirection,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedStand {
    pub column: i32,
    pub row: i32,
    /// The id of the thing last used.
    pub last: Option<String>,
    /// What could be walked to from there: the ids of things, and `@` for the start, with spaces between them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reach: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedLine {
    /// The values in the speaker's name.
    pub name: Vec<SavedValue>,
    /// Each step with the values in its text.
    pub pieces: Vec<(SavedAnchor, Vec<SavedValue>)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedWorld {
    /// An input is `event.input`, and is left out while it has its default.
    pub vars: BTreeMap<String, SavedValue>,
    /// How far each tag of alternatives has come.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub turns: SavedAlternatives,
    /// The facts that games ended with, by their `play` steps.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub last_facts: BTreeMap<SavedAnchor, BTreeMap<String, SavedValue>>,
    /// By map.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub stood: BTreeMap<String, SavedStand>,
    /// The steps that are left until each encounter, by map and by tile.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub encounters: BTreeMap<String, BTreeMap<String, i64>>,
    pub gold: i64,
    pub score: i64,
    pub cheated: bool,
    /// The endings that had been seen when this game began. A save from before these were kept takes the profile's.
    pub reached: Option<BTreeSet<String>>,
    /// By `event`, `event.label`, or the anchor of an option that has no id.
    pub visits: BTreeMap<String, i64>,
    pub items: BTreeMap<String, i64>,
    pub quests: BTreeMap<String, String>,
    pub party: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reserve: Vec<String>,
    pub members: BTreeMap<String, SavedMember>,
    /// The statuses that persist, by character.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub afflictions: BTreeMap<String, Vec<String>>,
    pub cheats: Vec<String>,
    pub achieved: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedMember {
    pub max_hp: i64,
    pub max_mp: i64,
    pub attack: i64,
    pub defense: i64,
    pub speed: i64,
    pub hp: i64,
    pub mp: i64,
    pub xp: i64,
    pub level: i64,
    pub worn: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedGame {
    pub at: SavedAnchor,
    /// What each number of its settings came to, by the setting's name.
    pub numbers: BTreeMap<String, Vec<i64>>,
    pub state: SavedGameState,
    pub fired: Vec<SavedAnchor>,
    #[serde(default)]
    pub agenda: SavedAgenda,
    pub before: SavedMoment,
    pub result: Option<SavedResult>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SavedAgenda {
    pub is_sweeping: bool,
    pub due: Vec<SavedAnchor>,
    pub is_ending: bool,
    pub owes_turn: bool,
    pub has_moved: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedResult {
    pub outcome: String,
    pub score: i64,
    pub card: Vec<String>,
}

/// A game's own state, as JSON whose shape is part of the format too.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String")]
pub enum SavedGameState {
    Json(String),
    /// The game could not be put into JSON, for this reason. A save with this in it cannot be written.
    Unwritable(String),
}

impl From<String> for SavedGameState {
    fn from(json: String) -> Self {
        Self::Json(json)
    }
}

impl Serialize for SavedGameState {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Json(json) => out.serialize_str(json),
            Self::Unwritable(reason) => Err(serde::ser::Error::custom(reason)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_that_has_no_json_is_an_error_and_never_null() {
        assert_eq!(
            serde_yaml::to_string(&SavedGameState::Json("{}".into())).unwrap(),
            "'{}'\n"
        );
        let error = serde_yaml::to_string(&SavedGameState::Unwritable("a key is no text".into())).unwrap_err();
        assert_eq!(error.to_string(), "a key is no text");
    }
}
