//! The scene controller: one pure, seeded interpreter behind full-screen play, plain play, playthroughs and checks.
//!
//! A [`State`] always rests where the story needs something: a key to go on, a choice, a move.
//! [`SceneController::act`] takes it from there to the next such point, and leaves [`Cue`]s that say what to show on
//! the way.
//!
//! To follow a run, read `act` below and then `run.rs`, which has an arm for each kind of step.
//!
//! | Files | Job |
//! |---|---|
//! | `state.rs`, `stage.rs`, `line.rs`, `action.rs` | the state, and what goes in and comes out |
//! | `run.rs`, `flow.rs`, `effects.rs`, `env.rs`, `loop_guard.rs` | running steps, jumps and calls, and evaluating expressions |
//! | `text.rs`, `menu.rs` | lines, choices and questions |
//! | `game.rs`, `interludes.rs`, `skill_game.rs` | a game as a scene, and the steps that run between its moves |
//! | `walk.rs`, `steering.rs`, `journeys.rs`, `surroundings.rs` | walking a map, by arrows or by menu |
//! | `encounters.rs`, `roamers.rs`, `procession.rs`, `staging.rs` | encounters, things that roam, companions and `move` |
//! | `belongings.rs`, `party.rs`, `cheats.rs` | what the player can do at any prompt |
//! | `meters.rs`, `screens.rs` | the story's own gauges and pages |
//! | `picks.rs`, `transcript.rs`, `words.rs` | menus and cues as plain text |
//! | `probe.rs`, `assertions.rs` | all that checkers and tests need beyond ordinary play |

mod action;
mod assertions;
mod belongings;
mod cheats;
mod effects;
mod encounters;
mod env;
mod flow;
mod game;
mod interludes;
mod journeys;
mod line;
mod loop_guard;
mod menu;
mod meters;
mod party;
mod picks;
mod probe;
mod procession;
mod roamers;
mod run;
mod screens;
mod skill_game;
mod stage;
mod staging;
mod state;
mod steering;
mod surroundings;
mod text;
mod transcript;
mod walk;
pub mod words;

pub use action::{Action, Cue, FieldSkillUse, Stop};
#[cfg(feature = "internals")]
pub use belongings::Usage;
pub use flow::MAX_CALLS;
pub use interludes::Agenda;
pub use journeys::{DistanceLeft, Journey};
pub use line::{Filled, Line};
pub use loop_guard::MAX_STEPS;
pub use menu::{Shown, is_spent};
pub use meters::{FigureReading, MeterReading};
pub use picks::{Miss, Pick, pick};
pub use probe::{Probe, Roll, Supposition, Throws, Trace};
pub use procession::Procession;
pub use roamers::{Roamer, Roamers};
pub use screens::RowReading;
pub use stage::{Portrait, Stage, Wardrobe};
pub use staging::StagedFigure;
pub use state::{GameResult, Moment, RunningGame, StackFrame, State, Waiting};
pub use steering::Ahead;
pub use surroundings::Surroundings;
pub use transcript::menu_lines;
pub use walk::Walking;

use crate::base::id::EventId;
use crate::base::text::Language;
use crate::rules::world::{Dice, Presenter, World};
use crate::story::Story;
use loop_guard::LoopGuard;

/// The interpreter for one story. It holds no progress: that is all in the [`State`] that it is given.
pub struct SceneController<'a> {
    /// The story that it runs.
    pub story: &'a Story,
    /// The language in which games speak.
    pub language: Language<'a>,
    /// What has happened since the cues were last taken.
    pub cues: Vec<Cue>,
    /// Whether `assert` and `always` are looked at, as they are in tests and trial runs.
    pub tests_assertions: bool,
    /// The meters as the player last knew them, while they are being watched.
    known_readings: Option<Vec<MeterReading>>,
    loop_guard: LoopGuard,
    /// Absent in ordinary play.
    probe: Option<Box<Probe>>,
}

