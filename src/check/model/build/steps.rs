//! What each step does, as edges. No `match` here has a catch-all, so the compiler asks for an arm for each new step.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Continuation, ModelBuilder};
use crate::base::id::{BackgroundId, CharacterId, Id, StepId, TextId, VarId};
use crate::check::model::point::{ControlLocation, StepPhase};
use crate::check::model::stack::StackId;
use crate::check::model::{EdgeKind, Effect, Fact, Goal, Interval, PointId, Term};
use crate::rules::expr::{Read, Type};
use crate::story::{Aspect, ChoiceOption, StepKind, Story};

/// The edges that leave a point.
impl ModelBuilder<'_> {
    /// Adds all the edges that leave a point.
    pub(super) fn add_edges(&mut self, point: PointId) {
        let ControlLocation { stack, step, phase } = self.model.points[point].location;
        let story = self.story;
        self.current_step = step;
        match phase {
            StepPhase::Start => {
                let start = story.events[story.header.start].place;
                self.add_plain_edge(point, |builder| builder.enter_from_outside(stack, start));
            }
            StepPhase::Before => self.add_plain_edge(point, |builder| builder.arrive(stack, step)),
            StepPhase::Guard => self.add_guard_edges(point, stack, step),
            StepPhase::Unjoined => self.add_plain_edge(point, |builder| builder.carry_out(stack, step)),
            StepPhase::Line => self.add_plain_edge(point, |builder| builder.below(stack, step)),
            StepPhase::Throw => self.add_throw_edges(point, stack, step),
            StepPhase::WhenArm(index) => self.add_when_edges(point, stack, step, index),
            StepPhase::Reopening => {
                self.add_plain_edge(point, |builder| builder.resume(stack, step, StepPhase::Prompt))
            }
            StepPhase::Opening => self.add_opening_edges(point, stack, step),
            StepPhase::Prompt => self.add_prompt_edges(point, stack, step),
            StepPhase::During(index) => {
                self.with_game(stack, step, |builder, game| {
                    builder.add_during_edges(point, game, index)
                });
            }
            StepPhase::Moment => self.with_game(stack, step, |builder, game| builder.add_moment_edges(point, game)),
            StepPhase::Judgement => {
                self.with_game(stack, step, |builder, game| builder.add_judgement_edges(point, game));
            }
            StepPhase::Arriving => self.add_arrival_edges(point, stack, step),
            StepPhase::Leaving => self.walk_returns.add_exit(stack, point),
            StepPhase::Over => {}
        }
        if matches!(phase, StepPhase::Unjoined | StepPhase::Line | StepPhase::Prompt) {
            self.add_interruption_edges(point);
        }
    }

    /// One edge runs a step whose `if` holds, and the other skips it.
    fn add_guard_edges(&mut self, point: PointId, stack: StackId, step: StepId) {
        let guard = self.condition(stack, self.story.steps[step].guard.as_deref());
        self.add_edge(point, EdgeKind::Course, guard.clone(), |builder| {
            builder.meet(Goal::Run(step));
            builder.run(stack, step)
        });
        self.add_edge(point, EdgeKind::Course, guard.not(), |builder| {
            builder.below(stack, step)
        });
    }

    /// The edges of a `random`, or of a `set` that throws dice.
    fn add_throw_edges(&mut self, point: PointId, stack: StackId, step: StepId) {
        let kind = &self.story.steps[step].kind;
        if let StepKind::Random(arms) = kind {
            for &(weight, block) in arms {
                if weight > 0 {
                    self.add_plain_edge(point, |builder| builder.take_branch(stack, block));
                }
            }
        } else if let StepKind::Set(statements) = kind {
            self.add_plain_edge(point, |builder| {
                builder.run_statements(stack, statements);
                builder.below(stack, step)
            });
        }
    }

    /// One edge takes the arm of a `when` with this index, and the other goes on to the next arm or to `else`.
    fn add_when_edges(&mut self, point: PointId, stack: StackId, step: StepId, index: usize) {
        let StepKind::When { arms, otherwise } = &self.story.steps[step].kind else {
            return;
        };
        let (condition, block) = &arms[index];
        let holds = self.condition(stack, Some(condition));
        self.add_edge(point, EdgeKind::Course, holds.clone(), |builder| {
            builder.take_branch(stack, *block)
        });
        self.add_edge(point, EdgeKind::Course, holds.not(), |builder| {
            let Some((next_condition, _)) = arms.get(index + 1) else {
                return builder.take_branch_or_go_below(stack, step, *otherwise);
            };
            builder.evaluate_condition(stack, Some(next_condition));
            Continuation::point(stack, step, StepPhase::WhenArm(index + 1))
        });
    }

    /// The edges of a question, a menu or a game that waits for the player.
    fn add_prompt_edges(&mut self, point: PointId, stack: StackId, step: StepId) {
        self.add_invariant_edge(point);
        let kind = &self.story.steps[step].kind;
        if let StepKind::Ask { variable, max, .. } = *kind {
            self.add_answer_edges(point, self.below(stack, step), variable, max);
        } else if let StepKind::Choice(choice) = kind {
            self.add_menu_edges(point, stack, step, choice);
        } else {
            self.with_game(stack, step, |builder, game| builder.add_move_edges(point, game));
        }
    }

    fn add_answer_edges(&mut self, point: PointId, below: Continuation, variable: VarId, max_length: usize) {
        let answers = match self.story.vars[variable].value.kind() {
            Type::Text => Interval::new(self.model.texts.first_answer(max_length), i64::MAX),
            Type::Number | Type::Flag => Interval::of_digits(max_length),
        };
        // An empty answer keeps the old value.
        self.add_plain_edge(point, |_| below);
        self.add_plain_edge(point, |builder| {
            builder.choose(Read::Var(variable), answers.low, answers.high);
            builder.reset_text_length(variable);
            below
        });
    }
}

