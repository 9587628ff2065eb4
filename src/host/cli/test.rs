//! `madang test`.

use std::collections::HashSet;
use std::path::PathBuf;

use super::progress::Progress;
use super::{Done, Failure, counted, print, report};
use crate::base::diagnostic::{did_you_mean, excerpt, printable};
use crate::base::id::StepId;
use crate::base::text::{self, Language};
use crate::check::{self, MAX_MOVES, Tally};
use crate::play::controller::{SceneController, Trace};
use crate::rules::games::Outcome;
use crate::story::{Playthrough, StepKind, Story};

#[derive(clap::Args)]
pub struct TestArgs {
    /// A story's file or folder [default: the built-in campaign]
    story: Option<PathBuf>,
    /// The playthroughs to run [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Also make this many random plays, games and all
    #[arg(long, value_name = "N", default_value = "0", hide_default_value = true)]
    random: u64,
    /// List the lines that no playthrough shows
    #[arg(long)]
    coverage: bool,
}

pub fn run(mut args: TestArgs) -> Done {
    let story = load(&mut args)?;
    let mut passed = 0;
    let mut failed = 0;
    let mut steps_run = HashSet::new();
    let mut steps_noted = HashSet::new();
    for playthrough in selected(&story, &args.names)? {
        if run_playthrough(&story, playthrough, &mut steps_run, &mut steps_noted) {
            passed += 1;
        } else {
            failed += 1;
        }
    }
    if args.coverage {
        list_unshown_lines(&story, &steps_run);
    }
    if args.random > 0 {
        let plays = args.random as usize;
        let tally = play_at_random(&story, args.random);
        report(&tally.faults, &story.sources);
        print_ends(&story, &tally, plays);
        print_games(&story, &tally);
        print_stuck_plays(&story, &tally);
        passed += plays - tally.failed;
        failed += tally.failed;
    }
    print(&format!("{passed} passed, {failed} failed"));
    if failed > 0 { Err(Failure::Reported) } else { Ok(()) }
}

/// Loads the story. If that was left out, the name of one of the campaign's playthroughs stands in its place, and is
/// moved to the names.
fn load(args: &mut TestArgs) -> Result<Story, Failure> {
    if let Some(path) = &args.story
        && !path.exists()
        && let Some(name) = path.to_str()
    {
        let campaign = super::load(None)?;
        if campaign.playthroughs.iter().any(|playthrough| playthrough.name == name) {
            args.names.push(name.to_owned());
            return Ok(campaign);
        }
    }
    super::load(args.story.as_deref())
}

/// The playthroughs with these names, in the story's order; or all, if no name is given.
fn selected<'s>(story: &'s Story, names: &[String]) -> Result<Vec<&'s Playthrough>, Failure> {
    let names: Vec<String> = names.iter().map(|name| text::typed(name)).collect();
    let known: Vec<&str> = story.playthroughs.iter().map(|known| known.name.as_str()).collect();
    for name in &names {
        if !known.contains(&name.as_str()) {
            let hint = did_you_mean(name, known.into_iter(), "write it under `playthroughs`");
            return Err(Failure::Usage(format!("there is no playthrough `{name}`; {hint}")));
        }
    }
    let is_selected = |playthrough: &&Playthrough| names.is_empty() || names.contains(&playthrough.name);
    Ok(story.playthroughs.iter().filter(is_selected).collect())
}

/// Runs and reports one playthrough, adds to the steps that have run and those that have a note, and tells whether it passed.
fn run_playthrough(
    story: &Story,
    playthrough: &Playthrough,
    steps_run: &mut HashSet<StepId>,
    steps_noted: &mut HashSet<StepId>,
) -> bool {
    let mut scene = SceneController::new(story, Language::from_tag(&story.header.language));
    scene.probe_mut().trace = Some(Trace::default());
    let fault = check::replay(&mut scene, playthrough).err();
    let verdict = if fault.is_none() { "ok" } else { "FAILED" };
    print(&format!("{} ... {verdict}", playthrough.name));
    if let Some(trace) = scene.trace() {
        steps_run.extend(trace.steps.iter().filter(|&&(_, ran)| ran).map(|&(step, _)| step));
        note_skipped_commands(story, trace, steps_noted);
    }
    report(fault.as_deref(), &story.sources);
    fault.is_none()
}

