//! The requests that tell what a name is, and where it stands.

use serde_json::{Value as Json, json};

use super::{Answer, OBJECT, Query};
use crate::editor;
use crate::host::lsp::locator::Locator;
use crate::host::lsp::project::Project;

/// The most names that one search gives of a story.
const MAX_SYMBOLS: usize = 500;

/// The names of a story that contain `search`.
pub fn workspace_symbols(project: &Project, locator: Locator, search: &str) -> Vec<Json> {
    let Some(analysis) = project.analysis() else {
        return Vec::new();
    };
    let found = editor::symbols(analysis, search, MAX_SYMBOLS);
    let spans: Vec<_> = found.iter().map(|&(span, _)| span).collect();
    let locations = locator.locations(analysis.sources(), &spans);
    let mut symbols = Vec::new();
    for ((span, noun), location) in found.into_iter().zip(locations) {
        let name = analysis.sources().slice(span);
        symbols.push(json!({"name": name, "kind": OBJECT, "containerName": noun, "location": location}));
    }
    symbols
}

pub(super) fn hover(query: &Query) -> Answer {
    let found = query
        .place()?
        .and_then(|(file, offset)| editor::hover(query.analysis, file, offset));
    let Some(mut hover) = found else { return Ok(Json::Null) };
    if let Some(path) = hover.picture {
        hover.text += &format!("\n\n![{}]({})", path.replace(['[', ']'], ""), query.locator.uri(&path));
    }
    let contents = json!({"kind": "markdown", "value": hover.text.trim_start()});
    Ok(json!({"contents": contents, "range": query.lines.range(hover.span.range())}))
}

pub(super) fn definition(query: &Query) -> Answer {
    let analysis = query.analysis;
    let span = query
        .place()?
        .and_then(|(file, offset)| analysis.definition_at(file, offset));
    Ok(query.locator.locations(analysis.sources(), span.as_slice()).into())
}

pub(super) fn references(query: &Query) -> Answer {
    let analysis = query.analysis;
    let found = query
        .place()?
        .and_then(|(file, offset)| analysis.symbol_at(file, offset));
    let Some((symbol, _)) = found else {
        return Ok(Json::Null);
    };
    let with_definition = query.params["context"]["includeDeclaration"] == true;
    let spans = analysis.references(symbol, with_definition);
    Ok(query.locator.locations(analysis.sources(), &spans).into())
}
