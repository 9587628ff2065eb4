//! The `madang` command: one file for each subcommand.

mod arcade;
mod check;
mod graph;
mod new;
mod pack;
mod play;
mod progress;
mod schema;
mod solve;
mod test;
mod translate;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::base::diagnostic::printable;
use crate::host::{self, Folder, complain, report};
use crate::story::{self, Files, Story};

const EXAMPLES: &str = "\
Examples:
  madang                        play The Midnight Market
  madang new my-story           start a story of your own
  madang play my-story --watch  play it, and see each edit as you save
  madang check my-story         find its faults
  madang test my-story          run its playthroughs
  madang pack my-story -o game  make one file to share
  madang arcade snake           just play snake";

const COMPLETIONS: &str = "\
Examples:
  madang completions bash > ~/.local/share/bash-completion/completions/madang
  madang completions zsh > ~/.zfunc/_madang
  madang completions fish > ~/.config/fish/completions/madang.fish";

/// A visual-novel RPG engine for the terminal, in which games are scenes.
#[derive(Parser)]
#[command(name = "madang", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    play: play::Flags,
    /// Print the licences of Madang and of the libraries in it
    #[arg(long, alias = "licenses")]
    licences: bool,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Play a story
    #[command(
        after_help = "Examples:\n  madang play my-story --lang ko\n  madang play --load quick\n  madang play my-story --at cellar --set 'trust = 3' --watch"
    )]
    Play(play::PlayArgs),
    /// Play snake, blackjack, tic-tac-toe or a story's own game alone, with best scores
    #[command(after_help = "Examples:\n  madang arcade\n  madang arcade blackjack")]
    Arcade(arcade::ArcadeArgs),
    /// Find the faults in a story
    #[command(after_help = "Examples:\n  madang check my-story\n  madang check my-story --strict --format json")]
    Check(check::CheckArgs),
    /// Run a story's playthroughs
    #[command(after_help = "Examples:\n  madang test my-story --coverage\n  madang test my-story --random 1000")]
    Test(test::TestArgs),
    /// Print a walkthrough to each ending, with every game played
    #[command(after_help = "Examples:\n  madang solve my-story > my-story/solved.yaml\n  madang solve my-story home")]
    Solve(solve::SolveArgs),
    /// Serve an editor, by the Language Server Protocol on standard input and output
    #[command(after_help = "Examples:\n  madang lsp\n\nYour editor runs this; docs/editor.md says how to set it up.")]
    Lsp,
    /// Make a small working story to start from
    #[command(after_help = "Examples:\n  madang new my-story\n  madang play my-story --watch")]
    New(new::NewArgs),
    /// Print a story's route map
    #[command(
        after_help = "Examples:\n  madang graph my-story > map.mmd\n  madang graph my-story --format dot | dot -Tsvg > map.svg"
    )]
    Graph(graph::GraphArgs),
    /// Write or refresh a story's lang/LANG.po
    #[command(after_help = "Examples:\n  madang translate my-story ko\n  madang play my-story --lang ko")]
    Translate(translate::TranslateArgs),
    /// Print the JSON Schema of the story format
    #[command(after_help = "Examples:\n  madang schema > madang.schema.json")]
    Schema,
    /// Make one file that plays a story: a program, or a web page
    #[command(
        after_help = "Examples:\n  madang pack my-story -o game\n  madang pack my-story -o game.html\n  madang pack my-story -o game.zip\n  madang pack my-story -o game --player madang.exe"
    )]
    Pack(pack::PackArgs),
    /// Print a script that completes this command in your shell
    #[command(after_help = COMPLETIONS)]
    Completions {
        /// Your shell
        shell: clap_complete::Shell,
    },
}

#[derive(Parser)]
#[command(version, about = host::GREETING, mut_arg("watch", |flag| flag.hide(true)))]
struct Packed {
    #[command(flatten)]
    play: play::Flags,
    /// Print the licences of the engine and of the libraries in it
    #[arg(long, alias = "licenses")]
    licences: bool,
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

fn print_licences() -> Done {
    print(include_str!("../../../NOTICES.txt").trim_end());
    Ok(())
}

fn run_packed(files: &dyn Files, arguments: &Packed) -> Done {
    if arguments.licences {
        return print_licences();
    }
    play::play(load_from(files)?, &arguments.play, None)
}

fn run_command(cli: Cli) -> Done {
    match cli.command {
        None if cli.licences => print_licences(),
        None => {
            if let Some(story) = host::missing_story() {
                let story = printable(&story.display().to_string()).into_owned();
                complain(&format!("note: there is no {story}, so this plays Madang's own story"));
            }
            play::run(play::PlayArgs {
                story: None,
                flags: cli.play,
            })
        }
        Some(CliCommand::Play(args)) => play::run(args),
        Some(CliCommand::Arcade(args)) => arcade::run(args),
        Some(CliCommand::Check(args)) => check::run(&args),
        Some(CliCommand::Test(args)) => test::run(args),
        Some(CliCommand::Solve(args)) => solve::run(&args),
        Some(CliCommand::Lsp) => super::lsp::serve().then_some(()).ok_or(Failure::Reported),
        Some(CliCommand::New(args)) => new::run(&args),
        Some(CliCommand::Graph(args)) => graph::run(&args),
        Some(CliCommand::Translate(args)) => translate::run(&args),
        Some(CliCommand::Schema) => {
            print(&schema::text());
            Ok(())
        }
        Some(CliCommand::Pack(args)) => pack::run(&args),
        Some(CliCommand::Completions { shell }) => {
            // Writing straight to a closed pipe would panic.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "madang", &mut script);
            print(String::from_utf8_lossy(&script).trim_end());
            Ok(())
        }
    }
}

/// Runs the command line; or, in a packed game, plays the story.
pub fn run() -> ExitCode {
    host::hush_caught_panics();
    exit_code(match host::packed_story() {
        Some(Ok(files)) => arguments(|packed| run_packed(&files, &packed)),
        Some(Err(why)) => Err(Failure::Said(why)),
        None => arguments(run_command),
    })
}

/// Reads the command line and acts on it. Help and complaints quote it, so they are not left to clap to print.
fn arguments<T: Parser>(act: impl FnOnce(T) -> Done) -> Done {
    match T::try_parse() {
        Ok(arguments) => act(arguments),
        Err(wrong) if wrong.use_stderr() => Err(Failure::Usage(
            wrong.to_string().trim_start_matches("error: ").trim_end().to_owned(),
        )),
        Err(help) => {
            print(help.to_string().trim_end());
            Ok(())
        }
    }
}

/// Reports a failure that has not been reported yet, and gives the status to exit with.
fn exit_code(done: Done) -> ExitCode {
    if let Err(Failure::Said(message) | Failure::Usage(message)) = &done {
        complain(&format!("error: {}", printable(message)));
    }
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Usage(_)) => ExitCode::from(2),
        Err(_) => ExitCode::FAILURE,
    }
}

/// Prints a line, without any control character. If nobody is reading any more, that is no fault of ours; but output
/// lost to a full disk is.
fn print(line: &str) {
    if let Err(fault) = writeln!(std::io::stdout(), "{}", printable(line))
        && fault.kind() != std::io::ErrorKind::BrokenPipe
    {
        complain(&format!("error: cannot write the output: {fault}"));
        std::process::exit(1);
    }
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
    load_from(&*files(path)?)
}

fn load_from(files: &dyn Files) -> Result<Story, Failure> {
    story::load(files).map_err(|rejected| {
        report(&rejected.faults, &rejected.sources);
        Failure::Reported
    })
}

/// `1 error`, `2 errors`.
fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
