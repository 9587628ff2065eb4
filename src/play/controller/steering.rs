//! Crossing a map cell by cell, with the arrows.

use super::{SceneController, State, Stop};
use crate::base::id::MapId;
use crate::rules::world::{Direction, Point};

/// What a step on a map would come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ahead {
    /// The player cannot go there.
    Wall,
    /// Open floor.
    Free,
    /// The thing at this place among the map's things.
    Thing(usize),
}

impl SceneController<'_> {
    /// What a step from a cell would come to. A roamer that has just been met lets the player by.
    pub fn ahead(&self, state: &State, from: Point, direction: Direction) -> Ahead {
        let Some(walk) = state.walk() else { return Ahead::Wall };
        let surroundings = self.surroundings(state, walk.map);
        let grid = &surroundings.map.grid;
        let to = direction.from(from);
        let is_off_the_map = grid.tile(to).is_none();
        if is_off_the_map {
            let exit = surroundings.exit_underfoot(from, direction);
            return exit.map_or(Ahead::Wall, Ahead::Thing);
        }
        if grid.piece(to).is_none() {
            return Ahead::Wall;
        }
        // Moving about on the patch that the player stands on does not use it again.
        if let Some(tile) = grid.patch_at(to)
            && grid.piece(to) != grid.piece(walk.stand.cell)
            && let Some(thing) = surroundings.fixed_on(tile)
        {
            return Ahead::Thing(thing);
        }
        let mut restless = walk.roamers.at(to).filter(|roamer| roamer.rest == 0);
        let roaming = restless.find_map(|roamer| surroundings.roaming(roamer));
        roaming.map_or(Ahead::Free, Ahead::Thing)
    }

    pub(super) fn take_step(&mut self, state: &mut State, direction: Direction) -> Result<(), Stop> {
        let walk = state.steered(self.story).ok_or_else(Stop::not_now)?;
        let map = walk.map;
        let from = walk.stand.cell;
        let to = direction.from(from);
        state.line = None;
        if let Some(walk) = state.walk_mut() {
            walk.procession.heading = direction;
        }
        let met = match self.ahead(state, from, direction) {
            Ahead::Wall => None,
            Ahead::Free => {
                self.go_to(state, to);
                if let Some(encounter) = self.count_step(state)? {
                    self.begin_encounter(state, map, encounter);
                    return Ok(());
                }
                self.move_roamers(state)
            }
            Ahead::Thing(thing) => {
                self.run_into(state, map, thing, from, to);
                Some(thing)
            }
        };
        if let Some(thing) = met {
            self.use_thing(state, map, thing)?;
        }
        if self.has_stepped_off_thing(state, map, from) {
            // The thing is now in the way, which may leave less in reach.
            state.reopen_menu();
        }
        Ok(())
    }

    /// Puts the player where they stand after running into a thing: on its cell, or still before it.
    fn run_into(&self, state: &mut State, id: MapId, thing: usize, from: Point, to: Point) {
        let map = &self.story.maps[id];
        if map.things[thing].roams.is_some() {
            let is_in_its_range = map
                .cells_of(thing)
                .iter()
                .any(|&home| map.grid.is_in_roaming_range(home, from));
            self.go_to(state, if is_in_its_range { from } else { to });
            return;
        }
        let is_on_the_map = map.grid.piece(to).is_some();
        if is_on_the_map && map.things[thing].is_underfoot && self.surroundings(state, id).is_open(thing) {
            self.go_to(state, to);
        }
    }

    /// Whether the player has left the piece of a cell on which there is a thing.
    fn has_stepped_off_thing(&self, state: &State, map: MapId, from: Point) -> bool {
        let grid = &self.story.maps[map].grid;
        let has_left = state
            .walk()
            .is_some_and(|walk| grid.piece(walk.stand.cell) != grid.piece(from));
        has_left && !self.surroundings(state, map).is_cell_clear(from)
    }
}
