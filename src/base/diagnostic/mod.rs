//! A fault in a story: what it is, where it is, and how to mend it.

mod file;
mod render;
mod source;
mod suggest;

pub use file::{FileFault, Unusable};
pub use render::{is_hidden, printable};
pub use source::{FileId, Location, Sources, Span};
pub use suggest::{Speller, did_you_mean, hint_for, nearest, one_of};

/// How much a diagnostic matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Severity {
    /// The story is broken.
    Error,
    /// The story runs, but probably not as its author meant.
    Warning,
    /// Something that could not be settled either way.
    Note,
}

impl Severity {
    /// The word for it in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        }
    }
}

macro_rules! codes {
    ($($variant:ident $name:literal $severity:ident $doc:literal,)*) => {
        /// The kind of a fault. Scripts depend on these names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Code { $(#[doc = $doc] $variant,)* }

        impl Code {
            /// The name for it in reports.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// How much faults of this kind matter.
            pub fn severity(self) -> Severity {
                match self { $(Self::$variant => Severity::$severity,)* }
            }
        }
    };
}

codes! {
    Yaml "yaml" Error "Not readable as YAML.",
    UnknownKey "unknown-key" Error "A key that means nothing there.",
    UnknownName "unknown-name" Error "A name that nothing defines.",
    Duplicate "duplicate" Error "Something defined twice.",
    Missing "missing" Error "A required key or value is absent.",
    Type "type" Error "A value of the wrong kind, or out of range.",
    Expression "expression" Error "An expression that cannot be read.",
    Markup "markup" Error "A faulty tag or `${}` in text.",
    File "file" Error "A file that cannot be used.",
    Limit "limit" Error "Something larger than the engine accepts.",
    LostText "lost-text" Warning "Part of a line would be dropped, joined or given to nobody.",
    DoesNotFit "does-not-fit" Warning "Too large for an 80×24 terminal.",
    Unused "unused" Warning "Defined, but nothing uses it.",
    DeadEnd "dead-end" Error "An event runs out of steps.",
    EmptyChoice "empty-choice" Error "A menu is left with nothing to pick.",
    EndlessLoop "endless-loop" Error "A cycle that never needs the player.",
    SoftLock "soft-lock" Error "A state from which no ending can be reached.",
    Runtime "runtime" Error "A step that cannot be carried out, such as a division by zero.",
    Unreachable "unreachable" Warning "No route leads there.",
    NeverTrue "never-true" Warning "A condition that never holds.",
    Undecided "undecided" Note "Exploration could not settle it within its budget.",
    Playthrough "playthrough" Error "One of the author's playthroughs went another way.",
}

/// One fault.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    /// Its kind.
    pub code: Code,
    /// What is wrong, in a few words.
    pub message: String,
    /// Where.
    pub span: Span,
    /// How to mend it.
    pub hint: Option<String>,
    /// A second place that takes part, and its part.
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

    /// Adds the way to mend it.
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

    /// Whether the story is broken by it.
    pub fn is_error(&self) -> bool {
        self.code.severity() == Severity::Error
    }
}

/// A fault inside one piece of text, such as an expression, whose reader does not know where the text stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    /// Its kind.
    pub code: Code,
    /// The bytes of the text that are at fault.
    pub range: std::ops::Range<usize>,
    /// What is wrong.
    pub message: String,
    /// How to mend it.
    pub hint: String,
}

impl Flaw {
    /// A flaw with its hint.
    pub fn new(code: Code, range: std::ops::Range<usize>, message: impl Into<String>, hint: impl Into<String>) -> Self {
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

    /// Whether it is [`Flaw::silent`].
    pub fn is_silent(&self) -> bool {
        self.message.is_empty()
    }

    /// The same flaw, seen from a text in which the faulty one starts at `offset`.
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

/// `text` cut to a length that a message can quote.
pub fn excerpt(text: &str) -> String {
    match text
        .char_indices()
        .find(|&(_, c)| c == '\n')
        .into_iter()
        .chain(text.char_indices().nth(60))
        .min()
    {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
