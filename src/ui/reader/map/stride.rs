//! Which presses of a direction key count. A terminal reports a held key as presses at whatever rate the keyboard repeats,
//! and never says when it is let go; so steps are paced here, and a press that comes too soon is dropped, never queued.

use std::time::Duration;

use crate::keys::{Gate, Key, Verdict};

/// The time of a step while a key is held.
pub const PACE: Duration = Duration::from_millis(90);
/// Presses closer than this were sent together: no keyboard repeats so fast.
const TOGETHER: Duration = Duration::from_millis(8);
/// How many taps that a slow line has bunched up are all taken.
const BUNCH: u32 = 3;

#[derive(Clone, Default)]
pub struct Stride {
    /// The latest key, and when it came.
    last: Option<(Key, Duration)>,
    /// How many more of it may come together with that.
    spare: u32,
    next_step: Duration,
    gate: Gate,
    /// Whether that key has used a thing, and has not stepped on since.
    has_used: bool,
}

impl Stride {
    /// Takes a press, and tells whether it counts. One that `is_weighty` does more than take a step, which a key that is
    /// still down from using a thing must not.
    pub fn takes(&mut self, key: Key, is_weighty: bool, now: Duration) -> bool {
        let gap = self
            .last
            .replace((key, now))
            .filter(|&(last, _)| last == key)
            .map(|(_, then)| now.saturating_sub(then));
        if gap.is_none() {
            self.gate.other_key();
            self.has_used = false;
        }
        let verdict = self.gate.confirm(now);
        if self.has_used && is_weighty && verdict != Verdict::Pressed {
            if verdict == Verdict::Unsure {
                self.gate.hold_back(now);
            }
            return false;
        }
        if verdict != Verdict::Held {
            (self.spare, self.next_step) = (BUNCH - 1, now + PACE);
        } else if now >= self.next_step {
            // Counted from when it was due, the pace does not hang on the keyboard's.
            (self.spare, self.next_step) = (0, (self.next_step + PACE).max(now + PACE / 2));
        } else if gap.is_some_and(|gap| gap < TOGETHER) && self.spare > 0 {
            self.spare -= 1;
        } else {
            return false;
        }
        true
    }

    /// Notes whether the step that the last press took has used a thing.
    pub fn set_used(&mut self, has_used: bool) {
        self.has_used = has_used;
    }

    /// Whether a key may still be down from using a thing.
    pub fn is_spent(&self, key: Key) -> bool {
        self.has_used && self.last.is_some_and(|(last, _)| last == key)
    }

    /// Any other key ends a repeat.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// When a press that was held back will have proved to be one of its own.
    pub fn deadline(&self) -> Option<Duration> {
        self.gate.deadline()
    }

    /// That press, once it has.
    pub fn release(&mut self, now: Duration) -> Option<Key> {
        let key = self.last.filter(|_| self.gate.release(now)).map(|(key, _)| key)?;
        self.forget();
        Some(key)
    }
}
