//! The `madang` command: one file for each subcommand.

mod arcade;
mod check;
mod play;
mod progress;
mod test;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::diagnostic::{Diagnostic, Sources, printable};
use crate::host::{self, Folder};
use crate::story::{self, Files, Story};

const EXAMPLES: &str = "\
Examples:
  madang                        play The Midnight Market
  madang play my-story.yaml     play a story of your own
  madang check my-story         find its faults
  madang test my-story          run its playthroughs
  madang arcade snake           just play snake";

/// A visual-novel RPG engine for the terminal, in which games are scenes.
#[derive(Parser)]
#[command(name = "madang", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Play a story
    Play(play::Args),
    /// Play snake, blackjack or tic-tac-toe alone, with best scores
    Arcade(arcade::Args),
    /// Find the faults in a story
    Check(check::Args),
    /// Run a story's playthroughs
    Test(test::Args),
}

/// Why a command did not succeed.
enum Failure {
    /// The story, save or test has a fault, which has been reported.
    Reported,
    /// Something is wrong that takes one line to say.
    Said(String),
    /// The command was used wrongly.
    Usage(String),
}

type Done = Result<(), Failure>;

/// Runs the command line.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let done = match cli.command {
        None => play::run(play::Args { story: None, flags: cli.play }),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Arcade(args)) => arcade::run(args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Test(args)) => test::run(args),
    };
    if let Err(Failure::Said(message) | Failure::Usage(message)) = &done {
        complain(&format!("error: {}", printable(message)));
    }
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Usage(_)) => ExitCode::from(2),
        Err(_) => ExitCode::FAILURE,
    }
}

/// Prints a line. If nobody is reading any more, that is no fault of ours.
fn print(line: &str) {
    _ = writeln!(std::io::stdout(), "{line}");
}

/// The same on standard error.
fn complain(line: &str) {
    _ = writeln!(std::io::stderr(), "{line}");
}

fn report<'a>(faults: impl IntoIterator<Item = &'a Diagnostic>, sources: &Sources) {
    let color = host::wants_color();
    faults.into_iter().for_each(|fault| complain(&format!("{}\n", fault.render(sources, color))));
}

/// A story's files; without a path, the campaign's.
fn files(path: Option<&Path>) -> Result<Box<dyn Files>, Failure> {
    Ok(match path {
        Some(path) => Box::new(Folder::open(path).map_err(Failure::Said)?),
        None => Box::new(host::campaign()),
    })
}

/// Loads a story, or reports why it cannot be played.
fn load(path: Option<&Path>) -> Result<Story, Failure> {
    story::load(&*files(path)?).map_err(|rejected| {
        report(&rejected.faults, &rejected.sources);
        Failure::Reported
    })
}

/// `1 error`, `2 errors`.
fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
