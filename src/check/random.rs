//! Playing a story at random, games and all, to find faults and to see how it balances.
//!
//! This plays as a player does, with the story's own dice and no model, so it does not go through the search's walker.

use std::collections::BTreeMap;

use super::route::{Route, first_fault, is_same_fault, move_for};
use crate::base::diagnostic::Diagnostic;
use crate::base::id::{EndingId, StepId};
use crate::base::text::Language;
use crate::play::controller::{Action, Cue, SceneController, State, Stop, Waiting};
use crate::rules::expr::Type;
use crate::rules::games::{Move, Outcome};
use crate::rules::world::Dice;
use crate::story::Story;

/// The moves after which a play is given up as going nowhere.
pub const MAX_MOVES: usize = 3000;
/// The moves after which a play starts to note where it is, in case it gets stuck there.
const LATE_MOVES: usize = MAX_MOVES * 2 / 3;

/// The percent chance of opening the inventory, or talking, before a move.
const INVENTORY_CHANCE: i64 = 10;
/// The percent chance of taking one of the author's actions, in a game that has any.
const ACTION_CHANCE: i64 = 15;
/// The percent chance of giving an amount, in a game that asks for one.
const AMOUNT_CHANCE: i64 = 95;
/// The percent chance of making the first move that a game offers, which is usually the one that gets on with it.
const FIRST_MOVE_CHANCE: i64 = 70;

const NUMBER_ANSWERS: [&str; 5] = ["", "0", "1", "7", "42"];
const TEXT_ANSWERS: [&str; 5] = ["", "A", "Kim", "민수", "달"];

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
    /// How the game of each `play` step went.
    pub games: BTreeMap<StepId, WinCount>,
}

/// How often a game was played, and how often won.
#[derive(Clone, Copy, Debug, Default)]
pub struct WinCount {
    /// The games that ended in `win` or `peace`.
    pub won: usize,
    /// The games that ended in any outcome.
    pub played: usize,
}

impl Tally {
    fn has_fault(&self, fault: &Diagnostic) -> bool {
        self.faults.iter().any(|known| is_same_fault(known, fault))
    }

    fn count_game(&mut self, step: StepId, outcome: Outcome) {
        let count = self.games.entry(step).or_default();
        count.played += 1;
        if matches!(outcome, Outcome::Win | Outcome::Peace) {
            count.won += 1;
        }
    }
}

/// Makes the random play of a seed, and adds how it went to the tally.
pub fn play_at_random(story: &Story, seed: u64, tally: &mut Tally) {
    let mut play = RandomPlay::new(seed);
    let fault = first_fault(
        |fault| tally.has_fault(fault),
        |step_limit| {
            play = RandomPlay::new(seed);
            match play.run(story, step_limit) {
                Err(Stop::Fault(fault)) => Some(*fault),
                Ok(()) | Err(Stop::Refused { .. }) => None,
            }
        },
    );
    for &(step, outcome) in &play.games {
        tally.count_game(step, outcome);
    }
    if let Some(fault) = fault {
        tally.failed += 1;
        if !tally.has_fault(&fault) {
            tally.faults.push(play.route.explain(story, fault));
        }
        return;
    }
    match play.end {
        Some(Waiting::Ended(ending)) => *tally.endings.entry(ending).or_default() += 1,
        Some(Waiting::GameOver) => tally.game_overs += 1,
        _ => *tally.stuck.entry(play.stuck_at()).or_default() += 1,
    }
}

/// What one random play has done.
struct RandomPlay {
    route: Route,
    /// The `play` step and the outcome of each game that has ended.
    games: Vec<(StepId, Outcome)>,
    /// How often each step has needed a move, among the late moves. Moves in a game count for nothing.
    late_prompts: BTreeMap<StepId, usize>,
    /// What the story was waiting for when the play stopped.
    end: Option<Waiting>,
}

impl RandomPlay {
    fn new(seed: u64) -> Self {
        Self {
            route: Route {
                seed,
                meets_encounters: true,
                ..Route::default()
            },
            games: Vec::new(),
            late_prompts: BTreeMap::new(),
            end: None,
        }
    }

