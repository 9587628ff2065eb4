//! The engine's own words. Each module keeps its phrases in a `phrases!` table, so a game brings its own.
//!
//! In a phrase, `{0}` is a value, and `{gold:coins}` is a term: `coins`, unless the story has its own word for `gold`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::formula::{self, Inputs};
use super::{conditional, hangul, primary_tag};

/// What a story can have its own word for.
pub const TERMS: [&str; 9] = ["gold", "hp", "mp", "attack", "defense", "speed", "xp", "level", "chips"];

/// What a story makes of the engine's words in one language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lexicon {
    /// Translations, by the ids of their phrases. Each has one form, or one for each plural of the language.
    pub phrases: BTreeMap<String, Vec<String>>,
    /// gettext's formula for which of those forms goes with the count `n`.
    pub plural_rule: String,
    /// Its words for some of the [`TERMS`].
    pub terms: BTreeMap<&'static str, String>,
}

impl Lexicon {
    /// A copy that stories and sessions can share; none if it is empty.
    pub fn shared(self) -> Option<Arc<Self>> {
        (self != Self::default()).then(|| Arc::new(self))
    }
}

/// The player's language: the one that the engine speaks, and the translation in which the story is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language<'a> {
    engine: u8,
    /// Its place among the story's translations; `None` is the author's own words.
    pub translation: Option<u16>,
    /// What the story puts in place of the engine's words.
    pub lexicon: Option<&'a Arc<Lexicon>>,
}

/// A [`Language`] that is kept apart from the story that it came from.
#[derive(Clone, Debug, Default)]
pub struct OwnedLanguage {
    bare: Language<'static>,
    lexicon: Option<Arc<Lexicon>>,
}

impl OwnedLanguage {
    /// The language, to speak with.
    pub fn get(&self) -> Language<'_> {
        Language {
            lexicon: self.lexicon.as_ref(),
            ..self.bare
        }
    }
}

impl From<Language<'_>> for OwnedLanguage {
    fn from(language: Language) -> Self {
        Self {
            bare: language.without_lexicon(),
            lexicon: language.lexicon.cloned(),
        }
    }
}

impl<'a> Language<'a> {
    /// English.
    pub const ENGLISH: Self = Self {
        engine: 0,
        translation: None,
        lexicon: None,
    };
    /// Korean (model-translated).
    pub const KOREAN: Self = Self {
        engine: 1,
        ..Self::ENGLISH
    };
    /// The languages that are built in.
    pub const ALL: [Self; 2] = [Self::ENGLISH, Self::KOREAN];

    /// The language with the engine's words as they are built in.
    pub fn without_lexicon(self) -> Language<'static> {
        Language {
            engine: self.engine,
            translation: self.translation,
            lexicon: None,
        }
    }

    /// The built-in language for a tag or locale; English for any other.
    pub fn from_tag(tag: &str) -> Self {
        if primary_tag(tag) == "ko" {
            Self::KOREAN
        } else {
            Self::ENGLISH
        }
    }

    /// Whether the language of a tag or locale is built in.
    pub fn is_spoken(tag: &str) -> bool {
        matches!(primary_tag(tag).as_str(), "en" | "ko")
    }

    /// A phrase that has no value or term in it.
    pub fn say(self, phrase: Phrase) -> &'a str {
        debug_assert!(!phrase.0.built_in[0].contains('{'), "{} must be filled", phrase.0.id);
        self.wording(phrase, None)
    }

    /// The form of a phrase that goes with a count.
    fn wording(self, phrase: Phrase, count: Option<i64>) -> &'a str {
        let built_in = phrase.0.built_in[usize::from(self.engine)];
        let Some(lexicon) = self.lexicon else { return built_in };
        let Some(forms) = lexicon.phrases.get(phrase.0.id) else {
            return built_in;
        };
        let number = formula::evaluate(&lexicon.plural_rule, Inputs { count, values: &[] }).unwrap_or(0);
        let form = usize::try_from(number).ok().and_then(|number| forms.get(number));
        form.or(forms.first()).map_or(built_in, String::as_str)
    }

    /// A phrase with its values and terms filled in, and the particles after them resolved.
    pub fn fill(self, phrase: Phrase, values: &[&dyn std::fmt::Display]) -> String {
        let values: Vec<String> = values.iter().map(ToString::to_string).collect();
        let count = phrase.count(&values);
        let wording = self.wording(phrase, count);
        let inputs = Inputs {
            count: count.or(Some(0)),
            values: &values,
        };
        let wording = conditional::resolve(wording, inputs).unwrap_or_else(|_| wording.to_owned());
        let mut parts = wording.split('{');
        let mut text = parts.next().unwrap_or("").to_owned();
        for part in parts {
            let (slot, after) = part.split_once('}').unwrap_or_default();
            let mut add = |value: &str, sound: &str| {
                text.extend([value, hangul::with_particle(sound, after).as_deref().unwrap_or(after)]);
            };
            match (slot.split_once(':'), slot.parse::<usize>()) {
                (Some((term, usual)), _) => {
                    let word = self
                        .lexicon
                        .and_then(|lexicon| lexicon.terms.get(term))
                        .map_or(usual, String::as_str);
                    add(word, hangul::spelt_out(word));
                }
                (_, Ok(slot)) => {
                    let value = values.get(slot).map_or("", String::as_str);
                    add(value, value);
                }
                _ => text.extend(["{", part]),
            }
        }
        text
    }
}

