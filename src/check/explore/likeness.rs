//! What tells one state from another, as far as the story's course can hang on it.

use std::hash::{BuildHasher, Hash};

use super::facts::{self, Fact, stats};
use super::moves::Guide;
use crate::expr::{Read, Value};
use crate::scene::{Frame, State, Waiting};
use crate::story::CheatScope;

pub fn hash(thing: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(thing)
}

/// One fact that still matters.
#[derive(Clone, Copy)]
pub struct Part {
    pub fact: usize,
    /// A hash of its value.
    pub exact: u64,
    /// Where its value lies among the constants that it meets.
    pub side: u64,
    /// Whether that is another side than at the start.
    pub has_moved: bool,
    /// Its value, if it is a number that has far to climb.
    pub height: Option<i64>,
    /// Whether no other value has the same hash on purpose.
    is_exact: bool,
}

impl Part {
    pub fn of(number: usize, fact: &Fact, value: &Value) -> Self {
        let (exact, is_exact) = match *value {
            Value::Number(value) if value > fact.cap && fact.is_simple && fact.only_grows => {
                (hash((number, Value::Number(fact.cap))), true)
            }
            // Far from any constant, numbers are told apart only by their size.
            Value::Number(value) if value.saturating_abs() > fact.cap => {
                (hash((number, value.signum(), if fact.is_simple { 0 } else { value.unsigned_abs().ilog2() })), false)
            }
            _ => (hash((number, value)), true),
        };
        let height = (fact.cap > 16).then(|| value.number().min(fact.cap));
        Self { fact: number, exact, side: side(fact, value), has_moved: false, height, is_exact }
    }
}

pub struct Likeness {
    /// Position, calls, party, and the state of cheats and of the running game. Dice and staging are left out.
    place: u64,
    pub parts: Vec<Part>,
    /// Whether states that are alike in this are sure to go on alike.
    pub is_exact: bool,
}

fn side(fact: &Fact, value: &Value) -> u64 {
    match value {
        Value::Number(_) => {
            2 * fact.constants.range(..value).count() as u64 + u64::from(fact.constants.contains(value))
        }
        _ => hash(value),
    }
}

impl Likeness {
    pub fn of(guide: &Guide, state: &State) -> Self {
        let (story, now, world) = (guide.story, &state.now, &state.now.world);
        let frame = |frame: &Frame| {
            (
                frame.step(),
                if let Frame::Interrupt { waiting, outcome, .. } = frame { Some((*waiting, *outcome)) } else { None },
            )
        };
        let by_place = story
            .cheats
            .iter()
            .any(|(_, cheat)| cheat.only.iter().any(|venue| matches!(venue, CheatScope::Background(_))));
        let spent: Vec<_> = story.cheats.iter().map(|(id, cheat)| cheat.once && world.cheats[id]).collect();
        let game =
            state.game().map(|running| (running.step, &running.fired, running.settings.numbers().collect::<Vec<_>>()));
        let frames: Vec<_> = now.frames.iter().map(frame).collect();
        let place =
            hash((now.at, state.waiting, frames, &world.party, by_place.then_some(now.stage.background), spent, game));

        let matters = |&(number, fact): &(usize, &Fact)| match state.waiting {
            Waiting::Ended(_) => matches!(fact.read, Read::Reached(_)),
            _ => guide.live.has(now.at, number) || now.frames.iter().any(|frame| guide.live.has(frame.step(), number)),
        };
        let mut is_exact = true;
        let part = |(number, fact): (usize, &Fact)| {
            let (value, (opening, as_it_was)) = (facts::value(story, world, fact.read), &guide.opening[number]);
            let mut part = if value == *opening { *as_it_was } else { Part::of(number, fact, &value) };
            if fact.read == stats() {
                part.exact = hash((number, world.members.iter().map(|(_, member)| member).collect::<Vec<_>>()));
            }
            is_exact &= part.is_exact;
            Part { has_moved: part.side != as_it_was.side, ..part }
        };
        let mut parts = Vec::with_capacity(guide.facts.all.len());
        parts.extend(guide.facts.all.iter().enumerate().filter(matters).map(part));
        Self { place, parts, is_exact }
    }

    /// Two hashes, so that among millions of states no two are taken for one.
    pub fn key(&self) -> u128 {
        let half =
            |seed: u64| self.parts.iter().fold(hash((seed, self.place)), |sum, part| hash((sum, part.exact, seed)));
        u128::from(half(1)) << 64 | u128::from(half(2))
    }
}
