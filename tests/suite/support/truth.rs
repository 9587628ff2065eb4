//! What really can happen in a small story, found by trying everything and telling all states apart. It shares only the
//! interpreter and the games' declarations with the checker.

use std::collections::{BTreeSet, HashMap};

use madang::base::diagnostic::{Code, Span};
use madang::base::id::{EndingId, Id};
use madang::base::text::Language;
use madang::play::controller::{Action, SceneController, StackFrame, State, Stop, Throws, Trace, Usage, Waiting};
use madang::rules::expr::{Expr, Read, Type};
use madang::rules::games::{Move, Outcome};
use madang::rules::world::{Dice, Direction, GearSlot};
use madang::story::{Aspect, Lead, Owner, StepKind, Story};

/// What a move asks for.
#[derive(Clone, Copy, Default)]
struct Needs {
    cheat: bool,
    /// No playthrough can make it.
    off_route: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Going(Waiting),
    Fault(Code, Span),
}

#[derive(Default)]
pub struct Truth {
    ids: HashMap<Vec<i64>, usize>,
    places: Vec<Place>,
    moves: Vec<(usize, usize, Needs)>,
    /// The states that begin the story.
    starts: Vec<usize>,
    /// Whether play can stop from each state.
    can_stop: Vec<bool>,
    /// The states from which it cannot, nor run into an endless loop, which is a fault of its own.
    stuck: BTreeSet<usize>,
    endless: BTreeSet<usize>,
    /// The places of the steps, conditions, events, endings and sides of `if(…)` that never happen.
    pub dead: BTreeSet<Span>,
}

/// All of a state that can matter. Visits matter only up to 2, and scores only at once.
fn key(story: &Story, state: &State) -> Vec<i64> {
    let (world, mut key) = (
        &state.now.world,
        vec![
            state.now.at.index() as i64,
            state.now.world.gold,
            state.now.world.cheated.into(),
        ],
    );
    let mut words = format!(
        "{:?}{:?}{}",
        state.waiting,
        world.members.iter().map(|(_, who)| who.worn).collect::<Vec<_>>(),
        state.unfinished.is_some()
    );
    for frame in &state.now.frames {
        key.push(frame.step().index() as i64);
        words += &match frame {
            StackFrame::Game(running) if running.kind.name == "shop" => {
                // No story here asks how many trades there have been.
                let mut visit = running.game.store();
                visit["trades"].take();
                format!("{visit}{:?}{:?}", running.fired, running.agenda)
            }
            StackFrame::Game(running) => {
                format!(
                    "{:?}{:?}",
                    running.fired,
                    running.result.as_ref().map(|result| (result.outcome, result.score))
                )
            }
            StackFrame::Interrupt { waiting, outcome, .. } => format!("{waiting:?}{outcome:?}"),
            StackFrame::Walk(walk) => format!("{:?}{:?}", walk.map, walk.stand.cell),
            StackFrame::Call { outcome, shadowed, .. } => format!("{outcome:?}{shadowed:?}"),
        };
    }
    for (_, value) in world.vars.iter() {
        let word = ["oak", "elm", "none"]
            .iter()
            .position(|word| value.kind() == Type::Text && *word == value.to_string());
        key.push(word.map_or(value.number(), |word| word as i64 + 1));
    }
    key.push(world.party.len() as i64);
    key.extend(
        world
            .stood
            .iter()
            .filter(|&(map, _)| story.maps[map].is_remembered)
            .map(|(_, stand)| stand.map_or(-1, |stand| i64::from(stand.cell.0 + 10 * stand.cell.1))),
    );
    key.extend(world.items.iter().map(|(_, count)| *count));
    key.extend(world.visits.iter().map(|(place, visits)| {
        *visits.min(
            if matches!(story.places[place].kind, madang::story::PlaceKind::Event(_)) {
                &2
            } else {
                &1
            },
        )
    }));
    key.extend(
        world
            .cheats
            .iter()
            .map(|(_, used)| i64::from(*used))
            .chain(world.reached.iter().map(|(_, seen)| i64::from(*seen))),
    );
    key.extend(
        words
            .as_bytes()
            .chunks(8)
            .map(|bytes| bytes.iter().fold(0, |word, &byte| word << 8 | i64::from(byte))),
    );
    key
}

type Next = (Result<State, Stop>, Needs);

