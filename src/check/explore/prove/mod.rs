//! The first pass: what might happen, worked out over the steps with sets of values in place of values. It errs only
//! towards "might", so whatever it rules out is proven.

mod env;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use super::Coverage;
use super::facts::{self, Facts, changed_by};
use super::values::Values;
use crate::expr::{Expr, Op, Read, Value};
use crate::id::{BlockId, EventId, PlaceId, Rows, StepId};
use crate::scene::State;
use crate::story::{CheatScope, Choice, Owner, PlaceKind, Play, StepKind, Story};

/// How often a place that is jumped to may grow before its ranges are widened.
const PATIENCE: u8 = 16;
/// The most values that are kept for all steps together. Facts past that may be anything.
const MAX_VALUES: usize = 8_000_000;

/// The values of each fact at one point.
type Env = Rc<Vec<Values>>;

/// Steps that the player can set off whenever the story waits: a cheat's or an item's.
struct Interruption<'a> {
    body: Option<BlockId>,
    only: &'a [CheatScope],
    /// The item that it needs.
    needs: Option<Read>,
    changes: Vec<Read>,
}

pub struct Prover<'a> {
    story: &'a Story,
    facts: &'a Facts,
    /// How many of the facts are followed.
    followed: usize,
    has_joins: bool,
    interruptions: Vec<Interruption<'a>>,
    arrivals: Rows<StepId, (Option<Env>, u8)>,
    /// How each event may end, and the calls that wait for it; those that were pending at the start have no values.
    exits: HashMap<EventId, (Option<Env>, u8)>,
    calls: HashMap<EventId, HashMap<StepId, Option<Env>>>,
    changes: HashMap<EventId, Rc<[Read]>>,
    pending: BTreeSet<StepId>,
    /// What the last wait came to, and where. Waiting again there, as the next line does, adds nothing.
    rested: Option<(Env, Owner)>,
    possible: Coverage,
}

/// All that some steps, and the events that they call, may change.
fn changed_within(story: &Story, body: BlockId) -> Vec<Read> {
    let (mut changes, mut blocks, mut seen) = (BTreeSet::new(), vec![body], HashSet::new());
    while let Some(block) = blocks.pop() {
        for kind in story.blocks[block].steps.iter().map(|&step| &story.steps[step].kind) {
            changes.extend(changed_by(story, kind));
            let called = if let StepKind::Call(event) = *kind { Some(story.events[event].body) } else { None };
            blocks.extend(kind.branches().into_iter().chain(called).filter(|&block| seen.insert(block)));
        }
    }
    changes.into_iter().collect()
}

impl<'a> Prover<'a> {
    pub fn new(story: &'a Story, facts: &'a Facts, with_cheats: bool) -> Self {
        let changes = |body: Option<BlockId>, own| {
            body.map(|body| changed_within(story, body)).into_iter().flatten().chain(own).collect()
        };
        let cheats = story.cheats.iter().filter(|_| with_cheats);
        let cheats = cheats.map(|(_, cheat)| Interruption {
            body: Some(cheat.body),
            only: &cheat.only,
            needs: None,
            changes: changes(Some(cheat.body), Some(Read::Cheated)),
        });
        let items =
            story.catalog.items.iter().filter(|(_, item)| item.steps.is_some() || item.remedy != Default::default());
        let items = items.map(|(id, item)| {
            let spent = (item.steps.is_none() || item.price.is_some()).then_some(Read::Count(id));
            Interruption {
                body: item.steps,
                only: &[],
                needs: Some(Read::Count(id)),
                changes: changes(item.steps, spent),
            }
        });
        Self {
            story,
            facts,
            followed: facts.all.len().min(MAX_VALUES / story.steps.len().max(1)),
            has_joins: story.catalog.texts.iter().any(|(_, text)| text.joins()),
            interruptions: cheats.chain(items).collect(),
            arrivals: story.steps.ids().map(|_| (None, 0)).collect(),
            exits: HashMap::new(),
            calls: HashMap::new(),
            changes: HashMap::new(),
            pending: BTreeSet::new(),
            rested: None,
            possible: Coverage::none(story),
        }
    }

