//! Which part of a map is on the screen.

use crate::rules::world::Point;
use crate::screen::Rect;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct View {
    /// Where on the screen the map's first cell would be.
    origin: Point,
    /// The columns and rows of a cell.
    pub tile: (i32, i32),
    room: Rect,
}

/// Where a map starts, along one axis of a room that starts at 0. It moves only when the player nears an edge, which keeps the
/// picture still for most steps.
fn offset(earlier: Option<i32>, player: i32, cells: i32, tile: i32, room: i32) -> i32 {
    if cells * tile <= room {
        return (room - cells * tile) / 2;
    }
    let (middle, leeway) = ((room - tile) / 2 - player * tile, room / 6 / tile * tile);
    earlier
        .unwrap_or(middle)
        .clamp(middle - leeway, middle + leeway)
        .clamp(room - cells * tile, 0)
}

impl View {
    /// The view of a map of some `size` that keeps the player near the middle.
    pub fn following(earlier: Option<Self>, player: Point, size: (i32, i32), tile: (i32, i32), room: Rect) -> Self {
        let earlier =
            earlier.filter(|earlier| earlier.tile == tile && (earlier.room.w, earlier.room.h) == (room.w, room.h));
        let earlier = earlier.map(
            |Self {
                 origin: (x, y), room, ..
             }| (x - room.x, y - room.y),
        );
        let x = offset(earlier.map(|(x, _)| x), player.0, size.0, tile.0, room.w);
        let y = offset(earlier.map(|(_, y)| y), player.1, size.1, tile.1, room.h);
        Self {
            origin: (room.x + x, room.y + y),
            tile,
            room,
        }
    }

    /// The same, raised until a cell and the one below it are within some part of the room.
    pub fn showing(self, (x, y): Point, clear: Rect) -> Self {
        let hidden = (self.place((x, y + 1)).bottom() - clear.bottom()).min(self.place((x, y)).y - clear.y);
        Self {
            origin: (
                self.origin.0,
                self.origin.1 - if clear == self.room { 0 } else { hidden.max(0) },
            ),
            ..self
        }
    }

    /// Where a cell is drawn.
    pub fn place(self, (x, y): Point) -> Rect {
        Rect::new(
            self.origin.0 + x * self.tile.0,
            self.origin.1 + y * self.tile.1,
            self.tile.0,
            self.tile.1,
        )
    }

    /// The cell at a place on the screen.
    pub fn cell_at(self, (x, y): Point) -> Point {
        (
            (x - self.origin.0).div_euclid(self.tile.0),
            (y - self.origin.1).div_euclid(self.tile.1),
        )
    }

    /// The cells of a map that show, and a row more, whose tall figures may reach up into the room.
    pub fn cells(self, (columns, rows): (i32, i32)) -> Rect {
        let ((left, top), (right, bottom)) = (
            self.cell_at((self.room.x, self.room.y)),
            self.cell_at((self.room.right() - 1, self.room.bottom() - 1)),
        );
        Rect::new(left, top, right - left + 1, bottom - top + 2).meet(Rect::new(0, 0, columns, rows))
    }
}
