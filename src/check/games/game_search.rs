//! One try at one game. The strategies make their moves through this, and it offers each finished play that fits the aim.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use foldhash::HashSet;
use foldhash::fast::FixedState;

use super::{BestPrefix, GameAim, GamePlayer, Shortfall, note_once};
use crate::base::id::StepId;
use crate::play::controller::{Action, Cue, Moment, RunningGame, StackFrame, State, Stop, Waiting};
use crate::rules::games::{GO_BACK, Move, Outcome};

/// The work of one move, apart from a script's own.
const WORK_PER_MOVE: usize = 150;
/// How much of the interpreter's count of work makes one unit of ours.
const SCENE_WORK_PER_UNIT: usize = 8;
/// What it is taken to cost to have a play judged.
const WORK_PER_OFFER: usize = 20_000;

/// A state of the game, with the play that has led to it.
#[derive(Clone)]
pub(super) struct Position {
    pub state: State,
    /// The index of its last move in the search's `moves_made`.
    last_move: Option<usize>,
    /// How many moves have been made.
    pub depth: usize,
}

/// One search for a play of one game.
pub(super) struct GameSearch<'c, 'a> {
    pub player: &'c mut GamePlayer<'a>,
    pub aim: &'c GameAim,
    /// The game's `play` step.
    pub step: StepId,
    /// The moment before the game began, which tells it from any later game.
    before: Arc<Moment>,
    /// Whether the caller accepts a finished play.
    accepts: &'c mut dyn FnMut(&[Action]) -> bool,
    /// The player's count of work at which the search is given up.
    pub work_limit: usize,
    /// Every move that has been made, each with the index of the one before it.
    moves_made: Vec<(Option<usize>, Action)>,
    /// The fingerprints of the results that have been offered, and of the positions at which giving up has been tried.
    tried: HashSet<u64>,
    /// For each outcome but the aim's, the last move of the first play that came to it.
    other_results: Vec<(Option<Outcome>, Option<usize>)>,
    has_accepted_play: bool,
    pub shortfall: Shortfall,
}

impl<'c, 'a> GameSearch<'c, 'a> {
    pub fn new(
        player: &'c mut GamePlayer<'a>,
        game: &RunningGame,
        aim: &'c GameAim,
        effort: usize,
        accepts: &'c mut dyn FnMut(&[Action]) -> bool,
    ) -> Self {
        Self {
            work_limit: player.work + effort,
            player,
            aim,
            step: game.step,
            before: game.before.clone(),
            accepts,
            moves_made: Vec::new(),
            tried: HashSet::default(),
            other_results: Vec::new(),
            has_accepted_play: false,
            shortfall: Shortfall::default(),
        }
    }

    /// Tries the strategies in turn, the cheapest first, until a play will do.
    pub fn run(mut self, start: &State) -> Result<(), Shortfall> {
        let start = Position {
            state: start.clone(),
            last_move: None,
            depth: 0,
        };
        if let Some(start) = self.advance(&start, None) {
            self.replay_known_plays(&start);
            self.play_plainly(&start);
            if self.fight_report(&start.state).is_some() {
                self.fight(&start);
            } else {
                self.solve_puzzle(&start);
            }
            if self.aim.is_flexible && !self.has_accepted_play {
                self.advance(&start, Some(Action::GiveUp));
            }
        }
        if self.aim.is_flexible {
            for (outcome, last_move) in std::mem::take(&mut self.other_results) {
                self.offer(outcome, last_move);
            }
        }
        if self.has_accepted_play {
            Ok(())
        } else {
            Err(self.shortfall)
        }
    }

    /// Whether a play has been accepted, or the effort is spent.
    pub fn is_done(&self) -> bool {
        self.has_accepted_play || self.player.work >= self.work_limit
    }

