//! The keys and the clock of the story's screen while it shows a map.

use super::StoryScreen;
use super::map::{MapScreen, WalkTarget};
use crate::keys::{Binding, CONFIRM, Command, Key};
use crate::play::controller::{Ahead, Cue};
use crate::play::progress::Session;
use crate::rules::games::Numbering;
use crate::rules::world::Direction;
use crate::screen::widgets::words::BACK;
use crate::screen::widgets::{Menu, Press};
use crate::ui::steering;
use crate::ui::{Context, words};

/// The keys for walking, or for the list of nearby things if that is open.
pub(super) fn map_bindings(map_screen: &MapScreen, session: &Session) -> Vec<Binding> {
    if map_screen.is_listing {
        let mut bindings = Menu::KEYS.to_vec();
        bindings.push(Binding::command(Command::Skip, Some(BACK)));
        bindings.push(Binding::quiet(&[Key::Backspace]));
        return bindings;
    }
    let mut bindings = vec![Binding::shown(&steering::KEYS, "←↑↓→", words::WALK)];
    if map_screen.thing_at_hand(session).is_some() {
        bindings.push(Binding::shown(CONFIRM, "Enter", words::INTERACT));
    }
    bindings.push(Binding::command(Command::Skip, Some(words::NEARBY)));
    bindings
}

impl StoryScreen {
    /// The map, while it waits for the player.
    pub(super) fn steered_map(&self, session: &Session) -> Option<&MapScreen> {
        let map_screen = self.map_screen.as_ref()?;
        let is_steered = session.state().steered(&session.story).is_some();
        is_steered.then_some(map_screen)
    }

    /// Whether the player is walking on a map, with the list of nearby things closed.
    pub(super) fn is_walking(&self, session: &Session) -> bool {
        self.steered_map(session)
            .is_some_and(|map_screen| !map_screen.is_listing)
    }

    /// Opens, updates or closes the map's view.
    pub(super) fn follow_walk(&mut self, session: &Session) {
        let Some(walk) = session.state().walk() else {
            self.map_screen = None;
            return;
        };
        let Some(map_screen) = &mut self.map_screen else {
            self.map_screen = Some(MapScreen::new(walk));
            return;
        };
        map_screen.follow(walk);
        if !self.is_steering {
            map_screen.halt();
        }
    }

    /// Deals with a press if it is for the map, or is a key that is still down from walking into something. Tells
    /// whether it did.
    pub(super) fn offer_press_to_map(&mut self, press: Press, cx: &mut Context) -> bool {
        let Some(session) = &cx.session else { return false };
        if let Press::Key(key) = press
            && let Some(heading) = steering::direction_of(key)
            && self.is_walking(session)
        {
            self.step(key, heading, cx);
            return true;
        }
        if let Press::Key(key) = press
            && self.pacer.may_be_held_from_use(key)
            && !self.pacer.accept_action(key, cx.now)
        {
            return true;
        }
        self.pacer.reset();

        let is_steered = session.state().steered(&session.story).is_some();
        let map_screen = match &mut self.map_screen {
            Some(map_screen) if is_steered => map_screen,
            _ => return false,
        };
        map_screen.halt();
        match press {
            Press::Key(Key::Command(Command::Skip) | Key::Backspace | Key::Esc) if map_screen.is_listing => {
                map_screen.is_listing = false;
            }
            Press::Key(Key::Command(Command::Skip)) => {
                map_screen.is_listing = true;
                self.menu = Menu::numbered(Numbering::OpenRows);
            }
            Press::Key(Key::Command(_) | Key::F(_) | Key::Esc) => return false,
            _ if map_screen.is_listing => self.press_in_nearby_list(press, cx),
            Press::At(x, y) => map_screen.click((x, y), session, cx.now),
            _ => {
                if let Some(thing) = map_screen.thing_at_hand(session) {
                    map_screen.walk_to(WalkTarget::Thing(thing), cx.now);
                }
            }
        }
        true
    }

    /// Takes a step for a direction key, unless the key has come too soon.
    fn step(&mut self, key: Key, heading: Direction, cx: &mut Context) {
        let Some(session) = &cx.session else { return };
        let Some(map_screen) = &mut self.map_screen else { return };
        map_screen.halt();
        let is_accepted = match map_screen.ahead(heading, session) {
            Ahead::Thing(_) => self.pacer.accept_action(key, cx.now),
            _ => self.pacer.accept_step(key, cx.now),
        };
        if !is_accepted {
            return;
        }
        let Some(step) = map_screen.turn_and_step(heading, session) else {
            return;
        };
        cx.act(step);
        let has_used_thing = cx
            .session
            .as_ref()
            .is_some_and(|session| session.cues.iter().any(|cue| matches!(cue, Cue::Used(_))));
        self.pacer.set_used_thing(has_used_thing);
    }

    /// Moves in the list of nearby things, or sets out for the one that is picked.
    fn press_in_nearby_list(&mut self, press: Press, cx: &mut Context) {
        let Some(session) = &cx.session else { return };
        let entries = self.menu_entries(session, cx);
        let options = session.controller().options(session.state()).unwrap_or_default();
        if let Some(row) = cx.press_menu(&mut self.menu, press, &entries)
            && let Some(shown) = options.get(row)
            && let Some(map_screen) = &mut self.map_screen
        {
            map_screen.walk_to(WalkTarget::Thing(shown.index), cx.now);
        }
    }

    /// Takes the next step towards where a click or the list is taking the player.
    pub(super) fn take_auto_walk_step(&mut self, cx: &mut Context) {
        if let Some(map_screen) = &mut self.map_screen
            && let Some(session) = &cx.session
            && let Some(action) = map_screen.next_auto_walk_action(session, cx.now)
        {
            cx.act(action);
        }
    }
}
