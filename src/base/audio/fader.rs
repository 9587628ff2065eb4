//! Changing a volume without a click.

/// The seconds in which a volume changes. At once, it would click.
pub const GLIDE_SECONDS: f32 = 0.05;

/// A volume on its way to what it has been set to.
#[derive(Default)]
pub struct Fader {
    gain: f32,
    pub target: f32,
}

impl Fader {
    /// Sets the volume, at once if nothing is sounding. Loudness is heard about as the root of the gain.
    pub fn set(&mut self, percent: u8, is_sounding: bool) {
        self.target = (f32::from(percent.min(100)) / 100.0).powi(2);
        if !is_sounding {
            self.gain = self.target;
        }
    }

    pub fn is_audible(&self) -> bool {
        self.gain > 0.0 || self.target > 0.0
    }

    /// Moves toward the target over some frames, and gives the gain for each.
    pub fn advance(&mut self, frames: usize, rate: u32) -> Vec<f32> {
        let max_step = step_per_frame(GLIDE_SECONDS, rate);
        let mut gains = Vec::with_capacity(frames);
        for _ in 0..frames {
            self.gain = self.target.clamp(self.gain - max_step, self.gain + max_step);
            gains.push(self.gain);
        }
        gains
    }
}

/// The change in each frame that takes a level from 0 to 1 in so many seconds.
pub fn step_per_frame(seconds: f32, rate: u32) -> f32 {
    1.0 / (seconds * rate as f32)
}
