//! `madang arcade`.

use super::play::CommonFlags;
use super::{Done, Failure};
use crate::base::diagnostic::one_of;
use crate::play::progress::ArcadeGame;
use crate::ui::Start;

#[derive(clap::Args)]
pub struct ArcadeArgs {
    /// snake, blackjack, tictactoe, or one of the story's own [default: pick from a menu]
    game: Option<String>,
    /// A story whose own games are offered too [default: the built-in campaign]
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

pub fn run(args: ArcadeArgs) -> Done {
    let story = super::load_from(&*super::files(args.story.as_deref())?)?;
    let game = args
        .game
        .map(|name| arcade_game(&ArcadeGame::all(Some(&story)), &name))
        .transpose()?;
    args.common.play(
        args.common.context(story, Default::default()),
        Start::Arcade(game),
        None,
    )
}
