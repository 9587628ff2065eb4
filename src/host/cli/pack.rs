//! `madang pack`.

use std::path::{Path, PathBuf};

use super::progress::Progress;
use super::{Done, Failure};
use crate::base::diagnostic::{Code, Diagnostic, Span, printable};
use crate::check::{self, Budget};
use crate::host::{Folder, Player};
use crate::story::publish::{self, Role};
use crate::story::{Bundle, Files, Recorder, Story, is_story_file};

#[derive(clap::Args)]
pub struct Args {
    /// A story's file or folder
    story: PathBuf,
    /// The game to write: a program, or a web page if it ends in .html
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

pub fn run(
    Args {
        story,
        output,
        player: given,
        beside,
    }: &Args,
) -> Done {
    let folder = Folder::open(story).map_err(Failure::Said)?;
    let player = Player::find(given.as_deref(), output).map_err(Failure::Said)?;
    let outputs = player.outputs(output, *beside).map_err(Failure::Usage)?;
    let files = Recorder::new(&folder);
    let story = super::load_from(&files)?;
    if let Some(title) = story.header.title_as_id {
        super::report(&[missing_id(&story.header.id, title)], &story.sources);
        return Err(Failure::Said("a story without an `id` is not packed".into()));
    }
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

    let mut bundle = Bundle {
        is_vouched_for: true,
        ..Bundle::default()
    };
    let would_replace = |file: &Path| {
        outputs.iter().find(|output| {
            output
                .canonicalize()
                .is_ok_and(|output| file.canonicalize().ok() == Some(output))
        })
    };
    if let Some(output) = would_replace(&player.path) {
        return Err(Failure::Usage(format!(
            "{} is the player itself; give the game another name",
            output.display()
        )));
    }
    for path in files.paths.take() {
        if let Some(output) = would_replace(Path::new(&folder.shown(&path))) {
            return Err(Failure::Usage(format!(
                "{} is one of the story's own files",
                output.display()
            )));
        }
        let bytes = folder
            .read(&path)
            .map_err(|_| Failure::Said(format!("{} has just changed; try again", folder.shown(&path))))?;
        let role = role_of(&path, &folder, &story);
        // A story of one file may have any name, but in a bundle only its ending says what it is.
        let name = if matches!(role, Role::Yaml) && !is_story_file(&path) {
            format!("{path}.yaml")
        } else {
            path
        };
        bundle = bundle.with(&name, publish::for_players(bytes, role));
    }
    if let Err(rejected) = crate::story::load(&bundle) {
        super::report(&rejected.faults, &rejected.sources);
        return Err(Failure::Said(
            "the story does not load without its playthroughs, which are left out of a game".into(),
        ));
    }
    if player.is_old() {
        super::complain(
            "warning: this player is of an earlier release, so try the game: it may not know all that the story says",
        );
    }
    player.pack(&bundle, &outputs).map_err(Failure::Said)?;
    let names: Vec<String> = outputs.iter().map(|output| output.display().to_string()).collect();
    super::print(&format!(
        "Packed {} into {}{}.",
        super::counted(bundle.files.len(), "file"),
        printable(&names.join(" and ")),
        if names.len() > 1 {
            ", which must stay together"
        } else {
            ""
        }
    ));
    super::print(&verdict);
    Ok(())
}
