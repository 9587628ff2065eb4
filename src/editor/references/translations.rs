//! The names in the entries of `.po` files: in their contexts, and in the markup of their texts.

use std::ops::Range;

use foldhash::HashMap;

use crate::base::diagnostic::{FileId, Span};
use crate::base::id::TextId;
use crate::editor::Analysis;
use crate::rules::template::Template;
use crate::story::po::{self, PoEntry};
use crate::story::{InGame, Names, Owner, Symbol, Tables};

/// An entry of a translation, with the text that it translates and the places of its fields.
struct PlacedEntry {
    entry: PoEntry,
    text: TextId,
    context: Span,
    source: Span,
    translation: Span,
}

fn entries_of(analysis: &Analysis, file: FileId) -> Vec<PlacedEntry> {
    let written = analysis.sources().text(file);
    let uses = po::uses(analysis.tables());
    let texts: HashMap<_, _> = uses.iter().map(|used| (used.key(used.nth), used.text)).collect();
    let field_before = |end: usize, keyword: &str| {
        let start = written[..end].rfind(keyword)?;
        let first_quote = start + written[start..].find('"')?;
        let last_quote = written[..end].rfind('"')?;
        Some((start, Span::new(file, first_quote..last_quote + 1)))
    };
    let mut entries = Vec::new();
    for entry in po::parse(written).unwrap_or_default() {
        if let Some(&text) = texts.get(&entry.key())
            && !entry.is_obsolete
            && let Some((translation_start, translation)) = field_before(entry.place.end, "\nmsgstr")
            && let Some((source_start, source)) = field_before(translation_start, "\nmsgid")
            && let Some((_, context)) = field_before(source_start, "msgctxt")
        {
            entries.push(PlacedEntry {
                entry,
                text,
                context,
                source,
                translation,
            });
        }
    }
    entries
}

/// Where the text is written that the entry at a byte of a `.po` file translates.
pub(in crate::editor) fn original_of_entry(analysis: &Analysis, file: FileId, offset: usize) -> Option<Span> {
    let tables = analysis.tables();
    let translations = &tables.catalog.translations;
    if !translations.iter().any(|translation| translation.file == file) {
        return None;
    }
    let holds_it =
        |placed: &PlacedEntry| (placed.context.range().start..=placed.translation.range().end).contains(&offset);
    let placed = entries_of(analysis, file).into_iter().find(holds_it)?;
    Some(tables.origins[placed.text].span)
}

fn symbol_of(owner: Owner) -> Symbol {
    match owner {
        Owner::Event(event) => Symbol::Event(event),
        Owner::Cheat(cheat) => Symbol::Cheat(cheat),
        Owner::Item(item) => Symbol::Item(item),
        Owner::Talk(who) => Symbol::Character(who),
        Owner::Skill(skill) => Symbol::Skill(skill),
    }
}

/// The owner and the speaker in the context of a text's entry, each with its bytes.
fn names_in_context(tables: &Tables, text: TextId) -> Vec<(Symbol, Range<usize>)> {
    let origin = &tables.origins[text];
    let Some(owner) = origin.owner else { return Vec::new() };
    let owner_name = tables.owner_name(owner);
    let id_start = owner_name.find('/').map_or(0, |slash| slash + 1);
    let mut names = vec![(symbol_of(owner), id_start..owner_name.len())];
    if let Some(who) = origin.speaker {
        let start = owner_name.len() + 1;
        names.push((
            Symbol::Character(who),
            start..start + tables.catalog.characters.name(who).len(),
        ));
    }
    names
}

pub(super) fn names_in_translations(analysis: &Analysis) -> Vec<(Symbol, Span)> {
    let tables = analysis.tables();
    let definitions = analysis.names.definitions();
    let defined_at: HashMap<Span, Symbol> = definitions.map(|known| (known.span, known.symbol)).collect();
    let mut uses = Vec::new();
    let mut add = |field: Span, words: &str, names: Vec<(Symbol, Range<usize>)>| {
        for (symbol, range) in names {
            uses.push((symbol, analysis.sources().place_in(field, words, range)));
        }
    };
    for translation in &tables.catalog.translations {
        for placed in entries_of(analysis, translation.file) {
            let entry = &placed.entry;
            let origin = &tables.origins[placed.text];
            let context = entry.context.as_deref().unwrap_or_default();
            add(placed.context, context, names_in_context(tables, placed.text));
            if tables.is_value(placed.text) {
                // A variable's value has no markup, and is not its name, though it is placed at that.
                continue;
            }
            if let Some(&symbol) = defined_at.get(&origin.span) {
                // What has no name of its own is called by its id, so the whole source text is that id.
                add(placed.source, &entry.source, vec![(symbol, 0..entry.source.len())]);
            } else if !tables.game_texts.contains_key(&placed.text) {
                let scope = Names {
                    tables,
                    owner: origin.owner,
                    game: InGame::Any,
                };
                for (field, words) in [(placed.source, &entry.source), (placed.translation, &entry.translation)] {
                    let mentions = Template::mentions(words, &scope);
                    add(field, words, Symbol::all_mentioned(tables, mentions, words));
                }
            }
        }
    }
    uses
}
