//! Maps: their tiles and things, and where those stand on the grid.

use super::grid::{GridReader, START, TileLegend};
use crate::base::diagnostic::{Code, Span, excerpt};
use crate::base::id::{ArtId, MapId};
use crate::base::text;
use crate::base::yaml::{MapEntry, Node};
use crate::story::format::{FormatKey, ROAMINGS, map, thing, tile};
use crate::story::load::passes::renames::FormerIds;
use crate::story::load::read::ValueReader;
use crate::story::load::report::Report;
use crate::story::load::steps::{MAX_THINGS, compile_things};
use crate::story::scope::BACKGROUNDS;
use crate::story::{Footing, Map, MapAppearance, MapGrid, MapThing, Tables, Tile};

/// A thing whose `at` could be read.
struct PlacedThing {
    /// Its number on its map.
    number: usize,
    /// Where its `at` is written.
    span: Span,
}

pub fn define_all(reader: &mut ValueReader, former_ids: &FormerIds, maps: &[(MapId, MapEntry)]) {
    let mut total_cells = 0;
    for (id, entry) in maps {
        let node = &entry.node;
        reader.report.check_record(node, &map::RECORD, entry.span);
        let things = things_of(reader.report, node);
        let mut map = Map {
            things: things.iter().map(|thing| read_thing(reader, &thing.node)).collect(),
            art: reader.art_at(node, map::ART),
            music: reader.music_at(node, map::MUSIC),
            background: reader.named_at(node, map::BACKGROUND, &BACKGROUNDS),
            ..reader.tables.maps[*id].clone()
        };
        lay_out(reader, &mut map, node, things, &mut total_cells);
        map.sizing = art_that_sizes_cells(reader.tables, &map);

        let event = map.event;
        reader.tables.maps[*id] = map;
        reader.tables.events[event].title = reader.text_at(node, map::TITLE);
        reader.tables.events[event].body = compile_things(reader, former_ids, *id, entry.span, things);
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

/// Reads how a thing looks and moves. What it does is compiled as an option, and its tile is set by [`lay_out`].
fn read_thing(reader: &mut ValueReader, node: &Node) -> MapThing {
    MapThing {
        tile: 0,
        looks: read_looks(reader, node, thing::COLOR, thing::ART),
        is_underfoot: reader.report.is_set(node, thing::UNDERFOOT),
        roams: reader.report.word_at(node, thing::ROAMS, &ROAMINGS),
    }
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

/// Gives a map its tiles, its grid and its start, and each of its things its tile.
fn lay_out(reader: &mut ValueReader, map: &mut Map, node: &Node, things: &[MapEntry], total_cells: &mut usize) {
    let faults_before = reader.report.count();
    let mut legend = TileLegend::new();
    read_tiles(reader, &mut legend, node);
    let placed = place_things(reader.report, &mut legend, map, things);

    let grid_reader = GridReader {
        // A character that seems unknown may be the one that could not be read.
        reports_unknown_glyphs: reader.report.count() == faults_before,
        report: reader.report,
        legend: &legend,
    };
    let rows = node
        .get(map::GRID.name)
        .and_then(|grid| grid_reader.read(grid, total_cells));
    let start_tile = legend.find(START);
    map.tiles = legend.tiles;
    let Some(rows) = rows else { return };

    map.start = start_tile.and_then(|tile| first_cell_with(&rows, tile));
    let footings: Vec<Footing> = map.tiles.iter().map(|tile| footing(map, tile)).collect();
    map.grid = MapGrid::new(&rows, &footings);
    check_placing(reader.report, map, &placed);
}

fn read_tiles(reader: &mut ValueReader, legend: &mut TileLegend, node: &Node) {
    for entry in reader.report.map_at(node, map::TILES, "`tiles`") {
        reader.report.check_record(&entry.node, &tile::RECORD, entry.span);
        if !check_one_glyph(reader.report, &entry.key, entry.span) {
            continue;
        }
        let index = legend.add(&entry.key);
        let tile = &mut legend.tiles[index];
        if let Some(is_wall) = reader.report.flag_at(&entry.node, tile::WALL) {
            tile.is_wall = is_wall;
        }
        tile.looks = Some(read_looks(reader, &entry.node, tile::COLOR, tile::ART));
    }
}

/// Gives each thing the tile of its `at`.
fn place_things(report: &mut Report, legend: &mut TileLegend, map: &mut Map, things: &[MapEntry]) -> Vec<PlacedThing> {
    let mut placed = Vec::new();
    for (number, entry) in things.iter().enumerate() {
        report.require(&entry.node, thing::AT.name, thing::RECORD.noun, entry.span);
        if let Some(at) = entry.node.get(thing::AT.name)
            && let Some(glyph) = report.expect_text(at, "text: one character of the grid")
            && check_one_glyph(report, glyph, at.span)
        {
            let tile = legend.add(glyph);
            legend.tiles[tile].things.push(number);
            map.things[number].tile = tile;
            placed.push(PlacedThing { number, span: at.span });
        }
    }
    placed
}

/// Whether text is one character. If not, that is reported.
fn check_one_glyph(report: &mut Report, text: &str, span: Span) -> bool {
    let is_one = text::graphemes(text).count() == 1;
    if !is_one {
        let hint = "each cell of the grid is one character; put a sign in quotes, as in \"~\"";
        report.fault(
            Code::Type,
            span,
            format!("`{}` is not one character", excerpt(text)),
            hint,
        );
    }
    is_one
}

fn first_cell_with(rows: &[Vec<usize>], tile: usize) -> Option<(i32, i32)> {
    for (y, row) in rows.iter().enumerate() {
        if let Some(x) = row.iter().position(|&cell| cell == tile) {
            return Some((x as i32, y as i32));
        }
    }
    None
}

fn footing(map: &Map, tile: &Tile) -> Footing {
    if tile.things.is_empty() {
        let blocks = tile.is_wall && &*tile.glyph != START;
        if blocks { Footing::Wall } else { Footing::Floor }
    } else if tile.things.iter().all(|&thing| map.things[thing].roams.is_some()) {
        Footing::Lair
    } else {
        Footing::Patch
    }
}

/// Reports things that stand nowhere, and the one with which too many cells roam.
fn check_placing(report: &mut Report, map: &Map, placed: &[PlacedThing]) {
    let mut roaming_cells = 0;
    for &PlacedThing { number, span } in placed {
        let thing = &map.things[number];
        let cells = map.cells_of(number).len();
        if cells == 0 {
            let message = format!("the grid has no `{}`", map.tiles[thing.tile].glyph);
            let hint = "put that character in the grid, where the thing is to stand";
            report.fault(Code::UnknownName, span, message, hint);
        }
        if thing.roams.is_none() || roaming_cells > MAX_THINGS {
            continue;
        }
        roaming_cells += cells;
        if roaming_cells > MAX_THINGS {
            let message = "with this thing, more than 1,000 cells of the map roam, which is the limit";
            let hint = "each cell with its character moves by itself; use fewer";
            report.fault(Code::Limit, span, message, hint);
        }
    }
}
