//! A player who does anything that is legal.

use madang::play::controller::{Action, SceneController, State, Waiting};
use madang::rules::games::Move;
use madang::rules::world::Dice;

/// Some legal action; giving up only rarely. `None` at an ending.
pub fn action(scene: &SceneController, state: &State, whim: &mut Dice) -> Option<Action> {
    if let Some(action) = scene.forced_action(state) {
        return Some(action);
    }
    if state.waiting == Waiting::Answer {
        return Some(Action::Answer(whim.between(0, 9).to_string()));
    }
    if let Some(amount) = scene.prompt(state).amount.filter(|_| whim.chance(95)) {
        return Some(Action::Move(Move::Number(
            amount.low + amount.step * whim.between(0, (amount.high - amount.low) / amount.step),
        )));
    }
    let open = scene
        .picks(state)
        .into_iter()
        .filter(|(offer, _)| offer.locked.is_none())
        .map(|(_, action)| action);
    let open: Vec<Action> = open
        .filter(|action| *action != Action::GiveUp || whim.chance(3))
        .collect();
    whim.pick(&open)
}
