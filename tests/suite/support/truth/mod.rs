//! What really can happen in a small story, found by brute force: every move is made from every state. It shares only the
//! interpreter and the games' declarations with the checker.

mod dead;
mod key;
mod moves;

use std::collections::{BTreeSet, HashMap};

use madang::base::diagnostic::{Code, Span};
use madang::base::id::EndingId;
use madang::base::text::Language;
use madang::play::controller::{SceneController, State, Stop, Throws, Trace, Waiting};
use madang::rules::expr::Read;
use madang::rules::world::{Dice, World};
use madang::story::Story;

use key::StateKey;
use moves::{Needs, Successor};

/// The index of a state, in the order of discovery.
type StateId = usize;

/// How things stand in a state.
#[derive(Clone, Copy, PartialEq)]
enum Status {
    Waiting(Waiting),
    Fault(Code, Span),
}

impl Status {
    fn is_prompt(self) -> bool {
        matches!(self, Self::Waiting(Waiting::Choice | Waiting::Answer | Waiting::Move))
    }

    fn is_over(self) -> bool {
        matches!(
            self,
            Self::Fault(..) | Self::Waiting(Waiting::Ended(_) | Waiting::GameOver)
        )
    }
}

struct Transition {
    from: StateId,
    to: StateId,
    needs: Needs,
    /// The places of the author's rules that it breaks.
    broken: Vec<Span>,
}

/// The kinds of move that a path may use.
#[derive(Clone, Copy)]
struct Allowed {
    cheats: bool,
    off_route: bool,
}

impl Allowed {
    const ALL: Self = Self {
        cheats: true,
        off_route: true,
    };
    const NO_CHEATS: Self = Self {
        cheats: false,
        ..Self::ALL
    };
    /// What a playthrough can spell out.
    const ON_ROUTE: Self = Self {
        off_route: false,
        ..Self::ALL
    };
    const ON_ROUTE_WITHOUT_CHEATS: Self = Self {
        cheats: false,
        ..Self::ON_ROUTE
    };

    fn covers(self, needs: Needs) -> bool {
        (self.cheats || !needs.is_cheat) && (self.off_route || !needs.is_off_route)
    }
}

/// How closely the brute force looks.
#[derive(Clone, Copy, Default)]
struct Method {
    tracks_health: bool,
    /// Whether games are played move by move.
    plays_games: bool,
}

/// The whole state graph of a story.
#[derive(Default)]
pub struct Truth {
    method: Method,
    ids: HashMap<StateKey, StateId>,
    statuses: Vec<Status>,
    transitions: Vec<Transition>,
    /// The states that begin the story.
    starts: Vec<StateId>,
    /// The places of the author's rules that are broken before the first move.
    broken_at_start: Vec<Span>,
    /// For each state, whether play can stop from it without a cheat.
    can_stop: Vec<bool>,
    /// The states from which the story runs on for ever, without ever needing the player.
    endless: BTreeSet<StateId>,
    /// The soft-locked states. From them play can neither stop nor run into an endless loop, which is a fault of its own.
    stuck: BTreeSet<StateId>,
    /// The spans of the steps, conditions, events, endings and sides of `if(…)` that never happen.
    pub dead: BTreeSet<Span>,
}

impl Truth {
    /// What can happen if games go as they declare.
    pub fn of(story: &Story) -> Self {
        Self::find(story, false)
    }

    /// What can happen if games are really played.
    pub fn of_real_play(story: &Story) -> Self {
        Self::find(story, true)
    }

    fn find(story: &Story, plays_games: bool) -> Self {
        let mut truth = Self {
            method: Method {
                tracks_health: key::depends_on_health(story),
                plays_games,
            },
            ..Self::default()
        };
        let mut scene = SceneController::new(story, Language::ENGLISH);
        scene.probe_mut().throws = Throws::Held;
        scene.probe_mut().trace = Some(Trace::default());
        scene.probe_mut().step_limit = 3000;
        scene.probe_mut().meets_encounters = false;
        scene.tests_assertions = true;
        truth.explore_every_profile(&mut scene);
        truth.find_traps();
        truth.dead = dead::dead_spans(story, scene.trace().unwrap(), |ending| truth.has_ending(ending));
        truth
    }

