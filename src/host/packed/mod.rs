//! A story put into a player that is already built, which is how `pack` needs no compiler.
//!
//! A program carries its story at the end of its own file, or in a file beside it: the [bundle's bytes](Bundle::to_bytes),
//! then their length in eight bytes, little-endian, then [`MARK`]. `page.rs` says how a web page carries one.

mod carried;
pub mod executable;
mod folder;
mod late_files;
mod page;
mod zip;

use std::fs;
use std::path::{Path, PathBuf};

use memchr::memmem;

pub use self::carried::{missing_story, packed_story};
use super::files::{publish, publish_program, reason};
use crate::story::Bundle;

const MARK: &[u8; 16] = b"\0madang story 1\0";
/// The length and the mark.
const TAIL: usize = 8 + MARK.len();
/// The element by which a page says that it was built from this version of the engine. A program has it too, since it
/// has this constant.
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

fn is_zip(path: &Path) -> bool {
    has_ending(path, &["zip"])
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

/// This program's file, and not a link to it.
fn own_program() -> Result<PathBuf, String> {
    let path =
        std::env::current_exe().map_err(|fault| format!("cannot find this program's file: {}", reason(&fault)))?;
    Ok(if path.is_symlink() {
        path.canonicalize().unwrap_or(path)
    } else {
        path
    })
}

/// Why a file will not do as a player, if it will not.
fn flaw_of(kind: PlayerKind, bytes: &[u8]) -> Option<String> {
    let has = |words: &str| memmem::find(bytes, words.as_bytes()).is_some();
    let is_page = kind == PlayerKind::Page;
    let is_cut_short = if is_page {
        has(page::GENERATOR) && !page::is_whole(bytes)
    } else {
        executable::declared_length(bytes).is_some_and(|length| length > bytes.len() as u64)
    };
    if is_cut_short {
        return Some("is cut short; get a fresh copy".into());
    }
    if !has(if is_page { page::HOLDER } else { GREETING }) {
        return Some(format!("is not a player: that is a `madang` program, or {PAGE}"));
    }
    if !has(STAMP) {
        return Some(format!(
            "was built from another version of Madang, and might not play this story\n\
             Take the player from the release of this version ({}). In its source, `web/build FOLDER` makes {PAGE}.",
            env!("MADANG_STAMP")
        ));
    }
    None
}

impl BlankPlayer {
    /// The player that is `given`, or else the one that suits the name of the `output`.
    pub fn find(given: Option<&Path>, output: &Path) -> Result<Self, String> {
        let wants_page = has_ending(output, &["html", "htm"]) || (is_zip(output) && given.is_none());
        let path = match given {
            Some(path) => path.to_owned(),
            None if wants_page => own_program()?.with_file_name(PAGE),
            None => own_program()?,
        };
        if given.is_none() && wants_page && !path.exists() {
            return Err(format!(
                "a game for the browser needs {PAGE}, and there is none at {}\n\
                 It comes with each release, and `web/build FOLDER` makes it in Madang's source. Put it there, or name \
                 it with --player.",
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
        if let Some(flaw) = flaw_of(kind, &bytes) {
            return Err(format!("{} {flaw}", path.display()));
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
    fn game_files(&self, output: &Path, beside: bool) -> Vec<PathBuf> {
        let mut game = output.to_owned();
        if is_zip(output) {
            let stem = output.file_stem().unwrap_or_default();
            // itch.io opens the page of that name.
            game = if self.kind == PlayerKind::Page {
                "index.html".into()
            } else {
                stem.into()
            };
        }
        if self.kind == PlayerKind::Windows && !has_ending(&game, &["exe"]) {
            game = with_added(&game, ".exe");
        }
        let story = (beside || self.kind == PlayerKind::Mac).then(|| story_beside(&game));
        [game].into_iter().chain(story).collect()
    }

    /// The files that [`pack`](Self::pack) will write.
    pub fn outputs(&self, output: &Path, beside: bool) -> Result<Vec<PathBuf>, String> {
        if beside && self.kind == PlayerKind::Page {
            return Err("--beside is for programs; a web page always holds its story".into());
        }
        if output.is_dir() || output.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(format!(
                "{} is a folder; -o takes the name of the game's file",
                output.display()
            ));
        }
        if is_zip(output) {
            return Ok(vec![output.to_owned()]);
        }
        Ok(self.game_files(output, beside))
    }

    /// Writes a game called `output`.
    pub fn pack(self, story: &Bundle, output: &Path, beside: bool) -> Result<(), String> {
        let unwritable = |to: &Path, fault| format!("cannot write {}: {}", to.display(), reason(&fault));
        let paths = self.game_files(output, beside);
        let is_program = self.kind != PlayerKind::Page;
        let contents = if is_program {
            program_with_story(self.bytes, story, paths.len() > 1)
        } else {
            vec![page::with_story(&self.bytes, story).map_err(|fault| unwritable(output, fault))?]
        };
        let mut files = Vec::new();
        for (path, bytes) in paths.into_iter().zip(contents) {
            files.push(GameFile {
                path,
                bytes,
                is_program: is_program && files.is_empty(),
            });
        }
        if is_zip(output) {
            let written = zip::zipped(&files).and_then(|archive| publish(output, &archive));
            return written.map_err(|fault| unwritable(output, fault));
        }
        // The story comes first, so that no program is left without one.
        for file in files.iter().rev() {
            let write = if file.is_program { publish_program } else { publish };
            write(&file.path, &file.bytes).map_err(|fault| unwritable(&file.path, fault))?;
        }
        Ok(())
    }
}

/// One of the files that a player gets.
struct GameFile {
    path: PathBuf,
    bytes: Vec<u8>,
    is_program: bool,
}

/// The bytes of a game's program, and then those of its story if that goes `beside` it.
fn program_with_story(mut program: Vec<u8>, story: &Bundle, beside: bool) -> Vec<Vec<u8>> {
    let mut story = story.to_bytes();
    story.extend((story.len() as u64).to_le_bytes());
    story.extend(MARK);
    if beside {
        return vec![program, story];
    }
    program.append(&mut story);
    vec![program]
}
