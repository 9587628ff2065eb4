//! A map's `grid` and `tiles`, and the cells that its things stand on.

use foldhash::HashMap;

use super::maps::MAX_THINGS;
use super::{Loader, keys};
use crate::base::diagnostic::{Code, Diagnostic, Span, excerpt};
use crate::base::text;
use crate::base::yaml::{MapEntry, Node, Notation};
use crate::story::{Footing, Map, MapGrid, Tile};

/// The most columns, and the most rows.
const MAX_SIDE: usize = 256;
/// The most cells of all maps together.
const MAX_CELLS: usize = 100 * MAX_SIDE * MAX_SIDE;
/// The characters that need no entry in `tiles`. Bare floor comes first.
const BUILT_IN: [&str; 4] = [".", "#", " ", "@"];

/// A map's tiles by their characters.
struct Legend<'m> {
    tiles: &'m mut Vec<Tile>,
    by_glyph: HashMap<Box<str>, usize>,
}

impl Legend<'_> {
    fn add(&mut self, glyph: &str) -> usize {
        *self.by_glyph.entry(glyph.into()).or_insert_with(|| {
            self.tiles.push(Tile {
                glyph: glyph.into(),
                is_wall: glyph == "#",
                ..Tile::default()
            });
            self.tiles.len() - 1
        })
    }

    /// A wide or an unbreakable space looks like any other.
    fn find(&self, glyph: &str) -> Option<usize> {
        let is_space = glyph != "\t" && glyph.trim().is_empty();
        self.by_glyph
            .get(glyph)
            .or_else(|| self.by_glyph.get(" ").filter(|_| is_space))
            .copied()
    }
}

