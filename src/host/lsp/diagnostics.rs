//! The faults that the editor is showing, and how each reading changes them.

use std::collections::{BTreeMap, BTreeSet};

use lsp_server::Notification;
use serde_json::{Value as Json, json};

use super::locator::Locator;
use super::positions::LspRange;
use super::send;
use crate::base::diagnostic::{Code, Diagnostic, Severity, Sources, playthrough_in_yaml};

/// The most faults that are shown in one file.
const MAX_FAULTS: usize = 500;
/// The faults that only a reading of the whole story finds, and only in a story without errors.
const LINTS: [Code; 3] = [Code::Unused, Code::DoesNotFit, Code::Picture];

/// One fault, as the editor has it.
#[derive(Clone)]
struct ShownFault {
    code: Code,
    range: LspRange,
    /// The protocol's diagnostic, but for its range.
    rest: Json,
}

/// The faults that are showing, by the file's path in the story.
#[derive(Default)]
pub struct ShownFaults(BTreeMap<String, Vec<ShownFault>>);

/// A fault's words, as `check` prints them.
fn message_of(fault: &Diagnostic) -> String {
    let mut words = fault.message.clone();
    if let Some(hint) = &fault.hint {
        words += &format!("\nhint: {hint}");
    }
    if let Some(route) = &fault.route {
        words += &format!(
            "\n\nA playthrough that gets there:\n{}",
            playthrough_in_yaml(route, "route")
        );
    }
    words
}

fn describe(fault: &Diagnostic, sources: &Sources, locator: Locator) -> Json {
    let severity = match fault.code.severity() {
        Severity::Error => 1,
        Severity::Warning => 2,
        Severity::Note => 3,
    };
    let mut json =
        json!({"source": "madang", "code": fault.code.name(), "severity": severity, "message": message_of(fault)});
    if let Some((span, label)) = fault.other.as_deref() {
        let range = locator.with_lines(sources, span.file, |lines| lines.range(span.range()));
        let location = json!({"uri": locator.uri(sources.name(span.file)), "range": range});
        json["relatedInformation"] = json!([{"location": location, "message": label}]);
    }
    json
}

/// The faults that lie in one file, in the editor's terms.
fn placed(name: &str, faults: &[Diagnostic], sources: &Sources, locator: Locator) -> Vec<ShownFault> {
    let own: Vec<&Diagnostic> = faults
        .iter()
        .filter(|fault| sources.name(fault.span.file) == name)
        .take(MAX_FAULTS)
        .collect();
    let Some(first) = own.first() else { return Vec::new() };
    locator.with_lines(sources, first.span.file, |lines| {
        let show = |fault: &&Diagnostic| ShownFault {
            code: fault.code,
            range: lines.range(fault.span.range()),
            rest: describe(fault, sources, locator),
        };
        own.iter().map(show).collect()
    })
}

impl ShownFaults {
    /// Moves the faults of a file along with an edit, and forgets those on the lines that it has changed.
    pub fn follow_edit(&mut self, name: &str, old_text: &str, new_text: &str) {
        let Some(faults) = self.0.get_mut(name).filter(|faults| !faults.is_empty()) else {
            return;
        };
        let old: Vec<&str> = old_text.split('\n').collect();
        let new: Vec<&str> = new_text.split('\n').collect();
        let same_at_top = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let below = old[same_at_top..].iter().rev().zip(new[same_at_top..].iter().rev());
        let first_unchanged = old.len() - below.take_while(|(old, new)| old == new).count();
        faults.retain(|fault| fault.range.end.line < same_at_top || fault.range.start.line >= first_unchanged);
        for fault in faults
            .iter_mut()
            .filter(|fault| fault.range.start.line >= first_unchanged)
        {
            fault.range.start.line = fault.range.start.line + new.len() - old.len();
            fault.range.end.line = fault.range.end.line + new.len() - old.len();
        }
    }

    /// Shows the faults that the loader has found in one file. Its lints stay until the whole story has been read.
    pub fn show_file(
        &mut self,
        name: &str,
        faults: &[Diagnostic],
        sources: &Sources,
        is_complete: bool,
        locator: Locator,
    ) {
        let stays = |code| LINTS.contains(&code) || (!is_complete && code == Code::UnknownName);
        self.replace(name, placed(name, faults, sources, locator), stays, locator);
    }

    /// Shows the faults of the whole story. While a line is half typed, those that it keeps from being found stay.
    pub fn show_story(&mut self, faults: &[Diagnostic], sources: &Sources, is_complete: bool, locator: Locator) {
        let is_half_typed = faults.iter().any(|fault| fault.code == Code::Yaml);
        let stays = |code| (is_half_typed && LINTS.contains(&code)) || (!is_complete && code == Code::UnknownName);
        let mut names: BTreeSet<String> = self.0.keys().cloned().collect();
        names.extend(faults.iter().map(|fault| sources.name(fault.span.file).to_owned()));
        // An open file hears of it even if it has no fault, so that the editor knows that it has been checked.
        for (_, name) in sources.names() {
            if locator.version(name).is_some() {
                names.insert(name.to_owned());
            }
        }
        for name in names {
            self.replace(&name, placed(&name, faults, sources, locator), stays, locator);
        }
    }

    /// Takes all of the story's faults off the screen.
    pub fn clear(&mut self, locator: Locator) {
        let names: Vec<String> = self.0.keys().cloned().collect();
        for name in names {
            self.replace(&name, Vec::new(), |_| false, locator);
        }
    }

    /// Publishes the `faults` of a file, with those of its old ones whose code `stays`.
    fn replace(&mut self, name: &str, mut faults: Vec<ShownFault>, stays: impl Fn(Code) -> bool, locator: Locator) {
        for old in self.0.remove(name).unwrap_or_default() {
            let is_same = |fault: &ShownFault| fault.code == old.code && fault.range == old.range;
            if stays(old.code) && !faults.iter().any(is_same) {
                faults.push(old);
            }
        }
        let mut diagnostics = Vec::new();
        for fault in &faults {
            let mut json = fault.rest.clone();
            json["range"] = json!(fault.range);
            diagnostics.push(json);
        }
        let mut params = json!({"uri": locator.uri(name), "diagnostics": diagnostics});
        if let Some(version) = locator.version(name) {
            params["version"] = json!(version);
        }
        send(Notification::new("textDocument/publishDiagnostics".into(), params));
        if !faults.is_empty() {
            self.0.insert(name.to_owned(), faults);
        }
    }
}
