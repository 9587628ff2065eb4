//! The pass that gives every name its id, so that later passes can read anything that refers to anything.
//!
//! Most rows are left at their defaults until `define` or `compile` fills them in. What an expression needs in order
//! to be typed is settled here: each variable's type, which characters have stats, and what is in each group.

use std::sync::Arc;

use super::merge::Sections;
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::{EventId, Id, MapId, Named, PlaceId, StepId, VarId, unified};
use crate::base::yaml::{MapEntry, Node, NodeValue};
use crate::rules::expr::{self, Value};
use crate::rules::games::{self, GameKind};
use crate::rules::world::Stats;
use crate::story::format::{StepName, character, event, file, item, map, option, step_keys, story, variable};
use crate::story::load::entries::maps::written_spots;
use crate::story::load::read::nodes::has;
use crate::story::load::report::Report;
use crate::story::load::steps::{MAX_THINGS, is_dialogue};
use crate::story::{Definition, Event, Map, Owner, Place, PlaceKind, Spot, Symbol, Tables, Variable};

/// A story whose names all have ids, but for its games, meters and statuses, which `define` adds whole.
pub struct DeclaredStory {
    pub tables: Tables,
    /// The maps that could be declared, each with its entry.
    pub maps: Vec<(MapId, MapEntry)>,
    pub local_renames: LocalRenames,
}

/// The names inside events and other entries that have a `was`, each with the value of that key.
#[derive(Default)]
pub struct LocalRenames {
    pub inputs: Vec<(VarId, Node)>,
    pub places: Vec<(PlaceId, Node)>,
}

/// Declares the built-in games, a `guest` game of another story's, and all that the sections name.
pub fn declare_names(sections: &Sections, guest: Option<Arc<GameKind>>, report: &mut Report) -> DeclaredStory {
    let mut tables = Tables::default();
    for game in games::built_in().into_iter().map(Arc::new).chain(guest) {
        tables.add_game(game);
    }
    declare_plain_sections(&mut tables, sections, report);

    let mut pass = Declarer {
        tables,
        local_renames: LocalRenames::default(),
        report,
    };
    for entry in sections.entries(file::VARS) {
        pass.shared_variable(entry);
    }
    for entry in sections.entries(file::DEFINE) {
        pass.definition(entry);
    }
    for entry in sections.entries(file::EVENTS) {
        let event = pass.event(entry);
        pass.inputs(event, &entry.node);
        pass.places_below(Owner::Event(event), &entry.node);
    }
    let mut maps = Vec::new();
    for entry in sections.entries(file::MAPS) {
        if let Some(map) = pass.map(entry) {
            maps.push((map, entry.clone()));
        }
    }
    for (cheat, entry) in sections.with_ids(file::CHEATS) {
        pass.places_below(Owner::Cheat(cheat), &entry.node);
    }
    for (item, entry) in sections.with_ids(file::ITEMS) {
        pass.places_below(Owner::Item(item), &entry.node);
    }
    for (who, entry) in sections.with_ids(file::CHARACTERS) {
        if let Some(talk) = entry.node.get(character::TALK.name) {
            pass.places_below(Owner::Talk(who), talk);
        }
    }
    DeclaredStory {
        tables: pass.tables,
        maps,
        local_renames: pass.local_renames,
    }
}

/// Declares the sections in which every entry gets a row, whatever it holds.
fn declare_plain_sections(tables: &mut Tables, sections: &Sections, report: &mut Report) {
    fn declare<I: Id, T: Default>(
        rows: &mut Named<I, T>,
        entries: &[MapEntry],
        symbol: fn(I) -> Symbol,
        report: &mut Report,
    ) {
        for entry in entries {
            let id = rows.add(&entry.key, T::default());
            report.note_definition(symbol(id), entry.span);
        }
    }
    let of = |section| sections.entries(section);
    let catalog = &mut tables.catalog;
    declare(&mut catalog.characters, of(file::CHARACTERS), Symbol::Character, report);
    declare(&mut catalog.items, of(file::ITEMS), Symbol::Item, report);
    declare(&mut catalog.groups, of(file::GROUPS), Symbol::Group, report);
    declare(&mut catalog.screens, of(file::SCREENS), Symbol::Screen, report);
    declare(&mut catalog.skills, of(file::SKILLS), Symbol::Skill, report);
    declare(&mut catalog.enemies, of(file::ENEMIES), Symbol::Enemy, report);
    declare(&mut catalog.endings, of(file::ENDINGS), Symbol::Ending, report);
    declare(
        &mut catalog.achievements,
        of(file::ACHIEVEMENTS),
        Symbol::Achievement,
        report,
    );
    declare(&mut catalog.quests, of(file::QUESTS), Symbol::Quest, report);
    declare(
        &mut tables.backgrounds,
        of(file::BACKGROUNDS),
        Symbol::Background,
        report,
    );
    declare(&mut tables.cheats, of(file::CHEATS), Symbol::Cheat, report);

    for (who, entry) in sections.with_ids(file::CHARACTERS) {
        if has(&entry.node, character::STATS) {
            catalog.characters[who].stats = Some(Stats::default());
        }
    }
    for (id, entry) in sections.with_ids(file::ITEMS) {
        let group_name = entry.node.get(item::GROUP.name).and_then(Node::text);
        if let Some(group) = group_name.and_then(|name| catalog.groups.find(name)) {
            catalog.groups[group].items.push(id);
        }
    }
}

