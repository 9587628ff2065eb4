//! The engine's own sounds: a few soft, plucked notes each, worked out when they are played.

use std::f32::consts::TAU;

use super::StereoSample;

/// The seconds in which a note swells. Rising so, and falling to nothing, it clicks at neither end.
const ATTACK_SECONDS: f32 = 0.003;
/// How long a note rings, counted in the times from one note to the next.
const RING_BEATS: f32 = 3.0;

/// One of the engine's own sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beep {
    /// A cursor moved.
    Move,
    /// Something was picked.
    Pick,
    /// A box was closed.
    Back,
    /// Something cannot be done.
    Refusal,
    /// Something was gained.
    Gain,
    /// A turn of a game: a card, a mark, a blow.
    Turn,
    /// A game was won.
    Win,
    /// A game was lost.
    Loss,
}

/// The notes of one [`Beep`].
struct Jingle {
    /// Each note's distance from the A of 440 Hz.
    semitones: &'static [i8],
    /// The seconds from one note to the next.
    beat: f32,
    gain: f32,
}

impl Beep {
    fn jingle(self) -> Jingle {
        let jingle = |semitones: &'static [i8], beat, gain| Jingle { semitones, beat, gain };
        match self {
            Self::Move => jingle(&[12], 0.02, 0.04),
            Self::Pick => jingle(&[7, 12], 0.035, 0.06),
            Self::Back => jingle(&[7, 2], 0.035, 0.05),
            Self::Refusal => jingle(&[-10, -10], 0.06, 0.09),
            Self::Gain => jingle(&[12, 19], 0.06, 0.07),
            Self::Turn => jingle(&[-5], 0.03, 0.08),
            Self::Win => jingle(&[0, 5, 7, 12], 0.1, 0.09),
            Self::Loss => jingle(&[0, -5, -12], 0.14, 0.09),
        }
    }

    /// Synthesizes the sound at `rate` frames a second.
    pub(super) fn frames(self, rate: u32) -> Vec<StereoSample> {
        let Jingle { semitones, beat, gain } = self.jingle();
        let rate = rate as f32;
        let beat_frames = (beat * rate) as usize;
        let note_frames = (RING_BEATS * beat * rate) as usize;
        let mut frames = vec![[0.0; 2]; beat_frames * (semitones.len() - 1) + note_frames];
        for (nth, &semitone) in semitones.iter().enumerate() {
            let frequency = 440.0 * (f32::from(semitone) / 12.0).exp2();
            let note = &mut frames[nth * beat_frames..][..note_frames];
            for (index, [left, right]) in note.iter_mut().enumerate() {
                let seconds = index as f32 / rate;
                let remaining = 1.0 - index as f32 / note_frames as f32;
                let envelope = (seconds / ATTACK_SECONDS).min(1.0) * remaining.powi(3);
                let sample = gain * envelope * (TAU * frequency * seconds).sin();
                *left += sample;
                *right += sample;
            }
        }
        frames
    }
}
