//! The `panels` layout, which stories and battles share.

use super::{TapSize, boxed};
use crate::base::text::phrases;
use crate::rules::world::Presenter;
use crate::screen::{Canvas, Rect};

phrases! {
    in "panels";
    PARTY = "Party" | "일행";
    LEVEL = "{level:Lv} {0}" | "{level:Lv} {0}";
}

/// The columns and rows of the smallest area that the layout is made for.
const MIN_COLUMNS: i32 = 76;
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
    /// Whether an area has room for this layout.
    pub fn fit(area: Rect, tap: TapSize) -> bool {
        area.w >= MIN_COLUMNS && area.h >= MIN_ROWS + 2 * (tap.rows - 1)
    }

    /// The layout for an area in which it [fits](Self::fit).
    pub fn of(area: Rect, tap: TapSize) -> Self {
        let spare_rows = (area.h - MIN_ROWS).max(0);
        let narration_rows = 5 + (spare_rows / 6).min(4);
        let command_rows = (4 + (spare_rows / 8).min(2)).max(2 * tap.rows + 2);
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
}
