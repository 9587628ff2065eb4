//! What exploring has found, and what it has and has not proven.

use std::collections::BTreeMap;

use super::answer::UnknownReason;
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::{EndingId, Rows};

/// The most `undecided` notes that name one place each.
const MAX_NOTES: usize = 25;

/// What can be proven of a story.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(
    clippy::enum_variant_names,
    reason = "each property is the absence of a kind of fault"
)]
pub(super) enum Property {
    NoSoftLock,
    /// No fault of any kind stops play.
    NoDeadEnd,
    NoUnreachablePart,
    /// No `assert`, and no rule of `always`, can fail.
    NoBrokenRule,
}

impl Property {
    /// The properties that the verdict speaks of in any story.
    pub const USUAL: [Self; 3] = [Self::NoSoftLock, Self::NoDeadEnd, Self::NoUnreachablePart];

    /// The property that a diagnostic disproves.
    fn disproven_by(code: Code) -> Option<Self> {
        match code {
            Code::SoftLock => Some(Self::NoSoftLock),
            Code::Unreachable | Code::NeverTrue => Some(Self::NoUnreachablePart),
            Code::Assertion => Some(Self::NoBrokenRule),
            Code::Undecided | Code::Unwon => None,
            _ => Some(Self::NoDeadEnd),
        }
    }

    /// What the verdict calls the fault whose absence the property is.
    fn fault_name(self) -> &'static str {
        match self {
            Self::NoSoftLock => "soft-lock",
            Self::NoDeadEnd => "dead end",
            Self::NoUnreachablePart => "unreachable part",
            Self::NoBrokenRule => "broken rule",
        }
    }

    /// What an author can do about a place at which the property is undecided.
    fn advice(self) -> &'static str {
        match self {
            Self::NoUnreachablePart => "to settle it, write a playthrough that gets here",
            Self::NoSoftLock | Self::NoDeadEnd | Self::NoBrokenRule => "`madang test --random 1000` may run into it",
        }
    }
}

/// Whether a story has a [`Property`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PropertyStatus {
    Proven,
    Disproven,
    Unknown(UnknownReason),
}

/// How an ending was come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// By a route that a playthrough can take.
    Route {
        /// The length of the route.
        moves: usize,
        /// Whether the route needs a cheat.
        cheats: bool,
    },
    /// Only by the course of a game, or by a cheat or item in mid-line.
    WithoutRoute,
    /// Only by an outcome of a game that no real play has reached.
    Unwon,
    /// Not at all.
    None,
}

/// What the explorer found.
#[derive(Debug)]
pub struct Findings {
    /// Errors, warnings and notes.
    pub faults: Vec<Diagnostic>,
    /// How each ending was come to.
    pub arrivals: Rows<EndingId, Arrival>,
    /// The endings that real play has come to, with every game on the way played by the checker or by a playthrough.
    pub played_endings: Vec<EndingId>,
    /// How many of the author's own rules are proven to hold.
    pub proven_rules: usize,
    /// A property without an entry has not been examined. Only [`Self::conclude`] enters one as proven.
    statuses: BTreeMap<Property, PropertyStatus>,
    /// How many places are undecided, named or not.
    undecided_places: usize,
    /// For each property, the index among the faults of the note that says that its work ran out.
    budget_notes: BTreeMap<Property, usize>,
}

impl Findings {
    /// Findings in which nothing is found, and nothing proven.
    pub(super) fn new() -> Self {
        Self {
            faults: Vec::new(),
            arrivals: Rows::default(),
            played_endings: Vec::new(),
            proven_rules: 0,
            statuses: BTreeMap::new(),
            undecided_places: 0,
            budget_notes: BTreeMap::new(),
        }
    }

    /// Records that a property cannot be proven. The first reason is the one that is given.
    pub(super) fn leave_unproven(&mut self, property: Property, reason: UnknownReason) {
        let status = self.statuses.entry(property).or_insert(PropertyStatus::Unknown(reason));
        if *status == PropertyStatus::Proven {
            *status = PropertyStatus::Unknown(reason);
        }
    }

    /// Whether anything is undecided, with a note or without. What depends on an `unwon` game has that warning instead.
    pub fn has_open_question(&self) -> bool {
        let is_open = |status: &PropertyStatus| match *status {
            PropertyStatus::Unknown(reason) => reason != UnknownReason::Unwon,
            PropertyStatus::Proven | PropertyStatus::Disproven => false,
        };
        self.statuses.values().any(is_open) || self.faults.iter().any(|fault| fault.code == Code::Undecided)
    }

