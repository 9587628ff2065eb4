//! What the player can do on a map: use the things near their area, meet its encounters, and move to the areas beside it.

use super::menus::is_option_unspent;
use super::{Continuation, ModelBuilder};
use crate::base::id::{MapId, StepId};
use crate::check::model::point::StepPhase;
use crate::check::model::stack::{ActiveWalk, ModelFrame, StackId};
use crate::check::model::{EdgeKind, Fact, Goal, PointId, Term};
use crate::story::Encounter;

/// How many areas are searched for anything in reach, before the answer is left unknown.
const MAX_AREAS_SEARCHED: usize = 64;

/// A depth-first search through a map's areas.
struct AreaSearch {
    stack: StackId,
    map: MapId,
    /// The areas from the player's to the current one.
    path: Vec<usize>,
    areas_searched: usize,
}

/// Conditions on a map's things and areas.
impl<'a> ModelBuilder<'a> {
    /// The condition that a thing is on its map. One with a `locked` text is there even while its `if` fails.
    fn is_present(&self, stack: StackId, map: MapId, thing: usize) -> Term {
        let option = &self.story.things(map)[thing];
        if option.locked.is_some() {
            is_option_unspent(option)
        } else {
            self.is_option_open(stack, option)
        }
    }

    /// The condition that none of the things which come before this one on its tile is present.
    fn is_uppermost(&self, stack: StackId, id: MapId, thing: usize) -> Term {
        let map = &self.story.maps[id];
        let on_tile = &map.tiles[map.things[thing].tile].things;
        let earlier = on_tile.iter().take_while(|&&other| other != thing);
        Term::any(earlier.map(|&other| self.is_present(stack, id, other))).not()
    }

    fn can_use(&self, stack: StackId, map: MapId, thing: usize) -> Term {
        let is_open = self.is_option_open(stack, &self.story.things(map)[thing]);
        self.is_uppermost(stack, map, thing).and(is_open)
    }

    /// The condition that nothing blocks a tile. A roamer never does, and it hides the things that come after it.
    pub(super) fn is_tile_clear(&self, stack: StackId, id: MapId, tile: usize) -> Term {
        let map = &self.story.maps[id];
        let on_tile = &map.tiles[tile].things;
        let roams = |thing: usize| map.things[thing].roams.is_some();
        let has_roamer = on_tile.iter().any(|&thing| roams(thing));
        let mut blocks = Vec::new();
        for &thing in on_tile.iter().filter(|&&thing| !roams(thing)) {
            let mut is_blocking = self.is_present(stack, id, thing);
            if has_roamer {
                is_blocking = is_blocking.and(self.is_uppermost(stack, id, thing));
            }
            blocks.push(is_blocking);
        }
        Term::any(blocks).not()
    }

    fn can_enter(&self, stack: StackId, map: MapId, area: usize) -> Term {
        let piece = &self.story.maps[map].grid.pieces[area];
        if piece.is_patch {
            self.is_tile_clear(stack, map, piece.tiles[0])
        } else {
            Term::TRUE
        }
    }

    /// The encounters that can come in an area.
    fn encounters_in(&self, map: MapId, area: usize) -> Vec<&'a Encounter> {
        let all = self.story.encounters(map);
        let in_area = self.story.maps[map].grid.pieces[area].encounters.iter();
        in_area.map(|&(encounter, _)| &all[encounter]).collect()
    }

    /// The condition that the player of the innermost walk can get to anything that can be used.
    pub(super) fn is_anything_in_reach(&self, stack: StackId) -> Term {
        let Some(walk) = self.stacks.walk(stack) else {
            return Term::FALSE;
        };
        let mut search = AreaSearch {
            stack,
            map: walk.map,
            path: vec![walk.area],
            areas_searched: 0,
        };
        self.is_anything_in_reach_from(walk.area, &mut search)
    }

    /// The condition that something can be used from `area`, or from an area beyond it that is not on the search's path.
    fn is_anything_in_reach_from(&self, area: usize, search: &mut AreaSearch) -> Term {
        let map = &self.story.maps[search.map];
        let near = map.things_near(area).into_iter();
        let mut is_found = Term::any(near.map(|thing| self.can_use(search.stack, search.map, thing)));
        for encounter in self.encounters_in(search.map, area) {
            is_found = is_found.or(self.condition(search.stack, encounter.condition.as_ref()));
        }
        for next in map.grid.areas_beside(area) {
            let can_enter = self.can_enter(search.stack, search.map, next);
            if is_found.is(true) || can_enter.is(false) || search.path.contains(&next) {
                continue;
            }
            if search.areas_searched >= MAX_AREAS_SEARCHED {
                return is_found.or(Term::UNKNOWN_TRUTH);
            }
            search.areas_searched += 1;
            search.path.push(next);
            is_found = is_found.or(can_enter.and(self.is_anything_in_reach_from(next, search)));
            search.path.pop();
        }
        is_found
    }
}

