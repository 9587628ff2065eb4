//! Going from one step to another: branches, jumps and returns.

use super::{Continuation, ModelBuilder};
use crate::base::diagnostic::Code;
use crate::base::id::{BlockId, PlaceId, StepId};
use crate::check::model::Goal;
use crate::check::model::point::StepPhase;
use crate::check::model::stack::{ModelFrame, StackId};
use crate::rules::expr::Read;
use crate::story::{Owner, PlaceKind, StepKind};

impl ModelBuilder<'_> {
    /// Goes on to the step below `step`.
    pub(super) fn below(&self, stack: StackId, step: StepId) -> Continuation {
        Continuation::Step(stack, self.story.steps[step].next)
    }

    /// Goes to the first step of a branch.
    pub(super) fn take_branch(&mut self, stack: StackId, block: BlockId) -> Continuation {
        self.meet(Goal::Take(block));
        Continuation::Step(stack, self.story.blocks[block].entry)
    }

    /// Takes a branch of `step` that the author need not have written, such as its `else`.
    pub(super) fn take_branch_or_go_below(
        &mut self,
        stack: StackId,
        step: StepId,
        block: Option<BlockId>,
    ) -> Continuation {
        match block {
            Some(block) => self.take_branch(stack, block),
            None => self.below(stack, step),
        }
    }

    pub(super) fn count_visit(&mut self, place: PlaceId) {
        self.increase(Read::Visits(place), 1);
    }

    /// Jumps from the step `from` to a place.
    pub(super) fn goto(&mut self, stack: StackId, from: StepId, place: PlaceId) -> Continuation {
        let story = self.story;
        if let Owner::Event(event) = story.places[place].owner
            && story.owner(from) != Owner::Event(event)
        {
            for &input in &story.events[event].inputs {
                self.reset_input(input);
            }
        }
        if story.stays_within(from, place) {
            self.enter(self.stack_after_local_jump(stack, from, place), place)
        } else {
            // Jumping to another event abandons all that is under way.
            self.enter_from_outside(StackId::EMPTY, place)
        }
    }

    /// What is still under way after a jump within one event. Jumping out of an interlude's steps ends its game.
    fn stack_after_local_jump(&self, stack: StackId, from: StepId, place: PlaceId) -> StackId {
        let story = self.story;
        if story.root(story.entry(place)) == story.root(from) {
            return stack;
        }
        match self.stacks.pop(stack) {
            None | Some((ModelFrame::Call(_), _)) => stack,
            Some((_, beneath)) => self.stacks.beneath_game(beneath).unwrap_or(beneath),
        }
    }

    /// Goes to a place from outside its event, which counts as a visit to the event and brings up its background.
    pub(super) fn enter_from_outside(&mut self, stack: StackId, place: PlaceId) -> Continuation {
        let story = self.story;
        if let Owner::Event(event) = story.places[place].owner {
            self.count_visit(story.events[event].place);
            if let Some(background) = story.events[event].background {
                self.set_background(background);
            }
        }
        self.enter(stack, place)
    }

    fn enter(&mut self, stack: StackId, place: PlaceId) -> Continuation {
        // A label is a step, and counts its own visits.
        if matches!(self.story.places[place].kind, PlaceKind::Opt(_)) {
            self.count_visit(place);
        }
        Continuation::Step(stack, self.story.entry(place))
    }

    /// Leaves the innermost thing that is under way. `step` is a `return`, or the end of a list of steps.
    pub(super) fn return_from(&mut self, stack: StackId, step: StepId) -> Continuation {
        match self.stacks.pop(stack) {
            Some((ModelFrame::Call(from), beneath)) => self.return_from_call(beneath, from),
            Some((ModelFrame::Interlude { play, outcome, .. }, beneath)) => {
                let body = self.story.root(step);
                match (self.end_game_from_within(beneath, outcome), self.story.play(play)) {
                    (Some(after_game), _) => after_game,
                    (None, Some(game)) => self.test_entries_after(beneath, play, game, body),
                    (None, None) => Continuation::OVER,
                }
            }
            Some((ModelFrame::Interruption { step, phase, outcome }, beneath)) => {
                let after_game = self.end_game_from_within(beneath, outcome);
                after_game.unwrap_or_else(|| self.resume(beneath, step, phase))
            }
            Some((ModelFrame::PureInterruption, _)) => Continuation::OVER,
            // A `return` on a map leaves the walk, and also the event that began it.
            Some((ModelFrame::Walk { .. }, beneath)) if matches!(self.story.steps[step].kind, StepKind::Return) => {
                self.return_from(beneath, step)
            }
            Some((ModelFrame::Walk { .. }, beneath)) => Continuation::point(beneath, StepId::FIRST, StepPhase::Leaving),
            Some((ModelFrame::Game(_), _)) | None => {
                self.fail(Code::DeadEnd, self.story.steps[step].span);
                Continuation::OVER
            }
        }
    }

    /// Comes back to a step that was interrupted. A menu or a game looks at its conditions again.
    pub(super) fn resume(&mut self, stack: StackId, step: StepId, phase: StepPhase) -> Continuation {
        if phase == StepPhase::Prompt {
            if self.story.choice(step).is_some() {
                return self.open_menu(stack, step);
            }
            if let Some(play) = self.story.play(step) {
                return self.test_entry(stack, step, play, 0);
            }
        }
        Continuation::point(stack, step, phase)
    }
}
