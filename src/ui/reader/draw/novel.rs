//! The `novel` and `full` layouts: a dialogue box under the picture, or over its foot.

use super::FramePlan;
use super::dialogue::draw_dialogue_box;
use crate::play::progress::Session;
use crate::screen::widgets::{self, Paint};
use crate::screen::{Canvas, Rect};
use crate::story::Layout;
use crate::ui::Context;
use crate::ui::reader::StoryScreen;
use crate::ui::reader::layout::{Regions, current_text};
use crate::ui::reader::status::{draw_meters_at_foot, draw_meters_in_gap};

/// The rows of the stage that a long menu leaves to the people on it.
const FACE_ROWS: i32 = 8;
/// How many options show at once, if the screen can hold them at all.
const LEAST_OPTIONS: i32 = 4;

impl StoryScreen {
    /// The dialogue box, which a menu or a question makes grow upward.
    pub(super) fn grown_dialogue_box(&self, regions: Regions, session: &Session, cx: &Context) -> Rect {
        let input_rows = self.input_height(session, cx, regions.text.w);
        if input_rows == 0 {
            return regions.frame;
        }
        let has_portraits = session.state().now.stage.portraits.iter().any(Option::is_some);
        let rows_above = regions.frame.y - regions.picture.y;
        // The first few options matter more than the faces.
        let least_growth = (regions.text.h / 2 + 1 + LEAST_OPTIONS * cx.tap.rows - regions.text.h).min(rows_above);
        let max_growth = if has_portraits {
            (rows_above - FACE_ROWS).max(least_growth)
        } else {
            rows_above
        };
        let line_rows = last_line_rows(regions, session);
        let wanted_rows = line_rows + gap_after(line_rows) + input_rows;
        let growth = (wanted_rows - regions.text.h).min(max_growth).max(0);
        Rect {
            y: regions.frame.y - growth,
            h: regions.frame.h + growth,
            ..regions.frame
        }
    }

    pub(super) fn draw_novel(&mut self, canvas: &mut Canvas, plan: &FramePlan, paint: &mut Paint) {
        let FramePlan {
            session,
            regions,
            dialogue_box,
            ..
        } = *plan;
        let margins = regions.frame.h - regions.text.h;
        let inside = Rect {
            y: dialogue_box.y + margins / 2,
            h: dialogue_box.h - margins,
            ..regions.text
        };
        let least_input_rows = self
            .input_height(session, plan.cx, inside.w)
            .min(3.max(2 * plan.cx.tap.rows));
        let line_rows = last_line_rows(regions, session)
            .min(inside.h - least_input_rows - 1)
            .max(0);
        let (line_place, below) = inside.split_top(if self.is_asking() { line_rows } else { inside.h });
        let (_, input_place) = below.split_top(gap_after(line_rows));

        draw_dialogue_box(canvas, dialogue_box, plan);
        self.draw_line(canvas, line_place, plan, paint);
        self.draw_input(canvas, input_place, plan, paint);
        self.draw_modes(canvas, dialogue_box, plan, paint);
        if regions.layout == Layout::Full {
            draw_meters_in_gap(canvas, dialogue_box.row(0), session);
        }
        let above_box = Rect {
            y: regions.picture.y,
            h: (dialogue_box.y - regions.picture.y).max(0),
            ..dialogue_box
        };
        let uncovered = draw_meters_at_foot(canvas, above_box, &plan.wounds);
        // Over a game, the box may lie on what was free.
        let rows_free = Rect {
            x: plan.area.x,
            w: plan.area.w,
            ..uncovered
        };
        paint.notice_room = paint.notice_room.map(|room| room.intersection(rows_free));
    }
}

/// The rows of the last line that stay in view over a menu or a question.
fn last_line_rows(regions: Regions, session: &Session) -> i32 {
    let line = current_text(session, regions);
    if line.text().is_empty() {
        return 0;
    }
    widgets::height(line.text(), regions.text.w).min(regions.text.h)
}

/// The blank rows between a line and the menu under it.
fn gap_after(line_rows: i32) -> i32 {
    if line_rows > 0 { 1 } else { 0 }
}
