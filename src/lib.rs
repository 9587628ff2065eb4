//! Madang is a visual-novel RPG engine for the terminal, in which games are scenes.
//!
//! It is used through the `madang` command and stories written in YAML; the README says how.
//!
//! The modules are public only so that the binary, tests and benchmarks can reach them. They are no part of what a
//! release promises, and `docs/architecture.md` describes them.

#[doc(hidden)]
pub mod art;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod diagnostic;
#[doc(hidden)]
pub mod expr;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod id;
#[doc(hidden)]
pub mod keys;
#[doc(hidden)]
pub mod progress;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod screen;
#[doc(hidden)]
pub mod story;
#[doc(hidden)]
pub mod template;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod widgets;
#[doc(hidden)]
pub mod world;
#[doc(hidden)]
pub mod yaml;
