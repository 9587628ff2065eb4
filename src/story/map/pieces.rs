//! Cutting a map's grid into pieces, which are its connected regions.
//!
//! Within a piece the player can go anywhere, whatever the story's state. So what is in reach is worked out over a few
//! pieces, and not over every cell.

use super::grid::{GridCell, MapGrid};
use crate::rules::world::{Direction, Point};

/// A connected region of a map: either bare floor, or a *patch* of cells of one character, which things may block.
#[derive(Clone, Debug, Default)]
pub struct Piece {
    /// The piece's first cell, in reading order.
    pub first: Point,
    /// Whether the piece is a patch, and not bare floor.
    pub is_patch: bool,
    /// How many cells the piece has.
    pub size: usize,
    /// The tiles in the piece that have things: a patch's own, or those that roamers set out from.
    pub tiles: Vec<usize>,
    /// The encounters that can come in the piece, each with its first cell. A patch has none.
    pub encounters: Vec<(usize, Point)>,
    /// The pieces that this one touches, in ascending order.
    pub neighbours: Vec<usize>,
    /// The piece that stands for this one in proofs: itself, or the floor around a patch that leads nowhere else.
    pub area: usize,
}

/// What a tile is to somebody walking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// Never passable.
    Wall,
    /// Always passable, with no things on it.
    Floor,
    /// Floor that roaming things set out from.
    Lair,
    /// Passable only while no thing blocks it.
    Patch,
}

/// All of a tile that matters to a grid.
#[derive(Clone, Copy, Debug)]
pub struct TileRules {
    /// What it is to somebody walking.
    pub footing: Footing,
    /// The index of its encounter.
    pub encounter: Option<usize>,
}

impl MapGrid {
    /// Builds a grid from `rows` of indexes into `tiles`.
    pub fn new(rows: &[Vec<usize>], tiles: &[TileRules]) -> Self {
        let footings: &[Footing] = &tiles.iter().map(|tile| tile.footing).collect::<Vec<_>>();
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut cells = Vec::with_capacity(columns * rows.len());
        for row in rows {
            cells.extend((0..columns).map(|x| GridCell::new(row.get(x).copied())));
        }
        let mut grid = Self {
            size: (columns as i32, rows.len() as i32),
            pieces: Vec::new(),
            cells,
            cells_by_tile: vec![Vec::new(); footings.len()],
            patch_counts: vec![0; footings.len()],
        };
        for (y, row) in (0..).zip(rows) {
            for (x, &tile) in (0..).zip(row) {
                grid.add_cell((x, y), tile, footings);
                if let Some(encounter) = tiles[tile].encounter {
                    grid.add_encounter((x, y), encounter);
                }
            }
        }
        grid.link_neighbours();
        for piece in &mut grid.pieces {
            sort_and_dedup(&mut piece.neighbours);
            sort_and_dedup(&mut piece.tiles);
        }
        for piece in 0..grid.pieces.len() {
            grid.pieces[piece].area = grid.enclosing_floor(piece).unwrap_or(piece);
        }
        grid
    }

    /// Counts a cell toward its piece, and starts that piece if this is its first cell.
    fn add_cell(&mut self, cell: Point, tile: usize, footings: &[Footing]) {
        if footings[tile] == Footing::Wall {
            return;
        }
        let piece = match self.piece(cell) {
            Some(piece) => piece,
            None => self.add_piece(cell, tile, footings),
        };
        self.pieces[piece].size += 1;
        if footings[tile] != Footing::Floor {
            self.cells_by_tile[tile].push(cell);
            self.pieces[piece].tiles.push(tile);
        }
    }

    fn add_encounter(&mut self, cell: Point, encounter: usize) {
        let Some(piece) = self.piece(cell) else { return };
        let piece = &mut self.pieces[piece];
        if !piece.is_patch && piece.encounters.iter().all(|&(known, _)| known != encounter) {
            piece.encounters.push((encounter, cell));
        }
    }

    /// Starts a piece at the cell `first`, flood-fills it, and returns its index.
    fn add_piece(&mut self, first: Point, first_tile: usize, footings: &[Footing]) -> usize {
        let piece = self.pieces.len();
        let is_patch = footings[first_tile] == Footing::Patch;
        self.pieces.push(Piece {
            first,
            is_patch,
            ..Piece::default()
        });
        if is_patch {
            self.patch_counts[first_tile] += 1;
        }
        let belongs = |tile: usize| match footings[tile] {
            Footing::Wall => false,
            Footing::Floor | Footing::Lair => !is_patch,
            Footing::Patch => tile == first_tile,
        };
        let mut pending = vec![first];
        while let Some(point) = pending.pop() {
            let Some(index) = self.index(point) else { continue };
            let cell = &mut self.cells[index];
            if cell.piece().is_none() && cell.tile().is_some_and(belongs) {
                cell.set_piece(piece);
                pending.extend(Direction::ALL.map(|direction| direction.from(point)));
            }
        }
        piece
    }

    /// Records, for every two cells that touch and lie in different pieces, that those pieces are neighbours.
    fn link_neighbours(&mut self) {
        let (columns, rows) = self.size;
        for y in 0..rows {
            for x in 0..columns {
                let Some(piece) = self.piece((x, y)) else { continue };
                for next in [(x + 1, y), (x, y + 1)] {
                    if let Some(other) = self.piece(next)
                        && other != piece
                    {
                        self.pieces[piece].neighbours.push(other);
                        self.pieces[other].neighbours.push(piece);
                    }
                }
            }
        }
    }

    /// The first floor beside a patch, if that floor touches all else that the patch does. Crossing such a patch gets
    /// the player nowhere new. A piece of floor has no floor beside it.
    fn enclosing_floor(&self, patch: usize) -> Option<usize> {
        let neighbours = &self.pieces[patch].neighbours;
        let floor = *neighbours.iter().find(|&&neighbour| !self.pieces[neighbour].is_patch)?;
        for &other in neighbours {
            let touches_floor = self.pieces[other].neighbours.binary_search(&floor).is_ok();
            if other != floor && !touches_floor {
                return None;
            }
        }
        Some(floor)
    }
}

fn sort_and_dedup(list: &mut Vec<usize>) {
    list.sort_unstable();
    list.dedup();
}
