//! The step `move`, and the places on a map that steps can name.

use super::Map;
use crate::base::id::CharacterId;
use crate::rules::world::{Direction, Point};

/// One of a map's things or spots, by its index among those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum MapPlace {
    Thing(usize),
    Spot(usize),
}

/// Whom a `move` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mover {
    /// The map's thing with this index.
    Thing(usize),
    /// A companion, or a visitor.
    Character(CharacterId),
    /// The player, who alone stays where a move has led.
    Player,
    /// The camera.
    View,
}

/// What a `move` has as its `to` or its `from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum MoveTarget {
    Place(MapPlace),
    Player,
}

/// A `move` step.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "fields are named as authors write them")]
pub struct FigureMove {
    pub who: Mover,
    pub to: Option<MoveTarget>,
    pub from: Option<MoveTarget>,
    pub facing: Option<Direction>,
    pub waits: bool,
}

impl FigureMove {
    /// Where it puts the player, if it does.
    pub fn players_destination(&self) -> Option<MapPlace> {
        match (self.who, self.to) {
            (Mover::Player, Some(MoveTarget::Place(place))) => Some(place),
            _ => None,
        }
    }
}

impl MapPlace {
    /// Its index among the things, if it is one.
    pub fn thing(self) -> Option<usize> {
        match self {
            Self::Thing(thing) => Some(thing),
            Self::Spot(_) => None,
        }
    }
}

impl Map {
    /// The cells where a player may arrive at a place. The first of them that is free counts, or else the last.
    pub fn landings_at(&self, place: MapPlace) -> Vec<Point> {
        match place {
            MapPlace::Thing(thing) => self.landings(thing),
            MapPlace::Spot(spot) => vec![self.spots[spot].cell],
        }
    }
}
