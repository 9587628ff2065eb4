//! The second pass: what does happen, found by playing the real interpreter through every state that differs in
//! something that matters. Where it runs out of states, it is a proof too.

use std::collections::{HashMap, HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::Coverage;
use super::facts::{self, changed_by, stats};
use super::moves::{Guide, WHOLE_RANGE, Way};
use crate::check::mentions;
use crate::check::random::any_move;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::expr::{Read, Value};
use crate::games::Outcome;
use crate::id::{EndingId, StepId};
use crate::scene::{Action, Cue, Frame, Roll, Scene, State, Stop, Throws, Trace, Waiting};
use crate::story::{Kind, Venue};
use crate::text::Language;
use crate::world::Dice;

/// States are taken strictly nearest first up to this many, so that small stories get the shortest routes.
const NEAREST_FIRST: usize = 3000;
/// The steps after which a run is suspected of looping, and is run again with the full limit.
const SUSPICIOUS: usize = 30_000;
/// How many times a game with `during` is really played, and for how many moves.
const PLAYOUTS: (u64, usize) = (6, 200);

/// One state.
pub struct Node {
    /// Kept until it has been explored.
    state: Option<Box<State>>,
    pub at: StepId,
    pub waiting: Waiting,
    /// The node it was first reached from, and how; a start has none.
    pub from: Option<(usize, Way)>,
    /// The start that it goes back to.
    pub start: usize,
    /// Whether no playthrough can spell out the way here, as for a cheat typed in mid-line.
    pub is_off_route: bool,
    has_cheated: bool,
    /// Where it leads without cheating.
    pub exits: Vec<usize>,
    /// Whether it may lead somewhere that its exits do not show.
    pub is_open: bool,
    /// Whether it leads to a fault without cheating.
    pub breaks: bool,
}

/// A fault, and the last way taken to it: from a node, or else right from a start.
pub struct Sighting {
    pub fault: Diagnostic,
    pub start: usize,
    pub from: Option<(usize, Way)>,
    pub is_off_route: bool,
}

pub struct Search<'a> {
    pub guide: Guide<'a>,
    pub nodes: Vec<Node>,
    /// For each start, the endings that count as reached before it.
    pub starts: Vec<Vec<EndingId>>,
    pub sightings: Vec<Sighting>,
    pub covered: Coverage,
    /// Whether some state may have been missed.
    pub has_gaps: bool,
    known: HashMap<u128, usize>,
    /// Each value of each fact that has been seen at each step. A state with a new one is explored early.
    novelties: HashSet<u64>,
    /// The highest that each number has been at each step. A state that beats one is explored at once, which
    /// grinds gold up to a price without trying everything else at each coin.
    records: HashMap<(StepId, usize), i64>,
    /// Novel states, others, those after a cheat, and those off route.
    queues: [VecDeque<usize>; 4],
    explored: usize,
    /// The runs and steps so far, which the budget counts.
    pub effort: usize,
    played_out: HashSet<StepId>,
    loops: HashSet<Span>,
}

fn hash(thing: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    thing.hash(&mut hasher);
    hasher.finish()
}

/// A run from one prompt to the next.
struct Leg {
    end: Result<State, Stop>,
    /// The lines on the way at which an interruption could make a difference.
    stops: Vec<State>,
    rolls: Vec<Roll>,
    /// Whether a battle was decided by dice alone, before the player had a move.
    was_lucky: bool,
    /// Whether it ran long, and was by then going round in a way that nothing could change.
    is_in_a_rut: bool,
}

impl<'a> Search<'a> {
    pub fn new(guide: Guide<'a>) -> Self {
        let (covered, queues) = (Coverage::none(guide.story), Default::default());
        let (known, novelties, records, played_out, loops) = Default::default();
        let mut search = Self {
            guide,
            nodes: Vec::new(),
            starts: Vec::new(),
            sightings: Vec::new(),
            covered,
            has_gaps: false,
            known,
            novelties,
            records,
            queues,
            explored: 0,
            effort: 0,
            played_out,
            loops,
        };
        search.add_start(Vec::new());
        search
    }

    /// Explores one more state, and tells whether there was one.
    pub fn step(&mut self) -> bool {
        let order = match self.explored % 8 {
            _ if self.explored < NEAREST_FIRST => [0, 1, 2, 3],
            0 | 4 => [1, 0, 2, 3],
            2 => [2, 0, 1, 3],
            6 => [3, 0, 1, 2],
            _ => [0, 1, 2, 3],
        };
        let Some(node) = order.into_iter().find_map(|queue| self.queues[queue].pop_front()) else { return false };
        self.explored += 1;
        if let Some(state) = self.nodes[node].state.take() {
            self.explore(node, &state);
        }
        true
    }

