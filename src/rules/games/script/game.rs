//! A script's game in progress. After each move the script is asked all that anything will want to know, since only a move
//! can report a fault.

use std::sync::Arc;

use serde_json::Value as Json;

use super::caller::{ScriptCaller, ScriptReport};
use super::{Script, WAIT, data};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Language, common_words};
use crate::rules::expr::Value;
use crate::rules::games::{
    Game, GameKind, GameMoment, GameSettings, Given, Label, Move, MoveContext, Offer, Outcome, Person, Prompt, Refusal,
    Settlement, Started, TICK, TURN,
};
use crate::rules::world::{Dice, GameFact, Presenter};

/// The setting that every script has, unless it takes the name for one of its own.
pub(super) const OPPONENT: &str = "opponent";
/// The moments of any move but waiting.
pub(super) const MOVED: &[GameMoment] = &[GameMoment::Named("move"), GameMoment::TurnOver];

/// A game that one of a story's scripts runs.
#[derive(Clone, Debug)]
pub struct ScriptGame {
    pub(super) script: Arc<Script>,
    pub(super) title: Label,
    pub(super) opponent: Option<Person>,
    pub(super) facts: Arc<[GameFact]>,
    /// The script's own state.
    pub(super) state: Arc<Json>,
    /// What the script says of `state`.
    pub(super) report: Arc<ScriptReport>,
    /// The moves made, waiting aside.
    pub(super) turns: i64,
    /// Whether the tick that follows a move has yet to come.
    pub(super) owes_tick: bool,
}

/// Starts a script's game. If the script fails, its fault is left in `cx`, and says more than the refusal does.
pub(super) fn start(kind: &GameKind, settings: &GameSettings, cx: &mut MoveContext) -> Started {
    let refusal = || Refusal {
        setting: "",
        message: "its script has failed".into(),
        hint: "",
    };
    let script = kind.script.clone().ok_or_else(refusal)?;
    let values = setting_values(&script, settings, cx.presenter());
    let (state, report) = next_state(&script, cx, |caller, dice| caller.start(&values, dice)).ok_or_else(refusal)?;
    Ok(Box::new(ScriptGame {
        script,
        title: kind.title.clone(),
        opponent: settings.person(OPPONENT),
        facts: kind.facts.as_slice().into(),
        state: Arc::new(state),
        report: Arc::new(report),
        turns: 0,
        owes_tick: false,
    }))
}

/// The value of each of a script's settings: what `with` gives, or else its default.
fn setting_values(script: &Script, settings: &GameSettings, presenter: Presenter) -> Vec<(String, Value)> {
    let mut values = Vec::new();
    for (name, default) in &script.settings {
        let value = match settings.get(name) {
            Some(Given::Numbers(numbers)) => default.kind().value_of(numbers.first().copied().unwrap_or(0)),
            Some(Given::Word(word)) => Value::Text(word.clone()),
            Some(Given::Text(text)) => Value::Text(presenter.name(*text).into()),
            _ => default.clone(),
        };
        values.push((name.clone(), value));
    }
    values
}

/// Has a script make a state with `make`, and report on that. If either fails, the fault is left in `cx`.
fn next_state(
    script: &Arc<Script>,
    cx: &mut MoveContext,
    make: impl FnOnce(&mut ScriptCaller, &mut Dice) -> Result<Json, Diagnostic>,
) -> Option<(Json, ScriptReport)> {
    let mut caller = ScriptCaller::new(script, cx.language);
    caller.is_watched = cx.is_watched;
    let result = make(&mut caller, cx.dice).and_then(|state| {
        let report = caller.report(&state)?;
        Ok((state, report))
    });
    cx.work += caller.work;
    cx.sounds.append(&mut caller.sounds);
    match result {
        Ok(reported) => Some(reported),
        Err(fault) => {
            cx.fault = Some(fault);
            None
        }
    }
}

impl ScriptGame {
    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn title(&self) -> &Label {
        &self.title
    }

    pub fn opponent(&self) -> Option<Person> {
        self.opponent
    }

