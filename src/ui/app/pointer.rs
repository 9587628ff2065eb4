//! Clicks and taps: what they hit, and which of them were not meant.

use std::time::Duration;

use super::{App, QuestionKey};
use crate::keys::Key;
use crate::screen::Rect;
use crate::screen::widgets::{HintAnchor, Press};
use crate::ui::page::Guard;

/// A click this soon after another, and near it, is the second half of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(450);

/// What a finger that moves does, from where it came down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Moving up or down drags a list.
    Drag,
    /// However far it goes, it is one arrow key.
    Swipe,
    /// It is an arrow key again and again, for as long as the finger stays down.
    Steer,
}

/// What the player is looking at. A click that has changed it has brought up something new.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Situation {
    question: QuestionKey,
    session_revision: Option<u64>,
}

/// A click that has been made.
#[derive(Clone, Copy)]
struct Click {
    at: Duration,
    cell: (i32, i32),
    press: Press,
    /// How things stood just before it.
    situation: Situation,
}

/// What can be pointed at, and what has been.
#[derive(Default)]
pub(super) struct Pointer {
    /// What could be clicked in the last frame.
    pub targets: Vec<(Rect, Press)>,
    /// What could be dragged in it.
    pub scroll_areas: Vec<Rect>,
    /// The hint that the pointer is taken to rest on.
    pub anchor: Option<HintAnchor>,
    /// The target that the button went down on.
    pressed: Option<(Rect, Press)>,
    last_click: Option<Click>,
}

impl Pointer {
    /// Takes note that the pointer may be anywhere now, or the screen may have moved under it.
    pub fn forget_places(&mut self) {
        self.anchor = None;
        self.pressed = None;
    }

    /// Takes note that what the button went down on is gone.
    pub fn cancel_press(&mut self) {
        self.pressed = None;
    }
}

impl App {
    /// What can be clicked, with the topmost last.
    pub fn click_targets(&self) -> &[(Rect, Press)] {
        &self.pointer.targets
    }

    /// What a finger does that comes down on a cell and then moves.
    pub fn gesture_at(&self, x: i32, y: i32) -> Gesture {
        if self.pages.last().is_some_and(|page| page.is_steered(&self.cx)) {
            Gesture::Steer
        } else if self.pointer.scroll_areas.iter().any(|area| area.contains(x, y)) {
            Gesture::Drag
        } else {
            Gesture::Swipe
        }
    }

    fn situation(&self) -> Situation {
        Situation {
            question: self.question,
            session_revision: self.cx.session.as_ref().map(|session| session.revision()),
        }
    }

    pub(super) fn press_button(&mut self, x: i32, y: i32, at: Duration) {
        let topmost = self.pointer.targets.iter().rfind(|(place, _)| place.contains(x, y));
        self.pointer.pressed = topmost.copied();
        if let Some((_, press)) = self.pointer.pressed
            && self.answers_unseen(press, (x, y), at)
            && let Some(earlier) = &mut self.pointer.last_click
        {
            self.pointer.pressed = None;
            // A run of quick clicks stays one until the player pauses.
            earlier.at = at;
        }
    }

    /// Whether a click is the second of two, and would answer what the first has brought up.
    fn answers_unseen(&self, press: Press, (x, y): (i32, i32), at: Duration) -> bool {
        let Some(earlier) = self.pointer.last_click else {
            return false;
        };
        let (earlier_x, earlier_y) = earlier.cell;
        let is_near = (x - earlier_x).abs() <= self.cx.tap.columns + 1 && (y - earlier_y).abs() <= self.cx.tap.rows;
        if !is_near || at >= earlier.at + DOUBLE_CLICK || earlier.situation == self.situation() {
            return false;
        }
        let is_same_page = earlier.situation.question.open_pages == self.pages.len();
        if is_same_page && self.pages.last().is_some_and(|page| page.is_steered(&self.cx)) {
            return false;
        }
        // The same button may be pressed again and again, to read on or to move. Only Enter answers a new question.
        let is_repeat = is_same_page && press == earlier.press;
        match press {
            Press::Key(Key::Enter) => !(is_repeat && self.guard() == Guard::Open),
            Press::Key(_) => !is_repeat,
            _ => true,
        }
    }

    /// A click counts if the button comes up on the target that it went down on.
    pub(super) fn release_button(&mut self, x: i32, y: i32, at: Duration) {
        let Some((place, press)) = self.pointer.pressed.take() else {
            return;
        };
        if !place.contains(x, y) {
            return;
        }
        let (_, hint_bar) = self.viewport.split();
        self.pointer.anchor = match press {
            Press::Key(key) if hint_bar.contains(x, y) => Some(HintAnchor { key, place }),
            _ => None,
        };
        self.pointer.last_click = Some(Click {
            at,
            cell: (x, y),
            press,
            situation: self.situation(),
        });
        let open_pages = self.pages.len();
        match press {
            Press::At(..) => self.press(Press::At(x, y)),
            _ => self.press(press),
        }
        // Another page has hints of its own.
        if self.pages.len() != open_pages {
            self.pointer.anchor = None;
        }
    }
}
