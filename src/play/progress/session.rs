//! One playthrough being played: its state, the way back, and all that is written down as it goes.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::backlog::{Backlog, BacklogEntry};
use super::save::{Caveat, Played, Save, Stamp};
use super::{PlayerFiles, Problem, SaveSlot, SlotName, StoreFlaw, chapters, marks, rescue};
use crate::base::id::EventId;
use crate::base::text::{Language, OwnedLanguage};
use crate::play::controller::{Action, Cue, Line, SceneController, State, Stop, Waiting};
use crate::rules::expr::Assignment;
use crate::rules::world::{Dice, Notice, Presenter, World};
use crate::story::Story;

/// How many steps can be rolled back.
const HISTORY: usize = 1000;
/// How many entries of the backlog the start of a chapter keeps. There may be a hundred of those saves.
const CHAPTER_BACKLOG: usize = 20;
/// Time away from the keyboard beyond this is not time played.
const ABSENCE: Duration = Duration::from_secs(300);

/// What is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A story, which is saved and whose endings count.
    Story,
    /// One game of the arcade, of which only the score is kept.
    Arcade,
}

/// A state that can be rolled back to.
#[derive(Clone)]
struct Earlier {
    state: State,
    /// How many entries the backlog had had by then.
    backlog: usize,
}

/// The start of a chapter, which has yet to be written.
#[derive(Clone)]
struct Opening {
    slot: SaveSlot,
    start: Earlier,
    played: Played,
}

/// A playthrough in progress.
#[derive(Clone)]
pub struct Session {
    pub story: Arc<Story>,
    /// Where its saves and profile go.
    pub files: Rc<PlayerFiles>,
    /// The player's language.
    pub language: OwnedLanguage,
    played: Played,
    /// Whether it is a story or the arcade.
    pub mode: Mode,
    /// What has happened since these were last taken.
    pub cues: Vec<Cue>,
    state: State,
    history: VecDeque<Earlier>,
    /// The latest states at which the player decided something, also those that cannot be rolled back to.
    decisions: VecDeque<Earlier>,
    /// What has been said and done.
    pub backlog: Backlog,
    /// How many entries of that lead up to `state`. More may have come of a change that is under way, or that failed.
    said: usize,
    openings: Vec<Opening>,
    /// Counts the changes of state, so that a screen can tell that it is out of date.
    revision: u64,
    /// Whether the player has done something that the autosave lacks.
    unsaved: bool,
    autosave_due: bool,
    /// The autosave that this play goes on from: the one that it last wrote, or was loaded from.
    follows: Option<Stamp>,
}

impl Session {
    /// A new game, not yet begun: [`Session::begin`] or [`Session::load`] comes next.
    pub fn new(story: Arc<Story>, files: Rc<PlayerFiles>, language: Language, seed: u64) -> Self {
        let mut world = story.opening.clone();
        world.reached = files.reached(&story);
        let now = crate::play::controller::Moment {
            at: Default::default(),
            frames: Vec::new(),
            world,
            dice: Dice::seeded(seed),
            stage: Default::default(),
        };
        Self {
            story,
            files,
            language: language.into(),
            played: Played::default(),
            mode: Mode::Story,
            cues: Vec::new(),
            state: State::at(now),
            history: VecDeque::new(),
            decisions: VecDeque::new(),
            backlog: Backlog::default(),
            said: 0,
            openings: Vec::new(),
            revision: 0,
            unsaved: false,
            autosave_due: false,
            follows: None,
        }
    }

    /// Runs to the first thing that the story needs, from its start or from another event, with some values set first.
    pub fn begin(&mut self, at: Option<EventId>, sets: &[Assignment]) -> Result<(), Stop> {
        let event = at.unwrap_or(self.story.header.start);
        self.change(|scene, state| {
            let span = scene.story.events[event].span;
            sets.iter()
                .try_for_each(|assignment| scene.assign(state, assignment, span))?;
            scene.cues.clear();
            scene
                .begin(state.now.world.clone(), state.now.dice.clone(), event)
                .map(|begun| *state = begun)
        })
    }

    /// Counts the time since the last call as played.
    pub fn add_time(&mut self, passed: Duration) {
        self.played.time = self.played.time.saturating_add(passed.min(ABSENCE));
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn world(&self) -> &World {
        &self.state.now.world
    }

    /// An interpreter to ask about the state.
    pub fn controller(&self) -> SceneController<'_> {
        SceneController::new(&self.story, self.language.get())
    }

