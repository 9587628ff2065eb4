//! The pass that reads `was`: the former ids by which saves and profiles may still know a thing.

use std::collections::HashMap;
use std::mem;

use super::define::DefinedStory;
use super::merge::Sections;
use crate::base::diagnostic::{Code, Diagnostic, Span, excerpt};
use crate::base::id::{EventId, Id, Named, PlaceId, VarId, unified};
use crate::base::yaml::{MapEntry, Node};
use crate::story::format::{FormatKey, event, file};
use crate::story::load::read::nodes::has;
use crate::story::load::report::Report;
use crate::story::{Owner, Tables};

/// The former ids of all things that have some id now, of whatever kind.
#[derive(Default)]
pub struct FormerIds(HashMap<String, Vec<String>>);

impl FormerIds {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, id: &str) -> &[String] {
        self.0.get(id).map(Vec::as_slice).unwrap_or_default()
    }
}

/// The things among which an id is unique.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum IdNamespace {
    Section(&'static str),
    Inputs(EventId),
    /// The labels, options, actions and things of one event or map.
    Places(Owner),
}

/// Adds each rightful claim to its table, so that stored names can be looked up.
pub fn read_renames(defined: &mut DefinedStory, sections: &Sections, report: &mut Report) -> FormerIds {
    let mut pass = RenameReader {
        sections,
        report,
        claimed_at: HashMap::new(),
        former_ids: FormerIds::default(),
    };
    let tables = &mut defined.tables;
    let local = mem::take(&mut defined.local_renames);
    for (input, was) in &local.inputs {
        pass.input(tables, *input, was);
    }

    // An event without `steps` is a single step, in which `was` may be a speaker.
    let events = sections.entries(file::EVENTS).iter();
    let long_events = events.filter(|entry| has(&entry.node, event::STEPS));
    for entry in long_events.chain(sections.entries(file::MAPS)) {
        pass.entry(file::EVENTS, entry, &mut tables.events);
    }
    pass.section(file::VARS, &mut tables.vars);
    pass.section(file::BACKGROUNDS, &mut tables.backgrounds);
    pass.section(file::CHEATS, &mut tables.cheats);
    pass.section(file::GAMES, &mut tables.games);
    pass.section(file::CHARACTERS, &mut tables.catalog.characters);
    pass.section(file::ITEMS, &mut tables.catalog.items);
    pass.section(file::SKILLS, &mut tables.catalog.skills);
    pass.section(file::STATUSES, &mut tables.catalog.statuses);
    pass.section(file::ENEMIES, &mut tables.catalog.enemies);
    pass.section(file::ENDINGS, &mut tables.catalog.endings);
    pass.section(file::ACHIEVEMENTS, &mut tables.catalog.achievements);
    pass.section(file::QUESTS, &mut tables.catalog.quests);

    for (place, was) in &local.places {
        pass.place(tables, *place, was);
    }
    pass.former_ids
}

struct RenameReader<'a> {
    sections: &'a Sections,
    report: &'a mut Report,
    /// Where each former id is claimed.
    claimed_at: HashMap<(IdNamespace, String), Span>,
    former_ids: FormerIds,
}

impl RenameReader<'_> {
    fn section<I: Id, T>(&mut self, section: FormatKey, rows: &mut Named<I, T>) {
        for entry in self.sections.entries(section) {
            self.entry(section, entry, rows);
        }
    }

    fn entry<I: Id, T>(&mut self, section: FormatKey, entry: &MapEntry, rows: &mut Named<I, T>) {
        let Some(was) = entry.node.get(event::WAS.name) else {
            return;
        };
        let Some(id) = rows.find(&entry.key) else { return };
        let is_live = |name: &str| rows.find(name).is_some();
        for former in self.claims(IdNamespace::Section(section.name), &entry.key, was, is_live) {
            rows.add_former_name(id, &former);
        }
    }

    fn input(&mut self, tables: &mut Tables, input: VarId, was: &Node) {
        let variable = &tables.vars[input];
        let Some(event) = variable.input_of else { return };
        let is_live = |name: &str| tables.input(event, name).is_some();
        for former in self.claims(IdNamespace::Inputs(event), &variable.name, was, is_live) {
            let stored_name = tables.stored_input_name(event, &former);
            tables.vars.add_former_name(input, &stored_name);
        }
    }

    fn place(&mut self, tables: &mut Tables, id: PlaceId, was: &Node) {
        let place = &tables.places[id];
        let Some(name) = &place.name else { return };
        let is_live = |name: &str| tables.local(place.owner, name).is_some();
        let granted = self.claims(IdNamespace::Places(place.owner), name, was, is_live);
        tables.places[id].was = granted.into_iter().map(Into::into).collect();
    }

    /// The ids in its `was` that a thing called `id` may rightly claim. The others are reported.
    fn claims(&mut self, namespace: IdNamespace, id: &str, was: &Node, is_live: impl Fn(&str) -> bool) -> Vec<String> {
        let mut granted = Vec::new();
        for item in was.items() {
            let Some(former) = self.report.expect_scalar(item, "a former id") else {
                continue;
            };
            let former = unified(former).into_owned();
            if granted.contains(&former) {
                continue;
            }
            if is_live(&former) {
                let message = format!(
                    "`{}` is still an id in this story, so this claim is ignored",
                    excerpt(&former)
                );
                let hint = "remove it from `was`, or rename what has that id now";
                self.report.fault(Code::Unused, item.span, message, hint);
            } else if let Some(other) = self.claimed_at.insert((namespace, former.clone()), item.span) {
                let message = format!("two things say that they were `{}`", excerpt(&former));
                let fault = Diagnostic::new(Code::Duplicate, item.span, message)
                    .also(other, "the other one")
                    .hint("a save can follow only one of them; remove a `was`");
                self.report.push(fault);
            } else {
                self.former_ids.0.entry(id.to_owned()).or_default().push(former.clone());
                granted.push(former);
            }
        }
        granted
    }
}
