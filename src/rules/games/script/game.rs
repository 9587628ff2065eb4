//! A script's game in progress. After each move the script is asked all that anything will want to know, since only then
//! can a fault be reported.

use std::sync::Arc;

use rhai::{Array, Dynamic, Map};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::sandbox::{Call, Failure, fatal};
use super::sketch::{Mark, Pad};
use super::{OPPONENT, Script, WAIT, data, view};
use crate::base::diagnostic::Diagnostic;
use crate::base::text::{self, Language};
use crate::rules::expr::Value;
use crate::rules::games::{
    AnyView, Game, GameKind, GameSettings, Move, MoveContext, Offer, Outcome, Person, Prompt, Refusal, Saved,
};
use crate::rules::games::{GameMoment, Settlement, Started, TURN};
use crate::rules::world::GameFact;
use crate::rules::world::{Dice, Presenter};
use crate::screen::widgets::words;

/// What one of a script's operations costs, in the units of [`MoveContext::labor`].
const LABOR: usize = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Progress {
    /// The fingerprint of the script, as text since JSON has no such large numbers.
    script: String,
    state: Arc<Json>,
    turns: i64,
    /// Whether the tick that follows a move has yet to come.
    owes_tick: bool,
}

/// What the script says of a state.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    language: Language<'static>,
    /// The places of the legal moves among the game's.
    pub moves: Vec<usize>,
    outcome: Option<Outcome>,
    score: i64,
    pub lines: Vec<String>,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug)]
pub struct ScriptGame {
    pub script: Arc<Script>,
    pub title: crate::rules::games::Label,
    pub opponent: Option<Person>,
    facts: Arc<[GameFact]>,
    progress: Progress,
    survey: Arc<Survey>,
}

/// Calls into one script, and keeps count of its work.
struct Caller<'c> {
    script: &'c Arc<Script>,
    language: Language<'static>,
    labor: usize,
    marks: Vec<Mark>,
}

impl<'c> Caller<'c> {
    fn new(script: &'c Arc<Script>, language: Language) -> Self {
        Self {
            script,
            language: language.without_lexicon(),
            labor: 0,
            marks: Vec::new(),
        }
    }

    fn call<T>(
        &mut self,
        name: &str,
        (values, dice): (Vec<Dynamic>, Option<&mut Dice>),
        read: impl FnOnce(Dynamic) -> Result<T, Failure>,
    ) -> Result<T, Diagnostic> {
        let call = Call::new(self.script, self.language, dice.as_deref().cloned());
        let (result, call) = self.script.program.call(name, (call, values), read);
        if let Some((dice, thrown)) = dice.zip(call.dice) {
            *dice = thrown;
        }
        (self.labor, self.marks) = (self.labor + LABOR * call.operations as usize, call.marks);
        result
    }

    /// Calls `start`, `apply` or `tick`.
    fn next_state(&mut self, name: &str, values: Vec<Dynamic>, dice: &mut Dice) -> Result<Json, Diagnostic> {
        self.call(name, (values, Some(dice)), |state| match state.is_map() {
            true => data::from_script(state),
            false => Err(wrong(
                name,
                "the game's state, a map such as `game` on a last line with no `;`",
                &state,
            )),
        })
    }

    fn survey(&mut self, state: &Json) -> Result<Survey, Diagnostic> {
        let (script, state) = (self.script, data::for_script(state));
        let of_state = || (vec![state.clone()], None);
        let outcome = self.call("outcome", of_state(), |given| {
            let name = given
                .clone()
                .into_string()
                .map_err(|_| wrong("outcome", "a text, which is \"\" while the game runs", &given))?;
            let outcome = script
                .outcomes
                .iter()
                .find(|(known, _)| *known == name)
                .map(|&(_, outcome)| outcome);
            if outcome.is_some() || name.is_empty() {
                Ok(outcome)
            } else {
                Err(undeclared(&name, "outcomes"))
            }
        })?;
        let moves = match outcome {
            None => self.call("moves", of_state(), |given| legal_moves(script, given))?,
            Some(_) => Vec::new(),
        };
        let score = match script.program.has("score") {
            true => self.call("score", of_state(), |given| {
                given.as_int().map_err(|_| wrong("score", "a whole number", &given))
            })?,
            false => 0,
        };
        let lines = self.call("describe", of_state(), |given| {
            let parts = given.clone().try_cast::<Array>().unwrap_or_else(|| vec![given]);
            let text = |part: Dynamic| {
                part.clone()
                    .into_string()
                    .map_err(|_| wrong("describe", "a text, or an array of texts", &part))
            };
            let parts = parts.into_iter().map(text).collect::<Result<Vec<_>, _>>()?;
            Ok(text::clean(&parts.join("\n")).lines().map(str::to_owned).collect())
        })?;
        self.marks.clear();
        if script.program.has("draw") {
            self.call("draw", (vec![state, Dynamic::from(Pad)], None), |_| Ok(()))?;
        }
        Ok(Survey {
            language: self.language,
            moves,
            outcome,
            score,
            lines,
            marks: std::mem::take(&mut self.marks),
        })
    }
}

