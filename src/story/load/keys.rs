//! The keys of the story format, and the words that only the loader reads. The editor schema is made from these too.

use std::sync::LazyLock;

use crate::rules::world::QuestState;
use crate::story::{Layout, Roaming, Side, StageEffect, Transition};

/// The top-level keys.
pub const SECTIONS: &[&str] = &[
    "story",
    "vars",
    "define",
    "meters",
    "characters",
    "backgrounds",
    "events",
    "maps",
    "games",
    "endings",
    "achievements",
    "quests",
    "cheats",
    "items",
    "statuses",
    "skills",
    "enemies",
    "playthroughs",
];
/// The keys of `story`.
pub const STORY: &[&str] = &[
    "title", "start", "id", "author", "language", "format", "cover", "gold", "party", "items", "terms", "theme",
];
/// The keys of its `theme`.
pub const THEME: &[&str] = &["paper", "ink", "accent", "border"];
/// The keys of a variable or an input written as a map.
pub const VARIABLE: &[&str] = &["value", "was"];
/// The keys of a meter.
pub const METER: &[&str] = &["title", "value", "max", "if"];
/// The keys of a character.
pub const CHARACTER: &[&str] = &[
    "name", "color", "art", "faces", "sprite", "stats", "growth", "skills", "takes", "immune", "talk", "was",
];
/// The keys of a background.
pub const BACKGROUND: &[&str] = &["art", "title", "layout", "music", "gallery", "was"];
/// The keys of art written as a map.
pub const ART: &[&str] = &["file", "text", "frames", "fps", "color", "palette"];
/// The keys of an event written as a map.
pub const EVENT: &[&str] = &["steps", "background", "title", "was", "inputs"];
/// The keys of an option.
pub const OPTION: &[&str] = &["text", "if", "locked", "once", "id", "then", "goto", "leave", "was"];
/// The keys of a map.
pub const MAP: &[&str] = &["title", "grid", "tiles", "things", "art", "background", "music", "was"];
/// The keys of one of the story's own games.
pub const GAME: &[&str] = &[
    "title", "script", "rules", "settings", "outcomes", "moves", "texts", "pace", "size", "pictures", "was",
];
/// The keys of one of its moves.
pub const GAME_MOVE: &[&str] = &["text", "key"];
/// The keys of a tile.
pub const TILE: &[&str] = &["wall", "color", "art"];
/// The keys of a thing on a map.
pub const THING: &[&str] = &[
    "at",
    "text",
    "if",
    "locked",
    "once",
    "then",
    "goto",
    "leave",
    "underfoot",
    "roams",
    "art",
    "color",
    "was",
];
/// The keys of a branch of `when`.
pub const WHEN: &[&str] = &["if", "then"];
/// The keys of a branch of `random`.
pub const RANDOM: &[&str] = &["weight", "then"];
/// The keys of an entry of `during`.
pub const DURING: &[&str] = &["after", "if", "repeat", "aside", "then", "outcome"];
/// The keys of an action.
pub const ACTION: &[&str] = &["text", "if", "locked", "once", "id", "then", "goto", "outcome", "was"];
/// The keys of an ending or achievement written as a map.
pub const GOAL: &[&str] = &["title", "about", "hint", "was"];
/// The keys of a quest written as a map.
pub const QUEST: &[&str] = &["title", "about", "was"];
/// The keys of a cheat.
pub const CHEAT: &[&str] = &["code", "keys", "only", "if", "once", "then", "outcome", "was"];
/// The keys of an item.
pub const ITEM: &[&str] = &[
    "name", "about", "price", "heal", "restore", "damage", "revive", "cure", "slot", "attack", "defense", "speed",
    "element", "use", "was",
];
/// The keys of a skill.
pub const SKILL: &[&str] = &[
    "name", "about", "cost", "target", "power", "heal", "status", "chance", "element", "warn", "says", "level", "was",
];
/// The keys of a status.
pub const STATUS: &[&str] = &[
    "name",
    "turns",
    "attack",
    "defense",
    "speed",
    "damage",
    "hp",
    "skips",
    "ends_on_hit",
    "was",
];
/// The keys of an entry of `tactics`.
pub const TACTIC: &[&str] = &["if", "skill"];
/// The keys of an enemy.
pub const ENEMY: &[&str] = &[
    "name", "art", "stats", "skills", "tactics", "takes", "immune", "enters", "xp", "gold", "drops", "was",
];
/// The keys of a playthrough.
pub const PLAYTHROUGH: &[&str] = &["seed", "reached", "moves", "ending"];

