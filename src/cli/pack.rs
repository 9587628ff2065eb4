//! `madang pack`.

use std::path::PathBuf;

use super::progress::Progress;
use super::{Done, Failure};
use crate::check::{self, Budget};
use crate::diagnostic::printable;
use crate::host::{self, Folder};
use crate::story::{Bundle, Files, Recorder, is_story_file};

#[derive(clap::Args)]
pub struct Args {
    /// A story's file or folder
    story: PathBuf,
    /// The executable to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(Args { story, output }: &Args) -> Done {
    let folder = Folder::open(story).map_err(Failure::Said)?;
    let files = Recorder::new(&folder);
    let story = super::load_from(&files)?;
    let mut progress = Progress::new("Checking routes");
    let findings = check::explore(&story, Budget::of(&story), &mut |percent| progress.show(percent));
    drop(progress);
    let mut errors = [check::lint(&story), findings.faults.clone()].concat();
    let verdict = super::check::last_line(&errors, &findings.verdict());
    errors.retain(|fault| fault.is_error());
    if !errors.is_empty() {
        super::report(&errors, &story.sources);
        return Err(Failure::Said("a story with errors is not packed".into()));
    }

    let (mut bundle, scripts, target) = (Bundle::default(), folder.scripts(), output.canonicalize().ok());
    for path in files.paths.take() {
        if target.is_some() && PathBuf::from(folder.shown(&path)).canonicalize().ok() == target {
            return Err(Failure::Usage(format!("{} is one of the story's own files", output.display())));
        }
        let bytes = folder
            .read(&path)
            .map_err(|_| Failure::Said(format!("{} has just changed; try again", folder.shown(&path))))?;
        // A story of one file may have any name, but in a bundle only its ending says what it is.
        bundle = bundle
            .with(&if scripts.contains(&path) && !is_story_file(&path) { format!("{path}.yaml") } else { path }, bytes);
    }
    host::pack(&bundle, output).map_err(Failure::Said)?;
    super::print(&format!(
        "Packed {} into {}.",
        super::counted(bundle.files.len(), "file"),
        printable(&output.display().to_string())
    ));
    super::print(&verdict);
    Ok(())
}
