//! Keeping track of the editor's files and of their stories, and seeing that each request is answered once.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use serde_json::Value as Json;

use super::capabilities::Client;
use super::files::{Document, Documents};
use super::locator::Locator;
use super::positions::path_of;
use super::project::Project;
use super::readers::Reading;
use super::requests::{self, Answer, Query, RequestError};
use super::root::story_of;
use super::{Event, send};
use crate::base::panics;
use crate::base::text;

const UNREADABLE: &str = "the story cannot be read";

pub struct Server {
    events: Sender<Event>,
    client: Client,
    open: Documents,
    /// The root of the story that each open file is part of, if it is part of one.
    roots: HashMap<PathBuf, PathBuf>,
    projects: BTreeMap<PathBuf, Project>,
    pub is_shut_down: bool,
}

fn respond(id: RequestId, answer: Answer) {
    send(match answer {
        Ok(result) => Response::new_ok(id, result),
        Err(RequestError(code, message)) => Response::new_err(id, code as i32, message),
    });
}

fn refuse_all(requests: impl IntoIterator<Item = Request>, code: ErrorCode, message: &str) {
    for request in requests {
        respond(request.id, Err(RequestError(code, message.into())));
    }
}

fn document_path(params: &Json) -> Option<PathBuf> {
    path_of(params["textDocument"]["uri"].as_str()?)
}

impl Server {
    pub fn new(events: Sender<Event>) -> Self {
        Self {
            events,
            client: Client::default(),
            open: Documents::new(),
            roots: HashMap::new(),
            projects: BTreeMap::new(),
            is_shut_down: false,
        }
    }

    pub fn receive(&mut self, message: Message) {
        match message {
            Message::Request(request) => self.take_request(request),
            Message::Notification(notification) => _ = panics::catch(|| self.take_notification(&notification)),
            Message::Response(_) => {}
        }
    }

    /// Acts on a notification. One that is malformed gives `None`, and is ignored, since it cannot be answered.
    fn take_notification(&mut self, Notification { method, params }: &Notification) -> Option<()> {
        if method == "$/cancelRequest" {
            self.cancel(&serde_json::from_value(params["id"].clone()).ok()?);
            return Some(());
        }
        let path = document_path(params)?;
        match method.as_str() {
            "textDocument/didOpen" => {
                self.keep_text(&path, params, params["textDocument"]["text"].as_str()?);
                self.assign(&path);
            }
            "textDocument/didChange" => {
                let text = params["contentChanges"].as_array()?.last()?["text"].as_str()?;
                self.take_edit(&path, params, text);
            }
            "textDocument/didSave" => self.take_save(&path),
            "textDocument/didClose" => {
                self.open.remove(&path);
                self.release(&path);
            }
            _ => {}
        }
        Some(())
    }

    fn cancel(&mut self, id: &RequestId) {
        for project in self.projects.values_mut() {
            let cancelled = project.waiting.extract_if(.., |request| request.id == *id);
            refuse_all(cancelled, ErrorCode::RequestCanceled, "cancelled");
        }
    }

    fn take_save(&mut self, saved: &Path) {
        // A save may have made a story of files that had none, or taken the saved file out of its story.
        let may_have_moved = |path: &&PathBuf| *path == saved || !self.roots.contains_key(*path);
        let paths: Vec<PathBuf> = self.open.keys().filter(may_have_moved).cloned().collect();
        for path in paths {
            if let Some(root) = story_of(&path, &self.open)
                && self.roots.get(&path) != Some(&root)
            {
                self.assign(&path);
            }
        }
        if let Some(root) = self.roots.get(saved)
            && let Some(project) = self.projects.get_mut(root)
        {
            project.explore();
        }
    }

    /// Keeps an open file's text, and gives the document as it was.
    fn keep_text(&mut self, path: &Path, params: &Json, written: &str) -> Option<Document> {
        let decoded = text::decode(written.as_bytes()).unwrap_or_else(|not_text| not_text.shown);
        let document = Document {
            uri: params["textDocument"]["uri"].as_str()?.to_owned(),
            version: params["textDocument"]["version"].as_i64().unwrap_or_default(),
            written: written.into(),
            text: decoded.into(),
        };
        self.open.insert(path.to_owned(), document)
    }

    fn take_edit(&mut self, path: &Path, params: &Json, written: &str) -> Option<()> {
        let before = self.keep_text(path, params, written)?;
        let project = self.projects.get_mut(self.roots.get(path)?)?;
        project
            .shown
            .follow_edit(&project.name_of(path)?, &before.text, &self.open[path].text);
        refuse_all(
            project.waiting.drain(..),
            ErrorCode::ContentModified,
            "the text has changed",
        );
        project.change(&self.open, Some(path));
        Some(())
    }

