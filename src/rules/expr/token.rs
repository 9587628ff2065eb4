//! An expression's text as words, numbers, texts and signs.

use std::ops::Range;

use crate::base::diagnostic::{Code, Flaw};

const MAX_TOKENS: usize = 1000;
const SIGNS: [&str; 18] = [
    "==", "!=", "<=", ">=", "+=", "-=", "*=", "<", ">", "=", "+", "-", "*", "/", "%", "(", ")", ",",
];
/// What people bring from other languages, and what to write instead.
const FOREIGN: [(&str, &str); 12] = [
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
pub enum Token<'a> {
    /// A name, which may have dots in it.
    Word(&'a str),
    Digits(&'a str),
    Text(String),
    Sign(&'static str),
    End,
}

pub fn tokens(source: &str) -> Result<Vec<(Token<'_>, Range<usize>)>, Flaw> {
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next() {
        let start = source.len() - rest.len();
        let flaw =
            |length, message: String, hint: &str| Flaw::new(Code::Expression, start..start + length, message, hint);
        let word = &rest[..rest.len() - rest.trim_start_matches(|c| is_name_char(c) || c == '.').len()];
        let (token, length) = if first.is_ascii_digit() {
            if !word.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(flaw(
                    word.len(),
                    format!("`{word}` is not a whole number"),
                    "numbers are whole, and names do not start with a digit",
                ));
            }
            (Token::Digits(word), word.len())
        } else if !word.is_empty() {
            (Token::Word(word), word.len())
        } else if first == '"' || first == '\'' {
            let hint = format!("close it with {first}; to have one inside the text, double it");
            text(rest, first).ok_or_else(|| flaw(rest.len(), "this text is never closed".into(), &hint))?
        } else if let Some((sign, hint)) = FOREIGN.iter().find(|(sign, _)| rest.starts_with(sign)) {
            return Err(flaw(
                sign.len(),
                format!("`{sign}` means nothing in an expression"),
                hint,
            ));
        } else if let Some(sign) = SIGNS.iter().find(|sign| rest.starts_with(**sign)) {
            (Token::Sign(sign), sign.len())
        } else {
            let hint = if first == '!' {
                "write `not`"
            } else {
                "remove it, or put the text in quotes"
            };
            return Err(flaw(
                first.len_utf8(),
                format!("`{first}` means nothing in an expression"),
                hint,
            ));
        };
        tokens.push((token, start..start + length));
        if tokens.len() > MAX_TOKENS {
            let message = "this expression has more than 1,000 tokens, which is the limit";
            return Err(Flaw::new(
                Code::Limit,
                start..start + length,
                message,
                "work it out in several `set` steps",
            ));
        }
        rest = rest[length..].trim_start();
    }
    tokens.push((Token::End, source.trim_end().len()..source.trim_end().len()));
    Ok(tokens)
}

/// The names that an expression reads as values: not those of functions, nor the ids that some functions take.
pub fn names_in(source: &str) -> Vec<&str> {
    let tokens: Vec<Token> = tokens(source)
        .unwrap_or_default()
        .into_iter()
        .map(|(token, _)| token)
        .collect();
    let takes_id = |token: &Token| matches!(token, Token::Word(name) if super::names::QUESTIONS.contains(name));
    let is_id = |at: usize| at >= 2 && tokens[at - 1] == Token::Sign("(") && takes_id(&tokens[at - 2]);
    let name = |at: usize| match tokens[at] {
        Token::Word(name) if tokens[at + 1] != Token::Sign("(") && !is_id(at) => Some(name),
        _ => None,
    };
    (0..tokens.len()).filter_map(name).collect()
}

/// Whether `c` may be part of an id. Marks count, since scripts such as Devanagari and Thai cannot spell without them.
pub fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || !c.is_ascii() && unicode_normalization::char::is_combining_mark(c)
}

fn text(source: &str, quote: char) -> Option<(Token<'static>, usize)> {
    let (mut text, mut rest) = (String::new(), &source[1..]);
    loop {
        let (part, after) = rest.split_once(quote)?;
        text += part;
        match after.strip_prefix(quote) {
            Some(more) => rest = more,
            None => return Some((Token::Text(text), source.len() - after.len())),
        }
        text.push(quote);
    }
}
