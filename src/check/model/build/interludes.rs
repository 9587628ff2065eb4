//! Interludes: the steps that run between a game's moves, which are the entries of `during` and the author's actions.
//!
//! Whenever something has happened in a game, its entries are tested in order. One that fires runs on top of the game, and then
//! the testing starts again. When none is left, the game goes on or is judged.

use super::games::ActiveGame;
use super::moments::turn_limit;
use super::{Continuation, ModelBuilder};
use crate::base::id::{BlockId, StepId};
use crate::check::model::point::StepPhase;
use crate::check::model::stack::{ModelFrame, StackId};
use crate::check::model::{EdgeKind, Fact, GOLD, Interval, PointId, Term};
use crate::rules::expr::{Op, Read, Target};
use crate::rules::games::{GameMoment, Outcome};
use crate::story::{Condition, DuringEntry, Play, StepKind, Story};

/// Moments of a game that come at once.
#[derive(Clone, Copy)]
pub(super) struct MomentGroup<'m> {
    pub moments: &'m [GameMoment],
    /// Whether the game is about to end as they come.
    is_ending: bool,
}

impl<'m> MomentGroup<'m> {
    pub fn midgame(moments: &'m [GameMoment]) -> Self {
        Self {
            moments,
            is_ending: false,
        }
    }

    pub fn ending(moments: &'m [GameMoment]) -> Self {
        Self {
            moments,
            is_ending: true,
        }
    }

    fn is_awaited_by(self, entry: &DuringEntry) -> bool {
        entry.hears(self.moments, self.is_ending)
    }

    pub fn is_awaited_in(self, play: &Play) -> bool {
        play.during.iter().any(|entry| self.is_awaited_by(entry))
    }
}

fn has_not_fired(interlude: usize) -> Term {
    Term::from(Fact::Fired(interlude)).not()
}

/// The condition that the game is about to end. It is tracked only if some entry waits for a moment.
fn is_ending(play: &Play) -> Term {
    if play.has_timed_entries {
        Fact::Ending.into()
    } else {
        Term::FALSE
    }
}

/// The condition that the entry with this index has its `if` tested when its turn comes.
fn is_due(play: &Play, index: usize) -> Term {
    if play.during[index].is_timed() {
        Fact::Due(index).into()
    } else {
        has_not_fired(index).and(is_ending(play).not())
    }
}

/// The condition that `once` has not used up the action with this index.
fn is_action_unspent(play: &Play, index: usize) -> Term {
    if play.actions[index].option.once {
        has_not_fired(play.during.len() + index)
    } else {
        Term::TRUE
    }
}

/// Whether some entry waits for the moments that come before anything else in a game.
fn awaits_first_moments(game: ActiveGame) -> bool {
    MomentGroup::midgame(game.declared.first_moments).is_awaited_in(game.play)
}

/// The variables that some steps may set, or `None` if they may change anything else.
fn variables_set_by(story: &Story, body: BlockId) -> Option<Vec<Read>> {
    let mut variables = Vec::new();
    for step in story.steps_within(body) {
        if let StepKind::Set(statements) = &step.kind {
            for (assignment, _) in statements.iter() {
                let Target::Var(variable) = assignment.target else {
                    return None;
                };
                variables.push(Read::Var(variable));
            }
        } else if !step.kind.only_speaks() {
            return None;
        }
    }
    Some(variables)
}

/// The index of the first of some entries that waits for no moment, and whose condition the steps of `body` may change.
fn first_affected(story: &Story, body: BlockId, entries: &[DuringEntry]) -> Option<usize> {
    let variables = variables_set_by(story, body);
    if variables.as_ref().is_some_and(Vec::is_empty) {
        return None;
    }
    let is_affected = |condition: &Condition| match &variables {
        Some(variables) => condition.expr.reads().iter().any(|read| variables.contains(read)),
        None => true,
    };
    entries
        .iter()
        .position(|entry| !entry.is_timed() && entry.condition.as_ref().is_some_and(is_affected))
}

