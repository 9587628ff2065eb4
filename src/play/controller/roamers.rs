//! Things that move about a map. Each keeps to floor that is in reach whenever its home is, and has no part in the
//! story's dice, so nothing that `check` proves hangs on where one is.

use std::sync::Arc;

use super::{SceneController, State};
use crate::base::id::{Fingerprint, MapId};
use crate::rules::world::{Dice, Direction, Point, distance};
use crate::story::{Roaming, Story};

/// The steps for which a roamer keeps still after it has been met.
const REST: u8 = 3;
/// Further from the player than this, a roamer waits, so that a step costs the same on any map.
const AWAKE: i32 = 64;
/// How many of the cells around the player a chaser finds its way through. From further off it heads straight on.
const SCENT: usize = 400;

/// One cell of a thing that roams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roamer {
    /// Where the grid has it.
    pub home: Point,
    pub cell: Point,
    /// The steps for which it will keep still.
    pub rest: u8,
}

/// All of a map's.
#[derive(Clone, Debug, PartialEq)]
pub struct Roamers {
    pub all: Arc<Vec<Roamer>>,
    pub dice: Dice,
}

impl Roamers {
    /// Each at home, on a map that has been entered so often.
    pub fn of(story: &Story, id: MapId, visits: i64) -> Self {
        let map = &story.maps[id];
        let first_to_roam = |things: &[usize]| things.iter().copied().find(|&thing| map.things[thing].roams.is_some());
        let homes = map
            .tiles
            .iter()
            .filter_map(|tile| first_to_roam(&tile.things))
            .flat_map(|thing| map.cells_of(thing));
        Self {
            all: Arc::new(
                homes
                    .map(|&home| Roamer {
                        home,
                        cell: home,
                        rest: 0,
                    })
                    .collect(),
            ),
            dice: Dice::seeded(Fingerprint::of(story.map_name(id)).0.wrapping_add(visits as u64)),
        }
    }

    /// Those on a cell.
    pub fn at(&self, cell: Point) -> impl Iterator<Item = &Roamer> {
        self.all.iter().filter(move |roamer| roamer.cell == cell)
    }
}

impl SceneController<'_> {
    /// Moves each a cell, and gives the first thing that runs into the player.
    pub(super) fn move_roamers(&self, state: &mut State) -> Option<usize> {
        let walk = state.walk().filter(|walk| !walk.roamers.all.is_empty())?;
        let (surroundings, player, mut met) = (self.surroundings(state, walk.map), walk.stand.cell, None);
        let (grid, mut dice, mut all) = (
            &surroundings.map.grid,
            walk.roamers.dice.clone(),
            walk.roamers.all.to_vec(),
        );
        let is_awake = |roamer: &Roamer| distance(roamer.cell, player) <= AWAKE;
        let thing_of =
            |(nth, roamer): (usize, &Roamer)| Some((nth, is_awake(roamer).then(|| surroundings.roaming(roamer))??));
        let awake: Vec<(usize, usize)> = all.iter().enumerate().filter_map(thing_of).collect();
        let mut taken: foldhash::HashSet<Point> = awake.iter().map(|&(nth, _)| all[nth].cell).collect();
        let scent = std::cell::LazyCell::new(|| {
            let trail = grid.spread(player, |cell| grid.patch_at(cell).is_none()).take(SCENT);
            foldhash::HashMap::from_iter(trail.filter_map(|(cell, way)| Some((cell, way?[1].turned(2)))))
        });
        for (nth, thing) in awake {
            let roamer = &mut all[nth];
            if roamer.rest > 0 {
                roamer.rest -= 1;
                continue;
            }
            let is_open = |cell: &Point| grid.is_range(roamer.home, *cell) && !taken.contains(cell);
            let open: Vec<Point> = grid.beside(roamer.cell).filter(is_open).collect();
            let is_chasing =
                surroundings.map.things[thing].roams == Some(Roaming::Chase) && grid.is_range(roamer.home, player);
            let next = if is_chasing {
                let scented = scent
                    .get(&roamer.cell)
                    .map(|heading: &Direction| heading.from(roamer.cell));
                open.iter()
                    .copied()
                    .min_by_key(|&cell| (Some(cell) != scented, distance(cell, player)))
            } else {
                dice.pick(&open)
            };
            match next {
                Some(cell) if cell == player => met = met.or(Some(thing)),
                Some(cell) => {
                    taken.remove(&roamer.cell);
                    taken.insert(cell);
                    roamer.cell = cell;
                }
                None => {}
            }
        }
        state.walk_mut()?.roamers = Roamers {
            all: Arc::new(all),
            dice,
        };
        met
    }

    /// Has a thing keep still, where it is beside the player.
    pub(super) fn rest_roamers(&self, state: &mut State, thing: usize) {
        let Some(walk) = state.walk_mut() else { return };
        let map = &self.story.maps[walk.map];
        if map.things[thing].roams.is_some() {
            for roamer in Arc::make_mut(&mut walk.roamers.all) {
                if distance(roamer.cell, walk.stand.cell) <= 1
                    && map.grid.tile(roamer.home) == Some(map.things[thing].tile)
                {
                    roamer.rest = REST;
                }
            }
        }
    }
}
