//! Walking on a map: what is at hand, and how the figures and the view follow the story.

mod auto_walk;
mod cast;
mod ground;
mod light;
mod motion;
mod pacer;
mod picture;
mod scenery;
mod sprites;
mod tile_size;
mod viewport;

use std::time::Duration;

use auto_walk::AutoWalk;
pub use auto_walk::WalkTarget;
use motion::{Motion, Position, Walker, position_of};
pub use pacer::StepPacer;
use viewport::{Camera, Framing};

use crate::base::id::MapId;
use crate::base::text::{self, Style, Styled, theme};
use crate::play::controller::{Action, Ahead, Walking};
use crate::play::progress::Session;
use crate::rules::world::{Direction, Point};
use crate::screen::widgets::{self, Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::story::Mover;
use crate::ui::describe::option_text;

/// How many cells ahead a thing is named.
const SIGHT_CELLS: usize = 5;

/// What the interface knows of a walk beyond the story's state. A thing is named by its index in the map.
#[derive(Clone)]
pub struct MapScreen {
    map: MapId,
    player: Point,
    heading: Direction,
    pub motion: Motion,
    auto_walk: Option<AutoWalk>,
    /// Where the player was going when an encounter came, and the cell at which it did.
    interrupted_walk: Option<(WalkTarget, Point)>,
    /// The roamer for which a walk has stopped short. None stops for it again until something has been used.
    pub warned_of: Option<usize>,
    /// The part of the map that the last frame showed.
    camera: Option<Camera>,
    /// Whether the things in reach are being offered as a menu.
    pub is_listing: bool,
    /// Why the last step was barred.
    pub refusal: Option<Styled>,
}

impl MapScreen {
    pub fn new(walk: &Walking) -> Self {
        Self {
            map: walk.map,
            player: walk.stand.cell,
            heading: walk.procession.heading,
            motion: Motion::default(),
            auto_walk: None,
            interrupted_walk: None,
            warned_of: None,
            camera: None,
            is_listing: false,
            refusal: None,
        }
    }

    /// Catches up with the walk.
    pub fn follow(&mut self, walk: &Walking, session: &Session, now: Duration) {
        if walk.map != self.map {
            *self = Self::new(walk);
        }
        self.player = walk.stand.cell;
        self.heading = walk.procession.heading;
        self.is_listing = false;

        let controller = session.controller();
        let actors = cast::actors(
            walk,
            &session.world().party,
            &controller.surroundings(session.state(), walk.map),
        );
        let view = walk.staged(Mover::View).map_or(self.player, |view| view.cell);
        let cells = actors.iter().map(|actor| (actor.walker, actor.cell));
        self.motion
            .follow(cells.chain([(Walker::Named(Mover::View), view)]).collect(), now);
    }

    /// Sets somebody off on the path of a `move`. The companions who have not been moved themselves follow the player.
    pub fn show_move(&mut self, who: Mover, path: &[Point], session: &Session, now: Duration) {
        let mut followers = Vec::new();
        if who == Mover::Player
            && let Some(walk) = session.state().walk()
        {
            followers.extend(session.world().party.iter().skip(1).map(|&who| Mover::Character(who)));
            followers.retain(|&follower| walk.staged(follower).is_none());
        }
        self.motion.begin_move(who, path, &followers, now);
    }

    /// The step in a direction, unless it would neither move the player nor turn them.
    pub fn turn_and_step(&mut self, heading: Direction, session: &Session) -> Option<Action> {
        self.refusal = None;
        let does_nothing = heading == self.heading && self.ahead(heading, session) == Ahead::Wall;
        (!does_nothing).then_some(Action::Step(heading))
    }

    /// What is on the cell next to the player in some direction.
    pub fn ahead(&self, heading: Direction, session: &Session) -> Ahead {
        session.controller().ahead(session.state(), self.player, heading)
    }

    /// The thing that is to be seen on a cell. One that roams comes before one that is fixed there.
    fn thing_at(&self, cell: Point, session: &Session) -> Option<usize> {
        let walk = session.state().walk()?;
        let controller = session.controller();
        let surroundings = controller.surroundings(session.state(), self.map);
        let roaming = walk.roamers.at(cell).find_map(|roamer| surroundings.roaming(roamer));
        let fixed = surroundings
            .map
            .grid
            .patch_at(cell)
            .and_then(|patch| surroundings.fixed_on(patch));
        roaming
            .into_iter()
            .chain(fixed)
            .find(|&thing| !surroundings.is_concealed(thing))
    }

    /// The thing that Enter would use: the one that is faced, or stood on, or else any beside the player.
    pub fn thing_at_hand(&self, session: &Session) -> Option<usize> {
        let here = self.player;
        let [ahead, right, behind, left] =
            [0, 1, 2, 3].map(|quarter_turns| self.heading.turned(quarter_turns).from(here));
        [ahead, here, right, left, behind]
            .into_iter()
            .find_map(|cell| self.thing_at(cell, session))
    }

    /// The nearest thing straight ahead, unless a wall hides it.
    fn thing_in_sight(&self, session: &Session) -> Option<usize> {
        let grid = &session.story.maps[self.map].grid;
        let mut cell = self.player;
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
        let is_smooth = !paint.reduces_motion && tile_size != tile_size::GLYPH_SIZE;
        let (focus, is_centered) = self.focus(session, is_smooth, paint);
        let framing = Framing {
            focus,
            is_centered,
            map_size: session.story.maps[self.map].grid.size,
            tile_size,
            room,
            uncovered,
            eases: is_smooth,
        };
        let camera = Camera::advanced(self.camera, framing, paint);
        self.camera = Some(camera);
        picture::draw(
            &mut canvas.within(room),
            camera.shown,
            session,
            &self.motion,
            is_smooth,
            paint,
        );
        paint.click_areas.push((room, Press::At(0, 0)));
    }

    /// What the view follows, and whether a `move` has pointed it there.
    fn focus(&self, session: &Session, is_smooth: bool, paint: &mut Paint) -> (Position, bool) {
        let walk = session.state().walk();
        let staged = |who| Some(position_of(walk?.staged(who)?.cell));
        let is_panning = self.motion.is_on_a_move(Mover::View, paint.now);
        if is_panning
            && let Some(pose) = self
                .motion
                .pose(Walker::Named(Mover::View), !paint.reduces_motion, paint)
        {
            return (pose.position, true);
        }
        if let Some(view) = staged(Mover::View) {
            return (view, true);
        }
        let leader = session.world().party.first().map(|&who| Mover::Character(who));
        let who = leader
            .filter(|&leader| staged(leader).is_some())
            .unwrap_or(Mover::Player);
        let gliding = self
            .motion
            .pose(Walker::Named(who), is_smooth, paint)
            .map(|pose| pose.position);
        (gliding.or(staged(who)).unwrap_or(position_of(self.player)), false)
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
