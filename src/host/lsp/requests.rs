//! The answers to an editor's requests about one file.

use std::collections::BTreeMap;
use std::path::Path;

use lsp_server::ErrorCode;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::capabilities::TOKEN_TYPES;
use super::files::{Document, list_files};
use super::positions::{Lines, Position, Stretch};
use super::project::{Placer, Project};
use crate::base::diagnostic::{FileId, Span};
use crate::editor::{self, Analysis, CompletionKind, Edit, OutlineEntry};
use crate::story::{self, is_story_file};

/// Why a request has no answer.
pub struct Refusal(pub ErrorCode, pub String);
pub type Answer = Result<Json, Refusal>;
type Answerer = fn(&Query) -> Answer;

/// The requests that are answered from a file's own text, and from whichever reading of the story there is.
const PROMPT_REQUESTS: [(&str, Answerer); 6] = [
    ("textDocument/completion", complete),
    ("textDocument/documentSymbol", outline),
    ("textDocument/semanticTokens/full", tokens),
    ("textDocument/documentColor", swatches),
    ("textDocument/colorPresentation", spell_color),
    ("textDocument/codeLens", lenses),
];
/// The requests that wait until the story has been read as it is now.
const EXACT_REQUESTS: [(&str, Answerer); 6] = [
    ("textDocument/hover", hover),
    ("textDocument/definition", definition),
    ("textDocument/references", references),
    ("textDocument/prepareRename", prepare_rename),
    ("textDocument/rename", rename),
    ("textDocument/codeAction", fixes),
];

/// The most names that one search gives of a story.
const MAX_SYMBOLS: usize = 500;

// The protocol's numbers for kinds of symbol.
const NAMESPACE: u8 = 3;
const FUNCTION: u8 = 12;
const OBJECT: u8 = 19;

pub fn needs_reading(method: &str) -> bool {
    EXACT_REQUESTS.iter().any(|&(name, _)| name == method)
}

pub fn answerer(method: &str) -> Result<Answerer, Refusal> {
    let found = PROMPT_REQUESTS
        .into_iter()
        .chain(EXACT_REQUESTS)
        .find(|&(name, _)| name == method);
    let (_, answerer) =
        found.ok_or_else(|| Refusal(ErrorCode::MethodNotFound, format!("Madang does not answer `{method}`")))?;
    Ok(answerer)
}

/// A request about an open file of a story.
pub struct Query<'a> {
    project: &'a Project,
    analysis: &'a Analysis,
    placer: Placer<'a>,
    /// The file's path in the story.
    name: String,
    document: &'a Document,
    lines: Lines<'a>,
    params: &'a Json,
}

impl<'a> Query<'a> {
    pub fn new(project: &'a Project, placer: Placer<'a>, path: &Path, params: &'a Json) -> Option<Self> {
        let document = placer.open.get(path)?;
        Some(Self {
            project,
            analysis: project.current.as_deref().or(project.usable.as_deref())?,
            placer,
            name: project.name_of(path)?,
            lines: Lines::new(&document.text, Some(&document.written), placer.encoding),
            document,
            params,
        })
    }

    fn param<T: DeserializeOwned>(&self, name: &str) -> Result<T, Refusal> {
        T::deserialize(&self.params[name])
            .map_err(|fault| Refusal(ErrorCode::InvalidParams, format!("`{name}`: {fault}")))
    }

    fn offset(&self) -> Result<usize, Refusal> {
        Ok(self.lines.offset(self.param::<Position>("position")?))
    }

    /// The file and the byte that are asked about, if the story has read that file.
    fn place(&self) -> Result<Option<(FileId, usize)>, Refusal> {
        Ok(self.analysis.file(&self.name).zip(Some(self.offset()?)))
    }

    /// The file's text if it is YAML, and else none.
    fn yaml(&self) -> &str {
        if is_story_file(&self.name) {
            &self.document.text
        } else {
            ""
        }
    }

    /// The story's names, which a half-typed line has not taken away.
    fn tables(&self) -> &'a story::Tables {
        self.project.usable.as_deref().unwrap_or(self.analysis).tables()
    }

    fn workspace_edit(&self, edits: &[Edit]) -> Json {
        let sources = self.analysis.sources();
        let mut changes = BTreeMap::new();
        for in_file in edits.chunk_by(|one, other| one.span.file == other.span.file) {
            let file = in_file[0].span.file;
            let listed: Vec<Json> = self.placer.with_lines(sources, file, |lines| {
                let listed = in_file
                    .iter()
                    .map(|edit| json!({"range": lines.stretch(edit.span.range()), "newText": edit.text}));
                listed.collect()
            });
            changes.insert(self.placer.uri(sources.name(file)), listed);
        }
        json!({"changes": changes})
    }
}

