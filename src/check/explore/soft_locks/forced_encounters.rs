//! Encounters that nobody can get past.
//!
//! The model does not count steps: an encounter may come any number of times, or not at all. That is exact while the player
//! goes on from where they were. But one that always sends them away, from a field that cannot be crossed between two of
//! its comings, is a wall that the model does not have. No proof may rest on dodging it.

use std::collections::VecDeque;

use foldhash::HashMap;

use crate::base::id::{BlockId, MapId};
use crate::check::explore::Explorer;
use crate::check::explore::answer::UnknownReason;
use crate::check::explore::findings::Property;
use crate::check::model::Goal;
use crate::rules::world::Point;
use crate::story::{Map, StepKind, Story};

impl Explorer<'_> {
    /// Leaves soft-locks unproven at each encounter that may bar the way.
    pub(super) fn note_forced_encounters(&mut self) {
        let story = self.story;
        for map in story.maps.ids() {
            for (index, encounter) in story.encounters(map).iter().enumerate() {
                if self.search.met(Goal::Take(encounter.body)).is_some()
                    && sends_away(story, map, encounter.body)
                    && let Some(thing) = thing_beyond(story, map, index)
                {
                    let message = format!(
                        "it is not known whether a player can get to `{}`: this encounter always comes on the way, and sends them elsewhere",
                        story.thing_name(map, thing)
                    );
                    self.findings
                        .note(Property::NoSoftLock, UnknownReason::Encounter, encounter.span, message);
                }
            }
        }
    }
}

/// Whether the steps of an encounter or a thing surely take the player from their cell for good.
pub(super) fn sends_away(story: &Story, map: MapId, body: BlockId) -> bool {
    let can_return_to_cell = story.maps[map].is_remembered;
    let steps = story.blocks[body].steps.iter().map(|&step| &story.steps[step]);
    steps.filter(|step| step.guard.is_none()).any(|step| match &step.kind {
        StepKind::Move(figure_move) => figure_move.players_destination().is_some(),
        StepKind::Walk(walk) if walk.map == map => walk.at.is_some(),
        StepKind::Walk(_) | StepKind::Goto(_) | StepKind::Return => !can_return_to_cell,
        StepKind::End(_) => true,
        _ => false,
    })
}

/// A thing to which every way from some entrance has so many of an encounter's cells that it must come.
fn thing_beyond(story: &Story, id: MapId, encounter: usize) -> Option<usize> {
    let map = &story.maps[id];
    let (_, longest_count) = story.encounters(id)[encounter].every;
    let walks = story
        .steps
        .iter()
        .filter_map(|(_, step)| step.kind.walk())
        .filter(|walk| walk.map == id);
    let mut entrances: Vec<Point> = walks
        .filter_map(|walk| walk.at.map_or(map.start, |place| map.landings_at(place).pop()))
        .collect();
    entrances.sort_unstable();
    entrances.dedup();
    entrances.into_iter().find_map(|entrance| {
        let counts = fewest_counted_steps(map, entrance, encounter);
        (0..map.things.len()).find(|&thing| {
            let fewest = map.cells_of(thing).iter().filter_map(|cell| counts.get(cell)).min();
            fewest.is_some_and(|&steps| steps >= longest_count)
        })
    })
}

/// For each cell that can be come to with all doors open, the fewest steps on an encounter's cells that lead there.
fn fewest_counted_steps(map: &Map, start: Point, encounter: usize) -> HashMap<Point, i64> {
    let mut counts = HashMap::from_iter([(start, 0)]);
    let mut pending = VecDeque::from([start]);
    while let Some(cell) = pending.pop_front() {
        for next in map.grid.beside(cell) {
            if counts.contains_key(&next) {
                continue;
            }
            let is_counted = map.encounter_at(next) == Some(encounter);
            counts.insert(next, counts[&cell] + i64::from(is_counted));
            if is_counted {
                pending.push_back(next);
            } else {
                pending.push_front(next);
            }
        }
    }
    counts
}
