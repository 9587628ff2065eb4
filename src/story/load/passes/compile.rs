//! The pass that compiles every list of steps, and with them reads the events, maps and cheats that hold them.

use super::define::DefinedStory;
use super::merge::Sections;
use super::renames::FormerIds;
use crate::base::id::{EventId, Id};
use crate::base::yaml::{MapEntry, Node};
use crate::story::format::{character, event, file, item};
use crate::story::load::entries::{cheats, maps};
use crate::story::load::read::ValueReader;
use crate::story::load::read::nodes::{has, items_at};
use crate::story::load::report::Report;
use crate::story::load::steps::{compile_script, compile_skill_game, is_step_or_speaker};
use crate::story::load::story_files::StoryFiles;
use crate::story::scope::BACKGROUNDS;
use crate::story::{Owner, Tables};

/// A story whose steps are all compiled and linked.
pub struct CompiledStory {
    pub tables: Tables,
}

/// Takes the events out of `sections`, and drops each one's YAML once it is read, to keep peak memory down.
pub fn compile_steps(
    defined: DefinedStory,
    former_ids: &FormerIds,
    sections: &mut Sections,
    files: &mut StoryFiles,
    report: &mut Report,
) -> CompiledStory {
    let mut tables = defined.tables;
    let reader = &mut ValueReader::new(report, files, &mut tables);
    for (id, entry) in sections.with_ids(file::ITEMS) {
        if let Some(steps) = entry.node.get(item::USE.name) {
            let body = compile_script(reader, former_ids, Owner::Item(id), entry.span, steps.items());
            reader.tables.catalog.items[id].steps = Some(body);
        }
    }
    for (id, entry) in sections.with_ids(file::CHARACTERS) {
        if let Some(steps) = entry.node.get(character::TALK.name) {
            let body = compile_script(reader, former_ids, Owner::Talk(id), entry.span, steps.items());
            reader.tables.catalog.characters[id].talk = Some(body);
        }
    }
    for (id, entry) in sections.with_ids(file::SKILLS) {
        reader.tables.catalog.skills[id].game = compile_skill_game(reader, former_ids, id, entry);
    }
    for (index, entry) in sections.take(file::EVENTS).into_iter().enumerate() {
        compile_event(reader, former_ids, EventId::at(index), &entry);
    }
    maps::define_all(reader, former_ids, &defined.maps);
    for (id, entry) in sections.with_ids(file::CHEATS) {
        reader.tables.cheats[id] = cheats::read_cheat(reader, former_ids, id, entry);
    }
    CompiledStory { tables }
}

fn compile_event(reader: &mut ValueReader, former_ids: &FormerIds, id: EventId, entry: &MapEntry) {
    if !reader.report.is_for(entry.span) {
        reader.tables.events[id].body = compile_script(reader, former_ids, Owner::Event(id), entry.span, &[]);
        return;
    }
    let node = &entry.node;
    let mut steps = node.items();
    if node.is_map() && !is_single_step(reader.tables, node) {
        reader.report.check_record(node, &event::RECORD, entry.span);
        reader.tables.events[id].title = reader.text_at(node, event::TITLE);
        reader.tables.events[id].background = reader.named_at(node, event::BACKGROUND, &BACKGROUNDS);
        steps = items_at(node, event::STEPS);
    }
    reader.tables.events[id].body = compile_script(reader, former_ids, Owner::Event(id), entry.span, steps);
}

/// Whether a map looks like a step and nothing like an event, and so is a list of one step.
fn is_single_step(tables: &Tables, node: &Node) -> bool {
    let is_event_key = |key: &str| event::RECORD.has(key) && tables.catalog.characters.find(key).is_none();
    let entries = node.entries();
    !has(node, event::STEPS)
        && !entries.iter().any(|entry| is_event_key(&entry.key))
        && entries.iter().any(|entry| is_step_or_speaker(tables, &entry.key))
}
