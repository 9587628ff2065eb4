//! The board, and one step of the snake.

use std::collections::{HashSet, VecDeque};

use crate::rules::world::{Dice, Direction, Point};

/// The cells of a snake that has eaten nothing.
pub(super) const START_LENGTH: i64 = 3;
/// The free cells in a row that a snake needs to start: its own three, and one ahead.
const MIN_RUNWAY: usize = 4;

/// What the snake can run into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A wall, or the edge.
    Wall,
    /// Its own body.
    Itself,
}

/// What the snake ran into, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    pub obstacle: Obstacle,
    pub cell: Point,
}

/// The part of a game of snake that never changes.
#[derive(Debug)]
pub struct SnakeBoard {
    /// Its columns.
    pub width: i32,
    /// Its rows.
    pub height: i32,
    /// Whether the edges lead to the other side.
    pub wraps: bool,
    /// Whether each cell is a wall, row by row.
    walls: Vec<bool>,
    /// The cells that can be reached from the start. Only they get stars, and the dice pick among them in this order.
    reachable: Vec<Point>,
    /// Where the head starts.
    start: Point,
}

impl SnakeBoard {
    /// The board with some walls; `None` if it has no four free cells in a row to start in.
    pub fn new(width: i32, height: i32, wraps: bool, is_wall: impl Fn(Point) -> bool) -> Option<Self> {
        let cells = (0..width * height).map(|index| (index % width, index / width));
        let board = Self {
            width,
            height,
            wraps,
            walls: cells.map(is_wall).collect(),
            reachable: Vec::new(),
            start: (0, 0),
        };
        // The snake starts in the largest region that has room for it.
        let (start, reachable) = board
            .regions()
            .into_iter()
            .filter_map(|region| Some((board.best_start(&region)?, region)))
            .max_by_key(|(_, region)| region.len())?;
        Some(Self {
            start,
            reachable,
            ..board
        })
    }

    /// Where in a region the head should start. A long run ahead comes first, then a place left of the middle.
    fn best_start(&self, region: &[Point]) -> Option<Point> {
        let candidates = region.iter().copied().filter(|&cell| self.runway(cell) >= MIN_RUNWAY);
        candidates.max_by_key(|&(x, y)| {
            let rows_off = (y - self.height / 2).abs();
            let columns_off = (x - self.width / 4).abs();
            (self.runway((x, y)), -rows_off, -columns_off)
        })
    }

    /// The free cells in a row, from the tail of a snake whose head is at a cell to at most six cells ahead of it.
    fn runway(&self, (head_x, y): Point) -> usize {
        let columns = head_x - 2..(head_x + 7).min(self.width);
        columns.take_while(|&x| !self.is_wall((x, y))).count()
    }

    /// The sets of free cells that are joined to one another.
    fn regions(&self) -> Vec<Vec<Point>> {
        let mut is_visited = self.walls.clone();
        let mut regions = Vec::new();
        for y in 0..self.height {
            for x in 0..self.width {
                if !is_visited[self.index_of((x, y))] {
                    regions.push(self.flood_fill((x, y), &mut is_visited));
                }
            }
        }
        regions
    }

    /// Visits every free cell that can be reached from one, breadth first.
    fn flood_fill(&self, first: Point, is_visited: &mut [bool]) -> Vec<Point> {
        is_visited[self.index_of(first)] = true;
        let mut region = vec![first];
        let mut expanded = 0;
        while let Some(&cell) = region.get(expanded) {
            for heading in Direction::ALL {
                let neighbour = self.next(cell, heading);
                if !self.is_wall(neighbour) && !is_visited[self.index_of(neighbour)] {
                    is_visited[self.index_of(neighbour)] = true;
                    region.push(neighbour);
                }
            }
            expanded += 1;
        }
        region
    }

    fn index_of(&self, (x, y): Point) -> usize {
        (y * self.width + x) as usize
    }

    /// Whether a cell is inside the board's edges.
    pub(crate) fn contains(&self, (x, y): Point) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y)
    }

    /// Whether a cell is a wall. Every cell outside the board is one.
    pub fn is_wall(&self, cell: Point) -> bool {
        !self.contains(cell) || self.walls[self.index_of(cell)]
    }

    /// The cell that one step leads to.
    pub(crate) fn next(&self, cell: Point, heading: Direction) -> Point {
        let (x, y) = heading.from(cell);
        if self.wraps {
            (x.rem_euclid(self.width), y.rem_euclid(self.height))
        } else {
            (x, y)
        }
    }

    /// The most stars that can be eaten before the board is full.
    pub(super) fn capacity(&self) -> i64 {
        self.reachable.len() as i64 - START_LENGTH
    }
}

/// The part of a game of snake that changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SnakeState {
    /// The snake's cells, head first.
    pub body: VecDeque<Point>,
    /// The direction of its last step.
    pub heading: Direction,
    /// The star; `None` once the board is full.
    pub star: Option<Point>,
    /// What stopped its last step, if anything did.
    pub crash: Option<Crash>,
}

impl SnakeState {
    /// A snake three cells long, heading right, and its first star.
    pub fn new(board: &SnakeBoard, dice: &mut Dice) -> Self {
        let (x, y) = board.start;
        let mut state = Self {
            body: [(x, y), (x - 1, y), (x - 2, y)].into(),
            heading: Direction::Right,
            star: None,
            crash: None,
        };
        state.place_star(board, dice);
        state
    }

    fn place_star(&mut self, board: &SnakeBoard, dice: &mut Dice) {
        let taken: HashSet<&Point> = self.body.iter().collect();
        let free: Vec<Point> = board
            .reachable
            .iter()
            .copied()
            .filter(|cell| !taken.contains(cell))
            .collect();
        self.star = dice.pick(&free);
    }

    pub fn head(&self) -> Point {
        self.body[0]
    }

    /// The stars eaten.
    pub(super) fn stars(&self) -> i64 {
        self.body.len() as i64 - START_LENGTH
    }

    /// What a step into `cell` would hit. The cell that the tail is leaving is free.
    pub(super) fn obstacle(&self, board: &SnakeBoard, cell: Point) -> Option<Obstacle> {
        if board.is_wall(cell) {
            return Some(Obstacle::Wall);
        }
        let mut all_but_tail = self.body.iter().rev().skip(1);
        all_but_tail.any(|&part| part == cell).then_some(Obstacle::Itself)
    }

    /// Goes one cell. The snake cannot reverse: asked to, it goes straight on.
    pub fn step(&mut self, heading: Direction, board: &SnakeBoard, dice: &mut Dice) {
        if heading != self.heading.opposite() {
            self.heading = heading;
        }
        let cell = board.next(self.head(), self.heading);
        self.crash = self.obstacle(board, cell).map(|obstacle| Crash { obstacle, cell });
        if self.crash.is_some() {
            return;
        }
        self.body.push_front(cell);
        if self.star == Some(cell) {
            self.place_star(board, dice);
        } else {
            self.body.pop_back();
        }
    }
}
