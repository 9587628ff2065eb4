//! Which facts can still matter at each step. States that differ only in the others are one state to the search.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::facts::{self, Facts, at_stake, can_fail, is_for_gold, stats};
use crate::check::mentions;
use crate::expr::{Op, Read, Value};

use crate::id::{Rows, StepId};
use crate::story::{Owner, StepKind, Story};

/// The most bits in all steps' sets together. Past that, the later facts are taken to matter everywhere.
const MAX_BITS: usize = 1 << 29;

/// A set of facts, by number.
#[derive(Clone, Debug, PartialEq)]
struct Bits(Vec<u64>);

impl Bits {
    fn has(&self, fact: usize) -> bool {
        self.0.get(fact / 64).is_none_or(|word| word >> (fact % 64) & 1 == 1)
    }

    fn put(&mut self, fact: usize, is_in: bool) {
        if let Some(word) = self.0.get_mut(fact / 64) {
            *word = *word & !(1 << (fact % 64)) | u64::from(is_in) << (fact % 64);
        }
    }

    fn add(&mut self, facts: impl IntoIterator<Item = usize>) {
        facts.into_iter().for_each(|fact| self.put(fact, true));
    }

    fn absorb(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }
}

pub struct Liveness {
    /// What matters on coming to each step.
    before: Rows<StepId, Rc<Bits>>,
    /// What cheats and items, which can come at any time, ask about or lead to.
    always: Bits,
}

/// The steps that each step can lead to.
pub fn successors(story: &Story) -> Rows<StepId, Vec<StepId>> {
    let mut returns = HashMap::<Owner, Vec<StepId>>::new();
    for (_, step) in story.steps.iter() {
        if let StepKind::Call(event) = step.kind {
            returns.entry(Owner::Event(event)).or_default().push(step.next);
        }
    }
    let of = |(id, step): (StepId, &crate::story::Step)| {
        let (mut next, falls_through): (Vec<StepId>, bool) = match step.kind {
            StepKind::Goto(place) => (vec![story.entry(place)], false),
            StepKind::Call(event) => (vec![story.entry(story.events[event].place)], true),
            StepKind::Reopen(menu) => (vec![menu], false),
            StepKind::End(_) => (Vec::new(), false),
            StepKind::Return | StepKind::Finish => {
                let game = story.blocks[story.blocks[step.block].root].parent;
                (game.into_iter().chain(returns.get(&story.owner(id)).into_iter().flatten().copied()).collect(), false)
            }
            ref kind => (kind.branches().into_iter().map(|block| story.blocks[block].entry).collect(), true),
        };
        next.extend((falls_through || step.guard.is_some()).then_some(step.next));
        next
    };
    story.steps.iter().map(of).collect()
}

impl Liveness {
    pub fn of(story: &Story, facts: &Facts) -> Self {
        let none = Bits(vec![0; facts.all.len().min(MAX_BITS / story.steps.len().max(1)).div_ceil(64)]);
        let mut live =
            Self { before: std::iter::repeat_n(Rc::new(none.clone()), story.steps.len()).collect(), always: none };
        let successors = successors(story);
        let mut predecessors: Rows<StepId, Vec<StepId>> = story.steps.ids().map(|_| Vec::new()).collect();
        successors.iter().for_each(|(step, nexts)| nexts.iter().for_each(|&next| predecessors[next].push(step)));
        loop {
            let mut pending: BTreeSet<StepId> = story.steps.ids().collect();
            while let Some(step) = pending.pop_last() {
                let mut matters = live.always.clone();
                successors[step].iter().for_each(|&next| matters.absorb(&live.before[next]));
                step_back(story, facts, step, &mut matters);
                matters.absorb(&live.always);
                if matters != *live.before[step] {
                    let same = successors[step]
                        .iter()
                        .map(|&next| &live.before[next])
                        .find(|known| ***known == matters)
                        .cloned();
                    live.before[step] = same.unwrap_or_else(|| Rc::new(matters));
                    pending.extend(&predecessors[step]);
                }
            }
            let always = live.of_interruptions(story, facts);
            if std::mem::replace(&mut live.always, always) == live.always {
                return live;
            }
        }
    }

