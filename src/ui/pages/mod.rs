//! The screens and boxes around the story.

mod arcade;
mod backlog;
mod belongings;
mod gallery;
mod inspector;
mod keys;
mod list;
mod menu;
mod note;
mod prompt;
mod saves;
mod settings;
mod title;
mod vista;

pub use arcade::{arcade, arcade_game};
pub use backlog::Backlog;
pub use belongings::{inventory, journal};
pub use inspector::inspector;
pub use menu::{can_talk, game_menu, roll_back, talk_menu};
pub use note::Note;
pub use prompt::Prompt;
pub use saves::{load, load_menu, save};
pub use title::Title;
pub use vista::Vista;
