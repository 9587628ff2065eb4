//! Music and effects: reading their files, and mixing them into samples for a host to play.

mod beep;
mod clip;
mod decoder;
mod downmix;
mod fader;
mod looping;
mod mixer;
mod speech;
mod voice;
mod vorbis;

pub use beep::Beep;
pub use clip::Clip;
pub use mixer::Mixer;

/// What the game asks of a [`Mixer`].
#[derive(Clone, Debug, PartialEq)]
pub enum SoundOrder {
    /// Fades over to this music, which loops, or to silence.
    Music(Option<Clip>),
    /// Fades over to a game's music. What it interrupts keeps its place, and goes on from there when it is next asked for.
    GameMusic(Option<Clip>),
    /// Plays a clip once.
    Effect(Clip),
    /// Stops the story's effects.
    StopEffects,
    /// Stops whoever is speaking, and plays these recordings one after the other.
    Speech(Vec<Clip>),
    /// Plays one of the engine's own sounds.
    Beep(Beep),
    /// Sets the volumes.
    Volumes(Volumes),
}

/// How loud things are, in percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Volumes {
    /// The volume of the music.
    pub music: u8,
    /// The volume of effects and of the engine's own sounds.
    pub effects: u8,
    /// The volume of spoken lines.
    pub voices: u8,
}

/// One frame of sound: a left and a right sample, from -1 to 1.
pub type StereoSample = [f32; 2];
