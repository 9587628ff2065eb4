//! Characters, items and groups of items.

use super::combat::{read_element_dealt, read_resistances, read_stats};
use super::portraits::read_layers;
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::GroupId;
use crate::base::yaml::{MapEntry, Node};
use crate::rules::world::{Character, GearSlot, Item, Remedy};
use crate::story::format::{FormatKey, character, growth, item, stats};
use crate::story::load::read::ValueReader;
use crate::story::load::read::nodes::{entries_among, has};
use crate::story::load::report::Report;
use crate::story::scope::{GROUPS, SKILLS, STATUSES};

/// The keys that say what an item is for. It may have those of only one row.
const ITEM_PURPOSES: [&[FormatKey]; 4] = [
    &[item::HEAL, item::RESTORE, item::REVIVE, item::CURE],
    &[item::DAMAGE],
    &[item::SLOT],
    &[item::USE],
];

/// Reads all of a character but `talk`, which is compiled with the other steps.
pub fn read_character(reader: &mut ValueReader, entry: &MapEntry) -> Character {
    let node = &entry.node;
    reader.report.check_record(node, &character::RECORD, entry.span);
    let only_for_fighters = [
        character::GROWTH,
        character::SKILLS,
        character::TAKES,
        character::IMMUNE,
    ];
    for needy in entries_among(node, &only_for_fighters) {
        let noun = format!("a character with `{}`", needy.key);
        reader.report.require(node, character::STATS.name, &noun, entry.span);
    }
    Character {
        span: entry.span,
        name: reader.text_or_id(entry, character::NAME),
        color: reader.report.color_at(node, character::COLOR).unwrap_or_default(),
        art: reader.art_at(node, character::ART),
        sprite: reader.art_at(node, character::SPRITE),
        glow: reader.report.number_at(node, character::GLOW).map(|cells| cells as i32),
        layers: read_layers(reader, node),
        is_layered: has(node, character::LAYERS),
        stats: read_stats(reader.report, node, character::STATS, &stats::RECORD),
        growth: read_stats(reader.report, node, character::GROWTH, &growth::RECORD).unwrap_or_default(),
        skills: reader.all_named_at(node, character::SKILLS, &SKILLS),
        resistances: read_resistances(reader, node, character::TAKES, character::IMMUNE),
        talk: None,
    }
}

/// Reads all of an item but `use`, which is compiled with the other steps.
pub fn read_item(reader: &mut ValueReader, entry: &MapEntry) -> Item {
    let node = &entry.node;
    reader.report.check_record(node, &item::RECORD, entry.span);
    check_purpose(reader.report, node);

    let attack = reader.report.number_or_default(node, item::ATTACK);
    let defense = reader.report.number_or_default(node, item::DEFENSE);
    let speed = reader.report.number_or_default(node, item::SPEED);
    if attack != 0 || defense != 0 || speed != 0 {
        reader
            .report
            .require(node, item::SLOT.name, "an item that changes stats", entry.span);
    }

    // A faulty price or slot still counts as one, so that shops and `equip` do not complain of it again.
    let mut price = None;
    if has(node, item::PRICE) {
        price = Some(reader.report.number_or_default(node, item::PRICE));
    }
    let mut slot = None;
    if has(node, item::SLOT) {
        slot = reader
            .report
            .word_at(node, item::SLOT, &GearSlot::ALL)
            .or(Some(GearSlot::Charm));
    }
    if let Some(element) = node.get(item::ELEMENT.name)
        && !has(node, item::DAMAGE)
        && slot != Some(GearSlot::Weapon)
    {
        let message = "only a missile or a weapon has an `element`";
        let hint = "give it `damage`, or `slot: weapon`; to resist an element, give the character `takes`";
        reader.report.fault(Code::Type, element.span, message, hint);
    }
    Item {
        span: entry.span,
        name: reader.text_or_id(entry, item::NAME),
        about: reader.text_at(node, item::ABOUT),
        group: reader.named_at(node, item::GROUP, &GROUPS),
        art: reader.art_at(node, item::ART),
        price,
        remedy: Remedy {
            heal: reader.report.number_or_default(node, item::HEAL),
            restore: reader.report.number_or_default(node, item::RESTORE),
            revive: reader.report.number_or_default(node, item::REVIVE),
            cure: reader.all_named_at(node, item::CURE, &STATUSES),
        },
        damage: reader.report.number_or_default(node, item::DAMAGE),
        element: read_element_dealt(reader, node, item::ELEMENT),
        slot,
        bonus: [0, 0, attack, defense, speed].into(),
        steps: None,
    }
}

/// Reads a group's name. Its items are known already, and must have been read.
pub fn define_group(reader: &mut ValueReader, id: GroupId, entry: &MapEntry) {
    let name = reader.text(&entry.node);
    let catalog = &mut reader.tables.catalog;
    catalog.groups[id].span = entry.span;
    catalog.groups[id].name = name;
    if let Some(item) = catalog.items.find(&entry.key) {
        let message = format!("`{}` is both a group and an item", entry.key);
        let fault = Diagnostic::new(Code::Duplicate, entry.span, message)
            .also(catalog.items[item].span, "the item")
            .hint("rename one of them, since `pick` can name either");
        reader.report.push(fault);
    }
}

fn check_purpose(report: &mut Report, node: &Node) {
    let mut purposes = ITEM_PURPOSES.iter().filter_map(|keys| entries_among(node, keys).next());
    if let Some(first) = purposes.next()
        && let Some(second) = purposes.next()
    {
        report.clash(
            first,
            second,
            "an item either helps a friend, hurts a foe, is worn, or runs steps",
        );
    }
}
