//! The keys and the clock of the story's screen while it shows a map.

use super::Reader;
use super::map::{Errand, MapScreen};
use crate::keys::{Binding, CONFIRM, Command, Key};
use crate::play::controller::{Action, Ahead, Cue};
use crate::play::progress::Session;
use crate::rules::world::Direction;
use crate::screen::widgets::words::BACK;
use crate::screen::widgets::{Menu, Press};
use crate::ui::{Context, words};

impl Reader {
    /// The map, while it waits for the player.
    pub(super) fn steered(&self, session: &Session) -> Option<&MapScreen> {
        self.map_screen
            .as_ref()
            .filter(|_| session.state().steered(&session.story).is_some())
    }

    pub(super) fn follow_walk(&mut self, session: &Session) {
        match (session.state().walk(), &mut self.map_screen) {
            (Some(walk), Some(map_screen)) => {
                map_screen.follow(walk, session.state().steered(&session.story).is_some())
            }
            (walk, map_screen) => *map_screen = walk.map(MapScreen::new),
        }
    }

    pub(super) fn walking_keys(map_screen: &MapScreen, session: &Session) -> Vec<Binding> {
        if map_screen.is_listing {
            return Menu::KEYS
                .into_iter()
                .chain([
                    Binding::command(Command::Skip, Some(BACK)),
                    Binding::quiet(&[Key::Backspace]),
                ])
                .collect();
        }
        let uses = map_screen
            .at_hand(session)
            .map(|_| Binding::shown(CONFIRM, "Enter", words::INTERACT));
        let walks = Binding::shown(&Direction::KEYS, "←↑↓→", words::WALK);
        [walks]
            .into_iter()
            .chain(uses)
            .chain([Binding::command(Command::Skip, Some(words::NEARBY))])
            .collect()
    }

    /// Deals with a press if it is for the map, or is a key that is still down from walking into something.
    pub(super) fn hears_on_map(&mut self, press: Press, cx: &mut Context) -> bool {
        let Some(session) = &cx.session else { return false };
        let key = if let Press::Key(key) = press { Some(key) } else { None };
        let (heading, is_steered) = (key.and_then(Direction::of), self.steered(session).is_some());
        let entries = self
            .steered(session)
            .filter(|map| map.is_listing)
            .map(|_| self.choices(session, cx).0);
        if !is_steered || heading.is_none() || entries.is_some() {
            if key.is_some_and(|key| self.stride.is_spent(key) && !self.stride.takes(key, true, cx.now)) {
                return true;
            }
            self.stride.forget();
        }
        let Some(map_screen) = self.map_screen.as_mut().filter(|_| is_steered) else {
            return false;
        };
        map_screen.halt();
        match (press, entries, key.zip(heading)) {
            (Press::Key(Key::Command(Command::Skip) | Key::Backspace | Key::Esc), Some(_), _) => {
                map_screen.is_listing = false
            }
            (Press::Key(Key::Command(Command::Skip)), ..) => {
                (map_screen.is_listing, self.menu) = (true, Menu::numbered())
            }
            (Press::Key(Key::Command(_) | Key::F(_) | Key::Esc), ..) => return false,
            (_, Some(entries), _) => {
                let options = session.controller().options(session.state()).unwrap_or_default();
                if let Some(shown) = cx
                    .steer(&mut self.menu, press, &entries)
                    .and_then(|row| options.get(row))
                {
                    map_screen.set_out(Errand::Thing(shown.index), cx.now);
                }
            }
            (.., Some((key, heading))) => {
                let is_weighty = matches!(map_screen.ahead(heading, session), Ahead::Thing(_));
                if let Some(step) = self
                    .stride
                    .takes(key, is_weighty, cx.now)
                    .then(|| map_screen.steer(heading, session))
                    .flatten()
                {
                    cx.act(step);
                    let cues = cx.session.iter().flat_map(|session| &session.cues);
                    self.stride
                        .set_used(cues.into_iter().any(|cue| matches!(cue, Cue::Used(_))));
                }
            }

            (Press::At(x, y), ..) => map_screen.click((x, y), session, cx.now),
            _ => {
                if let Some(thing) = map_screen.at_hand(session) {
                    map_screen.set_out(Errand::Thing(thing), cx.now);
                }
            }
        }
        true
    }

    /// The next step of an errand.
    pub(super) fn errand_action(&mut self, cx: &Context) -> Option<Action> {
        self.map_screen.as_mut()?.run_errand(cx.session.as_ref()?, cx.now)
    }
}
