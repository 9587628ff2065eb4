//! Turning the entries of a `.po` file into a story's texts in another language.
//!
//! The loader does this for most translations. One that can be fetched later is read when it is first asked for.

mod phrases;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;

use super::files::ReadFailure;
use super::po::{self, PluralForms, PoEntry};
use super::{InGame, Names, Tables};
use crate::base::diagnostic::{Code, Diagnostic, Flaw, Sources, Span};
use crate::base::id::TextId;
use crate::base::text::{self, Lexicon};
use crate::keys::CheatCode;
use crate::rules::games::OwnText;
use crate::rules::template::{Alternatives, Order, Template};
use crate::rules::world::{Translated, Translation};

/// Reads translations of a story whose own texts are all known.
pub(super) struct Translator<'a> {
    tables: &'a Tables,
    sources: &'a Sources,
    /// The story's texts as `.po` files know them, worked out when the first file is read.
    uses: OnceLock<Vec<po::TextUse>>,
}

impl<'a> Translator<'a> {
    pub fn new(tables: &'a Tables, sources: &'a Sources) -> Self {
        Self {
            tables,
            sources,
            uses: OnceLock::new(),
        }
    }

    /// The translation at an index of the catalog's, which is read if it has not been.
    pub fn read(&self, index: usize) -> &'a Translated {
        let translation = &self.tables.catalog.translations[index];
        translation.read.get_or_init(|| {
            let translated = match self.entries(translation) {
                Ok(entries) => self.translate(&entries, translation),
                Err(failure) => Translated {
                    failure: Some(*failure),
                    lexicon: self.tables.catalog.lexicon.clone(),
                    ..Translated::default()
                },
            };
            self.hand_to_games(&translated, index);
            translated
        })
    }

    /// Gives the story's own games their texts in a translation, since their scripts do not see the catalog.
    fn hand_to_games(&self, translated: &Translated, index: usize) {
        for (id, text) in &self.tables.game_texts {
            if let Some(versions) = text.versions.get()
                && let Some((words, _)) = translated.texts.get(id)
            {
                versions[index].get_or_init(|| words.source().to_owned());
            }
        }
    }

    fn entries(&self, translation: &Translation) -> Result<Vec<PoEntry>, Box<Diagnostic>> {
        let file = translation.file;
        if let Some(fetch) = &translation.fetch {
            let path = format!("lang/{}.po", translation.tag);
            let bytes = fetch().map_err(|fault| ReadFailure::of(&path, fault).at(Span::new(file, 0..0)))?;
            match po::decode(&bytes) {
                Ok(text) => self.sources.fill(file, text),
                Err(not_text) => {
                    let failure = ReadFailure::not_text(&not_text).at(Span::new(file, not_text.at..not_text.at));
                    self.sources.fill(file, not_text.shown);
                    return Err(Box::new(failure));
                }
            }
        }
        po::parse(self.sources.text(file)).map_err(|flaw| {
            let span = Span::new(file, flaw.range.clone());
            Box::new(flaw.at(span))
        })
    }

    fn translate(&self, entries: &[PoEntry], translation: &Translation) -> Translated {
        let mut faulty_entries = Vec::new();
        let phrases = engine_phrases(entries, translation, &mut faulty_entries);
        let usable = entries
            .iter()
            .filter(|entry| entry.is_usable() && entry.phrase().is_none() && !entry.source.is_empty());
        let by_key: HashMap<_, _> = usable.map(|entry| (entry.key(), entry)).collect();
        let mut texts = HashMap::default();
        // Listing all of a story's texts takes a while, and a file may only reword the engine's phrases.
        let uses: &[_] = if by_key.is_empty() {
            &[]
        } else {
            self.uses.get_or_init(|| po::uses(self.tables))
        };
        for used in uses {
            // Words that come again fall back to the translation of their first use.
            let Some(entry) = by_key.get(&used.key(used.nth)).or_else(|| by_key.get(&used.key(1))) else {
                continue;
            };
            let span = Span::new(translation.file, entry.place.clone());
            match self.template(used.text, &entry.translation, span) {
                Ok(template) => {
                    texts.insert(used.text, (template, span));
                }
                Err(faults) => faulty_entries.extend(faults),
            }
        }
        Translated {
            lexicon: lexicon_with_terms(self.tables, &texts, phrases),
            texts,
            faulty_entries,
            failure: None,
        }
    }

    /// Reads the `words` written at `span` as the translation of a text.
    fn template(&self, text: TextId, words: &str, span: Span) -> Result<Template, Vec<Diagnostic>> {
        let tables = self.tables;
        let as_typed = || Template::literal(&text::typed(words.trim()));
        if tables.origins[text].owner.is_none() {
            if let Some(cheat) = tables.cheat_entered_by(text) {
                // A code that does not work was reported when the codes were read.
                let works = tables.cheats[cheat].translated.contains(&translated_code(words));
                return if works { Ok(as_typed()) } else { Err(Vec::new()) };
            }
            if tables.is_value(text) {
                return Ok(Template::literal(words));
            }
            if tables.is_term(text) {
                return Ok(as_typed());
            }
        }
        let place = |flaw: Flaw| {
            let span = self.sources.place_in(span, words, flaw.range.clone());
            flaw.at(span)
        };
        let template = self
            .parse_markup(text, words)
            .map_err(|flaws| flaws.into_iter().map(place).collect::<Vec<_>>())?;
        let original_tags = alternative_tags(&tables.catalog.texts[text]);
        if alternative_tags(&template) != original_tags {
            return Err(vec![changed_alternatives(&original_tags, span)]);
        }
        Ok(template)
    }

    fn parse_markup(&self, text: TextId, words: &str) -> Result<Template, Vec<Flaw>> {
        if let Some(original) = self.tables.game_texts.get(&text) {
            // Its values are the script's, so it is only checked here, and read again when it is shown.
            OwnText::parse(words, &original.source)?;
            return Ok(Template::literal(words));
        }
        let names = Names {
            tables: self.tables,
            owner: self.tables.origins[text].owner,
            game: InGame::Any,
        };
        Template::parse(words, &names)
    }
}

