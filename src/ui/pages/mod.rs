//! The screens and boxes around the story.

mod arcade;
mod backlog;
mod belongings;

mod gallery;
mod inspector;
mod list;
mod menu;
mod note;
mod prompt;
mod saves;
mod settings;
mod title;

pub use backlog::Backlog;
pub use belongings::{item_note, journal_entries, member_lines};
pub use inspector::inspector;
pub use menu::{game_menu, roll_back};
pub use note::Note;
pub use prompt::Prompt;
pub use saves::{load, load_menu, save};

use super::Context;
use super::app::reader;
use super::page::Page;
use crate::progress::ArcadeGame;
use crate::progress::save::Caveat;

/// The title screen.
pub fn title() -> Vec<Box<dyn Page>> {
    vec![Box::new(title::Title::default())]
}

/// The story, under a note if a save did not fit it exactly.
pub fn game(caveats: &[Caveat], cx: &Context) -> Vec<Box<dyn Page>> {
    let text: Vec<String> = caveats.iter().map(|caveat| caveat.words(cx.language())).collect();
    let note =
        (!text.is_empty()).then(|| Box::new(Note::new(cx.say(super::words::LOAD), text.join("\n"))) as Box<dyn Page>);
    [reader(None)].into_iter().chain(note).collect()
}

/// The arcade without a story around it.
pub fn arcade_alone(arcade_game: Option<ArcadeGame>) -> Vec<Box<dyn Page>> {
    vec![Box::new(arcade_game.map_or_else(arcade::arcade, arcade::arcade_game).into_screen())]
}
