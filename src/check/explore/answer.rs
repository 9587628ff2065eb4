//! The answers that the explorer's questions can have. Each has an "unknown", and nothing is proven by default.

use crate::check::model::PointId;
use crate::check::proof::START;

/// Why something is left undecided. The verdict gives its reasons in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum UnknownReason {
    Budget,
    /// No refinement is left that would make the abstraction exact enough.
    Imprecision,
    /// Play may go deeper into calls than the model does.
    Calls,
    /// A fault was met, but only by moves that no playthrough can make.
    NoPlaythrough,
    /// An encounter that sends the player away lies across a way that is too long to get past it.
    Encounter,
    /// A thing that roams, and that sends the player away, stands in a way that no walk was found to get through.
    Roamer,
    /// The story needs something of a game that no real play has managed.
    Unwon,
    /// The question was never asked.
    NotExamined,
}

impl UnknownReason {
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Budget => "it needs more work than the budget allows",
            Self::Imprecision => "it hangs on numbers, texts or the course of a game that cannot be followed exactly",
            Self::Calls => "events call each other in more ways than can be followed",
            Self::NoPlaythrough => "one showed by a way that no playthrough can spell out",
            Self::Encounter => "it hangs on how many steps a player takes between encounters",
            Self::Roamer => "it hangs on dodging something that roams",
            Self::Unwon => "it hangs on an outcome of a game that no real play has reached",
            Self::NotExamined => "it was not examined",
        }
    }
}

/// What is known of whether a goal can be met.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GoalStatus {
    /// Real play has met the goal.
    Met,
    /// It is proven that no play meets the goal.
    Unreachable,
    Unknown(UnknownReason),
    /// The goal can be come to only past one that is unknown, and so has no note of its own.
    BehindUnknown,
}

/// The answer to whether a story has traps of some kind: states with no way out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TrapAnswer {
    /// It is proven that there is none.
    Proven,
    /// Real play has come to at least one.
    Found,
    Unknown {
        reason: UnknownReason,
        /// The point at which there may be one; the start if none stands out.
        point: PointId,
    },
}

impl TrapAnswer {
    /// The answer "unknown", of the story as a whole.
    pub const fn unknown(reason: UnknownReason) -> Self {
        Self::Unknown { reason, point: START }
    }

    /// The answer that the abstraction cannot be made exact enough to tell whether there is a trap at a point.
    pub fn imprecise_at(point: PointId) -> Self {
        Self::Unknown {
            reason: UnknownReason::Imprecision,
            point,
        }
    }
}
