//! `madang play`.

use std::path::PathBuf;

use super::{Done, Failure};
use crate::host::{self, Folder, Watch};
use crate::play::progress::{PictureMode, SaveSlot, SlotName};
use crate::story::{Bundle, Recorder, Story};
use crate::ui::{Context, Launch, Start, plain};

#[derive(clap::Args)]
pub struct PlayArgs {
    /// A story's file or folder [default: the built-in campaign]
    pub story: Option<PathBuf>,
    #[command(flatten)]
    pub flags: Flags,
}

/// The flags of any kind of play.
#[derive(clap::Args, Default)]
pub struct CommonFlags {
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
    /// How to show pictures: auto, blocks, kitty, sixel or iterm2 [default: as in the settings]
    #[arg(long, value_name = "WAY", value_parser = picture_mode)]
    pictures: Option<PictureMode>,
    /// Where saves and settings are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(clap::Args, Default)]
pub struct Flags {
    #[command(flatten)]
    common: CommonFlags,
    /// Go on from a save: a number, auto, quick, previous, longest, earlier-N or before-error
    #[arg(long, value_name = "SLOT", value_parser = slot, conflicts_with = "at")]
    load: Option<SlotName>,
    /// Start in this event, with saves kept apart from the player's
    #[arg(long, value_name = "EVENT")]
    at: Option<String>,
    /// Set a value first, as in 'trust = 3'; may be given again
    #[arg(long, value_name = "STATEMENT")]
    set: Vec<String>,
    /// Reload the story whenever one of its files is saved
    #[arg(long)]
    watch: bool,
}

fn slot(text: &str) -> Result<SlotName, &'static str> {
    SaveSlot::parse(text).ok_or("a slot is a number, auto, quick, previous, longest, earlier-N or before-error")
}

fn picture_mode(text: &str) -> Result<PictureMode, &'static str> {
    let named = PictureMode::ALL
        .into_iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(text));
    named
        .map(|(_, mode)| mode)
        .ok_or("it is auto, blocks, kitty, sixel or iterm2")
}

impl CommonFlags {
    /// `launch` has what only `play` decides.
    pub fn context(&self, story: Story, launch: Launch) -> Context {
        let launch = Launch {
            seed: self.seed,
            language: self.lang.clone(),
            ascii: self.ascii,
            pictures: self.pictures,
            ..launch
        };
        host::open_context(story, launch, self.data_dir.clone())
    }

    /// Plays, saves on whatever way out, and reports what went wrong.
    pub fn play(&self, cx: Context, start: Start, watch: Option<Watch>) -> Done {
        host::play(cx, start, watch, self.plain).map_err(|_| Failure::Reported)
    }
}

pub fn run(PlayArgs { story: path, flags }: PlayArgs) -> Done {
    let Some(path) = path else {
        // Our own tests check the campaign, so a player need not wait for its playthroughs and pictures to be read.
        let mut campaign = Bundle {
            is_vouched_for: true,
            ..host::campaign()
        };
        campaign.files.retain(|path, _| !path.starts_with("playthroughs/"));
        return play(super::load_from(&campaign)?, &flags, None);
    };
    let mut folder = Folder::open(&path).map_err(Failure::Said)?;
    folder.checks_images = false;
    if !flags.watch {
        folder.is_for_play = true;
        return play(super::load_from(&folder)?, &flags, None);
    }
    let files = Recorder::new(&folder);
    let story = super::load_from(&files)?;
    play(story, &flags, Some(Watch::new(path, files.paths.take())))
}

pub fn play(story: Story, flags: &Flags, watch: Option<Watch>) -> Done {
    if flags.watch && watch.is_none() {
        return Err(Failure::Usage("--watch needs a story's file or folder".into()));
    }
    let sets: Vec<String> = flags
        .set
        .iter()
        .map(|statement| crate::base::text::typed(statement))
        .collect();
    let apart = flags.at.is_some() || flags.watch || !sets.is_empty();
    let mut cx = flags.common.context(
        story,
        Launch {
            is_trial_run: apart,
            reloads_on_edit: flags.watch,
            sets: sets.clone(),
            ..Launch::default()
        },
    );
    if let Some(failure) = cx.story.failure_of(cx.language()) {
        host::report([failure], &cx.story.sources);
        return Err(Failure::Reported);
    }
    let sets: Vec<_> = sets
        .iter()
        .map(|statement| {
            cx.set_action(statement)
                .map_err(|why| Failure::Usage(format!("--set: {why}")))
        })
        .collect::<Result<_, _>>()?;
    let start = match (&flags.at, flags.load) {
        (Some(name), _) => {
            let event = cx.event(&crate::base::text::typed(name)).map_err(Failure::Usage)?;
            cx.new_game(Some(event));
            Start::Game(Vec::new())
        }
        (None, Some(slot)) => {
            let caveats = cx.load(slot).map_err(|problem| {
                let offer = cx
                    .backup_for(slot)
                    .map(|(backup, _)| cx.language().fill(plain::OFFER_BACKUP, &[&format!("--load {backup}")]));
                Failure::Said(
                    [problem.words(cx.language())]
                        .into_iter()
                        .chain(offer)
                        .collect::<Vec<_>>()
                        .join("\n"),
                )
            })?;
            for action in sets {
                cx.act(action);
            }
            Start::Game(caveats)
        }
        (None, None) => Start::Opening,
    };
    flags.common.play(cx, start, watch)
}
