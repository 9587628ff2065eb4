//! A script's game in a save. It goes on only with the very script that it was saved with.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::ScriptGame;
use super::caller::ScriptCaller;
use crate::rules::games::Savable;
use crate::rules::world::Presenter;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct SavedScriptGame {
    /// The fingerprint of the script, as text since JSON has no such large numbers.
    script: String,
    state: Arc<Json>,
    turns: i64,
    owes_tick: bool,
}

impl Savable for ScriptGame {
    type Saved = SavedScriptGame;

    fn to_saved(&self) -> SavedScriptGame {
        SavedScriptGame {
            script: self.script.program.fingerprint.to_string(),
            state: self.state.clone(),
            turns: self.turns,
            owes_tick: self.owes_tick,
        }
    }

    fn resumed(&self, saved: SavedScriptGame, presenter: Presenter) -> Option<Self> {
        if saved.script != self.script.program.fingerprint.to_string() {
            return None;
        }
        let report = ScriptCaller::new(&self.script, presenter.language)
            .report(&saved.state)
            .ok()?;
        Some(Self {
            state: saved.state,
            report: Arc::new(report),
            turns: saved.turns,
            owes_tick: saved.owes_tick,
            ..self.clone()
        })
    }
}
