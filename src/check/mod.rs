//! Finding faults before a player does.

mod explore;
mod graph;
mod lints;
mod mentions;
mod playthrough;
mod random;
mod route;

pub use explore::{Budget, Findings, explore};
pub use graph::RouteMap;
pub use lints::lint;
pub use mentions::count_words;
pub use playthrough::replay;
pub use random::{Tally, play_at_random};
