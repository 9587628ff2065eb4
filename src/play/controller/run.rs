//! Running steps until the story needs something.

use std::sync::Arc;

use super::flow::visit;
use super::text::Showing;
use super::{Action, Cue, Portrait, SceneController, State, Stop, Throws, Waiting};
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::BlockId;
use crate::rules::expr::{Trouble, Value};
use crate::rules::games::Move;
use crate::story::{Condition, Step, StepKind};

/// The most steps that may run without needing the player.
pub const MAX_STEPS: usize = 1_000_000;
/// How much labor goes with each of those, so that a loop of heavy steps takes no longer to show than one of light.
const LABOR: usize = 200;
/// The steps in one stretch of a run.
const STRETCH: usize = 4096;

pub(super) fn trouble(trouble: &Trouble, span: Span) -> Stop {
    trouble.at(span).into()
}

impl SceneController<'_> {
    pub(super) fn run(&mut self, state: &mut State) -> Result<(), Stop> {
        let labor = self.work;
        for _ in 0..self.step_limit {
            let waiting = state.waiting;
            match waiting {
                Waiting::Nothing if self.is_overworked(labor) => return Err(self.endless(true)),
                Waiting::Nothing => self.step(state)?,
                Waiting::Reopening => self.open_menu(state, Showing::Again)?,
                Waiting::Move if self.attend_to_game(state)? => {}
                _ => {
                    self.note_meters(state);
                    return Ok(());
                }
            }
        }
        Err(self.endless(false))
    }

    fn is_overworked(&self, labor_before: usize) -> bool {
        (self.work - labor_before) / LABOR > self.step_limit
    }

    fn endless(&self, is_heavy: bool) -> Stop {
        let how_far = if is_heavy {
            "its `set` and `call` steps have done the work of 1,000,000 long ones"
        } else {
            "1,000,000 steps have run"
        };
        let message =
            format!("the story goes round and round here: {how_far} without needing the player, which is the limit");
        Diagnostic::new(
            Code::EndlessLoop,
            self.story.steps[self.earliest[0].min(self.earliest[1])].span,
            message,
        )
        .hint("give the loop a `choice`, or a way out")
        .into()
    }

    /// Goes on through everything that needs no decision: lines, pauses, results and a game's own moves.
    pub fn run_to_prompt(&mut self, state: &mut State) -> Result<(), Stop> {
        self.run_until(state, |_, _| false)
    }

    /// The same, but not past the point where a game that begins on the way can be settled unplayed.
    pub fn run_to_prompt_or_game(&mut self, state: &mut State) -> Result<(), Stop> {
        self.run_until(state, Self::is_unplayed)
    }

    /// Whether a game has begun since the cues were last taken, and can be settled before it moves by itself.
    pub fn is_unplayed(&self, state: &State) -> bool {
        state.waiting == Waiting::Move
            && state.game().is_some_and(|running| {
                running.game.can_settle_early() && self.cues.contains(&Cue::GameBegan(running.step))
            })
    }

    /// The same, but not past a state at which it `stops`.
    pub fn run_until(&mut self, state: &mut State, stops: impl Fn(&Self, &State) -> bool) -> Result<(), Stop> {
        let (start, labor, mut formalities) = (self.steps_run, self.work, 0);
        while let Some(action) = self.forced_action(state).filter(|_| !stops(self, state)) {
            self.act(state, action)?;
            formalities += 1;
            if formalities.max(self.steps_run - start) > self.step_limit || self.is_overworked(labor) {
                return Err(self.endless(self.is_overworked(labor)));
            }
        }
        Ok(())
    }

    /// The only thing that can be done, if there is nothing to decide.
    pub fn forced_action(&self, state: &State) -> Option<Action> {
        match state.waiting {
            Waiting::Line | Waiting::Unjoined | Waiting::Pause | Waiting::Result => Some(Action::Advance),
            Waiting::Move => self.prompt(state).allows(&Move::Go).then_some(Action::Move(Move::Go)),
            _ => None,
        }
    }

    pub(super) fn value(&self, state: &State, condition: &Condition) -> Result<Value, Stop> {
        condition
            .expr
            .value(&self.env(state))
            .map_err(|fault| trouble(&fault, condition.span))
    }

    /// Whether a condition holds, if there is one.
    pub(super) fn holds(&self, state: &State, condition: Option<&Condition>) -> Result<bool, Stop> {
        condition.map_or(Ok(true), |condition| Ok(self.value(state, condition)?.holds()))
    }

    /// Takes a branch.
    pub(super) fn descend(&mut self, state: &mut State, block: BlockId) {
        if let Some(trace) = &mut self.trace {
            trace.blocks.push(block);
        }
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
        let effort = self.steps_run + self.work / LABOR;
        self.earliest = if std::mem::replace(&mut self.stretch, effort / STRETCH) != self.stretch {
            [self.earliest[1], at]
        } else {
            [self.earliest[0], self.earliest[1].min(at)]
        };
        let runs = self.holds(state, step.guard.as_deref());
        if let Some(trace) = &mut self.trace {
            trace.steps.push((at, runs == Ok(true)));
        }
        if !runs? {
            state.now.at = step.next;
            return Ok(());
        }
        let leaves_the_text =
            matches!(step.kind, StepKind::End(_) | StepKind::Play(_)) || self.ends_interruption(state);
        if leaves_the_text && self.finish_line(state) {
            state.waiting = Waiting::Unjoined;
            return Ok(());
        }
        if self.throws != Throws::Dice
            && step.kind.throws()
            && std::mem::replace(&mut self.throws, Throws::Held) == Throws::Held
        {
            state.waiting = Waiting::Throw;
            return Ok(());
        }
        self.carry_out(state, step)
    }

    /// The steps that wait or go elsewhere return at once; after the others, the story goes on below.
    fn carry_out(&mut self, state: &mut State, step: &Step) -> Result<(), Stop> {
        let wait = |state: &mut State, waiting| {
            state.waiting = waiting;
            Ok(())
        };
        match &step.kind {
            &StepKind::Say { speaker, face, text } => return self.say(state, speaker, face, text),
            StepKind::Choice(_) => return self.open_menu(state, Showing::Anew),
            &StepKind::Reopen(choice) => {
                state.now.at = choice;
                return self.open_menu(state, Showing::Anew);
            }
            StepKind::Ask { prompt, .. } => {
                prompt
                    .map(|prompt| self.show(state, prompt, Showing::Anew))
                    .transpose()?;
                self.finish_line(state);
                return wait(state, Waiting::Answer);
            }
            StepKind::Wait(_) => return self.time_limit(state).and_then(|_| wait(state, Waiting::Pause)),
            StepKind::When { arms, otherwise } => return self.first_that_holds(state, arms, *otherwise),
            StepKind::Random(arms) => return self.random(state, arms),
            &StepKind::Goto(place) => {
                self.goto(state, place);
                return Ok(());
            }
            StepKind::Call(call) => return self.call(state, call),
            &StepKind::Walk(walk) => return self.start_walk(state, walk),
            StepKind::Return | StepKind::Finish => return self.go_back(state),
            &StepKind::End(ending) => {
                self.abandon_game(state);
                self.note_meters(state);
                self.cues.push(Cue::Ending(ending));
                return wait(state, Waiting::Ended(ending));
            }
            StepKind::Play(play) => return self.start_game(state, play),
            &StepKind::Command(command) => self.command(state, command)?,
            StepKind::Checkpoint => self.checkpoint(state),
            &StepKind::Chapter(title) => {
                self.checkpoint(state);
                let start = Arc::new(State {
                    waiting: Waiting::Nothing,
                    line: None,
                    unfinished: None,
                    ..state.clone()
                });
                let title = self.show(state, title, Showing::Anew)?;
                self.cues.push(Cue::Chapter(title, start));
            }
            &StepKind::Music(music) => state.now.stage.music = music,
            &StepKind::Sound(sound) => self.cues.push(Cue::Sound(sound)),
            StepKind::Set(statements) => {
                for (assignment, span) in statements {
                    self.assign(state, assignment, *span)?;
                }
            }
            &StepKind::Label(place) => visit(state, place),
            &StepKind::Background(background, transition) => self.set_scenery(state, background, transition),
            &StepKind::Show { who, at, face } => state.now.stage.show(Portrait { who, face }, at),
            &StepKind::Hide(who) => state.now.stage.hide(who),
            &StepKind::Effect(effect) => self.cues.push(Cue::Effect(effect)),
            &StepKind::Give { item, ref count, takes } => {
                let count = self.value(state, count)?.number().max(0);
                self.change(state, |ledger| {
                    ledger.add_item(item, if takes { -count } else { count })
                });
            }
            &StepKind::Equip { item, who } => self.give_and_wear(state, item, who)?,
            &StepKind::Party { who, joins } => self.change(state, |ledger| ledger.set_in_party(who, joins)),
            &StepKind::Heal(who) => self.heal(state, who)?,
            &StepKind::Quest(quest, progress) => self.change(state, |ledger| ledger.set_quest(quest, progress)),
            &StepKind::Achieve(achievement) => self.change(state, |ledger| ledger.achieve(achievement)),
        }
        state.now.at = step.next;
        Ok(())
    }

    fn checkpoint(&mut self, state: &mut State) {
        // A save falls back to this when the story has changed, and a game in progress may not survive that.
        if state.game().is_none() {
            state.checkpoint = Some(Arc::new(state.now.clone()));
        }
        self.cues.push(Cue::Checkpoint);
    }

    fn first_that_holds(
        &mut self,
        state: &mut State,
        arms: &[(Condition, BlockId)],
        otherwise: Option<BlockId>,
    ) -> Result<(), Stop> {
        let mut taken = otherwise;
        for (condition, block) in arms {
            if self.holds(state, Some(condition))? {
                taken = Some(*block);
                break;
            }
        }
        self.branch(state, taken);
        Ok(())
    }
}
