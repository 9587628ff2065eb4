//! A game as a scene: starting it, ending it, and going on by its outcome.

use std::sync::Arc;

use super::interludes::can_fire;
use super::{Agenda, Cue, GameResult, Moment, RunningGame, SceneController, StackFrame, State, Stop, Waiting};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::{EnemyId, GameFactId};
use crate::rules::expr::{Env, Read, Value};
use crate::rules::games::{Game, GameCommand, GameKind, GameSettings, MoveContext, Outcome, Prompt, Settlement};
use crate::rules::world::{Dice, Ledger, World};
use crate::story::Play;

/// Drops the frames above the innermost game, if there is one.
fn unwind_to_game(frames: &mut Vec<StackFrame>) {
    if let Some(position) = frames.iter().rposition(|frame| frame.game().is_some()) {
        frames.truncate(position + 1);
    }
}

impl<'a> SceneController<'a> {
    /// The moves that the running game offers; none while the story waits for anything else.
    pub fn prompt(&self, state: &State) -> Prompt {
        if state.waiting == Waiting::Move
            && let Some(running) = state.game()
        {
            return running.game.prompt(self.presenter(&state.now.world));
        }
        Prompt::default()
    }

    /// The `play` step of the running game.
    pub fn playing(&self, state: &State) -> Option<&'a Play> {
        self.story.play(state.game()?.step)
    }

    /// Whether a game has begun, or had a foe felled, since the cues were last taken, and can be settled before it moves by
    /// itself.
    pub(crate) fn is_unplayed(&self, state: &State) -> bool {
        if state.waiting != Waiting::Move {
            return false;
        }
        let Some(running) = state.game() else { return false };
        let is_held_back = |cue: &Cue| matches!(*cue, Cue::GameBegan(step) | Cue::Felled(step) if step == running.step);
        running.game.can_settle_early() && self.cues.iter().any(is_held_back)
    }

    fn move_context<'t>(&self, kind: &GameKind, world: &'t mut World, dice: &'t mut Dice) -> MoveContext<'t>
    where
        'a: 't,
    {
        let ledger = Ledger {
            members_can_fall: kind.is_deadly,
            ..Ledger::new(world, &self.story.catalog)
        };
        MoveContext {
            ledger,
            dice,
            language: self.language,
            told: Vec::new(),
            spoken: Vec::new(),
            card: Vec::new(),
            sounds: Vec::new(),
            moments: Vec::new(),
            has_listener: &|_| false,
            is_watched: self.are_games_watched(),
            fault: None,
            work: 0,
        }
    }

    /// A game as it starts at a moment, from the `play` step there.
    pub fn set_up(
        &mut self,
        play: &Play,
        settings: &GameSettings,
        now: &mut Moment,
    ) -> Result<Box<dyn Game>, Diagnostic> {
        let span = self.story.steps[now.at].span;
        let mut cx = self.move_context(&play.game, &mut now.world, &mut now.dice);
        let started = (play.game.start)(&play.game, settings, &mut cx);
        self.loop_guard.work += cx.work;
        self.cues.extend(cx.sounds.into_iter().map(Cue::Sound));
        started.map_err(|refusal| match cx.fault {
            Some(fault) => fault,
            None => Diagnostic::new(Code::Runtime, span, refusal.message).hint(refusal.hint),
        })
    }

    pub(super) fn start_game(&mut self, state: &mut State, play: &Play) -> Result<(), Stop> {
        if state.game().is_some() {
            let span = self.story.steps[state.now.at].span;
            let fault = Diagnostic::new(Code::Runtime, span, "a game cannot start inside a game")
                .hint("end the first one before this, with an `outcome` or a `goto`");
            return Err(fault.into());
        }
        self.push_game(state, play)
    }

    /// Starts the game of the current step, on top of whatever is under way.
    pub(super) fn push_game(&mut self, state: &mut State, play: &Play) -> Result<(), Stop> {
        let step = state.now.at;
        let given = play.with.iter().map(|(setting, given)| (setting, given));
        let settings = GameSettings::evaluate(given, |number| self.value(state, number).map(|value| value.number()))?;
        let before = Arc::new(state.now.clone());
        let game = self.set_up(play, &settings, &mut state.now)?;
        let running = RunningGame {
            step,
            kind: play.game.clone(),
            settings: Arc::new(settings),
            game,
            fired: Default::default(),
            agenda: Agenda::default(),
            supposed: None,
            has_been_played: false,
            turns_over: 0,
            entries_ruled_out: 0,
            before,
            result: None,
        };
        state.now.frames.push(StackFrame::Game(Arc::new(running)));
        state.now.stage.play_if_any(play.music);
        state.waiting = Waiting::Move;
        state.line = None;
        self.note_meters(state);
        self.cues.push(Cue::GameBegan(step));
        Ok(())
    }

    /// Lets the running game act, passes on what it tells, and gives the lines for its result card.
    pub(super) fn in_game(
        &mut self,
        state: &mut State,
        act: impl FnOnce(&mut RunningGame, &mut MoveContext),
    ) -> Result<Vec<String>, Stop> {
        let entries = self.playing(state).map_or(&[][..], |play| &play.during);
        let now = &mut state.now;
        let Some(running) = now.frames.iter_mut().rev().find_map(StackFrame::game_mut) else {
            return Ok(Vec::new());
        };
        running.entries_ruled_out = 0;
        let fired = running.fired.clone();
        let is_heard = |moment| {
            let is_ending = false;
            entries
                .iter()
                .any(|entry| can_fire(entry, &fired) && entry.hears(&[moment], is_ending))
        };
        let mut cx = MoveContext {
            has_listener: &is_heard,
            ..self.move_context(&running.kind, &mut now.world, &mut now.dice)
        };
        act(running, &mut cx);

        self.loop_guard.work += cx.work;
        self.cues.extend(cx.sounds.into_iter().map(Cue::Sound));
        self.cues.extend(cx.told.into_iter().map(Cue::Told));
        for (who, words) in cx.spoken {
            self.cues.push(Cue::Spoken(who, words));
        }
        self.cues.extend(cx.moments.iter().copied().map(Cue::GameMoment));
        let MoveContext {
            moments, card, fault, ..
        } = cx;
        if !moments.is_empty() {
            self.hear(state, &moments);
        }
        match fault {
            Some(fault) => Err(fault.into()),
            None => Ok(card),
        }
    }

    pub(super) fn give_up(&mut self, state: &mut State) -> Result<(), Stop> {
        let outcome = self.playing(state).and_then(|play| play.game.surrender());
        let outcome = outcome.ok_or_else(Stop::not_now)?;
        self.settle(state, Settlement::GaveUp, outcome)
    }

    pub(super) fn force_outcome(
        &mut self,
        state: &mut State,
        outcome: Outcome,
        score: Option<i64>,
    ) -> Result<(), Stop> {
        if !can_end_in(state, outcome) {
            return Err(Stop::not_now());
        }
        self.settle(state, Settlement::Forced(outcome, score), outcome)
    }

    /// The kinds of the foes that stand in the game which waits for a move, in their order.
    pub fn standing_foes(&self, state: &State) -> Vec<EnemyId> {
        if state.waiting != Waiting::Move {
            return Vec::new();
        }
        let Some(running) = state.game() else { return Vec::new() };
        let opponents = running.game.opponents(&self.story.catalog);
        opponents.iter().filter(|foe| foe.stands).map(|foe| foe.enemy).collect()
    }

    /// Makes a foe fall without a blow.
    pub(super) fn fell(&mut self, state: &mut State, enemy: EnemyId) -> Result<(), Stop> {
        if !self.standing_foes(state).contains(&enemy) {
            return Err(Stop::not_now());
        }
        self.cues.push(Cue::Felled(state.now.at));
        self.command(state, GameCommand::Fell(enemy))
    }

    /// Ends the running game after a cheat, an entry or an action, if it has such an outcome. Whatever else had
    /// interrupted it is dropped.
    pub(super) fn end_from_within(&mut self, state: &mut State, outcome: Outcome) -> Result<(), Stop> {
        if can_end_in(state, outcome) {
            unwind_to_game(&mut state.now.frames);
            self.settle(state, Settlement::Forced(outcome, None), outcome)?;
        }
        Ok(())
    }

    /// Ends the running game, and goes on to its result.
    pub(super) fn settle(&mut self, state: &mut State, how: Settlement, outcome: Outcome) -> Result<(), Stop> {
        let mut card = self.in_game(state, |running, cx| running.game.settle(how, cx))?;
        let (Some(play), Some(running)) = (self.playing(state), state.game()) else {
            return Ok(());
        };
        let step = running.step;
        let score = match how {
            Settlement::Forced(_, Some(score)) => score,
            _ => running.game.score(),
        };
        // The steps of the outcome may still ask for the game's facts, after the game is gone.
        let last_facts = self.read_facts(state, &play.last_facts);
        card.insert(0, running.game.heading(outcome, self.presenter(&state.now.world)));
        for (fact, value) in last_facts {
            Arc::make_mut(&mut state.now.world.last_facts).insert((step, fact), value);
        }

        let mut result = GameResult { outcome, score, card };
        if self.story.is_skill_game(step) {
            // The battle tells what comes of it.
            result.card.clear();
        } else {
            self.cues.push(Cue::GameEnded(step, result.clone()));
        }
        if let Some(running) = state.game_mut() {
            running.agenda = Agenda::default();
            running.result = Some(result);
        }
        state.now.at = step;
        state.now.world.score = score;
        state.waiting = Waiting::Result;
        if play.game.is_visit() {
            self.leave_game(state)?;
        }
        Ok(())
    }

    fn read_facts(&self, state: &State, facts: &[GameFactId]) -> Vec<(GameFactId, Value)> {
        let env = self.env(state);
        facts.iter().map(|&fact| (fact, env.read(Read::Game(fact)))).collect()
    }

    /// Goes on from a game's result: to the steps of its outcome, to a game over, or to the battle around it.
    pub(super) fn leave_game(&mut self, state: &mut State) -> Result<(), Stop> {
        let Some(play) = self.playing(state) else { return Ok(()) };
        let Some(result) = state.game().and_then(|running| running.result.as_ref()) else {
            return Ok(());
        };
        let outcome = result.outcome;
        if state.outer_game().is_some() {
            return self.land_skill(state, outcome);
        }
        if play.is_fatal(outcome) {
            state.waiting = Waiting::GameOver;
            return Ok(());
        }
        self.pop_game(state);
        state.line = None;
        self.branch(state, play.branch(outcome));
        Ok(())
    }

    /// Starts a lost battle again, with all as it was before but the dice.
    pub(super) fn retry(&mut self, state: &mut State) -> Result<(), Stop> {
        let running = state.game().ok_or_else(Stop::not_now)?;
        state.now = Moment {
            dice: state.now.dice.clone(),
            ..Moment::clone(&running.before)
        };
        state.waiting = Waiting::Nothing;
        Ok(())
    }

    /// Leaves every running game without an outcome.
    pub(super) fn abandon_game(&mut self, state: &mut State) {
        if state.outer_game().is_some() {
            self.pop_game(state);
        }
        // Nothing more is asked of a game that is left, so nothing that goes wrong in it matters.
        let _ = self.in_game(state, |running, cx| running.game.settle(Settlement::Abandoned, cx));
        if let Some(running) = state.game() {
            state.now.world.score = running.game.score();
            self.pop_game(state);
        }
    }

    /// Takes the innermost game off the stack, with all that runs over it, and brings back the music that it replaced.
    pub(super) fn pop_game(&self, state: &mut State) {
        let Some(running) = state.game() else { return };
        if self.playing(state).is_some_and(|play| play.music.is_some()) {
            state.now.stage.music = running.before.stage.music;
        }
        unwind_to_game(&mut state.now.frames);
        state.now.frames.pop();
    }
}

/// Whether a game is running that has this outcome.
fn can_end_in(state: &State, outcome: Outcome) -> bool {
    state
        .game()
        .is_some_and(|running| running.kind.outcomes.contains(&outcome))
}
