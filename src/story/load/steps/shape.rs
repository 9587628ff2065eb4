//! Telling which step a map is, by its keys.
//!
//! A character may have any id, also one that is a word of the format. One rule settles what a key then means: a step
//! whose only keys are a character's id, `face`, `voice` and `if` is dialogue; otherwise the format's words win, except
//! for a game's outcomes beside `play`.

use super::prose::SpeakerCue;
use crate::base::diagnostic::{Code, did_you_mean, excerpt, nearest};
use crate::base::id::CharacterId;
use crate::base::yaml::{self, MapEntry, Node};
use crate::rules::games::GameKind;
use crate::story::Tables;
use crate::story::format::{StepName, is_step_word, step_keys};
use crate::story::load::read::nodes::{entry_at, has, is_empty};
use crate::story::load::report::Report;

/// What the main key of a step makes of it.
#[derive(Clone, Copy, PartialEq)]
pub enum StepShape {
    Dialogue(CharacterId),
    Named(StepName),
}

/// A step that is written as a map.
#[derive(Clone, Copy)]
pub struct KeyedStep<'n> {
    /// The whole map.
    pub node: &'n Node,
    /// The entry that says which step it is.
    pub main: &'n MapEntry,
    pub shape: StepShape,
}

impl<'n> KeyedStep<'n> {
    /// The value of a key that stands beside the main one.
    pub fn beside(&self, key: &str) -> Option<&'n Node> {
        if &*self.main.key == key {
            None
        } else {
            self.node.get(key)
        }
    }
}

/// Whether a map is a line of dialogue, whatever else its keys could mean.
pub fn is_dialogue(tables: &Tables, node: &Node) -> bool {
    as_dialogue(tables, node).is_some()
}

/// Whether a key could be the main key of a step.
pub fn is_step_or_speaker(tables: &Tables, key: &str) -> bool {
    shape_of_key(tables, key).is_some()
}

/// Finds which step a map is. If it is none, or several, that is reported.
pub fn identify<'n>(tables: &Tables, report: &mut Report, node: &'n Node) -> Option<KeyedStep<'n>> {
    if let Some(dialogue) = as_dialogue(tables, node) {
        return Some(dialogue);
    }
    let mut mains = main_candidates(tables, node);
    let Some(step) = mains.next() else {
        return as_branching_if(tables, report, node);
    };
    if let Some(second) = mains.next() {
        let hint = format!(
            "each is a step of its own; start the second with a dash: `- {}: …`",
            second.main.key
        );
        report.clash(step.main, second.main, &hint);
        return None;
    }
    Some(step)
}

/// The character that a key such as `mira` or `mira (angry)` gives a line to.
fn speaker(tables: &Tables, key: &str) -> Option<CharacterId> {
    let cue = SpeakerCue::of(key);
    if !cue.rest.is_empty() {
        return None;
    }
    tables.catalog.characters.find(cue.id)
}

fn shape_of_key(tables: &Tables, key: &str) -> Option<StepShape> {
    match StepName::named(key) {
        Some(name) => Some(StepShape::Named(name)),
        None => speaker(tables, key).map(StepShape::Dialogue),
    }
}

fn as_dialogue<'n>(tables: &Tables, node: &'n Node) -> Option<KeyedStep<'n>> {
    let spoken_by = |main: &'n MapEntry| {
        let shape = StepShape::Dialogue(speaker(tables, &main.key)?);
        Some(KeyedStep { node, main, shape })
    };
    let goes_beside_speaker = |entry: &MapEntry| step_keys::BESIDE_SPEAKER.iter().any(|key| key.name == &*entry.key);
    let mut others = node.entries().iter().filter(|entry| !goes_beside_speaker(entry));
    match (others.next(), others.next()) {
        (Some(only), None) => spoken_by(only),
        (Some(_), Some(_)) => None,
        // The character may be called `voice`, `face` or `if`.
        (None, _) => step_keys::BESIDE_SPEAKER
            .iter()
            .find_map(|&key| spoken_by(entry_at(node, key)?)),
    }
}

/// The keys of a map that would each be a step: all steps and speakers but `if` and those that another step takes.
fn main_candidates<'n>(tables: &Tables, node: &'n Node) -> impl Iterator<Item = KeyedStep<'n>> {
    let taken = match leading_step(node) {
        Some(leader) if node.entries().len() > 1 => keys_beside(tables, leader),
        _ => Vec::new(),
    };
    node.entries().iter().filter_map(move |main| {
        let key = &*main.key;
        if key == step_keys::IF.name || taken.contains(&key) {
            return None;
        }
        let shape = shape_of_key(tables, key)?;
        Some(KeyedStep { node, main, shape })
    })
}

/// The step that has the first claim on a map's other keys. `play` and `move` come first, since their keys may be steps
/// themselves, and `if` comes last, since it may only be a guard.
fn leading_step(node: &Node) -> Option<KeyedStep<'_>> {
    let steps = node
        .entries()
        .iter()
        .filter_map(|main| Some((StepName::named(&main.key)?, main)));
    let (name, main) = steps.min_by_key(|(name, _)| match name {
        StepName::Play => 0,
        StepName::Move => 1,
        StepName::If => 3,
        _ => 2,
    })?;
    let shape = StepShape::Named(name);
    Some(KeyedStep { node, main, shape })
}

