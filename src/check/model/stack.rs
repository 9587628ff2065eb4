//! The model's picture of the interpreter's stack: the calls, games, walks and interruptions under way at a point.

use std::iter;

use foldhash::HashMap;

use super::point::StepPhase;
use crate::base::id::{MapId, StepId};
use crate::rules::games::Outcome;

/// A whole stack, interned in a [`StackTable`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct StackId(usize);

impl StackId {
    /// The stack on which nothing is under way.
    pub const EMPTY: Self = Self(0);
}

/// One thing that is under way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ModelFrame {
    /// An event that this `call` step has started.
    Call(StepId),
    /// The game of this `play` step.
    Game(StepId),
    /// The steps of an entry of `during` or of an action, on top of their game.
    Interlude {
        play: StepId,
        /// The outcome that ends the game afterwards.
        outcome: Option<Outcome>,
        is_aside: bool,
    },
    /// A walk, with the area of the map that the player is in.
    Walk { map: MapId, area: usize },
    /// A cheat, an item or a talk, with the step and phase that come back afterwards.
    Interruption {
        step: StepId,
        phase: StepPhase,
        /// The outcome that ends the running game afterwards.
        outcome: Option<Outcome>,
    },
    /// An interruption that changes nothing, and so needs nothing beneath it.
    PureInterruption,
}

/// The innermost walk of a stack.
#[derive(Clone, Copy)]
pub(super) struct ActiveWalk {
    pub map: MapId,
    pub area: usize,
    pub beneath: StackId,
}

struct StackEntry {
    top: ModelFrame,
    beneath: StackId,
    /// Whether some frame stands in the stack twice.
    is_recursive: bool,
}

/// Every stack of a model, each stored as its top frame and the stack beneath that.
#[derive(Default)]
pub(super) struct StackTable {
    /// The stacks from id 1 on.
    entries: Vec<StackEntry>,
    ids: HashMap<(StackId, ModelFrame), StackId>,
}

impl StackTable {
    fn entry(&self, stack: StackId) -> Option<&StackEntry> {
        self.entries.get(stack.0.checked_sub(1)?)
    }

    /// The stack that has `top` on `beneath`, if the model has it.
    pub fn find(&self, beneath: StackId, top: ModelFrame) -> Option<StackId> {
        self.ids.get(&(beneath, top)).copied()
    }

    /// The stack that has `top` on `beneath`, which is added if it is new.
    pub fn push(&mut self, beneath: StackId, top: ModelFrame) -> StackId {
        if let Some(known) = self.find(beneath, top) {
            return known;
        }
        let is_recursive = self.is_recursive(beneath) || self.frames(beneath).any(|frame| frame == top);
        self.entries.push(StackEntry {
            top,
            beneath,
            is_recursive,
        });
        let stack = StackId(self.entries.len());
        self.ids.insert((beneath, top), stack);
        stack
    }

    /// The top frame of a stack, and the stack beneath it.
    pub fn pop(&self, stack: StackId) -> Option<(ModelFrame, StackId)> {
        self.entry(stack).map(|entry| (entry.top, entry.beneath))
    }

    /// Each frame of a stack with the stack beneath it, the innermost first.
    fn layers(&self, stack: StackId) -> impl Iterator<Item = (ModelFrame, StackId)> {
        iter::successors(self.pop(stack), |&(_, beneath)| self.pop(beneath))
    }

    /// The frames of a stack, the innermost first.
    pub fn frames(&self, stack: StackId) -> impl Iterator<Item = ModelFrame> {
        self.layers(stack).map(|(frame, _)| frame)
    }

    pub fn depth(&self, stack: StackId) -> usize {
        self.layers(stack).count()
    }

    /// Whether some frame stands in a stack twice.
    pub fn is_recursive(&self, stack: StackId) -> bool {
        self.entry(stack).is_some_and(|entry| entry.is_recursive)
    }

    /// The `play` step of the running game.
    pub fn game(&self, stack: StackId) -> Option<StepId> {
        self.frames(stack).find_map(|frame| match frame {
            ModelFrame::Game(play) => Some(play),
            _ => None,
        })
    }

    /// The stack that is left once the running game, and all on top of it, is over.
    pub fn beneath_game(&self, stack: StackId) -> Option<StackId> {
        let (_, beneath) = self
            .layers(stack)
            .find(|(frame, _)| matches!(frame, ModelFrame::Game(_)))?;
        Some(beneath)
    }

    /// The innermost walk.
    pub fn walk(&self, stack: StackId) -> Option<ActiveWalk> {
        self.layers(stack).find_map(|(frame, beneath)| match frame {
            ModelFrame::Walk { map, area } => Some(ActiveWalk { map, area, beneath }),
            _ => None,
        })
    }
}
