//! Laying out a map that is drawn in characters, under `grid`.

use super::grid::{GridReader, START, TileLegend};
use super::{WrittenMap, WrittenSpot, read_looks};
use crate::base::diagnostic::{Code, Span, excerpt};
use crate::base::text;
use crate::rules::world::Point;
use crate::story::Map;
use crate::story::format::{map, thing, tile};
use crate::story::load::read::ValueReader;
use crate::story::load::report::Report;

/// A thing or a spot whose character could be read.
struct Placed {
    /// Its number on its map.
    number: usize,
    tile: usize,
    /// Where its character is written.
    span: Span,
}

/// Gives a map its tiles and its start, each thing its tile, and each spot its cell. Returns each cell's tile.
pub(super) fn lay_out(
    reader: &mut ValueReader,
    map: &mut Map,
    written: &WrittenMap,
    total_cells: &mut usize,
) -> Option<Vec<Vec<usize>>> {
    let faults_before = reader.report.count();
    let mut legend = TileLegend::new();
    add_tiles(reader, &mut legend, written);
    let things = place_things(reader.report, &mut legend, map, written);
    let spots = place_spots(reader.report, &mut legend, &written.spots);

    let grid_reader = GridReader {
        // A character that seems unknown may be the one that could not be read.
        reports_unknown_glyphs: reader.report.count() == faults_before,
        report: reader.report,
        legend: &legend,
    };
    let rows = written
        .node
        .get(map::GRID.name)
        .and_then(|grid| grid_reader.read(grid, total_cells));
    let start_tile = legend.find(START);
    map.tiles = legend.tiles;
    let rows = rows?;

    let tally = tally_tiles(&rows, map.tiles.len());
    map.start = start_tile.and_then(|tile| tally[tile]).map(|(first, _)| first);
    for Placed { tile, span, .. } in things.iter().chain(&spots) {
        if tally[*tile].is_none() {
            let message = format!("the grid has no `{}`", map.tiles[*tile].glyph);
            reader.report.fault(
                Code::UnknownName,
                *span,
                message,
                "put that character in the grid, where this is to be",
            );
        }
    }
    give_spots_cells(reader.report, map, spots, &tally);
    Some(rows)
}

fn add_tiles(reader: &mut ValueReader, legend: &mut TileLegend, written: &WrittenMap) {
    for written in &written.tiles {
        let entry = written.entry;
        if !check_one_glyph(reader.report, &entry.key, entry.span) {
            continue;
        }
        let index = legend.add(&entry.key);
        let tile = &mut legend.tiles[index];
        tile.is_wall = written.is_wall.unwrap_or(tile.is_wall);
        tile.glow = written.glow;
        tile.encounter = written.encounter;
        tile.looks = Some(read_looks(reader, &entry.node, tile::COLOR, tile::ART));
    }
}

/// Gives each thing the tile of its `at`.
fn place_things(report: &mut Report, legend: &mut TileLegend, map: &mut Map, written: &WrittenMap) -> Vec<Placed> {
    let mut placed = Vec::new();
    for (number, entry) in written.things.iter().enumerate() {
        if written.node.get(map::GRID.name).is_some() {
            report.require(&entry.node, thing::AT.name, thing::RECORD.noun, entry.span);
        }
        if let Some(at) = entry.node.get(thing::AT.name)
            && let Some(glyph) = report.expect_text(at, "text: one character of the grid")
            && check_one_glyph(report, glyph, at.span)
        {
            let tile = legend.add(glyph);
            legend.tiles[tile].things.push(number);
            map.things[number].tile = tile;
            placed.push(Placed {
                number,
                tile,
                span: at.span,
            });
        }
    }
    placed
}

fn place_spots(report: &mut Report, legend: &mut TileLegend, spots: &[WrittenSpot]) -> Vec<Placed> {
    let mut placed = Vec::new();
    for (number, spot) in spots.iter().enumerate() {
        let Some(node) = spot.glyph else {
            let hint = format!("give each spot its character, as in `spots: {{{}: x}}`", spot.name);
            report.fault(Code::Missing, spot.span, "this spot has no character in the grid", hint);
            continue;
        };
        if let Some(glyph) = report.expect_text(node, "text: one character of the grid")
            && check_one_glyph(report, glyph, node.span)
        {
            placed.push(Placed {
                number,
                tile: legend.add(glyph),
                span: node.span,
            });
        }
    }
    placed
}

/// Gives each spot the first cell of its character, and reports one that is not a single cell of floor.
fn give_spots_cells(report: &mut Report, map: &mut Map, spots: Vec<Placed>, tally: &[Option<(Point, usize)>]) {
    for Placed { number, tile, span } in spots {
        let Some((cell, count)) = tally[tile] else { continue };
        map.spots[number].cell = cell;
        let glyph = &map.tiles[tile].glyph;
        if count > 1 {
            let message = format!("a spot is one cell, and the grid has `{glyph}` {count} times");
            report.fault(Code::Duplicate, span, message, "give each spot a character of its own");
        } else if map.tiles[tile].is_wall {
            let message = format!("a spot is floor, and `{glyph}` is wall");
            report.fault(
                Code::Type,
                span,
                message,
                "put the spot on the floor beside it, with a character of its own",
            );
        }
    }
}

/// For each tile that is in the grid, its first cell and how many it has.
fn tally_tiles(rows: &[Vec<usize>], tiles: usize) -> Vec<Option<(Point, usize)>> {
    let mut tally = vec![None; tiles];
    for (y, row) in (0..).zip(rows) {
        for (x, &tile) in (0..).zip(row) {
            let (_, count) = tally[tile].get_or_insert(((x, y), 0));
            *count += 1;
        }
    }
    tally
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
