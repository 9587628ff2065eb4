//! The second pass: what does happen, found by playing the real interpreter through every state that differs in
//! something that matters. Where it runs out of states, it is a proof too.

use std::collections::{HashSet, VecDeque};

use super::Coverage;
use super::dive::Diver;
use super::frontier::{Frontier, Means};
use super::leg::SUSPICIOUS;
use super::likeness::Likeness;
use super::moves::{Guide, WHOLE_RANGE, Way};
use crate::check::random::any_move;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::expr::Read;
use crate::id::{EndingId, Rows, StepId};
use crate::scene::{Roll, Scene, State, Stop, Throws, Trace, Waiting};
use crate::story::StepKind;
use crate::text::Language;
use crate::world::Dice;

/// The most effort that goes into the ways from one state.
const ONE_STATE: usize = 200_000;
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
    /// Where it leads without cheating.
    pub exits: Vec<usize>,
    /// Where it leads by cheating.
    pub detours: Vec<usize>,
    /// Whether it may lead somewhere that its exits do not show.
    pub is_open: bool,
    /// Whether it leads to a fault without cheating.
    pub breaks: bool,
}

/// The ways from a start to somewhere.
#[derive(Clone)]
pub struct Trail {
    pub start: usize,
    pub ways: Vec<Way>,
}

impl Trail {
    pub fn is_routable(&self) -> bool {
        self.ways.iter().all(Way::is_routable)
    }
}

/// A fault, and how it was come to.
pub struct Sighting {
    pub fault: Diagnostic,
    pub trail: Trail,
    pub is_off_route: bool,
}

pub struct Search<'a> {
    pub guide: Guide<'a>,
    pub nodes: Vec<Node>,
    /// For each start, the endings that count as reached before it.
    pub starts: Vec<Vec<EndingId>>,
    pub sightings: Vec<Sighting>,
    pub covered: Coverage,
    /// How many times more has been covered.
    pub discoveries: usize,
    /// For each ending, the first trail to it that a playthrough can take.
    pub arrivals: Rows<EndingId, Option<Trail>>,
    /// Whether some state may have been missed.
    pub has_gaps: bool,
    known: foldhash::HashMap<(u128, bool), usize>,
    frontier: Frontier,
    diver: Diver,
    /// The first node of each start.
    roots: Vec<usize>,
    /// The runs and steps so far, which the budget counts.
    pub effort: usize,
    played_out: HashSet<StepId>,
    loops: HashSet<Span>,
}

impl<'a> Search<'a> {
    pub fn new(guide: Guide<'a>) -> Self {
        let mut search = Self {
            covered: Coverage::none(guide.story),
            discoveries: 0,
            arrivals: guide.story.catalog.endings.ids().map(|_| None).collect(),
            guide,
            nodes: Vec::new(),
            starts: Vec::new(),
            sightings: Vec::new(),
            has_gaps: false,
            known: Default::default(),
            frontier: Frontier::default(),
            diver: Diver::new(),
            roots: Vec::new(),
            effort: 0,
            played_out: HashSet::new(),
            loops: HashSet::new(),
        };
        search.add_start(Vec::new());
        search
    }

    /// Explores one more state, and tells whether there was one.
    pub fn step(&mut self) -> bool {
        let (effort, dives) = (
            self.effort,
            self.frontier.has_spread() && !self.frontier.is_empty() && self.diver.effort * 5 < self.effort * 3,
        );
        let Some(node) = (if dives { Some(self.diver.at) } else { self.frontier.pop() }) else { return false };
        if let Some(state) = self.nodes[node].state.take() {
            self.explore(node, &state);
        }
        if dives {
            self.diver.go_on(&self.nodes, &self.roots, 60 + self.guide.story.steps.len() / 4);
            self.effort += 1;
            self.diver.effort += self.effort - effort;
        }
        true
    }

    /// Whether every state has been seen.
    pub fn is_closed(&self) -> bool {
        !self.has_gaps && self.frontier.is_empty()
    }

