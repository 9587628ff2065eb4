//! Where the player stands on maps, written down and fitted to maps that have been redrawn.

use std::collections::{BTreeMap, BTreeSet};

use super::format::SavedStand;
use super::restore::SaveReader;
use crate::base::id::MapId;
use crate::base::text::Language;
use crate::play::controller::{Moment, SceneController, State, Surroundings};
use crate::rules::world::{Dice, MapPosition, Point, World, distance};
use crate::story::{Map, Story};

/// How a save writes [`Landmark::Start`].
const START: &str = "@";

/// Something by which a part of a map is known again after the map has been redrawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Landmark {
    Start,
    /// The cells of the thing with this number, whether it is still there or not.
    Thing(usize),
}

/// All that can be walked to from some cell.
struct Region {
    pieces: Vec<usize>,
    landmarks: BTreeSet<Landmark>,
}

impl Region {
    fn around(surroundings: &Surroundings, cell: Point) -> Self {
        let map = surroundings.map;
        let pieces = surroundings.pieces_in_reach(cell);
        let things = pieces.iter().flat_map(|&piece| map.things_near(piece));
        let mut landmarks: BTreeSet<Landmark> = things.map(Landmark::Thing).collect();
        let start_piece = map.start.and_then(|start| map.grid.piece(start));
        if start_piece.is_some_and(|piece| pieces.contains(&piece)) {
            landmarks.insert(Landmark::Start);
        }
        Self { pieces, landmarks }
    }

    /// Every region of a map that has some bare floor.
    fn all(surroundings: &Surroundings) -> Vec<Self> {
        let pieces = &surroundings.map.grid.pieces;
        let mut is_covered = vec![false; pieces.len()];
        let mut regions = Vec::new();
        for (number, piece) in pieces.iter().enumerate() {
            if piece.is_patch || is_covered[number] {
                continue;
            }
            let region = Self::around(surroundings, piece.first);
            for &piece in &region.pieces {
                is_covered[piece] = true;
            }
            regions.push(region);
        }
        regions
    }

    /// Where in it the player is put: by the thing `last` used, at the start, or as near to their `old` cell as can be.
    fn landing(&self, map: &Map, last: Option<usize>, old: Point) -> Option<Point> {
        let pieces: BTreeSet<usize> = self.pieces.iter().copied().collect();
        let is_inside = |cell: &Point| map.grid.piece(*cell).is_some_and(|piece| pieces.contains(&piece));
        if let Some(thing) = last {
            let last_landing = map.landings(thing).pop();
            let beside = map.cells_of(thing).iter().flat_map(|&cell| map.grid.beside(cell));
            if let Some(cell) = last_landing.into_iter().chain(beside).find(is_inside) {
                return Some(cell);
            }
        }
        if let Some(start) = map.start.filter(is_inside) {
            return Some(start);
        }
        let (columns, rows) = map.grid.size;
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
        let old = (old.0.clamp(0, columns), old.1.clamp(0, rows));
        cells.filter(is_inside).min_by_key(|&cell| distance(cell, old))
    }
}

/// A saved position, in the terms of the map as it is now.
struct OldStand {
    cell: Point,
    /// The thing last used.
    last: Option<usize>,
    /// What could be walked to from the cell.
    landmarks: BTreeSet<Landmark>,
    /// Whether those are all that could. An older save tells only where the player has walked from.
    knows_all_landmarks: bool,
}

/// How unlike a region is to the one that the player was in. The least is best, and an earlier field counts for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RegionMismatch {
    has_no_landmarks: bool,
    lost_entrances: usize,
    lost_landmarks: usize,
    /// Whether no walk begins in the region. This counts only if the save does not know all of its landmarks.
    is_cut_off: bool,
    gained_landmarks: usize,
}

impl OldStand {
    /// Whether the `present` region around the cell is the one that the player was in.
    fn is_undisturbed(&self, present: &Region, surroundings: &Surroundings) -> bool {
        if present.landmarks.is_empty() {
            false
        } else if self.knows_all_landmarks {
            present.landmarks == self.landmarks
        } else {
            present.landmarks.is_superset(&self.landmarks) && !is_blocked(surroundings, self.cell)
        }
    }

    fn mismatch(&self, region: &Region, entrances: &BTreeSet<Landmark>) -> RegionMismatch {
        let lost: Vec<&Landmark> = self.landmarks.difference(&region.landmarks).collect();
        RegionMismatch {
            has_no_landmarks: region.landmarks.is_empty(),
            lost_entrances: lost.iter().filter(|landmark| entrances.contains(landmark)).count(),
            lost_landmarks: lost.len(),
            is_cut_off: !self.knows_all_landmarks && region.landmarks.is_disjoint(entrances),
            gained_landmarks: region.landmarks.difference(&self.landmarks).count(),
        }
    }
}

