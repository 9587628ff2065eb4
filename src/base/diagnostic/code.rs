//! The kinds of fault, and how much each matters.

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
    /// The word for this severity in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        }
    }
}

/// Declares [`Code`] from a list of each kind's variant, name, severity and description.
macro_rules! codes {
    ($($variant:ident $name:literal $severity:ident $doc:literal,)*) => {
        /// The kind of a fault. Scripts depend on these names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Code { $(#[doc = $doc] $variant,)* }

        impl Code {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name for this kind in reports.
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
    Division "division" Warning "A meter or a screen divides by what may be 0, and would then be left out.",
    DoesNotFit "does-not-fit" Warning "Too large for an 80×24 terminal.",
    Picture "picture" Warning "An image that would show as nothing, or a whole sheet as one figure.",
    Unused "unused" Warning "Defined, but nothing uses it.",
    DeadEnd "dead-end" Error "An event runs out of steps.",
    EmptyChoice "empty-choice" Error "A menu is left with nothing to pick.",
    EndlessLoop "endless-loop" Error "A cycle that never needs the player.",
    SoftLock "soft-lock" Error "A state from which no ending can be reached.",
    Runtime "runtime" Error "A step that cannot be carried out, such as a division by zero.",
    Assertion "assertion" Error "An `assert`, or a rule of `always`, that does not hold.",
    Unwon "unwon" Warning "The story needs an outcome of a game that no real play was found to reach.",
    Unreachable "unreachable" Warning "No route leads there.",
    NeverTrue "never-true" Warning "A condition that never holds.",
    Undecided "undecided" Note "Exploration could not settle it within its budget.",
    Playthrough "playthrough" Error "One of the author's playthroughs went another way.",
}
