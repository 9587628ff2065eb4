//! Whose turn it is in each tag of alternatives.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Dice;
use crate::base::id::TextId;
use crate::rules::expr::{Env, Trouble, Value};
use crate::rules::template::{Alternatives, Order, Template};

/// A tag of alternatives: its text, and the place of its slot there.
pub type Tag = (TextId, usize);

/// For each tag that has been reached, its alternatives so far, the latest last. Only a shuffle keeps more than one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turns(Option<Arc<BTreeMap<Tag, Vec<usize>>>>);

impl Turns {
    /// The alternative that a tag gave last.
    pub fn latest(&self, tag: Tag) -> Option<usize> {
        self.0.as_ref()?.get(&tag)?.last().copied()
    }

    /// A text's values just now, with the alternatives that it gave last.
    pub fn capture(&self, text: TextId, template: &Template, env: &impl Env) -> Result<Box<[Value]>, Trouble> {
        template.capture(env, |slot, _| self.latest((text, slot)).unwrap_or(0))
    }

    /// Goes on to a tag's next alternative, and gives it.
    pub fn advance(&mut self, tag: Tag, Alternatives { order, count }: Alternatives, dice: &mut Dice) -> usize {
        let (latest, given) = (self.latest(tag), self.given(tag));
        if order != Order::Shuffle || given.len() >= count {
            given.clear();
        }
        let next = match order {
            Order::Sequence => latest.map_or(0, |latest| (latest + 1).min(count - 1)),
            Order::Cycle => latest.map_or(0, |latest| (latest + 1) % count),
            // Not even a fresh deal begins with the one just given.
            Order::Shuffle => {
                let mut is_left = vec![true; count];
                for &taken in given.iter().chain(&latest) {
                    is_left[taken] = false;
                }
                dice.pick(&Vec::from_iter((0..count).filter(|&next| is_left[next])))
                    .unwrap_or(0)
            }
        };
        given.push(next);
        next
    }

    /// A tag's alternatives so far. Each must be one that it has.
    pub fn given(&mut self, tag: Tag) -> &mut Vec<usize> {
        Arc::make_mut(self.0.get_or_insert_default()).entry(tag).or_default()
    }

    /// The same for every tag that has been reached.
    pub fn iter(&self) -> impl Iterator<Item = (Tag, &[usize])> {
        self.0
            .iter()
            .flat_map(|all| all.iter())
            .map(|(&tag, given)| (tag, &given[..]))
    }
}