/// Whether a cell is taken by something that cannot be stepped on, such as a shut door.
fn is_blocked(surroundings: &Surroundings, cell: Point) -> bool {
    let tile = surroundings.map.grid.patch_at(cell);
    let thing = tile.and_then(|tile| surroundings.fixed_on(tile));
    thing.is_some_and(|thing| !surroundings.map.things[thing].is_underfoot || !surroundings.is_open(thing))
}

/// Asks something about a map, with its doors as they are in some world.
fn with_surroundings<T>(story: &Story, world: &World, map: MapId, ask: impl FnOnce(&Surroundings) -> T) -> T {
    let state = State::at(Moment {
        at: story.maps[map].menu,
        ..Moment::before_play(world.clone(), Dice::seeded(0))
    });
    let controller = SceneController::new(story, Language::default());
    ask(&controller.surroundings(&state, map))
}

pub(super) fn take_stand(
    story: &Story,
    world: &World,
    map: MapId,
    MapPosition { cell, last }: MapPosition,
) -> SavedStand {
    let region = with_surroundings(story, world, map, |surroundings| Region::around(surroundings, cell));
    let name = |landmark: &Landmark| match *landmark {
        Landmark::Start => START,
        Landmark::Thing(thing) => story.thing_name(map, thing),
    };
    SavedStand {
        column: cell.0,
        row: cell.1,
        last: last.map(|thing| story.thing_name(map, thing).to_owned()),
        reach: Some(region.landmarks.iter().map(name).collect::<Vec<_>>().join(" ")),
    }
}

pub fn take_stands(story: &Story, world: &World) -> BTreeMap<String, SavedStand> {
    let stands = world.stood.iter().filter_map(|(map, stand)| Some((map, (*stand)?)));
    stands
        .map(|(map, stand)| (story.map_name(map).to_owned(), take_stand(story, world, map, stand)))
        .collect()
}

impl SaveReader<'_> {
    /// The saved cell, unless the map has been redrawn so that another part of it is more like the one that the player
    /// was in. So nobody is walled in, or put on the other side of a locked door.
    pub(super) fn stand(&self, name: &str, saved: &SavedStand, world: &World) -> Option<(MapId, MapPosition)> {
        let id = self.story.map_of(self.owner(name)?)?;
        let last = saved.last.as_deref().and_then(|thing| self.thing(id, name, thing));
        let mut landmarks = BTreeSet::new();
        if let Some(reach) = &saved.reach {
            landmarks.extend(
                reach
                    .split(' ')
                    .filter_map(|landmark| self.landmark(id, name, landmark)),
            );
        } else if let Some(thing) = last {
            landmarks.insert(Landmark::Thing(thing));
        } else {
            landmarks.extend(self.landmark(id, name, START));
        }
        let old = OldStand {
            cell: (saved.column, saved.row),
            last,
            landmarks,
            knows_all_landmarks: saved.reach.is_some(),
        };
        let cell = with_surroundings(self.story, world, id, |surroundings| self.fit(&old, id, surroundings))?;
        Some((id, MapPosition { cell, last }))
    }

    /// The cell that best stands for an old position.
    fn fit(&self, old: &OldStand, id: MapId, surroundings: &Surroundings) -> Option<Point> {
        let map = surroundings.map;
        let present = Region::around(surroundings, old.cell);
        if old.is_undisturbed(&present, surroundings) {
            return Some(old.cell);
        }
        let entrances = self.entrances(id);
        let mismatch = |region: &Region| old.mismatch(region, &entrances);
        if let Some(best) = Region::all(surroundings).into_iter().min_by_key(mismatch)
            && mismatch(&best) < mismatch(&present)
        {
            return best.landing(map, old.last, old.cell);
        }
        if present.landmarks.is_empty() {
            return map.landings(old.last.unwrap_or(0)).pop();
        }
        Some(old.cell)
    }

    /// The number of a saved thing, if it is still on its map.
    pub(super) fn thing(&self, map: MapId, saved_map: &str, saved_thing: &str) -> Option<usize> {
        let place = self.place(&format!("{saved_map}.{saved_thing}"))?;
        self.story
            .things(map)
            .iter()
            .position(|thing| thing.place == Some(place))
    }

    fn landmark(&self, map: MapId, saved_map: &str, name: &str) -> Option<Landmark> {
        if name == START {
            return self.story.maps[map].start.and(Some(Landmark::Start));
        }
        self.thing(map, saved_map, name).map(Landmark::Thing)
    }

    /// Where a walk on a map can begin.
    fn entrances(&self, map: MapId) -> BTreeSet<Landmark> {
        let mut entrances = BTreeSet::new();
        for (_, step) in self.story.steps.iter() {
            if let Some(walk) = step.kind.walk()
                && walk.map == map
            {
                let entrance = match walk.at {
                    Some(place) => place.thing().map(Landmark::Thing),
                    None => Some(Landmark::Start),
                };
                entrances.extend(entrance);
            }
        }
        entrances
    }
}
