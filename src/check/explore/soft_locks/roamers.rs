//! Things that roam, and that nobody can get past.
//!
//! The model takes a player to be able to dodge whatever roams. That is exact while being caught leaves them where they
//! were. For a thing that sends them away, the dodging is really tried, step by step.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::forced_encounters::sends_away;
use crate::base::text::Language;
use crate::check::explore::Explorer;
use crate::check::explore::answer::UnknownReason;
use crate::check::explore::findings::Property;
use crate::play::controller::{Action, Ahead, Roamer, SceneController, State, Waiting};
use crate::rules::world::{Direction, Point};

/// With how many different places of the roamers the player is tried on one cell.
const MAX_VISITS_TO_CELL: usize = 40;
/// The most states that are tried from one arrival on a map.
const MAX_STATES: usize = 50_000;

impl Explorer<'_> {
    /// Leaves soft-locks unproven at each roaming thing that no walk was found to get past.
    pub(super) fn note_roamers_in_the_way(&mut self) {
        let story = self.story;
        let mut scene = SceneController::new(story, Language::default());
        scene.probe_mut().meets_encounters = false;
        let mut noted_maps = HashSet::default();
        for arrival in self.search.bases.iter().filter_map(|bases| bases.first()) {
            let Some(walk) = arrival.state.steered(story) else {
                continue;
            };
            let map = walk.map;
            if noted_maps.contains(&map) {
                continue;
            }
            let surroundings = scene.surroundings(&arrival.state, map);
            let mut catchers = Vec::new();
            let mut first_catcher = None;
            for roamer in walk.roamers.all.iter() {
                if let Some(thing) = surroundings.roaming(roamer)
                    && sends_away(story, map, story.things(map)[thing].body)
                    && story.maps[map].grid.area(roamer.home) == story.maps[map].grid.area(walk.stand.cell)
                {
                    catchers.push(*roamer);
                    first_catcher = first_catcher.or(Some(thing));
                }
            }
            let Some(catcher) = first_catcher else {
                continue;
            };
            let alone = with_roamers(&arrival.state, Vec::new());
            let chased = with_roamers(&arrival.state, catchers);
            let in_reach = things_come_to(&mut scene, alone, None);
            let come_to = things_come_to(&mut scene, chased, Some(&in_reach));
            if let Some(&beyond) = in_reach.difference(&come_to).next() {
                noted_maps.insert(map);
                let message = format!(
                    "it is not known whether a player can get to `{}`: no way was found past `{}`, which sends them elsewhere",
                    story.thing_name(map, beyond),
                    story.thing_name(map, catcher)
                );
                let span = story.things(map)[catcher].span;
                self.findings
                    .note(Property::NoSoftLock, UnknownReason::Roamer, span, message);
            }
        }
    }
}

/// A copy of a state in which only some roamers are on the map.
fn with_roamers(state: &State, roamers: Vec<Roamer>) -> State {
    let mut state = state.clone();
    if let Some(walk) = state.walk_mut() {
        walk.roamers.all = Arc::new(roamers);
    }
    state
}

/// The things that stand still, and that the player can walk up to without meeting any other. It stops once it has all
/// that are `wanted`.
fn things_come_to(scene: &mut SceneController, start: State, wanted: Option<&BTreeSet<usize>>) -> BTreeSet<usize> {
    let story = scene.story;
    let mut things = BTreeSet::new();
    let mut seen: HashSet<(Point, Vec<Point>)> = HashSet::default();
    let mut visits = HashMap::<Point, usize>::default();
    let mut pending = VecDeque::from([start]);
    while let Some(state) = pending.pop_front()
        && let Some(walk) = state.steered(story)
        && seen.len() < MAX_STATES
        && wanted.is_none_or(|wanted| !wanted.is_subset(&things))
    {
        for direction in Direction::ALL {
            match scene.ahead(&state, walk.stand.cell, direction) {
                Ahead::Thing(thing) if story.maps[walk.map].things[thing].roams.is_none() => {
                    things.insert(thing);
                }
                Ahead::Thing(_) | Ahead::Wall => {}
                Ahead::Free => {
                    let cell = direction.from(walk.stand.cell);
                    let Some((next, roamers)) = step_unmet(scene, &state, direction, cell) else {
                        continue;
                    };
                    let times = visits.entry(cell).or_default();
                    if *times < MAX_VISITS_TO_CELL && seen.insert((cell, roamers)) {
                        *times += 1;
                        pending.push_back(next);
                    }
                }
            }
        }
    }
    things
}

/// The state after a step onto a cell, with the cells of the roamers; `None` if one has caught the player.
fn step_unmet(
    scene: &mut SceneController,
    state: &State,
    direction: Direction,
    cell: Point,
) -> Option<(State, Vec<Point>)> {
    let mut next = state.clone();
    scene.cues.clear();
    scene.act(&mut next, Action::Step(direction)).ok()?;
    let walk = next.steered(scene.story)?;
    let is_unmet = next.waiting == Waiting::Choice && next.now.at == state.now.at && walk.stand.cell == cell;
    let roamers = walk.roamers.all.iter().map(|roamer| roamer.cell).collect();
    is_unmet.then_some((next, roamers))
}
