//! A script's state as plain data. It is made so after every move, and not only when it is saved, so that a game goes the
//! same way whether or not it has been loaded.

use rhai::{Array, Dynamic, Map};
use serde_json::Value as Json;

use super::sandbox::{Failure, MAX_BYTES, MAX_DEPTH, MAX_ENTRIES, MAX_ITEMS, fatal, too_deep};

/// How many more items, entries and bytes a state may have.
struct Room([usize; 3]);

impl Room {
    fn take(&mut self, kind: usize, amount: usize) -> Result<(), Failure> {
        let what = ["2,500 items of arrays", "1,000 entries of maps", "8,192 bytes of text"][kind];
        self.0[kind] = self.0[kind]
            .checked_sub(amount)
            .ok_or_else(|| fatal(format!("the state has more than {what}, which is the limit")))?;
        Ok(())
    }

    fn data(&mut self, value: Dynamic, depth: usize) -> Result<Json, Failure> {
        let (value, depth) = (value.flatten(), depth.checked_sub(1).ok_or_else(too_deep)?);
        Ok(if let Ok(number) = value.as_int() {
            number.into()
        } else if let Ok(flag) = value.as_bool() {
            flag.into()
        } else if let Some(number) = value.as_float().ok().and_then(serde_json::Number::from_f64) {
            number.into()
        } else if value.is_unit() {
            Json::Null
        } else if value.is_string() || value.is_char() {
            let text = value.to_string();
            self.take(2, text.len())?;
            text.into()
        } else if value.is_array() {
            let items = value.try_cast::<Array>().unwrap_or_default();
            self.take(0, items.len())?;
            items
                .into_iter()
                .map(|item| self.data(item, depth))
                .collect::<Result<_, _>>()?
        } else if value.is_map() {
            let entries = value.try_cast::<Map>().unwrap_or_default();
            self.take(1, entries.len())?;
            self.take(2, entries.keys().map(|key| key.len().saturating_sub(32)).sum())?;
            let entry = |(key, value): (_, Dynamic)| Ok((String::from(key), self.data(value, depth)?));
            Json::Object(entries.into_iter().map(entry).collect::<Result<_, Failure>>()?)
        } else {
            return Err(fatal(format!(
                "the state holds `{value}`, which is no number, truth, text, array or map"
            )));
        })
    }
}

pub fn from_script(value: Dynamic) -> Result<Json, Failure> {
    Room([MAX_ITEMS, MAX_ENTRIES, MAX_BYTES]).data(value, MAX_DEPTH)
}

pub fn for_script(data: &Json) -> Dynamic {
    match data {
        Json::Null => Dynamic::UNIT,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => number
            .as_i64()
            .map_or_else(|| number.as_f64().unwrap_or(0.0).into(), Dynamic::from),
        Json::String(text) => text.into(),
        Json::Array(items) => Dynamic::from_array(items.iter().map(for_script).collect()),
        Json::Object(entries) => Dynamic::from_map(
            entries
                .iter()
                .map(|(key, value)| (key.into(), for_script(value)))
                .collect(),
        ),
    }
}
