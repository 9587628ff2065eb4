//! A map's steps: its `enter`, and then one repeating menu of its things and encounters. And the step `walk`.

use super::{StepCompiler, StepSite};
use crate::base::diagnostic::{Code, Span, did_you_mean, excerpt};
use crate::base::id::{BlockId, Fingerprint, MapId, StepId};
use crate::base::yaml::{MapEntry, Node};
use crate::story::format::{self, encounters, step_keys, thing};
use crate::story::load::passes::renames::FormerIds;
use crate::story::load::read::ValueReader;
use crate::story::load::read::nodes::{entry_at, items_at};
use crate::story::{ChoiceOption, Encounter, MapPlace, Owner, StepKind, Symbol, Tables, Walk};

/// The most things on one map, and the most of its cells that roam.
pub const MAX_THINGS: usize = 1000;

/// Compiles the steps of the event that stands for a map, which is defined by `entry`.
pub fn compile_things(
    reader: &mut ValueReader,
    former_ids: &FormerIds,
    map: MapId,
    entry: &MapEntry,
    things: &[MapEntry],
    tiles_with_encounters: &[&MapEntry],
) -> BlockId {
    let owner = Owner::Event(reader.tables.maps[map].event);
    let mut compiler = StepCompiler::begin(reader, former_ids, owner);
    compiler.add_steps(compiler.root, items_at(&entry.node, format::map::ENTER));
    let span = entry.span;
    let site = StepSite::new(compiler.root, span, Fingerprint::of("things"));
    let menu = compiler.add_empty_menu(site, Some(map));
    let again = compiler.add_reopening(site, menu);
    let mut options = Vec::new();
    for entry in things {
        options.extend(compiler.thing(menu, entry));
    }
    let mut encounters = Vec::new();
    for tile in tiles_with_encounters {
        encounters.extend(compiler.encounter(menu, tile));
    }
    if let StepKind::Choice(choice) = &mut compiler.tables.steps[menu].kind {
        choice.encounters = encounters;
        choice.options = options;
        choice.again = Some(again);
    }
    compiler.tables.maps[map].menu = menu;
    compiler.finish(span)
}

impl StepCompiler<'_, '_> {
    fn thing(&mut self, menu: StepId, entry: &MapEntry) -> Option<ChoiceOption> {
        let node = &entry.node;
        if !node.is_map() {
            self.report
                .mismatch(node, "the keys of a thing, such as `at` and `text`");
            return None;
        }
        // A missing `at` is reported where the grid is laid out.
        self.report.check_keys(node, thing::RECORD.noun, thing::RECORD.names());
        self.report
            .require(node, thing::TEXT.name, thing::RECORD.noun, node.span);
        let mut head = self.option_head(node);
        head.span = entry.span;
        let body = self.new_block(Some(menu), Fingerprint::of(&entry.key));
        self.add_option_steps(body, node);
        let place = self.lead_place_to(&entry.key, body)?;
        head.with_steps(body, Some(place))
    }

    fn encounter(&mut self, menu: StepId, tile: &MapEntry) -> Option<Encounter> {
        let entry = entry_at(&tile.node, format::tile::ENCOUNTERS)?;
        let node = &entry.node;
        self.report.check_record(node, &encounters::RECORD, entry.span);
        let fingerprint = Fingerprint::of(&entry.key).and(&tile.key);
        Some(Encounter {
            tile: (*tile.key).into(),
            span: entry.span,
            every: node
                .get(encounters::EVERY.name)
                .and_then(|every| self.steps_between(every))
                .unwrap_or((1, 1)),
            condition: self.reader().condition_at(node, encounters::IF),
            body: self.branch(Some(menu), fingerprint, items_at(node, encounters::THEN)),
        })
    }

    /// The least and the most of an `every`.
    fn steps_between(&mut self, every: &Node) -> Option<(i64, i64)> {
        let range = encounters::EVERY.range();
        if every.text().is_some() {
            return self.report.expect_number(every, range).map(|steps| (steps, steps));
        }
        let [least, most] = self.report.expect_pair(every)?;
        let least = self.report.expect_number(least, range.clone())?;
        let most = self.report.expect_number(most, range)?;
        if least > most {
            let hint = format!("write the lesser number first: [{most}, {least}]");
            return self
                .report
                .fail(Code::Type, every.span, "this range is the wrong way round", hint);
        }
        Some((least, most))
    }

    pub(super) fn walk(&mut self, node: &Node, value: &Node) -> Option<StepKind> {
        let map = self.map_named(value)?;
        let event = self.tables.maps[map].event;
        let at = match node.get(step_keys::ARRIVAL.name) {
            Some(place) => Some(self.place_on(map, place)?),
            None => None,
        };
        self.tables.maps[map].is_remembered |= at.is_none();
        Some(StepKind::Walk(Walk {
            map,
            event,
            place: self.tables.events[event].place,
            at,
            crosses: self.tables.map_of(self.owner).is_some(),
        }))
    }

    fn map_named(&mut self, node: &Node) -> Option<MapId> {
        let name = self.report.expect_scalar(node, "a map's id")?;
        let tables = &*self.tables;
        let hint = match tables.events.find(name) {
            Some(event) => {
                self.report.note_use(Symbol::Event(event), node.span);
                if let Some(map) = tables.events[event].map {
                    return Some(map);
                }
                format!("that is an event; write `goto: {name}`")
            }
            None => {
                let known = tables.maps.iter().map(|(map, _)| tables.map_name(map));
                did_you_mean(name, known, "define it under `maps`")
            }
        };
        let message = format!("there is no map `{}`", excerpt(name));
        self.report.fail(Code::UnknownName, node.span, message, hint)
    }

    /// The thing or the spot of a map that has some id.
    pub(super) fn find_place(&mut self, map: MapId, name: &str, span: Span) -> Option<MapPlace> {
        let tables = &*self.tables;
        if let Some(place) = tables.local(Owner::Event(tables.maps[map].event), name)
            && let Some(&number) = tables.thing_numbers.get(&place)
        {
            self.report.note_use(Symbol::Place(place), span);
            return Some(MapPlace::Thing(number));
        }
        let number = tables.maps[map].spots.iter().position(|spot| *spot.name == *name)?;
        self.report.note_use(Symbol::Spot(map, number), span);
        Some(MapPlace::Spot(number))
    }

    pub(super) fn place_on(&mut self, map: MapId, node: &Node) -> Option<MapPlace> {
        let name = self.report.expect_scalar(node, "the id of a thing or a spot")?;
        if let Some(place) = self.find_place(map, name, node.span) {
            return Some(place);
        }
        let tables = &*self.tables;
        let spots = tables.maps[map].spots.iter().map(|spot| &*spot.name);
        let known = thing_names(tables, map).into_iter().chain(spots);
        let hint = did_you_mean(name, known, "add it to that map's `things` or `spots`");
        let message = format!(
            "the map `{}` has no thing or spot `{}`",
            tables.map_name(map),
            excerpt(name)
        );
        self.report.fail(Code::UnknownName, node.span, message, hint)
    }
}

/// The ids of a map's things, which are known before those are compiled.
pub(super) fn thing_names(tables: &Tables, map: MapId) -> Vec<&str> {
    let locals = tables
        .locals
        .get(&Owner::Event(tables.maps[map].event))
        .into_iter()
        .flatten();
    locals
        .filter(|(_, place)| tables.thing_numbers.contains_key(place))
        .map(|(name, _)| &**name)
        .collect()
}
