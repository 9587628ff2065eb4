//! What goes into drawing a frame, and what comes out of it besides cells: places to click, and a time to wake.

use std::time::Duration;

use crate::base::art::{Anchor, Art};
use crate::base::text::OwnedLanguage;
use crate::keys::{Key, Keymap};
use crate::screen::{Canvas, Rect};

/// The time from one frame of an animation to the next: thirty a second.
const ANIMATION_FRAME: Duration = Duration::from_millis(33);

/// What a scene hears: one of its keys, or a click on one of the things it numbered while drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A key, or a click on its hint.
    Key(Key),
    /// A click on the thing of that number.
    Click(usize),
    /// A click at a column and row. A scene that wants such clicks marks an area with this variant, and any place.
    At(i32, i32),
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
    /// The areas that can be clicked, each with what the scene then hears. Later ones lie on top.
    pub click_areas: Vec<(Rect, Press)>,
    /// When something that moves needs its next frame. A still screen leaves this empty, and the game sleeps.
    pub wake: Option<Duration>,
}

impl Paint {
    /// Asks for a frame at that time.
    pub fn wake_at(&mut self, time: Duration) {
        self.wake = Some(self.wake.map_or(time, |earlier| earlier.min(time)));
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
}
