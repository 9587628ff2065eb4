//! `madang arcade`.

use super::play::Manner;
use super::{Done, Failure};
use crate::diagnostic::one_of;
use crate::progress::Cabinet;
use crate::ui::Start;

#[derive(clap::Args)]
pub struct Args {
    /// snake, blackjack or tictactoe [default: pick from a menu]
    #[arg(value_parser = cabinet)]
    game: Option<Cabinet>,
    #[command(flatten)]
    manner: Manner,
}

fn cabinet(name: &str) -> Result<Cabinet, String> {
    let (all, name) = (Cabinet::all(), name.to_lowercase().replace(['-', '_'], ""));
    all.iter()
        .find(|cabinet| cabinet.game.name == name)
        .cloned()
        .ok_or_else(|| format!("the games are {}", one_of(all.iter().map(|cabinet| cabinet.game.name))))
}

pub fn run(args: Args) -> Done {
    // The pages around a game expect a story, and any cabinet's will do.
    let story = Cabinet::all()
        .first()
        .and_then(|cabinet| cabinet.story().ok())
        .ok_or_else(|| Failure::Said("the arcade has no games".into()))?;
    args.manner.play(args.manner.context(story, Default::default()), Start::Arcade(args.game), None)
}
