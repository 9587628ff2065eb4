//! The rounds of things that patrol.

use std::sync::OnceLock;

use foldhash::HashMap;

use super::Map;
use crate::rules::world::Point;

/// The spots that a thing goes to in turn.
#[derive(Clone, Debug, Default)]
pub struct Patrol {
    /// Their indexes among the map's spots.
    pub spots: Vec<usize>,
    /// For each of them, the next cell on the way there from each cell that the thing passes. Only play needs it.
    ways: OnceLock<Vec<HashMap<Point, Point>>>,
}

impl Patrol {
    /// A round of some spots.
    pub fn of(spots: Vec<usize>) -> Self {
        Self {
            spots,
            ways: OnceLock::new(),
        }
    }
}

impl Map {
    /// The cell of one of the stops of a thing's patrol.
    pub fn patrol_stop(&self, thing: usize, stop: usize) -> Point {
        let spots = &self.things[thing].patrol.spots;
        self.spots[spots[stop % spots.len()]].cell
    }

    /// The next cell for a patrolling thing that is on its way to a stop, unless it has lost that way.
    pub fn patrol_step(&self, thing: usize, stop: usize, from: Point) -> Option<Point> {
        let patrol = &self.things[thing].patrol;
        let ways = patrol.ways.get_or_init(|| {
            (0..patrol.spots.len())
                .map(|stop| self.way_to_stop(thing, stop))
                .collect()
        });
        ways[stop % ways.len()].get(&from).copied()
    }

    /// The way to a stop from the one before it, and to the first also from each of the thing's homes.
    fn way_to_stop(&self, thing: usize, stop: usize) -> HashMap<Point, Point> {
        let homes = self.cells_of(thing);
        let stops = self.things[thing].patrol.spots.len();
        let mut starts = vec![self.patrol_stop(thing, stop + stops - 1)];
        if stop == 0 {
            starts.extend(homes);
        }
        let is_open = |cell| self.grid.is_in_roaming_range(homes[0], cell);
        let mut next_cells = HashMap::default();
        let mut starts_left = starts.clone();
        for (cell, path) in self.grid.breadth_first(self.patrol_stop(thing, stop), is_open) {
            if let Some(path) = path {
                next_cells.insert(cell, path.last_step.turned(2).from(cell));
            }
            starts_left.retain(|&start| start != cell);
            if starts_left.is_empty() {
                break;
            }
        }
        let mut way = HashMap::default();
        for mut cell in starts {
            while let Some(next) = next_cells.remove(&cell) {
                way.insert(cell, next);
                cell = next;
            }
        }
        way
    }
}
