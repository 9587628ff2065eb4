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
use crate::keys::{self, ANY_KEY, ANY_TEXT, CheatCode, Key, Keymap, Matcher};
use crate::play::controller::{self, Action};
use crate::play::progress::Mode;
use crate::ui::page::Next;

/// One of the keys that may be part of a code.
struct Typed {
    key: Key,
    /// Whether the page that was on top had a use for it.
    was_bound: bool,
    /// The game before it, if a code could start with it.
    before: Option<RestorePoint>,
}

/// A code that may be half typed.
#[derive(Default)]
pub struct CodeTyping {
    matcher: Matcher,
    typed: Vec<Typed>,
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
fn latest(typed: &[Typed], count: usize) -> Option<(&[Typed], &RestorePoint)> {
    let keys = &typed[typed.len().checked_sub(count)?..];
    Some((keys, keys.first()?.before.as_ref()?))
}

/// Whether some keys cannot be ordinary play. A key that was held down across a change of screen is ordinary, so one counts
/// only if it had no use either when it came or when the first did.
fn are_surely_a_code(keys: &[Typed], before: &RestorePoint, keymap: &Keymap) -> bool {
    let is_useless = |typed: &Typed| {
        matches!(typed.key, Key::Char(_))
            && !typed.was_bound
            && keys::takes(&before.bindings, keymap, typed.key).is_empty()
    };
    keys.len() > 1 && keys.iter().any(is_useless)
}

/// Whether a cheat works at a restore point, or else why not.
fn verdict_on(cheat: CheatId, before: &RestorePoint) -> Result<CheatId, Phrase> {
    match &before.session {
        Some(session) if session.mode == Mode::Story => session.controller().cheat_among(session.state(), &[cheat]),
        _ => Err(controller::words::NO_CHEAT),
    }
}

impl App {
    /// Follows the spelling of codes, and tells whether a key has been used up by that.
    pub(super) fn is_taken_by_code(&mut self, key: Key, at: Duration) -> bool {
        if self.typing.deadline().is_some_and(|deadline| deadline <= at) {
            self.stop_typing_code();
        }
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
        let before = may_begin.then(|| self.restore_point());
        typed.push(Typed {
            key,
            was_bound: !self.heard(key).is_empty(),
            before,
        });

        let mut refusal = None;
        for &(cheat, count) in &spelling.completed {
            let Some((keys, before)) = latest(&typed, count) else {
                continue;
            };
            match verdict_on(cheat, before) {
                Ok(cheat) => {
                    self.restore(before);
                    self.stop_typing_code();
                    self.cx.act(Action::Cheat(cheat));
                    self.go(Next::Resume);
                    return true;
                }
                Err(reason) if are_surely_a_code(keys, before, &self.cx.settings.keys) => {
                    refusal = Some((reason, count))
                }
                Err(_) => {}
            }
        }
        // A code that does not work here may be the start of a longer one that does.
        if let Some((reason, count)) = refusal
            && spelling.begun < count
            && let Some((_, before)) = latest(&typed, count)
        {
            self.restore(before);
            self.stop_typing_code();
            self.cx.toast(self.cx.say(reason).into(), theme::SOFT);
            return true;
        }

        let Some((keys, before)) = latest(&typed, spelling.begun) else {
            self.stop_typing_code();
            return false;
        };
        self.typing.is_certain = are_surely_a_code(keys, before, &self.cx.settings.keys);
        if self.typing.is_certain {
            self.restore(before);
            self.pause();
        }
        self.typing.typed = typed.split_off(typed.len() - spelling.begun);
        self.typing.is_certain
    }

    /// Whether the top page is one where every key is meant for the page, as when a name is being typed.
    fn takes_any_key(&self) -> bool {
        self.bindings()
            .iter()
            .any(|binding| binding.keys.contains(&ANY_TEXT) || binding.keys.contains(&ANY_KEY))
    }

    /// Lets whatever the latest keys have done stand.
    pub(super) fn stop_typing_code(&mut self) {
        let was_certain = std::mem::take(&mut self.typing).is_certain;
        self.cx.files.release_profile();
        if was_certain {
            self.go(Next::Stay);
        }
    }
}
