//! The board, and one step of the snake.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::rules::world::{Dice, Direction, Point};

/// What the snake can run into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Obstacle {
    /// A wall, or the edge.
    Wall,
    /// Its own body.
    Itself,
}

/// The part of the game that never changes.
#[derive(Debug)]
pub struct Board {
    /// Its columns.
    pub width: i32,
    /// Its rows.
    pub height: i32,
    /// Whether the edges lead to the other side.
    pub wraps: bool,
    walls: Vec<bool>,
    /// The cells that can be reached from the start: only they get stars.
    field: Vec<Point>,
    start: Point,
}

impl Board {
    /// The board with those walls; `None` if it has no four free cells in a row to start in.
    pub fn new(width: i32, height: i32, wraps: bool, is_wall: impl Fn(Point) -> bool) -> Option<Self> {
        let walls = (0..width * height)
            .map(|at| is_wall((at % width, at / width)))
            .collect();
        let mut board = Self {
            width,
            height,
            wraps,
            walls,
            field: Vec::new(),
            start: (0, 0),
        };
        let runway = |(x, y): Point| {
            (x - 2..(x + 7).min(width))
                .take_while(|&x| !board.is_wall((x, y)))
                .count()
        };
        // A long run ahead comes first, then a place left of the middle.
        let merit = |&(x, y): &Point| (runway((x, y)), -(y - height / 2).abs(), -(x - width / 4).abs());
        let with_start = |field: Vec<Point>| {
            Some((
                field
                    .iter()
                    .copied()
                    .filter(|&cell| runway(cell) >= 4)
                    .max_by_key(merit)?,
                field,
            ))
        };
        (board.start, board.field) = board
            .regions()
            .into_iter()
            .filter_map(with_start)
            .max_by_key(|(_, field)| field.len())?;
        Some(board)
    }

    fn regions(&self) -> Vec<Vec<Point>> {
        let (mut seen, mut regions) = (self.walls.clone(), Vec::new());
        let mut first_sight = |(x, y): Point| !std::mem::replace(&mut seen[(y * self.width + x) as usize], true);
        for seed in (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y))) {
            let (mut region, mut done) = (Vec::from_iter(first_sight(seed).then_some(seed)), 0);
            while let Some(&cell) = region.get(done) {
                let neighbours = Direction::ALL.map(|heading| self.next(cell, heading));
                region.extend(
                    neighbours
                        .into_iter()
                        .filter(|&next| !self.is_wall(next) && first_sight(next)),
                );
                done += 1;
            }
            regions.extend((done > 0).then_some(region));
        }
        regions
    }

    /// Whether a cell is a wall. All outside the board is.
    pub fn is_wall(&self, (x, y): Point) -> bool {
        !(0..self.width).contains(&x) || !(0..self.height).contains(&y) || self.walls[(y * self.width + x) as usize]
    }

    /// The cell beside one.
    pub fn next(&self, cell: Point, heading: Direction) -> Point {
        let (x, y) = heading.from(cell);
        if self.wraps {
            (x.rem_euclid(self.width), y.rem_euclid(self.height))
        } else {
            (x, y)
        }
    }

    /// The most stars that can be eaten before the board is full.
    pub fn capacity(&self) -> i64 {
        self.field.len() as i64 - 3
    }
}

/// The part of the game that changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SnakeState {
    /// Its cells, head first.
    pub body: VecDeque<Point>,
    /// The way it last went.
    pub heading: Direction,
    /// The star; `None` once the board is full.
    pub star: Option<Point>,
    /// What it ran into, and where.
    pub crash: Option<(Obstacle, Point)>,
}

impl SnakeState {
    /// A snake three long, heading right, and its first star.
    pub fn new(board: &Board, dice: &mut Dice) -> Self {
        let (x, y) = board.start;
        let mut serpent = Self {
            body: [(x, y), (x - 1, y), (x - 2, y)].into(),
            heading: Direction::Right,
            star: None,
            crash: None,
        };
        serpent.place_star(board, dice);
        serpent
    }

    fn place_star(&mut self, board: &Board, dice: &mut Dice) {
        let taken: std::collections::HashSet<&Point> = self.body.iter().collect();
        self.star = dice.pick(
            &board
                .field
                .iter()
                .copied()
                .filter(|cell| !taken.contains(cell))
                .collect::<Vec<_>>(),
        );
    }

    pub fn head(&self) -> Point {
        self.body[0]
    }

    /// The stars eaten.
    pub fn stars(&self) -> i64 {
        self.body.len() as i64 - 3
    }

    /// What a step into `cell` would hit. The cell that the tail is leaving is free.
    pub fn obstacle(&self, board: &Board, cell: Point) -> Option<Obstacle> {
        let bites = self.body.iter().rev().skip(1).any(|&part| part == cell);
        if board.is_wall(cell) {
            Some(Obstacle::Wall)
        } else {
            bites.then_some(Obstacle::Itself)
        }
    }

    /// Goes one cell. It cannot reverse: asked to, it goes straight on.
    pub fn step(&mut self, heading: Direction, board: &Board, dice: &mut Dice) {
        if heading != self.heading.turned(2) {
            self.heading = heading;
        }
        let cell = board.next(self.head(), self.heading);
        self.crash = self.obstacle(board, cell).map(|obstacle| (obstacle, cell));
        if self.crash.is_none() {
            self.body.push_front(cell);
            if self.star == Some(cell) {
                self.place_star(board, dice)
            } else {
                self.body.truncate(self.body.len() - 1)
            }
        }
    }
}
