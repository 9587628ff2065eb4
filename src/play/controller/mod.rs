//! The scene controller: one pure, seeded interpreter behind full-screen play, plain play, playthroughs and checks.
//!
//! A [`State`] always rests where the story needs something: a key to go on, a choice, a move. [`Scene::act`] takes
//! it from there to the next such point, and leaves [`Cue`]s that say what to show on the way.

mod belongings;
mod cheats;
mod effects;
mod flow;
mod game;
mod interludes;
mod journeys;
mod menu;
mod meters;
mod roamers;
mod run;
mod state;
mod surroundings;
mod text;
mod transcript;
mod walk;

use std::collections::VecDeque;
use std::sync::Arc;

pub use belongings::Usage;
pub use flow::MAX_CALLS;
pub use interludes::{Agenda, Supposition};
pub use menu::{Miss, Pick, Shown, is_spent, pick};
pub use meters::MeterReading;
pub use roamers::{Roamer, Roamers};
pub use run::MAX_STEPS;
pub use state::{Filled, GameResult, Line, Moment, Portrait, RunningGame, StackFrame, Stage, State, Waiting};
pub use surroundings::Surroundings;
pub use transcript::menu_lines;
pub use walk::{Ahead, Walking};

use crate::base::diagnostic::Diagnostic;
use crate::base::id::{CharacterId, CheatId, EndingId, EventId, ItemId, StepId};
use crate::base::text::{Language, Phrase};
use crate::rules::expr::{Env, Read, Value};
use crate::rules::games::GameMoment;
use crate::rules::games::{Move, Outcome};
use crate::rules::world::{Dice, GearSlot, Notice, Presenter, World};
use crate::story::{StageEffect, Story, Transition};

/// What a player, or a test standing in for one, does.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Goes on after a line, a pause or a game's result; or tries again after a game over.
    Advance,
    /// Picks an option, or in a game one of the author's actions, by its place in the story's list.
    Choose(usize),
    /// Takes a step on a map, which uses whatever it runs into.
    Step(crate::rules::world::Direction),
    /// Lets a menu's time run out.
    Timeout,
    /// Answers an `ask`.
    Answer(String),
    /// Moves in a game.
    Move(Move),
    /// Gives the game up.
    GiveUp,
    /// Ends the game unplayed, perhaps with a score.
    Settle(Outcome, Option<i64>),
    /// Enters a cheat.
    Cheat(CheatId),
    /// Uses an item, on somebody if it is a remedy.
    Use(ItemId, Option<CharacterId>),
    /// Puts an item on somebody.
    Equip(ItemId, CharacterId),
    /// Empties somebody's slot.
    Unequip(CharacterId, GearSlot),
    /// Speaks to a companion.
    Talk(CharacterId),
    /// Changes a value, as an author trying the story may.
    Set(Box<crate::rules::expr::Assignment>),
    /// Goes to an event, likewise.
    Jump(EventId),
}

/// Something to show or to note, in the order it happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Line(Arc<Line>),
    /// A gain or loss.
    Notice(Notice),
    /// A meter changed, or came into view.
    Meter(MeterReading),
    /// The background changed.
    Scenery {
        /// What was to be seen before.
        from: Stage,
        /// The new one.
        to: crate::base::id::BackgroundId,
        /// How one gives way to the other.
        transition: Transition,
    },
    /// The player came to a map.
    Arrived(crate::base::id::MapId),
    /// They used the thing at this place among its things.
    Used(usize),
    /// They ran into one that is locked, for this reason.
    Barred(Filled),
    /// A shake or a flash.
    Effect(StageEffect),
    /// A sentence from a game.
    Told(String),
    /// What a game has somebody say.
    Spoken(crate::rules::games::Person, String),
    /// One of the moments that the running game declares.
    GameMoment(GameMoment),
    /// A game began at this `play` step.
    GameBegan(StepId),
    /// The game at this `play` step ended.
    GameEnded(StepId, GameResult),
    /// A cheat fired.
    Cheat(CheatId),
    /// A `checkpoint` was passed.
    Checkpoint,
    /// A chapter began, with this title. From that state it can be begun again.
    Chapter(Filled, Arc<State>),
    /// An effect to be heard.
    Sound(crate::base::id::SoundId),
    /// The playthrough is over.
    Ending(EndingId),
}

/// Why an action did not happen.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// It cannot be done just now. Nothing has changed.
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
    fn refused(reason: Phrase) -> Self {
        Self::Refused { reason, number: 0 }
    }
}

