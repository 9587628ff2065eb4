//! `madang schema`: the story format for editors. Its keys come from the loader's own tables, so neither can have one
//! that the other lacks; `schema_help.txt` says what each takes and means.

use serde_json::{Map, Value, json};

use crate::base::text::COLOR_NAMES;
use crate::keys::KEY_NAMES;
use crate::rules::games::{self, Form, GameKind, Outcome};
use crate::rules::world::{GearSlot, Stats, Targets};
use crate::story::keys;

/// Lines of `group.key | type | help`.
const HELP: &str = include_str!("schema_help.txt");

/// JSON Schema has no way to ignore letter case.
const FLAG: &str = "^([Yy][Ee][Ss]|[Nn][Oo]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$";

fn words<T>(words: &[(&str, T)]) -> Value {
    json!({"enum": words.iter().map(|(word, _)| word).collect::<Vec<_>>()})
}

/// The schema of a type: a definition's name, `[type]` for a list or one item, or `{type}` for a map by id.
fn kind(name: &str) -> Value {
    let inner = name.get(1..name.len() - 1).unwrap_or("");
    match name.as_bytes()[0] {
        // A step may be a list of steps anyway.
        b'[' if inner == "step" => kind(inner),
        b'[' => json!({"anyOf": [kind(inner), {"type": "array", "items": kind(inner)}]}),
        b'{' => json!({"type": "object", "additionalProperties": kind(inner)}),
        _ => json!({"$ref": format!("#/definitions/{name}")}),
    }
}

/// A key without a line of help takes nothing, which the tests then notice.
fn key(group: &str, name: &str) -> Value {
    let row = HELP
        .lines()
        .map(|line| line.splitn(3, " | ").collect::<Vec<_>>())
        .find(|row| row[0] == format!("{group}.{name}"));
    row.map_or(
        json!(false),
        |row| json!({"description": row[2], "allOf": [kind(row[1])]}),
    )
}

fn closed(mut properties: Map<String, Value>, required: &[&str]) -> Value {
    properties.insert(
        "<<".into(),
        json!({"description": "Takes in the keys of an anchored map."}),
    );
    // Right beside `properties`, `required` makes yaml-language-server offer a nameless `object(…)`.
    json!({"type": "object", "properties": properties, "allOf": [{"required": required}], "additionalProperties": false})
}

fn properties(group: &str, names: &[&str]) -> Map<String, Value> {
    names.iter().map(|&name| (name.to_owned(), key(group, name))).collect()
}

fn object(group: &str, names: &[&str], required: &[&str]) -> Value {
    closed(properties(group, names), required)
}

fn game(game: &GameKind) -> Value {
    let setting = |setting: &crate::rules::games::Setting| {
        let form = match setting.form {
            Form::Number(..) => kind("amount"),
            Form::Pair(..) => json!({"type": "array", "items": kind("amount"), "minItems": 2, "maxItems": 2}),
            Form::Flag => kind("flag"),
            Form::Word(words) => json!({"enum": words}),
            Form::Map => kind("art"),
            Form::Condition => kind("condition"),
            Form::Person | Form::Text => kind("text"),
            Form::Enemies(_) | Form::Wares => kind("[id]"),
        };
        (
            setting.name.to_string(),
            json!({"description": setting.about, "allOf": [form]}),
        )
    };
    let required: Vec<&str> = game
        .settings
        .iter()
        .filter(|setting| setting.required)
        .map(|setting| &*setting.name)
        .collect();
    let mut step = properties("step", &["play", "during", "actions", "music", "if"]);
    step.insert("with".into(), key("play", "with"));
    step["play"]["allOf"] = json!([{"const": game.name}]);
    step["with"]["allOf"] = json!([closed(game.settings.iter().map(setting).collect(), &required)]);
    step.extend(
        game.outcomes
            .iter()
            .map(|outcome| (game.outcome_name(*outcome).to_owned(), key("step", "outcome"))),
    );
    closed(step, &["play", "with"][..1 + usize::from(!required.is_empty())])
}

