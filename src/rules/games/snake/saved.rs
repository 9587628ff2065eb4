//! Snake in a save.

use serde::{Deserialize, Serialize};

use super::Snake;
use super::rules::{Crash, Obstacle, START_LENGTH, SnakeBoard, SnakeState};
use crate::rules::games::Savable;
use crate::rules::world::{Direction, Point, Presenter};

#[derive(PartialEq, Serialize, Deserialize)]
pub struct SavedSnake {
    /// The head comes first.
    body: Vec<Point>,
    heading: Direction,
    star: Option<Point>,
    crash: Option<SavedCrash>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SavedCrash(SavedObstacle, Point);

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedObstacle {
    Wall,
    Itself,
}

impl Savable for Snake {
    type Saved = SavedSnake;

    fn to_saved(&self) -> SavedSnake {
        SavedSnake {
            body: self.state.body.iter().copied().collect(),
            heading: self.state.heading,
            star: self.state.star,
            crash: self.state.crash.map(SavedCrash::of),
        }
    }

    fn resumed(&self, saved: SavedSnake, _: Presenter) -> Option<Self> {
        let state = SnakeState {
            body: saved.body.into(),
            heading: saved.heading,
            star: saved.star,
            crash: saved.crash.map(SavedCrash::restore),
        };
        if !fits_board(&state, &self.board) {
            return None;
        }
        Some(Self { state, ..self.clone() })
    }
}

impl SavedCrash {
    fn of(crash: Crash) -> Self {
        let obstacle = match crash.obstacle {
            Obstacle::Wall => SavedObstacle::Wall,
            Obstacle::Itself => SavedObstacle::Itself,
        };
        Self(obstacle, crash.cell)
    }

    fn restore(self) -> Crash {
        let Self(obstacle, cell) = self;
        let obstacle = match obstacle {
            SavedObstacle::Wall => Obstacle::Wall,
            SavedObstacle::Itself => Obstacle::Itself,
        };
        Crash { obstacle, cell }
    }
}

/// Whether a state makes sense on a board, which the author may have redrawn since it was saved.
fn fits_board(state: &SnakeState, board: &SnakeBoard) -> bool {
    if state.body.len() < START_LENGTH as usize {
        return false;
    }
    if state.body.iter().chain(&state.star).any(|&cell| board.is_wall(cell)) {
        return false;
    }
    let ahead = board.next(state.head(), state.heading);
    state.crash.is_none_or(|crash| crash.cell == ahead)
}
