//! The keys and the clock of the story's screen while it shows a map.

use std::time::Duration;

use super::StoryScreen;
use super::input::RowEffect;
use super::map::{MapScreen, WalkTarget};
use crate::base::text::common_words::BACK;
use crate::keys::{Binding, CONFIRM, Command, Key};
use crate::play::controller::{Action, Ahead, Cue, Waiting};
use crate::play::progress::Session;
use crate::rules::games::Numbering;
use crate::rules::world::Direction;
use crate::screen::widgets::{Menu, Press};
use crate::story::{Mover, StepKind};
use crate::ui::steering;
use crate::ui::{Context, words};

/// How long the story waits for a `move` that only turns somebody, or jumps.
const TURNING_TIME: Duration = Duration::from_millis(250);

/// Whose `move` the story is waiting for, if it is waiting for one.
pub(super) fn awaited_mover(session: &Session) -> Option<Mover> {
    let state = session.state();
    match &session.story.steps[state.now.at].kind {
        StepKind::Move(figure_move) if state.waiting == Waiting::Pause => Some(figure_move.who),
        _ => None,
    }
}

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
    pub(super) fn follow_walk(&mut self, session: &Session, now: Duration) {
        let Some(walk) = session.state().walk() else {
            self.map_screen = None;
            return;
        };
        let map_screen = self.map_screen.get_or_insert_with(|| MapScreen::new(walk));
        map_screen.follow(walk, session, now);
        if self.is_steering {
            map_screen.resume(now);
        } else {
            map_screen.halt();
        }
    }

    /// Passes a cue on to the map's view.
    pub(super) fn show_map_cue(&mut self, cue: &Cue, session: &Session, now: Duration) {
        let Some(walk) = session.state().walk() else { return };
        if let Cue::Arrived(_) = cue {
            self.map_screen = None;
        }
        let map_screen = self.map_screen.get_or_insert_with(|| MapScreen::new(walk));
        match cue {
            Cue::Used(_) => {
                map_screen.halt();
                map_screen.refusal = None;
                map_screen.warned_of = None;
            }
            Cue::Encountered => map_screen.interrupt(),
            Cue::Moved(who, path) => map_screen.show_move(*who, path, session, now),
            Cue::Barred(reason) => {
                map_screen.halt();
                map_screen.refusal = Some(reason.render(session.presenter()));
            }
            Cue::Told(sentence) if self.game_screen.is_none() => map_screen.refusal = Some(sentence.as_str().into()),
            _ => {}
        }
    }

    /// When the `move` that the story is waiting for is over, if it is waiting for one.
    pub(super) fn end_of_move(&self, session: &Session, now: Duration) -> Option<Duration> {
        let who = awaited_mover(session)?;
        let arrival = self
            .map_screen
            .as_ref()
            .and_then(|map_screen| map_screen.motion.arrival_of(who));
        Some(arrival.unwrap_or(now + TURNING_TIME))
    }

    /// Cuts short the `move` that the story is waiting for, and any others that are under way.
    pub(super) fn hurry_move(&mut self, session: &Session, now: Duration) {
        if let Some(map_screen) = &mut self.map_screen
            && awaited_mover(session).is_some()
            && self.timer.is_some_and(|end| now < end)
        {
            map_screen.motion.finish();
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

        let opens_screen = self.screen_opened_by(press, session, cx).is_some();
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
            _ if opens_screen => return false,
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
        let has_used_thing = cx.session.as_ref().is_some_and(|session| {
            session
                .cues
                .iter()
                .any(|cue| matches!(cue, Cue::Used(_) | Cue::Encountered))
        });
        self.pacer.set_used_thing(has_used_thing);
    }

    /// Moves in the list of nearby things, or sets out for the one that is picked.
    fn press_in_nearby_list(&mut self, press: Press, cx: &mut Context) {
        let Some(session) = &cx.session else { return };
        let (entries, effects): (Vec<_>, Vec<_>) = self.menu_rows(session, cx).into_iter().unzip();
        let Some(row) = cx.press_menu(&mut self.menu, press, &entries) else {
            return;
        };
        match (&effects[row], &mut self.map_screen) {
            (&RowEffect::Act(Action::Choose(thing)), Some(map_screen)) => {
                map_screen.walk_to(WalkTarget::Thing(thing), cx.now)
            }
            (RowEffect::Act(action), _) => {
                cx.act(action.clone());
            }
            _ => {}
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
