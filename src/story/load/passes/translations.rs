//! The pass that takes in the story's `lang/LANG.po` files.

use std::sync::OnceLock;

use super::texts::CollectedStory;
use crate::base::diagnostic::{Diagnostic, FileId, Sources, Span};
use crate::base::id::unified;
use crate::rules::world::Translation;
use crate::story::Tables;
use crate::story::load::entries::cheats::code_clash;
use crate::story::load::report::Report;
use crate::story::load::story_files::StoryFiles;
use crate::story::po::{self, PoEntry};
use crate::story::translations::{Translator, translated_code};

/// Adds every translation, and reads those that cannot wait until they are played.
///
/// A broken file is an error like any other. A faulty entry only falls back to the author's words, so those are given
/// back apart.
pub fn add_translations(
    collected: &mut CollectedStory,
    files: &mut StoryFiles,
    report: &mut Report,
) -> Vec<Diagnostic> {
    let tables = &mut collected.tables;
    let mut faulty_entries = Vec::new();
    let has_typed_codes = tables.cheats.iter().any(|(_, cheat)| cheat.words.is_some());
    for name in files.folder.in_lang() {
        let Some(translation) = open_translation(&name, files, report) else {
            continue;
        };
        // A code works in every language at once, so those entries can never wait.
        if has_typed_codes {
            let entries = code_entries(&translation, &report.sources);
            faulty_entries.extend(translate_codes(tables, &entries, translation.file));
        }
        tables.catalog.translations.push(translation);
    }

    let translations = &tables.catalog.translations;
    for text in tables.game_texts.values() {
        text.versions
            .get_or_init(|| translations.iter().map(|_| OnceLock::new()).collect());
    }
    let translator = Translator::new(tables, &report.sources);
    let mut failures = Vec::new();
    for (index, translation) in translations.iter().enumerate() {
        if translation.fetch.is_none() {
            let translated = translator.read(index);
            failures.extend(translated.failure.clone());
            faulty_entries.extend_from_slice(&translated.faulty_entries);
        }
    }
    report.extend(failures);
    faulty_entries.sort_by_key(|fault| fault.span);
    faulty_entries.dedup();
    faulty_entries
}

/// The translation in a file of `lang/`, if it is a `.po` file that can be read now or fetched later.
fn open_translation(name: &str, files: &mut StoryFiles, report: &mut Report) -> Option<Translation> {
    let (tag, ending) = name.rsplit_once('.')?;
    if !ending.eq_ignore_ascii_case("po") {
        return None;
    }
    let path = format!("lang/{name}");
    let fetch = files.folder.later(&path);
    let file = match fetch {
        Some(_) => report.sources.reserve(files.folder.shown(&path)),
        None => files.source(&path, po::decode, report)?,
    };
    Some(Translation {
        tag: tag.to_owned(),
        file,
        fetch,
        read: OnceLock::new(),
    })
}

/// A translation's entries for cheat codes. A file that cannot be fetched has none, and is reported once it is played.
fn code_entries(translation: &Translation, sources: &Sources) -> Vec<PoEntry> {
    let Some(fetch) = &translation.fetch else {
        return po::codes(sources.text(translation.file));
    };
    let text = fetch().ok().and_then(|bytes| po::decode(&bytes).ok());
    po::codes(&text.unwrap_or_default())
}

/// Lets each cheat be entered by its translated code, and gives the faults of those that cannot be.
fn translate_codes(tables: &mut Tables, entries: &[PoEntry], file: FileId) -> Vec<Diagnostic> {
    let mut clashes = Vec::new();
    for cheat in tables.cheats.ids() {
        let Some(words) = tables.cheats[cheat].words else {
            continue;
        };
        let original = unified(tables.catalog.texts[words].source());
        let translates_it = |entry: &&PoEntry| entry.is_usable() && unified(&entry.source) == original;
        let Some(entry) = entries.iter().rfind(translates_it) else {
            continue;
        };
        let code = translated_code(&entry.translation);
        if code.is_empty() {
            continue;
        }
        let others = tables.cheats.ids().filter(|&other| other != cheat);
        match code_clash(tables, cheat, &code, Span::new(file, entry.place.clone()), others) {
            Some(clash) => clashes.push(clash),
            None => tables.cheats[cheat].translated.push(code),
        }
    }
    clashes
}
