//! Guessing which name an author meant.

use unicode_normalization::UnicodeNormalization;

/// Longer than any name that somebody types, and short enough to compare quickly.
const LONGEST: usize = 120;

/// The candidate that `typed` most likely misspells.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if typed.len() > LONGEST {
        return None;
    }
    let (mut wanted, mut other) = (Vec::new(), Vec::new());
    spell(typed, &mut wanted);
    let wanted_letters = letter_set(&wanted);
    let mut allowed = (wanted.len() / 3).clamp(1, 3);
    let mut best = None;
    for candidate in candidates.into_iter().filter(|candidate| candidate.len() <= LONGEST) {
        spell(candidate, &mut other);
        // Each edit changes the length by one at most, and the set of letters by two.
        let unlike = (wanted_letters ^ letter_set(&other)).count_ones() as usize;
        if wanted.len().abs_diff(other.len()) > allowed || unlike > 2 * allowed {
            continue;
        }
        let distance = strsim::generic_damerau_levenshtein(&wanted, &other);
        if distance <= allowed && distance < wanted.len().max(other.len()) {
            best = Some(candidate);
            match distance.checked_sub(1) {
                Some(closer) => allowed = closer,
                None => break,
            }
        }
    }
    best
}

/// Hangul is spelt out in jamo, since one wrong key changes a whole syllable.
fn spell(name: &str, letters: &mut Vec<char>) {
    letters.clear();
    if name.is_ascii() {
        letters.extend(name.bytes().map(|byte| char::from(byte.to_ascii_lowercase())));
    } else {
        letters.extend(name.nfd().flat_map(char::to_lowercase));
    }
}

fn letter_set(letters: &[char]) -> u128 {
    letters.iter().fold(0, |set, &letter| set | 1 << (letter as u32 % 128))
}

/// A hint naming the likely candidate, else all of them if they are few, else `otherwise`.
pub fn did_you_mean<'a>(typed: &str, candidates: impl Iterator<Item = &'a str> + Clone, otherwise: &str) -> String {
    if let Some(likely) = nearest(typed, candidates.clone()) {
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
