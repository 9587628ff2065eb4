//! A save fitted to the story as it is now.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use super::format::{
    SavedFrame, SavedGame, SavedLine, SavedMember, SavedMoment, SavedPortrait, SavedValue, SavedWaiting, SavedWorld,
};
use super::moved::place_of;
use super::outline::{Alignment, Outline, Part};
use super::{Caveat, Save};
use crate::base::id::{BlockId, EndingId, Id, Named, PlaceId, StepId, TextId, VarId};
use crate::play::controller::{
    Filled, GameResult, Line, Moment, Portrait, RunningGame, SceneController, StackFrame, Stage, State, Waiting,
};
use crate::play::progress::StoreFlaw;
use crate::rules::expr::Value;
use crate::rules::games::{GameSettings, Outcome};
use crate::rules::world::{Dice, Member, QuestState, Slots, World};
use crate::story::{Owner, Play, StepKind, Story};

impl Save {
    /// The state that this save means now: on the same line if it can be found, else at the latest earlier point that
    /// can, with the world as it was then.
    pub fn resume(
        &self,
        scene: &mut SceneController,
        reached: &Slots<EndingId, bool>,
    ) -> Result<(State, Vec<Caveat>), StoreFlaw> {
        let story = scene.story;
        if !self.is_of(story) {
            return Err(StoreFlaw::Foreign);
        }
        let mut finder = Finder::new(self, scene, reached);
        let has_lost_place = finder.follow_places(self);
        let earlier = games(&self.now)
            .rev()
            .map(|game| (&game.before, Caveat::GameRestarted))
            .chain(self.entries.iter().rev().map(|entry| (entry, Caveat::EventRestarted)))
            .chain(
                self.checkpoint
                    .iter()
                    .map(|checkpoint| (checkpoint, Caveat::AtCheckpoint)),
            );
        let earlier =
            earlier.filter_map(|(moment, caveat)| Some((State::at(finder.moment(moment)?), moment, Some(caveat))));
        let present = finder.present(self).map(|state| (state, &self.now, None));
        let entries: Vec<Arc<Moment>> = self
            .entries
            .iter()
            .filter_map(|entry| finder.moment(entry))
            .map(Arc::new)
            .collect();
        for (mut state, moment, caveat) in present.into_iter().chain(earlier) {
            if caveat != Some(Caveat::AtCheckpoint) {
                state.entries = entries
                    .iter()
                    .filter(|entry| entry.frames.len() <= state.now.frames.len())
                    .cloned()
                    .collect();
            }
            // A checkpoint passed after the point resumed from lies in a future that has been undone.
            let checkpoint = self
                .checkpoint
                .as_ref()
                .filter(|_| caveat != Some(Caveat::EventRestarted));
            state.checkpoint = checkpoint
                .and_then(|checkpoint| finder.moment(checkpoint))
                .map(Arc::new);
            scene.cues.clear();
            if let Ok(state) = scene.resume(state) {
                let dropped = Some(dropped(&moment.world, story))
                    .filter(|names| !names.is_empty())
                    .map(Caveat::Dropped);
                let may_repeat = has_lost_place || caveat.is_none() && finder.has_any_moved_on();
                return Ok((
                    state,
                    caveat
                        .into_iter()
                        .chain(may_repeat.then_some(Caveat::MayRepeat))
                        .chain(dropped)
                        .collect(),
                ));
            }
        }
        Err(StoreFlaw::Stranded)
    }
}

/// The games under way at a moment, the innermost last.
fn games(moment: &SavedMoment) -> impl DoubleEndedIterator<Item = &SavedGame> {
    moment.frames.iter().filter_map(|frame| {
        if let SavedFrame::Game(game) = frame {
            Some(&**game)
        } else {
            None
        }
    })
}

