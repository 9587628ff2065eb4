//! Which part of a map is on the screen.

use crate::rules::world::Point;
use crate::screen::Rect;

/// Where a map's cells are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Viewport {
    /// Where on the screen the map's first cell would be.
    origin: Point,
    /// The columns and rows of a cell.
    pub tile_size: (i32, i32),
    /// The part of the screen that shows the map.
    room: Rect,
}

/// A map and its room, measured either across or down.
struct ScrollAxis {
    map_cells: i32,
    /// The columns or rows of one cell.
    tile: i32,
    /// The columns or rows of the room.
    room: i32,
}

impl ScrollAxis {
    /// Where the map starts, counted from the start of the room. It moves only when the player nears an edge, which
    /// keeps the picture still for most steps.
    fn offset(&self, earlier_offset: Option<i32>, player_cell: i32) -> i32 {
        let map_length = self.map_cells * self.tile;
        if map_length <= self.room {
            return (self.room - map_length) / 2;
        }
        let centered = (self.room - self.tile) / 2 - player_cell * self.tile;
        let leeway = self.room / 6 / self.tile * self.tile;
        let offset = earlier_offset
            .unwrap_or(centered)
            .clamp(centered - leeway, centered + leeway);
        offset.clamp(self.room - map_length, 0)
    }
}

impl Viewport {
    /// The viewport that keeps the player near the middle, and moves as little as it can from an `earlier` one.
    pub fn following(
        earlier: Option<Self>,
        player: Point,
        map_size: (i32, i32),
        tile_size: (i32, i32),
        room: Rect,
    ) -> Self {
        let earlier = earlier
            .filter(|earlier| earlier.tile_size == tile_size && earlier.room.w == room.w && earlier.room.h == room.h);
        let across = ScrollAxis {
            map_cells: map_size.0,
            tile: tile_size.0,
            room: room.w,
        };
        let down = ScrollAxis {
            map_cells: map_size.1,
            tile: tile_size.1,
            room: room.h,
        };
        let x = across.offset(earlier.map(|earlier| earlier.origin.0 - earlier.room.x), player.0);
        let y = down.offset(earlier.map(|earlier| earlier.origin.1 - earlier.room.y), player.1);
        Self {
            origin: (room.x + x, room.y + y),
            tile_size,
            room,
        }
    }

    /// This viewport with the map moved up until a cell and the one below it are within the room's `uncovered` part.
    pub fn raised_to_show(mut self, (x, y): Point, uncovered: Rect) -> Self {
        if uncovered != self.room {
            let hidden_rows = self.place((x, y + 1)).bottom() - uncovered.bottom();
            let rows_above = self.place((x, y)).y - uncovered.y;
            self.origin.1 -= hidden_rows.min(rows_above).max(0);
        }
        self
    }

    /// Where a cell is drawn.
    pub fn place(self, (x, y): Point) -> Rect {
        let (columns, rows) = self.tile_size;
        Rect::new(self.origin.0 + x * columns, self.origin.1 + y * rows, columns, rows)
    }

    /// The cell at a place on the screen.
    pub fn cell_at(self, (x, y): Point) -> Point {
        let (columns, rows) = self.tile_size;
        (
            (x - self.origin.0).div_euclid(columns),
            (y - self.origin.1).div_euclid(rows),
        )
    }

    /// The cells of a map that show, and a row more, whose tall figures may reach up into the room.
    pub fn visible_cells(self, map_size: (i32, i32)) -> Rect {
        let (left, top) = self.cell_at((self.room.x, self.room.y));
        let (right, bottom) = self.cell_at((self.room.right() - 1, self.room.bottom() - 1));
        let whole_map = Rect::new(0, 0, map_size.0, map_size.1);
        Rect::new(left, top, right - left + 1, bottom - top + 2).intersection(whole_map)
    }
}
