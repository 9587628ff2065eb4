//! The outline of a file.

use std::ops::Range;

use super::analysis::parse;
use super::fields::{Field, Keys, Role, fields};
use super::lines::end_of_entry;
use crate::base::diagnostic::FileId;
use crate::story::Tables;
use crate::story::format::{IdKind, Takes, file, map};

/// A section, one of its entries, or a name inside that.
#[derive(Debug)]
pub struct OutlineEntry {
    /// Its key or id.
    pub name: String,
    /// Where that is written.
    pub name_range: Range<usize>,
    /// All that belongs to it.
    pub range: Range<usize>,
    /// Whether it is an event, which a trial run can start at.
    pub is_event: bool,
    /// What it holds.
    pub children: Vec<OutlineEntry>,
}

/// The sections of a file's text.
pub fn outline(source: &str, tables: &Tables) -> Vec<OutlineEntry> {
    let documents = parse(source, FileId::default());
    let mut sections: Vec<OutlineEntry> = Vec::new();
    let mut last_key = "";
    for field in fields(&documents, tables) {
        let is_key = matches!(field.role, Role::Key(..));
        let Some(depth) = depth_of(&field, last_key) else {
            if is_key {
                last_key = field.text;
            }
            continue;
        };
        let name_range = field.span.range();
        let end = if is_key {
            end_of_entry(source, name_range.start)
        } else {
            name_range.end
        };
        let entry = OutlineEntry {
            name: field.text.to_owned(),
            range: name_range.start..end,
            name_range,
            is_event: depth == 1 && field.scope.section == file::EVENTS.name,
            children: Vec::new(),
        };
        add_at_depth(&mut sections, depth, entry);
    }
    sections
}

/// How deep a field stands in the outline, if it is in it: 0 for a section, 1 for an entry, and 2 for a name inside that.
fn depth_of(field: &Field, last_key: &str) -> Option<usize> {
    // By address, since a key further in may be spelt like the entry's id.
    let is_entry = std::ptr::eq(field.text, field.scope.entry);
    // Former ids and a game's outcomes are made up where they stand too, but name no place.
    let may_name_place = last_key != map::WAS.name && field.scope.section != file::GAMES.name;
    match field.role {
        Role::Key(Keys::Record(record), Some(_)) if record.name == file::RECORD.name => Some(0),
        Role::Key(Keys::Ids(IdKind::New), _) if is_entry => Some(1),
        Role::Key(Keys::Ids(IdKind::New), _) if is_thing(field) => Some(2),
        Role::Value(Takes::Id(IdKind::New), _) if may_name_place => Some(2),
        _ => None,
    }
}

fn is_thing(field: &Field) -> bool {
    if field.scope.section != file::MAPS.name {
        return false;
    }
    let things = field.scope.holder.and_then(|holder| holder.get(map::THINGS.name));
    things.is_some_and(|things| things.get(field.text).is_some())
}

fn add_at_depth(entries: &mut Vec<OutlineEntry>, depth: usize, mut entry: OutlineEntry) {
    if depth == 0 {
        entries.push(entry);
    } else if let Some(parent) = entries.last_mut()
        && parent.range.contains(&entry.range.start)
    {
        entry.range.end = entry.range.end.min(parent.range.end).max(entry.name_range.end);
        add_at_depth(&mut parent.children, depth - 1, entry);
    }
}
