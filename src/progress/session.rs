//! One playthrough being played: its state, the way back, and all that is written down as it goes.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::save::{Caveat, Played, Save};
use super::{Flaw, PlayerFiles, Problem, Slot};
use crate::expr::Assignment;
use crate::id::{EventId, Fingerprint};
use crate::scene::{Action, Cue, Filled, Line, Scene, State, Stop, Waiting};
use crate::story::{Owner, Story};
use crate::text::Language;
use crate::world::{Dice, Notice, Presenter, Slots, World};

/// How many steps can be rolled back.
const HISTORY: usize = 1000;
/// How many remarks the backlog keeps.
const BACKLOG: usize = 2000;
/// Time away from the keyboard beyond this is not time played.
const ABSENCE: Duration = Duration::from_secs(300);

/// One entry of the backlog.
#[derive(Clone, Debug)]
pub enum BacklogEntry {
    /// A line of the story.
    Line(Arc<Line>),
    /// The option that the player picked.
    Picked(Filled),
    /// A gain or loss.
    Notice(Notice),
}

/// What is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A story, which is saved and whose endings count.
    Story,
    /// One game of the arcade, of which only the score is kept.
    Arcade,
}

/// A state that can be rolled back to.
struct Earlier {
    state: State,
    /// How many entries the backlog had had by then.
    backlog: usize,
}

/// A playthrough in progress.
pub struct Session {
    pub story: Arc<Story>,
    /// Where its saves and profile go.
    pub files: Rc<PlayerFiles>,
    /// The player's language.
    pub language: Language,
    played: Played,
    /// Whether it is a story or the arcade.
    pub mode: Mode,
    /// What has happened since these were last taken.
    pub cues: Vec<Cue>,
    state: State,
    history: VecDeque<Earlier>,
    backlog: VecDeque<BacklogEntry>,
    /// How many remarks have dropped off the backlog's start.
    forgotten: usize,
    /// Counts the changes of state, so that a screen can tell that it is out of date.
    revision: u64,
    /// Whether the player has done something that the autosave lacks.
    unsaved: bool,
    autosave_due: bool,
    /// Whether the stored autosave is another game's.
    replaces_another: bool,
}

impl Session {
    /// A new game, not yet begun: [`Session::begin`] or [`Session::load`] comes next.
    pub fn new(story: Arc<Story>, files: Rc<PlayerFiles>, language: Language, seed: u64) -> Self {
        let mut world = story.opening.clone();
        world.reached = reached(&story, &files);
        let now = crate::scene::Moment {
            at: Default::default(),
            frames: Vec::new(),
            world,
            dice: Dice::seeded(seed),
            stage: Default::default(),
        };
        Self {
            story,
            files,
            language,
            played: Played::default(),
            mode: Mode::Story,
            cues: Vec::new(),
            state: State::at(now),
            history: VecDeque::new(),
            backlog: VecDeque::new(),
            forgotten: 0,
            revision: 0,
            unsaved: false,
            autosave_due: false,
            replaces_another: true,
        }
    }

