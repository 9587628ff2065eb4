//! A player who only wants to get to an ending. It picks what it has picked least, and wins each game unplayed.

use std::collections::HashMap;

use madang::play::controller::{Action, SceneController, State, Waiting};
use madang::rules::games::Outcome;
use madang::rules::world::Dice;

const MAX_MOVES: usize = 10_000;

/// Plays on from a state, and tells whether that has come to an ending.
pub fn wanders_to_an_ending(scene: &mut SceneController, mut state: State, seed: u64) -> bool {
    let mut rng = Dice::seeded(seed);
    let mut times_picked = HashMap::<_, usize>::new();
    scene.run_to_prompt(&mut state).unwrap();
    for _ in 0..MAX_MOVES {
        let action = match (state.waiting, scene.playing(&state)) {
            (Waiting::Ended(_), _) => return true,
            (Waiting::Answer, _) => Action::Answer(String::new()),
            (Waiting::Move, Some(play)) if play.game.outcomes.contains(&Outcome::Win) => {
                Action::Settle(Outcome::Win, None)
            }
            (Waiting::Move, Some(play)) => Action::Settle(play.game.outcomes[0], None),
            _ => {
                let mut picks = scene.picks(&state);
                picks.retain(|(offer, _)| offer.locked.is_none());
                picks.sort_by_cached_key(|(offer, _)| {
                    let times = times_picked.get(&(state.now.at, offer.text.clone()));
                    (times.copied(), rng.below(100))
                });
                let (offer, action) = picks.swap_remove(0);
                *times_picked.entry((state.now.at, offer.text)).or_default() += 1;
                action
            }
        };
        scene.cues.clear();
        scene.decide(&mut state, action).unwrap();
    }
    false
}
