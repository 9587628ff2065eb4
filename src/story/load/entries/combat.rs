//! Stats, statuses, elements, skills and enemies.

use crate::base::diagnostic::{Code, Span};
use crate::base::id::{ElementId, GameId, Id, StatusId};
use crate::base::yaml::{MapEntry, Node};
use crate::rules::games::{Form, GameKind};
use crate::rules::world::{
    BuiltInStatus, Countdown, Element, Enemy, HpChange, Remedy, Resistances, Skill, Stats, Status, StatusName, Tactic,
    Targets,
};
use crate::story::format::{FormatKey, Record, enemy, skill, stats, status, tactic};
use crate::story::load::read::nodes::{entries_among, entry_at, has, items_at};
use crate::story::load::read::{FactScope, ValueReader};
use crate::story::load::report::Report;
use crate::story::scope::{SKILLS, STATUSES};
use crate::story::{Symbol, Tables};

/// The `power` of a skill that does what a plain attack does.
const PLAIN_ATTACK_POWER: i64 = 100;

/// The five numbers under a key. `record` has a key for each, in the order of [`Stats`].
pub fn read_stats(report: &mut Report, node: &Node, key: FormatKey, record: &Record) -> Option<Stats> {
    let node = node.get(key.name)?;
    report.check_record(node, record, node.span);
    let mut numbers = [0; 5];
    for (number, &key) in numbers.iter_mut().zip(record.keys) {
        *number = report.number_or_default(node, key);
    }
    Some(numbers.into())
}

/// Adds the built-in statuses, and then the story's own. One of the same id takes the place of a built-in one.
pub fn add_statuses(reader: &mut ValueReader, entries: &[MapEntry]) {
    for (name, usual) in BuiltInStatus::ALL {
        reader.tables.catalog.statuses.add(name, usual.status());
    }
    for entry in entries {
        let status = read_status(reader, entry);
        let statuses = &mut reader.tables.catalog.statuses;
        let id = match statuses.find(&entry.key) {
            Some(built_in) => {
                statuses[built_in] = status;
                built_in
            }
            None => statuses.add(&entry.key, status),
        };
        reader.report.note_definition(Symbol::Status(id), entry.span);
    }
}

fn read_status(reader: &mut ValueReader, entry: &MapEntry) -> Status {
    let node = &entry.node;
    let name = reader.text_or_id(entry, status::NAME);
    let report = &mut *reader.report;
    report.check_record(node, &status::RECORD, entry.span);
    let skips = report.is_set(node, status::SKIPS);
    let persists = report.is_set(node, status::PERSISTS);
    if skips
        && persists
        && let Some(written) = entry_at(node, status::PERSISTS)
    {
        let message = "a status that persists cannot have `skips`, since its bearer might never move again";
        report.fault(Code::Type, written.span, message, "remove one of the two");
    }
    Status {
        span: Some(entry.span),
        countdown: if persists {
            Countdown::Never
        } else {
            Countdown::LaterTurnEnds
        },
        name: StatusName::Own(name),
        turns: report.number_or_default(node, status::TURNS),
        attack: report.percent_or_default(node, status::ATTACK),
        defense: report.percent_or_default(node, status::DEFENSE),
        speed: report.percent_or_default(node, status::SPEED),
        damage: report.percent_or_default(node, status::DAMAGE),
        hp: read_hp_change(report, node).unwrap_or(HpChange::Points(status::HP.default_number())),
        skips,
        ends_on_hit: report.is_set(node, status::ENDS_ON_HIT),
        ..Status::default()
    }
}

fn read_hp_change(report: &mut Report, node: &Node) -> Option<HpChange> {
    let node = node.get(status::HP.name)?;
    let wanted = "a whole number such as -4, or a share such as \"-10%\"";
    let text = report.expect_scalar(node, wanted)?.trim();
    if text.ends_with('%') {
        let digits = text.trim_end_matches('%').trim_end();
        let percent = report.parse_number(node, digits, -100..=100, wanted)?;
        return Some(HpChange::Share(percent, 100));
    }
    let points = report.parse_number(node, text, status::HP.range(), wanted)?;
    Some(HpChange::Points(points))
}

