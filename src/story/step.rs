//! Steps, compiled into a graph: each knows the one that follows it, so a position is a single id.

use std::time::Duration;

use super::Owner;
use crate::base::diagnostic::Span;
use crate::base::id::{
    AchievementId, ArtId, BackgroundId, BlockId, CharacterId, EndingId, EventId, ItemId, PlaceId, QuestId, SoundId,
    StepId, TextId, VarId,
};
use crate::rules::expr::{Assignment, Expr};
use crate::rules::world::QuestState;

/// An expression and where it is written.
#[derive(Clone, Debug)]
pub struct Condition {
    /// The expression.
    pub expr: Expr,
    /// Its place.
    pub span: Span,
}

/// A length of time.
#[derive(Clone, Debug)]
pub enum Seconds {
    /// As written, perhaps with a fraction.
    Fixed(Duration),
    /// Whole seconds, worked out when they begin.
    Computed(Box<Condition>),
}

impl Seconds {
    /// A day: longer than any pause or timer that is meant.
    pub const MOST: u32 = 86_400;

    /// Its expression, if it has one.
    pub fn amount(&self) -> Option<&Condition> {
        if let Self::Computed(amount) = self {
            Some(amount)
        } else {
            None
        }
    }
}

/// What is to be heard from some point on: a piece, or silence.
pub type Music = Option<SoundId>;

/// A `call` step.
#[derive(Clone, Debug)]
pub struct Call {
    pub event: EventId,
    /// The inputs that it gives a value. The others have their defaults.
    pub with: Vec<(VarId, Argument)>,
}

/// What a call gives an input.
#[derive(Clone, Debug)]
pub enum Argument {
    /// The value of an expression, as the statement that would set it, and its place.
    Value(Assignment, Span),
    /// A text with its values filled in.
    Text(TextId),
}

/// A list of steps.
#[derive(Clone, Debug)]
pub struct Block {
    /// Its steps, in the order written.
    pub steps: Vec<StepId>,
    /// Its first step, or what follows it if it has none.
    pub entry: StepId,
    /// The step that it is a branch of.
    pub parent: Option<StepId>,
    /// The outermost list around it that runs by itself: an event's, cheat's, item's or `during`'s.
    pub root: BlockId,
    /// What it belongs to.
    pub owner: Owner,
    /// What tells it from its sibling branches, for saves.
    pub fingerprint: u32,
}

/// One step.
#[derive(Clone, Debug)]
pub struct Step {
    /// What it does.
    pub kind: StepKind,
    /// Where it is written.
    pub span: Span,
    /// It is skipped unless this holds.
    pub guard: Option<Box<Condition>>,
    /// Where the story goes on below it.
    pub next: StepId,
    /// The list that it is in.
    pub block: BlockId,
    /// A fingerprint of what it says and does, without its branches, for saves.
    pub fingerprint: u32,
}

/// How one background gives way to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named as authors write it")]
pub enum Transition {
    #[default]
    Cut,
    Fade,
    Wipe,
}

/// Where a portrait stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named as authors write it")]
pub enum Side {
    Left,
    Center,
    Right,
}

/// A moment of staging.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named as authors write it")]
pub enum StageEffect {
    Shake,
    Flash,
}

/// What a step does.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "fields are named as authors write them")]
pub enum StepKind {
    /// Narration or dialogue.
    Say {
        speaker: Option<CharacterId>,
        face: Option<ArtId>,
        text: TextId,
    },
    /// A menu.
    Choice(Box<Choice>),
    /// Goes back to a repeating menu, past its guard. The loader adds it.
    Reopen(StepId),
    /// Text or a number from the player.
    Ask {
        variable: VarId,
        prompt: Option<TextId>,
        max: usize,
    },
    /// `set`.
    Set(Box<[(Assignment, Span)]>),
    /// `if` and `when`.
    When {
        arms: Box<[(Condition, BlockId)]>,
        otherwise: Option<BlockId>,
    },
    /// `random`, each branch with its weight.
    Random(Box<[(i64, BlockId)]>),
    Label(PlaceId),
    Goto(PlaceId),
    Call(Box<Call>),
    Return,
    /// The end of the steps of an event, cheat, item or `during`. The loader adds it.
    Finish,
    End(EndingId),
    Background(BackgroundId, Transition),
    Show {
        who: CharacterId,
        at: Option<Side>,
        face: Option<ArtId>,
    },
    /// `hide`; `None` is all.
    Hide(Option<CharacterId>),
    Effect(StageEffect),
    Wait(Seconds),
    /// `give`, or `take`.
    Give {
        item: ItemId,
        count: Box<Condition>,
        takes: bool,
    },
    Equip {
        item: ItemId,
        who: Option<CharacterId>,
    },
    /// `join`, or `dismiss`.
    Party {
        who: CharacterId,
        joins: bool,
    },
    /// `heal`; `None` is all.
    Heal(Option<CharacterId>),
    Quest(QuestId, QuestState),
    Achieve(AchievementId),
    Checkpoint,
    Chapter(TextId),
    Music(Music),
    Sound(SoundId),
    Play(Box<super::Play>),
    /// `become` or `summon`.
    Command(crate::rules::games::GameCommand),
    Walk(super::Walk),
}

impl StepKind {
    /// Its walk, if it is one.
    pub fn walk(&self) -> Option<super::Walk> {
        if let Self::Walk(walk) = *self { Some(walk) } else { None }
    }
}

/// A menu.
#[derive(Clone, Debug)]
pub struct Choice {
    pub options: Vec<Opt>,
    /// The hidden step that brings it back, if it repeats.
    pub again: Option<StepId>,
    /// How long the player has.
    pub timeout: Option<Seconds>,
    /// Its `else`.
    pub otherwise: Option<BlockId>,
    /// The map whose things its options are. Only those in reach are offered.
    pub map: Option<crate::base::id::MapId>,
}

impl Choice {
    /// Whether the story goes on below it once it has nothing to pick and no `else`.
    pub fn ends_when_empty(&self) -> bool {
        self.again.is_some() && self.map.is_none()
    }
}

/// One option of a menu.
#[derive(Clone, Debug)]
pub struct Opt {
    /// Where it is written.
    pub span: Span,
    /// What it says.
    pub text: TextId,
    /// Its `if`.
    pub condition: Option<Condition>,
    /// The reason shown while that fails.
    pub locked: Option<TextId>,
    /// Whether it is gone once picked.
    pub once: bool,
    /// Its count of visits, if it has an id or is `once`.
    pub place: Option<PlaceId>,
    /// Its `then`, followed by its `goto`.
    pub body: BlockId,
    /// Whether it ends a repeating menu.
    pub leaves: bool,
}

impl Opt {
    /// Whether it can be picked whenever its menu is offered.
    pub fn is_always_open(&self) -> bool {
        !self.once && self.condition.is_none()
    }
}
