//! Finding an existing translation for a text, also when the text has moved or has been reworded.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::entry::{EntryKey, is_flags_or_previous};
use super::quoting::quote;
use super::{PoEntry, TextUse};

/// How similar a text must be to one that is gone, from 0 to 1, for that one's translation to be offered.
const MIN_SIMILARITY: f64 = 0.7;
/// The most entries of its own context, which is its event and speaker, that one text is compared with.
const MAX_COMPARISONS_IN_CONTEXT: usize = 500;
/// The most comparisons with entries of any context, for all texts together.
const MAX_COMPARISONS_ELSEWHERE: usize = 200_000;
/// The most occurrences of the same words that are examined to see whether their numbers have shifted.
const MAX_OCCURRENCES_EXAMINED: usize = 20;
/// The length in characters from which texts are compared by their pairs of letters, and not by edit distance.
const LONG_TEXT: usize = 40;

/// The entries that a file had for a story's texts, indexed for reuse.
pub(super) struct TranslationMemory<'a> {
    by_key: HashMap<EntryKey, &'a PoEntry>,
    /// The translated entries, by their source text alone.
    by_source: HashMap<String, &'a PoEntry>,
    /// The translated entries whose text is no longer in the story, by their context.
    orphans: BTreeMap<Option<&'a str>, Vec<&'a PoEntry>>,
    /// How much of [`MAX_COMPARISONS_ELSEWHERE`] is left.
    comparisons_left: usize,
}

impl<'a> TranslationMemory<'a> {
    /// Indexes the old `entries`, for a story whose texts are now `uses`.
    pub fn new(mut entries: Vec<&'a PoEntry>, uses: &[TextUse]) -> Self {
        let current_keys: HashSet<EntryKey> = uses.iter().map(TextUse::own_key).collect();
        let mut memory = Self {
            by_key: HashMap::default(),
            by_source: HashMap::default(),
            orphans: BTreeMap::new(),
            comparisons_left: MAX_COMPARISONS_ELSEWHERE,
        };
        // Of two entries with one key, the later wins: a live one over an obsolete one, and a translated one over both.
        entries.sort_by_key(|entry| (entry.is_translated(), !entry.is_obsolete));
        for entry in entries {
            let key = entry.key();
            if entry.is_translated() {
                let (_, source) = &key;
                memory.by_source.insert(source.clone(), entry);
                if !current_keys.contains(&key) {
                    memory.orphans.entry(entry.context.as_deref()).or_default().push(entry);
                }
            }
            memory.by_key.insert(key, entry);
        }
        memory
    }

    /// The best old entry for a text whose words stand `occurrences` times in its context, or else a blank entry.
    ///
    /// The entry is marked fuzzy unless it was surely made for this text.
    pub fn entry_for(&mut self, text: &TextUse, occurrences: usize) -> PoEntry {
        let own_or_first = self
            .by_key
            .get(&text.own_key())
            .or_else(|| self.by_key.get(&text.key(1)));
        if let Some(&entry) = own_or_first {
            if self.have_occurrences_shifted(text, occurrences) {
                return marked_fuzzy(entry);
            }
            return entry.clone();
        }
        if let Some(moved) = self.by_source.get(&text.source) {
            return marked_fuzzy(moved);
        }
        match self.most_similar_orphan(text) {
            Some(reworded) => marked_as_reworded(reworded),
            None => PoEntry::default(),
        }
    }

    /// Whether occurrences of a text's words that were translated differently have come or gone, so that nobody can
    /// tell which translation belongs to which.
    fn have_occurrences_shifted(&self, text: &TextUse, occurrences: usize) -> bool {
        let mut old_translations = Vec::new();
        for nth in 1..=MAX_OCCURRENCES_EXAMINED.min(occurrences + 1) {
            match self.by_key.get(&text.key(nth)) {
                Some(entry) if !entry.is_obsolete => old_translations.push(&entry.translation),
                _ => break,
            }
        }
        let has_count_changed = old_translations.len() != MAX_OCCURRENCES_EXAMINED.min(occurrences);
        has_count_changed && old_translations.windows(2).any(|pair| pair[0] != pair[1])
    }

    /// The orphan whose source is most like a text. One from the text's own context is preferred to any other.
    fn most_similar_orphan(&mut self, text: &TextUse) -> Option<&'a PoEntry> {
        if let Some(nearby) = self.orphans.get(&Some(text.context.as_str())) {
            let candidates = &nearby[..nearby.len().min(MAX_COMPARISONS_IN_CONTEXT)];
            if let Some(found) = most_similar(&text.source, candidates) {
                return Some(found);
            }
        }
        let all_orphans = self.orphans.values().flatten().copied();
        let candidates: Vec<&PoEntry> = all_orphans.take(self.comparisons_left).collect();
        self.comparisons_left -= candidates.len();
        most_similar(&text.source, &candidates)
    }
}

/// The first of the `candidates` whose source is most like `source`, if any is similar enough.
fn most_similar<'a>(source: &str, candidates: &[&'a PoEntry]) -> Option<&'a PoEntry> {
    let is_long = source.chars().count() >= LONG_TEXT;
    let mut best = None;
    let mut best_similarity = 0.0;
    for &candidate in candidates {
        // Pairs of letters are quick to count, but say little of a short text. A character has at most four bytes.
        let similarity = if is_long || candidate.source.len() / 4 >= LONG_TEXT {
            strsim::sorensen_dice(&candidate.source, source)
        } else {
            strsim::normalized_damerau_levenshtein(&candidate.source, source)
        };
        if similarity >= MIN_SIMILARITY && similarity > best_similarity {
            best = Some(candidate);
            best_similarity = similarity;
        }
    }
    best
}

/// A copy of `entry` that its translator should look at again.
fn marked_fuzzy(entry: &PoEntry) -> PoEntry {
    let mut entry = entry.clone();
    entry.comments.retain(|comment| !is_flags_or_previous(comment));
    entry.comments.push("#, fuzzy".into());
    entry
}

/// A fuzzy copy of `entry` for a text that has been reworded, which shows the words that it was made for.
pub(super) fn marked_as_reworded(entry: &PoEntry) -> PoEntry {
    let mut entry = marked_fuzzy(entry);
    entry.comments.push(format!("#| msgid {}", quote(&entry.source)));
    entry
}
