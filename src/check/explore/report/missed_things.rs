//! Why a thing on a map is never used: what stands between it and everywhere that the player can be.

use std::collections::VecDeque;

use super::cut_offs::{CutOff, CutOffPart};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::MapId;
use crate::story::{Map, Story};

/// How a thing on a map can be come to, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ThingAccess {
    /// The player can stand beside the thing.
    Open,
    /// The thing lies beyond this piece of the map, which never lets the player by.
    Barred(usize),
    WalledIn,
}

/// The best access to each of a map's things, given the areas that the player may enter.
pub(super) fn access_to_things(map: &Map, may_enter: impl Fn(usize) -> bool) -> Vec<ThingAccess> {
    let pieces = &map.grid.pieces;
    let mut accesses = vec![ThingAccess::WalledIn; map.things.len()];
    let mut is_visited = vec![false; pieces.len()];
    let entered = (0..pieces.len()).filter(|&piece| pieces[piece].area == piece && may_enter(piece));
    let mut pending: VecDeque<(usize, ThingAccess)> = entered.map(|area| (area, ThingAccess::Open)).collect();
    while let Some((area, access)) = pending.pop_front() {
        if is_visited[area] {
            continue;
        }
        is_visited[area] = true;
        for thing in map.things_near(area) {
            accesses[thing] = accesses[thing].min(access);
        }
        for next in map.grid.areas_beside(area) {
            // The first piece that cannot be entered is the barrier for all that lies beyond it.
            let next_access = if access == ThingAccess::Open {
                ThingAccess::Barred(next)
            } else {
                access
            };
            pending.push_back((next, next_access));
        }
    }
    accesses
}

/// The warning for a thing that is never used, though not for its own condition.
pub(super) fn missed_thing(story: &Story, id: MapId, thing: usize, access: ThingAccess) -> CutOff {
    let map = &story.maps[id];
    let things = story.things(id);
    let first_thing_on = |tile: usize| things[map.tiles[tile].things[0]].span;
    let message = format!("no route reaches the thing `{}`", story.thing_name(id, thing));
    let mut warning = Diagnostic::new(Code::Unreachable, things[thing].span, message);
    let mut barrier = None;
    let hint = match access {
        ThingAccess::Barred(piece) => {
            barrier = Some(piece);
            if let Some(&tile) = map.grid.pieces[piece].tiles.first() {
                warning = warning.also(first_thing_on(tile), "this is always in the way");
            }
            "see that what opens the way is on the near side of it, and that it then goes, by `once` or `if`"
        }
        ThingAccess::WalledIn => "walls shut it off; open a way to it, or bring the player there with `at`",
        ThingAccess::Open => {
            let earlier = first_thing_on(map.things[thing].tile);
            warning = warning.also(earlier, "this is on the same cell, and comes first");
            "give the earlier thing an `if` or `once`, or move this one"
        }
    };
    CutOff {
        warning: warning.hint(hint),
        part: CutOffPart::Thing {
            map: id,
            thing,
            barrier,
        },
        reads: Vec::new(),
    }
}
