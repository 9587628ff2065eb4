//! Playing a story at random, games and all, to find faults and to see how it balances.

use std::collections::BTreeMap;

use super::route::{Route, input_for, patiently};
use crate::base::diagnostic::Diagnostic;
use crate::base::id::{EndingId, StepId};
use crate::base::text::Language;
use crate::play::controller::{Action, Cue, SceneController, State, Stop, Usage, Waiting};
use crate::rules::games::{Move, Outcome};
use crate::rules::world::Dice;
use crate::story::Story;

/// The moves after which a play is given up as going nowhere.
pub const MAX_MOVES: usize = 3000;

/// How some random plays went.
#[derive(Debug, Default)]
pub struct Tally {
    /// How often each ending came.
    pub endings: BTreeMap<EndingId, usize>,
    /// The plays that ended in a game over.
    pub game_overs: usize,
    /// The plays that reached the limit of moves, by the step that each had lately been asked at most.
    pub stuck: BTreeMap<StepId, usize>,
    /// The plays that ran into a fault.
    pub failed: usize,
    /// Each fault, with a route to it.
    pub faults: Vec<Diagnostic>,
    /// For each `play` step, how often its game was won, and how often played.
    pub games: BTreeMap<StepId, (usize, usize)>,
}

/// Some move that a player who is trying might make: never giving up, and in a game most often the first offered.
pub(super) fn any_move(scene: &SceneController, state: &State, whim: &mut Dice) -> Option<Action> {
    if let Some((_, max, value)) = state.question(scene.story) {
        let answers = if value.kind() == crate::rules::expr::Type::Number {
            ["", "0", "1", "7", "42"]
        } else {
            ["", "A", "Kim", "민수", "달"]
        };
        return whim
            .pick(&answers)
            .map(|answer| Action::Answer(answer.chars().take(max).collect()));
    }
    let actions = if state.waiting == Waiting::Move {
        scene.options(state).unwrap_or_default()
    } else {
        Vec::new()
    };
    let actions: Vec<usize> = actions
        .iter()
        .filter(|shown| shown.locked.is_none())
        .map(|shown| shown.index)
        .collect();
    if !actions.is_empty() && whim.chance(15) {
        return whim.pick(&actions).map(Action::Choose);
    }
    if let Some(amount) = scene.prompt(state).amount.filter(|_| whim.chance(95)) {
        return Some(Action::Move(Move::Number(
            amount.low + amount.step * whim.between(0, (amount.high - amount.low) / amount.step),
        )));
    }
    let open = scene
        .picks(state)
        .into_iter()
        .filter(|(offer, action)| offer.locked.is_none() && *action != Action::GiveUp);
    let open: Vec<Action> = open.map(|(_, action)| action).collect();
    if state.waiting == Waiting::Move && whim.chance(70) {
        open.first().cloned()
    } else {
        whim.pick(&open)
    }
}

/// Everything that the inventory can do just now, and every talk.
fn inventory_moves(scene: &SceneController, state: &State) -> Vec<Action> {
    let owned = state.now.world.items.iter().filter(|(_, count)| **count > 0);
    let talks = scene.talkers(state).into_iter().map(Action::Talk);
    let uses = owned.flat_map(|(item, _)| match scene.usage(state, item) {
        Ok(Usage::Steps) => vec![Action::Use(item, None)],
        Ok(Usage::Remedy(needy)) => needy.into_iter().map(|who| Action::Use(item, Some(who))).collect(),
        Ok(Usage::Wear(party)) => party.into_iter().map(|who| Action::Equip(item, who)).collect(),
        Err(_) => Vec::new(),
    });
    uses.chain(talks).collect()
}

/// Makes the random play of a seed, and adds how it went to the tally.
pub fn play_at_random(story: &Story, seed: u64, tally: &mut Tally) {
    let is_known = |fault: &Diagnostic| {
        tally
            .faults
            .iter()
            .any(|known| (known.code, known.span) == (fault.code, fault.span))
    };
    let mut play = Play::default();
    let fault = patiently(is_known, |patience| {
        play = Play {
            route: Route {
                seed,
                ..Route::default()
            },
            ..Play::default()
        };
        if let Err(Stop::Fault(fault)) = play.run(story, patience) {
            Some(*fault)
        } else {
            None
        }
    });
    for &(step, outcome) in &play.games {
        let (won, played) = tally.games.entry(step).or_default();
        (*won, *played) = (
            *won + usize::from(matches!(outcome, Outcome::Win | Outcome::Peace)),
            *played + 1,
        );
    }
    match (fault, play.end) {
        (Some(fault), _) => {
            tally.failed += 1;
            if !is_known(&fault) {
                tally.faults.push(play.route.explain(story, fault));
            }
        }
        (None, Some(Waiting::Ended(ending))) => *tally.endings.entry(ending).or_default() += 1,
        (None, Some(Waiting::GameOver)) => tally.game_overs += 1,
        (None, _) => {
            let haunt = play
                .lately
                .into_iter()
                .max_by_key(|&(_, times)| times)
                .map(|(step, _)| step);
            *tally.stuck.entry(haunt.unwrap_or_default()).or_default() += 1;
        }
    }
}

#[derive(Default)]
struct Play {
    route: Route,
    games: Vec<(StepId, Outcome)>,
    /// How often each step has needed a move in the last third of the moves. Moves in a game count for nothing.
    lately: BTreeMap<StepId, usize>,
    /// What the story was waiting for when the play stopped.
    end: Option<Waiting>,
}

impl Play {
    fn run(&mut self, story: &Story, patience: usize) -> Result<(), Stop> {
        // The player's whims have dice of their own, so that the story's fall the same in a replay.
        let (mut scene, whim) = (
            SceneController::new(story, Language::default()),
            &mut Dice::seeded(!self.route.seed),
        );
        scene.step_limit = patience;
        let mut state = scene.begin(story.opening.clone(), Dice::seeded(self.route.seed), story.header.start)?;
        scene.run_to_prompt(&mut state)?;
        loop {
            for cue in scene.cues.drain(..) {
                if let Cue::GameEnded(step, result) = cue {
                    self.games.push((step, result.outcome));
                }
            }
            let rummaging = whim
                .chance(10)
                .then(|| whim.pick(&inventory_moves(&scene, &state)))
                .flatten();
            let goes_on =
                !matches!(state.waiting, Waiting::Ended(_) | Waiting::GameOver) && self.route.moves.len() < MAX_MOVES;
            let Some(action) = rummaging.or_else(|| any_move(&scene, &state, whim)).filter(|_| goes_on) else {
                self.end = Some(state.waiting);
                return Ok(());
            };
            if 3 * self.route.moves.len() > 2 * MAX_MOVES {
                *self.lately.entry(state.now.at).or_default() += usize::from(state.waiting != Waiting::Move);
            }
            self.route
                .moves
                .extend(input_for(&scene, &state, &scene.picks(&state), &action));
            scene.decide(&mut state, action)?;
        }
    }
}
