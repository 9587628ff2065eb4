//! Walking to a cell or a thing that the player has clicked on, or picked from the list.

use std::time::Duration;

use foldhash::HashSet;

use super::MapScreen;
use super::sprites::figure_place;
use crate::play::controller::{Action, Ahead, Surroundings, Walking};
use crate::play::progress::Session;
use crate::rules::world::{Direction, Point, distance};
use crate::story::Roaming;
use crate::ui::describe::option_text;
use crate::ui::words;

/// The time of a step that the player does not steer.
const STEP_TIME: Duration = Duration::from_millis(55);

/// Where the player has asked to be taken.
#[derive(Clone, Copy)]
pub enum WalkTarget {
    Cell(Point),
    /// A thing, by its index in the map.
    Thing(usize),
}

/// A walk to a destination that is under way.
#[derive(Clone, Copy)]
pub(super) struct AutoWalk {
    destination: WalkTarget,
    next_step_at: Duration,
    /// The cell that its last step led to.
    stepped_to: Point,
}

impl MapScreen {
    /// Sets out for the cell at a place on the screen, or follows the thing that roams there.
    pub fn click(&mut self, place: Point, session: &Session, now: Duration) {
        let Some(viewport) = self.camera.map(|camera| camera.shown) else {
            return;
        };
        let things = &session.story.maps[self.map].things;
        let mut cell = viewport.cell_at(place);
        // A tall figure reaches up over the cell behind it.
        let below = Direction::Down.from(cell);
        if let Some(thing) = self.thing_at(below, session)
            && let Some(art) = things[thing].looks.art
        {
            let figure = figure_place(&session.story.catalog.art[art], viewport.place(below));
            if figure.contains(place.0, place.1) {
                cell = below;
            }
        }
        let destination = match self.thing_at(cell, session) {
            Some(thing) if things[thing].roams.is_some() => WalkTarget::Thing(thing),
            _ => WalkTarget::Cell(cell),
        };
        self.walk_to(destination, now);
    }

    /// Sets out for a destination. The first step is due at once.
    pub fn walk_to(&mut self, destination: WalkTarget, now: Duration) {
        self.auto_walk = Some(AutoWalk {
            destination,
            next_step_at: now,
            stepped_to: self.player,
        });
        self.is_listing = false;
        self.refusal = None;
    }

    /// Gives up walking to a destination.
    pub fn halt(&mut self) {
        self.auto_walk = None;
    }

    /// Stops for an encounter that the last step has brought, and keeps the destination in mind.
    pub fn interrupt(&mut self) {
        self.interrupted_walk = self
            .auto_walk
            .take()
            .map(|auto_walk| (auto_walk.destination, auto_walk.stepped_to));
        self.refusal = None;
    }

    /// Goes on after an encounter, unless that has moved the player.
    pub fn resume(&mut self, now: Duration) {
        if let Some((destination, cell)) = self.interrupted_walk.take()
            && cell == self.player
        {
            self.walk_to(destination, now);
        }
    }

    /// When [`Self::next_auto_walk_action`] is next due.
    pub fn next_step_at(&self) -> Option<Duration> {
        self.auto_walk.map(|auto_walk| auto_walk.next_step_at)
    }

    /// The next step towards the destination, or on arrival the action that uses the thing there. The path is found
    /// afresh each time, since things move.
    pub fn next_auto_walk_action(&mut self, session: &Session, now: Duration) -> Option<Action> {
        let destination = self.auto_walk.take()?.destination;
        let here = self.player;
        let walk = session.state().walk()?;
        let controller = session.controller();
        let surroundings = controller.surroundings(session.state(), self.map);
        let goals = goal_cells(destination, walk, &surroundings);
        let thing = match destination {
            WalkTarget::Thing(thing) => Some(thing),
            WalkTarget::Cell(cell) => self.thing_at(cell, session),
        };

        if goals.contains(&here) {
            return thing.map(Action::Choose);
        }
        // A step would only put the player on top of it, so it is used from here.
        if let Some(thing) = thing
            && let Some(heading) = direction_of_goal(here, &goals)
            && self.ahead(heading, session) == Ahead::Free
        {
            return Some(Action::Choose(thing));
        }

        let obstacles = cells_of_other_roamers(thing, walk, &surroundings);
        let Some((beside_goal, first_step)) = find_path(here, &goals, obstacles, &surroundings) else {
            // It may lie beyond other things, which the story itself can take the player through.
            let thing = thing?;
            let is_beyond_others =
                surroundings.is_open(thing) && surroundings.next_leg(here, thing).is_some_and(|leg| leg.distance > 0);
            return is_beyond_others.then_some(Action::Choose(thing));
        };
        let heading = match first_step {
            Some(heading) => {
                if let Some(roamer) = roamer_in_reach_of(heading.from(here), thing, walk, &surroundings)
                    && self.warn_of(roamer, session)
                {
                    return None;
                }
                self.auto_walk = Some(AutoWalk {
                    destination,
                    next_step_at: now + STEP_TIME,
                    stepped_to: heading.from(here),
                });
                heading
            }
            None => direction_of_goal(beside_goal, &goals)?,
        };
        self.turn_and_step(heading, session)
    }