/// What was to be seen and heard. If its music is gone, or the story then had none, it is what the place would start.
pub(super) fn stage(saved: &SavedMoment, story: &Story, frames: &[StackFrame]) -> Stage {
    let characters = &story.catalog.characters;
    let portrait = |SavedPortrait { who, face }: &SavedPortrait| {
        let who = characters.find_stored(who)?;
        let face = characters[who]
            .faces
            .iter()
            .find(|(name, _)| Some(name) == face.as_ref())
            .map(|&(_, art)| art);
        Some(Portrait { who, face })
    };
    let background = saved
        .background
        .as_ref()
        .and_then(|background| story.backgrounds.find_stored(background));
    let of_game = frames
        .iter()
        .rev()
        .find_map(|frame| story.play(frame.game()?.step)?.music);
    let of_map = frames
        .iter()
        .rev()
        .find_map(|frame| story.maps[frame.walk()?.map].music);
    let of_place = background.and_then(|background| story.backgrounds[background].music);
    let usual = of_game
        .or(if saved.shows_map {
            of_map.or(of_place)
        } else {
            of_place.or(of_map)
        })
        .flatten();
    Stage {
        background,
        shows_map: saved.shows_map,
        portraits: saved.portraits.each_ref().map(|side| side.as_ref().and_then(portrait)),
        music: match saved.music.as_deref() {
            Some("") => None,
            file => file.and_then(|file| story.sounds.find(file)).or(usual),
        },
    }
}

/// The names in a saved world that the story no longer has.
fn dropped(world: &SavedWorld, story: &Story) -> Vec<String> {
    fn gone<'a, I: Id, T>(names: impl Iterator<Item = &'a String>, table: &Named<I, T>) -> Vec<String> {
        names
            .filter(|name| table.find_stored(name).is_none())
            .cloned()
            .collect()
    }
    let catalog = &story.catalog;
    [
        gone(world.vars.keys().filter(|name| !name.contains('.')), &story.vars),
        gone(world.items.keys(), &catalog.items),
        gone(world.quests.keys(), &catalog.quests),
        gone(world.party.iter(), &catalog.characters),
        gone(world.cheats.iter(), &story.cheats),
    ]
    .concat()
}

/// Whether a game's step waits just above each game and nowhere else. `top` is what waits above all the frames.
fn is_stacked_soundly(frames: &[StackFrame], top: Option<(StepId, Waiting)>) -> bool {
    let in_game = |at, waiting| matches!(waiting, Waiting::Move | Waiting::Result | Waiting::GameOver).then_some(at);
    let mut beneath = None;
    for frame in frames {
        let is_sound = match *frame {
            StackFrame::Interrupt { at, waiting, .. } => in_game(at, waiting) == beneath,
            StackFrame::Call { from, .. } => beneath.is_none_or(|game| game == from),
            StackFrame::Game(_) | StackFrame::Walk(_) => beneath.is_none(),
        };
        if !is_sound {
            return false;
        }
        beneath = frame.game().map(|running| running.step);
    }
    top.and_then(|(at, waiting)| in_game(at, waiting)) == beneath
}

pub(super) struct Finder<'a> {
    pub story: &'a Story,
    /// The events as they were when the save was made, whether they are still there or not.
    pub outlines: HashMap<&'a str, Outline>,
    /// What visited events gave and took then, and where each such thing is now.
    pub old_effects: Option<&'a BTreeMap<String, Vec<u32>>>,
    pub effects: OnceCell<HashMap<u32, HashMap<Owner, usize>>>,
    /// The events, labels and options that have another name or place now, by their old names.
    pub moved: HashMap<&'a str, PlaceId>,
    /// What those give and take.
    pub followed: HashSet<u32>,
    reached: &'a Slots<EndingId, bool>,
    language: crate::base::text::Language<'a>,
    alignments: HashMap<&'a str, Alignment>,
    named_places: HashMap<(Owner, &'a str), PlaceId>,
}

