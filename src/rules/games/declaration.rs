//! What a game does to the story, as the game itself declares it. The checker reasons from this alone, and a test
//! holds real play to it.

use std::ops::RangeInclusive;

use super::{GameCommand, GameMoment, Move, Outcome};
use crate::base::diagnostic::Span;
use crate::base::id::{ItemId, VarId};
use crate::rules::expr::Value;
use crate::rules::world::{Catalog, World};

/// The numbers that something can come to.
pub type Bounds = RangeInclusive<i64>;

/// All that one game, with its settings, reads and changes. Whatever is not here it leaves alone.
#[derive(Clone, Debug)]
pub struct Declaration {
    /// The outcomes that it can come to by itself, each with the scores that it can then have.
    pub results: Vec<(Outcome, Bounds)>,
    /// The scores that it can have while it runs.
    pub running_score: Bounds,
    /// What it says of each of its kind's facts, in their order.
    pub facts: Vec<DeclaredFact>,
    /// The moments that can come while it runs, in the groups that come at once.
    pub moments: Vec<&'static [GameMoment]>,
    /// The groups of moments that can come as it is about to end, each with that outcome.
    pub last_moments: Vec<(Outcome, &'static [GameMoment])>,
    /// The moments that come before anything else can happen.
    pub first_moments: &'static [GameMoment],
    /// What some commands make of the facts that are [`FactValues::Kept`].
    pub after_command: Vec<(GameCommand, Vec<(&'static str, i64)>)>,
    /// Each fact that can be set, with another that this may change.
    pub linked_facts: Vec<(&'static str, &'static str)>,
    /// The places of the author's expressions that it works out, and that may fail.
    pub may_fail: Vec<Span>,
    /// Whether a setting is not known yet, so that the bounds may be wider than play allows.
    pub has_unknown_settings: bool,
    /// Whether only playing it can tell what its facts and score start as, and whether it has a fault.
    pub is_opaque: bool,
    /// Whether a setting that is not known yet may keep it from starting.
    pub may_refuse: bool,
    /// Whether it needs a party member with stats to start. If no fighter stands then, the first gets one hit point.
    pub needs_fighter: bool,
    /// Whether skills are used in it, so that their own games may be played inside it.
    pub uses_skills: bool,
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

/// What a fact can be.
#[derive(Clone, Debug)]
pub enum FactValues {
    /// The fact keeps its value. Only a command changes it, and within these bounds.
    SetByCommands(Bounds),
    /// Any number within these bounds. A truth is 0 or 1.
    Numbers(Bounds),
    /// Any of these texts.
    Words(Vec<String>),
    /// Any text at all.
    AnyText,
}

/// What a game says of one of its facts.
#[derive(Clone, Debug)]
pub struct DeclaredFact {
    /// Its name, as authors write it.
    pub name: String,
    /// What it is at the start.
    pub first: Value,
    /// What it can be while the game goes on.
    pub running: FactValues,
    /// What it can be when the game is about to end, or has.
    pub last: FactValues,
}

impl DeclaredFact {
    /// A number that starts at the lower of its bounds.
    pub(super) fn number(name: &str, bounds: Bounds) -> Self {
        Self::new(name, Value::Number(*bounds.start()), FactValues::Numbers(bounds))
    }

    /// A text that is empty until it is one of some ids.
    pub(super) fn id<'a>(name: &str, ids: impl Iterator<Item = &'a str>) -> Self {
        let mut words = vec![String::new()];
        words.extend(ids.map(str::to_owned));
        Self::new(name, Value::Text("".into()), FactValues::Words(words))
    }

    /// A fact that can be the same things at the end as before it.
    pub(super) fn new(name: &str, first: Value, values: FactValues) -> Self {
        Self {
            name: name.to_owned(),
            first,
            last: values.clone(),
            running: values,
        }
    }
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
    /// The change in the purse, which must be able to bear it. While the game's own prices are unknown, it is by the
    /// item's `price`.
    pub gold: i64,
    /// The variable that counts how many are left to get, if they can run out.
    pub stock: Option<VarId>,
    /// What it adds to the score.
    pub score: i64,
    /// The moments that the trade brings. It also counts as a turn.
    pub moments: &'static [GameMoment],
    /// The fact that is the item's id afterwards.
    pub fact: &'static str,
    /// How many can change hands at once.
    pub most: i64,
    /// The moves that make it, from the game's first prompt and back to there. An amount among them is how many times.
    pub moves: Vec<Move>,
}

impl Trade {
    /// Whether the player can make the trade once.
    pub fn is_possible(&self, world: &World, catalog: &Catalog) -> bool {
        let is_in_stock = self.stock.is_none_or(|stock| world.vars[stock].number() > 0);
        is_in_stock && world.gold >= -self.gold && world.spare(catalog, self.item) >= -self.count
    }
}

/// What a win brings. Peace brings only the experience.
#[derive(Clone, Debug)]
pub struct Reward {
    /// What is added to the purse.
    pub gold: Bounds,
    /// Experience for each party member with stats.
    pub xp: Bounds,
    /// The items that may be dropped, one each, with their chances in percent.
    pub drops: Vec<(ItemId, i64)>,
    /// The items that may be dropped besides, by what the story's commands have done, each with the most of it.
    pub other_drops: Vec<(ItemId, i64)>,
}

impl Declaration {
    /// A game that changes nothing but `score`. An outcome with no possible score is left out.
    pub(super) fn scoring(running_score: Bounds, results: impl IntoIterator<Item = (Outcome, Bounds)>) -> Self {
        Self {
            results: results.into_iter().filter(|(_, scores)| !scores.is_empty()).collect(),
            running_score,
            facts: Vec::new(),
            moments: Vec::new(),
            last_moments: Vec::new(),
            first_moments: &[],
            after_command: Vec::new(),
            linked_facts: Vec::new(),
            may_fail: Vec::new(),
            has_unknown_settings: false,
            is_opaque: false,
            may_refuse: false,
            needs_fighter: false,
            uses_skills: false,
            wager: None,
            trades: Vec::new(),
            uses_up: Vec::new(),
            wounds: false,
            reward: Reward {
                gold: 0..=0,
                xp: 0..=0,
                drops: Vec::new(),
                other_drops: Vec::new(),
            },
        }
    }

    /// The scores of an outcome, unless the game cannot come to it by itself.
    pub fn scores(&self, outcome: Outcome) -> Option<Bounds> {
        let (_, scores) = self.results.iter().find(|(known, _)| *known == outcome)?;
        Some(scores.clone())
    }
}