impl<'a> SceneController<'a> {
    /// An interpreter with nothing to tell yet.
    pub fn new(story: &'a Story, language: Language<'a>) -> Self {
        Self {
            story,
            language: story.untranslated(language),
            cues: Vec::new(),
            tests_assertions: false,
            known_readings: None,
            loop_guard: LoopGuard::default(),
            probe: None,
        }
    }

    /// Begins a playthrough in an event.
    pub fn begin(&mut self, world: World, dice: Dice, event: EventId) -> Result<State, Stop> {
        let mut state = State::at(Moment::before_play(world, dice));
        self.start_in(&mut state, event);
        self.watch_meters(&state);
        self.resume(state)
    }

    /// Shows an event that belongs to no playthrough. [`State::is_opening_over`] tells when its steps have ended.
    pub fn begin_opening(&mut self, state: &mut State, event: EventId) -> Result<(), Stop> {
        let event = &self.story.events[event];
        state.now.at = self.story.entry(event.place);
        // The steps interrupt a pause, and so come to rest there.
        state.waiting = Waiting::Pause;
        self.interrupt(state, event.body, None)?;
        self.enter(state, event.place);
        self.run(state)
    }

    /// Runs on from a state that was kept earlier, until the story needs something.
    pub fn resume(&mut self, mut state: State) -> Result<State, Stop> {
        self.run(&mut state)?;
        Ok(state)
    }

    /// Does what the player did, and runs on until the story needs something again.
    pub fn act(&mut self, state: &mut State, action: Action) -> Result<(), Stop> {
        self.watch_meters(state);
        if !matches!(action, Action::Advance) {
            interludes::take_entries_ruled_out(state);
        }
        match (action, state.waiting) {
            (Action::Advance, Waiting::Line | Waiting::Pause) => self.branch(state, None),
            (Action::Advance, Waiting::Unjoined) => state.waiting = Waiting::Nothing,
            (Action::Advance, Waiting::Result) => self.leave_game(state)?,
            (Action::Advance, Waiting::GameOver) => self.retry(state)?,
            (Action::Choose(option), Waiting::Choice) => self.choose(state, option)?,
            (Action::Step(direction), Waiting::Choice) => self.take_step(state, direction)?,
            (Action::WalkAbout, Waiting::Choice) => self.walk_about(state)?,
            (Action::Encounter(encounter), Waiting::Choice) => self.seek_encounter(state, encounter)?,
            (Action::Decline, Waiting::Choice) => self.decline(state)?,
            (Action::Answer(answer), Waiting::Answer) => self.answer(state, &answer)?,
            (Action::Move(chosen), Waiting::Move) => self.make_move(state, &chosen)?,
            (Action::Choose(action), Waiting::Move) => self.take_action(state, action)?,
            (Action::GiveUp, Waiting::Move) => self.give_up(state)?,
            (Action::Settle(outcome, score), Waiting::Move) => self.force_outcome(state, outcome, score)?,
            (Action::SettleBattle(outcome, score), Waiting::Move) => {
                self.drop_skill_game(state);
                self.force_outcome(state, outcome, score)?;
            }
            (Action::Fell(enemy), Waiting::Move) => self.fell(state, enemy)?,
            (Action::Set(assignment), _) => {
                self.assign(state, &assignment, self.story.steps[state.now.at].span)?;
                state.reopen_menu();
            }
            (Action::Jump(event), _) => self.jump(state, event),
            (Action::Cheat(cheat), _) => self.cheat(state, cheat)?,
            (Action::Use(item, who), _) => self.use_item(state, item, who)?,
            (Action::UseSkill(wanted), _) => self.use_field_skill(state, wanted)?,
            (Action::Swap(incoming, outgoing), _) => self.swap(state, incoming, outgoing)?,
            (Action::Talk(who), _) => self.talk(state, who)?,
            (Action::Equip(item, who), _) => self.equip(state, who, item)?,
            (Action::Unequip(who, slot), _) => self.unequip(state, who, slot)?,
            _ => return Err(Stop::not_now()),
        }
        self.run(state)
    }

    /// Does what the player did, and goes on through everything that needs no decision: lines, pauses, results and a
    /// game's own moves.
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
}