/// The element of a name, which is made the first time that it is named.
fn element_named(reader: &mut ValueReader, name: &str, span: Span) -> Option<ElementId> {
    let id = match reader.tables.catalog.elements.find(name) {
        Some(known) => known,
        None => {
            if !reader.report.check_id(name, span) {
                return None;
            }
            let element = Element {
                name: reader.tables.add_bare_text(&name.replace('_', " "), span),
                dealt: None,
                taken: None,
            };
            reader.tables.catalog.elements.add(name, element)
        }
    };
    reader.report.note_use(Symbol::Element(id), span);
    Some(id)
}

/// The `element` of a skill or an item.
pub fn read_element_dealt(reader: &mut ValueReader, node: &Node, key: FormatKey) -> Option<ElementId> {
    let node = node.get(key.name)?;
    let name = reader.report.expect_scalar(node, "an id, such as `fire`")?;
    let id = element_named(reader, name, node.span)?;
    reader.tables.catalog.elements[id].dealt.get_or_insert(node.span);
    Some(id)
}

/// The `takes` and `immune` of a character or an enemy.
pub fn read_resistances(
    reader: &mut ValueReader,
    node: &Node,
    takes_key: FormatKey,
    immune_key: FormatKey,
) -> Resistances {
    let mut takes = Vec::new();
    for entry in reader
        .report
        .map_at(node, takes_key, "`takes`, in percent, as in {fire: 200}")
    {
        let element = element_named(reader, &entry.key, entry.span);
        let percent = reader.report.expect_percent(&entry.node, takes_key.range());
        if let Some((element, percent)) = element.zip(percent) {
            reader.tables.catalog.elements[element].taken.get_or_insert(entry.span);
            takes.push((element, percent));
        }
    }
    Resistances {
        takes,
        immune: reader.all_named_at(node, immune_key, &STATUSES),
    }
}

/// Reads all of a skill but its game, which is compiled with the steps.
pub fn read_skill(reader: &mut ValueReader, entry: &MapEntry) -> Skill {
    let node = &entry.node;
    reader.report.check_record(node, &skill::RECORD, entry.span);
    if has(node, skill::CHANCE) {
        reader
            .report
            .require(node, skill::STATUS.name, "a skill with a `chance`", entry.span);
    }
    check_game_keys(reader.report, entry);
    let power = reader.report.number_at(node, skill::POWER);
    let status = reader.named_at(node, skill::STATUS, &STATUSES);
    let is_remedy = entries_among(node, &[skill::HEAL, skill::REVIVE, skill::CURE])
        .next()
        .is_some();

    let guards = status == Some(StatusId::at(BuiltInStatus::Guard as usize));
    let usual_targets = match power {
        None if is_remedy => Targets::Ally,
        None if guards => Targets::Itself,
        _ => Targets::Enemy,
    };
    let targets = reader
        .report
        .word_at(node, skill::TARGET, &Targets::ALL)
        .unwrap_or(usual_targets);
    let only_attacks = !is_remedy && status.is_none() && targets.is_hostile();
    let usual_power = if only_attacks { PLAIN_ATTACK_POWER } else { 0 };
    let is_field = reader.report.is_set(node, skill::FIELD);
    if is_field {
        check_field_skill(reader.report, node, is_remedy && !targets.is_hostile());
    }
    Skill {
        name: reader.text_or_id(entry, skill::NAME),
        about: reader.text_at(node, skill::ABOUT),
        cost: reader.report.number_or_default(node, skill::COST),
        targets,
        power: power.unwrap_or(usual_power),
        remedy: Remedy {
            heal: reader.report.number_or_default(node, skill::HEAL),
            restore: 0,
            revive: reader.report.number_or_default(node, skill::REVIVE),
            cure: reader.all_named_at(node, skill::CURE, &STATUSES),
        },
        is_field,
        game: None,
        status,
        chance: reader.report.percent_or_default(node, skill::CHANCE),
        element: read_element_dealt(reader, node, skill::ELEMENT),
        warn: reader.text_at(node, skill::WARN),
        says: reader.with_facts(FactScope::Skill).text_at(node, skill::SAYS),
        level: reader.report.number_or_default(node, skill::LEVEL),
    }
}

