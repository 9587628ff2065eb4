//! A game as what it declares: any of its results, with any of its scores, after any amount of play.

use super::build::{Builder, Next};
use super::{Effect, Fact, GOLD, Goal, Means, Pending, Phase, PointId, Range, SCORE, Stack, Term};
use crate::base::diagnostic::Code;
use crate::base::id::{GameFactId, StepId};
use crate::rules::expr::{Op, Read, Stat};
use crate::rules::games::{Bounds, Declaration, DeclaredFact, FactValues, GameCommand, Given, Outcome, TURN, Trade};
use crate::story::Play;

/// A game that is running, with what is under way.
#[derive(Clone, Copy)]
pub(super) struct Running<'g> {
    pub stack: Stack,
    pub id: StepId,
    pub play: &'g Play,
    pub declared: &'g Declaration,
}

fn game_fact(fact: GameFactId) -> Fact {
    Fact::Story(Read::Game(fact))
}

impl Builder<'_> {
    pub fn declared(&self, step: StepId) -> Option<Declaration> {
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
        if stake.is(false) {
            GOLD.into()
        } else {
            Term::from(GOLD).op(Op::Subtract, stake).op(Op::Max, 0)
        }
    }

    /// What [`GOLD`] is when the purse is so.
    pub fn with_stake(&self, stack: Stack, purse: Term) -> Term {
        purse.op(Op::Add, self.stake(stack))
    }

    /// The fact that a game declares, if the story ever asks for it.
    fn asked_as(&self, declared: &crate::rules::games::DeclaredFact) -> Option<Fact> {
        let fact = self
            .story
            .catalog
            .game_facts
            .find(&declared.name, declared.first.kind())?;
        self.facts_asked.contains(&fact).then(|| game_fact(fact))
    }

    /// A built-in game's fact of some name, if the story ever asks for it.
    fn asked(&self, name: &str) -> Option<Fact> {
        self.story
            .catalog
            .game_facts
            .first_named(name)
            .filter(|fact| self.facts_asked.contains(fact))
            .map(game_fact)
    }

    /// Lets play bring each of a game's facts to any of its `values`.
    pub fn drift(&mut self, declared: &Declaration, values: fn(&DeclaredFact) -> &FactValues) {
        for declared in &declared.facts {
            match (self.asked_as(declared), values(declared)) {
                (None, _) | (_, FactValues::Kept(_)) => {}
                (Some(fact), FactValues::Numbers(bounds)) => self.choose(fact, bounds),
                (Some(fact), FactValues::AnyText) => self.choose(fact, &(0..=i64::MAX)),
                (Some(fact), FactValues::Words(words)) => {
                    let texts = self.model.texts.terms(words);
                    self.choose(Fact::Scratch(1), &(0..=texts.len() as i64 - 1));
                    self.assign(fact, Term::nth(Fact::Scratch(1), texts));
                }
            }
        }
    }

    fn choose(&mut self, fact: Fact, bounds: &Bounds) {
        self.add(Effect::Choose(
            fact,
            Box::new([(*bounds.start()).into(), (*bounds.end()).into()]),
        ));
    }

    /// Gives the running game a command; if that sets a fact, to `value`.
    pub fn command(&mut self, stack: Stack, command: GameCommand, value: Term) {
        let Some(declared) = self.game(stack).and_then(|(step, _)| self.declared(step)) else {
            return;
        };
        let known = declared
            .after_command
            .iter()
            .find(|(known, _)| *known == command)
            .map_or(&[][..], |(_, facts)| facts);
        let set = if let GameCommand::Set(fact, _) = command {
            Some(self.story.catalog.game_facts.name(fact))
        } else {
            None
        };
        // The one that is set comes first, since its value may be worked out from the others.
        let mut facts: Vec<&DeclaredFact> = declared.facts.iter().collect();
        facts.sort_by_key(|fact| Some(&*fact.name) != set);
        for declared_fact @ DeclaredFact { name, last, .. } in facts {
            let name = &name.as_str();
            let Some(fact) = self.asked_as(declared_fact) else {
                continue;
            };
            let is_touched = set.is_some_and(|set| declared.linked_facts.contains(&(set, name)));
            let new = match (known.iter().find(|(known, _)| known == name), last) {
                (Some(&(_, number)), _) => number.into(),
                (_, FactValues::Kept(bounds)) if set == Some(name) => {
                    value.clone().op(Op::Max, *bounds.start()).op(Op::Min, *bounds.end())
                }
                (_, FactValues::Numbers(bounds)) if set == Some(name) || is_touched => Term::Within(bounds.into()),
                (_, FactValues::Words(_)) if is_touched => Term::Within(Range::COUNT),
                _ => continue,
            };
            self.assign(fact, new);
        }
    }

    pub fn start_game(&mut self, stack: Stack, id: StepId, play: &Play) -> Next {
        let (span, declared) = (self.story.steps[id].span, play.declaration(&self.story.catalog));
        self.fail_if(self.game(stack).is_some(), Code::Runtime, span);
        for (_, given) in &play.with {
            if let Given::Text(text) = given {
                self.show(stack, *text, &true.into());
            }
            for number in if let Given::Numbers(numbers) = given {
                &numbers[..]
            } else {
                &[]
            } {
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
        for DeclaredFact { name, first, .. } in &declared.facts {
            if let Some(fact) = self.asked(name) {
                self.assign(fact, self.model.texts.number(first));
            }
        }
        if declared.is_opaque {
            self.score(&declared, &declared.running_score);
            self.drift(&declared, |fact| &fact.running);
        }
        let stack = self.push(stack, Pending::Game(id));
        self.begin_interludes(Running {
            stack,
            id,
            play,
            declared: &declared,
        })
    }

    /// The edges from a game's prompt.
    pub fn add_moves(
        &mut self,
        point: PointId,
        game @ Running {
            stack,
            id,
            play,
            declared,
        }: Running,
    ) {
        for (outcome, scores) in declared.results.iter().filter(|(outcome, _)| !play.is_fatal(*outcome)) {
            self.edge(point, Means::Course, true, |builder| {
                builder.score(declared, scores);
                if !play.last_facts.is_empty() {
                    builder.drift(declared, |fact| &fact.last);
                }
                builder.conclude(game, *outcome)
            });
        }
        // What happens on the way to the end matters only to steps that run before it.
        let is_watched = play.interludes().next().is_some() || !self.story.cheats.is_empty();
        self.edge(
            point,
            Means::Extra,
            is_watched && declared.trades.is_empty(),
            |builder| {
                builder.score(declared, &declared.running_score);
                builder.drift(declared, |fact| &fact.running);
                builder.test_during(stack, id, play, 0)
            },
        );
        self.add_losses(point, game, |builder| builder.test_during(stack, id, play, 0));
        for &span in &declared.may_fail {
            self.edge(point, Means::Doubtful, true, |builder| {
                builder.fail_if(true, Code::Runtime, span);
                Next::OVER
            });
        }
        let has_moments = play.has_timed_entries() && declared.trades.is_empty();
        self.edge(point, Means::Extra, has_moments, |_| Next::at(stack, id, Phase::Moment));
        for trade in &declared.trades {
            self.add_trade(point, game, trade);
        }
        self.add_actions(point, game);
    }

    /// The edges by which play wounds the party or uses things up, each going on as `then` says.
    pub fn add_losses(&mut self, point: PointId, game: Running, then: impl Fn(&mut Self) -> Next) {
        self.edge(point, Means::Doubtful, game.declared.wounds, |builder| {
            builder.wound();
            then(builder)
        });
        for &(item, _) in &game.declared.uses_up {
            self.edge(point, Means::Doubtful, self.has_spare(item), |builder| {
                builder.give(item, Op::Subtract, 1);
                then(builder)
            });
        }
    }

    fn add_trade(&mut self, point: PointId, game: Running, trade: &Trade) {
        let can_pay = if trade.gold < 0 {
            Term::from(GOLD).op(Op::AtLeast, -trade.gold)
        } else {
            true.into()
        };
        let has_it = if trade.count < 0 {
            self.has_spare(trade.item)
        } else {
            true.into()
        };
        self.edge(point, Means::Extra, can_pay.and(has_it), |builder| {
            let (count, turn) = (Fact::Story(Read::Count(trade.item)), builder.asked(TURN));
            // Several at once are the same as one after another, unless the story counts the trades.
            let quantity = if game.play.has_timed_entries()
                || turn.is_some() && game.play.interludes().next().is_some()
                || !game.play.last_facts.is_empty()
            {
                let most = match trade.gold {
                    _ if trade.count < 0 => Term::from(count).op(Op::Subtract, builder.worn(trade.item)),
                    0.. => trade.most.into(),
                    _ => Term::from(GOLD).op(Op::Divide, -trade.gold),
                };
                builder.add(Effect::Choose(
                    Fact::Scratch(0),
                    Box::new([1.into(), most.op(Op::Min, trade.most).op(Op::Max, 1)]),
                ));
                Term::from(Fact::Scratch(0))
            } else {
                1.into()
            };
            for (fact, change) in [(count, trade.count), (GOLD, trade.gold), (SCORE, trade.score)] {
                builder.assign(
                    fact,
                    Term::from(fact).op(Op::Add, quantity.clone().op(Op::Multiply, change)),
                );
            }
            if let Some(turn) = turn {
                builder.assign(turn, Term::from(turn).op(Op::Add, 1));
            }
            if let Some(fact) = builder.asked(trade.fact) {
                builder.assign(
                    fact,
                    builder.model.texts.place(builder.story.catalog.items.name(trade.item)),
                );
            }
            builder.hear(game, trade.moments, false)
        });
    }

    /// Brings the score to any of `scores`, and in a game for gold the purse with it.
    pub fn score(&mut self, declared: &Declaration, scores: &Bounds) {
        let mut choose = |fact, [low, high]: [Term; 2]| match declared.is_vague {
            true => self.assign(fact, Term::Within(Range::ANY).op(Op::Max, low).op(Op::Min, high)),
            false => self.add(Effect::Choose(fact, Box::new([low, high]))),
        };
        let [low, high] = [*scores.start(), *scores.end()].map(Term::from);
        if declared.wager.is_some() {
            let [low, high] = [low, high].map(|bound| bound.op(Op::Subtract, SCORE));
            let all_lost = Term::from(0).op(Op::Subtract, GOLD);
            choose(
                Fact::Scratch(0),
                [low.op(Op::Max, all_lost.clone()), high.op(Op::Max, all_lost)],
            );
            self.assign(GOLD, Term::from(GOLD).op(Op::Add, Fact::Scratch(0)));
            self.assign(SCORE, Term::from(SCORE).op(Op::Add, Fact::Scratch(0)));
        } else if declared.trades.is_empty() {
            choose(SCORE, [low, high]);
        }
    }

    /// Ends the running game after a cheat, an entry or an action, if it has such an outcome.
    pub fn end_from_within(&mut self, stack: Stack, outcome: Outcome) -> Option<Next> {
        let (id, _) = self.game(stack)?;
        let (play, declared) = (
            self.story
                .play(id)
                .filter(|play| play.game.outcomes.contains(&outcome))?,
            &self.declared(id)?,
        );
        if !play.last_facts.is_empty() && outcome == Outcome::Win {
            // A win that is given may put the game in order, as by felling its foes.
            self.drift(declared, |fact| &fact.last);
        }
        Some(self.conclude(
            Running {
                stack,
                id,
                play,
                declared,
            },
            outcome,
        ))
    }

    pub fn conclude(
        &mut self,
        Running {
            stack,
            id,
            play,
            declared,
        }: Running,
        outcome: Outcome,
    ) -> Next {
        let Some((_, outside)) = self.game(stack) else {
            return Next::OVER;
        };
        self.add(Effect::Stop(Goal::GameOver, play.is_fatal(outcome).into()));
        if play.game.is_deadly {
            self.raise_the_fallen();
        }
        let (reward, any) = (&declared.reward, |bounds: &Bounds| Term::Within(bounds.into()));
        if outcome == Outcome::Win {
            self.assign(GOLD, Term::from(GOLD).op(Op::Add, any(&reward.gold)));
            for &(item, percent) in reward.drops.iter().filter(|(_, percent)| *percent > 0) {
                let count = Term::from(Read::Count(item));
                let bounds = [count.clone().op(Op::Add, percent / 100), count.op(Op::Add, 1)];
                self.add(Effect::Choose(Fact::Story(Read::Count(item)), Box::new(bounds)));
            }
            for &(item, most) in &reward.other_drops {
                self.give(item, Op::Add, any(&(0..=most)));
            }
        }
        if matches!(outcome, Outcome::Win | Outcome::Peace) && *reward.xp.end() > 0 {
            self.set_stat(outside, None, Stat::Xp, |xp| xp.op(Op::Add, any(&reward.xp)));
        }
        for &fact in &play.last_facts {
            self.assign(Fact::Last(id, fact), game_fact(fact));
        }
        self.branch(outside, id, play.branch(outcome))
    }
}
