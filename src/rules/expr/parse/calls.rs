//! Calls of the built-in functions.

use std::ops::Range;

use super::{ExprParser, TypedExpr};
use crate::base::diagnostic::{Code, Flaw, did_you_mean};
use crate::base::id::ItemId;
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

/// The id that a function is given.
struct WrittenId {
    name: String,
    range: Range<usize>,
    /// Its bytes without any quotes.
    name_range: Range<usize>,
}

impl WrittenId {
    fn unknown(&self, (message, hint): (String, String)) -> Flaw {
        Flaw::new(Code::UnknownName, self.range.clone(), message, hint)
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
            "found" => self.found_call(&call),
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
            expr: count.expr.above_zero(),
            kind: Type::Flag,
            range: count.range,
        })
    }

    /// Parses `found(group)`, which is short for a sum over the group's items.
    fn found_call(&mut self, call: &OpenCall) -> Result<TypedExpr, Flaw> {
        let id = self.written_id(call.function)?;
        let (group, items) = self.scope.group(&id.name).map_err(|miss| id.unknown(miss))?;
        let expr = different_items(items);
        self.record_mention(id.name_range, Referent::Group(group));
        Ok(TypedExpr {
            expr,
            kind: Type::Number,
            range: call.start..self.closing_parenthesis()?,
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

    /// Parses and resolves an id of some kind.
    fn id_argument(&mut self, function: &str, kind: NameKind) -> Result<Read, Flaw> {
        let id = self.written_id(function)?;
        let read = self.scope.question(kind, &id.name).map_err(|miss| id.unknown(miss))?;
        if let Some(referent) = Referent::of(read) {
            self.record_mention(id.name_range, referent);
        }
        Ok(read)
    }

    /// Parses an id, which may be bare or quoted.
    fn written_id(&mut self, function: &str) -> Result<WrittenId, Flaw> {
        let (token, range) = self.take_token();
        let (name, name_range) = match token {
            Token::Word(id) => (id.to_owned(), range.clone()),
            Token::Text(id) => (id, range.start + 1..range.end - 1),
            _ => {
                let message = format!("`{function}` needs an id");
                let hint = format!("write it like `{function}(some_id)`");
                return Err(Flaw::new(Code::Expression, range, message, hint));
            }
        };
        Ok(WrittenId {
            name,
            range,
            name_range,
        })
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

/// How many of some items the party has any of. The sum is split in halves, so that a large group does not nest deep.
fn different_items(items: &[ItemId]) -> Expr {
    let number = |number| Expr::Value(Value::Number(number));
    match *items {
        [] => number(0),
        [item] => Expr::binary(Op::Min, Expr::Read(Read::Count(item)), number(1)),
        _ => {
            let (first, second) = items.split_at(items.len() / 2);
            Expr::binary(Op::Add, different_items(first), different_items(second))
        }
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
