//! One screen, or one box on top of another.

use std::time::Duration;

use super::Context;
use crate::keys::{Binding, Key};
use crate::play::progress::ArcadeGame;
use crate::play::progress::save::Caveat;
use crate::screen::Canvas;
use crate::screen::widgets::{Field, Paint, Press};

/// What the game opens on, or starts afresh from.
pub enum Start {
    /// The story's `opening`, if it has one. The title menu follows, or in plain play a new game.
    Opening,
    /// The title menu.
    Title,
    /// The game that the context has begun or loaded, after these caveats.
    Game(Vec<Caveat>),
    /// The arcade, or one game of it.
    Arcade(Option<ArcadeGame>),
    /// The game of the arcade that the context has under way.
    ArcadeSession(ArcadeGame),
}

/// Where to go after a key.
pub enum Navigation {
    /// Leaves the pages as they are.
    Stay,
    /// Opens a page on top of this one.
    Open(Box<dyn Page>),
    /// Closes this page.
    Close,
    /// Closes this page and opens another.
    Swap(Box<dyn Page>),
    /// Closes every box, back to the screen beneath them.
    Resume,
    /// Opens the game of the arcade that the context has just begun.
    Play(ArcadeGame),
    /// Closes everything, and starts afresh.
    Reset(Start),
    /// Closes every page, which ends the program.
    Quit,
}

impl Navigation {
    pub fn open(page: impl Page + 'static) -> Self {
        Self::Open(Box::new(page))
    }

    pub fn swap(page: impl Page + 'static) -> Self {
        Self::Swap(Box::new(page))
    }
}

/// How careful a page is about keys that may not have been meant for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    /// The page takes any key.
    Open,
    /// The page takes no key that was pressed before it showed.
    Fresh,
    /// The page takes no key that was pressed before it showed, nor an Enter that is being held down.
    Deliberate,
}

/// A screen or a box in the stack of the full-screen game. Only the top one gets input and time.
pub trait Page {
    /// The keys that it takes now. All others are dropped.
    fn bindings(&self, cx: &Context) -> Vec<Binding>;

    /// Reacts to a click, or to one of the keys in [`Page::bindings`].
    fn press(&mut self, press: Press, cx: &mut Context) -> Navigation;

    /// Draws the page, and notes in `paint` what can be clicked and when it next changes.
    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint);

    /// Whether it is a screen of its own, not a box on top of one.
    fn is_screen(&self) -> bool {
        false
    }

    /// Where the player is while it is open, unless that is wherever the page beneath it says.
    fn place(&self) -> Option<Start> {
        None
    }

    /// Catches up with whatever has changed. Called on the top page after every input and tick.
    fn sync(&mut self, _cx: &mut Context) -> Navigation {
        Navigation::Stay
    }

    /// Which keys to drop because they may have been meant for what was shown before.
    fn guard(&self, _cx: &Context) -> Guard {
        Guard::Open
    }

    /// A number that changes whenever it asks something new.
    fn question_number(&self) -> u64 {
        0
    }

    /// A copy of a screen as it is now, to go back to if the next keys turn out to be a cheat code.
    fn snapshot(&self) -> Option<Box<dyn Page>> {
        None
    }

    /// The columns and rows that it needs, if it cannot make do with any size that the game is played in.
    fn least_area(&self, _cx: &Context) -> Option<(i32, i32)> {
        None
    }

    /// Whether a game on it goes on without the player.
    fn runs_in_real_time(&self, _cx: &Context) -> bool {
        false
    }

    /// Whether the player is steering on it, so that a finger that is held down repeats.
    fn is_steered(&self, _cx: &Context) -> bool {
        false
    }

    /// The line that is being typed on it, if one is.
    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    /// The wheel turned: negative is up. Unless told otherwise, that is an arrow key.
    fn wheel(&mut self, by: i32, cx: &mut Context) -> Navigation {
        self.press(arrow_for_wheel(by), cx)
    }

    /// When [`Page::tick`] is next due.
    fn deadline(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// Does what was due at [`Page::deadline`].
    fn tick(&mut self, _cx: &mut Context) {}

    /// Called when something comes between the page and the player. Its clocks stop until the next [`Page::sync`].
    fn pause(&mut self, _now: Duration) {}
}

/// The arrow key that a turn of the wheel stands for. Negative is up.
pub fn arrow_for_wheel(by: i32) -> Press {
    Press::Key(if by < 0 { Key::Up } else { Key::Down })
}
