//! The interface between the engine and a game in progress.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use serde_json::Value as Json;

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

    /// The state in words, without what the player has `heard` and need not hear again. It brings `heard` up to date.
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

    /// A good move, if the game knows of one. The checker tries these before it searches.
    fn advice(&self, _presenter: Presenter) -> Option<Move> {
        None
    }

    /// How the player is doing, in a game that is won by wearing the other side down.
    fn fight_report(&self, _presenter: Presenter) -> Option<FightReport> {
        None
    }

    /// The game's state as named fields, by which the checker tells one position from another.
    fn position(&self) -> Arc<Json> {
        Arc::new(self.to_json().unwrap_or_default())
    }

    /// Every foe that the player has faced, the first foe first.
    fn opponents(&self, _catalog: &Catalog) -> Vec<Opponent> {
        Vec::new()
    }
}

/// How a fight stands.
#[derive(Clone, Copy, Debug)]
pub struct FightReport {
    /// What has been achieved so far, in hit points. It never falls when a foe takes a new form.
    pub headway: i64,
    /// The hit points that the other side has left.
    pub remaining: i64,
    /// How far the player is from losing, from 0 to [`Self::SAFE`].
    pub safety: i64,
    /// A fingerprint of what pays off only later, such as statuses. Fights that differ in it are hard to compare.
    pub situation: u64,
}

impl FightReport {
    /// The safety of a party that is unhurt.
    pub const SAFE: i64 = 1_000_000;
}

/// A foe in a game.
#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    /// What it is.
    pub enemy: EnemyId,
    /// Whether the story has yet to hear of its fall.
    pub stands: bool,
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
    /// The first foe of this kind that stands falls. Only a test gives this command.
    Fell(EnemyId),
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
