//! Crossing a map by menu, also over scattered underfoot things.
//!
//! Picking an underfoot thing puts the player on its nearest patch, so picks alone would never cross a field of many
//! patches. Once the player stands on one, the menu therefore offers all that lies beyond the others too. Picking one
//! of those walks there, and every patch on the way has its say, just as it would with the arrows. So does every encounter.

use foldhash::{HashMap, HashSet};

use super::{SceneController, State, Stop, Surroundings, Walking};
use crate::base::id::MapId;
use crate::rules::world::{Point, distance};

/// A walk to a thing, which something on the way has interrupted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    /// The thing's index.
    pub goal: usize,
    /// The journey goes on only if less than this is left. So one that gets no nearer, as when a gate shuts, ends.
    pub bound: DistanceLeft,
}

/// How far a journey has yet to go. Distances compare by their pieces first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DistanceLeft {
    /// The pieces between the start of the leg and the goal.
    pub pieces: usize,
    /// The steps to the end of the leg.
    pub steps: usize,
}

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

impl Leg {
    fn distance_left(self, steps: usize) -> DistanceLeft {
        DistanceLeft {
            pieces: self.distance,
            steps,
        }
    }
}

/// A piece that can be come to, and the one before it on the shortest way there. The player's own follows itself.
#[derive(Clone, Copy)]
struct PieceLink {
    piece: usize,
    previous: usize,
}

impl SceneController<'_> {
    /// Walks to an open thing and uses it; or, if it lies beyond underfoot things, sets out across the first of those.
    pub(super) fn go_and_use(&mut self, state: &mut State, map: MapId, goal: usize) -> Result<(), Stop> {
        let walk = state.walk().ok_or_else(Stop::not_now)?;
        let leg = self.surroundings(state, map).next_leg(walk.stand.cell, goal);
        let leg = leg.ok_or_else(Stop::not_now)?;
        let steps = self.steps_of(state, leg);
        self.take_leg(state, map, goal, leg, &steps)
    }

    /// The cells that the player steps on during a leg, if any step can matter. Otherwise they are simply put at its end.
    fn steps_of(&self, state: &State, leg: Leg) -> Vec<Point> {
        let Some(walk) = state.walk() else { return Vec::new() };
        if !self.meets_encounters() || self.story.encounters(walk.map).is_empty() {
            return Vec::new();
        }
        self.surroundings(state, walk.map)
            .steps_to(walk, leg)
            .unwrap_or_default()
    }

    fn take_leg(&mut self, state: &mut State, map: MapId, goal: usize, leg: Leg, steps: &[Point]) -> Result<(), Stop> {
        for (taken, &cell) in steps.iter().enumerate() {
            self.go_to(state, cell);
            if let Some(encounter) = self.count_step(state)? {
                let bound = leg.distance_left(steps.len() - taken);
                state.set_journey(Some(Journey { goal, bound }));
                self.begin_encounter(state, map, encounter);
                return Ok(());
            }
        }
        if steps.is_empty() {
            self.go_to(state, leg.cell);
        }
        if leg.thing == goal {
            state.set_journey(None);
        } else {
            let bound = leg.distance_left(0);
            state.set_journey(Some(Journey { goal, bound }));
        }
        self.use_thing(state, map, leg.thing)
    }

    /// Back at a map's menu, goes on with the journey that is under way, and tells whether there was one that could.
    pub(super) fn continue_journey(&mut self, state: &mut State) -> Result<bool, Stop> {
        let Some(walk) = state.walk() else { return Ok(false) };
        let Some(journey) = walk.journey else { return Ok(false) };
        if self.menu(state).is_none_or(|menu| menu.map.is_none()) {
            return Ok(false);
        }
        let map = walk.map;
        let cell = walk.stand.cell;
        state.set_journey(None);
        let surroundings = self.surroundings(state, map);
        let Some(leg) = surroundings.next_leg(cell, journey.goal) else {
            return Ok(false);
        };
        let steps = self.steps_of(state, leg);
        if leg.distance_left(steps.len()) >= journey.bound || !surroundings.is_open(journey.goal) {
            return Ok(false);
        }
        self.take_leg(state, map, journey.goal, leg, &steps)?;
        Ok(true)
    }
}

impl State {
    fn set_journey(&mut self, journey: Option<Journey>) {
        if let Some(walk) = self.walk_mut() {
            walk.journey = journey;
        }
    }
}

