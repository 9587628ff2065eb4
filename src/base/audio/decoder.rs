//! MP3, FLAC, Ogg Vorbis and WAV, as stereo frames. No other file uses `symphonia`'s readers.

use std::io::{Cursor, ErrorKind};
use std::ops::RangeInclusive;
use std::time::Duration;

use symphonia::core::codecs::audio::well_known::CODEC_ID_VORBIS;
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::well_known::{FORMAT_ID_FLAC, FORMAT_ID_OGG, FORMAT_ID_WAVE};
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::meta::Tag;
use symphonia::core::packet::Packet;

use super::{Clip, StereoSample, downmix, vorbis};
use crate::base::panics;

/// The frames a second that a file may have.
const RATES: RangeInclusive<u32> = 1000..=384_000;
/// A program that writes a WAV file to a pipe cannot know its length, and puts at least this in the header.
const UNKNOWN_WAV_LENGTH: u32 = 0x7fff_0000;
const CUT_SHORT: &str = "it is cut short";
const DAMAGED: &str = "it is damaged";

/// The stream that is being played. An Ogg file may have several, one after the other.
struct AudioStream {
    track_id: u32,
    codec: Box<dyn AudioDecoder>,
    /// The stream's frames a second.
    rate: u32,
    /// How many frames the stream has, according to its header.
    length: Option<u64>,
}

impl AudioStream {
    fn first_in(format: &dyn FormatReader) -> Result<Self, String> {
        let unknown_codec = "it holds Opus, or another kind of sound that cannot be played";
        let track = format.first_track_known_codec(TrackType::Audio).ok_or(unknown_codec)?;
        let parameters = track
            .codec_params
            .as_ref()
            .and_then(|parameters| parameters.audio())
            .ok_or(unknown_codec)?;
        let rate = parameters.sample_rate.unwrap_or(0);
        if !RATES.contains(&rate) {
            return Err(format!(
                "it is at {rate} Hz; the limit is 1,000 to 384,000 Hz, and 44,100 is usual"
            ));
        }
        if parameters.codec == CODEC_ID_VORBIS {
            let headers = parameters.extra_data.as_deref().unwrap_or_default();
            if !vorbis::has_small_codebooks(headers).map_err(|_| DAMAGED)? {
                return Err("its codebooks hold more than 8,388,608 values, which is the limit".into());
            }
        }
        match symphonia::default::get_codecs().make_audio_decoder(parameters, &AudioDecoderOptions::default()) {
            Ok(codec) => Ok(Self {
                track_id: track.id,
                codec,
                rate,
                length: track.num_frames,
            }),
            Err(Error::Unsupported(_)) => Err(unknown_codec.into()),
            Err(error) => Err(reason_for(&error)),
        }
    }
}

/// What is wrong with a file, worded for its author.
fn reason_for(error: &Error) -> String {
    match error {
        Error::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => CUT_SHORT.into(),
        Error::Unsupported(_) => "it is another kind of file".into(),
        _ => DAMAGED.into(),
    }
}

/// Runs part of the decoder, which may panic on a damaged file.
fn catching_panics<T>(run: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    panics::catch(run).unwrap_or_else(|| Err(DAMAGED.into()))
}

/// A clip that is being read from its start.
pub(super) struct Decoder {
    format: Box<dyn FormatReader>,
    stream: AudioStream,
    /// Whether the file may stop anywhere, since nothing in it says how long it is.
    is_open_ended: bool,
    /// Frames that have been decoded and not yet handed out.
    buffered: Vec<StereoSample>,
    /// How many frames have been handed out.
    position: u64,
}

impl Decoder {
    /// Reads a clip's headers, or says what is wrong with them.
    pub fn open(clip: &Clip) -> Result<Self, String> {
        catching_panics(|| {
            let source = MediaSourceStream::new(Box::new(Cursor::new(clip.clone())), Default::default());
            let format = symphonia::default::get_probe()
                .probe(&Hint::new(), source, Default::default(), Default::default())
                .map_err(|error| reason_for(&error))?;
            let is_open_ended = match format.format_info().format {
                FORMAT_ID_OGG | FORMAT_ID_FLAC => false,
                FORMAT_ID_WAVE => declared_wav_length(clip.as_ref()).is_some_and(|length| length >= UNKNOWN_WAV_LENGTH),
                _ => true,
            };
            let stream = AudioStream::first_in(&*format)?;
            Ok(Self {
                format,
                stream,
                is_open_ended,
                buffered: Vec::new(),
                position: 0,
            })
        })
    }

