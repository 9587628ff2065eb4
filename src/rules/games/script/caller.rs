//! Calls the functions of a game's script, and checks that each gives what it must.

use std::sync::Arc;

use rhai::{Array, Dynamic, Map};
use serde_json::Value as Json;

use super::drawing::{DrawCommand, ScriptCanvas};
use super::sandbox::{ScriptCall, ScriptFailure, fatal};
use super::{Script, WAIT, data};
use crate::base::audio::Clip;
use crate::base::diagnostic::{Diagnostic, excerpt};
use crate::base::text::{self, Language};
use crate::rules::expr::Value;
use crate::rules::games::Outcome;
use crate::rules::world::Dice;

/// What one of a script's operations costs, in the units of a move's `work`.
const WORK_PER_OPERATION: usize = 16;

/// All that a script says of one state.
#[derive(Clone, Debug)]
pub struct ScriptReport {
    /// The language of its words.
    pub(super) language: Language<'static>,
    /// The legal moves, as indexes of the game's moves.
    pub(super) legal_moves: Vec<usize>,
    pub(super) outcome: Option<Outcome>,
    pub(super) score: i64,
    /// What `describe` gave.
    pub lines: Vec<String>,
    /// What `draw` did.
    pub drawing: Vec<DrawCommand>,
}

/// Calls into one script, and keeps count of its work.
pub(super) struct ScriptCaller<'a> {
    script: &'a Arc<Script>,
    language: Language<'static>,
    /// Whether a report needs the game's words and its picture.
    pub is_watched: bool,
    /// The work of all calls so far, failed ones included.
    pub work: usize,
    /// The sounds that all calls so far have asked for.
    pub sounds: Vec<Clip>,
    /// What the latest call drew.
    drawing: Vec<DrawCommand>,
}

impl<'a> ScriptCaller<'a> {
    pub fn new(script: &'a Arc<Script>, language: Language) -> Self {
        Self {
            script,
            language: language.without_lexicon(),
            is_watched: true,
            work: 0,
            sounds: Vec::new(),
            drawing: Vec::new(),
        }
    }

    /// The state that the game starts in, with a value for each of its settings.
    pub fn start(&mut self, settings: &[(String, Value)], dice: &mut Dice) -> Result<Json, Diagnostic> {
        let mut map = Map::new();
        for (name, value) in settings {
            map.insert(name.into(), data::from_story_value(value));
        }
        self.call_for_state("start", vec![Dynamic::from_map(map)], dice)
    }

    /// The state after a move.
    pub fn apply(&mut self, state: &Json, move_id: &str, dice: &mut Dice) -> Result<Json, Diagnostic> {
        self.call_for_state("apply", vec![data::from_json(state), move_id.into()], dice)
    }

    /// The state after one tick of the game's clock.
    pub fn tick(&mut self, state: &Json, dice: &mut Dice) -> Result<Json, Diagnostic> {
        self.call_for_state("tick", vec![data::from_json(state)], dice)
    }

    /// The id of the move that the script's `hint` gives for a state.
    pub fn hint(&mut self, state: &Json) -> Option<String> {
        let given = self.ask("hint", &data::from_json(state), Ok).ok()?;
        given.into_string().ok()
    }

    /// Asks the script all that it has to say of a state.
    pub fn report(&mut self, state: &Json) -> Result<ScriptReport, Diagnostic> {
        let script = self.script;
        let state = data::from_json(state);
        let outcome = self.ask("outcome", &state, |given| read_outcome(script, &given))?;
        let legal_moves = if outcome.is_none() {
            self.ask("moves", &state, |given| read_moves(script, &given))?
        } else {
            Vec::new()
        };
        let score = if script.keeps_score() {
            self.ask("score", &state, |given| read_score(&given))?
        } else {
            0
        };
        let mut lines = Vec::new();
        let mut drawing = Vec::new();
        if self.is_watched {
            lines = self.ask("describe", &state, read_description)?;
            if script.draws() {
                drawing = self.draw(state)?;
            }
        }
        Ok(ScriptReport {
            language: self.language,
            legal_moves,
            outcome,
            score,
            lines,
            drawing,
        })
    }

    fn draw(&mut self, state: Dynamic) -> Result<Vec<DrawCommand>, Diagnostic> {
        self.call("draw", vec![state, Dynamic::from(ScriptCanvas)], None, |_| Ok(()))?;
        Ok(std::mem::take(&mut self.drawing))
    }