/// Sees that `play` and `strength` come together, and `with` only beside them.
fn check_game_keys(report: &mut Report, entry: &MapEntry) {
    let node = &entry.node;
    if has(node, skill::PLAY) {
        report.require(node, skill::STRENGTH.name, "a skill with `play`", entry.span);
    } else if let Some(needy) = entries_among(node, &[skill::WITH, skill::STRENGTH]).next() {
        let noun = format!("a skill with `{}`", needy.key);
        report.require(node, skill::PLAY.name, &noun, entry.span);
    }
}

fn check_field_skill(report: &mut Report, node: &Node, helps_friends: bool) {
    let Some(field) = entry_at(node, skill::FIELD) else {
        return;
    };
    if has(node, skill::PLAY) {
        let message = "a skill with `play` cannot be `field`, since its game is played inside a battle";
        report.fault(Code::Type, field.span, message, "remove one of the two");
    } else if !helps_friends {
        let message = "outside a battle, this skill would do nothing for the party";
        let hint = "give it `heal`, `revive` or `cure` and a friendly `target`, or remove `field`";
        report.fault(Code::Type, field.span, message, hint);
    }
}

pub fn read_enemy(reader: &mut ValueReader, entry: &MapEntry) -> Enemy {
    let node = &entry.node;
    reader.report.check_record(node, &enemy::RECORD, entry.span);
    let gold = reader.report.number_or_default(node, enemy::GOLD);
    reader.tables.uses_gold |= gold > 0;
    Enemy {
        name: reader.text_or_id(entry, enemy::NAME),
        art: reader.art_at(node, enemy::ART),
        stats: read_stats(reader.report, node, enemy::STATS, &stats::RECORD).unwrap_or_default(),
        skills: reader.all_named_at(node, enemy::SKILLS, &SKILLS),
        tactics: read_tactics(reader, node),
        resistances: read_resistances(reader, node, enemy::TAKES, enemy::IMMUNE),
        enters: reader.text_at(node, enemy::ENTERS),
        xp: reader.report.number_or_default(node, enemy::XP),
        gold,
        drops: reader.item_numbers_at(node, enemy::DROPS, "`drops`, in percent, as in {potion: 50}"),
    }
}

fn read_tactics(reader: &mut ValueReader, enemy: &Node) -> Vec<Tactic> {
    let game = game_with_enemies(reader.tables);
    let mut reader = reader.with_facts(FactScope::During(game));
    let mut tactics = Vec::new();
    for node in items_at(enemy, enemy::TACTICS) {
        reader.report.check_record(node, &tactic::RECORD, node.span);
        let condition = reader.condition_at(node, tactic::IF);
        if let Some(skill) = reader.named_at(node, tactic::SKILL, &SKILLS) {
            let condition = condition.map(|condition| (condition.expr, condition.span));
            tactics.push(Tactic { condition, skill });
        }
    }
    tactics
}

/// The game in which enemies are met, and whose facts their tactics can ask for.
pub fn game_with_enemies(tables: &Tables) -> Option<GameId> {
    let takes_enemies = |game: &GameKind| {
        game.settings
            .iter()
            .any(|setting| matches!(setting.form, Form::Enemies(_)))
    };
    let (id, _) = tables.games.iter().find(|(_, game)| takes_enemies(game))?;
    Some(id)
}
