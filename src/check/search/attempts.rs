//! What is worth trying from a node.

use super::{Assumptions, NodeRef, Search, SearchTransition};
use crate::base::id::{BlockId, CharacterId, ItemId, VarId};
use crate::check::model::{Fact, Interval, Model};
use crate::play::controller::{Action, State, Waiting, is_spent};
use crate::rules::expr::{Read, Stat, Type};
use crate::rules::games::{Move, Trade};
use crate::story::{Choice, StepKind};

/// The most values that are tried for a throw that matters.
pub(super) const MANY_VALUES: usize = 2048;
/// The most values that are tried one by one for a throw that does not matter, or for a fact of a game.
pub(super) const FEW_VALUES: usize = 12;
/// Up to this many possible numbers, each is tried as the answer to an `ask`.
const ANSWER_VALUES: usize = 20;
/// Numbers beyond this are not sampled. One near 64 bits would only make for overflows that no player meets.
const LARGEST_SAMPLE: u64 = 1 << 40;

/// Something to try from a node: one transition, or a short run of them.
#[derive(Clone)]
pub(super) enum Attempt {
    Transition(SearchTransition),
    /// A transition that may be one of many within a game, and so leaves no base until the game's prompt is left.
    Playing(SearchTransition),
    /// A transition that prepares for an action, such as other dice, and then the action.
    Prepared(SearchTransition, Action),
    /// A trade, this many times or as many as can be.
    Trade(Trade, i64),
    /// Selling everything; then buying and selling again until the purse is empty.
    EmptyPurse(Vec<Trade>),
    /// Felling one foe after another, with the dice of this seed if there is one.
    FellAll(Option<u64>),
    /// Really playing a game for a while, with these moves first.
    Playout(Vec<Move>),
}

impl From<SearchTransition> for Attempt {
    fn from(transition: SearchTransition) -> Self {
        Self::Transition(transition)
    }
}

impl From<Action> for Attempt {
    fn from(action: Action) -> Self {
        SearchTransition::Act(action).into()
    }
}

/// What a policy cares about, by which the attempts from a node are kept few.
pub(super) struct SearchFocus<'a> {
    pub model: &'a Model,
    pub allowed: Assumptions,
    /// Whether a fact is worth making moves for.
    pub follows: &'a dyn Fn(Fact) -> bool,
    /// The numbers at which a fact starts to count as something else.
    pub thresholds: &'a dyn Fn(Fact) -> Vec<i64>,
    /// Whether the option or the game's action with this body is worth picking.
    pub picks: &'a dyn Fn(BlockId) -> bool,
    /// Whether the cheat, item, talk or entry of `during` with this body is worth setting off.
    pub sets_off: &'a dyn Fn(BlockId) -> bool,
    /// Whether it is worth walking somewhere on a map just to stand there.
    pub changes_area: bool,
}

impl SearchFocus<'_> {
    /// Whether something that the story can read is worth making moves for.
    pub fn follows_read(&self, read: Read) -> bool {
        (self.follows)(Fact::Story(read))
    }

    /// Whether it matters how many of an item the player has.
    pub fn follows_count(&self, item: ItemId) -> bool {
        self.follows_read(Read::Count(item))
    }

    /// Whether a character's hit points or magic points matter.
    pub fn follows_vitals(&self, who: CharacterId) -> bool {
        self.follows_read(Read::Stat(who, Stat::Hp)) || self.follows_read(Read::Stat(who, Stat::Mp))
    }
}

/// All the numbers of a range, if there are no more than `room`. Otherwise its ends, 0 and 1, and the numbers on either
/// side of some thresholds, the smallest first.
pub(super) fn samples(range: Interval, room: usize, thresholds: &[i64]) -> Vec<i64> {
    if range.high.abs_diff(range.low) < room as u64 {
        return (range.low..=range.high).collect();
    }
    let mut numbers = vec![0, 1, range.low, range.high];
    for &threshold in thresholds {
        numbers.extend([threshold, threshold.saturating_sub(1)]);
    }
    numbers.retain(|&number| range.contains(number) && number.unsigned_abs() < LARGEST_SAMPLE);
    numbers.sort_unstable_by_key(|&number| (number.unsigned_abs(), number));
    numbers.dedup();
    numbers.truncate(MANY_VALUES);
    if numbers.is_empty() {
        numbers.push(range.low);
    }
    numbers
}

