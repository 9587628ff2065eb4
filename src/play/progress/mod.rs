//! What outlives a step or a sitting: history, saves, the profile and the settings, all as values. Files are reached
//! through a [`Store`].

mod arcade;
mod backlog;
mod chapters;
mod files;
mod marks;
#[cfg(not(target_family = "wasm"))]
mod memory;
mod problem;
mod profile;
mod rescue;
pub mod routes;
pub mod save;
mod session;
mod settings;
mod slot;
mod store;
mod stored;

pub use arcade::ArcadeGame;
pub use backlog::{BacklogEntry, Recalled};
pub use chapters::{Chapter, chapters};
pub use files::{Archive, PlayerFiles};
#[cfg(not(target_family = "wasm"))]
pub use memory::Memory;
pub use problem::{Problem, StoreFlaw};
pub use profile::Profile;
pub use session::{Mode, Session};
pub use settings::{PictureMode, Settings, TextSpeed};
pub use slot::{SaveSlot, SlotName, Version};
pub use store::Store;
pub use stored::Stored;
#[cfg(feature = "internals")]
pub use stored::seal;

/// The tables of what is said of saves, files and best scores.
pub const PHRASES: [&[crate::base::text::Phrase]; 4] =
    [slot::PHRASES, save::PHRASES, problem::PHRASES, arcade::PHRASES];