/// Every move that can be made.
fn moves(scene: &mut SceneController, state: &State) -> Vec<Next> {
    let (story, mut actions, mut next) = (scene.story, Vec::new(), Vec::new());
    match (state.waiting, &story.steps[state.now.at].kind) {
        (Waiting::Ended(_) | Waiting::GameOver, _) => return next,
        (Waiting::Throw, kind) => {
            for roll in if matches!(kind, StepKind::Random(_)) {
                1..=2
            } else {
                0..=2
            } {
                (scene.loaded_dice, scene.throws) = ([roll].into(), Throws::Released);
                next.push((
                    scene.resume(State {
                        waiting: Waiting::Nothing,
                        ..state.clone()
                    }),
                    Needs::default(),
                ));
            }
            return next;
        }
        (Waiting::Result, _) => {
            let mut after = state.clone();
            return vec![(scene.act(&mut after, Action::Advance).map(|()| after), Needs::default())];
        }
        (Waiting::Answer, &StepKind::Ask { variable, .. }) => {
            let all = if story.vars[variable].value.kind() == Type::Text {
                ",oak,elm,none,ash"
            } else {
                ",0,1,2,3,4,5,6,7,8,9"
            };
            actions.extend(all.split(',').map(|answer| Action::Answer(answer.into())));
        }
        (Waiting::Move, StepKind::Play(play)) if play.game.name != "shop" => {
            let declared = play.declaration(&story.catalog);
            for (outcome, scores) in declared.results.iter().filter(|(outcome, _)| !play.is_fatal(*outcome)) {
                let least = if declared.wager.is_some() {
                    -state.now.world.gold
                } else {
                    0
                }
                .max(*scores.start());
                let most = if declared.wager.is_some() {
                    *scores.end()
                } else {
                    (least + 2).min(*scores.end())
                };
                for (score, seed) in (least..=most)
                    .flat_map(|score| (0..if *outcome == Outcome::Win { 8 } else { 1 }).map(move |seed| (score, seed)))
                {
                    let mut after = state.clone();
                    after.now.dice = Dice::seeded(seed);
                    next.push((
                        scene
                            .act(&mut after, Action::Settle(*outcome, Some(score)))
                            .map(|()| after),
                        Needs::default(),
                    ));
                }
            }
            actions.extend(
                scene
                    .options(state)
                    .unwrap()
                    .iter()
                    .map(|shown| Action::Choose(shown.index)),
            );
            let is_due = |entry: &&madang::story::DuringEntry| match &entry.condition.as_ref().unwrap().expr {
                Expr::Binary(_, sides) if sides[0] == Expr::Read(Read::Score) => {
                    sides[1].constant().unwrap().number() <= *declared.running_score.end()
                }
                _ => false,
            };
            for entry in play
                .during
                .iter()
                .filter(|entry| !state.game().unwrap().fired.contains(&entry.body))
                .filter(is_due)
            {
                let mut after = state.clone();
                next.push((
                    scene.fire(&mut after, entry).and_then(|()| scene.resume(after)),
                    Needs {
                        cheat: false,
                        off_route: true,
                    },
                ));
            }
        }
        (Waiting::Choice | Waiting::Move, _) => {
            actions.extend(
                scene
                    .picks(state)
                    .into_iter()
                    .filter(|(offer, _)| offer.locked.is_none())
                    .map(|(_, action)| action),
            );
            let amounts = scene
                .prompt(state)
                .amount
                .into_iter()
                .flat_map(|amount| amount.low..=amount.high);
            actions.extend(amounts.map(|amount| Action::Move(Move::Number(amount))));
        }
        _ => actions.push(Action::Advance),
    }
    for heading in Direction::ALL.into_iter().filter(|_| state.steered(story).is_some()) {
        // No roamer is met, since that is no more than picking it.
        let mut after = state.clone();
        if let Some(StackFrame::Walk(walk)) = after.now.frames.last_mut() {
            std::sync::Arc::make_mut(walk).roamers.all = Default::default();
        }
        next.push((
            scene.act(&mut after, Action::Step(heading)).map(|()| after),
            Needs {
                cheat: false,
                off_route: true,
            },
        ));
    }
    // The checker assumes that nobody interrupts an interruption's own lines.
    if !state
        .now
        .frames
        .iter()
        .any(|frame| matches!(frame, StackFrame::Interrupt { .. }))
    {
        for item in story.catalog.items.ids() {
            match scene.usage(state, item) {
                Ok(Usage::Wear(party)) => actions.push(Action::Equip(item, party[0])),
                Ok(_) => actions.push(Action::Use(item, None)),
                Err(_) => {}
            }
        }
        actions.extend(scene.talkers(state).into_iter().map(Action::Talk));
        let wearers = state
            .now
            .world
            .members
            .iter()
            .filter(|(_, who)| who.worn[0].is_some() && state.allows().inventory);
        actions.extend(
            wearers
                .map(|(who, _)| Action::Unequip(who, GearSlot::Weapon))
                .chain(scene.cheats(state).into_iter().map(Action::Cheat)),
        );
    }
    for action in actions {
        let is_mid_line = scene.forced_action(state).is_some() && action != Action::Advance;
        let (needs, mut after) = (
            Needs {
                cheat: matches!(action, Action::Cheat(_)),
                off_route: is_mid_line,
            },
            state.clone(),
        );
        next.push((scene.act(&mut after, action).map(|()| after), needs));
    }
    next
}

