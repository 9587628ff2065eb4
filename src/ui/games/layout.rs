//! How a game's board, its controls and the opponent's seat share a screen of any shape.

use super::ViewContext;
use crate::screen::Rect;
use crate::ui::viewport::is_short;

/// The least columns of a seat beside the board.
const SEAT_COLUMNS: i32 = 20;
/// The least rows of a seat above the board: a box with two rows of words.
const SEAT_ROWS: i32 = 4;
/// The most rows of a seat above the board: a portrait, and a box under its chin.
const MAX_SEAT_ROWS: i32 = 19;
/// The least columns of controls beside the board.
const SIDE_COLUMNS: i32 = 24;

/// What a game asks for.
pub(super) struct GameNeeds<'a> {
    /// The columns and rows of the board at its usual size.
    pub board: (i32, i32),
    /// The columns and rows of the board at its smallest.
    pub least_board: (i32, i32),
    /// The rows that the controls take at some width.
    pub control_rows: &'a dyn Fn(i32) -> i32,
    /// Whether anybody is ever seen or heard in the seat.
    pub has_seat: bool,
}

/// Where the parts of a game are.
#[derive(Clone, Copy)]
pub(super) struct GameLayout {
    /// The room for the board.
    pub table: Rect,
    /// The room for what the player reads and picks.
    pub controls: Rect,
    /// It is empty if there is no seat, or no room for one.
    pub seat: Rect,
}

impl GameLayout {
    /// The controls go under the board, unless the screen is low. The seat gets only what the board can spare.
    pub fn of(area: Rect, needs: &GameNeeds, cx: &ViewContext) -> Self {
        let (least_columns, least_rows) = needs.least_board;
        let rows_below = (needs.control_rows)(area.w);
        let is_low = is_short(cx.area) || area.h - rows_below < least_rows;
        let has_something_beside = rows_below > 0 || needs.has_seat;
        if is_low && has_something_beside && area.w - least_columns >= SIDE_COLUMNS {
            return Self::side_by_side(area, needs);
        }
        let (stage, controls) = area.split_bottom(rows_below);
        let (columns, rows) = needs.board;
        let (seat, table) = if !needs.has_seat {
            stage.split_top(0)
        } else if stage.w - columns >= SEAT_COLUMNS {
            stage.split_left((stage.w * 2 / 5).clamp(SEAT_COLUMNS, stage.w - columns))
        } else if stage.h - least_rows >= SEAT_ROWS {
            stage.split_top((stage.h - rows).clamp(SEAT_ROWS, MAX_SEAT_ROWS))
        } else {
            stage.split_top(0)
        };
        Self { table, controls, seat }
    }

    fn side_by_side(area: Rect, needs: &GameNeeds) -> Self {
        let side_columns = (area.w / 2).min(area.w - needs.board.0).max(SIDE_COLUMNS);
        let (table, side) = area.split_right(side_columns);
        let (seat, controls) = side.split_bottom((needs.control_rows)(side_columns));
        Self { table, controls, seat }
    }

    /// Whether the table holds a board of so many columns and rows.
    pub fn holds(self, (columns, rows): (i32, i32)) -> bool {
        columns <= self.table.w && rows <= self.table.h
    }
}
