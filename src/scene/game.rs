//! A game as a scene: starting it, interrupting it, and going on by its outcome.

use std::sync::Arc;

use super::{Cue, Frame, GameResult, Moment, RunningGame, Scene, State, Stop, Waiting, words};
use crate::diagnostic::{Code, Diagnostic};
use crate::games::{Game, GameKind, Move, MoveContext, Outcome, Prompt, Refusal, Settings, Settlement};
use crate::story::Play;
use crate::world::{Dice, Ledger, World};

/// The innermost game among some frames.
fn running_in(frames: &mut [Frame]) -> Option<&mut RunningGame> {
    frames
        .iter_mut()
        .rev()
        .find_map(|frame| if let Frame::Game(running) = frame { Some(Arc::make_mut(running)) } else { None })
}

/// Drops the frames above the innermost game, and gives whether there is one.
fn unwind_to_game(frames: &mut Vec<Frame>) -> bool {
    let game = frames.iter().rposition(|frame| frame.game().is_some());
    frames.truncate(game.map_or(frames.len(), |at| at + 1));
    game.is_some()
}

/// Takes the innermost game off the stack, with all that runs over it.
fn pop_game(frames: &mut Vec<Frame>) {
    if unwind_to_game(frames) {
        frames.pop();
    }
}

impl<'a> Scene<'a> {
    /// The moves that the running game offers; none while it waits for anything else.
    pub fn prompt(&self, state: &State) -> Prompt {
        let running = state.game().filter(|_| state.waiting == Waiting::Move);
        running.map(|running| running.game.prompt(self.presenter(&state.now.world))).unwrap_or_default()
    }

