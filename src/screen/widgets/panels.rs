//! The `panels` layout, which stories and battles share.

use super::boxed;
use crate::base::text::phrases;
use crate::rules::world::Presenter;
use crate::screen::{Canvas, Rect};

phrases! {
    in "panels";
    PARTY = "Party" | "일행";
    LEVEL = "{level:Lv} {0}" | "{level:Lv} {0}";
}

/// The rows of a gauge: a name and two bars.
const GAUGE_ROWS: i32 = 3;
/// The rows of the smallest area that the layout is made for.
const MIN_ROWS: i32 = 23;

/// The places of the five panels.
#[derive(Clone, Copy, Debug)]
pub struct Panels {
    /// The box of text along the top.
    pub narration: Rect,
    /// The party's box, on the left.
    pub party: Rect,
    /// The picture in the middle.
    pub picture: Rect,
    /// The box of foes or goals, on the right.
    pub side: Rect,
    /// The box of commands along the bottom.
    pub commands: Rect,
}

impl Panels {
    /// The layout for an area of 80×23 or more.
    pub fn of(area: Rect) -> Self {
        let spare_rows = (area.h - MIN_ROWS).max(0);
        let narration_rows = 5 + (spare_rows / 6).min(4);
        let command_rows = 4 + (spare_rows / 8).min(2);
        let side_columns = (area.w * 22 / 80).min(32);

        let (narration, rest) = area.split_top(narration_rows);
        let (middle, commands) = rest.split_bottom(command_rows);
        let (party, rest) = middle.split_left(side_columns);
        let (picture, side) = rest.split_right(side_columns);
        Self {
            narration,
            party,
            picture,
            side,
            commands,
        }
    }

    /// Draws the box of the party, and gives the room inside it.
    pub fn party_box(self, canvas: &mut Canvas, presenter: Presenter) -> Rect {
        boxed(canvas, self.party, &presenter.say(PARTY))
    }

    /// The rows for the `n`th of `count` gauges in a box, spaced out if there is room. Without enough, each loses its bars.
    pub fn gauge_place(inside: Rect, n: usize, count: usize) -> Rect {
        let count = count as i32;
        let has_room_for_gaps = inside.h >= (GAUGE_ROWS + 1) * count - 1;
        let spacing = if has_room_for_gaps {
            GAUGE_ROWS + 1
        } else {
            (inside.h / count.max(1)).clamp(1, GAUGE_ROWS)
        };
        let place = Rect {
            y: inside.y + n as i32 * spacing,
            h: spacing.min(GAUGE_ROWS),
            ..inside
        };
        place.intersection(inside)
    }
}