impl From<Diagnostic> for Stop {
    fn from(fault: Diagnostic) -> Self {
        Self::Fault(Box::new(fault))
    }
}

/// One throw of the dice by `random`, as a checker needs to know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    /// The step that threw.
    pub step: StepId,
    /// The least and the most that could have come; for a `random:` step, the numbers of its branches.
    pub range: (i64, i64),
    /// What came.
    pub value: i64,
}

/// What a checker wants to know of a run.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// The steps that were come to, and whether each ran or was skipped by its guard.
    pub steps: Vec<(StepId, bool)>,
    /// The branches that were taken.
    pub blocks: Vec<crate::base::id::BlockId>,
    /// The sides of `if(…)` that texts showed, each with its text and its place among that text's.
    pub sides: Vec<(crate::base::id::TextId, usize, bool)>,
    /// The areas of maps that were in reach.
    pub areas: Vec<(crate::base::id::MapId, usize)>,
    /// The throws.
    pub rolls: Vec<Roll>,
    /// How many options its menus had.
    pub options: usize,
    /// The `become` and `summon` steps that never ran because a playthrough settled their game, each with that move's place.
    pub skipped_commands: Vec<(StepId, crate::base::diagnostic::Span)>,
}

/// Who decides what `random` gives, when no throw is loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throws {
    Dice,
    /// A checker: the run stops at [`Waiting::Throw`] before each step that throws.
    Held,
    /// The same, except that the next such step runs.
    Released,
}

/// The interpreter for one story.
pub struct SceneController<'a> {
    pub story: &'a Story,
    /// The language in which games speak.
    pub language: Language<'a>,
    /// What has happened since these were last taken.
    pub cues: Vec<Cue>,
    /// What the next throws give, whatever the dice say.
    pub loaded_dice: VecDeque<i64>,
    /// Kept only if it is `Some`.
    pub trace: Option<Trace>,
    /// Who throws.
    pub throws: Throws,
    /// The most steps that may run without needing the player.
    pub step_limit: usize,
    steps_run: usize,
    /// The meters as the player last knew them, while they are being watched.
    readings: Option<Vec<MeterReading>>,
    /// The work of `set` so far, in about the bytes of its statements and of the texts that they make.
    pub work: usize,
    /// The first step, in the order written, of each of the two latest stretches of the run. An endless loop is
    /// reported there, so that its place does not hang on where the count happened to run out.
    earliest: [StepId; 2],
    /// The number of the latest.
    stretch: usize,
}

/// A world as expressions see it, with a running game's score and facts.
struct StateEnv<'a> {
    presenter: Presenter<'a>,
    story: &'a Story,
    state: &'a State,
}

impl StateEnv<'_> {
    /// The answer of the running game, or among a game's outcomes its last.
    fn of_game(&self, read: Read) -> Option<Value> {
        let running = self.state.game();
        let supposed = running.and_then(|running| {
            running
                .supposed
                .as_ref()?
                .facts
                .iter()
                .find(|(known, _)| *known == read)
        });
        match (read, running, supposed) {
            (.., Some((_, value))) => Some(value.clone()),
            (Read::Game(fact), Some(running), _) => running
                .game
                .fact(self.story.catalog.game_facts.name(fact), self.presenter)
                .filter(|value| value.kind() == self.story.catalog.game_facts[fact]),
            (Read::Game(fact), None, _) => self
                .presenter
                .world
                .last_facts
                .get(&(self.story.game_before(self.state.now.at)?, fact))
                .cloned(),
            _ => Some(Value::Number(running?.game.score())),
        }
    }
}

impl Env for StateEnv<'_> {
    fn read(&self, read: Read) -> Value {
        let of_game = matches!(read, Read::Score | Read::Game(_)).then(|| self.of_game(read));
        of_game.flatten().unwrap_or_else(|| self.presenter.read(read))
    }
}

impl<'a> SceneController<'a> {
    /// An interpreter with nothing to tell yet.
    pub fn new(story: &'a Story, language: Language<'a>) -> Self {
        Self {
            story,
            language: story.untranslated(language),
            readings: None,
            cues: Vec::new(),
            loaded_dice: VecDeque::new(),
            trace: None,
            throws: Throws::Dice,
            step_limit: MAX_STEPS,
            steps_run: 0,
            work: 0,
            stretch: 0,
            earliest: Default::default(),
        }
    }

    /// Begins a playthrough in an event.
    pub fn begin(&mut self, world: World, dice: Dice, event: EventId) -> Result<State, Stop> {
        let mut state = State::at(Moment {
            at: StepId::default(),
            frames: Vec::new(),
            world,
            dice,
            stage: Stage::default(),
        });
        self.start_in(&mut state, event);
        self.watch_meters(&state);
        self.run(&mut state).map(|()| state)
    }

