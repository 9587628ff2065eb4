//! The entries of `during`, and the author's actions in a game. This mirrors `scene/interludes.rs`.

use super::build::{Builder, Next};
use super::games::Running;
use super::{Fact, GOLD, Means, Pending, Phase, PointId, SCORE, Stack, Term};
use crate::base::id::StepId;
use crate::rules::expr::Op;
use crate::rules::games::GameMoment;
use crate::rules::games::Outcome;
use crate::story::Play;

/// Whether the entry at some place is tested when it is reached.
fn is_due(play: &Play, nth: usize) -> Term {
    match play.during[nth].is_timed() {
        true => Fact::Due(nth).into(),
        false if play.has_timed_entries() => Term::from(Fact::Fired(nth)).not().and(Term::from(Fact::Ending).not()),
        false => Term::from(Fact::Fired(nth)).not(),
    }
}

fn is_unspent(play: &Play, action: usize) -> Term {
    if play.actions[action].option.once {
        Term::from(Fact::Fired(play.during.len() + action)).not()
    } else {
        true.into()
    }
}

/// Whether an entry waits for what comes before anything else.
fn hears_the_opening(Running { play, declared, .. }: Running) -> bool {
    play.during
        .iter()
        .any(|entry| entry.hears(declared.first_moments, false))
}