    fn of_interruptions(&self, story: &Story, facts: &Facts) -> Bits {
        let (mut always, items) = (self.always.clone(), &story.catalog.items);
        let bodies =
            story.cheats.iter().map(|(_, cheat)| cheat.body).chain(items.iter().flat_map(|(_, item)| item.steps));
        bodies.for_each(|body| always.absorb(&self.before[story.blocks[body].entry]));
        always.add(
            story
                .cheats
                .iter()
                .flat_map(|(_, cheat)| &cheat.condition)
                .flat_map(|condition| facts.in_expression(&condition.expr)),
        );
        always.add(
            items.ids().filter(|&item| items[item].steps.is_some()).filter_map(|item| facts.number(Read::Count(item))),
        );
        // A remedy can be used up only while somebody is hurt, and changes stats when it is.
        let is_handled =
            |&item: &crate::id::ItemId| items[item].slot.is_some() || items[item].remedy != Default::default();
        let is_asked = |&all: &usize| !facts.all[all].is_simple || !facts.all[all].constants.is_empty();
        always.add(facts.number(stats()).filter(is_asked).into_iter().flat_map(|all| {
            items.ids().filter(is_handled).filter_map(|item| facts.number(Read::Count(item))).chain([all])
        }));
        always
    }

    /// Whether a fact can matter at a step.
    pub fn has(&self, step: StepId, fact: usize) -> bool {
        self.before[step].has(fact)
    }

    /// Whether a fact can matter once a step has been carried out, whichever way it goes on.
    pub fn after(&self, story: &Story, step: StepId, fact: usize) -> bool {
        let step = &story.steps[step];
        step.kind
            .branches()
            .into_iter()
            .map(|block| story.blocks[block].entry)
            .chain([step.next])
            .any(|next| self.has(next, fact))
    }
}

/// Turns what matters after a step into what matters before it.
fn step_back(story: &Story, facts: &Facts, id: StepId, matters: &mut Bits) {
    let step = &story.steps[id];
    let is_live = |matters: &Bits, read| facts.number(read).is_some_and(|fact| matters.has(fact));
    match &step.kind {
        StepKind::Set(statements) => {
            for (assignment, _) in statements.iter().rev() {
                let (changed, asked) = (facts::target(assignment.target), facts.in_expression(&assignment.value));
                let is_huge = facts.number(changed).is_some_and(|fact| facts.all[fact].cap == i64::MAX);
                let adds_up = assignment.op.is_some()
                    && (!asked.is_empty() || matches!(assignment.value.constant(), Some(Value::Text(_))));
                let feeds_itself = facts.number(changed).is_some_and(|fact| asked.contains(&fact));
                let is_risky = can_fail(&assignment.value)
                    || assignment.op == Some(Op::Multiply)
                    || is_huge
                    || adds_up && feeds_itself;
                if is_risky || is_live(matters, changed) {
                    let keeps = assignment.op.is_some()
                        || changed == stats()
                        || step.guard.is_some() && is_live(matters, changed);
                    facts.number(changed).into_iter().for_each(|fact| matters.put(fact, keeps));
                    matters.add(asked);
                }
            }
        }
        StepKind::Give { item, count, .. } if can_fail(&count.expr) || is_live(matters, Read::Count(*item)) => {
            matters.add(facts.in_expression(&count.expr))
        }
        StepKind::Choice(choice) => {
            matters.add(
                choice
                    .options
                    .iter()
                    .filter(|option| option.once)
                    .filter_map(|option| facts.number(Read::Visits(option.place?))),
            );
        }
        StepKind::Play(play) => {
            let stakes = at_stake(story, play);
            // What can be bought, or bet, hangs on all that can be sold.
            if is_for_gold(story, play)
                || facts::is_for_trade(story, play) && stakes.iter().any(|&read| is_live(matters, read))
            {
                matters
                    .add(stakes.into_iter().filter(|&read| read != Read::Score).filter_map(|read| facts.number(read)));
            }
            facts
                .number(Read::Score)
                .into_iter()
                .filter(|_| step.guard.is_none())
                .for_each(|score| matters.put(score, false));
        }
        _ => {}
    }
    let texts = mentions::texts(story, step);
    let risky_texts = texts.iter().flat_map(|&text| story.catalog.texts[text].inserts()).filter(|expr| can_fail(expr));
    matters.add(mentions::conditions(step).into_iter().chain(risky_texts).flat_map(|expr| facts.in_expression(expr)));
}
