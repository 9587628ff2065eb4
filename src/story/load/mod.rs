//! Files to a [`Story`], or to every fault in them.
//!
//! All names are declared first, so that anything may refer to anything. Each reader reports what is wrong and gives
//! `None` or a stand-in, and loading goes on: one run finds everything.

mod art;
mod cheats;
mod choice;
mod combat;
mod declare;
mod games;
mod grid;
mod header;
mod interludes;
pub mod keys;
mod maps;
mod names;
mod phrases;
mod play;
mod playthroughs;
mod prose;
mod read;
mod renames;
mod sounds;
mod steps;
mod things;
mod translations;
mod values;
mod words;

use std::collections::HashMap;
use std::sync::Arc;

pub use self::steps::label_fingerprint;
pub(super) use self::translations::Translator;
use super::{FileFault, Files, Owner, Story, Tables};
use crate::base::art::Picture;
use crate::base::diagnostic::{Code, Diagnostic, FileId, Sources, Span};
use crate::base::id::{BlockId, GameId, PlaceId};
use crate::base::text::{self, NotText};
use crate::base::yaml::{self, Node};
use crate::rules::games::GameKind;

/// The most bytes in a story, with its aliases expanded.
const MAX_STORY: usize = 256 << 20;

/// A story that cannot be played, and why.
#[derive(Debug)]
pub struct Rejected {
    /// Its files.
    pub sources: Sources,
    /// Its errors and warnings, in the order of the files.
    pub faults: Vec<Diagnostic>,
}

impl std::fmt::Display for Rejected {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.faults
            .iter()
            .try_for_each(|fault| writeln!(out, "{}\n", fault.render(&self.sources, false)))
    }
}

/// The code, message and hint for why a file cannot be read.
type Unread = (Code, String, &'static str);

fn unreadable(path: &str, fault: FileFault) -> Unread {
    match fault {
        FileFault::Missing => (
            Code::File,
            format!("there is no file `{path}`"),
            "paths start from the story's folder, and letter case matters",
        ),
        FileFault::Outside => (
            Code::File,
            format!("`{path}` leads out of the story's folder"),
            "copy the file into the folder",
        ),
        FileFault::TooLarge => (
            Code::Limit,
            format!("`{path}` is larger than 64 MiB, which is the limit"),
            "split it, or make it smaller",
        ),
        FileFault::Other(reason) => (
            Code::File,
            format!("`{path}` cannot be read: {reason}"),
            "see that it is an ordinary file, and that you may read it",
        ),
    }
}

struct Loader<'a> {
    files: &'a dyn Files,
    sources: Sources,
    faults: Vec<Diagnostic>,
    tables: Tables,
    /// The bytes read so far.
    size: usize,
    /// The values read so far.
    count: yaml::Count,
    /// What the pictures so far come to.
    pictures: art::Cost,
    /// The cells of the maps so far.
    cells: usize,
    /// The places that are things, each with its number on its map.
    things: HashMap<PlaceId, usize>,
    /// Why some of its own games could not be started.
    failed_starts: Vec<Diagnostic>,
    /// Whether part of the story could not be read.
    unread: bool,
    /// Images already decoded, by path.
    images: HashMap<String, Picture>,
    /// Whose steps are being read, and the outermost list around them.
    within: Option<(Owner, BlockId)>,
    game_scope: GameScope,
    renames: renames::Renames,
}

/// Whose facts can be asked for in what is being read. A game that is misspelt is `None`.
#[derive(Clone, Copy, PartialEq)]
enum GameScope {
    Nobody,
    During(Option<GameId>),
    After(Option<GameId>),
    Skill,
}

/// Loads a story.
pub fn load(files: &dyn Files) -> Result<Story, Rejected> {
    load_with(files, None)
}

/// The story that plays a game once, with some lines as its `with`.
pub fn exhibition<'a>(game: &Arc<GameKind>, with: impl Iterator<Item = &'a str>) -> Result<Story, Rejected> {
    let with: String = with.map(|line| format!("\n        {line}")).collect();
    let yaml = format!(
        "story: {{title: Arcade, start: game}}\nendings: {{over: Over}}\n\
        events:\n  game:\n    - play: {}\n      with: {}\n    - end: over\n",
        game.name,
        if with.is_empty() { "{}" } else { &with }
    );
    load_with(&super::Bundle::of(&yaml), game.script.as_ref().map(|_| game.clone()))
}

