//! What the engine knows of a script's game before it starts.

use std::sync::Arc;

use super::caller::ScriptCaller;
use super::game::{self, MOVED, OPPONENT};
use super::{Script, WAIT, data};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Language, Phrase};
use crate::rules::expr::Type;
use crate::rules::games::{
    Allows, Arcade, Bounds, Declaration, DeclaredFact, FactValues, Form, GameKind, GameMoment, Label, Outcome, Refusal,
    Setting, TICK, TURN, outcome,
};
use crate::rules::world::{Dice, GameFact};

/// The columns of the largest canvas that fits 80×24, with no seat and no menu.
const MAX_COLUMNS: i32 = 80;
/// The rows of the largest canvas that fits 80×24, with no seat and no menu.
const MAX_ROWS: i32 = 22;
/// What a script's score and facts are taken to stay within, either side of 0.
const MAX_NUMBER: i64 = 999_999_999;
const ANY_NUMBER: Bounds = -MAX_NUMBER..=MAX_NUMBER;

impl Script {
    /// The facts that a story can ask of the game: the plain values of the state that it starts with by default.
    pub fn facts(self: &Arc<Self>) -> Result<Vec<GameFact>, Diagnostic> {
        let mut caller = ScriptCaller::new(self, Language::default());
        let state = caller.start(&self.settings, &mut Dice::seeded(0))?;
        let mut facts = Vec::new();
        for (name, field) in state.as_object().into_iter().flatten() {
            if let Some(value) = data::plain_value(field) {
                facts.push(GameFact {
                    name: format!("game.{name}"),
                    kind: value.kind(),
                });
            }
        }
        Ok(facts)
    }

    /// The script as one of the games that `play` can name.
    pub fn kind(self: Arc<Self>, id: &str, [title, rules]: [Label; 2], mut facts: Vec<GameFact>) -> GameKind {
        if facts.iter().all(|fact| fact.name != TURN) {
            facts.push(GameFact {
                name: TURN.into(),
                kind: Type::Number,
            });
        }
        let own_moves = self.moves.iter().map(|known| known.id.as_str());
        GameKind {
            name: id.to_owned(),
            title,
            rules,
            words: &[],
            outcomes: self.outcomes.iter().map(|&(_, outcome)| outcome).collect(),
            given_outcomes: &[],
            moments: if self.runs_in_real_time() {
                &["move", TICK]
            } else {
                &["move"]
            },
            moves: own_moves.chain([WAIT]).map(String::from).collect(),
            commands: &[],
            lists_actions: false,
            facts,
            settings: self.declared_settings(),
            allows: Allows::NOTHING,
            is_deadly: false,
            has_narration_panel: false,
            arcade: Some(Arcade { options: &[], rank }),
            shows_gold: |_| false,
            check: |_, _| Ok(()),
            fits: |kind, _, _| fits(kind),
            declare: |kind, _, _, _| declare(kind),
            start: game::start,
            script: Some(self),
        }
    }

    /// What `with` takes: each setting in the type of its default, and an opponent unless a setting has that name.
    fn declared_settings(&self) -> Vec<Setting> {
        let mut settings = Vec::new();
        for (name, default) in &self.settings {
            let form = match default.kind() {
                Type::Number => Form::Number(i64::MIN, i64::MAX),
                Type::Flag => Form::Condition,
                Type::Text => Form::Text,
            };
            settings.push(Setting::optional(name, form, ""));
        }
        if self.settings.iter().all(|(name, _)| name != OPPONENT) {
            settings.push(Setting::optional(OPPONENT, Form::Person, ""));
        }
        settings
    }
}

/// Any win is better than any other result.
fn rank(outcome: Outcome, score: i64) -> (i64, Phrase) {
    let score = score.clamp(-MAX_NUMBER, MAX_NUMBER);
    if outcome == Outcome::Win {
        (score + 3 * MAX_NUMBER, outcome::WON_WITH)
    } else {
        (score, outcome::SCORED)
    }
}

fn fits(kind: &GameKind) -> Result<(), Refusal> {
    let Some(script) = &kind.script else {
        return Ok(());
    };
    let (columns, rows) = script.size;
    if columns <= MAX_COLUMNS && rows <= MAX_ROWS {
        return Ok(());
    }
    Err(Refusal {
        setting: "",
        message: format!("this game's canvas is {columns}×{rows}, and at 80×24 there is room for 80×22"),
        hint: "give it a smaller `size`",
    })
}

/// Nothing is known of a script but its outcomes, so anything may come of it.
fn declare(kind: &GameKind) -> Declaration {
    let mut moments = vec![MOVED];
    if kind.moments.contains(&TICK) {
        moments.push(&[GameMoment::Named(TICK)]);
    }
    let mut last_moments = Vec::new();
    for &outcome in &kind.outcomes {
        last_moments.extend(moments.iter().map(|&group| (outcome, group)));
    }
    let results = kind.outcomes.iter().map(|&outcome| (outcome, ANY_NUMBER));
    Declaration {
        facts: kind.facts.iter().map(with_any_value).collect(),
        moments,
        last_moments,
        is_opaque: true,
        ..Declaration::scoring(ANY_NUMBER, results)
    }
}

fn with_any_value(fact: &GameFact) -> DeclaredFact {
    let values = match fact.kind {
        Type::Number => FactValues::Numbers(ANY_NUMBER),
        Type::Flag => FactValues::Numbers(0..=1),
        Type::Text => FactValues::AnyText,
    };
    DeclaredFact::new(&fact.name, fact.kind.blank(), values)
}
