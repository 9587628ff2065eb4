//! The requests that are answered from a file's own text, and so never wait for the story to be read again.

use serde_json::{Value as Json, json};

use super::{Answer, FUNCTION, NAMESPACE, OBJECT, Query};
use crate::editor::{self, CompletionKind, OutlineEntry};
use crate::host::lsp::capabilities::TOKEN_TYPES;
use crate::host::lsp::files::list_files;
use crate::host::lsp::positions::{Lines, LspRange, Position};
use crate::story::is_story_file;

pub(super) fn completion(query: &Query) -> Answer {
    if !is_story_file(&query.name) {
        return Ok(Json::Null);
    }
    let found = editor::complete(query.yaml(), query.offset()?, query.tables(), &|| {
        list_files(&query.project.folder)
    });
    let range = query.lines.range(found.range);
    let mut items = Vec::new();
    for (rank, candidate) in found.candidates.into_iter().enumerate() {
        let kind = number_of_kind(candidate.kind);
        let edit = json!({"range": range, "newText": candidate.label.clone() + candidate.suffix});
        let mut item =
            json!({"label": candidate.label, "kind": kind, "textEdit": edit, "sortText": format!("{rank:03}")});
        if let Some(help) = candidate.help {
            item["documentation"] = json!({"kind": "markdown", "value": help});
        }
        items.push(item);
    }
    Ok(json!({"isIncomplete": found.is_cut_short, "items": items}))
}

/// The protocol's number for the kind of a completion.
fn number_of_kind(kind: CompletionKind) -> u8 {
    match kind {
        CompletionKind::Function => 3,
        CompletionKind::Variable => 6,
        CompletionKind::Speaker => 7,
        CompletionKind::Key => 10,
        CompletionKind::Word => 12,
        CompletionKind::File => 17,
        CompletionKind::Id => 18,
    }
}

pub(super) fn document_symbols(query: &Query) -> Answer {
    let sections = editor::outline(query.yaml(), query.tables());
    let symbols = sections
        .iter()
        .map(|section| document_symbol(section, NAMESPACE, &query.lines));
    Ok(symbols.collect())
}

fn document_symbol(entry: &OutlineEntry, kind: u8, lines: &Lines) -> Json {
    let mut children = Vec::new();
    for child in &entry.children {
        let kind = if child.is_event { FUNCTION } else { OBJECT };
        children.push(document_symbol(child, kind, lines));
    }
    json!({
        "name": if entry.name.trim().is_empty() { "?" } else { &entry.name },
        "kind": kind,
        "range": lines.range(entry.range.clone()),
        "selectionRange": lines.range(entry.name_range.clone()),
        "children": children,
    })
}

pub(super) fn code_lenses(query: &Query) -> Answer {
    let sections = editor::outline(query.yaml(), query.tables());
    let events = sections
        .iter()
        .flat_map(|section| &section.children)
        .filter(|entry| entry.is_event);
    let lens = |event: &OutlineEntry| {
        let arguments = json!([query.project.reporter.root.to_string_lossy(), event.name]);
        let command = json!({"title": "Play from here", "command": "madang.playFrom", "arguments": arguments});
        json!({"range": query.lines.range(event.name_range.clone()), "command": command})
    };
    Ok(events.map(lens).collect())
}

/// Each token is five numbers: its line and column from the start of the one before, its length, its type and its modifiers.
pub(super) fn semantic_tokens(query: &Query) -> Answer {
    let mut data = Vec::new();
    let mut previous = Position { line: 0, character: 0 };
    for (kind, range) in editor::tokens(query.yaml(), query.tables()) {
        let LspRange { start, end } = query.lines.range(range);
        let origin = if start.line == previous.line {
            previous.character
        } else {
            0
        };
        let token_type = TOKEN_TYPES
            .iter()
            .position(|&(known, _)| known == kind)
            .unwrap_or_default();
        data.extend([
            start.line - previous.line,
            start.character - origin,
            end.character - start.character,
            token_type,
            0,
        ]);
        previous = start;
    }
    Ok(json!({"data": data}))
}

pub(super) fn document_colors(query: &Query) -> Answer {
    let mut swatches = Vec::new();
    for (range, channels) in editor::swatches(query.yaml(), query.tables()) {
        let [red, green, blue] = channels.map(|channel| f64::from(channel) / 255.0);
        let color = json!({"red": red, "green": green, "blue": blue, "alpha": 1});
        swatches.push(json!({"range": query.lines.range(range), "color": color}));
    }
    Ok(swatches.into())
}

pub(super) fn color_presentation(query: &Query) -> Answer {
    let channel = |name: &str| (query.params["color"][name].as_f64().unwrap_or_default() * 255.0).round() as u8;
    let hex = format!("#{:02x}{:02x}{:02x}", channel("red"), channel("green"), channel("blue"));
    let range: LspRange = query.param("range")?;
    // Outside a tag, YAML would take it for a comment.
    let is_tag = query.document.text[..query.lines.offset(range.start)].ends_with('<');
    let written = if is_tag { hex.clone() } else { format!("\"{hex}\"") };
    Ok(json!([{"label": hex, "textEdit": {"range": range, "newText": written}}]))
}
