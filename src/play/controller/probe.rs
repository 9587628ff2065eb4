//! The one seam between the interpreter and whatever tests a story: the checker, playthroughs and trial runs.
//!
//! A [`Probe`] watches a run and fixes its dice. The rest of the interpreter knows only the hooks in this file, which
//! do nothing while no probe is attached.
//!
//! A [`Supposition`] is the one thing that cannot be kept in the probe. It is true of one state, and must be copied
//! along with it, so it lies in [`RunningGame::supposed`]. Only this file reads or changes it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Filled, MAX_STEPS, RunningGame, SceneController, State, Stop};
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::{BlockId, MapId, StepId, TextId};
use crate::rules::expr::{Read, Value};
use crate::rules::games::{GameMoment, Outcome, Settlement};
use crate::story::Step;

/// What a tester has asked of the interpreter. By default it changes nothing.
#[derive(Clone, Debug)]
pub struct Probe {
    /// The most steps that may run without needing the player.
    pub step_limit: usize,
    /// What runs have gone through. It is recorded only while this is `Some`.
    pub trace: Option<Trace>,
    /// What the next throws give, whatever the dice say.
    pub loaded_dice: VecDeque<i64>,
    /// Whether runs stop before each throw.
    pub throws: Throws,
    /// Whether walking on a map brings encounters.
    pub meets_encounters: bool,
    /// Whether games describe and draw themselves after each move.
    pub watches_games: bool,
}

impl Default for Probe {
    fn default() -> Self {
        Self {
            step_limit: MAX_STEPS,
            trace: None,
            loaded_dice: VecDeque::new(),
            throws: Throws::Dice,
            meets_encounters: true,
            watches_games: true,
        }
    }
}

/// Whether a run stops before a step that throws the dice, so that a checker can try each value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throws {
    /// It never stops, as in ordinary play.
    Dice,
    /// It stops at [`Waiting::Throw`](super::Waiting::Throw) before each such step.
    Held,
    /// The next such step runs, and those after it are held.
    Released,
}

/// What a run has gone through.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// The steps that were come to, and whether each ran or was skipped by its guard.
    pub steps: Vec<(StepId, bool)>,
    /// The branches that were taken.
    pub blocks: Vec<BlockId>,
    /// The sides of `if(…)` that texts showed, each with its text and its place among that text's.
    pub sides: Vec<(TextId, usize, bool)>,
    /// The areas of maps that were in reach.
    pub areas: Vec<(MapId, usize)>,
    /// The throws of the dice.
    pub rolls: Vec<Roll>,
    /// How many options the run's menus had in all.
    pub options: usize,
    /// The `become` and `summon` steps that never ran because a playthrough settled their game, each with that move's
    /// place.
    pub skipped_commands: Vec<(StepId, Span)>,
}

/// One throw of the dice by `random`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    /// The step that threw.
    pub step: StepId,
    /// The least and the most that could have come; for a `random:` step, the numbers of its branches.
    pub range: (i64, i64),
    /// What came.
    pub value: i64,
}

/// A way that a checker takes a game to have gone, within what the game declares.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Supposition {
    /// What the game's facts and its score are, until it really moves.
    pub facts: Vec<(Read, Value)>,
    /// The moments that have just come.
    pub moments: &'static [GameMoment],
    /// The outcome and score that the game is about to end with.
    pub ending: Option<(Outcome, i64)>,
}

// What a tester calls.
impl SceneController<'_> {
    /// The probe, which is attached now if there is none yet.
    pub fn probe_mut(&mut self) -> &mut Probe {
        self.probe.get_or_insert_default()
    }

    /// The most steps that may run without needing the player.
    pub fn step_limit(&self) -> usize {
        self.probe.as_ref().map_or(MAX_STEPS, |probe| probe.step_limit)
    }

    /// What runs have gone through, if a probe is recording that.
    pub fn trace(&self) -> Option<&Trace> {
        self.probe.as_ref()?.trace.as_ref()
    }

    /// Takes the running game to have gone some way. [`Self::resume`] then fires the entries that this makes due.
    pub(crate) fn suppose(&self, state: &mut State, supposed: Arc<Supposition>) {
        let moments = supposed.moments;
        if let Some(running) = state.game_mut() {
            running.agenda.has_moved = supposed.ending.is_some();
            running.supposed = Some(supposed);
        }
        self.hear(state, moments);
    }
}

