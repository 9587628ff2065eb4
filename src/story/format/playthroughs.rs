//! The author's tests, and their moves.

use super::key::Takes::*;
use super::key::{FormatKey, IdKind, KeyedForm, Record, key};

record! {
    /// One of the author's tests.
    playthrough: Record::new("playthrough", "a playthrough"), {
        SEED = key("seed", Number, "The seed of the dice (default {default}).").or_number(0);
        REACHED = key("reached", ListOf(&Id(IdKind::Ending)), "The endings that count as seen before.");
        ENCOUNTERS = key("encounters", Flag, "Whether walking brings encounters (default {default}).").or_word("true");
        MOVES = key("moves", ListOf(&Move), "What the player does, each where the story next needs them.");
        ENDING = key("ending", Id(IdKind::Ending), "The ending that it must come to.");
    }
}

keyed_forms! {
    /// A move of a playthrough, by its main key.
    MoveName {
        Choose = key("choose", IdOrWords(IdKind::Offer), "Picks an option by id, number, whole text or unique start. `timeout` waits.");
        Answer = key("answer", Plain, "Types into an `ask`, or a bet.");
        Outcome = key("outcome", Outcome, "Settles a game unplayed."), beside [move_keys::SCORE];
        Fell = key("fell", Id(IdKind::Enemy), "Makes a foe fall unplayed, so that the entries which wait for its `fall` fire.");
        Cheat = key("cheat", IdOrWords(IdKind::Cheat), "Enters a cheat code.");
        Use = key("use", Id(IdKind::Item), "Uses an item."), beside [move_keys::FOR];
        Equip = key("equip", Id(IdKind::Item), "Puts an item on."), beside [move_keys::FOR];
        Unequip = key("unequip", Id(IdKind::Item), "Takes an item off."), beside [move_keys::FOR];
        Skill = key("skill", Id(IdKind::Skill), "Uses a field skill."), beside [move_keys::BY, move_keys::FOR];
        Swap = key("swap", Id(IdKind::Character), "Brings this member out of the reserve."), beside [move_keys::REPLACED];
        Screen = key("screen", Id(IdKind::Screen), "Looks at one of the story's screens.");
        Talk = key("talk", Id(IdKind::Character), "Talks to a companion.");
        Encounter = key("encounter", IdOrWords(IdKind::Encounter), "Brings the encounter of this tile, which must be in reach.");
        Roll = key("roll", Number, "What the next `random()` gives, or the branch that the next `random:` takes.");
        See = key("see", Plain, "Asserts that this was shown since the last input.");
        Expect = key("expect", Condition, "Asserts a condition.");
    }
}

/// The keys that stand beside the main key of a move.
#[allow(missing_docs, reason = "each key carries its own help")]
pub mod move_keys {
    use super::*;

    pub const SCORE: FormatKey = key("score", Number, "The score that it is settled with.");
    pub const FOR: FormatKey = key("for", Id(IdKind::Character), "The member that it is for.");
    pub const BY: FormatKey = key("by", Id(IdKind::Character), "The member who uses it.");
    pub const REPLACED: FormatKey = key(
        "for",
        Id(IdKind::Character),
        "The fighter who makes room (default: the last).",
    );
}