    /// What might happen in any playthrough; `None` if `effort` runs out.
    pub fn all_playthroughs(mut self, effort: &mut usize) -> Option<Coverage> {
        let mut env = self.exactly(&self.story.opening);
        self.forget(&mut env, self.story.catalog.endings.ids().map(Read::Reached));
        self.enter(self.story.events[self.story.heading.start].place, true, env);
        self.finish(effort)
    }

    /// What might happen after a state that waits outside any game or interruption.
    pub fn after(mut self, state: &State, effort: &mut usize) -> Option<Coverage> {
        for frame in &state.now.frames {
            let StepKind::Call(event) = self.story.steps[frame.step()].kind else { return None };
            self.calls.entry(event).or_default().insert(frame.step(), None);
        }
        self.carry_out(state.now.at, self.exactly(&state.now.world));
        self.finish(effort)
    }

    fn finish(mut self, effort: &mut usize) -> Option<Coverage> {
        while let Some(id) = self.pending.pop_first() {
            *effort = effort.checked_sub(8 + self.followed + self.interruptions.len())?;
            let (step, env) = (&self.story.steps[id], self.arrivals[id].0.clone()?);
            self.possible.arrived[id] = true;
            let (passed, skipped) = self.split(&env, step.guard.as_deref());
            skipped.into_iter().for_each(|env| self.flow(step.next, env, false));
            passed.into_iter().for_each(|env| self.carry_out(id, env));
        }
        Some(self.possible)
    }

    /// Adds values to what is known at a point, and tells whether that is news.
    fn merge((known, growths): &mut (Option<Env>, u8), env: Env, by_jump: bool) -> bool {
        let Some(known) = known else { return known.replace(env).is_none() };
        let widen = by_jump && *growths >= PATIENCE;
        let covers =
            |env: &Env, other: &Env| Rc::ptr_eq(env, other) || env.iter().zip(&**other).all(|(a, b)| a.covers(b));
        if covers(known, &env) {
            return false;
        }
        // Sharing the newcomer, where it will do, lets the steps below see at a glance that nothing has changed.
        let join = |(old, new): (&Values, &Values)| if old.covers(new) { old.clone() } else { old.join(new, widen) };
        *known = if !widen && covers(&env, known) { env } else { Rc::new(known.iter().zip(&*env).map(join).collect()) };
        *growths = growths.saturating_add(1);
        true
    }

    /// Every loop has a jump in it, so only jumps need to widen.
    fn flow(&mut self, to: StepId, env: Env, by_jump: bool) {
        let by_jump = by_jump || matches!(self.story.steps[to].kind, StepKind::Reopen(_));
        if Self::merge(&mut self.arrivals[to], env, by_jump) {
            self.pending.insert(to);
        }
    }

    fn branch(&mut self, from: StepId, block: Option<BlockId>, env: Env) {
        block.into_iter().for_each(|block| self.possible.taken[block] = true);
        self.flow(block.map_or(self.story.steps[from].next, |block| self.story.blocks[block].entry), env, false);
    }

    fn enter(&mut self, place: PlaceId, from_outside: bool, mut env: Env) {
        let target = &self.story.places[place];
        if let (Owner::Event(event), true) = (target.owner, from_outside) {
            self.visit(&mut env, self.story.events[event].place);
        }
        if matches!(target.kind, PlaceKind::Opt(_)) {
            self.visit(&mut env, place);
        }
        self.flow(self.story.entry(place), env, true);
    }

