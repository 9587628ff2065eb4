//! `madang arcade`.

use super::play::CommonFlags;
use super::{Done, Failure};
use crate::base::diagnostic::one_of;
use crate::play::progress::ArcadeGame;
use crate::story::{self, Story};
use crate::ui::Start;

#[derive(clap::Args)]
pub struct ArcadeArgs {
    /// snake, blackjack, tictactoe, or one of the story's own [default: pick from a menu]
    game: Option<String>,
    /// A story whose arcade is offered [default: the three built-in games]
    #[arg(long)]
    story: Option<std::path::PathBuf>,
    #[command(flatten)]
    common: CommonFlags,
}

fn arcade_game(all: &[ArcadeGame], name: &str) -> Result<ArcadeGame, Failure> {
    let plain = |name: &str| name.to_lowercase().replace(['-', '_'], "");
    let names = all.iter().map(|arcade_game| arcade_game.game.name.as_str());
    let found = names
        .clone()
        .position(|known| known == name)
        .or_else(|| names.clone().position(|known| plain(known) == plain(name)));
    found
        .map(|at| all[at].clone())
        .ok_or_else(|| Failure::Usage(format!("there is no game `{name}`; the games are {}", one_of(names))))
}

/// The story whose arcade is meant. Without `--story`, a game that is not built in may be one of the campaign's.
fn story_for(args: &ArcadeArgs) -> Result<Story, Failure> {
    if args.story.is_none() {
        let bare = story::bare_arcade().map_err(|rejected| Failure::Said(rejected.to_string()))?;
        let is_built_in = |name: &str| arcade_game(&ArcadeGame::all(&bare), name).is_ok();
        if args.game.as_deref().is_none_or(is_built_in) {
            return Ok(bare);
        }
    }
    super::load_from(&*super::files(args.story.as_deref())?)
}

pub fn run(args: ArcadeArgs) -> Done {
    let story = story_for(&args)?;
    let game = match &args.game {
        Some(name) => Some(arcade_game(&ArcadeGame::all(&story), name)?),
        None if story.header.arcade.is_empty() => {
            let all = ArcadeGame::all(&story);
            let names = one_of(all.iter().map(|known| known.game.name.as_str()));
            return Err(Failure::Usage(format!(
                "this story offers no arcade; to try a game, name it: {names}"
            )));
        }
        None => None,
    };
    args.common.play(
        args.common.context(story, Default::default()),
        Start::Arcade(game),
        None,
    )
}
