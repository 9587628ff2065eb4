//! One thing that is sounding, brought to the mixer's rate.

use std::collections::VecDeque;

use super::decoder::Decoder;
use super::looping::Looping;
use super::{Clip, StereoSample};

/// Where a voice gets more frames.
enum VoiceSource {
    /// There are no more frames than those that the voice holds.
    Exhausted,
    Once(Box<Decoder>),
    Looping(Box<Looping>),
}

impl VoiceSource {
    /// The frames a second of what was last decoded.
    fn rate(&self) -> Option<u32> {
        match self {
            Self::Exhausted => None,
            Self::Once(decoder) => Some(decoder.rate()),
            Self::Looping(looping) => Some(looping.rate()),
        }
    }
}

/// One clip or beep that is sounding.
pub(super) struct Voice {
    source: VoiceSource,
    /// The mixer's frames a second.
    rate: u32,
    /// Frames at the file's own rate that have not been left behind yet.
    decoded: Vec<StereoSample>,
    /// The position in `decoded`, which falls between frames.
    position: f64,
    /// How far the position moves for each frame of the mix.
    step: f64,
    /// Frames at the mixer's rate, which are played before any of `decoded`.
    resampled: VecDeque<StereoSample>,
    /// How far the voice has faded in, from 0 to 1.
    pub fade_level: f32,
}

impl Voice {
    fn new(source: VoiceSource, rate: u32) -> Self {
        Self {
            source,
            rate,
            decoded: Vec::new(),
            position: 0.0,
            step: 1.0,
            resampled: VecDeque::new(),
            fade_level: 1.0,
        }
    }

    /// Plays a clip once.
    pub fn once(clip: &Clip, rate: u32) -> Option<Self> {
        let decoder = Decoder::open(clip).ok()?;
        Some(Self::new(VoiceSource::Once(Box::new(decoder)), rate))
    }

    /// Plays a clip for ever.
    pub fn looping(clip: &Clip, rate: u32) -> Option<Self> {
        let looping = Looping::open(clip)?;
        Some(Self::new(VoiceSource::Looping(Box::new(looping)), rate))
    }

    /// Plays frames that are at the mixer's rate already.
    pub fn of_frames(frames: VecDeque<StereoSample>, rate: u32) -> Self {
        Self {
            resampled: frames,
            ..Self::new(VoiceSource::Exhausted, rate)
        }
    }

    /// A voice that plays the next `count` frames of this one, while this one stays where it is.
    pub fn preview(&mut self, count: usize) -> Self {
        while self.resampled.len() < count {
            let Some(frame) = self.resample() else { break };
            self.resampled.push_back(frame);
        }
        Self {
            fade_level: self.fade_level,
            ..Self::of_frames(self.resampled.clone(), self.rate)
        }
    }

    /// Decodes some more, and tells whether there was any.
    fn decode(&mut self) -> bool {
        let frames = match &mut self.source {
            VoiceSource::Exhausted => return false,
            VoiceSource::Once(decoder) => decoder.frames_before(u64::MAX),
            VoiceSource::Looping(looping) => looping.next_frames(),
        };
        // An Ogg file may change its rate from one stream to the next.
        let file_rate = self.source.rate().unwrap_or(self.rate);
        self.step = f64::from(file_rate) / f64::from(self.rate);
        self.decoded.extend(&frames);
        !frames.is_empty()
    }

    /// The next frame, interpolated on a curve through the four decoded frames around its position.
    fn resample(&mut self) -> Option<StereoSample> {
        while self.position as usize + 4 > self.decoded.len() {
            let passed = (self.position as usize).min(self.decoded.len());
            self.decoded.drain(..passed);
            self.position -= passed as f64;
            if !self.decode() {
                return None;
            }
        }
        let near = &self.decoded[self.position as usize..];
        let fraction = self.position.fract() as f32;
        self.position += self.step;
        let interpolate =
            |side: usize| catmull_rom([near[0][side], near[1][side], near[2][side], near[3][side]], fraction);
        Some([interpolate(0), interpolate(1)])
    }

    /// Adds the voice to a mix, with one of the `gains` for each frame, while its level changes by `fade` a frame. Tells
    /// whether it is still sounding.
    pub fn add_to(&mut self, mix: &mut [StereoSample], gains: &[f32], fade: f32) -> bool {
        for (frame, gain) in mix.iter_mut().zip(gains) {
            let Some([left, right]) = self.resampled.pop_front().or_else(|| self.resample()) else {
                return false;
            };
            self.fade_level = (self.fade_level + fade).clamp(0.0, 1.0);
            // Two pieces that cross are as loud together as one alone.
            let gain = gain * self.fade_level.sqrt();
            *frame = [frame[0] + left * gain, frame[1] + right * gain];
        }
        self.fade_level > 0.0
    }
}

/// The point that lies the fraction `t` of the way from `b` to `c`, on a smooth curve through all four.
fn catmull_rom([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}
