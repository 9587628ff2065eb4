//! Keeping track of the editor's files and of their stories, and seeing that each request is answered once.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use serde_json::{Value as Json, json};

use super::capabilities::Client;
use super::files::{Document, Documents};
use super::positions::path_of;
use super::project::{Placer, Project};
use super::readers::Reading;
use super::requests::{self, Answer, Query, Refusal};
use super::root::story_of;
use super::{Event, send};
use crate::base::panics;
use crate::base::text;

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
        Err(Refusal(code, message)) => Response::new_err(id, code as i32, message),
    });
}

fn refuse_all(requests: impl IntoIterator<Item = Request>, code: ErrorCode, message: &str) {
    for request in requests {
        respond(request.id, Err(Refusal(code, message.into())));
    }
}

fn path_in(params: &Json) -> Option<PathBuf> {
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
            Message::Notification(notice) => _ = panics::catch(|| self.take_notice(&notice)),
            Message::Response(_) => {}
        }
    }

    fn take_notice(&mut self, Notification { method, params }: &Notification) -> Option<()> {
        if method == "$/cancelRequest" {
            let id: RequestId = serde_json::from_value(params["id"].clone()).ok()?;
            for project in self.projects.values_mut() {
                let cancelled = project.waiting.extract_if(.., |request| request.id == id);
                refuse_all(cancelled, ErrorCode::RequestCanceled, "cancelled");
            }
            return Some(());
        }
        let path = path_in(params)?;
        match method.as_str() {
            "textDocument/didOpen" => {
                self.keep_text(&path, params, params["textDocument"]["text"].as_str()?);
                self.assign(&path);
            }
            "textDocument/didChange" => {
                let text = params["contentChanges"].as_array()?.last()?["text"].as_str()?;
                self.take_edit(&path, params, text);
            }
            "textDocument/didSave" => {
                // A save may have made a story of these files, or taken this one out of its story.
                let unassigned = self
                    .open
                    .keys()
                    .filter(|open| **open == path || !self.roots.contains_key(*open));
                for open in unassigned.cloned().collect::<Vec<_>>() {
                    if story_of(&open, &self.open).is_some_and(|root| self.roots.get(&open) != Some(&root)) {
                        self.assign(&open);
                    }
                }
                self.projects.get_mut(self.roots.get(&path)?)?.explore();
            }
            "textDocument/didClose" => {
                self.open.remove(&path);
                self.release(&path);
            }
            _ => {}
        }
        Some(())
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
    fn release(&mut self, path: &Path) -> Option<()> {
        let root = self.roots.remove(path)?;
        if self.roots.values().any(|other| *other == root) {
            self.projects.get_mut(&root)?.close(&self.open, path);
            return Some(());
        }
        let mut project = self.projects.remove(&root)?;
        let placer = Placer {
            folder: &project.folder,
            open: &self.open,
            encoding: self.client.encoding,
        };
        project.shown.clear(placer);
        refuse_all(project.waiting, ErrorCode::ContentModified, "the file has been closed");
        Some(())
    }

    pub fn take_reading(&mut self, root: &Path, reading: Reading) {
        let Some(project) = self.projects.get_mut(root) else {
            return;
        };
        let folder = project.folder.clone();
        let placer = Placer {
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
                    project.shown.show_file(&path, &faults, &sources, is_complete, placer);
                }
            }
            Reading::Whole { analysis: None, .. } => {
                project.shown.clear(placer);
                refuse_all(
                    project.waiting.drain(..),
                    ErrorCode::RequestFailed,
                    "the story cannot be read",
                );
            }
            Reading::Whole {
                analysis: Some(analysis),
                ..
            } => {
                project
                    .shown
                    .show_story(&analysis.diagnostics, analysis.sources(), analysis.is_complete, placer);
                project.take_analysis(analysis);
                for request in std::mem::take(&mut project.waiting) {
                    self.take_request(request);
                }
            }
            Reading::Explored { faults, .. } => {
                if let Some(analysis) = &project.current {
                    project.shown.show_story(&faults, analysis.sources(), true, placer);
                    project.faults = faults;
                }
            }
        }
    }

    fn take_request(&mut self, request: Request) {
        let path = path_in(&request.params);
        let root = path.as_ref().and_then(|path| self.roots.get(path));
        if let Some(project) = root.and_then(|root| self.projects.get_mut(root))
            && (project.usable.is_none() || (project.current.is_none() && requests::needs_reading(&request.method)))
        {
            project.hurry();
            project.waiting.push(request);
            return;
        }
        let answer = panics::catch(|| self.answer(&request, path.as_deref()));
        let failure = || Err(Refusal(ErrorCode::InternalError, "Madang could not answer this".into()));
        respond(request.id, answer.unwrap_or_else(failure));
    }

    fn answer(&mut self, Request { method, params, .. }: &Request, path: Option<&Path>) -> Answer {
        match method.as_str() {
            "initialize" => {
                self.client = Client::of(params);
                return Ok(self.client.welcome());
            }
            "shutdown" => {
                self.is_shut_down = true;
                return Ok(Json::Null);
            }
            "workspace/symbol" => {
                let letters = params["query"].as_str().unwrap_or_default();
                let of_each = self
                    .projects
                    .values()
                    .flat_map(|project| requests::symbols(project, self.placer(project), letters));
                return Ok(json!(of_each.collect::<Vec<_>>()));
            }
            _ => {}
        }
        let answer = requests::answerer(method)?;
        let path = path.ok_or_else(|| Refusal(ErrorCode::InvalidParams, "the request names no file".into()))?;
        // A file that is no part of a story gets no answer, and no complaint.
        let Some(project) = self.roots.get(path).and_then(|root| self.projects.get(root)) else {
            return Ok(Json::Null);
        };
        Query::new(project, self.placer(project), path, params).map_or(Ok(Json::Null), |query| answer(&query))
    }

    fn placer<'a>(&'a self, project: &'a Project) -> Placer<'a> {
        Placer {
            folder: &project.folder,
            open: &self.open,
            encoding: self.client.encoding,
        }
    }
}
