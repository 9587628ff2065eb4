//! All of a playthrough's progress, as one value that is cheap to copy.

use std::borrow::Cow;
use std::sync::Arc;

use crate::base::id::{ArtId, BackgroundId, BlockId, CharacterId, EndingId, EventId, StepId, TextId};
use crate::base::text::Styled;
use crate::rules::expr::Value;
use crate::rules::games::{Allows, Game, GameKind, GameSettings, Outcome};
use crate::rules::template::Writer;
use crate::rules::world::{Dice, Presenter, World};
use crate::story::{Owner, Side, StepKind, Story};

/// Text with the values it had when it was shown. It is put into words only for display, so the language can change.
#[derive(Clone, Debug, PartialEq)]
pub struct Filled {
    pub text: TextId,
    /// What it inserts.
    pub values: Box<[Value]>,
}

impl Filled {
    /// The text in words.
    pub fn render(&self, presenter: Presenter) -> Styled {
        presenter.render(self.text, &self.values)
    }

    /// The same without colours.
    pub fn plain<'a>(&self, presenter: Presenter<'a>) -> Cow<'a, str> {
        presenter.plain(self.text, &self.values)
    }
}

/// One line of narration or dialogue.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// Who says it, and their name at that time.
    pub speaker: Option<(CharacterId, Filled)>,
    /// The face they make.
    pub face: Option<ArtId>,
    /// Whether it is said beside a game, which does not wait for it.
    pub is_aside: bool,
    /// Its steps and their texts: more than one if they were joined.
    pub pieces: Vec<(StepId, Filled)>,
}

impl Line {
    /// What is said.
    pub fn text(&self, presenter: Presenter) -> Styled {
        let mut writer = Writer::default();
        for (_, piece) in &self.pieces {
            presenter.write(piece.text, &piece.values, &mut writer);
        }
        writer.finish()
    }

    /// The speaker's name.
    pub fn name(&self, presenter: Presenter) -> Option<String> {
        self.speaker
            .as_ref()
            .map(|(_, name)| name.plain(presenter).into_owned())
            .filter(|name| !name.is_empty())
    }

    /// The line as plain play prints it.
    pub fn plain(&self, presenter: Presenter) -> String {
        let mut plain = String::new();
        self.write_plain(presenter, &mut plain);
        plain
    }

    /// The same, added to a text.
    pub fn write_plain(&self, presenter: Presenter, out: &mut String) {
        let name = self
            .speaker
            .as_ref()
            .map(|(_, name)| name.plain(presenter))
            .unwrap_or_default();
        let text = match &self.pieces[..] {
            [(_, only)] => only.plain(presenter),
            _ => self.text(presenter).into_text().into(),
        };
        out.reserve(name.len() + 2 + text.len());
        out.extend([&*name, if name.is_empty() { "" } else { ": " }, &text]);
    }
}

/// A character on stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portrait {
    /// Who.
    pub who: CharacterId,
    /// The face kept between lines, if not the usual one.
    pub face: Option<ArtId>,
}

/// What is to be seen and heard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stage {
    /// The place.
    pub background: Option<BackgroundId>,
    /// Who stands at each [`Side`].
    pub portraits: [Option<Portrait>; 3],
    /// Whether the map that is being walked is shown in place of the background.
    pub shows_map: bool,
    /// What is playing.
    pub music: crate::story::Music,
}

impl Stage {
    /// The background, unless a map is in front of it.
    pub fn scenery(self) -> Option<BackgroundId> {
        self.background.filter(|_| !self.shows_map)
    }

    /// Without a side, a character stays where they are, or takes the first free one of centre, left and right.
    pub(super) fn show(&mut self, portrait: Portrait, at: Option<Side>) {
        let current = self
            .portraits
            .iter()
            .position(|shown| shown.is_some_and(|shown| shown.who == portrait.who));
        let free = [Side::Center, Side::Left, Side::Right]
            .map(|side| side as usize)
            .into_iter()
            .find(|&side| self.portraits[side].is_none());
        self.hide(Some(portrait.who));
        self.portraits[at
            .map(|side| side as usize)
            .or(current)
            .or(free)
            .unwrap_or(Side::Center as usize)] = Some(portrait);
    }