    pub fn is_over(&self) -> bool {
        self.report.outcome.is_some()
    }

    /// What the script says of the present state. It is asked again only if the language has changed, and if it then fails,
    /// its words stay in the old language.
    pub fn report(&self, language: Language) -> Arc<ScriptReport> {
        if language.without_lexicon() != self.report.language
            && let Ok(report) = ScriptCaller::new(&self.script, language).report(&self.state)
        {
            return Arc::new(report);
        }
        self.report.clone()
    }

    /// Goes on to the state that `make` gives for the present one. After a fault, the game stays as it was.
    fn advance(
        &mut self,
        cx: &mut MoveContext,
        make: impl FnOnce(&mut ScriptCaller, &Json, &mut Dice) -> Result<Json, Diagnostic>,
    ) {
        if let Some((state, report)) = next_state(&self.script, cx, |caller, dice| make(caller, &self.state, dice)) {
            self.state = Arc::new(state);
            self.report = Arc::new(report);
        }
    }
}

impl Game for ScriptGame {
    fn prompt(&self, presenter: Presenter) -> Prompt {
        let mut offers = Vec::new();
        for &index in &self.report.legal_moves {
            let own = &self.script.moves[index];
            offers.push(Offer::new(&own.id, own.text.say(presenter.language)));
        }
        if self.script.runs_in_real_time() && !self.is_over() {
            offers.push(Offer::new(WAIT, presenter.say(common_words::WAIT)));
        }
        Prompt::menu(offers)
    }

    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext) {
        let (Move::Pick(id) | Move::AtOnce(id)) = chosen else {
            return;
        };
        self.owes_tick = self.script.runs_in_real_time() && matches!(chosen, Move::Pick(_));
        if id != WAIT {
            self.turns = self.turns.saturating_add(1);
            self.advance(cx, |caller, state, dice| caller.apply(state, id, dice));
            cx.moments.extend(MOVED);
        }
    }

    fn proceed(&mut self, cx: &mut MoveContext) {
        let is_tick_due = self.owes_tick && !self.is_over();
        self.owes_tick = false;
        if is_tick_due {
            self.advance(cx, |caller, state, dice| caller.tick(state, dice));
            cx.mark(TICK);
        }
    }

    fn outcome(&self, _: Presenter) -> Option<Outcome> {
        self.report.outcome
    }

    /// Describes the last state, since plain play would otherwise never hear what the last move did.
    fn settle(&mut self, how: Settlement, cx: &mut MoveContext) {
        if matches!(how, Settlement::Played(_)) {
            cx.told.extend(self.describe(cx.presenter()));
        }
    }

    fn score(&self) -> i64 {
        self.report.score
    }

    fn describe(&self, presenter: Presenter) -> Vec<String> {
        self.report(presenter.language).lines.clone()
    }

    /// The game's text that has the outcome's name, or else the usual heading.
    fn heading(&self, outcome: Outcome, presenter: Presenter) -> String {
        let own = self.script.texts.iter().find(|(id, _)| Outcome::named(id) == outcome);
        match own.map(|(_, text)| text.say(presenter.language)) {
            Some(heading) if !heading.is_empty() => heading,
            _ => presenter.language.say(outcome.heading()).into(),
        }
    }

    fn advice(&self, presenter: Presenter) -> Option<Move> {
        if !self.script.program.has_function("hint") {
            return None;
        }
        let hint = ScriptCaller::new(&self.script, presenter.language).hint(&self.state);
        hint.map(Move::Pick)
    }

    fn position(&self) -> Arc<Json> {
        self.state.clone()
    }

    /// A field of the state, as long as it has the type that it started with.
    fn fact(&self, name: &str, _: Presenter) -> Option<Value> {
        let declared = self.facts.iter().find(|fact| fact.name == name)?;
        let field = self.state.get(name.strip_prefix("game.")?);
        let value = match field.and_then(data::plain_value) {
            Some(value) => value,
            None if name == TURN => Value::Number(self.turns),
            None => return None,
        };
        (value.kind() == declared.kind).then_some(value)
    }
}
