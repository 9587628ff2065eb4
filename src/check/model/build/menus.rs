//! Menus and their options.

use super::{Continuation, ModelBuilder};
use crate::base::diagnostic::Code;
use crate::base::id::StepId;
use crate::check::model::point::StepPhase;
use crate::check::model::stack::StackId;
use crate::check::model::{EdgeKind, PointId, Term};
use crate::rules::expr::{Op, Read};
use crate::story::{Choice, ChoiceOption, Seconds};

/// The condition that an option's `once` has not used it up.
pub(super) fn is_option_unspent(option: &ChoiceOption) -> Term {
    match option.place {
        Some(place) if option.once => Term::from(Read::Visits(place)).op(Op::Less, 1),
        _ => Term::TRUE,
    }
}

impl ModelBuilder<'_> {
    /// The condition that an option can be picked.
    pub(super) fn is_option_open(&self, stack: StackId, option: &ChoiceOption) -> Term {
        is_option_unspent(option).and(self.condition(stack, option.condition.as_ref()))
    }

    /// The condition that a menu has anything to pick.
    fn has_open_option(&self, stack: StackId, choice: &Choice) -> Term {
        if choice.map.is_some() {
            self.is_anything_in_reach(stack)
        } else if choice.options.iter().any(ChoiceOption::is_always_open) {
            Term::TRUE
        } else {
            Term::any(choice.options.iter().map(|option| self.is_option_open(stack, option)))
        }
    }

    /// Evaluates a menu's conditions and texts, and offers it if anything is left.
    pub(super) fn open_menu(&mut self, stack: StackId, menu: StepId) -> Continuation {
        let Some(choice) = self.story.choice(menu) else {
            return Continuation::OVER;
        };
        self.current_step = menu;
        if choice.map.is_some()
            && let Some(walk) = self.stacks.walk(stack)
        {
            self.move_to_area(walk, walk.area);
        }
        self.evaluate_condition(stack, choice.timeout.as_ref().and_then(Seconds::amount));
        for option in &choice.options {
            self.evaluate_option(stack, option, is_option_unspent(option));
        }
        for encounter in &choice.encounters {
            self.evaluate_condition(stack, encounter.condition.as_ref());
        }
        let has_option = self.has_open_option(stack, choice);
        if let Some(prompt) = choice.prompt() {
            self.show(stack, prompt, &has_option);
        }
        if has_option.is(true) {
            Continuation::point(stack, menu, StepPhase::Prompt)
        } else {
            Continuation::point(stack, menu, StepPhase::Opening)
        }
    }

    /// Evaluates the condition and the texts of an option or an action, as far as it shows.
    pub(super) fn evaluate_option(&mut self, stack: StackId, option: &ChoiceOption, is_unspent: Term) {
        if let Some(condition) = &option.condition {
            self.evaluate(stack, &condition.expr, condition.span, &is_unspent);
        }
        let is_open = is_unspent.clone().and(self.condition(stack, option.condition.as_ref()));
        match option.locked {
            Some(reason) => {
                self.show(stack, reason, &is_unspent.clone().and(is_open.not()));
                self.show(stack, option.text, &is_unspent);
            }
            None => self.show(stack, option.text, &is_open),
        }
    }

    /// One edge offers a menu that has something to pick, and the other does what an empty one does.
    pub(super) fn add_opening_edges(&mut self, point: PointId, stack: StackId, menu: StepId) {
        let Some(choice) = self.story.choice(menu) else {
            return;
        };
        let has_option = self.has_open_option(stack, choice);
        self.add_edge(point, EdgeKind::Course, has_option.clone(), |_| {
            Continuation::point(stack, menu, StepPhase::Prompt)
        });
        self.add_edge(point, EdgeKind::Course, has_option.not(), |builder| {
            if choice.otherwise.is_none() && !choice.ends_when_empty() {
                builder.fail(Code::EmptyChoice, builder.story.steps[menu].span);
            }
            builder.take_branch_or_go_below(stack, menu, choice.otherwise)
        });
    }

    /// An edge for each option of a menu that is on offer, and one for letting its time run out or backing out.
    pub(super) fn add_menu_edges(&mut self, point: PointId, stack: StackId, menu: StepId, choice: &Choice) {
        if choice.map.is_some() {
            self.add_steering_edges(point, stack, menu);
            return;
        }
        for option in &choice.options {
            self.add_edge(point, EdgeKind::Course, self.is_option_open(stack, option), |builder| {
                builder.pick_option(stack, option)
            });
        }
        if choice.can_be_declined() {
            self.add_edge(point, EdgeKind::Optional, Term::TRUE, |builder| {
                builder.take_branch_or_go_below(stack, menu, choice.otherwise)
            });
        }
    }

    pub(super) fn pick_option(&mut self, stack: StackId, option: &ChoiceOption) -> Continuation {
        let continuation = self.take_branch(stack, option.body);
        if let Some(place) = option.place {
            self.count_visit(place);
        }
        continuation
    }
}