impl<'a> Finder<'a> {
    fn new(
        save: &'a Save,
        &SceneController { story, language, .. }: &SceneController<'a>,
        reached: &'a Slots<EndingId, bool>,
    ) -> Self {
        let mut named_places = HashMap::new();
        for (id, place) in story.places.iter() {
            for name in place.name.iter().chain(&place.was) {
                named_places.insert((place.owner, &**name), id);
            }
        }
        let outlines = save
            .outlines
            .iter()
            .filter_map(|(name, text)| Some((name.as_str(), Outline::parse(text)?)))
            .collect();
        let (old_effects, effects, moved) = (save.effects.as_ref(), OnceCell::new(), HashMap::new());
        let mut finder = Self {
            story,
            outlines,
            old_effects,
            effects,
            moved,
            followed: HashSet::new(),
            reached,
            language,
            alignments: HashMap::new(),
            named_places,
        };
        for (&name, old) in &finder.outlines {
            if let Some(owner) = finder.owner(name) {
                finder
                    .alignments
                    .insert(name, Alignment::new(old.clone(), Outline::of(story, story.body(owner))));
            }
        }
        finder
    }

    /// What has some id now, or says that it had.
    pub fn owner(&self, name: &str) -> Option<Owner> {
        let items = &self.story.catalog.items;
        let characters = &self.story.catalog.characters;
        match name.split_once('/') {
            Some(("cheats", cheat)) => self.story.cheats.find_stored(cheat).map(Owner::Cheat),
            Some(("characters", who)) => characters
                .find_stored(who)
                .filter(|&who| characters[who].talk.is_some())
                .map(Owner::Talk),
            Some((_, item)) => items
                .find_stored(item)
                .filter(|&item| items[item].steps.is_some())
                .map(Owner::Item),
            None => self.story.events.find_stored(name).map(Owner::Event),
        }
    }

    /// The fingerprint that an anchor's node had when it was saved.
    fn old_print(&self, anchor: &str) -> Option<u32> {
        let (name, node) = anchor.split_once('#')?;
        let outline = self.outlines.get(name)?;
        let node: usize = node.parse().ok()?;
        (node < outline.len()).then(|| outline.print(node))
    }

    fn locate(&self, anchor: &str) -> Option<(&Alignment, usize)> {
        let (name, node) = anchor.split_once('#')?;
        Some((self.alignments.get(name)?, node.parse().ok()?))
    }

    /// What an anchor is now, and whether it is unchanged.
    pub fn find(&self, anchor: &str) -> Option<(Part, bool)> {
        self.locate(anchor).and_then(|(alignment, node)| alignment.find(node))
    }

    /// The step at which to go on from an anchor.
    fn position(&self, anchor: &str) -> Option<StepId> {
        let event = anchor.split_once('#')?.0;
        self.locate(anchor)
            .filter(|(alignment, node)| alignment.is_safe(*node, |effect| self.has_moved_on(event, effect)))?;
        Some(match self.find(anchor)?.0 {
            Part::Step(step) => step,
            Part::Block(block) => self.story.blocks[block].entry,
        })
    }

    fn present(&self, save: &Save) -> Option<State> {
        let mut state = State::at(self.moment(&save.now)?);
        state.waiting = self.waiting(save.waiting, state.now.at)?;
        let is_decided = state.game().is_some_and(|running| running.result.is_some());
        if !is_stacked_soundly(&state.now.frames, Some((state.now.at, state.waiting)))
            || is_decided != matches!(state.waiting, Waiting::Result | Waiting::GameOver)
        {
            return None;
        }
        [state.line, state.unfinished] =
            [&save.line, &save.unfinished].map(|line| self.line(line.as_ref()?, &state.now.world));
        // If the line above a menu or question was reworded, the one that now stands right before it is meant.
        let is_reworded = |(anchor, _): &(String, _)| !matches!(self.find(anchor), Some((_, true)));
        if matches!(state.waiting, Waiting::Reopening | Waiting::Answer)
            && save.line.iter().flat_map(|line| &line.pieces).any(is_reworded)
        {
            let siblings = &self.story.blocks[self.story.steps[state.now.at].block].steps;
            let before = siblings
                .iter()
                .take_while(|&&step| step != state.now.at)
                .last()
                .filter(|&&step| self.story.steps[step].guard.is_none());
            state.line = before
                .and_then(|&step| self.line_of([(step, &[][..], false)], &[], &state.now.world))
                .or(state.line);
        }
        Some(state)
    }