impl Truth {
    pub fn of(story: &Story) -> Self {
        let (mut truth, mut scene) = (Self::default(), SceneController::new(story, Language::ENGLISH));
        (scene.throws, scene.trace, scene.step_limit) = (Throws::Held, Some(Trace::default()), 3000);
        let (mut world, first) = (story.opening.clone(), EndingId::at(0));
        truth.spread(&mut scene, world.clone());
        if truth.places.contains(&Place::Going(Waiting::Ended(first))) {
            world.reached[first] = true;
            truth.spread(&mut scene, world);
        }
        let is_prompt =
            |place: &Place| matches!(place, Place::Going(Waiting::Choice | Waiting::Answer | Waiting::Move));
        let is_over = |place: &Place| {
            matches!(
                place,
                Place::Fault(..) | Place::Going(Waiting::Ended(_) | Waiting::GameOver)
            )
        };
        let all = || 0..truth.places.len();
        let stops = truth.leading_to(
            all().filter(|&id| is_prompt(&truth.places[id]) || is_over(&truth.places[id])),
            |needs| !needs.cheat && !needs.off_route,
        );
        let endless: BTreeSet<usize> = all().filter(|&id| !stops[id]).collect();
        let ends = truth.leading_to(
            all().filter(|id| is_over(&truth.places[*id]) || endless.contains(id)),
            |needs| !needs.cheat,
        );
        let can_stop = truth.leading_to(all().filter(|&id| is_over(&truth.places[id])), |needs| !needs.cheat);
        (truth.stuck, truth.endless, truth.can_stop) = (all().filter(|&id| !ends[id]).collect(), endless, can_stop);
        truth.find_dead(story, &scene.trace.unwrap());
        truth
    }

    fn spread(&mut self, scene: &mut SceneController, world: madang::rules::world::World) {
        let story = scene.story;
        let mut pending = vec![(
            None,
            (
                scene.begin(world, Dice::seeded(0), story.header.start),
                Needs::default(),
            ),
        )];
        while let Some((from, (result, needs))) = pending.pop() {
            let result = result.and_then(|mut state| {
                scene
                    .run_until(&mut state, |_, state| state.waiting != Waiting::Move)
                    .map(|()| state)
            });
            let (place, key) = match &result {
                Ok(state) => (Place::Going(state.waiting), key(story, state)),
                Err(Stop::Fault(fault)) => (
                    Place::Fault(fault.code, fault.span),
                    vec![fault.code as i64, fault.span.range().start as i64],
                ),
                Err(refusal) => panic!("{refusal:?}"),
            };
            let id = *self.ids.entry(key).or_insert(self.places.len());
            match from {
                Some(from) => self.moves.push((from, id, needs)),
                None => self.starts.push(id),
            }
            if id == self.places.len() {
                self.places.push(place);
                scene.cues.clear();
                pending.extend(
                    result
                        .iter()
                        .flat_map(|state| moves(scene, state))
                        .map(|next| (Some(id), next)),
                );
            }
        }
    }

    fn closure(&self, given: impl Iterator<Item = usize>, moves: impl Iterator<Item = (usize, usize)>) -> Vec<bool> {
        let (mut onward, mut found) = (vec![Vec::new(); self.places.len()], vec![false; self.places.len()]);
        for (from, to) in moves {
            onward[from].push(to);
        }
        let mut pending: Vec<usize> = given.collect();
        while let Some(id) = pending.pop() {
            if !std::mem::replace(&mut found[id], true) {
                pending.extend(&onward[id]);
            }
        }
        found
    }

    fn leading_to(&self, given: impl Iterator<Item = usize>, allows: fn(Needs) -> bool) -> Vec<bool> {
        self.closure(
            given,
            self.moves
                .iter()
                .filter(|made| allows(made.2))
                .map(|&(from, to, _)| (to, from)),
        )
    }

