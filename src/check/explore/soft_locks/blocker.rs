//! Which condition to blame for a soft-lock, out of all those that stay shut.

use crate::base::diagnostic::{Span, excerpt};
use crate::base::id::MapId;
use crate::check::explore::abstraction::Abstraction;
use crate::check::model::{EdgeKind, Effect, Fact, Goal, ModelPoint, PointId, Rule, Term};
use crate::check::proof::{Link, Set, Sets};
use crate::check::search::NodeRef;
use crate::rules::expr::{Op, Read};
use crate::story::{ChoiceOption, Owner};

/// A condition that stands between the player and an ending.
pub(super) struct Blocker<'a> {
    /// Where the condition is written, or else the option that is `once`.
    pub span: Span,
    /// The option, or the thing on a map, whose condition it is.
    pub option: Option<&'a ChoiceOption>,
    /// What keeps the condition shut, in words; `None` for an option that has been used up.
    pub obstacle: Option<String>,
    /// The event or other list of steps that the condition is part of.
    pub owner: Owner,
    /// The facts that the condition asks about.
    facts: Vec<Fact>,
    /// The point behind the blocker, if it is a door on a map or is `once`.
    behind: Option<PointId>,
}

/// A blocker, with what it is ranked by.
struct BlockedLink<'a> {
    blocker: Blocker<'a>,
    /// The number of the point that the link leaves.
    from: usize,
    link: Link,
    /// Whether the link asks for a cheat or an earlier ending, and so is hardly the way that the author meant.
    is_secret: bool,
    distance_to_ending: usize,
}

/// The goal that says what taking an edge with this rule means, such as picking an option.
fn first_goal(rule: &Rule) -> Option<Goal> {
    rule.effects.first().and_then(Effect::goal)
}

