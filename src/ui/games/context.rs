//! What every view is given besides its game, and the parts of the screen that all views draw alike.

use std::time::Duration;

use super::SpokenLine;
use crate::base::art::{Anchor, Art};
use crate::base::text::{self, Style, theme};
use crate::play::controller::Wardrobe;
use crate::rules::games::{Outcome, Prompt};
use crate::rules::world::Presenter;
use crate::screen::widgets::{self, Paint, TapSize};
use crate::screen::{Canvas, Rect};
use crate::ui::viewport::is_narrow;

/// What a view is shown besides its game.
#[derive(Clone, Copy)]
pub struct ViewContext<'a> {
    /// The world, and the player's language.
    pub presenter: Presenter<'a>,
    /// How people look.
    pub wardrobe: &'a Wardrobe,
    /// The legal moves; none while the story is speaking, or once the game is over.
    pub prompt: &'a Prompt,
    /// The area that the game is drawn in.
    pub area: Rect,
    /// How large the things to click must be.
    pub tap: TapSize,
    /// What has happened lately, the newest last.
    pub log: &'a [String],
    /// How many lines came before the first of `log`.
    pub log_start: usize,
    /// The newest line of the log if it has come since the player's last move, and otherwise empty.
    pub news: &'a str,
    /// The outcome and the lines of its card, once the game is over.
    pub result: Option<(Outcome, &'a [String])>,
    /// When the clock makes its next move, while it runs.
    pub next_tick: Option<Duration>,
    /// Whether it is a skill's game, which starts sooner and has no card.
    pub is_in_battle: bool,
    /// The picture of the place where the game is played.
    pub scenery: Option<&'a Art>,
    /// What has been said beside the game, the newest last; `None` if nothing ever will be.
    pub speech: Option<&'a [SpokenLine]>,
}

impl<'a> ViewContext<'a> {
    /// Draws the result card in the middle of an area, if the game is over.
    pub(super) fn draw_result(&self, canvas: &mut Canvas, area: Rect, paint: &mut Paint) {
        if self.is_in_battle {
            return;
        }
        let Some((outcome, card)) = self.result else { return };
        let style = match outcome {
            Outcome::Win => theme::GOLD,
            Outcome::Lose => theme::BAD,
            Outcome::Peace => theme::GOOD,
            _ => theme::MAGIC,
        };
        widgets::card(canvas, area, card, style, paint);
    }

    /// The picture of the place, if it can be drawn behind a game. Without shades it would only be noise.
    pub(super) fn visible_scenery(&self, canvas: &Canvas) -> Option<&'a Art> {
        if !canvas.has_shades() || canvas.is_ascii() {
            return None;
        }
        self.scenery.filter(|art| art.fixed_size().is_none())
    }

    /// Draws the place behind a game. In an upright area it stands at the top, with about half of its width in view.
    pub(super) fn draw_scenery(&self, canvas: &mut Canvas, area: Rect) {
        let Some(art) = self.visible_scenery(canvas) else {
            return;
        };
        let is_upright = 2 * area.h > area.w;
        let rows = match art.first_image().map(|image| image.size()) {
            // A row is as high as two columns are wide.
            Some((width, height)) if is_upright => area.w * height as i32 / (width as i32).max(1),
            _ => area.h,
        };
        let (place, below) = area.split_top(rows.min(area.h));
        self.cover_with_scenery(canvas, place);
        canvas.fill(below, theme::NIGHT);
    }

    /// Draws the place over all of an area, dimmed so that the game stands out.
    pub(super) fn cover_with_scenery(&self, canvas: &mut Canvas, area: Rect) {
        let Some(art) = self.visible_scenery(canvas) else {
            return;
        };
        art.draw(canvas, area, Anchor::Crop, Duration::ZERO);
        canvas.tint(area, theme::NIGHT, 60);
    }
}

/// Draws a game's heading at the top of an area: figures at the right, on as many rows as they need, and the title if
/// there is room beside them. Returns the rest of the area.
pub(super) fn draw_heading(canvas: &mut Canvas, area: Rect, title: &str, figures: &[(String, Style)]) -> Rect {
    let gap = if is_narrow(area) { 2 } else { 3 };
    let rows = figure_rows(figures, area.w - 2, gap);

    let (heading, rest) = area.split_top(rows.len() as i32);
    canvas.fill(heading, theme::NIGHT);
    for (y, row) in (0..).zip(rows) {
        let mut free = heading.row(y).inset(1, 0);
        for (figure, style) in row.iter().rev() {
            free = canvas.right(free, figure, *style).split_right(gap).0;
        }
        if y == 0 && text::width(title) <= free.w {
            canvas.left(free, title, theme::ACCENT.bold());
        }
    }
    rest
}

/// Figures in rows of so many columns, with a `gap` between them. There is always at least one row.
fn figure_rows(figures: &[(String, Style)], columns: i32, gap: i32) -> Vec<&[(String, Style)]> {
    let mut rows = Vec::new();
    let mut row_start = 0;
    let mut used_columns = 0;
    for (index, (figure, _)) in figures.iter().enumerate() {
        let width = text::width(figure);
        if used_columns > 0 && used_columns + width > columns {
            rows.push(&figures[row_start..index]);
            row_start = index;
            used_columns = 0;
        }
        used_columns += width + gap;
    }
    rows.push(&figures[row_start..]);
    rows
}
