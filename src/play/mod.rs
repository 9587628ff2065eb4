//! Playing a story: the scene controller, which interprets it, and the progress that is kept.

pub mod controller;
pub mod progress;
