//! What has been said and done lately, and the part of that which a save keeps.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::play::controller::{Filled, Line};
use crate::rules::world::{Notice, Presenter};

/// How many entries are kept in play.
const KEPT: usize = 2000;
/// The most entries, and the most bytes of them, that go into a save. One is written at every choice.
const SAVED: (usize, usize) = (300, 64 << 10);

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
    /// Any of those, from before the save that play went on from.
    Recalled(Recalled),
}

/// An entry in the words that the player read, which no edit to the story can upset. It is part of the save format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[expect(missing_docs, reason = "each field is named after what it holds")]
pub enum Recalled {
    Narration(String),
    Said { who: String, name: String, says: String },
    Picked { picked: String },
    Notice { notice: String },
    Chapter { chapter: String },
}

impl Recalled {
    /// It as plain play prints it.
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
    /// It in words.
    pub fn recalled(&self, presenter: Presenter) -> Recalled {
        match self {
            Self::Line(line) => {
                match (
                    line.speaker.as_ref().zip(line.name(presenter)),
                    line.text(presenter).into_text(),
                ) {
                    (Some((&(who, _), name)), says) => Recalled::Said {
                        who: presenter.catalog.characters.name(who).to_owned(),
                        name,
                        says,
                    },
                    (None, text) => Recalled::Narration(text),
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
    forgotten: usize,
}

impl Backlog {
    /// The backlog that a save kept, whose last line is `showing` in the author's present words.
    pub(super) fn restored(saved: &[Recalled], showing: Option<Arc<Line>>) -> Self {
        let saved = &saved[saved.len().saturating_sub(KEPT)..];
        let mut entries: VecDeque<_> = saved.iter().cloned().map(BacklogEntry::Recalled).collect();
        let last_line = saved
            .iter()
            .rposition(|entry| matches!(entry, Recalled::Narration(_) | Recalled::Said { .. }));
        match (showing.map(BacklogEntry::Line), last_line) {
            (Some(line), Some(at)) => entries[at] = line,
            (line, _) => entries.extend(line),
        }
        Self { entries, forgotten: 0 }
    }

    pub(super) fn push(&mut self, entry: BacklogEntry) {
        if self.entries.len() == KEPT {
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
        let (latest, mut bytes) = (self.entries.iter().take(count.saturating_sub(self.forgotten)).rev(), 0);
        let fits = |entry: &Recalled| {
            bytes += entry.plain().len();
            bytes <= SAVED.1
        };
        let mut saved: Vec<_> = latest
            .take(SAVED.0)
            .map(|entry| entry.recalled(presenter))
            .take_while(fits)
            .collect();
        saved.reverse();
        saved
    }
}
