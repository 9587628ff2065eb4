//! The story's `lang/LANG.po` files. One that can be fetched later is read only when its language is first asked for.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use foldhash::HashMap;

use super::{Loader, unreadable};
use crate::base::diagnostic::{Code, Diagnostic, FileId, Flaw, Sources, Span};
use crate::base::id::{TextId, unified};
use crate::base::text::{Lexicon, NotText};
use crate::keys::CheatCode as Keys;
use crate::rules::template::{Alternatives, Order, Template};
use crate::rules::world::{Translated, Translation};
use crate::story::{InGame, Names, Tables, po};

fn keys_of(code: &str) -> Keys {
    Keys::typed(&crate::base::text::typed(code.trim()))
}

impl Loader<'_> {
    /// Takes in every translation. A broken file is an error like any other; a faulty entry only falls back to the
    /// author's words, so those are given back apart.
    pub(super) fn translations(&mut self) -> Vec<Diagnostic> {
        let (mut faulty, has_codes) = (
            Vec::new(),
            self.tables.cheats.iter().any(|(_, cheat)| cheat.words.is_some()),
        );
        for name in self.files.in_lang() {
            let Some((tag, _)) = name
                .rsplit_once('.')
                .filter(|(_, ending)| ending.eq_ignore_ascii_case("po"))
            else {
                continue;
            };
            let path = format!("lang/{name}");
            let fetch = self.files.later(&path);
            let file = match fetch {
                Some(_) => Some(self.sources.reserve(self.files.shown(&path))),
                None => self.source(&path, po::decode),
            };
            let Some(file) = file else { continue };
            // A code works in every language at once, so those entries cannot wait.
            let codes = match &fetch {
                _ if !has_codes => Vec::new(),
                Some(fetch) => po::codes(
                    &fetch()
                        .ok()
                        .and_then(|bytes| po::decode(&bytes).ok())
                        .unwrap_or_default(),
                ),
                None => po::codes(self.sources.text(file)),
            };
            faulty.extend(self.translate_codes(&codes, file));
            self.tables.catalog.translations.push(Translation {
                tag: tag.to_owned(),
                file,
                fetch,
                read: OnceLock::new(),
            });
        }
        let translations = &self.tables.catalog.translations;
        for text in self.tables.game_texts.values() {
            _ = text
                .versions
                .set(translations.iter().map(|_| OnceLock::new()).collect());
        }
        let translator = Translator::new(&self.tables, &self.sources);
        for at in (0..translations.len()).filter(|&at| translations[at].fetch.is_none()) {
            let translated = translator.read(at);
            self.faults.extend(translated.failure.clone());
            faulty.extend(translated.faulty_entries.iter().cloned());
        }
        faulty.sort_by_key(|fault| fault.span);
        faulty.dedup();
        faulty
    }

    /// Lets each cheat be entered by its translated code, and gives the faults of those that cannot be.
    fn translate_codes(&mut self, entries: &[po::PoEntry], file: FileId) -> Vec<Diagnostic> {
        let mut clashes = Vec::new();
        for cheat in Vec::from_iter(self.tables.cheats.ids()) {
            let words = self.tables.cheats[cheat]
                .words
                .map(|text| unified(self.tables.catalog.texts[text].source()));
            let is_its = |entry: &&po::PoEntry| entry.is_usable() && Some(unified(&entry.source)) == words;
            let Some(entry) = entries.iter().rfind(is_its) else {
                continue;
            };
            let (code, others) = (
                keys_of(&entry.translation),
                self.tables.cheats.ids().filter(|&other| other != cheat),
            );
            if code.is_empty() {
                continue;
            }
            match self.clash_of_codes(cheat, &code, Span::new(file, entry.place.clone()), others) {
                Some(clash) => clashes.push(clash),
                None => self.tables.cheats[cheat].translated.push(code),
            }
        }
        clashes
    }
}

/// Reads translations of a story whose own texts are all known.
pub(in crate::story) struct Translator<'a> {
    tables: &'a Tables,
    sources: &'a Sources,
    uses: OnceLock<Vec<po::Use>>,
}

impl<'a> Translator<'a> {
    pub fn new(tables: &'a Tables, sources: &'a Sources) -> Self {
        Self {
            tables,
            sources,
            uses: OnceLock::new(),
        }
    }

