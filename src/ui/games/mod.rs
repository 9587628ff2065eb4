//! The games on the full screen.
//!
//! The rules in [`crate::rules::games`] know nothing of this module. Each game has a view here, which reads it, draws it
//! and turns keys into its moves, and [`view_of`] pairs the two.

mod battle;
mod blackjack;
mod context;
mod layout;
mod script;
mod seat;
mod shop;
mod snake;
mod tictactoe;
mod view;

use std::any::Any;

pub use context::ViewContext;
pub use seat::SpokenLine;
pub use view::AnyGameView;
use view::GameView;

use crate::base::text::common_words::BACK;
use crate::keys::{Binding, Key};
use crate::rules::games::battle::Battle;
use crate::rules::games::blackjack::Blackjack;
use crate::rules::games::shop::Shop;
use crate::rules::games::snake::Snake;
use crate::rules::games::tictactoe::TicTacToe;
use crate::rules::games::{Game, Offer};
use crate::screen::widgets::MenuEntry;

/// Leaves a game's submenu. Esc cannot, since it pauses the game.
const BACK_KEY: Binding = Binding::shown(&[Key::Backspace], "Bksp", BACK);

/// A fresh view of a game. A new built-in game needs a branch here; any other game is one of a story's scripts.
pub fn view_of(game: &dyn Game) -> Box<dyn AnyGameView> {
    let game: &dyn Any = game;
    if game.is::<Battle>() {
        Box::new(battle::BattleView::default())
    } else if game.is::<Blackjack>() {
        Box::new(blackjack::BlackjackView::default())
    } else if game.is::<Shop>() {
        Box::new(shop::ShopView::default())
    } else if game.is::<Snake>() {
        Box::new(snake::SnakeView::default())
    } else if game.is::<TicTacToe>() {
        Box::new(tictactoe::TicTacToeView::default())
    } else {
        Box::new(script::ScriptView::default())
    }
}

/// A move as a row of a menu.
fn menu_entry(offer: &Offer) -> MenuEntry {
    MenuEntry::new(offer.text.as_str())
        .note(&offer.note)
        .locked(offer.locked.is_some())
}