    fn run(&mut self, story: &Story, step_limit: usize) -> Result<(), Stop> {
        let seed = self.route.seed;
        // The player's chance is apart from the story's dice, so that those fall the same in a replay.
        let mut rng = Dice::seeded(!seed);
        let mut scene = SceneController::new(story, Language::default());
        scene.probe_mut().step_limit = step_limit;
        scene.tests_assertions = true;
        let mut state = scene.begin(story.opening.clone(), Dice::seeded(seed), story.header.start)?;
        scene.run_to_prompt(&mut state)?;
        self.take_cues(&mut scene)?;
        while let Some(action) = self.next_action(&scene, &state, &mut rng) {
            self.note_move(&scene, &state, &action);
            scene.decide(&mut state, action)?;
            self.take_cues(&mut scene)?;
        }
        self.end = Some(state.waiting);
        Ok(())
    }

    fn next_action(&self, scene: &SceneController, state: &State, rng: &mut Dice) -> Option<Action> {
        let is_over = matches!(state.waiting, Waiting::Ended(_) | Waiting::GameOver);
        if is_over || self.route.moves.len() >= MAX_MOVES {
            return None;
        }
        if rng.chance(INVENTORY_CHANCE)
            && let Some(action) = rng.pick(&side_actions(scene, state))
        {
            return Some(action);
        }
        random_move(scene, state, rng)
    }

    fn note_move(&mut self, scene: &SceneController, state: &State, action: &Action) {
        if self.route.moves.len() > LATE_MOVES {
            let times = self.late_prompts.entry(state.now.at).or_default();
            if state.waiting != Waiting::Move {
                *times += 1;
            }
        }
        let picks = scene.picks(state);
        self.route.moves.extend(move_for(scene, state, &picks, action));
    }

    /// Notes the games that have ended, and stops at a rule that has been broken.
    fn take_cues(&mut self, scene: &mut SceneController) -> Result<(), Stop> {
        for cue in scene.cues.drain(..) {
            match cue {
                Cue::GameEnded(step, result) => self.games.push((step, result.outcome)),
                Cue::Broken(fault) => return Err(Stop::Fault(fault)),
                _ => {}
            }
        }
        Ok(())
    }

    /// The step that has needed the most of the late moves.
    fn stuck_at(&self) -> StepId {
        let most_asked = self.late_prompts.iter().max_by_key(|&(_, times)| times);
        most_asked.map(|(&step, _)| step).unwrap_or_default()
    }
}

/// What a player who is trying might do in the inventory and on the party's page, and every talk. Such a player never
/// takes equipment off.
fn side_actions(scene: &SceneController, state: &State) -> Vec<Action> {
    let mut actions = scene.inventory_actions(state);
    actions.retain(|action| !matches!(action, Action::Unequip(..)));
    actions.extend(party_actions(scene, state));
    actions.extend(scene.talkers(state).into_iter().map(Action::Talk));
    actions
}

/// Every use of a field skill, and then every swap of a reserve for a fighter.
pub(super) fn party_actions(scene: &SceneController, state: &State) -> Vec<Action> {
    let skill_uses = scene.field_skill_uses(state);
    let mut actions: Vec<Action> = skill_uses.into_iter().map(Action::UseSkill).collect();
    for incoming in scene.reserves(state).unwrap_or_default() {
        let fighters = state.now.world.fighters(&scene.story.catalog);
        actions.extend(fighters.map(|outgoing| Action::Swap(incoming, outgoing)));
    }
    actions
}

/// Some move that a player who is trying might make: never giving up, and in a game most often the first offered.
pub(super) fn random_move(scene: &SceneController, state: &State, rng: &mut Dice) -> Option<Action> {
    if let Some((_, max_length, value)) = state.question(scene.story) {
        let answers = match value.kind() {
            Type::Number => NUMBER_ANSWERS,
            _ => TEXT_ANSWERS,
        };
        let answer = rng.pick(&answers)?;
        return Some(Action::Answer(answer.chars().take(max_length).collect()));
    }
    let is_in_game = state.waiting == Waiting::Move;
    if is_in_game {
        let mut actions = scene.options(state).unwrap_or_default();
        actions.retain(|shown| shown.locked.is_none());
        if !actions.is_empty() && rng.chance(ACTION_CHANCE) {
            return Some(Action::Choose(rng.pick(&actions)?.index));
        }
    }
    if let Some(amount) = scene.prompt(state).amount
        && rng.chance(AMOUNT_CHANCE)
    {
        let steps = rng.between(0, (amount.high - amount.low) / amount.step);
        return Some(Action::Move(Move::Number(amount.low + steps * amount.step)));
    }
    let mut open = Vec::new();
    for (offer, action) in scene.picks(state) {
        if offer.locked.is_none() && action != Action::GiveUp {
            open.push(action);
        }
    }
    if is_in_game && rng.chance(FIRST_MOVE_CHANCE) {
        return open.into_iter().next();
    }
    rng.pick(&open)
}
