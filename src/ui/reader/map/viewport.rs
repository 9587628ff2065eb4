//! Which part of a map is on the screen.

use std::time::Duration;

use super::motion::{Position, nearest_cell, position_of};
use crate::rules::world::Point;
use crate::screen::Rect;
use crate::screen::widgets::Paint;

/// The time in which the view covers about two thirds of what is left of its way.
const EASING_TIME: Duration = Duration::from_millis(90);

/// Where a map's cells are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MapViewport {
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
    fn offset(&self, earlier_offset: Option<i32>, player_cell: f64) -> i32 {
        let map_length = self.map_cells * self.tile;
        if map_length <= self.room {
            return (self.room - map_length) / 2;
        }
        let centered = (self.room - self.tile) / 2 - (player_cell * f64::from(self.tile)).round() as i32;
        let leeway = self.room / 6 / self.tile * self.tile;
        let offset = earlier_offset
            .unwrap_or(centered)
            .clamp(centered - leeway, centered + leeway);
        offset.clamp(self.room - map_length, 0)
    }
}

impl MapViewport {
    /// The viewport that keeps the player near the middle, and moves as little as it can from an `earlier` one.
    fn following(
        earlier: Option<Self>,
        player: Position,
        map_size: (i32, i32),
        tile_size: (i32, i32),
        room: Rect,
    ) -> Self {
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
    fn raised_to_show(mut self, (x, y): Position, uncovered: Rect) -> Self {
        if uncovered != self.room {
            let hidden_rows = self.place_at((x, y + 1.0)).bottom() - uncovered.bottom();
            let rows_above = self.place_at((x, y)).y - uncovered.y;
            self.origin.1 -= hidden_rows.min(rows_above).max(0);
        }
        self
    }

    /// Where a cell is drawn.
    pub fn place(self, (x, y): Point) -> Rect {
        let (columns, rows) = self.tile_size;
        Rect::new(self.origin.0 + x * columns, self.origin.1 + y * rows, columns, rows)
    }

    /// Where a cell is drawn that lies between others.
    pub fn place_at(self, (x, y): Position) -> Rect {
        let (columns, rows) = self.tile_size;
        let (right, down) = nearest_cell((x * f64::from(columns), y * f64::from(rows)));
        self.place((0, 0)).moved(right, down)
    }

    /// Where a rectangle of cells is drawn.
    pub fn place_of_all(self, cells: Rect) -> Rect {
        let first = self.place((cells.x, cells.y));
        Rect::new(first.x, first.y, cells.w * first.w, cells.h * first.h)
    }

    /// The cell at a place on the screen.
    pub fn cell_at(self, (x, y): Point) -> Point {
        let (columns, rows) = self.tile_size;
        (
            (x - self.origin.0).div_euclid(columns),
            (y - self.origin.1).div_euclid(rows),
        )
    }

    /// The cells of a map that show, and a `margin` of more, from which something may reach into the room.
    pub fn visible_cells(self, map_size: (i32, i32), margin: i32) -> Rect {
        let (left, top) = self.cell_at((self.room.x, self.room.y));
        let (right, bottom) = self.cell_at((self.room.right() - 1, self.room.bottom() - 1));
        let whole_map = Rect::new(0, 0, map_size.0, map_size.1);
        Rect::new(left, top, right - left + 1, bottom - top + 1)
            .inset(-margin, -margin)
            .intersection(whole_map)
    }
}

/// What a frame wants to show of a map.
#[derive(Clone, Copy)]
pub struct Framing {
    pub focus: Position,
    /// Whether the focus is to be in the very middle, and not just away from the edges.
    pub is_centered: bool,
    pub map_size: (i32, i32),
    pub tile_size: (i32, i32),
    pub room: Rect,
    /// The part of the room in which the focus must be.
    pub uncovered: Rect,
    /// Whether the view eases to where it should be, and does not jump.
    pub eases: bool,
}

/// The view, as it goes after the player.
#[derive(Clone, Copy)]
pub struct Camera {
    /// What the last frame showed.
    pub shown: MapViewport,
    /// Where it will come to rest, unless something covers the player there.
    goal: MapViewport,
    /// The origin of what is shown, counted from the room's corner and not yet rounded.
    offset: Position,
    /// The time of the last frame, if it had not arrived then.
    moving_since: Option<Duration>,
}

impl Camera {
    /// The camera for a frame, which goes on from that of the last one.
    pub fn advanced(earlier: Option<Self>, framing: Framing, paint: &mut Paint) -> Self {
        let Framing {
            focus, tile_size, room, ..
        } = framing;
        let is_alike = |earlier: &Self| {
            earlier.goal.tile_size == tile_size && earlier.goal.room.w == room.w && earlier.goal.room.h == room.h
        };
        let earlier = earlier.filter(is_alike);
        let earlier_goal = if framing.is_centered {
            None
        } else {
            earlier.map(|earlier| earlier.goal)
        };
        let goal = MapViewport::following(earlier_goal, focus, framing.map_size, tile_size, room);
        let raised = goal.raised_to_show(focus, framing.uncovered);
        let target = position_of((raised.origin.0 - room.x, raised.origin.1 - room.y));

        let mut offset = target;
        if framing.eases
            && let Some(earlier) = earlier
        {
            let elapsed = earlier
                .moving_since
                .map_or(EASING_TIME / 3, |then| paint.now.saturating_sub(then));
            let share_left = (-elapsed.div_duration_f64(EASING_TIME)).exp();
            offset = (
                target.0 + (earlier.offset.0 - target.0) * share_left,
                target.1 + (earlier.offset.1 - target.1) * share_left,
            );
        }
        let (x, y) = nearest_cell(offset);
        let shown = MapViewport {
            origin: (room.x + x, room.y + y),
            ..goal
        };
        let is_moving = shown != raised;
        if is_moving {
            paint.keep_moving();
        }
        Self {
            shown,
            goal,
            offset: if is_moving { offset } else { target },
            moving_since: is_moving.then_some(paint.now),
        }
    }
}
