//! Which presses of a direction key count. A terminal reports a held key as presses at whatever rate the keyboard repeats,
//! and never says when it is let go; so steps are paced here, and a press that comes too soon is dropped, never queued.

use std::time::Duration;

use crate::keys::{Key, PressVerdict, PromptGate};

/// The time of a step while a key is held.
const STEP_TIME: Duration = Duration::from_millis(90);
/// Presses closer than this were sent together: no keyboard repeats so fast.
const BURST_GAP: Duration = Duration::from_millis(8);
/// How many taps that a slow connection has bunched up are all taken.
const MAX_BURST: u32 = 3;

/// The rhythm of the direction keys.
#[derive(Clone, Default)]
pub struct StepPacer {
    /// The latest key, and when it came.
    last_press: Option<(Key, Duration)>,
    /// How many more presses of that key may come in the same burst.
    burst_left: u32,
    next_step_at: Duration,
    gate: PromptGate,
    /// Whether that key has used a thing, and has not stepped on since.
    has_used_thing: bool,
}

/// How a press follows the one before it.
struct PressTiming {
    verdict: PressVerdict,
    /// Whether it came together with a press of the same key.
    is_in_burst: bool,
}

impl StepPacer {
    /// Takes a press that would only take a step, and tells whether it counts.
    pub fn accept_step(&mut self, key: Key, now: Duration) -> bool {
        let timing = self.record_press(key, now);
        self.keep_pace(timing, now)
    }

    /// Takes a press that would do more than take a step, and tells whether it counts. That of a key which is still down
    /// from using a thing does not.
    pub fn accept_action(&mut self, key: Key, now: Duration) -> bool {
        let timing = self.record_press(key, now);
        if self.has_used_thing && timing.verdict != PressVerdict::Pressed {
            if timing.verdict == PressVerdict::Unsure {
                self.gate.hold_back(now);
            }
            return false;
        }
        self.keep_pace(timing, now)
    }

    fn record_press(&mut self, key: Key, now: Duration) -> PressTiming {
        let mut is_in_burst = false;
        if let Some((last_key, then)) = self.last_press
            && last_key == key
        {
            is_in_burst = now.saturating_sub(then) < BURST_GAP;
        } else {
            self.gate.other_key();
            self.has_used_thing = false;
        }
        self.last_press = Some((key, now));
        PressTiming {
            verdict: self.gate.confirm(now),
            is_in_burst,
        }
    }

    /// Tells whether it is time for another step, and if so notes when the next may come.
    fn keep_pace(&mut self, timing: PressTiming, now: Duration) -> bool {
        if timing.verdict != PressVerdict::Held {
            self.burst_left = MAX_BURST - 1;
            self.next_step_at = now + STEP_TIME;
        } else if now >= self.next_step_at {
            self.burst_left = 0;
            // Counted from when it was due, the pace does not hang on the keyboard's.
            self.next_step_at = (self.next_step_at + STEP_TIME).max(now + STEP_TIME / 2);
        } else if timing.is_in_burst && self.burst_left > 0 {
            self.burst_left -= 1;
        } else {
            return false;
        }
        true
    }

    /// Notes whether the step that the last press took has used a thing.
    pub fn set_used_thing(&mut self, has_used_thing: bool) {
        self.has_used_thing = has_used_thing;
    }

    /// Whether a key may still be down from using a thing.
    pub fn may_be_held_from_use(&self, key: Key) -> bool {
        self.has_used_thing && self.last_press.is_some_and(|(last_key, _)| last_key == key)
    }

    /// Forgets the rhythm, as when another key ends a repeat.
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    /// When a press that was held back will have proved to be no repeat.
    pub fn deadline(&self) -> Option<Duration> {
        self.gate.deadline()
    }

    /// The press that was held back, once it has proved to be no repeat.
    pub fn release(&mut self, now: Duration) -> Option<Key> {
        let (key, _) = self.last_press?;
        if !self.gate.release(now) {
            return None;
        }
        self.reset();
        Some(key)
    }
}
