//! Reporting the faults that stop play: dead ends, empty choices, endless loops and steps that cannot be done.

use std::sync::Arc;

use crate::base::diagnostic::{Code, Diagnostic};
use crate::check::explore::Explorer;
use crate::check::explore::answer::{GoalStatus, UnknownReason};
use crate::check::explore::findings::Property;
use crate::check::model::{Goal, Model, ModelOptions};
use crate::check::proof::Graph;
use crate::check::route::{Route, first_fault, is_same_fault};
use crate::check::search::{Assumptions, NodeRef, Search};
use crate::rules::games::GameKind;
use crate::story::{self, Condition, Playthrough, Story};

fn property_broken_by(error: Goal) -> Property {
    if matches!(error, Goal::Break(_)) {
        Property::NoBrokenRule
    } else {
        Property::NoDeadEnd
    }
}

impl Explorer<'_> {
    /// Reports the faults that real play has met, and notes each of the `goals` that is a fault and still undecided.
    pub(in crate::check::explore) fn report_faults(&mut self, goals: &[Goal]) {
        let mut faults = self.faults_met_by_search();
        add_faults_of_playthroughs(self.story, &self.unfollowed_playthroughs, &mut faults);
        for &goal in goals {
            let (Goal::Fault(_, span) | Goal::Break(span)) = goal else {
                continue;
            };
            if let GoalStatus::Unknown(reason) = self.status(goal)
                && faults.iter().all(|fault| fault.span != span)
            {
                let message = format!("it is not known whether {}", self.describe_error(goal));
                self.findings.note(property_broken_by(goal), reason, span, message);
            }
        }
        let rules = self.story.assertions();
        let is_proven = |rule: &&&Condition| self.status(Goal::Break(rule.span)) == GoalStatus::Unreachable;
        self.findings.proven_rules = rules.iter().filter(is_proven).count();
        if self.is_model_partial {
            self.findings.leave_unproven(Property::NoDeadEnd, UnknownReason::Calls);
        }
        self.findings.faults.extend(faults);
    }

    /// What a goal that is an error would mean, in words that follow "whether".
    fn describe_error(&self, goal: Goal) -> String {
        let Goal::Fault(code, span) = goal else {
            return "this always holds".into();
        };
        let hazards = &self.graph.model.hazards;
        let what = match code {
            Code::DeadEnd => "play can come to the end of these steps with nowhere to go",
            Code::EmptyChoice => "this menu can have nothing to pick",
            _ => hazards.get(&span).copied().unwrap_or("this step can fail"),
        };
        format!("{what} ({})", code.name())
    }

    /// The faults that the search has run into, each with a short route.
    fn faults_met_by_search(&mut self) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        for (goal, node) in self.search.witnesses.clone() {
            // What a game was only assumed to do may have been proven impossible since.
            let is_refuted =
                node.assumptions == Assumptions::Assumed && self.statuses.get(&goal) == Some(&GoalStatus::Unreachable);
            if !goal.is_error() || is_refuted {
                continue;
            }
            let node = self.spelt_out(node, goal);
            let has_fault = |_: &Search, node: &NodeRef| node.meets(goal);
            let short = self.search.shortened(&node, has_fault);
            let short = self.search.without_scores(&short, has_fault);
            // The message may name values, which can differ on the shorter route.
            if let Some(fault) = short.error(goal).cloned() {
                faults.push(self.with_route(property_broken_by(goal), &short, fault));
            }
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

/// Adds the faults that some playthroughs run into, each in place of a note on the same spot. A playthrough can
/// give a game a result that the search never would.
fn add_faults_of_playthroughs(story: &Story, playthroughs: &[&Playthrough], faults: &mut Vec<Diagnostic>) {
    for playthrough in playthroughs {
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
    let options = ModelOptions {
        recursion_limit: 1,
        wins_granted: &[],
    };
    let (model, locator) = Model::of(&story, options);
    let mut search = Search::new(&story, &model, locator);
    search.survey(&Graph::new(&story, model), limit);
    search.try_scripts();
    let errors = search.witnesses.iter().filter_map(|(&goal, node)| node.error(goal));
    errors.cloned().collect()
}
