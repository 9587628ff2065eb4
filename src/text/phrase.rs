//! The engine's own words. Each module keeps its phrases in a `phrases!` table, so a game brings its own.

use super::{hangul, primary_tag};

/// The player's language: the one that the engine speaks, and the translation in which the story is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language {
    engine: u8,
    /// Its place among the story's translations; `None` is the author's own words.
    pub translation: Option<u16>,
}

impl Language {
    /// English.
    pub const ENGLISH: Self = Self { engine: 0, translation: None };
    /// Korean (model-translated).
    pub const KOREAN: Self = Self { engine: 1, translation: None };
    /// Every language that the engine speaks.
    pub const ALL: [Self; 2] = [Self::ENGLISH, Self::KOREAN];

    /// The engine's language for a tag or locale; English for any that it does not speak.
    pub fn from_tag(tag: &str) -> Self {
        if primary_tag(tag) == "ko" { Self::KOREAN } else { Self::ENGLISH }
    }

    /// Whether the engine speaks the language of a tag or locale.
    pub fn is_spoken(tag: &str) -> bool {
        matches!(primary_tag(tag).as_str(), "en" | "ko")
    }

    /// A phrase as it stands.
    pub fn say(self, phrase: Phrase) -> &'static str {
        phrase.0[usize::from(self.engine)]
    }

    /// A phrase with `{0}`, `{1}`… filled in, and the particles after them resolved.
    pub fn fill(self, phrase: Phrase, values: &[&dyn std::fmt::Display]) -> String {
        let mut parts = self.say(phrase).split('{');
        let mut text = parts.next().unwrap_or("").to_owned();
        for (slot, after) in parts.filter_map(|part| part.split_once('}')) {
            let value =
                slot.parse().ok().and_then(|slot: usize| values.get(slot)).map(ToString::to_string).unwrap_or_default();
            text += &value;
            text += hangul::with_particle(&value, after).as_deref().unwrap_or(after);
        }
        text
    }
}

/// One thing that the engine says, in each language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static [&'static str; Language::ALL.len()]);

/// Declares phrases: `NAME = "English" | "Korean";`.
macro_rules! phrases {
    ($($name:ident = $english:literal | $korean:literal;)*) => {$(
        #[doc = $english]
        pub const $name: $crate::text::Phrase = $crate::text::Phrase(&[$english, $korean]);
    )*};
}
pub(crate) use phrases;

#[cfg(test)]
mod tests {
    use super::*;

    phrases! { GIVES = "{0} gives {1}." | "{0}이(가) {1}을(를) 준다."; }

    #[test]
    fn values_are_literal_and_choose_their_particles() {
        assert_eq!(Language::ENGLISH.fill(GIVES, &[&"{1}", &3]), "{1} gives 3.");
        assert_eq!(Language::from_tag("ko_KR.UTF-8").fill(GIVES, &[&"민수", &10]), "민수가 10을 준다.");
        assert_eq!(Language::from_tag("kok_IN"), Language::ENGLISH);
    }
}
