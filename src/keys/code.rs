//! Cheat codes, and noticing when the latest keys spell one.

use std::time::Duration;

use super::Key;

/// After this long without a key, a partly typed code is forgotten.
const IDLE_TIMEOUT: Duration = Duration::from_secs(2);
const SPACE: Key = Key::Char(' ');

/// A cheat code as the physical keys that enter it, so that case, repeated spaces and the input method mean nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CheatCode(Vec<Key>);

impl CheatCode {
    /// The code entered by typing `text`.
    pub fn typed(text: &str) -> Self {
        Self::pressed(text.trim().chars().map(Key::Char))
    }

    /// The code entered by pressing `keys`.
    pub fn pressed(keys: impl IntoIterator<Item = Key>) -> Self {
        let mut strokes: Vec<Key> = keys.into_iter().flat_map(Key::strokes).collect();
        strokes.dedup_by(|a, b| *a == SPACE && *b == SPACE);
        Self(strokes)
    }

    /// The code entered by the keys that `text` names, as in `up up b a`. This is how a prompt takes a key sequence.
    pub fn spelt_out(text: &str) -> Option<Self> {
        let names = text
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|name| !name.is_empty());
        names.map(Key::named).collect::<Option<Vec<_>>>().map(Self::pressed)
    }

    /// Whether the code has no keys.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a key could be the first of this code.
    pub fn may_start_with(&self, key: Key) -> bool {
        self.0.first().is_some_and(|first| key.strokes().contains(first))
    }

    /// Whether entering this code would enter `other` on the way.
    pub fn contains(&self, other: &Self) -> bool {
        !other.is_empty() && self.0.windows(other.0.len()).any(|window| window == other.0)
    }

    /// Whether the last keys of this code are those of `other`.
    pub fn ends_with(&self, other: &Self) -> bool {
        self.0.ends_with(&other.0)
    }
}

/// What the latest keys spell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheatMatch<T> {
    /// The codes that the last key completed, each with how many keys it took.
    pub completed: Vec<(T, usize)>,
    /// How many of the latest keys are the start of some longer code.
    pub begun: usize,
}

/// The latest keys, as far as they may turn out to be a code.
#[derive(Debug, Default)]
pub struct CheatMatcher {
    /// The strokes of the latest keys. A Hangul syllable has several.
    strokes: Vec<Key>,
    /// For each stroke, the number of the key that it came from.
    key_numbers: Vec<usize>,
    /// How many keys have come in all, and so the number of the latest.
    keys_taken: usize,
    last_key_at: Duration,
}

impl CheatMatcher {
    /// Takes a key that was pressed `at` that time, and tells which of the `codes` the latest keys spell or begin.
    pub fn push<T: Copy>(&mut self, key: Key, at: Duration, codes: &[(T, &CheatCode)]) -> CheatMatch<T> {
        if self.deadline().is_some_and(|deadline| deadline <= at) {
            self.forget();
        }
        self.last_key_at = at;
        self.keys_taken += 1;
        let mut completed = Vec::new();
        for stroke in key.strokes() {
            if stroke == SPACE && self.strokes.last() == Some(&SPACE) {
                continue;
            }
            self.strokes.push(stroke);
            self.key_numbers.push(self.keys_taken);
            for &(id, code) in codes {
                if self.strokes.ends_with(&code.0) {
                    let first_stroke = self.strokes.len() - code.0.len();
                    completed.push((id, self.keys_since(first_stroke)));
                }
            }
        }
        self.keep_longest_prefix_of(codes);
        CheatMatch {
            completed,
            begun: self.keys_since(0),
        }
    }

    /// Drops the oldest strokes, until the rest are the start of some longer code.
    fn keep_longest_prefix_of<T>(&mut self, codes: &[(T, &CheatCode)]) {
        let begins_code = |typed: &[Key]| {
            codes
                .iter()
                .any(|(_, code)| code.0.len() > typed.len() && code.0.starts_with(typed))
        };
        let count = self.strokes.len();
        let start = (0..count)
            .find(|&start| begins_code(&self.strokes[start..]))
            .unwrap_or(count);
        self.strokes.drain(..start);
        self.key_numbers.drain(..start);
    }

    /// How many keys have come since the key of the stroke at that index, counting that key.
    fn keys_since(&self, stroke: usize) -> usize {
        self.key_numbers
            .get(stroke)
            .map_or(0, |number| self.keys_taken + 1 - number)
    }

    /// When a partly typed code will be forgotten.
    pub fn deadline(&self) -> Option<Duration> {
        if self.strokes.is_empty() {
            None
        } else {
            Some(self.last_key_at + IDLE_TIMEOUT)
        }
    }

    /// Drops a partly typed code.
    pub fn forget(&mut self) {
        self.strokes.clear();
        self.key_numbers.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spell(code: &str, typed: &str, gap_ms: u64) -> Vec<CheatMatch<()>> {
        let code = CheatCode::typed(code);
        let mut matcher = CheatMatcher::default();
        let keys = typed
            .chars()
            .zip(0..)
            .map(|(c, n)| (Key::Char(c), Duration::from_millis(n * gap_ms)));
        keys.map(|(key, at)| matcher.push(key, at, &[((), &code)])).collect()
    }

    /// How many keys the code took, if the last one completed it.
    fn keys_taken(code: &str, typed: &str, gap_ms: u64) -> Option<usize> {
        spell(code, typed, gap_ms).pop()?.completed.pop().map(|((), keys)| keys)
    }

    #[test]
    fn a_code_is_complete_whenever_the_latest_keys_end_in_it() {
        assert_eq!(keys_taken("aab", "aaab", 10), Some(3));
        assert_eq!(keys_taken("abac", "ababac", 10), Some(4));
        assert_eq!(keys_taken("Show  me", "xSHOW   me", 10), Some(9));
        assert_eq!(keys_taken("show me", "showme", 10), None);
    }

    #[test]
    fn the_input_method_and_the_shape_of_quotes_do_not_matter() {
        assert_eq!(keys_taken("열려라", "duffufk", 10), Some(7));
        assert_eq!(keys_taken("열려라", "열려라", 10), Some(3));
        assert_eq!(keys_taken("money", "ㅡㅐㅜ됴", 10), Some(4));
        assert_eq!(keys_taken("it’s", "it's", 10), Some(4));
        assert_eq!(keys_taken("it's", "it’s", 10), Some(4));
    }

    #[test]
    fn only_keys_that_begin_a_code_are_counted() {
        let begun: Vec<usize> = spell("a 1b", " a  1 ", 10)
            .iter()
            .map(|spelling| spelling.begun)
            .collect();
        assert_eq!(begun, [0, 1, 2, 3, 4, 0]);
    }

    #[test]
    fn two_idle_seconds_forget_a_partial_code() {
        assert_eq!(keys_taken("ab", "ab", 1999), Some(2));
        assert_eq!(keys_taken("ab", "ab", 2000), None);
    }
}
