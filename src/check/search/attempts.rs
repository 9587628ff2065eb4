//! What is worth trying from a spot.

use super::{Reach, Search, Spot, Way};
use crate::base::id::{BlockId, ItemId, VarId};
use crate::check::model::{Fact, Model, Range};
use crate::play::controller::{Action, State, Usage, Waiting, is_spent};
use crate::rules::expr::{Expr, Op, Read, Stat, Type};
use crate::rules::games::{Move, Trade};
use crate::rules::world::GearSlot;
use crate::story::{Aspect, StepKind};

/// The most values that are tried for a throw that matters, and for anything else.
const MANY: usize = 2048;
pub(super) const FEW: usize = 12;

/// Something to try.
#[derive(Clone, Debug)]
pub enum Attempt {
    Way(Way),
    /// A way that prepares for an action, such as other dice, and then the action.
    Both(Way, Action),
    /// A trade, this many times or as many as can be.
    Trade(Trade, i64),
    /// Selling everything; then buying and selling again until the purse is empty.
    Squander(Vec<Trade>),
    /// Really playing a game for a while, with these moves first.
    Bout(Vec<Move>),
}

impl From<Action> for Attempt {
    fn from(action: Action) -> Self {
        Self::Way(Way::Act(action))
    }
}

/// What a search cares about.
pub struct Focus<'a> {
    pub model: &'a Model,
    pub reach: Reach,
    /// Whether a fact is worth making moves for.
    pub follows: &'a dyn Fn(Fact) -> bool,
    /// The numbers at which a fact starts to count as something else.
    pub cuts: &'a dyn Fn(Fact) -> Vec<i64>,
    /// Whether an option is worth picking, and whether a cheat, an item or an entry of `during` is worth setting off.
    pub picks: &'a dyn Fn(BlockId) -> bool,
    pub sets_off: &'a dyn Fn(BlockId) -> bool,
    /// Whether it is worth walking somewhere just to stand there.
    pub strolls: bool,
}

/// All the numbers of a range if there is `room`, and else its ends and those on either side of some cuts.
pub(super) fn samples(range: Range, room: usize, cuts: impl IntoIterator<Item = i64>) -> Vec<i64> {
    if range.high.abs_diff(range.low) < room as u64 {
        return (range.low..=range.high).collect();
    }
    // A number near 64 bits would only make for overflows that no player meets.
    let is_usual = |number: &i64| range.contains(*number) && number.unsigned_abs() < 1 << 40;
    let near_cuts = cuts.into_iter().flat_map(|cut| [cut, cut.saturating_sub(1)]);
    let mut numbers: Vec<i64> = near_cuts
        .chain([0, 1, range.low, range.high])
        .filter(is_usual)
        .collect();
    numbers.sort_unstable_by_key(|&number| (number.unsigned_abs(), number));
    numbers.dedup();
    numbers.truncate(MANY);
    numbers.extend(numbers.is_empty().then_some(range.low));
    numbers
}

