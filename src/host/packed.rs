//! A story put into a player that is already built, which is how `pack` needs no compiler.
//!
//! A program carries its story at the end of its own file, or in a file beside it: the [bundle's bytes](Bundle::to_bytes),
//! then their length in eight bytes, little-endian, then [`MARK`]. A page carries them gzipped, as base64, in [`HOLDER`].

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use base64::Engine;
use memchr::memmem;

use super::files::{publish, publish_program, reason};
use super::packed_folder::PackedFolder;
use crate::story::Bundle;

const MARK: &[u8; 16] = b"\0madang story 1\0";
/// The length and the mark.
const TAIL: usize = 8 + MARK.len();
/// The element of the page that holds its story. Base64 has no `<`, so no story can end it early.
const HOLDER: &str = r#"<script id="madang-story" type="application/gzip">"#;
/// The element by which a page says that it was built from this version of the engine.
const STAMP: &str = concat!(
    r#"<meta name="generator" content="Madang "#,
    env!("MADANG_STAMP"),
    r#"">"#
);
/// What a packed game's help starts with, by which any release's program is known.
pub const GREETING: &str = "A story made with Madang";
/// The name of the page that is looked for beside this program.
const PAGE: &str = "madang-player.html";
/// No player is larger, even unoptimized.
const MAX_PLAYER: u64 = 1 << 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum PlayerKind {
    Page,
    Windows,
    /// It cannot be signed with anything after its end.
    Mac,
    Unix,
}

