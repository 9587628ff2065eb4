//! Madang is a visual-novel RPG engine for the terminal, in which games are scenes.
//!
//! Most people want the `madang` command, and stories written in YAML; the README says how. As a library it loads a
//! [`Story`], and either plays it on the terminal or lets a program make a [`Reading`] of it:
//!
//! ```
//! use madang::{Need, Story};
//!
//! let story = Story::from_yaml(
//!     "
//! story: {title: The Well, start: well}
//! endings: {wish: A Wish}
//! events:
//!   well:
//!     - Something glints below.
//!     - choice:
//!         - {text: Reach for it, then: {set: gold += 3}}
//!         - {text: Walk on}
//!     - end: wish
//! ",
//! )?;
//! let mut reading = story.read(0)?;
//! assert_eq!(reading.lines(), ["Something glints below."]);
//! assert_eq!(reading.options(), ["Reach for it", "Walk on"]);
//!
//! reading.choose("Reach")?;
//! assert_eq!(reading.value("gold")?, "3");
//! assert_eq!((reading.need(), reading.ending()), (Need::Nothing, Some("wish")));
//! # Ok::<(), madang::Error>(())
//! ```

mod api;
pub mod embed;

pub use api::{Error, Need, Reading, Story};

// These are public only so that the binary, tests and benchmarks can reach them. No release promises anything of them.
#[doc(hidden)]
pub mod base;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
#[cfg(not(target_family = "wasm"))]
pub mod host;
#[doc(hidden)]
pub mod keys;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod screen;
#[doc(hidden)]
pub mod story;
#[doc(hidden)]
pub mod ui;

/// The Rust in the manual is compiled with the doc tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/workshop.md")]
struct Manual;
