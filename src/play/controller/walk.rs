//! A walk: arriving on a map, coming back to it, and using its things.

use std::sync::Arc;

use super::journeys::Journey;
use super::roamers::Roamers;
use super::{Cue, Procession, SceneController, StackFrame, StagedFigure, State, Stop, Waiting};
use crate::base::diagnostic::Code;
use crate::base::id::{EventId, MapId, StepId};
use crate::rules::world::{Direction, MapPosition, Point, distance};
use crate::story::{MapPlace, Story, Transition, Walk};

/// A walk in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Walking {
    /// The step that began it, whichever maps it has crossed to since.
    pub from: StepId,
    /// The map that the player is on.
    pub map: MapId,
    /// Where the player is.
    pub stand: MapPosition,
    /// The things that move about.
    pub roamers: Roamers,
    /// Where a menu is taking the player, while what they have met along the way has its say.
    pub journey: Option<Journey>,
    /// Which way the player faces, and where the companions are.
    pub procession: Procession,
    /// Who has been moved since the player last had control.
    pub staging: Vec<StagedFigure>,
}

impl State {
    /// The innermost walk.
    pub fn walk(&self) -> Option<&Walking> {
        self.now.frames.iter().rev().find_map(StackFrame::walk)
    }

    /// The walk that waits for the player to steer.
    pub fn steered(&self, story: &Story) -> Option<&Walking> {
        if self.waiting != Waiting::Choice {
            return None;
        }
        self.walk().filter(|walk| self.now.at == story.maps[walk.map].menu)
    }

    pub(crate) fn walk_mut(&mut self) -> Option<&mut Walking> {
        for frame in self.now.frames.iter_mut().rev() {
            if let StackFrame::Walk(walk) = frame {
                return Some(Arc::make_mut(walk));
            }
        }
        None
    }

    /// Shows the map, with nobody in front of it.
    fn show_map(&mut self) {
        self.now.stage.hide(None);
        self.now.stage.shows_map = true;
        self.line = None;
    }

    /// Moves the player, and remembers that for the next walk on this map.
    pub(crate) fn stand_at(&mut self, cell: Point) {
        let Some(walk) = self.walk_mut() else { return };
        walk.stand.cell = cell;
        let map = walk.map;
        let stand = walk.stand;
        self.now.world.stood[map] = Some(stand);
    }
}

