//! A state written down in names.

mod world;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::format::{
    SavedAgenda, SavedAnchor, SavedFrame, SavedGame, SavedGameState, SavedLine, SavedMoment, SavedPortrait,
    SavedResult, SavedValue, SavedWaiting,
};
use super::outline::{Outline, OutlinePart};
use super::{Played, Save, Summary, moved, walks};
use crate::base::id::{BlockId, StepId};
use crate::base::text;
use crate::play::controller::{
    Filled, Line, Moment, Portrait, RunningGame, SceneController, StackFrame, Stage, State, Waiting, Wardrobe,
};
use crate::rules::expr::Value;
use crate::rules::games::Outcome;
use crate::rules::world::World;
use crate::story::{StepKind, Story};

/// How much of the last line a list of slots could show.
const SUMMARY_COLUMNS: i32 = 160;

impl Save {
    /// The save of a state, written at a time that [`Store::clock`](crate::play::progress::Store::clock) gave.
    pub fn of(controller: &SceneController, state: &State, played: Played, clock: (i64, String)) -> Self {
        let story = controller.story;
        let mut writer = SaveWriter {
            story,
            outlines: BTreeMap::new(),
            node_numbers: HashMap::new(),
        };
        Self {
            story: story.header.id.clone(),
            summary: summary_of(controller, state, played, clock),
            now: writer.moment(&state.now),
            waiting: saved_waiting(state.waiting),
            line: state.line.as_deref().map(|line| writer.line(line)),
            unfinished: state.unfinished.as_deref().map(|line| writer.line(line)),
            entries: state.entries.iter().map(|entry| writer.entry(entry)).collect(),
            checkpoint: state.checkpoint.as_deref().map(|checkpoint| writer.moment(checkpoint)),
            outlines: writer.outlines,
            backlog: Vec::new(),
            effects: Some(moved::effects_of_visited(story, &state.now.world)),
        }
    }
}

fn summary_of(controller: &SceneController, state: &State, played: Played, (written, date): (i64, String)) -> Summary {
    let story = controller.story;
    let presenter = controller.presenter(&state.now.world);
    let event_title = state.event(story).and_then(|event| story.events[event].title);
    let background = state.now.stage.background;
    let background_title = background.and_then(|background| story.backgrounds[background].title);
    let line = match (&state.line, controller.playing(state)) {
        (Some(line), _) => line.plain(presenter),
        (None, Some(play)) => play.game.title.say(controller.language),
        (None, None) => String::new(),
    };
    Summary {
        name: String::new(),
        place: presenter.name(event_title.or(background_title).unwrap_or(story.header.title)),
        line: text::shorten(&text::typed(&line), SUMMARY_COLUMNS).into_owned(),
        seconds: played.time.as_secs(),
        steps: played.steps,
        is_finished: played.is_finished,
        date,
        written,
        order: None,
        game: played.game,
    }
}

fn saved_waiting(waiting: Waiting) -> SavedWaiting {
    match waiting {
        Waiting::Line => SavedWaiting::Line,
        Waiting::Unjoined => SavedWaiting::Aside,
        Waiting::Pause => SavedWaiting::Pause,
        Waiting::Choice | Waiting::Reopening => SavedWaiting::Choice,
        Waiting::Answer => SavedWaiting::Answer,
        Waiting::Move => SavedWaiting::Move,
        Waiting::Result => SavedWaiting::Result,
        Waiting::GameOver => SavedWaiting::GameOver,
        Waiting::Ended(_) | Waiting::Throw | Waiting::Nothing => SavedWaiting::Nothing,
    }
}

fn saved_values(text: &Filled) -> Vec<SavedValue> {
    text.values.iter().map(SavedValue::from).collect()
}

/// Writes down the parts of a state, and gathers the outlines that their anchors refer to.
struct SaveWriter<'a> {
    story: &'a Story,
    outlines: BTreeMap<String, String>,
    /// The number of each part of those outlines.
    node_numbers: HashMap<OutlinePart, usize>,
}

