//! The points of the model, which are its control locations.

use super::Edge;
use super::stack::StackId;
use crate::base::id::StepId;
use crate::play::controller::Waiting;
use crate::story::{Condition, StepKind, Story, Successor};

/// An index into the model's `points`. The story starts at 0.
pub type PointId = usize;

/// A node of the model, with the edges that leave it.
pub struct ModelPoint {
    pub(super) location: ControlLocation,
    pub control: Control,
    pub edges: Vec<Edge>,
    /// Where the model's `inventory` rules lead from here. `None` if the inventory cannot be used.
    pub after_inventory: Option<PointId>,
    /// Whether this point lies in a pure interruption: a talk or an item that only says something. No edge leads back from one.
    pub is_in_pure_interruption: bool,
}

impl ModelPoint {
    pub(super) fn new(location: ControlLocation) -> Self {
        Self {
            location,
            control: location.phase.control(),
            edges: Vec::new(),
            after_inventory: None,
            is_in_pure_interruption: false,
        }
    }

    /// The step that this point is part of.
    pub fn step(&self) -> StepId {
        self.location.step
    }

    /// Whether the player is steering on a map at this point.
    pub fn is_on_map(&self, story: &Story) -> bool {
        self.control == Control::Prompt && story.choice(self.step()).is_some_and(|menu| menu.map.is_some())
    }

    /// Whether the game of a `play` step waits for a move at this point.
    pub fn is_game_prompt_of(&self, step: StepId) -> bool {
        self.control == Control::Prompt && self.step() == step
    }

    /// Whether the condition that this point's edges fork on decides only what is said or shown.
    pub fn forks_only_in_words(&self, story: &Story) -> bool {
        let kind = &story.steps[self.step()].kind;
        let is_in_words = |lead| match lead {
            Successor::Branch { block, .. } => story.only_speaks(block),
            _ => true,
        };
        matches!(self.location.phase, StepPhase::Guard | StepPhase::WhenArm(_))
            && kind.only_speaks()
            && kind.leads().into_iter().all(is_in_words)
    }

    /// The author's condition that this point's edges fork on.
    pub fn tested_condition<'a>(&self, story: &'a Story) -> Option<&'a Condition> {
        let step = &story.steps[self.step()];
        match (self.location.phase, &step.kind) {
            (StepPhase::Guard, _) => step.guard.as_deref(),
            (StepPhase::WhenArm(index), StepKind::When { arms, .. }) => Some(&arms[index].0),
            (StepPhase::During(index), StepKind::Play(play)) => play.during.get(index)?.condition.as_ref(),
            _ => None,
        }
    }
}

/// Who decides which edge is taken from a point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    /// The guards decide.
    Story,
    /// Chance decides.
    Dice,
    /// The story goes on by itself, unless the player interrupts it.
    Line,
    /// The player decides.
    Prompt,
    /// Play has stopped, and there are no edges.
    Over,
}

/// What identifies a point.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ControlLocation {
    pub stack: StackId,
    pub step: StepId,
    pub phase: StepPhase,
}

impl ControlLocation {
    /// The location before the story's first step.
    pub const START: Self = Self::new(StackId::EMPTY, StepId::FIRST, StepPhase::Start);
    /// The one location at which play has stopped, for whatever reason.
    pub const OVER: Self = Self::new(StackId::EMPTY, StepId::FIRST, StepPhase::Over);

    pub const fn new(stack: StackId, step: StepId, phase: StepPhase) -> Self {
        Self { stack, step, phase }
    }
}

/// How far a step has come.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum StepPhase {
    /// The story has yet to begin.
    Start,
    /// Nothing of the step has happened. There is a point here only where several paths join.
    Before,
    /// The step's `if` is about to be tested.
    Guard,
    /// Text that was left to be joined is showing, and the step has yet to run.
    Unjoined,
    /// A line is showing, or the story is pausing.
    Line,
    /// The dice are about to be thrown.
    Throw,
    /// The condition of a `when`'s arm with this index is about to be tested.
    WhenArm(usize),
    /// The menu is about to be evaluated again, since the player has changed something.
    Reopening,
    /// The menu is about to be offered, if anything is left in it.
    Opening,
    /// A menu, a question or a game waits for the player.
    Prompt,
    /// The entry of `during` with this index is about to be tested. Past the last entry, the game goes on.
    During(usize),
    /// Play is about to bring one of the game's moments.
    Moment,
    /// The game was about to end, and may still.
    Judgement,
    /// The player is about to be put on a map, or elsewhere on it.
    Arriving,
    /// A walk is over, and the story is about to go on below the step that began it.
    Leaving,
    /// Play has stopped.
    Over,
}

impl StepPhase {
    /// The phase of an interpreter that is waiting for something. `None` where the model has no point.
    pub fn of(waiting: Waiting) -> Option<Self> {
        match waiting {
            Waiting::Line | Waiting::Pause => Some(Self::Line),
            Waiting::Unjoined => Some(Self::Unjoined),
            Waiting::Choice | Waiting::Answer | Waiting::Move => Some(Self::Prompt),
            Waiting::Throw => Some(Self::Throw),
            Waiting::Result | Waiting::GameOver | Waiting::Ended(_) | Waiting::Nothing | Waiting::Reopening => None,
        }
    }

    fn control(self) -> Control {
        match self {
            Self::Start
            | Self::Before
            | Self::Guard
            | Self::WhenArm(_)
            | Self::During(_)
            | Self::Reopening
            | Self::Opening
            | Self::Arriving
            | Self::Leaving => Control::Story,
            Self::Unjoined | Self::Line => Control::Line,
            Self::Throw | Self::Moment | Self::Judgement => Control::Dice,
            Self::Prompt => Control::Prompt,
            Self::Over => Control::Over,
        }
    }
}
