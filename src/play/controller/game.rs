//! A game as a scene: starting it, ending it, and going on by its outcome.

use std::sync::Arc;

use super::{Cue, GameResult, Moment, RunningGame, SceneController, StackFrame, State, Stop, Waiting, words};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::rules::expr::{Env, Read};
use crate::rules::games::{Game, GameKind, GameSettings, MoveContext, Outcome, Prompt, Refusal, Settlement};
use crate::rules::world::{Dice, Ledger, World};
use crate::story::Play;

/// The innermost game among some frames.
pub(super) fn running_in(frames: &mut [StackFrame]) -> Option<&mut RunningGame> {
    frames.iter_mut().rev().find_map(|frame| {
        if let StackFrame::Game(running) = frame {
            Some(Arc::make_mut(running))
        } else {
            None
        }
    })
}

/// Drops the frames above the innermost game, and gives whether there is one.
fn unwind_to_game(frames: &mut Vec<StackFrame>) -> bool {
    let game = frames.iter().rposition(|frame| frame.game().is_some());
    frames.truncate(game.map_or(frames.len(), |at| at + 1));
    game.is_some()
}

impl<'a> SceneController<'a> {
    /// Takes the innermost game off the stack, with all that runs over it, and gives back the music that it interrupted.
    fn pop_game(&self, state: &mut State) {
        if let Some(running) = state
            .game()
            .filter(|_| self.playing(state).is_some_and(|play| play.music.is_some()))
        {
            state.now.stage.music = running.before.stage.music;
        }
        if unwind_to_game(&mut state.now.frames) {
            state.now.frames.pop();
        }
    }
    /// The moves that the running game offers; none while it waits for anything else.
    pub fn prompt(&self, state: &State) -> Prompt {
        let running = state.game().filter(|_| state.waiting == Waiting::Move);
        running
            .map(|running| running.game.prompt(self.presenter(&state.now.world)))
            .unwrap_or_default()
    }

