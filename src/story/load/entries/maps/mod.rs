//! Maps: their tiles, things and spots, and where those stand. A map is drawn in characters (`drawn`) or in Tiled (`tiled`).

mod drawn;
mod grid;
mod tiled;

use self::tiled::TiledWorld;
use crate::base::diagnostic::{Code, Span, did_you_mean, excerpt};
use crate::base::id::{ArtId, MapId};
use crate::base::yaml::{MapEntry, Node, NodeValue};
use crate::story::format::{DIRECTIONS, FormatKey, ROAMINGS, map, thing, tile};
use crate::story::load::passes::renames::FormerIds;
use crate::story::load::read::ValueReader;
use crate::story::load::read::nodes::{entries_among, entry_at, has};
use crate::story::load::report::Report;
use crate::story::load::steps::{MAX_THINGS, compile_things};
use crate::story::scope::BACKGROUNDS;
use crate::story::{Footing, Map, MapAppearance, MapGrid, MapThing, Patrol, Roaming, Symbol, Tables, Tile, TileRules};

/// The most stops of one patrol.
const MAX_PATROL_STOPS: usize = 64;

/// One of a map's `spots`.
pub struct WrittenSpot<'n> {
    pub name: &'n str,
    pub span: Span,
    /// Its character in the grid, unless the spots are only listed.
    glyph: Option<&'n Node>,
}

/// A map's entry, with those of its parts that both ways of laying it out need.
struct WrittenMap<'n> {
    node: &'n Node,
    things: &'n [MapEntry],
    spots: Vec<WrittenSpot<'n>>,
    tiles: Vec<WrittenTile<'n>>,
}

/// One of a map's `tiles`.
struct WrittenTile<'n> {
    entry: &'n MapEntry,
    is_wall: Option<bool>,
    glow: Option<i32>,
    /// The index of its encounter among those of the map.
    encounter: Option<usize>,
}

/// The spots of a map, whether they are a list of ids or a map of them.
pub fn written_spots(map: &Node) -> Vec<WrittenSpot<'_>> {
    let mut written = Vec::new();
    let Some(spots) = map.get(map::SPOTS.name) else {
        return written;
    };
    for entry in spots.entries() {
        written.push(WrittenSpot {
            name: &entry.key,
            span: entry.span,
            glyph: Some(&entry.node),
        });
    }
    for item in spots.items() {
        written.extend(item.text().map(|name| WrittenSpot {
            name,
            span: item.span,
            glyph: None,
        }));
    }
    written
}

pub fn define_all(reader: &mut ValueReader, former_ids: &FormerIds, maps: &[(MapId, MapEntry)]) {
    let mut total_cells = 0;
    let mut tiled_world = TiledWorld::default();
    for (id, entry) in maps {
        let node = &entry.node;
        let written = WrittenMap::read(reader.report, entry);
        let mut map = Map {
            things: written
                .things
                .iter()
                .map(|thing| read_thing(reader, *id, &thing.node))
                .collect(),
            art: reader.art_at(node, map::ART),
            light: node
                .get(map::LIGHT.name)
                .and_then(|light| reader.amount(light, i64::MIN..=i64::MAX)),
            music: reader.music_at(node, map::MUSIC),
            background: reader.named_at(node, map::BACKGROUND, &BACKGROUNDS),
            ..reader.tables.maps[*id].clone()
        };
        let faults_before = reader.report.count();
        let rows = match node.get(map::TILED.name) {
            Some(path) => tiled_world.lay_out(reader, &mut map, &written, path, &mut total_cells),
            None => drawn::lay_out(reader, &mut map, &written, &mut total_cells),
        };
        if let Some(rows) = rows {
            let rules: Vec<TileRules> = map.tiles.iter().map(|tile| rules_of(&map, tile)).collect();
            map.grid = MapGrid::new(&rows, &rules);
            if reader.report.count() == faults_before {
                check_roamers(reader.report, &map, written.things);
            }
        }
        map.sizing = art_that_sizes_cells(reader.tables, &map);

        let event = map.event;
        reader.tables.maps[*id] = map;
        reader.tables.events[event].title = reader.text_at(node, map::TITLE);
        let with_encounters = written.tiles.iter().filter(|tile| tile.encounter.is_some());
        let with_encounters: Vec<&MapEntry> = with_encounters.map(|tile| tile.entry).collect();
        reader.tables.events[event].body =
            compile_things(reader, former_ids, *id, entry, written.things, &with_encounters);
    }
}

