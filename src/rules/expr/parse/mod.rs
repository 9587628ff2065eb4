//! The parser, which resolves names and checks types as it goes, and stops at the first fault.
//!
//! This file holds its entry points and its state. The grammar is in `operators`, `calls` and `statement`, and names
//! are looked up in `resolve`.

mod calls;
mod operators;
mod resolve;
mod statement;

use std::ops::Range;

use super::names::WORD_OPERATORS;
use super::token::{Token, TokenList, tokenize};
use super::{Assignment, Expr, Mention, Referent, Scope, Type};
use crate::base::diagnostic::{Code, Flaw};

/// Parses an expression, which must be of the `wanted` type if one is given.
pub fn parse(source: &str, scope: &dyn Scope, wanted: Option<Type>) -> Result<Expr, Flaw> {
    let mut parser = ExprParser::strict(source, scope)?;
    let parsed = parser.expression_to_end()?;
    if let Some(wanted) = wanted {
        parser.require(&parsed, wanted)?;
    }
    Ok(parsed.expr)
}

/// Parses an expression of any type, and returns it with its type.
pub fn parse_typed(source: &str, scope: &dyn Scope) -> Result<(Expr, Type), Flaw> {
    let parsed = ExprParser::strict(source, scope)?.expression_to_end()?;
    Ok((parsed.expr, parsed.kind))
}

/// Parses one statement of a `set`.
pub fn parse_assignment(source: &str, scope: &dyn Scope) -> Result<Assignment, Flaw> {
    let mut parser = ExprParser::strict(source, scope)?;
    parser.allows_random = true;
    parser.assignment()
}

/// Parses an expression without checking its types. The result is for type inference, and is never evaluated.
pub(super) fn parse_unchecked(source: &str, scope: &dyn Scope) -> Result<Expr, Flaw> {
    let mut parser = ExprParser::strict(source, scope)?;
    parser.checks_types = false;
    Ok(parser.expression_to_end()?.expr)
}

/// Every name that an expression or a `set` statement uses and `scope` knows, in the order written.
///
/// The source may be faulty. Wherever the parser stops, it starts again at the next word, so no fault hides the names
/// after it. The two sides of a `set` statement are read in the same way, as two expressions.
pub fn mentions(source: &str, scope: &dyn Scope) -> Vec<Mention> {
    let mut parser = ExprParser::new(source, tokenize(source).tokens, scope);
    parser.allows_random = true;
    parser.checks_types = false;
    parser.mentions = Some(Vec::new());
    loop {
        match parser.peek() {
            Token::End => return parser.mentions.unwrap_or_default(),
            Token::Word(_) => {
                // Faults are for `parse` to report. Even an attempt that fails consumes the word.
                let _ = parser.expression();
            }
            _ => parser.advance(),
        }
    }
}

/// An expression with its type and its bytes in the source.
struct TypedExpr {
    expr: Expr,
    kind: Type,
    range: Range<usize>,
}

struct ExprParser<'a> {
    source: &'a str,
    scope: &'a dyn Scope,
    /// Each token with its bytes in the source. The last is [`Token::End`].
    tokens: Vec<(Token<'a>, Range<usize>)>,
    /// The index of the next token. It never moves past the last.
    position: usize,
    allows_random: bool,
    checks_types: bool,
    /// The names resolved so far, if they are being recorded.
    mentions: Option<Vec<Mention>>,
}

impl<'a> ExprParser<'a> {
    fn new(source: &'a str, tokens: Vec<(Token<'a>, Range<usize>)>, scope: &'a dyn Scope) -> Self {
        Self {
            source,
            scope,
            tokens,
            position: 0,
            allows_random: false,
            checks_types: true,
            mentions: None,
        }
    }

    /// A parser for `source`, unless the lexer finds a fault in it.
    fn strict(source: &'a str, scope: &'a dyn Scope) -> Result<Self, Flaw> {
        let TokenList { tokens, first_flaw } = tokenize(source);
        match first_flaw {
            Some(flaw) => Err(flaw),
            None => Ok(Self::new(source, tokens, scope)),
        }
    }

    fn peek(&self) -> &Token<'a> {
        &self.tokens[self.position].0
    }

    fn peek_range(&self) -> Range<usize> {
        self.tokens[self.position].1.clone()
    }

    fn advance(&mut self) {
        if self.position + 1 < self.tokens.len() {
            self.position += 1;
        }
    }

    /// Consumes the next token, and returns it with its bytes in the source.
    fn take_token(&mut self) -> (Token<'a>, Range<usize>) {
        let token = self.tokens[self.position].clone();
        self.advance();
        token
    }

    /// Consumes the next token if it is `sign`, and says whether it was.
    fn eat(&mut self, sign: &'static str) -> bool {
        let is_next = *self.peek() == Token::Sign(sign);
        if is_next {
            self.advance();
        }
        is_next
    }

    /// Consumes the `)` that must come next, and returns the offset just after it.
    fn closing_parenthesis(&mut self) -> Result<usize, Flaw> {
        let range = self.peek_range();
        if self.eat(")") {
            return Ok(range.end);
        }
        if *self.peek() == Token::End {
            let hint = "close it with `)`; inside YAML's `[ ]` and `{ }`, an expression with a comma needs quotes";
            return Err(Flaw::new(Code::Expression, range, "a `(` is never closed", hint));
        }
        Err(self.unexpected(self.peek(), range))
    }

    /// Parses an expression that must use up the rest of the source.
    fn expression_to_end(&mut self) -> Result<TypedExpr, Flaw> {
        let parsed = self.expression()?;
        if *self.peek() != Token::End {
            return Err(self.unexpected(self.peek(), self.peek_range()));
        }
        Ok(parsed)
    }

    fn record_mention(&mut self, range: Range<usize>, referent: Referent) {
        if let Some(mentions) = &mut self.mentions {
            mentions.push(Mention { range, referent });
        }
    }

    /// The fault of finding `token` where the grammar has no place for it.
    fn unexpected(&self, token: &Token, range: Range<usize>) -> Flaw {
        if *token == Token::End {
            let hint = "a value is missing at the end";
            return Flaw::new(Code::Expression, range, "the expression stops short", hint);
        }
        let hint = match token {
            Token::Sign("=") => "to compare, write `==`",
            Token::Sign(_) => "see that each operator has a value on both sides",
            Token::Word(word) if WORD_OPERATORS.contains(&word.to_lowercase().as_str()) => {
                "`and`, `or` and `not` are written in lower case, between values"
            }
            _ => "put an operator such as `and` or `+` before it; text needs quotes",
        };
        let message = format!("`{}` is out of place here", &self.source[range.clone()]);
        Flaw::new(Code::Expression, range, message, hint)
    }

    /// Checks that `value` is of the `wanted` type.
    fn require(&self, value: &TypedExpr, wanted: Type) -> Result<(), Flaw> {
        if value.kind == wanted || !self.checks_types {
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
}
