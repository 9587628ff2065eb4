//! The fixed words that some keys take, each with what it means.

use crate::rules::world::{Direction, Fallen, QuestState};
use crate::story::{Fit, Layout, Roaming, Side, StageEffect, Transition};

/// The words for a background's `layout`.
pub const LAYOUTS: [(&str, Layout); 4] = [
    ("novel", Layout::Novel),
    ("full", Layout::Full),
    ("page", Layout::Page),
    ("panels", Layout::Panels),
];
/// The words for a background's `fit`.
pub const FITS: [(&str, Fit); 2] = [("cover", Fit::Cover), ("contain", Fit::Contain)];
/// The words for `transition`.
pub const TRANSITIONS: [(&str, Transition); 3] = [
    ("cut", Transition::Cut),
    ("fade", Transition::Fade),
    ("wipe", Transition::Wipe),
];
/// The words for a portrait's `at`.
pub const SIDES: [(&str, Side); 3] = [("left", Side::Left), ("center", Side::Center), ("right", Side::Right)];
/// The words for `roams`.
pub const ROAMINGS: [(&str, Roaming); 2] = [("wander", Roaming::Wander), ("chase", Roaming::Chase)];
/// The words for `facing` and `walks`.
pub const DIRECTIONS: [(&str, Direction); 4] = [
    ("up", Direction::Up),
    ("right", Direction::Right),
    ("down", Direction::Down),
    ("left", Direction::Left),
];
/// The words for `effect`.
pub const EFFECTS: [(&str, StageEffect); 2] = [("shake", StageEffect::Shake), ("flash", StageEffect::Flash)];
/// The words for a quest's `status`.
pub const QUEST_STATUSES: [(&str, QuestState); 3] = [
    ("active", QuestState::Active),
    ("done", QuestState::Done),
    ("failed", QuestState::Failed),
];
/// The words for `fallen`.
pub const FALLEN: [(&str, Fallen); 2] = [("rise", Fallen::Rise), ("stay", Fallen::Stay)];
