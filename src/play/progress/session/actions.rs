//! Doing what the player did, and going back on it.

use super::{ChapterStart, EarlierState, Mode, Session};
use crate::base::id::EventId;
use crate::play::controller::{Action, Cue, Filled, SceneController, State, Stop, Waiting};
use crate::play::progress::save::Played;
use crate::play::progress::{BacklogEntry, Recalled, chapters};
use crate::rules::expr::Assignment;

/// How many steps can be rolled back.
const MAX_HISTORY: usize = 1000;

impl Session {
    /// Runs to the first thing that the story needs, from its start or from another event, with some values set first.
    pub fn begin(&mut self, at: Option<EventId>, sets: &[Assignment]) -> Result<(), Stop> {
        let event = at.unwrap_or(self.story.header.start);
        let span = self.story.events[event].span;
        self.change(|controller, state| {
            for assignment in sets {
                controller.assign(state, assignment, span)?;
            }
            controller.cues.clear();
            *state = controller.begin(state.now.world.clone(), state.now.dice.clone(), event)?;
            Ok(())
        })
    }

    /// Makes a new session the one that shows the opening, and runs it to its first line or pause.
    pub fn begin_opening(&mut self, event: EventId) -> Result<(), Stop> {
        self.mode = Mode::Opening;
        self.change(|controller, state| controller.begin_opening(state, event))
    }

    /// Does what the player did. If it is refused or meets a fault, the state stays as it was.
    pub fn act(&mut self, action: Action) -> Result<(), Stop> {
        self.perform(action, |controller, state, action| controller.act(state, action))
    }

    /// Does what the player did, and goes on through everything that needs no decision, as one step of the history.
    pub fn decide(&mut self, action: Action) -> Result<(), Stop> {
        self.perform(action, |controller, state, action| controller.decide(state, action))
    }

    /// Goes on through everything that needs no decision.
    pub fn run_to_prompt(&mut self) -> Result<(), Stop> {
        let is_opening = self.mode == Mode::Opening;
        self.change(|controller, state| controller.run_until(state, |_, state| is_opening && state.is_opening_over()))
    }

    fn perform(
        &mut self,
        action: Action,
        run: impl FnOnce(&mut SceneController, &mut State, Action) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let before = EarlierState {
            state: self.state.clone(),
            backlog: self.backlog.count(),
        };
        let first_new_cue = self.cues.len();
        let was_autosave_due = self.autosave_due;
        let is_step_on_map = matches!(action, Action::Step(_));
        let is_decision =
            matches!(self.state.waiting, Waiting::Choice | Waiting::Answer) && self.state.game().is_none();
        if let Action::Choose(index) = action {
            self.note_pick(index)?;
        }

        let result = self.change(|controller, state| run(controller, state, action));
        if is_decision && matches!(result, Err(Stop::Fault(_))) {
            self.note_decision(&before);
        }
        result?;
        self.unsaved = true;

        if let Some(thing) = thing_used(&self.cues[first_new_cue..]) {
            self.mark_picked(&before.state, thing);
        } else if is_step_on_map && !self.cues[first_new_cue..].contains(&Cue::Encountered) {
            // Mere steps are not worth a write to disk, and are not gone back over one by one.
            self.autosave_due = was_autosave_due;
            return Ok(());
        }
        if is_decision {
            self.note_decision(&before);
        }
        self.add_to_history(before, first_new_cue);
        Ok(())
    }

    /// Puts an option that is about to be picked in the backlog and the profile, if it can be picked.
    fn note_pick(&mut self, index: usize) -> Result<(), Stop> {
        let options = self.controller().options(&self.state)?;
        if let Some(shown) = options.into_iter().find(|shown| shown.is_open_at(index)) {
            self.mark_picked(&self.state, index);
            self.add_to_backlog(BacklogEntry::Picked(shown.text));
        }
        Ok(())
    }

    fn note_decision(&mut self, before: &EarlierState) {
        if self.decisions.len() == MAX_HISTORY {
            // The very first stays, as the last resort.
            self.decisions.remove(1);
        }
        self.decisions.push_back(before.clone());
    }

