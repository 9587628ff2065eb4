//! Numbering the texts that a story can compare, since facts are numbers.

use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::sync::Arc;

use foldhash::HashMap;
use foldhash::fast::FixedState;

use super::{Interval, Term};
use crate::base::id::unified;
use crate::base::text;
use crate::rules::expr::{Expr, QUEST_STATES, Value};
use crate::story::Story;

/// The most bytes that an answer is taken to have: 64 letters of the widest script.
const USUAL_ANSWER_BYTES: usize = 256;

/// A number for every text in a story's variables and expressions. All other texts have higher numbers.
///
/// Texts that cannot be typed come first, and then the longer before the shorter. So the answers that an `ask` accepts
/// are one interval: all the numbers from some number up.
#[derive(Default)]
pub struct TextTable {
    by_number: Vec<Arc<str>>,
    numbers: HashMap<Arc<str>, i64>,
    /// The bytes of the longest text that the story has, or that a player can type.
    pub(super) piece_length: usize,
}

impl TextTable {
    pub(super) fn of(story: &Story) -> Self {
        let mut texts: Vec<Arc<str>> = QUEST_STATES.map(Arc::from).into();
        let mut add = |value: &Value| {
            if let Value::Text(text) = value {
                texts.push(unified(text).into());
            }
        };
        for (_, variable) in story.vars.iter() {
            add(&variable.value);
        }
        for expr in story.expressions() {
            expr.walk(&mut |part| {
                if let Expr::Value(value) = part {
                    add(value);
                }
            });
        }
        texts.sort_by_cached_key(|text| (Reverse(typed_length(text)), text.clone()));
        texts.dedup();
        let longest = texts.iter().map(|text| text.len()).max().unwrap_or(0);
        Self {
            piece_length: longest.max(USUAL_ANSWER_BYTES),
            numbers: texts.iter().cloned().zip(0..).collect(),
            by_number: texts,
        }
    }

    /// The lowest number of the texts that the story does not have.
    fn first_foreign(&self) -> i64 {
        self.by_number.len() as i64
    }

    /// The number of a text. One that the story does not have is numbered by its hash, so that two such texts differ.
    pub(super) fn number_of_text(&self, text: &str) -> i64 {
        let text = unified(text);
        match self.numbers.get(&*text) {
            Some(&number) => number,
            // Dropping two bits keeps the sum from overflowing.
            None => self.first_foreign() + (FixedState::default().hash_one(&text) >> 2) as i64,
        }
    }

    /// The number that stands for a value of any type.
    pub fn number(&self, value: &Value) -> i64 {
        match value {
            Value::Text(text) => self.number_of_text(text),
            _ => value.number(),
        }
    }

    /// A constant for each of `texts` that the story has, and one more term for all the others together.
    pub(super) fn terms(&self, texts: &[String]) -> Vec<Term> {
        let known = texts.iter().filter_map(|text| self.numbers.get(&*unified(text)));
        let mut terms: Vec<Term> = known.map(|&number| number.into()).collect();
        if terms.len() < texts.len() {
            terms.push(Term::Within(Interval::new(self.first_foreign(), i64::MAX)));
        }
        terms
    }

    /// The text that has a number. All numbers beyond the story's own give the same short text, which the story does not have.
    pub fn text_of(&self, number: i64) -> String {
        if let Some(text) = self.by_number.get(number as usize) {
            return text.to_string();
        }
        let mut letters = ('a'..).map(String::from);
        let foreign = letters.find(|letter| !self.numbers.contains_key(letter.as_str()));
        foreign.unwrap_or_default()
    }

    /// The lowest number of the answers that have up to `max_length` characters.
    pub fn first_answer(&self, max_length: usize) -> i64 {
        self.by_number.partition_point(|text| typed_length(text) > max_length) as i64
    }
}

/// The characters that it takes to type a text. If it cannot be typed, this is more than any `ask` allows.
fn typed_length(answer: &str) -> usize {
    if answer.is_empty() || text::typed(answer).trim() != answer {
        usize::MAX
    } else {
        text::graphemes(answer).count()
    }
}