    /// Lets the player do, any number of times, whatever can be done while the story waits at a step.
    fn wait(&mut self, id: StepId, mut env: Env) -> Env {
        let owner = self.story.owner(id);
        if self.rested.as_ref().is_some_and(|(rested, there)| Rc::ptr_eq(rested, &env) && *there == owner) {
            return env;
        }
        let is_here = |venue: &CheatScope| match (*venue, owner) {
            (CheatScope::Event(wanted), Owner::Event(event)) => wanted == event,
            _ => true,
        };
        let mut left: Vec<usize> = (0..self.interruptions.len())
            .filter(|&at| self.interruptions[at].only.is_empty() || self.interruptions[at].only.iter().any(is_here))
            .collect();
        let mut bodies = Vec::new();
        let has_it = |env: &Env, at: usize| {
            self.interruptions[at].needs.is_none_or(|item| self.get(env, item) != Values::of([Value::Number(0)]))
        };
        while let Some(at) = left.iter().position(|&at| has_it(&env, at)).map(|at| left.swap_remove(at)) {
            self.forget(&mut env, self.interruptions[at].changes.iter().copied());
            bodies.extend(self.interruptions[at].body);
        }
        for body in bodies {
            // In a game, `score` is that game's own.
            let mut env = env.clone();
            self.forget(&mut env, [Read::Score]);
            self.flow(self.story.blocks[body].entry, env, true);
        }
        self.rested = Some((env.clone(), owner));
        env
    }

    fn carry_out(&mut self, id: StepId, mut env: Env) {
        let (story, step) = (self.story, &self.story.steps[id]);
        self.possible.ran[id] = true;
        let flag = |truth| Values::of([Value::Flag(truth)]);
        match step.kind {
            StepKind::Say { .. } | StepKind::Wait(_) => env = self.wait(id, env),
            StepKind::Ask { variable, .. } => {
                env = self.wait(id, env);
                self.forget(&mut env, [Read::Var(variable)]);
            }
            StepKind::Choice(ref choice) => return self.menu(id, choice, env),
            StepKind::Reopen(menu) => {
                return story.choice(menu).into_iter().for_each(|choice| self.menu(menu, choice, env.clone()));
            }
            StepKind::Set(ref statements) => {
                for (assignment, _) in statements {
                    let (read, value) = (facts::target(assignment.target), self.evaluate(&env, &assignment.value));
                    let value = assignment.op.map_or(value.clone(), |op| self.get(&env, read).apply(op, &value));
                    let value =
                        if read == Read::Gold { value.apply(Op::Max, &Values::of([Value::Number(0)])) } else { value };
                    self.set(&mut env, read, if value.is_empty() { self.anything(read) } else { value });
                }
            }
            StepKind::When { ref arms, otherwise } => {
                let mut rest = Some(env);
                for (condition, block) in arms {
                    let Some((held, failed)) = rest.map(|env| self.split(&env, Some(condition))) else { return };
                    held.into_iter().for_each(|env| self.branch(id, Some(*block), env));
                    rest = failed;
                }
                return rest.into_iter().for_each(|env| self.branch(id, otherwise, env));
            }
            StepKind::Random(ref arms) => {
                return arms
                    .iter()
                    .filter(|(weight, _)| *weight > 0)
                    .for_each(|&(_, block)| self.branch(id, Some(block), env.clone()));
            }
            StepKind::Label(place) => self.visit(&mut env, place),
            StepKind::Goto(place) => {
                let target = &story.places[place];
                return self.enter(
                    place,
                    target.owner != story.owner(id) || matches!(target.kind, PlaceKind::Event(_)),
                    env,
                );
            }
            StepKind::Call(event) => {
                self.enter(story.events[event].place, true, env.clone());
                let waiting = self.calls.entry(event).or_default().entry(id).or_insert(Some(env.clone()));
                waiting.iter_mut().for_each(|at_call| *at_call = env.clone());
                return self.come_back(event, Some(id));
            }
            StepKind::Return | StepKind::Finish => {
                env = self.wait_if_joined(id, env);
                if let Owner::Event(event) = story.owner(id)
                    && Self::merge(self.exits.entry(event).or_default(), env, true)
                {
                    self.come_back(event, None);
                }
                return;
            }
            StepKind::End(ending) => {
                self.wait_if_joined(id, env);
                return self.possible.endings[ending] = true;
            }
            StepKind::Give { item, ref count, takes } => {
                let by = self.evaluate(&env, &count.expr).apply(Op::Max, &Values::of([Value::Number(0)]));
                self.count(&mut env, Read::Count(item), if takes { Op::Subtract } else { Op::Add }, &by);
            }
            StepKind::Equip { item, .. } => {
                self.count(&mut env, Read::Count(item), Op::Add, &Values::of([Value::Number(1)]))
            }
            StepKind::Party { who, joins } => self.set(&mut env, Read::InParty(who), flag(joins)),
            StepKind::Quest(quest, progress) => {
                self.set(&mut env, Read::Quest(quest), Values::of([Value::Text(progress.name().into())]))
            }
            StepKind::Play(ref play) => return self.game(id, play, env),
            StepKind::Background(..)
            | StepKind::Show { .. }
            | StepKind::Hide(_)
            | StepKind::Effect(_)
            | StepKind::Heal(_)
            | StepKind::Achieve(_)
            | StepKind::Checkpoint => {}
        }
        self.flow(step.next, env, false);
    }

