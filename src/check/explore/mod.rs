//! Settling what can happen in a story. A fault needs a route that replays, a "cannot" needs a proof, and all else is
//! undecided, and is said to be.

mod approaches;
mod blame;
mod claims;
mod cuts;
mod findings;
mod lock_report;
mod locks;
mod pursue;
mod ratchet;
mod round;
mod traps;

use std::sync::Arc;

pub use findings::{Arrival, Findings};
use findings::{Doubt, Topic};
use foldhash::{HashMap, HashSet};

use super::model::{Fact, Goal, Model};
use super::proof::Graph;
use super::route::{Route, patiently};
use super::search::{self, Reach, Search, Spot};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::EndingId;
use crate::play::controller::Waiting;
use crate::rules::expr::Read;
use crate::rules::games::GameKind;
use crate::story::Story;

/// How much work the explorer may do. It counts operations, not seconds, so that a report is the same on any machine.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// In all. A unit is about one node of a diagram worked out, or a quarter of a step run.
    pub work: usize,
    /// The part of it that may go into playing the story unguided, before any proof.
    pub survey: usize,
    /// The part that the usual search for soft-locks may have in a story with maps, before it goes by stages.
    pub trial: usize,
}

impl Budget {
    /// Enough for a story of that size.
    pub fn of(story: &Story) -> Self {
        // Getting about on maps takes many moves for each step that is reached.
        let things: usize = story.maps.iter().map(|(_, map)| map.things.len()).sum();
        let survey = 4_000_000 + 200 * story.steps.len() + 8000 * things;
        Self {
            work: 60_000_000 + 1000 * story.steps.len() + 30_000 * things,
            survey,
            trial: 20_000_000,
        }
    }
}

/// What is known of a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    Met,
    Never,
    Open(Doubt),
    /// It can be come to only past a goal that is open.
    Behind,
}

struct Explorer<'a> {
    story: &'a Story,
    graph: Graph,
    search: Search<'a>,
    budget: Budget,
    progress: &'a mut dyn FnMut(usize),
    /// The fate of each goal that the survey has left, once it is known. A goal that is not in the model has none.
    fates: HashMap<Goal, Fate>,
    /// The endings that an earlier playthrough may have come to.
    may_be_seen: HashSet<EndingId>,
    /// Whether play may go where the model does not, so that nothing can be ruled out.
    is_partial: bool,
    findings: Findings,
}

/// Explores a story's routes. `progress` is told now and then how many hundredths of the budget are spent.
pub fn explore(story: &Story, budget: Budget, progress: &mut dyn FnMut(usize)) -> Findings {
    // An event that calls itself is written out for each depth, and most stop after a few.
    let mut depths = [4, 16, usize::MAX].into_iter();
    depths
        .find_map(|repeats| explore_to_depth(story, budget, progress, repeats))
        .unwrap_or_default()
}

/// Gives nothing if play may go deeper than that.
fn explore_to_depth(
    story: &Story,
    budget: Budget,
    progress: &mut dyn FnMut(usize),
    repeats: usize,
) -> Option<Findings> {
    let (model, locator) = Model::of(story, repeats);
    let mut explorer = Explorer {
        story,
        graph: Graph::new(story, model),
        search: Search::new(story, locator),
        budget,
        progress,
        fates: HashMap::default(),
        may_be_seen: HashSet::default(),
        is_partial: false,
        findings: Findings::default(),
    };
    let goals = explorer.survey();
    let tried = explorer.search.try_opaque_games();
    let of_kind = |is_it: fn(&Goal) -> bool| Vec::from_iter(goals.iter().copied().filter(is_it));
    explorer.settle_replays(&of_kind(|goal| matches!(goal, Goal::Beyond(_))));
    if explorer.is_partial && explorer.graph.model.can_go_deeper {
        return None;
    }
    explorer.settle(&of_kind(|goal| matches!(goal, Goal::Fault(..))), Reach::Fair);
    explorer.find_endless_loops();
    explorer.find_soft_locks();
    explorer.settle(&of_kind(|goal| matches!(goal, Goal::End(_))), Reach::Fair);
    explorer.settle(&of_kind(|goal| !goal.is_final()), Reach::Assumed);
    explorer.report_faults(&goals);
    explorer.try_in_the_arcade(&tried);
    explorer.report_endings();
    explorer.report_parts();
    explorer.findings.faults.sort_by_key(|fault| (fault.span, fault.code));
    Some(explorer.findings)
}

