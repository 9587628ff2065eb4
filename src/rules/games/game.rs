//! The interface between the engine and a game in progress.

use std::any::Any;
use std::fmt::Debug;

use super::{AnySavable, Move, MoveContext, Outcome, Prompt};
use crate::base::id::{CharacterId, EnemyId, GameFactId, SkillId};
use crate::rules::expr::Value;
use crate::rules::world::{Catalog, Presenter};

/// The rules of a game in progress.
pub trait Game: AnySavable + Any + Debug + Send + Sync {
    /// The legal moves.
    fn prompt(&self, presenter: Presenter) -> Prompt;

    /// Makes a move that [`Game::prompt`] allows, as far as its first moments.
    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext);

    /// Goes on with the current move as far as its next moments, once the story has had its say. Marking none ends the move.
    fn proceed(&mut self, _cx: &mut MoveContext) {}

    /// How the game ends by its own rules, if it does as things stand. This is asked only after a move.
    fn outcome(&self, presenter: Presenter) -> Option<Outcome>;

    /// Ends the game: puts the world in order, and writes the result card.
    fn settle(&mut self, _how: Settlement, _cx: &mut MoveContext) {}

    /// Called when the player has taken one of the story's actions instead of a move.
    fn pass_turn(&mut self, _cx: &mut MoveContext) {}

    /// Carries out one of the commands that the game's kind takes.
    fn run_command(&mut self, _command: GameCommand, _cx: &mut MoveContext) {}

    /// Called when the story's own steps have taken a member's last hit point, or given some back.
    fn member_fell_or_rose(&mut self, _who: CharacterId, _cx: &mut MoveContext) {}

    /// The skill whose own game must be played before this one can go on.
    fn awaited_skill(&self, _catalog: &Catalog) -> Option<SkillId> {
        None
    }

    /// Goes on after the game of the awaited skill, of which `strength` percent then comes.
    fn land_awaited_skill(&mut self, _strength: i64, _cx: &mut MoveContext) {}

    /// The score so far.
    fn score(&self) -> i64;

    /// The state in words, for plain play.
    fn describe(&self, presenter: Presenter) -> Vec<String>;

    /// As [`Game::describe`], less what the player has `heard` and need not hear again. It brings that up to date.
    fn describe_changes(&self, presenter: Presenter, _heard: &mut Vec<String>) -> Vec<String> {
        self.describe(presenter)
    }

    /// Whether `during` may interrupt now.
    fn is_between_turns(&self) -> bool {
        true
    }

    /// Whether a playthrough may settle the game now, although it would go on to move by itself.
    fn can_settle_early(&self) -> bool {
        false
    }

    /// Whether both sides are at the keyboard, so that either one's win is a player's win.
    fn has_two_players(&self) -> bool {
        false
    }

    /// The heading of the result card.
    fn heading(&self, outcome: Outcome, presenter: Presenter) -> String {
        presenter.say(outcome.heading())
    }

    /// The value of one of the facts that the game's kind declares.
    fn fact(&self, name: &str, presenter: Presenter) -> Option<Value>;
}

/// What a story's steps do to the running game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameCommand {
    /// The first foe turns into this one.
    Become(EnemyId),
    /// This foe joins the others.
    Summon(EnemyId),
    /// A fact is given this number.
    Set(GameFactId, i64),
}

/// A command that stands in a game's `during` or actions, and so may be given.
#[derive(Clone, Copy, Debug)]
pub struct PlannedCommand {
    /// The command. The number of a `Set` means nothing, since it is not known yet.
    pub command: GameCommand,
    /// Whether it may be given more than once in a game.
    pub repeats: bool,
}

/// Why a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Settlement {
    /// It was played out.
    Played(Outcome),
    /// A cheat, `during` or playthrough decided it, perhaps with a score.
    Forced(Outcome, Option<i64>),
    /// The player gave up.
    GaveUp,
    /// The story went elsewhere.
    Abandoned,
}
