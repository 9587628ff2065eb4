//! The keys that steer on a map, and in a game on a grid.

use crate::keys::Key::{self, Char, Down, Left, Right, Up};
use crate::rules::world::Direction;

/// An arrow, a WASD key and a vi key for each direction, in the order of [`Direction::ALL`].
pub const KEYS: [Key; 12] = [
    Up,
    Char('w'),
    Char('k'),
    Right,
    Char('d'),
    Char('l'),
    Down,
    Char('s'),
    Char('j'),
    Left,
    Char('a'),
    Char('h'),
];

/// The direction that a key steers in, if it steers.
pub fn direction_of(key: Key) -> Option<Direction> {
    let keys_per_direction = KEYS.len() / Direction::ALL.len();
    let index = KEYS.iter().position(|&steering_key| steering_key == key)?;
    Some(Direction::ALL[index / keys_per_direction])
}
