//! What each step does, as edges. This mirrors `scene/`, and no `match` here has a catch-all.

#![deny(clippy::wildcard_enum_match_arm)]

use super::build::{Builder, Next};
use super::{Effect, Fact, Goal, Means, Pending, Phase, PointId, Position, Range, Stack, Term};
use crate::base::diagnostic::Code;
use crate::base::id::{BackgroundId, CharacterId, Id, PlaceId, StepId, TextId, VarId};
use crate::rules::expr::{Op, Read, Type};
use crate::story::{Choice, Opt, Owner, PlaceKind, StepKind};

impl Builder<'_> {
    /// Adds all the edges that leave a point.
    pub(super) fn add_edges(&mut self, point: PointId) {
        let Position { stack, step: id, phase } = self.model.points[point].position;
        let story = self.story;
        let step = &story.steps[id];
        self.at = id;
        match phase {
            Phase::Start => self.edge(point, Means::Course, true, |builder| {
                builder.enter(0, story.events[story.header.start].place, true)
            }),
            Phase::Before => self.edge(point, Means::Course, true, |builder| builder.arrive(stack, id)),
            Phase::Guard => {
                let guard = self.condition(stack, step.guard.as_deref());
                self.edge(point, Means::Course, guard.clone(), |builder| {
                    builder.note(Goal::Run(id));
                    builder.run(stack, id)
                });
                self.edge(point, Means::Course, guard.not(), |_| Next::Step(stack, step.next));
            }
            Phase::Unjoined => self.edge(point, Means::Course, true, |builder| builder.carry_out(stack, id)),
            Phase::Line => self.edge(point, Means::Course, true, |_| Next::Step(stack, step.next)),
            Phase::Reopening => self.edge(point, Means::Course, true, |builder| {
                builder.resume(stack, id, Phase::Prompt)
            }),
            Phase::Throw
            | Phase::Test(_)
            | Phase::Opening
            | Phase::Prompt
            | Phase::During(_)
            | Phase::Moment
            | Phase::Judgement => self.add_forks(point, stack, id, phase),
            Phase::Arriving => {
                if let Some(walk) = step.kind.walk() {
                    self.add_arrivals(point, stack, id, walk);
                }
            }
            Phase::Leaving => self.add_exit(point, stack),
            Phase::Over => {}
        }
        if matches!(phase, Phase::Unjoined | Phase::Line | Phase::Prompt) {
            self.add_interruptions(point);
        }
    }

    /// The edges from the point that [`Builder::carry_out`] has left a step at.
    fn add_forks(&mut self, point: PointId, stack: Stack, id: StepId, phase: Phase) {
        let step = &self.story.steps[id];
        if let (StepKind::When { arms, otherwise }, Phase::Test(nth)) = (&step.kind, phase) {
            let condition = self.condition(stack, Some(&arms[nth].0));
            self.edge(point, Means::Course, condition.clone(), |builder| {
                builder.branch(stack, id, Some(arms[nth].1))
            });
            self.edge(point, Means::Course, condition.not(), |builder| {
                match arms.get(nth + 1) {
                    Some((next, _)) => {
                        builder.work_out(stack, Some(next));
                        Next::at(stack, id, Phase::Test(nth + 1))
                    }
                    None => builder.branch(stack, id, *otherwise),
                }
            });
        } else if let StepKind::Random(arms) = &step.kind {
            for &(weight, block) in arms {
                self.edge(point, Means::Course, weight > 0, |builder| {
                    builder.branch(stack, id, Some(block))
                });
            }
        } else if let StepKind::Set(statements) = &step.kind {
            self.edge(point, Means::Course, true, |builder| {
                builder.set(stack, statements);
                Next::Step(stack, step.next)
            });
        } else if let StepKind::Ask { variable, max, .. } = step.kind {
            self.add_answers(point, Next::Step(stack, step.next), variable, max);
        } else if let StepKind::Choice(choice) = &step.kind {
            self.add_menu(point, stack, id, phase, choice);
        } else if let StepKind::Play(play) = &step.kind {
            let game = super::games::Running {
                stack,
                id,
                play,
                declared: &play.declaration(&self.story.catalog),
            };
            if let Phase::During(nth) = phase {
                self.add_during_test(point, game, nth);
            } else if phase == Phase::Moment {
                self.add_moments(point, game);
            } else if phase == Phase::Judgement {
                self.add_judgements(point, game);
            } else {
                self.add_moves(point, game);
            }
        }
    }

    pub(super) fn arrive(&mut self, stack: Stack, id: StepId) -> Next {
        let step = &self.story.steps[id];
        self.at = id;
        self.note(Goal::Arrive(id));
        if step.guard.is_none() {
            return self.run(stack, id);
        }
        self.work_out(stack, step.guard.as_deref());
        // A line that nothing can interrupt changes nothing, so the story need not fork for it.
        if let (StepKind::Say { speaker, text, .. }, false) = (&step.kind, self.stops_at_line(stack, id)) {
            let guard = self.condition(stack, step.guard.as_deref());
            self.add(Effect::Note(Goal::Run(id), guard.clone()));
            self.say(stack, *speaker, *text, &guard);
            return Next::Step(stack, step.next);
        }
        Next::at(stack, id, Phase::Guard)
    }

    /// Runs a step whose guard has held.
    fn run(&mut self, stack: Stack, id: StepId) -> Next {
        let leaves_the_text = matches!(self.story.steps[id].kind, StepKind::End(_) | StepKind::Play(_));
        if leaves_the_text && self.has_joins && self.is_interruptible(stack) {
            return Next::at(stack, id, Phase::Unjoined);
        }
        self.carry_out(stack, id)
    }

    fn carry_out(&mut self, stack: Stack, id: StepId) -> Next {
        let story = self.story;
        let step = &story.steps[id];
        match step.kind {
            StepKind::Say { speaker, text, .. } => self.say(stack, speaker, text, &true.into()),
            StepKind::Choice(ref choice) => return self.open_menu(stack, id, choice),
            StepKind::Reopen(menu) => {
                return story
                    .choice(menu)
                    .map_or(Next::OVER, |choice| self.open_menu(stack, menu, choice));
            }
            StepKind::Ask { prompt, .. } => {
                if let Some(prompt) = prompt {
                    self.show(stack, prompt, &true.into());
                }
                return Next::at(stack, id, Phase::Prompt);
            }
            StepKind::Set(_) if step.kind.throws() => return Next::at(stack, id, Phase::Throw),
            StepKind::Set(ref statements) => self.set(stack, statements),
            StepKind::When { ref arms, .. } => {
                self.work_out(stack, arms.first().map(|(condition, _)| condition));
                return Next::at(stack, id, Phase::Test(0));
            }
            StepKind::Random(_) => return Next::at(stack, id, Phase::Throw),
            StepKind::Label(place) => self.visit(place),
            StepKind::Goto(place) => return self.goto(stack, id, place),
            StepKind::Call(ref call) => return self.call(stack, id, call),
            StepKind::Walk(walk) => return self.start_walk(stack, id, walk),
            StepKind::Wait(ref seconds) => self.work_out(stack, seconds.amount()),
            StepKind::Return | StepKind::Finish => return self.go_back(stack, id),
            StepKind::End(ending) => self.add(Effect::Stop(Goal::End(ending), true.into())),
            StepKind::Background(background, _) => self.set_background(background),
            StepKind::Give { item, ref count, takes } => {
                self.work_out(stack, Some(count));
                let count = self.term(stack, &count.expr).op(Op::Max, 0);
                self.give(item, if takes { Op::Subtract } else { Op::Add }, count);
            }
            StepKind::Equip { item, who } => self.give_and_wear(item, who, step.span),
            StepKind::Party { who, joins } => self.set_in_party(who, joins),
            StepKind::Heal(who) => self.heal(who),
            StepKind::Quest(quest, progress) => {
                self.assign(Fact::Story(Read::Quest(quest)), self.model.texts.place(progress.name()));
            }
            StepKind::Command(command) => self.command(stack, command, 0.into()),
            StepKind::Play(ref play) => return self.start_game(stack, id, play),
            StepKind::Chapter(title) => self.show(stack, title, &true.into()),
            StepKind::Show { .. }
            | StepKind::Hide(_)
            | StepKind::Effect(_)
            | StepKind::Achieve(_)
            | StepKind::Music(_)
            | StepKind::Sound(_)
            | StepKind::Checkpoint => {}
        }
        if self.stops_at_line(stack, id) {
            Next::at(stack, id, Phase::Line)
        } else {
            Next::Step(stack, step.next)
        }
    }

    /// Whether a step waits, and interrupting it is not the same as interrupting the one below.
    fn stops_at_line(&self, stack: Stack, id: StepId) -> bool {
        let story = self.story;
        let waits = |id: StepId| {
            let kind = &story.steps[id].kind;
            matches!(kind, StepKind::Wait(_))
                || matches!(kind, StepKind::Say { text, .. } if !story.catalog.texts[*text].joins())
        };
        let below = story.steps[id].next;
        let is_sure_menu = story
            .choice(below)
            .is_some_and(|choice| choice.options.iter().any(Opt::is_always_open));
        let shows_values = || {
            story.steps[below].kind.has(|aspect| {
                matches!(aspect, crate::story::Aspect::Shows(text) if !story.catalog.texts[text].slots().is_empty())
                    || matches!(aspect, crate::story::Aspect::Reads(..))
            })
        };
        self.is_interruptible(stack)
            && waits(id)
            && (story.steps[below].guard.is_some() || !is_sure_menu && (!waits(below) || shows_values()))
    }

    fn say(&mut self, stack: Stack, speaker: Option<CharacterId>, text: TextId, when: &Term) {
        if let Some(who) = speaker {
            self.show(stack, self.story.catalog.characters[who].name, when);
        }
        self.show(stack, text, when);
    }

    pub(super) fn visit(&mut self, place: PlaceId) {
        self.assign(
            Fact::Story(Read::Visits(place)),
            Term::from(Read::Visits(place)).op(Op::Add, 1),
        );
    }

    pub(super) fn set_background(&mut self, background: BackgroundId) {
        if self.tracks_background {
            self.assign(Fact::Background, background.index() as i64);
        }
    }

    fn goto(&mut self, mut stack: Stack, from: StepId, place: PlaceId) -> Next {
        let (story, stays) = (self.story, self.story.stays_within(from, place));
        let top = self.pending(stack).next();
        if !stays {
            stack = 0;
        } else if let Some((top, beneath)) = top.filter(|_| story.root(story.entry(place)) != story.root(from))
            && !matches!(top, Pending::Call { from, .. } if story.play(from).is_none())
        {
            stack = self.game(beneath).map_or(beneath, |(_, outside)| outside);
        }
        if let Owner::Event(event) = story.places[place].owner
            && story.owner(from) != Owner::Event(event)
        {
            self.reset_inputs(event, |_| true);
        }
        self.enter(stack, place, !stays)
    }

    pub(super) fn enter(&mut self, stack: Stack, place: PlaceId, from_outside: bool) -> Next {
        let (story, target) = (self.story, &self.story.places[place]);
        if let (Owner::Event(event), true) = (target.owner, from_outside) {
            self.visit(story.events[event].place);
            if let Some(background) = story.events[event].background {
                self.set_background(background);
            }
        }
        if matches!(target.kind, PlaceKind::Opt(_)) {
            self.visit(place);
        }
        Next::Step(stack, story.entry(place))
    }

    fn go_back(&mut self, stack: Stack, id: StepId) -> Next {
        let top = self.pending(stack).next();
        let (step, phase, outcome, beneath) = match top {
            Some((Pending::Call { from, .. }, beneath)) if self.story.play(from).is_none() => {
                return self.return_from_call(beneath, from);
            }
            Some((
                Pending::Call {
                    from: play, outcome, ..
                },
                beneath,
            )) => (play, Phase::Prompt, outcome, beneath),
            Some((Pending::Interrupt(step, phase, outcome), beneath)) => (step, phase, outcome, beneath),
            Some((Pending::Remark, _)) => return Next::OVER,
            Some((Pending::Walk(..), beneath)) if matches!(self.story.steps[id].kind, StepKind::Return) => {
                return self.go_back(beneath, id);
            }
            Some((Pending::Walk(..), beneath)) => return Next::at(beneath, StepId::FIRST, Phase::Leaving),
            Some((Pending::Game(_), _)) | None => {
                self.fail_if(true, Code::DeadEnd, self.story.steps[id].span);
                return Next::OVER;
            }
        };
        outcome
            .and_then(|outcome| self.end_from_within(beneath, outcome))
            .unwrap_or_else(|| self.resume(beneath, step, phase))
    }

    /// Comes back to a point that was interrupted.
    pub(super) fn resume(&mut self, stack: Stack, step: StepId, phase: Phase) -> Next {
        match (phase, self.story.choice(step), self.story.play(step)) {
            (Phase::Prompt, Some(choice), _) => self.open_menu(stack, step, choice),
            (Phase::Prompt, _, Some(play)) => self.test_during(stack, step, play, 0),
            _ => Next::at(stack, step, phase),
        }
    }

    pub(super) fn is_unspent(option: &Opt) -> Term {
        option
            .place
            .filter(|_| option.once)
            .map_or(true.into(), |place| Term::from(Read::Visits(place)).op(Op::Less, 1))
    }

    pub(super) fn is_open(&self, stack: Stack, option: &Opt) -> Term {
        Self::is_unspent(option).and(self.condition(stack, option.condition.as_ref()))
    }

    /// Works out a menu's conditions and texts, and offers it if anything is left.
    pub(super) fn open_menu(&mut self, stack: Stack, id: StepId, choice: &Choice) -> Next {
        self.at = id;
        if let Some((map, area, beneath)) = self.walking(stack).filter(|_| choice.map.is_some()) {
            self.stand_in(beneath, map, area);
        }
        self.work_out(stack, choice.timeout.as_ref().and_then(crate::story::Seconds::amount));
        for option in &choice.options {
            self.offer(stack, option, Self::is_unspent(option));
        }
        Next::at(
            stack,
            id,
            if self.has_option(stack, choice).is(true) {
                Phase::Prompt
            } else {
                Phase::Opening
            },
        )
    }

    fn has_option(&self, stack: Stack, choice: &Choice) -> Term {
        match choice.map {
            Some(_) => self.is_anything_in_reach(stack),
            None if choice.options.iter().any(Opt::is_always_open) => true.into(),
            None => Term::any(choice.options.iter().map(|option| self.is_open(stack, option))),
        }
    }

    /// Works out the condition and the texts of an option or an action.
    pub(super) fn offer(&mut self, stack: Stack, option: &Opt, is_unspent: Term) {
        if let Some(condition) = &option.condition {
            self.check(stack, &condition.expr, condition.span, &is_unspent);
        }
        let is_open = is_unspent.clone().and(self.condition(stack, option.condition.as_ref()));
        if let Some(reason) = option.locked {
            self.show(stack, reason, &is_unspent.clone().and(is_open.clone().not()));
        }
        self.show(
            stack,
            option.text,
            if option.locked.is_some() { &is_unspent } else { &is_open },
        );
    }

    fn add_menu(&mut self, point: PointId, stack: Stack, id: StepId, phase: Phase, choice: &Choice) {
        if phase == Phase::Opening {
            let has_option = self.has_option(stack, choice);
            self.edge(point, Means::Course, has_option.clone(), |_| {
                Next::at(stack, id, Phase::Prompt)
            });
            return self.edge(point, Means::Course, has_option.not(), |builder| {
                let is_fault = choice.otherwise.is_none() && !choice.ends_when_empty();
                builder.fail_if(is_fault, Code::EmptyChoice, builder.story.steps[id].span);
                builder.branch(stack, id, choice.otherwise)
            });
        }
        if choice.map.is_some() {
            return self.add_steering(point, stack, id);
        }
        for option in &choice.options {
            self.edge(point, Means::Course, self.is_open(stack, option), |builder| {
                builder.pick(stack, id, option)
            });
        }
        self.edge(point, Means::Extra, choice.timeout.is_some(), |builder| {
            builder.branch(stack, id, choice.otherwise)
        });
    }

    pub(super) fn pick(&mut self, stack: Stack, menu: StepId, option: &Opt) -> Next {
        let next = self.branch(stack, menu, Some(option.body));
        if let Some(place) = option.place {
            self.visit(place);
        }
        next
    }

    /// An empty answer keeps the old value.
    fn add_answers(&mut self, point: PointId, below: Next, variable: VarId, max: usize) {
        let Range { low, high } = match self.story.vars[variable].value.kind() {
            Type::Text => Range::new(self.model.texts.first_answer(max), i64::MAX),
            Type::Number | Type::Flag => Range::of_digits(max),
        };
        self.edge(point, Means::Course, true, |_| below);
        self.edge(point, Means::Course, true, |builder| {
            builder.add(Effect::Choose(
                Fact::Story(Read::Var(variable)),
                Box::new([low.into(), high.into()]),
            ));
            below
        });
    }
}