impl Explorer<'_> {
    fn fate(&self, goal: Goal) -> Fate {
        match self.fates.get(&goal).copied().unwrap_or(Fate::Never) {
            _ if self.search.met(goal).is_some() => Fate::Met,
            Fate::Never if self.is_partial => Fate::Open(Doubt::Calls),
            fate => fate,
        }
    }

    /// The endings that `reached()` asks about.
    fn asked_endings(&self) -> Vec<EndingId> {
        self.story
            .catalog
            .endings
            .ids()
            .filter(|&ending| self.graph.usages.is_used(Fact::Story(Read::Reached(ending))))
            .collect()
    }

    /// Plays what is easy to get to, and gives the goals that are left, in the order of the story.
    fn survey(&mut self) -> Vec<Goal> {
        let limit = self.budget.survey;
        self.search.survey(&self.graph, Vec::new(), limit);
        // Those that need an earlier ending can be followed only once it has been met.
        for needs_endings in [false, true] {
            for playthrough in self
                .story
                .playthroughs
                .iter()
                .filter(|playthrough| playthrough.reached.is_empty() != needs_endings)
            {
                self.search.follow(playthrough);
            }
        }
        let is_judged = claims::judged(self.story);
        let goals = self
            .graph
            .index_goals(|goal| (goal.is_final() || self.search.met(goal).is_none()) && is_judged(goal));
        if goals.iter().any(|&goal| self.search.met(goal).is_none()) {
            self.search.walk(&self.graph, &[], limit / 2);
        }
        self.search.survey_by_any_means(&self.graph, limit);
        goals
    }

    /// Finds the endings that `reached()` can be true of: the fewest such that, with those seen, no other can be come to.
    /// Whether calls outgrow the model is settled along with them, since each hangs on the other.
    fn settle_replays(&mut self, beyond: &[Goal]) {
        let asked = self.asked_endings();
        loop {
            self.is_partial = self.is_partial
                || beyond
                    .iter()
                    .take(1)
                    .any(|_| !self.rules_out(|goal| matches!(goal, Goal::Beyond(_))));
            let before = self.may_be_seen.len();
            for &ending in &asked {
                if !self.may_be_seen.contains(&ending)
                    && (self.is_partial || self.pursue(Goal::End(ending), Reach::Assumed) != Fate::Never)
                {
                    self.may_be_seen.insert(ending);
                }
            }
            if self.may_be_seen.len() == before {
                return;
            }
        }
    }

    /// A diagnostic with the way to a spot, or a note of it if no playthrough can spell that way out.
    fn with_route(&mut self, topic: Topic, spot: &Spot, fault: Diagnostic) -> Diagnostic {
        if let Some(route) = search::route(self.story, spot) {
            return route.attach(self.story, fault);
        }
        self.findings.doubt(topic, Doubt::NoPlaythrough);
        let message = format!("there may be a fault here ({}): {}", fault.code.name(), fault.message);
        Diagnostic::new(Code::Undecided, fault.span, message).hint(
            "it showed only where a line is interrupted, by the course of a game or by standing in one place on a map, which no playthrough can \
             spell out",
        )
    }

    fn report_faults(&mut self, goals: &[Goal]) {
        let mut faults: Vec<Diagnostic> = Vec::new();
        for (goal, spot) in self.search.finals.clone() {
            // What a game was only supposed to do may have been proven impossible since.
            let is_disproven = spot.reach == Reach::Assumed && self.fates.get(&goal) == Some(&Fate::Never);
            let Some(fault) = spot.fault.as_deref().filter(|_| !is_disproven) else {
                continue;
            };
            let is_there = |_: &Search, spot: &Spot| {
                spot.fault
                    .as_ref()
                    .is_some_and(|met| Goal::Fault(met.code, met.span) == goal)
            };
            let short = self.search.shortened(&spot, is_there);
            let short = self.search.without_scores(&short, is_there);
            faults.push(self.with_route(Topic::DeadEnd, &short, short.fault.as_deref().unwrap_or(fault).clone()));
        }
        for playthrough in &self.story.playthroughs {
            let route = Route::of(playthrough);
            let is_known = |fault: &Diagnostic| {
                faults
                    .iter()
                    .any(|known| (known.code, known.span) == (fault.code, fault.span))
            };
            let met = patiently(is_known, |patience| route.replay(self.story, patience));
            if let Some(fault) = met.filter(|fault| fault.code != Code::Playthrough && !is_known(fault)) {
                faults.retain(|known| (known.code, known.span) != (Code::Undecided, fault.span));
                faults.push(route.explain(self.story, fault));
            }
        }
        let is_reported = |span| faults.iter().any(|fault| fault.span == span);
        let open = goals.iter().filter_map(|&goal| match (goal, self.fate(goal)) {
            (Goal::Fault(code, span), Fate::Open(doubt)) if !is_reported(span) => Some((code, span, doubt)),
            _ => None,
        });
        for (code, span, doubt) in open.collect::<Vec<_>>() {
            let message = format!(
                "it is not known whether play can run into a fault here ({})",
                code.name()
            );
            self.findings.note(Topic::DeadEnd, doubt, span, message);
        }
        if self.is_partial {
            self.findings.doubt(Topic::DeadEnd, Doubt::Calls);
        }
        self.findings.faults.extend(faults);
    }

    /// The arcade offers each of the story's own games, also those that the story was not seen to start.
    fn try_in_the_arcade(&mut self, tried: &[String]) {
        let is_new = |game: &&Arc<GameKind>| game.script.is_some() && !tried.contains(&game.name);
        for game in self.story.games.iter().map(|(_, game)| game).filter(is_new) {
            let Ok(story) = crate::story::exhibition(game, std::iter::empty()) else {
                continue;
            };
            let (model, locator) = Model::of(&story, 1);
            let mut search = Search::new(&story, locator);
            search.survey(&Graph::new(&story, model), Vec::new(), self.budget.survey);
            search.try_opaque_games();
            let faults = search.finals.values().filter_map(|spot| spot.fault.as_deref());
            let faults: Vec<_> = faults
                .filter(|fault| self.findings.faults.iter().all(|known| known.span != fault.span))
                .cloned()
                .collect();
            self.findings.faults.extend(faults);
        }
    }

    fn report_endings(&mut self) {
        for ending in self.story.catalog.endings.ids() {
            let is_there =
                |_: &Search, spot: &Spot| spot.fault.is_none() && spot.state.waiting == Waiting::Ended(ending);
            let arrival = match self.search.finals.get(&Goal::End(ending)).cloned() {
                Some(spot) if spot.reach <= Reach::Cheating => {
                    let short = self.search.shortened(&spot, is_there);
                    Arrival::Route {
                        moves: short.moves,
                        cheats: short.reach == Reach::Cheating,
                    }
                }
                Some(_) => Arrival::WithoutRoute,
                None => Arrival::None,
            };
            self.findings.arrivals.push(arrival);
        }
    }
}