    /// The `play` step of the running game.
    pub fn playing(&self, state: &State) -> Option<&'a Play> {
        self.story.play(state.game()?.step)
    }

    fn move_context<'t>(&self, kind: &GameKind, world: &'t mut World, dice: &'t mut Dice) -> MoveContext<'t>
    where
        'a: 't,
    {
        let ledger = Ledger { in_battle: kind.is_deadly, ..Ledger::new(world, &self.story.catalog) };
        MoveContext { ledger, dice, language: self.language, told: Vec::new(), card: Vec::new(), moments: Vec::new() }
    }

    /// A game as it starts at a moment.
    pub fn set_up(&self, play: &Play, settings: &Settings, now: &mut Moment) -> Result<Box<dyn Game>, Refusal> {
        (play.game.start)(settings, &mut self.move_context(&play.game, &mut now.world, &mut now.dice))
    }

    pub(super) fn start_game(&mut self, state: &mut State, play: &Play) -> Result<(), Stop> {
        let step = state.now.at;
        let fault =
            |message: String, hint| Diagnostic::new(Code::Runtime, self.story.steps[step].span, message).hint(hint);
        if state.game().is_some() {
            return Err(fault(
                "a game cannot start inside a game".into(),
                "end the first one before this, with an `outcome` or a `goto`",
            )
            .into());
        }
        let given = play.with.iter().map(|(setting, given)| (*setting, given));
        let settings = Settings::work_out(given, |number| self.value(state, number).map(|value| value.number()))?;
        let before = Arc::new(state.now.clone());
        let game =
            self.set_up(play, &settings, &mut state.now).map_err(|refusal| fault(refusal.message, refusal.hint))?;
        let (kind, settings) = (play.game.clone(), Arc::new(settings));
        let running = RunningGame { step, kind, settings, game, fired: Vec::new(), before, result: None };
        state.now.frames.push(Frame::Game(Arc::new(running)));
        (state.waiting, state.line) = (Waiting::Move, None);
        self.note_meters(state);
        self.cues.push(Cue::GameBegan(step));
        Ok(())
    }

    /// Lets the running game act. Gives what it returns, and the lines for its result card.
    fn in_game<T>(
        &mut self,
        state: &mut State,
        act: impl FnOnce(&mut dyn Game, &mut MoveContext) -> T,
    ) -> Option<(T, Vec<String>)> {
        let Moment { frames, world, dice, .. } = &mut state.now;
        let running = running_in(frames)?;
        let mut cx = self.move_context(&running.kind, world, dice);
        let result = act(&mut *running.game, &mut cx);
        self.cues.extend(cx.told.into_iter().map(Cue::Told).chain(cx.moments.into_iter().map(Cue::GameMoment)));
        Some((result, cx.card))
    }

    pub(super) fn make_move(&mut self, state: &mut State, chosen: &Move) -> Result<(), Stop> {
        if !self.prompt(state).allows(chosen) {
            return Err(Stop::refused(words::NOT_NOW));
        }
        if let Some((Some(outcome), card)) = self.in_game(state, |game, cx| game.apply(chosen, cx)) {
            self.conclude(state, outcome, None, card);
        }
        Ok(())
    }

    fn settle(&mut self, state: &mut State, how: Settlement, outcome: Outcome, score: Option<i64>) {
        if let Some(((), card)) = self.in_game(state, |game, cx| game.settle(how, cx)) {
            self.conclude(state, outcome, score, card);
        }
    }

    pub(super) fn give_up(&mut self, state: &mut State) {
        if let Some(play) = self.playing(state) {
            self.settle(state, Settlement::GaveUp, play.game.surrender(), None);
        }
    }

    pub(super) fn force_outcome(
        &mut self,
        state: &mut State,
        outcome: Outcome,
        score: Option<i64>,
    ) -> Result<(), Stop> {
        self.playing(state)
            .filter(|play| play.game.outcomes.contains(&outcome))
            .ok_or(Stop::refused(words::NOT_NOW))?;
        self.settle(state, Settlement::Forced(outcome, score), outcome, score);
        Ok(())
    }

    /// Ends the running game after a cheat or `during`, if it has such an outcome. Whatever else had interrupted it
    /// is dropped.
    pub(super) fn end_from_within(&mut self, state: &mut State, outcome: Outcome) {
        if state.game().is_some_and(|running| running.kind.outcomes.contains(&outcome)) {
            unwind_to_game(&mut state.now.frames);
            self.settle(state, Settlement::Forced(outcome, None), outcome, None);
        }
    }

    fn conclude(&mut self, state: &mut State, outcome: Outcome, score: Option<i64>, mut card: Vec<String>) {
        let (Some(play), Some(running)) = (self.playing(state), running_in(&mut state.now.frames)) else { return };
        card.insert(0, self.language.say(running.game.heading(outcome)).to_owned());
        let result = GameResult { outcome, score: score.unwrap_or_else(|| running.game.score()), card };
        (state.now.at, state.now.world.score) = (running.step, result.score);
        self.cues.push(Cue::GameEnded(running.step, result.clone()));
        (running.result, state.waiting) = (Some(result), Waiting::Result);
        // With only one way to end, there is no result to show.
        if play.game.outcomes.len() == 1 {
            self.leave_game(state);
        }
    }

    pub(super) fn leave_game(&mut self, state: &mut State) {
        let (Some(play), Some(result)) =
            (self.playing(state), state.game().and_then(|running| running.result.as_ref()))
        else {
            return;
        };
        if play.is_fatal(result.outcome) {
            state.waiting = Waiting::GameOver;
        } else {
            let branch = play.branch(result.outcome);
            pop_game(&mut state.now.frames);
            state.line = None;
            self.branch(state, branch);
        }
    }

    /// Starts a lost battle again, with all as it was before but the dice.
    pub(super) fn retry(&mut self, state: &mut State) -> Result<(), Stop> {
        let before = state.game().ok_or(Stop::refused(words::NOT_NOW))?.before.clone();
        state.now = Moment { dice: state.now.dice.clone(), ..Moment::clone(&before) };
        state.waiting = Waiting::Nothing;
        Ok(())
    }

    pub(super) fn abandon_game(&mut self, state: &mut State) {
        if let Some((score, _)) = self.in_game(state, |game, cx| {
            game.settle(Settlement::Abandoned, cx);
            game.score()
        }) {
            pop_game(&mut state.now.frames);
            state.now.world.score = score;
        }
    }

    /// Starts the first entry of `during` that is due, and tells whether one was.
    pub(super) fn fire_due_entry(&mut self, state: &mut State) -> Result<bool, Stop> {
        let (Some(play), Some(running)) = (self.playing(state), state.game()) else { return Ok(false) };
        for entry in
            play.during.iter().filter(|entry| !running.fired.contains(&entry.body) && running.game.is_between_turns())
        {
            if self.holds(state, entry.condition.as_ref())? {
                return self.fire(state, entry).map(|()| true);
            }
        }
        Ok(false)
    }

    /// Starts an entry of `during`, due or not. [`Scene::resume`] runs it.
    pub fn fire(&mut self, state: &mut State, entry: &crate::story::DuringEntry) -> Result<(), Stop> {
        if let Some(running) = running_in(&mut state.now.frames) {
            running.fired.push(entry.body);
        }
        self.push(state, Frame::Call { from: state.now.at, outcome: entry.outcome, shadowed: Box::default() })?;
        self.branch(state, Some(entry.body));
        Ok(())
    }
}
