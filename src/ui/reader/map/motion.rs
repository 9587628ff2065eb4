//! Figures on their way from cell to cell. The story has each at its new cell at once, and the picture follows.

use std::time::Duration;

use foldhash::HashMap;

use crate::rules::world::{Direction, Point, distance};
use crate::screen::widgets::Paint;
use crate::story::Mover;

/// How long one step glides. It is a little longer than a held key's pace, so that legs do not stop between steps.
const STEP_GLIDE: Duration = Duration::from_millis(120);
/// How much of a step is over in its first frame, so that a key shows at once.
const HEAD_START: Duration = Duration::from_millis(30);
/// The time that a `move` takes for each cell.
const MOVE_PACE: Duration = Duration::from_millis(170);
/// The time that the view takes for each cell, within the limits for its whole way.
const VIEW_PACE: Duration = Duration::from_millis(70);
const MIN_VIEW_TIME: Duration = Duration::from_millis(300);
const MAX_VIEW_TIME: Duration = Duration::from_millis(1500);

/// A place on a map, in cells, that may lie between them.
pub type Position = (f64, f64);

pub fn position_of((x, y): Point) -> Position {
    (x.into(), y.into())
}

pub fn nearest_cell((x, y): Position) -> Point {
    (x.round() as i32, y.round() as i32)
}

/// Somebody who can glide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Walker {
    Named(Mover),
    /// The roamer that has this home.
    Roamer(Point),
}

/// Where somebody is to be drawn.
#[derive(Clone, Copy)]
pub struct Pose {
    pub position: Position,
    /// The way that they are going, while they are.
    pub going: Option<Direction>,
}

#[derive(Clone)]
struct Glide {
    /// At least two.
    points: Vec<Position>,
    start: Duration,
    /// The time from each point to the next.
    pace: Duration,
    /// Whether a `move` has begun it, and not a step.
    is_move: bool,
}

impl Glide {
    fn ends_at(&self) -> Duration {
        self.start + self.pace * (self.points.len() as u32 - 1)
    }

    /// The pose at a time, unless the glide is over. Without `is_smooth` it is already at the end of each stretch.
    fn pose_at(&self, now: Duration, is_smooth: bool) -> Option<Pose> {
        let progress = now.saturating_sub(self.start).div_duration_f64(self.pace);
        let &[from, to, ..] = self.points.get(progress as usize..)? else {
            return None;
        };
        let across = to.0 - from.0;
        let down = to.1 - from.1;
        let share = if is_smooth { progress.fract() } else { 1.0 };
        Some(Pose {
            position: (from.0 + share * across, from.1 + share * down),
            going: Direction::between((0, 0), nearest_cell((8.0 * across, 8.0 * down))),
        })
    }
}

#[derive(Clone, Default)]
pub struct Motion {
    /// Where the story last had everybody.
    cells: HashMap<Walker, Point>,
    glides: HashMap<Walker, Glide>,
}

impl Motion {
    /// Takes note of where the story has everybody now. Whoever has gone one cell glides there, and others jump.
    pub fn follow(&mut self, cells: HashMap<Walker, Point>, now: Duration) {
        self.glides
            .retain(|walker, glide| cells.contains_key(walker) && now < glide.ends_at());
        for (&walker, &cell) in &cells {
            let Some(&before) = self.cells.get(&walker) else {
                continue;
            };
            if before == cell {
                continue;
            }
            let running = self.glides.remove(&walker).filter(|glide| !glide.is_move);
            if distance(before, cell) == 1 {
                let from = running
                    .and_then(|glide| glide.pose_at(now, true))
                    .map_or(position_of(before), |pose| pose.position);
                let glide = Glide {
                    points: vec![from, position_of(cell)],
                    start: now.saturating_sub(HEAD_START),
                    pace: STEP_GLIDE,
                    is_move: false,
                };
                self.glides.insert(walker, glide);
            }
        }
        self.cells = cells;
    }

    /// Sets somebody off on the path of a `move`, after any earlier move of theirs. Their `followers` come after them in a row.
    pub fn begin_move(&mut self, who: Mover, path: &[Point], followers: &[Mover], now: Duration) {
        let walker = Walker::Named(who);
        let Some((&last, before_last)) = path.split_last() else {
            return;
        };
        self.cells.insert(walker, last);
        let is_jump = who != Mover::View && path.windows(2).any(|pair| distance(pair[0], pair[1]) > 1);
        if is_jump {
            self.glides.remove(&walker);
        }
        if is_jump || before_last.is_empty() {
            return;
        }
        self.glide_along(who, path, now);
        if let Some((&next, others)) = followers.split_first() {
            let cell = self.cells.get(&Walker::Named(next)).copied().unwrap_or(path[0]);
            let mut trailing = [&[cell], before_last].concat();
            trailing.dedup();
            self.begin_move(next, &trailing, others, now);
        }
    }

    /// Adds a `path` of at least two cells to somebody's `move` that is under way, or else begins a glide along it.
    fn glide_along(&mut self, who: Mover, path: &[Point], now: Duration) {
        let walker = Walker::Named(who);
        let points = path.iter().copied().map(position_of);
        if let Some(earlier) = self.glides.get_mut(&walker)
            && earlier.is_move
            && now < earlier.ends_at()
        {
            earlier.points.extend(points.skip(1));
            return;
        }
        let pace = if who == Mover::View {
            let cells = distance(path[0], path[path.len() - 1]);
            (VIEW_PACE * cells as u32).clamp(MIN_VIEW_TIME, MAX_VIEW_TIME)
        } else {
            MOVE_PACE
        };
        let glide = Glide {
            points: points.collect(),
            start: now,
            pace,
            is_move: true,
        };
        self.glides.insert(walker, glide);
    }

    /// When somebody arrives, if they are on their way.
    pub fn arrival_of(&self, who: Mover) -> Option<Duration> {
        self.glides.get(&Walker::Named(who)).map(Glide::ends_at)
    }

    /// Whether somebody is on the way that a `move` has sent them.
    pub fn is_on_a_move(&self, who: Mover, now: Duration) -> bool {
        self.glides
            .get(&Walker::Named(who))
            .is_some_and(|glide| glide.is_move && now < glide.ends_at())
    }

    /// Has everybody arrive at once.
    pub fn finish(&mut self) {
        self.glides.clear();
    }

    /// Puts off every glide by as long as the clocks were stopped.
    pub fn delay(&mut self, by: Duration) {
        for glide in self.glides.values_mut() {
            glide.start += by;
        }
    }

    /// Where somebody is to be drawn, if they are on their way. Without `is_smooth` they go a whole cell at a time.
    pub fn pose(&self, walker: Walker, is_smooth: bool, paint: &mut Paint) -> Option<Pose> {
        let glide = self.glides.get(&walker).filter(|glide| is_smooth || glide.is_move)?;
        let pose = glide.pose_at(paint.now, is_smooth)?;
        if is_smooth {
            paint.keep_moving();
        } else {
            let stretches = paint.now.saturating_sub(glide.start).div_duration_f64(glide.pace) as u32;
            paint.wake_at(glide.start + glide.pace * (stretches + 1));
        }
        Some(pose)
    }
}
