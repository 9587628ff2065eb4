//! What the story does between a game's moves: the entries of `during`, and the author's own actions.

use std::sync::Arc;

use super::game::running_in;
use super::text::Showing;
use super::{SceneController, Shown, StackFrame, State, Stop, words};
use crate::base::id::BlockId;
use crate::rules::expr::{Read, Value};
use crate::rules::games::GameMoment;
use crate::rules::games::{GameCommand, Move, Outcome, Settlement};
use crate::story::{DuringEntry, Play};

/// What remains to be done before a game takes its next move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Agenda {
    /// Whether the entries are being gone through, after a moment or an action.
    pub is_sweeping: bool,
    /// Those whose moment has come, and that have not been reached yet.
    pub due: Vec<BlockId>,
    /// Whether the game was about to end at that moment, so that only those count.
    pub is_ending: bool,
    /// Whether an action has yet to cost its turn.
    pub owes_turn: bool,
    /// Whether the game has yet to finish a move, and be asked if that has ended it.
    pub has_moved: bool,
}

/// A way that a checker takes a game to have gone, within what the game declares.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Supposition {
    /// What its facts and its score are, until it really moves.
    pub facts: Vec<(Read, Value)>,
    /// The moments that have just come.
    pub moments: &'static [GameMoment],
    /// The outcome and score that it is about to end with.
    pub ending: Option<(Outcome, i64)>,
}