    /// Whether every state has been seen.
    pub fn is_closed(&self) -> bool {
        !self.has_gaps && self.queues.iter().all(VecDeque::is_empty)
    }

    fn scene(&self) -> Scene<'a> {
        let mut scene = Scene::new(self.guide.story, Language::default());
        (scene.throws, scene.trace) = (Throws::Held, Some(Trace::default()));
        scene
    }

    fn add_start(&mut self, reached: Vec<EndingId>) {
        if !self.starts.contains(&reached) {
            self.starts.push(reached);
            self.follow(self.starts.len() - 1, None, None);
        }
    }

    fn leave_gap(&mut self, node: usize, by_cheating: bool) {
        self.has_gaps = true;
        self.nodes[node].is_open |= !by_cheating;
    }

    fn explore(&mut self, node: usize, state: &State) {
        let (scene, start) = (self.scene(), self.nodes[node].start);
        self.nodes[node].is_open = false;
        if state.waiting == Waiting::Throw {
            return self.throw(node, state);
        }
        let (mut ways, is_whole) = self.guide.ways(&scene, state);
        let (interruptions, are_whole) = self.guide.interruptions(&scene, state);
        if !is_whole || !are_whole {
            self.leave_gap(node, false);
        }
        if ways.iter().any(|way| matches!(way, Way::Interlude(_))) && self.played_out.insert(state.now.at) {
            ways.extend((0..PLAYOUTS.0).map(|seed| self.playout(state, seed)));
        }
        for way in ways.into_iter().chain(interruptions) {
            self.follow(start, Some((node, way)), Some(state));
        }
    }

    /// Real moves in a game, as far as the next entry of `during`.
    fn playout(&self, state: &State, seed: u64) -> Way {
        let (mut scene, mut state, whim, mut actions) =
            (self.scene(), state.clone(), &mut Dice::seeded(seed), Vec::new());
        let fired = |state: &State| state.game.as_ref().map(|running| running.fired.len());
        let before = fired(&state);
        while actions.len() < PLAYOUTS.1 && state.waiting == Waiting::Move && fired(&state) == before {
            let Some(action) = any_move(&scene, &state, whim) else { break };
            actions.push(action.clone());
            if scene.decide(&mut state, action).is_err() {
                break;
            }
        }
        Way::Actions(actions)
    }

    /// Tries all that the step about to throw can come to, one throw after another.
    fn throw(&mut self, node: usize, state: &State) {
        let (at, start) = (state.now.at, self.nodes[node].start);
        let mut pending: VecDeque<Vec<i64>> = match &self.guide.story.steps[at].kind {
            Kind::Random(arms) => {
                (1..).zip(arms).filter(|(_, (weight, _))| *weight > 0).map(|(arm, _)| vec![arm]).collect()
            }
            _ => [Vec::new()].into(),
        };
        let matters = self.guide.throw_matters(at);
        for _ in 0..4 * WHOLE_RANGE {
            let Some(loaded) = pending.pop_front() else { return };
            let rolls = self.follow(start, Some((node, Way::Throw(loaded.clone()))), Some(state));
            for (nth, &Roll { range: (low, high), .. }) in
                rolls.iter().enumerate().skip(loaded.len()).filter(|_| matters)
            {
                let is_whole = high.saturating_sub(low) < WHOLE_RANGE;
                let values = if is_whole {
                    (low..=high).collect()
                } else {
                    self.guide.samples(&self.guide.facts.constants, (low, high), 0)
                };
                pending.extend(
                    values
                        .into_iter()
                        .filter(|&value| value != low)
                        .map(|value| rolls[..nth].iter().map(|roll| roll.value).chain([value]).collect()),
                );
                if !is_whole {
                    self.leave_gap(node, false);
                }
            }
        }
        self.leave_gap(node, false);
    }

    /// Takes one way, from a node or from a start, and notes where it leads. Gives the throws that it made.
    fn follow(&mut self, start: usize, mut from: Option<(usize, Way)>, state: Option<&State>) -> Vec<Roll> {
        let way = from.as_ref().map(|(_, way)| way);
        let mut leg = self.run(start, way.zip(state), SUSPICIOUS);
        let mut is_sure = !leg.was_lucky;
        // A loop is run to the full limit only once; after that, meeting it again is taken on trust.
        if let Err(Stop::Fault(fault)) = &leg.end
            && fault.code == Code::EndlessLoop
        {
            if self.loops.contains(&fault.span) {
                is_sure &= leg.is_in_a_rut;
            } else {
                leg = self.run(start, way.zip(state), usize::MAX);
                self.loops.extend(
                    leg.end
                        .as_ref()
                        .err()
                        .and_then(|stop| if let Stop::Fault(fault) = stop { Some(fault.span) } else { None }),
                );
            }
        }
        if let Some((_, Way::Throw(values))) = &mut from {
            *values = leg.rolls.iter().map(|roll| roll.value).collect();
        }
        let (parent, is_cheat) =
            (from.as_ref().map(|&(parent, _)| parent), from.as_ref().is_some_and(|(_, way)| way.is_cheat()));
        let is_off_route =
            from.as_ref().is_some_and(|(parent, way)| self.nodes[*parent].is_off_route || !way.is_routable());
        for stop in leg.stops {
            let has_items = self.guide.interruptions(&self.scene(), &stop).0.iter().any(|way| !way.is_cheat());
            self.arrive(stop, start, from.clone(), true, is_cheat || !has_items);
        }
        match leg.end {
            Ok(state) => self.arrive(state, start, from, is_off_route, is_cheat),
            Err(Stop::Refused(..)) => {}
            Err(Stop::Fault(fault)) => {
                parent.into_iter().for_each(|parent| self.nodes[parent].breaks |= !is_cheat);
                let is_known = |known: &Sighting| {
                    (known.fault.code, known.fault.span) == (fault.code, fault.span)
                        && known.is_off_route <= is_off_route
                };
                if !self.sightings.iter().any(is_known) {
                    self.sightings.push(Sighting { fault: *fault, start, from, is_off_route });
                }
            }
        }
        self.has_gaps |= !is_sure;
        parent.filter(|_| !is_sure).into_iter().for_each(|parent| self.leave_gap(parent, is_cheat));
        leg.rolls
    }

    /// The state that a way leads to, worked out again from the start.
    pub fn state_of(&mut self, node: usize) -> Option<State> {
        let (start, path) = (self.nodes[node].start, self.path(Some(node)));
        let first = self.run(start, None, usize::MAX).end.ok();
        path.iter().fold(first, |state, way| self.run(start, Some((way, &state?)), usize::MAX).end.ok())
    }

    /// The ways from a start to a node.
    pub fn path(&self, node: Option<usize>) -> Vec<Way> {
        let links = std::iter::successors(node.and_then(|node| self.nodes[node].from.as_ref()), |(parent, _)| {
            self.nodes[*parent].from.as_ref()
        });
        let mut ways: Vec<Way> = links.map(|(_, way)| way.clone()).collect();
        ways.reverse();
        ways
    }

    /// The state at a start, before anything has been hurried past.
    pub fn begin(&self, scene: &mut Scene, start: usize) -> Result<State, Stop> {
        let mut world = self.guide.story.opening.clone();
        self.starts[start].iter().for_each(|&ending| world.reached[ending] = true);
        scene.begin(world, Dice::seeded(0), self.guide.story.heading.start)
    }

    fn run(&mut self, start: usize, way: Option<(&Way, &State)>, patience: usize) -> Leg {
        let (mut scene, mut stops) = (self.scene(), Vec::new());
        scene.patience = scene.patience.min(patience);
        let set_off = match way {
            Some((way, state)) => take(&mut scene, state.clone(), way),
            None => self.begin(&mut scene, start),
        };
        let decided = scene.cues.len();
        let end = set_off.and_then(|state| self.hurry(&mut scene, state, &mut stops));
        let is_battle =
            |step| self.guide.story.game(step).is_some_and(|game| game.stakes == crate::games::Stakes::Life);
        let was_lucky =
            scene.cues[decided..].iter().any(|cue| matches!(*cue, Cue::GameEnded(step, _) if is_battle(step)));
        let trace = scene.trace.unwrap_or_default();
        self.effort += 1 + (trace.steps.len() + scene.cues.len()).min(SUSPICIOUS) / 32;
        let is_in_a_rut =
            trace.steps.len() >= SUSPICIOUS && self.is_rut(&trace.steps[trace.steps.len() - SUSPICIOUS / 2..]);
        for (step, ran) in trace.steps {
            self.covered.arrived[step] = true;
            self.covered.ran[step] |= ran;
        }
        trace.blocks.into_iter().for_each(|block| self.covered.taken[block] = true);
        Leg { end, stops, rolls: trace.rolls, was_lucky, is_in_a_rut }
    }

    /// Whether some steps change nothing that they themselves hang on, so that once they repeat they always will.
    fn is_rut(&self, steps: &[(StepId, bool)]) -> bool {
        let (story, facts) = (self.guide.story, self.guide.facts);
        let steps: HashSet<(StepId, bool)> = steps.iter().copied().collect();
        let asked: HashSet<usize> = steps
            .iter()
            .flat_map(|&(step, _)| mentions::conditions(&story.steps[step]))
            .flat_map(|expr| facts.in_expression(expr))
            .collect();
        let mut changed =
            steps.iter().filter(|(_, ran)| *ran).flat_map(|&(step, _)| changed_by(story, &story.steps[step].kind));
        let counts_visits = asked.iter().any(|&fact| matches!(facts.all[fact].read, Read::Visits(_)));
        !counts_visits && !changed.any(|read| facts.number(read).is_some_and(|fact| asked.contains(&fact)))
    }

    /// Goes on to the next prompt. Of the lines on the way, those are kept after which the story does something,
    /// since interrupting there is not the same as interrupting at the prompt.
    fn hurry(&self, scene: &mut Scene, mut state: State, stops: &mut Vec<State>) -> Result<State, Stop> {
        let story = self.guide.story;
        let can_be_interrupted = !story.cheats.is_empty() || !story.catalog.items.is_empty();
        for _ in 0..if can_be_interrupted { 2000 } else { 0 } {
            let Some(action) = scene.formality(&state) else { break };
            let is_prose = |step: StepId| {
                matches!(story.steps[step].kind, Kind::Say { .. } | Kind::Choice(_))
                    && story.steps[step].guard.is_none()
            };
            let is_last_chance = matches!(state.waiting, Waiting::Line | Waiting::Pause | Waiting::Aside)
                && !is_prose(story.steps[state.now.at].next);
            if is_last_chance && !self.guide.interruptions(scene, &state).0.is_empty() {
                stops.push(state.clone());
            }
            scene.act(&mut state, action)?;
        }
        scene.hurry(&mut state).map(|()| state)
    }

    /// What tells a state from others, one part for each fact that matters; and whether that is all of it.
    fn describe(&self, state: &State) -> (u64, Vec<u64>, bool) {
        let (story, now, world) = (self.guide.story, &state.now, &state.now.world);
        let frame = |frame: &Frame| {
            (
                frame.step(),
                if let Frame::Interrupt { waiting, outcome, .. } = frame { Some((*waiting, *outcome)) } else { None },
            )
        };
        let by_place =
            story.cheats.iter().any(|(_, cheat)| cheat.only.iter().any(|venue| matches!(venue, Venue::Background(_))));
        let spent: Vec<_> = story.cheats.iter().map(|(id, cheat)| cheat.once && world.cheats[id]).collect();
        let game = state.game.as_ref().map(|running| {
            (running.fired.clone(), running.settings.numbers().map(|(_, numbers)| numbers.to_vec()).collect::<Vec<_>>())
        });
        let place = hash((
            now.at,
            state.waiting,
            now.frames.iter().map(frame).collect::<Vec<_>>(),
            &world.party,
            by_place.then_some(now.stage.background),
            spent,
            game,
        ));
        let (mut parts, mut is_exact) = (Vec::new(), true);
        for (number, fact) in self.guide.facts.all.iter().enumerate() {
            if matches!(state.waiting, Waiting::Ended(_)) && !matches!(fact.read, Read::Reached(_))
                || !self.guide.live.has(now.at, number)
                    && !now.frames.iter().any(|frame| self.guide.live.has(frame.step(), number))
            {
                continue;
            }
            parts.push(match facts::value(story, world, fact.read) {
                _ if fact.read == stats() => {
                    hash((number, world.members.iter().map(|(_, member)| member).collect::<Vec<_>>()))
                }
                Value::Number(value) if value > fact.cap && fact.is_simple && fact.only_grows => {
                    hash((number, Value::Number(fact.cap)))
                }
                // Far from any constant, numbers are told apart only by their size.
                Value::Number(value) if value.saturating_abs() > fact.cap => {
                    is_exact = false;
                    hash((number, value.signum(), if fact.is_simple { 0 } else { value.unsigned_abs().ilog2() }))
                }
                value => hash((number, value)),
            });
        }
        (place, parts, is_exact)
    }

    fn beats_record(&mut self, state: &State) -> bool {
        let mut beats = false;
        for (number, fact) in self
            .guide
            .facts
            .all
            .iter()
            .enumerate()
            .filter(|(number, fact)| fact.cap > 16 && self.guide.live.has(state.now.at, *number))
        {
            let value = facts::value(self.guide.story, &state.now.world, fact.read).number().min(fact.cap);
            let record = self.records.entry((state.now.at, number)).or_insert(i64::MIN);
            beats |= value > *record;
            *record = value.max(*record);
        }
        beats
    }

    /// Notes a state; a `detour` is no exit of the node that it came from.
    fn arrive(
        &mut self,
        mut state: State,
        start: usize,
        from: Option<(usize, Way)>,
        is_off_route: bool,
        is_detour: bool,
    ) {
        let (place, parts, is_exact) = self.describe(&state);
        let key =
            |off_route: bool| u128::from(hash((place, &parts, off_route))) << 64 | u128::from(hash((&parts, place)));
        let (parent, fresh) = (from.as_ref().map(|&(parent, _)| parent), self.nodes.len());
        let node = self
            .known
            .get(&key(false))
            .copied()
            .unwrap_or_else(|| *self.known.entry(key(is_off_route)).or_insert(fresh));
        if let Some(parent) = parent {
            self.nodes[parent].exits.extend((!is_detour).then_some(node));
            if node != fresh && !is_exact {
                self.leave_gap(parent, is_detour);
            }
        }
        if node != fresh {
            return;
        }
        let is_novel = parts
            .iter()
            .chain([&0])
            .fold(false, |is_novel, part| self.novelties.insert(hash((state.now.at, part))) | is_novel);
        let is_record = is_novel && self.beats_record(&state);
        let has_cheated = state.now.world.cheated || parent.is_some_and(|parent| self.nodes[parent].has_cheated);
        let (at, waiting) = (state.now.at, state.waiting);
        // What only saves and screens need would double the memory of the search.
        (state.entries, state.checkpoint, state.line) = (Vec::new(), None, None);
        let state = (!matches!(waiting, Waiting::Ended(_))).then(|| Box::new(state));
        let queue = if is_off_route {
            3
        } else if has_cheated {
            2
        } else {
            usize::from(!is_novel && self.explored >= NEAREST_FIRST)
        };
        match state {
            Some(_) if is_record && queue == 0 && self.explored >= NEAREST_FIRST => self.queues[0].push_front(node),
            Some(_) => self.queues[queue].push_back(node),
            None => {}
        }
        self.nodes.push(Node {
            is_open: state.is_some(),
            state,
            at,
            waiting,
            from,
            start,
            is_off_route,
            has_cheated,
            exits: Vec::new(),
            breaks: false,
        });
        self.effort += 1 + parts.len() / 16;
        if let Waiting::Ended(ending) = waiting {
            self.covered.endings[ending] = true;
        }
        if let Waiting::Ended(ending) = waiting
            && self.guide.facts.number(Read::Reached(ending)).is_some()
        {
            // Any earlier start's endings can be had as well, by playing once more.
            for mut reached in self.starts.clone().into_iter().take(64) {
                reached.extend((!reached.contains(&ending)).then_some(ending));
                reached.sort();
                self.add_start(reached);
            }
            self.has_gaps |= self.starts.len() > 64;
        }
    }
}

/// Sets off along a way.
pub fn take(scene: &mut Scene, mut state: State, way: &Way) -> Result<State, Stop> {
    match way {
        Way::Actions(actions) => {
            for (nth, action) in actions.iter().enumerate() {
                if nth > 0 {
                    scene.hurry(&mut state)?;
                }
                scene.act(&mut state, action.clone())?;
            }
            Ok(state)
        }
        Way::Throw(values) => {
            (scene.loaded_dice, scene.throws, state.waiting) =
                (values.iter().copied().collect(), Throws::Released, Waiting::Nothing);
            scene.resume(state)
        }
        Way::Luck(seed) => {
            state.now.dice = Dice::seeded(*seed);
            scene.act(&mut state, Action::Settle(Outcome::Win, None)).map(|()| state)
        }
        Way::Interlude(entry) => {
            scene.playing(&state).map_or(Ok(()), |play| scene.fire(&mut state, &play.during[*entry]))?;
            scene.resume(state)
        }
    }
}
