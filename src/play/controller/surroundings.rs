//! Which of a map's things are there just now, and which of those the player can get to.

use super::roamers::Roamer;
use super::{SceneController, State, is_spent};
use crate::base::id::MapId;
use crate::rules::world::{Direction, Point, distance};
use crate::story::{Map, Opt};

/// A map in some state of the story.
pub struct Surroundings<'s> {
    scene: &'s SceneController<'s>,
    state: &'s State,
    pub map: &'s Map,
    options: &'s [Opt],
}

impl SceneController<'_> {
    /// A map as it is now.
    pub fn surroundings<'s>(&'s self, state: &'s State, map: MapId) -> Surroundings<'s> {
        Surroundings {
            scene: self,
            state,
            map: &self.story.maps[map],
            options: self.story.things(map),
        }
    }

    /// For each option of the present menu, whether the player can get to it, if that is a map's.
    pub fn in_reach(&self, state: &State) -> Option<Vec<bool>> {
        let surroundings = self.surroundings(state, self.menu(state)?.map?);
        Some(surroundings.things_on_offer(state.walk()?.stand.cell))
    }
}

impl Surroundings<'_> {
    /// Whether a thing's `if` holds. A fault in it is reported when the map is offered.
    pub fn is_open(&self, thing: usize) -> bool {
        self.scene
            .holds(self.state, self.options[thing].condition.as_ref())
            .unwrap_or(true)
    }

    /// The first of a tile's things that is there.
    pub fn occupant(&self, tile: usize) -> Option<usize> {
        let is_there = |&thing: &usize| {
            !is_spent(&self.options[thing], self.state) && (self.options[thing].locked.is_some() || self.is_open(thing))
        };
        self.map.tiles[tile].things.iter().copied().find(is_there)
    }

    /// The same, unless it roams.
    pub fn fixed_on(&self, tile: usize) -> Option<usize> {
        self.occupant(tile)
            .filter(|&thing| self.map.things[thing].roams.is_none())
    }

    /// Whether a tile can be crossed without using anything.
    pub fn is_clear(&self, tile: usize) -> bool {
        self.fixed_on(tile).is_none()
    }

    /// The underfoot thing that a player uses by stepping off the edge of the map. Walking along one to its end does not.
    pub fn exit_underfoot(&self, from: Point, heading: Direction) -> Option<usize> {
        let grid = &self.map.grid;
        if grid.piece(heading.turned(2).from(from)) == grid.piece(from) {
            return None;
        }
        self.fixed_on(grid.patch_at(from)?)
            .filter(|&thing| self.map.things[thing].is_underfoot)
    }

    /// The thing that a roamer is just now.
    pub fn roaming(&self, roamer: &Roamer) -> Option<usize> {
        self.occupant(self.map.grid.tile(roamer.home)?)
            .filter(|&thing| self.map.things[thing].roams.is_some())
    }

    /// The pieces that can be walked to from a cell. What the player stands on never holds them.
    pub fn pieces_in_reach(&self, from: Point) -> Vec<usize> {
        let (pieces, mut found) = (&self.map.grid.pieces, Vec::from_iter(self.map.grid.piece(from)));
        let (mut seen, mut done) = (foldhash::HashSet::from_iter(found.iter().copied()), 0);
        while let Some(&piece) = found.get(done) {
            let is_clear = |&other: &usize| !pieces[other].is_patch || self.is_clear(pieces[other].tiles[0]);
            found.extend(
                pieces[piece]
                    .neighbours
                    .iter()
                    .copied()
                    .filter(|&other| seen.insert(other))
                    .filter(is_clear),
            );
            done += 1;
        }
        found
    }

    /// For each thing, whether it is there, and in or beside one of some pieces.
    pub fn things_in(&self, entered: &[usize]) -> Vec<bool> {
        let (pieces, mut found) = (&self.map.grid.pieces, vec![false; self.options.len()]);
        let beside = entered
            .iter()
            .flat_map(|&piece| &pieces[piece].neighbours)
            .filter(|&&other| pieces[other].is_patch);
        let mut seen = vec![false; self.map.tiles.len()];
        for &tile in entered.iter().chain(beside).flat_map(|&piece| &pieces[piece].tiles) {
            if let Some(thing) = (!std::mem::replace(&mut seen[tile], true))
                .then(|| self.occupant(tile))
                .flatten()
            {
                found[thing] = true;
            }
        }
        found
    }

    /// The cells that can be walked to from one, the nearest first, each with the first step there. The ways keep off
    /// the cells that are `avoided`.
    pub fn ways(
        &self,
        from: Point,
        avoided: foldhash::HashSet<Point>,
    ) -> impl Iterator<Item = (Point, Option<Direction>)> {
        let (grid, entered) = (&self.map.grid, foldhash::HashSet::from_iter(self.pieces_in_reach(from)));
        let is_open =
            move |cell| !avoided.contains(&cell) && grid.piece(cell).is_some_and(|piece| entered.contains(&piece));
        grid.spread(from, is_open)
            .map(|(cell, way)| (cell, way.map(|[first, _]| first)))
    }

    /// Where the player stands on using a thing, if it is there and in reach: on it, or beside it.
    pub fn place_to_use(&self, from: Point, thing: usize) -> Option<Point> {
        let (grid, kind, cells) = (&self.map.grid, &self.map.things[thing], self.map.cells_of(thing));
        self.occupant(kind.tile).filter(|&first| first == thing)?;
        let entered = foldhash::HashSet::from_iter(self.pieces_in_reach(from));
        let is_entered = |cell: &Point| grid.piece(*cell).is_some_and(|piece| entered.contains(&piece));
        if kind.roams.is_some() {
            let is_here = cells.iter().any(|&home| grid.is_range(home, from));
            return if is_here {
                Some(from)
            } else {
                cells.iter().copied().find(is_entered)
            };
        }
        if grid.tile(from) == Some(kind.tile) {
            return Some(from);
        }
        // Each cell that it can be used from, with where the player then stands.
        let places = |cell: Point| {
            grid.beside(cell)
                .map(move |near| (near, if kind.is_underfoot { cell } else { near }))
        };
        let places: Vec<(Point, Point)> = cells
            .iter()
            .copied()
            .flat_map(places)
            .filter(|(near, _)| is_entered(near))
            .collect();
        let &(_, nearest) = places.iter().min_by_key(|&&(near, _)| distance(from, near))?;
        // Only where it can change what is in reach later is it worth measuring the way round the walls.
        if places.iter().all(|&(_, stand)| grid.area(stand) == grid.area(nearest)) {
            return Some(nearest);
        }
        let places: foldhash::HashMap<Point, Point> = places.into_iter().rev().collect();
        self.ways(from, Default::default())
            .find_map(|(cell, _)| places.get(&cell).copied())
    }
}
