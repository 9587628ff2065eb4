//! Music that goes round: the whole file, or the part that its `LOOPSTART`, `LOOPLENGTH` and `LOOPEND` tags mark.

use std::ops::Range;

use super::decoder::Decoder;
use super::{Clip, StereoSample};

const WHOLE_FILE: Range<u64> = 0..u64::MAX;
/// How many packets the standby decoder gets through for each one that is played.
const STANDBY_PACKETS: usize = 4;

/// A clip that never ends.
pub(super) struct Looping {
    clip: Clip,
    /// The frames that repeat.
    repeated: Range<u64>,
    playing: Decoder,
    /// The decoder for the next time round, on its way to the start of the loop. Seeking there at the last moment would
    /// not be exact to the frame in every format.
    standby: Option<Decoder>,
}

impl Looping {
    pub fn open(clip: &Clip) -> Option<Self> {
        let mut playing = Decoder::open(clip).ok()?;
        let repeated = loop_points(&playing.tags(), playing.rate());
        Some(Self {
            clip: clip.clone(),
            repeated,
            playing,
            standby: Decoder::open(clip).ok(),
        })
    }

    /// The frames a second of what was last decoded.
    pub fn rate(&self) -> u32 {
        self.playing.rate()
    }

    /// Decodes the next frames. There are none only if the file cannot be played at all.
    pub fn next_frames(&mut self) -> Vec<StereoSample> {
        if let Some(standby) = &mut self.standby {
            for _ in 0..STANDBY_PACKETS {
                standby.frames_before(self.repeated.start);
            }
        }
        let mut frames = self.playing.frames_before(self.repeated.end);
        if frames.is_empty() {
            frames = self.restart_loop();
        }
        if frames.is_empty() && self.repeated != WHOLE_FILE {
            // The loop starts beyond the end of the file.
            self.repeated = WHOLE_FILE;
            frames = self.restart_loop();
        }
        frames
    }

    /// Goes back to the start of the loop, and gives the first frames there.
    fn restart_loop(&mut self) -> Vec<StereoSample> {
        let Some(standby) = self.standby.take() else {
            return Vec::new();
        };
        self.playing = standby;
        self.standby = Decoder::open(&self.clip).ok();
        // The standby decoder may not have got as far as the loop yet.
        while !self.playing.frames_before(self.repeated.start).is_empty() {}
        self.playing.frames_before(self.repeated.end)
    }
}

/// The frames that repeat, according to a file's tags.
fn loop_points(tags: &[(String, String)], rate: u32) -> Range<u64> {
    let tag = |wanted: &str| {
        let (_, value) = tags
            .iter()
            .find(|(name, _)| name.replace(['_', '-'], "").eq_ignore_ascii_case(wanted))?;
        frame_number(value.trim(), rate)
    };
    let start = tag("LOOPSTART").unwrap_or(0);
    let end = tag("LOOPLENGTH")
        .map(|length| start.saturating_add(length))
        .or_else(|| tag("LOOPEND"));
    // A shorter loop would be a buzz, and would have the file opened again hundreds of times a second.
    let least_length = u64::from(rate / 50);
    match end {
        Some(end) if end >= start.saturating_add(least_length) => start..end,
        _ => start..u64::MAX,
    }
}

/// Reads a count of frames, or a time such as `1:02.5`.
fn frame_number(value: &str, rate: u32) -> Option<u64> {
    if let Ok(frames) = value.parse() {
        return Some(frames);
    }
    let mut seconds = 0.0;
    for part in value.split(':') {
        seconds = 60.0 * seconds + part.parse::<f64>().ok()?;
    }
    Some((seconds * f64::from(rate)).round() as u64)
}
