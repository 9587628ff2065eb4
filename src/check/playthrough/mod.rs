//! The one playthrough runner. `madang test` runs the author's playthroughs with it, and `check` its own routes.

mod assertions;
mod moves;
mod position;

use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::{BlockId, EndingId, ScreenId};
use crate::base::text::Language;
use crate::play::controller::{Action, Cue, SceneController, State, Stop, Waiting};
use crate::rules::games::Outcome;
use crate::rules::world::{Dice, World};
use crate::story::{Playthrough, PlaythroughMove, StepKind, Story};
use position::PlayPosition;

/// Why a playthrough did not go as written.
type PlaythroughFault = Box<Diagnostic>;

fn failure(span: Span, message: impl Into<String>, hint: impl Into<String>) -> PlaythroughFault {
    Box::new(Diagnostic::new(Code::Playthrough, span, message).hint(hint))
}

/// The failure of the move at `span`, at which the interpreter stopped.
fn stopped(stop: Stop, span: Span) -> PlaythroughFault {
    match stop {
        Stop::Fault(fault) => Box::new(fault.also(span, "the playthrough was here")),
        Stop::Refused { reason, number } => {
            failure(span, "this move is refused", Language::ENGLISH.fill(reason, &[&number]))
        }
    }
}

/// The world in which a story opens, for a player who has seen some endings before.
pub(super) fn opening_world(story: &Story, reached: &[EndingId]) -> World {
    let mut world = story.opening.clone();
    for &ending in reached {
        world.reached[ending] = true;
    }
    world
}

/// What a move of a playthrough does in a state, if it can be made there.
pub(super) fn action_for(scene: &SceneController, state: &State, made: &PlaythroughMove) -> Option<Action> {
    PlayPosition { scene, state }.action(made, Span::default()).ok()
}

/// Plays a playthrough with `scene`. Gives the state that it leaves, or says where it went another way.
pub fn replay(scene: &mut SceneController, playthrough: &Playthrough) -> Result<State, PlaythroughFault> {
    replay_watching(scene, playthrough, &mut |_, _, _, _| {})
}

/// Replays a playthrough, and shows a `watcher` the state at each `choose`, with that move's words and its place.
pub fn replay_watching(
    scene: &mut SceneController,
    playthrough: &Playthrough,
    watcher: &mut dyn FnMut(&SceneController, &State, &str, Span),
) -> Result<State, PlaythroughFault> {
    scene.tests_assertions = true;
    scene.probe_mut().meets_encounters = playthrough.meets_encounters;
    // The `roll`s at the very start are for the throws before the first prompt.
    let loaded_dice = &mut scene.probe_mut().loaded_dice;
    loaded_dice.clear();
    let mut moves = &playthrough.moves[..];
    while let [(PlaythroughMove::Roll(value), _), rest @ ..] = moves {
        loaded_dice.push_back(*value);
        moves = rest;
    }

    let mut runner = PlaythroughRunner::begin(scene, playthrough).map_err(|stop| stopped(stop, playthrough.span))?;
    runner.check_assertions(playthrough.span)?;
    for (made, span) in moves {
        if let PlaythroughMove::Choose(words) = made {
            runner.catch_up(*span)?;
            watcher(runner.scene, &runner.state, words, *span);
        }
        runner.make(made, *span)?;
        runner.check_assertions(*span)?;
    }
    runner.catch_up(playthrough.span)?;
    runner.check_rolls_used(playthrough)?;
    if let Some((ending, span)) = playthrough.ending {
        runner.position().check_ending(ending, span)?;
    }
    Ok(runner.state)
}

/// A playthrough under way.
///
/// When a game begins, the runner holds back the turns of foes who are faster, in case the next move settles the game
/// unplayed. Any other input lets them catch up first.
struct PlaythroughRunner<'s, 'a> {
    scene: &'s mut SceneController<'a>,
    state: State,
}

impl<'s, 'a> PlaythroughRunner<'s, 'a> {
    fn begin(scene: &'s mut SceneController<'a>, playthrough: &Playthrough) -> Result<Self, Stop> {
        let world = opening_world(scene.story, &playthrough.reached);
        let mut state = scene.begin(world, Dice::seeded(playthrough.seed), scene.story.header.start)?;
        scene.run_until(&mut state, SceneController::is_unplayed)?;
        Ok(Self { scene, state })
    }

    fn position(&self) -> PlayPosition<'_, 'a> {
        PlayPosition {
            scene: self.scene,
            state: &self.state,
        }
    }

