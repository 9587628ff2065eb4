//! One story's corner of the data folder: its save slots and its profile.

mod archive;
mod autosaves;
mod profile;
mod writing;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

pub use self::archive::Archive;
use self::writing::Unkept;
use super::save::{Save, Stamp, Summary};
use super::{Problem, Profile, SaveSlot, SlotName, Store, StoreFlaw, Stored, Version};
use crate::base::id::Fingerprint;

/// The most characters of a story's id that go into its folder's name.
const FOLDER_LENGTH: usize = 48;
/// Names that Windows keeps for devices.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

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

/// The files of one story, as one running copy of the game sees them.
pub struct PlayerFiles {
    store: Rc<dyn Store>,
    /// What comes before each file's name.
    folder: String,
    /// Whether these are the files of an author's trial runs, which are kept apart from a player's.
    pub is_trial_run: bool,
    profile: RefCell<Profile>,
    is_profile_unwritten: Cell<bool>,
    /// Whether what is noted in the profile may yet be taken back, and so must not be written.
    is_profile_held: Cell<bool>,
    /// Why the profile could not be written, until it has been.
    profile_failure: RefCell<Option<Problem>>,
    /// The autosaves that were there when this copy started, and those that it has written since.
    seen: RefCell<BTreeSet<Stamp>>,
    /// The autosave that the player last loaded.
    loaded: Cell<Option<Stamp>>,
    /// The saves that the store refused, in the order of their slots.
    unkept: RefCell<Vec<Unkept>>,
    problems: RefCell<Vec<Problem>>,
    /// The last problem passed on, so that a full disk is not announced anew at every choice.
    last_problem: RefCell<Option<Problem>>,
}

impl PlayerFiles {
    /// The files of a story. Those of an author's trial runs are kept apart from the player's.
    pub fn of_story(store: Rc<dyn Store>, id: &str, is_trial_run: bool) -> Self {
        let folder = format!("{}/{}", folder_name(id), if is_trial_run { "workshop/" } else { "" });
        let files = Self {
            is_trial_run,
            ..Self::at(store, folder)
        };
        files.note_autosaves_as_seen();
        files
    }

    /// The arcade's files. No story's folder has a dot in its name, so it can clash with none.
    pub fn of_arcade(store: Rc<dyn Store>) -> Self {
        Self::at(store, "arcade.".into())
    }

    fn at(store: Rc<dyn Store>, folder: String) -> Self {
        let (profile, problem) = Profile::read_or_default(&*store, &format!("{folder}profile.yaml"));
        Self {
            store,
            folder,
            is_trial_run: false,
            profile: RefCell::new(profile),
            is_profile_unwritten: Cell::new(false),
            is_profile_held: Cell::new(false),
            profile_failure: RefCell::default(),
            seen: RefCell::default(),
            loaded: Cell::new(None),
            unkept: RefCell::default(),
            last_problem: RefCell::new(problem.clone()),
            problems: RefCell::new(problem.into_iter().collect()),
        }
    }

    /// The data folder.
    pub fn store(&self) -> &Rc<dyn Store> {
        &self.store
    }

    fn path(&self, name: impl Into<SlotName>) -> String {
        format!("{}{}.yaml", self.folder, name.into())
    }

    fn backup_path(&self, slot: SaveSlot) -> String {
        self.path(SlotName::backup_of(slot))
    }

    /// The slots that have a file, in order.
    fn stored_slots(&self) -> Vec<SaveSlot> {
        let slot_of = |file: &String| {
            let slot = SaveSlot::named(file.strip_suffix(".yaml")?)?;
            // `01.yaml` is not the file of slot 1.
            (*file == format!("{slot}.yaml")).then_some(slot)
        };
        let mut slots: Vec<SaveSlot> = self.store.names(&self.folder).iter().filter_map(slot_of).collect();
        slots.sort();
        slots
    }

    /// The slots that have a save, kept or not, in order.
    fn all_slots(&self) -> BTreeSet<SaveSlot> {
        let mut slots = BTreeSet::from_iter(self.stored_slots());
        slots.extend(self.unkept.borrow().iter().map(|unkept| unkept.slot));
        slots
    }

