//! Working out the values of a text's slots.

use super::{Alternatives, SlotSource, Template};
use crate::base::text::MAX_TEXT;
use crate::rules::expr::{Env, EvalError, Type, Value};

impl Template {
    /// The value of each slot in the state `env`.
    ///
    /// `pick` chooses for each tag of alternatives that is shown, and is given the index of the tag's slot.
    pub fn capture(
        &self,
        env: &impl Env,
        mut pick: impl FnMut(usize, Alternatives) -> usize,
    ) -> Result<Box<[Value]>, EvalError> {
        let mut values = Vec::with_capacity(self.slots().len());
        let mut text_length = 0;
        for (index, slot) in self.slots().iter().enumerate() {
            let is_shown = self.reaches(slot.within, &values);
            let value = match &slot.source {
                SlotSource::Insert(expr) | SlotSource::Test(expr) => match expr.value(env) {
                    Ok(value) => value,
                    Err(trouble) if is_shown => return Err(trouble),
                    // A hidden slot is evaluated only because a translation may show it, so it is allowed to fail.
                    Err(_) => Type::Text.blank(),
                },
                SlotSource::Pick(alternatives) if is_shown => Value::Number(pick(index, *alternatives) as i64),
                SlotSource::Pick(_) => Value::Number(0),
            };
            if let Value::Text(text) = &value {
                text_length += text.len();
            }
            values.push(value);
        }
        if text_length > MAX_TEXT {
            return Err(EvalError::TextTooLong);
        }
        Ok(values.into())
    }

    /// The values for this text as a translation of `original`, given the `values` that were captured for that.
    ///
    /// A translation may have the original's slots in another order. It may also have slots of its own, which are
    /// evaluated in `env`, and left blank if that fails.
    pub fn values_from(&self, original: &Self, values: &[Value], env: &impl Env) -> Vec<Value> {
        let value_of_slot = |index: usize| {
            if let Some(captured) = self.captured_value(index, original, values) {
                return captured.clone();
            }
            let evaluated = self.slots()[index].expr().and_then(|expr| expr.value(env).ok());
            evaluated.unwrap_or_else(|| Type::Text.blank())
        };
        (0..self.slots().len()).map(value_of_slot).collect()
    }

    /// The value that `original` captured for its counterpart of the slot at `index`, if it has one.
    fn captured_value<'v>(&self, index: usize, original: &Self, values: &'v [Value]) -> Option<&'v Value> {
        let slot = &self.slots()[index];
        // Equal expressions have equal values, but tags of the same shape each make their own pick, so those are
        // paired in order.
        let occurrence = match slot.source {
            SlotSource::Pick(_) => self.slots()[..index]
                .iter()
                .filter(|earlier| earlier.is_like(slot))
                .count(),
            SlotSource::Insert(_) | SlotSource::Test(_) => 0,
        };
        let captured = original.slots().iter().zip(values);
        let (_, value) = captured.filter(|(other, _)| other.is_like(slot)).nth(occurrence)?;
        Some(value)
    }
}
