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
use crate::rules::games::GameSettings;
use crate::rules::world::Point;
use crate::story::{PlaythroughMove, Story};

/// One thing that takes a state on to the next that needs something.
#[derive(Clone, PartialEq)]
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

impl SearchTransition {
    /// Whether it takes some part of a game for granted, instead of playing it.
    pub(super) fn skips_play(&self) -> bool {
        matches!(
            self,
            Self::Act(Action::Settle(..) | Action::SettleBattle(..) | Action::Fell(_))
                | Self::Reseed(_)
                | Self::Suppose(_)
                | Self::Fire(_)
        )
    }
}

/// What a transition has run into on its way.
pub struct TransitionEffects {
    /// The fault that stopped the transition. The state is then of no use.
    pub fault: Option<Box<Diagnostic>>,
    /// The author's rules that the transition broke.
    pub broken: Vec<Diagnostic>,
    /// What the transition achieved in games: each [`Goal::Finish`], and the [`Goal::Take`] of each entry and action.
    pub feats: Vec<Goal>,
}

/// What a path through the story takes for granted. Each level allows all that those before it do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
    /// The transition that led here from the parent.
    pub transition: SearchTransition,
    pub state: State,
    /// What the transition ran into. The state is then of no use.
    pub fault: Option<Box<Diagnostic>>,
    /// The author's rules that the transition broke.
    pub broken: Vec<Diagnostic>,
    /// What the transition achieved in games.
    pub feats: Vec<Goal>,
    /// Whether every game on the path to here has really been played.
    pub is_played: bool,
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
        TransitionEffects { fault, broken, feats }: TransitionEffects,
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
            is_played: !transition.skips_play() && parent.is_none_or(|parent| parent.is_played),
            transition,
            state,
            fault,
            broken,
            feats,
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

    /// Whether a cheat has been entered on the path to here.
    pub fn has_cheated(&self) -> bool {
        self.state.now.world.cheated
    }

    /// Whether a game is running here that was started with some settings.
    pub(super) fn has_game_with(&self, settings: &Arc<GameSettings>) -> bool {
        self.state.game().is_some_and(|running| running.settings == *settings)
    }

    /// Whether the very game that was running at an earlier node is still running here.
    pub(super) fn is_in_game_of(&self, earlier: &Self) -> bool {
        let games = self.state.outermost_game().zip(earlier.state.outermost_game());
        self.fault.is_none() && games.is_some_and(|(own, other)| Arc::ptr_eq(&own.before, &other.before))
    }

    /// What makes one path better than another: fewer assumptions, and then fewer moves.
    pub(super) fn cost(&self) -> (Assumptions, usize) {
        (self.assumptions, self.moves)
    }

    /// The goals that the transition to here has met, of those whose route can matter.
    pub fn goals(&self) -> impl Iterator<Item = Goal> {
        let broken = self.broken.iter().map(|fault| Goal::Break(fault.span));
        self.feats.iter().copied().chain(broken).chain(self.final_goal())
    }

    /// Whether a goal is among [`Self::goals`].
    pub fn meets(&self, goal: Goal) -> bool {
        self.goals().any(|met| met == goal)
    }

    /// The error that a goal stands for, if the transition to here has run into that.
    pub fn error(&self, goal: Goal) -> Option<&Diagnostic> {
        match goal {
            Goal::Break(span) => self.broken.iter().find(|fault| fault.span == span),
            _ if self.final_goal() == Some(goal) => self.fault.as_deref(),
            _ => None,
        }
    }

    /// The fault or the ending at which play has stopped here, if any.
    fn final_goal(&self) -> Option<Goal> {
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

    /// What the transition to here takes for granted, whatever those before it do.
    pub(super) fn own_assumptions(&self) -> Assumptions {
        let parent = self.parent.as_ref();
        parent.map_or(Assumptions::Fair, |parent| parent.assumptions_of(&self.transition))
    }

    /// What one transition from here takes for granted.
    fn assumptions_of(&self, transition: &SearchTransition) -> Assumptions {
        match transition {
            SearchTransition::Act(_) if !self.is_prompt() => Assumptions::MidLine,
            SearchTransition::Act(Action::Cheat(_)) => Assumptions::Cheating,
            // A playthrough settles a battle before the foes have begun, or else after a move of its own.
            SearchTransition::Act(Action::Settle(..) | Action::Fell(_)) if self.has_only_game_moved() => {
                Assumptions::Assumed
            }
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

/// The nodes on the path to `end` that come after `start`, the latest first.
pub(super) fn nodes_since<'n>(start: &'n NodeRef, end: &'n NodeRef) -> impl Iterator<Item = &'n NodeRef> {
    let nodes = std::iter::successors(Some(end), |node| node.parent.as_ref());
    nodes.take_while(move |node| !NodeRef::ptr_eq(node, start))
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
