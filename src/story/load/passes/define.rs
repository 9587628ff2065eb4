//! The pass that reads all of each entry but its steps, which need to know what an item costs and which faces a
//! character has.

use super::declare::{DeclaredStory, LocalRenames};
use super::merge::Sections;
use crate::base::id::MapId;
use crate::base::yaml::MapEntry;
use crate::rules::expr::Type;
use crate::story::Tables;
use crate::story::format::{file, goal, quest};
use crate::story::load::entries::{cast, combat, definitions, games, scenery, screens};
use crate::story::load::read::ValueReader;
use crate::story::load::report::Report;
use crate::story::load::story_files::StoryFiles;

/// A story that is complete but for its steps, and the maps and cheats that are made of steps.
pub struct DefinedStory {
    pub tables: Tables,
    /// The maps that could be declared, each with its entry.
    pub maps: Vec<(MapId, MapEntry)>,
    pub local_renames: LocalRenames,
}

pub fn define_entries(
    declared: DeclaredStory,
    sections: &Sections,
    files: &mut StoryFiles,
    report: &mut Report,
) -> DefinedStory {
    let mut tables = declared.tables;
    let reader = &mut ValueReader::new(report, files, &mut tables);

    // These come first, since the entries below may ask for a game's facts, use a definition, or name a status.
    for entry in sections.entries(file::GAMES) {
        games::add_game(reader, entry);
    }
    definitions::define_all(reader, sections.entries(file::DEFINE));
    for entry in sections.entries(file::ALWAYS) {
        if let Some(condition) = reader.expression(&entry.node, Type::Flag) {
            reader.tables.invariants.push((entry.key.to_string(), condition));
        }
    }
    screens::add_meters(reader, sections.entries(file::METERS));
    combat::add_statuses(reader, sections.entries(file::STATUSES));

    for (id, entry) in sections.with_ids(file::CHARACTERS) {
        reader.tables.catalog.characters[id] = cast::read_character(reader, entry);
    }
    for (id, entry) in sections.with_ids(file::BACKGROUNDS) {
        reader.tables.backgrounds[id] = scenery::read_background(reader, entry);
    }
    for (id, entry) in sections.with_ids(file::ITEMS) {
        reader.tables.catalog.items[id] = cast::read_item(reader, entry);
    }
    for (id, entry) in sections.with_ids(file::GROUPS) {
        cast::define_group(reader, id, entry);
    }
    for (id, entry) in sections.with_ids(file::SCREENS) {
        reader.tables.catalog.screens[id] = screens::read_screen(reader, entry);
    }
    for (id, entry) in sections.with_ids(file::SKILLS) {
        reader.tables.catalog.skills[id] = combat::read_skill(reader, entry);
    }
    for (id, entry) in sections.with_ids(file::ENEMIES) {
        reader.tables.catalog.enemies[id] = combat::read_enemy(reader, entry);
    }
    for (id, entry) in sections.with_ids(file::ENDINGS) {
        reader.tables.catalog.endings[id] = scenery::read_milestone(reader, entry, &goal::RECORD);
    }
    for (id, entry) in sections.with_ids(file::ACHIEVEMENTS) {
        reader.tables.catalog.achievements[id] = scenery::read_milestone(reader, entry, &goal::RECORD);
    }
    for (id, entry) in sections.with_ids(file::QUESTS) {
        reader.tables.catalog.quests[id] = scenery::read_milestone(reader, entry, &quest::RECORD);
    }
    DefinedStory {
        tables,
        maps: declared.maps,
        local_renames: declared.local_renames,
    }
}
