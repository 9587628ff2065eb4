//! What has been said and done lately, and the part of that which a save keeps.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::play::controller::{Filled, Line};
use crate::rules::world::{Notice, Presenter};

/// How many entries are kept in play.
const MAX_ENTRIES: usize = 2000;
/// The most entries that go into a save. A save is written at every choice.
const MAX_SAVED_ENTRIES: usize = 300;
/// The most bytes of entries that go into a save.
const MAX_SAVED_BYTES: usize = 64 * 1024;

/// One entry of the backlog.
#[derive(Clone, Debug)]
pub enum BacklogEntry {
    /// A line of the story.
    Line(Arc<Line>),
    /// The option that the player picked.
    Picked(Filled),
    /// A gain or loss.
    Notice(Notice),
    /// The title of a chapter.
    Chapter(Filled),
    /// An entry from before the save that play went on from.
    Recalled(Recalled),
}

/// An entry in the words that the player read, which no edit to the story can upset. It is part of the save format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[allow(missing_docs, reason = "each field is named after what it holds")]
pub enum Recalled {
    Narration(String),
    Said { who: String, name: String, says: String },
    Picked { picked: String },
    Notice { notice: String },
    Chapter { chapter: String },
}

impl Recalled {
    /// The entry as plain play prints it.
    pub fn plain(&self) -> String {
        match self {
            Self::Narration(text) => text.clone(),
            Self::Said { name, says, .. } => format!("{name}: {says}"),
            Self::Picked { picked } => format!("> {picked}"),
            Self::Notice { notice } => format!("[{notice}]"),
            Self::Chapter { chapter } => format!("-- {chapter} --"),
        }
    }
}

impl BacklogEntry {
    /// The entry in words.
    pub fn recalled(&self, presenter: Presenter) -> Recalled {
        match self {
            Self::Line(line) => {
                let says = line.text(presenter).into_text();
                let (Some((who, _)), Some(name)) = (&line.speaker, line.name(presenter)) else {
                    return Recalled::Narration(says);
                };
                Recalled::Said {
                    who: presenter.catalog.characters.name(*who).to_owned(),
                    name,
                    says,
                }
            }
            Self::Picked(option) => Recalled::Picked {
                picked: option.plain(presenter).into_owned(),
            },
            Self::Notice(notice) => Recalled::Notice {
                notice: notice.words(presenter),
            },
            Self::Chapter(title) => Recalled::Chapter {
                chapter: title.plain(presenter).into_owned(),
            },
            Self::Recalled(recalled) => recalled.clone(),
        }
    }
}

/// The latest entries. Each keeps its number as older ones drop off.
#[derive(Clone, Default)]
pub struct Backlog {
    entries: VecDeque<BacklogEntry>,
    /// How many entries have dropped off the front.
    forgotten: usize,
}

impl Backlog {
    /// The backlog that a save kept.
    pub(super) fn restored(saved: &[Recalled]) -> Self {
        let saved = &saved[saved.len().saturating_sub(MAX_ENTRIES)..];
        let entries = saved.iter().cloned().map(BacklogEntry::Recalled).collect();
        Self { entries, forgotten: 0 }
    }

    /// Puts the line that is on screen after loading in place of its own entry. If no entry has its words, it has been reworded
    /// or translated, and is taken to be the last line. In a game it is then left out, since the game may have spoken after it.
    pub(super) fn restore_line(&mut self, line: Arc<Line>, is_in_game: bool, presenter: Presenter) {
        let line = BacklogEntry::Line(line);
        let words = line.recalled(presenter);
        let has_same_words = |entry: &BacklogEntry| matches!(entry, BacklogEntry::Recalled(saved) if *saved == words);
        let is_line = |entry: &BacklogEntry| {
            matches!(
                entry,
                BacklogEntry::Recalled(Recalled::Narration(_) | Recalled::Said { .. })
            )
        };
        let same_line = self.entries.iter().rposition(has_same_words);
        let last_line = self.entries.iter().rposition(is_line);
        match (same_line, last_line) {
            (Some(index), _) => self.entries[index] = line,
            (None, Some(_)) if is_in_game => {}
            (None, Some(index)) => self.entries[index] = line,
            (None, None) => self.push(line),
        }
    }

    pub(super) fn push(&mut self, entry: BacklogEntry) {
        if self.entries.len() == MAX_ENTRIES {
            self.entries.pop_front();
            self.forgotten += 1;
        }
        self.entries.push_back(entry);
    }

    /// Goes back to when there had been so many entries.
    pub(super) fn rewind(&mut self, count: usize) {
        self.entries.truncate(count.saturating_sub(self.forgotten));
    }

    /// How many entries there have been.
    pub fn count(&self) -> usize {
        self.forgotten + self.entries.len()
    }

    /// The entries from the `first` on, each with its number.
    pub fn from(&self, first: usize) -> impl DoubleEndedIterator<Item = (usize, &BacklogEntry)> {
        (self.forgotten..self.count())
            .zip(&self.entries)
            .skip(first.saturating_sub(self.forgotten))
    }

    /// What a save keeps of the time when there had been so many entries.
    pub(super) fn to_save(&self, count: usize, presenter: Presenter) -> Vec<Recalled> {
        let newest_first = self.entries.iter().take(count.saturating_sub(self.forgotten)).rev();
        let mut saved = Vec::new();
        let mut bytes = 0;
        for entry in newest_first.take(MAX_SAVED_ENTRIES) {
            let recalled = entry.recalled(presenter);
            bytes += recalled.plain().len();
            if bytes > MAX_SAVED_BYTES {
                break;
            }
            saved.push(recalled);
        }
        saved.reverse();
        saved
    }
}