/// The game that a `play` step names, if there is such a game.
fn game_of<'t>(tables: &'t Tables, step: KeyedStep) -> Option<&'t GameKind> {
    let id = tables.games.find(step.main.node.text()?)?;
    Some(&tables.games[id])
}

/// The keys that may stand beside a step's main key, in the order in which hints list them.
fn keys_beside<'t>(tables: &'t Tables, step: KeyedStep) -> Vec<&'t str> {
    let StepShape::Named(name) = step.shape else {
        return step_keys::BESIDE_SPEAKER.iter().map(|key| key.name).collect();
    };
    let mut keys: Vec<&str> = name.form().beside.iter().map(|key| key.name).collect();
    if name == StepName::Play {
        let outcomes = tables.outcomes_of(game_of(tables, step));
        keys.extend(outcomes.into_iter().map(|(name, _)| name));
    }
    keys.push(step_keys::IF.name);
    keys
}

/// Takes a map with no other main key as an `if` that branches, or else reports it.
fn as_branching_if<'n>(tables: &Tables, report: &mut Report, node: &'n Node) -> Option<KeyedStep<'n>> {
    let stray = node.entries().iter().find(|entry| !is_step_word(&entry.key));
    let has_branches = has(node, step_keys::THEN) || has(node, step_keys::ELSE);
    if let Some(main) = entry_at(node, step_keys::IF)
        && (has_branches || stray.is_none())
    {
        let shape = StepShape::Named(StepName::If);
        return Some(KeyedStep { node, main, shape });
    }
    let is_in_braces = report.sources.slice(node.span).starts_with('{');
    match stray.or(node.entries().first()) {
        Some(entry) if !(is_in_braces && is_empty(&entry.node)) => report_unknown_step(tables, report, entry),
        _ => {
            let hint = format!("{}\nto insert a value, write `${{name}}`", report.quoting_hint(node));
            report.fault(
                Code::Yaml,
                node.span,
                "text cannot start with `{` unless it is in quotes",
                hint,
            );
        }
    }
    None
}

fn report_unknown_step(tables: &Tables, report: &mut Report, entry: &MapEntry) {
    let cue = SpeakerCue::of(&entry.key);
    let word = if cue.rest.is_empty() { cue.id } else { &entry.key };
    let is_prose = word.contains(' ');
    let steps = StepName::ALL.iter().map(|step| step.word());
    let likely = nearest(word, steps.clone().chain(tables.catalog.characters.nearest(word)));

    let mut code = Code::UnknownKey;
    let hint = if is_step_word(word) {
        format!("`{word}` belongs to another step: remove its dash, and line it up under that step's key")
    } else if let Some(likely) = likely {
        if speaker(tables, likely).is_some() {
            code = Code::UnknownName;
        }
        format!("did you mean `{likely}`?")
    } else if entry.node.text().is_none() && !is_empty(&entry.node) {
        did_you_mean(word, steps, "the steps are listed in the reference")
    } else if is_prose {
        narration_hint(report, entry)
    } else {
        format!(
            "if it is a speaker, add it to `characters`\n{}",
            narration_hint(report, entry)
        )
    };
    // A single word may be a character in the part of the story that could not be read.
    if !report.is_incomplete || (is_prose && code == Code::UnknownKey) {
        let message = format!("`{}` is neither a step nor a character", excerpt(word));
        report.fault(code, entry.span, message, hint);
    }
}

/// Says how to write an entry's line as narration, in case its colon was not meant to make a key.
fn narration_hint(report: &Report, entry: &MapEntry) -> String {
    let from_key = &report.sources.text(entry.span.file)[entry.span.range().start..];
    let line = from_key.lines().next().unwrap_or("").trim_end();
    format!(
        "if this is narration, write: - {}\nor put it under `- |`, where every line is read exactly as typed",
        yaml::quoted(line)
    )
}

/// Reports the keys that a step does not take.
pub fn check_keys_beside(tables: &Tables, report: &mut Report, step: KeyedStep) {
    if step.node.entries().len() == 1 {
        return;
    }
    // Any key may be an outcome of a game that could not be read.
    if report.is_incomplete && step.shape == StepShape::Named(StepName::Play) && game_of(tables, step).is_none() {
        return;
    }
    let main = &step.main.key;
    let known = keys_beside(tables, step);
    let is_guarded = step.beside(step_keys::IF.name).is_some();
    for entry in step.node.entries() {
        let key = &*entry.key;
        if entry.key == *main || known.contains(&key) {
            continue;
        }
        if is_guarded && (key == step_keys::THEN.name || key == step_keys::ELSE.name) {
            let message = format!("beside `{main}`, `if` is only a guard, and takes no `{key}`");
            let hint = format!("to branch, make `if` a step of its own, and move `{main}` under its `then`");
            report.fault(Code::UnknownKey, entry.span, message, hint);
        } else {
            report.unknown_key(entry, &format!("the step `{main}`"), known.iter().copied());
        }
    }
}
