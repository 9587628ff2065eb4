//! The shape of the model, whatever its facts: the order of its points, what leads to what, and where each goal is.

use foldhash::{HashMap, HashSet};

use super::classes::Usages;
use super::latches::Latches;
use crate::check::model::{Control, Edge, Effect, Goal, Means, Model, PointId, RuleId, Term};
use crate::story::Story;

/// A model, and all that has been ruled out of it.
pub struct Graph {
    pub model: Model,
    pub usages: Usages,
    /// None are looked for in a story without maps.
    pub latches: Latches,
    /// Every point, each before those that it leads to, loops aside.
    pub in_order: Vec<PointId>,
    /// Each point's place in that order.
    rank: Vec<usize>,
    /// The edges that lead to each point, by where they start.
    entrances: Vec<Vec<(PointId, RuleId)>>,
    /// The rules that can meet each goal, and the points that have each rule.
    rules_of: HashMap<Goal, Vec<RuleId>>,
    points_of: Vec<Vec<PointId>>,
    /// The rules that have been proven never to run to their end.
    is_dead: Vec<bool>,
    /// The goals that are left undecided, and once it is asked for, the goals that can be come to without passing one.
    aside: HashSet<Goal>,
    in_front: Option<HashSet<Goal>>,
}

impl Graph {
    pub fn new(story: &Story, mut model: Model) -> Self {
        let in_order = reverse_postorder(&model);
        let (usages, mut latches) = (Usages::of(&model, &in_order), Latches::default());
        if !story.maps.is_empty() {
            latches = Latches::of(story, &model, &usages, &in_order);
            latches.open_edges(story, &mut model, &usages);
        }
        let (mut rank, mut entrances) = (vec![0; model.points.len()], vec![Vec::new(); model.points.len()]);
        let mut points_of = vec![Vec::new(); model.rules.len()];
        for (place, &point) in in_order.iter().enumerate() {
            rank[point] = place;
            for edge in &model.points[point].edges {
                entrances[edge.to].push((point, edge.rule));
                points_of[edge.rule].push(point);
            }
            if let Some((after, &rule)) = model.points[point].after_inventory.zip(model.inventory.first()) {
                entrances[after].push((point, rule));
            }
        }
        let is_dead = vec![false; model.rules.len()];
        Self {
            model,
            latches,
            usages,
            in_order,
            rank,
            entrances,
            rules_of: HashMap::default(),
            points_of,
            is_dead,
            aside: HashSet::default(),
            in_front: None,
        }
    }

    /// The points at which a player could be trapped, in order: all but those of remarks.
    pub fn course(&self) -> Vec<PointId> {
        self.in_order
            .iter()
            .copied()
            .filter(|&point| !self.model.points[point].is_remark)
            .collect()
    }

    /// The goals that `is_wanted`, in the order of the story. Only these can be asked about afterwards.
    pub fn index_goals(&mut self, is_wanted: impl Fn(Goal) -> bool) -> Vec<Goal> {
        let (mut goals, mut is_done) = (Vec::new(), vec![false; self.model.rules.len()]);
        for edge in self.in_order.iter().flat_map(|&point| &self.model.points[point].edges) {
            let effects = if std::mem::replace(&mut is_done[edge.rule], true) {
                &[][..]
            } else {
                &self.model.rules[edge.rule].effects
            };
            for goal in effects.iter().filter_map(Effect::goal).filter(|&goal| is_wanted(goal)) {
                let rules = self.rules_of.entry(goal).or_default();
                goals.extend(rules.is_empty().then_some(goal));
                rules.push(edge.rule);
            }
        }
        goals
    }

    /// The rules that may still meet a goal, each with the condition on which it does.
    pub fn sites(&self, goal: Goal) -> impl Iterator<Item = (RuleId, &Term)> {
        self.rules_of.get(&goal).into_iter().flatten().flat_map(move |&rule| {
            let effects = self.model.rules[rule].effects.iter();
            effects
                .filter(move |effect| effect.goal() == Some(goal))
                .map(move |effect| (rule, &effect.terms()[0]))
        })
    }

    /// Takes a goal that has been proven never to be met out of the model, which makes later proofs simpler.
    pub fn rule_out(&mut self, goal: Goal) {
        for &rule in self.rules_of.get(&goal).into_iter().flatten() {
            let effects = &mut self.model.rules[rule].effects;
            while let Some(at) = effects.iter().position(|effect| effect.goal() == Some(goal)) {
                let condition = effects[at].terms()[0].clone();
                if condition.is(true) {
                    effects.truncate(at + 1);
                    self.is_dead[rule] = true;
                }
                effects[at] = Effect::Exclude(condition);
            }
        }
    }

    /// Notes that a goal is left undecided, so that no work is spent on what lies behind it.
    pub fn set_aside(&mut self, goal: Goal) {
        self.aside.insert(goal);
        self.in_front = None;
    }

