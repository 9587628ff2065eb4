//! Beginning and leaving a walk on a map. The model knows the area that the player is in, and not their cell.
//!
//! The area is part of the stack, and moving to the next one is an edge, so even a proof that tracks no facts knows the walls.
//! The step that began the walk is a fact instead, so that a world of maps is built once, however many events lead there.

use foldhash::{HashMap, HashSet};

use super::{Continuation, ModelBuilder};
use crate::base::id::{Id, MapId, StepId};
use crate::check::model::fact::NO_INDEX;
use crate::check::model::point::StepPhase;
use crate::check::model::stack::{ModelFrame, StackId};
use crate::check::model::{EdgeKind, Fact, PointId, Term};
use crate::rules::expr::Op;
use crate::story::{MapPlace, Owner, StepKind, Story, Walk};

/// The area of a player who has yet to be put anywhere.
const NO_AREA: usize = usize::MAX;

/// Pairs the end of each walk with every step that may have begun it. Either may be discovered first.
pub(super) struct WalkReturns {
    /// The owners of all `walk` steps.
    owners: HashSet<Owner>,
    /// For each stack, the steps that begin a walk on top of it.
    starts: HashMap<StackId, Vec<StepId>>,
    /// For each stack, the points at which a walk on top of it is left.
    exits: HashMap<StackId, Vec<PointId>>,
    /// The pairs that have no edge yet.
    missing: Vec<WalkReturn>,
}

/// An edge from the end of a walk to the step below the one that began it.
struct WalkReturn {
    beneath: StackId,
    start: StepId,
    exit: PointId,
}

impl WalkReturns {
    pub fn new(story: &Story) -> Self {
        let walk_steps = story.steps.iter().filter(|(_, step)| step.kind.walk().is_some());
        Self {
            owners: walk_steps.map(|(id, _)| story.owner(id)).collect(),
            starts: HashMap::default(),
            exits: HashMap::default(),
            missing: Vec::new(),
        }
    }

    /// Everything that a walk may return to.
    pub fn owners(&self) -> impl Iterator<Item = Owner> {
        self.owners.iter().copied()
    }

    fn add_start(&mut self, beneath: StackId, start: StepId) {
        let starts = self.starts.entry(beneath).or_default();
        if starts.contains(&start) {
            return;
        }
        starts.push(start);
        for &exit in self.exits.get(&beneath).into_iter().flatten() {
            self.missing.push(WalkReturn { beneath, start, exit });
        }
    }

    pub fn add_exit(&mut self, beneath: StackId, exit: PointId) {
        self.exits.entry(beneath).or_default().push(exit);
        for &start in self.starts.get(&beneath).into_iter().flatten() {
            self.missing.push(WalkReturn { beneath, start, exit });
        }
    }
}

/// One place where a `walk` step may put the player.
struct Landing {
    guard: Term,
    /// `None` if the map has nowhere to put them, which is a fault.
    area: Option<usize>,
}

