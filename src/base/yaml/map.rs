//! Making a map's entries: pairing keys with values, refusing duplicates, and applying the merge key `<<`.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Document, MapEntry, Node, NodeValue, Notation, mend};
use crate::base::diagnostic::{Code, Diagnostic, excerpt};

/// Nearly every map has no more keys than this, and comparing so few beats hashing them.
const FEW_KEYS: usize = 8;

/// The entries of a map whose `children` are its keys and values in turn. Faults are added to the `document`.
pub fn entries(
    mut children: impl ExactSizeIterator<Item = Node>,
    source: &str,
    document: &mut Document,
) -> Arc<[MapEntry]> {
    let mut entries = Vec::with_capacity(children.len() / 2);
    let mut merged = Vec::new();
    while let Some(key) = children.next()
        && let Some(mut node) = children.next()
    {
        // A value that is not written has no place of its own for a fault to point at.
        if matches!(node.value, NodeValue::Empty) {
            node.span = key.span;
        }
        match key.value {
            NodeValue::Scalar(text, Notation::Plain) if &*text == "<<" && node.items().iter().all(Node::is_map) => {
                merged.push(node);
            }
            NodeValue::Scalar(text, _) => entries.push(MapEntry {
                key: text,
                span: key.span,
                node,
            }),
            NodeValue::Broken => document.is_incomplete = true,
            _ => document.faults.push(mend::key_fault(source, key.span)),
        }
    }
    if may_have_duplicates(&entries) {
        entries = without_duplicates(entries, &mut document.faults);
    }
    if !merged.is_empty() {
        inherit(&mut entries, &merged);
    }
    entries.into()
}

fn may_have_duplicates(entries: &[MapEntry]) -> bool {
    let repeats_earlier_key = |index: usize| entries[..index].iter().any(|earlier| earlier.key == entries[index].key);
    entries.len() > FEW_KEYS || (1..entries.len()).any(repeats_earlier_key)
}

/// Keeps the first entry for each key, and reports the others.
fn without_duplicates(entries: Vec<MapEntry>, faults: &mut Vec<Diagnostic>) -> Vec<MapEntry> {
    let mut first_spans = HashMap::with_capacity(entries.len());
    let mut unique = Vec::with_capacity(entries.len());
    for entry in entries {
        let first_span = *first_spans.entry(entry.key.clone()).or_insert(entry.span);
        if first_span == entry.span {
            unique.push(entry);
            continue;
        }
        let message = format!("`{}` is given twice", excerpt(&entry.key));
        let fault = Diagnostic::new(Code::Duplicate, entry.span, message)
            .also(first_span, "first given here")
            .hint("rename or remove one; if they are two steps, start each with `- `");
        faults.push(fault);
    }
    unique
}

/// Adds the entries of the `merged` maps, or lists of maps, whose keys are not taken yet.
fn inherit(entries: &mut Vec<MapEntry>, merged: &[Node]) {
    let mut taken: HashSet<Arc<str>> = entries.iter().map(|entry| entry.key.clone()).collect();
    for entry in merged.iter().flat_map(Node::items).flat_map(Node::entries) {
        let is_new = taken.insert(entry.key.clone());
        if is_new {
            entries.push(entry.clone());
        }
    }
}
