//! `was`: the former ids by which saves and profiles may still know a thing.

use std::collections::HashMap;
use std::rc::Rc;

use super::Loader;
use crate::base::diagnostic::{Code, Diagnostic, Span, excerpt};
use crate::base::id::{EventId, Fingerprint, Id, Named, PlaceId, VarId, unified};
use crate::base::yaml::{self, MapEntry, Node, NodeValue};
use crate::rules::expr::is_name_char;
use crate::story::{Owner, Tables};

/// The most ways in which a step is spelt out under former ids. Each renamed id in it at least doubles them.
const MAX_SPELLINGS: usize = 256;

/// The things among which an id is unique.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Namespace {
    Section(&'static str),
    Inputs(EventId),
    /// The labels, options, actions and things of one event or map.
    Places(Owner),
}

/// The renames that have been read so far.
#[derive(Default)]
pub(super) struct Renames {
    /// Where each former id is claimed.
    claims: HashMap<(Namespace, String), Span>,
    /// The former ids of all things that have some id now, of whatever kind.
    former_ids: HashMap<String, Vec<String>>,
}

impl Loader<'_> {
    /// The ids that a thing called `id` may rightly claim under its `was`. The others are reported.
    fn claims(
        &mut self,
        namespace: Namespace,
        id: &str,
        node: &Node,
        is_live: impl Fn(&Tables, &str) -> bool,
    ) -> Vec<String> {
        let mut granted = Vec::new();
        for item in node.get("was").map_or(&[][..], Node::items) {
            let Some(former) = self.scalar(item, "a former id") else {
                continue;
            };
            let former = unified(former).into_owned();
            if granted.contains(&former) {
                continue;
            }
            if is_live(&self.tables, &former) {
                let message = format!(
                    "`{}` is still an id in this story, so this claim is ignored",
                    excerpt(&former)
                );
                self.fault(
                    Code::Unused,
                    item.span,
                    message,
                    "remove it from `was`, or rename what has that id now",
                );
            } else if let Some(first) = self.renames.claims.insert((namespace, former.clone()), item.span) {
                let message = format!("two things say that they were `{}`", excerpt(&former));
                let fault = Diagnostic::new(Code::Duplicate, item.span, message).also(first, "the other one");
                self.faults
                    .push(fault.hint("a save can follow only one of them; remove a `was`"));
            } else {
                self.renames
                    .former_ids
                    .entry(id.to_owned())
                    .or_default()
                    .push(former.clone());
                granted.push(former);
            }
        }
        granted
    }

    /// Reads the `was` of some entries, all of which have been declared in a `table`.
    pub(super) fn renames_in<'e, I: Id, T>(
        &mut self,
        section: &'static str,
        entries: impl IntoIterator<Item = &'e MapEntry>,
        table: impl Fn(&Tables) -> &Named<I, T>,
        table_mut: impl Fn(&mut Tables) -> &mut Named<I, T>,
    ) {
        for entry in entries.into_iter().filter(|entry| entry.node.get("was").is_some()) {
            let Some(id) = table(&self.tables).find(&entry.key) else {
                continue;
            };
            let is_live = |tables: &Tables, name: &str| table(tables).find(name).is_some();
            for former in self.claims(Namespace::Section(section), &entry.key, &entry.node, is_live) {
                table_mut(&mut self.tables).add_former_name(id, &former);
            }
        }
    }

    pub(super) fn rename_of_input(&mut self, event: EventId, input: VarId, entry: &MapEntry) {
        let is_live = |tables: &Tables, name: &str| tables.input(event, name).is_some();
        for former in self.claims(Namespace::Inputs(event), &entry.key, &entry.node, is_live) {
            let qualified = format!("{}.{former}", self.tables.events.name(event));
            self.tables.vars.add_former_name(input, &qualified);
        }
    }

    /// Reads the `was` beside a label, or of an option, an action or a thing.
    pub(super) fn rename_of_place(&mut self, place: PlaceId, node: &Node) {
        let owner = self.tables.places[place].owner;
        let Some(id) = self.tables.places[place].name.clone() else {
            return;
        };
        let is_live = |tables: &Tables, name: &str| tables.names().local(owner, name).is_some();
        let former_ids = self.claims(Namespace::Places(owner), &id, node, is_live);
        self.tables.places[place]
            .was
            .extend(former_ids.into_iter().map(Into::into));
    }

    /// The fingerprints that some entries of a step had while things that they name had their former ids.
    pub(super) fn former_prints(&self, entries: &[&MapEntry], seed: Fingerprint) -> Vec<u32> {
        let mut named = Vec::new();
        for entry in entries {
            names_in(&entry.node, &mut named);
        }
        named.sort_unstable();
        named.dedup();

        let mut spellings: Vec<Vec<MapEntry>> = vec![entries.iter().map(|&entry| entry.clone()).collect()];
        for name in named {
            let known = spellings.len();
            for former in self.renames.former_ids.get(name).into_iter().flatten() {
                for spelling in 0..known.min(MAX_SPELLINGS.saturating_sub(spellings.len())) {
                    spellings.push(
                        spellings[spelling]
                            .iter()
                            .map(|entry| respell_entry(entry, name, former))
                            .collect(),
                    );
                }
            }
        }
        spellings[1..]
            .iter()
            .map(|entries| yaml::fingerprint_entries(entries.iter(), seed).short())
            .collect()
    }
}

/// Adds every word in the values below a node that could be an id.
fn names_in<'n>(node: &'n Node, names: &mut Vec<&'n str>) {
    match &node.value {
        NodeValue::Scalar(text, _) => names.extend(text.split(|c| !is_name_char(c))),
        NodeValue::List(items) => items.iter().for_each(|item| names_in(item, names)),
        NodeValue::Map(entries) => entries.iter().for_each(|entry| names_in(&entry.node, names)),
        NodeValue::Empty | NodeValue::Broken => {}
    }
}

fn respell_entry(entry: &MapEntry, name: &str, former: &str) -> MapEntry {
    MapEntry {
        node: respell(&entry.node, name, former),
        ..entry.clone()
    }
}

/// A node with the word `former` wherever its values have the word `name`.
fn respell(node: &Node, name: &str, former: &str) -> Node {
    let value = match &node.value {
        NodeValue::Scalar(text, style) => {
            let respell_word = |piece: &str| {
                let word = piece.trim_end_matches(|c| !is_name_char(c));
                if word == name {
                    format!("{former}{}", &piece[word.len()..])
                } else {
                    piece.to_owned()
                }
            };
            let respelt: String = text.split_inclusive(|c| !is_name_char(c)).map(respell_word).collect();
            NodeValue::Scalar(Rc::from(respelt), *style)
        }
        NodeValue::List(items) => NodeValue::List(items.iter().map(|item| respell(item, name, former)).collect()),
        NodeValue::Map(entries) => {
            NodeValue::Map(entries.iter().map(|entry| respell_entry(entry, name, former)).collect())
        }
        NodeValue::Empty | NodeValue::Broken => node.value.clone(),
    };
    Node { span: node.span, value }
}
