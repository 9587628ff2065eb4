//! Finding faults before a player does. `docs/checker.md` describes the method.
//!
//! [`lint`] finds what needs no route. [`explore()`] settles what can happen on one: `model` over-approximates the story,
//! `proof` shows what cannot happen in that model, and `search` plays the real story to show what can. [`replay`] and
//! [`play_at_random`] are the two halves of `madang test`.

mod allow;
mod explore;
mod games;
mod graph;
mod lints;
mod model;
mod playthrough;
mod proof;
mod random;
mod review;
mod route;
mod search;
mod words;

pub use explore::{Arrival, Budget, Findings, Unsolved, explore, solve};
pub use graph::RouteMap;
pub use lints::lint;
pub use playthrough::{replay, replay_watching};
pub use random::{MAX_MOVES, Tally, play_at_random};
pub use review::review;
pub use words::count_words;