    /// The `play` step of the running game.
    pub fn playing(&self, state: &State) -> Option<&'a Play> {
        self.story.play(state.game()?.step)
    }

    fn move_context<'t>(&self, kind: &GameKind, world: &'t mut World, dice: &'t mut Dice) -> MoveContext<'t>
    where
        'a: 't,
    {
        let ledger = Ledger {
            members_can_fall: kind.is_deadly,
            ..Ledger::new(world, &self.story.catalog)
        };
        let (told, spoken, card, moments) = Default::default();
        MoveContext {
            ledger,
            dice,
            language: self.language,
            told,
            spoken,
            card,
            moments,
            is_heard: &|_| false,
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
        let mut cx = self.move_context(&play.game, &mut now.world, &mut now.dice);
        let started = (play.game.start)(&play.game, settings, &mut cx);
        self.work += cx.work;
        let refused = |refusal: Refusal| {
            Diagnostic::new(Code::Runtime, self.story.steps[now.at].span, refusal.message).hint(refusal.hint)
        };
        started.map_err(|refusal| cx.fault.unwrap_or_else(|| refused(refusal)))
    }

    pub(super) fn start_game(&mut self, state: &mut State, play: &Play) -> Result<(), Stop> {
        let step = state.now.at;
        if state.game().is_some() {
            let fault = Diagnostic::new(
                Code::Runtime,
                self.story.steps[step].span,
                "a game cannot start inside a game",
            );
            return Err(fault
                .hint("end the first one before this, with an `outcome` or a `goto`")
                .into());
        }
        let given = play.with.iter().map(|(setting, given)| (setting, given));
        let settings = GameSettings::work_out(given, |number| self.value(state, number).map(|value| value.number()))?;
        let before = Arc::new(state.now.clone());
        let game = self.set_up(play, &settings, &mut state.now)?;
        let (kind, settings) = (play.game.clone(), Arc::new(settings));
        let running = RunningGame {
            step,
            kind,
            settings,
            game,
            fired: Vec::new(),
            agenda: Default::default(),
            supposed: None,
            before,
            result: None,
        };
        state.now.frames.push(StackFrame::Game(Arc::new(running)));
        state.now.stage.music = play.music.unwrap_or(state.now.stage.music);
        (state.waiting, state.line) = (Waiting::Move, None);
        self.note_meters(state);
        self.cues.push(Cue::GameBegan(step));
        Ok(())
    }

    /// Lets the running game act, and gives the lines for its result card.
    pub(super) fn in_game(
        &mut self,
        state: &mut State,
        act: impl FnOnce(&mut RunningGame, &mut MoveContext),
    ) -> Result<Vec<String>, Stop> {
        let entries = self.playing(state).map_or(&[][..], |play| &play.during);
        let Moment {
            frames, world, dice, ..
        } = &mut state.now;
        let Some(running) = running_in(frames) else {
            return Ok(Vec::new());
        };
        let fired = running.fired.clone();
        let is_heard = |moment| {
            entries
                .iter()
                .any(|entry| entry.hears(&[moment], false) && (entry.repeats || !fired.contains(&entry.body)))
        };
        let mut cx = MoveContext {
            is_heard: &is_heard,
            ..self.move_context(&running.kind, world, dice)
        };
        act(running, &mut cx);
        let MoveContext {
            told,
            spoken,
            card,
            moments,
            fault,
            work: labor,
            ..
        } = cx;
        self.work += labor;
        self.cues.extend(
            told.into_iter()
                .map(Cue::Told)
                .chain(spoken.into_iter().map(|(who, words)| Cue::Spoken(who, words))),
        );
        self.cues.extend(moments.iter().copied().map(Cue::GameMoment));
        if !moments.is_empty() {
            self.hear(state, &moments);
        }
        fault.map_or(Ok(card), |fault| Err(fault.into()))
    }

    /// Ends the running game, and goes on to its result.
    pub(super) fn settle(&mut self, state: &mut State, how: Settlement, outcome: Outcome) -> Result<(), Stop> {
        let card = self.in_game(state, |running, cx| running.game.settle(how, cx))?;
        self.conclude(
            state,
            outcome,
            if let Settlement::Forced(_, score) = how {
                score
            } else {
                None
            },
            card,
        );
        Ok(())
    }

    pub(super) fn give_up(&mut self, state: &mut State) -> Result<(), Stop> {
        let outcome = self.playing(state).and_then(|play| play.game.surrender());
        self.settle(state, Settlement::GaveUp, outcome.ok_or(Stop::refused(words::NOT_NOW))?)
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
        self.settle(state, Settlement::Forced(outcome, score), outcome)
    }

    /// Ends the running game after a cheat, an entry or an action, if it has such an outcome. Whatever else had
    /// interrupted it is dropped.
    pub(super) fn end_from_within(&mut self, state: &mut State, outcome: Outcome) -> Result<(), Stop> {
        if state
            .game()
            .is_some_and(|running| running.kind.outcomes.contains(&outcome))
        {
            unwind_to_game(&mut state.now.frames);
            self.settle(state, Settlement::Forced(outcome, None), outcome)?;
        }
        Ok(())
    }

    fn conclude(&mut self, state: &mut State, outcome: Outcome, score: Option<i64>, mut card: Vec<String>) {
        let Some(play) = self.playing(state) else { return };
        let last: Vec<_> = play
            .last_facts
            .iter()
            .map(|&fact| (fact, self.env(state).read(Read::Game(fact))))
            .collect();
        let Some(running) = running_in(&mut state.now.frames) else {
            return;
        };
        for (fact, value) in last {
            Arc::make_mut(&mut state.now.world.last_facts).insert((running.step, fact), value);
        }
        running.agenda = Default::default();
        card.insert(0, running.game.heading(outcome, self.presenter(&state.now.world)));
        let result = GameResult {
            outcome,
            score: score.unwrap_or_else(|| running.game.score()),
            card,
        };
        (state.now.at, state.now.world.score) = (running.step, result.score);
        self.cues.push(Cue::GameEnded(running.step, result.clone()));
        (running.result, state.waiting) = (Some(result), Waiting::Result);
        if play.game.is_visit() {
            self.leave_game(state);
        }
    }

    pub(super) fn leave_game(&mut self, state: &mut State) {
        let (Some(play), Some(result)) = (
            self.playing(state),
            state.game().and_then(|running| running.result.as_ref()),
        ) else {
            return;
        };
        if play.is_fatal(result.outcome) {
            state.waiting = Waiting::GameOver;
        } else {
            let branch = play.branch(result.outcome);
            self.pop_game(state);
            state.line = None;
            self.branch(state, branch);
        }
    }

    /// Starts a lost battle again, with all as it was before but the dice.
    pub(super) fn retry(&mut self, state: &mut State) -> Result<(), Stop> {
        let before = state.game().ok_or(Stop::refused(words::NOT_NOW))?.before.clone();
        state.now = Moment {
            dice: state.now.dice.clone(),
            ..Moment::clone(&before)
        };
        state.waiting = Waiting::Nothing;
        Ok(())
    }

    pub(super) fn abandon_game(&mut self, state: &mut State) {
        // Nothing more is asked of a game that is left, so nothing that goes wrong in it matters.
        _ = self.in_game(state, |running, cx| running.game.settle(Settlement::Abandoned, cx));
        if let Some(running) = state.game() {
            state.now.world.score = running.game.score();
            self.pop_game(state);
        }
    }
}
