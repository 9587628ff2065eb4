//! Putting back together an escape sequence that arrived in pieces, as it can over a slow link.

use std::time::Duration;

use super::Key;

/// How long a lone Esc waits for the rest of a sequence.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(60);

/// Holds an Esc for a moment, in case `[`, `A` follow and it was the start of an arrow key.
#[derive(Debug, Default)]
pub struct EscapeJoiner {
    pending: Option<PendingEscape>,
}

/// An Esc that may be the start of a sequence.
#[derive(Debug)]
struct PendingEscape {
    pressed_at: Duration,
    /// The characters that have come since, of which the first is `[` or `O`.
    rest: String,
}

impl PendingEscape {
    fn can_continue_with(&self, c: char) -> bool {
        !self.rest.is_empty() || matches!(c, '[' | 'O')
    }

    /// What follows the `[` or `O`, once the sequence has its final character.
    fn complete_ending(&self) -> Option<&str> {
        let ending = self.rest.get(1..)?;
        ending.ends_with(|c| ('@'..='~').contains(&c)).then_some(ending)
    }
}

impl EscapeJoiner {
    /// Takes one key, and gives the keys that are now certain, each with the time at which it was pressed.
    pub fn push(&mut self, key: Key, at: Duration) -> Vec<(Key, Duration)> {
        let mut keys = self.expire(at);
        if let Some(pending) = &mut self.pending
            && let Key::Char(c) = key
            && pending.can_continue_with(c)
        {
            pending.rest.push(c);
            if let Some(ending) = pending.complete_ending() {
                // A sequence that is not known is dropped.
                if let Some(joined) = key_of_sequence(ending) {
                    keys.push((joined, pending.pressed_at));
                }
                self.pending = None;
            }
            return keys;
        }
        keys.extend(self.flush());
        if key == Key::Esc {
            self.pending = Some(PendingEscape {
                pressed_at: at,
                rest: String::new(),
            });
        } else {
            keys.push((key, at));
        }
        keys
    }

    /// Gives up on a sequence whose time has run out, and gives its keys one by one.
    pub fn expire(&mut self, now: Duration) -> Vec<(Key, Duration)> {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.flush()
        } else {
            Vec::new()
        }
    }

    /// When [`EscapeJoiner::expire`] should next be asked.
    pub fn deadline(&self) -> Option<Duration> {
        self.pending.as_ref().map(|pending| pending.pressed_at + ESCAPE_TIMEOUT)
    }

    /// Gives the pending Esc and the characters after it as keys of their own.
    fn flush(&mut self) -> Vec<(Key, Duration)> {
        let Some(PendingEscape { pressed_at, rest }) = self.pending.take() else {
            return Vec::new();
        };
        let mut keys = vec![(Key::Esc, pressed_at)];
        keys.extend(rest.chars().map(|c| (Key::Char(c), pressed_at)));
        keys
    }
}

/// The key whose sequence has this `ending` after its `ESC [` or `ESC O`.
fn key_of_sequence(ending: &str) -> Option<Key> {
    Some(match ending {
        "A" => Key::Up,
        "B" => Key::Down,
        "C" => Key::Right,
        "D" => Key::Left,
        "H" | "1~" => Key::Home,
        "F" | "4~" => Key::End,
        "3~" => Key::Delete,
        "5~" => Key::PageUp,
        "6~" => Key::PageDown,
        "P" | "11~" => Key::F(1),
        "15~" => Key::F(5),
        "20~" => Key::F(9),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn feed(keys: &[(Key, u64)]) -> Vec<Key> {
        let mut joiner = EscapeJoiner::default();
        let mut heard: Vec<_> = keys
            .iter()
            .flat_map(|&(key, at)| joiner.push(key, Duration::from_millis(at)))
            .collect();
        heard.extend(joiner.expire(Duration::from_secs(9)));
        heard.into_iter().map(|(key, _)| key).collect()
    }

    #[test]
    fn a_split_arrow_is_one_key_and_a_lone_escape_is_still_heard() {
        let bracket = Key::Char('[');
        let a = Key::Char('A');
        assert_eq!(feed(&[(Key::Esc, 0), (bracket, 20), (a, 21)]), [Key::Up]);
        assert_eq!(feed(&[(Key::Esc, 0)]), [Key::Esc]);
        assert_eq!(feed(&[(Key::Esc, 0), (Key::Esc, 5), (a, 9)]), [Key::Esc, Key::Esc, a]);
        assert_eq!(feed(&[(Key::Esc, 0), (bracket, 500), (a, 501)]), [Key::Esc, bracket, a]);
    }
}
