//! Which of a map's things are there just now, and which of those the player can get to.

use foldhash::{HashMap, HashSet};

use super::{Roamer, SceneController, State, is_spent};
use crate::base::id::MapId;
use crate::rules::world::{Direction, Point, distance};
use crate::story::{ChoiceOption, Map};

/// A map in some state of the story.
pub struct Surroundings<'s> {
    controller: &'s SceneController<'s>,
    state: &'s State,
    /// The map as the author drew it.
    pub map: &'s Map,
    /// The option of the map's menu for each thing.
    options: &'s [ChoiceOption],
}

/// A cell from which a thing can be used.
#[derive(Clone, Copy)]
struct AccessPoint {
    beside: Point,
    /// Where the player stands afterwards: on the thing if it is underfoot, and else still beside it.
    stand: Point,
}

impl SceneController<'_> {
    /// A map as it is now.
    pub fn surroundings<'s>(&'s self, state: &'s State, map: MapId) -> Surroundings<'s> {
        Surroundings {
            controller: self,
            state,
            map: &self.story.maps[map],
            options: self.story.things(map),
        }
    }

    /// For each option of the present menu, whether the player can get to it. Only a map's menu has an answer.
    pub fn in_reach(&self, state: &State) -> Option<Vec<bool>> {
        let surroundings = self.surroundings(state, self.menu(state)?.map?);
        Some(surroundings.things_on_offer(state.walk()?.stand.cell))
    }
}

