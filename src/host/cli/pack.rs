//! `madang pack`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::progress::Progress;
use super::{Done, Failure};
use crate::base::diagnostic::{Code, Diagnostic, Span, printable};
use crate::check::{self, Budget};
use crate::host::{BlankPlayer, Folder};
use crate::story::publish::{self, Role};
use crate::story::{Bundle, Files, Recorder, Story, is_story_file};

#[derive(clap::Args)]
pub struct PackArgs {
    /// A story's file or folder
    story: PathBuf,
    /// The game to write: a program; a web page if it ends in .html; that page zipped for itch.io if it ends in .zip
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// What to put the story into: a madang for any system, or madang-player.html [default: this program]
    #[arg(long, value_name = "PLAYER")]
    player: Option<PathBuf>,
    /// Put the story in a file beside the program, so that the program can be signed
    #[arg(long)]
    beside: bool,
}

/// Saves go by the title of a story that has no id, so the id that keeps them is that title.
fn missing_id(title: &str, span: Span) -> Diagnostic {
    let message = "this story has no `id`, so a new title would lose every player's saves";
    // JSON's strings are YAML's too, and can spell any title on one line.
    let id = serde_json::Value::from(title);
    Diagnostic::new(Code::Missing, span, message).hint(format!(
        "add this line under `story`, which also keeps the saves that there are:\nid: {id}"
    ))
}

fn role_of(path: &str, folder: &Folder, story: &Story) -> Role {
    let shown = folder.shown(path);
    let is_this = |file| story.sources.locate(Span::new(file, 0..0)).file == shown;
    let mut game_scripts = story.games.iter().filter_map(|(_, game)| game.script.as_ref());
    if folder.scripts().iter().any(|script| script == path) {
        Role::Yaml
    } else if story
        .catalog
        .translations
        .iter()
        .any(|translation| is_this(translation.file))
    {
        Role::Translation
    } else if game_scripts.any(|script| is_this(script.program.file)) {
        Role::GameScript
    } else {
        Role::Asset
    }
}

/// Checks a story as `check` does, and gives the last line of that report if it has no errors.
fn check_for_errors(story: &Story) -> Result<String, Failure> {
    if let Some(title) = story.header.title_as_id {
        super::report(&[missing_id(&story.header.id, title)], &story.sources);
        return Err(Failure::Said("a story without an `id` is not packed".into()));
    }
    let mut progress = Progress::new("Checking routes");
    let findings = check::explore(story, Budget::of(story), &mut |percent| progress.show(percent));
    drop(progress);
    let mut faults = check::review(story, Some(&findings));
    let verdict = super::check::last_line(&faults, &findings.verdict());
    faults.retain(|fault| fault.is_error());
    if !faults.is_empty() {
        super::report(&faults, &story.sources);
        return Err(Failure::Said("a story with errors is not packed".into()));
    }
    Ok(verdict)
}

/// The files at some paths of a story, as players get them.
fn bundle_for_players(story: &Story, folder: &Folder, paths: &BTreeSet<String>) -> Result<Bundle, Failure> {
    let mut bundle = Bundle {
        is_vouched_for: true,
        ..Bundle::default()
    };
    for path in paths {
        let Ok(bytes) = folder.read(path) else {
            return Err(Failure::Said(format!(
                "{} has just changed; try again",
                folder.shown(path)
            )));
        };
        let role = role_of(path, folder, story);
        // A story of one file may have any name, but in a bundle only its ending says what it is.
        let ending = if matches!(role, Role::Yaml) && !is_story_file(path) {
            ".yaml"
        } else {
            ""
        };
        bundle = bundle.with(&format!("{path}{ending}"), publish::for_players(bytes, role));
    }
    if let Err(rejected) = crate::story::load(&bundle) {
        super::report(&rejected.faults, &rejected.sources);
        let message = "the story does not load without its playthroughs, which are left out of a game";
        return Err(Failure::Said(message.into()));
    }
    Ok(bundle)
}

/// Refuses outputs of which one is an existing file, which is `what` the message calls it.
fn refuse_to_replace(file: &Path, what: &str, outputs: &[PathBuf]) -> Done {
    let Ok(file) = file.canonicalize() else { return Ok(()) };
    match outputs
        .iter()
        .find(|output| output.canonicalize().is_ok_and(|output| output == file))
    {
        Some(output) => Err(Failure::Usage(format!("{} is {what}", output.display()))),
        None => Ok(()),
    }
}

pub fn run(args: &PackArgs) -> Done {
    let folder = Folder::open(&args.story).map_err(Failure::Said)?;
    let player = BlankPlayer::find(args.player.as_deref(), &args.output).map_err(Failure::Said)?;
    let outputs = player.outputs(&args.output, args.beside).map_err(Failure::Usage)?;
    let files = Recorder::new(&folder);
    let story = super::load_from(&files)?;
    let verdict = check_for_errors(&story)?;

    let paths = files.paths.take();
    refuse_to_replace(&player.path, "the player itself; give the game another name", &outputs)?;
    for path in &paths {
        refuse_to_replace(Path::new(&folder.shown(path)), "one of the story's own files", &outputs)?;
    }
    let bundle = bundle_for_players(&story, &folder, &paths)?;
    player.pack(&bundle, &args.output, args.beside).map_err(Failure::Said)?;

    let count = super::counted(bundle.files.len(), "file");
    let names: Vec<String> = outputs.iter().map(|output| output.display().to_string()).collect();
    let advice = if names.len() > 1 {
        ", which must stay together"
    } else {
        ""
    };
    super::print(&format!(
        "Packed {count} into {}{advice}.",
        printable(&names.join(" and "))
    ));
    super::print(&verdict);
    Ok(())
}
