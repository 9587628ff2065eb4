//! Characters, and what they carry and fight with.

use super::key::Takes::*;
use super::key::{FORMER_IDS, FormatKey, IdKind, Record, key};
use super::maps::GLOWING;
use crate::rules::world::{MAX_LEVEL, MAX_PRICE, MAX_STAT};

/// The most that a status or an element makes of a number, in percent.
const MAX_PERCENT: i64 = 100_000;

record! {
    /// A speaker or party member.
    character: Record::new("character", "a character"), {
        NAME = key("name", Text, "The name on the plate (default: the id). It may insert values.");
        COLOR = key("color", Color, "The colour of the name.");
        ART = key("art", Art, "The usual portrait.");
        FACES = key("faces", ById(&Art), "Other portraits, by name.");
        LAYERS = key(
            "layers",
            ById(&ById(&Art)),
            "In place of `art` and `faces`: layers from the back to the front, each with its choices by name.",
        );
        SPRITE = key("sprite", Art, "Their picture on a map.");
        GLOW = GLOWING;
        STATS = key("stats", Fields(&stats::RECORD), "The numbers of a party member at level 1. `hp` is required.");
        GROWTH = key("growth", Fields(&growth::RECORD), "What each level adds.");
        SKILLS = key("skills", ListOf(&Id(IdKind::Skill)), "All the skills that this member knows or will learn.");
        TAKES = key("takes", ByName(IdKind::Element, &Percent), "The damage that this member takes from each element, in percent.")
            .between(0, MAX_PERCENT);
        IMMUNE = key("immune", ListOf(&Status), "The statuses that never take on this member.");
        TALK = key("talk", Steps, "The steps that the player can start with T while this character is in the party.");
        WAS = FORMER_IDS;
    }
}

record! {
    /// A fighter's numbers.
    stats: Record::new("stats", "`stats`"), {
        HP = key("hp", Number, "Hit points.").between(1, MAX_STAT).required_once_merged();
        MP = key("mp", Number, "Magic points, which skills cost.").between(0, MAX_STAT).or_number(0);
        ATTACK = key("attack", Number, "A plain hit does about this, less half the target's defense.")
            .between(0, MAX_STAT).or_number(0);
        DEFENSE = key("defense", Number, "Half of this is taken off each hit.").between(0, MAX_STAT).or_number(0);
        SPEED = key("speed", Number, "The fastest act first.").between(0, MAX_STAT).or_number(0);
    }
}

record! {
    /// What each level adds to a fighter's numbers.
    growth: Record::new("growth", "`growth`"), {
        HP = key("hp", Number, "Hit points.").between(0, MAX_STAT).or_number(0);
        MP = stats::MP;
        ATTACK = stats::ATTACK;
        DEFENSE = stats::DEFENSE;
        SPEED = stats::SPEED;
    }
}

record! {
    /// Something to carry.
    item: Record::new("item", "an item"), {
        NAME = key("name", Text, "Its name (default: the id).");
        ABOUT = key("about", Text, "Its description.");
        GROUP = key("group", Id(IdKind::Group), "The part of the inventory that it is in.");
        ART = key("art", Art, "Its picture.");
        PRICE = key("price", Number, "What a shop asks. Without one it is a key item, and cannot be sold.")
            .between(0, MAX_PRICE);
        HEAL = key("heal", Number, "The hit points that it gives.").between(0, MAX_STAT).or_number(0);
        RESTORE = key("restore", Number, "The magic points that it gives.").between(0, MAX_STAT).or_number(0);
        DAMAGE = key("damage", Number, "What it does to one foe.").between(0, MAX_STAT).or_number(0);
        REVIVE = key("revive", Number, "The hit points that it gives a fallen member.")
            .between(0, MAX_STAT).or_number(0);
        CURE = key("cure", ListOf(&Status), "The statuses that it ends.");
        SLOT = key("slot", Slot, "Where it is worn.");
        ATTACK = key("attack", Number, "What wearing it adds to attack.").between(-MAX_STAT, MAX_STAT).or_number(0);
        DEFENSE = key("defense", Number, "What wearing it adds to defense.").between(-MAX_STAT, MAX_STAT).or_number(0);
        SPEED = key("speed", Number, "What wearing it adds to speed.").between(-MAX_STAT, MAX_STAT).or_number(0);
        ELEMENT = key("element", Id(IdKind::Element), "The element of a missile, or of plain attacks with a weapon.");
        USE = key("use", Steps, "The steps that using it runs, outside games.");
        WAS = FORMER_IDS;
    }
}

