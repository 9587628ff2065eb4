//! Crossing scattered underfoot things by menu.
//!
//! Picking an underfoot thing puts the player on its nearest patch, so picks alone would never cross a field of many
//! patches. Once the player stands on one, the menu therefore offers all that lies beyond the others too. Picking one of
//! those walks there, and every patch on the way has its say, just as it would with the arrows.

use foldhash::HashMap;

use super::surroundings::Surroundings;
use crate::rules::world::{Point, distance};

/// The next stop on the way to a thing.
#[derive(Clone, Copy)]
pub struct Leg {
    /// Where the player then stands.
    pub cell: Point,
    /// What they use there: the goal itself, or something underfoot.
    pub thing: usize,
    /// How many pieces lie between the start of this leg and the goal; 0 if nothing is in the way.
    pub distance: usize,
}

impl Surroundings<'_> {
    /// The thing on a piece, if that is one of several patches of an underfoot thing that can be stepped on.
    fn scattered_on(&self, piece: usize) -> Option<usize> {
        let piece = &self.map.grid.pieces[piece];
        if !piece.is_patch || !self.map.grid.is_scattered(piece.tiles[0]) {
            return None;
        }
        self.fixed_on(piece.tiles[0])
            .filter(|&thing| self.map.things[thing].is_underfoot && self.is_open(thing))
    }

    /// Each piece that can be come to across scattered things, the nearest first, with the piece before it. There are none
    /// unless the player stands on such a thing.
    fn pieces_across(&self, from: Point) -> Vec<(usize, usize)> {
        let pieces = &self.map.grid.pieces;
        let Some(start) = self
            .map
            .grid
            .piece(from)
            .filter(|&piece| self.scattered_on(piece).is_some())
        else {
            return Vec::new();
        };
        let mut found = vec![(start, start)];
        let mut is_seen = vec![false; pieces.len()];
        is_seen[start] = true;
        let mut done = 0;
        while let Some(&(piece, _)) = found.get(done) {
            for &next in &pieces[piece].neighbours {
                if is_seen[next] {
                    continue;
                }
                is_seen[next] = true;
                if !pieces[next].is_patch || self.is_clear(pieces[next].tiles[0]) || self.scattered_on(next).is_some() {
                    found.push((next, piece));
                }
            }
            done += 1;
        }
        found
    }

    /// For each thing, whether a menu offers it to a player on a cell.
    pub fn things_on_offer(&self, from: Point) -> Vec<bool> {
        let across: Vec<usize> = self.pieces_across(from).into_iter().map(|(piece, _)| piece).collect();
        self.things_in(&if across.is_empty() {
            self.pieces_in_reach(from)
        } else {
            across
        })
    }

    /// The next stop on the way from a cell to a thing that is on offer there.
    pub fn next_leg(&self, from: Point, goal: usize) -> Option<Leg> {
        if let Some(cell) = self.place_to_use(from, goal) {
            return Some(Leg {
                cell,
                thing: goal,
                distance: 0,
            });
        }
        let grid = &self.map.grid;
        let tile = self.map.things[goal].tile;
        if self.occupant(tile) != Some(goal) {
            return None;
        }
        let has_goal = |piece: usize| grid.pieces[piece].tiles.contains(&tile);
        let is_beside_goal = |piece: usize| {
            has_goal(piece)
                || grid.pieces[piece]
                    .neighbours
                    .iter()
                    .any(|&next| grid.pieces[next].is_patch && has_goal(next))
        };
        let across = self.pieces_across(from);
        let &(last, _) = across.iter().find(|&&(piece, _)| is_beside_goal(piece))?;
        let before: HashMap<usize, usize> = across.into_iter().collect();

        // From the goal back to the player, whose own piece is left out.
        let mut way = Vec::new();
        let mut piece = last;
        while before[&piece] != piece {
            way.push(piece);
            piece = before[&piece];
        }
        let (patch, thing) = way
            .iter()
            .rev()
            .find_map(|&piece| Some((piece, self.scattered_on(piece)?)))?;
        let cells = self
            .map
            .cells_of(thing)
            .iter()
            .copied()
            .filter(|&cell| grid.piece(cell) == Some(patch));
        Some(Leg {
            cell: cells.min_by_key(|&cell| distance(from, cell))?,
            thing,
            distance: way.len(),
        })
    }
}
