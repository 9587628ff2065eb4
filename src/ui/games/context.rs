//! What every view is given besides its game, and the parts of the screen that all views draw alike.

use std::time::Duration;

use super::SpokenLine;
use crate::base::art::{Anchor, Art};
use crate::base::text::{Style, theme};
use crate::play::controller::Wardrobe;
use crate::rules::games::{Outcome, Prompt};
use crate::rules::world::Presenter;
use crate::screen::{Canvas, Rect, widgets};

/// What a view is shown besides its game.
#[derive(Clone, Copy)]
pub struct ViewContext<'a> {
    /// The world, and the player's language.
    pub presenter: Presenter<'a>,
    /// How people look.
    pub wardrobe: &'a Wardrobe,
    /// The legal moves; none while the story is speaking, or once the game is over.
    pub prompt: &'a Prompt,
    /// What has happened lately, the newest last.
    pub log: &'a [String],
    /// The newest line of the log if it has come since the player's last move, and otherwise empty.
    pub news: &'a str,
    /// The outcome and the lines of its card, once the game is over.
    pub result: Option<(Outcome, &'a [String])>,
    /// When the clock makes its next move, while it runs.
    pub next_tick: Option<Duration>,
    /// The picture of the place where the game is played.
    pub scenery: Option<&'a Art>,
    /// What has been said beside the game, the newest last; `None` if nothing ever will be.
    pub speech: Option<&'a [SpokenLine]>,
}

impl<'a> ViewContext<'a> {
    /// Draws the result card in the middle of an area, if the game is over.
    pub(super) fn draw_result(&self, canvas: &mut Canvas, area: Rect) {
        let Some((outcome, card)) = self.result else {
            return;
        };
        let style = match outcome {
            Outcome::Win => theme::GOLD,
            Outcome::Lose => theme::BAD,
            Outcome::Peace => theme::GOOD,
            _ => theme::MAGIC,
        };
        widgets::card(canvas, area, card, style);
    }

    /// The picture of the place, if it can be drawn behind a game. Without shades it would only be noise.
    pub(super) fn visible_scenery(&self, canvas: &Canvas) -> Option<&'a Art> {
        if !canvas.has_shades() || canvas.is_ascii() {
            return None;
        }
        self.scenery.filter(|art| art.fixed_size().is_none())
    }

    /// Draws the place, dimmed so that the game stands out.
    pub(super) fn draw_scenery(&self, canvas: &mut Canvas, area: Rect) {
        let Some(art) = self.visible_scenery(canvas) else {
            return;
        };
        art.draw(canvas, area, Anchor::Crop, Duration::ZERO);
        canvas.tint(area, theme::NIGHT, 60);
    }
}

/// Draws a game's top row: its title, and figures at the right.
pub(super) fn draw_heading(canvas: &mut Canvas, row: Rect, title: &str, figures: &[(String, Style)]) {
    const GAP: i32 = 3;
    canvas.fill(row, theme::NIGHT);
    let mut free = row.inset(1, 0);
    for (figure, style) in figures.iter().rev() {
        let left_of_figure = canvas.right(free, figure, *style);
        free = left_of_figure.split_right(GAP).0;
    }
    canvas.left(free, title, theme::ACCENT.bold());
}
