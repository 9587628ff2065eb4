//! Where the player lands on arriving `at` one of a map's things.

use foldhash::HashSet;

use super::Map;
use crate::rules::world::{Point, distance};

/// The most pieces of floor around a door. What has more is no door, and comparing each with each would be slow.
const MAX_DOOR_SIDES: usize = 16;

/// A cell of a thing that is several cells wide, such as a gate.
#[derive(Clone, Copy)]
struct CellAlong {
    cell: Point,
    /// How far the cell lies from the thing's left end, or from its top if it is higher than wide.
    offset: i32,
}

impl Map {
    /// The cells where a player may arrive `at` a thing. The first of them that is free counts, or else the last.
    pub fn landings(&self, thing: usize) -> Vec<Point> {
        let mut cells = Vec::new();
        if !self.things[thing].is_underfoot {
            cells = self.cells_beside(thing);
        }
        let dead_sides = self.dead_sides(&cells);
        let mut tiles_tried = HashSet::default();
        let mut landings = Vec::new();
        for cell in cells {
            if self.grid.piece(cell).is_some_and(|piece| dead_sides.contains(&piece)) {
                continue;
            }
            // The cells of one character are all free or all taken, so one of them is enough.
            let is_new_tile = tiles_tried.insert(self.grid.tile(cell));
            if !is_new_tile {
                continue;
            }
            landings.push(cell);
            let is_always_free = self.grid.patch_at(cell).is_none();
            if is_always_free {
                return landings;
            }
        }
        if let Some(&own_cell) = self.cells_of(thing).first() {
            landings.push(own_cell);
        }
        landings
    }

    /// The cells that touch a thing and are neither wall nor its own, in reading order.
    fn cells_beside(&self, thing: usize) -> Vec<Point> {
        let own_tile = self.things[thing].tile;
        let touching = self.cells_of(thing).iter().flat_map(|&cell| self.grid.beside(cell));
        let mut cells: Vec<Point> = touching
            .filter(|&cell| self.grid.tile(cell) != Some(own_tile))
            .collect();
        cells.sort_unstable_by_key(|&(x, y)| (y, x));
        cells
    }

    /// Of the pieces of floor that the `cells` around a door lie in, those that offer nothing that another does not,
    /// such as the inside of a house that is only drawn.
    fn dead_sides(&self, cells: &[Point]) -> Vec<usize> {
        let mut sides: Vec<usize> = cells.iter().filter_map(|&cell| self.grid.piece(cell)).collect();
        sides.retain(|&side| !self.grid.pieces[side].is_patch);
        sides.sort_unstable();
        sides.dedup();
        let mut dead_sides = Vec::new();
        if !(2..=MAX_DOOR_SIDES).contains(&sides.len()) {
            return dead_sides;
        }
        for &side in &sides {
            if !self.holds_start(side) && sides.iter().any(|&other| self.is_better_side(other, side)) {
                dead_sides.push(side);
            }
        }
        dead_sides
    }

    /// Whether the piece `side` reaches every thing that the piece `other` does, and has something more: more things,
    /// or failing that the map's start, or failing that more cells.
    fn is_better_side(&self, side: usize, other: usize) -> bool {
        let things = self.things_near(side);
        let other_things = self.things_near(other);
        let rank =
            |piece: usize, things: &[usize]| (things.len(), self.holds_start(piece), self.grid.pieces[piece].size);
        other_things.iter().all(|thing| things.contains(thing)) && rank(side, &things) > rank(other, &other_things)
    }

    fn holds_start(&self, piece: usize) -> bool {
        self.start.is_some_and(|start| self.grid.piece(start) == Some(piece))
    }

    /// How far along a wide exit the player is, who uses it from the cell `player`.
    pub fn offset_along(&self, thing: usize, player: Point) -> i32 {
        let cells = self.cells_along(thing, player);
        let nearest = cells.iter().min_by_key(|along| distance(along.cell, player));
        nearest.map_or(0, |along| along.offset)
    }

    /// Moves `landing` along a wide thing, as near to `offset` as it can go without leaving its piece.
    ///
    /// So a player who leaves by one end of a wide exit arrives at the same end of the entrance.
    pub fn landing_along(&self, thing: usize, landing: Point, offset: i32) -> Point {
        let piece = self.grid.piece(landing);
        let mut cells = self.cells_along(thing, landing);
        cells.sort_by_key(|along| (along.offset - offset).abs());
        for CellAlong { cell, .. } in cells {
            if self.grid.piece(cell) == piece {
                return cell;
            }
            let beside = self.grid.beside(cell).filter(|&next| self.grid.piece(next) == piece);
            if let Some(first_in_reading_order) = beside.min_by_key(|&(x, y)| (y, x)) {
                return first_in_reading_order;
            }
        }
        landing
    }

    /// The cells of a thing that are in the same piece as its cell nearest to `player`, each with its offset.
    fn cells_along(&self, thing: usize, player: Point) -> Vec<CellAlong> {
        let mut cells = self.cells_of(thing).to_vec();
        let Some(&nearest) = cells.iter().min_by_key(|&&cell| distance(cell, player)) else {
            return Vec::new();
        };
        cells.retain(|&cell| self.grid.piece(cell) == self.grid.piece(nearest));
        let (mut left, mut top) = nearest;
        let (mut right, mut bottom) = nearest;
        for &(x, y) in &cells {
            left = left.min(x);
            right = right.max(x);
            top = top.min(y);
            bottom = bottom.max(y);
        }
        let is_upright = bottom - top > right - left;
        let with_offset = |(x, y): Point| CellAlong {
            cell: (x, y),
            offset: if is_upright { y - top } else { x - left },
        };
        cells.into_iter().map(with_offset).collect()
    }
}
