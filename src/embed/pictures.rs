//! Playing on a grid of cells. Times count from any moment that the host likes. While the game is shown as text, all of
//! this does nothing.

use std::time::Duration;

use super::{EmbeddedGame, FrontEnd, Gesture, HostGrid, HostRequest, HostScreen, Input, Key, Repaint, ShownCells};
use crate::screen::CellSize;
use crate::ui::App;

/// What there is to paint.
#[derive(Default)]
pub struct Frame {
    /// The grid, if it is a new one. The host is then to start from a blank one, with no bitmaps.
    pub new_grid: Option<HostGrid>,
    /// What the player has asked of the host, if anything.
    pub request: Option<HostRequest>,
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
    /// Takes note of the host's room, and that it has lost what it showed. Turning the screen pauses a game in real time.
    pub fn resize(&mut self, screen: HostScreen) {
        let is_upright = |screen: HostScreen| screen.height > screen.width;
        if self
            .screen
            .replace(screen)
            .is_some_and(|before| is_upright(before) != is_upright(screen))
        {
            self.interrupt();
        }
        self.shown = None;
    }

    /// Opens the menu over a game in real time, since the player has looked away.
    pub fn interrupt(&mut self) {
        if let Some(app) = self.app() {
            app.interrupt();
        }
    }

    /// Takes note of whether the host keeps Esc for itself.
    pub fn set_lacks_escape(&mut self, lacks_escape: bool) {
        if let Some(app) = self.app() {
            app.lacks_escape = lacks_escape;
        }
    }

    /// What a finger does that comes down on a cell and then moves.
    pub fn gesture_at(&mut self, x: i32, y: i32) -> Gesture {
        self.app().map_or(Gesture::Swipe, |app| app.gesture_at(x, y))
    }

    /// The column, row, width and height of all that can be clicked, with the topmost last.
    pub fn click_targets(&mut self) -> Vec<[i32; 4]> {
        let targets = self.app().map_or(&[][..], |app| app.click_targets());
        targets
            .iter()
            .map(|(place, _)| [place.x, place.y, place.w, place.h])
            .collect()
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
        let (Some(FrontEnd::Pictures(app)), Some(screen)) = (&mut self.front_end, self.screen) else {
            return Frame::default();
        };
        app.tick(now);
        let grid = HostGrid::fit(screen, app.cx.settings.text_size, app.least_area());
        self.shown.take_if(|(shown_grid, _)| *shown_grid != grid);
        let is_new = self.shown.is_none();
        let (_, cells) = self.shown.get_or_insert_with(|| {
            app.set_viewport(grid.viewport, now);
            let (columns, rows) = grid.size();
            let cell = CellSize {
                width: grid.cell,
                height: 2 * grid.cell,
            };
            (grid, ShownCells::new(columns as u16, rows as u16, cell))
        });
        Frame {
            new_grid: is_new.then_some(grid),
            request: app.cx.host_request.take(),
            repaint: cells.draw(|canvas| app.draw(canvas)),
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
