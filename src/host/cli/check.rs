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
    /// Fail on warnings, and on anything that is left undecided
    #[arg(long, conflicts_with = "quick")]
    proven: bool,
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
    let findings = (!args.quick).then(|| explore_with_progress(&story));
    let faults = check::review(&story, findings.as_ref());
    let mut summary = vec![size_line(&story)];
    let mut verdict = "Routes were not explored, so nothing is proven of them.".to_owned();
    if let Some(findings) = &findings {
        for (ending, &arrival) in findings.arrivals.iter() {
            summary.push(ending_line(&story, ending, arrival));
        }
        summary.extend(rules_line(&story, findings));
        summary.extend(games_lines(&story, findings));
        verdict = findings.verdict();
    }
    print_report(args.format, &faults, &story.sources, &summary, &verdict);
    // The process is about to end, and freeing a large story line by line takes a tenth of the time.
    std::mem::forget(story);
    if args.proven && findings.is_some_and(|findings| findings.has_open_question()) {
        return Err(Failure::Reported);
    }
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
        Arrival::Unwon => "only by an outcome of a game that no real play has reached".into(),
        Arrival::None => "no route found".into(),
    };
    let endings = &story.catalog.endings;
    let title = presenter(story).name(endings[ending].title);
    format!("  Ending `{}` ({title}): {route}", endings.name(ending))
}

/// The line of the summary that says how many of the author's own rules are proven, if there are any.
fn rules_line(story: &Story, findings: &Findings) -> Option<String> {
    let rules = story.assertions().len();
    let proven = findings.proven_rules;
    (rules > 0).then(|| format!("Your own rules: {proven} of {rules} hold on every route without a cheat."))
}

/// The lines of the summary that say what was really played and what is assumed, if the story has games.
fn games_lines(story: &Story, findings: &Findings) -> Vec<String> {
    if story
        .steps
        .ids()
        .filter_map(|step| story.game(step))
        .all(|game| game.is_visit())
    {
        return Vec::new();
    }
    let endings = &story.catalog.endings;
    let is_unplayed = |&ending: &EndingId| !findings.played_endings.contains(&ending);
    let unplayed: Vec<String> = endings
        .ids()
        .filter(is_unplayed)
        .map(|ending| format!("`{}`", endings.name(ending)))
        .collect();
    let played = if findings.played_endings.is_empty() {
        "Played: no route to an ending.".to_owned()
    } else if unplayed.is_empty() {
        "Played: a route to each ending, with every game on it really played.".to_owned()
    } else {
        format!(
            "Played: a route to each ending but {}, with every game on it really played.",
            unplayed.join(", ")
        )
    };
    let assumed = "Assumed: a game that was won once can be won by anyone who comes to it, and can go any way that its rules allow.";
    let mut lines = vec![played, assumed.to_owned()];
    if story.games.iter().any(|(_, game)| game.script.is_some()) {
        lines.push("Assumed: your scripts have no faults but those that playing them ran into.".into());
    }
    lines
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

/// Fails on any error, and with `--strict` or `--proven` on any warning.
fn exit_status(args: &CheckArgs, faults: &[Diagnostic]) -> Done {
    let has_errors = count(faults, Severity::Error) > 0;
    let has_warnings = count(faults, Severity::Warning) > 0;
    if has_errors || ((args.strict || args.proven) && has_warnings) {
        return Err(Failure::Reported);
    }
    Ok(())
}
