//! Settling goals: each is met in real play, or proven out of reach, by a slice that grows until one or the other.

use foldhash::HashSet;

use super::findings::Doubt;
use super::round::Chase;
use super::{Explorer, Fate};
use crate::check::model::Goal;
use crate::check::proof::Slice;
use crate::check::search::Reach;

/// One goal may have one of this many shares of the budget.
const SHARES: usize = 10;

impl Explorer<'_> {
    /// The goals of some kind that may be met, as far as can be told without following any fact.
    fn sweep(&mut self, wants: impl Fn(Goal) -> bool) -> Option<HashSet<Goal>> {
        let mut round = self.round(&Slice::default(), self.graph.in_order.clone(), wants, self.limit(1))?;
        let met = round.system.goals_met(&round.reached);
        (!round.is_spent()).then_some(met)
    }

    /// Whether every goal of some kind is proven out of reach.
    pub(super) fn rules_out(&mut self, wants: impl Fn(Goal) -> bool) -> bool {
        let goals = self.sweep(wants).map(std::collections::BTreeSet::from_iter);
        goals.is_some_and(|goals| {
            goals
                .into_iter()
                .all(|goal| self.pursue(goal, Reach::Assumed) == Fate::Never)
        })
    }

    /// Settles some goals, in order. Each that is ruled out makes the proofs of the later ones simpler.
    pub(super) fn settle(&mut self, goals: &[Goal], reach: Reach) {
        let is_settled = |explorer: &Self, goal| explorer.search.met(goal).is_some_and(|met| met <= reach);
        let pending: HashSet<Goal> = goals.iter().copied().filter(|&goal| !is_settled(self, goal)).collect();
        if pending.is_empty() {
            return;
        }
        let mut possible = self.sweep(|goal| pending.contains(&goal));
        if let Some(possible) = possible.as_mut().filter(|_| !self.story.maps.is_empty()) {
            let outlook = self.outlook(true, &[]);
            possible.retain(|goal| outlook.goals.contains(goal));
        }
        for &goal in goals.iter().filter(|goal| pending.contains(goal)) {
            let fate = match &possible {
                _ if is_settled(self, goal) => continue,
                Some(possible) if !possible.contains(&goal) => Fate::Never,
                _ => self.pursue(goal, reach),
            };
            match fate {
                Fate::Never => self.graph.rule_out(goal),
                Fate::Open(_) if !goal.is_final() => self.graph.set_aside(goal),
                Fate::Met | Fate::Open(_) | Fate::Behind => {}
            }
            self.fates.insert(goal, fate);
        }
    }

    /// Settles one goal, with a way that asks for no more than `reach` if there is one.
    pub(super) fn pursue(&mut self, goal: Goal, mut reach: Reach) -> Fate {
        if self.search.met(goal).is_some_and(|met| met <= reach) {
            return Fate::Met;
        }
        let points = self.graph.leading_to(goal);
        self.search.work += 2 * points.len();
        if points.first() != Some(&0) {
            return Fate::Never;
        }
        if !goal.is_final() && self.graph.is_behind(goal) {
            return Fate::Behind;
        }
        let (mut slice, limit) = (Slice::default(), self.limit(SHARES));
        let conditions = self
            .graph
            .sites(goal)
            .flat_map(|(rule, condition)| [&self.graph.model.rules[rule].guard, condition]);
        slice.add(
            conditions
                .flat_map(|condition| condition.facts())
                .filter(|&fact| self.graph.usages.varies(fact)),
        );
        while let Some(mut round) = self.round(&slice, points.clone(), |met| met == goal, limit) {
            if round.system.goals_met(&round.reached).is_empty() && !round.is_spent() {
                return Fate::Never;
            }
            let nothing = round.system.nothing();
            let chase = round.chase((&nothing, true), &mut slice, &mut reach, |search, reach, _| {
                search.met(goal).is_some_and(|met| met <= reach)
            });
            match chase {
                Chase::Found(_) => return Fate::Met,
                Chase::Refined => {}
                Chase::Lost if round.is_spent() => break,
                Chase::Lost => return Fate::Open(Doubt::Values),
            }
        }
        Fate::Open(Doubt::Budget)
    }
}
