//! What exploring has found, and what it has and has not proven.

use std::collections::BTreeMap;

use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::{EndingId, Rows};

/// The most notes that name one thing each.
const NOTES: usize = 25;

/// What a story can be proven free of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    SoftLock,
    /// Any fault that stops play.
    DeadEnd,
    Unreachable,
}

impl Topic {
    const ALL: [(Self, &str); 3] = [
        (Self::SoftLock, "soft-lock"),
        (Self::DeadEnd, "dead end"),
        (Self::Unreachable, "unreachable part"),
    ];

    fn of(code: Code) -> Option<Self> {
        match code {
            Code::SoftLock => Some(Self::SoftLock),
            Code::Unreachable | Code::NeverTrue => Some(Self::Unreachable),
            Code::Undecided => None,
            _ => Some(Self::DeadEnd),
        }
    }
}

/// Why something is left undecided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    Budget,
    Values,
    Calls,
    NoPlaythrough,
}

impl Doubt {
    fn reason(self) -> &'static str {
        match self {
            Self::Budget => "it needs more work than the budget allows",
            Self::Values => "it hangs on numbers, texts or the course of a game that cannot be followed exactly",
            Self::Calls => "events call each other in more ways than can be followed",
            Self::NoPlaythrough => "one showed by a way that no playthrough can spell out",
        }
    }
}

/// How an ending was come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// By a route that a playthrough can take.
    Route {
        /// Its length.
        moves: usize,
        /// Whether it needs a cheat.
        cheats: bool,
    },
    /// Only by the course of a game, or by a cheat or item in mid-line.
    WithoutRoute,
    /// Not at all.
    None,
}

/// What the explorer found.
#[derive(Debug, Default)]
pub struct Findings {
    /// Errors, warnings and notes.
    pub faults: Vec<Diagnostic>,
    /// How each ending was come to.
    pub arrivals: Rows<EndingId, Arrival>,
    doubts: BTreeMap<Topic, Doubt>,
    notes: usize,
}

impl Findings {
    pub(super) fn doubt(&mut self, topic: Topic, doubt: Doubt) {
        self.doubts.entry(topic).or_insert(doubt);
    }

    /// Leaves something undecided.
    pub(super) fn note(&mut self, topic: Topic, doubt: Doubt, span: Span, message: impl Into<String>) {
        self.doubt(topic, doubt);
        self.notes += 1;
        let advice = match topic {
            Topic::Unreachable => "to settle it, write a playthrough that gets here",
            Topic::SoftLock | Topic::DeadEnd => "`madang test --random 1000` may run into it",
        };
        let note = match self.notes {
            ..=NOTES => Diagnostic::new(Code::Undecided, span, message).hint(format!("{}; {advice}", doubt.reason())),
            notes if notes == NOTES + 1 => Diagnostic::new(
                Code::Undecided,
                span,
                "more places are undecided, of which this is the first",
            )
            .hint("`madang test --coverage` lists the lines that no playthrough shows"),
            _ => return,
        };
        self.faults.push(note);
    }

    /// What has been proven, and what has not and why. It says nothing of the kinds of fault that were found.
    pub fn verdict(&self) -> String {
        let is_clear =
            |&(topic, _): &(Topic, &str)| !self.faults.iter().any(|fault| Topic::of(fault.code) == Some(topic));
        let names = |doubt: Option<Doubt>| {
            let topics = Topic::ALL
                .into_iter()
                .filter(is_clear)
                .filter(|(topic, _)| self.doubts.get(topic).copied() == doubt);
            let names: Vec<&str> = topics.map(|(_, name)| name).collect();
            names.split_last().map(|(last, others)| {
                if others.is_empty() {
                    (*last).to_owned()
                } else {
                    format!("{} or {last}", others.join(", "))
                }
            })
        };
        let doubts = [Doubt::Budget, Doubt::Values, Doubt::Calls, Doubt::NoPlaythrough].into_iter();
        let unproven = doubts.filter_map(|doubt| {
            Some(format!(
                "Not proven that there is no {}: {}.",
                names(Some(doubt))?,
                doubt.reason()
            ))
        });
        let proven = names(None).map(|names| format!("No {names}: proven."));
        proven.into_iter().chain(unproven).collect::<Vec<_>>().join(" ")
    }
}