/// Dialogue is any one key that is not a word of the format, perhaps with `face` and `if` beside it.
fn dialogue() -> Value {
    let reserved: std::collections::BTreeSet<&str> = keys::FORBIDDEN_IDS
        .into_iter()
        .filter(|word| !["face", "if"].contains(word))
        .collect();
    let count = |beside: &[&str], absent: &[&str]| {
        let absent: Map<String, Value> = absent.iter().map(|&name| (name.to_owned(), json!(false))).collect();
        json!({"required": beside, "properties": absent, "minProperties": beside.len() + 1, "maxProperties": beside.len() + 1})
    };
    json!({
        "type": "object",
        "properties": properties("step", &["face", "if"]),
        "propertyNames": {"not": {"enum": reserved}},
        "additionalProperties": key("step", "dialogue"),
        "anyOf": [count(&[], &["face", "if"]), count(&["face"], &["if"]), count(&["if"], &["face"]), count(&["face", "if"], &[])],
    })
}

/// The first of some forms whose test a map passes. Editors make more of this than of `anyOf`, where they keep to the
/// one form that fits best: for a key that is half typed, dialogue.
fn first_that_fits(forms: Vec<(Value, Value)>, otherwise: Value) -> Value {
    forms.into_iter().rev().fold(
        otherwise,
        |otherwise, (test, form)| json!({"if": test, "then": form, "else": otherwise}),
    )
}

fn step() -> Value {
    let games = games::built_in();
    let names: Vec<&str> = keys::STEPS.iter().map(|&(step, _)| step).collect();
    let mut offered = properties("step", &names);
    offered["play"]["allOf"] =
        json!([{"anyOf": [{"enum": games.iter().map(|game| &game.name).collect::<Vec<_>>()}, kind("id")]}]);
    let plays = games.iter().map(|kind| {
        (
            json!({"required": ["play"], "properties": {"play": {"const": kind.name}}}),
            game(kind),
        )
    });
    let keyed = |&(step, others): &(&str, &[&str])| {
        // Beside anything else, `if` is a guard.
        let beside: Vec<Value> = others.iter().map(|other| json!({"required": [other]})).collect();
        let test = if step == "if" {
            json!({"required": [step], "anyOf": beside})
        } else {
            json!({"required": [step]})
        };
        let form = if step == "play" {
            // One of the story's own games, whose settings and outcomes an editor cannot know.
            let mut known = properties("step", &["during", "actions", "music", "if"]);
            known.extend([
                ("play".into(), offered["play"].clone()),
                ("with".into(), kind("{text}")),
            ]);
            json!({"properties": known, "additionalProperties": key("step", "outcome")})
        } else {
            let mut form = object("step", &[&[step, "if"], others].concat(), &[step]);
            if step == "walk" {
                form["properties"]["at"] = key("walk", "at");
            }
            form
        };
        (test, form)
    };
    // Those that are also keys of other steps come last.
    let mut steps = keys::STEPS.to_vec();
    steps.sort_by_key(|&(step, _)| ["music", "if"].iter().position(|&key| key == step));
    let forms = first_that_fits(plays.chain(steps.iter().map(keyed)).collect(), dialogue());
    let first_key = json!({"if": {"maxProperties": 1}, "then": {"properties": offered}});
    json!({"anyOf": [kind("text"), {"type": "array", "items": kind("step")}, {"type": "object", "allOf": [first_key, forms]}]})
}