/// The keys that enter a cheat whose code is translated as `words`.
pub(super) fn translated_code(words: &str) -> CheatCode {
    CheatCode::typed(&text::typed(words.trim()))
}

/// Some translated `phrases` of the engine's, with the story's `terms` as `texts` has them or else as written.
pub(super) fn lexicon_with_terms(
    tables: &Tables,
    texts: &HashMap<TextId, (Template, Span)>,
    phrases: Lexicon,
) -> Option<Arc<Lexicon>> {
    let mut terms = BTreeMap::new();
    for &(term, text) in &tables.catalog.terms {
        let words = match texts.get(&text) {
            Some((translated, _)) => translated,
            None => &tables.catalog.texts[text],
        };
        terms.insert(term, words.source().to_owned());
    }
    Lexicon { terms, ..phrases }.shared()
}

/// The sound translations of the engine's own phrases. The others are added to `faulty_entries`.
fn engine_phrases(entries: &[PoEntry], translation: &Translation, faulty_entries: &mut Vec<Diagnostic>) -> Lexicon {
    let plural_forms = PluralForms::of(entries, &translation.tag);
    let mut phrases = BTreeMap::new();
    for entry in entries.iter().filter(|entry| entry.is_usable()) {
        let Some(id) = entry.phrase() else { continue };
        if let Err(fault) = phrases::check(entry, &plural_forms) {
            let span = Span::new(translation.file, entry.place.clone());
            faulty_entries.push(Diagnostic::new(Code::Markup, span, fault.message).hint(fault.hint));
            continue;
        }
        phrases.insert(id.to_owned(), entry.forms());
    }
    Lexicon {
        phrases,
        plural_rule: plural_forms.rule,
        ..Lexicon::default()
    }
}

/// A text's tags of alternatives, sorted, since a translation may have them in any order.
fn alternative_tags(template: &Template) -> Vec<Alternatives> {
    let mut tags: Vec<_> = template.alternatives().collect();
    tags.sort();
    tags
}

fn changed_alternatives(original_tags: &[Alternatives], span: Span) -> Diagnostic {
    let describe = |tag: &Alternatives| {
        let (name, _) = Order::ALL[tag.order as usize];
        format!("a `<{name}>` of {}", tag.count)
    };
    let tags: Vec<String> = original_tags.iter().map(describe).collect();
    let expected = if tags.is_empty() {
        "none".into()
    } else {
        tags.join(" and ")
    };
    Diagnostic::new(
        Code::Markup,
        span,
        "this translation has other alternatives than its original",
    )
    .hint(format!(
        "keep each tag, and its number of alternatives; the original has {expected}"
    ))
}