impl SceneController<'_> {
    fn agenda(state: &mut State) -> Option<&mut Agenda> {
        running_in(&mut state.now.frames).map(|running| &mut running.agenda)
    }

    /// Makes the entries due that wait for some moments.
    pub(super) fn hear(&self, state: &mut State, moments: &[GameMoment]) {
        let Some((play, running)) = self
            .playing(state)
            .zip(state.game())
            .filter(|(play, _)| play.has_timed_entries())
        else {
            return;
        };
        let is_ending = self.ending(state).is_some();
        let hears = |entry: &&DuringEntry| {
            entry.hears(moments, is_ending) && (entry.repeats || !running.fired.contains(&entry.body))
        };
        let due: Vec<BlockId> = play.during.iter().filter(hears).map(|entry| entry.body).collect();
        if let Some(agenda) = Self::agenda(state).filter(|_| !due.is_empty()) {
            (agenda.is_sweeping, agenda.due, agenda.is_ending) = (true, due, is_ending);
        }
    }

    /// How the running game would end if it were judged now.
    fn ending(&self, state: &State) -> Option<Settlement> {
        let running = state.game()?;
        let supposed = running.supposed.as_ref().and_then(|supposed| supposed.ending);
        let supposed = supposed.map(|(outcome, score)| Settlement::Forced(outcome, Some(score)));
        supposed.or_else(|| {
            running
                .game
                .outcome(self.presenter(&state.now.world))
                .map(Settlement::Played)
        })
    }

    /// Does the next thing that must come before the game's next move, and tells whether there was any.
    pub(super) fn attend_to_game(&mut self, state: &mut State) -> Result<bool, Stop> {
        let (Some(play), Some(running)) = (self.playing(state), state.game()) else {
            return Ok(false);
        };
        let Agenda {
            is_sweeping,
            owes_turn,
            has_moved,
            ..
        } = running.agenda;
        if is_sweeping || !owes_turn && !has_moved {
            if self.fire_due_entry(state, play)? {
                return Ok(true);
            } else if !is_sweeping {
                return self.offer_actions(state, play).map(|()| false);
            } else if let Some(agenda) = Self::agenda(state) {
                *agenda = Agenda {
                    owes_turn,
                    has_moved,
                    ..Agenda::default()
                };
            }
        } else if owes_turn {
            self.in_game(state, |running, cx| {
                (running.agenda, running.supposed) = (
                    Agenda {
                        has_moved: true,
                        ..Agenda::default()
                    },
                    None,
                );
                running.game.pass_turn(cx);
            })?;
        } else {
            self.in_game(state, |running, cx| {
                running.game.proceed(cx);
                running.agenda.has_moved = !cx.moments.is_empty();
            })?;
            let is_done = state.game().is_some_and(|running| !running.agenda.has_moved);
            if let Some(how @ (Settlement::Played(outcome) | Settlement::Forced(outcome, _))) =
                self.ending(state).filter(|_| is_done)
            {
                self.settle(state, how, outcome)?;
            }
        }
        Ok(true)
    }

    /// Starts the first entry that is due, and tells whether one was.
    fn fire_due_entry(&mut self, state: &mut State, play: &Play) -> Result<bool, Stop> {
        for entry in &play.during {
            let Some(running) = state.game() else { break };
            let is_due = match running.agenda.due.iter().position(|&due| due == entry.body) {
                Some(at) => Self::agenda(state).map(|agenda| agenda.due.remove(at)).is_some(),
                None => {
                    !entry.is_timed()
                        && !running.agenda.is_ending
                        && !running.fired.contains(&entry.body)
                        && running.game.is_between_turns()
                }
            };
            if is_due && self.holds(state, entry.condition.as_ref())? {
                return self.fire(state, entry).map(|()| true);
            }
        }
        Ok(false)
    }

    /// Starts an entry of `during`, due or not. [`Scene::resume`] runs it.
    pub fn fire(&mut self, state: &mut State, entry: &DuringEntry) -> Result<(), Stop> {
        self.begin_interlude(state, entry.body, entry.outcome, entry.is_aside)
    }

    fn begin_interlude(
        &mut self,
        state: &mut State,
        body: BlockId,
        outcome: Option<Outcome>,
        is_aside: bool,
    ) -> Result<(), Stop> {
        if let Some(running) = running_in(&mut state.now.frames).filter(|running| !running.fired.contains(&body)) {
            running.fired.push(body);
        }
        self.push(
            state,
            StackFrame::Call {
                from: state.now.at,
                outcome,
                is_aside,
                shadowed: Box::default(),
            },
        )?;
        self.branch(state, Some(body));
        Ok(())
    }

    /// Takes the running game to have gone some way. [`Scene::resume`] then fires what that makes due.
    pub fn suppose(&self, state: &mut State, supposed: Arc<Supposition>) {
        if let Some(running) = running_in(&mut state.now.frames) {
            (running.agenda.has_moved, running.supposed) = (supposed.ending.is_some(), Some(supposed.clone()));
        }
        self.hear(state, supposed.moments);
    }

    /// The author's actions that show just now: none unless the game waits for the player, between turns.
    pub(super) fn actions(&self, state: &State, play: &Play) -> Result<Vec<Shown>, Stop> {
        let is_offered = |running: &&super::RunningGame| {
            !play.actions.is_empty() && running.game.is_between_turns() && self.forced_action(state).is_none()
        };
        let Some(running) = state.game().filter(is_offered) else {
            return Ok(Vec::new());
        };
        let options = play.actions.iter().map(|action| &action.option).enumerate();
        self.shown_of(
            state,
            options.filter(|(_, option)| !(option.once && running.fired.contains(&option.body))),
        )
    }

    fn offer_actions(&mut self, state: &mut State, play: &Play) -> Result<(), Stop> {
        for Shown { text, locked, .. } in self.actions(state, play)? {
            for shown in locked.into_iter().chain([text]) {
                self.show(state, shown.text, Showing::Again)?;
            }
        }
        Ok(())
    }

    pub(super) fn take_action(&mut self, state: &mut State, index: usize) -> Result<(), Stop> {
        let is_open = self
            .options(state)?
            .iter()
            .any(|shown| shown.index == index && shown.locked.is_none());
        let play = self
            .playing(state)
            .filter(|_| is_open)
            .ok_or(Stop::refused(words::NOT_NOW))?;
        let action = &play.actions[index];
        // They are on offer all the time, so it is being taken that moves their words on.
        self.show(state, action.option.text, Showing::Anew)?;
        if let Some(place) = action.option.place {
            super::flow::visit(state, place);
        }
        if let Some(agenda) = Self::agenda(state) {
            (agenda.is_sweeping, agenda.owes_turn) = (true, play.game.lists_actions);
        }
        self.begin_interlude(state, action.option.body, action.outcome, false)
    }

    pub(super) fn make_move(&mut self, state: &mut State, chosen: &Move) -> Result<(), Stop> {
        if !self.prompt(state).allows(chosen) {
            return Err(Stop::refused(words::NOT_NOW));
        }
        self.change_game(state, |game, cx| game.apply(chosen, cx))
    }

    pub(super) fn command(&mut self, state: &mut State, command: GameCommand) -> Result<(), Stop> {
        self.change_game(state, |game, cx| game.obey(command, cx))
    }

    /// Lets the running game do something that may bring moments, or end it.
    fn change_game(
        &mut self,
        state: &mut State,
        change: impl FnOnce(&mut dyn crate::rules::games::Game, &mut crate::rules::games::MoveContext),
    ) -> Result<(), Stop> {
        let changed = self.in_game(state, |running, cx| {
            (running.agenda.has_moved, running.supposed) = (true, None);
            change(&mut *running.game, cx);
        });
        changed.map(drop)
    }
}
