//! The screens and boxes around the story.

mod arcade;
mod background;
mod backlog;
mod gallery;
mod input_box;
mod inspector;
mod inventory;
mod journal;
mod keys;
mod list;
mod menu;
mod note;
mod party;
mod party_actions;
mod routes;
mod row;
mod saves;
mod screen;
mod settings;
mod talk;
mod title;

pub use arcade::{arcade, arcade_game};
pub use background::BackgroundViewer;
pub use backlog::BacklogPage;
pub use input_box::InputBox;
pub use inspector::inspector;
pub use inventory::inventory;
pub use journal::journal;
pub use menu::{game_menu, roll_back};
pub use note::Note;
pub use row::Row;
pub use saves::{load, load_menu, save};
pub use screen::screen;
pub use settings::plain_settings;
pub use talk::{can_talk, talk_menu};
pub use title::TitleScreen;
