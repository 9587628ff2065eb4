//! `madang check`.

use std::path::PathBuf;

use super::{Done, Failure, counted};
use crate::diagnostic::{Diagnostic, Severity, Sources};
use crate::story;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// With source lines and hints
    Human,
    /// One object a line, on standard output
    Json,
}

#[derive(clap::Args)]
pub struct Args {
    /// A story's file or folder [default: the built-in campaign]
    story: Option<PathBuf>,
    /// Only load the story; do not explore its routes
    #[arg(long)]
    quick: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// How to report
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
}

pub fn run(args: &Args) -> Done {
    match story::load(&*super::files(args.story.as_deref())?) {
        Err(rejected) => conclude(args, &rejected.faults, &rejected.sources),
        Ok(story) => conclude(args, &story.warnings, &story.sources),
    }
}

fn conclude(args: &Args, faults: &[Diagnostic], sources: &Sources) -> Done {
    let [errors, warnings] = [Severity::Error, Severity::Warning]
        .map(|severity| faults.iter().filter(|fault| fault.code.severity() == severity).count());
    if args.format == Format::Json {
        faults.iter().for_each(|fault| super::print(&fault.to_json(sources)));
    } else {
        super::report(faults, sources);
        super::print(&match (errors, warnings) {
            (0, 0) => "No faults found.".into(),
            _ => format!("Found {} and {}.", counted(errors, "error"), counted(warnings, "warning")),
        });
    }
    if errors > 0 || args.strict && warnings > 0 { Err(Failure::Reported) } else { Ok(()) }
}