    /// The world as it is shown.
    pub fn presenter(&self) -> Presenter<'_> {
        self.controller().presenter(self.world())
    }

    /// A number that changes whenever the state does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Does what the player did. If it is refused or meets a fault, the state stays as it was.
    pub fn act(&mut self, action: Action) -> Result<(), Stop> {
        self.perform(action, |scene, state, action| scene.act(state, action))
    }

    /// The same, and then on through everything that needs no decision, as one step of the history.
    pub fn decide(&mut self, action: Action) -> Result<(), Stop> {
        self.perform(action, |scene, state, action| scene.decide(state, action))
    }

    /// Goes on through everything that needs no decision.
    pub fn run_to_prompt(&mut self) -> Result<(), Stop> {
        self.change(|scene, state| scene.run_to_prompt(state))
    }

    fn perform(
        &mut self,
        action: Action,
        run: impl FnOnce(&mut SceneController, &mut State, Action) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (before, remarks, cues) = (self.state.clone(), self.backlog.count(), self.cues.len());
        let picked = match action {
            Action::Choose(index) => self
                .controller()
                .options(&before)?
                .into_iter()
                .find(|shown| shown.index == index && shown.locked.is_none()),
            _ => None,
        };
        if let Some(shown) = picked {
            self.mark_picked(&before, shown.index);
            self.remark(BacklogEntry::Picked(shown.text));
        }
        let (is_step, was_due) = (matches!(action, Action::Step(_)), self.autosave_due);
        let is_decision = matches!(before.waiting, Waiting::Choice | Waiting::Answer) && before.game().is_none();
        let result = self.change(|scene, state| run(scene, state, action));
        if is_decision && matches!(result, Err(Stop::Fault(_))) {
            self.note_decision(&before, remarks);
        }
        result?;
        self.unsaved = true;
        let used = self.cues[cues..]
            .iter()
            .find_map(|cue| if let Cue::Used(thing) = *cue { Some(thing) } else { None });
        match used {
            Some(thing) => self.mark_picked(&before, thing),
            // Mere steps are not worth a write to disk, and are not gone back over one by one.
            None if is_step => {
                self.autosave_due = was_due;
                return Ok(());
            }
            None => {}
        }

        if is_decision {
            self.note_decision(&before, remarks);
        }
        let is_barrier = |cue: &Cue| match *cue {
            Cue::GameBegan(step) => self.story.game(step).is_some_and(|game| !game.allows.rollback),
            _ => *cue == Cue::Checkpoint,
        };
        if !before.allows().rollback || self.cues[cues..].iter().any(is_barrier) {
            self.history.clear();
        } else if before.waiting != Waiting::Pause {
            self.history.drain(..(self.history.len() + 1).saturating_sub(HISTORY));
            self.history.push_back(Earlier {
                state: before,
                backlog: remarks,
            });
        }
        Ok(())
    }

    fn note_decision(&mut self, state: &State, backlog: usize) {
        if self.decisions.len() == HISTORY {
            // The very first stays, as the last resort.
            self.decisions.remove(1);
        }
        self.decisions.push_back(Earlier {
            state: state.clone(),
            backlog,
        });
    }

    fn change(&mut self, run: impl FnOnce(&mut SceneController, &mut State) -> Result<(), Stop>) -> Result<(), Stop> {
        let (story, mut state) = (self.story.clone(), self.state.clone());
        let language = self.language.clone();
        let mut scene = SceneController::new(&story, language.get());
        let result = run(&mut scene, &mut state);
        for cue in &scene.cues {
            self.note(cue);
        }
        self.cues.append(&mut scene.cues);
        result?;
        self.autosave_due |= state.waiting == Waiting::Choice;
        // An ending is not a place to continue from, so the step before it is what stays saved.
        self.played.is_finished = matches!(state.waiting, Waiting::Ended(_));
        if self.played.is_finished {
            self.unsaved |= self.follows.is_some();
            self.mark_visited(&state.now.world);
            self.write_autosave();
        }
        (self.state, self.revision, self.said) = (state, self.revision + 1, self.backlog.count());
        Ok(())
    }

    fn note(&mut self, cue: &Cue) {
        let catalog = &self.story.catalog;
        let is_news = self.files.note(|profile| match *cue {
            Cue::Ending(ending) => {
                self.mode == Mode::Story && profile.endings.insert(catalog.endings.name(ending).to_owned())
            }
            Cue::Notice(Notice::Achieved(achievement)) => profile
                .achievements
                .insert(catalog.achievements.name(achievement).to_owned()),
            Cue::Cheat(cheat) => profile.cheats.insert(self.story.cheats.name(cheat).to_owned()),
            _ => false,
        });
        if is_news {
            self.files.keep_profile();
        }
        match cue {
            Cue::Line(line) => self.remark(BacklogEntry::Line(line.clone())),
            Cue::Notice(notice) => self.remark(BacklogEntry::Notice(*notice)),
            Cue::Checkpoint | Cue::GameEnded(..) => self.autosave_due = true,
            &Cue::Scenery { to, .. } => self.files.mark_seen(&self.story, to),
            Cue::Chapter(title, state) => {
                let slot = chapters::slot(&self.story, title);
                self.openings.retain(|opening| opening.slot != slot);
                // A game in progress may not survive an edit, and nobody would call its middle a start.
                if state.game().is_none() && self.openings.len() < chapters::MOST {
                    let start = Earlier {
                        state: State::clone(state),
                        backlog: self.backlog.count(),
                    };
                    self.openings.push(Opening {
                        slot,
                        start,
                        played: Played {
                            is_finished: false,
                            ..self.played
                        },
                    });
                }
                self.remark(BacklogEntry::Chapter(title.clone()));
            }
            _ => {}
        }
    }

    fn remark(&mut self, remark: BacklogEntry) {
        self.played.steps = self
            .played
            .steps
            .saturating_add(u64::from(!matches!(remark, BacklogEntry::Notice(_))));
        self.backlog.push(remark);
    }

    /// Whether there is a step to go back to.
    pub fn can_roll_back(&self) -> bool {
        !self.history.is_empty()
    }

    /// Goes back one step, dice and all, and tells whether there was one.
    pub fn roll_back(&mut self) -> bool {
        let Some(Earlier {
            state,
            backlog: remarks,
        }) = self.history.pop_back()
        else {
            return false;
        };
        self.backlog.rewind(remarks);
        self.decisions.retain(|decision| decision.backlog < remarks);
        self.said = remarks;
        (self.state, self.revision, self.unsaved, self.played.is_finished) = (state, self.revision + 1, true, false);
        true
    }

    /// Makes this earlier copy of a session the one that is played, in place of the `later` one.
    pub fn take_over_from(&mut self, later: &Self) {
        if self.follows != later.follows {
            // What was autosaved meanwhile has not happened after all.
            self.unsaved = true;
            self.autosave_due = true;
            if self.played.game == later.played.game {
                self.follows = later.follows;
            }
        }
    }

    /// Whether a line has been read before, in any playthrough.
    pub fn has_read(&self, line: &Line) -> bool {
        let speaker = line.speaker.as_ref().map(|&(who, _)| who);
        line.pieces
            .iter()
            .all(|(_, piece)| self.files.profile().has_read(&self.story, speaker, piece.text))
    }

    /// Notes that the player has seen a line through.
    pub fn mark_read(&self, line: &Line) {
        let speaker = line.speaker.as_ref().map(|&(who, _)| who);
        for (_, piece) in &line.pieces {
            self.files
                .note(|profile| profile.read.add(marks::of_line(&self.story, speaker, piece.text)));
        }
    }

    fn mark_picked(&self, state: &State, index: usize) {
        if let Some(option) = self
            .story
            .choice(state.now.at)
            .and_then(|choice| choice.options.get(index))
        {
            self.files
                .note(|profile| profile.picked.add(marks::of_option(&self.story, option)));
        }
    }

    /// Whether an option of the current menu has been picked before.
    pub fn has_picked(&self, index: usize) -> bool {
        let option = self
            .story
            .choice(self.state.now.at)
            .and_then(|choice| choice.options.get(index));
        option.is_some_and(|option| self.files.profile().has_picked(&self.story, option))
    }

    /// Notes in the profile the events that a playthrough has been in.
    pub fn mark_visited(&self, world: &World) {
        let visited = self
            .story
            .events
            .iter()
            .filter(|(_, event)| self.mode == Mode::Story && world.visits[event.place] > 0);
        for (event, _) in visited {
            self.files
                .note(|profile| profile.visited.add(marks::of_event(&self.story, event)));
        }
    }

    /// Notes that the player has met a game, and tells whether it is a minigame whose rules are new to them.
    pub fn meet(&self, game: &crate::rules::games::GameKind) -> bool {
        if !game.is_minigame() || game.rules.say(self.language.get()).is_empty() {
            return false;
        }
        let games = &self.story.games;
        let is_known = games
            .find(&game.name)
            .is_some_and(|id| games.is_among(id, &self.files.profile().games_met));
        !is_known
            && self
                .files
                .note(|profile| profile.games_met.insert(game.name.to_owned()))
    }

    /// The save of a state, when there had been so many entries in the backlog.
    fn save_of(&self, state: &State, remarks: usize, played: Played) -> Save {
        let mut save = Save::of(&self.controller(), state, played, self.files.store().clock());
        save.backlog = self.backlog.to_save(remarks, self.presenter());
        save
    }

    /// The save of the present state. That of an ending is the step before it.
    pub fn to_save(&self) -> Save {
        match self.history.back() {
            Some(before) if matches!(self.state.waiting, Waiting::Ended(_)) => {
                self.save_of(&before.state, before.backlog, self.played)
            }
            _ => self.save_of(&self.state, self.said, self.played),
        }
    }

    /// Saves to a slot. A name that the player has given the slot stays.
    pub fn save(&mut self, slot: SaveSlot) -> Result<(), Problem> {
        self.save_as(slot, "")
    }

    /// Saves to a slot under a name of the player's, or if that is empty, under the slot's present one.
    pub fn save_as(&mut self, slot: SaveSlot, name: &str) -> Result<(), Problem> {
        let mut save = self.to_save().named(name);
        if save.summary.name.is_empty() && slot != SaveSlot::Auto {
            save.summary.name = self.files.read(slot).map(|old| old.summary.name).unwrap_or_default();
        }
        self.mark_visited(self.world());
        let written = self.files.write(slot, &mut save, self.follows);
        self.files.keep_profile();
        self.played.game = Some(save.summary.game());
        // A save that was refused is still held in memory, and tried again.
        if slot == SaveSlot::Auto {
            self.unsaved = false;
            self.follows = Some(save.summary.stamp());
        }
        written
    }

    /// Writes all that there is to write, since the program may be about to end.
    pub fn autosave(&mut self) {
        self.files.release_profile();
        self.write_autosave();
    }

    /// Writes the autosave if the player has done anything since the last, and the profile unless it is being held.
    pub fn write_autosave(&mut self) {
        self.autosave_due = false;
        if self.mode == Mode::Story && self.unsaved && !matches!(self.state.waiting, Waiting::Ended(_)) {
            self.save(SaveSlot::Auto)
                .unwrap_or_else(|problem| self.files.report(problem));
        } else {
            self.files.retry();
        }
        for opening in std::mem::take(&mut self.openings) {
            self.save_chapter(&opening)
                .unwrap_or_else(|problem| self.files.report(problem));
        }
    }

    fn save_chapter(&self, Opening { slot, start, played }: &Opening) -> Result<(), Problem> {
        let kept = self.files.chapter_slots();
        if kept.len() >= chapters::MOST && !kept.contains(slot) {
            return Ok(());
        }
        let mut save = self.save_of(
            &start.state,
            start.backlog,
            Played {
                game: self.played.game,
                ..*played
            },
        );
        save.backlog.drain(..save.backlog.len().saturating_sub(CHAPTER_BACKLOG));
        self.files.write(*slot, &mut save, None)
    }

    /// Autosaves if a choice or checkpoint has come. Called after painting, so that the disk never delays a frame.
    pub fn autosave_if_due(&mut self) {
        if self.autosave_due {
            self.autosave();
        }
    }

    /// After a run-time error, saves a point from before the choice that led to it, and tells whether there is one.
    pub fn save_before_error(&mut self, error: &crate::base::diagnostic::Diagnostic) -> bool {
        if self.mode != Mode::Story || self.revision == 0 {
            return false;
        }
        self.autosave();
        // Loading a doomed autosave leads to the same error again, and the point that was saved then is still the best.
        let saved = self.state_before_error();
        let oldest = self.decisions.front().map_or(&self.state, |decision| &decision.state);
        let mut points: Vec<Earlier> = rescue::remembered_by(&self.story, oldest)
            .into_iter()
            .map(|state| Earlier { state, backlog: 0 })
            .collect();
        let saved_position = saved.is_some().then_some(points.len());
        points.extend(saved.map(|state| Earlier { state, backlog: 0 }));
        points.extend(self.decisions.iter().cloned());

        let states: Vec<&State> = points.iter().map(|point| &point.state).collect();
        let position = rescue::latest_way_out(&self.story, &states, &self.state, error)
            .or(saved_position)
            .unwrap_or(0);
        if Some(position) == saved_position {
            return true;
        }
        let Some(point) = points.get(position) else {
            return false;
        };
        let mut save = self.save_of(&point.state, point.backlog, self.played);
        let written = self.files.write(SaveSlot::BeforeError, &mut save, None);
        written.map_err(|problem| self.files.report(problem)).is_ok()
    }

    /// The state that was saved before an earlier error in this game, if there was one.
    fn state_before_error(&self) -> Option<State> {
        let save = self.files.read(SaveSlot::BeforeError).ok()?;
        if Some(save.summary.game()) != self.played.game {
            return None;
        }
        let (state, _) = save.resume(&mut self.controller(), &self.world().reached).ok()?;
        Some(state)
    }

    /// Goes on from a save, and gives what the player should know about how it fitted the story.
    pub fn load(&mut self, name: SlotName) -> Result<Vec<Caveat>, Problem> {
        let save = self.files.read(name)?;
        let (mut loaded, caveats) = self
            .resumed(&save, self.story.clone())
            .map_err(|flaw| self.files.problem(name, flaw))?;
        // Going back to this play's own autosave is meant to drop what has come since. Any other play is kept.
        if name.slot != SaveSlot::Auto || self.follows != Some(save.summary.stamp()) {
            self.write_autosave();
        }
        if name.slot.holds_autosave() {
            self.files.note_as_loaded(save.summary.stamp());
            loaded.follows = Some(save.summary.stamp());
        }
        // Leaving now must leave this game as the one to continue.
        loaded.unsaved = self.files.stamp_of(SaveSlot::Auto) != Some(save.summary.stamp());
        *self = loaded;
        Ok(caveats)
    }

    /// Goes on from a save that is in no slot, such as that of a sitting in the arcade.
    pub fn resume(&mut self, save: &Save) -> Result<(), StoreFlaw> {
        let (resumed, _) = self.resumed(save, self.story.clone())?;
        *self = Self {
            mode: self.mode,
            ..resumed
        };
        Ok(())
    }

    /// Goes on in an edited story, as if saved under the old and loaded under the new. `None` if it cannot.
    pub fn carry_over(&mut self, edited: Arc<Story>) -> Option<Vec<Caveat>> {
        let save = self
            .save_of(&self.state, self.said, self.played)
            .renamed(&edited.header.id);
        let (carried, caveats) = self.resumed(&save, edited).ok()?;
        let played = Played {
            game: self.played.game,
            ..carried.played
        };
        *self = Self {
            unsaved: self.unsaved,
            follows: self.follows,
            played,
            ..carried
        };
        Some(caveats)
    }

    fn resumed(&self, save: &Save, story: Arc<Story>) -> Result<(Self, Vec<Caveat>), StoreFlaw> {
        let mut scene = SceneController::new(&story, self.language.get());
        let (state, caveats) = save.resume(&mut scene, &self.files.reached(&story))?;
        let fresh = Self::new(story.clone(), self.files.clone(), self.language.get(), 0);
        let played = Played {
            time: Duration::from_secs(save.summary.seconds),
            steps: save.summary.steps,
            is_finished: false,
            game: Some(save.summary.game()),
        };
        let showing = state
            .line
            .clone()
            .filter(|_| !scene.cues.iter().any(|cue| matches!(cue, Cue::Line(_))));
        let backlog = Backlog::restored(&save.backlog, showing);
        if let Some(background) = state.now.stage.background {
            self.files.mark_seen(&story, background);
        }
        let mut session = Self {
            state,
            backlog,
            played,
            revision: self.revision + 1,
            ..fresh
        };
        for cue in &scene.cues {
            session.note(cue);
        }
        (session.cues, session.played, session.said) = (scene.cues, played, session.backlog.count());
        Ok((session, caveats))
    }
}
