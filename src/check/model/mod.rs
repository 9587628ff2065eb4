//! A story as a guarded transition system, which is what the proofs reason about.
//!
//! - A **point** is a control location: a step, how far that step has come, and all that is under way beneath it. Calls
//!   are inlined, so an event has its own points for each stack that it can run on.
//! - A **fact** is one number of the state, such as the gold or the count of an item. A **term** is an expression over facts.
//! - An **edge** leads from one point to another. It can be taken if its **guard** holds, and then its **effects** happen in order.
//! - A **goal** is something whose reachability the checker asks about, such as an ending or a fault. Effects meet goals.
//!
//! The model is an over-approximation: every run of the interpreter is a path in it, and where it cannot be exact it has more
//! paths, never fewer. So what is unreachable here is unreachable in play, while a path found here has yet to be played.
//!
//! For example, `{set: gold -= 2, if: has(key)}` is a point with two edges to the step below. One has the guard
//! `count(key) > 0` and assigns `max(gold - 2, 0)` to the gold. The other has the opposite guard, and assigns nothing.
//!
//! `build/` makes the model, and `build/steps.rs` is the one place that turns a step into edges.

mod build;
mod edge;
mod fact;
mod interval;
mod locator;
mod point;
mod profile;
mod stack;
mod term;
mod texts;

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use crate::base::diagnostic::Span;
use crate::base::id::StepId;
pub use build::ModelOptions;
pub use edge::{Edge, EdgeKind, Effect, Goal, Rule, RuleId};
pub use fact::{Fact, GOLD, SCORE};
pub use interval::Interval;
pub use locator::Locator;
pub use point::{Control, ModelPoint, PointId};
pub use profile::Profile;
pub use term::Term;
pub use texts::TextTable;

/// The graph of one story.
#[derive(Default)]
pub struct Model {
    pub points: Vec<ModelPoint>,
    /// The guards and effects of the edges, each stored once.
    pub rules: Vec<Rule>,
    /// The rules for taking remedies and changing equipment, which would otherwise be edges of nearly every point.
    pub inventory: Vec<RuleId>,
    pub texts: TextTable,
    /// The `play` steps whose game is won only once every foe has fallen, since the story does something at a fall.
    pub won_by_felling: HashSet<StepId>,
    /// For each `play` step but a shop's, the values of the settings that it gives.
    pub game_settings: BTreeMap<StepId, Vec<Term>>,
    /// For each place at which a step may fail, what would go wrong, in words that follow "whether".
    pub hazards: HashMap<Span, &'static str>,
    /// Whether some recursive call was cut off that a higher limit on recursion would follow further.
    pub can_go_deeper: bool,
}