    pub(super) fn hide(&mut self, who: Option<CharacterId>) {
        for side in &mut self.portraits {
            side.take_if(|shown| who.is_none_or(|who| shown.who == who));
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
    /// The end of the current `wait`.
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
        /// How the running game ends once they are over.
        outcome: Option<Outcome>,
        /// Whether they are an aside. That never waits, and so is never saved.
        is_aside: bool,
        /// What the called event's inputs were before, and will be again.
        shadowed: Box<[Value]>,
    },
    Game(Arc<RunningGame>),
    Walk(Arc<super::Walking>),
    /// Steps that the player has started: with a cheat or an item, or by talking.
    Interrupt {
        /// The step that was waiting.
        at: StepId,
        /// What for.
        waiting: Waiting,
        /// The line that was on screen.
        line: Option<Arc<Line>>,
        /// How the running game then ends.
        outcome: Option<Outcome>,
    },
}

impl StackFrame {
    /// The step that it goes back to.
    pub fn step(&self) -> StepId {
        match *self {
            Self::Call { from: at, .. } | Self::Interrupt { at, .. } => at,
            Self::Game(ref running) => running.step,
            Self::Walk(ref walk) => walk.from,
        }
    }

    /// Its walk, if it is one.
    pub fn walk(&self) -> Option<&super::Walking> {
        if let Self::Walk(walk) = self { Some(walk) } else { None }
    }

    /// Its game, if it is one.
    pub fn game(&self) -> Option<&RunningGame> {
        if let Self::Game(running) = self {
            Some(running)
        } else {
            None
        }
    }

    /// What the player may do while it is on the stack.
    pub fn allows(&self) -> Allows {
        match self {
            Self::Call { .. } | Self::Interrupt { .. } | Self::Walk(_) => Allows::ALL,
            Self::Game(running) => running.kind.allows,
        }
    }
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
    pub dice: Dice,
    /// What is to be seen.
    pub stage: Stage,
}

/// How a game came out.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub outcome: Outcome,
    pub score: i64,
    /// The lines of the result card, its heading first.
    pub card: Vec<String>,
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
    pub game: Box<dyn Game>,
    /// The entries of `during` that have fired, and the actions that have been taken.
    pub fired: Vec<BlockId>,
    pub agenda: super::Agenda,
    /// What a checker takes to have happened since its last move.
    pub supposed: Option<Arc<super::Supposition>>,
    /// The moment before it began.
    pub before: Arc<Moment>,
    /// How it came out, once it has.
    pub result: Option<GameResult>,
}

impl PartialEq for RunningGame {
    fn eq(&self, other: &Self) -> bool {
        (self.step, &self.settings, &self.fired, &self.agenda, &self.result)
            == (other.step, &other.settings, &other.fired, &other.agenda, &other.result)
            && *self.game == *other.game
    }
}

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
    /// The last checkpoint, which it falls back to after them.
    pub checkpoint: Option<Arc<Moment>>,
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

    /// Whether a game is running, with no walk begun over it.
    pub fn is_game_on_top(&self) -> bool {
        self.now
            .frames
            .iter()
            .rev()
            .take_while(|frame| frame.walk().is_none())
            .any(|frame| frame.game().is_some())
    }

    /// What the player may do just now: what every scene under way allows.
    pub fn allows(&self) -> Allows {
        self.now
            .frames
            .iter()
            .map(StackFrame::allows)
            .fold(Allows::ALL, |so_far, scene| Allows {
                rollback: so_far.rollback && scene.rollback,
                inventory: so_far.inventory && scene.inventory,
            })
    }

    /// Whether the steps that are running are an aside, or were called from one.
    pub fn is_in_aside(&self) -> bool {
        self.now
            .frames
            .iter()
            .any(|frame| matches!(frame, StackFrame::Call { is_aside: true, .. }))
    }

    /// Whether the steps that are running go back to a prompt when they are over, and not on to other steps.
    pub fn returns_to_prompt(&self) -> bool {
        matches!(
            self.now.frames[..],
            [.., StackFrame::Interrupt { .. }] | [.., StackFrame::Game(_), StackFrame::Call { .. }]
        )
    }

    /// The event that the player is in. A cheat's or an item's steps run within it.
    pub fn event(&self, story: &Story) -> Option<EventId> {
        let steps = [self.now.at]
            .into_iter()
            .chain(self.now.frames.iter().rev().map(StackFrame::step));
        steps.map(|step| story.owner(step)).find_map(|owner| {
            if let Owner::Event(event) = owner {
                Some(event)
            } else {
                None
            }
        })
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
}
