//! Drawing into the next frame. All places are counted from the screen's corner, and whatever falls outside the clip is dropped.

mod image;
mod print;

use std::collections::BTreeSet;

use super::cell::Cell;
use super::glyph::{Clusters, Glyph};
use super::grid::CellGrid;
use super::pictures::{BitmapCache, PictureEffect, PicturePlane, rectangles};
use super::{Depth, Frame, Look, Rect, ascii};
use crate::base::text::theme::Palette;
use crate::base::text::{Color, Style};

/// The colour that ink is taken to have where it is the terminal's default.
const DEFAULT_INK: Color = Color::indexed(7);

/// A clipped view of the frame being drawn.
pub struct Canvas<'a> {
    grid: &'a mut CellGrid,
    clusters: &'a mut Clusters,
    plane: Option<&'a mut PicturePlane>,
    bitmaps: &'a mut BitmapCache,
    clip: Rect,
    look: Look,
    palette: Option<&'a Palette>,
    /// What is done to the pictures that are drawn.
    effect: PictureEffect,
    /// Whether images must line up with the cells.
    is_on_grid: bool,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(frame: &'a mut Frame) -> Self {
        Self {
            clip: frame.grid.area(),
            grid: &mut frame.grid,
            clusters: &mut frame.clusters,
            plane: frame.plane.as_mut(),
            bitmaps: &mut frame.bitmaps,
            look: frame.look,
            palette: None,
            effect: PictureEffect::NONE,
            is_on_grid: false,
        }
    }

    /// The cells that can be drawn on.
    pub fn area(&self) -> Rect {
        self.clip
    }

    /// Whether only ASCII symbols may be drawn.
    pub fn is_ascii(&self) -> bool {
        self.look.ascii
    }

    /// Whether colours will show.
    pub fn has_color(&self) -> bool {
        self.look.depth != Depth::None
    }

    /// Whether shades of one colour can be told apart.
    pub fn has_shades(&self) -> bool {
        self.look.depth >= Depth::Indexed
    }

    /// A view of this canvas that is also clipped to `area`.
    pub fn within(&mut self, area: Rect) -> Canvas<'_> {
        Canvas {
            grid: self.grid,
            clusters: self.clusters,
            plane: self.plane.as_deref_mut(),
            bitmaps: self.bitmaps,
            clip: self.clip.intersection(area),
            ..*self
        }
    }

    /// A view of this canvas on which the engine's colours come out as those of a story's palette.
    pub fn themed<'b>(&'b mut self, palette: Option<&'b Palette>) -> Canvas<'b> {
        Canvas {
            palette,
            ..self.within(self.clip)
        }
    }

    /// A view of this canvas on which pictures are tinted, or made translucent.
    pub fn with_effect(&mut self, effect: PictureEffect) -> Canvas<'_> {
        let tint = self.color(effect.tint);
        Canvas {
            effect: PictureEffect { tint, ..effect },
            ..self.within(self.clip)
        }
    }

    /// A view of this canvas on which images line up with the cells, as the tiles of a map must. A cell then counts as
    /// twice as high as wide, whatever its true shape.
    pub fn on_grid(&mut self) -> Canvas<'_> {
        Canvas {
            is_on_grid: true,
            ..self.within(self.clip)
        }
    }

    pub(super) fn effect(&self) -> PictureEffect {
        self.effect
    }

    /// The colour that is really drawn for `color`, once the story's palette has been applied.
    pub fn color(&self, color: Color) -> Color {
        self.palette.map_or(color, |palette| palette.apply(color))
    }

    fn themed_style(&self, style: Style) -> Style {
        Style {
            ink: self.color(style.ink),
            paper: self.color(style.paper),
            ..style
        }
    }

    /// The character that is really drawn for a narrow one: itself, or its ASCII stand-in.
    fn drawable(&self, c: char) -> char {
        if self.look.ascii {
            ascii::stand_in(c).unwrap_or(c)
        } else {
            c
        }
    }

    /// Blanks an area to one colour.
    pub fn fill(&mut self, area: Rect, paper: Color) {
        let area = area.intersection(self.clip);
        if area.w == 0 {
            return;
        }
        let blank = Cell::blank(self.color(paper));
        for y in area.y..area.bottom() {
            self.grid.cells_to_overwrite(area.x, y, area.w).fill(blank);
        }
    }

    /// Fills an area with one narrow character.
    pub fn repeat(&mut self, area: Rect, c: char, style: Style) {
        let area = area.intersection(self.clip);
        if area.w == 0 {
            return;
        }
        let drawn = Cell::new(Glyph::of(self.drawable(c)), self.themed_style(style));
        for y in area.y..area.bottom() {
            for cell in self.grid.cells_to_overwrite(area.x, y, area.w) {
                *cell = drawn.over(*cell);
            }
        }
    }

    /// Draws one narrow character.
    pub fn put(&mut self, x: i32, y: i32, c: char, style: Style) {
        self.put_glyph(x, y, Glyph::of(self.drawable(c)), 1, style);
    }

    /// Draws one glyph of any width. Part of a wide glyph cannot be shown, so one that the clip cuts becomes spaces.
    fn put_glyph(&mut self, x: i32, y: i32, glyph: Glyph, columns: i32, style: Style) {
        let start = x.max(self.clip.x);
        let end = (x + columns).min(self.clip.right());
        if start >= end || y < self.clip.y || y >= self.clip.bottom() {
            return;
        }
        let style = self.themed_style(style);
        let cells = self.grid.cells_to_overwrite(start, y, end - start);
        let style = style.on(style.paper.or(cells[0].paper));
        if end - start == columns {
            cells[0] = Cell::new(glyph, style);
            cells[1..].fill(Cell::new(Glyph::TAIL, style));
        } else {
            cells.fill(Cell::new(Glyph::SPACE, style));
        }
    }

    /// Moves every colour in an area `percent` of the way to `color`, pictures included.
    pub fn tint(&mut self, area: Rect, color: Color, percent: i32) {
        let area = area.intersection(self.clip);
        if area.w == 0 {
            return;
        }
        let color = self.color(color);
        self.tint_pictures(area, color, percent);
        self.tint_cells(area, color, percent);
    }

    /// As [`Self::tint`], by a percent that differs from cell to cell. Each percent that is used costs a picture.
    pub fn tint_unevenly(&mut self, color: Color, percent_at: impl Fn(i32, i32) -> i32) {
        let area = self.clip;
        let rows = area.y..area.bottom();
        let percents: Vec<i32> = rows
            .flat_map(|y| (area.x..area.right()).map(move |x| (x, y)))
            .map(|(x, y)| percent_at(x, y))
            .collect();
        for percent in BTreeSet::from_iter(percents.iter().copied())
            .into_iter()
            .filter(|&percent| percent > 0)
        {
            for part in rectangles(area, |x, y| {
                percents[((y - area.y) * area.w + x - area.x) as usize] == percent
            }) {
                self.tint(part, color, percent);
            }
        }
    }

    fn tint_cells(&mut self, area: Rect, color: Color, percent: i32) {
        for y in area.y..area.bottom() {
            let row = self.grid.row_mut(y);
            for x in area.x as usize..area.right() as usize {
                let cell = &mut row[x];
                if cell.glyph.is_tail() {
                    continue;
                }
                if !cell.is_blank() {
                    cell.ink = cell.ink.or(DEFAULT_INK).toward(color, percent);
                }
                cell.paper = cell.paper.toward(color, percent);
                // All of a wide glyph has one style, even where it reaches outside the area.
                let style = cell.style();
                for tail in row[x + 1..].iter_mut().take_while(|next| next.glyph.is_tail()) {
                    *tail = Cell::new(Glyph::TAIL, style);
                }
            }
        }
    }

    /// Shows the terminal's own cursor at a column and row, or hides it. An input method draws there the syllable that is
    /// being composed.
    pub fn caret(&mut self, place: Option<(i32, i32)>) {
        self.grid.caret = place.filter(|&(x, y)| self.clip.contains(x, y));
    }

    /// The longest stretch of a row with nothing on it but a border. Of equally long ones, it is the last.
    pub fn longest_free(&self, row: Rect) -> Rect {
        let row = row.intersection(self.clip);
        if row.h == 0 {
            return row;
        }
        let border = self.drawable('─');
        let is_free = |x: i32| {
            let cell = self.grid.row(row.y)[x as usize];
            cell.is_blank() || cell.glyph.char() == Some(border)
        };
        let mut longest = Rect::default();
        let mut start = row.x;
        // Going one column past the end closes the last stretch.
        for x in row.x..=row.right() {
            if x < row.right() && is_free(x) {
                continue;
            }
            if x - start >= longest.w {
                longest = Rect::new(start, row.y, x - start, row.h);
            }
            start = x + 1;
        }
        longest
    }
}
