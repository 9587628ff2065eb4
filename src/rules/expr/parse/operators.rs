//! Operators and their operands, parsed by precedence climbing.

use std::ops::Range;

use super::{ExprParser, TypedExpr};
use crate::base::diagnostic::{Code, Flaw, did_you_mean};
use crate::rules::expr::token::Token;
use crate::rules::expr::{Expr, Op, QUEST_STATES, Read, Type, Value, parse_flag};

/// How tightly an operator binds, from the loosest to the tightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    /// Looser than any operator.
    Lowest,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Negation,
}

/// The operator that `token` is when it stands between two values.
fn infix_operator(token: &Token) -> Option<(Op, Precedence)> {
    match token {
        Token::Word("or") => Some((Op::Or, Precedence::Or)),
        Token::Word("and") => Some((Op::And, Precedence::And)),
        Token::Sign("==") => Some((Op::Equal, Precedence::Comparison)),
        Token::Sign("!=") => Some((Op::Unequal, Precedence::Comparison)),
        Token::Sign("<") => Some((Op::Less, Precedence::Comparison)),
        Token::Sign("<=") => Some((Op::AtMost, Precedence::Comparison)),
        Token::Sign(">") => Some((Op::Greater, Precedence::Comparison)),
        Token::Sign(">=") => Some((Op::AtLeast, Precedence::Comparison)),
        Token::Sign("+") => Some((Op::Add, Precedence::Sum)),
        Token::Sign("-") => Some((Op::Subtract, Precedence::Sum)),
        Token::Sign("*") => Some((Op::Multiply, Precedence::Product)),
        Token::Sign("/") => Some((Op::Divide, Precedence::Product)),
        Token::Sign("%") => Some((Op::Remainder, Precedence::Product)),
        _ => None,
    }
}

impl ExprParser<'_> {
    /// Parses the longest expression that starts at the next token.
    pub(super) fn expression(&mut self) -> Result<TypedExpr, Flaw> {
        self.expression_tighter_than(Precedence::Lowest)
    }

    /// Parses an expression, up to the first operator that binds no tighter than `limit`.
    fn expression_tighter_than(&mut self, limit: Precedence) -> Result<TypedExpr, Flaw> {
        let mut left = self.operand()?;
        let mut follows_comparison = false;
        while let Some((op, precedence)) = infix_operator(self.peek())
            && precedence > limit
        {
            if op.compares() && follows_comparison {
                let message = "comparisons cannot be chained";
                let hint = "write it like `1 < x and x < 5`";
                return Err(Flaw::new(Code::Expression, self.peek_range(), message, hint));
            }
            follows_comparison = op.compares();
            self.advance();
            let right = self.expression_tighter_than(precedence)?;
            left = self.combine(op, left, right)?;
        }
        Ok(left)
    }

    /// Joins two operands with `op`, if their types suit it.
    pub(super) fn combine(&self, op: Op, left: TypedExpr, right: TypedExpr) -> Result<TypedExpr, Flaw> {
        let operand_type = match op {
            Op::Or | Op::And => Type::Flag,
            Op::Equal | Op::Unequal => left.kind,
            Op::Add if left.kind == Type::Text => Type::Text,
            _ => Type::Number,
        };
        self.require(&left, operand_type)?;
        self.require(&right, operand_type)?;
        if op.compares() {
            check_quest_state(&left, &right)?;
            check_quest_state(&right, &left)?;
        }
        Ok(TypedExpr {
            expr: Expr::binary(op, left.expr, right.expr),
            kind: if op.compares() { Type::Flag } else { operand_type },
            range: left.range.start..right.range.end,
        })
    }

    /// Parses what can stand on one side of an operator. This always consumes a token, unless none is left.
    fn operand(&mut self) -> Result<TypedExpr, Flaw> {
        let (token, range) = self.take_token();
        match token {
            Token::Sign("(") => self.parenthesized(range.start),
            Token::Sign("-") => self.negation(range.start),
            Token::Word("not") => self.logical_not(range.start),
            Token::Word("and" | "or") => Err(self.unexpected(&token, range)),
            Token::Word(word) => self.word(word, range),
            Token::Digits(digits) => number_literal(digits, range),
            Token::Text(text) => Ok(literal(Value::Text(text.into()), range)),
            Token::Sign(_) | Token::Invalid | Token::End => Err(self.unexpected(&token, range)),
        }
    }

    /// Parses what follows the `(` at the offset `start`.
    fn parenthesized(&mut self, start: usize) -> Result<TypedExpr, Flaw> {
        let mut inner = self.expression()?;
        inner.range = start..self.closing_parenthesis()?;
        Ok(inner)
    }

    /// Parses what follows the `-` at the offset `start`.
    fn negation(&mut self, start: usize) -> Result<TypedExpr, Flaw> {
        // The sign belongs to the literal, since the lowest 64-bit number has no positive counterpart to negate.
        if let Token::Digits(digits) = *self.peek() {
            let end = self.peek_range().end;
            self.advance();
            return number_literal(&format!("-{digits}"), start..end);
        }
        let operand = self.expression_tighter_than(Precedence::Negation)?;
        self.require(&operand, Type::Number)?;
        Ok(TypedExpr {
            expr: Expr::binary(Op::Subtract, Expr::Value(Value::Number(0)), operand.expr),
            kind: Type::Number,
            range: start..operand.range.end,
        })
    }

    /// Parses what follows the `not` at the offset `start`.
    fn logical_not(&mut self, start: usize) -> Result<TypedExpr, Flaw> {
        let operand = self.expression_tighter_than(Precedence::Not)?;
        self.require(&operand, Type::Flag)?;
        Ok(TypedExpr {
            expr: Expr::Not(Box::new(operand.expr)),
            kind: Type::Flag,
            range: start..operand.range.end,
        })
    }

    /// Parses an operand that starts with `word`: a call, a literal such as `true`, or a name.
    fn word(&mut self, word: &str, range: Range<usize>) -> Result<TypedExpr, Flaw> {
        if self.eat("(") {
            return self.call(word, range);
        }
        match parse_flag(word) {
            Some(flag) => Ok(literal(Value::Flag(flag), range)),
            None => self.resolve_value(word, range),
        }
    }
}

fn literal(value: Value, range: Range<usize>) -> TypedExpr {
    TypedExpr {
        kind: value.kind(),
        expr: Expr::Value(value),
        range,
    }
}

fn number_literal(digits: &str, range: Range<usize>) -> Result<TypedExpr, Flaw> {
    let Ok(number) = digits.parse() else {
        let hint = format!("the largest is {}", i64::MAX);
        return Err(Flaw::new(Code::Expression, range, "this number is too large", hint));
    };
    Ok(literal(Value::Number(number), range))
}

/// Rejects a comparison of `quest(…)` with a literal text that is not one of the states of a quest.
fn check_quest_state(quest: &TypedExpr, state: &TypedExpr) -> Result<(), Flaw> {
    if let Expr::Read(Read::Quest(_)) = quest.expr
        && let Expr::Value(Value::Text(text)) = &state.expr
        && !QUEST_STATES.contains(&&**text)
    {
        let message = format!("a quest is never \"{text}\"");
        let hint = did_you_mean(text, QUEST_STATES.into_iter(), "");
        return Err(Flaw::new(Code::UnknownName, state.range.clone(), message, hint));
    }
    Ok(())
}
