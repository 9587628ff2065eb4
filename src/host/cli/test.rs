//! `madang test`.

use std::collections::HashSet;
use std::path::PathBuf;

use super::progress::Progress;
use super::{Done, Failure};
use crate::base::diagnostic::{did_you_mean, excerpt, printable};
use crate::base::id::StepId;
use crate::base::text::Language;
use crate::check;
use crate::play::controller::{SceneController, Trace};
use crate::rules::games::Outcome;
use crate::story::{StepKind, Story};

#[derive(clap::Args)]
pub struct Args {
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

/// With the story left out, the first name stands in its place.
fn load(args: &mut Args) -> Result<Story, Failure> {
    if let Some(name) = args
        .story
        .as_ref()
        .filter(|path| !path.exists())
        .and_then(|path| path.to_str())
    {
        let campaign = super::load(None)?;
        if campaign.playthroughs.iter().any(|playthrough| playthrough.name == name) {
            args.names.push(name.to_owned());
            return Ok(campaign);
        }
    }
    super::load(args.story.as_deref())
}

pub fn run(mut args: Args) -> Done {
    let story = load(&mut args)?;
    let names: Vec<String> = args.names.iter().map(|name| crate::base::text::typed(name)).collect();
    let known = story.playthroughs.iter().map(|playthrough| playthrough.name.as_str());
    if let Some(name) = names.iter().find(|name| !known.clone().any(|known| known == *name)) {
        return Err(Failure::Usage(format!(
            "there is no playthrough `{name}`; {}",
            did_you_mean(name, known, "write it under `playthroughs`")
        )));
    }
    let (mut passed, mut failed, mut shown) = (0, 0, HashSet::new());
    for playthrough in story
        .playthroughs
        .iter()
        .filter(|playthrough| names.is_empty() || names.contains(&playthrough.name))
    {
        let mut scene = SceneController::new(&story, Language::from_tag(&story.header.language));
        scene.trace = Some(Trace::default());
        let result = check::replay(&mut scene, playthrough);
        let trace = scene.trace.unwrap_or_default();
        shown.extend(trace.steps.iter().filter(|&&(_, ran)| ran).map(|&(step, _)| step));
        super::print(&format!(
            "{} ... {}",
            playthrough.name,
            if result.is_ok() { "ok" } else { "FAILED" }
        ));
        note_skipped_commands(&story, &trace);
        *if result.is_ok() { &mut passed } else { &mut failed } += 1;
        super::report(result.as_ref().err().map(|fault| &**fault), &story.sources);
    }
    if args.coverage {
        list_unshown(&story, &shown);
    }
    if args.random > 0 {
        let failures = play_at_random(&story, args.random);
        (passed, failed) = (passed + args.random as usize - failures, failed + failures);
    }
    super::print(&format!("{passed} passed, {failed} failed"));
    if failed > 0 { Err(Failure::Reported) } else { Ok(()) }
}

/// Says where a playthrough parts from real play, by settling a battle that would have had more foes.
fn note_skipped_commands(story: &Story, trace: &Trace) {
    for &(step, settled_at) in &trace.skipped_commands {
        let command = story.steps[step].span;
        super::print(&format!(
            "  note: the `outcome` at {} leaves out the phase at {}, and that foe's gold, experience and drops",
            story.sources.locate(settled_at),
            story.sources.locate(command),
        ));
    }
}

/// `3 of 4 (75%)`.
fn share(part: usize, whole: usize) -> String {
    match (part * 100).checked_div(whole).unwrap_or(100) {
        0 if part > 0 => format!("{part} of {whole} (under 1%)"),
        percent => format!("{part} of {whole} ({percent}%)"),
    }
}

fn list_unshown(story: &Story, shown: &HashSet<StepId>) {
    let lines: Vec<_> = story
        .steps
        .iter()
        .filter_map(|(id, step)| {
            if let StepKind::Say { text, .. } = step.kind {
                Some((id, step.span, text))
            } else {
                None
            }
        })
        .collect();
    let unshown: Vec<_> = lines.iter().filter(|(id, ..)| !shown.contains(id)).collect();
    super::print(&format!(
        "\nLines shown by playthroughs: {}",
        share(lines.len() - unshown.len(), lines.len())
    ));
    for &&(_, span, text) in &unshown {
        super::print(&format!(
            "  not shown: {}: {}",
            story.sources.locate(span),
            printable(&excerpt(story.catalog.texts[text].source()))
        ));
    }
}

/// Reports how random plays went, and gives how many failed.
fn play_at_random(story: &Story, plays: u64) -> usize {
    let (mut tally, mut progress) = (check::Tally::default(), Progress::new("Playing at random"));
    for seed in 0..plays {
        check::play_at_random(story, seed, &mut tally);
        progress.show((seed * 100 / plays) as usize);
    }
    drop(progress);
    super::report(&tally.faults, &story.sources);
    let endings = story.catalog.endings.ids().map(|ending| {
        (
            format!("ending `{}`", story.catalog.endings.name(ending)),
            tally.endings.get(&ending).copied().unwrap_or(0),
        )
    });
    let others = [
        ("game over", tally.game_overs),
        ("out of moves", tally.stuck.values().sum()),
        ("fault", tally.failed),
    ]
    .into_iter()
    .filter(|&(_, count)| count > 0);
    super::print("\nRandom plays:");
    for (end, count) in endings.chain(others.map(|(end, count)| (end.to_owned(), count))) {
        super::print(&format!("  {end}: {}", share(count, plays as usize)));
    }
    for (&step, &(won, played)) in &tally.games {
        if let Some(game) = story.game(step).filter(|game| game.outcomes.contains(&Outcome::Win)) {
            let (event, place) = (
                story.owner_name(story.owner(step)),
                story.sources.locate(story.steps[step].span),
            );
            super::print(&format!(
                "  {} in `{event}` ({place}): won {}",
                game.name,
                share(won, played)
            ));
        }
    }
    for (&step, &count) in &tally.stuck {
        let (event, place) = (
            story.owner_name(story.owner(step)),
            story.sources.locate(story.steps[step].span),
        );
        let (plays, moves) = (super::counted(count, "play"), check::MAX_MOVES);
        super::print(&format!(
            "{plays} got stuck in `{event}` ({place}), and had not ended after {moves} moves."
        ));
    }
    if !tally.stuck.is_empty() {
        super::print("`madang check` tells whether there is a way out.");
    }
    tally.failed
}
