//! Which story a file belongs to.
//!
//! A story's root is the folder of the file that has its `story` section. Where several such files share a folder, each
//! is a story by itself.

use std::fs;
use std::path::{Component, Path, PathBuf};

use super::files::Documents;
use crate::base::diagnostic::FileId;
use crate::base::text;
use crate::base::yaml::{self, NodeCount};
use crate::host::Folder;
use crate::story::format::{file, story};
use crate::story::{Files, is_story_file};

/// How many folders up from a file its story's root can be.
const MAX_DEPTH: usize = 8;

fn text_of(path: &Path, open: &Documents) -> Option<String> {
    match open.get(path) {
        Some(document) => Some(document.text.to_string()),
        None => text::decode(&fs::read(path).ok()?).ok(),
    }
}

/// Whether a file has a `story` section.
fn has_header(path: &Path, open: &Documents) -> bool {
    if !is_story_file(&path.to_string_lossy()) {
        return false;
    }
    let Some(text) = text_of(path, open) else {
        return false;
    };
    let may_have_it = |line: &str| line.trim_start_matches(['{', '"', '\'']).starts_with(file::STORY.name);
    if !text.lines().any(may_have_it) {
        return false;
    }
    let documents = yaml::parse(&text, FileId::default(), &mut NodeCount::default()).roots;
    // Other tools' files may have a `story` too, but not with a first event or beside our sections.
    documents.iter().any(|document| {
        let has_start = |header: &yaml::Node| header.get(story::START.name).is_some();
        let is_beside_events = document.get(file::EVENTS.name).is_some();
        document
            .get(file::STORY.name)
            .is_some_and(|header| has_start(header) || is_beside_events)
    })
}

/// Whether a file directly in a folder has a `story` section.
fn holds_header(folder: &Path, open: &Documents) -> bool {
    let Ok(entries) = fs::read_dir(folder) else {
        return false;
    };
    entries.flatten().any(|entry| has_header(&entry.path(), open))
}

/// Whether a folder, with all that is below it, has just one story.
fn is_one_story(folder: &Path, open: &Documents) -> bool {
    let scripts = Folder::open(folder).map(|story| story.scripts()).unwrap_or_default();
    let with_header = scripts.iter().filter(|script| has_header(&folder.join(script), open));
    with_header.count() == 1
}

/// The folder or the single file of the story that a file is part of.
pub fn story_of(path: &Path, open: &Documents) -> Option<PathBuf> {
    if has_header(path, open) {
        let folder = path.parent().filter(|folder| is_one_story(folder, open));
        return Some(folder.unwrap_or(path).to_owned());
    }
    let mut folders = path.ancestors().skip(1).take(MAX_DEPTH);
    let root = folders.find(|folder| holds_header(folder, open))?;
    let is_hidden = |part: Component| part.as_os_str().to_string_lossy().starts_with('.');
    let is_read = !path.strip_prefix(root).ok()?.components().any(is_hidden);
    (is_read && is_one_story(root, open)).then(|| root.to_owned())
}
