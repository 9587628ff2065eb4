//! The way from a key or a click to the page on top.

use std::time::Duration;

use super::App;
use crate::base::text::theme;
use crate::keys::{self, ANY_KEY, ANY_TEXT, Binding, Command, Input, Key, PressVerdict, is_bound};
use crate::screen::widgets::{Field, Press};
use crate::ui::page::{Guard, Navigation};

impl App {
    /// Takes an input that was made `at` that time.
    pub fn input(&mut self, input: Input, at: Duration) {
        self.set_clock(at);
        self.last_input = self.cx.now;
        if !matches!(input, Input::Key(_)) {
            self.stop_typing_code();
            let is_stale = self.gate.is_stale(at) && self.guard() != Guard::Open;
            if self.is_too_small() || is_stale {
                return;
            }
        }
        match input {
            Input::Key(key) => {
                self.pointer.forget_places();
                let is_stand_in = self.lacks_escape && key == Key::F(10);
                let key = if is_stand_in { Key::Esc } else { key };
                for (key, at) in self.escape.push(key, at) {
                    self.handle_key(key, at);
                }
            }
            Input::Paste(text) => {
                if let Some(field) = self.field() {
                    field.insert(&text);
                }
            }
            Input::Press(x, y) => self.press_button(x, y, at),
            Input::Release(x, y) => self.release_button(x, y, at),
            Input::Drag(rows) => self.press(Press::Scroll(rows)),
            Input::Wheel(by) => self.with_top_page(|page, cx| page.wheel(by, cx)),
        }
    }

    /// The line that is being typed, if one is.
    pub fn field(&mut self) -> Option<&mut Field> {
        self.pages.last_mut()?.field()
    }

    /// Whether a key would keep the game waiting for the disk.
    pub fn waits_for_disk(&self, key: Key) -> bool {
        matches!(
            self.bound_keys(key)[..],
            [Key::Command(Command::QuickSave | Command::QuickLoad | Command::Mute)]
        )
    }

    /// Passes a key through the gate, the cheat codes and the top page's bindings.
    pub(super) fn handle_key(&mut self, key: Key, at: Duration) {
        if key == Key::Ctrl('c') {
            self.navigate(Navigation::Quit);
            return;
        }
        if self.pages.is_empty() || self.is_too_small() {
            return;
        }
        let verdict = self.time_key(key, at);
        if self.offer_key_to_codes(key, at) {
            return;
        }
        let bound = self.bound_keys(key);
        if !self.pass_guard(&bound, verdict, at) {
            return;
        }
        let open_pages = self.pages.len();
        for key in bound {
            // The rest of a Hangul syllable was not meant for a page that its first key has opened.
            if self.pages.len() == open_pages {
                self.press(Press::Key(key));
            }
        }
    }

    /// Tells the gate of a key. For a key that confirms, returns whether it seems to be held down.
    fn time_key(&mut self, key: Key, at: Duration) -> Option<PressVerdict> {
        let takes_text = is_bound(&self.page_bindings(), ANY_TEXT);
        let confirms = key == Key::Enter || (key.confirms() && !takes_text) || self.bound_keys(key) == [Key::Enter];
        if confirms {
            return Some(self.gate.confirm(at));
        }
        let was_enter_held_back = self.gate.other_key();
        if was_enter_held_back {
            self.press(Press::Key(Key::Enter));
        }
        None
    }

    /// Tells whether the top page's guard lets some keys through. An Enter that may be a repeat is held back in the
    /// gate, which releases it if no other follows.
    fn pass_guard(&mut self, bound: &[Key], verdict: Option<PressVerdict>, at: Duration) -> bool {
        let guard = self.guard();
        if guard == Guard::Open {
            return true;
        }
        let is_harmless = matches!(bound, [Key::Esc | Key::Command(Command::Cheat | Command::Mute)]);
        if self.gate.is_stale(at) && !is_harmless {
            return false;
        }
        match (guard, verdict) {
            (Guard::Deliberate, Some(PressVerdict::Held)) => false,
            (Guard::Deliberate, Some(PressVerdict::Unsure)) => {
                self.gate.hold_back(at);
                false
            }
            _ => true,
        }
    }

    pub(super) fn guard(&self) -> Guard {
        self.pages.last().map_or(Guard::Open, |page| page.guard(&self.cx))
    }

    /// What a key means to the top page: nothing if it is not bound, and several keys for a Hangul syllable.
    pub(super) fn bound_keys(&self, key: Key) -> Vec<Key> {
        keys::filter_key(&self.bindings(), &self.cx.settings.keys, key)
    }

    /// The top page's own bindings.
    pub(super) fn page_bindings(&self) -> Vec<Binding> {
        self.pages
            .last()
            .map(|page| page.bindings(&self.cx))
            .unwrap_or_default()
    }

    /// The keys that do something just now: the top page's, and mute.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        let mut bindings = self.page_bindings();
        if !is_bound(&bindings, ANY_KEY) {
            bindings.push(Binding::command(Command::Mute, None));
        }
        bindings
    }

    /// Hands a press to the top page. Mute works on every page, and so is handled here.
    pub(super) fn press(&mut self, press: Press) {
        if press == Press::Key(Key::Command(Command::Mute)) {
            let message = self.cx.toggle_mute();
            self.cx.toast(message, theme::SOFT);
        } else {
            self.with_top_page(|page, cx| page.press(press, cx));
        }
    }
}
