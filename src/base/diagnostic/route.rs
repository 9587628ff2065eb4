//! The route to a fault, written as a playthrough in YAML or JSON.
//!
//! A route is a flat list of keys and values. Most are moves, but `seed`, `encounters`, `reached` and `ending` stand beside a playthrough's
//! `moves`, and `score`, `by` and `for` belong to the move before them.

use serde_json::{Map, Value, json};

use super::printable;

/// One key of a route, with its value.
type RouteEntry = (&'static str, String);

/// Whether a key is a second key of the move before it.
fn continues_move(key: &str) -> bool {
    matches!(key, "score" | "by" | "for")
}

/// The route as a playthrough of that `name`, indented to stand under a story's `playthroughs`.
pub fn playthrough_in_yaml(route: &[RouteEntry], name: &str) -> String {
    let mut settings = String::new();
    let mut reached = Vec::new();
    let mut moves = String::new();
    for (key, value) in route {
        match *key {
            "seed" | "encounters" | "ending" => settings += &format!("\n    {key}: {value}"),
            "reached" => reached.push(value.as_str()),
            _ => {
                let bullet = if continues_move(key) { ' ' } else { '-' };
                moves += &format!("\n      {bullet} {key}: {}", printable(&yaml_scalar(value)));
            }
        }
    }

    let mut yaml = format!("  {name}:{settings}");
    if !reached.is_empty() {
        yaml += &format!("\n    reached: [{}]", reached.join(", "));
    }
    yaml += "\n    moves:";
    yaml += if moves.is_empty() { " []" } else { &moves };
    yaml
}

/// A value in quotes, unless it is one word or a number.
fn yaml_scalar(value: &str) -> String {
    let is_word = !value.is_empty() && value.chars().all(|c| c.is_alphanumeric() || c == '_');
    if is_word || value.parse::<i64>().is_ok() {
        value.to_owned()
    } else {
        json!(value).to_string()
    }
}

/// Adds the route to a diagnostic's JSON `object`, under the keys `route`, `seed`, `encounters` and `reached`.
pub(super) fn add_to_json(route: &[RouteEntry], object: &mut Value) {
    let mut moves: Vec<Map<String, Value>> = Vec::new();
    let mut reached = Vec::new();
    for (key, text) in route {
        match *key {
            "seed" => object["seed"] = json_value(key, text),
            "encounters" => object["encounters"] = json!(text == "true"),
            "reached" => reached.push(text),
            _ => {
                if !continues_move(key) || moves.is_empty() {
                    moves.push(Map::new());
                }
                if let Some(current) = moves.last_mut() {
                    current.insert((*key).to_owned(), json_value(key, text));
                }
            }
        }
    }
    object["route"] = json!(moves);
    if !reached.is_empty() {
        object["reached"] = json!(reached);
    }
}

/// A value as a number if that spells it exactly, and else as a string. What the player types is always a string.
fn json_value(key: &str, text: &str) -> Value {
    match text.parse::<i64>() {
        Ok(number) if number.to_string() == text && key != "answer" => json!(number),
        _ => json!(printable(text)),
    }
}