impl Surroundings<'_> {
    /// Whether a thing's `if` holds. A fault in it is reported when the map is offered.
    pub fn is_open(&self, thing: usize) -> bool {
        let condition = self.options[thing].condition.as_ref();
        self.controller.holds(self.state, condition).unwrap_or(true)
    }

    /// Whether a thing is `hidden`, and has yet to be used.
    pub fn is_concealed(&self, thing: usize) -> bool {
        let is_unused = |place| self.state.now.world.visits[place] == 0;
        self.map.things[thing].is_hidden && self.options[thing].place.is_some_and(is_unused)
    }

    /// How brightly the map is drawn, in percent. It changes nothing but the picture, so a fault in it stops nothing.
    pub fn light(&self) -> i32 {
        let Some(light) = &self.map.light else { return 100 };
        match self.controller.value(self.state, light) {
            Ok(value) => value.number().clamp(0, 100) as i32,
            Err(_) => 100,
        }
    }

    /// The first of a tile's things that is there.
    pub(super) fn occupant(&self, tile: usize) -> Option<usize> {
        let is_there = |&thing: &usize| {
            let option = &self.options[thing];
            !is_spent(option, self.state) && (option.locked.is_some() || self.is_open(thing))
        };
        self.map.tiles[tile].things.iter().copied().find(is_there)
    }

    /// The first of a tile's things that is there, unless that one roams.
    pub fn fixed_on(&self, tile: usize) -> Option<usize> {
        self.occupant(tile)
            .filter(|&thing| self.map.things[thing].roams.is_none())
    }

    /// The thing that a roamer is just now.
    pub fn roaming(&self, roamer: &Roamer) -> Option<usize> {
        self.occupant(self.map.grid.tile(roamer.home)?)
            .filter(|&thing| self.map.things[thing].roams.is_some())
    }

    /// Whether a tile can be crossed without using anything.
    pub fn is_clear(&self, tile: usize) -> bool {
        self.fixed_on(tile).is_none()
    }

    /// Whether no fixed thing is on a cell.
    pub(crate) fn is_cell_clear(&self, cell: Point) -> bool {
        self.map.grid.patch_at(cell).is_none_or(|tile| self.is_clear(tile))
    }

    /// Whether a piece can be crossed without using anything.
    pub(super) fn is_piece_clear(&self, piece: usize) -> bool {
        let piece = &self.map.grid.pieces[piece];
        !piece.is_patch || self.is_clear(piece.tiles[0])
    }

    /// The underfoot thing that a player uses by stepping off the edge of the map. Walking along one to its end does
    /// not use it.
    pub(super) fn exit_underfoot(&self, from: Point, direction: Direction) -> Option<usize> {
        let grid = &self.map.grid;
        let behind = direction.opposite().from(from);
        if grid.piece(behind) == grid.piece(from) {
            return None;
        }
        self.fixed_on(grid.patch_at(from)?)
            .filter(|&thing| self.map.things[thing].is_underfoot)
    }

    /// The pieces that can be walked to from a cell. What the player stands on never holds them back.
    pub fn pieces_in_reach(&self, from: Point) -> Vec<usize> {
        let grid = &self.map.grid;
        let Some(start) = grid.piece(from) else {
            return Vec::new();
        };
        let mut found = vec![start];
        let mut seen = HashSet::from_iter([start]);
        let mut done = 0;
        while let Some(&piece) = found.get(done) {
            for &next in &grid.pieces[piece].neighbours {
                if seen.insert(next) && self.is_piece_clear(next) {
                    found.push(next);
                }
            }
            done += 1;
        }
        found
    }

    /// For each thing, whether it is there, and in or beside one of some pieces.
    pub(super) fn things_in(&self, entered: &[usize]) -> Vec<bool> {
        let pieces = &self.map.grid.pieces;
        let neighbours = entered.iter().flat_map(|&piece| &pieces[piece].neighbours);
        let patches_beside = neighbours.filter(|&&piece| pieces[piece].is_patch);
        let mut is_found = vec![false; self.options.len()];
        let mut is_seen = vec![false; self.map.tiles.len()];
        for &piece in entered.iter().chain(patches_beside) {
            for &tile in &pieces[piece].tiles {
                if is_seen[tile] {
                    continue;
                }
                is_seen[tile] = true;
                if let Some(thing) = self.occupant(tile) {
                    is_found[thing] = true;
                }
            }
        }
        is_found
    }

    /// The cells that can be walked to from one, the nearest first, each with the first step there. The paths keep off
    /// the cells that are `avoided`.
    pub fn paths_from(&self, from: Point, avoided: HashSet<Point>) -> impl Iterator<Item = (Point, Option<Direction>)> {
        let grid = &self.map.grid;
        let entered = HashSet::from_iter(self.pieces_in_reach(from));
        let is_open =
            move |cell| !avoided.contains(&cell) && grid.piece(cell).is_some_and(|piece| entered.contains(&piece));
        grid.breadth_first(from, is_open)
            .map(|(cell, path)| (cell, path.map(|path| path.first_step)))
    }

    /// Where the player stands on using a thing, if it is there and in reach: on it, or beside it.
    pub(super) fn place_to_use(&self, from: Point, id: usize) -> Option<Point> {
        let grid = &self.map.grid;
        let thing = &self.map.things[id];
        let cells = self.map.cells_of(id);
        if self.occupant(thing.tile) != Some(id) {
            return None;
        }
        let entered = HashSet::from_iter(self.pieces_in_reach(from));
        let is_entered = |cell: Point| grid.piece(cell).is_some_and(|piece| entered.contains(&piece));
        if thing.roams.is_some() {
            if cells.iter().any(|&home| grid.is_in_roaming_range(home, from)) {
                return Some(from);
            }
            return cells.iter().copied().find(|&home| is_entered(home));
        }
        if grid.tile(from) == Some(thing.tile) {
            return Some(from);
        }
        let mut access = Vec::new();
        for &cell in cells {
            for beside in grid.beside(cell).filter(|&beside| is_entered(beside)) {
                let stand = if thing.is_underfoot { cell } else { beside };
                access.push(AccessPoint { beside, stand });
            }
        }
        self.nearest_stand(from, &access)
    }

    /// Where the player stands after going to the nearest of some access points.
    fn nearest_stand(&self, from: Point, access: &[AccessPoint]) -> Option<Point> {
        let grid = &self.map.grid;
        let nearest = access.iter().min_by_key(|point| distance(from, point.beside))?;
        // Only where it can change what is in reach later is it worth measuring the way round the walls.
        let is_in_same_area = |point: &AccessPoint| grid.area(point.stand) == grid.area(nearest.stand);
        if access.iter().all(is_in_same_area) {
            return Some(nearest.stand);
        }
        let mut stands = HashMap::default();
        for point in access {
            stands.entry(point.beside).or_insert(point.stand);
        }
        self.paths_from(from, HashSet::default())
            .find_map(|(cell, _)| stands.get(&cell).copied())
    }
}
