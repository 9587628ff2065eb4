//! The author's tests, and their moves.

use super::key::Takes::*;
use super::key::{FormatKey, KeyedForm, Record, key};

record! {
    /// One of the author's tests.
    playthrough: Record::new("playthrough", "a playthrough"), {
        SEED = key("seed", Number, "The seed of the dice (default {default}).").or_number(0);
        REACHED = key("reached", ListOf(&Id), "The endings that count as seen before.");
        ENCOUNTERS = key("encounters", Flag, "Whether walking brings encounters (default {default}).").or_word("true");
        MOVES = key("moves", ListOf(&Move), "What the player does, each where the story next needs them.");
        ENDING = key("ending", Id, "The ending that it must come to.");
    }
}

keyed_forms! {
    /// A move of a playthrough, by its main key.
    MoveName {
        Choose = key("choose", Text, "Picks an option by id, number, whole text or unique start. `timeout` waits.");
        Answer = key("answer", Text, "Types into an `ask`, or a bet.");
        Outcome = key("outcome", Outcome, "Settles a game unplayed."), beside [move_keys::SCORE];
        Fell = key("fell", Id, "Makes a foe fall unplayed, so that the entries which wait for its `fall` fire.");
        Cheat = key("cheat", Text, "Enters a cheat code.");
        Use = key("use", Id, "Uses an item."), beside [move_keys::FOR];
        Equip = key("equip", Id, "Puts an item on."), beside [move_keys::FOR];
        Unequip = key("unequip", Id, "Takes an item off."), beside [move_keys::FOR];
        Skill = key("skill", Id, "Uses a field skill."), beside [move_keys::BY, move_keys::FOR];
        Swap = key("swap", Id, "Brings this member out of the reserve."), beside [move_keys::REPLACED];
        Screen = key("screen", Id, "Looks at one of the story's screens.");
        Talk = key("talk", Id, "Talks to a companion.");
        Encounter = key("encounter", Text, "Brings the encounter of this tile, which must be in reach.");
        Roll = key("roll", Number, "What the next `random()` gives, or the branch that the next `random:` takes.");
        See = key("see", Text, "Asserts that this was shown since the last input.");
        Expect = key("expect", Condition, "Asserts a condition.");
    }
}

/// The keys that stand beside the main key of a move.
#[allow(missing_docs, reason = "each key carries its own help")]
pub mod move_keys {
    use super::*;

    pub const SCORE: FormatKey = key("score", Number, "The score that it is settled with.");
    pub const FOR: FormatKey = key("for", Id, "The member that it is for.");
    pub const BY: FormatKey = key("by", Id, "The member who uses it.");
    pub const REPLACED: FormatKey = key("for", Id, "The fighter who makes room (default: the last).");
}
