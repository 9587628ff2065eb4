//! The route explorer. A fault needs a route that replays, a "cannot" needs a proof, and all else is undecided.

mod claims;
mod dive;
mod facts;
mod frontier;
mod leg;
mod likeness;
mod liveness;
mod moves;
mod prove;
mod report;
mod scout;
mod search;
mod traps;
mod values;
mod witness;

use facts::Facts;
use moves::Guide;
use prove::Prover;
use report::{route, route_faults};
use search::Search;

use super::route::Route;
use crate::diagnostic::{Code, Diagnostic};
use crate::id::{BlockId, EndingId, Rows, StepId};
use crate::scene::Trace;
use crate::story::{Input, Story};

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
        witness::follow_playthroughs(&mut search, possible.as_ref(), &mut routes);
        scout::send_scouts(&mut search, possible.as_ref(), budget.search / 2);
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
