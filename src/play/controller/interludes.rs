//! What the story does between a game's moves: the entries of `during`, and the author's own actions.

use std::collections::BTreeSet;

use super::text::Showing;
use super::{SceneController, Shown, StackFrame, State, Stop};
use crate::base::id::BlockId;
use crate::rules::games::{Game, GameCommand, GameMoment, Move, MoveContext, Outcome, Settlement};
use crate::story::{DuringEntry, Play};

/// What remains to be done before a game takes its next move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Agenda {
    /// Whether the entries of `during` are being gone through, after a moment or an action.
    pub is_sweeping: bool,
    /// The entries whose moment has come, and that have not been reached yet.
    pub due: BTreeSet<BlockId>,
    /// Whether the game was about to end at that moment, so that only the entries in `due` count.
    pub is_ending: bool,
    /// Whether an action has yet to cost its turn.
    pub owes_turn: bool,
    /// Whether the game has yet to finish a move, and be asked if that has ended it.
    pub has_moved: bool,
}

impl Agenda {
    fn end_sweep(&mut self) {
        self.is_sweeping = false;
        self.due.clear();
        self.is_ending = false;
    }
}

/// Steps that run over a game: the body of an entry of `during`, or of an action.
struct Interlude {
    body: BlockId,
    /// How the game ends after the steps.
    outcome: Option<Outcome>,
    is_aside: bool,
}

