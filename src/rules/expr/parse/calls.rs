//! Calls of the built-in functions.

use std::ops::Range;

use super::{ExprParser, TypedExpr};
use crate::base::diagnostic::{Code, Flaw, did_you_mean};
use crate::rules::expr::names::{ID_FUNCTIONS, VALUE_FUNCTIONS};
use crate::rules::expr::token::Token;
use crate::rules::expr::{Expr, NameKind, Op, Read, Referent, Type, Value};

/// A call whose name and `(` have been consumed.
struct OpenCall<'a> {
    function: &'a str,
    /// The offset of the function's name in the source.
    start: usize,
}

impl OpenCall<'_> {
    /// The fault of a call that ends at the offset `end` and has too few or too many arguments.
    fn wrong_argument_count(&self, end: usize, parameters: &str) -> Flaw {
        let function = self.function;
        let message = format!("`{function}` is given the wrong number of values");
        let hint = format!("write `{function}({parameters})`");
        Flaw::new(Code::Expression, self.start..end, message, hint)
    }
}

impl ExprParser<'_> {
    /// Parses the rest of a call of `function`, whose name stands at `name_range` and whose `(` has been consumed.
    pub(super) fn call(&mut self, function: &str, name_range: Range<usize>) -> Result<TypedExpr, Flaw> {
        let call = OpenCall {
            function,
            start: name_range.start,
        };
        match function {
            "has" => self.has_call(&call),
            "count" => self.id_call(&call, NameKind::Item, Type::Number),
            "visits" => self.id_call(&call, NameKind::Place, Type::Number),
            "in_party" => self.id_call(&call, NameKind::Character, Type::Flag),
            "quest" => self.id_call(&call, NameKind::Quest, Type::Text),
            "reached" => self.id_call(&call, NameKind::Ending, Type::Flag),
            "if" => self.if_call(&call),
            "min" => self.binary_call(&call, Op::Min, "a, b"),
            "max" => self.binary_call(&call, Op::Max, "a, b"),
            "random" if self.allows_random => self.binary_call(&call, Op::Random, "low, high"),
            "random" => Err(misplaced_random(name_range)),
            _ => Err(unknown_function(function, name_range)),
        }
    }

    /// Parses `has(item)`, which is short for `count(item) > 0`.
    fn has_call(&mut self, call: &OpenCall) -> Result<TypedExpr, Flaw> {
        let count = self.id_call(call, NameKind::Item, Type::Number)?;
        Ok(TypedExpr {
            expr: Expr::binary(Op::Greater, count.expr, Expr::Value(Value::Number(0))),
            kind: Type::Flag,
            range: count.range,
        })
    }

    /// Parses a call of a function that takes one id of the kind `takes`.
    fn id_call(&mut self, call: &OpenCall, takes: NameKind, returns: Type) -> Result<TypedExpr, Flaw> {
        let read = self.id_argument(call.function, takes)?;
        let end = self.closing_parenthesis()?;
        Ok(TypedExpr {
            expr: Expr::Read(read),
            kind: returns,
            range: call.start..end,
        })
    }

    /// Parses and resolves an id, which may be bare or quoted.
    fn id_argument(&mut self, function: &str, kind: NameKind) -> Result<Read, Flaw> {
        let (token, range) = self.take_token();
        let (id, range_without_quotes) = match &token {
            Token::Word(id) => (*id, range.clone()),
            Token::Text(id) => (id.as_str(), range.start + 1..range.end - 1),
            _ => {
                let hint = format!("write it like `{function}(some_id)`");
                return Err(Flaw::new(
                    Code::Expression,
                    range,
                    format!("`{function}` needs an id"),
                    hint,
                ));
            }
        };
        let found = self.scope.question(kind, id);
        let read = found.map_err(|(message, hint)| Flaw::new(Code::UnknownName, range, message, hint))?;
        if let Some(referent) = Referent::of(read) {
            self.record_mention(range_without_quotes, referent);
        }
        Ok(read)
    }

    /// Parses a call of a function of two numbers. `parameters` names them in the hint for a wrong call.
    fn binary_call(&mut self, call: &OpenCall, op: Op, parameters: &str) -> Result<TypedExpr, Flaw> {
        let arguments = self.value_arguments()?;
        let end = self.closing_parenthesis()?;
        let Ok([left, right]) = <[TypedExpr; 2]>::try_from(arguments) else {
            return Err(call.wrong_argument_count(end, parameters));
        };
        let mut result = self.combine(op, left, right)?;
        result.range = call.start..end;
        Ok(result)
    }

    /// Parses `if(condition, a, b)`. Where `a` is text, `b` may be left out, and is then empty.
    fn if_call(&mut self, call: &OpenCall) -> Result<TypedExpr, Flaw> {
        let mut arguments = self.value_arguments()?;
        let end = self.closing_parenthesis()?;
        let otherwise = if arguments.len() == 3 { arguments.pop() } else { None };
        let Ok([condition, then]) = <[TypedExpr; 2]>::try_from(arguments) else {
            return Err(call.wrong_argument_count(end, "condition, a, b"));
        };
        self.require(&condition, Type::Flag)?;
        let otherwise = match otherwise {
            Some(otherwise) => {
                self.require(&otherwise, then.kind)?;
                otherwise.expr
            }
            None => {
                self.require(&then, Type::Text)?;
                Expr::Value(Type::Text.blank())
            }
        };
        Ok(TypedExpr {
            expr: Expr::If(Box::new([condition.expr, then.expr, otherwise])),
            kind: then.kind,
            range: call.start..end,
        })
    }

    /// Parses one or more expressions with commas between them.
    fn value_arguments(&mut self) -> Result<Vec<TypedExpr>, Flaw> {
        let mut arguments = vec![self.expression()?];
        while self.eat(",") {
            arguments.push(self.expression()?);
        }
        Ok(arguments)
    }
}

fn misplaced_random(range: Range<usize>) -> Flaw {
    let hint = "roll first, as in `set: roll = random(1, 6)`, and use the variable here";
    Flaw::new(Code::Expression, range, "`random` is allowed in `set` only", hint)
}

fn unknown_function(name: &str, range: Range<usize>) -> Flaw {
    let hint = did_you_mean(name, ID_FUNCTIONS.into_iter().chain(VALUE_FUNCTIONS), "");
    Flaw::new(Code::UnknownName, range, format!("there is no function `{name}`"), hint)
}
