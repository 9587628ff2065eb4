//! Carrying out what a script's `draw` has asked for, at any scale.

use super::moves::click_on_button;
use crate::base::art::Anchor;
use crate::base::text::{self, Color, Style, theme};
use crate::rules::games::script::Script;
use crate::rules::games::script::drawing::{CanvasArea, DrawCommand};
use crate::screen::widgets::Paint;
use crate::screen::{Canvas, PARTS_PER_CELL, Rect};

/// How much of a script's canvas is drawn, and how large.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DrawingScale {
    /// The rows of the canvas that are drawn, from its top. Any others become [captions](super::captions).
    pub rows: i32,
    /// The size of one of its cells, in [`PARTS_PER_CELL`].
    pub parts: i32,
}

pub fn rect_of(area: CanvasArea) -> Rect {
    Rect::new(area.x, area.y, area.columns, area.rows)
}

impl DrawingScale {
    /// The columns and rows of the screen that the drawing takes.
    pub fn size(self, script: &Script) -> (i32, i32) {
        let scaled = |cells: i32| (cells * self.parts + PARTS_PER_CELL - 1) / PARTS_PER_CELL;
        (scaled(script.size.0), scaled(self.rows))
    }

    /// The cells that a part of the canvas comes to, counted from the drawing's corner. Nothing shrinks to nothing.
    fn cells(self, area: CanvasArea) -> Rect {
        let cells = rect_of(area).scaled(self.parts, self.parts, PARTS_PER_CELL);
        Rect::new(
            cells.x,
            cells.y,
            cells.w.max(area.columns.min(1)),
            cells.h.max(area.rows.min(1)),
        )
    }

    /// The cells of a button, counted from the drawing's corner. It is empty if the button is not in the drawing.
    pub fn button_cells(self, area: CanvasArea, script: &Script) -> Rect {
        if area.y >= self.rows {
            return Rect::default();
        }
        let (columns, rows) = self.size(script);
        self.cells(area).intersection(Rect::new(0, 0, columns, rows))
    }

    /// Draws in a `place` of the drawing's [size](Self::size).
    pub fn draw(self, canvas: &mut Canvas, place: Rect, drawing: &[DrawCommand], script: &Script, paint: &mut Paint) {
        let canvas = &mut canvas.within(place);
        canvas.fill(place, theme::NIGHT);
        for command in drawing {
            match *command {
                DrawCommand::Fill(area, color) if area.y < self.rows => {
                    fill(canvas, self.cells(area).moved(place.x, place.y), color);
                }
                DrawCommand::Text(area, ref words, ink) if area.y < self.rows => {
                    canvas.center(self.text_row(place, area, words), words, Style::ink(ink));
                }
                DrawCommand::Picture(area, index) if self.parts < PARTS_PER_CELL => {
                    let (_, art) = &script.pictures[index];
                    let full_size = art.place_between_cells(rect_of(area), Anchor::Center);
                    let shrunk = full_size.scaled(self.parts, self.parts, PARTS_PER_CELL);
                    paint.art_between_cells(
                        canvas,
                        art,
                        shrunk.moved(place.x * PARTS_PER_CELL, place.y * PARTS_PER_CELL),
                    );
                }
                DrawCommand::Picture(area, index) => {
                    let (_, art) = &script.pictures[index];
                    paint.art(
                        &mut canvas.on_grid(),
                        art,
                        self.cells(area).moved(place.x, place.y),
                        Anchor::Center,
                    );
                }
                DrawCommand::Button(area, index) => {
                    let button = self.button_cells(area, script).moved(place.x, place.y);
                    if paint.tap.suits_dense(button) {
                        paint.click_areas.push((button, click_on_button(index)));
                    }
                }
                DrawCommand::Fill(..) | DrawCommand::Text(..) => {}
            }
        }
    }

    /// Where a text goes. Words keep their size, so in a drawing that has shrunk they keep their start, or their middle
    /// if they were centred, and are moved in from the edges.
    fn text_row(self, place: Rect, area: CanvasArea, words: &str) -> Rect {
        let cells = self.cells(area).moved(place.x, place.y);
        if self.parts >= PARTS_PER_CELL {
            return cells.row((cells.h - 1) / 2);
        }
        let columns = text::width(words);
        let x = if columns == area.columns {
            cells.x
        } else {
            cells.x + (cells.w - columns) / 2
        };
        let y = place.y + (2 * area.y + 1) * self.parts / (2 * PARTS_PER_CELL);
        Rect::new(x.min(place.right() - columns).max(place.x), y, columns, 1)
    }
}

pub fn fill(canvas: &mut Canvas, area: Rect, color: Color) {
    if canvas.has_color() {
        canvas.fill(area, color);
        return;
    }
    // Without colour a bright bar or block would vanish, so it is shaded. A dark backdrop is better left out.
    let glyph = if color.brightness() > 110 { '▒' } else { ' ' };
    canvas.repeat(area, glyph, Style::PLAIN);
}