impl Surroundings<'_> {
    /// The shortest way to use a leg's thing, from the area in which that leg ends.
    fn steps_to(&self, walk: &Walking, leg: Leg) -> Option<Vec<Point>> {
        let grid = &self.map.grid;
        let entered = HashSet::from_iter(self.pieces_in_reach(walk.stand.cell));
        let is_entered = |cell| grid.piece(cell).is_some_and(|piece| entered.contains(&piece));
        let mut ends = self.cells_to_use_from(walk, leg, is_entered);
        ends.retain(|&cell| grid.area(cell) == grid.area(leg.cell));
        let is_end = |cell| ends.contains(&cell);
        grid.path(walk.stand.cell, is_end, |cell| is_entered(cell) || is_end(cell))
    }

    /// The cells from which a leg's thing can be used: by one of its roamers, on its patch, or beside it.
    fn cells_to_use_from(&self, walk: &Walking, leg: Leg, is_entered: impl Fn(Point) -> bool) -> HashSet<Point> {
        let grid = &self.map.grid;
        let thing = &self.map.things[leg.thing];
        let own_cells = self.map.cells_of(leg.thing).iter().copied();
        let mut cells = HashSet::default();
        if thing.roams.is_some() {
            for roamer in walk.roamers.all.iter() {
                if self.roaming(roamer) == Some(leg.thing) {
                    let on_or_beside = grid.beside(roamer.cell).chain([roamer.cell]);
                    cells.extend(on_or_beside.filter(|&cell| is_entered(cell)));
                }
            }
        } else if grid.tile(leg.cell) == Some(thing.tile) {
            cells.extend(own_cells.filter(|&cell| grid.piece(cell) == grid.piece(leg.cell)));
        } else {
            let beside = own_cells.flat_map(|cell| grid.beside(cell));
            cells.extend(beside.filter(|&cell| is_entered(cell)));
        }
        cells
    }

    /// The thing on a piece, if that is one of several patches of an underfoot thing that can be stepped on.
    fn scattered_on(&self, piece: usize) -> Option<usize> {
        let piece = &self.map.grid.pieces[piece];
        if !piece.is_patch || !self.map.grid.is_scattered(piece.tiles[0]) {
            return None;
        }
        self.fixed_on(piece.tiles[0])
            .filter(|&thing| self.map.things[thing].is_underfoot && self.is_open(thing))
    }

    /// Each piece that can be come to across scattered things, the nearest first. There are none unless the player
    /// stands on such a thing.
    fn pieces_across(&self, from: Point) -> Vec<PieceLink> {
        let grid = &self.map.grid;
        let Some(start) = grid.piece(from) else {
            return Vec::new();
        };
        if self.scattered_on(start).is_none() {
            return Vec::new();
        }
        let mut found = vec![PieceLink {
            piece: start,
            previous: start,
        }];
        let mut is_seen = vec![false; grid.pieces.len()];
        is_seen[start] = true;
        let mut done = 0;
        while done < found.len() {
            let previous = found[done].piece;
            for &piece in &grid.pieces[previous].neighbours {
                if is_seen[piece] {
                    continue;
                }
                is_seen[piece] = true;
                if self.is_piece_clear(piece) || self.scattered_on(piece).is_some() {
                    found.push(PieceLink { piece, previous });
                }
            }
            done += 1;
        }
        found
    }

    /// For each thing, whether a menu offers it to a player on a cell.
    pub(super) fn things_on_offer(&self, from: Point) -> Vec<bool> {
        let mut pieces: Vec<usize> = self.pieces_across(from).iter().map(|link| link.piece).collect();
        if pieces.is_empty() {
            pieces = self.pieces_in_reach(from);
        }
        self.things_in(&pieces)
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
        let path = self.path_across(from, goal)?;
        let patch = *path.iter().find(|&&piece| self.scattered_on(piece).is_some())?;
        let thing = self.scattered_on(patch)?;
        let cells = self.map.cells_of(thing).iter().copied();
        let on_patch = cells.filter(|&cell| self.map.grid.piece(cell) == Some(patch));
        Some(Leg {
            cell: on_patch.min_by_key(|&cell| distance(from, cell))?,
            thing,
            distance: path.len(),
        })
    }

    /// The pieces on the shortest way across scattered things to one at or beside the goal, without the player's own.
    fn path_across(&self, from: Point, goal: usize) -> Option<Vec<usize>> {
        let tile = self.map.things[goal].tile;
        if self.occupant(tile) != Some(goal) {
            return None;
        }
        let pieces = &self.map.grid.pieces;
        let has_goal = |piece: usize| pieces[piece].tiles.contains(&tile);
        let is_beside_goal = |piece: usize| {
            let mut neighbours = pieces[piece].neighbours.iter();
            neighbours.any(|&next| pieces[next].is_patch && has_goal(next))
        };
        let across = self.pieces_across(from);
        let last = across
            .iter()
            .find(|link| has_goal(link.piece) || is_beside_goal(link.piece))?;
        let previous: HashMap<usize, usize> = across.iter().map(|link| (link.piece, link.previous)).collect();

        let mut path = Vec::new();
        let mut piece = last.piece;
        while previous[&piece] != piece {
            path.push(piece);
            piece = previous[&piece];
        }
        path.reverse();
        Some(path)
    }
}
