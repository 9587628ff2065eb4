//! Tokens to a typed expression, with every name resolved.

use std::ops::Range;

use super::names::{BUILT_IN, CALCULATIONS, QUESTIONS};
use super::token::{Token, tokens};
use super::{Assignment, Expr, NameKind, Op, QUEST_STATES, Read, Scope, Stat, Target, Type, Value};
use crate::base::diagnostic::{Code, Flaw, did_you_mean, nearest};

const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const NEGATION: u8 = 7;
/// Each operator with how tightly it binds.
const OPERATORS: [(&str, Op, u8); 13] = [
    ("or", Op::Or, 1),
    ("and", Op::And, 2),
    ("==", Op::Equal, COMPARISON),
    ("!=", Op::Unequal, COMPARISON),
    ("<", Op::Less, COMPARISON),
    ("<=", Op::AtMost, COMPARISON),
    (">", Op::Greater, COMPARISON),
    (">=", Op::AtLeast, COMPARISON),
    ("+", Op::Add, 5),
    ("-", Op::Subtract, 5),
    ("*", Op::Multiply, 6),
    ("/", Op::Divide, 6),
    ("%", Op::Remainder, 6),
];

/// Reads an expression, of the `wanted` type if one is.
pub fn parse(source: &str, scope: &dyn Scope, wanted: Option<Type>) -> Result<Expr, Flaw> {
    let mut parser = Parser {
        source,
        tokens: tokens(source)?,
        at: 0,
        scope,
        may_roll: false,
    };
    let whole = parser.whole()?;
    wanted.map_or(Ok(()), |wanted| parser.require(&whole, wanted))?;
    Ok(whole.expr)
}

/// Reads an expression of any type, and gives that too.
pub fn parse_typed(source: &str, scope: &dyn Scope) -> Result<(Expr, Type), Flaw> {
    let whole = Parser {
        source,
        tokens: tokens(source)?,
        at: 0,
        scope,
        may_roll: false,
    }
    .whole()?;
    Ok((whole.expr, whole.kind))
}

/// Reads one statement of a `set`.
pub fn parse_assignment(source: &str, scope: &dyn Scope) -> Result<Assignment, Flaw> {
    let mut parser = Parser {
        source,
        tokens: tokens(source)?,
        at: 0,
        scope,
        may_roll: true,
    };
    let malformed = |range| {
        let hint = "write it like `trust = 3` or `trust += 1`; the signs are =, +=, -= and *=";
        Flaw::new(Code::Expression, range, "`set` needs a name, a sign and a value", hint)
    };
    let (name, range) = match parser.next() {
        (Token::Word(name), range) => (name, range),
        (_, range) => return Err(malformed(range)),
    };
    let (op, sign) = match parser.next() {
        (Token::Sign("="), sign) => (None, sign),
        (Token::Sign("+="), sign) => (Some(Op::Add), sign),
        (Token::Sign("-="), sign) => (Some(Op::Subtract), sign),
        (Token::Sign("*="), sign) => (Some(Op::Multiply), sign),
        (_, range) => return Err(malformed(range)),
    };
    let (target, kind) = parser.target(name, range)?;
    if op.is_some() && kind != Type::Number && (op, kind) != (Some(Op::Add), Type::Text) {
        let message = format!(
            "`{name}` is {}, so `{}` cannot change it",
            kind.name(),
            &source[sign.clone()]
        );
        return Err(Flaw::new(
            Code::Type,
            sign,
            message,
            "use `=`, or start the variable as a number",
        ));
    }
    let value = parser.whole()?;
    parser.require(&value, kind)?;
    Ok(Assignment::new(target, op, value.expr))
}

/// An expression with its type and its place in the text.
struct Typed {
    expr: Expr,
    kind: Type,
    range: Range<usize>,
}

