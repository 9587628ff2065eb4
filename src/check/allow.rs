//! `# allow: CODE`, the comment with which an author silences a warning on one line.

use std::ops::Range;

use crate::base::diagnostic::{Code, Diagnostic, FileId, Severity, Sources, Span, did_you_mean};
use crate::base::yaml;

const KEYWORD: &str = "allow:";

/// One `# allow:` comment.
struct Allowance {
    comment: Span,
    /// The bytes of its file in which it silences warnings.
    covers: Range<usize>,
    codes: Vec<Code>,
    /// What is wrong with the comment itself.
    mistake: Option<Diagnostic>,
}

impl Allowance {
    fn silences(&self, fault: &Diagnostic) -> bool {
        self.codes.contains(&fault.code)
            && fault.span.file == self.comment.file
            && self.covers.contains(&fault.span.range().start)
    }
}

/// Whether all warnings are known, so that a comment which silences none of them is needless.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Warnings {
    Complete,
    Partial,
}

/// Takes the warnings that comments allow out of some faults, and adds one for each comment that is of no use.
pub(super) fn silence_allowed(faults: &mut Vec<Diagnostic>, sources: &Sources, known: Warnings) {
    let mut useless = Vec::new();
    for allowance in allowances(sources) {
        let count_before = faults.len();
        faults.retain(|fault| !allowance.silences(fault));
        if let Some(mistake) = allowance.mistake {
            useless.push(mistake);
        } else if faults.len() == count_before && known == Warnings::Complete {
            let hint = "remove it, or move it to the end of the line that the warning points at";
            useless.push(Diagnostic::new(Code::Unused, allowance.comment, "this `allow` silences nothing").hint(hint));
        }
    }
    faults.extend(useless);
}

fn allowances(sources: &Sources) -> Vec<Allowance> {
    let mut found = Vec::new();
    for (file, name) in sources.names() {
        let name = name.to_lowercase();
        let is_not_yaml = [".po", ".rhai", ".tmx", ".tsx"]
            .iter()
            .any(|ending| name.ends_with(ending));
        if !is_not_yaml && sources.text(file).contains(KEYWORD) {
            let comments = yaml::comments(sources.text(file));
            found.extend(
                comments
                    .iter()
                    .filter_map(|comment| read_allowance(sources, file, comment)),
            );
        }
    }
    found
}

fn read_allowance(sources: &Sources, file: FileId, comment: &yaml::Comment) -> Option<Allowance> {
    let words = sources.text(file)[comment.words.clone()].trim_end();
    let list = words.trim_start().strip_prefix(KEYWORD)?;
    let span = Span::new(file, comment.words.start - 1..comment.words.start + words.len());
    let mut allowance = Allowance {
        comment: span,
        covers: sources.line_of(span).range().start..comment.subject_end,
        codes: Vec::new(),
        mistake: None,
    };
    for name in without_reasons(list)
        .split(',')
        .filter_map(|part| part.split_whitespace().next())
    {
        match warning_named(name) {
            Ok(code) => allowance.codes.push(code),
            Err((message, hint)) => allowance.mistake = Some(Diagnostic::new(Code::Unused, span, message).hint(hint)),
        }
    }
    Some(allowance)
}

/// A list of codes without the reasons in brackets, as in `unused (for the sequel), never-true`, and up to any further `#`.
fn without_reasons(list: &str) -> String {
    let mut codes = String::new();
    let mut depth = 0;
    for c in list.chars() {
        match c {
            '(' => {
                depth += 1;
                codes.push(' ');
            }
            ')' if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            '#' => break,
            _ => codes.push(c),
        }
    }
    codes
}

/// The warning with some name, or else a message and a hint.
fn warning_named(name: &str) -> Result<Code, (String, String)> {
    let is_warning = |code: &&Code| code.severity() == Severity::Warning;
    match Code::ALL.iter().find(|code| code.name() == name) {
        Some(code) if is_warning(&code) => Ok(*code),
        Some(code) => {
            let kind = code.severity().name();
            let message = format!("this `allow` cannot silence the {kind} `{name}`");
            Err((message, "only warnings can be silenced".into()))
        }
        None => {
            let known = Code::ALL.iter().filter(is_warning).map(|code| code.name());
            let hint = did_you_mean(name, known, "write the word that stands in the warning's brackets");
            Err((format!("this `allow` names `{name}`, which is no warning"), hint))
        }
    }
}
