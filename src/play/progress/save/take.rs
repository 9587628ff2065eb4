//! A state written down in names.

use std::collections::{BTreeMap, HashMap};

use super::format::{
    Anchor, SavedFrame, SavedGame, SavedLine, SavedMember, SavedMoment, SavedPortrait, SavedResult, SavedValue,
    SavedWaiting, SavedWorld,
};
use super::outline::{Outline, Part};
use super::{Played, Save, Summary};
use crate::base::id::{Id, Named, PlaceId};
use crate::base::text;
use crate::play::controller::{Line, Moment, Portrait, RunningGame, SceneController, StackFrame, State, Waiting};
use crate::rules::games::Outcome;
use crate::rules::world::{Member, QuestState, Slots, Stats, World};
use crate::story::{PlaceKind, Story};

/// How much of the last line a list of slots could show.
const SUMMARY_COLUMNS: i32 = 160;

impl Save {
    /// The save of a state.
    pub fn of(scene: &SceneController, state: &State, played: Played, (written, date): (i64, String)) -> Self {
        let (story, presenter) = (scene.story, scene.presenter(&state.now.world));
        let title = state.event(story).and_then(|event| story.events[event].title);
        let title = title
            .or_else(|| story.backgrounds[state.now.stage.background?].title)
            .unwrap_or(story.header.title);
        let line = state
            .line
            .as_ref()
            .map(|line| line.plain(presenter))
            .or_else(|| scene.playing(state).map(|play| play.game.title.say(scene.language)));
        let line = text::shorten(&text::typed(&line.unwrap_or_default()), SUMMARY_COLUMNS).into_owned();
        let mut writer = SaveWriter {
            story,
            outlines: BTreeMap::new(),
            nodes: HashMap::new(),
        };
        Self {
            story: story.header.id.clone(),
            summary: Summary {
                name: String::new(),
                place: presenter.name(title),
                line,
                seconds: played.time.as_secs(),
                steps: played.steps,
                is_finished: played.is_finished,
                date,
                written,
                order: None,
                game: played.game,
            },
            now: writer.moment(&state.now),
            waiting: waiting(state.waiting),
            line: state.line.as_deref().map(|line| writer.line(line)),
            unfinished: state.unfinished.as_deref().map(|line| writer.line(line)),

            entries: state.entries.iter().map(|entry| writer.entry(entry)).collect(),
            checkpoint: state.checkpoint.as_deref().map(|checkpoint| writer.moment(checkpoint)),
            outlines: writer.outlines,
            backlog: Vec::new(),
            effects: Some(super::moved::effects_of_visited(story, &state.now.world)),
        }
    }
}

fn waiting(waiting: Waiting) -> SavedWaiting {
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

/// The names of the things whose slot is set.
fn flagged<I: Id, T>(flags: &Slots<I, bool>, table: &Named<I, T>) -> Vec<String> {
    flags
        .iter()
        .filter(|(_, set)| **set)
        .map(|(id, _)| table.name(id).to_owned())
        .collect()
}

struct SaveWriter<'a> {
    story: &'a Story,
    outlines: BTreeMap<String, String>,
    nodes: HashMap<Part, usize>,
}

