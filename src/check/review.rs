//! All that `check` has to say of a story that loads.

use super::allow::{Warnings, silence_allowed};
use super::{Findings, lint};
use crate::base::diagnostic::Diagnostic;
use crate::story::Story;

/// A story's lints and what exploring has found, if it has been explored, less what the author's comments allow. The
/// gravest come first.
pub fn review(story: &Story, findings: Option<&Findings>) -> Vec<Diagnostic> {
    let mut faults = lint(story);
    let mut known = Warnings::Partial;
    if let Some(findings) = findings {
        faults.extend(findings.faults.iter().cloned());
        known = Warnings::Complete;
    }
    silence_allowed(&mut faults, &story.sources, known);
    faults.sort_by_key(|fault| (fault.code.severity(), fault.span));
    faults
}