fn wrong(function: &str, wanted: &str, given: &Dynamic) -> Failure {
    let given = if given.is_unit() {
        "nothing".into()
    } else {
        format!("`{}`", crate::base::diagnostic::excerpt(&given.to_string()))
    };
    fatal(format!("`{function}` must give {wanted}, but gave {given}"))
}

fn undeclared(name: &str, section: &str) -> Failure {
    fatal(format!("this gave `{name}`, which is not among the game's `{section}`"))
}

fn legal_moves(script: &Script, given: Dynamic) -> Result<Vec<usize>, Failure> {
    let ids = given
        .clone()
        .try_cast::<Array>()
        .ok_or_else(|| wrong("moves", "an array of ids", &given))?;
    let mut moves = Vec::new();
    for id in ids
        .iter()
        .map(Dynamic::to_string)
        .filter(|id| id != WAIT || script.pace.is_none())
    {
        let place = script
            .moves
            .iter()
            .position(|known| known.id == id)
            .ok_or_else(|| undeclared(&id, "moves"))?;
        moves.extend((!moves.contains(&place)).then_some(place));
    }
    if moves.is_empty() && script.pace.is_none() {
        return Err(fatal("this gave no moves, and yet the game has no outcome"));
    }
    Ok(moves)
}

/// A piece of the state, if a story's expressions can hold it.
pub fn plain_value(data: &Json) -> Option<Value> {
    data.as_i64()
        .map(Value::Number)
        .or(data.as_bool().map(Value::Flag))
        .or_else(|| Some(Value::Text(data.as_str()?.into())))
}

/// The state that a script starts with: in a story's play, or else with dice of its own.
pub fn first_state(
    script: &Arc<Script>,
    settings: &GameSettings,
    cx: Option<&mut MoveContext>,
) -> Result<Json, Diagnostic> {
    let name = |text| cx.as_ref().map(|cx| cx.presenter().name(text)).unwrap_or_default();
    let setting = |(id, default): &(String, Value)| (id.into(), Script::setting(settings.get(id), default, name));
    let settings = vec![Dynamic::from_map(script.settings.iter().map(setting).collect::<Map>())];
    let Some(cx) = cx else {
        return Caller::new(script, Language::default()).next_state("start", settings, &mut Dice::seeded(0));
    };
    let mut caller = Caller::new(script, cx.language);
    caller
        .next_state("start", settings, cx.dice)
        .inspect(|_| cx.work += caller.labor)
}

pub fn start(kind: &GameKind, settings: &GameSettings, cx: &mut MoveContext) -> Started {
    let failed = Refusal {
        setting: "",
        message: "its script has failed".into(),
        hint: "",
    };
    let script = kind.script.clone().ok_or(failed.clone())?;
    let progress = Progress {
        script: script.program.fingerprint.to_string(),
        state: Arc::default(),
        turns: 0,
        owes_tick: false,
    };
    let state = first_state(&script, settings, Some(cx));
    let (title, opponent, survey) = (kind.title.clone(), settings.person(OPPONENT), Arc::default());
    let mut game = ScriptGame {
        script,
        title,
        opponent,
        facts: kind.facts.as_slice().into(),
        progress,
        survey,
    };
    game.take(state, cx);
    if cx.fault.is_some() {
        Err(failed)
    } else {
        Ok(Box::new(game))
    }
}

