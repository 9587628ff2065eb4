//! Symbolic model checking: proofs over sets of states.
//!
//! A [`Slice`] picks the few facts that a question depends on. A [`System`] is the model abstracted to those facts,
//! with a set of states for each point. Its fixpoints go forward to what may be reached, and backward to what may, or
//! surely does, get somewhere. A world of maps has too many facts for one slice, and also needs the cheaper analyses in
//! `monotone`, `relaxation` and `anchors`. `docs/checker.md` describes the method.

mod anchors;
mod barrier;
mod bdd;
mod classes;
mod compile;
mod encode;
mod fixpoints;
mod goals;
mod graph;
mod image;
mod link;
mod liveness;
mod monotone;
mod pruning;
mod relaxation;
mod slice;
mod system;
mod usage;

pub use barrier::Barrier;
pub use bdd::Set;
pub use fixpoints::{Distances, Sets};
pub use graph::Graph;
pub use image::Aim;
pub use link::Link;
pub use relaxation::{Relaxation, RelaxationStart};
pub use slice::Slice;
pub use system::System;

use super::model::PointId;

/// The point at which every story begins. It is also the first point of every [`System`].
pub const START: PointId = 0;