    /// Says that a roamer is in the way, unless that has been said or it is a secret. Tells whether it did.
    fn warn_of(&mut self, roamer: usize, session: &Session) -> bool {
        let controller = session.controller();
        let is_concealed = controller.surroundings(session.state(), self.map).is_concealed(roamer);
        if self.warned_of == Some(roamer) || is_concealed {
            return false;
        }
        let Some(shown) = controller.shown_option(session.state(), roamer) else {
            return false;
        };
        let presenter = session.presenter();
        let name = option_text(&shown, presenter);
        self.refusal = Some(presenter.fill(words::IN_THE_WAY, &[&name.text()]).into());
        self.warned_of = Some(roamer);
        true
    }
}

/// A thing other than the `target` that could run into the player on a cell. One that patrols does not count, since it
/// can be seen coming.
fn roamer_in_reach_of(
    cell: Point,
    target: Option<usize>,
    walk: &Walking,
    surroundings: &Surroundings,
) -> Option<usize> {
    let is_patrol = |thing: usize| surroundings.map.things[thing].roams == Some(Roaming::Patrol);
    walk.roamers
        .all
        .iter()
        .filter(|roamer| roamer.rest == 0 && distance(roamer.cell, cell) <= 1)
        .filter_map(|roamer| surroundings.roaming(roamer))
        .find(|&thing| Some(thing) != target && !is_patrol(thing))
}

/// The cells that a destination covers just now.
fn goal_cells(destination: WalkTarget, walk: &Walking, surroundings: &Surroundings) -> HashSet<Point> {
    match destination {
        WalkTarget::Cell(cell) => HashSet::from_iter([cell]),
        WalkTarget::Thing(thing) if surroundings.map.things[thing].roams.is_some() => {
            let roamers = walk
                .roamers
                .all
                .iter()
                .filter(|roamer| surroundings.roaming(roamer) == Some(thing));
            roamers.map(|roamer| roamer.cell).collect()
        }
        WalkTarget::Thing(thing) => surroundings.map.cells_of(thing).iter().copied().collect(),
    }
}

/// The cells of all that roams, other than the thing that is being walked to.
fn cells_of_other_roamers(target: Option<usize>, walk: &Walking, surroundings: &Surroundings) -> HashSet<Point> {
    let mut cells = HashSet::default();
    for roamer in walk.roamers.all.iter() {
        let thing = surroundings.roaming(roamer);
        if thing.is_some() && thing != target {
            cells.insert(roamer.cell);
        }
    }
    cells
}

/// The direction of a goal that is next to a cell, if one is.
fn direction_of_goal(cell: Point, goals: &HashSet<Point>) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|heading| goals.contains(&heading.from(cell)))
}

/// The nearest cell beside a goal, and the first step there unless that cell is `from`. The path keeps out of every
/// roamer's reach if it can; or else goes just round them; or else through them; or else through what is concealed.
fn find_path(
    from: Point,
    goals: &HashSet<Point>,
    roamers: HashSet<Point>,
    surroundings: &Surroundings,
) -> Option<(Point, Option<Direction>)> {
    let grid = &surroundings.map.grid;
    let within_their_reach = roamers
        .iter()
        .flat_map(|&cell| grid.beside(cell).chain([cell]))
        .collect();
    let path_avoiding = |avoided| {
        surroundings
            .paths_from(from, avoided)
            .find(|&(cell, _)| direction_of_goal(cell, goals).is_some())
    };
    path_avoiding(within_their_reach)
        .or_else(|| path_avoiding(roamers))
        .or_else(|| path_avoiding(HashSet::default()))
        .or_else(|| {
            let fixed_at = |cell| surroundings.fixed_on(grid.patch_at(cell)?);
            let looks_clear = |cell| fixed_at(cell).is_none_or(|thing| surroundings.is_concealed(thing));
            let mut paths = grid.breadth_first(from, looks_clear);
            let (cell, path) = paths.find(|&(cell, _)| direction_of_goal(cell, goals).is_some())?;
            Some((cell, path.map(|path| path.first_step)))
        })
}
