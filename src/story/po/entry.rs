//! One entry of a `.po` file.

use std::ops::Range;

use super::ENGINE_CONTEXT_PREFIX;
use crate::base::id::unified;

/// What an entry is looked up by: its context and its source text.
pub(super) type EntryKey = (Option<String>, String);

/// One entry of a `.po` file. The file's header is an entry too, with no context and an empty source.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PoEntry {
    /// The comment lines, each with its `#`. References (`#:`) are left out, since they are written afresh.
    pub comments: Vec<String>,
    /// The `msgctxt`.
    pub context: Option<String>,
    /// The `msgid`.
    pub source: String,
    /// The `msgstr`, or the `msgstr[0]` of an entry with plural forms.
    pub translation: String,
    /// The keyword and text of `msgid_plural`, and then of each `msgstr[N]` after the first. Only the engine's phrases
    /// have plural forms.
    pub plurals: Vec<(String, String)>,
    /// The bytes of the file in which the translation is written.
    pub place: Range<usize>,
    /// Whether the entry is commented out with `#~`, because its text is no longer in the story.
    pub is_obsolete: bool,
}

impl PoEntry {
    /// Whether the translation is flagged as one that its translator has yet to check.
    pub(super) fn is_fuzzy(&self) -> bool {
        self.comments
            .iter()
            .filter_map(|comment| comment.strip_prefix("#,"))
            .flat_map(|flags| flags.split(','))
            .any(|flag| flag.trim() == "fuzzy")
    }

    pub(super) fn is_header(&self) -> bool {
        self.source.is_empty() && self.context.is_none()
    }

    pub(super) fn is_translated(&self) -> bool {
        !self.translation.is_empty()
    }

    /// Whether players are shown this translation.
    pub fn is_usable(&self) -> bool {
        self.is_translated() && !self.is_obsolete && !self.is_fuzzy()
    }

    /// The context and the source by which the entry is looked up, with compatibility ideographs unified.
    pub fn key(&self) -> EntryKey {
        let context = self.context.as_deref().map(|context| unified(context).into_owned());
        (context, unified(&self.source).into_owned())
    }

    /// The id of the engine's phrase that the entry translates, if it translates one.
    pub fn phrase(&self) -> Option<&str> {
        self.context.as_deref()?.strip_prefix(ENGINE_CONTEXT_PREFIX)
    }

    /// The translation in each of its plural forms. Most entries have only one.
    pub fn forms(&self) -> Vec<String> {
        let mut forms = vec![self.translation.clone()];
        let later_forms = self.plurals.iter().skip(1);
        forms.extend(later_forms.map(|(_, form)| form.clone()));
        forms
    }
}

/// Whether a comment line is one that tools maintain: the flags (`#,`) or the previous source text (`#|`).
pub(super) fn is_flags_or_previous(comment: &str) -> bool {
    comment.starts_with("#,") || comment.starts_with("#|")
}