    /// What a step waits for, if it is a step that can.
    fn waiting(&self, saved: SavedWaiting, at: StepId) -> Option<Waiting> {
        Some(match (saved, &self.story.steps[at].kind) {
            (SavedWaiting::Line, StepKind::Say { .. }) => Waiting::Line,
            (SavedWaiting::Pause, StepKind::Wait(_)) => Waiting::Pause,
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

    fn moment(&self, saved: &SavedMoment) -> Option<Moment> {
        // Only in a game can a member be without hit points.
        let floor = i64::from(games(saved).next().is_none());
        let (at, world) = (self.position(&saved.at)?, self.world(&saved.world, floor));
        let frames: Vec<StackFrame> = saved
            .frames
            .iter()
            .map(|frame| self.frame(frame, &world))
            .collect::<Option<_>>()?;
        Some(Moment {
            at,
            stage: stage(saved, self.story, &frames),
            frames: Some(frames).filter(|frames| super::walks::are_stacked_soundly(self.story, frames, at))?,
            dice: Dice(saved.dice.clone()),
            world,
        })
    }

    fn frame(&self, saved: &SavedFrame, world: &World) -> Option<StackFrame> {
        let named = |outcome: &Option<String>| outcome.as_deref().map(Outcome::named);
        Some(match saved {
            SavedFrame::Call { at, outcome, shadowed } => {
                let from = self.position(at)?;
                let value = |&input: &VarId| {
                    let mut names = self
                        .story
                        .vars
                        .all_names(input)
                        .filter_map(|name| name.rsplit('.').next());
                    self.value(input, names.find_map(|name| shadowed.get(name)))
                };
                StackFrame::Call {
                    from,
                    outcome: named(outcome),
                    is_aside: false,
                    shadowed: self.story.inputs_called(from).iter().map(value).collect(),
                }
            }
            SavedFrame::Game(game) => StackFrame::Game(Arc::new(self.game(game, world)?)),
            SavedFrame::Walk(walk) => StackFrame::Walk(Arc::new(self.walk(walk, self.position(&walk.at)?, world)?)),
            SavedFrame::Interrupt {
                at,
                waiting,
                line,
                outcome,
            } => {
                let at = self.position(at)?;
                let waiting = self.waiting(*waiting, at)?;
                StackFrame::Interrupt {
                    at,
                    waiting: if waiting == Waiting::Reopening {
                        Waiting::Choice
                    } else {
                        waiting
                    },
                    line: line.as_ref().and_then(|line| self.line(line, world)),
                    outcome: named(outcome),
                }
            }
        })
    }

    /// The line in the author's present words.
    fn line(&self, saved: &SavedLine, world: &World) -> Option<Arc<Line>> {
        let pieces = saved
            .pieces
            .iter()
            .filter_map(|(anchor, values)| match self.find(anchor)? {
                (Part::Step(step), unchanged) => Some((step, &values[..], unchanged)),
                _ => None,
            });
        self.line_of(pieces, &saved.name, world)
    }

    /// The line of some steps, each with its saved values and whether it is unchanged.
    fn line_of<'v>(
        &self,
        pieces: impl IntoIterator<Item = (StepId, &'v [SavedValue], bool)>,
        name: &[SavedValue],
        world: &World,
    ) -> Option<Arc<Line>> {
        let (catalog, mut line) = (&self.story.catalog, Line::default());
        let presenter = SceneController::new(self.story, Default::default()).presenter(world);
        let fill = |text: TextId, values: &[SavedValue], unchanged: bool| {
            let is_same = unchanged && catalog.texts[text].slots().len() == values.len();
            Filled {
                text,
                values: if is_same {
                    values.iter().map(Value::from).collect()
                } else {
                    presenter.capture(text)
                },
            }
        };
        for (step, values, unchanged) in pieces {
            let StepKind::Say { speaker, face, text } = self.story.steps[step].kind else {
                continue;
            };
            if let Some(who) = speaker.filter(|_| line.speaker.is_none()) {
                (line.speaker, line.face) = (Some((who, fill(catalog.characters[who].name, name, unchanged))), face);
            }
            line.pieces.push((step, fill(text, values, unchanged)));
        }
        (!line.pieces.is_empty()).then(|| Arc::new(line))
    }

    /// The running game, unless its `play` step has changed.
    fn game(&self, saved: &SavedGame, world: &World) -> Option<RunningGame> {
        let mut scene = SceneController::new(self.story, self.language);
        let (Part::Step(step), is_unchanged) = self.find(&saved.at)? else {
            return None;
        };
        let play = self.story.play(step)?;
        if !is_unchanged && !play.former_fingerprints.contains(&self.old_print(&saved.at)?) {
            return None;
        }
        let before = self.moment(&saved.before)?;
        let mut numbers = play
            .with
            .iter()
            .flat_map(|(setting, _)| saved.numbers.get(&*setting.name))
            .flatten();
        let settings = GameSettings::work_out(play.with.iter().map(|(setting, given)| (setting, given)), |_| {
            numbers.next().copied().ok_or(())
        })
        .ok()?;
        let fresh = scene.set_up(play, &settings, &mut before.clone()).ok()?;
        let game = fresh.restore(&serde_json::from_str(&saved.state).ok()?, scene.presenter(world))?;
        let blocks = |anchors: &[String]| -> Vec<_> {
            anchors
                .iter()
                .filter_map(|anchor| self.interlude(play, anchor))
                .collect()
        };
        let super::format::SavedAgenda {
            is_sweeping,
            ref due,
            is_ending,
            owes_turn,
            has_moved,
        } = saved.agenda;
        let result = match &saved.result {
            Some(saved) => Some(GameResult {
                outcome: Some(Outcome::named(&saved.outcome)).filter(|outcome| play.game.outcomes.contains(outcome))?,
                score: saved.score,
                card: saved.card.clone(),
            }),
            None => None,
        };
        Some(RunningGame {
            step,
            kind: play.game.clone(),
            settings: Arc::new(settings),
            game,
            fired: blocks(&saved.fired),
            agenda: crate::play::controller::Agenda {
                is_sweeping,
                due: blocks(due),
                is_ending,
                owes_turn,
                has_moved,
            },
            supposed: None,
            before: Arc::new(before),
            result,
        })
    }

    /// The steps of the action or the entry of `during` that an anchor stands for.
    fn interlude(&self, play: &Play, anchor: &str) -> Option<BlockId> {
        let old_print = self.old_print(anchor)?;
        let mut actions = play.actions.iter().map(|action| &action.option);
        let renamed = actions.find(|action| self.story.option_fingerprints(action)[1..].contains(&old_print));
        match (renamed, self.find(anchor)) {
            (Some(action), _) => Some(action.body),
            (None, Some((Part::Block(block), _))) => Some(block),
            (None, _) => None,
        }
    }

    /// The place whose visits a save counts under some name.
    pub fn place(&self, name: &str) -> Option<PlaceId> {
        self.moved.get(name).copied().or_else(|| self.place_as_named(name))
    }

    /// The place that still has a saved name, or says that it had. An option without an id must have the same words.
    pub fn place_as_named(&self, name: &str) -> Option<PlaceId> {
        if let Some((event, local)) = name.split_once('.') {
            return self.named_places.get(&(self.owner(event)?, local)).copied();
        }
        match (self.find(name), self.owner(name)) {
            (Some((part, true)), _) => place_of(self.story, part),
            (_, Some(Owner::Event(event))) => Some(self.story.events[event].place),
            _ => None,
        }
    }

    /// The variable that a save calls so.
    fn variable(&self, name: &str) -> Option<VarId> {
        let Some((event, input)) = name.split_once('.') else {
            return self.story.vars.find_stored(name);
        };
        let Owner::Event(event) = self.owner(event)? else {
            return None;
        };
        self.story
            .vars
            .find_stored(&format!("{}.{input}", self.story.events.name(event)))
    }

    /// A variable that is new, or has another type now, takes its starting value.
    fn value(&self, variable: VarId, saved: Option<&SavedValue>) -> Value {
        let start = &self.story.vars[variable].value;
        saved
            .map(Value::from)
            .filter(|value| value.kind() == start.kind())
            .unwrap_or_else(|| start.clone())
    }

    fn world(&self, saved: &SavedWorld, floor: i64) -> World {
        fn known<'n, I: Id, T, V>(
            saved: impl IntoIterator<Item = (&'n String, V)>,
            table: &Named<I, T>,
        ) -> Vec<(I, V)> {
            saved
                .into_iter()
                .filter_map(|(name, value)| Some((table.find_stored(name)?, value)))
                .collect()
        }
        let (story, catalog) = (self.story, &self.story.catalog);
        let (items, reached) = (Slots::blank(catalog.items.len()), self.reached.clone());
        let mut world = World {
            gold: saved.gold.max(0),
            score: saved.score,
            cheated: saved.cheated,
            items,
            reached,
            ..story.opening.clone()
        };
        for (variable, value) in saved
            .vars
            .iter()
            .filter_map(|(name, value)| Some((self.variable(name)?, value)))
        {
            world.vars[variable] = self.value(variable, Some(value));
        }
        for (anchor, facts) in &saved.last_facts {
            for (name, value) in facts {
                let value = Value::from(value);
                // Some saves have a fact's type after its name, as in `game.mood#text`.
                let name = name.split('#').next().unwrap_or(name);
                if let (Some(fact), Some((Part::Step(step), _))) =
                    (catalog.game_facts.find(name, value.kind()), self.find(anchor))
                {
                    Arc::make_mut(&mut world.last_facts).insert((step, fact), value);
                }
            }
        }
        world.turns = super::turns::restore(story, &saved.turns, |anchor| Some(self.find(anchor)?.0));
        for (place, &visits) in saved
            .visits
            .iter()
            .filter_map(|(name, visits)| Some((self.place(name)?, visits)))
        {
            world.visits[place] = world.visits[place].saturating_add(visits.max(0));
        }
        for (item, &count) in known(&saved.items, &catalog.items) {
            world.items[item] = world.items[item].saturating_add(count.max(0));
        }
        for (quest, name) in known(&saved.quests, &catalog.quests) {
            world.quests[quest] = QuestState::ALL
                .into_iter()
                .find(|progress| progress.name() == name)
                .unwrap_or_default();
        }
        for (who, member) in known(&saved.members, &catalog.characters)
            .into_iter()
            .filter(|&(who, _)| catalog.characters[who].stats.is_some())
        {
            let &SavedMember {
                max_hp,
                max_mp,
                attack,
                defense,
                speed,
                hp,
                mp,
                xp,
                level,
                ..
            } = member;
            world.members[who] = Member {
                base: [max_hp, max_mp, attack, defense, speed].into(),
                hp,
                mp,
                xp,
                level,
                worn: [None; 3],
            };
            world.members[who].settle(floor);
            for (item, slot) in member
                .worn
                .iter()
                .filter_map(|item| catalog.items.find_stored(item))
                .filter_map(|item| Some((item, catalog.items[item].slot?)))
            {
                // Format 1 left gear on those who had left the party.
                let is_worn = world.spare(catalog, item) > 0
                    && (self.old_effects.is_some()
                        || saved
                            .party
                            .iter()
                            .any(|name| catalog.characters.find_stored(name) == Some(who)));
                world.members[who].worn[slot as usize] = is_worn.then_some(item);
            }
        }
        let mut seen = BTreeSet::new();
        world.party = Arc::new(
            saved
                .party
                .iter()
                .filter_map(|who| catalog.characters.find_stored(who))
                .filter(|&who| seen.insert(who))
                .collect(),
        );
        for cheat in saved.cheats.iter().filter_map(|cheat| story.cheats.find_stored(cheat)) {
            world.cheats[cheat] = true;
        }
        for achievement in saved
            .achieved
            .iter()
            .filter_map(|name| catalog.achievements.find_stored(name))
        {
            world.achieved[achievement] = true;
        }
        // Which doors are open hangs on all the rest.
        for (name, saved) in &saved.stood {
            if let Some((map, stand)) = self.stand(name, saved, &world) {
                world.stood[map] = Some(stand);
            }
        }
        world
    }
}
