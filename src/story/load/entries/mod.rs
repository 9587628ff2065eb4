//! The readers of the sections' entries, which the passes `define` and `compile` call.

pub mod cast;
pub mod cheats;
pub mod combat;
pub mod definitions;
pub mod games;
pub mod maps;
mod portraits;
pub mod scenery;
pub mod screens;
