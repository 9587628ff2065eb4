//! Walking on a map: which way the player faces, who trails behind, and what is at hand.

mod auto_walk;
mod ground;
mod pacer;
mod picture;
mod sprites;
mod tile_size;
mod viewport;

use std::collections::VecDeque;

use auto_walk::AutoWalk;
pub use auto_walk::WalkTarget;
pub use pacer::StepPacer;
use viewport::Viewport;

use crate::base::id::MapId;
use crate::base::text::{self, Style, Styled, theme};
use crate::play::controller::{Action, Ahead, Walking};
use crate::play::progress::Session;
use crate::rules::world::{Direction, Point, distance};
use crate::screen::widgets::{self, Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::ui::describe::option_text;

/// How many cells ahead a thing is named.
const SIGHT_CELLS: usize = 5;
/// The most companions who are drawn.
const MAX_COMPANIONS: usize = 8;

/// What the interface knows of a walk beyond the story's state. A thing is named by its index in the map.
#[derive(Clone)]
pub struct MapScreen {
    map: MapId,
    heading: Direction,
    /// The player's cell, and then those that they have come by, where their companions stand. It is never empty.
    trail: VecDeque<Point>,
    auto_walk: Option<AutoWalk>,
    /// The part of the map that the last frame showed.
    viewport: Option<Viewport>,
    /// Whether the things in reach are being offered as a menu.
    pub is_listing: bool,
    /// Why the last step was barred.
    pub refusal: Option<Styled>,
}

impl MapScreen {
    pub fn new(walk: &Walking) -> Self {
        Self {
            map: walk.map,
            heading: Direction::default(),
            trail: [walk.stand.cell].into(),
            auto_walk: None,
            viewport: None,
            is_listing: false,
            refusal: None,
        }
    }

    fn player_cell(&self) -> Point {
        self.trail[0]
    }

    /// Catches up with the walk. After a leap, the party stands together again.
    pub fn follow(&mut self, walk: &Walking) {
        if walk.map != self.map {
            *self = Self {
                heading: self.heading,
                ..Self::new(walk)
            };
            return;
        }
        match distance(self.player_cell(), walk.stand.cell) {
            0 => {}
            1 => self.trail.push_front(walk.stand.cell),
            _ => self.trail = [walk.stand.cell].into(),
        }
        self.trail.truncate(MAX_COMPANIONS + 1);
        self.is_listing = false;
    }

    /// Turns, and returns the step in that direction unless there is a wall.
    pub fn turn_and_step(&mut self, heading: Direction, session: &Session) -> Option<Action> {
        self.heading = heading;
        self.refusal = None;
        match self.ahead(heading, session) {
            Ahead::Wall => None,
            _ => Some(Action::Step(heading)),
        }
    }

    /// What is on the cell next to the player in some direction.
    pub fn ahead(&self, heading: Direction, session: &Session) -> Ahead {
        session.controller().ahead(session.state(), self.player_cell(), heading)
    }

    /// The thing on a cell. One that roams comes before one that is fixed there.
    fn thing_at(&self, cell: Point, session: &Session) -> Option<usize> {
        let walk = session.state().walk()?;
        let controller = session.controller();
        let surroundings = controller.surroundings(session.state(), self.map);
        let roaming = walk.roamers.at(cell).find_map(|roamer| surroundings.roaming(roamer));
        roaming.or_else(|| surroundings.fixed_on(surroundings.map.grid.patch_at(cell)?))
    }

    /// The thing that Enter would use: the one that is faced, or stood on, or else any beside the player.
    pub fn thing_at_hand(&self, session: &Session) -> Option<usize> {
        let here = self.player_cell();
        let [ahead, right, behind, left] =
            [0, 1, 2, 3].map(|quarter_turns| self.heading.turned(quarter_turns).from(here));
        [ahead, here, right, left, behind]
            .into_iter()
            .find_map(|cell| self.thing_at(cell, session))
    }

    /// The nearest thing straight ahead, unless a wall hides it.
    fn thing_in_sight(&self, session: &Session) -> Option<usize> {
        let grid = &session.story.maps[self.map].grid;
        let mut cell = self.player_cell();
        for _ in 0..SIGHT_CELLS {
            cell = self.heading.from(cell);
            let is_wall = grid.piece(cell).is_none();
            if is_wall {
                break;
            }
            if let Some(thing) = self.thing_at(cell, session) {
                return Some(thing);
            }
        }
        None
    }

    /// Draws the map in `room`, with the player kept within its `uncovered` part.
    pub fn draw(&mut self, canvas: &mut Canvas, room: Rect, uncovered: Rect, session: &Session, paint: &mut Paint) {
        let mut tile_size = tile_size::tile_size(session, self.map, room, canvas);
        if paint.tap.is_finger {
            // A cell of a dense board may be a little over half the size of a button.
            tile_size = (tile_size.0.max(4), tile_size.1.max(2));
        }
        let map_size = session.story.maps[self.map].grid.size;
        let viewport = Viewport::following(self.viewport, self.player_cell(), map_size, tile_size, room);
        self.viewport = Some(viewport);
        let raised = viewport.raised_to_show(self.player_cell(), uncovered);
        picture::draw(&mut canvas.within(room), raised, session, &self.trail, paint);
        paint.click_areas.push((room, Press::At(0, 0)));
    }

    /// Draws the rows under the map.
    pub fn draw_label(&self, canvas: &mut Canvas, rows: Rect, session: &Session, paint: &mut Paint) {
        canvas.fill(rows, theme::PANEL);
        if let Some((label, style)) = self.label(session) {
            let place = rows.inset(1, 0).centered(text::width(label.text()), rows.h);
            widgets::paragraph_in_turns(canvas, place, &label, style, paint);
        }
    }

    /// The first that there is of: why a step was barred, the story's line, the thing at hand, and the thing in sight.
    fn label(&self, session: &Session) -> Option<(Styled, Style)> {
        if let Some(reason) = &self.refusal {
            return Some((reason.clone(), theme::BAD));
        }
        if let Some(line) = &session.state().line {
            return Some((line.text(session.presenter()), theme::TEXT));
        }
        let at_hand = self.thing_at_hand(session);
        let thing = at_hand.or_else(|| self.thing_in_sight(session))?;
        let shown = session.controller().shown_option(session.state(), thing)?;
        let can_be_used = at_hand.is_some() && shown.locked.is_none();
        let style = if can_be_used { theme::ACCENT.bold() } else { theme::SOFT };
        Some((option_text(&shown, session.presenter()), style))
    }
}
