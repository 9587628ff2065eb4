//! The values that each fact might have at one point, and what expressions make of them.

use std::rc::Rc;

use super::{Env, Prover};
use crate::check::explore::facts::{self};
use crate::check::explore::values::Values;
use crate::expr::{Expr, Op, QUEST_STATES, Read, Type, Value};
use crate::id::PlaceId;
use crate::story::Condition;
use crate::world::World;

impl Prover<'_> {
    pub(super) fn exactly(&self, world: &World) -> Env {
        let value = |fact: &facts::Fact| {
            if fact.read == facts::stats() {
                Values::ANY_COUNT
            } else {
                Values::of([world.read(&self.story.catalog, fact.read)])
            }
        };
        Rc::new(self.facts.all[..self.followed].iter().map(value).collect())
    }

    pub(super) fn anything(&self, read: Read) -> Values {
        match (read, facts::value(self.story, &self.story.opening, read).kind()) {
            (Read::Quest(_), _) => Values::of(QUEST_STATES.map(|state| Value::Text(state.into()))),
            (_, Type::Flag) => Values::any_flag(),
            (_, Type::Text) => Values::AnyText,
            (Read::Var(_) | Read::Score, _) => Values::ANY_NUMBER,
            _ => Values::ANY_COUNT,
        }
    }

    /// Stats are not followed: equipment and battles change them behind the story's back.
    pub(super) fn slot(&self, read: Read) -> Option<usize> {
        self.facts.number(read).filter(|&fact| fact < self.followed && !matches!(read, Read::Stat(..) | Read::Game(_)))
    }

    pub(super) fn get(&self, env: &Env, read: Read) -> Values {
        self.slot(read).map_or_else(|| self.anything(read), |fact| env[fact].clone())
    }

    pub(super) fn set(&self, env: &mut Env, read: Read, values: Values) {
        if let Some(fact) = self.slot(read).filter(|&fact| env[fact] != values) {
            Rc::make_mut(env)[fact] = values;
        }
    }

    pub(super) fn forget(&self, env: &mut Env, reads: impl IntoIterator<Item = Read>) {
        reads
            .into_iter()
            .filter(|&read| self.slot(read).is_some())
            .for_each(|read| self.set(env, read, self.anything(read)));
    }

    /// Changes a count or the purse, which stop at 0.
    pub(super) fn count(&self, env: &mut Env, read: Read, op: Op, by: &Values) {
        let changed = self.get(env, read).apply(op, by).apply(Op::Max, &Values::of([Value::Number(0)]));
        self.set(env, read, if changed.is_empty() { Values::ANY_COUNT } else { changed });
    }

    pub(super) fn visit(&self, env: &mut Env, place: PlaceId) {
        if self.slot(Read::Visits(place)).is_some() {
            self.count(env, Read::Visits(place), Op::Add, &Values::of([Value::Number(1)]));
        }
    }

    pub(super) fn evaluate(&self, env: &Env, expr: &Expr) -> Values {
        match expr {
            Expr::Value(value) => Values::of([value.clone()]),
            Expr::Read(read) => self.get(env, *read),
            Expr::Not(inner) => self.evaluate(env, inner).apply(Op::Equal, &Values::of([Value::Flag(false)])),
            Expr::Binary(op @ (Op::And | Op::Or), sides) => {
                let parts = sides.each_ref().map(|side| self.evaluate(env, side));
                // The left side alone may decide it, even where the right would be a fault.
                let decisive = *op == Op::Or;
                let decided = Values::of(parts[0].may_be(decisive).then_some(Value::Flag(decisive)));
                if parts[0].may_be(!decisive) { decided.join(&parts[1], false) } else { decided }
            }
            Expr::Binary(op, sides) => self.evaluate(env, &sides[0]).apply(*op, &self.evaluate(env, &sides[1])),
            Expr::If(parts) => {
                let test = self.evaluate(env, &parts[0]);
                let taken =
                    [(true, &parts[1]), (false, &parts[2])].into_iter().filter(|&(truth, _)| test.may_be(truth));
                taken.fold(Values::of([]), |all, (_, part)| all.join(&self.evaluate(env, part), false))
            }
        }
    }

    /// The values for which a condition comes out as `truth`; `None` if it cannot.
    pub(super) fn assume(&self, mut env: Env, expr: &Expr, truth: bool) -> Option<Env> {
        match expr {
            Expr::Not(inner) => return self.assume(env, inner, !truth),
            Expr::Binary(op @ (Op::And | Op::Or), sides) if (*op == Op::And) == truth => {
                return self.assume(self.assume(env, &sides[0], truth)?, &sides[1], truth);
            }
            _ if !self.evaluate(&env, expr).may_be(truth) => return None,
            Expr::Read(read) => self.set(&mut env, *read, Values::of([Value::Flag(truth)])),
            Expr::Binary(Op::And | Op::Or, _) => {}
            Expr::Binary(op, sides) => {
                if let Expr::Read(read) = sides[0] {
                    let narrowed = self.get(&env, read).satisfying(*op, truth, &self.evaluate(&env, &sides[1]));
                    self.set(&mut env, read, narrowed);
                }
            }
            _ => {}
        }
        Some(env)
    }

    /// The values for which a condition holds, and those for which it fails.
    pub(super) fn split(&self, env: &Env, condition: Option<&Condition>) -> (Option<Env>, Option<Env>) {
        condition.map_or((Some(env.clone()), None), |condition| {
            (self.assume(env.clone(), &condition.expr, true), self.assume(env.clone(), &condition.expr, false))
        })
    }
}
