//! `madang schema`: the story format as JSON Schema, for editors. It is made from [`format`], as the loader is, so
//! neither can have a key that the other lacks.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use crate::base::text::COLOR_NAMES;
use crate::keys::KEY_NAMES;
use crate::rules::games::{self, Form, GameKind, Outcome};
use crate::rules::world::{BuiltInStatus, GearSlot, Targets};
use crate::story::format::{self, FormatKey, IdKind, MoveName, Presence, Record, StepName, Takes, step_keys};

const ANY_ID: Takes = Takes::Id(IdKind::New);

/// JSON Schema has no way to ignore letter case.
const FLAG_PATTERN: &str = "^([Yy][Ee][Ss]|[Nn][Oo]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$";

/// The schemas of a map's keys, by name.
type Properties = Map<String, Value>;

/// The JSON Schema.
pub fn text() -> String {
    let mut definitions = scalar_definitions();
    let mut add_titled = |name: &str, mut definition: Value| {
        definition["title"] = json!(name);
        definitions[name] = definition;
    };
    for record in format::records() {
        add_titled(record.name, record_definition(record));
    }
    add_titled("step", step_definition());
    add_titled("move", move_definition());

    let mut schema = record_definition(&format::file::RECORD);
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!(format!("Madang story, format {}", format::VERSION));
    schema["definitions"] = definitions;
    format!("{schema:#}")
}

/// The schema of a value, which refers to the definitions.
fn value(takes: Takes) -> Value {
    let name = match takes {
        Takes::ListOf(item) => return any_of([value(*item), json!({"type": "array", "items": value(*item)})]),
        Takes::ById(item) | Takes::ByName(_, item) => {
            return json!({"type": "object", "additionalProperties": value(*item)});
        }
        Takes::Fields(record) => record.name,
        Takes::Art => format::art::RECORD.name,
        Takes::Steps => "step",
        Takes::Move => "move",
        Takes::Text | Takes::Plain | Takes::Expression | Takes::Statement | Takes::File(_) | Takes::IdOrWords(_) => {
            "text"
        }
        Takes::Id(_) => "id",
        Takes::Number => "number",
        Takes::Decimal => "decimal",
        Takes::Seconds => "seconds",
        Takes::Amount => "amount",
        Takes::Percent => "percent",
        Takes::Condition => "condition",
        Takes::Flag => "flag",
        Takes::Nothing => "nothing",
        Takes::Color => "color",
        Takes::KeyName => "key",
        Takes::Layout => "layout",
        Takes::Fit => "fit",
        Takes::Transition => "transition",
        Takes::Side => "side",
        Takes::Roaming => "roaming",
        Takes::Direction => "direction",
        Takes::Spots => "spots",
        Takes::Effect => "effect",
        Takes::QuestStatus => "progress",
        Takes::Fallen => "fallen",
        Takes::Slot => "slot",
        Takes::Targets => "targets",
        Takes::Outcome => "outcome",
        Takes::Status => "status",
        Takes::Moment => "moment",
    };
    json!({"$ref": format!("#/definitions/{name}")})
}

fn scalar_definitions() -> Value {
    let mut moments = BTreeSet::from([games::TICK]);
    for game in games::built_in() {
        moments.extend(game.moments);
    }
    json!({
        "text": {"type": ["string", "number", "boolean"]},
        "id": {"type": ["string", "boolean"]},
        "number": {"type": "integer"},
        "decimal": {"type": "number", "minimum": 0},
        "seconds": {"type": ["number", "string"], "minimum": 0},
        "amount": {"type": ["integer", "string"]},
        "percent": {"type": ["integer", "string"], "pattern": "^\\s*[-+]?[0-9]+\\s*%?\\s*$"},
        "condition": {"type": ["string", "boolean"]},
        "flag": any_of([json!({"type": "boolean"}), json!({"type": "string", "pattern": FLAG_PATTERN})]),
        "nothing": any_of([json!({"type": "null"}), value(Takes::Flag)]),
        "color": any_of([words(&COLOR_NAMES), json!({"type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$"})]),
        "key": any_of([words(&KEY_NAMES), value(Takes::Text)]),
        "layout": words(&format::LAYOUTS),
        "fit": words(&format::FITS),
        "transition": words(&format::TRANSITIONS),
        "side": words(&format::SIDES),
        "roaming": any_of([words(&format::ROAMINGS), json!({"type": "array", "items": value(ANY_ID)})]),
        "direction": words(&format::DIRECTIONS),
        "spots": any_of([value(Takes::ById(&Takes::Text)), value(Takes::ListOf(&ANY_ID))]),
        "effect": words(&format::EFFECTS),
        "progress": words(&format::QUEST_STATUSES),
        "fallen": words(&format::FALLEN),
        "slot": words(&GearSlot::ALL),
        "targets": words(&Targets::ALL),
        "outcome": any_of([words(&Outcome::ALL), value(ANY_ID)]),
        "status": any_of([words(&BuiltInStatus::ALL), value(ANY_ID)]),
        "moment": {"enum": moments},
    })
}

