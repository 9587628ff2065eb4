//! Bringing a `.po` file up to date with its story.

use foldhash::{HashMap, HashSet};

use super::entry::EntryKey;
use super::reuse::{TranslationMemory, marked_as_reworded};
use super::{ENGINE_CONTEXT_PREFIX, PluralForms, PoEntry, TextUse, uses};
use crate::base::id::TextId;
use crate::base::text::{self, Language, Phrase, TERMS, is_same_tag};
use crate::story::Story;

const UTF8_CONTENT_TYPE: &str = "Content-Type: text/plain; charset=UTF-8\n";

/// A `.po` file that has been brought up to date, and how much of it is translated.
#[derive(Default)]
pub struct Refreshed {
    /// The whole file.
    pub text: String,
    /// How many entries there are to translate.
    pub wanted: usize,
    /// How many entries have a translation that is not fuzzy.
    pub done: usize,
}

/// The `.po` file for a story as it is now, with all that the file's `old` entries had.
///
/// A translation whose text has moved to another event, or has changed a little, is offered there as fuzzy. One whose
/// text is gone is kept at the end, as obsolete. The engine's `phrases` follow the story's texts; for a language that
/// is built in, only those that the file rewords do. References to the story's files leave out the `folder` that those
/// are shown with.
pub fn refresh(story: &Story, folder: &str, language: &str, old: &[PoEntry], phrases: &[Phrase]) -> Refreshed {
    let plural_forms = PluralForms::of(old, language);
    let (old_for_engine, old_for_story): (Vec<&PoEntry>, Vec<&PoEntry>) = old
        .iter()
        .filter(|entry| !entry.is_header())
        .partition(|entry| entry.phrase().is_some());
    let is_built_in = Language::is_built_in(language);
    // A story in a language that the engine lacks has a file for that language, just for the engine's phrases.
    let is_for_engine_only = !is_built_in && is_same_tag(language, &story.header.language) && old_for_story.is_empty();

    let mut builder = PoBuilder::default();
    header(story, language, old, &plural_forms).write(None, &mut builder.file.text);
    if !is_for_engine_only {
        builder.add_story_texts(story, folder, old_for_story);
    }
    for &phrase in phrases {
        let old_entry = old_entry_for_phrase(phrase, &old_for_engine);
        if !is_built_in || old_entry.is_some() {
            builder.add_engine_phrase(engine_entry(phrase, old_entry, &plural_forms));
        }
    }
    builder.add_obsolete_entries(old);
    builder.finish()
}

/// A `.po` file that is being written.
#[derive(Default)]
struct PoBuilder {
    file: Refreshed,
    written_keys: HashSet<EntryKey>,
    /// The translations of the entries written so far that are not obsolete.
    translations_in_use: HashSet<String>,
}

impl PoBuilder {
    fn add(&mut self, entry: PoEntry, reference: Option<&str>) {
        entry.write(reference, &mut self.file.text);
        self.file.wanted += 1;
        if entry.is_usable() {
            self.file.done += 1;
        }
        self.translations_in_use.insert(entry.translation);
    }

    fn add_engine_phrase(&mut self, entry: PoEntry) {
        self.written_keys.insert(entry.key());
        self.add(entry, None);
    }

    fn add_story_texts(&mut self, story: &Story, folder: &str, old: Vec<&PoEntry>) {
        let mut texts = uses(story);
        texts.retain(is_translatable);
        // Occurrences are numbered in order, so the last number that is stored under a key is their count.
        let occurrences: HashMap<EntryKey, usize> = texts.iter().map(|text| (text.key(1), text.nth)).collect();
        let mut memory = TranslationMemory::new(old, &texts);
        for text in &texts {
            let is_new = self.written_keys.insert(text.own_key());
            if !is_new {
                continue;
            }
            let mut entry = memory.entry_for(text, occurrences[&text.key(1)]);
            entry.context = Some(text.entry_context(text.nth));
            entry.source = story.catalog.texts[text.text].source().into();
            entry.is_obsolete = false;
            self.add(entry, Some(&reference_to(text.text, story, folder)));
        }
    }