impl Search<'_> {
    /// Everything worth trying from a node, the likeliest first.
    pub(super) fn attempts(&mut self, node: &NodeRef, focus: &SearchFocus) -> Vec<Attempt> {
        if node.point.is_none() {
            return Vec::new();
        }
        let state = &node.state;
        let mut attempts = Vec::new();
        match (state.waiting, &self.story.steps[state.now.at].kind) {
            (Waiting::Throw, kind) => return self.throws(node, kind, focus),
            // The game has yet to make its own moves, and nothing can interrupt those.
            (Waiting::Move, _) if self.scene.forced_action(state).is_some() => {
                attempts.extend(self.settlements(state, focus));
                attempts.push(SearchTransition::GoOn.into());
                attempts.extend(self.suppositions(state, focus));
                return attempts;
            }
            (Waiting::Move, _) => {
                attempts.extend(self.settlements(state, focus));
                attempts.extend(self.plays(state, focus));
                attempts.extend(self.suppositions(state, focus));
            }
            (Waiting::Choice, StepKind::Choice(choice)) => {
                self.work += choice.options.len() / 8;
                attempts = self.choices(state, choice, focus);
                if focus.changes_area && focus.allowed >= Assumptions::Assumed {
                    attempts.extend(self.changes_of_area(state));
                }
            }
            (Waiting::Answer, &StepKind::Ask { variable, max, .. }) => attempts = self.answers(variable, max, focus),
            _ => attempts.push(SearchTransition::GoOn.into()),
        }
        self.work += self.story.catalog.items.len() / 4 + 2 * self.story.cheats.len();
        attempts.extend(self.inventory_attempts(state, focus));
        attempts.extend(self.talks_and_cheats(state, focus));
        attempts
    }

    /// The open options of a menu, its encounters, and declining it.
    fn choices(&self, state: &State, choice: &Choice, focus: &SearchFocus) -> Vec<Attempt> {
        let in_reach = self.scene.in_reach(state);
        let mut attempts = Vec::new();
        for (index, option) in choice.options.iter().enumerate() {
            if in_reach.as_ref().is_none_or(|in_reach| in_reach[index])
                && (focus.picks)(option.body)
                && !is_spent(option, state)
                && self.scene.holds(state, option.condition.as_ref()).unwrap_or(false)
            {
                attempts.push(Action::Choose(index).into());
            }
        }
        for encounter in self.scene.open_encounters(state) {
            if (focus.picks)(choice.encounters[encounter].body) {
                attempts.push(Action::Encounter(encounter).into());
            }
        }
        if choice.can_be_declined() {
            attempts.push(Action::Decline.into());
        }
        attempts
    }

    /// Stepping into each open area beside the player's, on a map.
    fn changes_of_area(&self, state: &State) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        let Some(walk) = state.steered(self.story) else {
            return attempts;
        };
        let surroundings = self.scene.surroundings(state, walk.map);
        let grid = &surroundings.map.grid;
        let Some(here) = grid.area(walk.stand.cell) else {
            return attempts;
        };
        for area in grid.areas_beside(here) {
            let cell = grid.pieces[area].first;
            if surroundings.is_cell_clear(cell) {
                attempts.push(SearchTransition::StandAt(cell).into());
            }
        }
        attempts
    }

    /// An answer to an `ask` from each class of values that the story tells apart, and the empty answer.
    fn answers(&self, variable: VarId, max_length: usize, focus: &SearchFocus) -> Vec<Attempt> {
        let thresholds = (focus.thresholds)(Fact::Story(Read::Var(variable)));
        let mut answers: Vec<String> = match self.story.vars[variable].value.kind() {
            Type::Text => {
                // The model stands for each text by a number.
                let texts = &focus.model.texts;
                let mut numbers = samples(Interval::new(texts.first_answer(max_length), i64::MAX), 0, &thresholds);
                numbers.push(i64::MAX);
                numbers.into_iter().map(|number| texts.text_of(number)).collect()
            }
            Type::Number | Type::Flag => {
                let numbers = samples(Interval::of_digits(max_length), ANSWER_VALUES, &thresholds);
                numbers.iter().map(i64::to_string).collect()
            }
        };
        answers.push(String::new());
        answers
            .into_iter()
            .map(|answer| Action::Answer(answer).into())
            .collect()
    }

    /// The inventory's actions that can change something that matters. Taking things off comes last, member by member.
    fn inventory_attempts(&self, state: &State, focus: &SearchFocus) -> Vec<Attempt> {
        let follows_wearing = |who, item| (focus.follows)(Fact::Wears(who, item));
        let matters = |action: &Action| match *action {
            Action::Use(item, None) => self.story.catalog.items[item].steps.is_some_and(focus.sets_off),
            Action::Use(item, Some(who)) => focus.follows_count(item) || focus.follows_vitals(who),
            Action::UseSkill(wanted) => focus.follows_vitals(wanted.user) || focus.follows_vitals(wanted.target),
            Action::Equip(item, who) => follows_wearing(who, item),
            Action::Unequip(who, slot) => {
                let worn = state.now.world.members[who].worn[slot as usize];
                worn.is_some_and(|item| follows_wearing(who, item))
            }
            _ => false,
        };
        let mut actions = self.scene.inventory_actions(state);
        actions.extend(self.scene.field_skill_uses(state).into_iter().map(Action::UseSkill));
        actions.retain(matters);
        actions.sort_by_key(|action| match *action {
            Action::Unequip(who, slot) => Some((who, slot as usize)),
            _ => None,
        });
        actions.into_iter().map(Attempt::from).collect()
    }

    fn talks_and_cheats(&self, state: &State, focus: &SearchFocus) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        for who in self.scene.talkers(state) {
            if self.story.catalog.characters[who].talk.is_some_and(focus.sets_off) {
                attempts.push(Action::Talk(who).into());
            }
        }
        if focus.allowed >= Assumptions::Cheating {
            for cheat in self.scene.cheats(state) {
                if (focus.sets_off)(self.story.cheats[cheat].body) {
                    attempts.push(Action::Cheat(cheat).into());
                }
            }
        }
        attempts
    }
}
