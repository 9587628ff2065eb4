//! Finding faults before a player does.

mod playthrough;

pub use playthrough::replay;