impl SceneController<'_> {
    /// Begins play in an event. An author may name a map, to try it out.
    pub(super) fn start_in(&mut self, state: &mut State, event: EventId) {
        let event = &self.story.events[event];
        if let Some(id) = event.map {
            let map = &self.story.maps[id];
            state.now.stage.play_if_any(map.music);
            let cell = map.start.unwrap_or_else(|| self.landing(state, id, MapPlace::Thing(0)));
            let walking = self.walking(state, map.menu, id, MapPosition { cell, last: None }, Direction::Down);
            state.now.frames.push(StackFrame::Walk(walking));
            state.show_map();
        }
        self.enter(state, event.place);
    }

    /// A walk as it begins.
    pub fn walking(
        &self,
        state: &State,
        from: StepId,
        map: MapId,
        stand: MapPosition,
        heading: Direction,
    ) -> Arc<Walking> {
        let event = &self.story.events[self.story.maps[map].event];
        let visits = state.now.world.visits[event.place];
        Arc::new(Walking {
            from,
            map,
            stand,
            roamers: Roamers::of(self.story, map, visits),
            journey: None,
            procession: Procession::lined_up(&self.story.maps[map], stand.cell, heading),
            staging: Vec::new(),
        })
    }

    /// Puts the player on a cell. The companions follow if it is one step away, and otherwise line up there.
    pub(super) fn go_to(&self, state: &mut State, cell: Point) {
        let Some(walk) = state.walk_mut() else { return };
        let from = walk.stand.cell;
        match distance(from, cell) {
            0 => {}
            1 => walk.procession.advance(from, cell),
            _ => {
                let heading = Direction::between(from, cell).unwrap_or_default();
                walk.procession = Procession::lined_up(&self.story.maps[walk.map], cell, heading);
            }
        }
        state.stand_at(cell);
    }

    /// The cell on which a player lands who arrives at a place: the first that is free, or else the last.
    pub(super) fn landing(&self, state: &State, map: MapId, place: MapPlace) -> Point {
        let surroundings = self.surroundings(state, map);
        let landings = surroundings.map.landings_at(place);
        let free = landings.iter().find(|&&cell| surroundings.is_cell_clear(cell));
        free.or(landings.last()).copied().unwrap_or_default()
    }

    pub(super) fn start_walk(&mut self, state: &mut State, walk: Walk) -> Result<(), Stop> {
        let story = self.story;
        let step = state.now.at;
        let mut from = step;
        let mut place_along_exit = 0;
        let mut heading = Direction::Down;
        if walk.crosses {
            if let Some(old) = state.walk() {
                heading = old.procession.heading;
                if let Some(exit) = old.stand.last {
                    place_along_exit = story.maps[old.map].offset_along(exit, old.stand.cell);
                }
            }
            from = self.end_walk(state).unwrap_or(step);
        }
        let Some(stand) = self.arrival(state, walk, place_along_exit) else {
            let fault = story.nowhere_to_start(walk.map, Code::Runtime, story.steps[step].span);
            return Err(fault.into());
        };
        let walking = self.walking(state, from, walk.map, stand, heading);
        self.push(state, StackFrame::Walk(walking))?;
        state.now.stage.play_if_any(story.maps[walk.map].music);
        state.show_map();
        self.cues.push(Cue::Arrived(walk.map));
        self.enter(state, walk.place);
        Ok(())
    }

    /// Where a walk begins: at the place that it names, or else where the player last stood, or at the map's start.
    /// Whoever has left another map by a wide exit comes in as far along the entrance.
    fn arrival(&self, state: &State, walk: Walk, place_along_exit: i32) -> Option<MapPosition> {
        let map = &self.story.maps[walk.map];
        let Some(place) = walk.at else {
            let start = map.start.map(|cell| MapPosition { cell, last: None });
            return state.now.world.stood[walk.map].or(start);
        };
        let mut cell = self.landing(state, walk.map, place);
        if let Some(thing) = place.thing()
            && place_along_exit > 0
        {
            cell = map.landing_along(thing, cell, place_along_exit);
        }
        Some(MapPosition {
            cell,
            last: place.thing(),
        })
    }

    /// Takes the innermost walk off the stack with all that runs over it, and gives the step that began it.
    fn end_walk(&mut self, state: &mut State) -> Option<StepId> {
        let position = state.now.frames.iter().rposition(|frame| frame.walk().is_some())?;
        let from = state.now.frames[position].step();
        if state.now.frames[position..].iter().any(|frame| frame.game().is_some()) {
            self.abandon_game(state);
        }
        state.now.frames.truncate(position);
        Some(from)
    }

    /// If the present menu is a map's, shows that with nobody in front of it, and tells which things are in reach.
    pub(super) fn return_to_map(&mut self, state: &mut State) -> Option<Vec<bool>> {
        let map = self.menu(state)?.map?;
        let cell = state.walk()?.stand.cell;
        state.stand_at(cell);
        state.walk_mut()?.staging.clear();

        let stage = &mut state.now.stage;
        // A background takes its music away with it. What a `music` step has started goes on.
        if let Some(background) = stage.scenery()
            && self.story.backgrounds[background].music == Some(stage.music)
        {
            stage.play_if_any(self.story.maps[map].music);
        }
        state.show_map();

        // A save that an edit has upset falls back to here, and so keeps all that was done on the map before.
        state.note_entry();
        self.trace_areas_in_reach(state, map);
        Some(self.surroundings(state, map).things_on_offer(cell))
    }

    /// Uses a thing from where the player stands, or says why it is locked.
    pub(super) fn use_thing(&mut self, state: &mut State, id: MapId, thing: usize) -> Result<(), Stop> {
        let map = &self.story.maps[id];
        let option = &self.story.things(id)[thing];
        self.rest_roamers(state, thing);
        if let Some(reason) = option.locked
            && !self.surroundings(state, id).is_open(thing)
        {
            self.cues.push(Cue::Barred(self.fill(state, reason)?));
            return Ok(());
        }
        if let Some(walk) = state.walk_mut() {
            walk.stand.last = Some(thing);
            let cell = walk.stand.cell;
            state.stand_at(cell);
            if let Some(area) = map.grid.area(cell) {
                self.trace_area(id, area);
            }
        }
        self.turn_to_player(state, thing);
        self.cues.push(Cue::Used(thing));
        if let Some(background) = map.background {
            self.set_scenery(state, background, Transition::Cut);
        }
        self.enter_option(state, option);
        Ok(())
    }
}
