//! Finding the arrows of a route map, by following the steps from each node until they come to another.

use std::collections::{BTreeSet, HashSet};

use super::{RouteArrow, RouteMap, RouteNode};
use crate::base::id::{BlockId, EventId, MapId, Rows, StepId};
use crate::story::{Aspect, BranchCause, Owner, Story, Successor};

pub(super) fn route_map(story: &Story) -> RouteMap<'_> {
    let events = story.events.ids().map(|id| event_node(story, id));
    let endings = story.catalog.endings.ids().map(RouteNode::Ending);
    let mut tracer = RouteTracer {
        story,
        walk_starts: walk_starts(story),
        map: RouteMap {
            story,
            nodes: events.chain(endings).collect(),
            arrows: BTreeSet::new(),
        },
    };
    for (node, body) in bodies(story) {
        tracer.add_arrows(node, "", story.blocks[body].entry);
    }
    for step in story.steps.ids() {
        if let Some(node) = fork_node(story, step) {
            tracer.add_fork(node, step);
        }
    }
    tracer.map
}

/// The node of an event, or of the map that it stands for.
fn event_node(story: &Story, event: EventId) -> RouteNode {
    story.events[event].map.map_or(RouteNode::Event(event), RouteNode::Map)
}

/// The node of a step at which the player decides how the story goes on.
fn fork_node(story: &Story, step: StepId) -> Option<RouteNode> {
    let forks = story.steps[step].kind.has(|aspect| matches!(aspect, Aspect::Forks));
    if !forks || story.is_skill_game(step) {
        return None;
    }
    Some(match story.choice(step) {
        Some(choice) => choice.map.map_or(RouteNode::Choice(step), RouteNode::Map),
        None => RouteNode::Game(step),
    })
}

/// The steps of each event, cheat, item and talk.
fn bodies(story: &Story) -> Vec<(RouteNode, BlockId)> {
    let mut bodies = Vec::new();
    for (id, event) in story.events.iter() {
        // A map's menu is traced as a fork. Only its `enter` comes before that.
        if event
            .map
            .is_none_or(|map| story.blocks[event.body].entry != story.maps[map].menu)
        {
            bodies.push((event_node(story, id), event.body));
        }
    }
    for (id, cheat) in story.cheats.iter() {
        bodies.push((RouteNode::Cheat(id), cheat.body));
    }
    for (id, item) in story.catalog.items.iter() {
        if let Some(body) = item.steps {
            bodies.push((RouteNode::Item(id), body));
        }
    }
    for (id, character) in story.catalog.characters.iter() {
        if let Some(body) = character.talk {
            bodies.push((RouteNode::Talk(id), body));
        }
    }
    bodies
}

/// For each map, the steps that begin a walk which may come to it, at once or by crossing from other maps.
fn walk_starts(story: &Story) -> Rows<MapId, Vec<StepId>> {
    let walks: Vec<_> = story
        .steps
        .iter()
        .filter_map(|(id, step)| Some((id, step.kind.walk()?)))
        .collect();
    let mut next_maps: Rows<MapId, Vec<MapId>> = story.maps.ids().map(|_| Vec::new()).collect();
    for &(step, walk) in &walks {
        if let Some(from) = story.map_around(step) {
            next_maps[from].push(walk.map);
        }
    }
    let mut starts: Rows<MapId, Vec<StepId>> = story.maps.ids().map(|_| Vec::new()).collect();
    for &(step, walk) in walks.iter().filter(|(_, walk)| !walk.crosses) {
        let mut pending = vec![walk.map];
        while let Some(map) = pending.pop() {
            if starts[map].last() != Some(&step) {
                starts[map].push(step);
                pending.extend(&next_maps[map]);
            }
        }
    }
    starts
}

/// Where one step leads.
enum RouteTarget {
    /// To another step, with no node in between.
    Step(StepId),
    Node(RouteNode),
    /// To a node, from which the story comes back.
    Call(RouteNode),
}

struct RouteTracer<'a> {
    story: &'a Story,
    walk_starts: Rows<MapId, Vec<StepId>>,
    map: RouteMap<'a>,
}

