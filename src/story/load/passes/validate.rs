//! The pass that finds the faults which show only once all steps are known.

use foldhash::HashSet;

use super::compile::CompiledStory;
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::{BlockId, EventId, MapId};
use crate::story::load::entries::cheats::code_clash;
use crate::story::load::report::Report;
use crate::story::{Aspect, Step, StepKind, Successor, Tables};

pub fn validate_steps(compiled: &CompiledStory, report: &mut Report) {
    refuse_clashing_cheats(&compiled.tables, report);
    refuse_stops_in_asides(&compiled.tables, report);
    refuse_maps_without_start(&compiled.tables, report);
}

/// Reports two codes that work in one place when typing one would fire the other.
fn refuse_clashing_cheats(tables: &Tables, report: &mut Report) {
    for (id, cheat) in tables.cheats.iter() {
        let earlier = tables.cheats.ids().take_while(|&other| other != id);
        if let Some(clash) = code_clash(tables, id, &cheat.code, cheat.span, earlier) {
            report.push(clash);
        }
    }
}

/// Reports each step that would stop a game or leave it, in an aside or in anything that one calls.
fn refuse_stops_in_asides(tables: &Tables, report: &mut Report) {
    let mut checked_events = HashSet::default();
    for play in tables.steps.ids().filter_map(|step| tables.play(step)) {
        for entry in play.during.iter().filter(|entry| entry.is_aside) {
            check_aside(tables, entry.body, &mut checked_events, report);
        }
    }
}

fn check_aside(tables: &Tables, body: BlockId, checked_events: &mut HashSet<EventId>, report: &mut Report) {
    // Each list of steps comes with the aside's own `call` that leads to it, if it is not the aside itself.
    let mut pending: Vec<(BlockId, Option<Span>)> = vec![(body, None)];
    while let Some((block, call)) = pending.pop() {
        for step in tables.steps_within(block) {
            if stops_or_leaves_game(step) {
                report.push(stop_in_aside(step.span, call));
            } else if let StepKind::Call(inner) = &step.kind
                && checked_events.insert(inner.event)
            {
                pending.push((tables.events[inner.event].body, call.or(Some(step.span))));
            }
        }
    }
}

fn stops_or_leaves_game(step: &Step) -> bool {
    let mut stops = matches!(step.kind, StepKind::Wait(_) | StepKind::Walk(_)) || step.kind.delivery().is_credits;
    step.account(|aspect| {
        stops |= matches!(
            aspect,
            Aspect::Forks | Aspect::Asks | Aspect::Leads(Successor::Jump(_) | Successor::End(_))
        );
    });
    stops
}

fn stop_in_aside(span: Span, call: Option<Span>) -> Diagnostic {
    let message = "an aside cannot hold this step, since the game goes on beside it";
    let fault = Diagnostic::new(Code::Type, span, message)
        .hint("remove `aside: true`, or move the step to an entry of its own");
    match call {
        Some(call) => fault.also(call, "the aside leads there from here"),
        None => fault,
    }
}

/// Reports each step of the `opening` that does more than show something or make a sound.
pub fn refuse_play_in_opening(tables: &Tables, opening: EventId, report: &mut Report) {
    for &id in &tables.blocks[tables.events[opening].body].steps {
        let step = &tables.steps[id];
        let only_shows = matches!(
            step.kind,
            StepKind::Say { .. }
                | StepKind::Background(..)
                | StepKind::Show { .. }
                | StepKind::Hide(_)
                | StepKind::Effect(_)
                | StepKind::Wait(_)
                | StepKind::Music(_)
                | StepKind::Sound(_)
                | StepKind::Finish
        );
        if !only_shows {
            let message = "the `opening` cannot hold this step, since it is shown before any game has begun";
            let hint = "it takes lines, `background`, `show`, `hide`, `effect`, `wait`, `music`, `sound` and `credits`; \
                        move this to the first event";
            report.fault(Code::Type, step.span, message, hint);
        }
    }
}

/// Reports the walks on maps on which no walk could ever begin.
fn refuse_maps_without_start(tables: &Tables, report: &mut Report) {
    let walks = tables
        .steps
        .iter()
        .filter_map(|(_, step)| Some((step.span, step.kind.walk()?)));
    let entered_at_a_thing: HashSet<MapId> = walks
        .clone()
        .filter(|(_, walk)| walk.at.is_some())
        .map(|(_, walk)| walk.map)
        .collect();
    for (span, walk) in walks {
        let map = &tables.maps[walk.map];
        // A map whose grid could not be read has been reported for that.
        let has_grid = map.grid.size.0 > 0;
        if has_grid && map.start.is_none() && !entered_at_a_thing.contains(&walk.map) {
            report.push(tables.nowhere_to_start(walk.map, Code::Missing, span));
        }
    }
}
