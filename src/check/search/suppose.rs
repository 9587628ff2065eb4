//! Ways that a game declares it can go, and that real play has not found. No route can spell them out.

use std::sync::Arc;

use super::attempts::{Attempt, FEW, Focus, samples};
use super::{Reach, Search, Way};
use crate::check::model::{Fact, Range};
use crate::play::controller::{Action, State, Supposition};
use crate::rules::expr::{Env, Expr, Op, Read, Stat, Value};
use crate::rules::games::GameMoment;
use crate::rules::games::{Declaration, FactValues, Outcome};
use crate::story::Condition;

/// How many questions have their answers mixed however many that makes, and the most mixes that are tried.
const MIXED: usize = 3;
const CASES: usize = 48;

/// Other answers to some questions.
type Case = Vec<(Read, Value)>;

fn with(case: &Case, answer: (Read, Value)) -> Case {
    [&case[..], &[answer]].concat()
}

/// The parts of a condition that must all hold.
fn conjuncts(condition: &Expr) -> Vec<&Expr> {
    match condition {
        Expr::Binary(Op::And, sides) => sides.iter().flat_map(conjuncts).collect(),
        _ => vec![condition],
    }
}

struct Supposing<'a, E>(&'a E, &'a Case);

impl<E: Env> Env for Supposing<'_, E> {
    fn read(&self, read: Read) -> Value {
        self.1
            .iter()
            .find(|(known, _)| *known == read)
            .map_or_else(|| self.0.read(read), |(_, value)| value.clone())
    }
}

/// A game at some point of its course.
#[derive(Clone, Copy)]
struct Course<'c> {
    state: &'c State,
    declared: &'c Declaration,
    /// The outcome that it is about to end in.
    ending: Option<Outcome>,
}