impl Builder<'_> {
    /// Goes on from the start of a game.
    pub fn begin_interludes(&mut self, game @ Running { stack, id, play, .. }: Running) -> Next {
        let timed = (0..play.during.len())
            .filter(|&nth| play.during[nth].is_timed())
            .map(Fact::Due);
        let others = [
            play.has_timed_entries().then_some(Fact::Ending),
            hears_the_opening(game).then_some(Fact::Begun),
        ];
        for fact in (0..play.interludes().count())
            .map(Fact::Fired)
            .chain(timed)
            .chain(others.into_iter().flatten())
        {
            self.assign(fact, false);
        }
        self.test_during(stack, id, play, 0)
    }

    /// Makes the entries due that wait for some moments, and goes on to test them.
    pub fn hear(&mut self, Running { stack, id, play, .. }: Running, moments: &[GameMoment], is_ending: bool) -> Next {
        for (nth, entry) in play
            .during
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.hears(moments, is_ending))
        {
            self.assign(
                Fact::Due(nth),
                if entry.repeats {
                    true.into()
                } else {
                    Term::from(Fact::Fired(nth)).not()
                },
            );
        }
        self.test_during(stack, id, play, 0)
    }

    /// The edges from the point at which play is about to bring a moment.
    pub fn add_moments(
        &mut self,
        point: PointId,
        game @ Running {
            stack,
            id,
            play,
            declared,
        }: Running,
    ) {
        let is_heard =
            |moments: &[GameMoment], is_ending| play.during.iter().any(|entry| entry.hears(moments, is_ending));
        self.edge(point, Means::Course, true, |_| Next::at(stack, id, Phase::Prompt));
        self.add_losses(point, game, |_| Next::at(stack, id, Phase::Moment));
        for &moments in &declared.moments {
            self.edge(point, Means::Course, is_heard(moments, false), |builder| {
                builder.score(declared, &declared.running_score);
                builder.drift(declared, |fact| &fact.running);
                builder.hear(game, moments, false)
            });
        }
        for (scores, moments) in declared
            .last_moments
            .iter()
            .filter_map(|&(outcome, moments)| Some((declared.scores(outcome)?, moments)))
        {
            self.edge(point, Means::Course, is_heard(moments, true), |builder| {
                builder.score(declared, &scores);
                builder.drift(declared, |fact| &fact.last);
                builder.assign(Fact::Ending, true);
                builder.hear(game, moments, true)
            });
        }
    }

    /// The edges from the point at which a game that was about to end is judged again.
    pub fn add_judgements(
        &mut self,
        point: PointId,
        game @ Running {
            stack,
            id,
            play,
            declared,
        }: Running,
    ) {
        for (outcome, scores) in declared
            .results
            .iter()
            .filter(|(outcome, _)| declared.last_moments.iter().any(|(known, _)| known == outcome))
        {
            let fits = Term::from(SCORE)
                .op(Op::AtLeast, *scores.start())
                .and(Term::from(SCORE).op(Op::AtMost, *scores.end()));
            // A game over is no way out, and leads to nothing else.
            self.edge(point, Means::Course, fits.and(!play.is_fatal(*outcome)), |builder| {
                builder.conclude(game, *outcome)
            });
        }
        self.edge(point, Means::Course, true, |builder| {
            builder.assign(Fact::Ending, false);
            builder.score(declared, &declared.running_score);
            builder.drift(declared, |fact| &fact.running);
            builder.test_during(stack, id, play, 0)
        });
    }

    /// Goes on to test an entry of `during`, or after the last to the game's prompt.
    pub fn test_during(&mut self, stack: Stack, id: StepId, play: &Play, nth: usize) -> Next {
        if let Some(condition) = play.during.get(nth).and_then(|entry| entry.condition.as_ref()) {
            self.check(stack, &condition.expr, condition.span, &is_due(play, nth));
        }
        Next::at(stack, id, Phase::During(nth))
    }

    pub fn add_during_test(&mut self, point: PointId, game @ Running { stack, id, play, .. }: Running, nth: usize) {
        let Some(entry) = play.during.get(nth) else {
            return self.add_ways_on(point, game);
        };
        let fires = is_due(play, nth).and(self.condition(stack, entry.condition.as_ref()));
        let pass = |builder: &mut Self| {
            if entry.is_timed() {
                builder.assign(Fact::Due(nth), false);
            }
        };
        self.edge(point, Means::Course, fires.clone(), |builder| {
            let call = Pending::Call {
                from: id,
                outcome: entry.outcome,
                is_aside: entry.is_aside,
            };
            let above = builder.push_call(stack, call, id);
            let next = builder.branch(above, id, Some(entry.body));
            builder.assign(Fact::Fired(nth), true);
            pass(builder);
            next
        });
        self.edge(point, Means::Course, fires.not(), |builder| {
            pass(builder);
            builder.test_during(stack, id, play, nth + 1)
        });
    }

    /// The edges from the point at which no entry is left to fire.
    fn add_ways_on(
        &mut self,
        point: PointId,
        game @ Running {
            stack,
            id,
            play,
            declared,
        }: Running,
    ) {
        let is_ending = Term::from(Fact::Ending).and(play.has_timed_entries());
        let opens = Term::from(Fact::Begun)
            .not()
            .and(hears_the_opening(game))
            .and(is_ending.clone().not());
        let least_bet = declared
            .wager
            .as_ref()
            .map(|wager| Term::Within((&wager.least_bet).into()));
        let is_broke = least_bet.map_or(false.into(), |least| Term::from(GOLD).op(Op::Less, least));
        let goes_on = is_ending.clone().not().and(opens.clone().not());
        self.edge(
            point,
            Means::Course,
            goes_on.clone().and(is_broke.clone().not()),
            |builder| {
                for (nth, action) in play.actions.iter().enumerate() {
                    builder.offer(stack, &action.option, is_unspent(play, nth));
                }
                Next::at(stack, id, Phase::Prompt)
            },
        );
        self.edge(point, Means::Course, goes_on.and(is_broke), |builder| {
            builder.conclude(game, Outcome::Lose)
        });
        self.edge(point, Means::Course, is_ending, |_| {
            Next::at(stack, id, Phase::Judgement)
        });
        self.edge(point, Means::Course, opens, |builder| {
            builder.assign(Fact::Begun, true);
            builder.score(declared, &declared.running_score);
            builder.hear(game, declared.first_moments, false)
        });
    }

    pub fn add_actions(&mut self, point: PointId, Running { stack, id, play, .. }: Running) {
        for (nth, action) in play.actions.iter().enumerate() {
            let is_open = is_unspent(play, nth).and(self.condition(stack, action.option.condition.as_ref()));
            self.edge(point, Means::Extra, is_open, |builder| {
                let above = builder.push_call(
                    stack,
                    Pending::Call {
                        from: id,
                        outcome: action.outcome,
                        is_aside: false,
                    },
                    id,
                );
                let next = builder.branch(above, id, Some(action.option.body));
                builder.assign(Fact::Fired(play.during.len() + nth), true);
                if let Some(place) = action.option.place {
                    builder.visit(place);
                }
                next
            });
        }
    }
}