impl<'n> WrittenMap<'n> {
    fn read(report: &mut Report, entry: &'n MapEntry) -> Self {
        let node = &entry.node;
        report.check_record(node, &map::RECORD, entry.span);
        if let Some(tiled) = entry_at(node, map::TILED) {
            for other in entries_among(node, &[map::GRID, map::ART]) {
                report.clash(tiled, other, "`tiled` stands in place of `grid` and `art`");
            }
        } else if let Some(above) = entry_at(node, map::ABOVE) {
            report.require(node, map::TILED.name, "a map with `above`", above.span);
        } else if node.entries().iter().all(|entry| map::RECORD.has(&entry.key)) {
            // Otherwise `tiled` may be misspelt, which has been reported.
            report.require(node, map::GRID.name, map::RECORD.noun, entry.span);
        }
        let mut tiles = Vec::new();
        let mut encounter_count = 0;
        for entry in report.map_at(node, map::TILES, "`tiles`") {
            report.check_record(&entry.node, &tile::RECORD, entry.span);
            let mut encounter = None;
            if has(&entry.node, tile::ENCOUNTERS) {
                encounter = Some(encounter_count);
                encounter_count += 1;
            }
            tiles.push(WrittenTile {
                entry,
                is_wall: report.flag_at(&entry.node, tile::WALL),
                glow: read_glow(report, &entry.node, tile::GLOW),
                encounter,
            });
        }
        if let Some(spots) = node.get(map::SPOTS.name).filter(|spots| !spots.is_map()) {
            for item in spots.items() {
                report.expect_scalar(item, "a spot's id");
            }
        }
        let mut spots = written_spots(node);
        spots.truncate(MAX_THINGS);
        Self {
            node,
            things: things_of(report, node),
            spots,
            tiles,
        }
    }
}

fn things_of<'n>(report: &mut Report, node: &'n Node) -> &'n [MapEntry] {
    if let Some(things) = node.get(map::THINGS.name)
        && things.is_map()
        && things.entries().is_empty()
    {
        report.fault(
            Code::Missing,
            things.span,
            "this map has no things",
            "add one, with `at` and `text`",
        );
    }
    report.map_at(node, map::THINGS, "`things`")
}

/// Reads how a thing looks and moves. What it does is compiled as an option, and its tile is set as the map is laid out.
fn read_thing(reader: &mut ValueReader, map: MapId, node: &Node) -> MapThing {
    let mut read = MapThing {
        looks: read_looks(reader, node, thing::COLOR, thing::ART),
        is_underfoot: reader.report.is_set(node, thing::UNDERFOOT),
        is_hidden: reader.report.is_set(node, thing::HIDDEN),
        facing: reader
            .report
            .word_at(node, thing::FACING, &DIRECTIONS)
            .unwrap_or_default(),
        glow: read_glow(reader.report, node, thing::GLOW),
        ..MapThing::default()
    };
    match node.get(thing::ROAMS.name) {
        Some(list) if matches!(list.value, NodeValue::List(_)) => {
            if let Some(patrol) = read_patrol(reader, map, list) {
                read.roams = Some(Roaming::Patrol);
                read.patrol = patrol;
            }
        }
        _ => read.roams = reader.report.word_at(node, thing::ROAMS, &ROAMINGS),
    }
    read
}