impl Search<'_> {
    /// Some of the answers that play can bring to a question: none if it leaves that alone.
    fn answers_to(
        &self,
        Course {
            state,
            declared,
            ending,
        }: Course,
        read: Read,
        cuts: &[i64],
    ) -> Vec<Value> {
        let (world, catalog) = (&state.now.world, &self.story.catalog);
        let range = match read {
            Read::Score => ending.map_or(Some(Range::from(&declared.running_score)), |outcome| {
                Self::scores(state, declared, outcome)
            }),
            Read::Game(fact) => {
                let found = declared
                    .facts
                    .iter()
                    .find(|known| catalog.game_facts.find(&known.name, known.first.kind()) == Some(fact));
                match found.map(|found| if ending.is_some() { &found.last } else { &found.running }) {
                    Some(FactValues::Numbers(bounds)) => Some(bounds.into()),
                    Some(FactValues::Words(words)) => {
                        return words
                            .iter()
                            .rev()
                            .map(|word| Value::Text(word.as_str().into()))
                            .collect();
                    }
                    Some(FactValues::AnyText) => return self.texts_compared_with(read),
                    Some(FactValues::Kept(_)) | None => None,
                }
            }
            Read::Gold if declared.wager.is_some() => {
                let (net, base) = (
                    &declared.running_score,
                    world.gold - self.scene.env(state).read(Read::Score).number(),
                );
                Some(Range::new(
                    base.saturating_add(*net.start()).max(0),
                    base.saturating_add(*net.end()).max(0),
                ))
            }
            Read::Stat(who, stat @ (Stat::Hp | Stat::Mp)) if declared.wounds && world.party.contains(&who) => Some(
                Range::new(i64::from(stat == Stat::Hp), world.members[who].get(stat).max(1)),
            ),
            _ => None,
        };
        let kind = world.read(catalog, read).kind();
        range
            .into_iter()
            .flat_map(|range| samples(range, FEW, cuts.iter().copied()))
            .map(|number| kind.value_of(number))
            .collect()
    }

    /// The texts that stand in the expressions which ask a question, and one that does not.
    fn texts_compared_with(&self, read: Read) -> Vec<Value> {
        let mut texts = vec![Value::Text("\u{2026}".into())];
        for expr in self
            .story
            .expressions()
            .into_iter()
            .filter(|expr| expr.reads().contains(&read))
        {
            expr.walk(&mut |part| texts.extend(part.constant().filter(|value| matches!(value, Value::Text(_)))));
        }
        texts.sort();
        texts.dedup();
        texts
    }

    /// The ways for the game to go in which a condition holds: one, or more if they differ in facts that matter.
    fn cases(&self, course: Course, condition: Option<&Condition>, focus: &Focus) -> Vec<Case> {
        let (env, mut cuts) = (self.scene.env(course.state), Vec::new());
        let condition: Option<&Expr> = condition.map(|condition| &condition.expr);
        if let Some(condition) = condition {
            condition.walk(&mut |part| {
                cuts.extend(
                    part.value(&env)
                        .into_iter()
                        .flat_map(|value| [value.number(), value.number().saturating_add(1)]),
                )
            });
        }
        let facts = self.story.catalog.game_facts.ids().map(Read::Game).chain([Read::Score]);
        let followed: Vec<Read> = facts.filter(|&read| (focus.follows)(Fact::Story(read))).collect();
        let holds = |case: &Case| {
            condition.is_none_or(|condition| condition.value(&Supposing(&env, case)).is_ok_and(|value| value.holds()))
        };
        let parts = condition.map(conjuncts).unwrap_or_default();
        let (mut cases, mut mixed, mut unmixed) = (vec![Case::new()], Vec::new(), Vec::new());
        for read in condition
            .into_iter()
            .flat_map(Expr::reads)
            .chain(followed.iter().copied())
        {
            let answers = self.answers_to(course, read, &[&cuts[..], &(focus.cuts)(Fact::Story(read))].concat());
            if answers.is_empty() || mixed.contains(&read) {
                continue;
            }
            // Weeding out answers here leaves room to mix more questions.
            let on_it_alone = parts
                .iter()
                .filter(|part| part.reads().iter().all(|&asked| asked == read));
            let fits = |answer: &(Read, Value)| {
                let case = vec![answer.clone()];
                on_it_alone
                    .clone()
                    .all(|part| part.value(&Supposing(&env, &case)).is_ok_and(|value| value.holds()))
            };
            let answers: Case = answers
                .into_iter()
                .map(|answer| (read, answer))
                .filter(fits)
                .take(CASES)
                .collect();
            if mixed.len() < MIXED || cases.len() * answers.len() <= CASES {
                let with_each = |case: &Case| Vec::from_iter(answers.iter().map(|answer| with(case, answer.clone())));
                cases = cases.iter().flat_map(with_each).collect();
                mixed.push(read);
            } else {
                unmixed.extend(answers);
            }
        }
        cases.retain(holds);
        cases.truncate(if followed.is_empty() { 1 } else { CASES });
        // The facts that there was no room to mix are changed one at a time.
        let singly = cases
            .first()
            .into_iter()
            .flat_map(|case| unmixed.iter().map(|answer| with(case, answer.clone())));
        let singly: Vec<Case> = singly.filter(holds).take(CASES).collect();
        [cases, singly].concat()
    }

    /// The supposition of a case. Only the game's own answers are kept: the party's are seen once, by [`Way::Fire`].
    fn supposition(
        Course {
            state,
            declared,
            ending,
        }: Course,
        mut facts: Case,
        moments: &'static [GameMoment],
    ) -> Way {
        let score = facts
            .iter()
            .find(|(read, _)| *read == Read::Score)
            .map(|(_, score)| score.number());
        let ending = ending.and_then(|outcome| {
            let (scores, so_far) = (Self::scores(state, declared, outcome)?, state.game()?.game.score());
            Some((outcome, score.unwrap_or(so_far).clamp(scores.low, scores.high)))
        });
        facts.retain(|(read, _)| matches!(read, Read::Game(_)) || *read == Read::Score && declared.wager.is_none());
        Way::Suppose(Arc::new(Supposition { facts, moments, ending }))
    }

    /// What could make an entry fire, open an action, or give the facts that matter other values.
    pub(super) fn suppositions(&self, state: &State, focus: &Focus) -> Vec<Attempt> {
        let (Some(play), Some(running), true) =
            (self.scene.playing(state), state.game(), focus.reach >= Reach::Assumed)
        else {
            return Vec::new();
        };
        let (declared, mut attempts) = (
            &play.declaration_with(&running.settings, &self.story.catalog),
            Vec::new(),
        );
        let (course, env) = (
            Course {
                state,
                declared,
                ending: None,
            },
            self.scene.env(state),
        );
        let ending_in = |outcome| Course {
            ending: Some(outcome),
            ..course
        };
        let is_worth_it = |body, repeats: bool| (repeats || !running.fired.contains(&body)) && (focus.sets_off)(body);
        for (nth, entry) in play
            .during
            .iter()
            .enumerate()
            .filter(|(_, entry)| is_worth_it(entry.body, entry.repeats))
        {
            let at_the_end = declared
                .last_moments
                .iter()
                .filter(|&&(outcome, _)| declared.scores(outcome).is_some());
            let times = declared
                .moments
                .iter()
                .map(|&moments| (course, moments))
                .chain(at_the_end.map(|&(outcome, moments)| (ending_in(outcome), moments)));
            let heard = times.filter(|(course, moments)| entry.hears(moments, course.ending.is_some()));
            for (course, moments) in heard.chain((!entry.is_timed()).then_some((course, &[][..]))) {
                for case in self.cases(course, entry.condition.as_ref(), focus) {
                    let is_of_the_game = |(read, value): &(Read, Value)| {
                        matches!(read, Read::Game(_))
                            || *read == Read::Score && declared.wager.is_none()
                            || env.read(*read) == *value
                    };
                    attempts.push(Attempt::Way(if case.iter().all(is_of_the_game) {
                        Self::supposition(course, case, moments)
                    } else {
                        Way::Fire(nth)
                    }));
                }
            }
        }
        for (nth, action) in play
            .actions
            .iter()
            .enumerate()
            .filter(|(_, action)| is_worth_it(action.option.body, !action.option.once))
        {
            let cases = self
                .cases(course, action.option.condition.as_ref(), focus)
                .into_iter()
                .filter(|case| !case.is_empty());
            attempts.extend(cases.map(|case| Attempt::Both(Self::supposition(course, case, &[]), Action::Choose(nth))));
        }
        let is_followed = play
            .last_facts
            .iter()
            .any(|&fact| (focus.follows)(Fact::Story(Read::Game(fact))));
        for &(outcome, _) in declared
            .results
            .iter()
            .filter(|(outcome, _)| is_followed && !play.is_fatal(*outcome))
        {
            let cases = self.cases(ending_in(outcome), None, focus).into_iter();
            attempts.extend(cases.map(|case| Attempt::Way(Self::supposition(ending_in(outcome), case, &[]))));
        }
        attempts
    }
}
