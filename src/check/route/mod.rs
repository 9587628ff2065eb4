//! A way through a story, as the moves of a playthrough that the author can paste and run.

mod shorten;
mod spelling;

pub use shorten::{RouteEdit, shorten};
pub use spelling::move_for;

use super::playthrough::replay;
use crate::base::diagnostic::{Code, Diagnostic, Span, playthrough_in_yaml};
use crate::base::id::EndingId;
use crate::base::text::Language;
use crate::play::controller::{MAX_STEPS, SceneController};
use crate::story::{Playthrough, PlaythroughMove, Story};

/// The steps after which a run is taken for an endless loop, if it is on one that is known. Running to the engine's own
/// limit each time would be slow.
pub const SHORT_STEP_LIMIT: usize = 10_000;
/// The most moves that are replayed to shorten one route.
const MAX_REPLAYED_MOVES: usize = 8000;
/// The lengths of the runs of moves that shortening tries to drop, a pass for each.
const DROPPED_LENGTHS: [usize; 6] = [32, 8, 4, 3, 2, 1];

/// Whether two diagnostics are of one fault. Their messages may differ, since those can name values.
pub fn is_same_fault(one: &Diagnostic, other: &Diagnostic) -> bool {
    one.code == other.code && one.span == other.span
}

/// The fault that a play runs into. `play` is given the short step limit first, and is run again with the engine's own
/// only if it then seems to be on an endless loop that is not known.
pub fn first_fault(
    is_known: impl Fn(&Diagnostic) -> bool,
    mut play: impl FnMut(usize) -> Option<Diagnostic>,
) -> Option<Diagnostic> {
    let fault = play(SHORT_STEP_LIMIT)?;
    if fault.code == Code::EndlessLoop && !is_known(&fault) {
        return play(MAX_STEPS);
    }
    Some(fault)
}

/// The moves that lead somewhere, and what the playthrough that makes them must start with.
#[derive(Clone, Debug, Default)]
pub struct Route {
    /// The seed of the story's dice.
    pub seed: u64,
    /// The endings that count as seen before.
    pub reached: Vec<EndingId>,
    /// Whether walking brings encounters. Otherwise only moves do.
    pub meets_encounters: bool,
    /// The moves, in order.
    pub moves: Vec<PlaythroughMove>,
    /// The ending that they must come to, if any.
    pub ending: Option<EndingId>,
}

impl Route {
    /// The way that a playthrough goes, without what it asserts.
    pub fn of(playthrough: &Playthrough) -> Self {
        let moves = playthrough.moves.iter().map(|(made, _)| made);
        let inputs = moves.filter(|made| {
            !matches!(
                made,
                PlaythroughMove::Screen(_) | PlaythroughMove::See(_) | PlaythroughMove::Expect(_)
            )
        });
        Self {
            seed: playthrough.seed,
            reached: playthrough.reached.clone(),
            meets_encounters: playthrough.meets_encounters,
            moves: inputs.cloned().collect(),
            ending: None,
        }
    }

    /// Plays the route as `madang test` would, and gives the fault that it runs into.
    pub fn replay(&self, story: &Story, step_limit: usize) -> Option<Diagnostic> {
        let playthrough = Playthrough {
            seed: self.seed,
            reached: self.reached.clone(),
            meets_encounters: self.meets_encounters,
            moves: self.moves.iter().map(|made| (made.clone(), Span::default())).collect(),
            ending: self.ending.map(|ending| (ending, Span::default())),
            ..Playthrough::default()
        };
        let mut scene = SceneController::new(story, Language::default());
        scene.probe_mut().step_limit = step_limit;
        let fault = replay(&mut scene, &playthrough).err()?;
        // The second place would be in the playthrough, which is written nowhere.
        Some(Diagnostic { other: None, ..*fault })
    }

    /// The fault that this route runs into, with the route attached and made short. An endless loop takes too long to
    /// replay, so its route stays as it is.
    pub fn explain(self, story: &Story, fault: Diagnostic) -> Diagnostic {
        if fault.code == Code::EndlessLoop {
            return self.attach(story, fault);
        }
        let meets_fault = |route: &Self| {
            let met = route.replay(story, SHORT_STEP_LIMIT);
            met.is_some_and(|met| is_same_fault(&met, &fault))
        };
        let short = self.without_needless_moves(meets_fault);
        short.attach(story, fault)
    }

    /// The route without the moves that it can do without, as far as a little effort finds them.
    fn without_needless_moves(mut self, still_leads_there: impl Fn(&Self) -> bool) -> Self {
        let mut replayable_moves = MAX_REPLAYED_MOVES;
        for length in DROPPED_LENGTHS {
            self = shorten(self, |route, at| {
                if at + length > route.moves.len() || route.moves.len() > replayable_moves {
                    return RouteEdit::Done;
                }
                replayable_moves -= route.moves.len();
                let mut shorter = route.clone();
                shorter.moves.drain(at..at + length);
                if still_leads_there(&shorter) {
                    RouteEdit::Keep(shorter)
                } else {
                    RouteEdit::Skip(length.div_ceil(4))
                }
            });
        }
        self
    }

    /// A diagnostic with this route attached.
    pub fn attach(&self, story: &Story, fault: Diagnostic) -> Diagnostic {
        Diagnostic {
            route: Some(self.keys(story).into()),
            ..fault
        }
    }

    /// The route as an entry of `playthroughs`, indented to stand under that key.
    pub fn to_yaml(&self, story: &Story, name: &str) -> String {
        playthrough_in_yaml(&self.keys(story), name)
    }

    fn keys(&self, story: &Story) -> Vec<(&'static str, String)> {
        let mut keys = Vec::new();
        if let Some(ending) = self.ending {
            keys.push(("ending", story.catalog.endings.name(ending).to_owned()));
        }
        if self.seed != 0 {
            keys.push(("seed", self.seed.to_string()));
        }
        if !self.meets_encounters && story.maps.ids().any(|map| !story.encounters(map).is_empty()) {
            keys.push(("encounters", "false".into()));
        }
        for &ending in &self.reached {
            keys.push(("reached", story.catalog.endings.name(ending).to_owned()));
        }
        for made in &self.moves {
            spelling::write_move(story, made, &mut keys);
        }
        keys
    }
}
