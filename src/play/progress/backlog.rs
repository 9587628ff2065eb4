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
    /// The backlog that a save kept, whose last line is `showing` in the author's present words.
    pub(super) fn restored(saved: &[Recalled], showing: Option<Arc<Line>>) -> Self {
        let saved = &saved[saved.len().saturating_sub(MAX_ENTRIES)..];
        let mut entries: VecDeque<_> = saved.iter().cloned().map(BacklogEntry::Recalled).collect();
        let last_line = saved
            .iter()
            .rposition(|entry| matches!(entry, Recalled::Narration(_) | Recalled::Said { .. }));
        if let Some(line) = showing {
            match last_line {
                Some(index) => entries[index] = BacklogEntry::Line(line),
                None => entries.push_back(BacklogEntry::Line(line)),
            }
        }
        Self { entries, forgotten: 0 }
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
