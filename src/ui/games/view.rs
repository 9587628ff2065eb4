//! How a game looks and which keys play it. A view holds cursors and animation, never anything that a save needs.

use std::any::Any;
use std::time::Duration;

use super::ViewContext;
use crate::keys::Binding;
use crate::rules::games::{Game, Move};
use crate::screen::widgets::{Paint, Press};
use crate::screen::{Canvas, Rect};

/// The pause before each move that a game makes by itself, unless its view sets another.
const DEFAULT_TICK_INTERVAL: Duration = Duration::from_millis(350);

/// Draws one type of game, and turns keys into its moves.
pub trait GameView: Clone + 'static {
    /// The game that it shows.
    type Game: Game;

    /// The keys that it takes now.
    fn bindings(&self, game: &Self::Game, cx: &ViewContext) -> Vec<Binding>;

    /// Handles a key or a click, and returns the move that this makes, if any.
    fn press(&mut self, press: Press, game: &Self::Game, cx: &ViewContext) -> Option<Move>;

    /// Draws the game on the whole of `area`, however small that is.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Self::Game, cx: &ViewContext, paint: &mut Paint);

    /// The time from one [`GameView::tick`] to the next; `None` while the game waits for the player.
    fn tick_interval(&self, _game: &Self::Game, cx: &ViewContext) -> Option<Duration> {
        cx.prompt.allows(&Move::Go).then_some(DEFAULT_TICK_INTERVAL)
    }

    /// The move that the clock makes.
    fn tick(&mut self, _game: &Self::Game) -> Move {
        Move::Go
    }

    /// Called when something interrupts the game.
    fn pause(&mut self) {}

    /// The columns and rows that the game needs, if it cannot make do with any size that the engine is played in.
    fn least_area(&self, _game: &Self::Game) -> Option<(i32, i32)> {
        None
    }

    /// Whether the game goes on without the player just now, so that looking away could lose it.
    fn runs_in_real_time(&self, _game: &Self::Game) -> bool {
        false
    }

    /// Whether Enter, held down, may keep picking.
    fn allows_held_key(&self, _game: &Self::Game) -> bool {
        false
    }
}

/// A [`GameView`] with its game's type erased. Given a game of another type, it does nothing.
pub trait AnyGameView {
    /// See [`GameView::bindings`].
    fn bindings(&self, game: &dyn Game, cx: &ViewContext) -> Vec<Binding>;
    /// See [`GameView::press`].
    fn press(&mut self, press: Press, game: &dyn Game, cx: &ViewContext) -> Option<Move>;
    /// Calls [`GameView::draw`] with a canvas that is clipped to `area`.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &dyn Game, cx: &ViewContext, paint: &mut Paint);
    /// See [`GameView::tick_interval`].
    fn tick_interval(&self, game: &dyn Game, cx: &ViewContext) -> Option<Duration>;
    /// See [`GameView::tick`].
    fn tick(&mut self, game: &dyn Game) -> Option<Move>;
    /// See [`GameView::pause`].
    fn pause(&mut self);
    /// See [`GameView::least_area`].
    fn least_area(&self, game: &dyn Game) -> Option<(i32, i32)>;
    /// See [`GameView::runs_in_real_time`].
    fn runs_in_real_time(&self, game: &dyn Game) -> bool;
    /// See [`GameView::allows_held_key`].
    fn allows_held_key(&self, game: &dyn Game) -> bool;
    /// A copy of the view.
    fn clone_boxed(&self) -> Box<dyn AnyGameView>;
}

impl Clone for Box<dyn AnyGameView> {
    fn clone(&self) -> Self {
        (**self).clone_boxed()
    }
}

fn downcast<G: Game>(game: &dyn Game) -> Option<&G> {
    (game as &dyn Any).downcast_ref()
}

impl<V: GameView> AnyGameView for V {
    fn bindings(&self, game: &dyn Game, cx: &ViewContext) -> Vec<Binding> {
        match downcast(game) {
            Some(game) => GameView::bindings(self, game, cx),
            None => Vec::new(),
        }
    }

    fn press(&mut self, press: Press, game: &dyn Game, cx: &ViewContext) -> Option<Move> {
        GameView::press(self, press, downcast(game)?, cx)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &dyn Game, cx: &ViewContext, paint: &mut Paint) {
        if let Some(game) = downcast(game) {
            GameView::draw(self, &mut canvas.within(area), area, game, cx, paint);
        }
    }

    fn tick_interval(&self, game: &dyn Game, cx: &ViewContext) -> Option<Duration> {
        GameView::tick_interval(self, downcast(game)?, cx)
    }

    fn tick(&mut self, game: &dyn Game) -> Option<Move> {
        Some(GameView::tick(self, downcast(game)?))
    }

    fn pause(&mut self) {
        GameView::pause(self);
    }

    fn least_area(&self, game: &dyn Game) -> Option<(i32, i32)> {
        GameView::least_area(self, downcast(game)?)
    }

    fn runs_in_real_time(&self, game: &dyn Game) -> bool {
        downcast(game).is_some_and(|game| GameView::runs_in_real_time(self, game))
    }

    fn allows_held_key(&self, game: &dyn Game) -> bool {
        downcast(game).is_some_and(|game| GameView::allows_held_key(self, game))
    }

    fn clone_boxed(&self) -> Box<dyn AnyGameView> {
        Box::new(self.clone())
    }
}
