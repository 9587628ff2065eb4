//! Which way the player faces on a map, and where their companions stand. No rule depends on either.

use crate::rules::world::{Direction, Point};
use crate::story::Map;

/// The most companions who are drawn.
const MAX_COMPANIONS: usize = 8;

/// The party as it walks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Procession {
    /// The way that the player faces.
    pub heading: Direction,
    /// The cells that the player has come by, the latest first. Companions stand on them in order.
    pub trail: Vec<Point>,
}

impl Procession {
    /// The last companion needs one more cell, to know which way they came.
    pub const LONGEST_TRAIL: usize = MAX_COMPANIONS + 1;

    /// A party that has just come to a cell. Companions line up behind the player, or else beside, as far as there is floor.
    pub fn lined_up(map: &Map, player: Point, heading: Direction) -> Self {
        let mut trail = Vec::new();
        let mut last = player;
        while trail.len() < Self::LONGEST_TRAIL {
            let is_free = |cell: &Point| {
                map.grid.piece(*cell).is_some()
                    && map.grid.patch_at(*cell).is_none()
                    && *cell != player
                    && !trail.contains(cell)
            };
            let behind_or_beside =
                [heading.opposite(), heading.turned(1), heading.turned(3)].map(|side| side.from(last));
            let Some(next) = behind_or_beside.into_iter().find(is_free) else {
                break;
            };
            trail.push(next);
            last = next;
        }
        Self { heading, trail }
    }

    /// Follows a step of the player's to the next cell.
    pub fn advance(&mut self, from: Point, to: Point) {
        self.heading = Direction::between(from, to).unwrap_or(self.heading);
        self.trail.insert(0, from);
        self.trail.truncate(Self::LONGEST_TRAIL);
    }

    /// The cell of the party's member at some place in its order, and the way they face. Those for whom there is no room
    /// yet stand with the last for whom there is.
    pub fn place_of(&self, rank: usize, player: Point) -> Option<(Point, Direction)> {
        if rank > MAX_COMPANIONS {
            return None;
        }
        let Some(index) = rank.min(self.trail.len()).checked_sub(1) else {
            return Some((player, self.heading));
        };
        let cell = self.trail[index];
        let came_from = self.trail.get(index + 1);
        let facing = came_from.and_then(|&from| Direction::between(from, cell));
        Some((cell, facing.unwrap_or(self.heading)))
    }
}
