//! Maps, their things, and the step `walk`.

use super::{Loader, keys};
use crate::base::diagnostic::{Code, Diagnostic, Span, did_you_mean, excerpt};
use crate::base::id::{ArtId, EventId, Fingerprint, MapId, StepId};
use crate::base::yaml::{MapEntry, Node};
use crate::story::{Choice, Looks, Map, MapThing, Opt, Owner, PlaceKind, StepKind, Walk};

/// The most things on one map.
pub(super) const MAX_THINGS: usize = 1000;

fn things_of(map: &Node) -> &[MapEntry] {
    map.get("things").map_or(&[][..], Node::entries)
}

impl Loader<'_> {
    /// Declares a map as an event, and its things as that event's options.
    pub(super) fn declare_map(&mut self, entry: &MapEntry) -> Option<MapId> {
        if let Some(event) = self.tables.events.find(&entry.key) {
            let fault = Diagnostic::new(
                Code::Duplicate,
                entry.span,
                format!("`{}` is both a map and an event", entry.key),
            );
            let fault = fault.also(self.tables.events[event].span, "the event");
            self.faults
                .push(fault.hint("rename one of them, since `visits()` and a cheat's `only` can name either"));
            self.unread = true;
            return None;
        }
        let (event, things) = (self.add_event(entry), things_of(&entry.node));
        if let Some(thing) = things.get(MAX_THINGS) {
            self.unread = true;
            let message = "this map has more than 1,000 things, which is the limit";
            return self.fail(Code::Limit, thing.span, message, "split it into several maps");
        }
        for thing in things {
            self.declare_place(Owner::Event(event), &thing.key, thing.span);
        }
        for thing in things {
            self.declare_places(Owner::Event(event), &thing.node);
        }
        let place_of = |thing: &MapEntry| self.local(Owner::Event(event), &thing.key);
        let places: Vec<_> = things.iter().filter_map(place_of).collect();
        let map = self.tables.maps.push(Map {
            event,
            ..Map::default()
        });
        self.things.extend(places.into_iter().zip(0..));
        self.tables.events[event].map = Some(map);
        Some(map)
    }

    pub(super) fn looks(&mut self, node: &Node) -> Looks {
        Looks {
            color: node
                .get("color")
                .and_then(|color| self.color(color))
                .unwrap_or_default(),
            art: self.art_at(node),
        }
    }

    pub(super) fn define_map(&mut self, id: MapId, entry: &MapEntry) {
        let (node, event) = (&entry.node, self.tables.maps[id].event);
        self.fields(node, "a map", keys::MAP);
        let things = self
            .required(node, "things", "a map", entry.span)
            .map_or(&[][..], |things| {
                if things.is_map() && things.entries().is_empty() {
                    self.fault(
                        Code::Missing,
                        things.span,
                        "this map has no things",
                        "add one, with `at` and `text`",
                    );
                }
                self.map(things, "`things`")
            });
        let thing = |entry: &MapEntry| MapThing {
            tile: 0,
            looks: self.looks(&entry.node),
            is_underfoot: self.flag_at(&entry.node, "underfoot"),
            roams: self.word_at(&entry.node, "roams", &keys::ROAMINGS),
        };
        let mut map = Map {
            things: things.iter().map(thing).collect(),
            art: self.art_at(node),
            music: self.music_at(node),
            background: node
                .get("background")
                .and_then(|background| self.background_named(background)),
            ..self.tables.maps[id].clone()
        };
        self.lay_out(&mut map, entry, things);
        let size = |art: &ArtId| self.tables.catalog.art[*art].fixed_size();
        let [widest, tallest] =
            [0, 1].map(|side| map.tile_art().max_by_key(|art| size(art).map(|(w, h)| [w, h][side])));
        let image = map.tile_art().find(|art| size(art).is_none());
        map.sizing = [image, widest, tallest].into_iter().flatten().collect();
        self.tables.maps[id] = map;
        self.tables.events[event].title = self.text_at(node, "title");
        self.tables.events[event].body = self.script_with(Owner::Event(event), entry.span, |loader, body| {
            let menu = |loader: &mut Self, menu| Some(loader.menu_of_things(id, menu, things));
            loader.tables.maps[id].menu = loader.add_step(body, entry.span, Fingerprint::of("things"), menu);
        });
    }

    fn menu_of_things(&mut self, map: MapId, menu: StepId, things: &[MapEntry]) -> StepKind {
        let (block, span) = (self.tables.steps[menu].block, self.tables.steps[menu].span);
        let again = Some(self.loose_step(block, span, Fingerprint::default(), StepKind::Reopen(menu)));
        let options = things.iter().filter_map(|thing| self.thing(menu, thing)).collect();
        StepKind::Choice(Box::new(Choice {
            options,
            again,
            timeout: None,
            otherwise: None,
            map: Some(map),
        }))
    }

    fn thing(&mut self, menu: StepId, MapEntry { key, span, node }: &MapEntry) -> Option<Opt> {
        node.is_map()
            .then_some(())
            .or_else(|| self.mismatch(node, "the keys of a thing, such as `at` and `text`"))?;
        let option = self.option(node, ("a thing", keys::THING), false, |loader, _| {
            let body = loader.branch(menu, Fingerprint::of(key), None);
            loader.add_option_steps(body, node);
            body
        })?;
        let place = self.local(self.tables.owner(menu), key)?;
        self.tables.places[place].kind = PlaceKind::Opt(option.body);
        self.rename_of_place(place, node);
        Some(Opt {
            span: *span,
            place: Some(place),
            ..option
        })
    }

    pub(super) fn walk(&mut self, id: StepId, node: &Node, value: &Node) -> Option<StepKind> {
        let (name, events) = (self.scalar(value, "a map's id")?, &self.tables.events);
        let Some((event, map)) = events.find(name).and_then(|event| Some((event, events[event].map?))) else {
            let hint = match events.find(name) {
                Some(_) => format!("that is an event; write `goto: {name}`"),
                None => did_you_mean(
                    name,
                    self.tables.maps.iter().map(|(map, _)| self.tables.map_name(map)),
                    "define it under `maps`",
                ),
            };
            return self.fail(
                Code::UnknownName,
                value.span,
                format!("there is no map `{}`", excerpt(name)),
                hint,
            );
        };
        let at = match node.get("at") {
            Some(at) => Some(self.thing_named(event, at)?),
            None => None,
        };
        self.tables.maps[map].is_remembered |= at.is_none();
        let crosses = self.tables.map_around(id).is_some();
        Some(StepKind::Walk(Walk {
            map,
            event: (event, self.tables.events[event].place),
            at,
            crosses,
        }))
    }

    fn thing_named(&mut self, event: EventId, node: &Node) -> Option<usize> {
        let name = self.scalar(node, "a thing's id")?;
        self.local(Owner::Event(event), name)
            .and_then(|place| self.things.get(&place).copied())
            .or_else(|| {
                let locals = self.tables.locals.get(&Owner::Event(event)).into_iter().flatten();
                let names = locals
                    .filter(|(_, place)| self.things.contains_key(place))
                    .map(|(name, _)| &**name);
                let hint = did_you_mean(name, names, "add it to that map's `things`");
                let message = format!(
                    "the map `{}` has no thing `{}`",
                    self.tables.events.name(event),
                    excerpt(name)
                );
                self.fail(Code::UnknownName, node.span, message, hint)
            })
    }

    /// Refuses to jump to or call a map, or anything in one. Only `walk` gives the player somewhere to stand.
    pub(super) fn unless_map(&mut self, event: EventId, thing: Option<&str>, span: Span) -> Option<EventId> {
        if self.tables.events[event].map.is_none() {
            return Some(event);
        }
        let (map, at) = (
            self.tables.events.name(event),
            thing.map(|thing| format!(", at: {thing}")).unwrap_or_default(),
        );
        let hint = format!("among the steps of an event or a thing, write: - {{walk: {map}{at}}}");
        self.fail(
            Code::UnknownName,
            span,
            format!("`{map}` is a map, and only `walk` leads into one"),
            hint,
        )
    }

    /// Reports the maps on which no walk could ever begin.
    pub(super) fn refuse_maps_without_start(&mut self) {
        let tables = &self.tables;
        let walks = || {
            tables
                .steps
                .iter()
                .filter_map(|(_, step)| Some((step.span, step.kind.walk()?)))
        };
        let has_entrance: foldhash::HashSet<MapId> =
            walks().filter_map(|(_, walk)| walk.at.and(Some(walk.map))).collect();
        let has_grid = |map: &Map| map.grid.size.0 > 0;
        for (span, walk) in walks().filter(|(_, walk)| !has_entrance.contains(&walk.map)) {
            if has_grid(&tables.maps[walk.map]) && tables.maps[walk.map].start.is_none() {
                self.faults.push(tables.nowhere_to_start(walk.map, Code::Missing, span));
            }
        }
    }
}
