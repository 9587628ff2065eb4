//! What outlives a step or a sitting: history, saves, the profile and the settings, all as values. Files are reached
//! through a [`Store`].

mod arcade;
mod profile;
pub mod save;
mod session;
mod settings;
mod shelf;
mod stored;

pub use arcade::Cabinet;
pub use profile::Profile;
pub use session::{Remark, Session};
pub use settings::{Settings, TextSpeed};
pub use shelf::{Shelf, Slot};
pub use stored::{Flaw, Memory, Problem, Store, Stored, seal};
