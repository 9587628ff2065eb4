//! `madang check`.

use std::path::PathBuf;

use super::progress::Progress;
use super::{Done, Failure, counted};
use crate::base::diagnostic::{Diagnostic, Severity, Sources};
use crate::base::text::Language;
use crate::check::{self, Arrival, Budget, Findings};
use crate::rules::world::Presenter;
use crate::story::{self, Story};

/// A usual speed of silent reading.
const WORDS_A_MINUTE: usize = 200;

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
    /// Find only the faults that need no route, which is much quicker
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
    let story = match story::load(&*super::files(args.story.as_deref())?) {
        Ok(story) => story,
        Err(rejected) => return conclude(args, &rejected.faults, &rejected.sources, &[], ""),
    };
    let findings = (!args.quick).then(|| {
        let mut progress = Progress::new("Exploring routes");
        check::explore(&story, Budget::of(&story), &mut |percent| progress.show(percent))
    });
    let mut faults = check::lint(&story);
    faults.extend(findings.iter().flat_map(|findings| findings.faults.iter().cloned()));
    faults.sort_by_key(|fault| (fault.code.severity(), fault.span));
    let verdict = findings.as_ref().map_or(
        "Routes were not explored, so nothing is proven of them.".into(),
        Findings::verdict,
    );
    let done = conclude(
        args,
        &faults,
        &story.sources,
        &summary(&story, findings.as_ref()),
        &verdict,
    );
    // The process is about to end, and freeing a large story line by line takes a tenth of the time.
    std::mem::forget(story);
    done
}

/// How large the story is, and how far away each ending.
fn summary(story: &Story, findings: Option<&Findings>) -> Vec<String> {
    let presenter = Presenter {
        world: &story.opening,
        catalog: &story.catalog,
        language: Language::default(),
    };
    let words = check::count_words(story);
    let minutes = counted(words.div_ceil(WORDS_A_MINUTE), "minute");
    let mut lines = vec![format!(
        "{}: {} in {}{}, about {minutes} to read in all.",
        presenter.name(story.header.title),
        counted(words, "word"),
        counted(story.events.len() - story.maps.len(), "event"),
        if story.maps.is_empty() {
            String::new()
        } else {
            format!(" and {}", counted(story.maps.len(), "map"))
        }
    )];
    for (ending, arrival) in findings.iter().flat_map(|findings| findings.arrivals.iter()) {
        let endings = &story.catalog.endings;
        let route = match *arrival {
            Arrival::Route { moves, cheats: false } => format!("a route of {}", counted(moves, "move")),
            Arrival::Route { moves, cheats: true } => format!("a route of {}, with a cheat", counted(moves, "move")),
            Arrival::WithoutRoute => "reached, but by a way that no playthrough can spell out".into(),
            Arrival::None => "no route found".into(),
        };
        lines.push(format!(
            "  Ending `{}` ({}): {route}",
            endings.name(ending),
            presenter.name(endings[ending].title)
        ));
    }
    lines
}

fn errors_and_warnings(faults: &[Diagnostic]) -> [usize; 2] {
    [Severity::Error, Severity::Warning]
        .map(|severity| faults.iter().filter(|fault| fault.code.severity() == severity).count())
}

/// How many faults there are, if any, and what has been proven.
pub fn last_line(faults: &[Diagnostic], verdict: &str) -> String {
    match errors_and_warnings(faults) {
        [0, 0] => verdict.into(),
        [errors, warnings] => format!(
            "Found {} and {}. {verdict}",
            counted(errors, "error"),
            counted(warnings, "warning")
        )
        .trim_end()
        .into(),
    }
}

fn conclude(args: &Args, faults: &[Diagnostic], sources: &Sources, summary: &[String], verdict: &str) -> Done {
    let [errors, warnings] = errors_and_warnings(faults);
    if args.format == Format::Json {
        for fault in faults {
            super::print(&fault.to_json(sources));
        }
    } else {
        super::report(faults, sources);
        for line in summary {
            super::print(line);
        }
        super::print(&last_line(faults, verdict));
    }
    if errors > 0 || args.strict && warnings > 0 {
        Err(Failure::Reported)
    } else {
        Ok(())
    }
}
