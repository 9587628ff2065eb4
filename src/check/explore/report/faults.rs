//! Reporting the faults that stop play: dead ends, empty choices, endless loops and steps that cannot be done.

use std::sync::Arc;

use crate::base::diagnostic::{Code, Diagnostic};
use crate::check::explore::Explorer;
use crate::check::explore::answer::{GoalStatus, UnknownReason};
use crate::check::explore::findings::Property;
use crate::check::model::{Goal, Model};
use crate::check::proof::Graph;
use crate::check::route::{Route, first_fault};
use crate::check::search::{Assumptions, NodeRef, Search};
use crate::rules::games::GameKind;
use crate::story::{self, Story};

fn is_same_fault(one: &Diagnostic, other: &Diagnostic) -> bool {
    one.code == other.code && one.span == other.span
}

impl Explorer<'_> {
    /// Reports the faults that real play has met, and notes each of the `goals` that is a fault and still undecided.
    pub(in crate::check::explore) fn report_faults(&mut self, goals: &[Goal]) {
        let mut faults = self.faults_met_by_search();
        add_faults_of_playthroughs(self.story, &mut faults);
        for &goal in goals {
            if let Goal::Fault(code, span) = goal
                && let GoalStatus::Unknown(reason) = self.status(goal)
                && faults.iter().all(|fault| fault.span != span)
            {
                let message = format!(
                    "it is not known whether play can run into a fault here ({})",
                    code.name()
                );
                self.findings.note(Property::NoDeadEnd, reason, span, message);
            }
        }
        if self.is_model_partial {
            self.findings.leave_unproven(Property::NoDeadEnd, UnknownReason::Calls);
        }
        self.findings.faults.extend(faults);
    }

    /// The faults that the search has run into, each with a short route.
    fn faults_met_by_search(&mut self) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        for (goal, node) in self.search.finals.clone() {
            let Some(fault) = node.fault.as_deref() else { continue };
            // What a game was only assumed to do may have been proven impossible since.
            if node.assumptions == Assumptions::Assumed && self.statuses.get(&goal) == Some(&GoalStatus::Unreachable) {
                continue;
            }
            let has_fault =
                |_: &Search, node: &NodeRef| node.fault.as_deref().is_some_and(|met| is_same_fault(met, fault));
            let short = self.search.shortened(&node, has_fault);
            let short = self.search.without_scores(&short, has_fault);
            // The message may name values, which can differ on the shorter route.
            let fault = short.fault.as_deref().unwrap_or(fault).clone();
            faults.push(self.with_route(Property::NoDeadEnd, &short, fault));
        }
        faults
    }

    /// Reports the faults of the story's own games that are not among the `tried` ones. The arcade offers them all,
    /// also those that the story was not seen to start.
    pub(in crate::check::explore) fn report_arcade_faults(&mut self, tried: &[String]) {
        for (_, game) in self.story.games.iter() {
            if game.script.is_none() || tried.contains(&game.name) {
                continue;
            }
            let mut faults = faults_in_arcade(game, self.budget.survey);
            faults.retain(|fault| self.findings.faults.iter().all(|known| known.span != fault.span));
            self.findings.faults.extend(faults);
        }
    }
}

/// Adds the faults that the author's playthroughs run into, each in place of a note on the same spot. A playthrough can
/// give a game a result that the search never would.
fn add_faults_of_playthroughs(story: &Story, faults: &mut Vec<Diagnostic>) {
    for playthrough in &story.playthroughs {
        let route = Route::of(playthrough);
        let is_known = |fault: &Diagnostic| faults.iter().any(|known| is_same_fault(known, fault));
        let Some(fault) = first_fault(is_known, |step_limit| route.replay(story, step_limit)) else {
            continue;
        };
        // A playthrough that no longer fits the story is for `madang test` to report.
        if fault.code == Code::Playthrough || is_known(&fault) {
            continue;
        }
        faults.retain(|known| known.code != Code::Undecided || known.span != fault.span);
        faults.push(route.explain(story, fault));
    }
}

/// The faults that brief play of a game runs into, when the arcade starts it.
fn faults_in_arcade(game: &Arc<GameKind>, limit: usize) -> Vec<Diagnostic> {
    let Ok(story) = story::exhibition(game, &[]) else {
        return Vec::new();
    };
    let (model, locator) = Model::of(&story, 1);
    let mut search = Search::new(&story, locator);
    search.survey(&Graph::new(&story, model), Vec::new(), limit);
    search.try_opaque_games();
    search
        .finals
        .values()
        .filter_map(|node| node.fault.as_deref().cloned())
        .collect()
}
