//! The faults of the `opening`. It has no decision in it, so running it once finds them.

use crate::base::diagnostic::Diagnostic;
use crate::base::text::Language;
use crate::play::controller::{Moment, SceneController, State, Stop};
use crate::rules::world::Dice;
use crate::story::Story;

/// The fault that the opening runs into on a player's first visit, if any.
pub(super) fn fault_in_opening(story: &Story) -> Option<Diagnostic> {
    let event = story.header.opening?;
    let mut scene = SceneController::new(story, Language::default());
    let mut state = State::at(Moment::before_play(story.opening.clone(), Dice::seeded(0)));
    let shown = scene
        .begin_opening(&mut state, event)
        .and_then(|()| scene.run_until(&mut state, |_, state| state.is_opening_over()));
    match shown {
        Err(Stop::Fault(fault)) => Some(*fault),
        _ => None,
    }
}