/// The player's moves.
impl ModelBuilder<'_> {
    /// Puts the player of a walk in an area, and gives the stack that they then have.
    pub(super) fn move_to_area(&mut self, walk: ActiveWalk, area: usize) -> StackId {
        self.meet(Goal::Enter(walk.map, area));
        self.stand_in_area(walk, area)
    }

    /// Puts the player of a walk in an area without giving them control there, and gives the stack that they then have.
    pub(super) fn stand_in_area(&mut self, walk: ActiveWalk, area: usize) -> StackId {
        if self.story.maps[walk.map].is_remembered {
            self.assign(Fact::Stood(walk.map), area as i64);
        }
        self.stacks.push(walk.beneath, ModelFrame::Walk { map: walk.map, area })
    }

    /// The edges from a map's menu.
    pub(super) fn add_steering_edges(&mut self, point: PointId, stack: StackId, menu: StepId) {
        let Some(walk) = self.stacks.walk(stack) else {
            return;
        };
        let map = &self.story.maps[walk.map];
        for thing in map.things_near(walk.area) {
            for area in self.areas_after_using(walk, thing) {
                self.add_edge(
                    point,
                    EdgeKind::Course,
                    self.can_use(stack, walk.map, thing),
                    |builder| builder.use_thing(stack, walk, thing, area),
                );
            }
        }
        // Steps are not counted here. Whoever walks about for long enough meets an encounter, so each is one more move.
        for encounter in self.encounters_in(walk.map, walk.area) {
            let holds = self.condition(stack, encounter.condition.as_ref());
            self.add_edge(point, EdgeKind::Course, holds, |builder| {
                if let Some(background) = map.background {
                    builder.set_background(background);
                }
                builder.take_branch(stack, encounter.body)
            });
        }
        let is_on_patch = map.grid.pieces[walk.area].is_patch;
        for area in map.grid.areas_beside(walk.area) {
            self.add_edge(
                point,
                EdgeKind::Course,
                self.can_enter(stack, walk.map, area),
                |builder| {
                    let stack = builder.move_to_area(walk, area);
                    // Stepping off something that is there may leave nothing in reach.
                    if is_on_patch && !builder.is_anything_in_reach(stack).is(true) {
                        Continuation::point(stack, menu, StepPhase::Opening)
                    } else {
                        Continuation::point(stack, menu, StepPhase::Prompt)
                    }
                },
            );
        }
    }

    /// The areas that the player may be in once they have used a thing. They step onto one that is underfoot, and otherwise
    /// stay where they are.
    fn areas_after_using(&self, walk: ActiveWalk, thing: usize) -> Vec<usize> {
        let map = &self.story.maps[walk.map];
        let thing = &map.things[thing];
        let mut areas = Vec::new();
        if thing.is_underfoot && thing.roams.is_none() {
            for &neighbour in &map.grid.pieces[walk.area].neighbours {
                let piece = &map.grid.pieces[neighbour];
                if piece.tiles == [thing.tile] {
                    areas.push(piece.area);
                }
            }
        }
        if areas.is_empty() {
            areas.push(walk.area);
        }
        areas.sort_unstable();
        areas.dedup();
        areas
    }

    /// Goes to the steps of a thing, with the player then in `area`.
    fn use_thing(&mut self, mut stack: StackId, walk: ActiveWalk, thing: usize, area: usize) -> Continuation {
        let story = self.story;
        let option = &story.things(walk.map)[thing];
        self.pick_option(stack, option);
        if let Some(background) = story.maps[walk.map].background {
            self.set_background(background);
        }
        if area != walk.area {
            stack = self.move_to_area(walk, area);
        }
        Continuation::Step(stack, story.blocks[option.body].entry)
    }
}