impl SceneController<'_> {
    /// Does the next thing that must come before the game's next move, and tells whether there was any.
    pub(super) fn attend_to_game(&mut self, state: &mut State) -> Result<bool, Stop> {
        if self.start_awaited_game(state)? {
            return Ok(true);
        }
        let (Some(play), Some(running)) = (self.playing(state), state.game()) else {
            return Ok(false);
        };
        let agenda = &running.agenda;
        if agenda.is_sweeping {
            let has_fired = self.fire_due_entry(state, play)?;
            if !has_fired && let Some(running) = state.game_mut() {
                running.agenda.end_sweep();
            }
        } else if agenda.owes_turn {
            self.pass_turn(state)?;
        } else if agenda.has_moved {
            self.finish_move(state)?;
        } else if !self.fire_due_entry(state, play)? {
            self.offer_actions(state, play)?;
            return Ok(false);
        }
        Ok(true)
    }

    /// Makes an action cost its turn.
    fn pass_turn(&mut self, state: &mut State) -> Result<(), Stop> {
        self.in_game(state, |running, cx| {
            running.agenda = Agenda {
                has_moved: true,
                ..Agenda::default()
            };
            running.forget_supposition();
            running.game.pass_turn(cx);
        })?;
        Ok(())
    }

    /// Lets a move go on to its next moment. Once it has no more, ends the game if that is over.
    fn finish_move(&mut self, state: &mut State) -> Result<(), Stop> {
        self.in_game(state, |running, cx| {
            running.game.proceed(cx);
            running.agenda.has_moved = !cx.moments.is_empty();
        })?;
        let is_finished = state.game().is_some_and(|running| !running.agenda.has_moved);
        if is_finished
            && let Some(how) = self.ending(state)
            && let Settlement::Played(outcome) | Settlement::Forced(outcome, _) = how
        {
            self.settle(state, how, outcome)?;
        }
        Ok(())
    }

    /// How the running game would end if it were judged now.
    fn ending(&self, state: &State) -> Option<Settlement> {
        let running = state.game()?;
        if let Some(supposed) = running.supposed_ending() {
            return Some(supposed);
        }
        let outcome = running.game.outcome(self.presenter(&state.now.world))?;
        Some(Settlement::Played(outcome))
    }

    /// Makes due the entries that wait for any of these moments.
    pub(super) fn hear(&self, state: &mut State, moments: &[GameMoment]) {
        let (Some(play), Some(running)) = (self.playing(state), state.game()) else {
            return;
        };
        if !play.has_timed_entries {
            return;
        }
        let is_ending = self.ending(state).is_some();
        let mut due = BTreeSet::new();
        for entry in &play.during {
            if can_fire(entry, &running.fired) && entry.hears(moments, is_ending) {
                due.insert(entry.body);
            }
        }
        let Some(running) = state.game_mut() else { return };
        running.turns_over += i64::from(moments.contains(&GameMoment::TurnOver));
        if !due.is_empty() {
            running.agenda.is_sweeping = true;
            running.agenda.due = due;
            running.agenda.is_ending = is_ending;
        }
    }

    /// Starts the first entry that is due and whose condition holds, and tells whether there was one.
    fn fire_due_entry(&mut self, state: &mut State, play: &Play) -> Result<bool, Stop> {
        let ruled_out = take_entries_ruled_out(state);
        for (index, entry) in play.during.iter().enumerate().skip(ruled_out) {
            if take_if_due(state, entry) && self.holds(state, entry.condition.as_ref())? {
                let changes_nothing = entry.outcome.is_none() && self.story.only_speaks(entry.body);
                if changes_nothing && let Some(running) = state.game_mut() {
                    running.entries_ruled_out = index + 1;
                }
                self.fire(state, entry)?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Starts an entry of `during`, due or not. [`Self::resume`] runs it.
    pub fn fire(&mut self, state: &mut State, entry: &DuringEntry) -> Result<(), Stop> {
        let interlude = Interlude {
            body: entry.body,
            outcome: entry.outcome,
            is_aside: entry.is_aside,
        };
        self.begin_interlude(state, interlude)
    }

    fn begin_interlude(&mut self, state: &mut State, interlude: Interlude) -> Result<(), Stop> {
        if let Some(running) = state.game_mut() {
            running.fired.insert(interlude.body);
        }
        let frame = StackFrame::Call {
            from: state.now.at,
            outcome: interlude.outcome,
            is_aside: interlude.is_aside,
            shadowed: Box::default(),
        };
        self.push(state, frame)?;
        self.branch(state, Some(interlude.body));
        Ok(())
    }

    /// The author's actions that show just now: none unless the game waits for the player, between turns.
    pub(super) fn actions(&self, state: &State, play: &Play) -> Result<Vec<Shown>, Stop> {
        let mut shown = Vec::new();
        let Some(running) = state.game() else { return Ok(shown) };
        if play.actions.is_empty() || !running.game.is_between_turns() || self.forced_action(state).is_some() {
            return Ok(shown);
        }
        for (index, action) in play.actions.iter().enumerate() {
            let is_spent = action.option.once && running.fired.contains(&action.option.body);
            if !is_spent {
                shown.extend(self.as_shown(state, index, &action.option)?);
            }
        }
        Ok(shown)
    }

    fn offer_actions(&mut self, state: &mut State, play: &Play) -> Result<(), Stop> {
        for action in self.actions(state, play)? {
            if let Some(reason) = action.locked {
                self.show(state, reason.text, Showing::Again)?;
            }
            self.show(state, action.text.text, Showing::Again)?;
        }
        Ok(())
    }

    pub(super) fn take_action(&mut self, state: &mut State, index: usize) -> Result<(), Stop> {
        let play = self.playing(state).ok_or_else(Stop::not_now)?;
        let offered = self.actions(state, play)?;
        if !offered.iter().any(|shown| shown.is_open_at(index)) {
            return Err(Stop::not_now());
        }
        let action = &play.actions[index];
        // Actions are on offer all the time, so it is being taken that moves their alternatives on.
        self.show(state, action.option.text, Showing::Anew)?;
        if let Some(place) = action.option.place {
            state.count_visit(place);
        }
        if let Some(running) = state.game_mut() {
            running.agenda.is_sweeping = true;
            running.has_been_played = true;
            running.agenda.owes_turn = play.game.lists_actions;
        }
        let interlude = Interlude {
            body: action.option.body,
            outcome: action.outcome,
            is_aside: false,
        };
        self.begin_interlude(state, interlude)
    }

    pub(super) fn make_move(&mut self, state: &mut State, chosen: &Move) -> Result<(), Stop> {
        if !self.prompt(state).allows(chosen) {
            return Err(Stop::not_now());
        }
        if *chosen != Move::Go
            && let Some(running) = state.game_mut()
        {
            running.has_been_played = true;
        }
        self.change_game(state, |game, cx| game.apply(chosen, cx))
    }

    pub(super) fn command(&mut self, state: &mut State, command: GameCommand) -> Result<(), Stop> {
        self.change_game(state, |game, cx| game.run_command(command, cx))
    }

    /// Lets the running game do something that may bring moments, or end it.
    pub(super) fn change_game(
        &mut self,
        state: &mut State,
        change: impl FnOnce(&mut dyn Game, &mut MoveContext),
    ) -> Result<(), Stop> {
        self.in_game(state, |running, cx| {
            running.agenda.has_moved = true;
            running.forget_supposition();
            change(&mut *running.game, cx);
        })?;
        Ok(())
    }
}

/// Whether an entry can still fire, after those that have `fired`.
pub(super) fn can_fire(entry: &DuringEntry, fired: &BTreeSet<BlockId>) -> bool {
    entry.repeats || !fired.contains(&entry.body)
}

/// How many entries the next test can pass over. Any test after that starts from the first again.
pub(super) fn take_entries_ruled_out(state: &mut State) -> usize {
    let count = state.game().map_or(0, |running| running.entries_ruled_out);
    if count > 0
        && let Some(running) = state.game_mut()
    {
        running.entries_ruled_out = 0;
    }
    count
}

/// Tells whether an entry is due, and takes it off the agenda. One that waits for no moment is due between any two
/// turns, until it has fired.
fn take_if_due(state: &mut State, entry: &DuringEntry) -> bool {
    let Some(running) = state.game() else { return false };
    if !running.agenda.due.contains(&entry.body) {
        return !entry.is_timed()
            && !running.agenda.is_ending
            && !running.fired.contains(&entry.body)
            && running.game.is_between_turns();
    }
    if let Some(running) = state.game_mut() {
        running.agenda.due.remove(&entry.body);
    }
    true
}
