//! The edges of the model: their guards, their effects, and the goals that those meet.

use std::slice;

use super::{Fact, PointId, Term};
use crate::base::diagnostic::{Code, Span};
use crate::base::id::{BlockId, EndingId, MapId, StepId, TextId};
use crate::rules::expr::{Op, Read};
use crate::rules::games::Outcome;

/// An index into the model's `rules`.
pub type RuleId = usize;

/// A transition out of a point.
#[derive(Clone, Copy)]
pub struct Edge {
    pub rule: RuleId,
    pub to: PointId,
}

/// The guard and the effects of an edge. Many edges share one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    pub kind: EdgeKind,
    /// The edge can be taken only if this holds.
    pub guard: Term,
    /// What happens along the edge, in order. Each effect sees the facts as the earlier ones have left them.
    pub effects: Vec<Effect>,
}

/// The kind of an edge, which decides what a proof may use it for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum EdgeKind {
    /// The story's own course. At every point, the guard of at least one such edge holds.
    Course,
    /// Something more that the player can surely do if they wish, such as buying an item.
    Optional,
    /// Something that may be possible, such as being wounded in a battle. No proof can count on it as a way out.
    Uncertain,
    /// Entering a cheat code.
    Cheat,
}

/// One thing that happens along an edge.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// The goal is met if the condition holds, and play goes on.
    Note(Goal, Term),
    /// The goal is met if the condition holds, and then play stops.
    Stop(Goal, Term),
    /// The condition has been proven never to hold here, so a state in which it does goes no further.
    Exclude(Term),
    Assign(Fact, Term),
    /// The player or the dice give the fact any value from a lower to an upper bound.
    Choose(Fact, Box<[Term; 2]>),
}

impl Effect {
    /// The terms that this effect evaluates.
    pub fn terms(&self) -> &[Term] {
        match self {
            Self::Note(_, term) | Self::Stop(_, term) | Self::Exclude(term) | Self::Assign(_, term) => {
                slice::from_ref(term)
            }
            Self::Choose(_, bounds) => bounds.as_slice(),
        }
    }

    /// The fact that this effect changes.
    pub fn written(&self) -> Option<Fact> {
        match self {
            Self::Assign(fact, _) | Self::Choose(fact, _) => Some(*fact),
            Self::Note(..) | Self::Stop(..) | Self::Exclude(_) => None,
        }
    }

    /// The goal that this effect can meet.
    pub fn goal(&self) -> Option<Goal> {
        match self {
            Self::Note(goal, _) | Self::Stop(goal, _) => Some(*goal),
            Self::Exclude(_) | Self::Assign(..) | Self::Choose(..) => None,
        }
    }

    /// Whether this effect removes items, which brings nobody nearer to having one. Only a removal clamps a count at 0.
    pub fn removes_items(&self) -> bool {
        matches!(
            self,
            Self::Assign(Fact::Story(Read::Count(_)), Term::Binary(Op::Max, _))
        )
    }
}

/// Something that may happen in play, and whose reachability the checker decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Goal {
    /// The story comes to a step.
    Arrive(StepId),
    /// The `if` of a step holds, so that the step runs.
    Run(StepId),
    /// A branch is taken.
    Take(BlockId),
    /// The player can stand in an area of a map.
    Enter(MapId, usize),
    /// A text shows one side of its `nth` `if(…)`.
    Show {
        text: TextId,
        nth: usize,
        side: bool,
    },
    /// The game of a `play` step ends in an outcome.
    Finish(StepId, Outcome),
    /// The `assert`, or the rule of `always`, whose condition stands here does not hold. Play goes on.
    Break(Span),
    End(EndingId),
    GameOver,
    Fault(Code, Span),
    /// A call goes deeper than the model has room to follow.
    CallTooDeep(StepId),
}

impl Goal {
    /// Whether the way to this goal matters, and not only that there is one.
    pub fn needs_route(self) -> bool {
        self.is_final() || matches!(self, Self::Finish(..) | Self::Break(_))
    }

    /// Whether meeting this goal is an error in the story.
    pub fn is_error(self) -> bool {
        matches!(self, Self::Fault(..) | Self::Break(_))
    }

    /// Whether play stops when this goal is met.
    pub fn is_final(self) -> bool {
        matches!(
            self,
            Self::End(_) | Self::GameOver | Self::Fault(..) | Self::CallTooDeep(_)
        )
    }
}
