//! Running steps until the story needs something.

use std::sync::Arc;

use super::loop_guard::RunLimit;
use super::text::Showing;
use super::{Action, Cue, SceneController, State, Stop, Waiting};
use crate::base::id::{BlockId, EndingId, TextId};
use crate::rules::games::Move;
use crate::story::{Condition, Step, StepKind};

impl SceneController<'_> {
    /// Runs until the state is at rest.
    pub(super) fn run(&mut self, state: &mut State) -> Result<(), Stop> {
        let step_limit = self.step_limit();
        let work_before = self.loop_guard.work;
        for _ in 0..step_limit {
            let is_at_rest = match state.waiting {
                Waiting::Nothing => {
                    if self.loop_guard.is_overworked(work_before, step_limit) {
                        return Err(self.endless_loop(RunLimit::Work));
                    }
                    self.step(state)?;
                    false
                }
                Waiting::Reopening => {
                    self.open_menu(state, Showing::Again)?;
                    false
                }
                Waiting::Move => !self.attend_to_game(state)?,
                _ => true,
            };
            if is_at_rest {
                if matches!(state.waiting, Waiting::Choice | Waiting::Answer) {
                    self.test_invariants(state);
                }
                self.note_meters(state);
                return Ok(());
            }
        }
        Err(self.endless_loop(RunLimit::Steps))
    }

    /// Goes on through everything that needs no decision: lines, pauses, results and a game's own moves.
    pub fn run_to_prompt(&mut self, state: &mut State) -> Result<(), Stop> {
        self.run_until(state, |_, _| false)
    }

    /// Goes on through everything that needs no decision, but not past a state for which `stops` holds.
    pub fn run_until(&mut self, state: &mut State, stops: impl Fn(&Self, &State) -> bool) -> Result<(), Stop> {
        let step_limit = self.step_limit();
        let steps_before = self.loop_guard.steps_run;
        let work_before = self.loop_guard.work;
        let mut actions = 0;
        while let Some(action) = self.forced_action(state)
            && !stops(self, state)
        {
            self.act(state, action)?;
            actions += 1;
            if self.loop_guard.is_overworked(work_before, step_limit) {
                return Err(self.endless_loop(RunLimit::Work));
            }
            if actions > step_limit || self.loop_guard.steps_run - steps_before > step_limit {
                return Err(self.endless_loop(RunLimit::Steps));
            }
        }
        Ok(())
    }

    /// The only thing that can be done, if there is nothing to decide.
    pub fn forced_action(&self, state: &State) -> Option<Action> {
        match state.waiting {
            Waiting::Line | Waiting::Unjoined | Waiting::Pause | Waiting::Result => Some(Action::Advance),
            Waiting::Move if self.prompt(state).allows(&Move::Go) => Some(Action::Move(Move::Go)),
            _ => None,
        }
    }

    /// Goes to the start of a branch, or on below the current step if there is none.
    pub(super) fn branch(&mut self, state: &mut State, block: Option<BlockId>) {
        state.waiting = Waiting::Nothing;
        state.now.at = match block {
            Some(block) => {
                self.trace_branch(block);
                self.story.blocks[block].entry
            }
            None => self.story.steps[state.now.at].next,
        };
    }

    /// Runs the current step, unless its guard skips it or something must be waited for first.
    fn step(&mut self, state: &mut State) -> Result<(), Stop> {
        let at = state.now.at;
        let step = &self.story.steps[at];
        self.loop_guard.count_step(at);

        let guard_holds = self.holds(state, step.guard.as_deref());
        self.trace_step(at, matches!(guard_holds, Ok(true)));
        if !guard_holds? {
            state.now.at = step.next;
            return Ok(());
        }

        let leaves_the_text =
            matches!(step.kind, StepKind::End(_) | StepKind::Play(_)) || self.ends_interruption(state);
        if leaves_the_text && self.finish_line(state) {
            state.waiting = Waiting::Unjoined;
            return Ok(());
        }
        if self.pause_before_throw(step) {
            state.waiting = Waiting::Throw;
            return Ok(());
        }
        self.carry_out(state, step)
    }

    fn carry_out(&mut self, state: &mut State, step: &Step) -> Result<(), Stop> {
        match &step.kind {
            // These steps wait or go elsewhere, so each sets the next step itself.
            &StepKind::Say { speaker, text, .. } => {
                self.test_invariants(state);
                return self.say(state, speaker, text);
            }
            StepKind::Choice(_) => return self.open_menu(state, Showing::Anew),
            &StepKind::Reopen(choice) => {
                state.now.at = choice;
                return self.open_menu(state, Showing::Anew);
            }
            &StepKind::Ask { prompt, .. } => return self.ask(state, prompt),
            StepKind::Wait(_) => return self.pause(state),
            StepKind::When { arms, otherwise } => return self.first_that_holds(state, arms, *otherwise),
            StepKind::Random(arms) => return self.random(state, arms),
            &StepKind::Goto(place) => {
                self.goto(state, place);
                return Ok(());
            }
            StepKind::Call(call) => return self.call(state, call),
            &StepKind::Walk(walk) => return self.start_walk(state, walk),
            StepKind::Move(figure_move) => {
                self.move_figure(state, figure_move);
                if figure_move.waits {
                    state.line = None;
                    state.waiting = Waiting::Pause;
                    return Ok(());
                }
            }
            StepKind::Return | StepKind::Finish => return self.go_back(state),
            &StepKind::End(ending) => {
                self.end(state, ending);
                return Ok(());
            }
            StepKind::Play(play) => return self.start_game(state, play),

            // After these, the story goes on below.
            &StepKind::Command(command) => self.command(state, command)?,
            StepKind::Assert(condition) => self.test_assertion(state, condition),
            StepKind::Checkpoint => self.checkpoint(state),
            &StepKind::Chapter(title) => self.begin_chapter(state, title)?,
            &StepKind::Music(music) => state.now.stage.music = music,
            &StepKind::Sound(Some(sound)) => self.cues.push(Cue::Sound(self.story.sounds[sound].clone())),
            StepKind::Sound(None) => self.cues.push(Cue::Hush),
            StepKind::Set(statements) => {
                for (assignment, span) in statements {
                    self.assign(state, assignment, *span)?;
                }
            }
            &StepKind::Label(place) => state.count_visit(place),
            &StepKind::Background(background, transition) => self.set_scenery(state, background, transition),
            StepKind::Show { who, at, face } => self.show_portrait(state, *who, *at, **face),
            &StepKind::Hide(who) => state.now.stage.hide(who),
            &StepKind::Effect(effect) => self.cues.push(Cue::Effect(effect)),
            &StepKind::Give { item, ref count, takes } => {
                let count = self.value(state, count)?.number().max(0);
                let gain = if takes { -count } else { count };
                self.change(state, |ledger| ledger.add_item(item, gain));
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

    fn pause(&self, state: &mut State) -> Result<(), Stop> {
        // The length is not needed yet, but a fault in it must be met here.
        self.time_limit(state)?;
        state.waiting = Waiting::Pause;
        Ok(())
    }

    fn end(&mut self, state: &mut State, ending: EndingId) {
        self.abandon_game(state);
        self.note_meters(state);
        self.cues.push(Cue::Ending(ending));
        state.waiting = Waiting::Ended(ending);
    }

    fn checkpoint(&mut self, state: &mut State) {
        // A save falls back to this when the story has changed, and a game in progress may not survive that.
        if state.game().is_none() {
            state.checkpoint = Some(Arc::new(state.now.clone()));
        }
        self.cues.push(Cue::Checkpoint);
    }

    fn begin_chapter(&mut self, state: &mut State, title: TextId) -> Result<(), Stop> {
        self.checkpoint(state);
        let start = Arc::new(State {
            waiting: Waiting::Nothing,
            line: None,
            unfinished: None,
            ..state.clone()
        });
        let title = self.show(state, title, Showing::Anew)?;
        self.cues.push(Cue::Chapter(title, start));
        Ok(())
    }

    fn first_that_holds(
        &mut self,
        state: &mut State,
        arms: &[(Condition, BlockId)],
        otherwise: Option<BlockId>,
    ) -> Result<(), Stop> {
        for (condition, block) in arms {
            if self.holds(state, Some(condition))? {
                self.branch(state, Some(*block));
                return Ok(());
            }
        }
        self.branch(state, otherwise);
        Ok(())
    }
}