    /// Lets faster foes take the turns that were held back.
    fn catch_up(&mut self, span: Span) -> Result<(), PlaythroughFault> {
        let result = self.scene.run_to_prompt(&mut self.state);
        result.map_err(|stop| stopped(stop, span))?;
        self.check_assertions(span)
    }

    /// Fails if the move at `span` has broken one of the story's own rules.
    fn check_assertions(&self, span: Span) -> Result<(), PlaythroughFault> {
        match self.scene.broken_assertions().next() {
            Some(fault) => Err(Box::new(fault.clone().also(span, "the playthrough was here"))),
            None => Ok(()),
        }
    }

    fn make(&mut self, made: &PlaythroughMove, span: Span) -> Result<(), PlaythroughFault> {
        match made {
            PlaythroughMove::See(text) => self.assert(span, |position| position.check_shown(text, span)),
            PlaythroughMove::Expect(condition) => self.assert(span, |position| position.check_holds(condition, span)),
            PlaythroughMove::Roll(value) if !matches!(self.state.waiting, Waiting::Ended(_)) => {
                self.scene.probe_mut().loaded_dice.push_back(*value);
                Ok(())
            }
            PlaythroughMove::Screen(screen) => self.look_at(*screen, span),
            PlaythroughMove::Outcome(..) | PlaythroughMove::Fell(_) => self.act(made, span),
            _ => {
                self.catch_up(span)?;
                self.act(made, span)
            }
        }
    }

    /// Makes a screen what has been shown last.
    fn look_at(&mut self, screen: ScreenId, span: Span) -> Result<(), PlaythroughFault> {
        if !self.scene.screens(&self.state).contains(&screen) {
            let message = format!(
                "the screen `{}` cannot be opened here",
                self.scene.story.catalog.screens.name(screen)
            );
            return Err(self.position().failure_here(span, message, "its `if` does not hold"));
        }
        self.scene.cues = self
            .scene
            .screen_lines(&self.state, screen)
            .into_iter()
            .map(Cue::Told)
            .collect();
        Ok(())
    }

    /// An assertion holds if it does either before the turns that are held back or after them. They stay held back.
    fn assert(
        &self,
        span: Span,
        check: impl Fn(PlayPosition) -> Result<(), PlaythroughFault>,
    ) -> Result<(), PlaythroughFault> {
        if check(self.position()).is_ok() {
            return Ok(());
        }
        let mut scene = SceneController::new(self.scene.story, self.scene.language);
        scene.cues.clone_from(&self.scene.cues);
        let mut ahead = PlaythroughRunner {
            scene: &mut scene,
            state: self.state.clone(),
        };
        ahead.catch_up(span)?;
        check(ahead.position())
    }

    fn act(&mut self, made: &PlaythroughMove, span: Span) -> Result<(), PlaythroughFault> {
        let action = self.position().action(made, span)?;
        if matches!(action, Action::Settle(Outcome::Win | Outcome::Peace, _)) {
            self.note_skipped_commands(span);
        }
        self.scene.cues.clear();
        let at_this_move = |stop| stopped(stop, span);
        self.scene.act(&mut self.state, action).map_err(at_this_move)?;
        self.scene
            .run_until(&mut self.state, SceneController::is_unplayed)
            .map_err(at_this_move)
    }

    /// Notes the foes that `during` would have brought on in real play, since their reward goes missing with them.
    fn note_skipped_commands(&mut self, span: Span) {
        let story = self.scene.story;
        let (Some(play), Some(running)) = (self.scene.playing(&self.state), self.state.game()) else {
            return;
        };
        let Some(trace) = &mut self.scene.probe_mut().trace else {
            return;
        };
        let unfired = play.during.iter().filter(|entry| !running.fired.contains(&entry.body));
        let mut blocks: Vec<BlockId> = unfired.map(|entry| entry.body).rev().collect();
        while let Some(block) = blocks.pop() {
            for &id in &story.blocks[block].steps {
                let kind = &story.steps[id].kind;
                if matches!(kind, StepKind::Command(_)) {
                    trace.skipped_commands.push((id, span));
                }
                blocks.extend(kind.branches());
            }
        }
    }

    fn check_rolls_used(&mut self, playthrough: &Playthrough) -> Result<(), PlaythroughFault> {
        let mut moves = playthrough.moves.iter();
        let last_roll = moves.rfind(|(made, _)| matches!(made, PlaythroughMove::Roll(_)));
        if let Some(&(_, span)) = last_roll
            && !self.scene.probe_mut().loaded_dice.is_empty()
        {
            return Err(failure(
                span,
                "this `roll` is left over: no dice were thrown after it",
                "put it before the move that leads to the `random`",
            ));
        }
        Ok(())
    }
}
