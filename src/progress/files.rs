//! One story's corner of the data folder: its save slots and its profile.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use super::save::Save;
use super::stored::backup_of;
use super::{Flaw, Problem, Profile, Store, Stored};
use crate::id::Fingerprint;
use crate::text::{Language, phrases};

phrases! {
    in "slots";
    AUTO = "Autosave" | "자동 저장";
    QUICK = "Quick save" | "빠른 저장";
    PREVIOUS = "Previous game" | "이전 게임";
    LONGEST = "Longest game" | "가장 긴 게임";
    NUMBERED = "Slot {0}" | "{0}번 칸";
    CHAPTER = "The start of a chapter" | "장의 처음";
}

/// The most characters of a story's id that go into its folder's name.
const FOLDER_LENGTH: usize = 48;
/// Names that Windows keeps for devices.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// Where a save goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// Written by the game.
    Auto,
    /// Written by one key.
    Quick,
    /// The autosave that another game replaced.
    Previous,
    /// The unfinished game with the most play in it that `previous` has had to let go.
    Longest,
    /// Written by the player.
    Numbered(u32),
    /// The start of a chapter, by the fingerprint of its title.
    Chapter(u32),
}

/// A slot as a player names it, which may be its backup.
#[derive(Clone, Copy, Debug)]
pub struct SlotName {
    pub slot: Slot,
    pub is_backup: bool,
}

impl Slot {
    /// Reads `3`, `auto`, `quick`, `previous` or `longest`, perhaps with `.backup` after it.
    pub fn parse(text: &str) -> Option<SlotName> {
        let name = text.strip_suffix(".backup").unwrap_or(text);
        let named =
            [Self::Auto, Self::Quick, Self::Previous, Self::Longest].into_iter().find(|slot| slot.to_string() == name);
        Some(SlotName { slot: named.or_else(|| name.parse().ok().map(Self::Numbered))?, is_backup: name != text })
    }

    /// Its name for players.
    pub fn title(self, language: Language) -> String {
        match self {
            Self::Auto => language.fill(AUTO, &[]),
            Self::Quick => language.fill(QUICK, &[]),
            Self::Previous => language.fill(PREVIOUS, &[]),
            Self::Longest => language.fill(LONGEST, &[]),
            Self::Numbered(number) => language.fill(NUMBERED, &[&number]),
            Self::Chapter(_) => language.fill(CHAPTER, &[]),
        }
    }
}

impl std::fmt::Display for Slot {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Auto => out.write_str("auto"),
            Self::Quick => out.write_str("quick"),
            Self::Previous => out.write_str("previous"),
            Self::Longest => out.write_str("longest"),
            Self::Numbered(number) => number.fmt(out),
            Self::Chapter(print) => write!(out, "chapter-{print:08x}"),
        }
    }
}

/// A story's id as one harmless folder name. If more than spaces had to change, a fingerprint keeps it apart from
/// other ids that come out the same.
fn folder_name(id: &str) -> String {
    let keep = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
    let name: String = id.chars().map(keep).take(FOLDER_LENGTH).collect();
    let is_device = DEVICES.contains(&name.to_lowercase().trim_end_matches(|c: char| c.is_ascii_digit()));
    if name == id.replace(' ', "_") && !name.is_empty() && !is_device {
        name
    } else {
        format!("{name}-{:08x}", Fingerprint::of(id).short())
    }
}

/// The files of one story.
pub struct PlayerFiles {
    store: Rc<dyn Store>,
    /// What comes before each file's name.
    folder: String,
    profile: RefCell<Profile>,
    unwritten: Cell<bool>,
    problems: RefCell<Vec<Problem>>,
    /// The last problem passed on, so that a full disk is not announced at every choice.
    last_problem: RefCell<Option<Problem>>,
}

impl PlayerFiles {
    /// The files of a story. An author's trial runs are kept `apart` from the player's.
    pub fn of_story(store: Rc<dyn Store>, id: &str, apart: bool) -> Self {
        Self::at(store, format!("{}/{}", folder_name(id), if apart { "workshop/" } else { "" }))
    }