    /// The slots that have a save, in order, without those of chapters.
    pub fn slots(&self) -> Vec<SaveSlot> {
        self.all_slots()
            .into_iter()
            .filter(|slot| !matches!(slot, SaveSlot::Chapter(_)))
            .collect()
    }

    /// The slots of the chapters that the player has come to.
    pub fn chapter_slots(&self) -> Vec<SaveSlot> {
        self.all_slots()
            .into_iter()
            .filter(|slot| matches!(slot, SaveSlot::Chapter(_)))
            .collect()
    }

    /// What Load offers. A save that was refused stands before the one that it failed to replace.
    pub fn listing(&self) -> Vec<SlotName> {
        let mut listing = Vec::new();
        for slot in self.slots() {
            if self.has_unkept(slot) && self.has_file(slot) {
                listing.push(SlotName {
                    slot,
                    version: Version::Unkept,
                });
            }
            listing.push(slot.into());
        }
        listing
    }

    fn has_file(&self, slot: SaveSlot) -> bool {
        self.store.read(&self.path(slot)) != Ok(None)
    }

    /// The save to continue from: the one that was written last.
    pub fn latest(&self) -> Option<SlotName> {
        let (now, _) = self.store.clock();
        let recency = |name: SlotName| match self.read(name) {
            // An autosave that cannot be read may be the latest, so it comes first, and the player hears of it.
            Err(_) if name.slot == SaveSlot::Auto => Some(i64::MAX),
            Err(_) => None,
            // The game autosaves on leaving, so a save that is dated in the future is hardly ever newer than that.
            Ok(save) if name.slot != SaveSlot::Auto && save.summary.written > now => Some(i64::MIN),
            Ok(save) => Some(save.summary.stamp().order),
        };
        self.listing()
            .into_iter()
            .filter(|name| name.slot.can_continue())
            .max_by_key(|&name| recency(name))
    }

    /// The save that Continue loads, unless that game has come to an ending.
    pub fn unfinished(&self) -> Option<SlotName> {
        self.latest()
            .filter(|&name| !self.read(name).is_ok_and(|save| save.summary.is_finished))
    }

    /// One of a slot's saves.
    pub fn read(&self, name: impl Into<SlotName>) -> Result<Save, Problem> {
        let name = name.into();
        match self.unkept_save(name.slot) {
            Some(unkept) if self.is_unkept(name) => Ok(unkept),
            // A save that was refused may have been kept since it was listed.
            _ if name.version == Version::Unkept => Save::read(&*self.store, &self.path(name.slot)),
            _ => Save::read(&*self.store, &self.path(name)),
        }
    }

    /// The summary of a slot's file, if that is sound. It takes far less time than reading the whole save.
    fn stored_summary(&self, slot: SaveSlot) -> Option<Summary> {
        Summary::of_file(self.store.read(&self.path(slot)).ok()??)
    }

    /// The problem of a slot's file.
    pub(super) fn problem(&self, name: impl Into<SlotName>, flaw: StoreFlaw) -> Problem {
        Problem {
            file: self.store.shown(&self.path(name)),
            flaw,
        }
    }

    /// Why some progress is only in memory, for as long as any is.
    pub fn standing_problem(&self) -> Option<Problem> {
        let of_save = self.unkept.borrow().first().map(|unkept| unkept.problem.clone());
        of_save.or_else(|| self.profile_failure.borrow().clone())
    }

    /// Passes on a problem that nobody was waiting to hear of.
    pub fn report(&self, problem: Problem) {
        let last = self.last_problem.replace(Some(problem.clone()));
        if last.is_none_or(|last| last.flaw != problem.flaw) {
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
        let hostile = [
            "..",
            "../../etc",
            "/etc/passwd",
            "C:\\x",
            ".",
            "",
            "CON",
            "a\0b",
            "settings.yaml",
            &"가".repeat(999),
        ];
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
