//! Things that move about a map. Each keeps to floor that is in reach whenever its home is, and has no part in the
//! story's dice, so nothing that `check` proves hangs on where one is.

use std::cell::LazyCell;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::{SceneController, State, Surroundings};
use crate::base::id::{Fingerprint, MapId};
use crate::rules::world::{Dice, Direction, Point, distance};
use crate::story::{Map, Roaming, Story};

/// The steps for which a roamer keeps still after it has been met.
const REST_STEPS: u8 = 3;
/// Further from the player than this, a roamer waits, so that a step costs the same on any map.
const WAKING_DISTANCE: i32 = 64;
/// How many of the cells around the player a chaser finds its way through. From further off it heads straight on.
const PATHFINDING_CELLS: usize = 400;

/// One cell of a thing that roams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roamer {
    /// Where the grid has it.
    pub home: Point,
    /// Where it is now.
    pub cell: Point,
    /// The steps for which it will keep still.
    pub rest: u8,
    /// The way that it last went, once it has moved.
    pub facing: Option<Direction>,
    /// If it patrols, the index of the stop that it is going to.
    pub stop: usize,
}

impl Roamer {
    /// The next cell of its patrol. It passes other roamers, since two that met in a passage would stand there for ever.
    fn next_on_patrol(&mut self, map: &Map, thing: usize) -> Option<Point> {
        let stops = map.things[thing].patrol.spots.len();
        for _ in 0..stops {
            if self.cell != map.patrol_stop(thing, self.stop) {
                break;
            }
            self.stop = (self.stop + 1) % stops;
        }
        let stop = map.patrol_stop(thing, self.stop);
        if self.cell == stop {
            return None;
        }
        // An edit of the map may have left it off its round.
        let is_open = |cell| map.grid.is_in_roaming_range(self.home, cell);
        let find_way = || map.grid.path(self.cell, |cell| cell == stop, is_open)?.first().copied();
        map.patrol_step(thing, self.stop, self.cell).or_else(find_way)
    }
}

/// The roamers of one map.
#[derive(Clone, Debug, PartialEq)]
pub struct Roamers {
    /// One for each cell of each thing that may roam, whether or not that is there just now.
    pub all: Arc<Vec<Roamer>>,
    /// The dice by which they wander.
    pub dice: Dice,
}

impl Roamers {
    /// A map's roamers, each at home. They wander differently on each of the player's `visits`.
    pub fn of(story: &Story, id: MapId, visits: i64) -> Self {
        let map = &story.maps[id];
        let mut all = Vec::new();
        for tile in &map.tiles {
            let Some(&thing) = tile.things.iter().find(|&&thing| map.things[thing].roams.is_some()) else {
                continue;
            };
            for &home in map.cells_of(thing) {
                all.push(Roamer {
                    home,
                    cell: home,
                    rest: 0,
                    facing: None,
                    stop: 0,
                });
            }
        }
        let seed = Fingerprint::of(story.map_name(id)).0.wrapping_add(visits as u64);
        Self {
            all: Arc::new(all),
            dice: Dice::seeded(seed),
        }
    }

    /// The roamers that are on a cell.
    pub fn at(&self, cell: Point) -> impl Iterator<Item = &Roamer> {
        self.all.iter().filter(move |roamer| roamer.cell == cell)
    }

    /// Moves each roamer that is awake by one cell, and gives the first thing that runs into the player.
    fn advance(&mut self, surroundings: &Surroundings, player: Point) -> Option<usize> {
        let map = surroundings.map;
        let mut awake = Vec::new();
        let mut occupied = HashSet::default();
        for roamer in Arc::make_mut(&mut self.all) {
            if distance(roamer.cell, player) <= WAKING_DISTANCE
                && let Some(thing) = surroundings.roaming(roamer)
            {
                occupied.insert(roamer.cell);
                awake.push((roamer, thing));
            }
        }

        let towards_player = LazyCell::new(|| steps_towards(map, player));
        let mut met = None;
        for (roamer, thing) in awake {
            if roamer.rest > 0 {
                roamer.rest -= 1;
                continue;
            }
            let is_open = |cell: &Point| map.grid.is_in_roaming_range(roamer.home, *cell) && !occupied.contains(cell);
            let open: Vec<Point> = map.grid.beside(roamer.cell).filter(is_open).collect();
            let roams = map.things[thing].roams;
            let is_chasing = roams == Some(Roaming::Chase) && map.grid.is_in_roaming_range(roamer.home, player);
            let next = if roams == Some(Roaming::Patrol) {
                roamer.next_on_patrol(map, thing)
            } else if is_chasing {
                let on_path = towards_player.get(&roamer.cell).filter(|cell| open.contains(cell));
                let nearest = open.iter().min_by_key(|&&cell| distance(cell, player));
                on_path.or(nearest).copied()
            } else {
                self.dice.pick(&open)
            };
            let Some(next) = next else { continue };
            roamer.facing = Direction::between(roamer.cell, next);
            if next == player {
                met = met.or(Some(thing));
            } else {
                occupied.remove(&roamer.cell);
                occupied.insert(next);
                roamer.cell = next;
            }
        }
        met
    }
}

/// For each floor cell around the player, the next cell on the shortest path to them.
fn steps_towards(map: &Map, player: Point) -> HashMap<Point, Point> {
    let is_floor = |cell| map.grid.patch_at(cell).is_none();
    let mut next_cells = HashMap::default();
    for (cell, path) in map.grid.breadth_first(player, is_floor).take(PATHFINDING_CELLS) {
        if let Some(path) = path {
            let backwards = path.last_step.opposite();
            next_cells.insert(cell, backwards.from(cell));
        }
    }
    next_cells
}

impl SceneController<'_> {
    /// Moves the roamers after a step of the player's, and gives the first thing that runs into the player.
    pub(super) fn move_roamers(&self, state: &mut State) -> Option<usize> {
        let walk = state.walk()?;
        if walk.roamers.all.is_empty() {
            return None;
        }
        let mut roamers = walk.roamers.clone();
        let met = roamers.advance(&self.surroundings(state, walk.map), walk.stand.cell);
        state.walk_mut()?.roamers = roamers;
        met
    }

    /// Has a thing that roams keep still, wherever it is beside the player.
    pub(super) fn rest_roamers(&self, state: &mut State, thing: usize) {
        let Some(walk) = state.walk_mut() else { return };
        let map = &self.story.maps[walk.map];
        let thing = &map.things[thing];
        if thing.roams.is_none() {
            return;
        }
        for roamer in Arc::make_mut(&mut walk.roamers.all) {
            if distance(roamer.cell, walk.stand.cell) <= 1 && map.grid.tile(roamer.home) == Some(thing.tile) {
                roamer.rest = REST_STEPS;
            }
        }
    }
}
