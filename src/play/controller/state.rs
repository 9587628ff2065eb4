//! All of a playthrough's progress, as one value that is cheap to copy.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Agenda, Line, Stage, Supposition, Walking, Wardrobe};
use crate::base::id::{BlockId, EndingId, EventId, PlaceId, StepId, TextId};
use crate::rules::expr::Value;
use crate::rules::games::{Allows, Game, GameKind, GameSettings, Outcome};
use crate::rules::world::{Dice, World};
use crate::story::{Owner, StepKind, Story};

/// A playthrough at one point.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// The present.
    pub now: Moment,
    /// What the story needs.
    pub waiting: Waiting,
    /// The line on screen.
    pub line: Option<Arc<Line>>,
    /// Text that waits to be joined to the next.
    pub unfinished: Option<Arc<Line>>,

    /// The moments of entering the current event and those that called it, the innermost last. A save whose line has
    /// been edited away falls back to these.
    pub entries: Vec<Arc<Moment>>,
    /// The last checkpoint, which a save falls back to when none of the `entries` will do.
    pub checkpoint: Option<Arc<Moment>>,
}

/// Position and effects together, so that going back to one never grants anything twice.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The current step.
    pub at: StepId,
    /// The calls, games and interruptions under way, the innermost last.
    pub frames: Vec<StackFrame>,
    /// What the player has.
    pub world: World,
    /// The source of all chance in the story and its games.
    pub dice: Dice,
    /// What is to be seen.
    pub stage: Stage,
    /// How people look, on stage or off.
    pub wardrobe: Wardrobe,
}

impl Moment {
    /// The moment before any step has run.
    pub fn before_play(world: World, dice: Dice) -> Self {
        Self {
            at: StepId::FIRST,
            frames: Vec::new(),
            world,
            dice,
            stage: Stage::default(),
            wardrobe: Wardrobe::default(),
        }
    }
}

/// What the story needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Waiting {
    /// A key, after the line of the current step.
    Line,
    /// A key, after text that was left to be joined and never was. The current step has yet to run.
    Unjoined,
    /// The end of the current `wait` or `move`.
    Pause,
    /// An option of the current `choice`.
    Choice,
    /// An answer to the current `ask`.
    Answer,
    /// A move in the running game.
    Move,
    /// A key, after the game's result.
    Result,
    /// A retry, after a fatal defeat.
    GameOver,
    /// A throw of the dice by a checker. The current step has yet to run.
    Throw,
    /// Nothing more.
    Ended(EndingId),
    /// Nothing: the current step is about to run. A state at rest never has this.
    Nothing,
    /// Nothing: the current `choice` is about to be offered again. A state at rest never has this.
    Reopening,
}

/// Something under way, which the story comes back to.
#[derive(Clone, Debug, PartialEq)]
pub enum StackFrame {
    /// Steps that a `call` has started, or that the game beneath has, from its `during` or actions.
    Call {
        /// The `call` or `play` step.
        from: StepId,
        /// How the running game ends once the steps are over.
        outcome: Option<Outcome>,
        /// Whether the steps are an aside. That never waits, and so is never saved.
        is_aside: bool,
        /// What the called event's inputs were before, and will be again.
        shadowed: Box<[Value]>,
    },
    /// A game in progress.
    Game(Arc<RunningGame>),
    /// A walk on a map.
    Walk(Arc<Walking>),
    /// Steps that the player has started: with a cheat or an item, or by talking.
    Interrupt {
        /// The step that was waiting.
        at: StepId,
        /// What that step was waiting for.
        waiting: Waiting,
        /// The line that was on screen.
        line: Option<Arc<Line>>,
        /// How the running game ends once the steps are over.
        outcome: Option<Outcome>,
    },
}

impl StackFrame {
    /// The step that the frame goes back to.
    pub fn step(&self) -> StepId {
        match self {
            Self::Call { from, .. } => *from,
            Self::Interrupt { at, .. } => *at,
            Self::Game(running) => running.step,
            Self::Walk(walk) => walk.from,
        }
    }

    /// The frame's walk, if it is one.
    pub fn walk(&self) -> Option<&Walking> {
        match self {
            Self::Walk(walk) => Some(walk),
            _ => None,
        }
    }

    /// The frame's game, if it is one.
    pub fn game(&self) -> Option<&RunningGame> {
        match self {
            Self::Game(running) => Some(running),
            _ => None,
        }
    }

    /// The frame's game, if it is one, copied first if another state shares it.
    pub(super) fn game_mut(&mut self) -> Option<&mut RunningGame> {
        match self {
            Self::Game(running) => Some(Arc::make_mut(running)),
            _ => None,
        }
    }
}

/// A game in progress.
#[derive(Clone, Debug)]
pub struct RunningGame {
    /// Its `play` step.
    pub step: StepId,
    /// Which game it is.
    pub kind: Arc<GameKind>,
    /// Its settings, as they were worked out.
    pub settings: Arc<GameSettings>,
    /// Its rules and their state.
    pub game: Box<dyn Game>,
    /// The entries of `during` that have fired, and the actions that have been taken.
    pub fired: BTreeSet<BlockId>,
    /// What remains to be done before its next move.
    pub agenda: Agenda,
    /// How many entries of `during`, from the first, are known not to fire, since only speech has come after they were tested. It
    /// only spares testing them again, so it is neither saved nor compared.
    pub entries_ruled_out: usize,
    /// What a checker takes to have happened since the game's last move. It is `None` in ordinary play.
    pub supposed: Option<Arc<Supposition>>,
    /// Whether the player has made a move in it. Only playthroughs ask, so this is not saved.
    pub has_been_played: bool,
    /// How many of its turns the story has heard end. Only the checker asks, so this is not saved.
    pub turns_over: i64,
    /// The moment before it began.
    pub before: Arc<Moment>,
    /// How it came out, once it has.
    pub result: Option<GameResult>,
}

