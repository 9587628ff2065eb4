//! Which of a story's versions a player gets.

use super::Story;
use super::translations::Translator;
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{self, Language};
use crate::rules::world::Translated;

/// One of the forms in which a story can be read.
#[derive(Clone, Copy)]
enum StoryVersion {
    /// The author's own words.
    Original,
    /// The translation at this index of the catalog's.
    Translation(u16),
}

impl Story {
    /// The language for a tag or locale. Of two that fit it as well, the author's own words come first.
    pub fn language(&self, tag: &str) -> Language<'_> {
        let mut language = Language::from_tag(tag);
        if let Some(StoryVersion::Translation(index)) = self.version_for(tag) {
            language.translation = Some(index);
            language.lexicon = self.translated(index).lexicon.as_ref();
        } else {
            language.translation = None;
            language.lexicon = self.catalog.lexicon.as_ref();
        }
        language
    }

    fn translated(&self, index: u16) -> &Translated {
        Translator::new(&self.tables, &self.sources).read(index.into())
    }

    /// Why the translation of a language could not be read, if it was left until now and could not.
    pub fn failure_of(&self, language: Language) -> Option<&Diagnostic> {
        self.translated(language.translation?).failure.as_ref()
    }

    /// The language for a player whose system lists some locales, in order of preference.
    pub fn preferred_language(&self, locales: &[String]) -> Language<'_> {
        if let Some(tag) = locales.iter().find(|tag| self.version_for(tag).is_some()) {
            return self.language(tag);
        }
        let own = self.language(&self.header.language);
        let brings_engine_words = own.lexicon.is_some_and(|lexicon| !lexicon.phrases.is_empty());
        if brings_engine_words {
            return own;
        }
        match locales.iter().find(|tag| Language::is_built_in(tag)) {
            Some(tag) => self.language(tag),
            None => self.untranslated(Language::ENGLISH),
        }
    }

    /// One of the engine's languages, with the author's own words and terms.
    pub fn untranslated<'a>(&'a self, mut language: Language<'a>) -> Language<'a> {
        language.lexicon = language.lexicon.or(self.catalog.lexicon.as_ref());
        language
    }

    /// The version that fits a tag best, if any fits it.
    fn version_for(&self, tag: &str) -> Option<StoryVersion> {
        let translations = &self.catalog.translations;
        let own_tag = &*self.header.language;
        // A file named like the story's own language shows that `language` was left at its default.
        let is_own_tag_wrong = translations
            .iter()
            .any(|translation| text::is_same_tag(&translation.tag, own_tag) && !translation.tag.contains('.'));

        let mut versions = Vec::new();
        if !is_own_tag_wrong {
            versions.push((StoryVersion::Original, own_tag));
        }
        for (index, translation) in (0..).zip(translations) {
            versions.push((StoryVersion::Translation(index), &*translation.tag));
        }
        let best = text::best_match(tag, versions.iter().map(|&(_, known)| known))?;
        let (version, _) = versions[best];
        Some(version)
    }
}
