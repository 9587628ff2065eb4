//! The route explorer. A fault needs a route that replays, a "cannot" needs a proof, and all else is undecided.

mod claims;
mod dive;
mod facts;
mod frontier;
mod likeness;
mod liveness;
mod moves;
mod prove;
mod scout;
mod search;
mod traps;
mod values;

use facts::Facts;
use moves::{Guide, Way};
use prove::Prover;
use scout::Scouts;
use search::{Search, Trail};

use super::route::{Route, input_for};
use crate::diagnostic::{Code, Diagnostic};
use crate::id::{BlockId, EndingId, Rows, StepId};
use crate::scene::{Cue, Scene, Throws, Trace};
use crate::story::{Input, Story};
use crate::text::Language;

/// How much work the explorer may do. It counts states and steps, not seconds, so that results repeat.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// For the search: about one for each way tried, and one for each new state.
    pub search: usize,
    /// For the prover: about one for each value looked at.
    pub proof: usize,
}

impl Budget {
    /// Enough for a story of that size.
    pub fn of(story: &Story) -> Self {
        Self {
            search: (200_000 + 6 * story.steps.len()).min(1_500_000),
            proof: (5_000_000 + 200 * story.steps.len()).min(60_000_000),
        }
    }
}

/// What the explorer found.
#[derive(Debug)]
pub struct Findings {
    /// Errors, warnings and notes.
    pub faults: Vec<Diagnostic>,
    /// For each ending, the moves of a route to it, if there is one that a playthrough can take.
    pub routes: Rows<EndingId, Option<usize>>,
    /// How many states it went through.
    pub states: usize,
}

/// What has happened, or what might.
#[derive(Clone, Debug)]
struct Coverage {
    arrived: Rows<StepId, bool>,
    /// The steps whose guard held too.
    ran: Rows<StepId, bool>,
    taken: Rows<BlockId, bool>,
    endings: Rows<EndingId, bool>,
}

impl Coverage {
    fn none(story: &Story) -> Self {
        let steps = || story.steps.ids().map(|_| false).collect();
        Self {
            arrived: steps(),
            ran: steps(),
            taken: story.blocks.ids().map(|_| false).collect(),
            endings: story.catalog.endings.ids().map(|_| false).collect(),
        }
    }

    /// Adds what a run went through, and tells whether any of that is new.
    fn add(&mut self, trace: &Trace) -> bool {
        let mut is_new = false;
        let mut mark = |seen: &mut bool| is_new |= !std::mem::replace(seen, true);
        for &(step, ran) in &trace.steps {
            mark(&mut self.arrived[step]);
            if ran {
                mark(&mut self.ran[step]);
            }
        }
        trace.blocks.iter().for_each(|&block| mark(&mut self.taken[block]));
        is_new
    }
}

/// Explores a story's routes. `progress` is told now and then how many hundredths of the budget are spent.
pub fn explore(story: &Story, budget: Budget, progress: &mut dyn FnMut(usize)) -> Findings {
    let facts = Facts::of(story);
    let mut search = Search::new(Guide::new(story, &facts));
    while search.effort < budget.search && search.step() {
        progress(search.effort * 100 / budget.search);
    }
    let (is_closed, is_out_of_budget) = (search.is_closed(), search.effort >= budget.search);
    let mut routes: Rows<EndingId, Option<Route>> = story.catalog.endings.ids().map(|_| None).collect();
    let possible = if is_closed {
        Some(search.covered.clone())
    } else {
        let possible = Prover::new(story, &facts, true).all_playthroughs(&mut { budget.proof });
        follow_playthroughs(&mut search, possible.as_ref(), &mut routes);
        send_scouts(&mut search, possible.as_ref(), budget.search / 2);
        possible
    };
    let mut faults = route_faults(&mut search, budget);
    faults.extend(claims::unreached(story, &search.covered, possible.as_ref()));
    if !is_closed {
        let why = if !is_out_of_budget {
            "some answers, scores or large numbers could only be sampled"
        } else {
            "there are more than the budget allows"
        };
        let message = format!(
            "not every state was explored, so a soft-lock or another fault may lie on a route not tried: {why}"
        );
        let hint = format!("{} states were explored; `madang test --random 1000` tries others", search.nodes.len());
        faults.push(Diagnostic::new(Code::Undecided, story.events[story.heading.start].span, message).hint(hint));
    }
    let length = |ending| {
        let found = search.arrivals[ending].as_ref().and_then(|trail| route(&search, trail));
        let route = found.into_iter().chain(routes[ending].clone()).min_by_key(|route| route.moves.len())?;
        Some(
            route
                .shortened(|route| route.replay_to(story, Some(ending)).is_none())
                .moves
                .iter()
                .filter(|input| !matches!(input, Input::Roll(_)))
                .count(),
        )
    };
    Findings { faults, routes: story.catalog.endings.ids().map(length).collect(), states: search.nodes.len() }
}