/// Each move of a playthrough, and the keys it also takes.
pub const MOVES: &[(&str, &[&str])] = &[
    ("choose", &[]),
    ("answer", &[]),
    ("outcome", &["score"]),
    ("cheat", &[]),
    ("use", &["for"]),
    ("equip", &["for"]),
    ("unequip", &["for"]),
    ("talk", &[]),
    ("roll", &[]),
    ("see", &[]),
    ("expect", &[]),
];

/// The keys that dialogue also takes.
pub const DIALOGUE: &[&str] = &["face"];

/// Each step, and the keys it also takes. Any step takes `if`, and `play` takes its game's outcomes.
pub const STEPS: &[(&str, &[&str])] = &[
    ("say", &[]),
    ("choice", &["repeat", "once", "timeout", "else"]),
    ("ask", &["prompt", "max"]),
    ("set", &[]),
    ("if", &["then", "else"]),
    ("when", &["else"]),
    ("random", &[]),
    ("label", &["was"]),
    ("goto", &[]),
    ("call", &["with"]),
    ("return", &[]),
    ("end", &[]),
    ("background", &["transition"]),
    ("show", &["at", "face"]),
    ("hide", &[]),
    ("effect", &[]),
    ("wait", &[]),
    ("give", &["count"]),
    ("take", &["count"]),
    ("equip", &["for"]),
    ("join", &[]),
    ("dismiss", &[]),
    ("heal", &[]),
    ("quest", &["status"]),
    ("achieve", &[]),
    ("checkpoint", &[]),
    ("chapter", &[]),
    ("music", &[]),
    ("sound", &[]),
    ("play", &["with", "during", "actions", "music"]),
    ("become", &[]),
    ("summon", &[]),
    ("walk", &["at"]),
];

/// The words for `layout`.
pub const LAYOUTS: [(&str, Layout); 3] = [
    ("novel", Layout::Novel),
    ("page", Layout::Page),
    ("panels", Layout::Panels),
];
/// The words for `transition`.
pub const TRANSITIONS: [(&str, Transition); 3] = [
    ("cut", Transition::Cut),
    ("fade", Transition::Fade),
    ("wipe", Transition::Wipe),
];
/// The words for `at`.
pub const SIDES: [(&str, Side); 3] = [("left", Side::Left), ("center", Side::Center), ("right", Side::Right)];
/// The words for `roams`.
pub const ROAMINGS: [(&str, Roaming); 2] = [("wander", Roaming::Wander), ("chase", Roaming::Chase)];
/// The words for `effect`.
pub const EFFECTS: [(&str, StageEffect); 2] = [("shake", StageEffect::Shake), ("flash", StageEffect::Flash)];
/// The words for a quest's `status`.
pub const QUEST_STATUSES: [(&str, QuestState); 3] = [
    ("active", QuestState::Active),
    ("done", QuestState::Done),
    ("failed", QuestState::Failed),
];

/// The ids that no character may have: the words of the format when it was first released. The list is frozen, since
/// one more would break every story with a character of that id. Over any newer word, a declared name wins.
pub const FORBIDDEN_IDS: [&str; 49] = [
    "say",
    "choice",
    "repeat",
    "timeout",
    "else",
    "ask",
    "prompt",
    "max",
    "set",
    "if",
    "then",
    "when",
    "random",
    "label",
    "goto",
    "call",
    "return",
    "end",
    "background",
    "transition",
    "show",
    "at",
    "face",
    "hide",
    "effect",
    "wait",
    "give",
    "take",
    "count",
    "equip",
    "for",
    "join",
    "dismiss",
    "heal",
    "quest",
    "status",
    "achieve",
    "checkpoint",
    "play",
    "with",
    "during",
    "win",
    "lose",
    "draw",
    "leave",
    "flee",
    "all",
    "party",
    "foe",
];

/// Whether an id is among the [`FORBIDDEN_IDS`].
pub fn is_forbidden_id(id: &str) -> bool {
    // This is asked for every line of dialogue.
    static IDS: LazyLock<foldhash::HashSet<&str>> = LazyLock::new(|| FORBIDDEN_IDS.into_iter().collect());
    IDS.contains(id)
}

/// The keys that may stand beside a step's own.
pub fn beside(step: &str) -> Option<&'static [&'static str]> {
    // This too is asked for every line of dialogue.
    static KEYS: LazyLock<foldhash::HashMap<&str, &[&str]>> = LazyLock::new(|| STEPS.iter().copied().collect());
    KEYS.get(step).copied()
}

/// Whether a word belongs to the format, in a step or beside one.
pub fn is_step_word(word: &str) -> bool {
    is_forbidden_id(word)
        || STEPS
            .iter()
            .any(|(step, others)| *step == word || others.contains(&word))
}
