//! A walk in progress, written down and read again: where everybody on the map is, and how near each encounter is.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::format::{SavedAnchor, SavedDirection, SavedFigure, SavedWalk, SavedWorld};
use super::restore::SaveReader;
use super::stands::take_stand;
use crate::base::id::{MapId, StepId};
use crate::play::controller::{DistanceLeft, Journey, Procession, Roamers, StagedFigure, Walking};
use crate::rules::world::{Dice, Direction, Point, World};
use crate::story::{Map, Mover, Story};

/// Clockwise from up.
const LETTERS: [SavedDirection; 4] = ['u', 'r', 'd', 'l'];

fn letter_of(direction: Direction) -> SavedDirection {
    LETTERS[direction as usize]
}

fn direction_of(letter: SavedDirection) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|&direction| letter_of(direction) == letter)
}

pub fn take_walk(story: &Story, walk: &Walking, at: SavedAnchor, world: &World) -> SavedWalk {
    let roamers = &walk.roamers.all;
    let mut trail = String::new();
    let mut ahead = walk.stand.cell;
    for &cell in &walk.procession.trail {
        trail.extend(Direction::between(ahead, cell).map(letter_of));
        ahead = cell;
    }
    SavedWalk {
        at,
        map: story.map_name(walk.map).to_owned(),
        stand: take_stand(story, world, walk.map, walk.stand),
        roamers: roamers
            .iter()
            .map(|roamer| (roamer.cell.0, roamer.cell.1, roamer.rest))
            .collect(),
        dice: walk.roamers.dice.0.clone(),
        courses: roamers
            .iter()
            .map(|roamer| (roamer.facing.map(letter_of), roamer.stop))
            .collect(),
        heading: Some(letter_of(walk.procession.heading)),
        trail,
        staging: walk
            .staging
            .iter()
            .map(|figure| take_figure(story, walk.map, figure))
            .collect(),
        journey: walk.journey.map(|Journey { goal, bound }| {
            let goal = story.thing_name(walk.map, goal).to_owned();
            (goal, bound.pieces, bound.steps)
        }),
    }
}

fn take_figure(story: &Story, map: MapId, figure: &StagedFigure) -> SavedFigure {
    let mut saved = SavedFigure {
        thing: None,
        character: None,
        home: figure.home,
        column: figure.cell.0,
        row: figure.cell.1,
        facing: letter_of(figure.facing),
    };
    match figure.who {
        Mover::Thing(thing) => saved.thing = Some(story.thing_name(map, thing).to_owned()),
        Mover::Character(who) => saved.character = Some(story.catalog.characters.name(who).to_owned()),
        Mover::Player | Mover::View => {}
    }
    saved
}

pub fn take_encounters(story: &Story, world: &World) -> BTreeMap<String, BTreeMap<String, i64>> {
    let mut saved: BTreeMap<String, BTreeMap<String, i64>> = BTreeMap::new();
    for (&(map, encounter), &steps) in world.steps_to_encounter.iter() {
        let of_map = saved.entry(story.map_name(map).to_owned()).or_default();
        of_map.insert(story.encounters(map)[encounter].tile.to_string(), steps);
    }
    saved
}

/// The party as it was saved, unless a redrawn map has no room for that. Then it lines up afresh.
fn procession(saved: &SavedWalk, map: &Map, player: Point) -> Procession {
    let heading = saved.heading.and_then(direction_of).unwrap_or_default();
    let mut trail = Vec::new();
    let mut cell = player;
    let directions = saved.trail.chars().filter_map(direction_of);
    for direction in directions.take(Procession::LONGEST_TRAIL) {
        cell = direction.from(cell);
        trail.push(cell);
    }
    if saved.heading.is_some() && trail.iter().all(|&cell| map.grid.piece(cell).is_some()) {
        Procession { heading, trail }
    } else {
        Procession::lined_up(map, player, heading)
    }
}

impl SaveReader<'_> {
    pub(super) fn walk(&self, saved: &SavedWalk, from: StepId, world: &World) -> Option<Walking> {
        let (map, stand) = self.stand(&saved.map, &saved.stand, world)?;
        let journey = saved.journey.as_ref().and_then(|(goal, pieces, steps)| {
            Some(Journey {
                goal: self.thing(map, &saved.map, goal)?,
                bound: DistanceLeft {
                    pieces: *pieces,
                    steps: *steps,
                },
            })
        });
        Some(Walking {
            from,
            map,
            stand,
            roamers: self.roamers(saved, map),
            journey,
            procession: procession(saved, &self.story.maps[map], stand.cell),
            staging: saved
                .staging
                .iter()
                .filter_map(|figure| self.figure(figure, map, &saved.map))
                .collect(),
        })
    }

    /// Roamers go home if the map has other ones now.
    fn roamers(&self, saved: &SavedWalk, map: MapId) -> Roamers {
        let mut roamers = Roamers {
            dice: Dice(saved.dice.clone()),
            ..Roamers::of(self.story, map, 0)
        };
        if roamers.all.len() != saved.roamers.len() {
            return roamers;
        }
        let grid = &self.story.maps[map].grid;
        for (number, roamer) in Arc::make_mut(&mut roamers.all).iter_mut().enumerate() {
            let (column, row, rest) = saved.roamers[number];
            if grid.is_in_roaming_range(roamer.home, (column, row)) {
                let (facing, stop) = saved.courses.get(number).copied().unwrap_or_default();
                roamer.cell = (column, row);
                roamer.rest = rest;
                roamer.facing = facing.and_then(direction_of);
                roamer.stop = stop.min(u8::MAX.into());
            }
        }
        roamers
    }

    /// A figure that was staged, unless it is gone from the story or its cell is no longer floor.
    fn figure(&self, saved: &SavedFigure, id: MapId, saved_map: &str) -> Option<StagedFigure> {
        let map = &self.story.maps[id];
        let cell = (saved.column, saved.row);
        map.grid.piece(cell)?;
        let mut home = None;
        let who = match (&saved.thing, &saved.character) {
            (Some(name), _) => {
                let thing = self.thing(id, saved_map, name)?;
                let homes = map.cells_of(thing);
                home = saved
                    .home
                    .filter(|home| homes.contains(home))
                    .or(homes.first().copied());
                Mover::Thing(thing)
            }
            (None, Some(name)) => Mover::Character(self.story.catalog.characters.find_stored(name)?),
            (None, None) => Mover::View,
        };
        Some(StagedFigure {
            who,
            home,
            cell,
            facing: direction_of(saved.facing)?,
        })
    }

    /// A count that is longer than its tile now allows is cut short.
    pub(super) fn restore_encounters(&self, saved: &SavedWorld, world: &mut World) {
        for (name, counts) in &saved.encounters {
            let Some(map) = self.owner(name).and_then(|owner| self.story.map_of(owner)) else {
                continue;
            };
            for (index, encounter) in self.story.encounters(map).iter().enumerate() {
                if let Some(&steps) = counts.get(&*encounter.tile) {
                    Arc::make_mut(&mut world.steps_to_encounter)
                        .insert((map, index), steps.clamp(1, encounter.every.1));
                }
            }
        }
    }
}
