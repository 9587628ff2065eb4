//! Steps, compiled into a graph: each knows the one that follows it, so a position is a single id.

use std::time::Duration;

use super::{FigureMove, Owner, Play, Walk};
use crate::base::diagnostic::Span;
use crate::base::id::{
    AchievementId, BackgroundId, BlockId, CharacterId, EndingId, EventId, ItemId, MapId, PlaceId, QuestId, SoundId,
    StepId, TextId, VarId,
};
use crate::rules::expr::{Assignment, Expr};
use crate::rules::games::GameCommand;
use crate::rules::world::{Face, QuestState};

/// An expression and where it is written. Most are conditions, but counts and durations are held this way too.
#[derive(Clone, Debug)]
pub struct Condition {
    /// The expression.
    pub expr: Expr,
    /// Where the expression is written.
    pub span: Span,
}

/// A length of time.
#[derive(Clone, Debug)]
pub enum Seconds {
    /// A length that is written as a number, perhaps with a fraction.
    Fixed(Duration),
    /// An expression for whole seconds, evaluated when the pause or timer begins.
    Computed(Box<Condition>),
}

impl Seconds {
    /// The most seconds that a pause or timer can last. A day is longer than any that is meant.
    pub const MAX: u32 = 86_400;

    /// The expression that gives the length, unless the length is fixed.
    pub fn amount(&self) -> Option<&Condition> {
        match self {
            Self::Computed(amount) => Some(amount),
            Self::Fixed(_) => None,
        }
    }
}

/// What is to be heard from some point on: a piece, or silence.
pub type Music = Option<SoundId>;

/// A `call` step.
#[derive(Clone, Debug)]
pub struct Call {
    /// The event that is called.
    pub event: EventId,
    /// The inputs that the call gives a value. The others have their defaults.
    pub with: Vec<(VarId, Argument)>,
}

/// What a call gives an input.
#[derive(Clone, Debug)]
pub enum Argument {
    /// An expression, held as the statement that would set the input to it, and where it is written.
    Value(Assignment, Span),
    /// A text with its values filled in.
    Text(TextId),
}

/// A list of steps.
#[derive(Clone, Debug)]
pub struct Block {
    /// The steps, in the order written.
    pub steps: Vec<StepId>,
    /// The first step, or the step that follows the block if the block is empty.
    pub entry: StepId,
    /// The step that this block is a branch of, if any.
    pub parent: Option<StepId>,
    /// The enclosing block that runs by itself: the steps of an event, cheat, item or `during`.
    pub root: BlockId,
    /// The part of the story that the block belongs to.
    pub owner: Owner,
    /// A hash by which a save tells this block from the other branches of its step.
    pub fingerprint: u32,
}

/// One step.
#[derive(Clone, Debug)]
pub struct Step {
    /// What the step does.
    pub kind: StepKind,
    /// Where the step is written.
    pub span: Span,
    /// The step's `if`. The step is skipped unless this holds.
    pub guard: Option<Box<Condition>>,
    /// The step that follows this one, unless this one jumps or branches.
    pub next: StepId,
    /// The block that the step is in.
    pub block: BlockId,
    /// A hash of what the step says and does, without its branches, by which a save finds it after an edit.
    pub fingerprint: u32,
}

/// How one background gives way to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named as authors write it")]
pub enum Transition {
    #[default]
    Cut,
    Fade,
    Wipe,
}

/// Where a portrait stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named as authors write it")]
pub enum Side {
    Left,
    Center,
    Right,
}

/// A brief effect on the whole screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named as authors write it")]
pub enum StageEffect {
    Shake,
    Flash,
}

/// How a line is said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Delivery {
    /// What changes in the speaker's look while the line is up.
    pub face: Face,
    /// The recording of the line.
    pub voice: Option<SoundId>,
    /// Whether the line is `credits`, which scroll over the place.
    pub is_credits: bool,
}

/// What a step does.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "fields are named as authors write them")]
pub enum StepKind {
    /// Narration or dialogue.
    Say {
        speaker: Option<CharacterId>,
        /// `None` for a plain line, which most are.
        delivery: Option<Box<Delivery>>,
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
        face: Box<Face>,
    },
    /// `hide`, of one character or with `None` of everybody.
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
    /// `heal`, of one character or with `None` of the whole party.
    Heal(Option<CharacterId>),
    Quest(QuestId, QuestState),
    Achieve(AchievementId),
    Checkpoint,
    /// A condition that must hold here. Only tests and trial runs look at it.
    Assert(Box<Condition>),
    Chapter(TextId),
    Music(Music),
    /// `sound`, which with `None` stops the effects that are playing.
    Sound(Option<SoundId>),
    Play(Box<Play>),
    /// `become` or `summon`.
    Command(GameCommand),
    Walk(Walk),
    Move(Box<FigureMove>),
}