    /// Runs on from a moment that was kept earlier.
    pub fn resume(&mut self, mut state: State) -> Result<State, Stop> {
        self.run(&mut state).map(|()| state)
    }

    /// Does what the player did, and runs on until the story needs something again.
    pub fn act(&mut self, state: &mut State, action: Action) -> Result<(), Stop> {
        self.watch_meters(state);
        match (action, state.waiting) {
            (Action::Advance, Waiting::Line | Waiting::Pause) => self.branch(state, None),
            (Action::Advance, Waiting::Unjoined) => state.waiting = Waiting::Nothing,
            (Action::Advance, Waiting::Result) => self.leave_game(state),
            (Action::Advance, Waiting::GameOver) => self.retry(state)?,
            (Action::Choose(option), Waiting::Choice) => self.choose(state, option)?,
            (Action::Step(heading), Waiting::Choice) => self.take_step(state, heading)?,
            (Action::Timeout, Waiting::Choice) => self.time_out(state)?,
            (Action::Answer(answer), Waiting::Answer) => self.answer(state, &answer)?,
            (Action::Move(chosen), Waiting::Move) => self.make_move(state, &chosen)?,
            (Action::Choose(action), Waiting::Move) => self.take_action(state, action)?,
            (Action::GiveUp, Waiting::Move) => self.give_up(state)?,
            (Action::Settle(outcome, score), Waiting::Move) => self.force_outcome(state, outcome, score)?,
            (Action::Set(assignment), _) => {
                self.assign(state, &assignment, self.story.steps[state.now.at].span)?;
                belongings::reconsider(state);
            }
            (Action::Jump(event), _) => {
                (state.waiting, state.line, state.unfinished) = (Waiting::Nothing, None, None);
                self.abandon_all(state);
                self.reset_inputs(state, event);
                self.start_in(state, event);
            }
            (Action::Cheat(cheat), _) => self.cheat(state, cheat)?,
            (Action::Use(item, who), _) => self.use_item(state, item, who)?,
            (Action::Talk(who), _) => self.talk(state, who)?,
            (Action::Equip(item, who), _) => self.equip(state, who, Ok(item))?,
            (Action::Unequip(who, slot), _) => self.equip(state, who, Err(slot))?,
            _ => return Err(Stop::refused(words::NOT_NOW)),
        }
        self.run(state)
    }

    /// The same, and then on through everything that needs no decision: lines, pauses, results and a game's own moves.
    pub fn decide(&mut self, state: &mut State, action: Action) -> Result<(), Stop> {
        self.act(state, action)?;
        self.run_to_prompt(state)
    }

    /// The world as it is shown.
    pub fn presenter<'w>(&self, world: &'w World) -> Presenter<'w>
    where
        'a: 'w,
    {
        Presenter {
            world,
            catalog: &self.story.catalog,
            language: self.language,
        }
    }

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
}

/// Why an action is refused, and the few other things that the scene controller says.
pub mod words {
    crate::base::text::phrases! {
        in "scene";
        NOT_NOW = "That cannot be done now." | "지금은 할 수 없습니다.";
        NOT_A_NUMBER = "Please type a whole number." | "정수를 입력해 주세요.";
        TOO_LONG counting 0 = "Please keep it to {0} characters." | "{0}자 이내로 입력해 주세요.";
        NO_CHEAT = "Nothing happens." | "아무 일도 일어나지 않습니다.";
        SPENT_CHEAT = "That code has already been used." | "이미 쓴 코드입니다.";
        NOT_OWNED = "You have none to spare." | "여분이 없습니다.";
        NOT_IN_GAME = "Not in the middle of a game." | "게임 도중에는 할 수 없습니다.";
        NO_USE = "That cannot be used here." | "여기서는 쓸 수 없습니다.";
        NO_NEED = "It would do no good just now." | "지금은 써도 소용이 없습니다.";
        NOT_HERE = "They are not with you." | "지금 일행에 없습니다.";
        NOT_WORN = "That cannot be worn." | "장착할 수 없는 물건입니다.";
        CHEAT = "Cheat: {0}" | "치트: {0}";
        WAIT = "Wait" | "기다린다";
        GIVE_UP = "Give up" | "포기";
        TRY_AGAIN = "Try again" | "다시 도전";
        GAME_OVER = "Game over" | "게임 오버";
    }
}
