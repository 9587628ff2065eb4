//! Sound on this machine. A thread of its own deals with the device, so the game never waits for one or hears of its
//! troubles; and that thread sleeps whenever there is nothing to play.

#[cfg(all(feature = "sound", any(windows, target_os = "macos")))]
#[path = "system.rs"]
mod device;
#[cfg(all(feature = "sound", not(any(windows, target_os = "macos"))))]
#[path = "pulse.rs"]
mod device;
#[cfg(all(feature = "sound", not(any(windows, target_os = "macos"))))]
mod pulse_address;

use std::sync::mpsc::Sender;

use crate::base::audio::SoundOrder;
use crate::ui::Context;

/// Where the game's sound goes, if anywhere.
pub struct Speaker(Option<Sender<SoundOrder>>);

impl Speaker {
    pub fn open() -> Self {
        Self(if super::environment::may_sound() { start() } else { None })
    }

    /// Plays what the game has asked for since the last time.
    pub fn play(&self, cx: &mut Context) {
        for order in cx.take_sounds() {
            if let Some(thread) = &self.0 {
                _ = thread.send(order);
            }
        }
    }
}

#[cfg(not(feature = "sound"))]
fn start() -> Option<Sender<SoundOrder>> {
    None
}

#[cfg(feature = "sound")]
fn start() -> Option<Sender<SoundOrder>> {
    let (sender, orders) = std::sync::mpsc::channel();
    let run = move || {
        let mut mixer = crate::base::audio::Mixer::new(device::rate());
        // After a failure, the device is tried again with the next order, which any menu gives.
        while let Ok(order) = orders.recv() {
            mixer.apply(order);
            if !mixer.is_silent() && device::play(&mut mixer, &orders).is_none() {
                for order in orders.try_iter() {
                    mixer.apply(order);
                }
                mixer.clear_effects();
            }
        }
    };
    std::thread::Builder::new().spawn(run).ok().map(|_| sender)
}

/// The next frames, after any new orders; `None` once there is nothing more to play, or the game is over.
#[cfg(feature = "sound")]
fn next_frames(
    mixer: &mut crate::base::audio::Mixer,
    orders: &std::sync::mpsc::Receiver<SoundOrder>,
    frames: usize,
) -> Option<Vec<crate::base::audio::StereoSample>> {
    loop {
        match orders.try_recv() {
            Ok(order) => mixer.apply(order),
            Err(std::sync::mpsc::TryRecvError::Empty) if !mixer.is_silent() => return Some(mixer.mix(frames)),
            Err(_) => return None,
        }
    }
}
