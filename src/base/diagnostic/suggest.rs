//! Guessing which name an author meant.

use unicode_normalization::UnicodeNormalization;

/// Longer than any name that somebody types, and short enough to compare quickly.
const LONGEST: usize = 120;

/// A name as it is compared: in lower case, and Hangul in jamo, since one wrong key changes a whole syllable.
#[derive(Clone, Debug)]
struct Spelling {
    letters: String,
    length: usize,
    /// How often each letter comes. Several letters share each count.
    tally: [u8; 32],
}

impl Spelling {
    fn of(name: &str) -> Self {
        let letters: String = name.nfd().flat_map(char::to_lowercase).take(3 * LONGEST).collect();
        let mut tally = [0u8; 32];
        for letter in letters.chars() {
            tally[letter as usize % 32] = tally[letter as usize % 32].saturating_add(1);
        }
        Self {
            length: letters.chars().count(),
            letters,
            tally,
        }
    }

    /// No fewer edits than this turn one into the other. It is a hundred times quicker to find than their distance.
    fn least_edits(&self, other: &Self) -> usize {
        let unlike: u32 = self
            .tally
            .iter()
            .zip(&other.tally)
            .map(|(&a, &b)| u32::from(a.abs_diff(b)))
            .sum();
        (unlike as usize + self.length.abs_diff(other.length)) / 2
    }
}

/// Names made ready for many guesses.
#[derive(Clone, Debug)]
pub struct Speller(Vec<Spelling>);

impl Speller {
    /// One that knows these names.
    pub fn of<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self(names.into_iter().map(Spelling::of).collect())
    }

    /// The place of the name that `typed` most likely misspells; of equally likely ones, the first.
    pub fn nearest(&self, typed: &str) -> Option<usize> {
        let wanted = (typed.len() <= LONGEST).then(|| Spelling::of(typed))?;
        let is_within = |other: &Spelling, edits| {
            wanted.least_edits(other) <= edits
                && edits < wanted.length.max(other.length)
                && strsim::osa_distance(&wanted.letters, &other.letters) <= edits
        };
        (0..=(wanted.length / 3).clamp(1, 3)).find_map(|edits| self.0.iter().position(|other| is_within(other, edits)))
    }
}

/// The candidate that `typed` most likely misspells.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let candidates: Vec<&str> = candidates.into_iter().collect();
    Speller::of(candidates.iter().copied())
        .nearest(typed)
        .map(|at| candidates[at])
}

/// A hint naming the likely candidate, else all of them if they are few, else `otherwise`.
pub fn did_you_mean<'a>(typed: &str, candidates: impl Iterator<Item = &'a str> + Clone, otherwise: &str) -> String {
    hint_for(nearest(typed, candidates.clone()), candidates, otherwise)
}

/// The same where the `likely` one has been looked for already.
pub fn hint_for<'a>(likely: Option<&str>, candidates: impl Iterator<Item = &'a str>, otherwise: &str) -> String {
    if let Some(likely) = likely {
        return format!("did you mean `{likely}`?");
    }
    let few: Vec<&str> = candidates.take(15).collect();
    match (few.len(), otherwise) {
        (1..15, "") => format!("use {}", one_of(few)),
        (1..15, _) => format!("use {}, or {otherwise}", one_of(few)),
        _ => otherwise.to_owned(),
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
