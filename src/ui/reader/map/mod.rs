//! Walking on a map: which way the player faces, who trails behind, and where a click or the list is taking them.

mod picture;
mod stride;
mod view;

use std::collections::VecDeque;
use std::time::Duration;

pub use stride::Stride;
use view::View;

use crate::base::id::MapId;
use crate::base::text::{Styled, theme};
use crate::play::controller::{Action, Ahead, Shown, Walking};
use crate::play::progress::Session;
use crate::rules::world::{Direction, Point, distance};
use crate::screen::widgets::{Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::ui::describe::option_text;

/// The time of a step that the player does not steer.
const ERRAND_PACE: Duration = Duration::from_millis(55);
/// How many cells ahead a thing is named.
const SIGHT: usize = 5;
/// The most companions who are drawn.
const TRAIL: usize = 8;

/// Where the player has asked to be taken.
#[derive(Clone, Copy)]
pub enum Errand {
    Cell(Point),
    Thing(usize),
}

#[derive(Clone)]
pub struct MapScreen {
    map: MapId,
    heading: Direction,
    /// The player's cell, and then those that they have come by.
    trail: VecDeque<Point>,
    /// With the time of its next step.
    errand: Option<(Errand, Duration)>,
    view: Option<View>,
    /// Whether the things in reach are being offered as a menu.
    pub is_listing: bool,
    /// Why the last step was barred.
    pub refusal: Option<Styled>,
}

impl MapScreen {
    pub fn new(walk: &Walking) -> Self {
        let (heading, errand, view, is_listing, refusal) = Default::default();
        Self {
            map: walk.map,
            trail: [walk.stand.cell].into(),
            heading,
            errand,
            view,
            is_listing,
            refusal,
        }
    }

    /// Catches up with the walk. After a leap, the party stands together again.
    pub fn follow(&mut self, walk: &Walking, is_steered: bool) {
        match distance(self.trail[0], walk.stand.cell) {
            _ if walk.map != self.map => {
                *self = Self {
                    heading: self.heading,
                    ..Self::new(walk)
                }
            }
            0 => {}
            1 => self.trail.push_front(walk.stand.cell),
            _ => self.trail = [walk.stand.cell].into(),
        }
        self.trail.truncate(TRAIL + 1);
        self.is_listing = false;
        self.errand = self.errand.filter(|_| is_steered);
    }

    /// Turns, and gives the step that way unless there is a wall.
    pub fn steer(&mut self, heading: Direction, session: &Session) -> Option<Action> {
        (self.heading, self.refusal) = (heading, None);
        (self.ahead(heading, session) != Ahead::Wall).then_some(Action::Step(heading))
    }

    pub fn ahead(&self, heading: Direction, session: &Session) -> Ahead {
        session.controller().ahead(session.state(), self.trail[0], heading)
    }

    /// The thing on a cell.
    fn thing_at(&self, cell: Point, session: &Session) -> Option<usize> {
        let scene = session.controller();
        let (walk, surroundings) = (session.state().walk()?, scene.surroundings(session.state(), self.map));
        let roamer = walk.roamers.at(cell).find_map(|roamer| surroundings.roaming(roamer));
        roamer.or_else(|| surroundings.fixed_on(surroundings.map.grid.patch_at(cell)?))
    }

    /// The thing that Enter would use: the one that is faced, or stood on, or else any beside the player.
    pub fn at_hand(&self, session: &Session) -> Option<usize> {
        let [ahead, right, back, left] = [0, 1, 2, 3].map(|quarters| self.heading.turned(quarters).from(self.trail[0]));
        [ahead, self.trail[0], right, left, back]
            .into_iter()
            .find_map(|cell| self.thing_at(cell, session))
    }

    fn in_sight(&self, session: &Session) -> Option<usize> {
        let grid = &session.story.maps[self.map].grid;
        let line = std::iter::successors(Some(self.trail[0]), |&cell| Some(self.heading.from(cell)));
        line.skip(1)
            .take(SIGHT)
            .take_while(|&cell| grid.piece(cell).is_some())
            .find_map(|cell| self.thing_at(cell, session))
    }

    /// Sets out for the thing or the cell at a place on the screen.
    pub fn click(&mut self, place: Point, session: &Session, now: Duration) {
        if let Some(cell) = self.view.map(|view| view.cell_at(place)) {
            let roams = |&thing: &usize| session.story.maps[self.map].things[thing].roams.is_some();
            self.set_out(
                self.thing_at(cell, session)
                    .filter(roams)
                    .map_or(Errand::Cell(cell), Errand::Thing),
                now,
            );
        }
    }

    pub fn set_out(&mut self, errand: Errand, now: Duration) {
        (self.errand, self.is_listing, self.refusal) = (Some((errand, now)), false, None);
    }

    pub fn halt(&mut self) {
        self.errand = None;
    }

    pub fn next_step(&self) -> Option<Duration> {
        self.errand.map(|(_, due)| due)
    }

    /// The errand's next action. The way is found afresh for each, since things move.
    pub fn run_errand(&mut self, session: &Session, now: Duration) -> Option<Action> {
        let (scene, (errand, _), here) = (session.controller(), self.errand.take()?, self.trail[0]);
        let (walk, surroundings) = (session.state().walk()?, scene.surroundings(session.state(), self.map));
        let goals: foldhash::HashSet<Point> = match errand {
            Errand::Cell(cell) => [cell].into_iter().collect(),
            Errand::Thing(thing) if surroundings.map.things[thing].roams.is_some() => {
                let bodies = walk
                    .roamers
                    .all
                    .iter()
                    .filter(|roamer| surroundings.roaming(roamer) == Some(thing));
                bodies.map(|roamer| roamer.cell).collect()
            }
            Errand::Thing(thing) => surroundings.map.cells_of(thing).iter().copied().collect(),
        };
        let last_step = |cell: Point| {
            Direction::ALL
                .into_iter()
                .find(|heading| goals.contains(&heading.from(cell)))
        };
        let thing = match errand {
            Errand::Thing(thing) => Some(thing),
            Errand::Cell(cell) => self.thing_at(cell, session),
        };
        let is_upon_it =
            goals.contains(&here) || last_step(here).is_some_and(|heading| self.ahead(heading, session) == Ahead::Free);
        if let Some(thing) = thing.filter(|_| is_upon_it) {
            return Some(Action::Choose(thing));
        }
        if goals.contains(&here) {
            return None;
        }
        let in_the_way = walk.roamers.all.iter().filter(|roamer| {
            surroundings
                .roaming(roamer)
                .is_some_and(|roaming| Some(roaming) != thing)
        });
        let bodies: foldhash::HashSet<Point> = in_the_way.map(|roamer| roamer.cell).collect();
        let within_their_step = bodies
            .iter()
            .flat_map(|&cell| surroundings.map.grid.beside(cell).chain([cell]))
            .collect();
        // Out of every roamer's way if that can be done; else just round them; else through.
        let way = [within_their_step, bodies, Default::default()]
            .into_iter()
            .find_map(|avoided| {
                surroundings
                    .ways(here, avoided)
                    .find(|&(cell, _)| last_step(cell).is_some())
            });
        let Some((cell, first)) = way else {
            let is_beyond_patches = |&thing: &usize| {
                surroundings.is_open(thing) && surroundings.next_leg(here, thing).is_some_and(|leg| leg.distance > 0)
            };
            return thing.filter(is_beyond_patches).map(Action::Choose);
        };
        self.errand = first.map(|_| (errand, now + ERRAND_PACE));
        self.steer(first.or(last_step(cell))?, session)
    }

    /// Draws the map in `room`, with the player kept out from under what covers all but `clear` of it.
    pub fn draw(&mut self, canvas: &mut Canvas, (room, clear): (Rect, Rect), session: &Session, paint: &mut Paint) {
        let tile = picture::tile_size(session, self.map, room, canvas);
        let view = View::following(
            self.view,
            self.trail[0],
            session.story.maps[self.map].grid.size,
            tile,
            room,
        );
        self.view = Some(view);
        picture::draw(
            &mut canvas.within(room),
            view.showing(self.trail[0], clear),
            session,
            &self.trail,
            paint,
        );
        paint.spots.push((room, Press::At(0, 0)));
    }

    /// Names the thing at hand, or else the one that the player is walking towards.
    pub fn draw_label(&self, canvas: &mut Canvas, row: Rect, session: &Session) {
        let (scene, state, presenter) = (session.controller(), session.state(), session.presenter());
        let at_hand = self.at_hand(session);
        let named = at_hand
            .or_else(|| self.in_sight(session))
            .and_then(|thing| scene.shown_option(state, thing));
        let label = |shown: Shown| match (at_hand, &shown.locked) {
            (Some(_), None) => (option_text(&shown, presenter), theme::ACCENT.bold()),
            _ => (option_text(&shown, presenter), theme::SOFT),
        };
        let refusal = self.refusal.clone().map(|reason| (reason, theme::BAD));
        let line = state.line.as_ref().map(|line| (line.text(presenter), theme::TEXT));
        canvas.fill(row, theme::PANEL);
        if let Some((text, style)) = refusal.or(line).or(named.map(label)) {
            crate::screen::widgets::paragraph(
                canvas,
                row.centered(crate::base::text::width(text.text()), 1),
                &text,
                style,
            );
        }
    }
}