fn any_of(schemas: impl IntoIterator<Item = Value>) -> Value {
    json!({"anyOf": Vec::from_iter(schemas)})
}

fn words<T>(words: &[(&str, T)]) -> Value {
    json!({"enum": words.iter().map(|(word, _)| word).collect::<Vec<_>>()})
}

/// A schema with help for an editor's hover. Beside `$ref` that would be ignored, hence the `allOf`.
fn described(help: &str, schema: Value) -> Value {
    json!({"description": help, "allOf": [schema]})
}

fn property(key: &FormatKey) -> Value {
    described(&key.help(), value(key.takes))
}

fn properties<'k>(keys: impl IntoIterator<Item = &'k FormatKey>) -> Properties {
    keys.into_iter()
        .map(|key| (key.name.to_owned(), property(key)))
        .collect()
}

/// A map that has no other keys than some `properties`.
fn closed_map(mut properties: Properties, required: &[&str]) -> Value {
    properties.insert(
        "<<".into(),
        json!({"description": "Takes in the keys of an anchored map."}),
    );
    // Right beside `properties`, `required` makes yaml-language-server offer a nameless `object(…)`.
    json!({"type": "object", "properties": properties, "allOf": [{"required": required}], "additionalProperties": false})
}

fn record_definition(record: &Record) -> Value {
    let required = record.keys.iter().filter(|key| key.presence == Presence::Required);
    let required: Vec<&str> = required.map(|key| key.name).collect();
    let map = closed_map(properties(record.keys), &required);
    match record.shorthand {
        None => map,
        // A step may be a map too, and editors prefer the first form that fits.
        Some(Takes::Steps) => any_of([map, value(Takes::Steps)]),
        Some(shorthand) => any_of([value(shorthand), map]),
    }
}

fn move_definition() -> Value {
    any_of(
        MoveName::ALL
            .iter()
            .map(|name| closed_map(properties(name.form().keys()), &[name.word()])),
    )
}

/// A step is text, a list of steps, or a map whose keys tell which step it is.
fn step_definition() -> Value {
    let games = games::built_in();
    let mut first_keys = properties(StepName::ALL.iter().map(|step| &step.form().main));
    first_keys.insert(StepName::Play.word().into(), any_game_name(&games));
    let offer_first_keys = json!({"if": {"maxProperties": 1}, "then": {"properties": first_keys}});

    let mut steps = StepName::ALL.to_vec();
    // Those that are also keys of other steps are tried last.
    steps.sort_by_key(|step| {
        [StepName::Wait, StepName::Music, StepName::If]
            .iter()
            .position(|last| last == step)
    });
    let mut forms: Vec<StepForm> = games.iter().map(built_in_play_form).collect();
    forms.extend(steps.into_iter().map(|step| step_form(step, &games)));

    any_of([
        value(Takes::Text),
        json!({"type": "array", "items": value(Takes::Steps)}),
        json!({"type": "object", "allOf": [offer_first_keys, first_that_fits(forms, dialogue())]}),
    ])
}

/// One way to write a step as a map.
struct StepForm {
    /// What tells that a map is meant as this step.
    test: Value,
    /// What it must then be.
    schema: Value,
}

/// The first of some forms whose test a map passes. Editors make more of this than of `anyOf`, where they keep to the
/// one form that fits best: for a key that is half typed, dialogue.
fn first_that_fits(forms: Vec<StepForm>, otherwise: Value) -> Value {
    let mut schema = otherwise;
    for form in forms.into_iter().rev() {
        schema = json!({"if": form.test, "then": form.schema, "else": schema});
    }
    schema
}

/// The keys that a step takes, with the `if` that guards it.
fn step_properties(step: StepName) -> Properties {
    properties(step.form().keys().chain([&step_keys::IF]))
}

