//! Cheat codes typed straight onto the screen, whose keys must do nothing but enter the code.
//!
//! Nobody can tell from `s` whether it is a step down or the start of `sesame`. So every key acts at once, and a restore
//! point is kept from before each one that could begin a code. When the code is complete, the game goes back there. It
//! goes back sooner if one of the keys has no other use, since then a code is certainly being typed: the rest of its keys
//! are swallowed, and the clocks stop.

use std::time::Duration;

use super::App;
use super::restore_point::RestorePoint;
use crate::base::id::CheatId;
use crate::base::text::{Phrase, theme};
use crate::keys::{self, ANY_KEY, ANY_TEXT, CheatCode, CheatMatcher, Key, Keymap, is_bound};
use crate::play::controller::{self, Action};
use crate::play::progress::Mode;
use crate::ui::page::Navigation;

/// One of the keys that may be part of a code.
struct TypedKey {
    key: Key,
    /// Whether the page that was on top had a use for it.
    was_bound: bool,
    /// The game before it, if a code could start with it.
    before: Option<RestorePoint>,
}

/// A code that may be half typed.
#[derive(Default)]
pub struct CodeTyping {
    matcher: CheatMatcher,
    /// The latest keys, from the first one that may have begun a code.
    typed: Vec<TypedKey>,
    is_certain: bool,
}

impl CodeTyping {
    /// Whether a code is certainly being typed.
    pub fn is_certain(&self) -> bool {
        self.is_certain
    }

    /// Whether what the latest keys did may yet be taken back.
    pub fn may_be_undone(&self) -> bool {
        !self.typed.is_empty()
    }

    /// When a half-typed code is given up.
    pub fn deadline(&self) -> Option<Duration> {
        self.matcher.deadline()
    }
}

/// The last `count` keys, and the game before the first of them.
fn latest_keys(typed: &[TypedKey], count: usize) -> Option<(&[TypedKey], &RestorePoint)> {
    let keys = &typed[typed.len().checked_sub(count)?..];
    Some((keys, keys.first()?.before.as_ref()?))
}

/// Whether some keys cannot be ordinary play. A key that was held down across a change of screen is ordinary, so one counts
/// only if it had no use either when it came or when the first did.
fn are_surely_a_code(keys: &[TypedKey], before: &RestorePoint, keymap: &Keymap) -> bool {
    let is_useless = |typed: &TypedKey| {
        matches!(typed.key, Key::Char(_))
            && !typed.was_bound
            && keys::filter_key(&before.bindings, keymap, typed.key).is_empty()
    };
    keys.len() > 1 && keys.iter().any(is_useless)
}

/// Whether a cheat works at a restore point, or else why not.
fn check_cheat(cheat: CheatId, before: &RestorePoint) -> Result<CheatId, Phrase> {
    match &before.session {
        Some(session) if session.mode == Mode::Story => session.controller().cheat_among(session.state(), &[cheat]),
        _ => Err(controller::words::NO_CHEAT),
    }
}

impl App {
    /// Follows the spelling of codes, and tells whether that has used the key up.
    pub(super) fn offer_key_to_codes(&mut self, key: Key, at: Duration) -> bool {
        self.expire_code(at);
        let story = self.cx.story.clone();
        let mut codes: Vec<(CheatId, &CheatCode)> = Vec::new();
        for (id, cheat) in story.cheats.iter() {
            codes.extend(cheat.codes().map(|code| (id, code)));
        }
        let may_begin = codes.iter().any(|(_, code)| code.may_start_with(key)) && !self.takes_any_key();
        if !may_begin && self.typing.typed.is_empty() {
            return false;
        }
        let spelling = self.typing.matcher.push(key, at, &codes);
        let mut typed = std::mem::take(&mut self.typing.typed);
        let before = if may_begin { Some(self.restore_point()) } else { None };
        let was_bound = !self.bound_keys(key).is_empty();
        typed.push(TypedKey { key, was_bound, before });

        if self.finish_code(&typed, &spelling.completed, spelling.begun) {
            return true;
        }
        self.keep_partial_code(typed, spelling.begun);
        self.typing.is_certain
    }

    /// Enters the first completed code that works here, or else says why one does not, and tells whether it did either.
    /// Each of `completed` comes with its number of keys; `begun` is that of the longest code that is still unfinished.
    fn finish_code(&mut self, typed: &[TypedKey], completed: &[(CheatId, usize)], begun: usize) -> bool {
        let mut refusal = None;
        for &(cheat, count) in completed {
            let Some((keys, before)) = latest_keys(typed, count) else {
                continue;
            };
            match check_cheat(cheat, before) {
                Ok(cheat) => {
                    self.restore(before);
                    self.stop_typing_code();
                    self.cx.act(Action::Cheat(cheat));
                    self.navigate(Navigation::Resume);
                    return true;
                }
                Err(reason) if are_surely_a_code(keys, before, &self.cx.settings.keys) => {
                    refusal = Some((reason, count, before));
                }
                Err(_) => {}
            }
        }
        let Some((reason, count, before)) = refusal else {
            return false;
        };
        // A code that does not work here may be the start of a longer one that does.
        if begun >= count {
            return false;
        }
        self.restore(before);
        self.stop_typing_code();
        self.cx.toast_phrase(reason, theme::SOFT);
        true
    }

    /// Remembers the last `begun` keys, which may yet become a code. If they surely will, takes back what they did.
    fn keep_partial_code(&mut self, mut typed: Vec<TypedKey>, begun: usize) {
        let Some((keys, before)) = latest_keys(&typed, begun) else {
            self.stop_typing_code();
            return;
        };
        self.typing.is_certain = are_surely_a_code(keys, before, &self.cx.settings.keys);
        if self.typing.is_certain {
            self.restore(before);
            self.pause();
        }
        self.typing.typed = typed.split_off(typed.len() - begun);
    }

    /// Whether the top page is one where every key is meant for the page, as when a name is being typed.
    fn takes_any_key(&self) -> bool {
        let bindings = self.page_bindings();
        is_bound(&bindings, ANY_TEXT) || is_bound(&bindings, ANY_KEY)
    }

    /// Gives up a half-typed code if its next key is overdue.
    pub(super) fn expire_code(&mut self, now: Duration) {
        if self.typing.deadline().is_some_and(|deadline| deadline <= now) {
            self.stop_typing_code();
        }
    }

    /// Lets whatever the latest keys have done stand.
    pub(super) fn stop_typing_code(&mut self) {
        let was_certain = self.typing.is_certain;
        self.typing = CodeTyping::default();
        self.cx.files.release_profile();
        if was_certain {
            self.sync_top_page();
        }
    }
}