    /// The arcade's files. No story's folder has a dot in its name, so it can clash with none.
    pub fn of_arcade(store: Rc<dyn Store>) -> Self {
        Self::at(store, "arcade.".into())
    }

    fn at(store: Rc<dyn Store>, folder: String) -> Self {
        let (profile, problem) = Profile::read_or_default(&*store, &format!("{folder}profile.yaml"));
        let (profile, last_problem) = (RefCell::new(profile), RefCell::new(problem.clone()));
        Self {
            store,
            folder,
            profile,
            unwritten: Cell::new(false),
            problems: RefCell::new(problem.into_iter().collect()),
            last_problem,
        }
    }

    /// The data folder.
    pub fn store(&self) -> &Rc<dyn Store> {
        &self.store
    }

    fn path(&self, slot: Slot, backup: bool) -> String {
        let path = format!("{}{slot}.yaml", self.folder);
        if backup { backup_of(&path) } else { path }
    }

    fn stored(&self, parse: impl Fn(&str) -> Option<Slot>) -> Vec<Slot> {
        let slot = |name: &String| parse(name.strip_suffix(".yaml")?).filter(|slot| *name == format!("{slot}.yaml"));
        let mut slots: Vec<Slot> = self.store.names(&self.folder).iter().filter_map(slot).collect();
        slots.sort();
        slots
    }

    /// The slots that have a file, in order, without those of chapters.
    pub fn slots(&self) -> Vec<Slot> {
        self.stored(|name| Slot::parse(name).map(|name| name.slot))
    }

    /// Those of chapters.
    pub fn chapter_slots(&self) -> Vec<Slot> {
        self.stored(|name| u32::from_str_radix(name.strip_prefix("chapter-")?, 16).ok().map(Slot::Chapter))
    }

    /// The slot to continue from: the newest. An autosave that cannot be read may be that, so it comes first, and
    /// the player hears of it.
    pub fn latest(&self) -> Option<Slot> {
        let age = |slot| {
            self.read(slot, false).map_or((slot == Slot::Auto).then_some(i64::MAX), |save| Some(save.summary.written))
        };
        self.slots().into_iter().max_by_key(|&slot| age(slot))
    }

    /// The same, unless that game has come to an ending.
    pub fn unfinished(&self) -> Option<Slot> {
        self.latest().filter(|&slot| !self.read(slot, false).is_ok_and(|save| save.summary.is_finished))
    }

    /// Empties a slot. Its save becomes its backup, so that a slip can be undone.
    pub fn delete(&self, slot: Slot) -> Result<(), Problem> {
        let path = self.path(slot, false);
        let _lock = self.store.lock(&path);
        let refuge = Save::refuge(&*self.store, &path, &self.path(slot, true)).ok_or(Flaw::Missing);
        let moved = refuge.and_then(|refuge| self.store.rename(&path, &refuge).map_err(Flaw::Unwritable));
        moved.map_err(|flaw| self.problem(slot, false, flaw))
    }

    /// Gives a save a name, or with an empty one takes it away.
    pub fn name(&self, slot: Slot, name: &str) -> Result<(), Problem> {
        self.write(slot, &self.read(slot, false)?.named(name), false)
    }

    /// A slot's file, as it is.
    pub fn export(&self, slot: Slot) -> Option<Vec<u8>> {
        self.store.read(&self.path(slot, false)).ok().flatten()
    }

    /// Puts a save of the story, from a file called `name`, into the first numbered slot that is free.
    pub fn import(&self, story: &crate::story::Story, name: &str, bytes: Vec<u8>) -> Result<Slot, Problem> {
        let is_ours = |save: Save| if save.is_of(story) { Ok(save) } else { Err(Flaw::Foreign) };
        let save = Save::from_bytes(bytes).and_then(is_ours).map_err(|flaw| Problem { file: name.into(), flaw })?;
        let taken = self.slots();
        let slot = (1..).map(Slot::Numbered).find(|slot| !taken.contains(slot)).unwrap_or(Slot::Quick);
        self.write(slot, &save, false).map(|()| slot)
    }

