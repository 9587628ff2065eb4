//! The fingerprints by which saves find a step or a branch again after the story has been edited.
//!
//! Saves and profiles store these, so what goes into one can never change.

use super::shape::{KeyedStep, StepShape};
use crate::base::id::{CharacterId, Fingerprint};
use crate::base::yaml::{self, MapEntry, Node, NodeValue};
use crate::rules::expr::is_name_char;
use crate::story::Tables;
use crate::story::format::{FormatKey, StepName};
use crate::story::load::passes::renames::FormerIds;
use crate::story::load::read::nodes::{entry, word};

/// The most ways in which a step is spelt out under former ids. Each renamed id in it at least doubles them.
const MAX_SPELLINGS: usize = 256;

/// The fingerprint of the step `label: id`, by which it is found in a save's outline of its event.
pub fn label_fingerprint(id: &str) -> u32 {
    of_entry(&entry(StepName::Label.word(), word(id))).short()
}

/// The fingerprint of a step that has just one entry.
pub(super) fn of_entry(entry: &MapEntry) -> Fingerprint {
    yaml::fingerprint_entries([entry].into_iter(), Fingerprint::of(&entry.key))
}

/// A line is known by who says what, however it is written and whatever the face.
pub(super) fn of_line(tables: &Tables, speaker: Option<CharacterId>, text: &str) -> Fingerprint {
    let speaker = speaker.map_or("", |who| tables.catalog.characters.name(who));
    Fingerprint::of(speaker).and(text.trim())
}

pub(super) fn of_keyed_step(tables: &Tables, step: KeyedStep) -> Fingerprint {
    let text = step.main.node.text().unwrap_or("");
    match step.shape {
        StepShape::Dialogue(who) => of_line(tables, Some(who), text),
        StepShape::Named(StepName::Say) => of_line(tables, None, text),
        StepShape::Named(name) => yaml::fingerprint_entries(
            identifying_entries(step.node.entries(), name),
            Fingerprint::of(name.word()),
        ),
    }
}

/// The fingerprint of a branch that is known by the value of one of its keys.
pub(super) fn of_value_at(node: &Node, key: FormatKey) -> Fingerprint {
    match node.get(key.name) {
        Some(value) => value.fingerprint(Fingerprint::of(key.name)),
        None => Fingerprint::default(),
    }
}

/// The entries of a step that make it the step that it is.
fn identifying_entries(entries: &[MapEntry], name: StepName) -> impl Iterator<Item = &MapEntry> {
    let identifies = move |entry: &&MapEntry| name.form().key(&entry.key).is_some_and(|key| key.identifies_step);
    entries.iter().filter(identifies)
}

/// The fingerprints that a step had while things that it names had their former ids.
pub(super) fn under_former_ids(entries: &[MapEntry], name: StepName, former_ids: &FormerIds) -> Vec<u32> {
    if former_ids.is_empty() {
        return Vec::new();
    }
    let present: Vec<MapEntry> = identifying_entries(entries, name).cloned().collect();
    let mut ids = Vec::new();
    for entry in &present {
        collect_words(&entry.node, &mut ids);
    }
    ids.sort_unstable();
    ids.dedup();

    let mut spellings = vec![present.clone()];
    for id in ids {
        let with_present_id = spellings.len();
        for former in former_ids.of(id) {
            let room = MAX_SPELLINGS.saturating_sub(spellings.len());
            for index in 0..with_present_id.min(room) {
                spellings.push(respell_entries(&spellings[index], id, former));
            }
        }
    }
    let seed = Fingerprint::of(name.word());
    let fingerprint = |entries: &Vec<MapEntry>| yaml::fingerprint_entries(entries.iter(), seed).short();
    spellings.iter().skip(1).map(fingerprint).collect()
}

/// Adds every word below a node that could be an id.
fn collect_words<'n>(node: &'n Node, words: &mut Vec<&'n str>) {
    match &node.value {
        NodeValue::Scalar(text, _) => words.extend(text.split(|c| !is_name_char(c))),
        NodeValue::List(items) => {
            for item in items.iter() {
                collect_words(item, words);
            }
        }
        NodeValue::Map(entries) => {
            for entry in entries.iter() {
                words.push(&entry.key);
                collect_words(&entry.node, words);
            }
        }
        NodeValue::Empty | NodeValue::Broken => {}
    }
}

fn respell_entries(entries: &[MapEntry], id: &str, former: &str) -> Vec<MapEntry> {
    let respell_entry = |entry: &MapEntry| MapEntry {
        node: respell(&entry.node, id, former),
        ..entry.clone()
    };
    entries.iter().map(respell_entry).collect()
}

/// A node with the word `former` wherever it has the word `id`.
fn respell(node: &Node, id: &str, former: &str) -> Node {
    let value = match &node.value {
        NodeValue::Scalar(text, notation) => NodeValue::Scalar(replace_word(text, id, former).into(), *notation),
        NodeValue::List(items) => NodeValue::List(items.iter().map(|item| respell(item, id, former)).collect()),
        NodeValue::Map(entries) => {
            let mut entries = respell_entries(entries, id, former);
            // A game's own settings keep their names, but the keys within one, such as a shop's `stock`, are ids.
            for setting in &mut entries {
                rename_key(&mut setting.node, id, former);
            }
            NodeValue::Map(entries.into())
        }
        NodeValue::Empty | NodeValue::Broken => node.value.clone(),
    };
    Node { span: node.span, value }
}

fn rename_key(node: &mut Node, old: &str, new: &str) {
    let NodeValue::Map(entries) = &node.value else { return };
    let mut entries = entries.to_vec();
    for entry in entries.iter_mut().filter(|entry| *entry.key == *old) {
        entry.key = new.into();
    }
    node.value = NodeValue::Map(entries.into());
}

fn replace_word(text: &str, old: &str, new: &str) -> String {
    let mut replaced = String::new();
    for piece in text.split_inclusive(|c| !is_name_char(c)) {
        let word = piece.trim_end_matches(|c| !is_name_char(c));
        let separator = &piece[word.len()..];
        replaced += if word == old { new } else { word };
        replaced += separator;
    }
    replaced
}
