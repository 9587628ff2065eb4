//! Ogg Vorbis and WAV files. They are kept as they are, and decoded bit by bit as they play.

use std::borrow::Cow;
use std::io::Cursor;
use std::sync::Arc;

use lewton::inside_ogg::OggStreamReader;
use lewton::samples::InterleavedSamples;

use super::Frame;
use crate::art::Unusable;

/// The frames a second that a file may have.
const RATES: std::ops::RangeInclusive<u32> = 1000..=384_000;
/// How many frames of a WAV file are read at once.
const WAV_BATCH: usize = 1024;

type Bytes = Cursor<Clip>;

/// A piece of music, or an effect.
#[derive(Clone, Default)]
pub struct Clip(Arc<Cow<'static, [u8]>>);

impl AsRef<[u8]> for Clip {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// It is asked after every frame, and only a story that has been read again has to be compared byte by byte.
impl PartialEq for Clip {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl std::fmt::Debug for Clip {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "Clip({} bytes)", self.0.len())
    }
}

impl Clip {
    /// A file that is known to be sound.
    pub fn vouched_for(file: impl Into<Cow<'static, [u8]>>) -> Self {
        Self(Arc::new(file.into()))
    }

    /// Reads a file, whatever its name says it is.
    pub fn read(file: impl Into<Cow<'static, [u8]>>) -> Result<Self, Unusable> {
        let clip = Self::vouched_for(file);
        let fault = clip.decoder().and_then(|mut decoder| {
            let has_sound = decoder.batch(&mut Vec::new());
            decoder.reader.check_whole()?;
            has_sound.then_some(()).ok_or_else(|| "there is no sound in it".to_owned())
        });
        fault.map(|()| clip).map_err(|why| Unusable {
            over_limit: false,
            message: format!("is not a whole Ogg Vorbis or WAV file ({why})"),
            hint: "export it again as one of those; Audacity and ffmpeg can, also from MP3 and Opus",
        })
    }

    pub(super) fn decoder(&self) -> Result<Decoder, String> {
        let bytes = Cursor::new(self.clone());
        let (reader, rate, channels) = if self.0.starts_with(b"RIFF") {
            let wav = hound::WavReader::new(bytes).map_err(|fault| fault.to_string())?;
            let spec = wav.spec();
            (Reader::Wav(wav), spec.sample_rate, spec.channels.into())
        } else if self.0.starts_with(b"OggS") {
            let ogg = OggStreamReader::new(bytes).map_err(|_| "its start is damaged, or it holds Opus or FLAC")?;
            let (rate, channels) = (ogg.ident_hdr.audio_sample_rate, ogg.ident_hdr.audio_channels);
            (Reader::Vorbis(Box::new(ogg)), rate, channels.into())
        } else {
            return Err("it does not start as either does".into());
        };
        if !RATES.contains(&rate) || channels == 0 {
            return Err(format!(
                "it has {channels} channels at {rate} Hz; the limit is 1,000 to 384,000 Hz, and 44,100 is usual"
            ));
        }
        Ok(Decoder { reader, rate, channels, decoded: 0 })
    }
}

enum Reader {
    Vorbis(Box<OggStreamReader<Bytes>>),
    Wav(hound::WavReader<Bytes>),
}

impl Reader {
    /// Whether the rest of the file is there. Decoding it all would take seconds, and Ogg has checksums.
    fn check_whole(self) -> Result<(), String> {
        let is_whole = match self {
            Self::Vorbis(ogg) => {
                let (mut packets, mut has_ended) = (ogg.into_inner(), false);
                packets.seek_bytes(std::io::SeekFrom::Start(0)).map_err(|fault| fault.to_string())?;
                while let Some(packet) = packets.read_packet().ok().flatten().filter(|_| !has_ended) {
                    has_ended = packet.last_in_stream();
                }
                has_ended
            }
            Self::Wav(mut wav) => {
                wav.seek(wav.duration().saturating_sub(1)).is_ok() && !wav_samples(&mut wav, 1).is_empty()
            }
        };
        is_whole.then_some(()).ok_or_else(|| "it is cut short, or damaged".into())
    }
}

fn wav_samples(wav: &mut hound::WavReader<Bytes>, most: usize) -> Vec<f32> {
    let full = 2f32.powi(i32::from(wav.spec().bits_per_sample) - 1);
    match wav.spec().sample_format {
        hound::SampleFormat::Float => wav.samples().take(most).map_while(Result::ok).collect(),
        hound::SampleFormat::Int => {
            wav.samples().take(most).map_while(Result::ok).map(|sample: i32| sample as f32 / full).collect()
        }
    }
}

/// A clip being read from its start.
pub(super) struct Decoder {
    reader: Reader,
    /// Its frames a second.
    pub rate: u32,
    channels: usize,
    decoded: u64,
}

impl Decoder {
    /// Adds the next frames, and tells whether there were any. What cannot be decoded is taken for the end.
    pub fn batch(&mut self, frames: &mut Vec<Frame>) -> bool {
        let (samples, most) = match &mut self.reader {
            Reader::Wav(wav) => (wav_samples(wav, WAV_BATCH * self.channels), u64::MAX),
            Reader::Vorbis(ogg) => {
                let packets = std::iter::from_fn(|| ogg.read_dec_packet_generic::<InterleavedSamples<f32>>().ok()?);
                let samples = packets.map(|packet| packet.samples).find(|samples| !samples.is_empty());
                // The decoder leaves the padding on a file of one page, and in a loop that would click.
                let total = ogg.get_last_absgp().filter(|&total| total >= self.decoded);
                (samples.unwrap_or_default(), total.map_or(u64::MAX, |total| total - self.decoded))
            }
        };
        let level = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        let stereo = |all: &[f32]| [level(all[0]), level(all[1.min(all.len() - 1)])];
        let before = frames.len();
        frames.extend(samples.chunks_exact(self.channels).take(most.try_into().unwrap_or(usize::MAX)).map(stereo));
        self.decoded += (frames.len() - before) as u64;
        frames.len() > before
    }
}
