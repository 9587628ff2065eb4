//! Steering the snake: to the star where that is safe, and otherwise after its own tail.

use std::collections::VecDeque;

use foldhash::HashMap;

use super::rules::{SnakeBoard, SnakeState};
use crate::rules::world::{Direction, Point};

/// A good direction for the next step, unless every one is a crash.
pub(super) fn heading(state: &SnakeState, board: &SnakeBoard) -> Option<Direction> {
    if let Some(path) = shortest_path(&state.body, state.star?, board)
        && path_to_tail(&body_after_eating(&state.body, &path), board).is_some()
    {
        return Direction::ALL
            .into_iter()
            .find(|&heading| board.next(state.head(), heading) == path[0]);
    }
    let mut open = Direction::ALL.to_vec();
    open.retain(|&heading| state.obstacle(board, board.next(state.head(), heading)).is_none());
    // The longest way to the tail leaves the most room.
    open.into_iter().max_by_key(|&heading| {
        let mut body = state.body.clone();
        body.push_front(board.next(state.head(), heading));
        body.pop_back();
        path_to_tail(&body, board).map(|path| path.len())
    })
}

/// A snake that has a path to its own tail is never shut in.
fn path_to_tail(body: &VecDeque<Point>, board: &SnakeBoard) -> Option<Vec<Point>> {
    let tail = body[body.len() - 1];
    shortest_path(body, tail, board)
}

fn body_after_eating(body: &VecDeque<Point>, path: &[Point]) -> VecDeque<Point> {
    path.iter().rev().chain(body).take(body.len() + 1).copied().collect()
}

/// The cells from beside the head to a target. A cell of the body may be crossed once the tail has left it.
fn shortest_path(body: &VecDeque<Point>, target: Point, board: &SnakeBoard) -> Option<Vec<Point>> {
    let head = body[0];
    let free_after: HashMap<Point, usize> = body.iter().rev().copied().zip(1..).collect();
    let mut came_from = HashMap::from_iter([(head, head)]);
    let mut pending = VecDeque::from([(head, 0)]);
    while let Some((cell, steps)) = pending.pop_front() {
        if cell == target {
            let backwards = std::iter::successors(Some(cell), |cell| Some(came_from[cell]));
            let mut path: Vec<Point> = backwards.take(steps).collect();
            path.reverse();
            return Some(path);
        }
        for heading in Direction::ALL {
            let next = board.next(cell, heading);
            let is_taken = free_after.get(&next).is_some_and(|&wait| wait > steps + 1);
            if !is_taken && !board.is_wall(next) && !came_from.contains_key(&next) {
                came_from.insert(next, cell);
                pending.push_back((next, steps + 1));
            }
        }
    }
    None
}