    /// Explores with each combination of earlier endings that some order of playthroughs brings about.
    fn explore_every_profile(&mut self, scene: &mut SceneController) {
        let story = scene.story;
        let reads: Vec<Read> = story.expressions().iter().flat_map(|expr| expr.reads()).collect();
        let mut worlds = vec![story.opening.clone()];
        let mut explored = 0;
        while let Some(world) = worlds.get(explored).cloned() {
            explored += 1;
            let first_new = self.statuses.len();
            self.explore_from(scene, world.clone());
            for ending in story
                .catalog
                .endings
                .ids()
                .filter(|&ending| reads.contains(&Read::Reached(ending)))
            {
                let mut later = world.clone();
                later.reached[ending] = true;
                if self.statuses[first_new..].contains(&Status::Waiting(Waiting::Ended(ending)))
                    && !worlds.contains(&later)
                {
                    worlds.push(later);
                }
            }
        }
    }

    /// Adds every state that a new game in `world` can come to.
    fn explore_from(&mut self, scene: &mut SceneController, world: World) {
        let start = scene.begin(world, Dice::seeded(0), scene.story.header.start);
        let mut unexplored = Vec::new();
        let start = self.add_state(scene, start, &mut unexplored);
        self.starts.push(start);
        self.broken_at_start.extend(moves::take_broken_rules(scene));
        while let Some((from, state)) = unexplored.pop() {
            for Successor {
                result,
                needs,
                mut broken,
            } in moves::successors(scene, &state, self.method)
            {
                let to = self.add_state(scene, result, &mut unexplored);
                broken.extend(moves::take_broken_rules(scene));
                self.transitions.push(Transition {
                    from,
                    to,
                    needs,
                    broken,
                });
            }
        }
    }

    /// The id of what a move has led to, once a game has made its own moves. A new state joins `unexplored`.
    fn add_state(
        &mut self,
        scene: &mut SceneController,
        result: Result<State, Stop>,
        unexplored: &mut Vec<(StateId, State)>,
    ) -> StateId {
        let result = result.and_then(|mut state| {
            scene.run_until(&mut state, |_, state| state.waiting != Waiting::Move)?;
            Ok(state)
        });
        let (status, key) = match &result {
            Ok(state) => (
                Status::Waiting(state.waiting),
                StateKey::of(scene.story, state, self.method),
            ),
            Err(Stop::Fault(fault)) => (
                Status::Fault(fault.code, fault.span),
                StateKey::Fault(fault.code, fault.span),
            ),
            Err(refusal) => panic!("{refusal:?}"),
        };
        let new_id = self.statuses.len();
        let id = *self.ids.entry(key).or_insert(new_id);
        if id == new_id {
            self.statuses.push(status);
            if let Ok(state) = result {
                unexplored.push((id, state));
            }
        }
        id
    }

    fn find_traps(&mut self) {
        let comes_to_rest = self.leading_to(Allowed::ON_ROUTE_WITHOUT_CHEATS, |id| {
            self.statuses[id].is_prompt() || self.statuses[id].is_over()
        });
        self.endless = self.states().filter(|&id| !comes_to_rest[id]).collect();
        let can_get_out = self.leading_to(Allowed::NO_CHEATS, |id| self.is_way_out(id));
        self.stuck = self.states().filter(|&id| !can_get_out[id]).collect();
        self.can_stop = self.leading_to(Allowed::NO_CHEATS, |id| self.statuses[id].is_over());
    }

    fn states(&self) -> impl Iterator<Item = StateId> + use<> {
        0..self.statuses.len()
    }

    fn has_ending(&self, ending: EndingId) -> bool {
        self.statuses.contains(&Status::Waiting(Waiting::Ended(ending)))
    }

    /// Whether a player who can get to this state is not soft-locked.
    fn is_way_out(&self, id: StateId) -> bool {
        self.statuses[id].is_over() || self.endless.contains(&id)
    }

    fn transitions(&self, allowed: Allowed) -> impl Iterator<Item = &Transition> {
        self.transitions.iter().filter(move |made| allowed.covers(made.needs))
    }

