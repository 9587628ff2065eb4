//! The player's language, and saying the engine's phrases in it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use super::formula::{self, FormulaInputs};
use super::{Phrase, conditional, hangul, primary_tag};

/// What a story can have its own word for.
pub const TERMS: [&str; 9] = ["gold", "hp", "mp", "attack", "defense", "speed", "xp", "level", "chips"];

/// What a story makes of the engine's words in one language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lexicon {
    /// Translations, by the ids of their phrases. Each has one form, or one for each plural of the language.
    pub phrases: BTreeMap<String, Vec<String>>,
    /// gettext's formula for which of those forms goes with the count `n`.
    pub plural_rule: String,
    /// The story's words for some of the [`TERMS`].
    pub terms: BTreeMap<&'static str, String>,
}

impl Lexicon {
    /// Makes the lexicon shareable by stories and sessions. An empty one becomes `None`.
    pub fn shared(self) -> Option<Arc<Self>> {
        if self == Self::default() {
            None
        } else {
            Some(Arc::new(self))
        }
    }
}

/// The player's language: the one that the engine speaks, and the translation in which the story is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language<'a> {
    /// The index in [`Language::ALL`] of the language of the built-in phrases.
    built_in: u8,
    /// The index among the story's translations. `None` stands for the author's own words.
    pub translation: Option<u16>,
    /// What the story puts in place of the engine's words.
    pub lexicon: Option<&'a Arc<Lexicon>>,
}

/// A [`Language`] that is kept apart from the story that it came from.
#[derive(Clone, Debug, Default)]
pub struct OwnedLanguage {
    without_lexicon: Language<'static>,
    lexicon: Option<Arc<Lexicon>>,
}

impl OwnedLanguage {
    /// Borrows the language, in order to say phrases in it.
    pub fn get(&self) -> Language<'_> {
        Language {
            lexicon: self.lexicon.as_ref(),
            ..self.without_lexicon
        }
    }
}

impl From<Language<'_>> for OwnedLanguage {
    fn from(language: Language) -> Self {
        Self {
            without_lexicon: language.without_lexicon(),
            lexicon: language.lexicon.cloned(),
        }
    }
}

impl<'a> Language<'a> {
    /// English.
    pub const ENGLISH: Self = Self {
        built_in: 0,
        translation: None,
        lexicon: None,
    };
    /// Korean (model-translated).
    pub const KOREAN: Self = Self {
        built_in: 1,
        ..Self::ENGLISH
    };
    /// The languages that are built in.
    pub const ALL: [Self; 2] = [Self::ENGLISH, Self::KOREAN];

    /// The language with the engine's words as they are built in.
    pub fn without_lexicon(self) -> Language<'static> {
        Language {
            built_in: self.built_in,
            translation: self.translation,
            lexicon: None,
        }
    }

    /// The built-in language for a tag or locale. It is English for a language that is not built in.
    pub fn from_tag(tag: &str) -> Self {
        if primary_tag(tag) == "ko" {
            Self::KOREAN
        } else {
            Self::ENGLISH
        }
    }

    /// Whether the language of a tag or locale is built in.
    pub fn is_built_in(tag: &str) -> bool {
        matches!(primary_tag(tag).as_str(), "en" | "ko")
    }

    /// A phrase that has no value or term in it.
    pub fn say(self, phrase: Phrase) -> &'a str {
        debug_assert!(!phrase.0.built_in[0].contains('{'), "{} must be filled", phrase.0.id);
        self.wording(phrase, None)
    }

    /// The form of a phrase that goes with a count.
    fn wording(self, phrase: Phrase, count: Option<i64>) -> &'a str {
        let built_in = phrase.0.built_in[usize::from(self.built_in)];
        let Some(lexicon) = self.lexicon else { return built_in };
        let Some(forms) = lexicon.phrases.get(phrase.0.id) else {
            return built_in;
        };
        let plural = formula::evaluate(&lexicon.plural_rule, FormulaInputs { count, values: &[] }).unwrap_or(0);
        let form = usize::try_from(plural).ok().and_then(|index| forms.get(index));
        form.or(forms.first()).map_or(built_in, String::as_str)
    }

    /// A phrase with its values and terms filled in, and the particles after them resolved.
    pub fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> String {
        let values: Vec<String> = values.iter().map(ToString::to_string).collect();
        let count = phrase.count(&values);
        let wording = self.wording(phrase, count);
        let inputs = FormulaInputs {
            count: Some(count.unwrap_or(0)),
            values: &values,
        };
        let wording = conditional::resolve(wording, inputs).unwrap_or_else(|_| wording.to_owned());
        self.fill_slots(&wording, &values)
    }

    /// Replaces each `{0}` with its value, and each `{gold:coins}` with its term.
    fn fill_slots(self, wording: &str, values: &[String]) -> String {
        let mut parts = wording.split('{');
        let mut text = parts.next().unwrap_or("").to_owned();
        for part in parts {
            let (slot, after) = part.split_once('}').unwrap_or(("", ""));
            if let Some((term, usual_word)) = slot.split_once(':') {
                let word = self.own_word_for(term).unwrap_or(usual_word);
                text += word;
                push_with_particle(&mut text, after, hangul::spelt_out(word));
            } else if let Ok(index) = slot.parse::<usize>() {
                let value = values.get(index).map_or("", String::as_str);
                text += value;
                push_with_particle(&mut text, after, value);
            } else {
                text.push('{');
                text += part;
            }
        }
        text
    }

    /// The story's word for one of the [`TERMS`], if it has one.
    fn own_word_for(self, term: &str) -> Option<&'a str> {
        self.lexicon?.terms.get(term).map(String::as_str)
    }
}

/// Adds the text that comes `after` a word. A Korean particle at its start takes the form that suits the word as `spoken`.
fn push_with_particle(text: &mut String, after: &str, spoken: &str) {
    text.push_str(hangul::with_particle(spoken, after).as_deref().unwrap_or(after));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::text::phrases;

    phrases! { in "test"; GIVES = "{0} gives {1} {gold:gold}." | "{0}이(가) {1} {gold:골드}을(를) 준다."; }

    #[test]
    fn values_are_literal_and_choose_their_particles() {
        assert_eq!(Language::ENGLISH.fill(PHRASES[0], &[&"{1}", &3]), "{1} gives 3 gold.");
        let korean = Language::from_tag("ko_KR.UTF-8");
        assert_eq!(korean.fill(GIVES, &[&"민수", &10]), "민수가 10 골드를 준다.");

        let terms = [("gold", "냥".into())].into();
        let lexicon = Lexicon {
            terms,
            ..Lexicon::default()
        }
        .shared();
        let with_own_term = Language {
            lexicon: lexicon.as_ref(),
            ..Language::KOREAN
        };
        assert_eq!(with_own_term.fill(GIVES, &[&"민수", &10]), "민수가 10 냥을 준다.");
        assert_eq!(Language::from_tag("kok_IN"), Language::ENGLISH);
    }
}
