//! The explorer's answers as diagnostics. Soft-locks are worded in `soft_locks`, since that takes an abstraction.

mod cut_offs;
mod faults;
mod judged;
mod missed_steps;
mod missed_things;
mod unreachable;
mod unwon;

pub(super) use self::judged::JudgedGoals;
use super::answer::UnknownReason;
use super::findings::Property;
use super::{Arrival, Explorer};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::EndingId;
use crate::check::model::{Goal, PointId};
use crate::check::proof::START;
use crate::check::search::{self, Assumptions, NodeRef};

impl Explorer<'_> {
    /// A fault with the route to its node. If no playthrough can spell that route out, it becomes an `undecided` note.
    pub(super) fn with_route(&mut self, property: Property, node: &NodeRef, fault: Diagnostic) -> Diagnostic {
        if let Some(route) = search::route(self.story, node) {
            return route.attach(self.story, fault);
        }
        self.findings.leave_unproven(property, UnknownReason::NoPlaythrough);
        let message = format!("there may be a fault here ({}): {}", fault.code.name(), fault.message);
        Diagnostic::new(Code::Undecided, fault.span, message).hint(
            "it showed only where a line is interrupted, by the course of a game or by standing in one place on a map, \
             which no playthrough can spell out",
        )
    }

    /// Leaves a property undecided, with a note at a point's step. The start stands for the story as a whole, and its
    /// note goes on the first event.
    pub(super) fn note_at_point(&mut self, property: Property, reason: UnknownReason, point: PointId, message: &str) {
        let span = if point == START {
            self.story.events[self.story.header.start].span
        } else {
            self.story.steps[self.graph.model.points[point].step()].span
        };
        self.findings.note(property, reason, span, message);
    }

    pub(super) fn report_endings(&mut self) {
        for ending in self.story.catalog.endings.ids() {
            let arrival = self.arrival_at(ending);
            self.findings.arrivals.push(arrival);
        }
    }

    fn arrival_at(&self, ending: EndingId) -> Arrival {
        let Some(node) = self.search.witnesses.get(&Goal::End(ending)) else {
            return Arrival::None;
        };
        if self.games.is_ending_unwon(ending) {
            return Arrival::Unwon;
        }
        if node.assumptions > Assumptions::Cheating {
            return Arrival::WithoutRoute;
        }
        Arrival::Route {
            moves: node.moves,
            cheats: node.assumptions == Assumptions::Cheating,
        }
    }
}
