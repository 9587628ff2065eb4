//! Keeping stale and held keys from answering a prompt.
//!
//! Terminals report no key releases, so a held key is known only by its rhythm: one press, a pause of up to
//! [`REPEAT_DELAY`], then presses less than [`REPEAT_GAP`] apart.

use std::time::Duration;

/// The longest that a keyboard waits before it starts to repeat a held key.
const REPEAT_DELAY: Duration = Duration::from_millis(750);
/// Repeats of a held key come closer together than this.
const REPEAT_GAP: Duration = Duration::from_millis(140);

/// What to do with a press of Enter or Space at a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PressVerdict {
    /// The key was pressed anew.
    Pressed,
    /// The key is being held down.
    Held,
    /// The press may be the first repeat of a held key: [`PromptGate::release`] will tell.
    Unsure,
}

/// Tells, from the timing of prompts and presses, which presses are meant to answer the current prompt.
#[derive(Clone, Debug, Default)]
pub struct PromptGate {
    /// When the current prompt was first painted; `None` until it is.
    shown: Option<Duration>,
    /// When Enter or Space last came, unless another key has come since.
    last_confirm: Option<Duration>,
    /// When the press that is being held back will count as real, if no repeat has followed it.
    unsure_until: Option<Duration>,
}

impl PromptGate {
    /// Notes that a new prompt replaces the old one. It takes no key until it has been painted.
    pub fn close(&mut self) {
        self.shown = None;
        self.unsure_until = None;
    }

    /// Notes that the screen has been painted.
    pub fn painted(&mut self, now: Duration) {
        self.shown.get_or_insert(now);
    }

    /// Whether a key pressed `at` that time came before the prompt could be seen.
    pub fn is_stale(&self, at: Duration) -> bool {
        self.shown.is_none_or(|shown| at < shown)
    }

    /// Notes a press of Enter or Space, and judges whether the key is being held.
    pub fn confirm(&mut self, at: Duration) -> PressVerdict {
        self.unsure_until = None;
        let gap = self.last_confirm.map(|last| at.saturating_sub(last));
        self.last_confirm = Some(at);
        match gap {
            Some(gap) if gap < REPEAT_GAP => PressVerdict::Held,
            Some(gap) if gap < REPEAT_DELAY => PressVerdict::Unsure,
            _ => PressVerdict::Pressed,
        }
    }

    /// Holds back an [`PressVerdict::Unsure`] press until a repeat would have followed it.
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

    /// When [`PromptGate::release`] should next be asked.
    pub fn deadline(&self) -> Option<Duration> {
        self.unsure_until
    }
}
