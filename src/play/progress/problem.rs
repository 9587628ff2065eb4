//! What can go wrong with a file in the data folder, and the words for it.

use crate::base::text::{self, Language, phrases};

phrases! {
    in "files";
    MISSING = "There is no save at {0}." | "저장 파일이 없습니다: {0}";
    DAMAGED = "{0} is damaged. It has been left as it is." | "파일이 손상되어 그대로 두었습니다: {0}";
    NEWER = "{0} was written by a newer Madang. It has been left as it is."
        | "더 새로운 Madang이 쓴 파일이라 그대로 두었습니다: {0}";
    FOREIGN = "{0} belongs to another story." | "다른 이야기의 저장 파일입니다: {0}";
    STRANDED = "The story has changed too much to go on from {0}. It has been left as it is."
        | "이야기가 너무 많이 바뀌어 이어 갈 수 없습니다. 파일은 그대로 두었습니다: {0}";
    UNREADABLE = "Could not read {0}: {1}" | "읽지 못했습니다: {0} ({1})";
    UNWRITABLE = "Could not save to {0}: {1}" | "저장하지 못했습니다: {0} ({1})";
    SET_ASIDE = "This story was also played in another window. That game is under Load, as the previous game."
        | "다른 창에서도 이 이야기를 진행했습니다. 그 게임은 불러오기의 이전 게임에 있습니다.";
    NOT_KEPT = "Progress is not being saved." | "진행 상황이 저장되지 않고 있습니다.";
    NO_ROOM = "Not saved: no room. Delete a save to make some." | "공간이 없어 저장하지 못했습니다. 저장을 하나 지워 주세요.";
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreFlaw {
    /// There is none.
    Missing,
    /// It is not what was written.
    Damaged,
    /// Its format is newer than this release.
    Newer,
    /// It is another story's.
    Foreign,
    /// No point of it can be found in the story any more.
    Stranded,
    /// The system would not read it, for this reason.
    Unreadable(String),
    /// The system would not write it, for this reason.
    Unwritable(String),
    /// There is no room for it, in the system's words.
    Full(String),
    /// It holds another running copy's autosave, which had to make way for this one's.
    SetAside,
}

/// A file and what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The file, as the user would type it.
    pub file: String,
    /// What is wrong.
    pub flaw: StoreFlaw,
}

impl Problem {
    /// The problem in words.
    pub fn words(&self, language: Language) -> String {
        let (phrase, reason) = match &self.flaw {
            StoreFlaw::Missing => (MISSING, ""),
            StoreFlaw::Damaged => (DAMAGED, ""),
            StoreFlaw::Newer => (NEWER, ""),
            StoreFlaw::Foreign => (FOREIGN, ""),
            StoreFlaw::Stranded => (STRANDED, ""),
            StoreFlaw::Unreadable(reason) => (UNREADABLE, reason.as_str()),
            StoreFlaw::Unwritable(reason) | StoreFlaw::Full(reason) => (UNWRITABLE, reason.as_str()),
            StoreFlaw::SetAside => (SET_ASIDE, ""),
        };
        text::typed(&language.fill(phrase, &[&self.file, &reason]))
    }

    /// The short warning that stays up for as long as this keeps progress from being saved.
    pub fn warning<'a>(&self, language: Language<'a>) -> &'a str {
        language.say(if self.is_for_lack_of_room() { NO_ROOM } else { NOT_KEPT })
    }

    /// Whether deleting something would mend it.
    pub fn is_for_lack_of_room(&self) -> bool {
        matches!(self.flaw, StoreFlaw::Full(_))
    }

    /// Whether there simply is no such file.
    pub fn is_missing(&self) -> bool {
        self.flaw == StoreFlaw::Missing
    }
}