    /// Whether there is a soft-lock, or an ending that play has not come to.
    pub(super) fn is_story_cut_short(&self) -> bool {
        let has_soft_lock = self.faults.iter().any(|fault| fault.code == Code::SoftLock);
        has_soft_lock || self.arrivals.iter().any(|(_, &arrival)| arrival == Arrival::None)
    }

    /// Leaves a property unproven, with an `undecided` note at the place that is in question.
    pub(super) fn note(&mut self, property: Property, reason: UnknownReason, span: Span, message: impl Into<String>) {
        self.leave_unproven(property, reason);
        let hint = format!("{}; {}", reason.phrase(), property.advice());
        if reason == UnknownReason::Budget {
            // Work that has run out is one cause, however many places it leaves open.
            if let Some(&first) = self.budget_notes.get(&property) {
                self.faults[first].hint = Some(hint + "; other places are undecided for the same reason");
                return;
            }
            if self.undecided_places <= MAX_NOTES {
                self.budget_notes.insert(property, self.faults.len());
            }
        }
        self.undecided_places += 1;
        if self.undecided_places <= MAX_NOTES {
            self.faults
                .push(Diagnostic::new(Code::Undecided, span, message).hint(hint));
        } else if self.undecided_places == MAX_NOTES + 1 {
            let message = "more places are undecided, of which this is the first";
            let hint = "`madang test --coverage` lists the lines that no playthrough shows";
            self.faults
                .push(Diagnostic::new(Code::Undecided, span, message).hint(hint));
        }
    }

    /// Records that every question about a property has been asked. It is proven unless one of them found a fault or
    /// was left open.
    pub(super) fn conclude(&mut self, property: Property) {
        let disproves_it = |fault: &Diagnostic| Property::disproven_by(fault.code) == Some(property);
        if self.faults.iter().any(disproves_it) {
            self.statuses.insert(property, PropertyStatus::Disproven);
        } else {
            self.statuses.entry(property).or_insert(PropertyStatus::Proven);
        }
    }

    /// What has been proven, and what has not and why. It says nothing of the kinds of fault that were found.
    pub fn verdict(&self) -> String {
        let mut proven = Vec::new();
        let mut unknown = BTreeMap::<UnknownReason, Vec<&str>>::new();
        let mut properties = Property::USUAL.to_vec();
        // That the author's own rules hold has a line of its own.
        if let Some(PropertyStatus::Unknown(_)) = self.statuses.get(&Property::NoBrokenRule) {
            properties.push(Property::NoBrokenRule);
        }
        for property in properties {
            let status = self.statuses.get(&property).copied();
            match status.unwrap_or(PropertyStatus::Unknown(UnknownReason::NotExamined)) {
                PropertyStatus::Proven => proven.push(property.fault_name()),
                PropertyStatus::Unknown(reason) => unknown.entry(reason).or_default().push(property.fault_name()),
                PropertyStatus::Disproven => {}
            }
        }
        let mut sentences = Vec::new();
        if !proven.is_empty() {
            sentences.push(format!("No {}: proven.", list_in_words(&proven, "or")));
        }
        for (reason, names) in unknown {
            let names = list_in_words(&names, "or");
            sentences.push(format!("Not proven that there is no {names}: {}.", reason.phrase()));
        }
        sentences.join(" ")
    }
}

/// Some names as "a, b or c", with the given conjunction.
pub(super) fn list_in_words(names: &[impl AsRef<str>], conjunction: &str) -> String {
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    match names.as_slice() {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [others @ .., last] => format!("{} {conjunction} {last}", others.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_property_is_proven_only_once_it_is_concluded() {
        let mut findings = Findings::new();
        assert_eq!(
            findings.verdict(),
            "Not proven that there is no soft-lock, dead end or unreachable part: it was not examined."
        );
        findings.conclude(Property::NoDeadEnd);
        assert_eq!(
            findings.verdict(),
            "No dead end: proven. Not proven that there is no soft-lock or unreachable part: it was not examined."
        );
    }

    #[test]
    fn an_open_question_prevents_a_proof_whenever_it_is_recorded() {
        let mut findings = Findings::new();
        findings.leave_unproven(Property::NoSoftLock, UnknownReason::Budget);
        for property in Property::USUAL {
            findings.conclude(property);
        }
        findings.leave_unproven(Property::NoDeadEnd, UnknownReason::Calls);
        assert!(
            findings
                .verdict()
                .starts_with("No unreachable part: proven. Not proven")
        );
    }
}