    /// Which of a story's endings have been reached.
    pub(super) fn reached(&self, story: &crate::story::Story) -> crate::world::Slots<crate::id::EndingId, bool> {
        story.catalog.endings.names().map(|ending| self.profile().endings.contains(ending)).collect()
    }

    /// A slot's save, or the one before it.
    pub fn read(&self, slot: Slot, backup: bool) -> Result<Save, Problem> {
        Save::read(&*self.store, &self.path(slot, backup))
    }

    /// The problem of a slot's file.
    pub(super) fn problem(&self, slot: Slot, backup: bool, flaw: Flaw) -> Problem {
        Problem { file: self.store.shown(&self.path(slot, backup)), flaw }
    }

    /// Writes a save. The one it replaces becomes its backup, or if it is `another_game`'s, the slot `previous`.
    pub(super) fn write(&self, slot: Slot, save: &Save, another_game: bool) -> Result<(), Problem> {
        let path = self.path(slot, false);
        let _lock = self.store.lock(&path);
        let steps = |save: &Save| (!save.summary.is_finished).then_some(save.summary.steps);
        let is_longest =
            |previous: &Save| steps(previous) > self.read(Slot::Longest, false).ok().as_ref().and_then(steps);
        if let Some(previous) = another_game.then(|| self.read(Slot::Previous, false).ok()).flatten().filter(is_longest)
        {
            previous.write(&*self.store, &self.path(Slot::Longest, false), &self.path(Slot::Longest, true))?;
        }
        save.write(
            &*self.store,
            &path,
            &if another_game { self.path(Slot::Previous, false) } else { self.path(slot, true) },
        )
    }

    pub fn profile(&self) -> Ref<'_, Profile> {
        self.profile.borrow()
    }

    /// Adds to the profile; `change` tells whether anything was new, and so does this.
    pub fn note(&self, change: impl FnOnce(&mut Profile) -> bool) -> bool {
        let changed = change(&mut self.profile.borrow_mut());
        self.unwritten.set(self.unwritten.get() || changed);
        changed
    }

    /// Notes that a background has been seen, if it belongs in the gallery.
    pub fn mark_seen(&self, story: &crate::story::Story, background: crate::id::BackgroundId) {
        if story.backgrounds[background].in_gallery {
            self.note(|profile| profile.pictures.insert(story.backgrounds.name(background).to_owned()));
        }
    }

    /// Writes what is new in the profile, together with whatever another copy of the game has added meanwhile.
    pub fn keep_profile(&self) {
        if !self.unwritten.get() {
            return;
        }
        let path = format!("{}profile.yaml", self.folder);
        let (_lock, mut profile) = (self.store.lock(&path), self.profile.borrow_mut());
        let written = match Profile::read(&*self.store, &path) {
            Err(problem) if problem.flaw == Flaw::Newer => Err(problem),
            stored => {
                profile.absorb(stored.unwrap_or_default());
                profile.write(&*self.store, &path, &backup_of(&path))
            }
        };
        self.unwritten.set(written.is_err());
        written.unwrap_or_else(|problem| self.report(problem));
    }

    /// Passes on a problem that nobody was waiting to hear of.
    pub fn report(&self, problem: Problem) {
        if self.last_problem.replace(Some(problem.clone())).is_none_or(|last| last.flaw != problem.flaw) {
            self.problems.borrow_mut().push(problem);
        }
    }

    /// The problems since these were last taken.
    pub fn take_problems(&self) -> Vec<Problem> {
        self.problems.take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_never_names_a_path_outside_the_data_folder() {
        assert_eq!(folder_name("midnight-market"), "midnight-market");
        assert_eq!(folder_name("도깨비 야시장"), "도깨비_야시장");
        let hostile =
            ["..", "../../etc", "/etc/passwd", "C:\\x", ".", "", "CON", "a\0b", "settings.yaml", &"가".repeat(999)];
        let names: std::collections::BTreeSet<String> = hostile.iter().map(|id| folder_name(id)).collect();
        assert_eq!(names.len(), hostile.len());
        for name in names {
            assert!(
                !name.contains(['/', '\\', '.', ':', '\0']) && (1..255).contains(&name.len()) && name != "CON",
                "{name}"
            );
        }
    }
}
