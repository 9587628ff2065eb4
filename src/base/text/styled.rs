//! Text whose parts look different.

use std::ops::Range;

use super::Style;

/// How the typewriter treats a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    /// Whether the run is typed slowly.
    pub slow: bool,
    /// How many pauses are made before the run.
    pub pauses: u8,
}

/// A stretch of text with one look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The byte at which the run ends. It starts where the run before it ends.
    pub end: usize,
    /// How the run looks.
    pub style: Style,
    /// How the typewriter treats the run.
    pub pace: Pace,
}

/// Text and its runs. It holds no control character but the line break.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Styled {
    text: String,
    runs: Vec<Run>,
}

impl Styled {
    /// Text in one style.
    pub fn new(text: &str, style: Style) -> Self {
        Self::default().and(text, style)
    }

    /// This text with more text after it.
    #[must_use]
    pub fn and(mut self, text: &str, style: Style) -> Self {
        self.push(text, style, Pace::default());
        self
    }

    /// Adds text at the end.
    pub fn push(&mut self, text: &str, style: Style, pace: Pace) {
        self.text += &super::clean(text);
        self.runs.push(Run {
            end: self.text.len(),
            style,
            pace,
        });
    }

    /// Adds other styled text at the end.
    pub fn append(&mut self, other: &Styled) {
        let offset = self.text.len();
        self.text += &other.text;
        self.runs.extend(other.runs.iter().map(|run| Run {
            end: run.end + offset,
            ..*run
        }));
    }

    /// Takes away the last character, if it is `last`.
    pub fn drop_last(&mut self, last: char) {
        if !self.text.ends_with(last) {
            return;
        }
        self.text.pop();
        let length = self.text.len();
        for run in self.runs.iter_mut().rev().take_while(|run| run.end > length) {
            run.end = length;
        }
    }

    /// The text without its styles.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Drops the styles, and gives the text.
    pub fn into_text(self) -> String {
        self.text
    }

    /// The parts of the runs that lie in `range`, each as its range of bytes and the run that it belongs to.
    pub fn runs(&self, range: Range<usize>) -> impl Iterator<Item = (Range<usize>, &Run)> {
        let first = self.runs.partition_point(|run| run.end <= range.start);
        let mut start = range.start;
        self.runs[first..].iter().map_while(move |run| {
            let part = start..run.end.min(range.end);
            start = part.end;
            (part.start < range.end).then_some((part, run))
        })
    }
}

impl From<&str> for Styled {
    fn from(text: &str) -> Self {
        Self::new(text, Style::PLAIN)
    }
}

impl From<String> for Styled {
    fn from(text: String) -> Self {
        Self::new(&text, Style::PLAIN)
    }
}
