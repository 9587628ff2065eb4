//! Where the player stands on maps, written down and fitted to maps that have been redrawn.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::format::{Anchor, SavedStand, SavedWalk};
use super::restore::Finder;
use crate::id::{MapId, StepId};
use crate::scene::{Frame, Roamers, Walking};
use crate::story::Story;
use crate::world::{Dice, Point, Stand, World};

fn take_stand(story: &Story, map: MapId, Stand { cell: (column, row), last }: Stand) -> SavedStand {
    SavedStand { column, row, last: last.map(|thing| story.thing_name(map, thing).to_owned()) }
}

pub fn take_stands(story: &Story, world: &World) -> BTreeMap<String, SavedStand> {
    let stands = world.stood.iter().filter_map(|(map, stand)| Some((map, (*stand)?)));
    stands.map(|(map, stand)| (story.map_name(map).to_owned(), take_stand(story, map, stand))).collect()
}

pub fn take(story: &Story, walk: &Walking, at: Anchor) -> SavedWalk {
    SavedWalk {
        at,
        map: story.map_name(walk.map).to_owned(),
        stand: take_stand(story, walk.map, walk.stand),
        roamers: walk.roamers.all.iter().map(|roamer| (roamer.cell.0, roamer.cell.1, roamer.rest)).collect(),
        dice: walk.roamers.dice.0.clone(),
    }
}

/// Whether a map's steps run only during a walk on that map, and nothing else runs straight on top of one.
pub fn are_stacked_soundly(story: &Story, frames: &[Frame], top: StepId) -> bool {
    let mut walking = None;
    for (frame, step) in frames.iter().map(|frame| (Some(frame), frame.step())).chain([(None, top)]) {
        // An author's trial of a map begins at that map itself.
        let is_trial = frame.is_some_and(|frame| frame.walk().is_some()) && story.choice(step).is_some();
        if story.map_around(step).is_some_and(|map| Some(map) != walking) && !is_trial {
            return false;
        }
        walking = frame.and_then(Frame::walk).map(|walk| walk.map).or(walking);
    }
    true
}

impl Finder<'_> {
    /// The saved cell, unless it is wall now or walled in; or else one by the thing last used, or the start.
    pub(super) fn stand(&self, name: &str, saved: &SavedStand) -> Option<(MapId, Stand)> {
        let id = self.story.map_of(self.owner(name)?)?;
        let (map, last) = (&self.story.maps[id], saved.last.as_deref());
        let place = last.and_then(|last| self.place(&format!("{name}.{last}")));
        let last = self.story.things(id).iter().position(|thing| thing.place == place);
        let is_fit = |cell: &Point| map.grid.piece(*cell).is_some_and(|piece| !map.things_near(piece).is_empty());
        let beside = |thing| map.landings(thing).pop();
        let cell = Some((saved.column, saved.row))
            .filter(is_fit)
            .or_else(|| beside(last?))
            .or(map.start)
            .or_else(|| beside(0))?;
        Some((id, Stand { cell, last }))
    }

    /// Roamers go home if the map has other ones now.
    pub(super) fn walk(&self, saved: &SavedWalk, from: StepId) -> Option<Walking> {
        let (map, stand) = self.stand(&saved.map, &saved.stand)?;
        let mut roamers = Roamers { dice: Dice(saved.dice.clone()), ..Roamers::of(self.story, map, 0) };
        if roamers.all.len() == saved.roamers.len() {
            for (roamer, &(column, row, rest)) in Arc::make_mut(&mut roamers.all).iter_mut().zip(&saved.roamers) {
                if self.story.maps[map].grid.is_range(roamer.home, (column, row)) {
                    (roamer.cell, roamer.rest) = ((column, row), rest);
                }
            }
        }
        Some(Walking { from, map, stand, roamers })
    }
}
