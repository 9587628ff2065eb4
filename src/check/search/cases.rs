//! Finding values, among those that a game declares it can bring about, for which a condition holds.

use super::Search;
use super::attempts::{FEW_VALUES, SearchFocus, samples};
use super::games::DeclaredGame;
use crate::check::model::{Fact, Interval};
use crate::rules::expr::{Env, Expr, Op, Read, Stat, Value};
use crate::rules::games::{FactValues, Outcome, Use};
use crate::story::Condition;

/// How many reads have all their values combined, however many cases that makes.
const ALWAYS_COMBINED: usize = 3;
/// The most combinations that are tried.
const MAX_CASES: usize = 48;

/// Other values for some of what the story can read.
pub(super) type Case = Vec<(Read, Value)>;

/// How far a game is taken to have got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GamePhase {
    Running,
    /// It is about to end in this outcome.
    Ending(Outcome),
}

/// An environment with a case's values in place of its own.
struct CaseEnv<'a, E> {
    case: &'a [(Read, Value)],
    real: &'a E,
}

impl<E: Env> Env for CaseEnv<'_, E> {
    fn read(&self, read: Read) -> Value {
        match self.case.iter().find(|(known, _)| *known == read) {
            Some((_, value)) => value.clone(),
            None => self.real.read(read),
        }
    }
}

/// Whether a condition holds in a case, without a fault.
fn holds_in(condition: &Expr, case: &[(Read, Value)], real: &impl Env) -> bool {
    condition
        .value(&CaseEnv { case, real })
        .is_ok_and(|value| value.holds())
}

/// The parts of a condition that must all hold.
fn conjuncts(condition: &Expr) -> Vec<&Expr> {
    match condition {
        Expr::Binary(Op::And, sides) => sides.iter().flat_map(conjuncts).collect(),
        _ => vec![condition],
    }
}

/// The numbers at which a condition may turn: the present value of each of its parts, and the number after that.
fn turning_points(condition: &Expr, env: &impl Env) -> Vec<i64> {
    let mut numbers = Vec::new();
    condition.walk(&mut |part| {
        if let Ok(value) = part.value(env) {
            numbers.extend([value.number(), value.number().saturating_add(1)]);
        }
    });
    numbers
}

/// Each of some cases with each of some further values.
fn combine(cases: &[Case], values: &[(Read, Value)]) -> Vec<Case> {
    let mut combined = Vec::with_capacity(cases.len() * values.len());
    for case in cases {
        for value in values {
            combined.push([case, std::slice::from_ref(value)].concat());
        }
    }
    combined
}