    /// For each state, whether `arcs` lead to it from one of `roots`.
    fn closure(&self, roots: Vec<StateId>, arcs: impl Iterator<Item = (StateId, StateId)>) -> Vec<bool> {
        let mut neighbours = vec![Vec::new(); self.statuses.len()];
        for (from, to) in arcs {
            neighbours[from].push(to);
        }
        let mut is_found = vec![false; self.statuses.len()];
        let mut pending = roots;
        while let Some(id) = pending.pop() {
            if !is_found[id] {
                is_found[id] = true;
                pending.extend(&neighbours[id]);
            }
        }
        is_found
    }

    /// For each state, whether it has a path to a target.
    fn leading_to(&self, allowed: Allowed, is_target: impl Fn(StateId) -> bool) -> Vec<bool> {
        let targets = self.states().filter(|&id| is_target(id)).collect();
        self.closure(targets, self.transitions(allowed).map(|made| (made.to, made.from)))
    }

    /// The states that have a path from a start.
    fn reachable(&self, allowed: Allowed) -> impl Iterator<Item = StateId> {
        let arcs = self.transitions(allowed).map(|made| (made.from, made.to));
        let is_reached = self.closure(self.starts.clone(), arcs);
        self.states().filter(move |&id| is_reached[id])
    }

    fn fault_in(&self, id: StateId) -> Option<(Code, Option<Span>)> {
        match self.statuses[id] {
            Status::Fault(Code::EndlessLoop, _) => Some((Code::EndlessLoop, None)),
            Status::Fault(code, span) => Some((code, Some(span))),
            Status::Waiting(_) if self.endless.contains(&id) => Some((Code::EndlessLoop, None)),
            Status::Waiting(_) if self.stuck.contains(&id) => Some((Code::SoftLock, None)),
            Status::Waiting(_) => None,
        }
    }

    fn faults_within(&self, allowed: Allowed) -> BTreeSet<(Code, Option<Span>)> {
        let reachable: BTreeSet<StateId> = self.reachable(allowed).collect();
        let made = self.transitions(allowed).filter(|made| reachable.contains(&made.from));
        let broken = made.flat_map(|made| &made.broken).chain(&self.broken_at_start);
        let mut faults: BTreeSet<_> = broken.map(|&span| (Code::Assertion, Some(span))).collect();
        faults.extend(reachable.iter().filter_map(|&id| self.fault_in(id)));
        faults
    }

    /// The story's faults; with `on_route`, only those that a playthrough can run into. Endless loops and soft-locks
    /// have no one span.
    pub fn faults(&self, on_route: bool) -> BTreeSet<(Code, Option<Span>)> {
        self.faults_within(if on_route { Allowed::ON_ROUTE } else { Allowed::ALL })
    }

    /// Whether a fault, a soft-locked state or a way out depends on a move that no playthrough can spell out.
    pub fn depends_on_off_route_moves(&self) -> bool {
        let stuck_within = |allowed| self.reachable(allowed).filter(|id| self.stuck.contains(id)).count();
        let gets_out_on_route = self.leading_to(Allowed::ON_ROUTE_WITHOUT_CHEATS, |id| self.is_way_out(id));
        self.faults_within(Allowed::ON_ROUTE) != self.faults_within(Allowed::ALL)
            || stuck_within(Allowed::ON_ROUTE) != stuck_within(Allowed::ALL)
            || self
                .states()
                .any(|id| !gets_out_on_route[id] && !self.stuck.contains(&id))
    }

    /// Whether `state` is one that play can come to, and from which it cannot stop without a cheat.
    pub fn is_stuck(&self, story: &Story, state: &State) -> bool {
        let key = StateKey::of(story, state, self.method);
        self.ids.get(&key).is_some_and(|&id| !self.can_stop[id])
    }

    /// Whether play can come to an ending; with `on_route`, by moves that a playthrough can spell out.
    pub fn can_end(&self, ending: EndingId, cheats: bool, on_route: bool) -> bool {
        let allowed = Allowed {
            cheats,
            off_route: !on_route,
        };
        self.reachable(allowed)
            .any(|id| self.statuses[id] == Status::Waiting(Waiting::Ended(ending)))
    }
}