    fn reached(&self, allows: impl Fn(Needs) -> bool) -> impl Iterator<Item = usize> {
        let moves = self
            .moves
            .iter()
            .filter(|made| allows(made.2))
            .map(|&(from, to, _)| (from, to));
        self.closure(self.starts.iter().copied(), moves)
            .into_iter()
            .enumerate()
            .filter(|&(_, is_reached)| is_reached)
            .map(|(id, _)| id)
    }

    fn find_dead(&mut self, story: &Story, trace: &Trace) {
        let (steps, blocks, sides): (BTreeSet<_>, BTreeSet<_>, BTreeSet<_>) = (
            trace.steps.iter().copied().collect(),
            trace.blocks.iter().copied().collect(),
            trace.sides.iter().copied().collect(),
        );
        let unreached = story
            .catalog
            .endings
            .iter()
            .filter(|&(id, _)| !self.places.contains(&Place::Going(Waiting::Ended(id))));
        let unentered = story
            .events
            .iter()
            .filter(|&(id, _)| !steps.iter().any(|&(step, _)| story.owner(step) == Owner::Event(id)));
        self.dead = unreached
            .map(|(_, ending)| ending.span)
            .chain(unentered.map(|(_, event)| event.span))
            .collect();
        let things = story.maps.ids().flat_map(|map| story.things(map));
        self.dead.extend(
            things
                .filter(|thing| !blocks.contains(&thing.body))
                .map(|thing| thing.span),
        );
        for (id, step) in story
            .steps
            .iter()
            .filter(|(_, step)| !matches!(step.kind, StepKind::Finish | StepKind::Reopen(_)))
        {
            let has_run = steps.contains(&(id, true));
            self.dead
                .extend((!has_run && !steps.contains(&(id, false))).then_some(step.span));
            self.dead
                .extend(step.guard.as_ref().filter(|_| !has_run).map(|guard| guard.span));
            step.account(|aspect| match aspect {
                Aspect::Leads(Lead::Branch {
                    block,
                    condition: Some(condition),
                    ..
                }) if !blocks.contains(&block) => _ = self.dead.insert(condition.span),
                Aspect::Shows(text) if sides.contains(&(text, 0, true)) != sides.contains(&(text, 0, false)) => {
                    _ = self.dead.insert(story.origins[text].span)
                }
                _ => {}
            });
        }
    }

    /// The faults that there are, or only those that a playthrough can run into. Loops and locks have no one place.
    pub fn faults(&self, on_route: bool) -> BTreeSet<(Code, Option<Span>)> {
        let fault = |id| match self.places[id] {
            Place::Fault(Code::EndlessLoop, _) => Some((Code::EndlessLoop, None)),
            Place::Fault(code, span) => Some((code, Some(span))),
            _ if self.endless.contains(&id) => Some((Code::EndlessLoop, None)),
            _ => self.stuck.contains(&id).then_some((Code::SoftLock, None)),
        };
        self.reached(|needs| !(on_route && needs.off_route))
            .filter_map(fault)
            .collect()
    }

    /// Whether anything at all comes of a move that no playthrough can make: a way out, if nothing else.
    pub fn hangs_on_other_moves(&self) -> bool {
        let is_over = |&id: &usize| !matches!(self.places[id], Place::Going(waiting) if !matches!(waiting, Waiting::Ended(_) | Waiting::GameOver));
        let exits = (0..self.places.len()).filter(|id| is_over(id) || self.endless.contains(id));
        let ends = self.leading_to(exits, |needs| !needs.cheat && !needs.off_route);
        let stuck = |on_route: bool| {
            self.reached(|needs| !(on_route && needs.off_route))
                .filter(|id| self.stuck.contains(id))
                .count()
        };
        self.faults(true) != self.faults(false)
            || stuck(true) != stuck(false)
            || ends.iter().filter(|&&ends| !ends).count() > self.stuck.len()
    }

    pub fn is_stuck(&self, story: &Story, state: &State) -> bool {
        self.ids.get(&key(story, state)).is_some_and(|&id| !self.can_stop[id])
    }

    /// Whether play, or only a playthrough, can come to an ending.
    pub fn can_end(&self, ending: EndingId, cheats: bool, on_route: bool) -> bool {
        self.reached(|needs| !(on_route && needs.off_route) && (cheats || !needs.cheat))
            .any(|id| self.places[id] == Place::Going(Waiting::Ended(ending)))
    }
}
