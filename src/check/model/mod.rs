//! A story as a graph for proofs: points, with calls written out, and edges that test and change numbered facts.
//!
//! It does all that the interpreter can do, and where it cannot say exactly what that is, more. `steps.rs` is the one
//! place that turns a step into edges.

mod build;
mod calls;
mod expressions;
mod games;
mod interludes;
mod party;
mod player;
mod range;
mod remarks;
mod steps;
mod term;
mod texts;
mod walks;

use foldhash::HashMap;
pub use range::Range;
pub use term::{Fact, GOLD, SCORE, Term};
pub use texts::Texts;

use crate::base::diagnostic::{Code, Span};
use crate::base::id::{BlockId, EndingId, Id, MapId, StepId, TextId};
use crate::play::controller::{SceneController, StackFrame, State, Waiting};
use crate::rules::expr::{Env, QUEST_STATES, Read, Type};
use crate::rules::world::{MAX_LEVEL, MAX_STAT, World};
use crate::story::{Condition, StepKind, Story};

/// The place of a point in [`Model::points`]. The story starts at 0.
pub type PointId = usize;
/// The place of a rule in [`Model::rules`].
pub type RuleId = usize;

/// Something that can happen, and that `check` wants to know of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Goal {
    /// The story comes to a step.
    Arrive(StepId),
    /// The guard of a step holds.
    Run(StepId),
    /// A branch is taken.
    Take(BlockId),
    /// The player can stand in an area of a map.
    Enter(MapId, usize),
    /// A text shows one side of its `nth` `if(…)`.
    Show {
        text: TextId,
        nth: usize,
        side: bool,
    },
    End(EndingId),
    GameOver,
    Fault(Code, Span),
    /// A call goes deeper than the model has room to follow.
    Beyond(StepId),
}

impl Goal {
    /// Whether play stops there.
    pub fn is_final(self) -> bool {
        matches!(self, Self::End(_) | Self::GameOver | Self::Fault(..) | Self::Beyond(_))
    }
}

/// One of the things that happen along an edge, in order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// The goal is met if the condition holds.
    Note(Goal, Term),
    /// The same, and then play stops.
    Stop(Goal, Term),
    /// It has been proven that the condition never holds here.
    Exclude(Term),
    Assign(Fact, Term),
    /// The player or the dice pick a value between two bounds.
    Choose(Fact, Box<[Term; 2]>),
}

impl Effect {
    pub fn terms(&self) -> &[Term] {
        match self {
            Self::Note(_, term) | Self::Stop(_, term) | Self::Exclude(term) | Self::Assign(_, term) => {
                std::slice::from_ref(term)
            }
            Self::Choose(_, bounds) => &**bounds,
        }
    }

    pub fn written(&self) -> Option<Fact> {
        if let Self::Assign(fact, _) | Self::Choose(fact, _) = self {
            Some(*fact)
        } else {
            None
        }
    }

    /// Whether it is a `take`, which brings nobody nearer to having a thing.
    pub fn takes_away(&self) -> bool {
        matches!(
            self,
            Self::Assign(
                Fact::Story(Read::Count(_)),
                Term::Binary(crate::rules::expr::Op::Max, _)
            )
        )
    }

    pub fn goal(&self) -> Option<Goal> {
        if let Self::Note(goal, _) | Self::Stop(goal, _) = self {
            Some(*goal)
        } else {
            None
        }
    }
}

/// What sort of move an edge is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Means {
    /// The story's own course. At every point, at least one such edge is open.
    Course,
    /// Something more that the player can do if they wish.
    Extra,
    /// Something that may be possible, but that no proof can count on.
    Doubtful,
    Cheat,
}

/// What an edge asks for and does. Many edges share one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    pub means: Means,
    pub guard: Term,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub rule: RuleId,
    pub to: PointId,
}

/// Who decides which edge is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The guards.
    Story,
    Dice,
    /// The story goes on by itself, unless the player interrupts it.
    Line,
    /// The player.
    Prompt,
    /// Nobody: play has stopped.
    Over,
}

/// Which part of a step a point is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Start,
    /// Nothing of the step has happened. Other ways lead here too.
    Before,
    Guard,
    /// Text that was left to be joined is showing, and the step has yet to run.
    Unjoined,
    Line,
    Throw,
    /// The condition of this branch of a `when` is about to be tested.
    Test(usize),
    /// The menu is about to be worked out again, since the player has changed something.
    Reopening,
    /// The menu is about to be offered, if anything is left in it.
    Opening,
    Prompt,
    /// This entry of `during` is about to be tested; after the last, the game goes on.
    During(usize),
    /// Play is about to bring one of the game's moments.
    Moment,
    /// The game was about to end, and may still.
    Judgement,
    /// The player is about to be put on a map.
    Arriving,
    /// A walk is over, and the story is about to go on below the step that began it.
    Leaving,
    Over,
}