    /// Lets the player go back to the state before an action, or forgets the way back if that action closes it.
    fn add_to_history(&mut self, before: EarlierState, first_new_cue: usize) {
        let closes_way_back = |cue: &Cue| match *cue {
            Cue::GameBegan(step) => self.story.game(step).is_some_and(|game| !game.allows.rollback),
            Cue::Checkpoint => true,
            _ => false,
        };
        if !before.state.allows().rollback || self.cues[first_new_cue..].iter().any(closes_way_back) {
            self.history.clear();
        } else if before.state.waiting != Waiting::Pause {
            if self.history.len() == MAX_HISTORY {
                self.history.pop_front();
            }
            self.history.push_back(before);
        }
    }

    /// Runs the interpreter on a copy of the state, which becomes the state only if all goes well.
    fn change(&mut self, run: impl FnOnce(&mut SceneController, &mut State) -> Result<(), Stop>) -> Result<(), Stop> {
        let story = self.story.clone();
        let language = self.language.clone();
        let mut controller = SceneController::new(&story, language.get());
        controller.tests_assertions = self.files.is_trial_run && self.mode == Mode::Story;
        let mut state = self.state.clone();
        let result = run(&mut controller, &mut state);
        for cue in &controller.cues {
            self.take_note_of(cue);
        }
        self.cues.append(&mut controller.cues);
        result?;

        self.autosave_due |= state.waiting == Waiting::Choice;
        self.played.is_finished = matches!(state.waiting, Waiting::Ended(_));
        if self.played.is_finished {
            // An ending is not a place to continue from, so the step before it is what stays saved.
            self.unsaved |= self.follows.is_some();
            self.mark_visited(&state.now.world);
            self.write_autosave();
        }
        self.state = state;
        self.revision += 1;
        self.settled_entries = self.backlog.count();
        Ok(())
    }

    /// Writes down whatever a cue leaves behind: in the profile, in the backlog, or as a save that is due.
    pub(super) fn take_note_of(&mut self, cue: &Cue) {
        self.mark_found(cue);
        match cue {
            Cue::Line(line) => {
                self.mark_codes_told(line);
                self.add_to_backlog(BacklogEntry::Line(line.clone()));
            }
            Cue::Notice(notice) => self.add_to_backlog(BacklogEntry::Notice(*notice)),
            // What a game tells is no step of the story's, so it is not counted as one.
            Cue::Told(sentence) => {
                let narration = Recalled::Narration(sentence.clone());
                self.backlog.push(BacklogEntry::Recalled(narration));
            }
            Cue::Checkpoint | Cue::GameEnded(..) => self.autosave_due = true,
            Cue::Scenery { to, .. } => self.files.mark_seen(&self.story, *to),
            Cue::Chapter(title, state) => {
                self.note_chapter_start(title, state);
                self.add_to_backlog(BacklogEntry::Chapter(title.clone()));
            }
            _ => {}
        }
    }

    fn note_chapter_start(&mut self, title: &Filled, state: &State) {
        let slot = chapters::slot(&self.story, title);
        self.chapter_starts.retain(|start| start.slot != slot);
        // A game in progress may not survive an edit, and nobody would call its middle a start.
        if state.game().is_none() && self.chapter_starts.len() < chapters::MAX_CHAPTERS {
            self.chapter_starts.push(ChapterStart {
                slot,
                start: EarlierState {
                    state: state.clone(),
                    backlog: self.backlog.count(),
                },
                played: Played {
                    is_finished: false,
                    ..self.played
                },
            });
        }
    }

    fn add_to_backlog(&mut self, entry: BacklogEntry) {
        if !matches!(entry, BacklogEntry::Notice(_)) {
            self.played.steps = self.played.steps.saturating_add(1);
        }
        self.backlog.push(entry);
    }

    /// Whether there is a step to go back to.
    pub fn can_roll_back(&self) -> bool {
        !self.history.is_empty()
    }

    /// Goes back one step, dice and all, and tells whether there was one.
    pub fn roll_back(&mut self) -> bool {
        let Some(earlier) = self.history.pop_back() else {
            return false;
        };
        self.backlog.rewind(earlier.backlog);
        self.decisions.retain(|decision| decision.backlog < earlier.backlog);
        self.settled_entries = earlier.backlog;
        self.state = earlier.state;
        self.revision += 1;
        self.unsaved = true;
        self.played.is_finished = false;
        true
    }
}

/// The thing on a map that some cues say was used.
fn thing_used(cues: &[Cue]) -> Option<usize> {
    cues.iter().find_map(|cue| match *cue {
        Cue::Used(thing) => Some(thing),
        _ => None,
    })
}
