//! The `novel` and `full` layouts: a dialogue box under the picture, or over its foot.

use super::FramePlan;
use super::dialogue::draw_dialogue_box;
use crate::play::progress::Session;
use crate::screen::widgets::{self, Paint};
use crate::screen::{Canvas, Rect};
use crate::ui::Context;
use crate::ui::reader::StoryScreen;
use crate::ui::reader::layout::{Regions, current_text};

/// The rows of the stage that a long menu leaves to the people on it.
const FACE_ROWS: i32 = 8;

impl StoryScreen {
    /// The dialogue box, which a menu or a question makes grow upward.
    pub(super) fn grown_dialogue_box(&self, regions: Regions, session: &Session, cx: &Context) -> Rect {
        let input_rows = self.input_height(session, cx, regions.text.w);
        if input_rows == 0 {
            return regions.frame;
        }
        let has_portraits = session.state().now.stage.portraits.iter().any(Option::is_some);
        let rows_above = regions.frame.y - regions.picture.y;
        let max_growth = if has_portraits {
            rows_above - FACE_ROWS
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
        let line_rows = last_line_rows(regions, session);
        let (line_place, below) = inside.split_top(if self.is_asking() { line_rows } else { inside.h });
        let (_, input_place) = below.split_top(gap_after(line_rows));

        draw_dialogue_box(canvas, dialogue_box, session);
        self.draw_line(canvas, line_place, plan, paint);
        self.draw_input(canvas, input_place, plan, paint);
        self.draw_modes(canvas, dialogue_box, plan, paint);
        widgets::meters(canvas, dialogue_box.row(0), &plan.wounds);
    }
}

/// The rows of the last line that stay in view over a menu or a question.
fn last_line_rows(regions: Regions, session: &Session) -> i32 {
    let line = current_text(session, regions.layout);
    if line.text().is_empty() {
        return 0;
    }
    widgets::height(line.text(), regions.text.w).min(regions.text.h)
}

/// The blank rows between a line and the menu under it.
fn gap_after(line_rows: i32) -> i32 {
    if line_rows > 0 { 1 } else { 0 }
}
