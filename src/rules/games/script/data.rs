//! A script's state as plain data. It is made so after every move, and not only when it is saved, so that a game goes the
//! same way whether or not it has been loaded.

use rhai::{Array, Dynamic, Map};
use serde_json::{Number, Value as Json};

use super::sandbox::{MAX_BYTES, MAX_DEPTH, MAX_ENTRIES, MAX_ITEMS, ScriptFailure, fatal, too_deep};
use crate::rules::expr::Value;

/// The bytes of a map's key that do not count against the limit on text.
const FREE_KEY_BYTES: usize = 32;

/// A script's state as JSON, unless it is too large or holds something that is not plain data.
pub fn to_json(state: Dynamic) -> Result<Json, ScriptFailure> {
    StateConverter::default().convert(state, MAX_DEPTH)
}

/// Some JSON as a script's value.
pub fn from_json(json: &Json) -> Dynamic {
    match json {
        Json::Null => Dynamic::UNIT,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => whole.into(),
            None => number.as_f64().unwrap_or(0.0).into(),
        },
        Json::String(text) => text.into(),
        Json::Array(items) => Dynamic::from_array(items.iter().map(from_json).collect()),
        Json::Object(entries) => {
            let entries = entries.iter().map(|(key, value)| (key.into(), from_json(value)));
            Dynamic::from_map(entries.collect())
        }
    }
}

/// A value of a story's expression as a script's value.
pub fn from_story_value(value: &Value) -> Dynamic {
    match value {
        Value::Number(number) => (*number).into(),
        Value::Flag(flag) => (*flag).into(),
        Value::Text(text) => text.to_string().into(),
    }
}

/// A field of the state, if a story's expressions can hold it.
pub fn plain_value(field: &Json) -> Option<Value> {
    match field {
        Json::Number(number) => number.as_i64().map(Value::Number),
        Json::Bool(flag) => Some(Value::Flag(*flag)),
        Json::String(text) => Some(Value::Text(text.as_str().into())),
        Json::Null | Json::Array(_) | Json::Object(_) => None,
    }
}

/// Converts one state to JSON, and counts all that it holds against the limits.
#[derive(Default)]
struct StateConverter {
    items: usize,
    entries: usize,
    bytes: usize,
}

impl StateConverter {
    fn convert(&mut self, value: Dynamic, depth_left: usize) -> Result<Json, ScriptFailure> {
        let depth_left = depth_left.checked_sub(1).ok_or_else(too_deep)?;
        let value = value.flatten();
        if let Ok(number) = value.as_int() {
            Ok(number.into())
        } else if let Ok(flag) = value.as_bool() {
            Ok(flag.into())
        } else if let Some(finite) = value.as_float().ok().and_then(Number::from_f64) {
            Ok(finite.into())
        } else if value.is_unit() {
            Ok(Json::Null)
        } else if value.is_string() || value.is_char() {
            let text = value.to_string();
            self.count_bytes(text.len())?;
            Ok(text.into())
        } else if value.is_array() {
            self.convert_array(value.try_cast().unwrap_or_default(), depth_left)
        } else if value.is_map() {
            self.convert_map(value.try_cast().unwrap_or_default(), depth_left)
        } else {
            Err(fatal(format!(
                "the state holds `{value}`, which is no number, truth, text, array or map"
            )))
        }
    }

    fn convert_array(&mut self, array: Array, depth_left: usize) -> Result<Json, ScriptFailure> {
        self.items += array.len();
        if self.items > MAX_ITEMS {
            return Err(more_than("2,500 items of arrays"));
        }
        let mut items = Vec::with_capacity(array.len());
        for item in array {
            items.push(self.convert(item, depth_left)?);
        }
        Ok(Json::Array(items))
    }

    fn convert_map(&mut self, map: Map, depth_left: usize) -> Result<Json, ScriptFailure> {
        self.entries += map.len();
        if self.entries > MAX_ENTRIES {
            return Err(more_than("1,000 entries of maps"));
        }
        self.count_bytes(map.keys().map(|key| key.len().saturating_sub(FREE_KEY_BYTES)).sum())?;
        let mut entries = serde_json::Map::new();
        for (key, value) in map {
            entries.insert(key.into(), self.convert(value, depth_left)?);
        }
        Ok(Json::Object(entries))
    }

    fn count_bytes(&mut self, bytes: usize) -> Result<(), ScriptFailure> {
        self.bytes += bytes;
        if self.bytes > MAX_BYTES {
            return Err(more_than("8,192 bytes of text"));
        }
        Ok(())
    }
}

fn more_than(limit: &str) -> ScriptFailure {
    fatal(format!("the state has more than {limit}, which is the limit"))
}
