//! Restoring where the story was: its step, all that was under way, and what was to be seen and heard.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::SaveReader;
use crate::base::id::{MapId, StepId, VarId};
use crate::play::controller::{Moment, Portrait, StackFrame, Stage, State, Waiting, Wardrobe};
use crate::play::progress::save::Save;
use crate::play::progress::save::format::{SavedFrame, SavedMoment, SavedPortrait, SavedValue, SavedWaiting};
use crate::rules::expr::Value;
use crate::rules::games::Outcome;
use crate::rules::world::{Dice, Fallen, World};
use crate::story::{Music, StepKind, Story};

impl SaveReader<'_> {
    /// The state at the very point that was saved.
    pub(super) fn present(&self, save: &Save) -> Option<State> {
        let mut state = State::at(self.moment(&save.now)?);
        state.waiting = self.waiting(save.waiting, state.now.at)?;
        let has_result = state.game().is_some_and(|running| running.result.is_some());
        let shows_result = matches!(state.waiting, Waiting::Result | Waiting::GameOver);
        if has_result != shows_result || !are_games_stacked_soundly(&state, self.story) {
            return None;
        }
        state.unfinished = save
            .unfinished
            .as_ref()
            .and_then(|line| self.line(line, &state.now.world));
        state.line = save.line.as_ref().and_then(|line| self.line_on_screen(line, &state));
        Some(state)
    }

    /// What a step waits for, if it is a step that can wait for what was saved.
    fn waiting(&self, saved: SavedWaiting, at: StepId) -> Option<Waiting> {
        Some(match (saved, &self.story.steps[at].kind) {
            (SavedWaiting::Line, StepKind::Say { .. }) => Waiting::Line,
            (SavedWaiting::Pause, StepKind::Wait(_) | StepKind::Move(_)) => Waiting::Pause,
            (SavedWaiting::Choice, StepKind::Choice(_)) => Waiting::Reopening,
            (SavedWaiting::Answer, StepKind::Ask { .. }) => Waiting::Answer,
            (SavedWaiting::Move, StepKind::Play(_)) => Waiting::Move,
            (SavedWaiting::Result, StepKind::Play(_)) => Waiting::Result,
            (SavedWaiting::GameOver, StepKind::Play(_)) => Waiting::GameOver,
            (SavedWaiting::Aside, _) => Waiting::Unjoined,
            (SavedWaiting::Nothing, _) => Waiting::Nothing,
            _ => return None,
        })
    }

    pub(super) fn moment(&self, saved: &SavedMoment) -> Option<Moment> {
        let may_lie_fallen = saved.games().next().is_some() || self.story.catalog.party_rules.fallen == Fallen::Stay;
        let least_hp = if may_lie_fallen { 0 } else { 1 };
        let at = self.position(&saved.at)?;
        let world = self.world(&saved.world, least_hp);
        let mut frames = Vec::new();
        for frame in &saved.frames {
            frames.push(self.frame(frame, &world)?);
        }
        if !are_walks_stacked_soundly(self.story, &frames, at) {
            return None;
        }
        Some(Moment {
            at,
            stage: stage(saved, self.story, &frames),
            wardrobe: wardrobe(saved, self.story),
            frames,
            dice: Dice(saved.dice.clone()),
            world,
        })
    }

    fn frame(&self, saved: &SavedFrame, world: &World) -> Option<StackFrame> {
        Some(match saved {
            SavedFrame::Call { at, outcome, shadowed } => {
                let from = self.position(at)?;
                let inputs = self.story.inputs_called(from).iter();
                StackFrame::Call {
                    from,
                    outcome: outcome.as_deref().map(Outcome::named),
                    is_aside: false,
                    shadowed: inputs.map(|&input| self.shadowed_value(input, shadowed)).collect(),
                }
            }
            SavedFrame::Game(game) => StackFrame::Game(Arc::new(self.game(game, world)?)),
            SavedFrame::Walk(walk) => {
                let from = self.position(&walk.at)?;
                StackFrame::Walk(Arc::new(self.walk(walk, from, world)?))
            }
            SavedFrame::Interrupt {
                at,
                waiting,
                line,
                outcome,
            } => {
                let at = self.position(at)?;
                let waiting = match self.waiting(*waiting, at)? {
                    Waiting::Reopening => Waiting::Choice,
                    other => other,
                };
                StackFrame::Interrupt {
                    at,
                    waiting,
                    line: line.as_ref().and_then(|line| self.line(line, world)),
                    outcome: outcome.as_deref().map(Outcome::named),
                }
            }
        })
    }

    /// The value that an input had before a call. It is saved under the input's name without its event's.
    fn shadowed_value(&self, input: VarId, saved: &BTreeMap<String, SavedValue>) -> Value {
        let mut names = self
            .story
            .vars
            .all_names(input)
            .filter_map(|name| name.rsplit('.').next());
        self.value(input, names.find_map(|name| saved.get(name)))
    }
}

