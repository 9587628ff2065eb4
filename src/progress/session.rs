//! One playthrough being played: its state, the way back, and all that is written down as it goes.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::backlog::{Backlog, BacklogEntry};
use super::save::{Caveat, Played, Save};
use super::{Flaw, PlayerFiles, Problem, Slot, chapters, marks};
use crate::expr::Assignment;
use crate::id::{EventId, Fingerprint};
use crate::scene::{Action, Cue, Line, Scene, State, Stop, Waiting};
use crate::story::{Owner, Story};
use crate::text::Language;
use crate::world::{Dice, Notice, Presenter, World};

/// How many steps can be rolled back.
const HISTORY: usize = 1000;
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
struct Earlier {
    state: State,
    /// How many entries the backlog had had by then.
    backlog: usize,
}

/// The start of a chapter, which has yet to be written.
struct Opening {
    slot: Slot,
    start: Earlier,
    played: Played,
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
    /// Whether the stored autosave is another game's.
    replaces_another: bool,
}

impl Session {
    /// A new game, not yet begun: [`Session::begin`] or [`Session::load`] comes next.
    pub fn new(story: Arc<Story>, files: Rc<PlayerFiles>, language: Language, seed: u64) -> Self {
        let mut world = story.opening.clone();
        world.reached = files.reached(&story);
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
            backlog: Backlog::default(),
            said: 0,
            openings: Vec::new(),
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
        let (before, remarks, cues) = (self.state.clone(), self.backlog.count(), self.cues.len());
        let picked = match action {
            Action::Choose(index) => {
                self.scene().options(&before)?.into_iter().find(|shown| shown.index == index && shown.locked.is_none())
            }
            _ => None,
        };
        if let Some(shown) = picked {
            self.mark_picked(&before, shown.index);
            self.remark(BacklogEntry::Picked(shown.text));
        }
        let (is_step, was_due) = (matches!(action, Action::Step(_)), self.autosave_due);
        self.change(|scene, state| run(scene, state, action))?;
        self.unsaved = true;
        let used =
            self.cues[cues..].iter().find_map(|cue| if let Cue::Used(thing) = *cue { Some(thing) } else { None });
        match used {
            Some(thing) => self.mark_picked(&before, thing),
            // Mere steps are not worth a write to disk, and are not gone back over one by one.
            None if is_step => {
                self.autosave_due = was_due;
                return Ok(());
            }
            None => {}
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
            self.mark_visited(&state.now.world);
            self.autosave();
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
            &Cue::Scenery { to, .. } => self.files.mark_seen(&self.story, to),
            Cue::Chapter(title, state) => {
                let slot = chapters::slot(&self.story, title);
                self.openings.retain(|opening| opening.slot != slot);
                // A game in progress may not survive an edit, and nobody would call its middle a start.
                if state.game().is_none() && self.openings.len() < chapters::MOST {
                    let start = Earlier { state: State::clone(state), backlog: self.backlog.count() };
                    self.openings.push(Opening { slot, start, played: Played { is_finished: false, ..self.played } });
                }
                self.remark(BacklogEntry::Chapter(title.clone()));
            }
            _ => {}
        }
    }

    fn remark(&mut self, remark: BacklogEntry) {
        self.played.steps = self.played.steps.saturating_add(u64::from(!matches!(remark, BacklogEntry::Notice(_))));
        self.backlog.push(remark);
    }

    /// Whether there is a step to go back to.
    pub fn can_roll_back(&self) -> bool {
        !self.history.is_empty()
    }

    /// Goes back one step, dice and all, and tells whether there was one.
    pub fn roll_back(&mut self) -> bool {
        let Some(Earlier { state, backlog: remarks }) = self.history.pop_back() else { return false };
        self.backlog.rewind(remarks);
        self.said = remarks;
        (self.state, self.revision, self.unsaved, self.played.is_finished) = (state, self.revision + 1, true, false);
        true
    }

    fn line_marks(&self, line: &Line) -> impl Iterator<Item = Fingerprint> {
        let speaker = line.speaker.as_ref().map(|&(who, _)| who);
        line.pieces.iter().map(move |(_, piece)| marks::of_line(&self.story, speaker, piece.text))
    }

    /// Whether a line has been read before, in any playthrough.
    pub fn has_read(&self, line: &Line) -> bool {
        self.line_marks(line).all(|mark| self.files.profile().read.has(mark))
    }

