//! Mixing any number of channels to stereo.

use std::f32::consts::FRAC_1_SQRT_2;

use symphonia::core::audio::{Channels, Position};

use super::StereoSample;

const LEFT_SIDE: Position = Position::REAR_LEFT
    .union(Position::SIDE_LEFT)
    .union(Position::FRONT_LEFT_CENTER)
    .union(Position::TOP_FRONT_LEFT)
    .union(Position::TOP_REAR_LEFT);
const RIGHT_SIDE: Position = Position::REAR_RIGHT
    .union(Position::SIDE_RIGHT)
    .union(Position::FRONT_RIGHT_CENTER)
    .union(Position::TOP_FRONT_RIGHT)
    .union(Position::TOP_REAR_RIGHT);

/// How much of a loudspeaker's channel each ear gets. As in ITU-R BS.775, all but the front pair are 3 dB quieter, and
/// the subwoofer is left out.
fn gains_of(position: Position) -> StereoSample {
    match position {
        Position::FRONT_LEFT => [1.0, 0.0],
        Position::FRONT_RIGHT => [0.0, 1.0],
        Position::LFE1 => [0.0, 0.0],
        _ if LEFT_SIDE.contains(position) => [FRAC_1_SQRT_2, 0.0],
        _ if RIGHT_SIDE.contains(position) => [0.0, FRAC_1_SQRT_2],
        _ => [FRAC_1_SQRT_2, FRAC_1_SQRT_2],
    }
}

/// The left and the right gain of each channel. Channels without positions share both sides at equal power.
fn gains_of_each(channels: &Channels) -> Vec<StereoSample> {
    match (channels, channels.count()) {
        (_, 1) => vec![[1.0, 1.0]],
        (_, 2) => vec![[1.0, 0.0], [0.0, 1.0]],
        (Channels::Positioned(positions), _) => positions.iter().map(gains_of).collect(),
        (_, count) => vec![[(count as f32).sqrt().recip(); 2]; count],
    }
}

/// Mixes interleaved samples down, or a single channel up.
pub(super) fn to_stereo(samples: &[f32], channels: &Channels) -> Vec<StereoSample> {
    let gains = gains_of_each(channels);
    let mut frames = Vec::new();
    for interleaved_frame in samples.chunks_exact(gains.len().max(1)) {
        let mut frame = [0.0; 2];
        for (&sample, [left, right]) in interleaved_frame.iter().zip(&gains) {
            // A file of floating-point samples can hold anything.
            let sample = if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
            frame[0] += sample * left;
            frame[1] += sample * right;
        }
        frames.push(frame);
    }
    frames
}
