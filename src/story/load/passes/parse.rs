//! The pass that turns each YAML file into trees of nodes.

use crate::base::diagnostic::{Code, Span};
use crate::base::text;
use crate::base::yaml::{self, Node};
use crate::story::load::LoadCache;
use crate::story::load::report::Report;
use crate::story::load::story_files::StoryFiles;

/// The root of every YAML document in the story's files.
pub fn parse_files(files: &mut StoryFiles, mut cache: Option<&mut LoadCache>, report: &mut Report) -> Vec<Node> {
    let mut documents = Vec::new();
    let mut node_count = yaml::NodeCount::default();
    for path in files.folder.scripts() {
        let Some(file) = files.source(&path, text::decode, report) else {
            report.is_incomplete = true;
            continue;
        };
        let text = report.sources.text(file);
        let parsed = match &mut cache {
            Some(cache) => cache.parse(text, file, &mut node_count),
            None => yaml::parse(text, file, &mut node_count),
        };
        report.extend(parsed.faults);
        report.is_incomplete |= parsed.is_incomplete;
        files.count_expansion(parsed.alias_bytes);
        if files.is_too_large() {
            report.is_incomplete = true;
            let message = "with its aliases expanded, the story is larger than 256 MiB, which is the limit";
            let hint = "put repeated steps in an event and `call` it";
            report.fault(Code::Limit, Span::new(file, 0..0), message, hint);
            continue;
        }
        documents.extend(parsed.roots);
    }
    documents
}