/// The calls, games and interruptions under way at a point: a place in a table of stacks. 0 is none.
type Stack = usize;

/// The top of a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Pending {
    /// A `call` step, or a `play` step with one of its entries or actions running.
    Call {
        from: StepId,
        outcome: Option<crate::rules::games::Outcome>,
        is_aside: bool,
    },
    Game(StepId),
    /// A map, and the area of it that the player is in.
    Walk(MapId, usize),
    /// A cheat, an item or a talk, with the point that comes back and the outcome that then ends the game.
    Interrupt(StepId, Phase, Option<crate::rules::games::Outcome>),
    /// One that changes nothing, and so needs nothing beneath it.
    Remark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Position {
    stack: Stack,
    step: StepId,
    phase: Phase,
}

#[derive(Debug)]
pub struct Point {
    position: Position,
    pub control: Control,
    pub edges: Vec<Edge>,
    /// Where the rules of [`Model::inventory`] lead from here, if they can be used.
    pub after_inventory: Option<PointId>,
    /// Whether it is part of a [remark](remarks), from which no edge leads back.
    pub is_remark: bool,
}

impl Point {
    pub fn step(&self) -> StepId {
        self.position.step
    }

    /// Whether the player is steering on a map there.
    pub fn is_on_map(&self, story: &Story) -> bool {
        self.control == Control::Prompt && story.choice(self.step()).is_some_and(|menu| menu.map.is_some())
    }

