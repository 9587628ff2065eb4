//! The functions that the engine gives a script, `random`, `sound` and `text`, and safe versions of some of Rhai's own.

use std::collections::VecDeque;

use rhai::{Array, Dynamic, Engine, EvalAltResult, FnPtr, ImmutableString, Map, NativeCallContext, Position};

use super::sandbox::{CURRENT_CALL, MAX_BYTES, ScriptFailure, fatal};
use crate::rules::expr::Value;

/// What filling in a text adds to the data that a call has handled, for each byte of the text.
const COST_PER_TEXT_BYTE: usize = 64;

pub fn register(engine: &mut Engine) {
    engine.register_fn("random", random);
    engine.register_fn("sound", sound);
    engine.register_fn("text", |id: &str| fill_text(id, &Map::new()));
    engine.register_fn("text", |id: &str, values: Map| fill_text(id, &values));
    engine.register_fn("pad", pad);
    for name in ["sort", "sort_by"] {
        engine.register_fn(name, sort_in_place);
    }
    for name in ["order", "order_by"] {
        engine.register_fn(name, |cx: NativeCallContext, items: Array, by: FnPtr| {
            merge_sort(&cx, &items, &by)
        });
    }
    engine.register_fn("replace", replace);
    engine.register_fn("replace", |text: &mut ImmutableString, old: char, new: &str| {
        replace(text, &old.to_string(), new)
    });
}

fn random(low: i64, high: i64) -> Result<i64, ScriptFailure> {
    CURRENT_CALL.with_borrow_mut(|call| {
        let Some(dice) = &mut call.dice else {
            return Err(fatal("`random` works only in `start`, `apply` and `tick`"));
        };
        if low > high {
            return Err(fatal(format!("`random({low}, {high})` has its greater number first")));
        }
        Ok(dice.between(low, high))
    })
}

/// Asks for one of the game's `sounds`. Asking twice in one call plays it once.
fn sound(id: &str) -> Result<(), ScriptFailure> {
    CURRENT_CALL.with_borrow_mut(|call| {
        // The other functions are called again whenever their answer is wanted.
        let is_making_state = call.dice.is_some();
        if !is_making_state {
            return Err(fatal("`sound` works only in `start`, `apply` and `tick`"));
        }
        let mut sounds = call.script.iter().flat_map(|script| &script.sounds);
        let Some(index) = sounds.position(|(known, _)| known == id) else {
            return Err(fatal(format!("the game's `sounds` have no `{id}`")));
        };
        if !call.sounds.contains(&index) {
            call.sounds.push(index);
        }
        Ok(())
    })
}

/// One of the game's `texts`, in the player's language, with some values filled in.
fn fill_text(id: &str, values: &Map) -> Result<String, ScriptFailure> {
    let values: Vec<(&str, Value)> = values
        .iter()
        .map(|(name, value)| (name.as_str(), story_value(value)))
        .collect();
    CURRENT_CALL.with_borrow_mut(|call| {
        let mut texts = call.script.iter().flat_map(|script| &script.texts);
        let Some((_, text)) = texts.find(|(known, _)| known == id) else {
            return Err(fatal(format!("the game's `texts` have no `{id}`")));
        };
        call.data_handled += COST_PER_TEXT_BYTE * text.source.len();
        match text.fill(call.language, &values) {
            Ok(filled) => Ok(filled.into_text()),
            Err(why) => Err(fatal(format!("the text `{id}` cannot be filled in: {why}"))),
        }
    })
}

/// A script's value as a text can use it. All but whole numbers and truths become text.
fn story_value(value: &Dynamic) -> Value {
    if let Ok(number) = value.as_int() {
        Value::Number(number)
    } else if let Ok(flag) = value.as_bool() {
        Value::Flag(flag)
    } else {
        Value::Text(value.to_string().into())
    }
}

fn too_long() -> ScriptFailure {
    Box::new(EvalAltResult::ErrorDataTooLarge(String::new(), Position::NONE))
}

/// Pads a text to a length. Rhai's own `pad` never returns if it is given nothing to pad with.
fn pad(text: &mut ImmutableString, length: i64, padding: &str) -> Result<(), ScriptFailure> {
    if length > MAX_BYTES as i64 {
        return Err(too_long());
    }
    let lacking = (length.max(0) as usize).saturating_sub(text.chars().count());
    let mut padded = text.to_string();
    padded.extend(padding.chars().cycle().take(lacking));
    *text = padded.into();
    Ok(())
}

/// Replaces a part of a text. Rhai's own `replace` builds the whole result before it finds it too long.
fn replace(text: &mut ImmutableString, old: &str, new: &str) -> Result<(), ScriptFailure> {
    if text.matches(old).count() * new.len() > MAX_BYTES {
        return Err(too_long());
    }
    *text = text.as_str().replace(old, new).into();
    Ok(())
}

fn sort_in_place(cx: NativeCallContext, items: &mut Array, comparison: FnPtr) -> Result<(), ScriptFailure> {
    *items = merge_sort(&cx, items, &comparison)?;
    Ok(())
}

/// Sorts by a script's comparison, and keeps equal items in order. Rhai's own sort panics if the comparison is not consistent,
/// as when it is used to shuffle, and ignores its faults.
fn merge_sort(cx: &NativeCallContext, items: &[Dynamic], comparison: &FnPtr) -> Result<Array, ScriptFailure> {
    if items.len() < 2 {
        return Ok(items.to_vec());
    }
    let (left, right) = items.split_at(items.len() / 2);
    let mut left = VecDeque::from(merge_sort(cx, left, comparison)?);
    let mut right = VecDeque::from(merge_sort(cx, right, comparison)?);
    let mut merged = Array::with_capacity(items.len());
    while let Some(next_left) = left.front()
        && let Some(next_right) = right.front()
    {
        let answer: Dynamic = comparison.call_within_context(cx, (next_right.clone(), next_left.clone()))?;
        let lesser_half = if means_less(&answer)? { &mut right } else { &mut left };
        merged.extend(lesser_half.pop_front());
    }
    merged.extend(left);
    merged.extend(right);
    Ok(merged)
}

/// Whether the answer of a comparison puts its first value before its second.
fn means_less(answer: &Dynamic) -> Result<bool, ScriptFailure> {
    if let Ok(order) = answer.as_int() {
        return Ok(order < 0);
    }
    answer
        .as_bool()
        .map_err(|_| fatal("a comparison for sorting must give a whole number, or true or false"))
}
