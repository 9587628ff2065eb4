//! How a game looks and which keys play it. A view holds cursors and animation, never anything that a save needs.

use std::any::Any;
use std::time::Duration;

use super::{Game, Move, Outcome, Prompt};
use crate::base::art::{Anchor, Art};
use crate::base::text::{Style, theme};
use crate::keys::Binding;
use crate::rules::world::Presenter;
use crate::screen::widgets::{self, Paint, Press};
use crate::screen::{Canvas, Rect};

/// What a view is shown besides its game.
#[derive(Clone, Copy)]
pub struct ViewContext<'a> {
    /// The world.
    pub presenter: Presenter<'a>,
    /// The legal moves; none while the story is speaking, or once the game is over.
    pub prompt: &'a Prompt,
    /// What has happened lately, the newest last.
    pub log: &'a [String],
    /// The newest of that, if it has happened since the player's last move.
    pub news: &'a str,
    /// The outcome and the lines of its card, once the game is over.
    pub result: Option<(Outcome, &'a [String])>,
    /// When the next [`View::beat`] is due, while the clock runs.
    pub next_beat: Option<Duration>,
    /// The picture of the place where it is played.
    pub scenery: Option<&'a Art>,
    /// What has been said beside the game, the newest last; `None` if nothing ever will be.
    pub remarks: Option<&'a [super::Remark]>,
}

impl ViewContext<'_> {
    /// Draws the result card in the middle of an area, if the game is over.
    pub fn draw_result(&self, canvas: &mut Canvas, area: Rect) {
        if let Some((outcome, card)) = self.result {
            let style = match outcome {
                Outcome::Win => theme::GOLD,
                Outcome::Lose => theme::BAD,
                Outcome::Peace => theme::GOOD,
                _ => theme::MAGIC,
            };
            widgets::card(canvas, area, card, style);
        }
    }

    /// Whether the place is drawn. Without shades it would only be noise.
    pub fn shows_scenery(&self, canvas: &Canvas) -> bool {
        self.scenery.is_some_and(|art| art.fixed_size().is_none()) && canvas.has_shades() && !canvas.is_ascii()
    }

    /// Draws the place, dimmed so that the game stands out.
    pub fn draw_scenery(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(art) = self.scenery.filter(|_| self.shows_scenery(canvas)) {
            // Wider than the area, so that it fills the height.
            art.draw(
                &mut canvas.within(area),
                area.inset(-2 * area.h, 0),
                Anchor::Center,
                Duration::ZERO,
            );
            canvas.tint(area, theme::NIGHT, 60);
        }
    }

    /// Draws the top row: a title, and figures at the right.
    pub fn draw_heading(&self, canvas: &mut Canvas, row: Rect, title: &str, figures: &[(String, Style)]) {
        canvas.fill(row, theme::NIGHT);
        let place = |rest: Rect, (figure, style): &(String, Style)| canvas.right(rest, figure, *style).split_right(3).0;
        let rest = figures.iter().rev().fold(row.inset(1, 0), place);
        canvas.left(rest, title, theme::ACCENT.bold());
    }
}

/// The face of one game.
pub trait View: Clone + 'static {
    /// Its game.
    type Game: Game;

    /// The keys that it takes now.
    fn bindings(&self, game: &Self::Game, cx: &ViewContext) -> Vec<Binding>;

    /// Hears a key or a click, and gives the move that it makes.
    fn press(&mut self, press: Press, game: &Self::Game, cx: &ViewContext) -> Option<Move>;

    /// Draws the game on the whole of `area`, however small.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Self::Game, cx: &ViewContext, paint: &mut Paint);

    /// The time from one [`View::beat`] to the next, while the game moves by itself.
    fn pace(&self, _game: &Self::Game, cx: &ViewContext) -> Option<Duration> {
        cx.prompt.allows(&Move::Go).then_some(Duration::from_millis(350))
    }

    /// The move that the clock makes.
    fn beat(&mut self, _game: &Self::Game) -> Move {
        Move::Go
    }

    /// The game was interrupted.
    fn pause(&mut self) {}

    /// Whether Enter, held down, may keep picking.
    fn repeats(&self, _game: &Self::Game) -> bool {
        false
    }
}

/// [`View`] with its game's type erased; see there for each method.
#[expect(missing_docs, reason = "they mirror `View`")]
pub trait AnyView {
    fn bindings(&self, game: &dyn Game, cx: &ViewContext) -> Vec<Binding>;
    fn press(&mut self, press: Press, game: &dyn Game, cx: &ViewContext) -> Option<Move>;
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &dyn Game, cx: &ViewContext, paint: &mut Paint);
    fn pace(&self, game: &dyn Game, cx: &ViewContext) -> Option<Duration>;
    fn beat(&mut self, game: &dyn Game) -> Option<Move>;
    fn pause(&mut self);
    fn repeats(&self, game: &dyn Game) -> bool;
    fn copy(&self) -> Box<dyn AnyView>;
}

impl Clone for Box<dyn AnyView> {
    fn clone(&self) -> Self {
        (**self).copy()
    }
}

fn own<G: Game>(game: &dyn Game) -> Option<&G> {
    (game as &dyn Any).downcast_ref()
}

impl<V: View> AnyView for V {
    fn bindings(&self, game: &dyn Game, cx: &ViewContext) -> Vec<Binding> {
        own(game).map(|game| View::bindings(self, game, cx)).unwrap_or_default()
    }

    fn press(&mut self, press: Press, game: &dyn Game, cx: &ViewContext) -> Option<Move> {
        View::press(self, press, own(game)?, cx)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &dyn Game, cx: &ViewContext, paint: &mut Paint) {
        if let Some(game) = own(game) {
            View::draw(self, &mut canvas.within(area), area, game, cx, paint);
        }
    }

    fn pace(&self, game: &dyn Game, cx: &ViewContext) -> Option<Duration> {
        View::pace(self, own(game)?, cx)
    }

    fn beat(&mut self, game: &dyn Game) -> Option<Move> {
        Some(View::beat(self, own(game)?))
    }

    fn pause(&mut self) {
        View::pause(self);
    }

    fn repeats(&self, game: &dyn Game) -> bool {
        own(game).is_some_and(|game| View::repeats(self, game))
    }

    fn copy(&self) -> Box<dyn AnyView> {
        Box::new(self.clone())
    }
}
