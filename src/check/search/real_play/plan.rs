//! A path of the search as a plan: what was done at each prompt, and how each game went.
//!
//! Real play parts from the path in small ways, so a plan is followed loosely. A leg that is refused is left out, and play
//! picks the plan up at the next leg that starts where it now is.

use crate::base::id::{EndingId, StepId};
use crate::check::games::GameAim;
use crate::check::model::Goal;
use crate::check::search::node::nodes_since;
use crate::check::search::transitions::Granularity;
use crate::check::search::{Assumptions, NodeRef, Search, SearchTransition, path};
use crate::play::controller::{Action, Waiting};

/// Where play is, as far as a plan cares: at a step, or anywhere in the game of a `play` step.
pub(super) fn place_of(node: &NodeRef) -> Option<StepId> {
    node.point?;
    let running = node.state.outermost_game();
    Some(running.map_or(node.state.now.at, |running| running.step))
}

/// One game of a plan, from its start to its end.
pub(super) struct GameLeg {
    /// Its `play` step.
    pub step: StepId,
    pub start: NodeRef,
    pub end: NodeRef,
    pub aim: GameAim,
    /// Its outcome, the entries that fired and the actions that were taken.
    pub feats: Vec<Goal>,
    /// Whether the plan has really played it.
    pub is_played: bool,
    /// Transitions that do the same to the story from another state, without playing.
    unplayed: Vec<SearchTransition>,
}

pub(super) enum Leg {
    /// One transition outside games, from a step.
    Step(StepId, SearchTransition),
    Game(Box<GameLeg>),
}

impl Leg {
    fn place(&self) -> StepId {
        match self {
            Self::Step(step, _) => *step,
            Self::Game(game) => game.step,
        }
    }

    fn is_throw(&self) -> bool {
        matches!(self, Self::Step(_, SearchTransition::Throw(values)) if !values.is_empty())
    }
}

impl GameLeg {
    /// The game that is running at `start`, of which `nodes` are the rest, on the way to a goal.
    fn of(search: &Search, step: StepId, start: &NodeRef, nodes: &[&NodeRef], goal: Goal) -> Self {
        let end = nodes.last().copied().unwrap_or(start).clone();
        let feats: Vec<Goal> = nodes.iter().flat_map(|node| node.feats.iter().copied()).collect();
        let mut aim = GameAim {
            is_flexible: true,
            ..GameAim::default()
        };
        let play = search.story.play(step);
        let own_interludes: Vec<_> = play.into_iter().flat_map(|play| play.interludes()).collect();
        for &feat in &feats {
            match feat {
                Goal::Finish(finished, outcome) if finished == step => aim.outcome = aim.outcome.or(Some(outcome)),
                Goal::Take(body)
                    if own_interludes.contains(&body) && (feat == goal || !search.story.only_speaks(body)) =>
                {
                    aim.interludes.push(body);
                }
                _ => {}
            }
        }
        let transitions = nodes.iter().map(|node| &node.transition);
        for transition in transitions.clone().filter(|transition| !transition.skips_play()) {
            if let SearchTransition::Act(action) = transition {
                aim.opening.push(action.clone());
            }
        }
        let is_visit = search.story.game(step).is_some_and(|game| game.is_visit());
        let has_moves = aim.opening.iter().any(|action| matches!(action, Action::Move(_)));
        let unplayed = if has_moves && !is_visit {
            unplayed_equivalent(search, step, &aim, &end)
        } else {
            transitions.clone().cloned().collect()
        };
        Self {
            step,
            start: start.clone(),
            end,
            aim,
            feats,
            is_played: !transitions.clone().any(SearchTransition::skips_play),
            unplayed,
        }
    }

    /// The feat of ending this game in the plan's outcome. `None` if the plan leaves the game in some other way.
    pub fn finish(&self) -> Option<Goal> {
        let outcome = self.aim.outcome?;
        Some(Goal::Finish(self.step, outcome))
    }

    /// Whether a playthrough can spell out how the plan has this game go.
    pub fn can_be_spelt(&self) -> bool {
        nodes_since(&self.start, &self.end).all(|node| node.own_assumptions() <= Assumptions::Cheating)
    }

    /// Whether the story stands at a node as it does after this game, and the player is no poorer.
    pub fn ends_like(&self, node: &NodeRef) -> bool {
        let own = &self.end.state.now.world;
        let other = &node.state.now.world;
        node.point == self.end.point
            && node.point.is_some()
            && other.gold >= own.gold
            && (&other.vars, &other.items, &other.quests, &other.party)
                == (&own.vars, &own.items, &own.quests, &own.party)
    }

    /// Takes the game's transitions from another node in it, without playing, and gives the first node after it.
    pub fn pass_unplayed(&self, search: &mut Search, start: &NodeRef, goal: Goal) -> Option<NodeRef> {
        let mut node = start.clone();
        for transition in &self.unplayed {
            if !node.is_in_game_of(start) || node.meets(goal) {
                break;
            }
            if let Some(next) = search.successor(Some(&node), transition.clone(), Granularity::Prompts) {
                node = next;
            }
        }
        (!node.is_in_game_of(start) || node.meets(goal)).then_some(node)
    }
}

