//! The policies that direct the walker, each with the method of `Search` that runs it.
//!
//! | Policy | Goes on from | Tries | Is for |
//! |---|---|---|---|
//! | `BreadthFirst` | each node that found something new | everything not yet covered | most of a story, cheaply |
//! | `LongWalk` | the last node | the option picked least | what needs many things done first |
//! | `SpendingWalk` | the last node, after losing all it can | the option picked least | soft-locks of an empty purse |
//! | `FollowPlaythrough` | the last node | the author's next move | what only the author knows how to reach |
//! | `Playout` | the last node | a random move of a game | what depends on a game's course |
//! | `ScriptTrial` | the last node | a random move, often the same again | faults in scripts |
//! | `BestFirst` | the node that a proof puts nearest | what changes the proof's facts | one hard goal |

mod best_first;
mod breadth_first;
mod follow;
mod long_walks;
mod playout;
mod script_trials;

pub use best_first::{Guide, Missed};
