//! All that is sounding, added up at one rate.

use super::fader::{Fader, GLIDE_SECONDS, step_per_frame};
use super::speech::Speech;
use super::voice::Voice;
use super::{Clip, SoundOrder, StereoSample, Volumes};

/// The seconds in which one piece of music gives way to another.
const CROSS_FADE_SECONDS: f32 = 1.2;
/// The most effects that sound together, and the most pieces of music.
const MAX_VOICES: usize = 8;

/// A piece of music, and how far it has got.
struct MusicTrack {
    clip: Clip,
    voice: Voice,
}

/// Turns [`SoundOrder`]s into samples.
#[derive(Default)]
pub struct Mixer {
    rate: u32,
    music: Option<MusicTrack>,
    /// Music that a game has interrupted, waiting where it was.
    interrupted: Vec<MusicTrack>,
    /// Earlier music, fading out.
    fading_music: Vec<Voice>,
    effects: Vec<Voice>,
    /// Effects that have been stopped, fading out quickly.
    fading_effects: Vec<Voice>,
    beeps: Vec<Voice>,
    speech: Speech,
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

    /// The mixer's frames a second.
    #[cfg(any(windows, target_os = "macos"))]
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Carries out an order.
    pub fn apply(&mut self, order: SoundOrder) {
        let are_effects_muted = self.effects_volume.target == 0.0;
        match order {
            SoundOrder::Music(clip) => self.change_music(clip),
            SoundOrder::GameMusic(clip) => self.interrupt_music(clip),
            SoundOrder::Effect(_) | SoundOrder::Beep(_) if are_effects_muted => {}
            SoundOrder::Effect(clip) => {
                if let Some(voice) = Voice::once(&clip, self.rate) {
                    self.effects.push(voice);
                }
            }
            SoundOrder::StopEffects => self.fading_effects.append(&mut self.effects),
            SoundOrder::Speech(clips) => self.speech.replace(clips),
            SoundOrder::Beep(beep) => {
                let frames = beep.frames(self.rate);
                self.beeps.push(Voice::of_frames(frames.into(), self.rate));
            }
            SoundOrder::Volumes(volumes) => self.set_volumes(volumes),
        }
        for voices in self.passing_voices() {
            let excess = voices.len().saturating_sub(MAX_VOICES);
            voices.drain(..excess);
        }
    }

    /// The lists of all voices that will end by themselves, each with its oldest first.
    fn passing_voices(&mut self) -> [&mut Vec<Voice>; 4] {
        [
            &mut self.fading_music,
            &mut self.effects,
            &mut self.fading_effects,
            &mut self.beeps,
        ]
    }

    fn change_music(&mut self, clip: Option<Clip>) {
        if let Some(earlier) = self.music.take() {
            self.fade_out(earlier.voice);
        }
        self.music = clip.and_then(|clip| self.start_or_resume(clip));
        self.interrupted.clear();
    }

    /// Changes the music, and keeps the earlier music where it is. What fades out is a copy of its next frames.
    fn interrupt_music(&mut self, clip: Option<Clip>) {
        if let Some(mut earlier) = self.music.take() {
            let fade_frames = (CROSS_FADE_SECONDS * self.rate as f32) as usize;
            self.fade_out(earlier.voice.preview(fade_frames));
            // The first is the story's own, which is the one that is sure to come back.
            self.interrupted.truncate(MAX_VOICES);
            self.interrupted.push(earlier);
        }
        self.music = clip.and_then(|clip| self.start_or_resume(clip));
    }

    fn set_volumes(&mut self, volumes: Volumes) {
        let has_music = self.music.is_some() || !self.fading_music.is_empty();
        let has_effects = self.has_effects();
        self.music_volume.set(volumes.music, has_music);
        self.effects_volume.set(volumes.effects, has_effects);
        self.speech.set_volume(volumes.voices);
    }

    fn fade_out(&mut self, music: Voice) {
        if self.music_volume.is_audible() {
            self.fading_music.push(music);
        }
    }

    fn start_or_resume(&mut self, clip: Clip) -> Option<MusicTrack> {
        let mut track = match self.interrupted.iter().position(|track| track.clip == clip) {
            Some(index) => self.interrupted.remove(index),
            None => MusicTrack {
                voice: Voice::looping(&clip, self.rate)?,
                clip,
            },
        };
        track.voice.fade_level = 0.0;
        Some(track)
    }

    fn has_effects(&self) -> bool {
        !self.effects.is_empty() || !self.fading_effects.is_empty() || !self.beeps.is_empty()
    }

    /// Whether there is nothing to hear until the next order. Music that is turned right down waits where it is.
    pub fn is_silent(&self) -> bool {
        let has_music = !self.fading_music.is_empty() || (self.music.is_some() && self.music_volume.is_audible());
        !has_music && !self.has_effects() && self.speech.is_silent()
    }

    /// Drops what would be stale by the time that it could be heard.
    pub fn clear_effects(&mut self) {
        for voices in self.passing_voices() {
            voices.clear();
        }
        self.speech.clear();
    }

    /// Mixes the next `frames` frames.
    pub fn mix(&mut self, frames: usize) -> Vec<StereoSample> {
        let mut mix = vec![[0.0; 2]; frames];
        self.add_music(&mut mix);
        self.speech.lower_music(&mut mix, self.rate);
        self.speech.add_to(&mut mix, self.rate);
        self.add_effects(&mut mix);
        for sample in mix.as_flattened_mut() {
            *sample = sample.clamp(-1.0, 1.0);
        }
        mix
    }

    fn add_music(&mut self, mix: &mut [StereoSample]) {
        let gains = self.music_volume.advance(mix.len(), self.rate);
        let fade_in = step_per_frame(CROSS_FADE_SECONDS, self.rate);
        let is_audible = gains.first().is_some_and(|&gain| gain > 0.0);
        if is_audible && let Some(music) = &mut self.music {
            let is_sounding = music.voice.add_to(mix, &gains, fade_in);
            if !is_sounding {
                self.music = None;
            }
        }
        add_voices(&mut self.fading_music, mix, &gains, -fade_in);
    }

    fn add_effects(&mut self, mix: &mut [StereoSample]) {
        let gains = self.effects_volume.advance(mix.len(), self.rate);
        let fade_out = -step_per_frame(GLIDE_SECONDS, self.rate);
        add_voices(&mut self.effects, mix, &gains, 0.0);
        add_voices(&mut self.beeps, mix, &gains, 0.0);
        add_voices(&mut self.fading_effects, mix, &gains, fade_out);
        if !self.effects_volume.is_audible() {
            self.effects.clear();
            self.beeps.clear();
            self.fading_effects.clear();
        }
    }
}

/// Adds each of the `voices` to the mix, and drops those that have ended.
fn add_voices(voices: &mut Vec<Voice>, mix: &mut [StereoSample], gains: &[f32], fade: f32) {
    voices.retain_mut(|voice| voice.add_to(mix, gains, fade));
}
