//! Encounters, which come after some steps on the cells of a tile.

use std::sync::Arc;

use super::{Cue, SceneController, State, Stop, words};
use crate::base::id::MapId;
use crate::rules::world::Point;
use crate::story::Transition;

impl SceneController<'_> {
    /// The encounters whose cells the player can walk to, each by its index and with a cell at which it can come.
    fn encounters_in_reach(&self, state: &State) -> Vec<(usize, Point)> {
        if self.menu(state).is_none_or(|menu| menu.encounters.is_empty()) {
            return Vec::new();
        }
        let Some(walk) = state.walk() else { return Vec::new() };
        let mut found: Vec<(usize, Point)> = Vec::new();
        let surroundings = self.surroundings(state, walk.map);
        let grid = &surroundings.map.grid;
        for piece in surroundings.pieces_in_reach(walk.stand.cell) {
            let is_own_piece = grid.piece(walk.stand.cell) == Some(piece);
            for &(encounter, cell) in &grid.pieces[piece].encounters {
                if found.iter().all(|&(known, _)| known != encounter) {
                    found.push((encounter, if is_own_piece { walk.stand.cell } else { cell }));
                }
            }
        }
        found
    }

    /// Whether the present menu is a map's, and ends with Walk about.
    pub fn can_walk_about(&self, state: &State) -> bool {
        !self.encounters_in_reach(state).is_empty()
    }

    /// The indexes of the encounters that are in reach and whose `if` holds.
    pub fn open_encounters(&self, state: &State) -> Vec<usize> {
        let Some(menu) = self.menu(state) else {
            return Vec::new();
        };
        let mut open = Vec::new();
        for (encounter, _) in self.encounters_in_reach(state) {
            let condition = menu.encounters[encounter].condition.as_ref();
            if self.holds(state, condition).unwrap_or(false) {
                open.push(encounter);
            }
        }
        open
    }

    pub(super) fn walk_about(&mut self, state: &mut State) -> Result<(), Stop> {
        if !self.can_walk_about(state) {
            return Err(Stop::not_now());
        }
        let open = self.open_encounters(state);
        match open.len() {
            0 => {
                self.cues.push(Cue::Told(self.language.say(words::ALL_QUIET).into()));
                Ok(())
            }
            1 => self.seek_encounter(state, open[0]),
            count => {
                let drawn = open[state.now.dice.below(count)];
                self.seek_encounter(state, drawn)
            }
        }
    }

    /// Goes to where an encounter can come, and has it come.
    pub(super) fn seek_encounter(&mut self, state: &mut State, encounter: usize) -> Result<(), Stop> {
        let map = state.walk().ok_or_else(Stop::not_now)?.map;
        let in_reach = self.encounters_in_reach(state);
        let Some(&(_, cell)) = in_reach.iter().find(|&&(known, _)| known == encounter) else {
            return Err(Stop::not_now());
        };
        if !self.open_encounters(state).contains(&encounter) {
            return Err(Stop::not_now());
        }
        self.go_to(state, cell);
        Arc::make_mut(&mut state.now.world.steps_to_encounter).remove(&(map, encounter));
        self.begin_encounter(state, map, encounter);
        Ok(())
    }

    /// Counts the player's step onto their present cell, and gives the encounter that it brings, if any.
    pub(super) fn count_step(&self, state: &mut State) -> Result<Option<usize>, Stop> {
        if !self.meets_encounters() {
            return Ok(None);
        }
        let Some(walk) = state.walk() else { return Ok(None) };
        let map = walk.map;
        let Some(index) = self.story.maps[map].encounter_at(walk.stand.cell) else {
            return Ok(None);
        };
        let encounter = &self.story.encounters(map)[index];
        let (least, most) = encounter.every;
        let counts = Arc::make_mut(&mut state.now.world.steps_to_encounter);
        let steps = match counts.remove(&(map, index)) {
            Some(steps) => steps,
            None if least == most => least,
            None => state.now.dice.between(least, most),
        };
        if steps > 1 {
            counts.insert((map, index), steps - 1);
            return Ok(None);
        }
        Ok(self.holds(state, encounter.condition.as_ref())?.then_some(index))
    }

    pub(super) fn begin_encounter(&mut self, state: &mut State, id: MapId, encounter: usize) {
        let map = &self.story.maps[id];
        if let Some(area) = state.walk().and_then(|walk| map.grid.area(walk.stand.cell)) {
            self.trace_area(id, area);
        }
        self.cues.push(Cue::Encountered);
        if let Some(background) = map.background {
            self.set_scenery(state, background, Transition::Cut);
        }
        self.branch(state, Some(self.story.encounters(id)[encounter].body));
    }
}
