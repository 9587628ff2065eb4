//! The search tree: states that really happened, each with the transition that led to it.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use crate::base::diagnostic::Diagnostic;
use crate::base::id::EndingId;
use crate::base::text::Language;
use crate::check::model::{Goal, PointId};
use crate::check::route::{Route, move_for};
use crate::play::controller::{Action, Pick, SceneController, State, Supposition, Waiting};
use crate::rules::world::Point;
use crate::story::{PlaythroughMove, Story};

/// One thing that takes a state on to the next that needs something.
#[derive(Clone, Debug, PartialEq)]
pub enum SearchTransition {
    /// Begins the story, with some endings seen before.
    Begin { seed: u64, reached: Vec<EndingId> },
    /// Does what a player can.
    Act(Action),
    /// Throws the dice, which give these values first, and after them whatever they give.
    Throw(Vec<i64>),
    /// Leaves every throw to the dice until the player is needed.
    ThrowFreely,
    /// Reads on past a line, or lets a game make its own moves.
    GoOn,
    /// Swaps the dice for those of this seed, in the hope that some seed of the whole story does the same.
    Reseed(u64),
    /// Walks to a cell without using anything, as only a player in full screen can.
    StandAt(Point),
    /// Takes a game to have gone some way.
    Suppose(Arc<Supposition>),
    /// Fires the entry at this place in `during`, as if play had done to the party or the purse what that asks for.
    Fire(usize),
}

/// What a path through the story takes for granted. Each level allows all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Assumptions {
    /// Nothing: any player can do it.
    Fair,
    /// The player knows a cheat.
    Cheating,
    /// A game has gone a way that it declares it can, but that was not played; or the player has gone to stand on some
    /// cell. No playthrough spells that out.
    Assumed,
    /// The player has interrupted a line, which no playthrough can do either.
    MidLine,
}

/// A state that the interpreter really came to.
pub struct SearchNode {
    /// The node that this one was reached from. The root has none.
    pub parent: Option<NodeRef>,
    /// What led here from there.
    pub transition: SearchTransition,
    pub state: State,
    /// What the transition ran into. The state is then of no use.
    pub fault: Option<Box<Diagnostic>>,
    /// Where the state rests in the model, unless play is over.
    pub point: Option<PointId>,
    /// What the whole path to here takes for granted.
    pub assumptions: Assumptions,
    /// How many moves the player has made on the path to here.
    pub moves: usize,
    /// The menu in words, worked out once, since many routes may pass through here.
    picks: OnceCell<Vec<Pick>>,
}

/// A node, shared by its children and by whoever keeps it to start from.
pub type NodeRef = Rc<SearchNode>;

impl Drop for SearchNode {
    /// A long path would overflow the stack if each node dropped the one before it.
    fn drop(&mut self) {
        let mut parent = self.parent.take();
        while let Some(mut node) = parent.and_then(Rc::into_inner) {
            parent = node.parent.take();
        }
    }
}

impl SearchNode {
    pub(super) fn new(
        parent: Option<&NodeRef>,
        transition: SearchTransition,
        state: State,
        fault: Option<Box<Diagnostic>>,
        point: Option<PointId>,
    ) -> NodeRef {
        let mut assumptions = Assumptions::Fair;
        let mut moves = usize::from(matches!(transition, SearchTransition::Act(_)));
        if let Some(parent) = parent {
            assumptions = parent.assumptions.max(parent.assumptions_of(&transition));
            moves += parent.moves;
        }
        Rc::new(Self {
            parent: parent.cloned(),
            transition,
            state,
            fault,
            point,
            assumptions,
            moves,
            picks: OnceCell::new(),
        })
    }

    /// Whether the story waits for the player to decide something.
    pub fn is_prompt(&self) -> bool {
        self.point.is_some() && matches!(self.state.waiting, Waiting::Choice | Waiting::Answer | Waiting::Move)
    }

    /// What makes one path better than another: fewer assumptions, and then fewer moves.
    pub(super) fn cost(&self) -> (Assumptions, usize) {
        (self.assumptions, self.moves)
    }

    /// The fault or the ending at which play has stopped here, if any.
    pub(super) fn final_goal(&self) -> Option<Goal> {
        if let Some(fault) = &self.fault {
            return Some(Goal::Fault(fault.code, fault.span));
        }
        match self.state.waiting {
            Waiting::Ended(ending) => Some(Goal::End(ending)),
            _ => None,
        }
    }

    /// Whether this node came of letting a game make its own first moves, where it could have been settled unplayed.
    pub(super) fn let_game_move_first(&self) -> bool {
        self.transition == SearchTransition::GoOn && self.parent.as_ref().is_some_and(|parent| parent.is_prompt())
    }

    /// What one transition from here takes for granted.
    fn assumptions_of(&self, transition: &SearchTransition) -> Assumptions {
        match transition {
            SearchTransition::Act(_) if !self.is_prompt() => Assumptions::MidLine,
            SearchTransition::Act(Action::Cheat(_)) => Assumptions::Cheating,
            // A playthrough settles a battle before the foes have begun, or else after a move of its own.
            SearchTransition::Act(Action::Settle(..)) if self.has_only_game_moved() => Assumptions::Assumed,
            SearchTransition::StandAt(_) | SearchTransition::Suppose(_) | SearchTransition::Fire(_) => {
                Assumptions::Assumed
            }
            _ => Assumptions::Fair,
        }
    }

    /// Whether a game has made its own first moves, and the player has done nothing since.
    fn has_only_game_moved(&self) -> bool {
        for node in std::iter::successors(Some(self), |node| node.parent.as_deref()) {
            if node.let_game_move_first() {
                return true;
            }
            if matches!(node.transition, SearchTransition::Act(_)) {
                return false;
            }
        }
        false
    }
}

/// Every node from the beginning of the story to this one.
pub fn path(node: &NodeRef) -> Vec<&NodeRef> {
    let mut path: Vec<&NodeRef> = std::iter::successors(Some(node), |node| node.parent.as_ref()).collect();
    path.reverse();
    path
}

/// The path to a node as the moves of a playthrough, if one can spell it out.
pub fn route(story: &Story, end: &NodeRef) -> Option<Route> {
    if end.assumptions > Assumptions::Cheating {
        return None;
    }
    let scene = SceneController::new(story, Language::default());
    let mut route = Route::default();
    // A playthrough loads the dice before the move that leads to their throw.
    let mut next_roll_position = 0;
    for node in path(end) {
        match &node.transition {
            SearchTransition::Begin { seed, reached } => {
                route.seed = *seed;
                route.reached = reached.clone();
            }
            SearchTransition::Act(action) => {
                let parent = node.parent.as_ref()?;
                let picks = parent.picks.get_or_init(|| scene.picks(&parent.state));
                next_roll_position = route.moves.len();
                route.moves.push(move_for(&scene, &parent.state, picks, action)?);
            }
            SearchTransition::Throw(values) => {
                for &value in values {
                    route.moves.insert(next_roll_position, PlaythroughMove::Roll(value));
                    next_roll_position += 1;
                }
            }
            SearchTransition::ThrowFreely | SearchTransition::GoOn => {}
            SearchTransition::Reseed(_)
            | SearchTransition::StandAt(_)
            | SearchTransition::Suppose(_)
            | SearchTransition::Fire(_) => return None,
        }
    }
    Some(route)
}