impl PartialEq for RunningGame {
    fn eq(&self, other: &Self) -> bool {
        self.step == other.step
            && self.settings == other.settings
            && self.fired == other.fired
            && self.agenda == other.agenda
            && self.result == other.result
            && *self.game == *other.game
    }
}

/// How a game came out.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    /// The outcome, by which the story goes on.
    pub outcome: Outcome,
    /// The final score.
    pub score: i64,
    /// The lines of the result card, its heading first. A skill's game has none.
    pub card: Vec<String>,
}

impl State {
    /// A state about to run from a moment.
    pub fn at(now: Moment) -> Self {
        Self {
            now,
            waiting: Waiting::Nothing,
            line: None,
            unfinished: None,
            entries: Vec::new(),
            checkpoint: None,
        }
    }

    /// The innermost game that is running.
    pub fn game(&self) -> Option<&RunningGame> {
        self.now.frames.iter().rev().find_map(StackFrame::game)
    }

    /// The game that a `play` step of the story's has started, whether or not a skill's game is running inside it.
    pub fn outermost_game(&self) -> Option<&RunningGame> {
        self.now.frames.iter().find_map(StackFrame::game)
    }

    /// The battle, while the game of one of its skills is running inside it.
    pub fn outer_game(&self) -> Option<&RunningGame> {
        self.now.frames.iter().rev().filter_map(StackFrame::game).nth(1)
    }

    /// The battle, if a skill's game is running inside it and the player has yet to make a move in either.
    pub fn untouched_battle(&self) -> Option<&RunningGame> {
        let battle = self.outer_game()?;
        let has_moved = battle.has_been_played || self.game()?.has_been_played;
        (!has_moved).then_some(battle)
    }

    /// Whether the steps that [`SceneController::begin_opening`](super::SceneController::begin_opening) began have ended.
    pub fn is_opening_over(&self) -> bool {
        self.now.frames.is_empty()
    }

    pub(super) fn game_mut(&mut self) -> Option<&mut RunningGame> {
        self.now.frames.iter_mut().rev().find_map(StackFrame::game_mut)
    }

    /// Whether a game is running, with no walk begun over it.
    pub fn is_game_on_top(&self) -> bool {
        let innermost_first = self.now.frames.iter().rev();
        innermost_first
            .take_while(|frame| frame.walk().is_none())
            .any(|frame| frame.game().is_some())
    }

    /// What the player may do just now: what every game under way allows.
    pub fn allows(&self) -> Allows {
        let mut allows = Allows::ALL;
        for running in self.now.frames.iter().filter_map(StackFrame::game) {
            allows.rollback &= running.kind.allows.rollback;
            allows.inventory &= running.kind.allows.inventory;
        }
        allows
    }

    /// Whether the steps that are running are an aside, or were called from one.
    pub(super) fn is_in_aside(&self) -> bool {
        let is_aside = |frame: &StackFrame| matches!(frame, StackFrame::Call { is_aside: true, .. });
        self.now.frames.iter().any(is_aside)
    }

    /// Whether the steps that are running go back to a prompt when they are over, and not on to other steps.
    pub(super) fn returns_to_prompt(&self) -> bool {
        matches!(
            self.now.frames[..],
            [.., StackFrame::Interrupt { .. }] | [.., StackFrame::Game(_), StackFrame::Call { .. }]
        )
    }

    /// The event that the player is in. A cheat's or an item's steps run within it.
    pub fn event(&self, story: &Story) -> Option<EventId> {
        let suspended_steps = self.now.frames.iter().rev().map(StackFrame::step);
        for step in std::iter::once(self.now.at).chain(suspended_steps) {
            if let Owner::Event(event) = story.owner(step) {
                return Some(event);
            }
        }
        None
    }

    /// The prompt and the length of the current `ask`, and the variable's value so far.
    pub fn question<'a>(&'a self, story: &Story) -> Option<(Option<TextId>, usize, &'a Value)> {
        match story.steps[self.now.at].kind {
            StepKind::Ask { variable, prompt, max } if self.waiting == Waiting::Answer => {
                Some((prompt, max, &self.now.world.vars[variable]))
            }
            _ => None,
        }
    }

    /// Has the menu that is waiting, if any, worked out again: it may have other options now, or none.
    pub(super) fn reopen_menu(&mut self) {
        if self.waiting == Waiting::Choice {
            self.waiting = Waiting::Reopening;
        }
    }

    /// Adds one to what `visits` gives for an event, a label or an option.
    pub(super) fn count_visit(&mut self, place: PlaceId) {
        let visits = &mut self.now.world.visits[place];
        *visits = visits.saturating_add(1);
    }

    /// Keeps the present as the point to fall back to for the innermost event.
    pub(super) fn note_entry(&mut self) {
        if self.game().is_none() {
            self.entries.retain(|entry| entry.frames.len() < self.now.frames.len());
            self.entries.push(Arc::new(self.now.clone()));
        }
    }
}
