//! Finding faults before a player does.

mod explore;
mod graph;
mod lints;
mod model;
mod playthrough;
mod proof;
mod random;
mod route;
mod search;
mod words;

pub use explore::{Arrival, Budget, Findings, explore};
pub use graph::RouteMap;
pub use lints::lint;
pub use playthrough::replay;
pub use random::{MAX_MOVES, Tally, play_at_random};
pub use words::count_words;
