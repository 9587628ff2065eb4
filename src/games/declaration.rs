//! What a game does to the story, as the game itself declares it. The checker reasons from this alone, and a test
//! holds real play to it.

use std::ops::RangeInclusive;

use super::{Move, Outcome};
use crate::id::ItemId;

/// The numbers that something can come to.
pub type Bounds = RangeInclusive<i64>;

/// All that one game, with its settings, reads and changes. Whatever is not here it leaves alone.
#[derive(Clone, Debug)]
pub struct Declaration {
    /// The outcomes that it can come to by itself, each with the scores that it can then have.
    pub results: Vec<(Outcome, Bounds)>,
    /// The scores that it can have while it runs.
    pub running_score: Bounds,
    /// What each of its kind's facts can be while it runs.
    pub facts: Vec<(&'static str, Bounds)>,
    /// Whether a setting is not known yet, so that the bounds may be wider than play allows.
    pub is_vague: bool,
    /// Whether such a setting may keep it from starting.
    pub may_refuse: bool,
    /// How many party members with stats it needs to start.
    pub fighters: Option<Bounds>,
    /// Set if the purse goes up and down with the score.
    pub wager: Option<Wager>,
    /// What the player can do in it any number of times. Its score is what these add up to.
    pub trades: Vec<Trade>,
    /// The items that play may use up, each with the moves that begin to use one.
    pub uses_up: Vec<(ItemId, Vec<Move>)>,
    /// Whether it changes the party's hit points and magic points.
    pub wounds: bool,
    /// What a win brings, however it came about.
    pub reward: Reward,
}

/// How a game is played for gold.
#[derive(Clone, Debug)]
pub struct Wager {
    /// What the least bet may be. With less in the purse, the game is lost at once.
    pub least_bet: Bounds,
    /// The most that is out of the purse in mid-round without being lost yet.
    pub most_staked: i64,
}

/// One item changing hands.
#[derive(Clone, Debug)]
pub struct Trade {
    /// What is traded.
    pub item: ItemId,
    /// 1 if the player gets one, and -1 if they give up a spare one.
    pub count: i64,
    /// The change in the purse, which must be able to bear it.
    pub gold: i64,
    /// What it adds to the score.
    pub score: i64,
    /// The moves that make it, from the game's first prompt and back to there. An amount among them is how many times.
    pub moves: Vec<Move>,
}

/// What a win brings.
#[derive(Clone, Debug, Default)]
pub struct Reward {
    /// Added to the purse.
    pub gold: i64,
    /// Experience for each party member with stats.
    pub xp: i64,
    /// One of each item, with its chance in percent.
    pub drops: Vec<(ItemId, i64)>,
}

impl Declaration {
    /// A game that changes nothing but `score`.
    pub fn scoring(running_score: Bounds, results: impl IntoIterator<Item = (Outcome, Bounds)>) -> Self {
        Self {
            results: results.into_iter().filter(|(_, scores)| !scores.is_empty()).collect(),
            running_score,
            facts: Vec::new(),
            is_vague: false,
            may_refuse: false,
            fighters: None,
            wager: None,
            trades: Vec::new(),
            uses_up: Vec::new(),
            wounds: false,
            reward: Reward::default(),
        }
    }

    /// The scores of an outcome, unless the game cannot come to it by itself.
    pub fn scores(&self, outcome: Outcome) -> Option<Bounds> {
        self.results.iter().find(|(known, _)| *known == outcome).map(|(_, scores)| scores.clone())
    }
}
