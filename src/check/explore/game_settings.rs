//! Bringing a game the settings that routes can give it. Nothing can be proven of a script, but which values it gets can
//! be, and each is worth a trial. And a game that cannot be won with one setting may be with another.

use super::Explorer;
use super::abstraction::Concretization;
use crate::base::id::StepId;
use crate::check::model::{Interval, PointId, Term};
use crate::check::proof::{Aim, Slice};
use crate::check::search::{Assumptions, NodeRef, Search};
use crate::rules::expr::Op;

/// The budget of a task would pay for varying this many settings.
const SETTINGS_PER_BUDGET: usize = 60;
/// How many values of one setting are looked for, besides 0 and a negative one.
const MAX_VALUES: usize = 8;

impl Explorer<'_> {
    /// Comes to each script with values of its settings that the survey has not brought there.
    pub(super) fn vary_script_settings(&mut self) {
        for step in self.story.steps.ids() {
            if self.story.game(step).is_some_and(|game| game.script.is_some()) {
                self.vary_settings(step);
            }
        }
    }

    /// Comes to the game of one `play` step with new values of its settings. It does nothing the second time.
    pub(super) fn vary_settings(&mut self, step: StepId) {
        for setting in self.graph.model.game_settings.remove(&step).unwrap_or_default() {
            if setting.facts().into_iter().any(|fact| self.graph.usages.varies(fact)) {
                self.vary_setting(step, &setting);
            }
        }
    }

    fn vary_setting(&mut self, step: StepId, setting: &Term) {
        let limit = self.search.work + self.budget.work / SETTINGS_PER_BUDGET;
        let mut slice = Slice::pinned_to(setting.facts());
        if !self.bring_new_value(step, setting, &mut slice, limit) {
            return;
        }
        // These are the values that scripts forget, and a counter may take long to come down to them.
        for (op, bound) in [(Op::Equal, 0), (Op::Less, 0)] {
            let mut known = self.values_brought(step, setting).into_iter();
            if !known.any(|value| Term::from(value).op(op, bound).is(true)) {
                self.start_game_where(step, &setting.clone().op(op, bound), &mut slice, limit);
            }
        }
        for _ in 1..MAX_VALUES {
            if !self.bring_new_value(step, setting, &mut slice, limit) {
                return;
            }
        }
    }

    fn bring_new_value(&mut self, step: StepId, setting: &Term, slice: &mut Slice, limit: usize) -> bool {
        let mut is_new = Term::from(true);
        for value in self.values_brought(step, setting) {
            is_new = is_new.and(setting.clone().op(Op::Unequal, value));
        }
        self.start_game_where(step, &is_new, slice, limit)
    }

    /// The values that a setting has had at the start of the game of a `play` step.
    fn values_brought(&self, step: StepId, setting: &Term) -> Vec<i64> {
        let mut values = Vec::new();
        for start in self.search.game_starts(step) {
            let value_of = |fact| Interval::only(self.search.value_of(&self.graph.model, start, fact));
            values.extend(setting.range(&value_of).single());
        }
        values
    }

    /// Looks for a route on which a condition holds as a game starts. Tells whether that has brought it new settings.
    fn start_game_where(&mut self, step: StepId, condition: &Term, slice: &mut Slice, limit: usize) -> bool {
        let points = &self.graph.model.points;
        let in_game: Vec<PointId> = (0..points.len())
            .filter(|&point| points[point].is_game_prompt_of(step))
            .collect();
        let region = self.graph.leading_to_any(in_game.iter().copied());
        let starts_before = self.search.game_starts(step).len();
        let errors_before = self.search.count_errors();
        let mut assumptions = Assumptions::Fair;
        while let Some(mut abstraction) = self.abstraction(slice, region.clone(), |_| false, limit) {
            let holds = abstraction.system.truth(condition).may;
            let at_game = abstraction.reached_at(|point| in_game.contains(&point));
            let target = abstraction.system.restrict(&at_game, holds);
            if abstraction.points_in(&target).next().is_none() {
                break;
            }
            let model = &abstraction.graph.model;
            let has_arrived = |search: &Search, node: &NodeRef, _, _| {
                let value_of = |fact| Interval::only(search.value_of(model, node, fact));
                let is_at_game = node.point.is_some_and(|point| in_game.contains(&point));
                // A script that fails as it starts leaves an error instead of a start.
                (is_at_game && condition.range(&value_of).contains(1)) || search.count_errors() > errors_before
            };
            match abstraction.concretize(&target, Aim::States, slice, &mut assumptions, has_arrived) {
                Concretization::Refined => continue,
                Concretization::Real(node) => abstraction.search.note_game_start(&node, usize::MAX),
                Concretization::Unknown => {}
            }
            break;
        }
        self.search.game_starts(step).len() > starts_before
    }
}
