//! The texts that a story can compare, as numbers.

use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::sync::Arc;

use foldhash::HashMap;

use crate::base::id::unified;
use crate::base::text;
use crate::rules::expr::{Expr, QUEST_STATES, Value};
use crate::story::Story;

/// Every text in a story's variables and expressions. All others have numbers beyond them.
///
/// Those that cannot be typed come first, and then the longer before the shorter. So the answers that an `ask` takes
/// are all the numbers from some place on.
#[derive(Default)]
pub struct Texts {
    all: Vec<Arc<str>>,
    places: HashMap<Arc<str>, i64>,
}

/// The characters that it takes to type a text; more than any `ask` allows if it cannot be typed.
fn length(words: &str) -> usize {
    if words.is_empty() || text::typed(words).trim() != words {
        usize::MAX
    } else {
        text::graphemes(words).count()
    }
}

impl Texts {
    pub fn of(story: &Story) -> Self {
        let mut all: Vec<Arc<str>> = QUEST_STATES.map(Arc::from).into();
        let mut add = |value: &Value| {
            if let Value::Text(words) = value {
                all.push(unified(words).into());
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
        all.sort_by_cached_key(|words| (Reverse(length(words)), words.clone()));
        all.dedup();
        Self {
            places: all.iter().cloned().zip(0..).collect(),
            all,
        }
    }

    pub fn place(&self, words: &str) -> i64 {
        let words = unified(words);
        let beyond = || self.all.len() as i64 + (foldhash::fast::FixedState::default().hash_one(&words) >> 2) as i64;
        self.places.get(&*words).copied().unwrap_or_else(beyond)
    }

    /// Some texts as terms, with one term for all that the story does not have.
    pub fn terms(&self, texts: &[String]) -> Vec<super::Term> {
        let known: Vec<i64> = texts
            .iter()
            .filter_map(|words| self.places.get(&*unified(words)).copied())
            .collect();
        let others = (known.len() < texts.len())
            .then(|| super::Term::Within(super::Range::new(self.all.len() as i64, i64::MAX)));
        known.into_iter().map(Into::into).chain(others).collect()
    }

    /// Any value as a number.
    pub fn number(&self, value: &Value) -> i64 {
        if let Value::Text(words) = value {
            self.place(words)
        } else {
            value.number()
        }
    }

    /// The text of a number. All beyond the story's own give one short text that it does not have.
    pub fn words(&self, place: i64) -> String {
        let unheard_of = || {
            ('a'..)
                .map(String::from)
                .find(|words| !self.places.contains_key(&**words))
        };
        self.all
            .get(place as usize)
            .map(|words| words.to_string())
            .or_else(unheard_of)
            .unwrap_or_default()
    }

    /// The first number of the answers of up to `max` characters.
    pub fn first_answer(&self, max: usize) -> i64 {
        self.all.partition_point(|words| length(words) > max) as i64
    }
}
