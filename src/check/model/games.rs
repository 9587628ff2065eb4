//! A game as what it declares: any of its results, with any of its scores, after any amount of play.

use super::build::{Builder, Next};
use super::{Effect, Fact, GOLD, Goal, Means, Pending, Phase, PointId, Range, SCORE, Stack, Term};
use crate::diagnostic::Code;
use crate::expr::{Op, Read, Stat};
use crate::games::{Bounds, Declaration, Given, Outcome};
use crate::id::StepId;
use crate::story::Play;

impl Builder<'_> {
    fn declared(&self, step: StepId) -> Option<Declaration> {
        Some(self.story.play(step)?.declaration(&self.story.catalog))
    }

    /// The stake that may be on the table. The fact [`GOLD`] counts it, and the real purse does not.
    fn stake(&self, stack: Stack) -> Term {
        let wager = self.game(stack).and_then(|(step, _)| self.declared(step)?.wager);
        Term::Within(Range::new(0, wager.map_or(0, |wager| wager.most_staked)))
    }

    /// What `gold` reads as.
    pub fn purse(&self, stack: Stack) -> Term {
        let stake = self.stake(stack);
        if stake.is(false) { GOLD.into() } else { Term::from(GOLD).op(Op::Subtract, stake).op(Op::Max, 0) }
    }

    /// What [`GOLD`] is when the purse is so.
    pub fn with_stake(&self, stack: Stack, purse: Term) -> Term {
        purse.op(Op::Add, self.stake(stack))
    }

    fn game_facts(&self, declared: &Declaration) -> Vec<(Fact, Range)> {
        let fact = |(name, bounds): &(&str, Bounds)| {
            Some((Fact::Story(Read::Game(self.story.catalog.game_facts.find(name)?)), bounds.into()))
        };
        declared.facts.iter().filter_map(fact).collect()
    }

    pub fn start_game(&mut self, stack: Stack, id: StepId, play: &Play) -> Next {
        let (span, declared) = (self.story.steps[id].span, play.declaration(&self.story.catalog));
        self.fail_if(self.game(stack).is_some(), Code::Runtime, span);
        for (_, given) in &play.with {
            for number in if let Given::Numbers(numbers) = given { &numbers[..] } else { &[] } {
                self.work_out(stack, Some(number));
            }
        }
        if let Some(wanted) = &declared.fighters {
            let is_wrong = self.party_size().op(Op::Less, *wanted.start());
            let can_overflow = self.fighters().count() as i64 > *wanted.end();
            let is_crowded = self.party_size().op(Op::Greater, *wanted.end()).and(can_overflow);
            self.fail_if(is_wrong.op(Op::Or, is_crowded), Code::Runtime, span);
        }
        self.fail_if(Term::PERHAPS.and(declared.may_refuse), Code::Runtime, span);
        self.assign(SCORE, 0);
        for (fact, bounds) in self.game_facts(&declared) {
            self.assign(fact, bounds.high);
        }
        for nth in 0..play.during.len() {
            self.assign(Fact::Fired(nth), false);
        }
        let stack = self.push(stack, Pending::Game(id));
        self.test_during(stack, id, play, 0)
    }

    /// Goes on to test an entry of `during`, or after the last to the game's prompt.
    pub fn test_during(&mut self, stack: Stack, id: StepId, play: &Play, nth: usize) -> Next {
        if let Some(condition) = play.during.get(nth).and_then(|entry| entry.condition.as_ref()) {
            self.check(stack, &condition.expr, condition.span, &Term::from(Fact::Fired(nth)).not());
        }
        Next::at(stack, id, Phase::During(nth))
    }

    pub fn add_during_test(&mut self, point: PointId, stack: Stack, id: StepId, nth: usize) {
        let (Some(play), Some(declared)) = (self.story.play(id), self.declared(id)) else { return };
        let Some(entry) = play.during.get(nth) else {
            let least_bet = declared.wager.as_ref().map(|wager| Term::Within((&wager.least_bet).into()));
            let is_broke = least_bet.map_or(false.into(), |least| Term::from(GOLD).op(Op::Less, least));
            self.edge(point, Means::Course, is_broke.clone().not(), |_| Next::at(stack, id, Phase::Prompt));
            return self
                .edge(point, Means::Course, is_broke, |builder| builder.conclude(stack, id, &declared, Outcome::Lose));
        };
        let is_due = Term::from(Fact::Fired(nth)).not().and(self.condition(stack, entry.condition.as_ref()));
        self.edge(point, Means::Course, is_due.clone(), |builder| {
            let above = builder.push_call(stack, Pending::Call(id, entry.outcome), id);
            let next = builder.branch(above, id, Some(entry.body));
            builder.assign(Fact::Fired(nth), true);
            next
        });
        self.edge(point, Means::Course, is_due.not(), |builder| builder.test_during(stack, id, play, nth + 1));
    }

    /// The edges from a game's prompt.
    pub fn add_moves(&mut self, point: PointId, stack: Stack, id: StepId) {
        let (Some(play), Some(declared)) = (self.story.play(id), self.declared(id)) else { return };
        for (outcome, scores) in declared.results.iter().filter(|(outcome, _)| !play.is_fatal(*outcome)) {
            self.edge(point, Means::Course, true, |builder| {
                builder.score(&declared, scores);
                builder.conclude(stack, id, &declared, *outcome)
            });
        }
        // What happens on the way to the end matters only to steps that run before it.
        let is_watched = !play.during.is_empty() || !self.story.cheats.is_empty();
        self.edge(point, Means::Extra, is_watched && declared.trades.is_empty(), |builder| {
            builder.score(&declared, &declared.running_score);
            for (fact, bounds) in builder.game_facts(&declared) {
                builder.add(Effect::Choose(fact, Box::new([bounds.low.into(), bounds.high.into()])));
            }
            builder.test_during(stack, id, play, 0)
        });
        self.edge(point, Means::Doubtful, declared.wounds, |builder| {
            builder.wound();
            builder.test_during(stack, id, play, 0)
        });
        for &(item, _) in &declared.uses_up {
            self.edge(point, Means::Doubtful, self.has_spare(item), |builder| {
                builder.give(item, Op::Subtract, 1);
                builder.test_during(stack, id, play, 0)
            });
        }
        for trade in &declared.trades {
            let can_pay = if trade.gold < 0 { Term::from(GOLD).op(Op::AtLeast, -trade.gold) } else { true.into() };
            let has_it = if trade.count < 0 { self.has_spare(trade.item) } else { true.into() };
            self.edge(point, Means::Extra, can_pay.and(has_it), |builder| {
                let count = Fact::Story(Read::Count(trade.item));
                for (fact, change) in [(count, trade.count), (GOLD, trade.gold), (SCORE, trade.score)] {
                    builder.assign(fact, Term::from(fact).op(Op::Add, change));
                }
                builder.test_during(stack, id, play, 0)
            });
        }
    }

    /// Brings the score to any of `scores`, and in a game for gold the purse with it.
    fn score(&mut self, declared: &Declaration, scores: &Bounds) {
        let mut choose = |fact, [low, high]: [Term; 2]| match declared.is_vague {
            true => self.assign(fact, Term::Within(Range::ANY).op(Op::Max, low).op(Op::Min, high)),
            false => self.add(Effect::Choose(fact, Box::new([low, high]))),
        };
        let [low, high] = [*scores.start(), *scores.end()].map(Term::from);
        if declared.wager.is_some() {
            let [low, high] = [low, high].map(|bound| bound.op(Op::Subtract, SCORE));
            let all_lost = Term::from(0).op(Op::Subtract, GOLD);
            choose(Fact::Scratch(0), [low.op(Op::Max, all_lost.clone()), high.op(Op::Max, all_lost)]);
            self.assign(GOLD, Term::from(GOLD).op(Op::Add, Fact::Scratch(0)));
            self.assign(SCORE, Term::from(SCORE).op(Op::Add, Fact::Scratch(0)));
        } else if declared.trades.is_empty() {
            choose(SCORE, [low, high]);
        }
    }

    /// Ends the running game after a cheat or `during`, if it has such an outcome.
    pub fn end_from_within(&mut self, stack: Stack, outcome: Outcome) -> Option<Next> {
        let (id, _) = self
            .game(stack)
            .filter(|&(id, _)| self.story.game(id).is_some_and(|game| game.outcomes.contains(&outcome)))?;
        Some(self.conclude(stack, id, &self.declared(id)?, outcome))
    }

    fn conclude(&mut self, stack: Stack, id: StepId, declared: &Declaration, outcome: Outcome) -> Next {
        let (Some(play), Some((_, outside))) = (self.story.play(id), self.game(stack)) else { return Next::OVER };
        self.add(Effect::Stop(Goal::GameOver, play.is_fatal(outcome).into()));
        if play.game.is_deadly {
            self.raise_the_fallen();
        }
        if outcome == Outcome::Win {
            self.assign(GOLD, Term::from(GOLD).op(Op::Add, declared.reward.gold));
            for &(item, percent) in declared.reward.drops.iter().filter(|(_, percent)| *percent > 0) {
                let count = Term::from(Read::Count(item));
                let bounds = [count.clone().op(Op::Add, percent / 100), count.op(Op::Add, 1)];
                self.add(Effect::Choose(Fact::Story(Read::Count(item)), Box::new(bounds)));
            }
            if declared.reward.xp > 0 {
                self.set_stat(outside, None, Stat::Xp, |xp| xp.op(Op::Add, declared.reward.xp));
            }
        }
        self.branch(outside, id, play.branch(outcome))
    }
}
