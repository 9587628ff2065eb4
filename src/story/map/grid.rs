//! A map's cells, and the pieces that they fall into. Within a piece the player goes anywhere, whatever the story's
//! state, so reach is worked out over a few pieces and not over every cell.

use std::collections::VecDeque;

use crate::rules::world::{Direction, Point};

/// Stands for no tile, and for no piece.
const NONE: u32 = u32::MAX;

/// Bare floor that hangs together, or a patch: cells of one character that do, and that things may block.
#[derive(Clone, Debug, Default)]
pub struct Piece {
    /// Its first cell.
    pub first: Point,
    pub is_patch: bool,
    /// How many cells it has.
    pub size: usize,
    /// The tiles in it that have things: a patch's own, or those that roamers set out from.
    pub tiles: Vec<usize>,
    /// The pieces that it touches.
    pub neighbours: Vec<usize>,
    /// The piece that stands for it in proofs: itself, or the floor around a patch that leads nowhere else.
    pub area: usize,
}

/// What a tile is to a walker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Wall,
    Floor,
    /// Floor from which only roamers set out.
    Lair,
    Patch,
}

/// The cells of a map.
#[derive(Clone, Debug, Default)]
pub struct MapGrid {
    /// Its columns and rows.
    pub size: (i32, i32),
    pub pieces: Vec<Piece>,
    /// Each cell's tile and piece, row after row.
    cells: Vec<[u32; 2]>,
    /// The cells of each tile that has things.
    homes: Vec<Vec<Point>>,
    /// How many patches each tile makes.
    patch_counts: Vec<usize>,
}

impl MapGrid {
    /// The grid of some rows of tiles.
    pub fn new(rows: &[Vec<usize>], footings: &[Footing]) -> Self {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let padded = |row: &Vec<usize>| {
            Vec::from_iter((0..columns).map(|x| [row.get(x).map_or(NONE, |&tile| tile as u32), NONE]))
        };
        let mut grid = Self {
            size: (columns as i32, rows.len() as i32),
            pieces: Vec::new(),
            cells: rows.iter().flat_map(padded).collect(),
            homes: vec![Vec::new(); footings.len()],
            patch_counts: vec![0; footings.len()],
        };
        for (y, row) in (0..).zip(rows) {
            for (x, &tile) in (0..).zip(row).filter(|&(_, &tile)| footings[tile] != Footing::Wall) {
                let piece = grid.piece((x, y)).unwrap_or_else(|| grid.add_piece((x, y), footings));
                grid.pieces[piece].size += 1;
                if footings[tile] != Footing::Floor {
                    grid.homes[tile].push((x, y));
                    grid.pieces[piece].tiles.push(tile);
                }
            }
        }
        grid.link_pieces();
        grid
    }

    fn add_piece(&mut self, first: Point, footings: &[Footing]) -> usize {
        let patch_of = |tile: usize| (footings[tile] == Footing::Patch).then_some(tile);
        let (piece, patch, mut pending) = (self.pieces.len(), self.tile(first).and_then(patch_of), vec![first]);
        while let Some(cell) = pending.pop() {
            let belongs = self
                .tile(cell)
                .is_some_and(|tile| footings[tile] != Footing::Wall && patch_of(tile) == patch);
            if let Some(at) = self.index(cell).filter(|&at| belongs && self.cells[at][1] == NONE) {
                self.cells[at][1] = piece as u32;
                pending.extend(Direction::ALL.map(|heading| heading.from(cell)));
            }
        }
        if let Some(tile) = patch {
            self.patch_counts[tile] += 1;
        }
        self.pieces.push(Piece {
            first,
            is_patch: patch.is_some(),
            area: piece,
            ..Piece::default()
        });
        piece
    }

