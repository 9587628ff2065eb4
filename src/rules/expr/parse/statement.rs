//! The statements of a `set`: a target, a sign such as `+=`, and an expression.

use std::ops::Range;

use super::ExprParser;
use super::resolve::resolve_stat;
use crate::base::diagnostic::{Code, Flaw};
use crate::rules::expr::token::Token;
use crate::rules::expr::{Assignment, Op, Read, Stat, Target, Type};

impl ExprParser<'_> {
    /// Parses the whole source as one statement.
    pub(super) fn assignment(&mut self) -> Result<Assignment, Flaw> {
        let (first, name_range) = self.take_token();
        let Token::Word(name) = first else {
            return Err(malformed_statement(name_range));
        };
        let (sign, sign_range) = self.take_token();
        let op = match sign {
            Token::Sign("=") => None,
            Token::Sign("+=") => Some(Op::Add),
            Token::Sign("-=") => Some(Op::Subtract),
            Token::Sign("*=") => Some(Op::Multiply),
            _ => return Err(malformed_statement(sign_range)),
        };
        let (target, kind) = self.resolve_target(name, name_range)?;
        if let Some(op) = op
            && !can_update(kind, op)
        {
            let sign = &self.source[sign_range.clone()];
            let message = format!("`{name}` is {}, so `{sign}` cannot change it", kind.name());
            let hint = "use `=`, or start the variable as a number";
            return Err(Flaw::new(Code::Type, sign_range, message, hint));
        }
        let value = self.expression_to_end()?;
        self.require(&value, kind)?;
        Ok(Assignment::new(target, op, value.expr))
    }

    /// Resolves the name on the left of a statement, and returns it with the type that it takes.
    fn resolve_target(&mut self, name: &str, range: Range<usize>) -> Result<(Target, Type), Flaw> {
        let cannot_be_set =
            |hint: &str| Flaw::new(Code::Expression, range.clone(), format!("`{name}` cannot be set"), hint);
        if self.scope.definition(name).is_some() {
            let hint = "a definition is worked out from other values; set those, or move it to `vars`";
            return Err(cannot_be_set(hint));
        }
        let (target, kind) = if let Some(stat) = name.strip_prefix("party.") {
            (Target::Stat(None, resolve_stat(stat, range.end)?), Type::Number)
        } else {
            let (read, kind) = self.resolve_read(name, range.clone())?;
            let target = match read {
                Read::Var(variable) => Target::Var(variable),
                Read::Gold => Target::Gold,
                Read::Stat(who, stat) => Target::Stat(Some(who), stat),
                Read::Game(fact) if self.scope.can_set(name) => Target::Game(fact),
                _ => return Err(cannot_be_set("the engine keeps this one; use a variable of your own")),
            };
            (target, kind)
        };
        if let Target::Stat(_, Stat::Level) = target {
            return Err(cannot_be_set("levels follow from experience: add to `.xp`"));
        }
        Ok((target, kind))
    }
}

/// Whether a value of the type `kind` can be changed by the compound sign for `op`, such as `+=`.
fn can_update(kind: Type, op: Op) -> bool {
    match kind {
        Type::Number => true,
        Type::Text => op == Op::Add,
        Type::Flag => false,
    }
}

fn malformed_statement(range: Range<usize>) -> Flaw {
    let hint = "write it like `trust = 3` or `trust += 1`; the signs are =, +=, -= and *=";
    Flaw::new(Code::Expression, range, "`set` needs a name, a sign and a value", hint)
}