    /// The translation at that place, which is read if it has not been.
    pub fn read(&self, at: usize) -> &'a Translated {
        let translation = &self.tables.catalog.translations[at];
        translation.read.get_or_init(|| {
            let translated = match self.entries(translation) {
                Ok(entries) => self.translate(&entries, translation),
                Err(failure) => Translated {
                    failure: Some(*failure),
                    lexicon: self.tables.catalog.lexicon.clone(),
                    ..Translated::default()
                },
            };
            for (id, text) in &self.tables.game_texts {
                if let Some((versions, (words, _))) = text.versions.get().zip(translated.texts.get(id)) {
                    _ = versions[at].set(words.source().to_owned());
                }
            }
            translated
        })
    }

    fn entries(
        &self,
        &Translation {
            ref tag,
            file,
            ref fetch,
            ..
        }: &Translation,
    ) -> Result<Vec<po::PoEntry>, Box<Diagnostic>> {
        let fault =
            |at, (code, message, hint)| Box::new(Diagnostic::new(code, Span::new(file, at..at), message).hint(hint));
        if let Some(fetch) = fetch {
            let bytes = fetch().map_err(|why| fault(0, unreadable(&format!("lang/{tag}.po"), why)))?;
            match po::decode(&bytes) {
                Ok(text) => self.sources.fill(file, text),
                Err(unreadable) => {
                    let message = format!("this file {}", unreadable.message());
                    self.sources.fill(file, unreadable.shown);
                    return Err(fault(unreadable.at, (Code::File, message, NotText::HINT)));
                }
            }
        }
        po::parse(self.sources.text(file)).map_err(|flaw| {
            let span = Span::new(file, flaw.range.clone());
            Box::new(flaw.at(span))
        })
    }

    fn translate(&self, entries: &[po::PoEntry], translation: &Translation) -> Translated {
        let file = translation.file;
        let usable = entries.iter().filter(|entry| entry.is_usable());
        let plural_forms = po::PluralForms::of(entries, &translation.tag);
        let mut faulty_entries = Vec::new();
        let mut phrases = BTreeMap::new();
        for entry in usable.clone() {
            let Some(id) = entry.phrase() else { continue };
            match super::phrases::fault_in(entry, &plural_forms) {
                None => _ = phrases.insert(id.to_owned(), entry.forms()),
                Some((message, hint)) => {
                    let span = Span::new(file, entry.place.clone());
                    faulty_entries.push(Diagnostic::new(Code::Markup, span, message).hint(hint));
                }
            }
        }
        let phrases = Lexicon {
            phrases,
            plural_rule: plural_forms.rule,
            ..Lexicon::default()
        };
        let by_key: HashMap<_, _> = usable.map(|entry| (entry.key(), entry)).collect();
        let mut texts = HashMap::default();
        for used in self.uses.get_or_init(|| po::uses(self.tables)) {
            let Some(entry) = by_key.get(&used.key(used.nth)).or_else(|| by_key.get(&used.key(1))) else {
                continue;
            };
            let span = Span::new(file, entry.place.clone());
            match self.text(used.text, &entry.translation, span) {
                Ok(template) => _ = texts.insert(used.text, (template, span)),
                Err(faults) => faulty_entries.extend(faults),
            }
        }
        Translated {
            lexicon: self.tables.lexicon(&texts, phrases),
            texts,
            faulty_entries,
            failure: None,
        }
    }

    /// Reads the `words` written at `span` as the translation of a text.
    fn text(&self, text: TextId, words: &str, span: Span) -> Result<Template, Vec<Diagnostic>> {
        let owner = self.tables.origins[text].owner;
        if let Some(cheat) = owner.is_none().then(|| self.tables.cheat_entered_by(text)).flatten() {
            let works = self.tables.cheats[cheat].translated.contains(&keys_of(words));
            return if works {
                Ok(Template::literal(&crate::base::text::typed(words.trim())))
            } else {
                Err(Vec::new())
            };
        } else if owner.is_none() && self.tables.is_value(text) {
            return Ok(Template::literal(words));
        } else if self.tables.catalog.terms.iter().any(|&(_, term)| term == text) {
            return Ok(Template::literal(&crate::base::text::typed(words.trim())));
        }
        let report = |flaw: Flaw| {
            let span = self.sources.place_in(span, words, flaw.range.clone());
            flaw.at(span)
        };
        let template = match self.tables.game_texts.get(&text) {
            Some(original) => {
                crate::rules::games::OwnText::parse(words, &original.source).map(|_| Template::literal(words))
            }
            None => Template::parse(
                words,
                &Names {
                    tables: self.tables,
                    owner,
                    game: InGame::Any,
                },
            ),
        };
        let template = template.map_err(|flaws| flaws.into_iter().map(report).collect::<Vec<_>>())?;
        let original = tags_of(&self.tables.catalog.texts[text]);
        if tags_of(&template) != original {
            let tags = original
                .iter()
                .map(|tag| format!("a `<{}>` of {}", Order::ALL[tag.order as usize].0, tag.count));
            let has = if original.is_empty() {
                "none".into()
            } else {
                tags.collect::<Vec<_>>().join(" and ")
            };
            let fault = Diagnostic::new(
                Code::Markup,
                span,
                "this translation has other alternatives than its original",
            );
            return Err(vec![fault.hint(format!(
                "keep each tag, and its number of alternatives; the original has {has}"
            ))]);
        }
        Ok(template)
    }
}

/// The tags of alternatives, which a translation may have in any order.
fn tags_of(template: &Template) -> Vec<Alternatives> {
    let mut tags: Vec<_> = template.alternatives().collect();
    tags.sort();
    tags
}
