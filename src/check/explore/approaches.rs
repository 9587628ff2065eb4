//! Why a thing on a map is never used: what stands between it and everywhere that the player can be.

use std::collections::VecDeque;

use super::cuts::{Cut, Start};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::MapId;
use crate::story::{Map, Story};

/// How a thing can be come to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Approach {
    Open,
    /// Only across this patch, which never lets the player by.
    Barred(usize),
    WalledIn,
}

/// The best approach to each of a map's things, given the areas that may be entered.
pub(super) fn of(map: &Map, is_entered: impl Fn(usize) -> bool) -> Vec<Approach> {
    let pieces = &map.grid.pieces;
    let (mut to_pieces, mut to_things) = (
        vec![Approach::WalledIn; pieces.len()],
        vec![Approach::WalledIn; map.things.len()],
    );
    let entered = (0..pieces.len()).filter(|&piece| pieces[piece].area == piece && is_entered(piece));
    let mut pending: VecDeque<(usize, Approach)> = entered.map(|area| (area, Approach::Open)).collect();
    while let Some((area, approach)) = pending.pop_front() {
        if to_pieces[area] != Approach::WalledIn {
            continue;
        }
        to_pieces[area] = approach;
        for thing in map.things_near(area) {
            to_things[thing] = to_things[thing].min(approach);
        }
        let onward = |next| {
            (
                next,
                if approach == Approach::Open {
                    Approach::Barred(next)
                } else {
                    approach
                },
            )
        };
        pending.extend(map.grid.areas_beside(area).map(onward));
    }
    to_things
}

/// The warning for a thing that is never used, though not for its own condition.
pub(super) fn missed_thing(story: &Story, id: MapId, thing: usize, approach: Approach) -> Cut {
    let (map, options) = (&story.maps[id], story.things(id));
    let message = format!("no route reaches the thing `{}`", story.thing_name(id, thing));
    let warning = Diagnostic::new(Code::Unreachable, options[thing].span, message);
    let first_on = |tile: usize| options[map.tiles[tile].things[0]].span;
    let (warning, barrier) = match approach {
        Approach::Barred(patch) => {
            let warning = match map.grid.pieces[patch].tiles.first() {
                Some(&tile) => warning.also(first_on(tile), "this is always in the way"),
                None => warning,
            };
            (
                warning.hint(
                    "see that what opens the way is on the near side of it, and that it then goes, by `once` or `if`",
                ),
                Some(patch),
            )
        }
        Approach::WalledIn => (
            warning.hint("walls shut it off; open a way to it, or bring the player there with `at`"),
            None,
        ),
        Approach::Open => {
            let warning = warning.also(
                first_on(map.things[thing].tile),
                "this is on the same cell, and comes first",
            );
            (
                warning.hint("give the earlier thing an `if` or `once`, or move this one"),
                None,
            )
        }
    };
    Cut {
        warning,
        start: Start::Thing(id, thing, barrier),
        reads: Vec::new(),
    }
}