    /// The frames a second of what was last decoded.
    pub fn rate(&self) -> u32 {
        self.stream.rate
    }

    /// The name and value of each of the file's tags.
    pub fn tags(&mut self) -> Vec<(String, String)> {
        let mut metadata = self.format.metadata();
        let Some(revision) = metadata.skip_to_latest() else {
            return Vec::new();
        };
        let of_tracks = revision.per_track.iter().flat_map(|track| &track.metadata.tags);
        revision
            .media
            .tags
            .iter()
            .chain(of_tracks)
            .map(name_and_value)
            .collect()
    }

    /// The next frames that lie before frame number `end`. There are none at the end of the file, or where it is damaged.
    pub fn frames_before(&mut self, end: u64) -> Vec<StereoSample> {
        if self.position >= end {
            return Vec::new();
        }
        if self.buffered.is_empty() {
            self.buffered = catching_panics(|| self.decode()).unwrap_or_default();
        }
        let count = (end - self.position).min(self.buffered.len() as u64);
        self.position += count;
        self.buffered.drain(..count as usize).collect()
    }

    /// Checks that the file has sound, and that all of it is there. This only counts packets, since decoding them all would
    /// take seconds.
    pub fn check_whole(mut self) -> Result<(), String> {
        catching_panics(|| {
            let mut frames = self.decode()?.len() as u64;
            if frames == 0 {
                return Err("there is no sound in it".into());
            }
            while let Some(packet) = self.next_packet()? {
                frames += packet.dur.get();
            }
            // The other formats' readers notice by themselves.
            let is_flac = self.format.format_info().format == FORMAT_ID_FLAC;
            if is_flac && self.stream.length.is_some_and(|length| frames < length) {
                return Err(CUT_SHORT.into());
            }
            Ok(())
        })
    }

    /// How long the rest of the file plays. Like [`Decoder::check_whole`], this only counts packets.
    pub fn duration(mut self) -> Result<Duration, String> {
        catching_panics(|| {
            let mut seconds = 0.0;
            while let Some(packet) = self.next_packet()? {
                seconds += packet.dur.get() as f64 / f64::from(self.stream.rate);
            }
            Duration::try_from_secs_f64(seconds).map_err(|_| DAMAGED.into())
        })
    }

    /// The frames of the next packet that has any.
    fn decode(&mut self) -> Result<Vec<StereoSample>, String> {
        while let Some(packet) = self.next_packet()? {
            // A packet that cannot be decoded is passed over, as any player would.
            let Ok(audio) = self.stream.codec.decode(&packet) else {
                continue;
            };
            let mut samples = Vec::new();
            audio.copy_to_vec_interleaved::<f32>(&mut samples);
            if !samples.is_empty() {
                return Ok(downmix::to_stereo(&samples, audio.spec().channels()));
            }
        }
        Ok(Vec::new())
    }

    /// The next packet of the stream that is being played, going on into a further stream if there is one.
    fn next_packet(&mut self) -> Result<Option<Packet>, String> {
        loop {
            match self.format.next_packet() {
                Ok(Some(packet)) if packet.track_id != self.stream.track_id => {}
                Ok(packet) => return Ok(packet),
                Err(Error::ResetRequired) => self.stream = AudioStream::first_in(&*self.format)?,
                Err(Error::IoError(_)) if self.is_open_ended => return Ok(None),
                Err(error) => return Err(reason_for(&error)),
            }
        }
    }
}

fn declared_wav_length(file: &[u8]) -> Option<u32> {
    let bytes = file.get(4..8)?.try_into().ok()?;
    Some(u32::from_le_bytes(bytes))
}

/// In an MP3 file, all tags that people make up have one key, and their own name in a field of it.
fn name_and_value(tag: &Tag) -> (String, String) {
    let name = match tag.raw.sub_fields.iter().flatten().next() {
        Some(field) => field.value.to_string(),
        None => tag.raw.key.clone(),
    };
    (name, tag.raw.value.to_string())
}
