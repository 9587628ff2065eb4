//! The facts that a story's course can hang on, and what it does with each.

use std::collections::BTreeSet;

use foldhash::HashMap;

use crate::check::mentions;
use crate::expr::{Expr, Op, Read, Stat, Target, Value};

use crate::id::{CharacterId, Id};
use crate::story::{PlaceKind, Play, StepKind, Story};
use crate::world::World;

/// All characters' stats count as this one fact, since levels and equipment tie them together.
pub fn stats() -> Read {
    Read::Stat(CharacterId::at(0), Stat::Hp)
}

/// A fact's value in a world. The stats have no one value, and count as 0.
pub fn value(story: &Story, world: &World, read: Read) -> Value {
    if matches!(read, Read::Stat(..)) { Value::Number(0) } else { world.read(&story.catalog, read) }
}

/// Past this, overflow is in sight, and no two numbers are taken for the same.
const HUGE: i64 = 1 << 40;

/// What a story does with one fact.
#[derive(Clone, Debug)]
pub struct Fact {
    pub read: Read,
    /// The constants that it is compared with or changed by.
    pub constants: BTreeSet<Value>,
    /// Whether it is only ever compared with constants.
    pub is_simple: bool,
    /// Whether it is only ever added to, or set to a constant.
    pub only_grows: bool,
    /// Numbers above this are not told apart.
    pub cap: i64,
}

/// Every fact, numbered.
#[derive(Default)]
pub struct Facts {
    pub all: Vec<Fact>,
    numbers: HashMap<Read, usize>,
    /// Every constant in the story's expressions.
    pub constants: BTreeSet<Value>,
}

/// Whether an expression can fail for some values, short of counting to 2⁶³.
pub fn can_fail(expr: &Expr) -> bool {
    let mut found = false;
    expr.walk(&mut |part| match part {
        Expr::Binary(Op::Divide | Op::Remainder, sides) => {
            found |= sides[1].constant().is_none_or(|by| by.number() == 0)
        }
        Expr::Binary(Op::Random, sides) => found |= sides.iter().any(|side| side.constant().is_none()),
        Expr::Binary(Op::Multiply, _) => found = true,
        Expr::Value(value) => found |= value.number().saturating_abs() > HUGE,
        _ => {}
    });
    found
}

/// Whether a game is played for the purse.
pub fn is_for_gold(story: &Story, play: &Play) -> bool {
    play.declaration(&story.catalog).wager.is_some()
}

/// Whether a game is one of trades.
pub fn is_for_trade(story: &Story, play: &Play) -> bool {
    !play.declaration(&story.catalog).trades.is_empty()
}

/// What a game may change.
pub fn at_stake(story: &Story, play: &Play) -> Vec<Read> {
    let does = play.declaration(&story.catalog);
    let pays = does.wager.is_some() || !does.trades.is_empty() || does.reward.gold > 0;
    let items = does
        .trades
        .iter()
        .map(|trade| trade.item)
        .chain(does.uses_up)
        .chain(does.reward.drops.iter().map(|drop| drop.0));
    items
        .map(Read::Count)
        .chain(pays.then_some(Read::Gold))
        .chain(does.wounds.then(stats))
        .chain([Read::Score])
        .collect()
}

pub fn target(target: Target) -> Read {
    match target {
        Target::Var(variable) => Read::Var(variable),
        Target::Gold => Read::Gold,
        Target::Stat(..) => stats(),
    }
}

/// What a step may change by itself.
pub fn changed_by(story: &Story, kind: &StepKind) -> Vec<Read> {
    match *kind {
        StepKind::Set(ref statements) => statements.iter().map(|(assignment, _)| target(assignment.target)).collect(),
        StepKind::Ask { variable, .. } => vec![Read::Var(variable)],
        StepKind::Give { item, .. } | StepKind::Equip { item, .. } => vec![Read::Count(item), stats()],
        StepKind::Party { who, .. } => vec![Read::InParty(who)],
        StepKind::Heal(_) => vec![stats()],
        StepKind::Quest(quest, _) => vec![Read::Quest(quest)],
        StepKind::Label(place) => vec![Read::Visits(place)],
        StepKind::Call(event) => vec![Read::Visits(story.events[event].place)],
        StepKind::Choice(ref choice) => {
            choice.options.iter().flat_map(|option| option.place).map(Read::Visits).collect()
        }
        StepKind::Play(ref play) => at_stake(story, play),
        _ => Vec::new(),
    }
}

