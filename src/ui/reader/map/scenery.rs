//! Drawing the picture of a map from Tiled.

use std::sync::Arc;
use std::time::Duration;

use super::motion::Position;
use super::picture::MapPainter;
use crate::base::art::Pixels;
use crate::base::art::pixels::OPAQUE;
use crate::rules::world::Point;
use crate::screen::{PixelSource, Rect, fingerprint};
use crate::story::{PlacedTile, Scenery};

/// The most cells that a thing's picture reaches from its own, each way.
pub const THING_REACH: i32 = 8;

impl MapPainter<'_, '_> {
    /// The frames that some tiles show now, and the time by which to paint them.
    fn frames_due(&mut self, scenery: &Scenery, tiles: &[u32]) -> (Vec<usize>, Duration) {
        if self.paint.reduces_motion {
            return (scenery.frames_of(tiles, Duration::ZERO).0, Duration::ZERO);
        }
        let (frames, next_change) = scenery.frames_of(tiles, self.paint.now);
        if let Some(time) = next_change {
            self.paint.wake_at(time);
        }
        (frames, self.paint.now)
    }

    /// Has `paint` fill a transparent picture of some `cells` of the map, and stretches that over `place`. `paint` is also
    /// given the picture's corner in the map's pixels. Pictures are cached by their `identity`.
    fn draw_cells(
        &mut self,
        scenery: &Scenery,
        cells: Rect,
        place: Rect,
        identity: u64,
        paint: impl Fn(&mut Pixels, Point),
    ) {
        let (width, height) = scenery.cell_pixels;
        let pixels = || {
            let mut picture = Pixels::transparent((cells.w * width) as usize, (cells.h * height) as usize);
            paint(&mut picture, (cells.x * width, cells.y * height));
            Arc::new(picture)
        };
        let source = PixelSource {
            identity: fingerprint((scenery.number, cells.x, cells.y, identity)),
            pixels: &pixels,
            is_pixel_art: true,
        };
        self.canvas.draw_pixels(&source, place);
    }

    /// Draws the layers above the figures, or else the others. Only the chunks in view are painted, and those only once.
    pub(super) fn draw_scenery(&mut self, scenery: &Scenery, is_above: bool) {
        let (columns, rows) = self.map.grid.size;
        let side = scenery.chunk_cells();
        for cells in Rect::new(0, 0, columns, rows).tiles(side, side, self.viewport.visible_cells((columns, rows), 0)) {
            let (frames, now) = self.frames_due(scenery, scenery.moving_in((cells.x / side, cells.y / side), is_above));
            let place = self.viewport.place_of_all(cells);
            self.draw_cells(
                scenery,
                cells,
                place,
                fingerprint((is_above, frames)),
                |picture, corner| {
                    scenery.paint(picture, corner, is_above, now);
                },
            );
        }
    }

    /// Draws the tile object of a thing that has gone from its `home` to a position.
    pub(super) fn draw_tile_object(
        &mut self,
        scenery: &Scenery,
        thing: usize,
        placed: PlacedTile,
        home: Point,
        position: Position,
    ) {
        let [left, top, right, bottom] = placed.placement.bounds((1.0, 1.0));
        let (width, height) = scenery.cell_pixels;
        let first_cell = |pixels: f64, side: i32| (pixels / f64::from(side)).floor() as i32;
        let x = first_cell(left, width);
        let y = first_cell(top, height);
        let covered = Rect::new(x, y, -first_cell(-right, width) - x, -first_cell(-bottom, height) - y);
        let cells = covered.intersection(Rect::new(home.0, home.1, 1, 1).inset(-THING_REACH, -THING_REACH));

        let at_home = self.viewport.place(home);
        let now_at = self.viewport.place_at(position);
        let place = self
            .viewport
            .place_of_all(cells)
            .moved(now_at.x - at_home.x, now_at.y - at_home.y);
        if place.intersection(self.canvas.area()).is_empty() {
            return;
        }
        let (frames, now) = self.frames_due(scenery, &[placed.index]);
        let identity = fingerprint((thing, home, placed.index, frames));
        self.draw_cells(scenery, cells, place, identity, |picture, corner| {
            scenery.paste(picture, corner, placed, [OPAQUE; 4], now)
        });
    }
}