    pub fn scene(&self) -> Scene<'a> {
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
        if ways.iter().any(|way| matches!(way, Way::DuringEntry(_))) && self.played_out.insert(state.now.at) {
            ways.extend((0..PLAYOUTS.0).map(|seed| self.playout(state, seed)));
        }
        let limit = self.effort + ONE_STATE;
        for way in ways.into_iter().chain(interruptions) {
            if self.effort > limit {
                return self.leave_gap(node, false);
            }
            self.follow(start, Some((node, way)), Some(state));
        }
    }

    /// Real moves in a game, as far as the next entry of `during`.
    fn playout(&self, state: &State, seed: u64) -> Way {
        let (mut scene, mut state, whim, mut actions) =
            (self.scene(), state.clone(), &mut Dice::seeded(seed), Vec::new());
        let fired = |state: &State| state.game().map(|running| running.fired.len());
        let before = fired(&state);
        let has_begun = scene.hurry(&mut state).is_ok();
        while has_begun && actions.len() < PLAYOUTS.1 && state.waiting == Waiting::Move && fired(&state) == before {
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
            StepKind::Random(arms) => {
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
        let mut is_sure = true;
        // A loop is run to the full limit only once; after that, meeting it again is taken on trust.
        if let Err(Stop::Fault(fault)) = &leg.end
            && fault.code == Code::EndlessLoop
        {
            if self.loops.contains(&fault.span) {
                is_sure = leg.is_in_a_rut;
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
                self.sight(*fault, is_off_route, |search| {
                    let (node, last) = from.unzip();
                    Trail { start, ways: search.path(node).into_iter().chain(last).collect() }
                });
            }
        }
        self.has_gaps |= !is_sure;
        parent.filter(|_| !is_sure).into_iter().for_each(|parent| self.leave_gap(parent, is_cheat));
        leg.rolls
    }

    /// Notes a fault, unless it is known already by as good a way.
    pub fn sight(&mut self, fault: Diagnostic, is_off_route: bool, trail: impl FnOnce(&Self) -> Trail) {
        let is_known = |known: &Sighting| {
            (known.fault.code, known.fault.span) == (fault.code, fault.span) && known.is_off_route <= is_off_route
        };
        if !self.sightings.iter().any(is_known) {
            self.sightings.push(Sighting { fault, trail: trail(self), is_off_route });
        }
    }

    /// Notes an ending. From then on it may count as reached in an earlier playthrough.
    pub fn reach(&mut self, ending: EndingId, trail: Option<Trail>) {
        self.discoveries += usize::from(!std::mem::replace(&mut self.covered.endings[ending], true));
        self.arrivals[ending] = self.arrivals[ending].take().or(trail);
        if self.guide.facts.number(Read::Reached(ending)).is_some() {
            // Any earlier start's endings can be had as well, by playing once more.
            for mut reached in self.starts.clone().into_iter().take(64) {
                reached.extend((!reached.contains(&ending)).then_some(ending));
                reached.sort();
                self.add_start(reached);
            }
            self.has_gaps |= self.starts.len() > 64;
        }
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

    /// Notes a state; a `detour` is no exit of the node that it came from.
    fn arrive(
        &mut self,
        mut state: State,
        start: usize,
        from: Option<(usize, Way)>,
        is_off_route: bool,
        is_detour: bool,
    ) {
        let likeness = Likeness::of(&self.guide, &state);
        let key = likeness.key();
        let (parent, fresh) = (from.as_ref().map(|&(parent, _)| parent), self.nodes.len());
        let node = self
            .known
            .get(&(key, false))
            .copied()
            .unwrap_or_else(|| *self.known.entry((key, is_off_route)).or_insert(fresh));
        self.roots.extend((parent.is_none() && !is_off_route).then_some(node));
        if let Some(parent) = parent {
            let Node { exits, detours, .. } = &mut self.nodes[parent];
            if is_detour { detours } else { exits }.push(node);
            if node != fresh && !likeness.is_exact {
                self.leave_gap(parent, is_detour);
            }
        }
        if node != fresh {
            // Telling a known state is most of the work where there are very many facts.
            self.effort += likeness.parts.len().saturating_sub(24) / 12;
            return;
        }
        let (at, waiting) = (state.now.at, state.waiting);
        // What only saves and screens need would double the memory of the search.
        (state.entries, state.checkpoint, state.line) = (Vec::new(), None, None);
        let means = if is_off_route {
            Means::OffRoute
        } else if state.now.world.cheated {
            Means::Cheating
        } else {
            Means::Fair
        };
        let state = (!matches!(waiting, Waiting::Ended(_))).then(|| Box::new(state));
        if state.is_some() {
            self.frontier.push(node, at, means, &likeness);
        }
        self.nodes.push(Node {
            is_open: state.is_some(),
            state,
            at,
            waiting,
            from,
            start,
            is_off_route,
            exits: Vec::new(),
            detours: Vec::new(),
            breaks: false,
        });
        self.effort += 1 + likeness.parts.len() / 16;
        if let Waiting::Ended(ending) = waiting {
            let is_wanted = !is_off_route && self.arrivals[ending].is_none();
            self.reach(ending, is_wanted.then(|| Trail { start, ways: self.path(Some(node)) }));
        }
    }
}