record! {
    /// Something that a fighter can do.
    skill: Record::new("skill", "a skill"), {
        NAME = key("name", Text, "Its name (default: the id).");
        ABOUT = key("about", Text, "Its description.");
        COST = key("cost", Number, "The magic points that it takes.").between(0, MAX_STAT).or_number(0);
        TARGET = key("target", Targets, "Whom it reaches, as its user sees them.");
        POWER = key("power", Number, "Its damage, in percent of a plain attack.").between(0, MAX_STAT);
        HEAL = key("heal", Number, "The hit points that it gives.").between(0, MAX_STAT).or_number(0);
        REVIVE = item::REVIVE;
        CURE = item::CURE;
        FIELD = key("field", Flag, "It can also be used from the party's page.");
        STATUS = key("status", Status, "What it leaves on each target.");
        CHANCE = key("chance", Percent, "How often the status takes, in percent (default {default}).")
            .between(0, 100).or_number(100);
        ELEMENT = key("element", Id(IdKind::Element), "Any id, such as fire. A target's `takes` says what that does.");
        WARN = key("warn", Text, "Its user spends a turn showing this, and strikes on the next.");
        SAYS = key("says", Text, "What the log says of its use. It may insert ${user} and ${target}.");
        PLAY = key("play", Id(IdKind::Game), "A game that is played each time that it is used.");
        WITH = key("with", ByName(IdKind::Setting, &Plain), "That game's settings.");
        STRENGTH = key(
            "strength",
            ByName(IdKind::Outcome, &Amount),
            "For each outcome of that game, how much of the skill then comes, in percent. It may read `score`.",
        );
        LEVEL = key("level", Number, "The level at which it is learnt (default {default}).")
            .between(1, MAX_LEVEL).or_number(1);
        WAS = FORMER_IDS;
    }
}

record! {
    /// Something that lasts a few of a fighter's turns.
    status: Record::new("status_rules", "a status"), {
        NAME = key("name", Text, "Its name (default: the id).");
        TURNS = key("turns", Number, "How many of its bearer's turns it lasts (default {default}).")
            .between(1, 9999).or_number(3);
        ATTACK = key("attack", Percent, "What it makes of attack, in percent.").between(0, MAX_PERCENT).or_number(100);
        DEFENSE = key("defense", Percent, "What it makes of defense, in percent.")
            .between(0, MAX_PERCENT).or_number(100);
        SPEED = key("speed", Percent, "What it makes of speed, in percent.").between(0, MAX_PERCENT).or_number(100);
        DAMAGE = key("damage", Percent, "What it makes of the damage that its bearer takes, in percent.")
            .between(0, MAX_PERCENT).or_number(100);
        HP = key(
            "hp",
            Percent,
            "Added after each of its bearer's turns: a number, or a share of the maximum such as \"-10%\".",
        ).between(-MAX_STAT, MAX_STAT).or_number(0);
        SKIPS = key("skips", Flag, "Its bearer loses each turn.");
        PERSISTS = key("persists", Flag, "It does not count down, and outlasts the battle.");
        ENDS_ON_HIT = key("ends_on_hit", Flag, "A hit ends it.");
        WAS = FORMER_IDS;
    }
}

record! {
    /// A kind of foe.
    enemy: Record::new("enemy", "an enemy"), {
        NAME = key("name", Text, "Its name (default: the id).");
        ART = key("art", Art, "Its picture.");
        STATS = key("stats", Fields(&stats::RECORD), "Its numbers. `hp` is required.").required_once_merged();
        SKILLS = key("skills", ListOf(&Id(IdKind::Skill)), "What it can do besides attacking.");
        TACTICS = key(
            "tactics",
            ListOf(&Fields(&tactic::RECORD)),
            "The first of these that applies decides its turn.",
        );
        TAKES = key(
            "takes",
            ByName(IdKind::Element, &Percent),
            "The damage that it takes from each element, in percent, as in {fire: 200}.",
        ).between(0, MAX_PERCENT);
        IMMUNE = key("immune", ListOf(&Status), "The statuses that never take on it.");
        ENTERS = key("enters", Text, "What the log says as it appears.");
        XP = key("xp", Number, "The experience for beating it.").between(0, MAX_STAT).or_number(0);
        GOLD = key("gold", Number, "The gold for beating it.").between(0, MAX_STAT).or_number(0);
        DROPS = key("drops", ByName(IdKind::Item, &Number), "What it may leave, in percent, as in {potion: 50}.").between(0, 100);
        WAS = FORMER_IDS;
    }
}

record! {
    /// An entry of an enemy's `tactics`.
    tactic: Record::new("tactic", "a tactic"), {
        IF = key("if", Condition, "When it applies. Here `foe` is the one acting.");
        SKILL = key("skill", Id(IdKind::Skill), "The skill to use, if it can be paid for.").required();
    }
}
