//! `madang arcade`.

use super::play::CommonFlags;
use super::{Done, Failure};
use crate::diagnostic::one_of;
use crate::progress::ArcadeGame;
use crate::ui::Start;

#[derive(clap::Args)]
pub struct Args {
    /// snake, blackjack or tictactoe [default: pick from a menu]
    #[arg(value_parser = arcade_game)]
    game: Option<ArcadeGame>,
    #[command(flatten)]
    common: CommonFlags,
}

fn arcade_game(name: &str) -> Result<ArcadeGame, String> {
    let (all, name) = (ArcadeGame::all(), name.to_lowercase().replace(['-', '_'], ""));
    all.iter()
        .find(|arcade_game| arcade_game.game.name == name)
        .cloned()
        .ok_or_else(|| format!("the games are {}", one_of(all.iter().map(|arcade_game| arcade_game.game.name))))
}

pub fn run(args: Args) -> Done {
    // The pages around a game expect a story, and any game's will do.
    let story = ArcadeGame::all()
        .first()
        .and_then(|arcade_game| arcade_game.story().ok())
        .ok_or_else(|| Failure::Said("the arcade has no games".into()))?;
    args.common.play(args.common.context(story, Default::default()), Start::Arcade(args.game), None)
}