fn read_patrol(reader: &mut ValueReader, map: MapId, list: &Node) -> Option<Patrol> {
    if !(1..=MAX_PATROL_STOPS).contains(&list.items().len()) {
        let hint = "list the spots that the thing goes to in turn";
        return reader
            .report
            .fail(Code::Limit, list.span, "a patrol has from 1 to 64 stops", hint);
    }
    let names = reader.tables.maps[map].spots.iter().map(|spot| &*spot.name);
    let mut spots = Vec::new();
    for item in list.items() {
        let name = reader.report.expect_scalar(item, "a spot's id")?;
        let Some(spot) = names.clone().position(|known| known == name) else {
            let message = format!(
                "the map `{}` has no spot `{}`",
                reader.tables.map_name(map),
                excerpt(name)
            );
            let hint = did_you_mean(name, names, "add it to the map's `spots`");
            return reader.report.fail(Code::UnknownName, item.span, message, hint);
        };
        reader.report.note_use(Symbol::Spot(map, spot), item.span);
        spots.push(spot);
    }
    Some(Patrol::of(spots))
}

fn read_glow(report: &mut Report, node: &Node, key: FormatKey) -> Option<i32> {
    report.number_at(node, key).map(|cells| cells as i32)
}

fn read_looks(reader: &mut ValueReader, node: &Node, color_key: FormatKey, art_key: FormatKey) -> MapAppearance {
    MapAppearance {
        color: reader.report.color_at(node, color_key).unwrap_or_default(),
        art: reader.art_at(node, art_key),
    }
}

/// The pictures that decide how large a cell is drawn: the first image, and the widest and the tallest text art.
fn art_that_sizes_cells(tables: &Tables, map: &Map) -> Vec<ArtId> {
    let size = |art: &ArtId| tables.catalog.art[*art].fixed_size();
    let image = map.tile_art().find(|art| size(art).is_none());
    let widest = map.tile_art().max_by_key(|art| size(art).map(|(width, _)| width));
    let tallest = map.tile_art().max_by_key(|art| size(art).map(|(_, height)| height));
    [image, widest, tallest].into_iter().flatten().collect()
}

fn rules_of(map: &Map, tile: &Tile) -> TileRules {
    let footing = if tile.things.is_empty() {
        let blocks = tile.is_wall && &*tile.glyph != grid::START;
        if blocks { Footing::Wall } else { Footing::Floor }
    } else if tile.things.iter().all(|&thing| map.things[thing].roams.is_some()) {
        Footing::Lair
    } else {
        Footing::Patch
    };
    TileRules {
        footing,
        encounter: tile.encounter,
    }
}

/// Reports the thing with which too many cells roam, and each patrol that cannot get to one of its stops.
fn check_roamers(report: &mut Report, map: &Map, entries: &[MapEntry]) {
    let mut roaming_cells = 0;
    for (number, (thing, entry)) in map.things.iter().zip(entries).enumerate() {
        let Some(roams) = entry.node.get(thing::ROAMS.name) else {
            continue;
        };
        let homes = map.cells_of(number);
        roaming_cells += homes.len();
        if roaming_cells > MAX_THINGS {
            let span = entry.node.get(thing::AT.name).map_or(entry.span, |at| at.span);
            let message = "with this thing, more than 1,000 cells of the map roam, which is the limit";
            let hint = "each of its cells moves by itself; use fewer";
            return report.fault(Code::Limit, span, message, hint);
        }
        for (&spot, written) in thing.patrol.spots.iter().zip(roams.items()) {
            let spot = &map.spots[spot];
            if !homes.iter().all(|&home| map.grid.is_in_roaming_range(home, spot.cell)) {
                let message = format!("`{}` cannot get to the spot `{}`", entry.key, spot.name);
                let hint =
                    "a thing that roams passes no wall, door or other thing's cell; leave it a way over bare floor";
                report.fault(Code::Type, written.span, message, hint);
            }
        }
    }
}
