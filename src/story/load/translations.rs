//! The story's `lang/LANG.po` files.

use std::collections::HashMap;

use super::Loader;
use crate::diagnostic::{Diagnostic, Span};
use crate::id::TextId;
use crate::story::{Names, po};
use crate::template::Template;
use crate::world::Translation;

impl Loader<'_> {
    /// Reads every translation. A broken file is an error like any other; a faulty entry only falls back to the
    /// author's words, so those are given back apart.
    pub(super) fn translations(&mut self) -> Vec<Diagnostic> {
        let mut faulty = Vec::new();
        for name in self.files.in_lang() {
            let Some((tag, _)) = name.rsplit_once('.').filter(|(_, ending)| ending.eq_ignore_ascii_case("po")) else {
                continue;
            };
            let Some(file) = self.source(&format!("lang/{name}")) else { continue };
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
            let by_key: HashMap<_, _> =
                usable.map(|entry| ((entry.context.clone(), entry.source.as_str()), entry)).collect();
            let translate = |(id, source): (TextId, &Template)| {
                let entry = by_key.get(&(Some(self.tables.context_of(id)), source.source()))?;
                let (span, names) = (
                    Span::new(file, entry.place.clone()),
                    Names { tables: &self.tables, owner: self.tables.origins[id].owner, has_foe: true },
                );
                let report = |flaw: crate::diagnostic::Flaw| {
                    let span = self.place_in(span, &entry.translation, flaw.range.clone());
                    flaw.at(span)
                };
                let template = Template::parse(&entry.translation, &names)
                    .map_err(|flaws| faulty.extend(flaws.into_iter().map(report)))
                    .ok()?;
                Some((id, (template, span)))
            };
            let texts = self.tables.catalog.texts.iter().filter_map(translate).collect();
            self.tables.catalog.translations.push(Translation { tag: tag.to_owned(), texts });
        }
        faulty.sort_by_key(|fault| fault.span);
        faulty.dedup();
        faulty
    }
}