impl RouteTracer<'_> {
    /// Adds the node of a menu or a game, with the arrows of each of its branches.
    fn add_fork(&mut self, node: RouteNode, id: StepId) {
        let story = self.story;
        let step = &story.steps[id];
        self.map.nodes.insert(node);
        for lead in step.kind.leads() {
            match lead {
                Successor::Branch { block, cause, .. } => {
                    self.add_arrows(node, &self.label(cause), story.blocks[block].entry)
                }
                Successor::Below(cause) => self.add_arrows(node, &self.label(cause), step.next),
                Successor::Jump(_)
                | Successor::Reopen(_)
                | Successor::Call(_)
                | Successor::Return
                | Successor::End(_) => {}
            }
        }
    }

    fn label(&self, cause: BranchCause) -> String {
        match cause {
            BranchCause::Story => String::new(),
            BranchCause::Option(text) => self.map.presenter().name(text),
            BranchCause::Timeout => "(timeout)".into(),
            BranchCause::NothingLeft | BranchCause::OtherItem => "(else)".into(),
            BranchCause::Cancel => "(cancel)".into(),
            BranchCause::Outcome(outcome) => self.story.outcome_name(outcome).into(),
            BranchCause::During => "(during)".into(),
            BranchCause::Encounter => "(encounter)".into(),
        }
    }

    /// Adds an arrow to each node that the steps from `first` on can come to next.
    fn add_arrows(&mut self, from: RouteNode, label: &str, first: StepId) {
        let mut pending = vec![first];
        let mut seen = HashSet::new();
        while let Some(step) = pending.pop() {
            for target in self.targets(step) {
                match target {
                    RouteTarget::Step(next) => {
                        if seen.insert(next) {
                            pending.push(next);
                        }
                    }
                    RouteTarget::Node(to) | RouteTarget::Call(to) => self.add_arrow(RouteArrow {
                        from,
                        to,
                        label: label.to_owned(),
                        is_call: matches!(target, RouteTarget::Call(_)),
                    }),
                }
            }
        }
    }

    fn add_arrow(&mut self, arrow: RouteArrow) {
        // A cheat, an item or a talk is drawn only if it leads somewhere.
        self.map.nodes.insert(arrow.from);
        // Most things lead only back to their map, and drawing that would bury its exits.
        let is_map_loop = arrow.from == arrow.to && matches!(arrow.from, RouteNode::Map(_));
        if !is_map_loop {
            self.map.arrows.insert(arrow);
        }
    }

    /// All that can come straight after the story has arrived at a step.
    fn targets(&self, id: StepId) -> Vec<RouteTarget> {
        let story = self.story;
        let step = &story.steps[id];
        let mut targets = Vec::new();
        if step.guard.is_some() {
            targets.push(RouteTarget::Step(step.next));
        }
        if let Some(node) = fork_node(story, id) {
            targets.push(RouteTarget::Node(node));
            return targets;
        }
        // What lies below a `walk` follows the exits of its maps, and not the step itself.
        let is_walk = step.kind.walk().is_some();
        for lead in step.kind.leads() {
            match lead {
                Successor::Branch { block, .. } => targets.push(RouteTarget::Step(story.blocks[block].entry)),
                Successor::Below(_) if is_walk => {}
                Successor::Below(_) => targets.push(RouteTarget::Step(step.next)),
                Successor::Jump(place) => targets.push(match story.places[place].owner {
                    Owner::Event(event) if !story.stays_within(id, place) => {
                        RouteTarget::Node(event_node(story, event))
                    }
                    _ => RouteTarget::Step(story.entry(place)),
                }),
                Successor::Reopen(menu) => targets.extend(fork_node(story, menu).map(RouteTarget::Node)),
                Successor::Call(event) if is_walk => targets.push(RouteTarget::Node(event_node(story, event))),
                Successor::Call(event) => targets.push(RouteTarget::Call(event_node(story, event))),
                Successor::End(ending) => targets.push(RouteTarget::Node(RouteNode::Ending(ending))),
                Successor::Return => {
                    let starts = self.walks_ended_by(id).iter();
                    targets.extend(starts.map(|&start| RouteTarget::Step(story.steps[start].next)));
                }
            }
        }
        targets
    }

    /// The steps that may have begun the walk which `step` ends. There are none unless it is the step below a map's menu.
    fn walks_ended_by(&self, step: StepId) -> &[StepId] {
        let story = self.story;
        match story.map_around(step) {
            Some(map) if story.steps[story.maps[map].menu].next == step => &self.walk_starts[map],
            _ => &[],
        }
    }
}