/// What the author's own playthroughs go through is reached too. One may decree what cannot happen, such as a win
/// against a perfect opponent, so it is not believed where it goes beyond what is `possible`.
fn follow_playthroughs(search: &mut Search, possible: Option<&Coverage>, routes: &mut Rows<EndingId, Option<Route>>) {
    let story = search.guide.story;
    for playthrough in &story.playthroughs {
        let mut scene = Scene::new(story, Language::default());
        scene.trace = Some(Trace::default());
        let has_passed = super::replay(&mut scene, playthrough).is_ok();
        let trace = scene.trace.unwrap_or_default();
        let is_possible =
            |all: &Coverage| trace.steps.iter().all(|&(step, ran)| if ran { all.ran[step] } else { all.arrived[step] });
        if !has_passed || !possible.is_none_or(is_possible) {
            continue;
        }
        search.covered.add(&trace);
        if let Some(&Cue::Ending(ending)) = scene.cues.last() {
            let is_move = |input: &Input| !matches!(input, Input::See(_) | Input::Expect(_));
            let moves = playthrough.moves.iter().map(|(input, _)| input.clone()).filter(is_move).collect();
            routes[ending].get_or_insert(Route { seed: playthrough.seed, reached: playthrough.reached.clone(), moves });
            search.reach(ending, None);
        }
    }
}

/// Sends out scouts for as long as anything is undecided and the `effort` lasts.
fn send_scouts(search: &mut Search, possible: Option<&Coverage>, effort: usize) {
    let (story, limit, mut scouts) = (search.guide.story, search.effort + effort, Scouts::new());
    let is_undecided = |fault: &Diagnostic| fault.code == Code::Undecided;
    while search.effort < limit && claims::unreached(story, &search.covered, possible).iter().any(is_undecided) {
        search.effort += story.steps.len() / 32;
        while !scouts.send(search) && search.effort < limit {
            search.effort += 1;
        }
    }
}

/// A trail as a playthrough, in which a throw comes before the move that leads to it.
fn route(search: &Search, &Trail { start, ref ways }: &Trail) -> Option<Route> {
    let mut scene = Scene::new(search.guide.story, Language::default());
    scene.throws = Throws::Held;
    let mut state =
        search.begin(&mut scene, start).and_then(|mut state| scene.hurry_to_battle(&mut state).map(|()| state));
    let (mut moves, mut throws_go_at) = (Vec::new(), 0);
    let actions = |way: &Way| {
        if let Way::Actions(actions) = way {
            actions.iter().map(|action| Way::Actions(vec![action.clone()])).collect()
        } else {
            vec![way.clone()]
        }
    };
    for way in ways.iter().flat_map(actions) {
        let mut before = state.ok()?;
        match &way {
            Way::Actions(action) => {
                if search::lets_foes_start(&before, action.first()?) {
                    scene.hurry(&mut before).ok()?;
                }
                throws_go_at = moves.len();
                moves.push(input_for(&scene, &before, action.first()?)?);
            }
            Way::Throw(values) => {
                moves.splice(throws_go_at..throws_go_at, values.iter().copied().map(Input::Roll));
                throws_go_at += values.len();
            }
            _ => return None,
        }
        scene.cues.clear();
        state = search::take(&mut scene, before, &way)
            .and_then(|mut state| scene.hurry_to_battle(&mut state).map(|()| state));
    }
    Some(Route { seed: 0, reached: search.starts[start].clone(), moves })
}

/// Each fault is reported as its route replays it; one whose route cannot be written down is only a note.
fn route_faults(search: &mut Search, budget: Budget) -> Vec<Diagnostic> {
    let story = search.guide.story;
    let traps = if story.catalog.endings.is_empty() { Vec::new() } else { traps::soft_locks(search, budget.proof) };
    let to_node = |node: usize| {
        route(search, &Trail { start: search.nodes[node].start, ways: search.path(Some(node)) })
            .filter(|_| !search.nodes[node].is_off_route)
    };
    let doubt = |fault: &Diagnostic| {
        let hint = "it showed only where a cheat or item is used in mid-line, or by the course of a game, which no \
            playthrough can spell out";
        Diagnostic::new(
            Code::Undecided,
            fault.span,
            format!("there may be a fault here ({}): {}", fault.code.name(), fault.message),
        )
        .hint(hint)
    };
    let replayed = |route: Route| {
        route.replay(story).filter(|fault| fault.code != Code::Playthrough).map(|fault| route.explain(story, fault))
    };

    let mut faults = Vec::new();
    for sighting in &search.sightings {
        faults.push(
            route(search, &sighting.trail)
                .filter(|_| !sighting.is_off_route)
                .and_then(replayed)
                .unwrap_or_else(|| doubt(&sighting.fault)),
        );
    }
    faults.extend(traps::endless_throws(search).into_iter().filter_map(to_node).filter_map(replayed));
    for node in traps {
        let fault = Diagnostic::new(
            Code::SoftLock,
            story.steps[search.nodes[node].at].span,
            "a player who comes here this way can no longer reach any ending",
        );
        let fault =
            fault.hint("give them a way out, or a way to get again what they have lost; a cheat does not count");
        faults.push(
            to_node(node)
                .filter(|route| route.replay(story).is_none())
                .map_or_else(|| doubt(&fault), |route| route.attach(story, fault.clone())),
        );
    }
    faults.sort_by_key(|fault| (fault.span, fault.code));
    faults.dedup_by(|later, first| {
        later.span == first.span && (later.code == first.code || later.code == Code::Undecided)
    });
    faults
}
