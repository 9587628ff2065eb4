//! Which entry of a `.po` file translates each of a story's texts.

use foldhash::HashMap;

use super::entry::EntryKey;
use super::{CODES_CONTEXT, VALUES_CONTEXT};
use crate::base::id::{TextId, unified};
use crate::story::Tables;

/// One place where a text stands in a story.
///
/// The same words may stand several times in one context and need different translations, so each occurrence has an
/// entry of its own. The second one's context is `CONTEXT #2`, and so on.
pub struct TextUse {
    /// The text that stands there.
    pub text: TextId,
    /// Which occurrence this is of these words in this context, from 1.
    pub nth: usize,
    pub(super) context: String,
    /// The text's words, with compatibility ideographs unified.
    pub(super) source: String,
}

impl TextUse {
    /// The key of the entry for the `nth` occurrence of these words. One that has no translation takes the first's.
    pub fn key(&self, nth: usize) -> EntryKey {
        (Some(self.entry_context(nth)), self.source.clone())
    }

    /// The key of the entry for this occurrence.
    pub(super) fn own_key(&self) -> EntryKey {
        self.key(self.nth)
    }

    /// The `msgctxt` of the entry for the `nth` occurrence of these words.
    pub(super) fn entry_context(&self, nth: usize) -> String {
        if nth == 1 {
            self.context.clone()
        } else {
            format!("{} #{nth}", self.context)
        }
    }
}

/// Every text of a story, in the order written.
pub fn uses(tables: &Tables) -> Vec<TextUse> {
    let mut texts: Vec<TextId> = tables.catalog.texts.ids().collect();
    texts.sort_by_key(|&text| tables.origins[text].span);
    let mut uses = Vec::with_capacity(texts.len());
    // For each context and source, the span and the number of the latest occurrence.
    let mut latest_occurrences = HashMap::default();
    for text in texts {
        let context = tables.context_of(text);
        let source = unified(tables.catalog.texts[text].source()).into_owned();
        let span = tables.origins[text].span;
        let key = (context.clone(), source.clone());
        let (latest_span, nth) = latest_occurrences.entry(key).or_insert((span, 1));
        // A YAML alias makes several texts of one span, and a value or a code is one thing wherever it stands.
        if span != *latest_span && context != VALUES_CONTEXT && context != CODES_CONTEXT {
            *latest_span = span;
            *nth += 1;
        }
        uses.push(TextUse {
            text,
            nth: *nth,
            context,
            source,
        });
    }
    uses
}