    /// Runs to the first thing that the story needs, from its start or from another event, with some values set first.
    pub fn begin(&mut self, at: Option<EventId>, sets: &[Assignment]) -> Result<(), Stop> {
        let event = at.unwrap_or(self.story.heading.start);
        self.change(|scene, state| {
            let span = scene.story.events[event].span;
            sets.iter().try_for_each(|assignment| scene.assign(state, assignment, span))?;
            scene.cues.clear();
            scene.begin(state.now.world.clone(), state.now.dice.clone(), event).map(|begun| *state = begun)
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
    pub fn scene(&self) -> Scene<'_> {
        Scene::new(&self.story, self.language)
    }

    /// The world as it is shown.
    pub fn presenter(&self) -> Presenter<'_> {
        self.scene().presenter(self.world())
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
    pub fn hurry(&mut self) -> Result<(), Stop> {
        self.change(|scene, state| scene.hurry(state))
    }

    fn perform(
        &mut self,
        action: Action,
        run: impl FnOnce(&mut Scene, &mut State, Action) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (before, remarks, cues) = (self.state.clone(), self.remarks_so_far(), self.cues.len());
        let picked = match action {
            Action::Choose(index) => {
                self.scene().options(&before)?.into_iter().find(|shown| shown.index == index && shown.locked.is_none())
            }
            _ => None,
        };
        if let Some(shown) = picked {
            let mark = self.option_marks(shown.index).next();
            self.files.note(|profile| mark.is_some_and(|mark| profile.picked.add(mark)));
            self.remark(BacklogEntry::Picked(shown.text));
        }
        let (is_step, was_due) = (matches!(action, Action::Step(_)), self.autosave_due);
        self.change(|scene, state| run(scene, state, action))?;
        self.unsaved = true;
        // Mere steps are not worth a write to disk, and are not gone back over one by one.
        if is_step && !self.cues[cues..].iter().any(|cue| matches!(cue, Cue::Used(_))) {
            self.autosave_due = was_due;
            return Ok(());
        }

        let is_barrier = |cue: &Cue| match *cue {
            Cue::GameBegan(step) => self.story.game(step).is_some_and(|game| !game.allows.rollback),
            _ => *cue == Cue::Checkpoint,
        };
        if !before.allows().rollback || self.cues[cues..].iter().any(is_barrier) {
            self.history.clear();
        } else if before.waiting != Waiting::Pause {
            self.history.drain(..(self.history.len() + 1).saturating_sub(HISTORY));
            self.history.push_back(Earlier { state: before, backlog: remarks });
        }
        Ok(())
    }

    fn change(&mut self, run: impl FnOnce(&mut Scene, &mut State) -> Result<(), Stop>) -> Result<(), Stop> {
        let (story, mut state) = (self.story.clone(), self.state.clone());
        let mut scene = Scene::new(&story, self.language);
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
            self.unsaved |= !self.replaces_another;
            self.autosave();
        }
        (self.state, self.revision) = (state, self.revision + 1);
        Ok(())
    }

    fn note(&mut self, cue: &Cue) {
        let catalog = &self.story.catalog;
        let is_news = self.files.note(|profile| match *cue {
            Cue::Ending(ending) => {
                self.mode == Mode::Story && profile.endings.insert(catalog.endings.name(ending).to_owned())
            }
            Cue::Notice(Notice::Achieved(achievement)) => {
                profile.achievements.insert(catalog.achievements.name(achievement).to_owned())
            }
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
            _ => {}
        }
    }

    fn remark(&mut self, remark: BacklogEntry) {
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
            self.forgotten += 1;
        }
        self.played.steps = self.played.steps.saturating_add(u64::from(!matches!(remark, BacklogEntry::Notice(_))));
        self.backlog.push_back(remark);
    }

    /// How many remarks there have been.
    pub fn remarks_so_far(&self) -> usize {
        self.forgotten + self.backlog.len()
    }

    /// The backlog from its `first` remark on, each with its number.
    pub fn backlog(&self, first: usize) -> impl DoubleEndedIterator<Item = (usize, &BacklogEntry)> {
        (self.forgotten..self.remarks_so_far()).zip(&self.backlog).skip(first.saturating_sub(self.forgotten))
    }

    /// Whether there is a step to go back to.
    pub fn can_roll_back(&self) -> bool {
        !self.history.is_empty()
    }

    /// Goes back one step, dice and all, and tells whether there was one.
    pub fn roll_back(&mut self) -> bool {
        let Some(Earlier { state, backlog: remarks }) = self.history.pop_back() else { return false };
        self.backlog.truncate(remarks.saturating_sub(self.forgotten));
        (self.state, self.revision, self.unsaved, self.played.is_finished) = (state, self.revision + 1, true, false);
        true
    }

    /// A line is known by who says what, so its mark outlives any edit around it.
    fn line_marks(&self, line: &Line) -> Vec<Fingerprint> {
        let catalog = &self.story.catalog;
        let speaker = Fingerprint::of(line.speaker.as_ref().map_or("", |&(who, _)| catalog.characters.name(who)));
        line.pieces.iter().map(|(_, piece)| speaker.and(catalog.texts[piece.text].source())).collect()
    }

    /// Whether a line has been read before, in any playthrough.
    pub fn has_read(&self, line: &Line) -> bool {
        self.line_marks(line).into_iter().all(|mark| self.files.profile().read.has(mark))
    }

    /// Notes that the player has seen a line through.
    pub fn mark_read(&self, line: &Line) {
        for mark in self.line_marks(line) {
            self.files.note(|profile| profile.read.add(mark));
        }
    }

    /// The marks of an option of the current menu: under its event's id, then under each former one.
    fn option_marks(&self, index: usize) -> impl Iterator<Item = Fingerprint> + use<> {
        let (story, at) = (&self.story, self.state.now.at);
        let print = story.choice(at).map_or(0, |choice| story.blocks[choice.options[index].body].print);
        let was = if let Owner::Event(event) = story.owner(at) { story.events[event].was.clone() } else { Vec::new() };
        [story.owner_name(story.owner(at))]
            .into_iter()
            .chain(was)
            .map(move |name| Fingerprint::of(&name).and(&print.to_string()))
    }

    /// Whether an option of the current menu has been picked before.
    pub fn has_picked(&self, index: usize) -> bool {
        self.option_marks(index).any(|mark| self.files.profile().picked.has(mark))
    }

    /// Notes that the player has met a game, and tells whether it is a minigame whose rules are new to them.
    pub fn meet(&self, game: &crate::games::GameKind) -> bool {
        let has_rules = || !game.rules.say(self.language).is_empty();
        game.is_minigame() && has_rules() && self.files.note(|profile| profile.games_met.insert(game.name.to_owned()))
    }

    /// Saves to a slot.
    pub fn save(&mut self, slot: Slot) -> Result<(), Problem> {
        // The save of an ending is the step before it.
        let state = self
            .history
            .back()
            .map(|earlier| &earlier.state)
            .filter(|_| matches!(self.state.waiting, Waiting::Ended(_)))
            .unwrap_or(&self.state);
        let save = Save::of(&self.scene(), state, self.played, self.files.store().clock());
        self.files.keep_profile();
        self.files.write(slot, &save, slot == Slot::Auto && self.replaces_another)?;
        if slot == Slot::Auto {
            (self.unsaved, self.replaces_another) = (false, false);
        }
        Ok(())
    }

    /// Writes the profile, and the autosave if the player has done anything since the last.
    pub fn autosave(&mut self) {
        self.autosave_due = false;
        if self.mode == Mode::Story && self.unsaved && !matches!(self.state.waiting, Waiting::Ended(_)) {
            self.save(Slot::Auto).unwrap_or_else(|problem| self.files.report(problem));
        }
        self.files.keep_profile();
    }

    /// Autosaves if a choice or checkpoint has come. Called after painting, so that the disk never delays a frame.
    pub fn autosave_if_due(&mut self) {
        if self.autosave_due {
            self.autosave();
        }
    }

    /// Goes on from a save, and gives what the player should know about how it fitted the story.
    pub fn load(&mut self, slot: Slot, backup: bool) -> Result<Vec<Caveat>, Problem> {
        let save = self.files.read(slot, backup)?;
        let (mut loaded, caveats) =
            self.resumed(&save, self.story.clone()).map_err(|flaw| self.files.problem(slot, backup, flaw))?;
        // The game being left is not lost: it will be `previous`.
        if slot != Slot::Auto {
            self.autosave();
        }
        // Leaving now must leave this game as the one to continue.
        (loaded.replaces_another, loaded.unsaved) = (slot != Slot::Auto, slot != Slot::Auto || backup);
        *self = loaded;
        Ok(caveats)
    }

    /// Goes on in an edited story, as if saved under the old and loaded under the new. `None` if it cannot.
    pub fn carry_over(&mut self, edited: Arc<Story>) -> Option<Vec<Caveat>> {
        let save = Save::of(&self.scene(), &self.state, self.played, Default::default()).renamed(&edited.heading.id);
        let (carried, caveats) = self.resumed(&save, edited).ok()?;
        *self = Self { unsaved: self.unsaved, replaces_another: self.replaces_another, ..carried };
        Some(caveats)
    }

    fn resumed(&self, save: &Save, story: Arc<Story>) -> Result<(Self, Vec<Caveat>), Flaw> {
        let mut scene = Scene::new(&story, self.language);
        let (state, caveats) = save.resume(&mut scene, &reached(&story, &self.files))?;
        let fresh = Self::new(story.clone(), self.files.clone(), self.language, 0);
        let played =
            Played { time: Duration::from_secs(save.summary.seconds), steps: save.summary.steps, is_finished: false };
        let mut session = Self { state, revision: self.revision + 1, ..fresh };
        if let Some(line) =
            session.state.line.clone().filter(|_| !scene.cues.iter().any(|cue| matches!(cue, Cue::Line(_))))
        {
            session.remark(BacklogEntry::Line(line));
        }
        for cue in &scene.cues {
            session.note(cue);
        }
        (session.cues, session.played) = (scene.cues, played);
        Ok((session, caveats))
    }
}

fn reached(story: &Story, files: &PlayerFiles) -> Slots<crate::id::EndingId, bool> {
    story.catalog.endings.names().map(|ending| files.profile().endings.contains(ending)).collect()
}