    /// Whether every way to a goal passes one that is set aside.
    pub fn is_behind(&mut self, goal: Goal) -> bool {
        if self.in_front.is_none() && !self.aside.is_empty() {
            let (mut goals, mut seen, mut pending) =
                (HashSet::default(), vec![false; self.model.points.len()], vec![0]);
            while let Some(point) = pending.pop().map(|point| &self.model.points[point]) {
                let passes = |edge: &&Edge| {
                    let bars = |effect: &Effect| {
                        effect.goal().is_some_and(|goal| self.aside.contains(&goal)) && effect.terms()[0].is(true)
                    };
                    let effects = &self.model.rules[edge.rule].effects;
                    let open = effects.iter().position(bars).unwrap_or(effects.len());
                    goals.extend(
                        effects[..open]
                            .iter()
                            .filter_map(Effect::goal)
                            .filter(|goal| self.rules_of.contains_key(goal)),
                    );
                    open == effects.len() && !self.is_dead[edge.rule]
                };
                let onward = point
                    .edges
                    .iter()
                    .filter(passes)
                    .map(|edge| edge.to)
                    .chain(point.after_inventory);
                pending.extend(onward.filter(|&to| !std::mem::replace(&mut seen[to], true)));
            }
            self.in_front = Some(goals);
        }
        self.in_front.as_ref().is_some_and(|goals| !goals.contains(&goal))
    }

    /// How many edges each point is from an ending, whatever their guards; `usize::MAX` if none leads to one.
    pub fn distances_to_endings(&self) -> Vec<usize> {
        let is_fair = |edge: &Edge| self.model.rules[edge.rule].means != Means::Cheat;
        let ends = |edge: &Edge| {
            is_fair(edge)
                && self.model.rules[edge.rule]
                    .effects
                    .iter()
                    .any(|effect| matches!(effect.goal(), Some(Goal::End(_))))
        };
        self.distances_to(|point| self.model.points[point].edges.iter().any(ends))
    }

    /// The same to an edge of some other points.
    pub fn distances_to(&self, is_there: impl Fn(PointId) -> bool) -> Vec<usize> {
        let mut distances: Vec<usize> = (0..self.model.points.len())
            .map(|point| if is_there(point) { 1 } else { usize::MAX })
            .collect();
        let mut pending: std::collections::VecDeque<PointId> =
            (0..distances.len()).filter(|&point| distances[point] == 1).collect();
        while let Some(point) = pending.pop_front() {
            for &(from, rule) in &self.entrances[point] {
                if distances[from] == usize::MAX && self.model.rules[rule].means != Means::Cheat {
                    distances[from] = distances[point] + 1;
                    pending.push_back(from);
                }
            }
        }
        distances
    }

    /// The points from which a goal may be met, in order.
    pub fn leading_to(&self, goal: Goal) -> Vec<PointId> {
        self.leading_to_any(
            self.sites(goal)
                .flat_map(|(rule, _)| &self.points_of[rule])
                .copied()
                .collect(),
        )
    }

    /// Some points and all that may lead to them, in order.
    pub fn leading_to_any(&self, mut points: Vec<PointId>) -> Vec<PointId> {
        let mut seen: HashSet<PointId> = HashSet::default();
        points.retain(|&point| seen.insert(point));
        let mut done = 0;
        while let Some(&point) = points.get(done) {
            let open = self.entrances[point].iter().filter(|(_, rule)| !self.is_dead[*rule]);
            points.extend(open.map(|&(from, _)| from).filter(|&from| seen.insert(from)));
            done += 1;
        }
        points.sort_unstable_by_key(|&point| self.rank[point]);
        points
    }

    /// Whether there is a circle that never needs the player.
    pub fn has_silent_circle(&self) -> bool {
        let is_silent = |point: PointId| self.model.points[point].control != Control::Prompt;
        let is_own = |edge: &&Edge| self.model.rules[edge.rule].means == Means::Course && !self.is_dead[edge.rule];
        let onward = |point: PointId| self.model.points[point].edges.iter().filter(is_own).map(|edge| edge.to);
        let silent = || (0..self.model.points.len()).filter(|&point| is_silent(point));
        // Points that nothing leads to are taken away until only circles are left.
        let mut entrances = vec![0u32; self.model.points.len()];
        for to in silent().flat_map(onward) {
            entrances[to] += 1;
        }
        let mut free: Vec<PointId> = silent().filter(|&point| entrances[point] == 0).collect();
        while let Some(point) = free.pop() {
            for to in onward(point) {
                entrances[to] -= 1;
                free.extend((entrances[to] == 0 && is_silent(to)).then_some(to));
            }
        }
        silent().any(|point| entrances[point] > 0)
    }
}

fn reverse_postorder(model: &Model) -> Vec<PointId> {
    let (mut order, mut seen, mut path) = (Vec::new(), vec![false; model.points.len()], vec![(0, 0)]);
    seen[0] = true;
    while let Some((point, tried)) = path.pop() {
        let point_itself = &model.points[point];
        let mut onward = point_itself
            .after_inventory
            .into_iter()
            .chain(point_itself.edges.iter().rev().map(|edge| edge.to));
        match onward.nth(tried) {
            Some(next) => {
                path.push((point, tried + 1));
                path.extend((!std::mem::replace(&mut seen[next], true)).then_some((next, 0)));
            }
            None => order.push(point),
        }
    }
    order.reverse();
    order
}