/// All that is built in of one phrase.
#[derive(Debug, PartialEq, Eq)]
pub struct Wording {
    /// Its table and its name. Translators' files know it by this, so it never changes.
    pub id: &'static str,
    /// In each of [`Language::ALL`].
    pub built_in: [&'static str; Language::ALL.len()],
    /// Which of its values counts something, so that other languages need plural forms.
    pub counted: Option<usize>,
}

/// One thing that the engine says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static Wording);

impl Phrase {
    /// The number that picks a plural form, without its sign: the counted value, or else the first that is a number.
    fn count(self, values: &[String]) -> Option<i64> {
        let candidates = values.get(self.0.counted.unwrap_or(0)..)?;
        candidates
            .iter()
            .find_map(|value| value.parse().ok())
            .map(i64::saturating_abs)
    }
}

/// Declares a table of phrases: `in "table";`, and then each as `NAME = "English" | "Korean";`. One whose value `{1}`
/// counts something is declared as `NAME counting 1 = …`.
macro_rules! phrases {
    (@counted) => { None };
    (@counted $slot:literal) => { Some($slot) };
    (in $table:literal; $($name:ident $(counting $slot:literal)? = $english:literal | $korean:literal;)*) => {
        $(
            #[doc = $english]
            pub const $name: $crate::base::text::Phrase = $crate::base::text::Phrase(&$crate::base::text::Wording {
                id: concat!($table, ".", stringify!($name)),
                built_in: [$english, $korean],
                counted: $crate::base::text::phrases!(@counted $($slot)?),
            });
        )*
        /// The whole table.
        pub const PHRASES: &[$crate::base::text::Phrase] = &[$($name),*];
    };
}
pub(crate) use phrases;

#[cfg(test)]
mod tests {
    use super::*;

    phrases! { in "test"; GIVES = "{0} gives {1} {gold:gold}." | "{0}이(가) {1} {gold:골드}을(를) 준다."; }

    #[test]
    fn values_are_literal_and_choose_their_particles() {
        assert_eq!(Language::ENGLISH.fill(PHRASES[0], &[&"{1}", &3]), "{1} gives 3 gold.");
        assert_eq!(
            Language::from_tag("ko_KR.UTF-8").fill(GIVES, &[&"민수", &10]),
            "민수가 10 골드를 준다."
        );
        let lexicon = Lexicon {
            terms: [("gold", "냥".into())].into(),
            ..Lexicon::default()
        }
        .shared();
        assert_eq!(
            Language {
                lexicon: lexicon.as_ref(),
                ..Language::KOREAN
            }
            .fill(GIVES, &[&"민수", &10]),
            "민수가 10 냥을 준다."
        );
        assert_eq!(Language::from_tag("kok_IN"), Language::ENGLISH);
    }
}
