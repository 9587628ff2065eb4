//! How a game can end.

use crate::base::id::Fingerprint;
use crate::base::text::{Phrase, phrases};

phrases! {
    in "games";
    WON = "You win!" | "승리!";
    LOST = "You lose." | "패배.";
    DRAWN = "A draw." | "무승부.";
    LEFT = "You leave." | "자리를 뜬다.";
    FLED = "You got away." | "도망쳤다.";
    PEACE = "The fight ends in peace." | "싸움이 평화롭게 끝났다.";
    OVER = "The game is over." | "게임이 끝났다.";
    WON_WITH counting 0 = "a win, scoring {0}" | "승리, {0}점";
    SCORED counting 0 = "a score of {0}" | "{0}점";
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each is named as authors write it")]
pub enum Outcome {
    Win,
    Lose,
    Draw,
    Leave,
    Flee,
    Peace,
    /// An outcome that a story has made up, known by the fingerprint of its name. Its game has the name itself.
    Own(Fingerprint),
}

impl Outcome {
    /// The outcomes of the built-in games, with the names that authors write.
    pub const ALL: [(&str, Self); 6] = [
        ("win", Self::Win),
        ("lose", Self::Lose),
        ("draw", Self::Draw),
        ("leave", Self::Leave),
        ("flee", Self::Flee),
        ("peace", Self::Peace),
    ];

    /// The outcome with some name. Any name that is not built in is one that a story has made up.
    pub fn named(name: &str) -> Self {
        match Self::ALL.into_iter().find(|&(known, _)| known == name) {
            Some((_, outcome)) => outcome,
            None => Self::Own(Fingerprint::of(name)),
        }
    }

    /// The name that authors write, unless a story has made it up.
    pub fn built_in_name(self) -> Option<&'static str> {
        let (name, _) = Self::ALL.into_iter().find(|&(_, known)| known == self)?;
        Some(name)
    }

    /// The heading of the result card.
    pub fn heading(self) -> Phrase {
        match self {
            Self::Win => WON,
            Self::Lose => LOST,
            Self::Draw => DRAWN,
            Self::Leave => LEFT,
            Self::Flee => FLED,
            Self::Peace => PEACE,
            Self::Own(_) => OVER,
        }
    }
}