    /// Adds, as obsolete, each of the `old` translations that no entry has taken over.
    fn add_obsolete_entries(&mut self, old: &[PoEntry]) {
        for entry in old {
            // A translation that was only ever offered, and is still in the file, is nobody's work.
            let is_spare_offer = entry.is_fuzzy() && self.translations_in_use.contains(&entry.translation);
            if entry.is_header() || !entry.is_translated() || is_spare_offer {
                continue;
            }
            let is_new = self.written_keys.insert(entry.key());
            if is_new {
                let mut obsolete = entry.clone();
                obsolete.is_obsolete = true;
                obsolete.write(None, &mut self.file.text);
            }
        }
    }

    fn finish(mut self) -> Refreshed {
        // No blank line follows the last entry.
        self.file.text.pop();
        self.file
    }
}

/// Whether a text gets an entry. One that is blank, or has characters that are never shown, does not.
fn is_translatable(text: &TextUse) -> bool {
    !text.source.trim().is_empty() && text::clean(&text.source) == text.source
}

/// Where a text is written, as `FILE:LINE`, with no space in it, since spaces separate references.
fn reference_to(text: TextId, story: &Story, folder: &str) -> String {
    let location = story.sources.locate(story.origins[text].span);
    let file = location.file.strip_prefix(folder).unwrap_or(location.file);
    let file = file
        .replace('\\', "/")
        .replace(|c: char| c.is_whitespace() || c.is_control(), "_");
    format!("{file}:{}", location.line)
}

/// The header among the `old` entries, or else a new one, with its encoding and its plural forms brought up to date.
fn header(story: &Story, language: &str, old: &[PoEntry], plural_forms: &PluralForms) -> PoEntry {
    let mut header = match old.iter().find(|entry| entry.is_header()) {
        Some(old_header) => old_header.clone(),
        None => new_header(story, language),
    };
    let mut fields = String::new();
    for field in header.translation.split_inclusive('\n') {
        // Whatever the file was read as, it is written as UTF-8.
        fields += if field.starts_with("Content-Type:") {
            UTF8_CONTENT_TYPE
        } else {
            field
        };
    }
    header.translation = plural_forms.added_to(&fields);
    header
}

fn new_header(story: &Story, language: &str) -> PoEntry {
    let title = text::typed(story.catalog.texts[story.header.title].source());
    let fields = format!(
        "Project-Id-Version: {title}\nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \nLanguage: {language}\n\
         MIME-Version: 1.0\n{UTF8_CONTENT_TYPE}Content-Transfer-Encoding: 8bit\n"
    );
    PoEntry {
        translation: fields,
        ..PoEntry::default()
    }
}

/// The best of the `old` entries for a phrase: a translated one, and of those, one made for its present wording.
fn old_entry_for_phrase<'a>(Phrase(wording): Phrase, old: &[&'a PoEntry]) -> Option<&'a PoEntry> {
    let english = wording.built_in[0];
    let candidates = old.iter().copied().filter(|entry| entry.phrase() == Some(wording.id));
    candidates.max_by_key(|entry| (entry.is_translated(), entry.source == english))
}

/// The entry for one of the engine's phrases, with whatever its `old` entry had.
fn engine_entry(Phrase(wording): Phrase, old: Option<&PoEntry>, plural_forms: &PluralForms) -> PoEntry {
    let english = wording.built_in[0];
    let mut entry = match old {
        Some(old) if old.is_translated() && old.source != english => marked_as_reworded(old),
        Some(old) => old.clone(),
        None => blank_engine_entry(english),
    };
    entry.context = Some(format!("{ENGINE_CONTEXT_PREFIX}{}", wording.id));
    entry.source = english.into();
    entry.is_obsolete = false;
    if wording.counted.is_some() && plural_forms.count > 1 && entry.plurals.is_empty() {
        entry.plurals.push(("msgid_plural".into(), english.into()));
        // A translation that has only one form says the same as before in all of them.
        for form in 1..plural_forms.count {
            entry
                .plurals
                .push((format!("msgstr[{form}]"), entry.translation.clone()));
        }
    }
    entry
}

/// An untranslated entry, with a note for its translator if the phrase has a term that stories can rename.
fn blank_engine_entry(english: &str) -> PoEntry {
    let mut entry = PoEntry::default();
    if let Some(term) = TERMS.iter().find(|term| english.contains(&format!("{{{term}:"))) {
        let note = format!("#. Keep {{{term}:…}}, and translate only the word after the colon.");
        entry.comments.push(note);
    }
    entry
}
