//! The outline of a file, and the names of a whole story.

use std::ops::Range;

use super::analysis::parse;
use super::fields::{Keys, Role, fields};
use super::{Analysis, end_of_entry};
use crate::base::diagnostic::{FileId, Span};
use crate::story::format::{IdKind, Takes, file, map};
use crate::story::{NameRole, Symbol, Tables};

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
        let name_range = field.span.range();
        let is_entry = std::ptr::eq(field.text, field.scope.entry);
        let is_thing = field.scope.section == file::MAPS.name
            && field
                .scope
                .holder
                .and_then(|holder| holder.get(map::THINGS.name))
                .is_some_and(|things| things.get(field.text).is_some());
        let depth = match field.role {
            Role::Key(Keys::Record(record), Some(_)) if record.name == file::RECORD.name => 0,
            Role::Key(Keys::Ids(IdKind::New), _) if is_entry => 1,
            Role::Key(Keys::Ids(IdKind::New), _) if is_thing => 2,
            Role::Value(Takes::Id(IdKind::New), _)
                if last_key != map::WAS.name && field.scope.section != file::GAMES.name =>
            {
                2
            }
            Role::Key(..) => {
                last_key = field.text;
                continue;
            }
            Role::Value(..) | Role::Speaker => continue,
        };
        let is_key = matches!(field.role, Role::Key(..));
        let entry = OutlineEntry {
            name: field.text.to_owned(),
            range: name_range.start..if is_key {
                end_of_entry(source, name_range.start)
            } else {
                name_range.end
            },
            name_range,
            is_event: depth == 1 && field.scope.section == file::EVENTS.name,
            children: Vec::new(),
        };
        add_at_depth(&mut sections, depth, entry);
    }
    sections
}

fn add_at_depth(entries: &mut Vec<OutlineEntry>, depth: usize, mut entry: OutlineEntry) {
    if depth == 0 {
        entries.push(entry);
    } else if let Some(parent) = entries
        .last_mut()
        .filter(|parent| parent.range.contains(&entry.range.start))
    {
        entry.range.end = entry.range.end.min(parent.range.end).max(entry.name_range.end);
        add_at_depth(&mut parent.children, depth - 1, entry);
    }
}

/// What an author calls the kind of a symbol.
pub(super) fn noun_of(tables: &Tables, symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Variable(variable) if tables.is_input(variable) => "input",
        Symbol::Variable(_) => "variable",
        Symbol::Definition(_) => "definition",
        Symbol::Meter(_) => "meter",
        Symbol::Character(_) => "character",
        Symbol::Face(_) => "face",
        Symbol::Background(_) => "background",
        Symbol::Event(event) if tables.events[event].map.is_some() => "map",
        Symbol::Event(_) => "event",
        Symbol::Place(_) => "label, option or thing",
        Symbol::Spot(..) => "spot",
        Symbol::Ending(_) => "ending",
        Symbol::Achievement(_) => "achievement",
        Symbol::Quest(_) => "quest",
        Symbol::Cheat(_) => "cheat",
        Symbol::Item(_) => "item",
        Symbol::Group(_) => "group",
        Symbol::Screen(_) => "screen",
        Symbol::Skill(_) => "skill",
        Symbol::Enemy(_) => "enemy",
        Symbol::Status(_) => "status",
        Symbol::Element(_) => "element",
        Symbol::Game(_) => "game",
        Symbol::Setting(..) => "setting",
        Symbol::Outcome(_) => "outcome",
        Symbol::GameFact(_) => "fact of a game",
    }
}

/// Where each name is defined that has some letters in it, with what it is. It gives at `most` so many.
pub fn symbols(analysis: &Analysis, letters: &str, most: usize) -> Vec<(Span, &'static str)> {
    let letters = letters.to_lowercase();
    let mut found = Vec::new();
    for known in analysis
        .names
        .occurrences()
        .iter()
        .filter(|known| known.role == NameRole::Definition)
    {
        if found.len() < most && analysis.sources().slice(known.span).to_lowercase().contains(&letters) {
            found.push((known.span, noun_of(analysis.tables(), known.symbol)));
        }
    }
    found
}
