//! The faults that lie on routes, each with a playthrough that gets there.

use super::moves::Way;
use super::search::{Search, Trail};
use super::{Budget, leg, traps};
use crate::check::route::{Route, input_for};
use crate::diagnostic::{Code, Diagnostic};
use crate::scene::{Scene, Throws};
use crate::story::Input;
use crate::text::Language;

/// A trail as a playthrough, in which a throw comes before the move that leads to it.
pub(super) fn route(search: &Search, &Trail { start, ref ways }: &Trail) -> Option<Route> {
    let mut scene = Scene::new(search.guide.story, Language::default());
    scene.throws = Throws::Held;
    let mut state =
        search.begin(&mut scene, start).and_then(|mut state| scene.hurry_to_game(&mut state).map(|()| state));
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
                if leg::lets_foes_start(&before, action.first()?) {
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
        state =
            leg::take(&mut scene, before, &way).and_then(|mut state| scene.hurry_to_game(&mut state).map(|()| state));
    }
    Some(Route { seed: 0, reached: search.starts[start].clone(), moves })
}

/// Each fault is reported as its route replays it; one whose route cannot be written down is only a note.
pub(super) fn route_faults(search: &mut Search, budget: Budget) -> Vec<Diagnostic> {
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
