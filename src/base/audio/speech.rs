//! Spoken lines: one recording at a time, with the music lowered under it.

use std::collections::VecDeque;

use super::fader::{Fader, GLIDE_SECONDS, step_per_frame};
use super::voice::Voice;
use super::{Clip, StereoSample};

/// How much of its gain music loses under speech. That is about 9 dB.
const DUCKING: f32 = 0.65;
/// The seconds in which music makes way.
const DUCK_SECONDS: f32 = 0.15;
/// The seconds in which it comes back. That is slow, so that it does not swell between two lines.
const RECOVERY_SECONDS: f32 = 0.9;

/// What is being said, and what is to be said next.
#[derive(Default)]
pub struct Speech {
    speaking: Option<Voice>,
    waiting: VecDeque<Clip>,
    /// A recording that has been stopped, fading out quickly.
    stopped: Option<Voice>,
    volume: Fader,
    /// How far the music has made way, from 0 to 1.
    ducked: f32,
}

impl Speech {
    /// Stops what is being said, and says these instead.
    pub fn replace(&mut self, clips: Vec<Clip>) {
        self.stopped = self.speaking.take().or(self.stopped.take());
        self.waiting.clear();
        if self.volume.target > 0.0 {
            self.waiting.extend(clips);
        }
    }

    pub fn set_volume(&mut self, percent: u8) {
        self.volume.set(percent, !self.is_silent());
        if percent == 0 {
            self.replace(Vec::new());
        }
    }

    pub fn clear(&mut self) {
        self.replace(Vec::new());
        self.stopped = None;
    }

    fn is_speaking(&self) -> bool {
        self.speaking.is_some() || !self.waiting.is_empty()
    }

    pub fn is_silent(&self) -> bool {
        !self.is_speaking() && self.stopped.is_none()
    }

    /// Lowers a mix of music while somebody speaks, and raises it again afterwards.
    pub fn lower_music(&mut self, music: &mut [StereoSample], rate: u32) {
        let step = if self.is_speaking() {
            step_per_frame(DUCK_SECONDS, rate)
        } else {
            -step_per_frame(RECOVERY_SECONDS, rate)
        };
        for frame in music {
            self.ducked = (self.ducked + step).clamp(0.0, 1.0);
            *frame = frame.map(|sample| sample * (1.0 - DUCKING * self.ducked));
        }
    }

    pub fn add_to(&mut self, mix: &mut [StereoSample], rate: u32) {
        let gains = self.volume.advance(mix.len(), rate);
        if self.speaking.is_none() {
            self.speaking = self.waiting.pop_front().and_then(|clip| Voice::once(&clip, rate));
        }
        self.speaking.take_if(|voice| !voice.add_to(mix, &gains, 0.0));
        let fade_out = -step_per_frame(GLIDE_SECONDS, rate);
        self.stopped.take_if(|voice| !voice.add_to(mix, &gains, fade_out));
    }
}