impl StepKind {
    /// Whether it only says or shows something, or picks among branches, and changes nothing that a condition can read.
    pub fn only_speaks(&self) -> bool {
        matches!(
            self,
            Self::Say { .. }
                | Self::When { .. }
                | Self::Random(_)
                | Self::Show { .. }
                | Self::Hide(_)
                | Self::Effect(_)
                | Self::Wait(_)
                | Self::Achieve(_)
                | Self::Assert(_)
                | Self::Music(_)
                | Self::Sound(_)
                | Self::Finish
        )
    }

    /// How the step's line is said, if it is one.
    pub fn delivery(&self) -> Delivery {
        match self {
            Self::Say {
                delivery: Some(delivery),
                ..
            } => **delivery,
            _ => Delivery::default(),
        }
    }

    /// The speaker and the text that the step adds to a line: a line's own, or the prompt of a `pick`.
    pub fn line_piece(&self) -> Option<(Option<CharacterId>, TextId)> {
        match self {
            Self::Say { speaker, text, .. } => Some((*speaker, *text)),
            Self::Choice(choice) => Some((None, choice.prompt()?)),
            _ => None,
        }
    }

    /// The details of the step, if it is a `walk`.
    pub fn walk(&self) -> Option<Walk> {
        if let Self::Walk(walk) = *self { Some(walk) } else { None }
    }
}

/// A menu.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The options, in the order written.
    pub options: Vec<ChoiceOption>,
    /// The hidden [`StepKind::Reopen`] that brings the menu back, if it repeats.
    pub again: Option<StepId>,
    /// How long the player has.
    pub timeout: Option<Seconds>,
    /// The steps for when time is up, the player backs out, or no option is left.
    pub otherwise: Option<BlockId>,
    /// The map whose things are the options, if this is a map's menu. Only those in reach are offered.
    pub map: Option<MapId>,
    /// What may come in place of a pick, if this is a map's menu.
    pub encounters: Vec<Encounter>,
    /// What more there is to know, if this is a `pick`.
    pub pick: Option<PickRules>,
}

/// What makes a menu a `pick`. Its `cancel` is the menu's `otherwise`.
#[derive(Clone, Debug)]
pub struct PickRules {
    /// The item that each option stands for.
    pub items: Vec<ItemId>,
    /// The line above the menu.
    pub prompt: Option<TextId>,
    /// Its `else`, which is the body of every option that has no case.
    pub other_items: BlockId,
}

/// The `encounters` of one of a map's tiles.
#[derive(Clone, Debug)]
pub struct Encounter {
    /// The key of the tile's entry, by which saves and playthroughs know it.
    pub tile: Box<str>,
    /// Where it is written.
    pub span: Span,
    /// The least and the most steps between two.
    pub every: (i64, i64),
    /// Its `if`.
    pub condition: Option<Condition>,
    /// Its `then`.
    pub body: BlockId,
}

impl Choice {
    /// Whether the story goes on below the menu once it has nothing to pick and no `else`.
    pub fn ends_when_empty(&self) -> bool {
        self.pick.is_some() || (self.again.is_some() && self.map.is_none())
    }

    /// Whether the menu has a last row, Back.
    pub fn can_be_cancelled(&self) -> bool {
        self.pick.is_some() && self.otherwise.is_some()
    }

    /// Whether the player can take `otherwise` in place of any option, by waiting or by backing out.
    pub fn can_be_declined(&self) -> bool {
        self.timeout.is_some() || self.can_be_cancelled()
    }

    /// The line that the menu itself puts above its options.
    pub fn prompt(&self) -> Option<TextId> {
        self.pick.as_ref()?.prompt
    }

    /// The item that an option stands for, if this is a `pick`.
    pub fn item(&self, option: usize) -> Option<ItemId> {
        self.pick.as_ref()?.items.get(option).copied()
    }
}

/// One option of a menu.
#[derive(Clone, Debug)]
pub struct ChoiceOption {
    /// Where the option is written.
    pub span: Span,
    /// What the option says.
    pub text: TextId,
    /// The option's `if`.
    pub condition: Option<Condition>,
    /// The reason that is shown while the condition does not hold.
    pub locked: Option<TextId>,
    /// Whether the option is gone once it has been picked.
    pub once: bool,
    /// The place that counts how often the option is picked, if it has an id or is `once`.
    pub place: Option<PlaceId>,
    /// The option's `then`, followed by its `goto`.
    pub body: BlockId,
    /// Whether picking the option ends a repeating menu.
    pub leaves: bool,
}

impl ChoiceOption {
    /// Whether the option can be picked whenever its menu is offered.
    pub fn is_always_open(&self) -> bool {
        !self.once && self.condition.is_none()
    }
}
