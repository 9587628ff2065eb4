//! All that is sounding, added up at one rate.

use super::voice::Voice;
use super::{Clip, SoundOrder, StereoSample, Volumes};

/// The seconds in which one piece of music gives way to another.
const CROSS_FADE: f32 = 1.2;
/// The seconds in which a volume changes. At once, it would click.
const GLIDE: f32 = 0.05;
/// The most effects that sound together, and the most pieces of music.
const VOICES: usize = 8;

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

/// A piece of music, and how far it has got.
struct Piece {
    clip: Clip,
    voice: Voice,
}

/// Turns [`Order`]s into samples.
#[derive(Default)]
pub struct Mixer {
    rate: u32,
    music: Option<Piece>,
    /// Music that a game has interrupted, waiting where it was.
    interrupted: Vec<Piece>,
    /// Earlier music, fading out.
    leaving: Vec<Voice>,
    effects: Vec<Voice>,
    /// Effects that have been stopped, fading out quickly.
    stopping: Vec<Voice>,
    beeps: Vec<Voice>,
    music_volume: Fader,
    effects_volume: Fader,
}

impl Mixer {
    /// A silent mixer of so many frames a second.
    pub fn new(rate: u32) -> Self {
        Self {
            rate,
            ..Self::default()
        }
    }

    /// Its frames a second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Takes an order.
    pub fn obey(&mut self, order: SoundOrder) {
        match order {
            SoundOrder::Music(clip) => {
                if let Some(earlier) = self.music.take() {
                    self.fade_out(earlier.voice);
                }
                self.music = clip.and_then(|clip| self.start_or_resume(clip));
                self.interrupted.clear();
            }
            SoundOrder::GameMusic(clip) => {
                if let Some(mut earlier) = self.music.take() {
                    self.fade_out(earlier.voice.preview((CROSS_FADE * self.rate as f32) as usize));
                    // The first is the story's own, which is the one that is sure to come back.
                    self.interrupted.truncate(VOICES);
                    self.interrupted.push(earlier);
                }
                self.music = clip.and_then(|clip| self.start_or_resume(clip));
            }
            SoundOrder::Effect(_) | SoundOrder::Beep(_) if self.effects_volume.wanted == 0.0 => {}
            SoundOrder::Effect(clip) => self.effects.extend(Voice::once(&clip, self.rate)),
            SoundOrder::StopEffects => self.stopping.append(&mut self.effects),
            SoundOrder::Beep(beep) => self
                .beeps
                .push(Voice::of_frames(beep.frames(self.rate).into(), self.rate)),
            SoundOrder::Volumes(Volumes { music, effects }) => {
                self.music_volume
                    .set(music, self.music.is_some() || !self.leaving.is_empty());
                self.effects_volume.set(effects, self.has_effects());
            }
        }
        for voices in [
            &mut self.leaving,
            &mut self.effects,
            &mut self.stopping,
            &mut self.beeps,
        ] {
            voices.drain(..voices.len().saturating_sub(VOICES));
        }
    }

    fn fade_out(&mut self, music: Voice) {
        if self.music_volume.is_open() {
            self.leaving.push(music);
        }
    }

    fn start_or_resume(&mut self, clip: Clip) -> Option<Piece> {
        let mut piece = match self.interrupted.iter().position(|piece| piece.clip == clip) {
            Some(index) => self.interrupted.remove(index),
            None => Piece {
                voice: Voice::looping(&clip, self.rate)?,
                clip,
            },
        };
        piece.voice.presence = 0.0;
        Some(piece)
    }

    fn has_effects(&self) -> bool {
        !self.effects.is_empty() || !self.stopping.is_empty() || !self.beeps.is_empty()
    }

    /// Whether there is nothing to hear until the next order. Music that is turned right down waits where it is.
    pub fn is_silent(&self) -> bool {
        !self.has_effects() && self.leaving.is_empty() && (self.music.is_none() || !self.music_volume.is_open())
    }

    /// Drops what would be stale by the time that it could be heard.
    pub fn forget_effects(&mut self) {
        for voices in [
            &mut self.leaving,
            &mut self.effects,
            &mut self.stopping,
            &mut self.beeps,
        ] {
            voices.clear();
        }
    }

    /// The next frames.
    pub fn mix(&mut self, frames: usize) -> Vec<StereoSample> {
        let mut mix = vec![[0.0; 2]; frames];

        let gains = self.music_volume.gains(frames, self.rate);
        let cross_fade = 1.0 / (CROSS_FADE * self.rate as f32);
        if gains.first().is_some_and(|&gain| gain > 0.0)
            && let Some(music) = &mut self.music
            && !music.voice.add_to(&mut mix, &gains, cross_fade)
        {
            self.music = None;
        }
        self.leaving
            .retain_mut(|music| music.add_to(&mut mix, &gains, -cross_fade));

        let gains = self.effects_volume.gains(frames, self.rate);
        let glide = 1.0 / (GLIDE * self.rate as f32);
        for (voices, fade) in [
            (&mut self.effects, 0.0),
            (&mut self.beeps, 0.0),
            (&mut self.stopping, -glide),
        ] {
            voices.retain_mut(|voice| voice.add_to(&mut mix, &gains, fade) && self.effects_volume.is_open());
        }

        for sample in mix.as_flattened_mut() {
            *sample = sample.clamp(-1.0, 1.0);
        }
        mix
    }
}