    /// The game that is being searched, as it is in a state, unless the story has left it.
    pub fn game<'s>(&self, state: &'s State) -> Option<&'s RunningGame> {
        find_game(state, &self.before)
    }

    /// The moves that are worth trying in a state: all but giving up, and going back from one of a game's own menus.
    pub fn moves(&self, state: &State) -> Vec<Action> {
        if state.waiting == Waiting::Answer {
            return vec![Action::Answer(String::new())];
        }
        let scene = &self.player.scene;
        let mut moves = Vec::new();
        if let Some(amount) = scene.prompt(state).amount {
            let middle = amount.low + (amount.high - amount.low) / amount.step / 2 * amount.step;
            moves.extend([amount.low, middle, amount.high].map(|number| Action::Move(Move::Number(number))));
            moves.dedup();
        }
        for (offer, action) in scene.picks(state) {
            if offer.locked.is_none() && offer.id != GO_BACK && action != Action::GiveUp {
                moves.push(action);
            }
        }
        moves
    }

    /// Makes a move on a copy of a position, or with `None` only lets the game make its own. Gives the position that this
    /// leads to, unless the move is refused or the game is then over.
    pub fn advance(&mut self, from: &Position, action: Option<Action>) -> Option<Position> {
        let mut next = from.clone();
        let result = self.act(&mut next.state, action.clone());
        if let Some(action) = action {
            self.moves_made.push((from.last_move, action));
            next.last_move = Some(self.moves_made.len() - 1);
            next.depth += 1;
        }
        match result {
            Err(Stop::Refused { .. }) => return None,
            Err(Stop::Fault(fault)) => {
                if self.tried.insert(FixedState::default().hash_one(fault.span)) {
                    self.offer(None, next.last_move);
                }
                return None;
            }
            Ok(()) => self.note_progress(&next.state),
        }
        if is_over(&next.state, &self.before) {
            self.conclude(&next);
            return None;
        }
        self.consider_giving_up(&next);
        Some(next)
    }

    /// Does something to a state, and runs on to the next decision or to the game's end. Nothing is offered or noted.
    pub fn act(&mut self, state: &mut State, action: Option<Action>) -> Result<(), Stop> {
        let scene = &mut self.player.scene;
        let work_before = scene.work();
        scene.cues.clear();
        let mut result = action.map_or(Ok(()), |action| scene.act(state, action));
        if result.is_ok() {
            result = scene.run_until(state, |_, state| is_over(state, &self.before));
        }
        self.player.work += WORK_PER_MOVE + 10 * scene.cues.len() + (scene.work() - work_before) / SCENE_WORK_PER_UNIT;
        self.shortfall.moves += 1;
        result
    }

    fn note_progress(&mut self, state: &State) {
        self.shortfall.has_chance |= state.now.dice != self.before.dice;
        if let Some(report) = self.fight_report(state) {
            let least = self.shortfall.least_remaining.get_or_insert(report.remaining);
            *least = report.remaining.min(*least);
        }
        let Some(running) = self.game(state) else { return };
        self.shortfall.best_score = self.shortfall.best_score.max(running.game.score());
        self.shortfall.interludes.extend(&running.fired);
    }

    /// Gives up on a copy of a position, if the aim may be to lose and nothing like it has been given up before.
    fn consider_giving_up(&mut self, position: &Position) {
        let is_at_own_prompt = position.state.waiting == Waiting::Move
            && position.state.game().is_some_and(|running| running.step == self.step);
        if matches!(self.aim.outcome, Some(Outcome::Lose) | None)
            && is_at_own_prompt
            && !self.is_done()
            && self.tried.insert(self.fingerprint_of_result(&position.state, None))
        {
            self.advance(position, Some(Action::GiveUp));
        }
    }

    /// Offers a finished play if it has the aim's outcome and a result unlike any before it.
    fn conclude(&mut self, end: &Position) {
        let outcome = self.outcome_in(&end.state);
        if let Some(outcome) = outcome {
            note_once(&mut self.shortfall.outcomes, outcome);
        }
        if self.aim.outcome.is_some() && self.aim.outcome != outcome {
            if self.other_results.iter().all(|&(known, _)| known != outcome) {
                self.other_results.push((outcome, end.last_move));
            }
        } else if self.tried.insert(self.fingerprint_of_result(&end.state, outcome)) {
            self.offer(outcome, end.last_move);
        }
    }

    /// The outcome that the game has just come to. A visit has no result to wait at, so only its cue is left.
    fn outcome_in(&self, state: &State) -> Option<Outcome> {
        if let Some(running) = self.game(state) {
            return running.result.as_ref().map(|result| result.outcome);
        }
        self.player.scene.cues.iter().find_map(|cue| match cue {
            Cue::GameEnded(step, result) if *step == self.step => Some(result.outcome),
            _ => None,
        })
    }

    fn offer(&mut self, outcome: Option<Outcome>, last_move: Option<usize>) {
        if self.has_accepted_play {
            return;
        }
        let moves = self.moves_up_to(last_move);
        if (self.accepts)(&moves) {
            self.has_accepted_play = true;
            self.player.remember(self.step, outcome, &moves);
        } else {
            self.player.work += WORK_PER_OFFER;
        }
    }

    fn moves_up_to(&self, last_move: Option<usize>) -> Vec<Action> {
        let indices = std::iter::successors(last_move, |&index| self.moves_made[index].0);
        let mut moves: Vec<Action> = indices.map(|index| self.moves_made[index].1.clone()).collect();
        moves.reverse();
        moves
    }

    pub fn moves_to(&self, position: &Position) -> Vec<Action> {
        self.moves_up_to(position.last_move)
    }

    fn is_own_prefix(&self, best_prefix: &BestPrefix) -> bool {
        best_prefix.step == self.step && best_prefix.dice == self.before.dice
    }

    /// Keeps the play that leads to a position, for a later search of this game to go on from.
    pub fn keep_best_prefix(&mut self, position: &Position) {
        let best_prefix = BestPrefix {
            step: self.step,
            dice: self.before.dice.clone(),
            moves: self.moves_to(position),
        };
        let best_prefixes = &self.player.best_prefixes;
        match best_prefixes.iter().position(|known| self.is_own_prefix(known)) {
            Some(index) => self.player.best_prefixes[index] = best_prefix,
            None => self.player.best_prefixes.push(best_prefix),
        }
    }

    /// The position that an earlier search of this game has got to.
    pub fn replay_best_prefix(&mut self, start: &Position) -> Option<Position> {
        let best_prefix = self
            .player
            .best_prefixes
            .iter()
            .find(|known| self.is_own_prefix(known))?;
        self.play_moves(start, &best_prefix.moves.clone())
    }

    /// Tells apart all that the story's own steps have done during the game.
    pub fn fingerprint_of_story(&self, state: &State) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        (state.now.at, state.waiting).hash(&mut hasher);
        let Some(play) = self.player.scene.story.play(self.step) else {
            return hasher.finish();
        };
        if play.interludes().next().is_some() {
            self.game(state).map(|running| &running.fired).hash(&mut hasher);
            for (_, value) in state.now.world.vars.iter() {
                value.hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// Tells apart all that the story can ask of a game that has ended.
    fn fingerprint_of_result(&self, state: &State, outcome: Option<Outcome>) -> u64 {
        let world = &state.now.world;
        let mut hasher = FixedState::default().build_hasher();
        (outcome, self.fingerprint_of_story(state), &world.last_facts, world.gold).hash(&mut hasher);
        self.game(state).map(|running| running.game.score()).hash(&mut hasher);
        for (_, count) in world.items.iter() {
            count.hash(&mut hasher);
        }
        hasher.finish()
    }

    /// How many of the aim's interludes have run.
    pub fn wanted_interludes_run(&self, state: &State) -> usize {
        let Some(running) = self.game(state) else { return 0 };
        self.aim
            .interludes
            .iter()
            .filter(|body| running.fired.contains(body))
            .count()
    }
}

fn find_game<'s>(state: &'s State, before: &Arc<Moment>) -> Option<&'s RunningGame> {
    let mut games = state.now.frames.iter().filter_map(StackFrame::game);
    games.find(|running| Arc::ptr_eq(&running.before, before))
}

/// Whether the game that began after some moment has its result, or has been left.
fn is_over(state: &State, before: &Arc<Moment>) -> bool {
    find_game(state, before).is_none_or(|running| running.result.is_some())
}