struct Declarer<'a> {
    tables: Tables,
    local_renames: LocalRenames,
    report: &'a mut Report,
}

impl Declarer<'_> {
    fn shared_variable(&mut self, entry: &MapEntry) {
        if !expr::is_reserved(&entry.key) {
            self.add_variable(entry, None);
            return;
        }
        let hint = if &*entry.key == story::GOLD.name {
            "set the starting purse with `gold` in `story`"
        } else {
            "give the variable another name"
        };
        let message = format!("`{}` is built in, so it cannot be a variable", entry.key);
        self.report.fault(Code::Duplicate, entry.span, message, hint);
    }

    fn add_variable(&mut self, entry: &MapEntry, input_of: Option<EventId>) -> VarId {
        let node = &entry.node;
        let value = if let Some(value) = node.get(variable::VALUE.name) {
            self.report.check_record(node, &variable::RECORD, entry.span);
            self.report.starting_value(value)
        } else if has(node, variable::WAS) {
            self.report
                .require(node, variable::VALUE.name, "a variable with `was`", entry.span);
            Value::Number(0)
        } else {
            self.report.starting_value(node)
        };
        let id = self.tables.add_variable(Variable {
            name: unified(&entry.key).into(),
            input_of,
            span: entry.span,
            value,
        });
        self.report.note_definition(Symbol::Variable(id), entry.span);
        id
    }

    fn definition(&mut self, entry: &MapEntry) {
        if !self.check_name_is_free(entry, "a definition") {
            return;
        }
        let definition = Definition {
            span: entry.span,
            meaning: None,
            is_used: false.into(),
        };
        let id = self.tables.definitions.add(&entry.key, definition);
        self.report.note_definition(Symbol::Definition(id), entry.span);
    }

    /// Whether a definition or an input can have its name. If not, that is reported.
    fn check_name_is_free(&mut self, entry: &MapEntry, noun: &str) -> bool {
        let tables = &self.tables;
        if let Some(variable) = tables.vars.find(&entry.key) {
            self.report
                .duplicate(&entry.key, entry.span, tables.vars[variable].span);
            return false;
        }
        if let Some(definition) = tables.definitions.find(&entry.key) {
            self.report
                .duplicate(&entry.key, entry.span, tables.definitions[definition].span);
            return false;
        }
        if expr::is_reserved(&entry.key) {
            let message = format!("`{}` is built in, so it cannot be {noun}", entry.key);
            self.report
                .fault(Code::Duplicate, entry.span, message, "give it another name");
            return false;
        }
        true
    }

    fn event(&mut self, entry: &MapEntry) -> EventId {
        let event = Event {
            span: entry.span,
            ..Event::default()
        };
        let id = self.tables.events.add(&entry.key, event);
        self.tables.events[id].place = self.tables.places.push(Place {
            span: entry.span,
            owner: Owner::Event(id),
            name: None,
            was: Vec::new(),
            kind: PlaceKind::Event(id),
        });
        self.report.note_definition(Symbol::Event(id), entry.span);
        id
    }

    fn inputs(&mut self, id: EventId, node: &Node) {
        // An event without `steps` is a single step, in which `inputs` may be a speaker.
        if !has(node, event::STEPS) {
            return;
        }
        for entry in self.report.map_at(node, event::INPUTS, "`inputs`, as in {price: 10}") {
            if !self.report.check_id(&entry.key, entry.span) || !self.check_name_is_free(entry, "an input") {
                continue;
            }
            let input = self.add_variable(entry, Some(id));
            if let Some(was) = entry.node.get(variable::WAS.name) {
                self.local_renames.inputs.push((input, was.clone()));
            }
        }
    }

    /// Declares a map as an event, and its things as that event's options.
    fn map(&mut self, entry: &MapEntry) -> Option<MapId> {
        if let Some(event) = self.tables.events.find(&entry.key) {
            let message = format!("`{}` is both a map and an event", entry.key);
            let fault = Diagnostic::new(Code::Duplicate, entry.span, message)
                .also(self.tables.events[event].span, "the event")
                .hint("rename one of them, since `visits()` and a cheat's `only` can name either");
            self.report.push(fault);
            self.report.is_incomplete = true;
            return None;
        }
        let event = self.event(entry);
        let things = entry.node.get(map::THINGS.name).map(Node::entries).unwrap_or_default();
        if let Some(extra) = things.get(MAX_THINGS) {
            self.report.is_incomplete = true;
            let message = "this map has more than 1,000 things, which is the limit";
            return self
                .report
                .fail(Code::Limit, extra.span, message, "split it into several maps");
        }
        for (number, thing) in things.iter().enumerate() {
            if let Some(place) = self.place(Owner::Event(event), &thing.key, thing.span, &thing.node) {
                self.tables.thing_numbers.insert(place, number);
            }
        }
        for thing in things {
            self.places_below(Owner::Event(event), &thing.node);
        }
        let tiles = entry.node.get(map::TILES.name).map(Node::entries).unwrap_or_default();
        for steps in tiles
            .iter()
            .map(|tile| &tile.node)
            .chain(entry.node.get(map::ENTER.name))
        {
            self.places_below(Owner::Event(event), steps);
        }
        let map = self.tables.maps.push(Map {
            event,
            ..Map::default()
        });
        self.tables.events[event].map = Some(map);
        self.spots(map, &entry.node);
        Some(map)
    }

    /// Declares a map's spots, which may not share an id with anything else in it. `compile` finds their cells.
    fn spots(&mut self, map: MapId, node: &Node) {
        let owner = Owner::Event(self.tables.maps[map].event);
        let written = written_spots(node);
        if let Some(extra) = written.get(MAX_THINGS) {
            self.report.is_incomplete = true;
            let message = "this map has more than 1,000 spots, which is the limit";
            self.report
                .fault(Code::Limit, extra.span, message, "split it into several maps");
        }
        for (number, spot) in written.iter().enumerate().take(MAX_THINGS) {
            self.report.check_id(spot.name, spot.span);
            let namesake = self
                .tables
                .local(owner, spot.name)
                .map(|place| self.tables.places[place].span);
            let twin = written[..number].iter().find(|earlier| earlier.name == spot.name);
            if let Some(first) = namesake.or(twin.map(|twin| twin.span)) {
                self.report.duplicate(spot.name, spot.span, first);
            }
            self.report.note_definition(Symbol::Spot(map, number), spot.span);
            self.tables.maps[map].spots.push(Spot {
                name: spot.name.into(),
                ..Spot::default()
            });
        }
    }

    /// Declares the labels, and the ids of options and actions, anywhere below `node`.
    fn places_below(&mut self, owner: Owner, node: &Node) {
        if let NodeValue::List(items) = &node.value {
            for item in items.iter() {
                self.places_below(owner, item);
            }
        }
        for entry in node.entries() {
            let key = &*entry.key;
            let holds_authors_own_keys = key == event::INPUTS.name || key == step_keys::INPUTS.name;
            if holds_authors_own_keys {
                continue;
            }
            if key == step_keys::CASES.name && node.get(StepName::Pick.word()).is_some() {
                // An item may be called `label` or `with`.
                for case in entry.node.entries() {
                    self.places_below(owner, &case.node);
                }
                continue;
            }
            if key == StepName::Label.word() && !is_dialogue(&self.tables, node) {
                self.place_named(owner, &entry.node, node);
            } else if key == StepName::Choice.word() || key == step_keys::ACTIONS.name {
                for option in entry.node.items() {
                    if let Some(id) = option.get(option::ID.name) {
                        self.place_named(owner, id, option);
                    }
                }
            }
            self.places_below(owner, &entry.node);
        }
    }

    fn place_named(&mut self, owner: Owner, name: &Node, holder: &Node) {
        if let Some(text) = name.text() {
            self.place(owner, text, name.span, holder);
        }
    }

    /// Declares a local name, whose `was` would be a key of `holder`. Where it leads is filled in by `compile`.
    fn place(&mut self, owner: Owner, name: &str, span: Span, holder: &Node) -> Option<PlaceId> {
        if !self.report.check_id(name, span) {
            return None;
        }
        if let Some(first) = self.tables.local(owner, name) {
            self.report.duplicate(name, span, self.tables.places[first].span);
            return None;
        }
        let place = self.tables.places.push(Place {
            span,
            owner,
            name: Some(name.into()),
            was: Vec::new(),
            kind: PlaceKind::Label(StepId::FIRST),
        });
        self.tables.locals.entry(owner).or_default().insert(name.into(), place);
        self.report.note_definition(Symbol::Place(place), span);
        if let Some(was) = holder.get(option::WAS.name) {
            self.local_renames.places.push((place, was.clone()));
        }
        Some(place)
    }
}