    /// Notes that the player has seen a line through.
    pub fn mark_read(&self, line: &Line) {
        for mark in self.line_marks(line) {
            self.files.note(|profile| profile.read.add(mark));
        }
    }

    fn mark_picked(&self, state: &State, index: usize) {
        let option = self.story.choice(state.now.at).and_then(|choice| choice.options.get(index));
        if let Some(mark) = option.and_then(|option| marks::of_option(&self.story, option.body).next()) {
            self.files.note(|profile| profile.picked.add(mark));
        }
    }

    /// Whether an option of the current menu has been picked before.
    pub fn has_picked(&self, index: usize) -> bool {
        let option = self.story.choice(self.state.now.at).and_then(|choice| choice.options.get(index));
        option.is_some_and(|option| self.files.profile().has_picked(&self.story, option.body))
    }

    /// Notes in the profile the events that a playthrough has been in.
    pub fn mark_visited(&self, world: &World) {
        let visited =
            self.story.events.iter().filter(|(_, event)| self.mode == Mode::Story && world.visits[event.place] > 0);
        for mark in visited.filter_map(|(id, _)| marks::of_owner(&self.story, Owner::Event(id)).next()) {
            self.files.note(|profile| profile.visited.add(mark));
        }
    }

    /// Notes that the player has met a game, and tells whether it is a minigame whose rules are new to them.
    pub fn meet(&self, game: &crate::games::GameKind) -> bool {
        let has_rules = || !game.rules.say(self.language).is_empty();
        game.is_minigame() && has_rules() && self.files.note(|profile| profile.games_met.insert(game.name.to_owned()))
    }

    /// The save of a state, when there had been so many entries in the backlog.
    fn save_of(&self, state: &State, remarks: usize, played: Played) -> Save {
        let mut save = Save::of(&self.scene(), state, played, self.files.store().clock());
        save.backlog = self.backlog.to_save(remarks, self.presenter());
        save
    }

    /// Saves to a slot.
    pub fn save(&mut self, slot: Slot) -> Result<(), Problem> {
        self.save_as(slot, "")
    }

    /// The same, under a name of the player's.
    pub fn save_as(&mut self, slot: Slot, name: &str) -> Result<(), Problem> {
        // The save of an ending is the step before it.
        let before = self.history.back().filter(|_| matches!(self.state.waiting, Waiting::Ended(_)));
        let (state, remarks) = before.map_or((&self.state, self.said), |before| (&before.state, before.backlog));
        let save = self.save_of(state, remarks, self.played).named(name);
        self.mark_visited(self.world());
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
        for Opening { slot, start, played } in std::mem::take(&mut self.openings) {
            let kept = self.files.chapter_slots();
            if kept.len() < chapters::MOST || kept.contains(&slot) {
                let written = self.files.write(slot, &self.save_of(&start.state, start.backlog, played), false);
                written.unwrap_or_else(|problem| self.files.report(problem));
            }
        }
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
        let save = self.save_of(&self.state, self.said, self.played).renamed(&edited.heading.id);
        let (carried, caveats) = self.resumed(&save, edited).ok()?;
        *self = Self { unsaved: self.unsaved, replaces_another: self.replaces_another, ..carried };
        Some(caveats)
    }

    fn resumed(&self, save: &Save, story: Arc<Story>) -> Result<(Self, Vec<Caveat>), Flaw> {
        let mut scene = Scene::new(&story, self.language);
        let (state, caveats) = save.resume(&mut scene, &self.files.reached(&story))?;
        let fresh = Self::new(story.clone(), self.files.clone(), self.language, 0);
        let played =
            Played { time: Duration::from_secs(save.summary.seconds), steps: save.summary.steps, is_finished: false };
        let showing = state.line.clone().filter(|_| !scene.cues.iter().any(|cue| matches!(cue, Cue::Line(_))));
        let backlog = Backlog::restored(&save.backlog, showing);
        if let Some(background) = state.now.stage.background {
            self.files.mark_seen(&story, background);
        }
        let mut session = Self { state, backlog, played, revision: self.revision + 1, ..fresh };
        for cue in &scene.cues {
            session.note(cue);
        }
        (session.cues, session.played, session.said) = (scene.cues, played, session.backlog.count());
        Ok((session, caveats))
    }
}
