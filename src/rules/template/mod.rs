//! The author's text: markup, `${}`, text that varies, and Korean particles.

mod forks;
mod parse;
mod render;

use std::borrow::Cow;

pub use render::Writer;

use crate::base::text::{self, MAX_TEXT, Style};
use crate::rules::expr::{Env, Expr, Trouble, Value};

/// How a tag picks among its alternatives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Order {
    /// The next each time, staying on the last.
    Sequence,
    /// The next each time, and then from the start.
    Cycle,
    /// Each once, by the dice, before any comes again.
    Shuffle,
}

impl Order {
    /// Each, with the name of its tag.
    pub const ALL: [(&str, Self); 3] = [
        ("sequence", Self::Sequence),
        ("cycle", Self::Cycle),
        ("shuffle", Self::Shuffle),
    ];
}

/// A tag of alternatives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Alternatives {
    pub order: Order,
    pub count: usize,
}

/// Where the value of a [`Slot`] comes from.
#[derive(Clone, Debug)]
pub enum Source {
    /// `${…}`.
    Insert(Expr),
    /// `<if>`, as an `if(…)` of its condition. Its sides are `true` and `false`, or empty text for a missing `<else>`.
    Test(Expr),
    /// The number of an alternative, from 0.
    Pick(Alternatives),
}

/// One side of an `<if>`, or one alternative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The place of the tag's slot.
    pub slot: usize,
    /// What that must come to. An `<if>` that holds is 1.
    pub number: i64,
}

/// One value that a text needs before it can be shown.
#[derive(Clone, Debug)]
pub struct Slot {
    pub source: Source,
    /// The innermost branch that it stands in.
    pub within: Option<Branch>,
}

impl Slot {
    /// What is worked out for it, unless it is a pick.
    pub fn expr(&self) -> Option<&Expr> {
        match &self.source {
            Source::Insert(expr) | Source::Test(expr) => Some(expr),
            Source::Pick(_) => None,
        }
    }

    /// What it picks among, if it is a pick.
    pub fn alternatives(&self) -> Option<Alternatives> {
        if let Source::Pick(alternatives) = self.source {
            Some(alternatives)
        } else {
            None
        }
    }

    /// Whether a slot of a translation stands for this one.
    fn is_like(&self, other: &Self) -> bool {
        match (&self.source, &other.source) {
            (Source::Insert(one), Source::Insert(other)) => one == other,
            (Source::Test(one), Source::Test(other)) => one.parts().first() == other.parts().first(),
            _ => self.alternatives().is_some() && self.alternatives() == other.alternatives(),
        }
    }
}

/// One stretch of a template.
#[derive(Clone, Debug)]
enum Part {
    Text(Box<str>),
    /// The value of the slot at this place.
    Insert(usize),
    /// The look of what follows.
    Look {
        style: Style,
        slow: bool,
    },
    Wait,
    /// Where an `<if>` or a tag of alternatives begins, and where it ends.
    Begin,
    End,
}

#[derive(Clone, Debug, Default)]
struct Markup {
    /// Each with the innermost branch that it stands in.
    parts: Vec<(Part, Option<Branch>)>,
    slots: Vec<Slot>,
    joins: bool,
}

/// A piece of text, ready to be filled in.
#[derive(Clone, Debug, Default)]
pub struct Template {
    source: Box<str>,
    /// Most text has none.
    markup: Option<Box<Markup>>,
    /// Whether it is shown exactly as it is written, which spares looking through it each time.
    is_verbatim: bool,
}

impl Template {
    /// Text in which nothing is markup.
    pub fn literal(text: &str) -> Self {
        Self {
            source: text.into(),
            markup: None,
            is_verbatim: matches!(text::clean(text), Cow::Borrowed(_)),
        }
    }

    /// The text as its author wrote it.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// Whether it runs on into the next text.
    pub fn joins(&self) -> bool {
        self.markup.as_ref().is_some_and(|markup| markup.joins)
    }

    /// The values that it needs, in order. With none, it is always the same.
    pub fn slots(&self) -> &[Slot] {
        self.markup.as_ref().map_or(&[], |markup| &markup.slots)
    }

    /// The expressions of its `${…}` and its `<if>`, in order.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        self.slots().iter().filter_map(Slot::expr)
    }

    /// Its tags of alternatives, in order.
    pub fn alternatives(&self) -> impl Iterator<Item = Alternatives> {
        self.slots().iter().filter_map(Slot::alternatives)
    }

    /// Whether it has an `<if>` or alternatives, and so may come to nothing.
    pub fn forks(&self) -> bool {
        self.slots()
            .iter()
            .any(|slot| !matches!(slot.source, Source::Insert(_)))
    }

    /// A branch, and those around it.
    pub fn branches_around(&self, branch: Option<Branch>) -> impl Iterator<Item = Branch> {
        std::iter::successors(branch, |branch| self.slots()[branch.slot].within)
    }

    /// Whether a branch is shown, given the values of the slots before it.
    pub fn reaches(&self, branch: Option<Branch>, values: &[Value]) -> bool {
        self.branches_around(branch)
            .all(|branch| values.get(branch.slot).map_or(0, Value::number) == branch.number)
    }

    /// The values that it has just now. `pick` is asked for the alternative of each tag that is reached, by the place of
    /// its slot.
    pub fn capture(
        &self,
        env: &impl Env,
        mut pick: impl FnMut(usize, Alternatives) -> usize,
    ) -> Result<Box<[Value]>, Trouble> {
        let (mut values, mut inserted) = (Vec::with_capacity(self.slots().len()), 0);
        for (at, slot) in self.slots().iter().enumerate() {
            let value = match (&slot.source, self.reaches(slot.within, &values)) {
                (Source::Insert(expr) | Source::Test(expr), true) => expr.value(env)?,
                // A translation may show it where the original does not.
                (Source::Insert(expr) | Source::Test(expr), false) => expr.value(env).unwrap_or(Value::Text("".into())),
                (&Source::Pick(alternatives), is_reached) => {
                    Value::Number(if is_reached { pick(at, alternatives) as i64 } else { 0 })
                }
            };
            inserted += if let Value::Text(text) = &value { text.len() } else { 0 };
            values.push(value);
        }
        if inserted > MAX_TEXT {
            Err(Trouble::TextTooLong)
        } else {
            Ok(values.into())
        }
    }

    /// The values for a translation of `original`, which may have them in another order, or work out some of its own.
    pub fn values_from(&self, original: &Self, values: &[Value], env: &impl Env) -> Vec<Value> {
        let value = |(at, slot): (usize, &Slot)| {
            let earlier = self.slots()[..at]
                .iter()
                .filter(|other| slot.alternatives().is_some() && slot.is_like(other))
                .count();
            let known = original
                .slots()
                .iter()
                .zip(values)
                .filter(|(known, _)| known.is_like(slot))
                .nth(earlier);
            known
                .map(|(_, value)| value.clone())
                .or_else(|| slot.expr()?.value(env).ok())
                .unwrap_or(Value::Text("".into()))
        };
        self.slots().iter().enumerate().map(value).collect()
    }

    /// The text as it is shown, if it has no markup and inserts nothing.
    pub fn bare(&self) -> Option<Cow<'_, str>> {
        self.markup.is_none().then(|| {
            if self.is_verbatim {
                self.source().into()
            } else {
                text::clean(&self.source)
            }
        })
    }
}