    /// Text that was left to be joined is shown before the story ends or an interruption does, and that is a wait.
    fn wait_if_joined(&mut self, id: StepId, env: Env) -> Env {
        if self.has_joins { self.wait(id, env) } else { env }
    }

    fn menu(&mut self, id: StepId, choice: &Choice, env: Env) {
        let env = self.wait(id, env);
        let mut has_a_sure_option = false;
        for option in &choice.options {
            let (held, failed) = self.split(&env, option.condition.as_ref());
            has_a_sure_option |= failed.is_none() && !option.once;
            let Some(mut env) = held else { continue };
            if let Some(place) = option.place {
                let is_fresh =
                    Expr::Binary(Op::Equal, Box::new([Expr::Read(Read::Visits(place)), Expr::Value(Value::Number(0))]));
                let Some(fresh) = (if option.once { self.assume(env, &is_fresh, true) } else { Some(env) }) else {
                    continue;
                };
                env = fresh;
                self.visit(&mut env, place);
            }
            self.branch(id, Some(option.body), env);
        }
        if choice.timeout.is_some() || !has_a_sure_option && (choice.otherwise.is_some() || choice.again.is_some()) {
            self.branch(id, choice.otherwise, env);
        }
    }

    fn game(&mut self, id: StepId, play: &Play, mut env: Env) {
        let interludes = play.during.iter().flat_map(|entry| changed_within(self.story, entry.body));
        self.forget(&mut env, facts::at_stake(self.story, play).into_iter().chain(interludes));
        let env = self.wait(id, env);
        for entry in &play.during {
            self.split(&env, entry.condition.as_ref())
                .0
                .into_iter()
                .for_each(|env| self.branch(id, Some(entry.body), env));
        }
        play.game
            .outcomes
            .iter()
            .filter(|&&outcome| !play.is_fatal(outcome))
            .for_each(|&outcome| self.branch(id, play.branch(outcome), env.clone()));
    }

    /// Goes on below one call of an event, or below all. What the event cannot have changed is as it was at the call.
    fn come_back(&mut self, event: EventId, only: Option<StepId>) {
        let Some(exit) = self.exits.get(&event).and_then(|(exit, _)| exit.clone()) else { return };
        let (story, interruptions) = (self.story, &self.interruptions);
        let changes = self.changes.entry(event).or_insert_with(|| {
            let by_player = interruptions.iter().flat_map(|interruption| interruption.changes.iter().copied());
            changed_within(story, story.events[event].body)
                .into_iter()
                .chain(by_player)
                .chain([Read::Visits(story.events[event].place)])
                .collect()
        });
        let (changes, calls) = (changes.clone(), self.calls.get(&event).into_iter().flatten());
        let mut calls: Vec<_> = calls
            .filter(|(call, _)| only.is_none_or(|only| only == **call))
            .map(|(&call, env)| (call, env.clone()))
            .collect();
        calls.sort_by_key(|&(call, _)| call);
        for (call, at_call) in calls {
            let mut env = at_call.unwrap_or_else(|| exit.clone());
            changes.iter().for_each(|&read| self.set(&mut env, read, self.get(&exit, read)));
            self.flow(story.steps[call].next, env, true);
        }
    }
}
