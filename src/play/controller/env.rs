//! Working out expressions in a state.

use super::{SceneController, State, Stop};
use crate::rules::expr::{Env, Read, Value};
use crate::rules::world::Presenter;
use crate::story::{Condition, Story};

/// A world as expressions see it, with a running game's score and facts.
struct StateEnv<'a> {
    presenter: Presenter<'a>,
    story: &'a Story,
    state: &'a State,
}

impl StateEnv<'_> {
    /// A fact or the score of the running game. Among a game's outcomes, a fact has the value that the game left.
    fn read_from_game(&self, read: Read) -> Option<Value> {
        let running = self.state.game();
        if let Some(value) = running.and_then(|running| running.supposed_value(read)) {
            return Some(value.clone());
        }
        let Read::Game(fact) = read else {
            let running = running?;
            // A game that is settled unplayed may be given a score that it never had.
            let given = running.result.as_ref().map(|result| result.score);
            return Some(Value::Number(given.unwrap_or_else(|| running.game.score())));
        };
        if let Some(running) = running {
            // Two games may each have a fact of this name, but of different types.
            let facts = &self.story.catalog.game_facts;
            let value = running.game.fact(facts.name(fact), self.presenter);
            return value.filter(|value| value.kind() == facts[fact]);
        }
        let last_game = self.story.game_before(self.state.now.at)?;
        self.presenter.world.last_facts.get(&(last_game, fact)).cloned()
    }
}

impl Env for StateEnv<'_> {
    fn read(&self, read: Read) -> Value {
        if matches!(read, Read::Score | Read::Game(_))
            && let Some(value) = self.read_from_game(read)
        {
            return value;
        }
        self.presenter.read(read)
    }
}

impl<'a> SceneController<'a> {
    /// The state as expressions see it.
    pub fn env<'s>(&self, state: &'s State) -> impl Env + use<'s>
    where
        'a: 's,
    {
        StateEnv {
            presenter: self.presenter(&state.now.world),
            story: self.story,
            state,
        }
    }

    /// The value of an expression that the author wrote.
    pub(super) fn value(&self, state: &State, written: &Condition) -> Result<Value, Stop> {
        let value = written.expr.value(&self.env(state));
        value.map_err(|trouble| trouble.at(written.span).into())
    }

    /// Whether a condition holds. Where there is none, the answer is yes.
    pub(crate) fn holds(&self, state: &State, condition: Option<&Condition>) -> Result<bool, Stop> {
        match condition {
            Some(condition) => Ok(self.value(state, condition)?.holds()),
            None => Ok(true),
        }
    }
}
