//! A walk: arriving on a map, stepping across it, and using its things.

use std::sync::Arc;

use super::journeys::Leg;
use super::roamers::Roamers;
use super::{Cue, SceneController, StackFrame, State, Stop, Waiting, words};
use crate::base::diagnostic::Code;
use crate::base::id::{EventId, MapId, StepId};
use crate::rules::world::{Direction, Point, Stand};
use crate::story::{Transition, Walk};

/// A walk in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Walking {
    /// The step that began it, whichever maps it has crossed to since.
    pub from: StepId,
    pub map: MapId,
    /// Where the player is.
    pub stand: Stand,
    pub roamers: Roamers,
    /// Where a menu is taking them, while what they have stepped on along the way has its say. A save does not keep it.
    pub journey: Option<Journey>,
}

/// A walk to a thing that lies beyond underfoot things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    thing: usize,
    /// How many pieces away it was. A journey that gets no nearer, as when a gate shuts, ends.
    distance: usize,
}

/// What a step would come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ahead {
    Wall,
    Free,
    /// The thing at this place among the map's.
    Thing(usize),
}

impl State {
    /// The innermost walk.
    pub fn walk(&self) -> Option<&Walking> {
        self.now.frames.iter().rev().find_map(StackFrame::walk)
    }

    /// The walk that waits for the player to steer.
    pub fn steered(&self, story: &crate::story::Story) -> Option<&Walking> {
        self.walk()
            .filter(|walk| self.waiting == Waiting::Choice && self.now.at == story.maps[walk.map].menu)
    }

    pub(super) fn walk_mut(&mut self) -> Option<&mut Walking> {
        let mut frames = self.now.frames.iter_mut().rev();
        frames.find_map(|frame| {
            if let StackFrame::Walk(walk) = frame {
                Some(Arc::make_mut(walk))
            } else {
                None
            }
        })
    }

    /// Moves the player, and remembers that for the next walk on this map.
    pub fn stand_at(&mut self, cell: Point) {
        if let Some(walk) = self.walk_mut() {
            walk.stand.cell = cell;
            let (map, stand) = (walk.map, walk.stand);
            self.now.world.stood[map] = Some(stand);
        }
    }
}

