//! A map's things, which are compiled as the options of one repeating menu, and the step `walk`.

use super::{StepCompiler, StepSite};
use crate::base::diagnostic::{Code, Span, did_you_mean, excerpt};
use crate::base::id::{BlockId, EventId, Fingerprint, MapId, StepId};
use crate::base::yaml::{MapEntry, Node};
use crate::story::format::{step_keys, thing};
use crate::story::load::passes::renames::FormerIds;
use crate::story::load::read::ValueReader;
use crate::story::{ChoiceOption, Owner, StepKind, Symbol, Walk};

/// The most things on one map, and the most of its cells that roam.
pub const MAX_THINGS: usize = 1000;

/// Compiles the steps of the event that stands for a map, which is defined at `span`.
pub fn compile_things(
    reader: &mut ValueReader,
    former_ids: &FormerIds,
    map: MapId,
    span: Span,
    things: &[MapEntry],
) -> BlockId {
    let owner = Owner::Event(reader.tables.maps[map].event);
    let mut compiler = StepCompiler::begin(reader, former_ids, owner);
    let site = StepSite {
        block: compiler.root,
        span,
        fingerprint: Fingerprint::of("things"),
    };
    let menu = compiler.add_empty_menu(site, Some(map));
    let again = compiler.add_reopening(site, menu);
    let mut options = Vec::new();
    for entry in things {
        options.extend(compiler.thing(menu, entry));
    }
    if let StepKind::Choice(choice) = &mut compiler.tables.steps[menu].kind {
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

    pub(super) fn walk(&mut self, node: &Node, value: &Node) -> Option<StepKind> {
        let map = self.map_named(value)?;
        let event = self.tables.maps[map].event;
        let at = match node.get(step_keys::ARRIVAL.name) {
            Some(thing) => Some(self.thing_named(event, thing)?),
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

    /// The number of a thing on the map that `event` stands for.
    fn thing_named(&mut self, event: EventId, node: &Node) -> Option<usize> {
        let name = self.report.expect_scalar(node, "a thing's id")?;
        let tables = &*self.tables;
        if let Some(place) = tables.local(Owner::Event(event), name)
            && let Some(&number) = tables.thing_numbers.get(&place)
        {
            self.report.note_use(Symbol::Place(place), node.span);
            return Some(number);
        }
        let locals = tables.locals.get(&Owner::Event(event)).into_iter().flatten();
        let things = locals.filter(|(_, place)| tables.thing_numbers.contains_key(place));
        let hint = did_you_mean(name, things.map(|(name, _)| &**name), "add it to that map's `things`");
        let message = format!(
            "the map `{}` has no thing `{}`",
            tables.events.name(event),
            excerpt(name)
        );
        self.report.fail(Code::UnknownName, node.span, message, hint)
    }
}