/// Testing the entries of `during`.
impl ModelBuilder<'_> {
    /// Clears what an earlier game has left in the facts about interludes.
    pub(super) fn reset_interludes(&mut self, game: ActiveGame) {
        for index in 0..game.play.interludes().count() {
            self.assign(Fact::Fired(index), false);
        }
        for (index, entry) in game.play.during.iter().enumerate() {
            if entry.is_timed() {
                self.assign(Fact::Due(index), false);
            }
        }
        if game.play.has_timed_entries {
            self.assign(Fact::Ending, false);
        }
        if awaits_first_moments(game) {
            self.assign(Fact::Begun, false);
        }
        if turn_limit(game).is_some() {
            self.assign(Fact::TurnsOver, 0);
        }
    }

    /// Makes the entries due that wait for some moments, and goes on to test them.
    pub(super) fn announce(&mut self, game: ActiveGame, group: MomentGroup) -> Continuation {
        for (index, entry) in game.play.during.iter().enumerate() {
            if group.is_awaited_by(entry) {
                let is_due = if entry.repeats {
                    Term::TRUE
                } else {
                    has_not_fired(index)
                };
                self.assign(Fact::Due(index), is_due);
            }
        }
        self.test_entries(game)
    }

    /// Goes on to test a game's entries, from the first.
    pub(super) fn test_entries(&mut self, game: ActiveGame) -> Continuation {
        self.test_entry(game.stack, game.step, game.play, 0)
    }

    /// Goes on to test the entries again, after the interlude with this `body`. The interpreter starts from the first, but
    /// those above an entry that has fired have just been tested, and only one that it has affected can fire now.
    pub(super) fn test_entries_after(
        &mut self,
        stack: StackId,
        step: StepId,
        play: &Play,
        body: BlockId,
    ) -> Continuation {
        let Ok(fired) = play.during.binary_search_by_key(&body, |entry| entry.body) else {
            return self.test_entry(stack, step, play, 0);
        };
        let first = first_affected(self.story, body, &play.during[..fired]);
        self.test_entry(stack, step, play, first.unwrap_or(fired + 1))
    }

    /// Evaluates the condition of the entry with this index, if there is one, and ends the edge where the story forks on it.
    pub(super) fn test_entry(&mut self, stack: StackId, step: StepId, play: &Play, index: usize) -> Continuation {
        if let Some(entry) = play.during.get(index)
            && let Some(condition) = &entry.condition
        {
            self.evaluate(stack, &condition.expr, condition.span, &is_due(play, index));
        }
        Continuation::point(stack, step, StepPhase::During(index))
    }

    /// One edge fires the entry with this index, and the other goes on to the next.
    pub(super) fn add_during_edges(&mut self, point: PointId, game: ActiveGame, index: usize) {
        let Some(entry) = game.play.during.get(index) else {
            self.add_edges_after_entries(point, game);
            return;
        };
        let fires = is_due(game.play, index).and(self.condition(game.stack, entry.condition.as_ref()));
        let clear_due = |builder: &mut Self| {
            if entry.is_timed() {
                builder.assign(Fact::Due(index), false);
            }
        };
        self.add_edge(point, EdgeKind::Course, fires.clone(), |builder| {
            let frame = ModelFrame::Interlude {
                play: game.step,
                outcome: entry.outcome,
                is_aside: entry.is_aside,
            };
            let stack = builder.push_within_limits(game.stack, frame, game.step);
            let continuation = builder.take_branch(stack, entry.body);
            builder.assign(Fact::Fired(index), true);
            clear_due(builder);
            continuation
        });
        self.add_edge(point, EdgeKind::Course, fires.not(), |builder| {
            clear_due(builder);
            builder.test_entry(game.stack, game.step, game.play, index + 1)
        });
    }

    /// The edges from the point at which no entry is left to fire. The game is judged if it was about to end, has its first
    /// moments if they have yet to come, is lost if the player cannot pay the least bet, and otherwise waits for a move.
    fn add_edges_after_entries(&mut self, point: PointId, game: ActiveGame) {
        let is_ending = is_ending(game.play);
        let is_beginning = if awaits_first_moments(game) {
            Term::from(Fact::Begun).not().and(is_ending.clone().not())
        } else {
            Term::FALSE
        };
        let goes_on = is_ending.clone().not().and(is_beginning.clone().not());
        let is_broke = match &game.declared.wager {
            Some(wager) => Term::from(GOLD).op(Op::Less, Term::Within(Interval::from(&wager.least_bet))),
            None => Term::FALSE,
        };
        let waits_for_move = goes_on.clone().and(is_broke.clone().not());
        self.add_edge(point, EdgeKind::Course, waits_for_move, |builder| {
            for (index, action) in game.play.actions.iter().enumerate() {
                builder.evaluate_option(game.stack, &action.option, is_action_unspent(game.play, index));
            }
            game.at(StepPhase::Prompt)
        });
        self.add_edge(point, EdgeKind::Course, goes_on.and(is_broke), |builder| {
            builder.end_game(game, Outcome::Lose)
        });
        self.add_edge(point, EdgeKind::Course, is_ending, |_| game.at(StepPhase::Judgement));
        self.add_edge(point, EdgeKind::Course, is_beginning, |builder| {
            builder.assign(Fact::Begun, true);
            builder.vary_score(game.declared, &game.declared.running_score);
            builder.announce(game, MomentGroup::midgame(game.declared.first_moments))
        });
    }
}

/// The author's actions.
impl ModelBuilder<'_> {
    /// An edge for each of the author's actions, from a game's prompt.
    pub(super) fn add_action_edges(&mut self, point: PointId, game: ActiveGame) {
        for (index, action) in game.play.actions.iter().enumerate() {
            let option = &action.option;
            let is_open =
                is_action_unspent(game.play, index).and(self.condition(game.stack, option.condition.as_ref()));
            self.add_edge(point, EdgeKind::Optional, is_open, |builder| {
                let frame = ModelFrame::Interlude {
                    play: game.step,
                    outcome: action.outcome,
                    is_aside: false,
                };
                let stack = builder.push_within_limits(game.stack, frame, game.step);
                let continuation = builder.take_branch(stack, option.body);
                builder.assign(Fact::Fired(game.play.during.len() + index), true);
                if let Some(place) = option.place {
                    builder.count_visit(place);
                }
                continuation
            });
        }
    }
}
