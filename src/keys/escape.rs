//! Putting back together an escape sequence that arrived in pieces, as it can over a slow link.

use std::time::Duration;

use super::Key;

/// How long a lone Esc waits for the rest of a sequence.
const PATIENCE: Duration = Duration::from_millis(60);

/// Holds an Esc for a moment, in case `[`, `A` follow and it was the start of an arrow key.
#[derive(Debug, Default)]
pub struct EscapeJoiner {
    /// When the Esc came, and the characters since.
    held: Option<(Duration, String)>,
}

impl EscapeJoiner {
    /// Takes one key; gives the keys that are now certain, each with the time it was pressed.
    pub fn push(&mut self, key: Key, at: Duration) -> Vec<(Key, Duration)> {
        let mut keys = self.expire(at);
        match (&mut self.held, key) {
            (Some((_, rest)), Key::Char(c @ ('[' | 'O'))) if rest.is_empty() => rest.push(c),
            (Some((since, rest)), Key::Char(c)) if !rest.is_empty() => {
                rest.push(c);
                if ('@'..='~').contains(&c) {
                    keys.extend(sequence(&rest[1..]).map(|key| (key, *since)));
                    self.held = None;
                }
            }
            _ => {
                keys.extend(self.flush());
                match key {
                    Key::Esc => self.held = Some((at, String::new())),
                    _ => keys.push((key, at)),
                }
            }
        }
        keys
    }

    /// Gives up on a sequence whose time has run out.
    pub fn expire(&mut self, now: Duration) -> Vec<(Key, Duration)> {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.flush()
        } else {
            Vec::new()
        }
    }

    /// When [`EscapeJoiner::expire`] should next be asked.
    pub fn deadline(&self) -> Option<Duration> {
        self.held.as_ref().map(|(since, _)| *since + PATIENCE)
    }

    fn flush(&mut self) -> Vec<(Key, Duration)> {
        let Some((since, rest)) = self.held.take() else {
            return Vec::new();
        };
        [Key::Esc]
            .into_iter()
            .chain(rest.chars().map(Key::Char))
            .map(|key| (key, since))
            .collect()
    }
}

fn sequence(ending: &str) -> Option<Key> {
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
        let (bracket, a) = (Key::Char('['), Key::Char('A'));
        assert_eq!(feed(&[(Key::Esc, 0), (bracket, 20), (a, 21)]), [Key::Up]);
        assert_eq!(feed(&[(Key::Esc, 0)]), [Key::Esc]);
        assert_eq!(feed(&[(Key::Esc, 0), (Key::Esc, 5), (a, 9)]), [Key::Esc, Key::Esc, a]);
        assert_eq!(feed(&[(Key::Esc, 0), (bracket, 500), (a, 501)]), [Key::Esc, bracket, a]);
    }
}
