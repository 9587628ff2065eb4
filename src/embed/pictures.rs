//! Playing on a grid of cells. Times count from any moment that the host likes. While the game is shown as text, all of
//! this does nothing.

use std::time::Duration;

use super::{EmbeddedGame, FrontEnd, Input, Key, Repaint, ShownCells};
use crate::screen::CellSize;
use crate::ui::App;

/// What there is to paint.
#[derive(Default)]
pub struct Frame {
    /// What differs from the last frame.
    pub repaint: Repaint,
    /// Where a line is being typed, if one is.
    pub field: Option<TextField>,
}

/// A line that is being typed, over which a host can lay a field of its own for input methods.
pub struct TextField {
    /// Its first column.
    pub x: i32,
    /// Its row.
    pub y: i32,
    /// Its width.
    pub columns: i32,
    /// What has been typed.
    pub text: String,
    /// What it shows while it is empty.
    pub placeholder: String,
}

impl TextField {
    fn of(app: &mut App) -> Option<Self> {
        let field = app.field()?;
        let (place, placeholder) = field.drawn.clone()?;
        Some(Self {
            x: place.x,
            y: place.y,
            columns: place.w,
            text: field.text().to_owned(),
            placeholder,
        })
    }
}

impl EmbeddedGame {
    /// Takes note that the grid has this size, with cells of so many pixels across and down; and that it is blank, and
    /// has no bitmaps.
    pub fn resize(&mut self, columns: u16, rows: u16, (width, height): (u8, u8), now: Duration) {
        let cell = CellSize {
            width: width.max(1).into(),
            height: height.max(2).into(),
        };
        self.shown = Some(ShownCells::new(columns, rows, cell));
        if let Some(app) = self.app() {
            app.resize((columns.into(), rows.into()), now);
        }
    }

    /// Takes an input that was made `at` that time.
    pub fn input(&mut self, input: Input, at: Duration) {
        if let Some(app) = self.app() {
            app.input(input, at);
        }
    }

    /// Replaces the line that is being typed.
    pub fn retype(&mut self, text: &str) {
        if let Some(field) = self.app().and_then(App::field) {
            field.key(Key::Ctrl('u'));
            field.insert(text);
        }
    }

    /// Does what is due, and draws.
    pub fn frame(&mut self, now: Duration) -> Frame {
        let (Some(FrontEnd::Pictures(app)), Some(shown)) = (&mut self.front_end, &mut self.shown) else {
            return Frame::default();
        };
        app.tick(now);
        Frame {
            repaint: shown.draw(|canvas| app.draw(canvas)),
            field: TextField::of(app),
        }
    }

    /// Takes note that the last frame is showing, and gives the time at which the next is due, if one is.
    pub fn painted(&mut self, now: Duration) -> Option<Duration> {
        let app = self.app()?;
        app.painted(now);
        app.deadline()
    }
}