impl ModelBuilder<'_> {
    /// The fact that says which step began the walk on top of a stack.
    fn walked_from(&self, beneath: StackId) -> Fact {
        Fact::WalkedFrom(self.stacks.depth(beneath))
    }

    /// Carries out a `walk` step. One that crosses from another map takes the place of the walk that is under way.
    pub(super) fn start_walk(&mut self, stack: StackId, step: StepId, walk: Walk) -> Continuation {
        let beneath = match self.stacks.walk(stack) {
            Some(current) if walk.crosses => current.beneath,
            _ => stack,
        };
        let frame = ModelFrame::Walk {
            map: walk.map,
            area: NO_AREA,
        };
        let stack = self.push_within_limits(beneath, frame, step);
        if !walk.crosses {
            self.assign(self.walked_from(beneath), step.index() as i64);
            self.walk_returns.add_start(beneath, step);
        }
        Continuation::point(stack, step, StepPhase::Arriving)
    }

    /// An edge to each area where a `walk` or a `move` may put the player.
    pub(super) fn add_arrival_edges(&mut self, point: PointId, stack: StackId, step: StepId) {
        let Some(active) = self.stacks.walk(stack) else {
            return;
        };
        let kind = &self.story.steps[step].kind;
        if let StepKind::Move(figure_move) = kind
            && let Some(place) = figure_move.players_destination()
        {
            for Landing { guard, area } in self.landings_at(stack, active.map, place) {
                self.add_edge(point, EdgeKind::Course, guard, |builder| {
                    let stack = builder.stand_in_area(active, area.unwrap_or(active.area));
                    builder.wait_or_go_below(stack, step)
                });
            }
        }
        let Some(walk) = kind.walk() else { return };
        let landings = match walk.at {
            Some(place) => self.landings_at(stack, walk.map, place),
            None => self.landings_where_last_stood(walk.map),
        };
        let entry = walk.place;
        for Landing { guard, area } in landings {
            self.add_edge(point, EdgeKind::Course, guard, |builder| {
                if area.is_none() {
                    builder.fail_if(
                        Term::TRUE,
                        builder.story.steps[step].span,
                        "the map can have no place to put the player",
                    );
                }
                let frame = ModelFrame::Walk {
                    map: walk.map,
                    area: area.unwrap_or(NO_AREA),
                };
                let stack = builder.stacks.push(active.beneath, frame);
                builder.enter_from_outside(stack, entry)
            });
        }
    }

    /// The player lands on the first of a place's landing cells that is free, or else on the last.
    fn landings_at(&self, stack: StackId, id: MapId, place: MapPlace) -> Vec<Landing> {
        let map = &self.story.maps[id];
        let cells = map.landings_at(place);
        let mut landings = Vec::new();
        let mut are_earlier_taken = Term::TRUE;
        for (index, &cell) in cells.iter().enumerate() {
            let is_last = index + 1 == cells.len();
            let is_free = match map.grid.patch_at(cell) {
                Some(tile) if !is_last => self.is_tile_clear(stack, id, tile),
                _ => Term::TRUE,
            };
            landings.push(Landing {
                guard: are_earlier_taken.clone().and(is_free.clone()),
                area: map.grid.area(cell),
            });
            are_earlier_taken = are_earlier_taken.and(is_free.not());
        }
        landings
    }

    /// The player lands where they last stood on a map, or at its start if they never have.
    fn landings_where_last_stood(&self, id: MapId) -> Vec<Landing> {
        let map = &self.story.maps[id];
        let with_spots: HashSet<usize> = map.spots.iter().filter_map(|spot| map.grid.piece(spot.cell)).collect();
        let stood_in = |area: i64| Term::from(Fact::Stood(id)).op(Op::Equal, area);
        let mut landings = Vec::new();
        for (index, piece) in map.grid.pieces.iter().enumerate() {
            // An area is known by the index of one of its pieces. In one with nothing near it, play stopped as soon as it came
            // there, so nobody comes back to it.
            let is_isolated = piece.neighbours.is_empty()
                && piece.tiles.is_empty()
                && piece.encounters.is_empty()
                && !with_spots.contains(&index);
            if piece.area == index && !is_isolated {
                landings.push(Landing {
                    guard: stood_in(index as i64),
                    area: Some(index),
                });
            }
        }
        landings.push(Landing {
            guard: stood_in(NO_INDEX),
            area: map.start.and_then(|cell| map.grid.area(cell)),
        });
        landings
    }

    /// Adds the edges from the ends of walks that have been discovered to be missing.
    pub(super) fn add_missing_walk_returns(&mut self) {
        while let Some(WalkReturn { beneath, start, exit }) = self.walk_returns.missing.pop() {
            let began_there = Term::from(self.walked_from(beneath)).op(Op::Equal, start.index() as i64);
            self.add_edge(exit, EdgeKind::Course, began_there, |builder| {
                builder.below(beneath, start)
            });
        }
    }
}
