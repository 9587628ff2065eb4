//! Guessing which name an author meant.

use unicode_normalization::UnicodeNormalization;

/// Longer than any name that somebody types, and short enough to compare quickly.
const MAX_NAME_BYTES: usize = 120;
/// The most edits by which a name may be misspelt.
const MAX_EDITS: usize = 3;
/// The most candidates that a hint lists.
const MAX_LISTED: usize = 14;
const BUCKETS: usize = 32;

/// A name as it is compared: in lower case, and Hangul in jamo, since one wrong key changes a whole syllable.
#[derive(Clone, Debug)]
struct FoldedName {
    letters: String,
    /// How many characters `letters` has.
    length: usize,
    /// How often each letter comes. Several letters share each count.
    histogram: [u8; BUCKETS],
}

impl FoldedName {
    fn of(name: &str) -> Self {
        let letters: String = name
            .nfd()
            .flat_map(char::to_lowercase)
            .take(3 * MAX_NAME_BYTES)
            .collect();
        let mut histogram = [0u8; BUCKETS];
        for letter in letters.chars() {
            let count = &mut histogram[letter as usize % BUCKETS];
            *count = count.saturating_add(1);
        }
        Self {
            length: letters.chars().count(),
            letters,
            histogram,
        }
    }

    /// Whether so many edits, which must leave something of the name, turn it into `other`.
    fn is_within(&self, edits: usize, other: &Self) -> bool {
        self.distance_lower_bound(other) <= edits
            && edits < self.length.max(other.length)
            && strsim::osa_distance(&self.letters, &other.letters) <= edits
    }

    /// A lower bound on the edit distance, which is a hundred times quicker to find than the distance itself.
    fn distance_lower_bound(&self, other: &Self) -> usize {
        let counts = self.histogram.iter().zip(&other.histogram);
        let unmatched_letters: u32 = counts.map(|(&a, &b)| u32::from(a.abs_diff(b))).sum();
        (unmatched_letters as usize + self.length.abs_diff(other.length)) / 2
    }
}

/// A list of names, made ready for many guesses at misspellings.
#[derive(Clone, Debug)]
pub struct Speller(Vec<FoldedName>);

impl Speller {
    /// A speller that knows these names.
    pub fn of<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self(names.into_iter().map(FoldedName::of).collect())
    }

    /// The index of the name that `typed` most likely misspells. Of equally likely names, it is the first.
    pub fn nearest(&self, typed: &str) -> Option<usize> {
        if typed.len() > MAX_NAME_BYTES {
            return None;
        }
        let typed = FoldedName::of(typed);
        let allowed_edits = (typed.length / 3).clamp(1, MAX_EDITS);
        (0..=allowed_edits).find_map(|edits| self.0.iter().position(|name| typed.is_within(edits, name)))
    }
}

/// The candidate that `typed` most likely misspells.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let candidates: Vec<&str> = candidates.into_iter().collect();
    if let Some(exact) = candidates.iter().find(|&&candidate| candidate == typed) {
        return Some(exact);
    }
    Speller::of(candidates.iter().copied())
        .nearest(typed)
        .map(|at| candidates[at])
}

/// A hint naming the likely candidate, else all of them if they are few, else `otherwise`.
pub fn did_you_mean<'a>(typed: &str, candidates: impl Iterator<Item = &'a str> + Clone, otherwise: &str) -> String {
    hint_for(nearest(typed, candidates.clone()), candidates, otherwise)
}

/// The hint that [`did_you_mean`] gives, for a caller that has looked for the `likely` candidate already.
pub fn hint_for<'a>(likely: Option<&str>, candidates: impl Iterator<Item = &'a str>, otherwise: &str) -> String {
    if let Some(likely) = likely {
        return format!("did you mean `{likely}`?");
    }
    let listed: Vec<&str> = candidates.take(MAX_LISTED + 1).collect();
    if listed.is_empty() || listed.len() > MAX_LISTED {
        otherwise.to_owned()
    } else if otherwise.is_empty() {
        format!("use {}", one_of(listed))
    } else {
        format!("use {}, or {otherwise}", one_of(listed))
    }
}

/// The names as a phrase: `a`, `b` or `c`.
pub fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let names: Vec<String> = names.into_iter().map(|name| format!("`{name}`")).collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => names.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_slips_of_the_hand_and_nothing_else() {
        let names = ["crossing", "dock", "나루터", "x"];
        assert_eq!(nearest("crosing", names), Some("crossing"));
        assert_eq!(nearest("dcok", names), Some("dock"));
        assert_eq!(nearest("DOCK", names), Some("dock"));
        assert_eq!(nearest("나루토", names), Some("나루터"));
        assert_eq!(nearest("harbour", names), None);
        assert_eq!(nearest("y", names), None);
    }
}
