//! A map's `grid`: its rows of characters, each of which stands for a tile.

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::text;
use crate::base::yaml::{Node, Notation};
use crate::story::Tile;
use crate::story::load::read::nodes::block_lines;
use crate::story::load::report::Report;

/// The most columns, and the most rows.
pub const MAX_SIDE: usize = 256;
/// The most cells of all maps together.
pub const MAX_CELLS: usize = 100 * MAX_SIDE * MAX_SIDE;
/// The most unknown characters that are reported for one grid.
const MAX_UNKNOWN_REPORTED: usize = 50;
const SPLIT_HINT: &str = "split it into several maps";

const FLOOR: &str = ".";
const WALL: &str = "#";
const SPACE: &str = " ";
/// The character of the cell on which the player starts.
pub const START: &str = "@";
/// The index of bare floor, which is the first tile of every map.
const FLOOR_TILE: usize = 0;

/// A map's tiles, which can be found by their characters.
pub struct TileLegend {
    pub tiles: Vec<Tile>,
    by_glyph: HashMap<Box<str>, usize>,
}

impl TileLegend {
    /// A legend with the characters that need no entry in `tiles`.
    pub fn new() -> Self {
        let mut legend = Self {
            tiles: Vec::new(),
            by_glyph: HashMap::default(),
        };
        for glyph in [FLOOR, WALL, SPACE, START] {
            legend.add(glyph);
        }
        legend
    }

    /// The index of a character's tile, which is made if there is none.
    pub fn add(&mut self, glyph: &str) -> usize {
        if let Some(&known) = self.by_glyph.get(glyph) {
            return known;
        }
        let index = self.tiles.len();
        self.by_glyph.insert(glyph.into(), index);
        self.tiles.push(Tile {
            glyph: glyph.into(),
            is_wall: glyph == WALL,
            ..Tile::default()
        });
        index
    }

    /// The index of a character's tile. A wide or an unbreakable space looks like a plain one, and so counts as one.
    pub fn find(&self, glyph: &str) -> Option<usize> {
        match self.by_glyph.get(glyph) {
            Some(&known) => Some(known),
            None if glyph != "\t" && glyph.trim().is_empty() => self.by_glyph.get(SPACE).copied(),
            None => None,
        }
    }
}

/// Reads the grid of one map.
pub struct GridReader<'a> {
    pub report: &'a mut Report,
    pub legend: &'a TileLegend,
    pub reports_unknown_glyphs: bool,
}

/// What has been met in the rows read so far.
#[derive(Default)]
struct GlyphsSeen<'n> {
    unknown: Vec<&'n str>,
    /// Where the latest `@` is written.
    start: Option<Span>,
}

impl GridReader<'_> {
    /// The index of each cell's tile, row by row. The grid's cells are added to `total_cells`, those of all maps.
    pub fn read(mut self, grid: &Node, total_cells: &mut usize) -> Option<Vec<Vec<usize>>> {
        let rows = self.rows(grid)?;
        let Some(&(_, first_row)) = rows.first() else {
            let hint = "draw it with `#` for wall and `.` for floor";
            return self.report.fail(Code::Missing, grid.span, "this grid is empty", hint);
        };
        if let Some(&(_, extra)) = rows.get(MAX_SIDE) {
            let message = "this grid has more than 256 rows, which is the limit";
            return self.report.fail(Code::Limit, extra, message, SPLIT_HINT);
        }
        let mut seen = GlyphsSeen::default();
        let mut cells = Vec::new();
        for (row, span) in rows {
            cells.push(self.tiles_of_row(row, span, &mut seen)?);
        }
        *total_cells += cells.len() * cells.iter().map(Vec::len).max().unwrap_or(0);
        if *total_cells > MAX_CELLS {
            let message = "with this grid, the maps have more than 6,553,600 cells, which is the limit";
            return self
                .report
                .fail(Code::Limit, first_row, message, "make some of them smaller");
        }
        Some(cells)
    }

    /// Each row with its place. Editors drop the spaces at the end of a line, so those cannot mean anything.
    fn rows<'n>(&mut self, grid: &'n Node) -> Option<Vec<(&'n str, Span)>> {
        let mut rows = Vec::new();
        for node in grid.items() {
            let text = self
                .report
                .expect_scalar(node, "the rows of the map, under `grid: |`")?;
            let sources = &self.report.sources;
            if node.style() == Some(Notation::Literal) {
                rows.extend(block_lines(sources, node, text));
                continue;
            }
            let written = sources.slice(node.span).trim_start_matches(['>', '-', '+']).trim();
            if written.contains('\n') && !text.trim_end().contains('\n') {
                let hint = "write `grid: |`, with the rows under it";
                return self
                    .report
                    .fail(Code::Type, node.span, "YAML joins the rows of this grid into one", hint);
            }
            let mut start = 0;
            for line in text.trim_end().split_inclusive('\n').take(MAX_SIDE + 1) {
                let row = line.trim_end();
                rows.push((row, sources.place_in(node.span, text, start..start + row.len())));
                start += line.len();
            }
        }
        Some(rows)
    }

    fn tiles_of_row<'n>(&mut self, row: &'n str, span: Span, seen: &mut GlyphsSeen<'n>) -> Option<Vec<usize>> {
        let mut tiles = Vec::new();
        for (offset, glyph) in text::graphemes(row) {
            let place = |report: &Report| report.sources.place_in(span, row, offset..offset + glyph.len());
            if tiles.len() == MAX_SIDE {
                let message = "this row has more than 256 cells, which is the limit";
                return self.report.fail(Code::Limit, place(self.report), message, SPLIT_HINT);
            }
            let tile = self.legend.find(glyph);
            tiles.push(tile.unwrap_or(FLOOR_TILE));

            let may_report = self.reports_unknown_glyphs && seen.unknown.len() < MAX_UNKNOWN_REPORTED;
            if tile.is_none() && may_report && !seen.unknown.contains(&glyph) {
                seen.unknown.push(glyph);
                self.report.push(unknown_glyph(glyph, place(self.report), self.legend));
            }
            if glyph == START {
                let here = place(self.report);
                if let Some(other) = seen.start {
                    self.report.push(second_start(here, other));
                }
                seen.start = Some(here);
            }
        }
        Some(tiles)
    }
}

fn second_start(span: Span, other: Span) -> Diagnostic {
    Diagnostic::new(Code::Duplicate, span, "this grid has two `@`")
        .also(other, "the other")
        .hint("the player starts in one place; remove one")
}

fn unknown_glyph(glyph: &str, span: Span, legend: &TileLegend) -> Diagnostic {
    if glyph == "\t" {
        return Diagnostic::new(Code::UnknownName, span, "there is a tab in this grid")
            .hint("a tab has no set width; write a `.` or a space for each cell");
    }
    // Full-width signs come from typing with an East Asian input method on.
    let plain: String = glyph.nfkc().collect();
    let candidates = [plain.clone(), plain.to_lowercase(), plain.to_uppercase()];
    let hint = match candidates.iter().find(|other| legend.find(other).is_some()) {
        Some(likely) => format!("did you mean `{likely}`?"),
        None => "add it to `tiles`, or make it the `at` of a thing".into(),
    };
    let message = format!("`{glyph}` is neither a tile nor the `at` of a thing");
    Diagnostic::new(Code::UnknownName, span, message).hint(hint)
}
