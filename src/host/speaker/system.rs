//! The sound system of Windows or macOS.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::base::audio::{Mixer, SoundOrder, StereoSample};

/// The mix is handed over in parts of so many frames, and so many parts ahead: about 60 ms in all.
const PART: usize = 480;
const AHEAD: usize = 6;
/// A device that takes nothing for so long is taken to be lost.
const TIMEOUT: Duration = Duration::from_secs(5);

/// The device's own rate, which is the only one that every system is sure to take.
pub fn rate() -> u32 {
    let config = cpal::default_host()
        .default_output_device()
        .and_then(|device| device.default_output_config().ok());
    config.map_or(48_000, |config| config.sample_rate())
}

/// Plays until the mixer falls silent. `None` if there is no device, or it is lost.
pub fn play(mixer: &mut Mixer, orders: &Receiver<SoundOrder>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = cpal::StreamConfig {
        sample_rate: mixer.rate(),
        ..device.default_output_config().ok()?.config()
    };
    let (parts, coming) = mpsc::channel::<Vec<StereoSample>>();
    let (took, taken) = mpsc::channel();
    let channels = usize::from(config.channels).max(1);
    let mut part = Vec::new().into_iter();
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        for out in samples.chunks_mut(channels) {
            if part.len() == 0
                && let Ok(next) = coming.try_recv()
            {
                part = next.into_iter();
                _ = took.send(());
            }
            let frame = part.next().unwrap_or_default();
            for (channel, sample) in out.iter_mut().enumerate() {
                *sample = frame.get(channel).copied().unwrap_or(0.0);
            }
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, Some(TIMEOUT)).ok()?;
    stream.play().ok()?;
    let mut ahead = 0;
    // Silence follows the last sound, so that none of it is still on its way when the stream is dropped.
    let sound = std::iter::from_fn(|| super::next_frames(mixer, orders, PART));
    for frames in sound.chain(std::iter::repeat_n(vec![[0.0; 2]; PART], 2 * AHEAD)) {
        parts.send(frames).ok()?;
        ahead += 1;
        if ahead > AHEAD {
            taken.recv_timeout(TIMEOUT).ok()?;
        }
    }
    Some(())
}
