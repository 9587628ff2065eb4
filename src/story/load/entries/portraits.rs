//! A character's `faces` or `layers`.

use std::collections::HashMap;

use crate::base::art::Picture;
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::ArtId;
use crate::base::yaml::{MapEntry, Node};
use crate::rules::world::{MAX_CHOICES, MAX_LAYERS, PortraitLayer};
use crate::story::Symbol;
use crate::story::format::character;
use crate::story::load::read::ValueReader;
use crate::story::load::read::nodes::{entries_among, entry_at};

/// Reads the layers of a character's portrait. Plain `faces` are one layer.
pub fn read_layers(reader: &mut ValueReader, node: &Node) -> Vec<PortraitLayer> {
    let Some(layers_entry) = entry_at(node, character::LAYERS) else {
        let faces = reader.report.map_at(node, character::FACES, "`faces`");
        return vec![read_layer(reader, character::FACES.name, faces)];
    };
    if let Some(rival) = entries_among(node, &[character::ART, character::FACES]).next() {
        let hint = "`layers` stands in place of `art` and `faces`; make those pictures one of the layers";
        reader.report.clash(rival, layers_entry, hint);
    }
    let entries = reader.report.map_at(node, character::LAYERS, "`layers`");
    if let Some(extra) = entries.get(MAX_LAYERS) {
        let message = "this portrait has more than 16 layers, which is the limit";
        reader
            .report
            .fault(Code::Limit, extra.span, message, "merge some that always go together");
    }
    let mut layers = Vec::new();
    let mut first_defined = HashMap::new();
    for entry in entries.iter().take(MAX_LAYERS) {
        let choices = entry.node.entries();
        if choices.is_empty() {
            let message = format!("the layer `{}` has no choices", entry.key);
            let hint = format!(
                "give each picture a name, as in `{}: {{calm: calm.png, cross: cross.png}}`",
                entry.key
            );
            reader.report.fault(Code::Type, entry.span, message, hint);
        }
        for choice in choices {
            if let Some(first) = first_defined.insert(&choice.key, choice.span) {
                reader.report.duplicate(&choice.key, choice.span, first);
            }
        }
        layers.push(read_layer(reader, &entry.key, choices));
    }
    check_sizes(reader, &layers);
    layers
}

fn read_layer(reader: &mut ValueReader, name: &str, entries: &[MapEntry]) -> PortraitLayer {
    if let Some(extra) = entries.get(MAX_CHOICES) {
        let message = format!("`{name}` has more than 65,535 pictures, which is the limit");
        reader.report.fault(Code::Limit, extra.span, message, "use fewer");
    }
    let mut choices = Vec::new();
    for entry in entries.iter().take(MAX_CHOICES) {
        let art = reader.art(&entry.node);
        reader.report.note_definition(Symbol::Face(art), entry.span);
        choices.push((entry.key.to_string(), art));
    }
    PortraitLayer {
        name: name.to_owned(),
        choices,
    }
}

/// Reports each picture whose size is not the one that most of them have. Text art has no size of its own, and lines up
/// at its top left corner.
fn check_sizes(reader: &mut ValueReader, layers: &[PortraitLayer]) {
    let mut sizes: Vec<(Option<(usize, usize)>, ArtId)> = Vec::new();
    for &(_, art) in layers.iter().flat_map(|layer| &layer.choices) {
        for frame in &reader.tables.catalog.art[art].frames {
            match frame {
                Picture::Image(image) => sizes.push((Some(image.size()), art)),
                Picture::Letters(_) => sizes.push((None, art)),
            }
        }
    }
    sizes.dedup();
    let mut counts = HashMap::new();
    for (size, _) in &sizes {
        *counts.entry(*size).or_insert(0) += 1;
    }
    // Of equally common sizes, the first one written is the usual one.
    let Some(&(usual, model)) = sizes.iter().rev().max_by_key(|(size, _)| counts[size]) else {
        return;
    };
    sizes.retain(|&(size, _)| size != usual);
    sizes.dedup_by_key(|&mut (_, art)| art);
    for (size, art) in sizes {
        let spans = &reader.tables.art_spans;
        reader.report.push(odd_size(size, spans[art], usual, spans[model]));
    }
}

fn odd_size(size: Option<(usize, usize)>, span: Span, usual: Option<(usize, usize)>, model: Span) -> Diagnostic {
    let worded = |size| match size {
        Some((width, height)) => format!("{width}×{height}"),
        None => "text art".to_owned(),
    };
    let message = format!(
        "this picture is {}, and another layer's is {}",
        worded(size),
        worded(usual)
    );
    Diagnostic::new(Code::Type, span, message)
        .also(model, "the other")
        .hint("export every layer at the size of the whole portrait, with the rest transparent")
}
