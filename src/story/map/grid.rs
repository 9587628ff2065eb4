//! A map's cells: what is on each, which piece it lies in, and which others can be walked to from it.

use std::collections::VecDeque;
use std::iter;

use foldhash::HashMap;

use super::pieces::Piece;
use crate::rules::world::{Direction, Point};

/// The indexes of one cell's tile and piece. They are packed into 32 bits each, since a map may have very many cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct GridCell {
    tile: u32,
    piece: u32,
}

impl GridCell {
    /// Stands for no tile, and for no piece.
    const NONE: u32 = u32::MAX;

    /// A cell that is not yet in any piece.
    pub fn new(tile: Option<usize>) -> Self {
        Self {
            tile: tile.map_or(Self::NONE, |tile| tile as u32),
            piece: Self::NONE,
        }
    }

    pub fn tile(self) -> Option<usize> {
        Self::unpack(self.tile)
    }

    pub fn piece(self) -> Option<usize> {
        Self::unpack(self.piece)
    }

    pub fn set_piece(&mut self, piece: usize) {
        self.piece = piece as u32;
    }

    fn unpack(index: u32) -> Option<usize> {
        if index == Self::NONE {
            None
        } else {
            Some(index as usize)
        }
    }
}

/// The two ends of a shortest path between two different cells.
#[derive(Clone, Copy, Debug)]
pub struct PathEnds {
    /// The direction of the path's first step.
    pub first_step: Direction,
    /// The direction of the path's last step.
    pub last_step: Direction,
}

/// The cells of a map.
#[derive(Clone, Debug, Default)]
pub struct MapGrid {
    /// How many columns and rows there are.
    pub size: (i32, i32),
    /// The connected regions that the cells fall into.
    pub pieces: Vec<Piece>,
    /// Every cell, row after row.
    pub(super) cells: Vec<GridCell>,
    /// For each tile that has things, its cells in reading order.
    pub(super) cells_by_tile: Vec<Vec<Point>>,
    /// For each tile, how many separate patches it makes.
    pub(super) patch_counts: Vec<usize>,
}

impl MapGrid {
    /// The index of a cell in `cells`, unless it is beyond the edge.
    pub(super) fn index(&self, (x, y): Point) -> Option<usize> {
        let (columns, rows) = self.size;
        if !(0..columns).contains(&x) || !(0..rows).contains(&y) {
            return None;
        }
        Some((y * columns + x) as usize)
    }

    /// The index of a cell's tile. A cell beyond the edge, or past the end of a short row, has none.
    pub fn tile(&self, cell: Point) -> Option<usize> {
        self.cells[self.index(cell)?].tile()
    }

    /// The index of a cell's piece. A wall has none.
    pub fn piece(&self, cell: Point) -> Option<usize> {
        self.cells[self.index(cell)?].piece()
    }

    /// The index of the piece that stands for a cell's piece in proofs. A wall has none.
    pub fn area(&self, cell: Point) -> Option<usize> {
        Some(self.pieces[self.piece(cell)?].area)
    }

    /// The index of a cell's tile, if the cell lies in a patch, where things may block it.
    pub fn patch_at(&self, cell: Point) -> Option<usize> {
        let piece = &self.pieces[self.piece(cell)?];
        if piece.is_patch { self.tile(cell) } else { None }
    }

    /// Whether a tile lies in several patches that do not touch.
    pub fn is_scattered(&self, tile: usize) -> bool {
        self.patch_counts[tile] > 1
    }

    pub(super) fn cells_of(&self, tile: usize) -> &[Point] {
        &self.cells_by_tile[tile]
    }

    /// The cells that touch `cell` and are not wall, clockwise from the one above it.
    pub fn beside(&self, cell: Point) -> impl Iterator<Item = Point> {
        let around = Direction::ALL.map(|direction| direction.from(cell));
        around.into_iter().filter(|&next| self.piece(next).is_some())
    }

    /// The other areas that an area touches.
    pub fn areas_beside(&self, area: usize) -> impl Iterator<Item = usize> {
        let neighbours = self.pieces[area].neighbours.iter().copied();
        neighbours.filter(|&other| self.pieces[other].area == other)
    }

    /// Whether a roamer that sets out from `home` may come to `cell`.
    ///
    /// It keeps to its own piece and the floor beside that, so a player who can get to the one cell can get to the
    /// other.
    pub fn is_in_roaming_range(&self, home: Point, cell: Point) -> bool {
        let Some(home_piece) = self.piece(home) else {
            return false;
        };
        let Some(piece) = self.piece(cell) else { return false };
        if piece == home_piece {
            return true;
        }
        !self.pieces[piece].is_patch && self.pieces[home_piece].neighbours.contains(&piece)
    }

    /// A shortest path over cells that satisfy `is_open` to one that `is_goal`, without `start` itself.
    pub fn path(
        &self,
        start: Point,
        is_goal: impl Fn(Point) -> bool,
        is_open: impl FnMut(Point) -> bool,
    ) -> Option<Vec<Point>> {
        let mut last_steps = HashMap::default();
        let mut goal = None;
        for (cell, ends) in self.breadth_first(start, is_open) {
            if let Some(ends) = ends {
                last_steps.insert(cell, ends.last_step);
            }
            if is_goal(cell) {
                goal = Some(cell);
                break;
            }
        }
        let mut cell = goal?;
        let mut path = Vec::new();
        while let Some(last_step) = last_steps.get(&cell) {
            path.push(cell);
            cell = last_step.turned(2).from(cell);
        }
        path.reverse();
        Some(path)
    }

    /// The cells that can be walked to from `start` over cells that satisfy `is_open`, the nearest first.
    ///
    /// Each comes with the ends of a shortest path to it, except for `start` itself.
    pub fn breadth_first(
        &self,
        start: Point,
        mut is_open: impl FnMut(Point) -> bool,
    ) -> impl Iterator<Item = (Point, Option<PathEnds>)> {
        let mut is_seen = vec![false; self.cells.len()];
        if let Some(index) = self.index(start) {
            is_seen[index] = true;
        }
        let mut queue: VecDeque<(Point, Option<PathEnds>)> = VecDeque::from([(start, None)]);
        iter::from_fn(move || {
            let (cell, path) = queue.pop_front()?;
            for direction in Direction::ALL {
                let next = direction.from(cell);
                let Some(index) = self.index(next) else { continue };
                if is_seen[index] {
                    continue;
                }
                is_seen[index] = true;
                if self.cells[index].piece().is_some() && is_open(next) {
                    let longer_path = PathEnds {
                        first_step: path.map_or(direction, |path| path.first_step),
                        last_step: direction,
                    };
                    queue.push_back((next, Some(longer_path)));
                }
            }
            Some((cell, path))
        })
    }
}
