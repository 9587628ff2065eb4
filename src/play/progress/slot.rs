//! The names of the places that a save can go to.

use crate::base::text::{Language, phrases};

phrases! {
    in "slots";
    AUTO = "Autosave" | "자동 저장";
    QUICK = "Quick save" | "빠른 저장";
    BEFORE_ERROR = "Before the error" | "오류가 나기 전";
    PREVIOUS = "Previous game" | "이전 게임";
    LONGEST = "Longest game" | "가장 긴 게임";
    NUMBERED = "Slot {0}" | "{0}번 칸";
    EARLIER = "Earlier game {0}" | "지난 게임 {0}";
    CHAPTER = "The start of a chapter" | "장의 처음";
}

/// Where a save goes. Lists show slots in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SaveSlot {
    /// Written by the game.
    Auto,
    /// Written by one key.
    Quick,
    /// A point from which a run-time error can still be avoided.
    BeforeError,
    /// The autosave that another game replaced.
    Previous,
    /// The unfinished game with the most play in it that `previous` has had to let go.
    Longest,
    /// Written by the player.
    Numbered(u32),
    /// An unfinished game for which there was no room in `previous` or `longest`.
    Earlier(u32),
    /// The start of a chapter, by the fingerprint of its title.
    Chapter(u32),
}

/// Which of a slot's saves is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// The one that is stored, or if there is none, the one that was refused.
    Present,
    /// The one that the present one replaced.
    Backup,
    /// One that the store refused, and that is only in memory.
    Unkept,
}

impl Version {
    /// What follows a slot's name.
    fn suffix(self) -> &'static str {
        match self {
            Self::Present => "",
            Self::Backup => ".backup",
            Self::Unkept => ".unkept",
        }
    }
}

/// A save as a player names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlotName {
    pub slot: SaveSlot,
    pub version: Version,
}

impl SaveSlot {
    /// Reads a name that a player can type, such as `3`, `auto` or `3.backup`.
    pub fn parse(text: &str) -> Option<SlotName> {
        let versions = [Version::Backup, Version::Unkept, Version::Present];
        let (name, version) = versions
            .into_iter()
            .find_map(|version| Some((text.strip_suffix(version.suffix())?, version)))?;
        let slot = Self::named(name)?;
        if matches!(slot, Self::Chapter(_)) {
            return None;
        }
        Some(SlotName { slot, version })
    }

    /// The slot whose file has this name, without its ending.
    pub(super) fn named(name: &str) -> Option<Self> {
        if let Some(number) = name.strip_prefix("earlier-") {
            return number.parse().ok().map(Self::Earlier);
        }
        if let Some(fingerprint) = name.strip_prefix("chapter-") {
            return u32::from_str_radix(fingerprint, 16).ok().map(Self::Chapter);
        }
        let fixed = [
            Self::Auto,
            Self::Quick,
            Self::BeforeError,
            Self::Previous,
            Self::Longest,
        ];
        fixed
            .into_iter()
            .find(|slot| slot.to_string() == name)
            .or_else(|| name.parse().ok().map(Self::Numbered))
    }

    /// Whether it holds an autosave: the present one, or one that has been set aside.
    pub(super) fn holds_autosave(self) -> bool {
        matches!(self, Self::Auto | Self::Previous | Self::Longest | Self::Earlier(_))
    }

    /// Whether Continue may load it.
    pub(super) fn can_continue(self) -> bool {
        matches!(
            self,
            Self::Auto | Self::Quick | Self::Previous | Self::Longest | Self::Numbered(_)
        )
    }

    /// Its name for players.
    pub fn title(self, language: Language) -> String {
        match self {
            Self::Auto => language.fill(AUTO, &[]),
            Self::Quick => language.fill(QUICK, &[]),
            Self::BeforeError => language.fill(BEFORE_ERROR, &[]),
            Self::Previous => language.fill(PREVIOUS, &[]),
            Self::Longest => language.fill(LONGEST, &[]),
            Self::Numbered(number) => language.fill(NUMBERED, &[&number]),
            Self::Earlier(number) => language.fill(EARLIER, &[&number]),
            Self::Chapter(_) => language.fill(CHAPTER, &[]),
        }
    }
}

impl std::fmt::Display for SaveSlot {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Auto => out.write_str("auto"),
            Self::Quick => out.write_str("quick"),
            Self::BeforeError => out.write_str("before-error"),
            Self::Previous => out.write_str("previous"),
            Self::Longest => out.write_str("longest"),
            Self::Numbered(number) => number.fmt(out),
            Self::Earlier(number) => write!(out, "earlier-{number}"),
            Self::Chapter(fingerprint) => write!(out, "chapter-{fingerprint:08x}"),
        }
    }
}

impl From<SaveSlot> for SlotName {
    fn from(slot: SaveSlot) -> Self {
        Self {
            slot,
            version: Version::Present,
        }
    }
}

impl SlotName {
    /// The version that a slot's save replaced.
    pub fn backup_of(slot: SaveSlot) -> Self {
        Self {
            slot,
            version: Version::Backup,
        }
    }
}

impl std::fmt::Display for SlotName {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}{}", self.slot, self.version.suffix())
    }
}
