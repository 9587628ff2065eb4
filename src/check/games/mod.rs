//! Really playing one game, for an outcome. It knows games only by their interface, and nothing of the story around them.
//!
//! | File | Job |
//! |---|---|
//! | `game_search.rs` | one try at a game: making moves on copies of it, and offering each finished play |
//! | `rollouts.rs` | single plays: remembered ones, by the game's advice, and at random |
//! | `fight.rs` | beam search, for a game that reports how a fight stands |
//! | `puzzle.rs` | novelty search, for any other game |
//! | `hill_climbing.rs` | enforced hill climbing on the score, for a game with a clock |
//! | `features.rs`, `novelty.rs`, `frontier.rs` | how novelty search tells positions apart, and which it goes on from |
//!
//! The dice are part of the state, so a search knows how they will fall. What it finds is a play that a lucky player makes.

mod features;
mod fight;
mod frontier;
mod game_search;
mod hill_climbing;
mod novelty;
mod puzzle;
mod rollouts;

use std::collections::BTreeSet;

use foldhash::HashMap;

use crate::base::id::{BlockId, StepId};
use crate::base::text::Language;
use crate::play::controller::{Action, SceneController, State};
use crate::rules::games::Outcome;
use crate::rules::world::Dice;
use crate::story::Story;
use game_search::GameSearch;

/// How many plays of one game are remembered.
const MAX_REMEMBERED: usize = 3;

/// What a play of a game should come to. It guides the search; whoever asks for the play decides whether one will do.
#[derive(Default)]
pub struct GameAim {
    /// The outcome, or `None` if the story leaves the game in some other way.
    pub outcome: Option<Outcome>,
    /// The entries of `during` that should fire, and the actions that should be taken.
    pub interludes: Vec<BlockId>,
    /// Moves that may be a good start.
    pub opening: Vec<Action>,
    /// Whether a play with another outcome is worth offering, once none has been found with this one.
    pub is_flexible: bool,
}

impl GameAim {
    fn is_only_to_win(&self) -> bool {
        self.outcome == Some(Outcome::Win) && self.interludes.is_empty()
    }
}

/// How near a search came to its aim.
#[derive(Clone, Default)]
pub struct Shortfall {
    /// How many moves were tried.
    pub moves: usize,
    /// The outcomes that plays came to.
    pub outcomes: Vec<Outcome>,
    /// The entries that fired, and the actions that were taken, in any play.
    pub interludes: BTreeSet<BlockId>,
    /// The highest score of any play.
    pub best_score: i64,
    /// In a fight, the fewest hit points that the other side was left with.
    pub least_remaining: Option<i64>,
    /// Whether any play threw the dice.
    pub has_chance: bool,
    /// Whether every play that there is has been tried.
    pub is_exhaustive: bool,
}

impl Shortfall {
    /// Takes in another search at the same game.
    pub fn merge(&mut self, other: Self) {
        self.moves += other.moves;
        for outcome in other.outcomes {
            note_once(&mut self.outcomes, outcome);
        }
        self.interludes.extend(other.interludes);
        self.best_score = self.best_score.max(other.best_score);
        self.least_remaining = self.least_remaining.into_iter().chain(other.least_remaining).min();
        self.has_chance |= other.has_chance;
        self.is_exhaustive |= other.is_exhaustive;
    }
}

fn note_once<T: PartialEq>(known: &mut Vec<T>, new: T) {
    if !known.contains(&new) {
        known.push(new);
    }
}

/// The moves of a play, after the outcome that they came to.
type RememberedPlay = (Option<Outcome>, Vec<Action>);

/// The start of a play: the moves that lead to the last milestone which a search has passed.
struct BestPrefix {
    step: StepId,
    /// The dice as the game began.
    dice: Dice,
    moves: Vec<Action>,
}

/// Finds plays of games, and remembers those that worked.
pub struct GamePlayer<'a> {
    scene: SceneController<'a>,
    /// The player's own chance, apart from the story's dice.
    rng: Dice,
    /// For each `play` step, the latest plays that worked there.
    remembered: HashMap<StepId, Vec<RememberedPlay>>,
    /// How far the searches that have failed have got, so that one with more effort need not start again.
    best_prefixes: Vec<BestPrefix>,
    /// Whether the game of a skill is played even where the battle could be won after giving it up.
    pub plays_skill_games: bool,
    /// The work done so far, in the units of [`Budget`](super::Budget).
    pub work: usize,
}

impl<'a> GamePlayer<'a> {
    pub fn new(story: &'a Story) -> Self {
        let mut scene = SceneController::new(story, Language::default());
        scene.probe_mut().watches_games = false;
        scene.probe_mut().step_limit = super::route::SHORT_STEP_LIMIT;
        Self {
            scene,
            rng: Dice::seeded(0),
            remembered: HashMap::default(),
            best_prefixes: Vec::new(),
            plays_skill_games: false,
            work: 0,
        }
    }

    /// Remembers a play of the game at a step, with the outcome that it came to.
    pub fn remember(&mut self, step: StepId, outcome: Option<Outcome>, moves: &[Action]) {
        let plays = self.remembered.entry(step).or_default();
        plays.retain(|(_, known)| known != moves);
        plays.insert(0, (outcome, moves.to_vec()));
        plays.truncate(MAX_REMEMBERED);
    }

    /// Looks for a play of the game that is running in a state, with up to some `effort`, until the caller
    /// `accepts` one. A play that runs into a fault is offered too.
    pub fn play(
        &mut self,
        start: &State,
        aim: &GameAim,
        effort: usize,
        accepts: &mut dyn FnMut(&[Action]) -> bool,
    ) -> Result<(), Shortfall> {
        let Some(game) = start.outermost_game() else {
            return Err(Shortfall::default());
        };
        GameSearch::new(self, game, aim, effort, accepts).run(start)
    }
}
