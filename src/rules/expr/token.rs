//! The lexer, which cuts an expression into words, numbers, quoted texts and signs.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::names::ID_FUNCTIONS;
use crate::base::diagnostic::{Code, Flaw};

/// The most tokens in one expression. This also bounds how deeply the parser and the evaluator recurse.
const MAX_TOKENS: usize = 1000;
/// Every sign. Each stands before any shorter sign that it starts with.
const SIGNS: [&str; 18] = [
    "==", "!=", "<=", ">=", "+=", "-=", "*=", "<", ">", "=", "+", "-", "*", "/", "%", "(", ")", ",",
];
/// Signs that people bring from other languages, each with a hint on what to write instead.
const FOREIGN_SIGNS: [(&str, &str); 12] = [
    ("&&", "write `and`"),
    ("||", "write `or`"),
    ("=>", "write `>=`"),
    ("=<", "write `<=`"),
    ("<>", "write `!=`"),
    ("===", "write `==`"),
    ("++", "write `+= 1`"),
    ("/=", "write it out, as in `x = x / 2`"),
    ("${", "inside an expression, write the bare name, without `${ }`"),
    ("“", "use straight quotation marks: \""),
    ("‘", "use straight quotation marks: '"),
    ("”", "use straight quotation marks: \""),
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A name, which may have dots in it.
    Word(&'a str),
    Digits(&'a str),
    /// A quoted text, without its quotes.
    Text(String),
    Sign(&'static str),
    /// Something that is no token, such as `&&`.
    Invalid,
    End,
}

/// An expression, cut into tokens.
pub(super) struct TokenList<'a> {
    /// Each token with its bytes in the source. The last is always [`Token::End`].
    pub tokens: Vec<(Token<'a>, Range<usize>)>,
    /// What is wrong with the first invalid token, or that there are too many tokens.
    pub first_flaw: Option<Flaw>,
}

/// Cuts `source` into tokens. It goes on past invalid ones, and stops only at the limit.
pub(super) fn tokenize(source: &str) -> TokenList<'_> {
    let mut tokens = Vec::new();
    let mut first_flaw = None;
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        let start = source.len() - rest.len();
        let (token, length) = match leading_token(rest, first) {
            Ok(found) => found,
            Err(flaw) => {
                let length = flaw.range.len();
                first_flaw.get_or_insert(flaw.shifted(start));
                (Token::Invalid, length)
            }
        };
        let range = start..start + length;
        if tokens.len() == MAX_TOKENS {
            let message = "this expression has more than 1,000 tokens, which is the limit";
            first_flaw.get_or_insert(Flaw::new(
                Code::Limit,
                range,
                message,
                "work it out in several `set` steps",
            ));
            break;
        }
        tokens.push((token, range));
        rest = rest[length..].trim_start();
    }
    let end = source.trim_end().len();
    tokens.push((Token::End, end..end));
    TokenList { tokens, first_flaw }
}

/// The token at the start of `text`, whose first character is `first`, and its length in bytes.
fn leading_token(text: &str, first: char) -> Result<(Token<'_>, usize), Flaw> {
    let flaw = |length: usize, message: String, hint: &str| Flaw::new(Code::Expression, 0..length, message, hint);
    let after_word = text.trim_start_matches(|c| is_name_char(c) || c == '.');
    let word = &text[..text.len() - after_word.len()];
    if first.is_ascii_digit() {
        if !word.bytes().all(|byte| byte.is_ascii_digit()) {
            let hint = "numbers are whole, and names do not start with a digit";
            return Err(flaw(word.len(), format!("`{word}` is not a whole number"), hint));
        }
        return Ok((Token::Digits(word), word.len()));
    }
    if !word.is_empty() {
        return Ok((Token::Word(word), word.len()));
    }
    if first == '"' || first == '\'' {
        return quoted_text(text, first).ok_or_else(|| {
            let hint = format!("close it with {first}; to have one inside the text, double it");
            flaw(text.len(), "this text is never closed".into(), &hint)
        });
    }
    if let Some((sign, hint)) = FOREIGN_SIGNS.iter().find(|(sign, _)| text.starts_with(sign)) {
        return Err(flaw(
            sign.len(),
            format!("`{sign}` means nothing in an expression"),
            hint,
        ));
    }
    if let Some(sign) = SIGNS.into_iter().find(|sign| text.starts_with(sign)) {
        return Ok((Token::Sign(sign), sign.len()));
    }
    let hint = match first {
        '!' => "write `not`",
        _ => "remove it, or put the text in quotes",
    };
    let message = format!("`{first}` means nothing in an expression");
    Err(flaw(first.len_utf8(), message, hint))
}

/// The quoted text at the start of `source` and its length in bytes, if it is closed. A doubled quote stands for one.
fn quoted_text(source: &str, quote: char) -> Option<(Token<'static>, usize)> {
    let mut text = String::new();
    let mut rest = source.strip_prefix(quote)?;
    loop {
        let (before_quote, after_quote) = rest.split_once(quote)?;
        text += before_quote;
        let Some(after_doubled_quote) = after_quote.strip_prefix(quote) else {
            return Some((Token::Text(text), source.len() - after_quote.len()));
        };
        text.push(quote);
        rest = after_doubled_quote;
    }
}

/// The names that an expression reads as values, which leaves out functions and the ids that some functions take.
///
/// This needs no [`Scope`](super::Scope). An expression with an invalid token has no names.
pub fn names_in(source: &str) -> Vec<&str> {
    let TokenList { tokens, first_flaw } = tokenize(source);
    let mut names = Vec::new();
    if first_flaw.is_some() {
        return names;
    }
    for (index, (token, _)) in tokens.iter().enumerate() {
        let Token::Word(name) = token else { continue };
        let is_function = tokens[index + 1].0 == Token::Sign("(");
        let is_id = matches!(
            &tokens[..index],
            [.., (Token::Word(function), _), (Token::Sign("("), _)] if ID_FUNCTIONS.contains(function)
        );
        if !is_function && !is_id {
            names.push(*name);
        }
    }
    names
}

/// Whether `c` may be part of an id. Marks count, since scripts such as Devanagari and Thai cannot spell without them.
pub fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || (!c.is_ascii() && is_combining_mark(c))
}