impl Facts {
    pub fn of(story: &Story) -> Self {
        let mut facts = Self::default();
        let risky_texts = story.catalog.texts.iter().flat_map(|(_, text)| text.inserts()).filter(|expr| can_fail(expr));
        mentions::expressions(story).chain(risky_texts).for_each(|expr| facts.meet(expr));
        for (_, step) in story.steps.iter() {
            facts.meet_step(story, &step.kind);
        }
        for (item, thing) in story
            .catalog
            .items
            .iter()
            .filter(|(_, item)| item.steps.is_some() || item.remedy != Default::default() || item.slot.is_some())
        {
            let is_telling = thing.steps.is_some() || facts.number(stats()).is_some();
            if is_telling || facts.number(Read::Count(item)).is_some() {
                facts.entry(Read::Count(item)).only_grows &= thing.steps.is_some() && thing.price.is_none();
            }
        }
        for (place, _) in
            story.places.iter().filter(|(_, place)| place.name.is_none() && matches!(place.kind, PlaceKind::Opt(_)))
        {
            facts.entry(Read::Visits(place)).constants.insert(Value::Number(0));
        }
        let largest = |constants: &BTreeSet<Value>| {
            constants.iter().map(|value| value.number().saturating_abs()).max().unwrap_or(0)
        };
        let (overall, prices) =
            (largest(&facts.constants), story.catalog.items.iter().flat_map(|(_, item)| item.price).max().unwrap_or(0));
        for fact in &mut facts.all {
            let own = largest(&fact.constants).max(if fact.read == Read::Gold { prices } else { 0 });
            let start = value(story, &story.opening, fact.read).number().saturating_abs();
            fact.cap = match (fact.is_simple, fact.only_grows) {
                _ if overall.max(start) > HUGE => i64::MAX,
                (true, true) => own + 1,
                (true, false) => own.max(start).saturating_mul(2).saturating_add(4),
                _ => overall.max(own).max(start).saturating_mul(2).saturating_add(32),
            };
        }
        facts
    }

    fn meet_step(&mut self, story: &Story, kind: &StepKind) {
        match kind {
            StepKind::Set(statements) => {
                for (assignment, _) in statements {
                    let (constant, is_risky) = (assignment.value.constant(), assignment.op == Some(Op::Multiply));
                    let fact = self.entry(target(assignment.target));
                    fact.is_simple &= !is_risky;
                    fact.only_grows &= match (assignment.op, &constant) {
                        (Some(Op::Add), Some(Value::Number(by))) => *by >= 0,
                        (op, _) => op.is_none(),
                    };
                    fact.constants.extend(constant.filter(|_| assignment.op == Some(Op::Subtract)));
                }
            }
            StepKind::Give { item, takes: true, count } => {
                let fact = self.entry(Read::Count(*item));
                fact.only_grows = false;
                fact.constants.extend(count.expr.constant());
            }
            StepKind::Choice(choice) => choice
                .options
                .iter()
                .filter(|option| option.once)
                .flat_map(|option| option.place)
                .for_each(|place| _ = self.entry(Read::Visits(place))),
            StepKind::Play(play) if is_for_trade(story, play) || is_for_gold(story, play) => {
                at_stake(story, play)
                    .into_iter()
                    .filter(|&read| read != Read::Score)
                    .for_each(|read| self.entry(read).only_grows = false);
            }
            _ => {}
        }
    }

    fn entry(&mut self, read: Read) -> &mut Fact {
        let read = if matches!(read, Read::Stat(..)) { stats() } else { read };
        let number = *self.numbers.entry(read).or_insert(self.all.len());
        if number == self.all.len() {
            self.all.push(Fact { read, constants: BTreeSet::new(), is_simple: true, only_grows: true, cap: 0 });
        }
        &mut self.all[number]
    }

    fn meet(&mut self, expr: &Expr) {
        match expr {
            Expr::Value(value) => _ = self.constants.insert(value.clone()),
            Expr::Read(Read::Game(_)) => {}
            Expr::Read(read) => self.entry(*read).is_simple = false,
            Expr::Not(inner) => self.meet(inner),
            Expr::If(parts) => parts.iter().for_each(|part| self.meet(part)),
            Expr::Binary(op, sides) => match (op, &**sides) {
                (
                    Op::Equal | Op::Unequal | Op::Less | Op::AtMost | Op::Greater | Op::AtLeast,
                    [Expr::Read(read), Expr::Value(value)] | [Expr::Value(value), Expr::Read(read)],
                ) => {
                    self.entry(*read).constants.insert(value.clone());
                    self.constants.insert(value.clone());
                }
                _ => sides.iter().for_each(|side| self.meet(side)),
            },
        }
    }

    /// The number of a fact, if anything hangs on it.
    pub fn number(&self, read: Read) -> Option<usize> {
        self.numbers.get(&if matches!(read, Read::Stat(..)) { stats() } else { read }).copied()
    }

    /// The numbers of the facts that an expression asks about.
    pub fn in_expression(&self, expr: &Expr) -> Vec<usize> {
        let mut numbers = Vec::new();
        expr.walk(&mut |part| numbers.extend(if let Expr::Read(read) = part { self.number(*read) } else { None }));
        numbers
    }
}