/// Transitions that run a played game's interludes and give it its outcome. Its own moves would go otherwise with other dice.
fn unplayed_equivalent(search: &Search, step: StepId, aim: &GameAim, end: &NodeRef) -> Vec<SearchTransition> {
    let mut transitions = Vec::new();
    let Some(play) = search.story.play(step) else {
        return transitions;
    };
    for body in &aim.interludes {
        if let Some(nth) = play.during.iter().position(|entry| entry.body == *body) {
            transitions.push(SearchTransition::Fire(nth));
        } else if let Some(nth) = play.actions.iter().position(|action| action.option.body == *body) {
            transitions.extend([SearchTransition::GoOn, SearchTransition::Act(Action::Choose(nth))]);
        }
    }
    let score = Some(end.state.now.world.score);
    transitions.extend(
        aim.outcome
            .map(|outcome| SearchTransition::Act(Action::Settle(outcome, score))),
    );
    transitions
}

/// A way to a goal.
pub(super) struct Plan {
    pub goal: Goal,
    pub seed: u64,
    /// The endings that count as seen before.
    pub reached: Vec<EndingId>,
    pub legs: Vec<Leg>,
}

impl Plan {
    /// The plan of the path to a node that meets a goal.
    pub fn of(search: &Search, end: &NodeRef, goal: Goal) -> Self {
        let nodes = path(end);
        let mut plan = Self {
            goal,
            seed: 0,
            reached: Vec::new(),
            legs: Vec::new(),
        };
        if let SearchTransition::Begin { seed, reached } = &nodes[0].transition {
            plan.seed = *seed;
            plan.reached.clone_from(reached);
        }
        let mut at = 0;
        while let [from, later @ ..] = &nodes[at..]
            && !later.is_empty()
        {
            if let Some(running) = from.state.outermost_game() {
                let within = later.iter().take_while(|node| node.is_in_game_of(from)).count();
                let length = later.len().min(within + 1);
                let game = GameLeg::of(search, running.step, from, &later[..length], goal);
                plan.legs.push(Leg::Game(Box::new(game)));
                at += length;
            } else {
                plan.legs
                    .push(Leg::Step(from.state.now.at, later[0].transition.clone()));
                at += 1;
            }
        }
        plan
    }

    pub fn len(&self) -> usize {
        self.legs.len()
    }

    pub fn games(&self) -> impl Iterator<Item = &GameLeg> {
        self.legs.iter().filter_map(|leg| match leg {
            Leg::Game(game) => Some(&**game),
            Leg::Step(..) => None,
        })
    }

    /// Whether the plan has the dice fall in some way.
    pub fn has_throws(&self) -> bool {
        self.legs.iter().any(Leg::is_throw)
    }

    /// Whether the plan has the dice fall in some way between one of its legs and the next game.
    pub fn throws_before_next_game(&self, leg: usize) -> bool {
        let mut steps = self.legs[leg..].iter().take_while(|leg| matches!(leg, Leg::Step(..)));
        steps.any(Leg::is_throw)
    }

    /// The first leg from the one with this index on that starts where a node is.
    pub fn next_leg(&self, node: &NodeRef, from: usize) -> Option<usize> {
        let place = place_of(node)?;
        (from..self.len()).find(|&leg| self.legs[leg].place() == place)
    }

    /// The last leg before the one with this index that starts where a node is.
    pub fn earlier_leg(&self, node: &NodeRef, before: usize) -> Option<usize> {
        let place = place_of(node)?;
        self.legs[..before].iter().rposition(|leg| leg.place() == place)
    }

    /// Whether the plan, from the leg with this index on, leads from a node to its goal with no game played. If the dice
    /// `fall_freely`, they do so up to the next game, since a play of that can change how they fall after it.
    pub fn works_from(&self, search: &mut Search, start: &NodeRef, mut leg: usize, mut fall_freely: bool) -> bool {
        let mut node = start.clone();
        while !node.meets(self.goal) {
            let is_throw = node.state.waiting == Waiting::Throw && node.state.game().is_none();
            let mut take = |transition| search.successor(Some(&node), transition, Granularity::Prompts);
            let Some(index) = self.next_leg(&node, leg) else {
                return false;
            };
            let next = match &self.legs[index] {
                Leg::Step(..) if is_throw && fall_freely => take(SearchTransition::Throw(Vec::new())),
                Leg::Step(_, transition) => take(transition.clone()),
                Leg::Game(game) => {
                    fall_freely = false;
                    game.pass_unplayed(search, &node, self.goal)
                }
            };
            node = next.unwrap_or(node);
            leg = index + 1;
        }
        true
    }
}