struct Parser<'a> {
    source: &'a str,
    tokens: Vec<(Token<'a>, Range<usize>)>,
    at: usize,
    scope: &'a dyn Scope,
    may_roll: bool,
}

fn binary(op: Op, left: Expr, right: Expr) -> Expr {
    Expr::Binary(op, Box::new([left, right]))
}

fn unknown(range: Range<usize>) -> impl FnOnce((String, String)) -> Flaw {
    |(message, hint)| Flaw::new(Code::UnknownName, range, message, hint)
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> (Token<'a>, Range<usize>) {
        let token = self.tokens[self.at].clone();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        token
    }

    fn eat(&mut self, sign: &'static str) -> bool {
        let found = self.tokens[self.at].0 == Token::Sign(sign);
        self.at += usize::from(found);
        found
    }

    fn close(&mut self) -> Result<usize, Flaw> {
        match self.next() {
            (Token::Sign(")"), range) => Ok(range.end),
            (Token::End, range) => {
                let hint = "close it with `)`; inside YAML's `[ ]` and `{ }`, an expression with a comma needs quotes";
                Err(Flaw::new(Code::Expression, range, "a `(` is never closed", hint))
            }
            (token, range) => Err(self.out_of_place(&token, range)),
        }
    }

    fn out_of_place(&self, token: &Token, range: Range<usize>) -> Flaw {
        let hint = match token {
            Token::End => {
                return Flaw::new(
                    Code::Expression,
                    range,
                    "the expression stops short",
                    "a value is missing at the end",
                );
            }
            Token::Sign("=") => "to compare, write `==`",
            Token::Word(word) if ["and", "or", "not"].contains(&&*word.to_lowercase()) => {
                "`and`, `or` and `not` are written in lower case, between values"
            }
            Token::Sign(_) => "see that each operator has a value on both sides",
            _ => "put an operator such as `and` or `+` before it; text needs quotes",
        };
        Flaw::new(
            Code::Expression,
            range.clone(),
            format!("`{}` is out of place here", &self.source[range]),
            hint,
        )
    }

    fn whole(&mut self) -> Result<Typed, Flaw> {
        let whole = self.expression(0)?;
        match self.next() {
            (Token::End, _) => Ok(whole),
            (token, range) => Err(self.out_of_place(&token, range)),
        }
    }

    fn require(&self, value: &Typed, wanted: Type) -> Result<(), Flaw> {
        if value.kind == wanted {
            return Ok(());
        }
        let written = &self.source[value.range.clone()];
        let hint = match (value.kind, wanted) {
            (Type::Number, Type::Flag) => format!("compare it, as in `{written} > 0`"),
            (Type::Text, Type::Flag) => format!("compare it, as in `{written} == \"…\"`"),
            (_, Type::Text) => "put text in quotes; to show a number in a line, use `${ }` there".into(),
            (Type::Flag, _) => format!("to count it, write `if({written}, 1, 0)`"),
            _ => "a number is written without quotes, and a variable keeps the type of its starting value".into(),
        };
        let message = format!(
            "`{written}` is {}, but {} is needed here",
            value.kind.name(),
            wanted.name()
        );
        Err(Flaw::new(Code::Type, value.range.clone(), message, hint))
    }

    fn expression(&mut self, tighter_than: u8) -> Result<Typed, Flaw> {
        let mut left = self.operand()?;
        let mut compared = false;
        while let (Token::Word(name) | Token::Sign(name), range) = self.tokens[self.at].clone()
            && let Some(&(_, op, strength)) = OPERATORS
                .iter()
                .find(|(sign, _, strength)| *sign == name && *strength > tighter_than)
        {
            if std::mem::replace(&mut compared, strength == COMPARISON) && compared {
                return Err(Flaw::new(
                    Code::Expression,
                    range,
                    "comparisons cannot be chained",
                    "write it like `1 < x and x < 5`",
                ));
            }
            self.at += 1;
            let right = self.expression(strength)?;
            left = self.combine(op, strength, left, right)?;
        }
        Ok(left)
    }

    fn combine(&self, op: Op, strength: u8, left: Typed, right: Typed) -> Result<Typed, Flaw> {
        let operands = match op {
            Op::Or | Op::And => Type::Flag,
            Op::Equal | Op::Unequal => left.kind,
            Op::Add if left.kind == Type::Text => Type::Text,
            _ => Type::Number,
        };
        self.require(&left, operands)?;
        self.require(&right, operands)?;
        for (quest, state) in [(&left, &right), (&right, &left)] {
            if let (Expr::Read(Read::Quest(_)), Expr::Value(Value::Text(text))) = (&quest.expr, &state.expr)
                && strength == COMPARISON
                && !QUEST_STATES.contains(&&**text)
            {
                let hint = did_you_mean(text, QUEST_STATES.into_iter(), "");
                return Err(Flaw::new(
                    Code::UnknownName,
                    state.range.clone(),
                    format!("a quest is never \"{text}\""),
                    hint,
                ));
            }
        }
        let kind = if strength == COMPARISON { Type::Flag } else { operands };
        Ok(Typed {
            range: left.range.start..right.range.end,
            expr: binary(op, left.expr, right.expr),
            kind,
        })
    }

    fn operand(&mut self) -> Result<Typed, Flaw> {
        match self.next() {
            (Token::Sign("("), open) => {
                let inner = self.expression(0)?;
                Ok(Typed {
                    range: open.start..self.close()?,
                    ..inner
                })
            }
            (Token::Word("not"), word) => {
                let inner = self.expression(NOT)?;
                self.require(&inner, Type::Flag)?;
                Ok(Typed {
                    expr: Expr::Not(Box::new(inner.expr)),
                    kind: Type::Flag,
                    range: word.start..inner.range.end,
                })
            }
            (Token::Sign("-"), sign) => self.negation(sign.start),
            (Token::Word(name), range) if !matches!(name, "and" | "or") && self.eat("(") => self.call(name, range),
            (token, range) => self.single(token, range),
        }
    }

    fn negation(&mut self, start: usize) -> Result<Typed, Flaw> {
        if let (Token::Digits(digits), range) = self.tokens[self.at].clone() {
            self.at += 1;
            return self.single(Token::Digits(&format!("-{digits}")), start..range.end);
        }
        let inner = self.expression(NEGATION)?;
        self.require(&inner, Type::Number)?;
        let expr = binary(Op::Subtract, Expr::Value(Value::Number(0)), inner.expr);
        Ok(Typed {
            expr,
            kind: Type::Number,
            range: start..inner.range.end,
        })
    }

    fn single(&self, token: Token, range: Range<usize>) -> Result<Typed, Flaw> {
        let value = match token {
            Token::Text(text) => Value::Text(text.into()),
            Token::Digits(digits) => Value::Number(digits.parse().map_err(|_| {
                Flaw::new(
                    Code::Expression,
                    range.clone(),
                    "this number is too large",
                    format!("the largest is {}", i64::MAX),
                )
            })?),
            Token::Word(name) if !matches!(name, "and" | "or") => match super::flag(name) {
                Some(flag) => Value::Flag(flag),
                None => return self.named(name, range),
            },
            other => return Err(self.out_of_place(&other, range)),
        };
        Ok(Typed {
            kind: value.kind(),
            expr: Expr::Value(value),
            range,
        })
    }

    /// A definition is written out where it is used.
    fn named(&self, name: &str, range: Range<usize>) -> Result<Typed, Flaw> {
        let (expr, kind) = match self.scope.definition(name) {
            Some(meaning) => meaning.cloned().ok_or_else(Flaw::silent)?,
            None => self.name(name, &range).map(|(read, kind)| (Expr::Read(read), kind))?,
        };
        Ok(Typed { expr, kind, range })
    }

    fn name(&self, name: &str, range: &Range<usize>) -> Result<(Read, Type), Flaw> {
        if let Some((variable, kind)) = self.scope.variable(name) {
            return Ok((Read::Var(variable), kind));
        }
        if let Some((fact, kind)) = self.scope.game_fact(name) {
            return Ok((Read::Game(fact), kind));
        }
        let misused = |message: &str, hint: &str| Err(Flaw::new(Code::Expression, range.clone(), message, hint));
        match (name, name.split_once('.')) {
            ("gold", _) => Ok((Read::Gold, Type::Number)),
            ("score", _) => Ok((Read::Score, Type::Number)),
            ("cheated", _) => Ok((Read::Cheated, Type::Flag)),
            (_, Some(("party", _))) => misused("`party` can be set, but not read", "name one member instead"),
            (_, Some((owner @ ("foe" | "game"), _))) if self.scope.question(NameKind::Character, owner).is_err() => {
                let facts = self.scope.game_facts();
                if facts.iter().all(|fact| !fact.starts_with(owner)) {
                    let places = if owner == "foe" { "a battle's" } else { "a game's" };
                    let hint = format!(
                        "it works in {places} `during`, `actions` and outcomes, and in `tactics`, but not through a `call`; give that event an input"
                    );
                    return misused(&format!("there is no `{owner}` here"), &hint);
                }
                let hint = did_you_mean(name, facts.into_iter().filter(|fact| fact.starts_with(owner)), "");
                Err(Flaw::new(
                    Code::UnknownName,
                    range.clone(),
                    format!("this game has no `{name}`"),
                    hint,
                ))
            }
            ("user" | "target", _) => {
                let hint = format!("the engine's `{name}` exists only in a skill's `says`; otherwise add it to `vars`");
                Err(Flaw::new(
                    Code::UnknownName,
                    range.clone(),
                    format!("there is no variable `{name}`"),
                    hint,
                ))
            }
            (_, Some((who, stat))) => {
                let who = self
                    .scope
                    .fighter(who)
                    .map_err(unknown(range.start..range.start + who.len()))?;
                Ok((Read::Stat(who, stat_named(stat, range)?), Type::Number))
            }
            _ => {
                let hint = match nearest(name, self.scope.variable_like(name).into_iter().chain(BUILT_IN)) {
                    Some(likely) => format!("did you mean `{likely}`?"),
                    None if self.scope.question(NameKind::Item, name).is_ok() => {
                        format!("for the item, write `has({name})`")
                    }
                    None => format!("add `{name}` to `vars` with its starting value; if it is text, put it in quotes"),
                };
                Err(Flaw::new(
                    Code::UnknownName,
                    range.clone(),
                    format!("there is no variable `{name}`"),
                    hint,
                ))
            }
        }
    }

    fn target(&self, name: &str, range: Range<usize>) -> Result<(Target, Type), Flaw> {
        if self.scope.definition(name).is_some() {
            let hint = "a definition is worked out from other values; set those, or move it to `vars`";
            return Err(Flaw::new(
                Code::Expression,
                range,
                format!("`{name}` cannot be set"),
                hint,
            ));
        }
        let found = match name.strip_prefix("party.") {
            Some(stat) => (Some(Target::Stat(None, stat_named(stat, &range)?)), Type::Number),
            None => match self.name(name, &range)? {
                (Read::Var(variable), kind) => (Some(Target::Var(variable)), kind),
                (Read::Gold, kind) => (Some(Target::Gold), kind),
                (Read::Stat(who, stat), kind) => (Some(Target::Stat(Some(who), stat)), kind),
                (Read::Game(fact), kind) if self.scope.can_set(name) => (Some(Target::Game(fact)), kind),
                (_, kind) => (None, kind),
            },
        };
        let hint = match found {
            (Some(Target::Stat(_, Stat::Level)), _) => "levels follow from experience: add to `.xp`",
            (Some(target), kind) => return Ok((target, kind)),
            (None, _) => "the engine keeps this one; use a variable of your own",
        };
        Err(Flaw::new(
            Code::Expression,
            range,
            format!("`{name}` cannot be set"),
            hint,
        ))
    }

    fn call(&mut self, name: &str, range: Range<usize>) -> Result<Typed, Flaw> {
        let (kind, gives) = match name {
            "has" => (NameKind::Item, Type::Flag),
            "count" => (NameKind::Item, Type::Number),
            "visits" => (NameKind::Place, Type::Number),
            "in_party" => (NameKind::Character, Type::Flag),
            "quest" => (NameKind::Quest, Type::Text),
            "reached" => (NameKind::Ending, Type::Flag),
            _ => return self.calculation(name, range),
        };
        let (token, place) = self.next();
        let id = match &token {
            Token::Word(id) => *id,
            Token::Text(id) => id,
            _ => {
                return Err(Flaw::new(
                    Code::Expression,
                    place,
                    format!("`{name}` needs an id"),
                    format!("write it like `{name}(some_id)`"),
                ));
            }
        };
        let mut expr = Expr::Read(self.scope.question(kind, id).map_err(unknown(place))?);
        if name == "has" {
            expr = binary(Op::Greater, expr, Expr::Value(Value::Number(0)));
        }
        Ok(Typed {
            expr,
            kind: gives,
            range: range.start..self.close()?,
        })
    }

    fn calculation(&mut self, name: &str, range: Range<usize>) -> Result<Typed, Flaw> {
        let (op, usage) = match name {
            "min" => (Some(Op::Min), "min(a, b)"),
            "max" => (Some(Op::Max), "max(a, b)"),
            "random" if self.may_roll => (Some(Op::Random), "random(low, high)"),
            "random" => {
                let hint = "roll first, as in `set: roll = random(1, 6)`, and use the variable here";
                return Err(Flaw::new(
                    Code::Expression,
                    range,
                    "`random` is allowed in `set` only",
                    hint,
                ));
            }
            "if" => (None, "if(condition, a, b)"),
            _ => {
                return Err(unknown(range)((
                    format!("there is no function `{name}`"),
                    did_you_mean(name, QUESTIONS.into_iter().chain(CALCULATIONS), ""),
                )));
            }
        };
        let mut values = vec![self.expression(0)?];
        while self.eat(",") {
            values.push(self.expression(0)?);
        }
        let range = range.start..self.close()?;
        let mut values = values.into_iter();
        match (op, values.next(), values.next(), values.next(), values.next()) {
            (Some(op), Some(a), Some(b), None, _) => Ok(Typed {
                range,
                ..self.combine(op, NEGATION, a, b)?
            }),
            (None, Some(condition), Some(a), b, None) => {
                self.require(&condition, Type::Flag)?;
                b.as_ref()
                    .map_or_else(|| self.require(&a, Type::Text), |b| self.require(b, a.kind))?;
                let b = b.map_or(Expr::Value(Value::Text("".into())), |b| b.expr);
                Ok(Typed {
                    expr: Expr::If(Box::new([condition.expr, a.expr, b])),
                    kind: a.kind,
                    range,
                })
            }
            _ => Err(Flaw::new(
                Code::Expression,
                range,
                format!("`{name}` is given the wrong number of values"),
                format!("write `{usage}`"),
            )),
        }
    }
}

fn stat_named(name: &str, range: &Range<usize>) -> Result<Stat, Flaw> {
    Stat::ALL
        .iter()
        .find(|(known, _)| *known == name)
        .map(|&(_, stat)| stat)
        .ok_or_else(|| {
            let hint = did_you_mean(name, Stat::ALL.iter().map(|(known, _)| *known), "");
            Flaw::new(
                Code::UnknownName,
                range.end - name.len()..range.end,
                format!("there is no stat `{name}`"),
                hint,
            )
        })
}
