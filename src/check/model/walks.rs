//! Walks. This mirrors `scene/walk.rs`, with the player's area in place of their cell.
//!
//! The area is part of the stack, and a step to the next one is an edge, so even a slice with no facts knows the walls.
//! The step that began the walk is a fact, so that a world of maps is written out once, however many events lead there.

use super::build::{Builder, Next};
use super::{Fact, Goal, Means, Pending, Phase, PointId, Stack, Term};
use crate::base::diagnostic::Code;
use crate::base::id::{Id, MapId, StepId};
use crate::rules::expr::Op;
use crate::story::Walk;

/// How many areas are looked through for whether anything at all is in reach, before that is left open.
const LOOKED: usize = 64;
/// The area of a player who has yet to be put anywhere.
const NOWHERE: usize = usize::MAX;

/// The walks over one stack.
#[derive(Default)]
pub(super) struct Returns {
    /// The steps that begin one.
    starts: Vec<StepId>,
    /// The points at which one is left.
    exits: Vec<PointId>,
}

impl Builder<'_> {
    /// The innermost walk's map and area, and the stack beneath it.
    pub fn walking(&self, stack: Stack) -> Option<(MapId, usize, Stack)> {
        self.pending(stack).find_map(|(top, beneath)| {
            if let Pending::Walk(map, area) = top {
                Some((map, area, beneath))
            } else {
                None
            }
        })
    }

    fn walked_from(&self, beneath: Stack) -> Fact {
        Fact::WalkedFrom(self.pending(beneath).count())
    }

    pub fn start_walk(&mut self, stack: Stack, id: StepId, walk: Walk) -> Next {
        let beneath = self
            .walking(stack)
            .filter(|_| walk.crosses)
            .map_or(stack, |(.., beneath)| beneath);
        let above = self.push_call(beneath, Pending::Walk(walk.map, NOWHERE), id);
        if !walk.crosses {
            self.assign(self.walked_from(beneath), id.index() as i64);
            let returns = self.returns.entry(beneath).or_default();
            if !returns.starts.contains(&id) {
                returns.starts.push(id);
                self.owed_returns
                    .extend(returns.exits.iter().map(|&exit| (exit, beneath, id)));
            }
        }
        Next::at(above, id, Phase::Arriving)
    }

    /// The edges to each place where a `walk` step may put the player.
    pub fn add_arrivals(&mut self, point: PointId, stack: Stack, id: StepId, walk: Walk) {
        let (map, Some((.., beneath))) = (&self.story.maps[walk.map], self.walking(stack)) else {
            return;
        };
        let mut arrivals: Vec<(Term, Option<usize>)> = Vec::new();
        if let Some(thing) = walk.at {
            let (landings, mut is_left) = (map.landings(thing), Term::from(true));
            for (nth, &cell) in landings.iter().enumerate() {
                let patch = map.grid.patch_at(cell).filter(|_| nth + 1 < landings.len());
                let is_free = patch.map_or(true.into(), |tile| self.is_clear(stack, walk.map, tile));
                arrivals.push((is_left.clone().and(is_free.clone()), map.grid.area(cell)));
                is_left = is_left.and(is_free.not());
            }
        } else {
            let stood = |area: i64| Term::from(Fact::Stood(walk.map)).op(Op::Equal, area);
            let start = map.start.and_then(|cell| map.grid.area(cell));
            // With nothing near it, play has stopped in an area as soon as it came there.
            let pieces = map.grid.pieces.iter().enumerate();
            let areas =
                pieces.filter(|(at, piece)| piece.area == *at && piece.neighbours.len() + piece.tiles.len() > 0);
            arrivals.extend(
                areas
                    .map(|(area, _)| (stood(area as i64), Some(area)))
                    .chain([(stood(-1), start)]),
            );
        }
        for (guard, area) in arrivals {
            self.edge(point, Means::Course, guard, |builder| {
                builder.fail_if(area.is_none(), Code::Runtime, builder.story.steps[id].span);
                let stack = builder.push(beneath, Pending::Walk(walk.map, area.unwrap_or(NOWHERE)));
                builder.enter(stack, walk.event.1, true)
            });
        }
    }

    /// The edges from the end of a walk back to each step that may have begun it. More of those may turn up later.
    pub fn add_exit(&mut self, point: PointId, beneath: Stack) {
        let returns = self.returns.entry(beneath).or_default();
        returns.exits.push(point);
        self.owed_returns
            .extend(returns.starts.iter().map(|&start| (point, beneath, start)));
    }

    pub fn add_return(&mut self, exit: PointId, beneath: Stack, start: StepId) {
        let guard = Term::from(self.walked_from(beneath)).op(Op::Equal, start.index() as i64);
        self.edge(exit, Means::Course, guard, |builder| {
            Next::Step(beneath, builder.story.steps[start].next)
        });
    }

    fn is_there(&self, stack: Stack, map: MapId, thing: usize) -> Term {
        let option = &self.story.things(map)[thing];
        if option.locked.is_some() {
            Self::is_unspent(option)
        } else {
            self.is_open(stack, option)
        }
    }

    /// Whether none of the things that come before one on its tile is there.
    fn is_first(&self, stack: Stack, id: MapId, thing: usize) -> Term {
        let map = &self.story.maps[id];
        let earlier = map.tiles[map.things[thing].tile]
            .things
            .iter()
            .take_while(|&&other| other != thing);
        Term::any(earlier.map(|&other| self.is_there(stack, id, other))).not()
    }

    fn can_use(&self, stack: Stack, map: MapId, thing: usize) -> Term {
        self.is_first(stack, map, thing)
            .and(self.is_open(stack, &self.story.things(map)[thing]))
    }

    fn is_clear(&self, stack: Stack, id: MapId, tile: usize) -> Term {
        let (map, things) = (&self.story.maps[id], &self.story.maps[id].tiles[tile].things);
        let has_roamer = things.iter().any(|&thing| map.things[thing].roams.is_some());
        let blocks = |&thing: &usize| {
            self.is_there(stack, id, thing).and(if has_roamer {
                self.is_first(stack, id, thing)
            } else {
                true.into()
            })
        };
        Term::any(
            things
                .iter()
                .filter(|&&thing| map.things[thing].roams.is_none())
                .map(blocks),
        )
        .not()
    }

    fn can_enter(&self, stack: Stack, map: MapId, area: usize) -> Term {
        let piece = &self.story.maps[map].grid.pieces[area];
        if piece.is_patch {
            self.is_clear(stack, map, piece.tiles[0])
        } else {
            true.into()
        }
    }

    /// Whether anything can be used from the last area of a `way`, or from any beyond it.
    fn is_anything_beyond(&self, stack: Stack, id: MapId, way: &mut Vec<usize>, looked: &mut usize) -> Term {
        let (map, area) = (&self.story.maps[id], way[way.len() - 1]);
        let mut found = Term::any(
            map.things_near(area)
                .into_iter()
                .map(|thing| self.can_use(stack, id, thing)),
        );
        for next in map.grid.areas_beside(area) {
            let can_enter = self.can_enter(stack, id, next);
            if found.is(true) || can_enter.is(false) || way.contains(&next) {
                continue;
            } else if *looked >= LOOKED {
                return found.op(Op::Or, Term::PERHAPS);
            }
            *looked += 1;
            way.push(next);
            found = found.op(Op::Or, can_enter.and(self.is_anything_beyond(stack, id, way, looked)));
            way.pop();
        }
        found
    }

    /// Whether the menu of the innermost walk has anything to pick.
    pub fn is_anything_in_reach(&self, stack: Stack) -> Term {
        self.walking(stack).map_or(false.into(), |(map, area, _)| {
            self.is_anything_beyond(stack, map, &mut vec![area], &mut 0)
        })
    }

    /// Has the player stand in an area, and gives the stack that they then have.
    pub fn stand_in(&mut self, beneath: Stack, map: MapId, area: usize) -> Stack {
        self.note(Goal::Enter(map, area));
        if self.story.maps[map].is_remembered {
            self.assign(Fact::Stood(map), area as i64);
        }
        self.push(beneath, Pending::Walk(map, area))
    }

    /// Using each thing near the player's area, and stepping into each area beside it.
    pub fn add_steering(&mut self, point: PointId, stack: Stack, menu: StepId) {
        let (story, Some((id, area, beneath))) = (self.story, self.walking(stack)) else {
            return;
        };
        let (map, pieces) = (&story.maps[id], &story.maps[id].grid.pieces);
        for thing in map.things_near(area) {
            let (kind, option) = (&map.things[thing], &story.things(id)[thing]);
            let is_under_it =
                |piece: &&usize| kind.is_underfoot && kind.roams.is_none() && pieces[**piece].tiles == [kind.tile];
            let mut ends: Vec<usize> = pieces[area]
                .neighbours
                .iter()
                .filter(is_under_it)
                .map(|&at| pieces[at].area)
                .collect();
            ends.extend(ends.is_empty().then_some(area));
            ends.sort_unstable();
            ends.dedup();
            for end in ends {
                self.edge(point, Means::Course, self.can_use(stack, id, thing), |builder| {
                    builder.pick(stack, menu, option);
                    if let Some(background) = map.background {
                        builder.set_background(background);
                    }
                    let stack = if end == area {
                        stack
                    } else {
                        builder.stand_in(beneath, id, end)
                    };
                    Next::Step(stack, story.blocks[option.body].entry)
                });
            }
        }
        for next in map.grid.areas_beside(area) {
            self.edge(point, Means::Course, self.can_enter(stack, id, next), |builder| {
                let stack = builder.stand_in(beneath, id, next);
                // Stepping off something that is there may leave nothing in reach.
                let is_sure = !pieces[area].is_patch || builder.is_anything_in_reach(stack).is(true);
                Next::at(stack, menu, if is_sure { Phase::Prompt } else { Phase::Opening })
            });
        }
    }
}
