//! What a game does to the story, as the game itself declares it. The checker reasons from this alone, and a test
//! holds real play to it.

use std::ops::RangeInclusive;

use super::{GameCommand, GameMoment, Move, Outcome};
use crate::base::diagnostic::Span;
use crate::base::id::{EnemyId, ItemId, SkillId, VarId};
use crate::rules::expr::Value;
use crate::rules::world::{Catalog, World};

/// The numbers that something can come to.
pub type Bounds = RangeInclusive<i64>;

/// All that one game, with its settings, reads and changes. Whatever is not here it leaves alone.
#[derive(Clone, Debug)]
pub struct Declaration {
    /// The outcomes that it can come to by itself, each with the scores that it can then have.
    pub results: Vec<(Outcome, Bounds)>,
    /// Those of its `results` that no play comes to, and that a player gets only by skipping it.
    pub out_of_reach: Vec<Outcome>,
    /// How often [`GameMoment::TurnOver`] can come, if there is a limit.
    pub most_turns: Option<i64>,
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
    /// What some commands make of the facts that are [`FactValues::SetByCommands`].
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
    /// The items and skills that the player can use in it.
    pub uses: Vec<Use>,
    /// Whether it changes the party's hit points and magic points.
    pub wounds: bool,
    /// The foes that a win beats. It brings their gold, drops and experience, and peace brings only the experience.
    pub opposition: Option<Opposition>,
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

/// Something of the party's that can be used in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    /// A spare item, which is used up.
    Item(ItemId),
    /// A skill that a member has learnt and has the magic points for.
    Skill(SkillId),
}

impl Means {
    /// Its id, as authors write it.
    pub fn name(self, catalog: &Catalog) -> &str {
        match self {
            Self::Item(item) => catalog.items.name(item),
            Self::Skill(skill) => catalog.skills.name(skill),
        }
    }

    /// Whether the party can use it just now.
    pub fn is_at_hand(self, world: &World, catalog: &Catalog) -> bool {
        match self {
            Self::Item(item) => world.spare(catalog, item) > 0,
            Self::Skill(skill) => world.roster(catalog).any(|who| {
                let is_learnt = world.skills(catalog, who).any(|known| known == skill);
                is_learnt && world.members[who].mp >= catalog.skills[skill].cost
            }),
        }
    }
}

/// The use of one item or skill.
#[derive(Clone, Debug)]
pub struct Use {
    /// What is used.
    pub means: Means,
    /// The moments that using it brings. Nothing but a use brings them.
    pub moments: &'static [GameMoment],
    /// The fact that is its id afterwards. Nothing but a use changes that.
    pub fact: &'static str,
    /// The moves that begin to use it.
    pub moves: Vec<Move>,
}

/// The foes that a game can have.
#[derive(Clone, Debug)]
pub struct Opposition {
    /// What the first foe can be, beginning with what it is at the start.
    pub first_foe_forms: Vec<EnemyId>,
    /// The foes that stand beside it at the start.
    pub others: Vec<EnemyId>,
    /// The foes that a command can bring on.
    pub summonable: Vec<EnemyId>,
    /// How many can stand beside the first at once.
    pub room: i64,
    /// The moments that each fall brings, of a foe or of a member. A win that is played comes after every foe's.
    pub fall: &'static [GameMoment],
    /// The fact that is the id of whoever fell last.
    pub fallen_fact: &'static str,
    /// The fact that is the first foe's hit points.
    pub life_fact: &'static str,
    /// Whether a command can come between a foe's fall and its moments, and put the foe back on its feet.
    pub can_undo_falls: bool,
}

impl Opposition {
    /// Every kind of foe that can stand beside the first, once each.
    pub fn kinds_beside(&self) -> Vec<EnemyId> {
        let mut kinds = [self.others.as_slice(), &self.summonable].concat();
        kinds.sort_unstable();
        kinds.dedup();
        kinds
    }

    /// Every kind of foe, perhaps more than once.
    pub fn all(&self) -> impl Iterator<Item = EnemyId> {
        self.first_foe_forms
            .iter()
            .chain(&self.others)
            .chain(&self.summonable)
            .copied()
    }

    /// Whether commands can change who is faced.
    pub fn can_change(&self) -> bool {
        self.first_foe_forms.len() > 1 || !self.summonable.is_empty()
    }
}

impl Declaration {
    /// A game that changes nothing but `score`. An outcome with no possible score is left out.
    pub(super) fn scoring(running_score: Bounds, results: impl IntoIterator<Item = (Outcome, Bounds)>) -> Self {
        Self {
            results: results.into_iter().filter(|(_, scores)| !scores.is_empty()).collect(),
            out_of_reach: Vec::new(),
            most_turns: None,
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
            uses: Vec::new(),
            wounds: false,
            opposition: None,
        }
    }

    /// The scores of an outcome, unless the game cannot come to it by itself.
    pub fn scores(&self, outcome: Outcome) -> Option<Bounds> {
        let (_, scores) = self.results.iter().find(|(known, _)| *known == outcome)?;
        Some(scores.clone())
    }
}
