//! A state that really happened, with the way that led to it.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::base::diagnostic::Diagnostic;
use crate::base::id::EndingId;
use crate::base::text::Language;
use crate::check::model::PointId;
use crate::check::route::{Route, input_for};
use crate::play::controller::{Action, Pick, SceneController, State, Waiting};
use crate::story::{PlaythroughMove, Story};

/// One thing that takes a state on to the next that needs something.
#[derive(Clone, Debug, PartialEq)]
pub enum Way {
    /// Begins the story, with some endings seen before.
    Begin {
        seed: u64,
        reached: Vec<EndingId>,
    },
    Act(Action),
    /// Throws the dice, which give these values first, and after them whatever they give.
    Throw(Vec<i64>),
    /// Leaves every throw to the dice until the player is needed.
    Drift,
    /// Reads on past a line, or lets a game make its own moves.
    GoOn,
    /// Swaps the dice for others, in the hope that some seed does the same.
    Luck(u64),
    /// Walks to a cell without using anything, as only a player in full screen can.
    Stroll(crate::rules::world::Point),
    /// Takes a game to have gone some way.
    Suppose(std::sync::Arc<crate::play::controller::Supposition>),
    /// Fires an entry of `during` as if play had done to the party or the purse what that asks for.
    Fire(usize),
}

/// How much a way through the story has asked for. Each allows all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Fair,
    Cheating,
    /// A game has gone a way that it declares it can, but that was not played. No playthrough spells that out.
    Assumed,
    /// The player has interrupted a line, which no playthrough can do either.
    MidLine,
}

pub struct Node {
    pub before: Option<Spot>,
    pub way: Way,
    pub state: State,
    /// What the way ran into. The state is then of no use.
    pub fault: Option<Box<Diagnostic>>,
    /// Where the state rests in the model, unless play is over.
    pub point: Option<PointId>,
    pub reach: Reach,
    /// The player's moves so far.
    pub moves: usize,
    /// The menu in words. Many routes may share it.
    pub(super) picks: OnceCell<Vec<Pick>>,
}

pub type Spot = Rc<Node>;

impl Drop for Node {
    /// A long way would overflow the stack if each node dropped the one before it.
    fn drop(&mut self) {
        let mut before = self.before.take();
        while let Some(mut node) = before.and_then(Rc::into_inner) {
            before = node.before.take();
        }
    }
}

/// Every spot from the beginning to this one.
pub fn path(spot: &Spot) -> Vec<&Spot> {
    let mut path: Vec<&Spot> = std::iter::successors(Some(spot), |spot| spot.before.as_ref()).collect();
    path.reverse();
    path
}

impl Node {
    /// Whether the story waits for the player to decide something.
    pub fn is_prompt(&self) -> bool {
        self.point.is_some() && matches!(self.state.waiting, Waiting::Choice | Waiting::Answer | Waiting::Move)
    }
}

/// The way to a spot as a playthrough, in which a throw comes before the move that leads to it.
pub fn route(story: &Story, spot: &Spot) -> Option<Route> {
    let (scene, mut route, mut throws_go_at) = (SceneController::new(story, Language::default()), Route::default(), 0);
    for spot in path(spot).into_iter().take_while(|_| spot.reach <= Reach::Cheating) {
        match (&spot.way, &spot.before) {
            (Way::Begin { seed, reached }, _) => (route.seed, route.reached) = (*seed, reached.clone()),
            (Way::Act(action), Some(before)) => {
                throws_go_at = route.moves.len();
                let picks = before.picks.get_or_init(|| scene.picks(&before.state));
                route.moves.push(input_for(&scene, &before.state, picks, action)?);
            }
            (Way::Throw(values), _) => {
                route.moves.splice(
                    throws_go_at..throws_go_at,
                    values.iter().copied().map(PlaythroughMove::Roll),
                );
                throws_go_at += values.len();
            }
            (Way::Drift | Way::GoOn, _) => {}
            (Way::Act(_) | Way::Luck(_) | Way::Stroll(_) | Way::Suppose(_) | Way::Fire(_), _) => return None,
        }
    }
    (spot.reach <= Reach::Cheating).then_some(route)
}
