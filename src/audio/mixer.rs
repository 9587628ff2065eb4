//! All that is sounding, added up at one rate.

use super::clip::Decoder;
use super::{Clip, Frame, Order, Volumes};

/// The seconds in which one piece of music gives way to another.
const CROSS_FADE: f32 = 1.2;
/// The seconds in which a volume changes. At once, it would click.
const GLIDE: f32 = 0.05;
/// The most effects that sound together, and the most pieces of music.
const VOICES: usize = 8;

/// One thing that is sounding.
struct Voice {
    /// What to start again at its end, if it loops.
    again: Option<Clip>,
    decoder: Option<Decoder>,
    /// What has been decoded and not yet left behind, and the place in it.
    frames: Vec<Frame>,
    place: f64,
    /// How far that moves for each frame of the mix.
    pace: f64,
    /// How far it has faded in, from 0 to 1.
    presence: f32,
}

impl Voice {
    fn of(clip: &Clip, rate: u32) -> Option<Self> {
        let decoder = clip.decoder().ok()?;
        Some(Self {
            pace: f64::from(decoder.rate) / f64::from(rate),
            decoder: Some(decoder),
            ..Self::ready(Vec::new())
        })
    }

    fn ready(frames: Vec<Frame>) -> Self {
        Self { again: None, decoder: None, frames, place: 0.0, pace: 1.0, presence: 1.0 }
    }

    fn decode(&mut self) -> bool {
        self.decoder.as_mut().is_some_and(|decoder| decoder.batch(&mut self.frames))
    }

    /// Its next frame, on a curve through the four around its place.
    fn next(&mut self) -> Option<Frame> {
        while self.place as usize + 4 > self.frames.len() {
            let passed = (self.place as usize).min(self.frames.len());
            self.frames.drain(..passed);
            self.place -= passed as f64;
            if !self.decode() {
                self.decoder = self.again.as_ref()?.decoder().ok();
                self.decode().then_some(())?;
            }
        }
        let (near, t) = (&self.frames[self.place as usize..], self.place.fract() as f32);
        self.place += self.pace;
        let curve = |a: f32, b: f32, c: f32, d: f32| {
            b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
        };
        Some([
            curve(near[0][0], near[1][0], near[2][0], near[3][0]),
            curve(near[0][1], near[1][1], near[2][1], near[3][1]),
        ])
    }

    /// Adds itself to a mix while it fades by `fade` a frame, and tells whether there is more of it.
    fn add_to(&mut self, mix: &mut [Frame], gains: &[f32], fade: f32) -> bool {
        for (frame, gain) in mix.iter_mut().zip(gains) {
            let Some([left, right]) = self.next() else { return false };
            self.presence = (self.presence + fade).clamp(0.0, 1.0);
            // Two pieces that cross are as loud together as one alone.
            let gain = gain * self.presence.sqrt();
            *frame = [frame[0] + left * gain, frame[1] + right * gain];
        }
        self.presence > 0.0
    }
}

/// A volume on its way to what it has been set to.
#[derive(Default)]
struct Fader {
    gain: f32,
    wanted: f32,
}

impl Fader {
    /// Loudness is heard about as the root of the gain.
    fn set(&mut self, percent: u8, is_sounding: bool) {
        self.wanted = (f32::from(percent.min(100)) / 100.0).powi(2);
        if !is_sounding {
            self.gain = self.wanted;
        }
    }

    fn is_open(&self) -> bool {
        self.gain > 0.0 || self.wanted > 0.0
    }

    fn gains(&mut self, frames: usize, rate: u32) -> Vec<f32> {
        let most = 1.0 / (GLIDE * rate as f32);
        let next = |_| {
            self.gain = self.wanted.clamp(self.gain - most, self.gain + most);
            self.gain
        };
        (0..frames).map(next).collect()
    }
}

/// Turns [`Order`]s into samples.
pub struct Mixer {
    rate: u32,
    music: Option<Voice>,
    /// Earlier music, fading out.
    leaving: Vec<Voice>,
    effects: Vec<Voice>,
    music_volume: Fader,
    effects_volume: Fader,
}

impl Mixer {
    /// A silent mixer of so many frames a second.
    pub fn new(rate: u32) -> Self {
        let (music, leaving, effects, music_volume, effects_volume) = Default::default();
        Self { rate, music, leaving, effects, music_volume, effects_volume }
    }

    /// Its frames a second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Takes an order.
    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Music(clip) => {
                let voice = |clip: Clip| {
                    Some(Voice { again: Some(clip.clone()), presence: 0.0, ..Voice::of(&clip, self.rate)? })
                };
                let earlier = std::mem::replace(&mut self.music, clip.and_then(voice));
                self.leaving.extend(earlier.filter(|_| self.music_volume.is_open()));
            }
            Order::Effect(_) | Order::Beep(_) if self.effects_volume.wanted == 0.0 => {}
            Order::Effect(clip) => self.effects.extend(Voice::of(&clip, self.rate)),
            Order::Beep(beep) => self.effects.push(Voice::ready(beep.frames(self.rate))),
            Order::Volumes(Volumes { music, effects }) => {
                self.music_volume.set(music, self.music.is_some() || !self.leaving.is_empty());
                self.effects_volume.set(effects, !self.effects.is_empty());
            }
        }
        for voices in [&mut self.leaving, &mut self.effects] {
            voices.drain(..voices.len().saturating_sub(VOICES));
        }
    }

    /// Whether there is nothing to hear until the next order. Music that is turned right down waits where it is.
    pub fn is_silent(&self) -> bool {
        self.effects.is_empty() && self.leaving.is_empty() && (self.music.is_none() || !self.music_volume.is_open())
    }

    /// Drops what would be stale by the time that it could be heard.
    pub fn forget_effects(&mut self) {
        self.effects.clear();
        self.leaving.clear();
    }

    /// The next frames.
    pub fn mix(&mut self, frames: usize) -> Vec<Frame> {
        let (mut mix, fade) = (vec![[0.0; 2]; frames], 1.0 / (CROSS_FADE * self.rate as f32));
        let gains = self.music_volume.gains(frames, self.rate);
        if gains.first().is_some_and(|&gain| gain > 0.0) {
            self.music.take_if(|music| !music.add_to(&mut mix, &gains, fade));
        }
        self.leaving.retain_mut(|music| music.add_to(&mut mix, &gains, -fade));
        let gains = self.effects_volume.gains(frames, self.rate);
        self.effects.retain_mut(|effect| effect.add_to(&mut mix, &gains, 0.0) && self.effects_volume.is_open());
        for sample in mix.as_flattened_mut() {
            *sample = sample.clamp(-1.0, 1.0);
        }
        mix
    }
}