/// The JSON Schema.
pub fn text() -> String {
    let either = |kinds: Vec<Value>| json!({"anyOf": kinds});
    let moves = keys::MOVES
        .iter()
        .map(|&(name, others)| object("move", &[&[name], others].concat(), &[name]));
    let mut schema = object("file", keys::SECTIONS, &[]);
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!("Madang story, format 1");
    schema["definitions"] = json!({
        "text": {"type": ["string", "number", "boolean"]},
        "id": {"type": ["string", "boolean"]},
        "number": {"type": "integer"},
        "decimal": {"type": "number", "minimum": 0},
        "seconds": {"type": ["number", "string"], "minimum": 0},
        "amount": {"type": ["integer", "string"]},
        "condition": {"type": ["string", "boolean"]},
        "flag": either(vec![json!({"type": "boolean"}), json!({"type": "string", "pattern": FLAG})]),
        "nothing": either(vec![json!({"type": "null"}), kind("flag")]),
        "color": either(vec![words(&COLOR_NAMES), json!({"type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$"})]),
        "key": either(vec![words(&KEY_NAMES), kind("text")]),
        "layout": words(&keys::LAYOUTS),
        "transition": words(&keys::TRANSITIONS),
        "side": words(&keys::SIDES),
        "roaming": words(&keys::ROAMINGS),
    "effect": words(&keys::EFFECTS),
        "progress": words(&keys::QUEST_STATUSES),
        "outcome": either(vec![words(&Outcome::ALL), kind("id")]),
        "slot": words(&GearSlot::ALL),
        "status": either(vec![words(&crate::rules::world::UsualStatus::ALL), kind("id")]),
        "moment": json!({"enum": std::collections::BTreeSet::from_iter(games::built_in().iter().flat_map(|game| game.moments).chain(&[games::TICK]))}),
        "percent": {"type": ["integer", "string"], "pattern": "^\\s*[-+]?[0-9]+\\s*%?\\s*$"},
        "targets": words(&Targets::ALL),
    });
    let definitions = [
        (
            "art",
            either(vec![json!({"type": "string"}), object("art", keys::ART, &[])]),
        ),
        (
            "variable",
            either(vec![kind("text"), object("variable", keys::VARIABLE, &["value"])]),
        ),
        ("stats", object("stats", &Stats::NAMES, &[])),
        ("story", object("story", keys::STORY, &[])),
        ("character", object("character", keys::CHARACTER, &[])),
        ("background", object("background", keys::BACKGROUND, &[])),
        (
            "event",
            either(vec![object("event", keys::EVENT, &["steps"]), kind("step")]),
        ),
        ("map", object("map", keys::MAP, &["grid", "things"])),
        ("game", object("game", keys::GAME, &["script", "moves"])),
        (
            "game_move",
            either(vec![kind("text"), object("game_move", keys::GAME_MOVE, &["text"])]),
        ),
        ("tile", object("tile", keys::TILE, &[])),
        ("thing", object("thing", keys::THING, &["at", "text"])),
        ("step", step()),
        (
            "option",
            either(vec![kind("text"), object("option", keys::OPTION, &["text"])]),
        ),
        ("when", object("when", keys::WHEN, &["if"])),
        ("random", object("random", keys::RANDOM, &[])),
        ("during", object("during", keys::DURING, &[])),
        (
            "goal",
            either(vec![kind("text"), object("goal", keys::GOAL, &["title"])]),
        ),
        (
            "quest",
            either(vec![kind("text"), object("goal", keys::QUEST, &["title"])]),
        ),
        ("meter", object("meter", keys::METER, &["value"])),
        ("theme", object("theme", keys::THEME, &[])),
        ("terms", object("terms", &crate::base::text::TERMS, &[])),
        (
            "action",
            either(vec![kind("text"), object("option", keys::ACTION, &["text"])]),
        ),
        ("status_rules", object("status", keys::STATUS, &[])),
        ("tactic", object("tactic", keys::TACTIC, &["skill"])),
        ("cheat", object("cheat", keys::CHEAT, &[])),
        ("item", object("item", keys::ITEM, &[])),
        ("skill", object("skill", keys::SKILL, &[])),
        ("enemy", object("enemy", keys::ENEMY, &[])),
        ("playthrough", object("playthrough", keys::PLAYTHROUGH, &[])),
        ("move", either(moves.collect())),
    ];
    for (name, mut definition) in definitions {
        definition["title"] = json!(name);
        schema["definitions"][name] = definition;
    }
    format!("{schema:#}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_of_the_loader_has_help_and_all_help_is_used() {
        let text = text();
        // The only keys that take nothing are closed maps' other keys, and the two beside dialogue.
        let mut unexplained = text.lines().map(str::trim).filter(|line| {
            line.trim_end_matches(',').ends_with(": false") && !line.starts_with("\"additionalProperties\"")
        });
        assert_eq!(unexplained.clone().count(), 4, "{:?}", unexplained.next());
        for help in HELP.lines().filter(|line| !line.is_empty()) {
            assert!(
                text.contains(&json!(help.splitn(3, " | ").last()).to_string()),
                "{help}"
            );
        }
    }
}
