//! The `page` layout: lines gather on one page, with no picture.

use super::FramePlan;
use crate::base::text::{Styled, theme};
use crate::screen::Canvas;
use crate::screen::widgets::{self, Paint};
use crate::ui::reader::StoryScreen;
use crate::ui::reader::layout::current_text;

/// The rows that the current line keeps, however long the menu under it is.
const MIN_LINE_ROWS: i32 = 3;

impl StoryScreen {
    pub(super) fn draw_page(&mut self, canvas: &mut Canvas, plan: &FramePlan, paint: &mut Paint) {
        let FramePlan {
            session, cx, regions, ..
        } = *plan;
        let input_rows = self.input_height(session, cx, regions.text.w);
        let line = current_text(session, regions);
        let mut line_rows = if line.text().is_empty() {
            0
        } else {
            regions.paragraph_rows(&line)
        };
        if input_rows > 0 {
            line_rows = line_rows.min((regions.text.h - input_rows).max(MIN_LINE_ROWS));
        }
        // With nothing under it, the blank row after the current line need not fit.
        let page_rows = if input_rows == 0 {
            regions.text.h + 1
        } else {
            regions.text.h
        };

        widgets::outline(canvas, regions.frame, theme::EDGE);
        let mut rest = regions.text;
        for earlier in self.earlier_lines_that_fit(page_rows - line_rows - input_rows, plan) {
            rest = widgets::paragraph(canvas, rest, &earlier, theme::SOFT).split_top(1).1;
        }
        let (line_and_gap, input_place) = rest.split_top(line_rows);
        self.draw_line(canvas, line_and_gap.split_top(line_rows - 1).0, plan, paint);
        self.draw_input(canvas, input_place, plan, paint);
        self.draw_modes(canvas, regions.frame, plan, paint);
        widgets::meters(canvas, regions.frame.row(0).inset(2, 0), &plan.wounds);
    }

    /// The latest of the page's earlier lines that fit in some rows. The oldest make way for a menu, and all do for a
    /// line that has run on to another page.
    fn earlier_lines_that_fit(&self, free_rows: i32, plan: &FramePlan) -> Vec<Styled> {
        if self.typewriter.page_start > 0 {
            return Vec::new();
        }
        let mut lines = self.earlier_lines(plan.session);
        let mut rows: i32 = lines.iter().map(|line| plan.regions.paragraph_rows(line)).sum();
        while !lines.is_empty() && rows > free_rows {
            let oldest = lines.remove(0);
            rows -= plan.regions.paragraph_rows(&oldest);
        }
        lines
    }
}