    fn link_pieces(&mut self) {
        for cell in (0..self.size.1)
            .flat_map(|y| (0..self.size.0).map(move |x| (x, y)))
            .collect::<Vec<_>>()
        {
            for next in [Direction::Right, Direction::Down].map(|heading| heading.from(cell)) {
                if let Some((one, other)) = self
                    .piece(cell)
                    .zip(self.piece(next))
                    .filter(|(one, other)| one != other)
                {
                    self.pieces[one].neighbours.push(other);
                    self.pieces[other].neighbours.push(one);
                }
            }
        }
        for list in self
            .pieces
            .iter_mut()
            .flat_map(|piece| [&mut piece.neighbours, &mut piece.tiles])
        {
            list.sort_unstable();
            list.dedup();
        }
        for patch in 0..self.pieces.len() {
            let (pieces, around) = (&self.pieces, &self.pieces[patch].neighbours);
            let is_beside = |floor: &usize, other: &usize| pieces[*other].neighbours.binary_search(floor).is_ok();
            let floor = around.iter().find(|&&floor| !pieces[floor].is_patch);
            let leads_nowhere = |floor: &&usize| around.iter().all(|other| other == *floor || is_beside(floor, other));
            self.pieces[patch].area = floor.filter(leads_nowhere).copied().unwrap_or(patch);
        }
    }

    fn index(&self, (x, y): Point) -> Option<usize> {
        ((0..self.size.0).contains(&x) && (0..self.size.1).contains(&y)).then(|| (y * self.size.0 + x) as usize)
    }

    fn part(&self, cell: Point, part: usize) -> Option<usize> {
        Some(self.cells[self.index(cell)?][part])
            .filter(|&found| found != NONE)
            .map(|found| found as usize)
    }

    /// A cell's tile; `None` beyond the edge or a short row.
    pub fn tile(&self, cell: Point) -> Option<usize> {
        self.part(cell, 0)
    }

    /// A cell's piece; `None` for wall.
    pub fn piece(&self, cell: Point) -> Option<usize> {
        self.part(cell, 1)
    }

    /// A cell's area.
    pub fn area(&self, cell: Point) -> Option<usize> {
        self.piece(cell).map(|piece| self.pieces[piece].area)
    }

    /// A cell's tile, if things may block it.
    pub fn patch_at(&self, cell: Point) -> Option<usize> {
        self.piece(cell)
            .filter(|&piece| self.pieces[piece].is_patch)
            .and(self.tile(cell))
    }

    /// Whether a tile lies in several patches that do not touch.
    pub fn is_scattered(&self, tile: usize) -> bool {
        self.patch_counts[tile] > 1
    }

    pub(super) fn cells_of(&self, tile: usize) -> &[Point] {
        &self.homes[tile]
    }

    /// The cells beside one that are not wall.
    pub fn beside(&self, cell: Point) -> impl Iterator<Item = Point> {
        Direction::ALL
            .map(|heading| heading.from(cell))
            .into_iter()
            .filter(|&next| self.piece(next).is_some())
    }

    /// The other areas that an area touches.
    pub fn areas_beside(&self, area: usize) -> impl Iterator<Item = usize> {
        self.pieces[area]
            .neighbours
            .iter()
            .copied()
            .filter(|&other| self.pieces[other].area == other)
    }

    /// Whether a roamer that sets out from `home` may come to a cell. While it is there, a player who can get to the one
    /// can get to the other.
    pub fn is_range(&self, home: Point, cell: Point) -> bool {
        self.piece(home).zip(self.piece(cell)).is_some_and(|(home, piece)| {
            piece == home || !self.pieces[piece].is_patch && self.pieces[home].neighbours.contains(&piece)
        })
    }

    /// The cells that can be walked to from one, the nearest first, each with the heading of the first step there and
    /// that of the last. The start has neither.
    pub fn spread(
        &self,
        from: Point,
        mut is_open: impl FnMut(Point) -> bool,
    ) -> impl Iterator<Item = (Point, Option<[Direction; 2]>)> {
        let (mut seen, mut pending) = (vec![false; self.cells.len()], VecDeque::from([(from, None)]));
        if let Some(at) = self.index(from) {
            seen[at] = true;
        }
        std::iter::from_fn(move || {
            let (cell, way): (Point, Option<[Direction; 2]>) = pending.pop_front()?;
            for heading in Direction::ALL {
                let next = heading.from(cell);
                let is_new = self
                    .index(next)
                    .is_some_and(|at| !std::mem::replace(&mut seen[at], true));
                if is_new && self.piece(next).is_some() && is_open(next) {
                    pending.push_back((next, Some([way.map_or(heading, |[first, _]| first), heading])));
                }
            }
            Some((cell, way))
        })
    }
}