/// Loads a story that may also play a game of another's.
fn load_with(files: &dyn Files, guest: Option<Arc<GameKind>>) -> Result<Story, Rejected> {
    let mut loader = Loader {
        files,
        sources: Sources::default(),
        faults: Vec::new(),
        tables: Tables::default(),
        size: 0,
        count: yaml::Count::default(),
        pictures: art::Cost::default(),
        cells: 0,
        things: HashMap::new(),
        failed_starts: Vec::new(),
        unread: false,
        images: HashMap::new(),
        within: None,
        game_scope: GameScope::Nobody,
        renames: Default::default(),
    };
    for game in crate::rules::games::built_in().into_iter().map(Arc::new).chain(guest) {
        loader.tables.add_game(game);
    }
    let roots: Vec<Node> = files.scripts().iter().flat_map(|path| loader.script(path)).collect();
    let start = loader.story(roots);
    let faulty_entries = if start.is_some() {
        loader.translations()
    } else {
        Vec::new()
    };
    let Loader {
        sources,
        mut faults,
        tables,
        unread,
        failed_starts,
        ..
    } = loader;
    // A game that cannot start has no facts, so that may be why the story's are unknown.
    if !failed_starts.is_empty() && faults.iter().any(Diagnostic::is_error) {
        faults.retain(|fault| !sources.slice(fault.span).starts_with("game."));
        faults.extend(failed_starts);
    }
    // What seems undefined may well be in the part that could not be read.
    faults.retain(|fault| !(unread && fault.code == Code::UnknownName));
    faults.sort_by(|a, b| (a.span, a.code, &a.message).cmp(&(b.span, b.code, &b.message)));
    faults.dedup_by(|a, b| (a.span, &a.message) == (b.span, &b.message));
    match start {
        Some((heading, opening)) if !faults.iter().any(Diagnostic::is_error) => Ok(Story {
            sources,
            warnings: [faults, faulty_entries].concat(),
            header: heading,
            opening,
            tables,
        }),
        _ => Err(Rejected { sources, faults }),
    }
}

impl Loader<'_> {
    /// Reads a text file into the sources, or reports why it cannot be.
    fn source(&mut self, path: &str, decode: fn(&[u8]) -> Result<String, NotText>) -> Option<FileId> {
        let bytes = self.bytes(path);
        self.source_of(path, bytes, decode)
    }

    fn source_of(
        &mut self,
        path: &str,
        bytes: Result<super::Bytes, Unread>,
        decode: fn(&[u8]) -> Result<String, NotText>,
    ) -> Option<FileId> {
        let (text, fault) = match bytes.map(|bytes| decode(&bytes)) {
            Ok(Ok(text)) => (text, None),
            Ok(Err(unreadable)) => {
                let message = format!("this file {}", unreadable.message());
                (
                    unreadable.shown,
                    Some((unreadable.at, (Code::File, message, NotText::HINT))),
                )
            }
            Err(fault) => (String::new(), Some((0, fault))),
        };
        let file = self.sources.add(self.files.shown(path), text);
        fault.map_or(Some(file), |(at, (code, message, hint))| {
            self.fail(code, Span::new(file, at..at), message, hint)
        })
    }

    fn script(&mut self, path: &str) -> Vec<Node> {
        let Some(file) = self.source(path, text::decode) else {
            self.unread = true;
            return Vec::new();
        };
        let document = yaml::parse(self.sources.text(file), file, &mut self.count);
        self.faults.extend(document.faults);
        self.unread |= document.unread;
        self.size += document.expanded;
        if self.size > MAX_STORY {
            self.unread = true;
            let message = "with its aliases expanded, the story is larger than 256 MiB, which is the limit";
            self.fault(
                Code::Limit,
                Span::new(file, 0..0),
                message,
                "put repeated steps in an event and `call` it",
            );
            return Vec::new();
        }
        document.roots
    }

    fn bytes(&mut self, path: &str) -> Result<super::Bytes, Unread> {
        let too_much = || {
            (
                Code::Limit,
                format!("with `{path}` the story is larger than 256 MiB, which is the limit"),
                "remove what it does not use",
            )
        };
        if self.size > MAX_STORY {
            return Err(too_much());
        }
        let bytes = self.files.read(path).map_err(|fault| unreadable(path, fault))?;
        self.size += bytes.len();
        if self.size > MAX_STORY {
            Err(too_much())
        } else {
            Ok(bytes)
        }
    }

    fn fault(&mut self, code: Code, span: Span, message: impl Into<String>, hint: impl Into<String>) {
        self.faults.push(Diagnostic::new(code, span, message).hint(hint));
    }

    /// Reports a fault, for a reader that then has nothing to give.
    fn fail<T>(&mut self, code: Code, span: Span, message: impl Into<String>, hint: impl Into<String>) -> Option<T> {
        self.fault(code, span, message, hint);
        None
    }
}
