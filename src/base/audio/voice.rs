//! One thing that is sounding, brought to the mixer's rate.

use std::collections::VecDeque;

use super::decoder::Decoder;
use super::looping::Looping;
use super::{Clip, StereoSample};

/// Where a voice gets more frames.
enum Source {
    /// It has all that it will ever have.
    Spent,
    Once(Box<Decoder>),
    Looping(Box<Looping>),
}

pub(super) struct Voice {
    source: Source,
    /// The mixer's frames a second.
    rate: u32,
    /// Frames at the file's own rate that have not been left behind yet.
    decoded: Vec<StereoSample>,
    /// The place in `decoded`, which falls between frames.
    place: f64,
    /// How far that place moves for each frame of the mix.
    pace: f64,
    /// Frames at the mixer's rate, which come before all of those.
    ready: VecDeque<StereoSample>,
    /// How far it has faded in, from 0 to 1.
    pub presence: f32,
}

impl Voice {
    fn new(source: Source, rate: u32) -> Self {
        Self {
            source,
            rate,
            decoded: Vec::new(),
            place: 0.0,
            pace: 1.0,
            ready: VecDeque::new(),
            presence: 1.0,
        }
    }

    /// Plays a clip once.
    pub fn once(clip: &Clip, rate: u32) -> Option<Self> {
        let decoder = Decoder::open(clip).ok()?;
        Some(Self::new(Source::Once(Box::new(decoder)), rate))
    }

    /// Plays a clip for ever.
    pub fn looping(clip: &Clip, rate: u32) -> Option<Self> {
        let looping = Looping::open(clip)?;
        Some(Self::new(Source::Looping(Box::new(looping)), rate))
    }

    /// Plays frames that are at the mixer's rate already.
    pub fn of_frames(frames: VecDeque<StereoSample>, rate: u32) -> Self {
        Self {
            ready: frames,
            ..Self::new(Source::Spent, rate)
        }
    }

    /// A voice that plays the next `count` frames of this one, while this one stays where it is.
    pub fn preview(&mut self, count: usize) -> Self {
        while self.ready.len() < count {
            let Some(frame) = self.resample() else { break };
            self.ready.push_back(frame);
        }
        Self {
            presence: self.presence,
            ..Self::of_frames(self.ready.clone(), self.rate)
        }
    }

    /// Decodes some more, and tells whether there was any.
    fn decode(&mut self) -> bool {
        let (frames, file_rate) = match &mut self.source {
            Source::Spent => return false,
            Source::Once(decoder) => (decoder.frames_before(u64::MAX), decoder.rate()),
            Source::Looping(looping) => (looping.next_frames(), looping.rate()),
        };
        self.pace = f64::from(file_rate) / f64::from(self.rate);
        self.decoded.extend(&frames);
        !frames.is_empty()
    }

    /// The next frame, on a curve through the four around its place.
    fn resample(&mut self) -> Option<StereoSample> {
        while self.place as usize + 4 > self.decoded.len() {
            let passed = (self.place as usize).min(self.decoded.len());
            self.decoded.drain(..passed);
            self.place -= passed as f64;
            if !self.decode() {
                return None;
            }
        }
        let near = &self.decoded[self.place as usize..];
        let fraction = self.place.fract() as f32;
        self.place += self.pace;
        Some([0, 1].map(|side| catmull_rom([near[0][side], near[1][side], near[2][side], near[3][side]], fraction)))
    }

    /// Adds itself to a mix while it fades by `fade` a frame, and tells whether there is more of it.
    pub fn add_to(&mut self, mix: &mut [StereoSample], gains: &[f32], fade: f32) -> bool {
        for (frame, gain) in mix.iter_mut().zip(gains) {
            let Some([left, right]) = self.ready.pop_front().or_else(|| self.resample()) else {
                return false;
            };
            self.presence = (self.presence + fade).clamp(0.0, 1.0);
            // Two pieces that cross are as loud together as one alone.
            let gain = gain * self.presence.sqrt();
            *frame = [frame[0] + left * gain, frame[1] + right * gain];
        }
        self.presence > 0.0
    }
}

/// The point that lies the fraction `t` of the way from `b` to `c`, on a smooth curve through all four.
fn catmull_rom([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}