impl Loader<'_> {
    /// Gives a map its tiles and its grid, and each of its things its tile.
    pub(super) fn lay_out(&mut self, map: &mut Map, entry: &MapEntry, things: &[MapEntry]) {
        let mut legend = Legend {
            tiles: &mut map.tiles,
            by_glyph: HashMap::default(),
        };
        for glyph in BUILT_IN {
            legend.add(glyph);
        }
        let faults = self.faults.len();
        for tile in entry
            .node
            .get("tiles")
            .map_or(&[][..], |tiles| self.map(tiles, "`tiles`"))
        {
            self.fields(&tile.node, "a tile", keys::TILE);
            if let Some(at) = self.one_glyph(&tile.key, tile.span).map(|glyph| legend.add(glyph)) {
                let is_wall = tile
                    .node
                    .get("wall")
                    .and_then(|wall| self.flag(wall))
                    .unwrap_or(legend.tiles[at].is_wall);
                (legend.tiles[at].looks, legend.tiles[at].is_wall) = (Some(self.looks(&tile.node)), is_wall);
            }
        }
        let mut placed = Vec::new();
        for (nth, thing) in things.iter().enumerate() {
            let Some(at) = self.required(&thing.node, "at", "a thing", thing.span) else {
                continue;
            };
            let glyph = self
                .scalar(at, "text: one character of the grid")
                .and_then(|text| self.one_glyph(text, at.span));
            if let Some(tile) = glyph.map(|glyph| legend.add(glyph)) {
                legend.tiles[tile].things.push(nth);
                map.things[nth].tile = tile;
                placed.push((nth, at.span));
            }
        }
        // A character that seems unknown may be the one that could not be read.
        let is_legend_whole = self.faults.len() == faults;
        let Some(node) = self.required(&entry.node, "grid", "a map", entry.span) else {
            return;
        };
        let Some(rows) = self
            .rows(node)
            .and_then(|rows| self.cells(&rows, &legend, is_legend_whole))
        else {
            return;
        };
        let start = legend.find("@");
        map.start = (0..)
            .zip(&rows)
            .find_map(|(y, row)| Some((row.iter().position(|&tile| Some(tile) == start)? as i32, y)));
        let footing = |tile: &Tile| match &tile.things[..] {
            [] if tile.is_wall && &*tile.glyph != "@" => Footing::Wall,
            [] => Footing::Floor,
            things if things.iter().all(|&thing| map.things[thing].roams.is_some()) => Footing::Lair,
            _ => Footing::Patch,
        };
        map.grid = MapGrid::new(&rows, &Vec::from_iter(map.tiles.iter().map(footing)));
        self.check_placing(map, &placed);
    }

    fn check_placing(&mut self, map: &Map, placed: &[(usize, Span)]) {
        let mut roamers = 0;
        for &(thing, span) in placed {
            let (cells, before) = (map.cells_of(thing).len(), roamers);
            roamers += map.things[thing].roams.map_or(0, |_| cells);
            if cells == 0 {
                let message = format!("the grid has no `{}`", map.tiles[map.things[thing].tile].glyph);
                self.fault(
                    Code::UnknownName,
                    span,
                    message,
                    "put that character in the grid, where the thing is to stand",
                );
            } else if before <= MAX_THINGS && roamers > MAX_THINGS {
                let message = "with this thing, more than 1,000 cells of the map roam, which is the limit";
                self.fault(
                    Code::Limit,
                    span,
                    message,
                    "each cell with its character moves by itself; use fewer",
                );
            }
        }
    }

    fn one_glyph<'t>(&mut self, text: &'t str, span: Span) -> Option<&'t str> {
        Some(text)
            .filter(|text| text::graphemes(text).count() == 1)
            .or_else(|| {
                let hint = "each cell of the grid is one character; put a sign in quotes, as in \"~\"";
                self.fail(
                    Code::Type,
                    span,
                    format!("`{}` is not one character", excerpt(text)),
                    hint,
                )
            })
    }

    /// Each row with its place. Editors drop the spaces at the end of a line, so those cannot mean anything.
    fn rows<'n>(&mut self, node: &'n Node) -> Option<Vec<(&'n str, Span)>> {
        let mut rows = Vec::new();
        for node in node.items() {
            let (text, written) = (
                self.scalar(node, "the rows of the map, under `grid: |`")?,
                self.sources.slice(node.span),
            );
            let is_run_together = node.style() != Some(Notation::Literal) && !text.trim_end().contains('\n');
            if is_run_together && written.trim_start_matches(['>', '-', '+']).trim().contains('\n') {
                let hint = "write `grid: |`, with the rows under it";
                return self.fail(Code::Type, node.span, "YAML joins the rows of this grid into one", hint);
            }
            let (start, mut from) = (node.span.range().start, 0);
            for row in text.trim_end().lines().map(str::trim_end).take(MAX_SIDE + 1) {
                // Its first spaces may be those of the indentation.
                let marks = row.trim_start_matches(' ');
                let end = written[from..]
                    .find(marks)
                    .map(|at| from + at + marks.len())
                    .filter(|&end| end >= row.len());
                from = end.unwrap_or(from);
                rows.push((
                    row,
                    end.map_or(node.span, |end| {
                        Span::new(node.span.file, start + end - row.len()..start + end)
                    }),
                ));
            }
        }
        if rows.is_empty() {
            return self.fail(
                Code::Missing,
                node.span,
                "this grid is empty",
                "draw it with `#` for wall and `.` for floor",
            );
        }
        Some(rows)
    }

    /// The tile of each cell.
    fn cells(&mut self, rows: &[(&str, Span)], legend: &Legend, reports_unknown: bool) -> Option<Vec<Vec<usize>>> {
        let split = "split it into several maps";
        if let Some(&(_, span)) = rows.get(MAX_SIDE) {
            return self.fail(
                Code::Limit,
                span,
                "this grid has more than 256 rows, which is the limit",
                split,
            );
        }
        let (mut cells, mut unknown, mut start) = (Vec::new(), Vec::new(), None);
        for &(row, span) in rows {
            let mut tiles = Vec::new();
            for (at, glyph) in text::graphemes(row) {
                let here = || self.sources.place_in(span, row, at..at + glyph.len());
                if tiles.len() == MAX_SIDE {
                    return self.fail(
                        Code::Limit,
                        here(),
                        "this row has more than 256 cells, which is the limit",
                        split,
                    );
                }
                match legend.find(glyph) {
                    None if reports_unknown && unknown.len() < 50 && !unknown.contains(&glyph) => {
                        unknown.push(glyph);
                        self.faults.push(unknown_glyph(glyph, here(), legend));
                    }
                    Some(_) if glyph == "@" => {
                        if let Some(first) = start.replace(here()) {
                            let fault = Diagnostic::new(Code::Duplicate, here(), "this grid has two `@`");
                            self.faults.push(
                                fault
                                    .also(first, "the other")
                                    .hint("the player starts in one place; remove one"),
                            );
                        }
                    }
                    _ => {}
                }
                tiles.push(legend.find(glyph).unwrap_or(0));
            }
            cells.push(tiles);
        }
        self.cells += rows.len() * cells.iter().map(Vec::len).max().unwrap_or(0);
        Some(cells).filter(|_| self.cells <= MAX_CELLS).or_else(|| {
            let message = "with this grid, the maps have more than 6,553,600 cells, which is the limit";
            self.fail(Code::Limit, rows[0].1, message, "make some of them smaller")
        })
    }
}

fn unknown_glyph(glyph: &str, span: Span, legend: &Legend) -> Diagnostic {
    if glyph == "\t" {
        return Diagnostic::new(Code::UnknownName, span, "there is a tab in this grid")
            .hint("a tab has no set width; write a `.` or a space for each cell");
    }
    // Full-width signs come from typing with an East Asian input method on.
    let plain: String = unicode_normalization::UnicodeNormalization::nfkc(glyph).collect();
    let likely = [plain.clone(), plain.to_lowercase(), plain.to_uppercase()]
        .into_iter()
        .find(|other| legend.find(other).is_some());
    let hint = likely.map_or("add it to `tiles`, or make it the `at` of a thing".into(), |likely| {
        format!("did you mean `{likely}`?")
    });
    Diagnostic::new(
        Code::UnknownName,
        span,
        format!("`{glyph}` is neither a tile nor the `at` of a thing"),
    )
    .hint(hint)
}
