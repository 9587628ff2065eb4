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

// A build for the browser, or one without sound, leaves out the code that calls some of the layers. The default build
// is the one that finds dead code.
#![cfg_attr(
    any(target_family = "wasm", not(feature = "sound")),
    allow(dead_code, unused_imports)
)]

mod api;
pub mod embed;

pub use api::{Error, Need, Reading, Story};

/// The `madang` command. It is here only for this crate's own `main`.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use host::cli::run as run_command_line;

// The layers are private, so that the compiler finds dead code. The `internals` feature opens them to this crate's own tests,
// benchmarks and fuzzers.
#[cfg(not(feature = "internals"))]
mod base;
#[cfg(not(feature = "internals"))]
mod check;
#[cfg(all(not(feature = "internals"), not(target_family = "wasm")))]
mod editor;
#[cfg(all(not(feature = "internals"), not(target_family = "wasm")))]
mod host;
#[cfg(not(feature = "internals"))]
mod keys;
#[cfg(not(feature = "internals"))]
mod play;
#[cfg(not(feature = "internals"))]
mod rules;
#[cfg(not(feature = "internals"))]
mod screen;
#[cfg(not(feature = "internals"))]
mod story;
#[cfg(not(feature = "internals"))]
mod ui;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod base;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod check;
#[cfg(all(feature = "internals", not(target_family = "wasm")))]
#[doc(hidden)]
pub mod editor;
#[cfg(all(feature = "internals", not(target_family = "wasm")))]
#[doc(hidden)]
pub mod host;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod keys;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod play;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod rules;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod screen;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod story;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod ui;

/// The Rust in the manual is compiled with the doc tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/workshop.md")]
struct Manual;
