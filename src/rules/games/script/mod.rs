//! A story's own games, written in Rhai.

mod arithmetic;
pub mod comments;
mod data;
mod game;
mod program;
mod sandbox;
mod sketch;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use program::Program;

use super::{
    Allows, Arcade, Declaration, DeclaredFact, Form, GameKind, GameSettings, Given, Label, Outcome, OwnText, Refusal,
    Setting,
};
use super::{FactValues, GameMoment, TURN, outcome};
use crate::base::art::Art;
use crate::base::diagnostic::Diagnostic;
use crate::keys::Key;
use crate::rules::expr::{Type, Value};
use crate::rules::world::GameFact;

/// The move that only lets time pass.
pub const WAIT: &str = "wait";
/// The setting that every script has, unless it takes the name for one of its own.
const OPPONENT: &str = "opponent";
/// The columns and rows of a canvas that leaves room for a seat and a menu at 80×24.
pub const USUAL_SIZE: (i32, i32) = (52, 18);
/// The same with neither.
const LARGEST_SIZE: (i32, i32) = (80, 22);
/// What a score or a fact is taken to stay within.
const ANY: super::Bounds = -999_999_999..=999_999_999;

/// One of a game's `moves`.
#[derive(Debug)]
pub struct OwnMove {
    pub id: String,
    pub text: Arc<OwnText>,
    /// The keys that make it.
    pub keys: Vec<Key>,
}

impl OwnMove {
    /// How its first key is written, if it has any.
    pub fn cap(&self) -> String {
        self.keys.first().map(|key| key.cap()).unwrap_or_default()
    }
}

/// All that a story says of a game of its own.
#[derive(Debug)]
pub struct Script {
    pub program: Program,
    /// The constants at the top of the script.
    pub constants: BTreeMap<String, rhai::Dynamic>,
    /// Its settings, with their defaults.
    pub settings: Vec<(String, Value)>,
    /// How it can end, with the names that its script gives.
    pub outcomes: Vec<(String, Outcome)>,
    pub moves: Vec<OwnMove>,
    pub texts: Vec<(String, Arc<OwnText>)>,
    pub pictures: Vec<(String, Art)>,
    /// Its ticks a second, if it runs in real time.
    pub pace: Option<u32>,
    /// The columns and rows of its canvas.
    pub size: (i32, i32),
}

impl Script {
    /// The facts that a story can ask of it: the plain values of the state that it starts with.
    pub fn facts(self: &Arc<Self>) -> Result<Vec<GameFact>, Diagnostic> {
        let state = game::first_state(self, &GameSettings::default(), None)?;
        let fact = |(name, data)| {
            Some(GameFact {
                name: format!("game.{name}"),
                kind: game::plain_value(data)?.kind(),
            })
        };
        Ok(state.as_object().into_iter().flatten().filter_map(fact).collect())
    }

    /// The kind of game that it makes.
    pub fn kind(self: Arc<Self>, id: &str, [title, rules]: [Label; 2], mut facts: Vec<GameFact>) -> GameKind {
        if facts.iter().all(|fact| fact.name != TURN) {
            facts.push(GameFact {
                name: TURN.into(),
                kind: Type::Number,
            });
        }
        let setting = |(name, default): &(String, Value)| {
            let form = match default.kind() {
                Type::Number => Form::Number(i64::MIN, i64::MAX),
                Type::Flag => Form::Condition,
                Type::Text => Form::Text,
            };
            Setting::optional(name, form, "")
        };
        let mut settings: Vec<Setting> = self.settings.iter().map(setting).collect();
        if settings.iter().all(|setting| &*setting.name != OPPONENT) {
            settings.push(Setting::optional(OPPONENT, Form::Person, ""));
        }
        GameKind {
            name: id.to_owned(),
            title,
            rules,
            words: &[],
            outcomes: self.outcomes.iter().map(|&(_, outcome)| outcome).collect(),
            given_outcomes: &[],
            moments: &["move", super::TICK][..1 + usize::from(self.pace.is_some())],
            moves: self
                .moves
                .iter()
                .map(|known| known.id.clone())
                .chain([WAIT.into()])
                .collect(),
            commands: &[],
            lists_actions: false,
            facts,
            settings,
            allows: Allows::NOTHING,
            is_deadly: false,
            has_narration_panel: false,
            arcade: Some(Arcade { dials: &[], merit }),
            shows_gold: |_| false,
            check: |_, _| Ok(()),
            fits: |kind, _, _| fits(kind),
            declare: |kind, _, _, _| declare(kind),
            start: game::start,
            script: Some(self),
        }
    }

    /// A setting as the script gets it.
    fn setting(
        given: Option<&Given<i64>>,
        default: &Value,
        name: impl Fn(crate::base::id::TextId) -> String,
    ) -> rhai::Dynamic {
        let value = match given {
            Some(Given::Numbers(numbers)) => default.kind().value_of(numbers.first().copied().unwrap_or(0)),
            Some(Given::Word(word)) => Value::Text(word.clone()),
            Some(&Given::Text(text)) => Value::Text(name(text).into()),
            _ => default.clone(),
        };
        match value {
            Value::Number(number) => number.into(),
            Value::Flag(flag) => flag.into(),
            Value::Text(text) => text.to_string().into(),
        }
    }
}

/// Any win is better than any other result.
fn merit(outcome: Outcome, score: i64) -> (i64, crate::base::text::Phrase) {
    let score = score.clamp(*ANY.start(), *ANY.end());
    if outcome == Outcome::Win {
        (score + 3 * ANY.end(), outcome::WON_WITH)
    } else {
        (score, outcome::SCORED)
    }
}

fn fits(kind: &GameKind) -> Result<(), Refusal> {
    let (columns, rows) = kind.script.as_ref().map_or(USUAL_SIZE, |script| script.size);
    if columns <= LARGEST_SIZE.0 && rows <= LARGEST_SIZE.1 {
        return Ok(());
    }
    let message = format!("this game's canvas is {columns}×{rows}, and at 80×24 there is room for 80×22");
    Err(Refusal {
        setting: "",
        message,
        hint: "give it a smaller `size`",
    })
}

/// Nothing is known of a script but its outcomes, so anything may come of it.
fn declare(kind: &GameKind) -> Declaration {
    let fact = |GameFact { name, kind }: &GameFact| {
        let values = match kind {
            Type::Number => FactValues::Numbers(ANY),
            Type::Flag => FactValues::Numbers(0..=1),
            Type::Text => FactValues::AnyText,
        };
        DeclaredFact::new(name, kind.blank(), values)
    };
    let moments: Vec<&[GameMoment]> = [
        &[GameMoment::Named("move"), GameMoment::TurnOver][..],
        &[GameMoment::Named(super::TICK)],
    ][..kind.moments.len()]
        .into();
    Declaration {
        facts: kind.facts.iter().map(fact).collect(),
        last_moments: kind
            .outcomes
            .iter()
            .flat_map(|&outcome| moments.iter().map(move |&moments| (outcome, moments)))
            .collect(),
        moments,
        is_opaque: true,
        ..Declaration::scoring(ANY, kind.outcomes.iter().map(|&outcome| (outcome, ANY)))
    }
}