    /// Calls a function that only reads the state, and so may not throw the dice.
    fn ask<T>(
        &mut self,
        function: &str,
        state: &Dynamic,
        read: impl FnOnce(Dynamic) -> Result<T, ScriptFailure>,
    ) -> Result<T, Diagnostic> {
        self.call(function, vec![state.clone()], None, read)
    }

    /// Calls a function that gives a new state.
    fn call_for_state(&mut self, function: &str, arguments: Vec<Dynamic>, dice: &mut Dice) -> Result<Json, Diagnostic> {
        self.call(function, arguments, Some(dice), |given| {
            if !given.is_map() {
                let wanted = "the game's state, a map such as `game` on a last line with no `;`";
                return Err(wrong_result(function, wanted, &given));
            }
            data::to_json(given)
        })
    }

    /// Calls a function, and has `read` make sense of what it gives.
    fn call<T>(
        &mut self,
        function: &str,
        arguments: Vec<Dynamic>,
        dice: Option<&mut Dice>,
        read: impl FnOnce(Dynamic) -> Result<T, ScriptFailure>,
    ) -> Result<T, Diagnostic> {
        // The call throws a copy of the dice, since Rhai's functions cannot borrow.
        let mut call = ScriptCall::new(self.script, self.language, dice.as_deref().cloned());
        let result = self.script.program.call(function, arguments, &mut call, read);
        if let Some(dice) = dice
            && let Some(thrown) = call.dice
        {
            *dice = thrown;
        }
        self.work += WORK_PER_OPERATION * call.operations as usize;
        self.drawing = call.drawing;
        for index in call.sounds {
            let (_, clip) = &self.script.sounds[index];
            self.sounds.push(clip.clone());
        }
        result
    }
}

fn read_outcome(script: &Script, given: &Dynamic) -> Result<Option<Outcome>, ScriptFailure> {
    let Ok(name) = given.clone().into_string() else {
        return Err(wrong_result(
            "outcome",
            "a text, which is \"\" while the game runs",
            given,
        ));
    };
    match script.outcomes.iter().find(|(known, _)| *known == name) {
        Some(&(_, outcome)) => Ok(Some(outcome)),
        None if name.is_empty() => Ok(None),
        None => Err(undeclared(&name, "outcomes")),
    }
}

fn read_moves(script: &Script, given: &Dynamic) -> Result<Vec<usize>, ScriptFailure> {
    let Some(ids) = given.clone().try_cast::<Array>() else {
        return Err(wrong_result("moves", "an array of ids", given));
    };
    let mut moves = Vec::new();
    for id in ids.iter().map(Dynamic::to_string) {
        // In real time, waiting is offered whether or not the script lists it.
        if id == WAIT && script.runs_in_real_time() {
            continue;
        }
        let index = script.index_of_move(&id).ok_or_else(|| undeclared(&id, "moves"))?;
        if !moves.contains(&index) {
            moves.push(index);
        }
    }
    if moves.is_empty() && !script.runs_in_real_time() {
        return Err(fatal("this gave no moves, and yet the game has no outcome"));
    }
    Ok(moves)
}

fn read_score(given: &Dynamic) -> Result<i64, ScriptFailure> {
    given
        .as_int()
        .map_err(|_| wrong_result("score", "a whole number", given))
}

/// The lines of a description, without anything that a terminal would obey.
fn read_description(given: Dynamic) -> Result<Vec<String>, ScriptFailure> {
    let parts = given.clone().try_cast::<Array>().unwrap_or_else(|| vec![given]);
    let mut texts = Vec::new();
    for part in parts {
        let Ok(text) = part.clone().into_string() else {
            return Err(wrong_result("describe", "a text, or an array of texts", &part));
        };
        texts.push(text);
    }
    Ok(text::clean(&texts.join("\n")).lines().map(str::to_owned).collect())
}

fn wrong_result(function: &str, wanted: &str, given: &Dynamic) -> ScriptFailure {
    let given = if given.is_unit() {
        "nothing".into()
    } else {
        format!("`{}`", excerpt(&given.to_string()))
    };
    fatal(format!("`{function}` must give {wanted}, but gave {given}"))
}

fn undeclared(name: &str, section: &str) -> ScriptFailure {
    fatal(format!("this gave `{name}`, which is not among the game's `{section}`"))
}
