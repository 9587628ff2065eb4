//! Which of a story's versions a player gets.

use super::{Story, load};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{self, Language};
use crate::rules::world::Translated;

impl Story {
    /// The language for a tag or locale. Of two that fit it as well, the author's own words come first.
    pub fn language(&self, tag: &str) -> Language<'_> {
        let (mut language, translation) = (Language::from_tag(tag), self.version_for(tag).flatten());
        language.translation = translation;
        language.lexicon = translation.map_or(self.catalog.lexicon.as_ref(), |at| self.translated(at).lexicon.as_ref());
        language
    }

    fn translated(&self, at: u16) -> &Translated {
        load::Translator::new(&self.tables, &self.sources).read(at.into())
    }

    /// Why the translation of a language could not be read, if it was left until now and could not.
    pub fn failure_of(&self, language: Language) -> Option<&Diagnostic> {
        self.translated(language.translation?).failure.as_ref()
    }

    /// The language for the first of some locales that the story has; or else its own, if it brings the engine's words
    /// in that; or else the first that the engine speaks.
    pub fn preferred_language(&self, locales: &[String]) -> Language<'_> {
        let has_phrases = |own: &Language| own.lexicon.is_some_and(|lexicon| !lexicon.phrases.is_empty());
        let known = locales
            .iter()
            .find(|tag| self.version_for(tag).is_some())
            .map(|tag| self.language(tag));
        known
            .or_else(|| Some(self.language(&self.header.language)).filter(has_phrases))
            .or_else(|| {
                locales
                    .iter()
                    .find(|tag| Language::is_spoken(tag))
                    .map(|tag| self.language(tag))
            })
            .unwrap_or_else(|| self.untranslated(Language::ENGLISH))
    }

    /// One of the engine's languages, with the author's own words and terms.
    pub fn untranslated<'a>(&'a self, mut language: Language<'a>) -> Language<'a> {
        language.lexicon = language.lexicon.or(self.catalog.lexicon.as_ref());
        language
    }

    /// The translation that a tag asks for, `Some(None)` for the author's own words, or `None` if nothing fits it.
    fn version_for(&self, tag: &str) -> Option<Option<u16>> {
        let translations = (0..)
            .zip(&self.catalog.translations)
            .map(|(at, translation)| (Some(at), &*translation.tag));
        // A file named like the story's own language shows that `language` was left at its default.
        let own = &*self.header.language;
        let is_shadowed = translations
            .clone()
            .any(|(_, known)| text::is_same_tag(known, own) && !known.contains('.'));
        let mut versions = (!is_shadowed).then_some((None, own)).into_iter().chain(translations);
        let best = text::best_match(tag, versions.clone().map(|(_, known)| known))?;
        versions.nth(best).map(|(at, _)| at)
    }
}
