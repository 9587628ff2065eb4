//! Files to a [`Story`], or to every fault in them.
//!
//! Loading is a list of passes, which [`run_passes`] names in order. Each takes what earlier ones gave, so none can run
//! too early. All names are declared before anything is defined, so anything may refer to anything.
//!
//! No pass stops at a fault. It reports it, leaves out what it could not read, and goes on, so one run finds everything.
//!
//! | Folder | Holds |
//! |---|---|
//! | `passes` | one file for each pass |
//! | `entries` | the readers of characters, items, games and the other entries of sections |
//! | `steps` | the compiler from lists of steps to a graph |
//! | `read` | the readers of single values, which all the others use |

mod arcade;
mod cache;
mod entries;
mod passes;
mod read;
mod report;
mod steps;
mod story_files;

use std::fmt;
use std::sync::Arc;

pub use self::arcade::{bare_arcade, exhibition};
pub use self::cache::LoadCache;
use self::passes::merge::Sections;
use self::report::Report;
pub use self::steps::label_fingerprint;
use self::story_files::StoryFiles;
use super::{Files, Header, NameIndex, Story, Tables};
use crate::base::diagnostic::{Diagnostic, Sources};
use crate::rules::games::GameKind;
use crate::rules::world::World;

/// All that the loader makes of a story's files, however faulty they are.
#[derive(Debug)]
pub struct StoryAnalysis {
    /// The text of the files.
    pub sources: Sources,
    /// The errors and warnings, in the order of the files.
    pub diagnostics: Vec<Diagnostic>,
    /// The faulty entries of translations. They only fall back to the author's words, so they stop nothing.
    pub translation_faults: Vec<Diagnostic>,
    /// What was understood. If there are errors, the steps and values that could not be read are left out, so it can
    /// be looked through but must not be played.
    pub tables: Tables,
    /// The `story` section, unless it lacks a title or a first event.
    pub start: Option<StoryStart>,
    /// Where each name is defined and used.
    pub names: NameIndex,
    /// Whether all of it could be read. If not, no name is reported as unknown.
    pub is_complete: bool,
}

/// How a story begins.
#[derive(Debug)]
pub struct StoryStart {
    /// Its title, its first event and so on.
    pub header: Header,
    /// The world before the first step.
    pub opening: World,
}

impl StoryAnalysis {
    /// The story, if it has no errors.
    pub fn into_story(self) -> Result<Story, Rejected> {
        self.try_into_story().map_err(|faulty| Rejected {
            sources: faulty.sources,
            faults: faulty.diagnostics,
        })
    }

    /// The story if it has no errors, and else this analysis.
    pub fn try_into_story(mut self) -> Result<Story, Box<Self>> {
        let has_errors = self.diagnostics.iter().any(Diagnostic::is_error);
        let Some(start) = self.start.take_if(|_| !has_errors) else {
            return Err(Box::new(self));
        };
        Ok(Story {
            sources: self.sources,
            warnings: [self.diagnostics, self.translation_faults].concat(),
            header: start.header,
            opening: start.opening,
            tables: self.tables,
        })
    }
}

/// A story that cannot be played, and why.
#[derive(Debug)]
pub struct Rejected {
    /// The text of its files.
    pub sources: Sources,
    /// Its errors and warnings, in the order of the files.
    pub faults: Vec<Diagnostic>,
}

impl fmt::Display for Rejected {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for fault in &self.faults {
            writeln!(out, "{}\n", fault.render(&self.sources, false))?;
        }
        Ok(())
    }
}

/// Loads a story to be played. It spends no time on an index of names.
pub fn load(files: &dyn Files) -> Result<Story, Rejected> {
    run_passes(&mut StoryFiles::new(files), None, Report::default()).into_story()
}

/// Reads a story for an editor. It never fails: what is wrong is in the result, beside what was understood.
pub fn analyze(files: &dyn Files, cache: &mut LoadCache) -> StoryAnalysis {
    run_passes_with_cache(files, cache, Report::with_name_index())
}

/// The faults of one file, quickly: the events of other files are declared, but not compiled.
pub fn analyze_file(files: &dyn Files, cache: &mut LoadCache, path: &str) -> StoryAnalysis {
    run_passes_with_cache(files, cache, Report::for_one_file(files.shown(path)))
}

fn run_passes_with_cache(files: &dyn Files, cache: &mut LoadCache, report: Report) -> StoryAnalysis {
    let mut files = StoryFiles::new(files);
    files.images = std::mem::take(&mut cache.images);
    let analysis = run_passes(&mut files, Some(cache), report);
    cache.images = files.images;
    analysis
}

fn run_passes(files: &mut StoryFiles, cache: Option<&mut LoadCache>, mut report: Report) -> StoryAnalysis {
    let documents = passes::parse::parse_files(files, cache, &mut report);
    if passes::version::refuse_newer_format(&documents, &mut report) {
        return report.into_analysis(Tables::default(), None, Vec::new());
    }
    let sections = passes::merge::merge_sections(documents, &mut report);
    run_passes_on_sections(sections, None, files, report)
}

/// The passes that follow parsing. The story may play a `guest`, which is a game of another story's.
fn run_passes_on_sections(
    mut sections: Sections,
    guest: Option<Arc<GameKind>>,
    files: &mut StoryFiles,
    mut report: Report,
) -> StoryAnalysis {
    let declared = passes::declare::declare_names(&sections, guest, &mut report);
    let mut defined = passes::define::define_entries(declared, &sections, files, &mut report);
    let former_ids = passes::renames::read_renames(&mut defined, &sections, &mut report);
    let mut compiled = passes::compile::compile_steps(defined, &former_ids, &mut sections, files, &mut report);
    if report.is_for_whole_story() {
        passes::validate::validate_steps(&compiled, &mut report);
    }
    passes::playthroughs::read_playthroughs(&mut compiled, &sections, files, &mut report);
    let start = passes::header::read_header(&mut compiled, &sections, files, &mut report);
    let mut collected = passes::texts::collect_texts(compiled, &mut report);
    let translation_faults = match start {
        Some(_) if report.is_for_whole_story() => {
            passes::translations::add_translations(&mut collected, files, &mut report)
        }
        _ => Vec::new(),
    };
    passes::images::check_images(files, &mut report);
    report.into_analysis(collected.tables, start, translation_faults)
}