/// Some places, which are in the order of the files, as the protocol's locations.
fn locations(analysis: &Analysis, placer: Placer, spans: &[Span]) -> Vec<Json> {
    let mut locations = Vec::new();
    for in_file in spans.chunk_by(|one, other| one.file == other.file) {
        let file = in_file[0].file;
        let uri = placer.uri(analysis.sources().name(file));
        placer.with_lines(analysis.sources(), file, |lines| {
            locations.extend(
                in_file
                    .iter()
                    .map(|span| json!({"uri": uri, "range": lines.stretch(span.range())})),
            );
        });
    }
    locations
}

/// The names of a story that have some letters in them.
pub fn symbols(project: &Project, placer: Placer, letters: &str) -> Vec<Json> {
    let Some(analysis) = project.current.as_deref().or(project.usable.as_deref()) else {
        return Vec::new();
    };
    let (spans, nouns): (Vec<_>, Vec<_>) = editor::symbols(analysis, letters, MAX_SYMBOLS).into_iter().unzip();
    let mut symbols = Vec::new();
    for ((location, &span), noun) in locations(analysis, placer, &spans).into_iter().zip(&spans).zip(nouns) {
        let name = analysis.sources().slice(span);
        symbols.push(json!({"name": name, "kind": OBJECT, "containerName": noun, "location": location}));
    }
    symbols
}

