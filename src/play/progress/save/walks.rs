//! Where the player stands on maps, written down and fitted to maps that have been redrawn.

use std::collections::{BTreeMap, BTreeSet};

use super::format::SavedStand;
use super::restore::SaveReader;
use crate::base::id::{MapId, StepId};
use crate::play::controller::{Moment, SceneController, StackFrame, State, Surroundings};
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
        if map
            .start
            .and_then(|start| map.grid.piece(start))
            .is_some_and(|piece| pieces.contains(&piece))
        {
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
        let beside_last = last
            .into_iter()
            .flat_map(|thing| map.cells_of(thing))
            .flat_map(|&cell| map.grid.beside(cell));
        let (columns, rows) = map.grid.size;
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
        let old = (old.0.clamp(0, columns), old.1.clamp(0, rows));
        last.into_iter()
            .flat_map(|thing| map.landings(thing).pop())
            .chain(beside_last)
            .chain(map.start)
            .find(is_inside)
            .or_else(|| cells.filter(is_inside).min_by_key(|&cell| distance(cell, old)))
    }
}

/// Whether a cell is taken by something that cannot be stepped on, such as a shut door.
fn is_blocked(surroundings: &Surroundings, cell: Point) -> bool {
    let thing = surroundings
        .map
        .grid
        .patch_at(cell)
        .and_then(|tile| surroundings.fixed_on(tile));
    thing.is_some_and(|thing| !surroundings.map.things[thing].is_underfoot || !surroundings.is_open(thing))
}

/// Asks something about a map, with its doors as they are in some world.
fn with_surroundings<T>(story: &Story, world: &World, map: MapId, ask: impl FnOnce(&Surroundings) -> T) -> T {
    let at = story.maps[map].menu;
    let now = Moment {
        at,
        frames: Vec::new(),
        world: world.clone(),
        dice: Dice::seeded(0),
        stage: Default::default(),
        wardrobe: Default::default(),
    };
    ask(&SceneController::new(story, Default::default()).surroundings(&State::at(now), map))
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

/// Whether a map's steps run only during a walk on that map, and nothing else runs straight on top of one.
pub fn are_stacked_soundly(story: &Story, frames: &[StackFrame], top: StepId) -> bool {
    let is_off_its_map =
        |step: StepId, walked: Option<MapId>| story.map_around(step).is_some_and(|map| Some(map) != walked);
    let mut walked = None;
    for frame in frames {
        // An author's trial of a map begins at that map itself.
        let is_trial = frame.walk().is_some() && story.choice(frame.step()).is_some();
        if is_off_its_map(frame.step(), walked) && !is_trial {
            return false;
        }
        if let Some(walk) = frame.walk() {
            walked = Some(walk.map);
        }
    }
    !is_off_its_map(top, walked)
}

impl SaveReader<'_> {
    /// The saved cell, unless the map has been redrawn so that another part of it is more like the one that the player
    /// was in. So nobody is walled in, or put on the other side of a locked door.
    pub(super) fn stand(&self, name: &str, saved: &SavedStand, world: &World) -> Option<(MapId, MapPosition)> {
        let id = self.story.map_of(self.owner(name)?)?;
        let last = saved.last.as_deref().and_then(|thing| self.thing(id, name, thing));
        let known: BTreeSet<Landmark> = match &saved.reach {
            Some(reach) => reach
                .split(' ')
                .filter_map(|landmark| self.landmark(id, name, landmark))
                .collect(),
            // An older save tells only where the player has walked from.
            None => last
                .map(Landmark::Thing)
                .or_else(|| self.landmark(id, name, START))
                .into_iter()
                .collect(),
        };
        let old = (saved.column, saved.row);
        let cell = with_surroundings(self.story, world, id, |surroundings| {
            let map = surroundings.map;
            let present = Region::around(surroundings, old);
            let is_as_it_was = match saved.reach {
                Some(_) => present.landmarks == known,
                None => present.landmarks.is_superset(&known) && !is_blocked(surroundings, old),
            };
            if is_as_it_was && !present.landmarks.is_empty() {
                return Some(old);
            }
            let entrances = self.entrances(id);
            // Best is a region that has kept its ways in, then one that has kept the most, then one that has gained the least.
            let unlikeness = |region: &Region| {
                let lost: Vec<&Landmark> = known.difference(&region.landmarks).collect();
                let lost_entrances = lost.iter().filter(|landmark| entrances.contains(landmark)).count();
                let is_cut_off = region.landmarks.is_disjoint(&entrances);
                let gained = region.landmarks.difference(&known).count();
                (
                    region.landmarks.is_empty(),
                    lost_entrances,
                    lost.len(),
                    is_cut_off && saved.reach.is_none(),
                    gained,
                )
            };
            match Region::all(surroundings).into_iter().min_by_key(unlikeness) {
                Some(best) if unlikeness(&best) < unlikeness(&present) => best.landing(map, last, old),
                _ if !present.landmarks.is_empty() => Some(old),
                _ => map.landings(last.unwrap_or(0)).pop(),
            }
        })?;
        Some((id, MapPosition { cell, last }))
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
        let walks = self
            .story
            .steps
            .iter()
            .filter_map(|(_, step)| step.kind.walk())
            .filter(|walk| walk.map == map);
        walks
            .filter_map(|walk| {
                walk.at
                    .map_or(Some(Landmark::Start), |place| place.thing().map(Landmark::Thing))
            })
            .collect()
    }
}
