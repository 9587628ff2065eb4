//! The requests that change a story's files: renaming and quick fixes.

use std::collections::BTreeMap;

use lsp_server::ErrorCode;
use serde_json::{Value as Json, json};

use super::{Answer, Query, RequestError};
use crate::editor::{self, Edit};
use crate::host::lsp::positions::LspRange;
use crate::story;

fn failed(message: String) -> RequestError {
    RequestError(ErrorCode::RequestFailed, message)
}

pub(super) fn prepare_rename(query: &Query) -> Answer {
    let Some((file, offset)) = query.place()? else {
        return Ok(Json::Null);
    };
    let (_, span) = editor::symbol_to_rename(query.analysis, file, offset).map_err(failed)?;
    Ok(json!(query.lines.range(span.range())))
}

pub(super) fn rename(query: &Query) -> Answer {
    let Some((file, offset)) = query.place()? else {
        return Ok(Json::Null);
    };
    let (symbol, _) = editor::symbol_to_rename(query.analysis, file, offset).map_err(failed)?;
    let new_name: String = query.param("newName")?;
    let edits = editor::rename(query.analysis, symbol, new_name.trim()).map_err(failed)?;
    check_still_loads(query, &edits)?;
    Ok(workspace_edit(query, &edits))
}

/// Refuses edits with which the story would not load. The loader knows every way in which one name can clash with another.
fn check_still_loads(query: &Query, edits: &[Edit]) -> Result<(), RequestError> {
    let mut files = query
        .project
        .files()
        .ok_or_else(|| failed("The story cannot be read.".into()))?;
    files.trusts_media = true;
    let texts = editor::edited_texts(query.analysis, edits).into_iter();
    files.unsaved.extend(texts.map(|(name, text)| (name, text.into())));
    if let Err(rejected) = story::load(&files) {
        let fault = rejected.faults.iter().find(|fault| fault.is_error());
        let reason = fault
            .map(|fault| fault.on_one_line(&rejected.sources))
            .unwrap_or_default();
        return Err(failed(format!("That would break the story: {reason}")));
    }
    Ok(())
}

pub(super) fn code_actions(query: &Query) -> Answer {
    let range: LspRange = query.param("range")?;
    let Some(file) = query.analysis.file(&query.name) else {
        return Ok(Json::Null);
    };
    let mut actions = Vec::new();
    for fault in query.project.faults.iter().filter(|fault| fault.span.file == file) {
        let place = query.lines.range(fault.span.range());
        if place.start.line > range.end.line || place.end.line < range.start.line {
            continue;
        }
        for fix in editor::fixes(query.analysis, fault) {
            actions.push(json!({"title": fix.title, "kind": "quickfix", "edit": workspace_edit(query, &[fix.edit])}));
        }
    }
    Ok(actions.into())
}

/// Some edits, which are in the order of the files, as the protocol's `WorkspaceEdit`.
fn workspace_edit(query: &Query, edits: &[Edit]) -> Json {
    let sources = query.analysis.sources();
    let mut changes = BTreeMap::new();
    for in_file in edits.chunk_by(|one, other| one.span.file == other.span.file) {
        let file = in_file[0].span.file;
        let mut text_edits = Vec::new();
        query.locator.with_lines(sources, file, |lines| {
            for edit in in_file {
                text_edits.push(json!({"range": lines.range(edit.span.range()), "newText": edit.text}));
            }
        });
        changes.insert(query.locator.uri(sources.name(file)), text_edits);
    }
    json!({"changes": changes})
}
