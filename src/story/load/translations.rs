//! The story's `lang/LANG.po` files.

use foldhash::HashMap;

use super::Loader;
use crate::diagnostic::{Code, Diagnostic, Flaw, Span};
use crate::id::TextId;
use crate::keys::Code as Keys;
use crate::story::{InGame, Names, po};
use crate::template::{Alternatives, Order, Template};
use crate::world::Translation;

impl Loader<'_> {
    /// Reads every translation. A broken file is an error like any other; a faulty entry only falls back to the
    /// author's words, so those are given back apart.
    pub(super) fn translations(&mut self) -> Vec<Diagnostic> {
        let (mut faulty, mut uses) = (Vec::new(), None);
        for name in self.files.in_lang() {
            let Some((tag, _)) = name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("po")) else {
                continue;
            };
            let Some(file) = self.source(&format!("lang/{name}"), po::decode) else { continue };
            let entries = match po::parse(self.sources.text(file)) {
                Ok(entries) => entries,
                Err(flaw) => {
                    let span = Span::new(file, flaw.range.clone());
                    self.faults.push(flaw.at(span));
                    continue;
                }
            };
            let usable =
                entries.iter().filter(|entry| !entry.is_obsolete && !entry.is_fuzzy() && !entry.translation.is_empty());
            let phrases = usable.clone().filter_map(|entry| {
                let id = entry.phrase()?.to_owned();
                let fault = lost_value(entry, Span::new(file, entry.place.clone()));
                fault.map_or(Some((id, entry.translation.clone())), |fault| {
                    faulty.push(fault);
                    None
                })
            });
            let phrases = phrases.collect();
            let by_key: HashMap<_, _> = usable.map(|entry| (entry.key(), entry)).collect();
            let mut texts = HashMap::default();
            for used in uses.get_or_insert_with(|| po::uses(&self.tables)).iter() {
                let (id, found) = (used.text, by_key.get(&used.key(used.nth)).or_else(|| by_key.get(&used.key(1))));
                let Some((words, place)) = found.map(|entry| (entry.translation.clone(), entry.place.clone())) else {
                    continue;
                };
                let span = Span::new(file, place);
                match self.translation(id, &words, span) {
                    Ok(template) => _ = texts.insert(id, (template, span)),
                    Err(faults) => faulty.extend(faults),
                }
            }
            let lexicon = self.lexicon(&texts, phrases);
            self.tables.catalog.translations.push(Translation { tag: tag.to_owned(), texts, lexicon });
        }
        faulty.sort_by_key(|fault| fault.span);
        faulty.dedup();
        faulty
    }

    /// Reads the `words` written at `span` as the translation of a text.
    fn translation(&mut self, text: TextId, words: &str, span: Span) -> Result<Template, Vec<Diagnostic>> {
        let owner = self.tables.origins[text].owner;
        if let Some(cheat) = owner.is_none().then(|| self.tables.cheat_entered_by(text)).flatten() {
            let words = crate::text::typed(words.trim());
            let (code, others) = (Keys::typed(&words), self.tables.cheats.ids().filter(|&other| other != cheat));
            if code.is_empty() {
                return Err(Vec::new());
            } else if let Some(clash) = self.clash_of_codes(cheat, &code, span, others) {
                return Err(vec![clash]);
            }
            self.tables.cheats[cheat].translated.push(code);
            return Ok(Template::literal(&words));
        } else if owner.is_none() && self.tables.is_value(text) {
            return Ok(Template::literal(words));
        } else if self.tables.catalog.terms.iter().any(|&(_, term)| term == text) {
            return Ok(Template::literal(&crate::text::typed(words.trim())));
        }
        let report = |flaw: Flaw| {
            let span = self.place_in(span, words, flaw.range.clone());
            flaw.at(span)
        };
        let template = match self.tables.game_texts.get(&text) {
            Some(original) => crate::games::OwnText::parse(words, &original.source).map(|_| Template::literal(words)),
            None => Template::parse(words, &Names { tables: &self.tables, owner, game: InGame::Any }),
        };
        let template = template.map_err(|flaws| flaws.into_iter().map(report).collect::<Vec<_>>())?;
        let original = tags_of(&self.tables.catalog.texts[text]);
        if tags_of(&template) != original {
            let tags =
                original.iter().map(|tag| format!("a `<{}>` of {}", Order::ALL[tag.order as usize].0, tag.count));
            let has = if original.is_empty() { "none".into() } else { tags.collect::<Vec<_>>().join(" and ") };
            let fault =
                Diagnostic::new(Code::Markup, span, "this translation has other alternatives than its original");
            return Err(vec![
                fault.hint(format!("keep each tag, and its number of alternatives; the original has {has}")),
            ]);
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

/// The fault of one of the engine's phrases, if its translation does not have the same values.
fn lost_value(entry: &po::Entry, span: Span) -> Option<Diagnostic> {
    let slot = (0..10)
        .map(|n| format!("{{{n}}}"))
        .find(|slot| entry.source.contains(slot) != entry.translation.contains(slot))?;
    let (message, hint) = match entry.source.contains(&slot) {
        true => (
            format!("this translation leaves out `{slot}`"),
            "the engine puts a value there; keep it, anywhere in the text",
        ),
        false => (format!("this translation has `{slot}`, and its original has not"), "remove it"),
    };
    Some(Diagnostic::new(Code::Markup, span, message).hint(hint))
}
