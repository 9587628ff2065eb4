//! The pass that turns each YAML file into trees of nodes.

use crate::base::diagnostic::{Code, Span};
use crate::base::parallel;
use crate::base::text;
use crate::base::yaml::{self, Node, NodeCount};
use crate::story::load::LoadCache;
use crate::story::load::report::Report;
use crate::story::load::story_files::StoryFiles;

/// The root of every YAML document in the story's files.
pub fn parse_files(files: &mut StoryFiles, mut cache: Option<&mut LoadCache>, report: &mut Report) -> Vec<Node> {
    let mut sources = Vec::new();
    for path in files.folder.scripts() {
        match files.source(&path, text::decode, report) {
            Some(file) => sources.push(file),
            None => report.is_incomplete = true,
        }
    }
    // The limit on nodes is for all files together, so only files that are known to be within it are parsed side by side.
    let mut parsed_ahead = Vec::new();
    if files.folder.is_vouched_for() && cache.is_none() {
        let texts: Vec<_> = sources.iter().map(|&file| (report.sources.text(file), file)).collect();
        parsed_ahead = parallel::map(&texts, |&(text, file)| {
            yaml::parse(text, file, &mut NodeCount::default())
        });
    }
    let mut parsed_ahead = parsed_ahead.into_iter();

    let mut documents = Vec::new();
    let mut node_count = NodeCount::default();
    for file in sources {
        let text = report.sources.text(file);
        let parsed = match &mut cache {
            Some(cache) => cache.parse(text, file, &mut node_count),
            None => parsed_ahead
                .next()
                .unwrap_or_else(|| yaml::parse(text, file, &mut node_count)),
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
