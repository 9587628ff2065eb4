//! Running steps until the story needs something.

use std::sync::Arc;

use super::{Action, Cue, Filled, Frame, Line, Moment, Portrait, Roll, Scene, Stage, State, Stop, Throws, Waiting};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::expr::{Assignment, Op, Target, Trouble, Value};
use crate::games::{Move, Stakes};
use crate::id::{BackgroundId, BlockId, CharacterId, PlaceId, StepId, TextId};
use crate::story::{Condition, Kind, Landmark, Owner, Transition};
use crate::text::MAX_TEXT;
use crate::world::Ledger;

const MAX_CALLS: usize = 200;
pub(super) const MAX_STEPS: usize = 1_000_000;
/// The steps in one stretch of a run.
const STRETCH: usize = 4096;

pub(super) fn trouble(trouble: &Trouble, span: Span) -> Stop {
    let (message, hint) = trouble.explain();
    Diagnostic::new(Code::Runtime, span, message).hint(hint).into()
}

impl Scene<'_> {
    pub(super) fn run(&mut self, state: &mut State) -> Result<(), Stop> {
        for _ in 0..self.patience {
            let waiting = state.waiting;
            match waiting {
                Waiting::Nothing => self.step(state)?,
                Waiting::Reopening => self.open_menu(state)?,
                Waiting::Move if self.interlude(state)? => {}
                _ => return Ok(()),
            }
        }
        Err(self.endless())
    }

    fn endless(&self) -> Stop {
        let message = "the story goes round and round here: 1,000,000 steps have run without needing the player, \
            which is the limit";
        Diagnostic::new(Code::EndlessLoop, self.story.steps[self.earliest[0].min(self.earliest[1])].span, message)
            .hint("give the loop a `choice`, or a way out")
            .into()
    }

    /// Goes on through everything that needs no decision: lines, pauses, results and a game's own moves.
    pub fn hurry(&mut self, state: &mut State) -> Result<(), Stop> {
        self.hurry_until(state, |_, _| false)
    }

    /// The same, but not past the first blow of a battle that begins on the way, so that it can be settled unplayed.
    pub fn hurry_to_battle(&mut self, state: &mut State) -> Result<(), Stop> {
        self.hurry_until(state, Self::is_unfought)
    }

    /// Whether a battle has begun since the cues were last taken, and its first round is about to.
    pub fn is_unfought(&self, state: &State) -> bool {
        let Some(running) =
            state.game.as_ref().filter(|running| state.waiting == Waiting::Move && running.game.score() > 0)
        else {
            return false;
        };
        self.story.game(running.step).is_some_and(|game| game.stakes == Stakes::Life)
            && self.cues.contains(&Cue::GameBegan(running.step))
    }

    fn hurry_until(&mut self, state: &mut State, stops: fn(&Self, &State) -> bool) -> Result<(), Stop> {
        let (start, mut formalities) = (self.steps_run, 0);
        while let Some(action) = self.formality(state).filter(|_| !stops(self, state)) {
            self.act(state, action)?;
            formalities += 1;
            if formalities.max(self.steps_run - start) > self.patience {
                return Err(self.endless());
            }
        }
        Ok(())
    }

    /// The only thing that can be done, if there is nothing to decide.
    pub fn formality(&self, state: &State) -> Option<Action> {
        match state.waiting {
            Waiting::Line | Waiting::Aside | Waiting::Pause | Waiting::Result => Some(Action::Advance),
            Waiting::Move => self.prompt(state).allows(&Move::Go).then_some(Action::Move(Move::Go)),
            _ => None,
        }
    }

    pub(super) fn value(&self, state: &State, condition: &Condition) -> Result<Value, Stop> {
        condition.expr.value(&self.env(state)).map_err(|fault| trouble(&fault, condition.span))
    }

    /// Whether a condition holds, if there is one.
    pub(super) fn holds(&self, state: &State, condition: Option<&Condition>) -> Result<bool, Stop> {
        condition.map_or(Ok(true), |condition| Ok(self.value(state, condition)?.holds()))
    }

    /// Text with its present values.
    pub fn fill(&self, state: &State, text: TextId) -> Result<Filled, Stop> {
        let values = self.story.catalog.texts[text].capture(&self.env(state));
        Ok(Filled { text, values: values.map_err(|fault| trouble(&fault, self.story.origins[text].span))? })
    }

    /// Changes the world, and passes on what the player should be told.
    pub(super) fn change(&mut self, state: &mut State, change: impl FnOnce(&mut Ledger)) {
        let in_battle = state
            .game
            .as_ref()
            .and_then(|running| self.story.game(running.step))
            .is_some_and(|game| game.stakes == Stakes::Life);
        let mut ledger = Ledger { in_battle, ..Ledger::new(&mut state.now.world, &self.story.catalog) };
        change(&mut ledger);
        self.cues.extend(ledger.notices.into_iter().map(Cue::Notice));
    }

    /// Takes a branch.
    pub(super) fn descend(&mut self, state: &mut State, block: BlockId) {
        self.trace.iter_mut().for_each(|trace| trace.blocks.push(block));
        state.now.at = self.story.blocks[block].entry;
    }

    /// Goes to the start of a branch, or on below the current step if there is none.
    pub(super) fn branch(&mut self, state: &mut State, block: Option<BlockId>) {
        state.waiting = Waiting::Nothing;
        match block {
            Some(block) => self.descend(state, block),
            None => state.now.at = self.story.steps[state.now.at].next,
        }
    }

    fn step(&mut self, state: &mut State) -> Result<(), Stop> {
        let (story, at) = (self.story, state.now.at);
        let step = &story.steps[at];
        self.steps_run += 1;
        self.earliest = if self.steps_run.is_multiple_of(STRETCH) {
            [self.earliest[1], at]
        } else {
            [self.earliest[0], self.earliest[1].min(at)]
        };
        let runs = self.holds(state, step.guard.as_deref());
        self.trace.iter_mut().for_each(|trace| trace.steps.push((at, runs == Ok(true))));
        if !runs? {
            state.now.at = step.next;
            return Ok(());
        }
        let leaves_the_text = matches!(step.kind, Kind::End(_) | Kind::Play(_)) || self.ends_interruption(state);
        if leaves_the_text && self.finish_line(state) {
            state.waiting = Waiting::Aside;
            return Ok(());
        }
        if self.throws != Throws::Dice
            && step.kind.throws()
            && std::mem::replace(&mut self.throws, Throws::Held) == Throws::Held
        {
            state.waiting = Waiting::Throw;
            return Ok(());
        }
        match &step.kind {
            &Kind::Say { speaker, face, text } => return self.say(state, speaker, face, text),
            Kind::Choice(_) => state.waiting = Waiting::Reopening,
            &Kind::Reopen(choice) => (state.now.at, state.waiting) = (choice, Waiting::Reopening),
            Kind::Ask { prompt, .. } => {
                prompt.map(|prompt| self.fill(state, prompt)).transpose()?;
                self.finish_line(state);
                state.waiting = Waiting::Answer;
            }
            Kind::Wait(_) => state.waiting = Waiting::Pause,
            Kind::When { arms, otherwise } => {
                let mut arms =
                    arms.iter().map(|(condition, block)| Ok(self.holds(state, Some(condition))?.then_some(*block)));
                let taken: Option<Result<BlockId, Stop>> = arms.find_map(Result::transpose);
                self.branch(state, taken.transpose()?.or(*otherwise));
            }
            Kind::Random(arms) => self.random(state, arms)?,
            &Kind::Goto(place) => self.goto(state, place),
            &Kind::Call(event) => {
                self.push(state, Frame::Call(at))?;
                self.enter(state, story.events[event].place, true);
            }
            Kind::Return | Kind::Finish => self.go_back(state)?,
            &Kind::End(ending) => {
                self.abandon_game(state);
                state.waiting = Waiting::Ended(ending);
                self.cues.push(Cue::Ending(ending));
            }
            Kind::Play(play) => self.start_game(state, play)?,
            Kind::Checkpoint => {
                // A game cannot be resumed from a moment alone.
                if state.game.is_none() {
                    state.checkpoint = Some(Arc::new(state.now.clone()));
                }
                self.cues.push(Cue::Checkpoint);
                state.now.at = step.next;
            }
            effect => {
                self.effect(state, effect)?;
                state.now.at = step.next;
            }
        }
        Ok(())
    }

    /// Carries out a step after which the story simply goes on.
    fn effect(&mut self, state: &mut State, kind: &Kind) -> Result<(), Stop> {
        match *kind {
            Kind::Set(ref statements) => {
                statements.iter().try_for_each(|(assignment, span)| self.assign(state, assignment, *span))?
            }
            Kind::Label(place) => visit(state, place),
            Kind::Background(background, transition) => self.set_scenery(state, background, transition),
            Kind::Show { who, at, face } => state.now.stage.show(Portrait { who, face }, at),
            Kind::Hide(who) => state.now.stage.hide(who),
            Kind::Effect(effect) => self.cues.push(Cue::Effect(effect)),
            Kind::Give { item, ref count, takes } => {
                let count = self.value(state, count)?.number().max(0);
                self.change(state, |ledger| ledger.add_item(item, if takes { -count } else { count }));
            }
            Kind::Equip { item, who } => {
                let who = who.or_else(|| state.now.world.fighters(&self.story.catalog).next()).ok_or_else(|| {
                    Diagnostic::new(
                        Code::Runtime,
                        self.story.steps[state.now.at].span,
                        "there is nobody in the party to wear this",
                    )
                    .hint("say who with `for`, or `join` a character with stats first")
                })?;
                self.change(state, |ledger| {
                    ledger.add_item(item, 1);
                    ledger.wear(who, item);
                });
            }
            Kind::Party { who, joins } => self.change(state, |ledger| ledger.set_in_party(who, joins)),
            Kind::Heal(who) => {
                let healed = self.members(state, who);
                self.change(state, |ledger| healed.into_iter().for_each(|who| ledger.heal(who)));
            }
            Kind::Quest(quest, progress) => self.change(state, |ledger| ledger.set_quest(quest, progress)),
            Kind::Achieve(achievement) => self.change(state, |ledger| ledger.achieve(achievement)),
            _ => {}
        }
        Ok(())
    }

    /// One character, or with `None` every party member with stats.
    fn members(&self, state: &State, who: Option<CharacterId>) -> Vec<CharacterId> {
        who.map_or_else(|| state.now.world.fighters(&self.story.catalog).collect(), |who| vec![who])
    }

    fn say(
        &mut self,
        state: &mut State,
        speaker: Option<CharacterId>,
        face: Option<crate::id::ArtId>,
        text: TextId,
    ) -> Result<(), Stop> {
        let (at, catalog) = (state.now.at, &self.story.catalog);
        let mut line: Line = state.unfinished.take().map(Arc::unwrap_or_clone).unwrap_or_default();
        if let Some(who) = speaker.filter(|_| line.speaker.is_none()) {
            (line.speaker, line.face) = (Some((who, self.fill(state, catalog.characters[who].name)?)), face);
        }
        line.pieces.push((at, self.fill(state, text)?));
        // Measuring at every doubling keeps a long chain of joins cheap.
        if line.pieces.len() > 1
            && line.pieces.len().is_power_of_two()
            && line.text(self.voice(&state.now.world)).text().len() > MAX_TEXT
        {
            return Err(trouble(&Trouble::TextTooLong, self.story.steps[at].span));
        }
        state.unfinished = Some(Arc::new(line));
        if catalog.texts[text].joins() {
            state.now.at = self.story.steps[at].next;
        } else {
            self.finish_line(state);
            state.waiting = Waiting::Line;
        }
        Ok(())
    }

    /// Shows the text that is waiting to be joined, and tells whether there was any.
    pub(super) fn finish_line(&mut self, state: &mut State) -> bool {
        let Some(line) = state.unfinished.take() else { return false };
        self.cues.push(Cue::Line(line.clone()));
        state.line = Some(line);
        true
    }

    /// Carries out one statement of a `set`.
    pub fn assign(&mut self, state: &mut State, assignment: &Assignment, span: Span) -> Result<(), Stop> {
        let (mut dice, mut rolls, mut loaded) =
            (state.now.dice.clone(), Vec::new(), std::mem::take(&mut self.loaded_dice));
        let value = assignment.value.value_with_dice(&self.env(state), &mut |low, high| {
            let value = loaded
                .pop_front()
                .unwrap_or_else(|| if self.throws == Throws::Dice { dice.between(low, high) } else { low });
            rolls.push(Roll { step: state.now.at, range: (low, high), value });
            value
        });
        (state.now.dice, self.loaded_dice) = (dice, loaded);
        rolls.into_iter().try_for_each(|roll| self.note_roll(roll))?;
        let value = value.map_err(|fault| trouble(&fault, span))?;
        let updated = |old: Value| {
            assignment
                .op
                .map_or(Ok(value.clone()), |op: Op| op.apply(&old, &value))
                .map_err(|fault| trouble(&fault, span))
        };
        match assignment.target {
            Target::Var(variable) => state.now.world.vars[variable] = updated(state.now.world.vars[variable].clone())?,
            Target::Gold => {
                let gold = updated(Value::Number(state.now.world.gold))?.number();
                self.change(state, |ledger| ledger.set_gold(gold));
            }
            Target::Stat(who, stat) => {
                for who in self.members(state, who) {
                    let number = updated(Value::Number(state.now.world.members[who].get(stat)))?.number();
                    self.change(state, |ledger| ledger.set_stat(who, stat, number));
                }
            }
        }
        Ok(())
    }

    fn note_roll(&mut self, roll: Roll) -> Result<(), Stop> {
        let Roll { step, range: (low, high), value } = roll;
        if !(low..=high).contains(&value) {
            let fault = Diagnostic::new(
                Code::Playthrough,
                self.story.steps[step].span,
                format!("`roll: {value}` cannot come up here"),
            );
            return Err(fault.hint(format!("this gives {low} to {high}")).into());
        }
        self.trace.iter_mut().for_each(|trace| trace.rolls.push(roll));
        Ok(())
    }

    fn random(&mut self, state: &mut State, arms: &[(i64, BlockId)]) -> Result<(), Stop> {
        let value = self.loaded_dice.pop_front().unwrap_or_else(|| {
            let mut left = state.now.dice.between(1, arms.iter().map(|(weight, _)| weight).sum());
            let passed = arms.iter().take_while(|(weight, _)| {
                left -= weight;
                left > 0
            });
            passed.count() as i64 + 1
        });
        self.note_roll(Roll { step: state.now.at, range: (1, arms.len() as i64), value })?;
        self.descend(state, arms[value as usize - 1].1);
        Ok(())
    }

    fn set_scenery(&mut self, state: &mut State, background: BackgroundId, transition: Transition) {
        let before =
            std::mem::replace(&mut state.now.stage, Stage { background: Some(background), ..Stage::default() });
        self.cues.push(Cue::Scenery { from: before, to: background, transition });
    }

    /// A label or option of the same event keeps pending calls; anything else abandons them, and a running game too.
    pub(super) fn goto(&mut self, state: &mut State, place: PlaceId) {
        let (story, target) = (self.story, &self.story.places[place]);
        let root = |step: StepId| story.blocks[story.steps[step].block].root;
        let stays = target.owner == story.owner(state.now.at) && !matches!(target.landmark, Landmark::Event(_));
        if !stays {
            state.now.frames.clear();
            self.abandon_game(state);
        } else if root(story.entry(place)) != root(state.now.at)
            && matches!(state.now.frames.last(), Some(Frame::Interrupt { .. }))
        {
            // Out of `during`, into the event around the game.
            state.now.frames.pop();
            self.abandon_game(state);
        }
        self.enter(state, place, !stays);
    }

    /// Arrives at a place; if `from_outside`, that enters its event too.
    pub(super) fn enter(&mut self, state: &mut State, place: PlaceId, from_outside: bool) {
        let target = &self.story.places[place];
        if let (Owner::Event(event), true) = (target.owner, from_outside) {
            let event = &self.story.events[event];
            visit(state, event.place);
            if let Some(background) = event.background {
                self.set_scenery(state, background, Transition::Cut);
            }
        }
        if matches!(target.landmark, Landmark::Opt(_)) {
            visit(state, place);
        }
        state.now.at = self.story.entry(place);
        if from_outside && state.game.is_none() {
            state.entries.retain(|entry| entry.frames.len() < state.now.frames.len());
            state.entries.push(Arc::new(Moment::clone(&state.now)));
        }
    }

    pub(super) fn push(&self, state: &mut State, frame: Frame) -> Result<(), Stop> {
        if state.now.frames.len() >= MAX_CALLS {
            let fault = Diagnostic::new(
                Code::Runtime,
                self.story.steps[state.now.at].span,
                "calls are more than 200 deep here, which is the limit",
            );
            return Err(fault.hint("use `goto` where the story does not come back").into());
        }
        state.now.frames.push(frame);
        Ok(())
    }

    /// Sets aside what is on screen, to run some steps.
    pub(super) fn interrupt(
        &mut self,
        state: &mut State,
        steps: BlockId,
        outcome: Option<crate::games::Outcome>,
    ) -> Result<(), Stop> {
        let frame = Frame::Interrupt { at: state.now.at, waiting: state.waiting, line: state.line.clone(), outcome };
        self.push(state, frame)?;
        self.branch(state, Some(steps));
        Ok(())
    }

    fn ends_interruption(&self, state: &State) -> bool {
        matches!(self.story.steps[state.now.at].kind, Kind::Return | Kind::Finish)
            && matches!(state.now.frames.last(), Some(Frame::Interrupt { .. }))
    }

    fn go_back(&mut self, state: &mut State) -> Result<(), Stop> {
        let step = &self.story.steps[state.now.at];
        match state.now.frames.pop() {
            Some(Frame::Call(call)) => state.now.at = self.story.steps[call].next,
            Some(Frame::Interrupt { at, waiting, line, outcome }) => {
                (state.now.at, state.line) = (at, line);
                state.waiting = if waiting == Waiting::Choice { Waiting::Reopening } else { waiting };
                if let Some(outcome) = outcome {
                    self.end_from_within(state, outcome);
                }
            }
            None => {
                let name = self.story.owner_name(self.story.owner(state.now.at));
                let message = match step.kind {
                    Kind::Return => format!("`{name}` was not called, so there is nowhere to return to"),
                    _ => format!("the event `{name}` runs out of steps"),
                };
                return Err(Diagnostic::new(Code::DeadEnd, step.span, message)
                    .hint("finish it with a `goto` or an `end`")
                    .into());
            }
        }
        state.entries.retain(|entry| entry.frames.len() <= state.now.frames.len());
        Ok(())
    }
}

pub(super) fn visit(state: &mut State, place: PlaceId) {
    let visits = &mut state.now.world.visits[place];
    *visits = visits.saturating_add(1);
}
