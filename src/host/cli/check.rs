//! `madang check`.

use std::path::PathBuf;

use super::progress::Progress;
use super::{Done, Failure, counted};
use crate::base::diagnostic::{Diagnostic, Severity, Sources};
use crate::base::id::EndingId;
use crate::base::text::Language;
use crate::check::{self, Arrival, Budget, Findings};
use crate::rules::world::Presenter;
use crate::story::{self, Story};

/// A usual speed of silent reading.
const WORDS_A_MINUTE: usize = 200;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum ReportFormat {
    /// With source lines and hints
    Human,
    /// One object a line, on standard output
    Json,
}

#[derive(clap::Args)]
pub struct CheckArgs {
    /// A story's file or folder [default: the built-in campaign]
    story: Option<PathBuf>,
    /// Find only the faults that need no route, which is much quicker
    #[arg(long)]
    quick: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// How to report
    #[arg(long, value_enum, default_value = "human")]
    format: ReportFormat,
}

pub fn run(args: &CheckArgs) -> Done {
    let story = match story::load(&*super::files(args.story.as_deref())?) {
        Ok(story) => story,
        Err(rejected) => {
            print_report(args.format, &rejected.faults, &rejected.sources, &[], "");
            return exit_status(args, &rejected.faults);
        }
    };
    let mut faults = check::lint(&story);
    let mut summary = vec![size_line(&story)];
    let verdict = if args.quick {
        "Routes were not explored, so nothing is proven of them.".to_owned()
    } else {
        let findings = explore_with_progress(&story);
        faults.extend(findings.faults.iter().cloned());
        for (ending, &arrival) in findings.arrivals.iter() {
            summary.push(ending_line(&story, ending, arrival));
        }
        findings.verdict()
    };
    faults.sort_by_key(|fault| (fault.code.severity(), fault.span));
    print_report(args.format, &faults, &story.sources, &summary, &verdict);
    // The process is about to end, and freeing a large story line by line takes a tenth of the time.
    std::mem::forget(story);
    exit_status(args, &faults)
}

fn explore_with_progress(story: &Story) -> Findings {
    let mut progress = Progress::new("Exploring routes");
    check::explore(story, Budget::of(story), &mut |percent| progress.show(percent))
}

/// Words a story's titles in its own language, with its starting values.
fn presenter(story: &Story) -> Presenter<'_> {
    Presenter {
        world: &story.opening,
        catalog: &story.catalog,
        language: Language::default(),
    }
}

/// The line of the summary that says how large a story is.
fn size_line(story: &Story) -> String {
    let title = presenter(story).name(story.header.title);
    let words = check::count_words(story);
    let minutes = counted(words.div_ceil(WORDS_A_MINUTE), "minute");
    // Each map has an event of its own, which the author has not written.
    let mut parts = counted(story.events.len() - story.maps.len(), "event");
    if !story.maps.is_empty() {
        parts += &format!(" and {}", counted(story.maps.len(), "map"));
    }
    format!(
        "{title}: {} in {parts}, about {minutes} to read in all.",
        counted(words, "word")
    )
}

/// The line of the summary that says how far away an ending is.
fn ending_line(story: &Story, ending: EndingId, arrival: Arrival) -> String {
    let route = match arrival {
        Arrival::Route { moves, cheats: false } => format!("a route of {}", counted(moves, "move")),
        Arrival::Route { moves, cheats: true } => format!("a route of {}, with a cheat", counted(moves, "move")),
        Arrival::WithoutRoute => "reached, but by a way that no playthrough can spell out".into(),
        Arrival::None => "no route found".into(),
    };
    let endings = &story.catalog.endings;
    let title = presenter(story).name(endings[ending].title);
    format!("  Ending `{}` ({title}): {route}", endings.name(ending))
}

fn count(faults: &[Diagnostic], severity: Severity) -> usize {
    faults.iter().filter(|fault| fault.code.severity() == severity).count()
}

/// The last line of a report: how many errors and warnings there are, if any, and then the verdict.
pub fn last_line(faults: &[Diagnostic], verdict: &str) -> String {
    let errors = count(faults, Severity::Error);
    let warnings = count(faults, Severity::Warning);
    if errors == 0 && warnings == 0 {
        return verdict.to_owned();
    }
    let found = format!(
        "Found {} and {}.",
        counted(errors, "error"),
        counted(warnings, "warning")
    );
    if verdict.is_empty() {
        return found;
    }
    format!("{found} {verdict}")
}

fn print_report(format: ReportFormat, faults: &[Diagnostic], sources: &Sources, summary: &[String], verdict: &str) {
    match format {
        ReportFormat::Json => {
            for fault in faults {
                super::print(&fault.to_json(sources));
            }
        }
        ReportFormat::Human => {
            super::report(faults, sources);
            for line in summary {
                super::print(line);
            }
            super::print(&last_line(faults, verdict));
        }
    }
}

/// Fails on any error, and with `--strict` on any warning.
fn exit_status(args: &CheckArgs, faults: &[Diagnostic]) -> Done {
    let has_errors = count(faults, Severity::Error) > 0;
    let has_warnings = count(faults, Severity::Warning) > 0;
    if has_errors || (args.strict && has_warnings) {
        return Err(Failure::Reported);
    }
    Ok(())
}