fn step_form(step: StepName, games: &[GameKind]) -> StepForm {
    let mut test = json!({"required": [step.word()]});
    if step == StepName::If {
        // Beside anything but its own keys, `if` is a guard.
        test["anyOf"] = step
            .form()
            .beside
            .iter()
            .map(|key| json!({"required": [key.name]}))
            .collect();
    }
    let mut properties = step_properties(step);
    if step != StepName::Play {
        let schema = closed_map(properties, &[step.word()]);
        return StepForm { test, schema };
    }
    // This is one of the story's own games, whose settings and outcomes an editor cannot know.
    properties.insert(step.word().into(), any_game_name(games));
    properties.insert(step_keys::SETTINGS.name.into(), value(step_keys::SETTINGS.takes));
    let schema = json!({"properties": properties, "additionalProperties": property(&step_keys::OUTCOME)});
    StepForm { test, schema }
}

/// The value of `play`. The built-in games are offered, and any other id is taken.
fn any_game_name(games: &[GameKind]) -> Value {
    let names: Vec<&str> = games.iter().map(|game| &*game.name).collect();
    let help = StepName::Play.form().main.help();
    described(&help, any_of([json!({"enum": names}), value(ANY_ID)]))
}

fn built_in_play_form(game: &GameKind) -> StepForm {
    let play = StepName::Play.form().main;
    let with = step_keys::SETTINGS;
    let mut properties = step_properties(StepName::Play);
    properties.insert(play.name.into(), described(&play.help(), json!({"const": game.name})));
    properties.insert(with.name.into(), described(&with.help(), settings(game)));
    for &outcome in &game.outcomes {
        properties.insert(game.outcome_name(outcome).into(), property(&step_keys::OUTCOME));
    }
    let mut required = vec![play.name];
    if game.settings.iter().any(|setting| setting.required) {
        required.push(with.name);
    }
    StepForm {
        test: json!({"required": [play.name], "properties": {play.name: {"const": game.name}}}),
        schema: closed_map(properties, &required),
    }
}

fn settings(game: &GameKind) -> Value {
    let mut properties = Properties::new();
    let mut required = Vec::new();
    for setting in &game.settings {
        properties.insert(
            setting.name.to_string(),
            described(setting.about, setting_value(setting.form)),
        );
        if setting.required {
            required.push(&*setting.name);
        }
    }
    closed_map(properties, &required)
}

fn setting_value(form: Form) -> Value {
    match form {
        Form::Number(..) => value(Takes::Amount),
        Form::Pair(..) => json!({"type": "array", "items": value(Takes::Amount), "minItems": 2, "maxItems": 2}),
        Form::Flag => value(Takes::Flag),
        Form::Word(words) => json!({"enum": words}),
        Form::Map => value(Takes::Art),
        Form::Condition => value(Takes::Condition),
        Form::Person | Form::Text => value(Takes::Text),
        Form::Enemies(_) | Form::Wares => value(Takes::ListOf(&ANY_ID)),
        Form::Stock(_) => value(Takes::ById(&ANY_ID)),
        Form::Prices(_) => value(Takes::ById(&Takes::Amount)),
    }
}

/// Dialogue is one key, perhaps with `voice`, `face` and `if` beside it. An editor does not know the story's characters, so it
/// takes a word of the format for a slip, though a character may have that id.
fn dialogue() -> Value {
    let beside = step_keys::BESIDE_SPEAKER.map(|key| key.name);
    let slips: BTreeSet<&str> = format::step_words().filter(|word| !beside.contains(word)).collect();
    let mut subsets: Vec<Vec<&str>> = vec![Vec::new()];
    for key in beside {
        let with_key: Vec<_> = subsets.iter().map(|subset| [subset, &[key][..]].concat()).collect();
        subsets.extend(with_key);
    }
    let speaker_with = |present: &[&str]| {
        let absent = beside.into_iter().filter(|key| !present.contains(key));
        let absent: Properties = absent.map(|key| (key.to_owned(), json!(false))).collect();
        let count = present.len() + 1;
        json!({"required": present, "properties": absent, "minProperties": count, "maxProperties": count})
    };
    json!({
        "type": "object",
        "properties": properties(&step_keys::BESIDE_SPEAKER),
        "propertyNames": {"not": {"enum": slips}},
        "additionalProperties": property(&step_keys::SPEAKER),
        "anyOf": subsets.iter().map(|present| speaker_with(present)).collect::<Vec<_>>(),
    })
}