// What the interpreter calls to record a run.
impl SceneController<'_> {
    fn trace_mut(&mut self) -> Option<&mut Trace> {
        self.probe.as_mut()?.trace.as_mut()
    }

    pub(super) fn trace_step(&mut self, step: StepId, guard_holds: bool) {
        if let Some(trace) = self.trace_mut() {
            trace.steps.push((step, guard_holds));
        }
    }

    pub(super) fn trace_branch(&mut self, block: BlockId) {
        if let Some(trace) = self.trace_mut() {
            trace.blocks.push(block);
        }
    }

    pub(super) fn trace_menu(&mut self, options: usize) {
        if let Some(trace) = self.trace_mut() {
            trace.options += options;
        }
    }

    /// Records the areas of the map that the player, who is walking it, can get to.
    pub(super) fn trace_areas_in_reach(&mut self, state: &State, map: MapId) {
        if self.trace().is_none() {
            return;
        }
        let Some(walk) = state.walk() else { return };
        let pieces = &self.story.maps[map].grid.pieces;
        for piece in self.surroundings(state, map).pieces_in_reach(walk.stand.cell) {
            self.trace_area(map, pieces[piece].area);
        }
    }

    pub(super) fn trace_area(&mut self, map: MapId, area: usize) {
        if let Some(trace) = self.trace_mut() {
            trace.areas.push((map, area));
        }
    }

    /// Records which side of each `if(…)` a text has shown.
    pub(super) fn trace_text(&mut self, state: &State, shown: &Filled) {
        if self.trace().is_none() {
            return;
        }
        let template = &self.story.catalog.texts[shown.text];
        let mut sides = Vec::new();
        for slot in template.slots() {
            if let Some(expr) = slot.expr() {
                let is_reached = template.reaches(slot.within, &shown.values);
                expr.record_if_branches(&self.env(state), is_reached, &mut sides);
            }
        }
        let Some(trace) = self.trace_mut() else { return };
        for (nth, side) in sides.into_iter().enumerate() {
            if let Some(side) = side {
                trace.sides.push((shown.text, nth, side));
            }
        }
    }
}

// What the interpreter calls to throw the dice.
impl SceneController<'_> {
    /// Whether a checker is deciding every throw, in which case nobody is watching the screen.
    pub(super) fn is_being_searched(&self) -> bool {
        self.probe.as_ref().is_some_and(|probe| probe.throws != Throws::Dice)
    }

    /// Whether the player's steps count towards encounters.
    pub(super) fn meets_encounters(&self) -> bool {
        self.probe.as_ref().is_none_or(|probe| probe.meets_encounters)
    }

    /// Whether anybody will see or read what a game's move leads to.
    pub(super) fn are_games_watched(&self) -> bool {
        self.probe.as_ref().is_none_or(|probe| probe.watches_games)
    }

    /// Whether the run must stop before a step, for a checker to load the dice. It uses up a release.
    pub(super) fn pause_before_throw(&mut self, step: &Step) -> bool {
        let Some(probe) = &mut self.probe else { return false };
        match probe.throws {
            Throws::Dice => false,
            Throws::Held => step.kind.rolls_dice(),
            Throws::Released => {
                if step.kind.rolls_dice() {
                    probe.throws = Throws::Held;
                }
                false
            }
        }
    }

    /// What the `nth` throw from now gives, counting from 0, if the dice are loaded so far.
    pub(super) fn loaded_roll(&self, nth: usize) -> Option<i64> {
        self.probe.as_ref()?.loaded_dice.get(nth).copied()
    }

    /// Uses up the loaded value that a throw took, if any, and records the throw. A value that the dice could not have
    /// given is a fault of the playthrough.
    pub(super) fn accept_roll(&mut self, roll: Roll) -> Result<(), Stop> {
        if let Some(probe) = &mut self.probe {
            probe.loaded_dice.pop_front();
        }
        let (low, high) = roll.range;
        if !(low..=high).contains(&roll.value) {
            let message = format!("`roll: {}` cannot come up here", roll.value);
            let fault = Diagnostic::new(Code::Playthrough, self.story.steps[roll.step].span, message);
            return Err(fault.hint(format!("this gives {low} to {high}")).into());
        }
        if let Some(trace) = self.trace_mut() {
            trace.rolls.push(roll);
        }
        Ok(())
    }
}

// What the interpreter calls before it asks a game.
impl RunningGame {
    /// The value that a checker supposes one of the game's facts, or its score, to have.
    pub(super) fn supposed_value(&self, read: Read) -> Option<&Value> {
        let facts = &self.supposed.as_ref()?.facts;
        let (_, value) = facts.iter().find(|(known, _)| *known == read)?;
        Some(value)
    }

    /// How a checker supposes that the game is about to end.
    pub(super) fn supposed_ending(&self) -> Option<Settlement> {
        let (outcome, score) = self.supposed.as_ref()?.ending?;
        Some(Settlement::Forced(outcome, Some(score)))
    }

    /// Lets the game speak for itself again, since it is about to make a real move.
    pub(super) fn forget_supposition(&mut self) {
        self.supposed = None;
    }
}
