//! The answers to an editor's requests.
//!
//! | File | Answers |
//! |---|---|
//! | `immediate.rs` | completion, the outline, code lenses and colours, from a file's own text |
//! | `navigation.rs` | hover, definitions, references and the search for names |
//! | `edits.rs` | renaming and quick fixes |

mod edits;
mod immediate;
mod navigation;

use std::path::Path;

use lsp_server::ErrorCode;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

pub use self::navigation::workspace_symbols;
use super::files::Document;
use super::locator::Locator;
use super::positions::{Lines, Position};
use super::project::Project;
use crate::base::diagnostic::FileId;
use crate::editor::Analysis;
use crate::story::{Tables, is_story_file};

/// Why a request has no answer.
pub struct RequestError(pub ErrorCode, pub String);
pub type Answer = Result<Json, RequestError>;
type Handler = fn(&Query) -> Answer;

/// The requests that are answered from a file's own text, and from whichever reading of the story there is.
const IMMEDIATE_REQUESTS: [(&str, Handler); 6] = [
    ("textDocument/completion", immediate::completion),
    ("textDocument/documentSymbol", immediate::document_symbols),
    ("textDocument/semanticTokens/full", immediate::semantic_tokens),
    ("textDocument/documentColor", immediate::document_colors),
    ("textDocument/colorPresentation", immediate::color_presentation),
    ("textDocument/codeLens", immediate::code_lenses),
];
/// The requests that wait until the story has been read as it is now.
const WAITING_REQUESTS: [(&str, Handler); 6] = [
    ("textDocument/hover", navigation::hover),
    ("textDocument/definition", navigation::definition),
    ("textDocument/references", navigation::references),
    ("textDocument/prepareRename", edits::prepare_rename),
    ("textDocument/rename", edits::rename),
    ("textDocument/codeAction", edits::code_actions),
];

// The protocol's numbers for kinds of symbol.
const NAMESPACE: u8 = 3;
const FUNCTION: u8 = 12;
const OBJECT: u8 = 19;

/// Whether a request must wait until the story has been read as it is now.
pub fn needs_reading(method: &str) -> bool {
    WAITING_REQUESTS.iter().any(|&(name, _)| name == method)
}

/// What answers a request about one file.
pub fn handler(method: &str) -> Result<Handler, RequestError> {
    for (name, handler) in IMMEDIATE_REQUESTS.into_iter().chain(WAITING_REQUESTS) {
        if name == method {
            return Ok(handler);
        }
    }
    let message = format!("Madang does not answer `{method}`");
    Err(RequestError(ErrorCode::MethodNotFound, message))
}

/// A request about an open file of a story.
pub struct Query<'a> {
    project: &'a Project,
    analysis: &'a Analysis,
    locator: Locator<'a>,
    /// The file's path in the story.
    name: String,
    document: &'a Document,
    lines: Lines<'a>,
    params: &'a Json,
}

impl<'a> Query<'a> {
    pub fn new(project: &'a Project, locator: Locator<'a>, path: &Path, params: &'a Json) -> Option<Self> {
        let document = locator.open.get(path)?;
        Some(Self {
            project,
            analysis: project.analysis()?,
            locator,
            name: project.name_of(path)?,
            lines: Lines::new(&document.text, Some(&document.written), locator.encoding),
            document,
            params,
        })
    }

    fn param<T: DeserializeOwned>(&self, name: &str) -> Result<T, RequestError> {
        T::deserialize(&self.params[name])
            .map_err(|fault| RequestError(ErrorCode::InvalidParams, format!("`{name}`: {fault}")))
    }

    fn offset(&self) -> Result<usize, RequestError> {
        Ok(self.lines.offset(self.param::<Position>("position")?))
    }

    /// The file and the byte that are asked about, if the story has read that file.
    fn place(&self) -> Result<Option<(FileId, usize)>, RequestError> {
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
    fn tables(&self) -> &'a Tables {
        self.project.last_complete.as_deref().unwrap_or(self.analysis).tables()
    }
}
