//! Which alternative comes next in each `<sequence>`, `<cycle>` and `<shuffle>`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Dice;
use crate::base::id::TextId;
use crate::rules::expr::{Env, EvalError, Value};
use crate::rules::template::{Alternatives, Order, Template};

/// Identifies a tag of alternatives by its text and the index of its slot there.
pub type AlternativesId = (TextId, usize);

/// For each tag of alternatives that has been reached, the indexes of those that it has picked, the latest last.
///
/// Only a shuffle keeps more than the latest. Nothing is allocated until some tag is reached.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AlternativePicks(Option<Arc<BTreeMap<AlternativesId, Vec<usize>>>>);

impl AlternativePicks {
    /// The alternative that a tag picked last.
    pub fn latest(&self, tag: AlternativesId) -> Option<usize> {
        self.0.as_ref()?.get(&tag)?.last().copied()
    }

    /// A text's current values, with the alternatives that it picked last. No tag is advanced.
    pub fn capture(&self, text: TextId, template: &Template, env: &impl Env) -> Result<Box<[Value]>, EvalError> {
        template.capture(env, |slot, _| self.latest((text, slot)).unwrap_or(0))
    }

    /// Picks a tag's next alternative, and returns its index.
    pub fn advance(
        &mut self,
        tag: AlternativesId,
        Alternatives { order, count }: Alternatives,
        dice: &mut Dice,
    ) -> usize {
        let latest = self.latest(tag);
        let picks = self.picks_mut(tag);
        if order != Order::Shuffle || picks.len() >= count {
            picks.clear();
        }
        let next = match order {
            Order::Sequence => latest.map_or(0, |latest| (latest + 1).min(count - 1)),
            Order::Cycle => latest.map_or(0, |latest| (latest + 1) % count),
            Order::Shuffle => pick_unused(count, picks, latest, dice),
        };
        picks.push(next);
        next
    }

    /// A tag's picks so far, for changing. Each must stay below the tag's count of alternatives.
    pub fn picks_mut(&mut self, tag: AlternativesId) -> &mut Vec<usize> {
        Arc::make_mut(self.0.get_or_insert_default()).entry(tag).or_default()
    }

    /// Every tag that has been reached, with its picks so far.
    pub fn iter(&self) -> impl Iterator<Item = (AlternativesId, &[usize])> {
        self.0
            .iter()
            .flat_map(|all| all.iter())
            .map(|(&tag, picks)| (tag, picks.as_slice()))
    }
}

/// Picks at random one of `count` alternatives that is not among this round's `picks`.
///
/// The `latest` one is left out too, so that not even a new round begins with it.
fn pick_unused(count: usize, picks: &[usize], latest: Option<usize>, dice: &mut Dice) -> usize {
    let mut is_unused = vec![true; count];
    for &picked in picks.iter().chain(&latest) {
        is_unused[picked] = false;
    }
    let unused: Vec<usize> = (0..count).filter(|&index| is_unused[index]).collect();
    dice.pick(&unused).unwrap_or(0)
}