    /// The condition that its edges fork on.
    pub fn tested<'a>(&self, story: &'a Story) -> Option<&'a Condition> {
        let step = &story.steps[self.step()];
        match (self.position.phase, &step.kind) {
            (Phase::Guard, _) => step.guard.as_deref(),
            (Phase::Test(nth), StepKind::When { arms, .. }) => Some(&arms[nth].0),
            (Phase::During(nth), StepKind::Play(play)) => play.during.get(nth)?.condition.as_ref(),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Model {
    pub points: Vec<Point>,
    pub rules: Vec<Rule>,
    /// Taking remedies and changing equipment, which would otherwise be edges of nearly every point.
    pub inventory: Vec<RuleId>,
    pub texts: Texts,
    /// Whether it would follow some call further if it were allowed more repeats.
    pub can_go_deeper: bool,
}

/// Where the interpreter's states are in a model.
#[derive(Default)]
pub struct Locator {
    by_position: HashMap<Position, PointId>,
    stacks: HashMap<(Stack, Pending), Stack>,
}

impl Locator {
    /// How many points there are.
    pub fn len(&self) -> usize {
        self.by_position.len()
    }

    /// The point that a state of the interpreter rests at.
    pub fn locate(&self, story: &Story, state: &State) -> Option<PointId> {
        let frames = &state.now.frames[..];
        self.locate_over(story, state, 0, frames).or_else(|| {
            let interruption = frames
                .iter()
                .rposition(|frame| matches!(frame, StackFrame::Interrupt { .. }))?;
            self.locate_over(
                story,
                state,
                *self.stacks.get(&(0, Pending::Remark))?,
                &frames[interruption + 1..],
            )
        })
    }

    fn locate_over(&self, story: &Story, state: &State, mut stack: Stack, frames: &[StackFrame]) -> Option<PointId> {
        for frame in frames {
            let pending = match *frame {
                StackFrame::Call {
                    from,
                    outcome,
                    is_aside,
                    ..
                } => Pending::Call {
                    from,
                    outcome,
                    is_aside,
                },
                StackFrame::Game(ref running) => Pending::Game(running.step),
                StackFrame::Walk(ref walk) => Pending::Walk(walk.map, story.maps[walk.map].grid.area(walk.stand.cell)?),
                StackFrame::Interrupt {
                    at, waiting, outcome, ..
                } => Pending::Interrupt(at, Phase::of(waiting)?, outcome),
            };
            stack = *self.stacks.get(&(stack, pending))?;
        }
        self.by_position
            .get(&Position {
                stack,
                step: state.now.at,
                phase: Phase::of(state.waiting)?,
            })
            .copied()
    }
}

impl Model {
    /// A fact's value in a state.
    pub fn value(&self, scene: &SceneController, state: &State, fact: Fact) -> i64 {
        match fact {
            Fact::Story(read @ (Read::Score | Read::Game(_))) => self.texts.number(&scene.env(state).read(read)),
            Fact::Background => state
                .now
                .stage
                .background
                .map_or(-1, |background| background.index() as i64),
            Fact::Fired(nth) | Fact::Due(nth) => {
                let Some((body, running)) = scene
                    .playing(state)
                    .and_then(|play| play.interludes().nth(nth))
                    .zip(state.game())
                else {
                    return 0;
                };
                if fact == Fact::Due(nth) {
                    &running.agenda.due
                } else {
                    &running.fired
                }
                .contains(&body)
                .into()
            }
            Fact::WalkedFrom(depth) => state
                .now
                .frames
                .get(depth)
                .and_then(StackFrame::walk)
                .map_or(0, |walk| walk.from.index() as i64),
            Fact::Ending => state.game().is_some_and(|running| running.agenda.is_ending).into(),
            Fact::Begun => state
                .game()
                .is_some_and(|running| running.game.can_settle_early())
                .into(),
            Fact::Shadowed(depth, input) => {
                let Some(StackFrame::Call { from, shadowed, .. }) = state.now.frames.get(depth) else {
                    return 0;
                };
                let found = scene
                    .story
                    .inputs_called(*from)
                    .iter()
                    .zip(shadowed)
                    .find(|(known, _)| **known == input);
                found.map_or(0, |(_, value)| self.texts.number(value))
            }
            _ => self.value_in(scene.story, &state.now.world, fact),
        }
    }

    /// A fact's value in a world, outside any game and before any background.
    pub fn value_in(&self, story: &Story, world: &World, fact: Fact) -> i64 {
        match fact {
            Fact::Story(Read::Stat(who, stat)) => world.members[who].get(stat),
            Fact::Story(read) => self.texts.number(&world.read(&story.catalog, read)),
            Fact::Wears(who, item) => world.members[who].worn.contains(&Some(item)).into(),
            Fact::CheatUsed(cheat) => world.cheats[cheat].into(),
            Fact::Background => -1,
            Fact::Stood(map) => world.stood[map]
                .and_then(|stand| story.maps[map].grid.area(stand.cell))
                .map_or(-1, |area| area as i64),
            Fact::Last(step, fact) => self.texts.number(
                &world
                    .last_facts
                    .get(&(step, fact))
                    .cloned()
                    .unwrap_or(story.catalog.game_facts[fact].blank()),
            ),
            Fact::Fired(_)
            | Fact::Due(_)
            | Fact::Ending
            | Fact::Begun
            | Fact::Shadowed(..)
            | Fact::WalkedFrom(_)
            | Fact::Scratch(_) => 0,
        }
    }

    /// All that a fact could ever be.
    pub fn bounds(&self, story: &Story, fact: Fact) -> Range {
        let of_type = |kind| match kind {
            Type::Number => Range::ANY,
            Type::Flag => Range::TRUTH,
            Type::Text => Range::COUNT,
        };
        match fact {
            Fact::Story(Read::Var(variable)) | Fact::Shadowed(_, variable) => {
                of_type(story.vars[variable].value.kind())
            }
            Fact::Story(Read::Game(fact)) | Fact::Last(_, fact) => of_type(story.catalog.game_facts[fact]),
            Fact::Story(Read::Quest(_)) => {
                let states = QUEST_STATES.map(|state| Range::only(self.texts.place(state)));
                states.into_iter().fold(states[0], Range::hull)
            }
            Fact::Story(Read::Stat(_, crate::rules::expr::Stat::Level)) => Range::new(1, MAX_LEVEL),
            Fact::Story(Read::Stat(..) | Read::BareStat(..)) => Range::new(0, MAX_STAT),
            Fact::Story(Read::Gold | Read::Count(_) | Read::Visits(_)) => Range::COUNT,
            Fact::Story(Read::Cheated | Read::InParty(_) | Read::Reached(_))
            | Fact::Wears(..)
            | Fact::CheatUsed(_)
            | Fact::Fired(_)
            | Fact::Due(_)
            | Fact::Ending
            | Fact::Begun => Range::TRUTH,
            Fact::Background | Fact::Stood(_) => Range::new(-1, i64::MAX),
            Fact::WalkedFrom(_) => Range::COUNT,
            Fact::Story(Read::Score) | Fact::Scratch(_) => Range::ANY,
        }
    }
}

impl Phase {
    /// The phase in which the interpreter waits for something.
    fn of(waiting: Waiting) -> Option<Self> {
        match waiting {
            Waiting::Line | Waiting::Pause => Some(Self::Line),
            Waiting::Unjoined => Some(Self::Unjoined),
            Waiting::Choice | Waiting::Answer | Waiting::Move => Some(Self::Prompt),
            Waiting::Throw => Some(Self::Throw),
            Waiting::Result | Waiting::GameOver | Waiting::Ended(_) | Waiting::Nothing | Waiting::Reopening => None,
        }
    }

    fn control(self) -> Control {
        match self {
            Self::Start | Self::Before | Self::Guard | Self::Test(_) | Self::During(_) => Control::Story,
            Self::Reopening | Self::Opening | Self::Arriving | Self::Leaving => Control::Story,
            Self::Unjoined | Self::Line => Control::Line,
            Self::Throw | Self::Moment | Self::Judgement => Control::Dice,
            Self::Prompt => Control::Prompt,
            Self::Over => Control::Over,
        }
    }
}
