//! One screen, or one box on top of another.

use std::time::Duration;

use super::Context;
use crate::keys::Binding;
use crate::play::progress::ArcadeGame;
use crate::play::progress::save::Caveat;
use crate::screen::Canvas;
use crate::screen::widgets::{Paint, Press};

/// What the game opens on, or starts afresh from.
pub enum Start {
    /// The title menu.
    Title,
    /// The game that the context has begun or loaded, after these caveats.
    Game(Vec<Caveat>),
    /// The arcade, or one game of it.
    Arcade(Option<ArcadeGame>),
    /// The game of the arcade that the context has under way.
    Sitting(ArcadeGame),
}

/// Where to go after a key.
pub enum Next {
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
    Quit,
}

impl Next {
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
    /// It takes any.
    Open,
    /// It takes none that were pressed before it showed.
    Fresh,
    /// Nor an Enter that is being held down.
    Deliberate,
}

pub trait Page {
    /// The keys that it takes now. All others are dropped.
    fn bindings(&self, cx: &Context) -> Vec<Binding>;

    fn press(&mut self, press: Press, cx: &mut Context) -> Next;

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
    fn sync(&mut self, _cx: &mut Context) -> Next {
        Next::Stay
    }

    fn guard(&self, _cx: &Context) -> Guard {
        Guard::Open
    }

    /// A number that changes whenever it asks something new.
    fn question(&self) -> u64 {
        0
    }

    /// A copy of a screen as it is now, to go back to if the next keys turn out to be a cheat code.
    fn copy(&self) -> Option<Box<dyn Page>> {
        None
    }

    /// Where notices may show without hiding what is being read.
    fn notice_area(&self, cx: &Context) -> crate::screen::Rect {
        cx.area.inset(1, 1)
    }

    /// The line that is being typed on it, if one is.
    fn field(&mut self) -> Option<&mut crate::screen::widgets::Field> {
        None
    }

    /// The wheel turned: negative is up. Unless told otherwise, that is an arrow key.
    fn wheel(&mut self, by: i32, cx: &mut Context) -> Next {
        self.press(
            Press::Key(if by < 0 {
                crate::keys::Key::Up
            } else {
                crate::keys::Key::Down
            }),
            cx,
        )
    }

    /// When [`Page::tick`] is next due.
    fn deadline(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _cx: &mut Context) {}

    /// Something has come between it and the player. Its clocks stop until the next [`Page::sync`].
    fn pause(&mut self, _now: Duration) {}
}