impl SaveWriter<'_> {
    fn anchor(&mut self, part: Part) -> Anchor {
        let owner = match part {
            Part::Step(step) => self.story.owner(step),
            Part::Block(block) => self.story.blocks[block].owner,
        };
        let name = self.story.owner_name(owner);
        if !self.outlines.contains_key(&name) {
            let outline = Outline::of(self.story, self.story.body(owner));
            self.outlines.insert(name.clone(), outline.to_text());
            self.nodes.extend(outline.parts.into_iter().zip(0..));
        }
        // The only step outside the outline is the hidden one that reopens a menu, and the menu stands in for it.
        let part = match part {
            Part::Step(step) => {
                if let crate::story::StepKind::Reopen(menu) = self.story.steps[step].kind {
                    Part::Step(menu)
                } else {
                    part
                }
            }
            block => block,
        };
        format!("{name}#{}", self.nodes.get(&part).copied().unwrap_or(0))
    }

    /// The start of an event is anchored to its list of steps, which outlives any edit to them.
    fn entry(&mut self, entry: &Moment) -> SavedMoment {
        let (body, mut saved) = (self.story.body(self.story.owner(entry.at)), self.moment(entry));
        if self.story.blocks[body].entry == entry.at {
            saved.at = self.anchor(Part::Block(body));
        }
        saved
    }

    fn moment(&mut self, moment: &Moment) -> SavedMoment {
        let characters = &self.story.catalog.characters;
        let portrait = |Portrait { who, face }: Portrait| {
            let face = characters[who]
                .faces
                .iter()
                .find(|&&(_, art)| Some(art) == face)
                .map(|(name, _)| name.clone());
            SavedPortrait {
                who: characters.name(who).to_owned(),
                face,
            }
        };
        SavedMoment {
            at: self.anchor(Part::Step(moment.at)),
            frames: moment
                .frames
                .iter()
                .map(|frame| self.frame(frame, &moment.world))
                .collect(),
            world: self.world(&moment.world),
            dice: moment.dice.0.clone(),
            background: moment
                .stage
                .background
                .map(|background| self.story.backgrounds.name(background).to_owned()),
            portraits: moment.stage.portraits.map(|side| side.map(portrait)),
            shows_map: moment.stage.shows_map,
            music: (!self.story.sounds.is_empty()).then(|| {
                moment
                    .stage
                    .music
                    .map_or("", |music| self.story.sounds.name(music))
                    .to_owned()
            }),
        }
    }

    fn frame(&mut self, frame: &StackFrame, world: &World) -> SavedFrame {
        let (at, name) = (self.anchor(Part::Step(frame.step())), |outcome: Outcome| {
            self.story.outcome_name(outcome).to_owned()
        });
        match frame {
            StackFrame::Call {
                from,
                outcome,
                shadowed,
                ..
            } => {
                let story = self.story;
                let inputs = story.inputs_called(*from).iter().zip(shadowed);
                let changed = inputs.filter(|&(&input, value)| *value != story.vars[input].value);
                let shadowed = changed
                    .map(|(&input, value)| (story.variable_name(input).to_owned(), value.into()))
                    .collect();
                SavedFrame::Call {
                    at,
                    outcome: outcome.map(name),
                    shadowed,
                }
            }
            StackFrame::Game(running) => SavedFrame::Game(Box::new(self.game(running))),
            StackFrame::Walk(walk) => SavedFrame::Walk(Box::new(super::walks::take(self.story, walk, at, world))),
            StackFrame::Interrupt {
                waiting: interrupted,
                line,
                outcome,
                ..
            } => SavedFrame::Interrupt {
                at,
                waiting: waiting(*interrupted),
                line: line.as_deref().map(|line| self.line(line)),
                outcome: outcome.map(name),
            },
        }
    }

    fn line(&mut self, line: &Line) -> SavedLine {
        SavedLine {
            name: line
                .speaker
                .as_ref()
                .map(|(_, name)| name.values.iter().map(SavedValue::from).collect())
                .unwrap_or_default(),
            pieces: line
                .pieces
                .iter()
                .map(|(step, piece)| {
                    (
                        self.anchor(Part::Step(*step)),
                        piece.values.iter().map(SavedValue::from).collect(),
                    )
                })
                .collect(),
        }
    }

    fn game(&mut self, running: &RunningGame) -> SavedGame {
        let crate::play::controller::Agenda {
            is_sweeping,
            ref due,
            is_ending,
            owes_turn,
            has_moved,
        } = running.agenda;
        let due = due.iter().map(|&block| self.anchor(Part::Block(block))).collect();
        SavedGame {
            agenda: super::format::SavedAgenda {
                is_sweeping,
                due,
                is_ending,
                owes_turn,
                has_moved,
            },
            at: self.anchor(Part::Step(running.step)),
            numbers: running
                .settings
                .numbers()
                .map(|(name, numbers)| (name.to_owned(), numbers.to_vec()))
                .collect(),
            state: running.game.store().to_string(),
            fired: running
                .fired
                .iter()
                .map(|&block| self.anchor(Part::Block(block)))
                .collect(),
            before: self.moment(&running.before),
            result: running.result.as_ref().map(|result| SavedResult {
                outcome: self.story.outcome_name(result.outcome).to_owned(),
                score: result.score,
                card: result.card.clone(),
            }),
        }
    }

    fn place(&mut self, place: PlaceId) -> String {
        let place = &self.story.places[place];
        match (&place.name, place.kind, place.owner) {
            (Some(name), kind, owner) => {
                // The outline is what finds it again if its id changes.
                match kind {
                    PlaceKind::Opt(block) => _ = self.anchor(Part::Block(block)),
                    PlaceKind::Label(step) => _ = self.anchor(Part::Step(step)),
                    PlaceKind::Event(_) => {}
                }
                format!("{}.{name}", self.story.owner_name(owner))
            }
            (None, PlaceKind::Opt(block), _) => self.anchor(Part::Block(block)),
            (None, _, owner) => self.story.owner_name(owner),
        }
    }

    fn world(&mut self, world: &World) -> SavedWorld {
        let (story, catalog) = (self.story, &self.story.catalog);
        let member = |&Member {
                          base:
                              Stats {
                                  hp: max_hp,
                                  mp: max_mp,
                                  attack,
                                  defense,
                                  speed,
                              },
                          hp,
                          mp,
                          xp,
                          level,
                          worn,
                      }: &Member| {
            let worn = worn
                .iter()
                .flatten()
                .map(|&item| catalog.items.name(item).to_owned())
                .collect();
            SavedMember {
                max_hp,
                max_mp,
                attack,
                defense,
                speed,
                hp,
                mp,
                xp,
                level,
                worn,
            }
        };
        // A character whom nothing has touched is left out, and so follows the author's later balancing.
        let members = world
            .members
            .iter()
            .filter(|&(who, now)| *now != story.opening.members[who]);
        let quests = world
            .quests
            .iter()
            .filter(|(_, progress)| **progress != QuestState::None);
        let mut last_facts = BTreeMap::<_, BTreeMap<_, _>>::new();
        for (&(step, fact), value) in world.last_facts.iter() {
            last_facts
                .entry(self.anchor(Part::Step(step)))
                .or_default()
                .insert(catalog.game_facts.name(fact).to_owned(), value.into());
        }
        SavedWorld {
            last_facts,
            vars: world
                .vars
                .iter()
                .filter(|&(variable, value)| !story.is_input(variable) || *value != story.vars[variable].value)
                .map(|(variable, value)| (story.vars.name(variable).to_owned(), value.into()))
                .collect(),
            turns: super::turns::take(story, &world.turns, |part| self.anchor(part)),
            stood: super::walks::take_stands(story, world),
            gold: world.gold,
            score: world.score,
            cheated: world.cheated,
            visits: world
                .visits
                .iter()
                .filter(|(_, visits)| **visits > 0)
                .map(|(place, &visits)| (self.place(place), visits))
                .collect(),
            items: world
                .items
                .iter()
                .filter(|(_, count)| **count > 0)
                .map(|(item, &count)| (catalog.items.name(item).to_owned(), count))
                .collect(),
            quests: quests
                .map(|(quest, progress)| (catalog.quests.name(quest).to_owned(), progress.name().to_owned()))
                .collect(),
            party: world
                .party
                .iter()
                .map(|&who| catalog.characters.name(who).to_owned())
                .collect(),
            members: members
                .map(|(who, now)| (catalog.characters.name(who).to_owned(), member(now)))
                .collect(),
            cheats: flagged(&world.cheats, &story.cheats),
            achieved: flagged(&world.achieved, &catalog.achievements),
        }
    }
}