/// What was to be seen and heard.
pub fn stage(saved: &SavedMoment, story: &Story, frames: &[StackFrame]) -> Stage {
    let mut stage = Stage {
        background: saved
            .background
            .as_ref()
            .and_then(|name| story.backgrounds.find_stored(name)),
        shows_map: saved.shows_map,
        portraits: saved
            .portraits
            .each_ref()
            .map(|side| portrait(side.as_ref()?, saved, story)),
        music: None,
    };
    let was_silent = saved.music.as_deref() == Some("");
    if !was_silent {
        let saved_music = saved.music.as_ref().and_then(|file| story.sounds.find(file));
        stage.music = saved_music.or_else(|| usual_music(&stage, story, frames));
    }
    stage
}

/// A face that is gone becomes the usual one. One that has moved between `faces` and `layers` keeps its name.
fn portrait(shown: &SavedPortrait, saved: &SavedMoment, story: &Story) -> Option<Portrait> {
    let who = story.catalog.characters.find_stored(&shown.who)?;
    let names = saved.wardrobe.get(&shown.who).into_iter().flatten().chain(&shown.face);
    let face = story.catalog.characters[who].face_of(names);
    Some(Portrait { who, face })
}

fn wardrobe(saved: &SavedMoment, story: &Story) -> Wardrobe {
    let characters = &story.catalog.characters;
    let mut faces = Vec::new();
    for (name, choices) in &saved.wardrobe {
        if let Some(who) = characters.find_stored(name) {
            faces.push((who, characters[who].face_of(choices)));
        }
    }
    let on_stage = saved
        .portraits
        .iter()
        .flatten()
        .filter_map(|shown| portrait(shown, saved, story));
    faces.extend(on_stage.map(|portrait| (portrait.who, portrait.face)));

    let mut wardrobe = Wardrobe::default();
    for (who, face) in faces {
        if characters[who].is_layered {
            wardrobe.change(who, face);
        }
    }
    wardrobe
}

/// The music that a place would start, for a save whose own is gone, or whose story then had none.
fn usual_music(stage: &Stage, story: &Story, frames: &[StackFrame]) -> Music {
    let of_game = frames
        .iter()
        .rev()
        .find_map(|frame| story.play(frame.game()?.step)?.music);
    let of_map = frames
        .iter()
        .rev()
        .find_map(|frame| story.maps[frame.walk()?.map].music);
    let of_background = stage
        .background
        .and_then(|background| story.backgrounds[background].music);
    let of_place = if stage.shows_map {
        of_map.or(of_background)
    } else {
        of_background.or(of_map)
    };
    of_game.or(of_place).flatten()
}

/// Whether a map's steps run only during a walk on that map, and nothing else runs straight on top of one.
fn are_walks_stacked_soundly(story: &Story, frames: &[StackFrame], top: StepId) -> bool {
    let is_off_its_map =
        |step: StepId, walked: Option<MapId>| story.map_around(step).is_some_and(|map| Some(map) != walked);
    let mut walked = None;
    for frame in frames {
        // An author's trial of a map begins at that map itself.
        let is_trial = frame.walk().is_some() && story.choice(frame.step()).is_some();
        if is_off_its_map(frame.step(), walked) && !is_trial {
            return false;
        }
        if let Some(walk) = frame.walk() {
            walked = Some(walk.map);
        }
    }
    !is_off_its_map(top, walked)
}

/// Whether a game's step waits just above each game's frame, and nowhere else. A skill's game lies right on its battle.
fn are_games_stacked_soundly(state: &State, story: &Story) -> bool {
    let waiting_game = |at: StepId, waiting: Waiting| {
        matches!(waiting, Waiting::Move | Waiting::Result | Waiting::GameOver).then_some(at)
    };
    let mut game_beneath = None;
    for frame in &state.now.frames {
        let is_sound = match *frame {
            StackFrame::Interrupt { at, waiting, .. } => waiting_game(at, waiting) == game_beneath,
            StackFrame::Call { from, .. } => game_beneath.is_none_or(|game| game == from),
            StackFrame::Game(ref running) => game_beneath.is_some() == story.is_skill_game(running.step),
            StackFrame::Walk(_) => game_beneath.is_none(),
        };
        if !is_sound {
            return false;
        }
        game_beneath = frame.game().map(|running| running.step);
    }
    waiting_game(state.now.at, state.waiting) == game_beneath
}
