//! A player who does anything that is legal.

use madang::play::controller::{Action, SceneController, State, Waiting};
use madang::rules::games::Move;
use madang::rules::world::Dice;

/// A random legal action, which is only rarely to give up. `None` at an ending.
pub fn action(scene: &SceneController, state: &State, rng: &mut Dice) -> Option<Action> {
    if let Some(action) = scene.forced_action(state) {
        return Some(action);
    }
    if state.waiting == Waiting::Answer {
        return Some(Action::Answer(rng.between(0, 9).to_string()));
    }
    if let Some(amount) = scene.prompt(state).amount
        && rng.chance(95)
    {
        let steps = rng.between(0, (amount.high - amount.low) / amount.step);
        return Some(Action::Move(Move::Number(amount.low + amount.step * steps)));
    }
    let mut open = Vec::new();
    for (offer, action) in scene.picks(state) {
        if offer.locked.is_none() && (action != Action::GiveUp || rng.chance(3)) {
            open.push(action);
        }
    }
    rng.pick(&open)
}
