//! Saves of format 1, and their migration. It had the running game beside the frames, not among them.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Summary;
use super::format::{self, Anchor, SavedDice, SavedLine, SavedPortrait, SavedResult, SavedWaiting, SavedWorld};

#[derive(Deserialize)]
pub struct Save {
    story: String,
    summary: Summary,
    now: Moment,
    waiting: SavedWaiting,
    line: Option<SavedLine>,
    unfinished: Option<SavedLine>,
    game: Option<Game>,
    entries: Vec<Moment>,
    checkpoint: Option<Moment>,
    outlines: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct Moment {
    at: Anchor,
    frames: Vec<Frame>,
    world: SavedWorld,
    dice: SavedDice,
    background: Option<String>,
    portraits: [Option<(String, Option<String>)>; 3],
}

#[derive(Deserialize)]
struct Frame {
    at: Anchor,
    /// What was interrupted; a call has none.
    waiting: Option<SavedWaiting>,
    line: Option<SavedLine>,
    outcome: Option<String>,
}

#[derive(Deserialize)]
struct Game {
    at: Anchor,
    numbers: BTreeMap<String, Vec<i64>>,
    state: String,
    fired: Vec<Anchor>,
    before: Moment,
    verdict: Option<SavedResult>,
}

impl From<Save> for super::Save {
    fn from(old: Save) -> Self {
        let mut now = format::SavedMoment::from(old.now);
        if let Some(Game {
            at,
            numbers,
            state,
            fired,
            before,
            verdict,
        }) = old.game
        {
            // The game began on top of the frames that there were just before it.
            let depth = before.frames.len().min(now.frames.len());
            let game = format::SavedGame {
                at,
                numbers,
                state,
                fired,
                agenda: Default::default(),
                before: before.into(),
                result: verdict,
            };
            now.frames.insert(depth, format::SavedFrame::Game(Box::new(game)));
        }
        // It did not count steps. A line takes about four seconds to read, and every visit took at least one.
        let visits = now
            .world
            .visits
            .values()
            .fold(0u64, |sum, visits| sum.saturating_add(visits.unsigned_abs()));
        Self {
            story: old.story,
            summary: Summary {
                steps: visits.max(old.summary.seconds / 4),
                ..old.summary
            },
            effects: None,
            backlog: Vec::new(),
            now,
            waiting: old.waiting,
            line: old.line,
            unfinished: old.unfinished,
            entries: old.entries.into_iter().map(Into::into).collect(),
            checkpoint: old.checkpoint.map(Into::into),
            outlines: old.outlines,
        }
    }
}

impl From<Moment> for format::SavedMoment {
    fn from(
        Moment {
            at,
            frames,
            world,
            dice,
            background,
            portraits,
        }: Moment,
    ) -> Self {
        // A `during` was stored as an interruption of the game's move, and comes back just as well as one.
        let frame = |Frame {
                         at,
                         waiting,
                         line,
                         outcome,
                     }| match waiting {
            Some(waiting) => format::SavedFrame::Interrupt {
                at,
                waiting,
                line,
                outcome,
            },
            None => format::SavedFrame::Call {
                at,
                outcome,
                shadowed: BTreeMap::new(),
            },
        };
        let portraits = portraits.map(|side| side.map(|(who, face)| SavedPortrait { who, face }));
        Self {
            at,
            frames: frames.into_iter().map(frame).collect(),
            world,
            dice,
            background,
            portraits,
            shows_map: false,
            music: None,
        }
    }
}
