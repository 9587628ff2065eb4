//! Merging the files' sections, declaring every name, and then defining each in an order that works.

use std::collections::HashMap;

use super::{Loader, keys};
use crate::base::diagnostic::{Code, Diagnostic, Span, excerpt};
use crate::base::id::{EventId, Id, Named, VarId};
use crate::base::yaml::{MapEntry, Node, NodeValue as Yaml, Notation};
use crate::rules::expr::{self, Value};
use crate::rules::world::{Character, Stats, World};
use crate::story::{Event, Header, Owner, Place, PlaceKind, Variable};

/// Each section's entries, from all files.
type Sections = HashMap<&'static str, Vec<MapEntry>>;

fn declare<I: Id, T: Default>(table: &mut Named<I, T>, entries: &[MapEntry]) {
    for entry in entries {
        table.add(&entry.key, T::default());
    }
}

/// The entries of a section with the ids that they were declared under.
fn with_ids<I: Id>(entries: &[MapEntry]) -> impl Iterator<Item = (I, &MapEntry)> {
    (0..).map(I::at).zip(entries)
}

impl Loader<'_> {
    pub(super) fn story(&mut self, roots: Vec<Node>) -> Option<(Header, World)> {
        let header = roots
            .iter()
            .flat_map(Node::entries)
            .find(|entry| &*entry.key == "story")
            .map(|entry| entry.span);
        self.refuse_newer_format(&roots)?;
        let mut sections = self.merge(roots);
        let events = sections.remove("events").unwrap_or_default();
        let section = |name| sections.get(name).map_or(&[][..], Vec::as_slice);

        for entry in section("vars") {
            self.declare_variable(entry);
        }
        self.declare_definitions(section("define"));
        for entry in section("characters") {
            self.declare_character(entry);
        }
        let (tables, catalog) = (&mut self.tables.backgrounds, &mut self.tables.catalog);
        declare(tables, section("backgrounds"));
        declare(&mut catalog.items, section("items"));
        declare(&mut catalog.skills, section("skills"));
        declare(&mut catalog.enemies, section("enemies"));
        declare(&mut catalog.endings, section("endings"));
        declare(&mut catalog.achievements, section("achievements"));
        declare(&mut catalog.quests, section("quests"));
        declare(&mut self.tables.cheats, section("cheats"));
        for entry in &events {
            let id = self.add_event(entry);
            self.declare_inputs(id, &entry.node);
            self.declare_places(Owner::Event(id), &entry.node);
        }
        let maps: Vec<_> = section("maps")
            .iter()
            .filter_map(|entry| Some((self.declare_map(entry)?, entry)))
            .collect();
        for (id, entry) in with_ids(section("cheats")) {
            self.declare_places(Owner::Cheat(id), &entry.node);
        }
        for (id, entry) in with_ids(section("items")) {
            self.declare_places(Owner::Item(id), &entry.node);
        }

        for (id, entry) in with_ids(section("characters")) {
            if let Some(talk) = entry.node.get("talk") {
                self.declare_places(Owner::Talk(id), talk);
            }
        }
        for entry in section("games") {
            self.own_game(entry);
        }
        self.define(section("define"));
        self.meters(section("meters"));
        self.statuses(section("statuses"));
        self.read_renames(&sections, &events);
        for (id, entry) in with_ids(section("characters")) {
            self.tables.catalog.characters[id] = self.character(entry);
        }
        for (id, entry) in with_ids(section("backgrounds")) {
            self.tables.backgrounds[id] = self.background(entry);
        }
        for (id, entry) in with_ids(section("items")) {
            self.tables.catalog.items[id] = self.item(entry);
        }
        for (id, entry) in with_ids(section("skills")) {
            self.tables.catalog.skills[id] = self.skill(entry);
        }
        for (id, entry) in with_ids(section("enemies")) {
            self.tables.catalog.enemies[id] = self.enemy(entry);
        }
        for (id, entry) in with_ids(section("endings")) {
            self.tables.catalog.endings[id] = self.goal(entry, keys::GOAL);
        }
        for (id, entry) in with_ids(section("achievements")) {
            self.tables.catalog.achievements[id] = self.goal(entry, keys::GOAL);
        }
        for (id, entry) in with_ids(section("quests")) {
            self.tables.catalog.quests[id] = self.goal(entry, keys::QUEST);
        }

        // Steps come last, since they ask what an item costs and which faces a character has.
        for (id, entry) in with_ids(section("items")) {
            self.tables.catalog.items[id].steps = entry
                .node
                .get("use")
                .map(|steps| self.script_of(Owner::Item(id), entry.span, Some(steps)));
        }
        for (id, entry) in with_ids(section("characters")) {
            self.tables.catalog.characters[id].talk = entry
                .node
                .get("talk")
                .map(|steps| self.script_of(Owner::Talk(id), entry.span, Some(steps)));
        }
        // Each event's YAML is dropped as soon as it is read, which keeps a large story's peak memory down.
        for (id, entry) in (0..).map(Id::at).zip(events) {
            self.event(id, &entry);
        }
        for (id, entry) in maps {
            self.define_map(id, entry);
        }
        for (id, entry) in with_ids(section("cheats")) {
            self.tables.cheats[id] = self.cheat(id, entry);
        }
        self.refuse_clashing_cheats();
        self.refuse_stops_in_asides();
        self.refuse_maps_without_start();
        self.tables.playthroughs = section("playthroughs")
            .iter()
            .map(|entry| self.playthrough(entry))
            .collect();
        let start = self.heading(header, section("story"));
        self.shown_values();
        self.gather_varying();
        start
    }

    /// Reads the `was` of all that has a section, before any step is read that may name it.
    fn read_renames(&mut self, sections: &Sections, events: &[MapEntry]) {
        let section = |name| sections.get(name).map_or(&[][..], Vec::as_slice);
        macro_rules! renames {
            ($section:literal, $entries:expr, $($field:ident).+) => {
                self.renames_in($section, $entries, |tables| &tables.$($field).+, |tables| &mut tables.$($field).+)
            };
        }
        // An event without `steps` is a single step, in which `was` may be a speaker.
        let long_events = events.iter().filter(|event| event.node.get("steps").is_some());
        renames!("events", long_events.chain(section("maps")), events);
        renames!("vars", section("vars"), vars);
        renames!("backgrounds", section("backgrounds"), backgrounds);
        renames!("cheats", section("cheats"), cheats);
        renames!("games", section("games"), games);
        renames!("characters", section("characters"), catalog.characters);
        renames!("items", section("items"), catalog.items);
        renames!("skills", section("skills"), catalog.skills);
        renames!("statuses", section("statuses"), catalog.statuses);
        renames!("enemies", section("enemies"), catalog.enemies);
        renames!("endings", section("endings"), catalog.endings);
        renames!("achievements", section("achievements"), catalog.achievements);
        renames!("quests", section("quests"), catalog.quests);
    }

    /// A newer format may have keys and steps that this release would wrongly call mistakes, so nothing else is said.
    fn refuse_newer_format(&mut self, roots: &[Node]) -> Option<()> {
        let Some(format) = roots.iter().find_map(|root| root.get("story")?.get("format")) else {
            return Some(());
        };
        let Some(newer) = self.number(format, 1..=i64::MAX).filter(|&format| format > 1) else {
            return Some(());
        };
        self.faults.clear();
        let message = format!("this story is written in format {newer}, and this version of Madang reads format 1");
        self.fail(Code::Limit, format.span, message, "play it with a newer Madang")
    }

    fn merge(&mut self, roots: Vec<Node>) -> Sections {
        let (mut sections, mut seen) = (Sections::new(), HashMap::new());
        for root in &roots {
            self.fields(root, "a story file", keys::SECTIONS);
            // A misspelt section is read as the one that was meant, or all that is in it would seem undefined.
            let meant = |entry: &MapEntry| crate::base::diagnostic::nearest(&entry.key, keys::SECTIONS.iter().copied());
            for (name, node) in root
                .entries()
                .iter()
                .filter_map(|entry| Some((meant(entry)?, &entry.node)))
            {
                for entry in self.map(node, &format!("`{name}`")) {
                    let first = *seen.entry((name, entry.key.clone())).or_insert(entry.span);
                    if first != entry.span {
                        self.duplicate(&entry.key, entry.span, first);
                    } else if name == "story" || self.check_id(&entry.key, entry.span) {
                        sections.entry(name).or_default().push(entry.clone());
                    }
                }
            }
        }
        sections
    }

    pub(super) fn duplicate(&mut self, name: &str, span: Span, first: Span) {
        let fault = Diagnostic::new(Code::Duplicate, span, format!("`{}` is defined twice", excerpt(name)));
        self.faults.push(
            fault
                .also(first, "first defined here")
                .hint("rename or remove one of them"),
        );
    }

    /// Reports an id that is not one, and tells whether it is worth declaring anyway.
    pub(super) fn check_id(&mut self, id: &str, span: Span) -> bool {
        let starts_with_digit = id.starts_with(|c: char| c.is_numeric());
        if id.is_empty() || starts_with_digit || !id.chars().all(expr::is_name_char) {
            let mended = format!(
                "{}{}",
                if starts_with_digit { "_" } else { "" },
                id.trim().replace(|c| !expr::is_name_char(c), "_")
            );
            let hint = format!(
                "an id is letters, digits and `_`, not starting with a digit; write `{}`",
                excerpt(&mended)
            );
            self.fault(Code::Type, span, format!("`{}` cannot be an id", excerpt(id)), hint);
        }
        !id.is_empty()
    }

    fn declare_variable(&mut self, entry: &MapEntry) {
        if expr::is_reserved(&entry.key) {
            let hint = if &*entry.key == "gold" {
                "set the starting purse with `gold` in `story`"
            } else {
                "give the variable another name"
            };
            return self.fault(
                Code::Duplicate,
                entry.span,
                format!("`{}` is built in, so it cannot be a variable", entry.key),
                hint,
            );
        }
        self.add_variable(&entry.key, entry);
    }

    pub(super) fn add_variable(&mut self, name: &str, entry: &MapEntry) -> VarId {
        let value = match entry.node.get("value") {
            Some(value) => {
                self.fields(&entry.node, "a variable", keys::VARIABLE);
                self.starting_value(&MapEntry {
                    node: value.clone(),
                    ..entry.clone()
                })
            }
            None if entry.node.get("was").is_some() => {
                self.required(&entry.node, "value", "a variable with `was`", entry.span);
                Value::Number(0)
            }
            None => self.starting_value(entry),
        };
        self.tables.vars.add(
            name,
            Variable {
                span: entry.span,
                value,
            },
        )
    }

    /// A value whose spelling tells its type.
    pub(super) fn starting_value(&mut self, entry: &MapEntry) -> Value {
        let holds_many = entry.node.is_map() || matches!(entry.node.value, crate::base::yaml::NodeValue::List(_));
        if holds_many {
            let message = format!("a variable holds one value, but this is {}", entry.node.kind());
            self.fault(
                Code::Type,
                entry.node.span,
                message,
                "make a variable for each; or if it is meant as text, put it in quotes",
            );
        }
        let text = if holds_many {
            "0"
        } else {
            self.scalar(&entry.node, "a number, true or false, or text")
                .unwrap_or("0")
        };
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        // `007` keeps its spelling, and so is text.
        let is_number = !digits.is_empty()
            && digits.bytes().all(|byte| byte.is_ascii_digit())
            && (digits == "0" || !digits.starts_with('0'));
        match (entry.node.style(), expr::flag(text)) {
            (Some(Notation::Plain), Some(flag)) => Value::Flag(flag),
            (Some(Notation::Plain), _) if is_number => {
                Value::Number(self.number(&entry.node, i64::MIN..=i64::MAX).unwrap_or(0))
            }
            (Some(Notation::Literal | Notation::Folded), _) => Value::Text(text.trim_end().into()),
            (Some(_), _) => Value::Text(text.into()),
            (None, _) => Value::Number(0),
        }
    }

    fn declare_character(&mut self, entry: &MapEntry) {
        if keys::is_forbidden_id(&entry.key) {
            let hint = format!("use another id, such as `{}_`; its `name` can be anything", entry.key);
            self.fault(
                Code::Duplicate,
                entry.span,
                format!(
                    "`{}` is a word of the format, so it cannot be a character's id",
                    entry.key
                ),
                hint,
            );
        }
        let stats = entry.node.get("stats").map(|_| Stats::default());
        self.tables.catalog.characters.add(
            &entry.key,
            Character {
                stats,
                ..Character::default()
            },
        );
    }

    pub(super) fn add_event(&mut self, entry: &MapEntry) -> EventId {
        let id = self.tables.events.add(
            &entry.key,
            Event {
                span: entry.span,
                ..Event::default()
            },
        );
        let place = Place {
            span: entry.span,
            owner: Owner::Event(id),
            name: None,
            was: Vec::new(),
            kind: PlaceKind::Event(id),
        };
        self.tables.events[id].place = self.tables.places.push(place);
        id
    }

    /// Finds the labels and option ids below `node`. What each stands for is filled in when its step is read.
    pub(super) fn declare_places(&mut self, owner: Owner, node: &Node) {
        if let Yaml::List(items) = &node.value {
            for item in items.iter() {
                self.declare_places(owner, item);
            }
        }
        for entry in node.entries() {
            match &*entry.key {
                // Their keys are the author's own names.
                "inputs" | "with" => continue,
                "label" => self.declare_place_named(owner, &entry.node),
                "choice" | "actions" => {
                    for id in entry.node.items().iter().filter_map(|option| option.get("id")) {
                        self.declare_place_named(owner, id);
                    }
                }
                _ => {}
            }
            self.declare_places(owner, &entry.node);
        }
    }

    fn declare_place_named(&mut self, owner: Owner, node: &Node) {
        if let Some(name) = node.text() {
            self.declare_place(owner, name, node.span);
        }
    }

    pub(super) fn declare_place(&mut self, owner: Owner, name: &str, span: Span) {
        if !self.check_id(name, span) {
            return;
        }
        if let Some(first) = self.local(owner, name) {
            return self.duplicate(name, span, self.tables.places[first].span);
        }
        let place = self.tables.places.push(Place {
            span,
            owner,
            name: Some(name.into()),
            was: Vec::new(),
            kind: PlaceKind::Label(Id::at(0)),
        });
        self.tables.locals.entry(owner).or_default().insert(name.into(), place);
    }
}
