//! The pass that reads the author's playthroughs.

use super::compile::CompiledStory;
use super::merge::Sections;
use crate::base::diagnostic::{Code, Span, did_you_mean, excerpt};
use crate::base::id::{CharacterId, SkillId};
use crate::base::yaml::{MapEntry, Node};
use crate::rules::expr::Type;
use crate::story::format::{MoveName, file, move_keys, playthrough};
use crate::story::load::read::ValueReader;
use crate::story::load::read::nodes::items_at;
use crate::story::load::report::Report;
use crate::story::load::story_files::StoryFiles;
use crate::story::scope::{CHARACTERS, ENDINGS, ENEMIES, ITEMS, SCREENS, SKILLS};
use crate::story::{Playthrough, PlaythroughMove, Symbol};

pub fn read_playthroughs(
    compiled: &mut CompiledStory,
    sections: &Sections,
    files: &mut StoryFiles,
    report: &mut Report,
) {
    // An assertion about gold does not put the purse on the player's screen.
    let uses_gold = compiled.tables.uses_gold;
    let reader = &mut ValueReader::new(report, files, &mut compiled.tables);
    for entry in sections.entries(file::PLAYTHROUGHS) {
        if reader.report.is_for(entry.span) {
            let playthrough = read_playthrough(reader, entry);
            reader.tables.playthroughs.push(playthrough);
        }
    }
    compiled.tables.uses_gold = uses_gold;
}

fn read_playthrough(reader: &mut ValueReader, entry: &MapEntry) -> Playthrough {
    let node = &entry.node;
    reader.report.check_record(node, &playthrough::RECORD, entry.span);
    let mut moves = Vec::new();
    for item in items_at(node, playthrough::MOVES) {
        moves.extend(read_move(reader, item));
    }
    let ending = node.get(playthrough::ENDING.name);
    Playthrough {
        name: entry.key.to_string(),
        span: entry.span,
        seed: read_seed(reader.report, node).unwrap_or(playthrough::SEED.default_number().unsigned_abs()),
        reached: reader.all_named_at(node, playthrough::REACHED, &ENDINGS),
        meets_encounters: reader.report.flag_at(node, playthrough::ENCOUNTERS).unwrap_or(true),
        moves,
        ending: ending.and_then(|ending| Some((reader.named(ending, &ENDINGS)?, ending.span))),
    }
}

/// A seed takes all 64 bits, so it is not read like other numbers.
fn read_seed(report: &mut Report, node: &Node) -> Option<u64> {
    let written = node.get(playthrough::SEED.name)?;
    let seed = written.text().and_then(|text| text.parse().ok());
    if seed.is_none() {
        report.mismatch(written, "a whole number, 0 or more");
    }
    seed
}

fn read_move(reader: &mut ValueReader, node: &Node) -> Option<(PlaythroughMove, Span)> {
    let (name, value) = identify_move(reader.report, node)?;
    let known = name.form().keys().map(|key| key.name);
    reader
        .report
        .check_keys(node, &format!("the move `{}`", name.word()), known);
    let member = reader.fighter_at(node, move_keys::FOR);
    let read = match name {
        MoveName::Choose => PlaythroughMove::Choose(typed_text(reader.report, value)?),
        MoveName::Answer => PlaythroughMove::Answer(typed_text(reader.report, value)?),
        MoveName::Cheat => PlaythroughMove::Cheat(typed_text(reader.report, value)?),
        MoveName::See => PlaythroughMove::See(typed_text(reader.report, value)?),
        MoveName::Outcome => {
            let outcome = reader.report.expect_word(value, "outcome", &reader.tables.outcomes())?;
            reader.report.note_use(Symbol::Outcome(outcome), value.span);
            PlaythroughMove::Outcome(outcome, reader.report.number_at(node, move_keys::SCORE))
        }
        MoveName::Use => PlaythroughMove::Use(reader.named(value, &ITEMS)?, member),
        MoveName::Equip => PlaythroughMove::Equip(reader.equipment_named(value)?, member),
        MoveName::Unequip => PlaythroughMove::Unequip(reader.equipment_named(value)?, member),
        MoveName::Skill => PlaythroughMove::Skill {
            by: reader.fighter_at(node, move_keys::BY),
            target: member,
            skill: field_skill_named(reader, value)?,
        },
        MoveName::Swap => PlaythroughMove::Swap(reader.fighter_named(value)?, member),
        MoveName::Screen => PlaythroughMove::Screen(reader.named(value, &SCREENS)?),
        MoveName::Fell => PlaythroughMove::Fell(reader.named(value, &ENEMIES)?),
        MoveName::Talk => PlaythroughMove::Talk(talker_named(reader, value)?),
        MoveName::Encounter => PlaythroughMove::Encounter(encounter_named(reader, value)?),
        MoveName::Roll => PlaythroughMove::Roll(reader.report.expect_number(value, name.form().main.range())?),
        MoveName::Expect => PlaythroughMove::Expect(reader.expression(value, Type::Flag)?.expr),
    };
    Some((read, value.span))
}

/// Which move a map is, and the value of its main key.
fn identify_move<'n>(report: &mut Report, node: &'n Node) -> Option<(MoveName, &'n Node)> {
    let entries = report.expect_map(node, "a move");
    let mut mains = entries
        .iter()
        .filter_map(|entry| Some((MoveName::named(&entry.key)?, entry)));
    let Some((name, main)) = mains.next() else {
        for entry in entries {
            report.unknown_key(entry, "a move", MoveName::ALL.iter().map(|name| name.word()));
        }
        if node.is_map() && entries.is_empty() {
            report.fault(Code::Missing, node.span, "this move is empty", "remove it");
        }
        return None;
    };
    if let Some((_, second)) = mains.next() {
        report.clash(main, second, "each is a move of its own; start the second with a dash");
        return None;
    }
    Some((name, &main.node))
}

fn typed_text(report: &mut Report, node: &Node) -> Option<String> {
    let text = report.expect_text(node, "text")?;
    Some(text.trim_end_matches('\n').to_owned())
}

fn field_skill_named(reader: &mut ValueReader, node: &Node) -> Option<SkillId> {
    let skill = reader.named(node, &SKILLS)?;
    if !reader.tables.catalog.skills[skill].is_field {
        let hint = "give it `field: true`; or in a battle, `choose` it";
        return reader
            .report
            .fail(Code::Type, node.span, "this skill works only in battles", hint);
    }
    Some(skill)
}

fn talker_named(reader: &mut ValueReader, node: &Node) -> Option<CharacterId> {
    let who = reader.named(node, &CHARACTERS)?;
    if reader.tables.catalog.characters[who].talk.is_none() {
        let hint = "give that character `talk` steps";
        return reader
            .report
            .fail(Code::Missing, node.span, "this character has nothing to say", hint);
    }
    Some(who)
}

/// The key of a tile that has `encounters` on some map.
fn encounter_named(reader: &mut ValueReader, node: &Node) -> Option<String> {
    let tile = reader.report.expect_text(node, "a key of a map's `tiles`")?;
    let tables = &*reader.tables;
    let known = tables
        .maps
        .ids()
        .flat_map(|map| tables.encounters(map))
        .map(|encounter| &*encounter.tile);
    let known: Vec<&str> = known.collect();
    if known.contains(&tile) {
        return Some(tile.to_owned());
    }
    let hint = did_you_mean(
        tile,
        known.iter().copied(),
        "give one of a map's `tiles` some `encounters`",
    );
    let message = format!("no map has encounters on a tile `{}`", excerpt(tile));
    reader.report.fail(Code::UnknownName, node.span, message, hint)
}
