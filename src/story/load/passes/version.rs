//! The pass that turns away a story written for a later release.

use crate::base::diagnostic::Code;
use crate::base::yaml::Node;
use crate::story::format::{VERSION, file, story};
use crate::story::load::report::Report;

/// Whether the story's `format` is newer than this release reads. Such a story may have keys and steps that would
/// wrongly be called mistakes, so that is then all that is reported.
pub fn refuse_newer_format(documents: &[Node], report: &mut Report) -> bool {
    let written = documents
        .iter()
        .find_map(|document| document.get(file::STORY.name)?.get(story::FORMAT.name));
    let Some(node) = written else {
        return false;
    };
    let version = report.expect_number(node, story::FORMAT.range()).unwrap_or(VERSION);
    if version <= VERSION {
        return false;
    }
    report.forget_diagnostics();
    let message =
        format!("this story is written in format {version}, and this version of Madang reads format {VERSION}");
    report.fault(Code::Limit, node.span, message, "play it with a newer Madang");
    true
}