    /// Makes an open file part of its story, if it has one.
    fn assign(&mut self, path: &Path) {
        self.release(path);
        let Some(root) = story_of(path, &self.open) else { return };
        self.roots.insert(path.to_owned(), root.clone());
        let project = self
            .projects
            .entry(root.clone())
            .or_insert_with(|| Project::new(root, self.events.clone()));
        // Opening a file of a story that has been read changes nothing, unless the editor has other text for it.
        let name = project.name_of(path).unwrap_or_default();
        let as_read = project
            .current
            .as_ref()
            .and_then(|analysis| Some(analysis.sources().text(analysis.file(&name)?)));
        if as_read != Some(&self.open[path].text) {
            project.change(&self.open, None);
        }
    }

    /// Takes a file out of its story, which is forgotten with its last one.
    fn release(&mut self, path: &Path) {
        let Some(root) = self.roots.remove(path) else { return };
        let has_other_open_files = self.roots.values().any(|other| *other == root);
        if has_other_open_files {
            if let Some(project) = self.projects.get_mut(&root) {
                project.close(&self.open, path);
            }
            return;
        }
        let Some(mut project) = self.projects.remove(&root) else {
            return;
        };
        let locator = Locator {
            folder: &project.folder,
            open: &self.open,
            encoding: self.client.encoding,
        };
        project.shown.clear(locator);
        refuse_all(project.waiting, ErrorCode::ContentModified, "the file has been closed");
    }

    pub fn take_reading(&mut self, root: &Path, reading: Reading) {
        let Some(project) = self.projects.get_mut(root) else {
            return;
        };
        let folder = project.folder.clone();
        let locator = Locator {
            folder: &folder,
            open: &self.open,
            encoding: self.client.encoding,
        };
        match reading {
            Reading::DiskChanged => project.change(&self.open, None),
            Reading::OneFile { version, .. } | Reading::Whole { version, .. } | Reading::Explored { version, .. }
                if version != project.version() => {}
            Reading::OneFile {
                path,
                faults,
                sources,
                is_complete,
                ..
            } => {
                if project.current.is_none() && !path.is_empty() {
                    project.shown.show_file(&path, &faults, &sources, is_complete, locator);
                }
            }
            Reading::Whole { analysis: None, .. } => {
                project.shown.clear(locator);
                project.is_unreadable = true;
                refuse_all(project.waiting.drain(..), ErrorCode::RequestFailed, UNREADABLE);
            }
            Reading::Whole {
                analysis: Some(analysis),
                ..
            } => {
                project
                    .shown
                    .show_story(&analysis.diagnostics, analysis.sources(), analysis.is_complete, locator);
                project.take_analysis(analysis);
                for request in std::mem::take(&mut project.waiting) {
                    self.take_request(request);
                }
            }
            Reading::Explored { faults, .. } => {
                if let Some(analysis) = &project.current {
                    project.shown.show_story(&faults, analysis.sources(), true, locator);
                    project.faults = faults;
                }
            }
        }
    }

    fn take_request(&mut self, request: Request) {
        let path = document_path(&request.params);
        let root = path.as_ref().and_then(|path| self.roots.get(path));
        if let Some(project) = root.and_then(|root| self.projects.get_mut(root))
            && (project.last_complete.is_none()
                || (project.current.is_none() && requests::needs_reading(&request.method)))
        {
            if project.is_unreadable {
                refuse_all([request], ErrorCode::RequestFailed, UNREADABLE);
            } else {
                project.read_now();
                project.waiting.push(request);
            }
            return;
        }
        let answer = panics::catch(|| self.answer(&request, path.as_deref()));
        let failure = || {
            Err(RequestError(
                ErrorCode::InternalError,
                "Madang could not answer this".into(),
            ))
        };
        respond(request.id, answer.unwrap_or_else(failure));
    }

    fn answer(&mut self, Request { method, params, .. }: &Request, path: Option<&Path>) -> Answer {
        match method.as_str() {
            "initialize" => {
                self.client = Client::of(params);
                Ok(self.client.initialize_result())
            }
            "shutdown" => {
                self.is_shut_down = true;
                Ok(Json::Null)
            }
            "workspace/symbol" => {
                let search = params["query"].as_str().unwrap_or_default();
                let mut symbols = Vec::new();
                for project in self.projects.values() {
                    symbols.extend(requests::workspace_symbols(project, self.locator(project), search));
                }
                Ok(symbols.into())
            }
            _ => self.answer_about_file(method, params, path),
        }
    }

    fn answer_about_file(&self, method: &str, params: &Json, path: Option<&Path>) -> Answer {
        let handler = requests::handler(method)?;
        let path = path.ok_or_else(|| RequestError(ErrorCode::InvalidParams, "the request names no file".into()))?;
        // A file that is no part of a story gets no answer, and no complaint.
        let Some(project) = self.roots.get(path).and_then(|root| self.projects.get(root)) else {
            return Ok(Json::Null);
        };
        match Query::new(project, self.locator(project), path, params) {
            Some(query) => handler(&query),
            None => Ok(Json::Null),
        }
    }

    fn locator<'a>(&'a self, project: &'a Project) -> Locator<'a> {
        Locator {
            folder: &project.folder,
            open: &self.open,
            encoding: self.client.encoding,
        }
    }
}