/// Something that plays whichever story is put into it.
pub struct BlankPlayer {
    /// Where it is.
    pub path: PathBuf,
    kind: PlayerKind,
    bytes: Vec<u8>,
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

fn with_added(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Where a program looks for a story beside itself.
fn story_beside(program: &Path) -> PathBuf {
    if has_ending(program, &["exe"]) {
        program.with_extension("story")
    } else {
        with_added(program, ".story")
    }
}

/// The length of the story that comes before these last bytes of a file, if one does.
fn story_length(tail: &[u8]) -> Option<u64> {
    Some(u64::from_le_bytes(*tail.strip_suffix(MARK)?.last_chunk()?))
}

impl BlankPlayer {
    /// The player that is `given`, or else the one that suits the name of the `output`.
    pub fn find(given: Option<&Path>, output: &Path) -> Result<Self, String> {
        let wants_page = has_ending(output, &["html", "htm"]);
        let own =
            || std::env::current_exe().map_err(|fault| format!("cannot find this program's file: {}", reason(&fault)));
        let path = match given {
            Some(path) => path.to_owned(),
            None if wants_page => own()?.with_file_name(PAGE),
            None => own()?,
        };
        if given.is_none() && wants_page && !path.exists() {
            return Err(format!(
                "a game for the browser needs {PAGE}, and there is none at {}\n\
                 Make it with `web/build FOLDER` in Madang's source, then put it there or name it with --player.",
                path.display()
            ));
        }
        let player = Self::read(&path)?;
        if wants_page && player.kind != PlayerKind::Page {
            return Err(format!(
                "{} is a program, and a web page needs {PAGE} as its player",
                path.display()
            ));
        }
        Ok(player)
    }

    fn read(path: &Path) -> Result<Self, String> {
        let unreadable = |fault| format!("cannot read {}: {}", path.display(), reason(&fault));
        let facts = fs::metadata(path).map_err(unreadable)?;
        let could_be = facts.is_file() && facts.len() <= MAX_PLAYER;
        let mut bytes = if could_be {
            fs::read(path).map_err(unreadable)?
        } else {
            Vec::new()
        };
        let kind = match bytes[..] {
            [b'M', b'Z', ..] => PlayerKind::Windows,
            [0xcf, 0xfa, 0xed, 0xfe, ..] | [0xca, 0xfe, 0xba, 0xbe, ..] => PlayerKind::Mac,
            [0x7f, b'E', b'L', b'F', ..] => PlayerKind::Unix,
            _ => PlayerKind::Page,
        };
        let sign = if kind == PlayerKind::Page { HOLDER } else { GREETING };
        if memmem::find(&bytes, sign.as_bytes()).is_none() {
            return Err(format!(
                "{} is not a player: that is a `madang` program, or {PAGE}",
                path.display()
            ));
        }
        if kind == PlayerKind::Page && memmem::find(&bytes, STAMP.as_bytes()).is_none() {
            return Err(format!(
                "{} was built from another version of Madang, and might not play this story\n\
                 Make a new {PAGE} with `web/build FOLDER`, in the source of this version ({}).",
                path.display(),
                env!("MADANG_STAMP")
            ));
        }
        // A packed game will do, without its story.
        if let Some(length) = story_length(&bytes).and_then(|length| usize::try_from(length).ok()) {
            bytes.truncate((bytes.len() - TAIL).saturating_sub(length));
        }
        Ok(Self {
            path: path.to_owned(),
            kind,
            bytes,
        })
    }

    /// The files that make a game called `output`: the one to open, and the story if that goes `beside` it.
    pub fn outputs(&self, output: &Path, beside: bool) -> Result<Vec<PathBuf>, String> {
        let lacks_ending = self.kind == PlayerKind::Windows && !has_ending(output, &["exe"]);
        let game = if lacks_ending {
            with_added(output, ".exe")
        } else {
            output.to_owned()
        };
        if beside && self.kind == PlayerKind::Page {
            return Err("--beside is for programs; a web page always holds its story".into());
        }
        let story = (beside || self.kind == PlayerKind::Mac).then(|| story_beside(&game));
        if output.is_dir() || output.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(format!(
                "{} is a folder; -o takes the name of the game's file",
                output.display()
            ));
        }
        Ok([game].into_iter().chain(story).collect())
    }

    /// Writes the game to its [`outputs`](Self::outputs).
    pub fn pack(mut self, files: &Bundle, outputs: &[PathBuf]) -> Result<(), String> {
        let unwritable = |to: &Path, fault| format!("cannot write {}: {}", to.display(), reason(&fault));
        let game = &outputs[0];
        let mut story = files.to_bytes();
        if self.kind == PlayerKind::Page {
            self.embed(&story).map_err(|fault| unwritable(game, fault))?;
            return publish(game, &self.bytes).map_err(|fault| unwritable(game, fault));
        }
        story.extend((story.len() as u64).to_le_bytes());
        story.extend(MARK);
        match outputs.get(1) {
            Some(beside) => publish(beside, &story).map_err(|fault| unwritable(beside, fault))?,
            None => self.bytes.append(&mut story),
        }
        publish_program(game, &self.bytes).map_err(|fault| unwritable(game, fault))
    }

    fn embed(&mut self, story: &[u8]) -> io::Result<()> {
        let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
        zipped.write_all(story)?;
        let text = base64::prelude::BASE64_STANDARD.encode(zipped.finish()?);
        let start = memmem::find(&self.bytes, HOLDER.as_bytes()).map_or(0, |at| at + HOLDER.len());
        let length = memchr::memchr(b'<', &self.bytes[start..]).ok_or(io::Error::other("the player is cut short"))?;
        self.bytes.splice(start..start + length, text.bytes());
        Ok(())
    }
}

/// The story that this program carries or has beside it, if any.
pub fn packed_story() -> Option<Result<PackedFolder, String>> {
    let program = std::env::current_exe().ok()?;
    let beside = story_beside(&program);
    let carrier = if ends_in_story(&program) {
        program
    } else if beside.is_file() {
        beside
    } else {
        return None;
    };
    let damaged = || format!("the story in {} is damaged; get a fresh copy", carrier.display());
    Some(story_in(&carrier).ok_or_else(damaged))
}

/// Where its story should be, if this program has been given another name and so may have been parted from one.
pub fn missing_story() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    (!program.file_name()?.to_string_lossy().to_lowercase().contains("madang")).then(|| story_beside(&program))
}

/// Reads the length of the story that a file ends in, if it ends in one.
fn read_story_length(file: &mut File) -> Option<u64> {
    let mut tail = [0; TAIL];
    file.seek(SeekFrom::End(-(TAIL as i64))).ok()?;
    file.read_exact(&mut tail).ok()?;
    story_length(&tail)
}

fn ends_in_story(path: &Path) -> bool {
    File::open(path).is_ok_and(|mut file| read_story_length(&mut file).is_some())
}

fn story_in(path: &Path) -> Option<PackedFolder> {
    let mut file = File::open(path).ok()?;
    let length = read_story_length(&mut file)?;
    let from_end = i64::try_from(length).ok()?.checked_add(TAIL as i64)?;
    let start = file.seek(SeekFrom::End(-from_end)).ok()?;
    PackedFolder::open(file, start..start + length).ok()
}
