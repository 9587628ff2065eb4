//! `madang play`.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Done, Failure};
use crate::diagnostic::{did_you_mean, printable};
use crate::host;
use crate::progress::Slot;
use crate::story::Story;
use crate::ui::{Context, Launch, Start, plain};

#[derive(clap::Args)]
pub struct Args {
    /// A story's file or folder [default: the built-in campaign]
    pub story: Option<PathBuf>,
    #[command(flatten)]
    pub flags: Flags,
}

/// The flags of any kind of play.
#[derive(clap::Args)]
pub struct Manner {
    /// Fix the dice, so that the same moves give the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The language to play in, such as en or ko [default: your locale's]
    #[arg(long, value_name = "LANG")]
    lang: Option<String>,
    /// Play in lines of text, for screen readers, pipes and scripts
    #[arg(long)]
    plain: bool,
    /// Draw with ASCII symbols only
    #[arg(long)]
    ascii: bool,
    /// Where saves and settings are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    manner: Manner,
    /// Go on from a save: a number, auto, quick or previous
    #[arg(long, value_name = "SLOT", value_parser = slot, conflicts_with = "at")]
    load: Option<(Slot, bool)>,
    /// Start in this event, with saves kept apart from the player's
    #[arg(long, value_name = "EVENT")]
    at: Option<String>,
}

fn slot(text: &str) -> Result<(Slot, bool), &'static str> {
    Slot::parse(text).ok_or("a slot is a number, auto, quick or previous")
}

impl Manner {
    pub fn context(&self, story: Story, apart: bool) -> Context {
        let folder = self
            .data_dir
            .clone()
            .or_else(|| std::env::var_os("MADANG_DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from));
        let launch = Launch {
            seed: self.seed,
            entropy: host::entropy(),
            locale: host::locale(),
            language: self.lang.clone(),
            ascii: self.ascii,
            apart,
        };
        Context::new(Arc::new(story), host::open_store(folder), launch)
    }

    /// Plays, saves on whatever way out, and reports what went wrong.
    pub fn play(&self, cx: Context, start: Start) -> Done {
        let (mut cx, result) = if self.plain || !host::has_terminal() {
            host::play_plain(cx, start)
        } else {
            host::play_fullscreen(cx, start)
        };
        cx.leave_game();
        cx.take_problems().iter().for_each(|problem| super::complain(problem));
        if let Some(fault) = &cx.fault {
            super::report([&**fault], &cx.story.sources);
            return Err(Failure::Reported);
        }
        result.map_err(|fault| Failure::Said(fault.to_string()))
    }
}

pub fn run(Args { story, flags }: Args) -> Done {
    let mut cx = flags.manner.context(super::load(story.as_deref())?, flags.at.is_some());
    let start = match (&flags.at, flags.load) {
        (Some(name), _) => {
            let (events, name) = (&cx.story.events, crate::text::typed(name));
            let unknown = || {
                Failure::Usage(format!(
                    "there is no event `{}`; {}",
                    printable(&name),
                    did_you_mean(&name, events.names(), "name one under `events`")
                ))
            };
            cx.new_game(Some(events.find(&name).ok_or_else(unknown)?));
            Start::Game(Vec::new())
        }
        (None, Some((slot, backup))) => Start::Game(cx.load(slot, backup).map_err(|problem| {
            let offer = cx
                .shelf
                .read(slot, true)
                .ok()
                .filter(|_| !backup)
                .map(|_| cx.language().fill(plain::OFFER_BACKUP, &[&format!("--load {slot}.backup")]));
            Failure::Said([problem.words(cx.language())].into_iter().chain(offer).collect::<Vec<_>>().join("\n"))
        })?),
        (None, None) => Start::Title,
    };
    flags.manner.play(cx, start)
}
