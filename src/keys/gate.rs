//! Keeping stale and held keys from answering a prompt.
//!
//! Terminals report no key releases, so a held key is known only by its rhythm: one press, a pause of up to
//! [`REPEAT_DELAY`], then presses less than [`REPEAT_GAP`] apart.

use std::time::Duration;

const REPEAT_DELAY: Duration = Duration::from_millis(750);
const REPEAT_GAP: Duration = Duration::from_millis(140);

/// What to do with a press of Enter or Space at a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is a press of its own.
    Pressed,
    /// The key is being held down.
    Held,
    /// It may be the first repeat of a held key: [`Gate::release`] will tell.
    Unsure,
}

/// The timing of prompts and presses.
#[derive(Clone, Debug, Default)]
pub struct Gate {
    /// When the current prompt was first painted; `None` until it is.
    shown: Option<Duration>,
    last_confirm: Option<Duration>,
    unsure_until: Option<Duration>,
}

impl Gate {
    /// A new prompt replaces the old one. It takes no key until it has been painted.
    pub fn close(&mut self) {
        (self.shown, self.unsure_until) = (None, None);
    }

    /// The screen was painted.
    pub fn painted(&mut self, now: Duration) {
        self.shown.get_or_insert(now);
    }

    /// Whether a key pressed `at` that time came before the prompt could be seen.
    pub fn is_stale(&self, at: Duration) -> bool {
        self.shown.is_none_or(|shown| at < shown)
    }

    /// Notes a press of Enter or Space.
    pub fn confirm(&mut self, at: Duration) -> Verdict {
        self.unsure_until = None;
        match self.last_confirm.replace(at).map(|last| at.saturating_sub(last)) {
            Some(gap) if gap < REPEAT_GAP => Verdict::Held,
            Some(gap) if gap < REPEAT_DELAY => Verdict::Unsure,
            _ => Verdict::Pressed,
        }
    }

    /// Holds back an [`Verdict::Unsure`] press until a repeat would have followed it.
    pub fn hold_back(&mut self, at: Duration) {
        self.unsure_until = Some(at + REPEAT_GAP);
    }

    /// Notes any other key, which ends a repeat. Returns whether a press held back is thereby known to be real.
    pub fn other_key(&mut self) -> bool {
        self.last_confirm = None;
        self.unsure_until.take().is_some()
    }

    /// Whether the press that was held back has now proved to be a real one.
    pub fn release(&mut self, now: Duration) -> bool {
        self.unsure_until.take_if(|until| *until <= now).is_some()
    }

    /// When [`Gate::release`] should next be asked.
    pub fn deadline(&self) -> Option<Duration> {
        self.unsure_until
    }
}
