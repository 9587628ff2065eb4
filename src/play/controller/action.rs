//! What goes into the interpreter, and what comes out of it.

use std::sync::Arc;

use super::{Filled, GameResult, Line, MeterReading, Stage, State, words};
use crate::base::audio::Clip;
use crate::base::diagnostic::Diagnostic;
use crate::base::id::{BackgroundId, CharacterId, CheatId, EndingId, EnemyId, EventId, ItemId, MapId, SkillId, StepId};
use crate::base::text::Phrase;
use crate::rules::expr::Assignment;
use crate::rules::games::{GameMoment, Move, Outcome, Person};
use crate::rules::world::{Direction, GearSlot, Notice, Point};
use crate::story::{Mover, StageEffect, Transition};

/// What a player, or a test standing in for one, does.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Goes on after a line, a pause or a game's result; or tries again after a game over.
    Advance,
    /// Picks an option, or in a game one of the author's actions, by its place in the story's list.
    Choose(usize),
    /// Takes a step on a map, which uses whatever it runs into.
    Step(Direction),
    /// Walks about on a map until one of the encounters in reach comes.
    WalkAbout,
    /// Brings the encounter at this place among the map's, as a test may.
    Encounter(usize),
    /// Lets a menu's time run out, or backs out of a `pick`.
    Decline,
    /// Answers an `ask`.
    Answer(String),
    /// Moves in a game.
    Move(Move),
    /// Gives the game up.
    GiveUp,
    /// Ends the game unplayed, perhaps with a score.
    Settle(Outcome, Option<i64>),
    /// Ends a battle unplayed, and with it the game of a skill that is being played inside it.
    SettleBattle(Outcome, Option<i64>),
    /// Makes a foe of this kind fall unplayed, as a test may.
    Fell(EnemyId),
    /// Enters a cheat.
    Cheat(CheatId),
    /// Uses an item, on somebody if it is a remedy.
    Use(ItemId, Option<CharacterId>),
    /// Puts an item on somebody.
    Equip(ItemId, CharacterId),
    /// Empties somebody's slot.
    Unequip(CharacterId, GearSlot),
    /// Uses a field skill.
    UseSkill(FieldSkillUse),
    /// Brings the first out of the reserve, and sends the second into it.
    Swap(CharacterId, CharacterId),
    /// Speaks to a companion.
    Talk(CharacterId),
    /// Changes a value, as an author trying the story may.
    Set(Box<Assignment>),
    /// Goes to an event, as an author trying the story may.
    Jump(EventId),
}

/// Who uses which field skill on whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the type's own comment names each")]
pub struct FieldSkillUse {
    pub skill: SkillId,
    pub user: CharacterId,
    /// A skill that reaches all allies helps the others too.
    pub target: CharacterId,
}

/// Something to show or to note, in the order it happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// Narration or dialogue.
    Line(Arc<Line>),
    /// A gain or loss.
    Notice(Notice),
    /// A meter changed, or came into view.
    Meter(MeterReading),
    /// The background changed.
    Scenery {
        /// What was to be seen before.
        from: Stage,
        /// The new background.
        to: BackgroundId,
        /// How one gives way to the other.
        transition: Transition,
    },
    /// The player came to a map.
    Arrived(MapId),
    /// The player used the thing at this place among the map's things.
    Used(usize),
    /// An encounter came on a map.
    Encountered,
    /// A `move` took somebody over these cells, the first of which is where they stood. Between two that do not touch, they jump.
    Moved(Mover, Vec<Point>),
    /// The player ran into a thing that is locked, for this reason.
    Barred(Filled),
    /// A shake or a flash.
    Effect(StageEffect),
    /// A sentence from a game, or from the engine.
    Told(String),
    /// What a game has somebody say.
    Spoken(Person, String),
    /// One of the moments that the running game declares.
    GameMoment(GameMoment),
    /// A game began at this `play` step.
    GameBegan(StepId),
    /// The game at this `play` step ended.
    GameEnded(StepId, GameResult),
    /// A test felled a foe in the game at this `play` step.
    Felled(StepId),
    /// The game of a skill is over, and the battle around it goes on.
    GameResumed,
    /// A cheat fired.
    Cheat(CheatId),
    /// An `assert`, or a rule of `always`, does not hold.
    Broken(Box<Diagnostic>),
    /// A `checkpoint` was passed.
    Checkpoint,
    /// A chapter began, with this title. From that state it can be begun again.
    Chapter(Filled, Arc<State>),
    /// An effect to be heard.
    Sound(Clip),
    /// The effects that are playing are to stop.
    Hush,
    /// The playthrough is over.
    Ending(EndingId),
}

/// Why an action did not happen.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// The action cannot be done just now. Nothing has changed.
    Refused {
        /// Why not.
        reason: Phrase,
        /// What goes into the reason's `{0}`.
        number: usize,
    },
    /// The story is broken here. The state is no longer fit to play.
    Fault(Box<Diagnostic>),
}

impl Stop {
    pub(super) fn refused(reason: Phrase) -> Self {
        Self::Refused { reason, number: 0 }
    }

    /// The refusal of an action that the story is not waiting for.
    pub(super) fn not_now() -> Self {
        Self::refused(words::NOT_NOW)
    }
}

impl From<Diagnostic> for Stop {
    fn from(fault: Diagnostic) -> Self {
        Self::Fault(Box::new(fault))
    }
}
