//! Who is on a map and may move: the party, the roamers, and whoever a `move` has staged.

use super::motion::Walker;
use crate::base::id::CharacterId;
use crate::play::controller::{Surroundings, Walking};
use crate::rules::world::{Direction, Point};
use crate::story::Mover;

/// What somebody is drawn as.
#[derive(Clone, Copy)]
pub enum ActorRole {
    /// The party's first member, if it has any.
    Player(Option<CharacterId>),
    /// A companion or a visitor, with a number that chooses their colour if they have none.
    Character(CharacterId, usize),
    /// The map's thing with this index, and the one of its cells that this is.
    Thing(usize, Point),
}

/// Somebody who may move, at the cell where the story has them.
#[derive(Clone, Copy)]
pub struct Actor {
    pub walker: Walker,
    pub role: ActorRole,
    pub cell: Point,
    pub facing: Direction,
}

/// Everybody who may move. Of those in one row, the later is in front, and so the player comes last.
pub fn actors(walk: &Walking, party: &[CharacterId], surroundings: &Surroundings) -> Vec<Actor> {
    let things = &surroundings.map.things;
    let mut actors = Vec::new();
    for roamer in walk.roamers.all.iter().filter(|roamer| !has_left(walk, roamer.home)) {
        if let Some(thing) = surroundings.roaming(roamer)
            && !surroundings.is_concealed(thing)
        {
            actors.push(Actor {
                walker: Walker::Roamer(roamer.home),
                role: ActorRole::Thing(thing, roamer.home),
                cell: roamer.cell,
                facing: roamer.facing.unwrap_or(things[thing].facing),
            });
        }
    }
    for figure in &walk.staging {
        let role = match figure.who {
            Mover::Thing(thing) => ActorRole::Thing(thing, figure.home.unwrap_or(figure.cell)),
            Mover::Character(who) if !party.contains(&who) => ActorRole::Character(who, 0),
            _ => continue,
        };
        actors.push(Actor {
            walker: Walker::Named(figure.who),
            role,
            cell: figure.cell,
            facing: figure.facing,
        });
    }
    for rank in (0..party.len().max(1)).rev() {
        let member = party.get(rank).copied();
        let (usual_name, role) = match member {
            Some(who) if rank > 0 => (Mover::Character(who), ActorRole::Character(who, rank)),
            _ => (Mover::Player, ActorRole::Player(member)),
        };
        if let Some(figure) = member.and_then(|who| walk.staged(Mover::Character(who))) {
            actors.push(Actor {
                walker: Walker::Named(figure.who),
                role,
                cell: figure.cell,
                facing: figure.facing,
            });
        } else if let Some((cell, facing)) = walk.procession.place_of(rank, walk.stand.cell) {
            actors.push(Actor {
                walker: Walker::Named(usual_name),
                role,
                cell,
                facing,
            });
        }
    }
    actors
}

/// Whether the thing that has its home on a cell is staged, and so is not to be drawn there.
pub fn has_left(walk: &Walking, home: Point) -> bool {
    walk.staging.iter().any(|figure| figure.home == Some(home))
}
