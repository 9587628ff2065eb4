//! What a story is played by: expressions, text with markup, what the player has, and the games. Nothing here draws.

pub mod expr;
pub mod games;
pub mod template;
pub mod world;
