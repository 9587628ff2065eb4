//! The author's text: markup, `${}` and Korean particles.

mod parse;

use std::borrow::Cow;

use crate::expr::{Env, Expr, Trouble, Value};
use crate::text::{self, MAX_TEXT, Pace, Style, Styled, hangul};

/// One stretch of a template.
#[derive(Clone, Debug)]
enum Part {
    Text(Box<str>),
    Insert(Expr),
    /// The look of what follows.
    Look {
        style: Style,
        slow: bool,
    },
    Wait,
}

/// A piece of text, ready to be filled in.
#[derive(Clone, Debug, Default)]
pub struct Template {
    source: Box<str>,
    /// Empty for text without any markup, which most is.
    parts: Box<[Part]>,
    joins: bool,
}

impl Template {
    /// Text in which nothing is markup.
    pub fn literal(text: &str) -> Self {
        Self { source: text.into(), ..Self::default() }
    }

    /// The text as its author wrote it.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Whether it runs on into the next text.
    pub fn joins(&self) -> bool {
        self.joins
    }

    /// The expressions that it inserts, in order.
    pub fn inserts(&self) -> impl Iterator<Item = &Expr> {
        self.parts.iter().filter_map(|part| match part {
            Part::Insert(expr) => Some(expr),
            _ => None,
        })
    }

    /// The values that it inserts just now.
    pub fn capture(&self, env: &impl Env) -> Result<Box<[Value]>, Trouble> {
        if self.parts.is_empty() {
            return Ok(Box::default());
        }
        let values: Box<[Value]> = self.inserts().map(|expr| expr.value(env)).collect::<Result<_, _>>()?;
        let inserted: usize =
            values.iter().map(|value| if let Value::Text(text) = value { text.len() } else { 0 }).sum();
        if inserted > MAX_TEXT { Err(Trouble::TextTooLong) } else { Ok(values) }
    }

    /// The text as it is shown, if it has no markup and inserts nothing.
    pub fn bare(&self) -> Option<Cow<'_, str>> {
        self.parts.is_empty().then(|| text::clean(&self.source))
    }

    /// The text with captured values in it. A value is never read as markup.
    pub fn render(&self, values: &[Value]) -> Styled {
        if self.parts.is_empty() {
            return Styled::from(&*self.source);
        }
        let (mut out, mut style, mut pace) = (Styled::default(), Style::PLAIN, Pace::default());
        let mut values = values.iter();
        // The value just inserted, while only tags and quotes have followed it.
        let mut word: Option<String> = None;
        for part in &self.parts {
            match part {
                Part::Look { style: next, slow } => (style, pace.slow) = (*next, *slow),
                Part::Wait => pace.pauses = pace.pauses.saturating_add(1),
                Part::Insert(_) => {
                    out.push(word.insert(values.next().map(Value::to_string).unwrap_or_default()), style, pace)
                }
                Part::Text(text) => {
                    let resolved = word.as_deref().and_then(|word| hangul::with_particle(word, text));
                    out.push(resolved.as_deref().unwrap_or(text), style, pace);
                    word = word.filter(|_| text.chars().all(hangul::is_quote));
                }
            }
            if matches!(part, Part::Text(_) | Part::Insert(_)) {
                pace.pauses = 0;
            }
        }
        out
    }
}