/// Says where a playthrough parts from real play, by settling a battle that would have had more foes. Each step that is
/// left out gets one note, however many playthroughs leave it out.
fn note_skipped_commands(story: &Story, trace: &Trace, steps_noted: &mut HashSet<StepId>) {
    for &(step, settled_at) in &trace.skipped_commands {
        if !steps_noted.insert(step) {
            continue;
        }
        print(&format!(
            "  note: the `outcome` at {} leaves out the phase at {}, and that foe's gold, experience and drops",
            story.sources.locate(settled_at),
            story.sources.locate(story.steps[step].span),
        ));
    }
}

/// A part of a whole in words: `3 of 4 (75%)`.
fn share(part: usize, whole: usize) -> String {
    match (part * 100).checked_div(whole).unwrap_or(100) {
        0 if part > 0 => format!("{part} of {whole} (under 1%)"),
        percent => format!("{part} of {whole} ({percent}%)"),
    }
}

fn list_unshown_lines(story: &Story, steps_run: &HashSet<StepId>) {
    let mut lines = 0;
    let mut unshown = Vec::new();
    for (id, step) in story.steps.iter() {
        let StepKind::Say { text, .. } = step.kind else {
            continue;
        };
        lines += 1;
        if !steps_run.contains(&id) {
            unshown.push((step.span, text));
        }
    }
    let shown = share(lines - unshown.len(), lines);
    print(&format!("\nLines shown by playthroughs: {shown}"));
    for (span, text) in unshown {
        let start = excerpt(story.catalog.texts[text].source());
        print(&format!(
            "  not shown: {}: {}",
            story.sources.locate(span),
            printable(&start)
        ));
    }
}

fn play_at_random(story: &Story, plays: u64) -> Tally {
    let mut tally = Tally::default();
    let mut progress = Progress::new("Playing at random");
    for seed in 0..plays {
        check::play_at_random(story, seed, &mut tally);
        progress.show((seed * 100 / plays) as usize);
    }
    tally
}

/// Prints how often each ending came, and how often plays stopped in any other way.
fn print_ends(story: &Story, tally: &Tally, plays: usize) {
    print("\nRandom plays:");
    let endings = &story.catalog.endings;
    for ending in endings.ids() {
        let count = tally.endings.get(&ending).copied().unwrap_or(0);
        print(&format!("  ending `{}`: {}", endings.name(ending), share(count, plays)));
    }
    let other_ends = [
        ("game over", tally.game_overs),
        ("out of moves", tally.stuck.values().sum()),
        ("fault", tally.failed),
    ];
    for (end, count) in other_ends {
        if count > 0 {
            print(&format!("  {end}: {}", share(count, plays)));
        }
    }
}

/// Prints how often each game that can be won was won.
fn print_games(story: &Story, tally: &Tally) {
    for (&step, count) in &tally.games {
        if let Some(game) = story.game(step)
            && game.outcomes.contains(&Outcome::Win)
        {
            let won = share(count.won, count.played);
            print(&format!("  {} in {}: won {won}", game.name, whereabouts(story, step)));
        }
    }
}

fn print_stuck_plays(story: &Story, tally: &Tally) {
    for (&step, &count) in &tally.stuck {
        let plays = counted(count, "play");
        let place = whereabouts(story, step);
        print(&format!(
            "{plays} got stuck in {place}, and had not ended after {MAX_MOVES} moves."
        ));
    }
    if !tally.stuck.is_empty() {
        print("`madang check` tells whether there is a way out.");
    }
}

/// The event that a step is in, and its place in the story's files.
fn whereabouts(story: &Story, step: StepId) -> String {
    let event = story.owner_name(story.owner(step));
    format!("`{event}` ({})", story.sources.locate(story.steps[step].span))
}