/// Extending the current edge through a step.
impl ModelBuilder<'_> {
    /// Comes to a step, and tests its `if`.
    pub(super) fn arrive(&mut self, stack: StackId, id: StepId) -> Continuation {
        let step = &self.story.steps[id];
        self.current_step = id;
        self.meet(Goal::Arrive(id));
        let Some(guard) = step.guard.as_deref() else {
            return self.run(stack, id);
        };
        self.evaluate_condition(stack, Some(guard));
        // A line that nothing can interrupt changes nothing, so the story need not fork for it.
        if let StepKind::Say { speaker, text, .. } = step.kind
            && !self.needs_line_point(stack, id)
        {
            let holds = self.condition(stack, Some(guard));
            self.emit(Effect::Note(Goal::Run(id), holds.clone()));
            self.say(stack, speaker, text, &holds);
            return self.below(stack, id);
        }
        Continuation::point(stack, id, StepPhase::Guard)
    }

    /// Runs a step whose `if` has held.
    fn run(&mut self, stack: StackId, id: StepId) -> Continuation {
        // Text that waits to be joined is shown before these steps, and the player can interrupt it.
        let flushes_text = matches!(self.story.steps[id].kind, StepKind::End(_) | StepKind::Play(_));
        if flushes_text && self.has_joins && self.is_line_interruptible(stack) {
            return Continuation::point(stack, id, StepPhase::Unjoined);
        }
        self.carry_out(stack, id)
    }

    /// Emits what a step itself does.
    fn carry_out(&mut self, stack: StackId, id: StepId) -> Continuation {
        let story = self.story;
        let step = &story.steps[id];
        match step.kind {
            // These steps lead somewhere else, or end the edge.
            StepKind::Choice(_) => return self.open_menu(stack, id),
            StepKind::Reopen(menu) => return self.open_menu(stack, menu),
            StepKind::Ask { prompt, .. } => {
                if let Some(prompt) = prompt {
                    self.show(stack, prompt, &Term::TRUE);
                }
                return Continuation::point(stack, id, StepPhase::Prompt);
            }
            StepKind::When { ref arms, .. } => {
                self.evaluate_condition(stack, arms.first().map(|(condition, _)| condition));
                return Continuation::point(stack, id, StepPhase::WhenArm(0));
            }
            StepKind::Random(_) => return Continuation::point(stack, id, StepPhase::Throw),
            StepKind::Set(_) if step.kind.rolls_dice() => return Continuation::point(stack, id, StepPhase::Throw),
            StepKind::Goto(place) => return self.goto(stack, id, place),
            StepKind::Call(ref call) => return self.call(stack, id, call),
            StepKind::Return | StepKind::Finish => return self.return_from(stack, id),
            StepKind::Walk(walk) => return self.start_walk(stack, id, walk),
            StepKind::Move(ref figure_move) if figure_move.players_destination().is_some() => {
                return Continuation::point(stack, id, StepPhase::Arriving);
            }
            StepKind::Play(ref play) => return self.start_game(stack, id, play),

            // These only have effects.
            StepKind::Say { speaker, text, .. } => self.say(stack, speaker, text, &Term::TRUE),
            StepKind::Chapter(title) => self.show(stack, title, &Term::TRUE),
            StepKind::Set(ref statements) => self.run_statements(stack, statements),
            StepKind::Assert(ref condition) => self.test_assertion(stack, condition, &Term::TRUE),
            StepKind::Label(place) => self.count_visit(place),
            StepKind::Wait(ref seconds) => self.evaluate_condition(stack, seconds.amount()),
            StepKind::End(ending) => self.stop(Goal::End(ending)),
            StepKind::Background(background, _) => self.set_background(background),
            StepKind::Give { item, ref count, takes } => {
                self.evaluate_condition(stack, Some(count));
                let count = self.term(stack, &count.expr).max(0);
                if takes {
                    self.remove_items(item, count);
                } else {
                    self.increase(Read::Count(item), count);
                }
            }
            StepKind::Equip { item, who } => self.give_and_wear(item, who, step.span),
            StepKind::Party { who, joins: true } => self.assign(Read::InParty(who), true),
            StepKind::Party { who, joins: false } => self.dismiss(who),
            StepKind::Heal(who) => self.heal(who),
            StepKind::Quest(quest, progress) => {
                self.assign(Read::Quest(quest), self.model.texts.number_of_text(progress.name()));
            }
            StepKind::Command(command) => self.command_game(stack, command),

            // Nothing that a story can test depends on these.
            StepKind::Show { .. }
            | StepKind::Hide(_)
            | StepKind::Move(_)
            | StepKind::Effect(_)
            | StepKind::Achieve(_)
            | StepKind::Music(_)
            | StepKind::Sound(_)
            | StepKind::Checkpoint => {}
        }
        self.wait_or_go_below(stack, id)
    }

    /// Goes on after a step that has had its effects.
    pub(super) fn wait_or_go_below(&mut self, stack: StackId, id: StepId) -> Continuation {
        if self.needs_line_point(stack, id) {
            Continuation::point(stack, id, StepPhase::Line)
        } else {
            self.below(stack, id)
        }
    }

    /// Whether the player can interrupt a step, to some effect that interrupting the step below would not have. Most lines
    /// need no point of their own for this reason.
    fn needs_line_point(&self, stack: StackId, id: StepId) -> bool {
        let story = self.story;
        if !self.is_line_interruptible(stack) || !is_line(story, id) {
            return false;
        }
        let below = story.steps[id].next;
        if story.steps[below].guard.is_some() {
            return true;
        }
        let is_sure_menu = story
            .choice(below)
            .is_some_and(|choice| choice.options.iter().any(ChoiceOption::is_always_open));
        let is_fixed_line = is_line(story, below) && !reads_state(story, below);
        !is_sure_menu && !is_fixed_line
    }

    fn say(&mut self, stack: StackId, speaker: Option<CharacterId>, text: TextId, when: &Term) {
        self.test_invariants(stack, when);
        if let Some(who) = speaker {
            self.show(stack, self.story.catalog.characters[who].name, when);
        }
        self.show(stack, text, when);
    }

    pub(super) fn set_background(&mut self, background: BackgroundId) {
        if self.tracks_background {
            self.assign(Fact::Background, background.index() as i64);
        }
    }
}

/// Whether a step waits for the player to read on.
fn is_line(story: &Story, step: StepId) -> bool {
    let kind = &story.steps[step].kind;
    matches!(kind, StepKind::Wait(_))
        || matches!(kind, StepKind::Move(figure_move) if figure_move.waits)
        || matches!(kind, StepKind::Say { text, .. } if !story.catalog.texts[*text].joins())
}

/// Whether a line evaluates anything: in an expression, inside a text, or for the rules of `always`.
fn reads_state(story: &Story, step: StepId) -> bool {
    let kind = &story.steps[step].kind;
    if !story.invariants.is_empty() {
        return true;
    }
    // Where the player lands depends on which cells are free.
    if matches!(kind, StepKind::Move(figure_move) if figure_move.players_destination().is_some()) {
        return true;
    }
    kind.has(|aspect| {
        matches!(aspect, Aspect::Shows(text) if !story.catalog.texts[text].slots().is_empty())
            || matches!(aspect, Aspect::Reads(_))
    })
}
