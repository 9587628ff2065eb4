//! The engine's own sounds: a few soft, plucked notes each, worked out when they are played.

use super::StereoSample;

/// One of them.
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

impl Beep {
    /// Its notes in semitones from the A of 440 Hz, the seconds from one to the next, and its loudness.
    fn score(self) -> (&'static [i8], f32, f32) {
        match self {
            Self::Move => (&[12], 0.02, 0.04),
            Self::Pick => (&[7, 12], 0.035, 0.06),
            Self::Back => (&[7, 2], 0.035, 0.05),
            Self::Refusal => (&[-10, -10], 0.06, 0.09),
            Self::Gain => (&[12, 19], 0.06, 0.07),
            Self::Turn => (&[-5], 0.03, 0.08),
            Self::Win => (&[0, 5, 7, 12], 0.1, 0.09),
            Self::Loss => (&[0, -5, -12], 0.14, 0.09),
        }
    }

    pub(super) fn frames(self, rate: u32) -> Vec<StereoSample> {
        let (notes, pace, loudness) = self.score();
        let (step, ring) = ((pace * rate as f32) as usize, (3.0 * pace * rate as f32) as usize);
        let mut frames = vec![[0.0; 2]; step * (notes.len() - 1) + ring];
        for (nth, &note) in notes.iter().enumerate() {
            let pitch = 440.0 * (f32::from(note) / 12.0).exp2();
            for (at, frame) in frames[nth * step..][..ring].iter_mut().enumerate() {
                let (time, left) = (at as f32 / rate as f32, 1.0 - at as f32 / ring as f32);
                // Rising over 3 ms and falling to nothing, it clicks at neither end.
                let envelope = (time / 0.003).min(1.0) * left.powi(3);
                *frame =
                    frame.map(|so_far| so_far + loudness * envelope * (std::f32::consts::TAU * pitch * time).sin());
            }
        }
        frames
    }
}