fn complete(query: &Query) -> Answer {
    let offset = query.offset()?.min(query.yaml().len());
    let found = editor::complete(query.yaml(), offset, query.tables(), &|| {
        list_files(&query.project.folder)
    });
    let range = query.lines.stretch(found.range);
    let mut items = Vec::new();
    for (rank, candidate) in found.candidates.into_iter().enumerate() {
        let kind = match candidate.kind {
            CompletionKind::Function => 3,
            CompletionKind::Variable => 6,
            CompletionKind::Speaker => 7,
            CompletionKind::Key => 10,
            CompletionKind::Word => 12,
            CompletionKind::File => 17,
            CompletionKind::Id => 18,
        };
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

fn outline(query: &Query) -> Answer {
    fn symbol(entry: &OutlineEntry, lines: &Lines, is_section: bool) -> Json {
        let kind = if is_section {
            NAMESPACE
        } else if entry.is_event {
            FUNCTION
        } else {
            OBJECT
        };
        let children: Vec<Json> = entry.children.iter().map(|child| symbol(child, lines, false)).collect();
        json!({
            "name": if entry.name.trim().is_empty() { "?" } else { &entry.name },
            "kind": kind,
            "range": lines.stretch(entry.range.clone()),
            "selectionRange": lines.stretch(entry.name_range.clone()),
            "children": children,
        })
    }
    let sections = editor::outline(query.yaml(), query.tables());
    Ok(sections
        .iter()
        .map(|section| symbol(section, &query.lines, true))
        .collect())
}

fn lenses(query: &Query) -> Answer {
    let sections = editor::outline(query.yaml(), query.tables());
    let events = sections
        .iter()
        .flat_map(|section| &section.children)
        .filter(|entry| entry.is_event);
    let lens = |event: &OutlineEntry| {
        let arguments = json!([query.project.reporter.root.to_string_lossy(), event.name]);
        let command = json!({"title": "Play from here", "command": "madang.playFrom", "arguments": arguments});
        json!({"range": query.lines.stretch(event.name_range.clone()), "command": command})
    };
    Ok(events.map(lens).collect())
}

fn tokens(query: &Query) -> Answer {
    let mut data = Vec::new();
    let mut previous = Position { line: 0, character: 0 };
    for (kind, range) in editor::tokens(query.yaml(), query.tables()) {
        let Stretch { start, end } = query.lines.stretch(range);
        let origin = if start.line == previous.line {
            previous.character
        } else {
            0
        };
        let number = TOKEN_TYPES
            .iter()
            .position(|&(known, _)| known == kind)
            .unwrap_or_default();
        data.extend([
            start.line - previous.line,
            start.character - origin,
            end.character - start.character,
            number,
            0,
        ]);
        previous = start;
    }
    Ok(json!({"data": data}))
}

fn swatches(query: &Query) -> Answer {
    let mut swatches = Vec::new();
    for (range, channels) in editor::swatches(query.yaml(), query.tables()) {
        let [red, green, blue] = channels.map(|channel| f64::from(channel) / 255.0);
        let color = json!({"red": red, "green": green, "blue": blue, "alpha": 1});
        swatches.push(json!({"range": query.lines.stretch(range), "color": color}));
    }
    Ok(swatches.into())
}

fn spell_color(query: &Query) -> Answer {
    let channel = |name: &str| (query.params["color"][name].as_f64().unwrap_or_default() * 255.0).round() as u8;
    let hex = format!("#{:02x}{:02x}{:02x}", channel("red"), channel("green"), channel("blue"));
    let range: Stretch = query.param("range")?;
    // Outside a tag, YAML would take it for a comment.
    let is_tag = query.document.text[..query.lines.offset(range.start)].ends_with('<');
    let written = if is_tag { hex.clone() } else { format!("\"{hex}\"") };
    Ok(json!([{"label": hex, "textEdit": {"range": range, "newText": written}}]))
}

fn hover(query: &Query) -> Answer {
    let found = query
        .place()?
        .and_then(|(file, offset)| editor::hover(query.analysis, file, offset));
    let Some(mut hover) = found else { return Ok(Json::Null) };
    if let Some(path) = hover.picture {
        hover.text += &format!("\n\n![{}]({})", path.replace(['[', ']'], ""), query.placer.uri(&path));
    }
    let contents = json!({"kind": "markdown", "value": hover.text.trim_start()});
    Ok(json!({"contents": contents, "range": query.lines.stretch(hover.span.range())}))
}

fn definition(query: &Query) -> Answer {
    let span = query
        .place()?
        .and_then(|(file, offset)| query.analysis.definition_at(file, offset));
    Ok(locations(query.analysis, query.placer, span.as_slice()).into())
}

fn references(query: &Query) -> Answer {
    let Some((symbol, _)) = query
        .place()?
        .and_then(|(file, offset)| query.analysis.symbol_at(file, offset))
    else {
        return Ok(Json::Null);
    };
    let spans = query
        .analysis
        .references(symbol, query.params["context"]["includeDeclaration"] == true);
    Ok(locations(query.analysis, query.placer, &spans).into())
}

fn failed(message: String) -> Refusal {
    Refusal(ErrorCode::RequestFailed, message)
}

fn prepare_rename(query: &Query) -> Answer {
    let Some((file, offset)) = query.place()? else {
        return Ok(Json::Null);
    };
    let (_, span) = editor::symbol_to_rename(query.analysis, file, offset).map_err(failed)?;
    Ok(json!(query.lines.stretch(span.range())))
}

fn rename(query: &Query) -> Answer {
    let Some((file, offset)) = query.place()? else {
        return Ok(Json::Null);
    };
    let (symbol, _) = editor::symbol_to_rename(query.analysis, file, offset).map_err(failed)?;
    let new_name: String = query.param("newName")?;
    let edits = editor::rename(query.analysis, symbol, new_name.trim()).map_err(failed)?;
    // The loader knows every way in which a name can clash with another.
    let mut files = query
        .project
        .files()
        .ok_or_else(|| failed("The story cannot be read.".into()))?;
    files.is_hasty = true;
    let texts = editor::renamed_texts(query.analysis, &edits).into_iter();
    files.unsaved.extend(texts.map(|(name, text)| (name, text.into())));
    if let Err(rejected) = story::load(&files) {
        let fault = rejected.faults.iter().find(|fault| fault.is_error());
        let reason = fault
            .map(|fault| fault.on_one_line(&rejected.sources))
            .unwrap_or_default();
        return Err(failed(format!("That would break the story: {reason}")));
    }
    Ok(query.workspace_edit(&edits))
}

fn fixes(query: &Query) -> Answer {
    let range: Stretch = query.param("range")?;
    let Some(file) = query.analysis.file(&query.name) else {
        return Ok(Json::Null);
    };
    let mut actions = Vec::new();
    for fault in query.project.faults.iter().filter(|fault| fault.span.file == file) {
        let place = query.lines.stretch(fault.span.range());
        if place.start.line > range.end.line || place.end.line < range.start.line {
            continue;
        }
        for fix in editor::fixes(query.analysis, fault) {
            actions.push(json!({"title": fix.title, "kind": "quickfix", "edit": query.workspace_edit(&[fix.edit])}));
        }
    }
    Ok(actions.into())
}
