//! Saves of format 1. It had the running game beside the frames, not among them.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::play::progress::save::format::{
    SavedAgenda, SavedAnchor, SavedDice, SavedFrame, SavedGame, SavedLine, SavedMoment, SavedPortrait, SavedResult,
    SavedWaiting, SavedWorld,
};
use crate::play::progress::save::{Save, Summary};

/// About how many seconds a line takes to read.
const SECONDS_PER_STEP: u64 = 4;

#[derive(Deserialize)]
pub struct SaveV1 {
    story: String,
    summary: Summary,
    now: MomentV1,
    waiting: SavedWaiting,
    line: Option<SavedLine>,
    unfinished: Option<SavedLine>,
    game: Option<GameV1>,
    entries: Vec<MomentV1>,
    checkpoint: Option<MomentV1>,
    outlines: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct MomentV1 {
    at: SavedAnchor,
    frames: Vec<FrameV1>,
    world: SavedWorld,
    dice: SavedDice,
    background: Option<String>,
    portraits: [Option<(String, Option<String>)>; 3],
}

#[derive(Deserialize)]
struct FrameV1 {
    at: SavedAnchor,
    /// What was interrupted; a call has none.
    waiting: Option<SavedWaiting>,
    line: Option<SavedLine>,
    outcome: Option<String>,
}

#[derive(Deserialize)]
struct GameV1 {
    at: SavedAnchor,
    numbers: BTreeMap<String, Vec<i64>>,
    state: String,
    fired: Vec<SavedAnchor>,
    before: MomentV1,
    verdict: Option<SavedResult>,
}

impl From<SaveV1> for Save {
    fn from(old: SaveV1) -> Self {
        let mut now = SavedMoment::from(old.now);
        if let Some(game) = old.game {
            // The game began on top of the frames that there were just before it.
            let depth = game.before.frames.len().min(now.frames.len());
            now.frames.insert(depth, SavedFrame::Game(Box::new(game.into())));
        }
        // The format did not count steps, but every visit took at least one.
        let visits = now
            .world
            .visits
            .values()
            .map(|visits| visits.unsigned_abs())
            .fold(0, u64::saturating_add);
        let steps = visits.max(old.summary.seconds / SECONDS_PER_STEP);
        Self {
            story: old.story,
            summary: Summary { steps, ..old.summary },
            effects: None,
            backlog: Vec::new(),
            now,
            waiting: old.waiting,
            line: old.line,
            unfinished: old.unfinished,
            entries: old.entries.into_iter().map(SavedMoment::from).collect(),
            checkpoint: old.checkpoint.map(SavedMoment::from),
            outlines: old.outlines,
        }
    }
}

impl From<GameV1> for SavedGame {
    fn from(old: GameV1) -> Self {
        Self {
            at: old.at,
            numbers: old.numbers,
            state: old.state.into(),
            fired: old.fired,
            agenda: SavedAgenda::default(),
            before: old.before.into(),
            result: old.verdict,
        }
    }
}

impl From<FrameV1> for SavedFrame {
    /// A `during` was stored as an interruption of the game's move, and comes back just as well as one.
    fn from(old: FrameV1) -> Self {
        match old.waiting {
            Some(waiting) => Self::Interrupt {
                at: old.at,
                waiting,
                line: old.line,
                outcome: old.outcome,
            },
            None => Self::Call {
                at: old.at,
                outcome: old.outcome,
                shadowed: BTreeMap::new(),
            },
        }
    }
}

impl From<MomentV1> for SavedMoment {
    fn from(old: MomentV1) -> Self {
        let mut world = old.world;
        // The format left equipment on those who had left the party.
        for (name, member) in &mut world.members {
            if !world.party.contains(name) {
                member.worn.clear();
            }
        }
        Self {
            at: old.at,
            frames: old.frames.into_iter().map(SavedFrame::from).collect(),
            world,
            dice: old.dice,
            background: old.background,
            wardrobe: Default::default(),
            portraits: old
                .portraits
                .map(|side| side.map(|(who, face)| SavedPortrait { who, face })),
            shows_map: false,
            music: None,
        }
    }
}
