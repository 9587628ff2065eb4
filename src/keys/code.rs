//! Cheat codes, and noticing when the latest keys spell one.

use std::time::Duration;

use super::Key;

/// After this long without a key, a partly typed code is forgotten.
const IDLE: Duration = Duration::from_secs(2);
const SPACE: Key = Key::Char(' ');

/// A cheat code as the physical keys that enter it, so that case, repeated spaces and the input method mean nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Code(Vec<Key>);

impl Code {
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
        let names = text.split(|c: char| c.is_whitespace() || c == ',').filter(|name| !name.is_empty());
        names.map(Key::named).collect::<Option<Vec<_>>>().map(Self::pressed)
    }

    /// Whether it has no keys.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether entering this code would enter `other` on the way.
    pub fn contains(&self, other: &Self) -> bool {
        !other.is_empty() && self.0.windows(other.0.len()).any(|window| window == other.0)
    }

    /// Whether its last keys are `other`.
    pub fn ends_with(&self, other: &Self) -> bool {
        self.0.ends_with(&other.0)
    }
}

/// What one key did towards the codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling<T> {
    /// Nothing, or only the first key of a code.
    Unrelated,
    /// It continued a code that was already begun.
    Continues,
    /// It completed this code.
    Fires(T),
}

/// The latest keys.
#[derive(Debug, Default)]
pub struct Matcher {
    recent: Vec<Key>,
    last: Duration,
}

impl Matcher {
    /// Takes a key pressed `at` that time, with the codes that work just now.
    pub fn push<T: Copy>(&mut self, key: Key, at: Duration, codes: &[(T, &Code)]) -> Spelling<T> {
        if at.saturating_sub(std::mem::replace(&mut self.last, at)) >= IDLE {
            self.forget();
        }
        let mut repeated_space = false;
        for stroke in key.strokes() {
            repeated_space = stroke == SPACE && self.recent.last() == Some(&SPACE);
            if !repeated_space {
                self.recent.push(stroke);
            }
            if let Some(&(fired, _)) = codes.iter().find(|(_, code)| self.recent.ends_with(&code.0)) {
                self.forget();
                return Spelling::Fires(fired);
            }
        }
        // Only keys that begin some code can matter later.
        let begins_code = |start: &usize| codes.iter().any(|(_, code)| code.0.starts_with(&self.recent[*start..]));
        let start = (0..self.recent.len()).find(begins_code).unwrap_or(self.recent.len());
        self.recent.drain(..start);
        if self.recent.len() > 1 || repeated_space && !self.recent.is_empty() {
            Spelling::Continues
        } else {
            Spelling::Unrelated
        }
    }

    /// Drops a partly typed code.
    pub fn forget(&mut self) {
        self.recent.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spell(code: &str, typed: &str, gap_ms: u64) -> Vec<Spelling<()>> {
        let (code, mut matcher) = (Code::typed(code), Matcher::default());
        let keys = typed.chars().zip(0..).map(|(c, n)| (Key::Char(c), Duration::from_millis(n * gap_ms)));
        keys.map(|(key, at)| matcher.push(key, at, &[((), &code)])).collect()
    }

    fn fires(code: &str, typed: &str) -> bool {
        spell(code, typed, 10).last() == Some(&Spelling::Fires(()))
    }

    #[test]
    fn a_code_fires_whenever_the_latest_keys_end_in_it() {
        assert!(fires("aab", "aaab"));
        assert!(fires("abac", "ababac"));
        assert!(fires("Show  me", "xSHOW   me"));
        assert!(!fires("show me", "showme"));
    }

    #[test]
    fn the_input_method_does_not_matter() {
        assert!(fires("열려라", "duffufk"));
        assert!(fires("열려라", "열려라"));
        assert!(fires("money", "ㅡㅐㅜ됴"));
    }

    #[test]
    fn only_keys_that_continue_a_code_are_claimed() {
        use Spelling::*;
        assert_eq!(spell("a 1b", " a  1 ", 10), [Unrelated, Unrelated, Continues, Continues, Continues, Unrelated]);
    }

    #[test]
    fn two_idle_seconds_forget_a_partial_code() {
        assert_eq!(spell("ab", "ab", 1999).last(), Some(&Spelling::Fires(())));
        assert_eq!(spell("ab", "ab", 2000).last(), Some(&Spelling::Unrelated));
    }
}