impl SceneController<'_> {
    /// Begins play in an event. An author may name a map, to try it out.
    pub(super) fn start_in(&mut self, state: &mut State, event: EventId) {
        let event = &self.story.events[event];
        if let Some((id, map)) = event.map.map(|id| (id, &self.story.maps[id])) {
            state.now.stage.music = map.music.unwrap_or(state.now.stage.music);
            let cell = map.start.unwrap_or_else(|| self.landing(state, id, 0));
            state.now.frames.push(StackFrame::Walk(self.walking(
                state,
                map.menu,
                id,
                Stand { cell, last: None },
            )));
        }
        self.enter(state, event.place, true);
    }

    /// A walk as it begins.
    pub fn walking(&self, state: &State, from: StepId, map: MapId, stand: Stand) -> Arc<Walking> {
        let visits = state.now.world.visits[self.story.events[self.story.maps[map].event].place];
        Arc::new(Walking {
            from,
            map,
            stand,
            roamers: Roamers::of(self.story, map, visits),
            journey: None,
        })
    }

    fn landing(&self, state: &State, id: MapId, thing: usize) -> Point {
        let (map, surroundings) = (&self.story.maps[id], self.surroundings(state, id));
        let landings = map.landings(thing);
        let is_free = |cell: &&Point| map.grid.patch_at(**cell).is_none_or(|tile| surroundings.is_clear(tile));
        landings
            .iter()
            .find(is_free)
            .or(landings.last())
            .copied()
            .unwrap_or_default()
    }

    pub(super) fn start_walk(&mut self, state: &mut State, walk: Walk) -> Result<(), Stop> {
        let (story, step) = (self.story, state.now.at);
        let mut from = step;
        let mut along = 0;
        if walk.crosses {
            if let Some(&Walking {
                map,
                stand: Stand { cell, last: Some(exit) },
                ..
            }) = state.walk()
            {
                along = story.maps[map].place_along(exit, cell);
            }
            from = self.end_walk(state).unwrap_or(step);
        }
        let stand = match walk.at {
            Some(thing) => {
                let mut cell = self.landing(state, walk.map, thing);
                if along > 0 {
                    cell = story.maps[walk.map].landing_along(thing, cell, along);
                }
                Some(Stand {
                    cell,
                    last: Some(thing),
                })
            }
            None => {
                state.now.world.stood[walk.map].or(story.maps[walk.map].start.map(|cell| Stand { cell, last: None }))
            }
        };
        let stand = stand.ok_or_else(|| story.nowhere_to_start(walk.map, Code::Runtime, story.steps[step].span))?;
        self.push(state, StackFrame::Walk(self.walking(state, from, walk.map, stand)))?;
        state.now.stage.music = story.maps[walk.map].music.unwrap_or(state.now.stage.music);
        self.cues.push(Cue::Arrived(walk.map));
        self.enter(state, walk.event.1, true);
        Ok(())
    }

    /// Takes the innermost walk off the stack with all that runs over it, and gives the step that began it.
    fn end_walk(&mut self, state: &mut State) -> Option<StepId> {
        let at = state.now.frames.iter().rposition(|frame| frame.walk().is_some())?;
        if state.now.frames[at..].iter().any(|frame| frame.game().is_some()) {
            self.abandon_game(state);
        }
        state.now.frames.drain(at..).next().map(|walk| walk.step())
    }

    /// If the present menu is a map's, shows that with nobody in front of it, and tells which things are in reach.
    pub(super) fn return_to_map(&mut self, state: &mut State) -> Option<Vec<bool>> {
        let (map, cell) = (self.menu(state)?.map?, state.walk()?.stand.cell);
        state.stand_at(cell);
        let stage = &mut state.now.stage;
        // A background takes its music away with it. What a `music` step has started goes on.
        if stage
            .scenery()
            .is_some_and(|background| self.story.backgrounds[background].music == Some(stage.music))
        {
            stage.music = self.story.maps[map].music.unwrap_or(stage.music);
        }
        stage.hide(None);
        (state.now.stage.shows_map, state.line) = (true, None);
        // A save that an edit has upset falls back to here, and so keeps all that was done on the map before.
        state.note_entry();
        let surroundings = self.surroundings(state, map);
        let entered = surroundings.pieces_in_reach(cell);
        let in_reach = surroundings.things_on_offer(cell);
        let pieces = &self.story.maps[map].grid.pieces;
        if let Some(trace) = &mut self.trace {
            trace
                .areas
                .extend(entered.into_iter().map(|piece| (map, pieces[piece].area)));
        }
        Some(in_reach)
    }

    /// What a step from a cell would come to. A roamer that has just been met lets the player by.
    pub fn ahead(&self, state: &State, from: Point, heading: Direction) -> Ahead {
        let Some(walk) = state.walk() else { return Ahead::Wall };
        let (surroundings, to) = (self.surroundings(state, walk.map), heading.from(from));
        let grid = &surroundings.map.grid;
        if grid.tile(to).is_none() {
            return surroundings
                .exit_underfoot(from, heading)
                .map_or(Ahead::Wall, Ahead::Thing);
        }
        let fixed = grid
            .patch_at(to)
            .filter(|_| grid.piece(to) != grid.piece(walk.stand.cell));
        let fixed = fixed.and_then(|tile| surroundings.fixed_on(tile));
        let roamer = || {
            walk.roamers
                .at(to)
                .filter(|roamer| roamer.rest == 0)
                .find_map(|roamer| surroundings.roaming(roamer))
        };
        if grid.piece(to).is_none() {
            Ahead::Wall
        } else {
            fixed.or_else(roamer).map_or(Ahead::Free, Ahead::Thing)
        }
    }

    pub(super) fn take_step(&mut self, state: &mut State, heading: Direction) -> Result<(), Stop> {
        let walk = state.steered(self.story).ok_or(Stop::refused(words::NOT_NOW))?;
        let (id, from, to) = (walk.map, walk.stand.cell, heading.from(walk.stand.cell));
        let map = &self.story.maps[id];
        state.line = None;
        let met = match self.ahead(state, from, heading) {
            Ahead::Wall => None,
            Ahead::Free => {
                state.stand_at(to);
                self.move_roamers(state)
            }
            Ahead::Thing(thing) if map.things[thing].roams.is_some() => {
                let is_in_range = map.cells_of(thing).iter().any(|&home| map.grid.is_range(home, from));
                state.stand_at(if is_in_range { from } else { to });
                Some(thing)
            }
            Ahead::Thing(thing) => {
                let is_on_the_map = map.grid.piece(to).is_some();
                if is_on_the_map && map.things[thing].is_underfoot && self.surroundings(state, id).is_open(thing) {
                    state.stand_at(to);
                }
                Some(thing)
            }
        };
        met.map_or(Ok(()), |thing| self.meet(state, id, thing))?;
        // Stepping off something that is there may leave less in reach.
        let has_left = state
            .walk()
            .is_some_and(|walk| map.grid.piece(walk.stand.cell) != map.grid.piece(from));
        if has_left
            && map
                .grid
                .patch_at(from)
                .is_some_and(|tile| !self.surroundings(state, id).is_clear(tile))
        {
            super::belongings::reconsider(state);
        }
        Ok(())
    }

    /// Uses a thing from where the player stands, or says why it cannot be.
    fn meet(&mut self, state: &mut State, map: MapId, thing: usize) -> Result<(), Stop> {
        let option = &self.story.things(map)[thing];
        self.rest_roamers(state, thing);
        if let Some(reason) = option.locked.filter(|_| !self.surroundings(state, map).is_open(thing)) {
            self.cues.push(Cue::Barred(self.fill(state, reason)?));
            return Ok(());
        }
        if let Some(walk) = state.walk_mut() {
            walk.stand.last = Some(thing);
            let cell = walk.stand.cell;
            state.stand_at(cell);
            if let Some(trace) = &mut self.trace {
                trace
                    .areas
                    .extend(self.story.maps[map].grid.area(cell).map(|area| (map, area)));
            }
        }
        self.cues.push(Cue::Used(thing));
        if let Some(background) = self.story.maps[map].background {
            self.set_scenery(state, background, Transition::Cut);
        }
        self.pick(state, option);
        Ok(())
    }

    /// Walks to an open thing and uses it; or, if it lies beyond underfoot things, sets out across the first of those.
    pub(super) fn go_and_use(&mut self, state: &mut State, map: MapId, thing: usize) -> Result<(), Stop> {
        let here = state.walk().ok_or(Stop::refused(words::NOT_NOW))?.stand.cell;
        let leg = self
            .surroundings(state, map)
            .next_leg(here, thing)
            .ok_or(Stop::refused(words::NOT_NOW))?;
        self.take_leg(state, map, thing, leg)
    }

    fn take_leg(&mut self, state: &mut State, map: MapId, goal: usize, leg: Leg) -> Result<(), Stop> {
        if let Some(walk) = state.walk_mut() {
            walk.journey = (leg.thing != goal).then_some(Journey {
                thing: goal,
                distance: leg.distance,
            });
        }
        state.stand_at(leg.cell);
        self.meet(state, map, leg.thing)
    }

    /// Back at a map's menu, goes on with the journey that is under way, and tells whether there was one that could.
    pub(super) fn continue_journey(&mut self, state: &mut State) -> Result<bool, Stop> {
        let is_on_map = self.menu(state).is_some_and(|menu| menu.map.is_some());
        let Some(&Walking {
            map,
            stand,
            journey: Some(journey),
            ..
        }) = state.walk()
        else {
            return Ok(false);
        };
        if !is_on_map {
            return Ok(false);
        }
        if let Some(walk) = state.walk_mut() {
            walk.journey = None;
        }
        let surroundings = self.surroundings(state, map);
        match surroundings.next_leg(stand.cell, journey.thing) {
            Some(leg) if leg.distance < journey.distance && surroundings.is_open(journey.thing) => {
                self.take_leg(state, map, journey.thing, leg).map(|()| true)
            }
            _ => Ok(false),
        }
    }
}