impl<'r> Abstraction<'r, '_> {
    /// Of the conditions that stay shut in all of a node's `future`, the nearest to an ending; but first those that
    /// could still open a move ago. `to_endings` says how far each point is from an ending.
    pub(super) fn main_blocker(&mut self, node: &NodeRef, future: &Sets, to_endings: &[usize]) -> Option<Blocker<'r>> {
        let mut blocked = self.blocked_links(future, to_endings);
        if self.system.is_spent() {
            return None;
        }
        let earlier_node = match &node.parent {
            Some(before) if blocked.len() > 1 => before,
            _ => node,
        };
        let earlier_future = self.reachable_from(earlier_node);
        blocked.sort_by_cached_key(|blocked| {
            let was_shut_already = !self.system.may_open(&blocked.link, earlier_future[blocked.from]);
            (was_shut_already, blocked.is_secret, blocked.distance_to_ending)
        });
        let mut ranked = blocked.into_iter().map(|blocked| blocked.blocker);
        let mut best = ranked.next()?;
        let mut others: Vec<Blocker> = ranked.collect();
        while let Some(door) = self.door_before(&best, &others, future) {
            best = others.remove(door);
        }
        Some(best)
    }

    /// The links of the story's course that lead towards an ending, and that never open in a `future`.
    fn blocked_links(&mut self, future: &Sets, to_endings: &[usize]) -> Vec<BlockedLink<'r>> {
        let mut blocked = Vec::new();
        for (from, &states) in future.iter().enumerate() {
            if states.is_empty() {
                continue;
            }
            for link in self.system.links[from].clone() {
                let distance_to_ending = if self.graph.may_end(link.rule) {
                    0
                } else {
                    link.to.map_or(usize::MAX, |to| to_endings[self.system.points[to]])
                };
                let leads_to_ending = link.kind == EdgeKind::Course && distance_to_ending < usize::MAX;
                if !leads_to_ending || self.system.may_open(&link, states) {
                    continue;
                }
                let Some(blocker) = self.blocker_of(from, &link, states) else {
                    continue;
                };
                let facts = self.graph.model.rules[link.rule].guard.facts();
                let is_secret = facts
                    .iter()
                    .any(|fact| matches!(fact, Fact::Story(Read::Cheated | Read::Reached(_))));
                blocked.push(BlockedLink {
                    blocker,
                    from,
                    link,
                    is_secret,
                    distance_to_ending,
                });
            }
        }
        blocked
    }

    /// If what a blocker waits for is all behind shut doors, the index among `others` of the door nearest to it.
    fn door_before(&self, blocker: &Blocker, others: &[Blocker], future: &Sets) -> Option<usize> {
        if others.iter().all(|other| other.behind.is_none()) {
            return None;
        }
        let model = &self.graph.model;
        let provides = |point: PointId, fact: Fact| {
            let edges = model.points[point].edges.iter();
            let mut effects = edges.flat_map(|edge| &model.rules[edge.rule].effects);
            effects.any(|effect| effect.written() == Some(fact) && !effect.removes_items())
        };
        let is_out_of_reach = |&fact: &Fact| !self.points_in(future).any(|point| provides(point, fact));
        let lacking = blocker.facts.iter().copied().find(is_out_of_reach)?;
        let distances = self.graph.distances_to(|point| provides(point, lacking));
        let distance = |door: &Blocker| door.behind.map_or(usize::MAX, |behind| distances[behind]);
        let nearest = (0..others.len()).min_by_key(|&index| distance(&others[index]))?;
        (distance(&others[nearest]) < distance(blocker)).then_some(nearest)
    }

    /// The condition in the story that keeps a link shut in some states, if one is written there.
    fn blocker_of(&mut self, from: usize, link: &Link, states: Set) -> Option<Blocker<'r>> {
        let story = self.story;
        let point = &self.graph.model.points[self.system.points[from]];
        let rule = &self.graph.model.rules[link.rule];
        if point.forks_only_in_words(story) {
            return None;
        }
        let goal = first_goal(rule);
        let mut guard = &rule.guard;
        let option = match goal {
            Some(Goal::Enter(map, area)) if point.is_on_map(story) => {
                let door = self.door_in(map, area)?;
                // What stands in the way goes when its condition fails, or else, if it can be locked, when it is used.
                if door.locked.is_some()
                    && let Some(using) = self.rule_that_picks(point, door)
                {
                    guard = &using.guard;
                }
                Some(door)
            }
            _ => story.choice(point.step()).and_then(|choice| {
                choice
                    .options
                    .iter()
                    .find(|option| goal == Some(Goal::Take(option.body)))
            }),
        };
        if let Some(option) = option
            && goal == Some(Goal::Take(option.body))
            && self.is_used_up(option, states)
        {
            if !option.leaves && story.only_speaks(option.body) {
                return None;
            }
            return Some(Blocker {
                span: option.span,
                option: Some(option),
                obstacle: None,
                owner: story.owner(point.step()),
                facts: Vec::new(),
                behind: link.to.map(|to| self.system.points[to]),
            });
        }
        let condition = point
            .tested_condition(story)
            .or(option.and_then(|option| option.condition.as_ref()))?;
        if !self.is_never(guard, true, states) {
            return None;
        }
        let obstacle = self.describe_obstacle(guard, true, states).unwrap_or_else(|| {
            let source = story.sources.slice(condition.span).trim_matches('\'');
            format!("`{}` can never come out otherwise", excerpt(source))
        });
        let behind = match goal {
            Some(Goal::Enter(..)) => link.to.map(|to| self.system.points[to]),
            _ => None,
        };
        Some(Blocker {
            span: condition.span,
            option,
            obstacle: Some(obstacle),
            owner: story.owner(point.step()),
            facts: guard.facts(),
            behind,
        })
    }

    /// Whether an option is `once`, and has been picked in all of some states.
    fn is_used_up(&mut self, option: &ChoiceOption, states: Set) -> bool {
        let is_fresh = |place| Term::from(Read::Visits(place)).op(Op::Less, 1);
        option.once
            && option
                .place
                .is_some_and(|place| self.is_never(&is_fresh(place), true, states))
    }

    /// The first thing with a condition that stands in an area of a map.
    fn door_in(&self, id: MapId, area: usize) -> Option<&'r ChoiceOption> {
        let story = self.story;
        let map = &story.maps[id];
        let things = map.grid.pieces[area]
            .tiles
            .iter()
            .flat_map(|&tile| &map.tiles[tile].things);
        things
            .map(|&thing| &story.things(id)[thing])
            .find(|thing| thing.condition.is_some())
    }

    /// The rule by which an option is picked at a point.
    fn rule_that_picks(&self, point: &ModelPoint, option: &ChoiceOption) -> Option<&'r Rule> {
        let model = &self.graph.model;
        let mut rules = point.edges.iter().map(|edge| &model.rules[edge.rule]);
        rules.find(|rule| first_goal(rule) == Some(Goal::Take(option.body)))
    }
}