impl Search<'_> {
    /// Everything worth trying, the likeliest first.
    pub(super) fn attempts(&mut self, spot: &Spot, focus: &Focus) -> Vec<Attempt> {
        let state = &spot.state;
        let mut attempts = match (state.waiting, &self.story.steps[state.now.at].kind) {
            _ if spot.point.is_none() => return Vec::new(),
            (Waiting::Throw, kind) => return self.throws(spot, kind, focus),
            (Waiting::Move, _) if self.scene.forced_action(state).is_some() => {
                return [
                    self.settlements(state, focus),
                    vec![Attempt::Way(Way::GoOn)],
                    self.suppositions(state, focus),
                ]
                .concat();
            }
            (Waiting::Move, _) => [
                self.settlements(state, focus),
                self.plays(state, focus),
                self.suppositions(state, focus),
            ]
            .concat(),
            (Waiting::Choice, StepKind::Choice(choice)) => {
                self.work += choice.options.len() / 8;
                let env = self.scene.env(state);
                let is_open = |option: &crate::story::Opt| {
                    let holds = |condition: &crate::story::Condition| {
                        condition.expr.value(&env).is_ok_and(|value| value.holds())
                    };
                    (focus.picks)(option.body)
                        && !is_spent(option, state)
                        && option.condition.as_ref().is_none_or(holds)
                };
                let in_reach = self.scene.in_reach(state);
                let is_in_reach = |index: usize| in_reach.as_ref().is_none_or(|in_reach| in_reach[index]);
                let open = choice
                    .options
                    .iter()
                    .enumerate()
                    .filter(|&(index, option)| is_in_reach(index) && is_open(option));
                open.map(|(index, _)| Action::Choose(index))
                    .chain(choice.timeout.as_ref().map(|_| Action::Timeout))
                    .map(Attempt::from)
                    .chain(
                        self.strolls(state)
                            .filter(|_| focus.reach >= Reach::Assumed && focus.strolls),
                    )
                    .collect()
            }
            (Waiting::Answer, &StepKind::Ask { variable, max, .. }) => self.answers(variable, max, focus),
            _ => vec![Attempt::Way(Way::GoOn)],
        };
        attempts.extend(self.interruptions(state, focus).into_iter().map(Attempt::from));
        attempts
    }

    /// The spots that an attempt comes to and that are worth going on from.
    pub(super) fn attempt(&mut self, from: &Spot, attempt: Attempt, reach: Reach) -> Vec<Spot> {
        match attempt {
            Attempt::Way(way) => self.go(Some(from), way, reach).into_iter().collect(),
            Attempt::Both(first, action) => {
                let prepared = self
                    .leg(Some(from), first, false)
                    .filter(|prepared| prepared.point == from.point);
                prepared
                    .and_then(|prepared| self.go(Some(&prepared), Way::Act(action), reach))
                    .into_iter()
                    .collect()
            }
            Attempt::Trade(trade, times) => self.trade(from, &trade, times).into_iter().collect(),
            Attempt::Squander(trades) => self.squander(from, &trades),
            Attempt::Bout(opening) => self.bout(from, opening),
        }
    }

    /// Stepping into each open area beside the player's.
    fn strolls<'s>(&'s self, state: &'s State) -> impl Iterator<Item = Attempt> + 's {
        state.steered(self.story).into_iter().flat_map(|walk| {
            let (surroundings, grid) = (
                self.scene.surroundings(state, walk.map),
                &self.story.maps[walk.map].grid,
            );
            let beside = grid
                .area(walk.stand.cell)
                .into_iter()
                .flat_map(|area| grid.areas_beside(area));
            let is_open = move |cell: &_| grid.patch_at(*cell).is_none_or(|tile| surroundings.is_clear(tile));
            beside
                .map(|area| grid.pieces[area].first)
                .filter(is_open)
                .map(|cell| Attempt::Way(Way::Stroll(cell)))
        })
    }

    fn answers(&self, variable: VarId, max: usize, focus: &Focus) -> Vec<Attempt> {
        let (texts, cuts) = (&focus.model.texts, (focus.cuts)(Fact::Story(Read::Var(variable))));
        let answers: Vec<String> = match self.story.vars[variable].value.kind() {
            Type::Text => {
                let places = samples(Range::new(texts.first_answer(max), i64::MAX), 0, cuts);
                places
                    .into_iter()
                    .chain([i64::MAX])
                    .map(|place| texts.words(place))
                    .collect()
            }
            Type::Number | Type::Flag => samples(Range::of_digits(max), 20, cuts)
                .iter()
                .map(i64::to_string)
                .collect(),
        };
        answers
            .into_iter()
            .chain([String::new()])
            .map(|answer| Action::Answer(answer).into())
            .collect()
    }

    /// The ranges of the throws that a step makes if the first of them give these values.
    pub(super) fn ranges_thrown(&mut self, spot: &Spot, values: &[i64]) -> Vec<Range> {
        self.run(Some(spot), &Way::Throw(values.to_vec()), false);
        self.scene
            .trace
            .iter()
            .flat_map(|trace| &trace.rolls)
            .map(|roll| Range::new(roll.range.0, roll.range.1))
            .collect()
    }

    fn throws(&mut self, spot: &Spot, kind: &StepKind, focus: &Focus) -> Vec<Attempt> {
        if let StepKind::Random(arms) = kind {
            let open = (1..).zip(arms).filter(|(_, (weight, _))| *weight > 0);
            return open.map(|(number, _)| Attempt::Way(Way::Throw(vec![number]))).collect();
        }
        let (mut count, mut matters, mut cuts) = (0, (focus.follows)(Fact::Scratch(0)), Vec::new());
        kind.account(&mut |aspect| {
            if let Aspect::Assigns(assignment, _) = aspect {
                assignment
                    .value
                    .walk(&mut |part| count += usize::from(matches!(part, Expr::Binary(Op::Random, _))));
                let fact = assignment.target.read().map(Fact::Story);
                matters |= fact.is_some_and(focus.follows);
                cuts.extend(fact.into_iter().flat_map(focus.cuts));
            }
        });
        let room = ((if matters { MANY } else { FEW }) as f64)
            .powf(1.0 / count as f64)
            .round() as usize;
        let (mut pending, mut attempts) = (vec![Vec::new()], Vec::new());
        while let Some(values) = pending.pop().filter(|_| attempts.len() < MANY) {
            match (values.len() < count)
                .then(|| self.ranges_thrown(spot, &values).get(values.len()).copied())
                .flatten()
            {
                Some(range) => {
                    let next = samples(range, room, cuts.iter().copied());
                    pending.extend(next.into_iter().rev().map(|value| [&values[..], &[value]].concat()));
                }
                None => attempts.push(Attempt::Way(Way::Throw(values))),
            }
        }
        attempts
    }

    /// The inventory, the companions, and then the cheats.
    fn interruptions(&mut self, state: &State, focus: &Focus) -> Vec<Action> {
        let (story, world) = (self.story, &state.now.world);
        self.work += story.catalog.items.len() / 4 + 2 * story.cheats.len();
        let counts = |item: ItemId| (focus.follows)(Fact::Story(Read::Count(item)));
        let ails = |who| {
            [Stat::Hp, Stat::Mp]
                .into_iter()
                .any(|stat| (focus.follows)(Fact::Story(Read::Stat(who, stat))))
        };
        let mut actions = Vec::new();
        for (item, _) in world.items.iter().filter(|(_, count)| **count > 0) {
            let wears = |who| (focus.follows)(Fact::Wears(who, item));
            match self.scene.usage(state, item) {
                Ok(Usage::Steps) => actions.extend(
                    story.catalog.items[item]
                        .steps
                        .is_some_and(focus.sets_off)
                        .then_some(Action::Use(item, None)),
                ),
                Ok(Usage::Remedy(needy)) => {
                    actions.extend(
                        needy
                            .into_iter()
                            .filter(|&who| counts(item) || ails(who))
                            .map(|who| Action::Use(item, Some(who))),
                    );
                }
                Ok(Usage::Wear(party)) => actions.extend(
                    party
                        .into_iter()
                        .filter(|&who| wears(who))
                        .map(|who| Action::Equip(item, who)),
                ),
                Err(_) => {}
            }
        }
        for (who, member) in world.members.iter().filter(|_| state.allows().inventory) {
            let matters =
                |slot: GearSlot| member.worn[slot as usize].is_some_and(|item| (focus.follows)(Fact::Wears(who, item)));
            actions.extend(
                GearSlot::ALL
                    .into_iter()
                    .filter(|&(_, slot)| matters(slot))
                    .map(|(_, slot)| Action::Unequip(who, slot)),
            );
        }
        let is_worth_it = |&who: &_| story.catalog.characters[who].talk.is_some_and(focus.sets_off);
        actions.extend(
            self.scene
                .talkers(state)
                .into_iter()
                .filter(is_worth_it)
                .map(Action::Talk),
        );
        if focus.reach >= Reach::Cheating {
            let cheats = self
                .scene
                .cheats(state)
                .into_iter()
                .filter(|&cheat| (focus.sets_off)(story.cheats[cheat].body));
            actions.extend(cheats.map(Action::Cheat));
        }
        actions
    }
}