impl Search<'_> {
    /// The ways for a game to go in which a condition holds: one, or more if they differ in facts that matter.
    pub(super) fn cases(
        &self,
        game: &DeclaredGame,
        phase: GamePhase,
        condition: Option<&Condition>,
        focus: &SearchFocus,
    ) -> Vec<Case> {
        let env = self.scene.env(game.state);
        let mut reads = Vec::new();
        let mut parts = Vec::new();
        let mut turning_at = Vec::new();
        if let Some(condition) = condition {
            reads.extend(condition.expr.reads());
            parts = conjuncts(&condition.expr);
            turning_at = turning_points(&condition.expr, &env);
        }
        let followed = self.followed_game_reads(focus);
        reads.extend(&followed);

        let mut cases = vec![Case::new()];
        let mut combined_reads = Vec::new();
        let mut uncombined_values = Vec::new();
        for read in reads {
            if combined_reads.contains(&read) {
                continue;
            }
            let mut thresholds = (focus.thresholds)(Fact::Story(read));
            thresholds.extend(&turning_at);
            let possible = self.possible_values(game, phase, read, &thresholds);
            if possible.is_empty() {
                continue;
            }
            // Weeding out values here leaves room to combine more reads.
            let values = satisfying(read, possible, &parts, &env);
            if combined_reads.len() < ALWAYS_COMBINED || cases.len() * values.len() <= MAX_CASES {
                cases = combine(&cases, &values);
                combined_reads.push(read);
            } else {
                uncombined_values.extend(values);
            }
        }

        let holds = |case: &Case| condition.is_none_or(|condition| holds_in(&condition.expr, case, &env));
        cases.retain(holds);
        cases.truncate(if followed.is_empty() { 1 } else { MAX_CASES });
        if !cases.is_empty() {
            // The reads that there was no room to combine are changed one at a time, in the first case.
            let variations = combine(&cases[..1], &uncombined_values);
            cases.extend(variations.into_iter().filter(holds).take(MAX_CASES));
        }
        cases
    }

    /// The facts of games, and the score, so far as they are followed.
    fn followed_game_reads(&self, focus: &SearchFocus) -> Vec<Read> {
        let facts = self.story.catalog.game_facts.ids().map(Read::Game);
        let reads = facts.chain([Read::Score]);
        reads.filter(|&read| focus.follows_read(read)).collect()
    }

    /// Some of the values that play can give to a read: none if play leaves that alone.
    fn possible_values(&self, game: &DeclaredGame, phase: GamePhase, read: Read, thresholds: &[i64]) -> Vec<Value> {
        let range = match self.declared_values(game, phase, read) {
            Some(FactValues::Numbers(bounds)) => Some(Interval::from(bounds)),
            Some(FactValues::Words(words)) => {
                let possible = words.iter().rev().filter(|word| self.can_become(game, read, word));
                return possible.map(|word| Value::Text(word.as_str().into())).collect();
            }
            Some(FactValues::AnyText) => return self.texts_compared_with(read),
            Some(FactValues::SetByCommands(_)) => None,
            None => self.range_in_play(game, phase, read),
        };
        let Some(range) = range else { return Vec::new() };
        let kind = game.state.now.world.read(&self.story.catalog, read).kind();
        let numbers = samples(range, FEW_VALUES, thresholds);
        numbers.into_iter().map(|number| kind.value_of(number)).collect()
    }

    /// Whether play can make a fact some word as things stand. What the party lacks cannot be used, and where foes have
    /// to be felled, none falls by supposition.
    fn can_become(&self, game: &DeclaredGame, read: Read, word: &str) -> bool {
        let catalog = &self.story.catalog;
        let Read::Game(fact) = read else { return true };
        let fact = catalog.game_facts.name(fact);
        if let Some(foes) = &game.declared.opposition
            && foes.fallen_fact == fact
            && self.must_fell(game)
        {
            return foes.all().all(|enemy| catalog.enemies.name(enemy) != word);
        }
        let is_meant = |used: &&Use| used.fact == fact && used.means.name(catalog) == word;
        let used = game.declared.uses.iter().find(is_meant);
        used.is_none_or(|used| used.means.is_at_hand(&game.state.now.world, catalog))
    }

    /// What a game declares of a read, if that is one of its facts.
    fn declared_values<'g>(&self, game: &'g DeclaredGame, phase: GamePhase, read: Read) -> Option<&'g FactValues> {
        let Read::Game(id) = read else { return None };
        let known_facts = &self.story.catalog.game_facts;
        let mut declared = game.declared.facts.iter();
        let fact = declared.find(|fact| known_facts.find(&fact.name, fact.first.kind()) == Some(id))?;
        match phase {
            GamePhase::Running => Some(&fact.running),
            GamePhase::Ending(_) => Some(&fact.last),
        }
    }

    /// The numbers that play can make of the score, the purse, or a member's hit points or magic points.
    fn range_in_play(&self, game: &DeclaredGame, phase: GamePhase, read: Read) -> Option<Interval> {
        let world = &game.state.now.world;
        let declared = &game.declared;
        match read {
            Read::Score => match phase {
                GamePhase::Running => Some(Interval::from(&declared.running_score)),
                GamePhase::Ending(outcome) => game.scores(outcome),
            },
            Read::Gold if declared.wager.is_some() => {
                let gold_at_start = world.gold - self.scene.env(game.state).read(Read::Score).number();
                let gold_with = |score: i64| gold_at_start.saturating_add(score).max(0);
                let scores = &declared.running_score;
                Some(Interval::new(gold_with(*scores.start()), gold_with(*scores.end())))
            }
            Read::Stat(who, stat @ (Stat::Hp | Stat::Mp)) if declared.wounds && world.party.contains(&who) => {
                let least = if stat == Stat::Hp { 1 } else { 0 };
                Some(Interval::new(least, world.members[who].get(stat).max(1)))
            }
            _ => None,
        }
    }

    /// The texts that stand in the expressions which make a read, and one that does not.
    fn texts_compared_with(&self, read: Read) -> Vec<Value> {
        let mut texts = vec![Value::Text("\u{2026}".into())];
        for expr in self.story.expressions() {
            if !expr.reads().contains(&read) {
                continue;
            }
            expr.walk(&mut |part| {
                if let Some(text @ Value::Text(_)) = part.constant() {
                    texts.push(text);
                }
            });
        }
        texts.sort();
        texts.dedup();
        texts
    }
}

/// The values of one read that satisfy those parts of a condition which read nothing else.
fn satisfying(read: Read, values: Vec<Value>, parts: &[&Expr], env: &impl Env) -> Vec<(Read, Value)> {
    let mut own_parts = parts.to_vec();
    own_parts.retain(|part| part.reads().iter().all(|&other| other == read));
    let fits = |value: &(Read, Value)| {
        own_parts
            .iter()
            .all(|part| holds_in(part, std::slice::from_ref(value), env))
    };
    let values = values.into_iter().map(|value| (read, value));
    values.filter(fits).take(MAX_CASES).collect()
}
