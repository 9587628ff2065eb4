//! A fault in a story: what it is, where it is, and how to mend it.

mod code;
mod file;
mod printable;
mod render;
mod route;
mod scalar;
mod source;
mod suggest;

use std::ops::Range;

pub use code::{Code, Severity};
pub use file::{Bytes, Fetch, FileFault, UnusableFile};
pub use printable::{excerpt, is_hidden, printable};
pub use route::playthrough_in_yaml;
pub use scalar::range_as_written;
pub use source::{FileId, Sources, Span};
pub use suggest::{Speller, did_you_mean, hint_for, nearest, one_of};

/// One fault in a story, with all that its report needs.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    /// The kind of fault.
    pub code: Code,
    /// What is wrong, in a few words.
    pub message: String,
    /// Where the fault is.
    pub span: Span,
    /// How to mend the fault.
    pub hint: Option<String>,
    /// A second place that takes part in the fault, with a label that says how.
    pub other: Option<Box<(Span, String)>>,
    /// The moves of a playthrough that gets there, each a key and its value.
    pub route: Option<Box<[(&'static str, String)]>>,
}

impl Diagnostic {
    /// A fault without a hint.
    pub fn new(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self {
            code,
            message: message.into(),
            span,
            hint: None,
            other: None,
            route: None,
        }
    }

    /// Adds a hint on how to mend the fault.
    #[must_use]
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Points at a second place too.
    #[must_use]
    pub fn also(mut self, span: Span, label: impl Into<String>) -> Self {
        self.other = Some(Box::new((span, label.into())));
        self
    }

    /// Whether the story is broken by this fault.
    pub fn is_error(&self) -> bool {
        self.code.severity() == Severity::Error
    }

    /// Its place and its message.
    pub fn on_one_line(&self, sources: &Sources) -> String {
        format!("{}: {}", sources.locate(self.span), printable(&self.message))
    }
}

/// A fault inside one piece of text, such as an expression, whose reader does not know where the text stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    /// The kind of fault.
    pub code: Code,
    /// The bytes of the text that are at fault.
    pub range: Range<usize>,
    /// What is wrong.
    pub message: String,
    /// How to mend the fault.
    pub hint: String,
}

impl Flaw {
    /// A flaw with its hint.
    pub fn new(code: Code, range: Range<usize>, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self {
            code,
            range,
            message: message.into(),
            hint: hint.into(),
        }
    }

    /// A flaw that only follows from one that has been reported, and so has nothing to say.
    pub fn silent() -> Self {
        Self::new(Code::Expression, 0..0, "", "")
    }

    /// Whether this flaw is [`Flaw::silent`].
    pub fn is_silent(&self) -> bool {
        self.message.is_empty()
    }

    /// This flaw, seen from a text in which the faulty one starts at `offset`.
    #[must_use]
    pub fn shifted(mut self, offset: usize) -> Self {
        self.range = self.range.start + offset..self.range.end + offset;
        self
    }

    /// The flaw as a diagnostic at its real place.
    pub fn at(self, span: Span) -> Diagnostic {
        Diagnostic::new(self.code, span, self.message).hint(self.hint)
    }
}