impl ScriptGame {
    /// Goes on to a state, or reports why there is none.
    fn take(&mut self, state: Result<Json, Diagnostic>, cx: &mut MoveContext) {
        let mut caller = Caller::new(&self.script, cx.language);
        match state.and_then(|state| Ok((caller.survey(&state)?, state))) {
            Ok((survey, state)) => (self.survey, self.progress.state) = (Arc::new(survey), Arc::new(state)),
            Err(fault) => cx.fault = Some(fault),
        }
        cx.work += caller.labor;
    }

    fn advance(&mut self, function: &str, action: Option<&str>, cx: &mut MoveContext) {
        let mut caller = Caller::new(&self.script, cx.language);
        let values = [data::for_script(&self.progress.state)]
            .into_iter()
            .chain(action.map(Into::into))
            .collect();
        let state = caller.next_state(function, values, cx.dice);
        cx.work += caller.labor;
        self.take(state, cx);
    }

    pub fn is_over(&self) -> bool {
        self.survey.outcome.is_some()
    }

    /// What the script says of the present state. It is asked again only if the language has changed.
    pub fn survey(&self, language: Language) -> Arc<Survey> {
        let again = (language != self.survey.language)
            .then(|| Caller::new(&self.script, language).survey(&self.progress.state));
        again.and_then(Result::ok).map_or_else(|| self.survey.clone(), Arc::new)
    }
}

impl Game for ScriptGame {
    fn prompt(&self, presenter: Presenter) -> Prompt {
        let own = self.survey.moves.iter().map(|&at| &self.script.moves[at]);
        let wait = self
            .script
            .pace
            .filter(|_| self.survey.outcome.is_none())
            .map(|_| Offer::new(WAIT, presenter.say(words::WAIT)));
        Prompt::menu(
            own.map(|known| Offer::new(&known.id, known.text.say(presenter.language)))
                .chain(wait)
                .collect(),
        )
    }

    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext) {
        let (Move::Pick(id) | Move::AtOnce(id)) = chosen else {
            return;
        };
        self.progress.owes_tick = self.script.pace.is_some() && matches!(chosen, Move::Pick(_));
        if id != WAIT {
            self.progress.turns = self.progress.turns.saturating_add(1);
            self.advance("apply", Some(id), cx);
            cx.moments.extend([GameMoment::Named("move"), GameMoment::TurnOver]);
        }
    }

    fn proceed(&mut self, cx: &mut MoveContext) {
        if std::mem::take(&mut self.progress.owes_tick) && self.survey.outcome.is_none() {
            self.advance("tick", None, cx);
            cx.mark("tick");
        }
    }

    fn outcome(&self, _: Presenter) -> Option<Outcome> {
        self.survey.outcome
    }

    /// Plain play would otherwise never hear what the last move did.
    fn settle(&mut self, how: Settlement, cx: &mut MoveContext) {
        if matches!(how, Settlement::Played(_)) {
            cx.told.extend(self.describe(cx.presenter()));
        }
    }

    fn score(&self) -> i64 {
        self.survey.score
    }

    fn describe(&self, presenter: Presenter) -> Vec<String> {
        self.survey(presenter.language).lines.clone()
    }

    fn heading(&self, outcome: Outcome, Presenter { language, .. }: Presenter) -> String {
        let own = self
            .script
            .texts
            .iter()
            .find(|(id, _)| Outcome::named(id) == outcome)
            .map(|(_, text)| text.say(language));
        own.filter(|heading| !heading.is_empty())
            .unwrap_or_else(|| language.say(outcome.heading()).into())
    }

    fn fact(&self, name: &str, _: Presenter) -> Option<Value> {
        let kind = self.facts.iter().find(|fact| fact.name == name)?.kind;
        let own = self
            .progress
            .state
            .get(name.strip_prefix("game.")?)
            .and_then(plain_value);
        own.or((name == TURN).then_some(Value::Number(self.progress.turns)))
            .filter(|value| value.kind() == kind)
    }

    fn view(&self) -> Box<dyn AnyView> {
        Box::new(view::ScriptView::default())
    }
}

impl Saved for ScriptGame {
    type State = Progress;

    fn state(&self) -> &Progress {
        &self.progress
    }

    fn resumed(&self, progress: Progress, presenter: Presenter) -> Option<Self> {
        Some(&progress.script).filter(|&script| *script == self.progress.script)?;
        let survey = Caller::new(&self.script, presenter.language)
            .survey(&progress.state)
            .ok()?;
        Some(Self {
            progress,
            survey: Arc::new(survey),
            ..self.clone()
        })
    }
}