impl SaveWriter<'_> {
    /// A part's position, such as `cellar#12`. The outline of its event is added to the save.
    fn anchor(&mut self, mut part: OutlinePart) -> SavedAnchor {
        // The only step outside the outline is the hidden one that reopens a menu, and the menu stands in for it.
        if let OutlinePart::Step(step) = part
            && let StepKind::Reopen(menu) = self.story.steps[step].kind
        {
            part = OutlinePart::Step(menu);
        }
        let owner = match part {
            OutlinePart::Step(step) => self.story.owner(step),
            OutlinePart::Block(block) => self.story.blocks[block].owner,
        };
        let name = self.story.owner_name(owner);
        if !self.outlines.contains_key(&name) {
            let outline = Outline::of(self.story, self.story.body(owner));
            self.outlines.insert(name.clone(), outline.to_text());
            self.node_numbers.extend(outline.parts.into_iter().zip(0..));
        }
        format!("{name}#{}", self.node_numbers.get(&part).copied().unwrap_or(0))
    }

    fn block_anchors(&mut self, blocks: &BTreeSet<BlockId>) -> Vec<SavedAnchor> {
        blocks
            .iter()
            .map(|&block| self.anchor(OutlinePart::Block(block)))
            .collect()
    }

    /// The moment of entering an event. Its start is anchored to the list of steps, which outlives any edit to them.
    fn entry(&mut self, entry: &Moment) -> SavedMoment {
        let mut saved = self.moment(entry);
        let body = self.story.body(self.story.owner(entry.at));
        if self.story.blocks[body].entry == entry.at {
            saved.at = self.anchor(OutlinePart::Block(body));
        }
        saved
    }

    fn moment(&mut self, moment: &Moment) -> SavedMoment {
        let stage = &moment.stage;
        SavedMoment {
            at: self.anchor(OutlinePart::Step(moment.at)),
            frames: moment
                .frames
                .iter()
                .map(|frame| self.frame(frame, &moment.world))
                .collect(),
            world: self.world(&moment.world),
            dice: moment.dice.0.clone(),
            background: stage
                .background
                .map(|background| self.story.backgrounds.name(background).to_owned()),
            portraits: stage.portraits.map(|side| side.map(|portrait| self.portrait(portrait))),
            wardrobe: self.wardrobe(&moment.wardrobe),
            shows_map: stage.shows_map,
            music: self.music(stage),
        }
    }

    fn portrait(&self, portrait: Portrait) -> SavedPortrait {
        let characters = &self.story.catalog.characters;
        let character = &characters[portrait.who];
        // The choices of layers are saved with the wardrobe.
        let face = if character.is_layered {
            None
        } else {
            character.names_in(portrait.face).next()
        };
        SavedPortrait {
            who: characters.name(portrait.who).to_owned(),
            face: face.map(str::to_owned),
        }
    }

    fn wardrobe(&self, wardrobe: &Wardrobe) -> BTreeMap<String, Vec<String>> {
        let characters = &self.story.catalog.characters;
        let mut saved = BTreeMap::new();
        for (who, face) in wardrobe.all() {
            let names = characters[who].names_in(face).map(str::to_owned).collect();
            saved.insert(characters.name(who).to_owned(), names);
        }
        saved
    }

    /// The music's file, or an empty text for silence. A story without sound saves neither, so that music which the author
    /// adds later is heard.
    fn music(&self, stage: &Stage) -> Option<String> {
        if self.story.sounds.is_empty() {
            return None;
        }
        Some(stage.music.map_or("", |music| self.story.sounds.name(music)).to_owned())
    }

    fn frame(&mut self, frame: &StackFrame, world: &World) -> SavedFrame {
        let at = self.anchor(OutlinePart::Step(frame.step()));
        match frame {
            StackFrame::Call {
                from,
                outcome,
                shadowed,
                ..
            } => SavedFrame::Call {
                at,
                outcome: outcome.map(|outcome| self.outcome(outcome)),
                shadowed: self.shadowed_inputs(*from, shadowed),
            },
            StackFrame::Game(running) => SavedFrame::Game(Box::new(self.game(running))),
            StackFrame::Walk(walk) => SavedFrame::Walk(Box::new(walks::take_walk(self.story, walk, at, world))),
            StackFrame::Interrupt {
                waiting, line, outcome, ..
            } => SavedFrame::Interrupt {
                at,
                waiting: saved_waiting(*waiting),
                line: line.as_deref().map(|line| self.line(line)),
                outcome: outcome.map(|outcome| self.outcome(outcome)),
            },
        }
    }

    fn outcome(&self, outcome: Outcome) -> String {
        self.story.outcome_name(outcome).to_owned()
    }

    /// The values that a call's inputs had before it, where those are not their defaults.
    fn shadowed_inputs(&self, call: StepId, values: &[Value]) -> BTreeMap<String, SavedValue> {
        let mut saved = BTreeMap::new();
        for (&input, value) in self.story.inputs_called(call).iter().zip(values) {
            if *value != self.story.vars[input].value {
                saved.insert(self.story.variable_name(input).to_owned(), value.into());
            }
        }
        saved
    }

    fn line(&mut self, line: &Line) -> SavedLine {
        let mut pieces = Vec::new();
        for (step, piece) in &line.pieces {
            pieces.push((self.anchor(OutlinePart::Step(*step)), saved_values(piece)));
        }
        let name = line.speaker.as_ref().map(|(_, name)| saved_values(name));
        SavedLine {
            name: name.unwrap_or_default(),
            pieces,
        }
    }

    fn game(&mut self, running: &RunningGame) -> SavedGame {
        let agenda = &running.agenda;
        let numbers = running.settings.numbers().into_iter();
        SavedGame {
            at: self.anchor(OutlinePart::Step(running.step)),
            numbers: numbers.map(|(name, numbers)| (name.to_owned(), numbers)).collect(),
            state: match running.game.to_json() {
                Ok(json) => SavedGameState::Json(json.to_string()),
                Err(error) => SavedGameState::Unwritable(error.to_string()),
            },
            fired: self.block_anchors(&running.fired),
            agenda: SavedAgenda {
                is_sweeping: agenda.is_sweeping,
                due: self.block_anchors(&agenda.due),
                is_ending: agenda.is_ending,
                owes_turn: agenda.owes_turn,
                has_moved: agenda.has_moved,
            },
            before: self.moment(&running.before),
            result: running.result.as_ref().map(|result| SavedResult {
                outcome: self.outcome(result.outcome),
                score: result.score,
                card: result.card.clone(),
            }),
        }
    }
}
