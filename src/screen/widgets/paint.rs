//! What goes into drawing a frame, and what comes out of it besides cells: places to click, and a time to wake.

use std::time::Duration;

use crate::base::art::{Anchor, Art};
use crate::base::text::OwnedLanguage;
use crate::keys::{Key, Keymap};
use crate::screen::{Canvas, Rect};

/// The time from one frame of an animation to the next: thirty a second.
const ANIMATION_FRAME: Duration = Duration::from_millis(33);

/// What a page receives: one of its keys, or a click on one of the things it numbered while drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A key, or a click on its hint.
    Key(Key),
    /// A click on the thing of that number.
    Click(usize),
    /// A click at a column and row. A page asks for these by marking an area with `At(0, 0)`.
    At(i32, i32),
    /// A click on the ◀ of the thing of that number.
    Decrease(usize),
    /// A drag, the wheel or a click on an arrow, which asks to see so many rows further down. Negative is up.
    Scroll(i32),
}

/// The least size of something that is to be clicked or tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TapSize {
    /// Its columns.
    pub columns: i32,
    /// Its rows.
    pub rows: i32,
    /// Whether the player uses a finger, and so has gestures in place of keys.
    pub is_finger: bool,
}

impl Default for TapSize {
    /// A mouse can hit one cell.
    fn default() -> Self {
        Self {
            columns: 1,
            rows: 1,
            is_finger: false,
        }
    }
}

impl TapSize {
    /// Whether a place is large enough to be one of many on a dense board, which may be a little over half the size.
    pub fn suits_dense(self, place: Rect) -> bool {
        place.w >= (self.columns * 3 + 4) / 5 && place.h >= (self.rows * 3 + 4) / 5
    }
}

/// What drawing a frame needs to know, and what it leaves behind besides cells.
#[derive(Debug, Default)]
pub struct Paint {
    /// The time of this frame.
    pub now: Duration,
    /// The player's language.
    pub language: OwnedLanguage,
    /// The player's keys.
    pub keys: Keymap,
    /// Whether the player asked for reduced motion.
    pub reduces_motion: bool,
    /// The time of the player's last input. Text that is shown in turns starts again then.
    pub last_input: Duration,
    /// How large the things to click must be.
    pub tap: TapSize,
    /// The areas that scroll under a finger.
    pub scroll_areas: Vec<Rect>,
    /// A part of the screen that has nothing to read, so that notices may cover it.
    pub notice_room: Option<Rect>,
    /// The areas that can be clicked, each with what the page then receives. Later ones lie on top.
    pub click_areas: Vec<(Rect, Press)>,
    /// When something that moves needs its next frame. A still screen leaves this empty, and the game sleeps.
    pub wake: Option<Duration>,
}

impl Paint {
    /// Asks for a frame at that time.
    pub fn wake_at(&mut self, time: Duration) {
        self.wake = Some(self.wake.map_or(time, |earlier| earlier.min(time)));
    }

    /// Asks for the next frame of something that is moving.
    pub fn keep_moving(&mut self) {
        self.wake_at(self.now + ANIMATION_FRAME);
    }

    /// How far, in percent, an animation has come, or `None` if it is not running. While it is, further frames are asked for.
    pub fn animate(&mut self, start: Duration, length: Duration) -> Option<i32> {
        let elapsed = self.now.checked_sub(start)?;
        if elapsed >= length {
            return None;
        }
        self.wake_at((self.now + ANIMATION_FRAME).min(start + length));
        Some((elapsed.as_micros() * 100 / length.as_micros()) as i32)
    }

    /// Draws a picture. With reduced motion it keeps to its first frame.
    pub fn art(&mut self, canvas: &mut Canvas, art: &Art, area: Rect, anchor: Anchor) {
        if self.reduces_motion {
            art.draw(canvas, area, anchor, Duration::ZERO);
        } else if let Some(next_frame) = art.draw(canvas, area, anchor, self.now) {
            self.wake_at(next_frame);
        }
    }

    /// Draws a picture as [`Art::draw_between_cells`] does. With reduced motion it keeps to its first frame.
    pub fn art_between_cells(&mut self, canvas: &mut Canvas, art: &Art, place: Rect) {
        if self.reduces_motion {
            art.draw_between_cells(canvas, place, Duration::ZERO);
        } else if let Some(next_frame) = art.draw_between_cells(canvas, place, self.now) {
            self.wake_at(next_frame);
        }
    }
}
