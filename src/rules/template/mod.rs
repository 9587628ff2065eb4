//! An author's text, with its tags, its `${…}`, its alternatives and its Korean particles.
//!
//! A text is shown in three stages. [`Template::parse`] runs once, when the story loads. [`Template::capture`] works
//! out one value for each [`Slot`] when the text is reached. A [`LineWriter`] then turns the template and those values into
//! styled text, as often as needed and in any language.

mod capture;
mod parse;
mod render;
mod slot;

use std::borrow::Cow;

pub use parse::{leading_escape, leading_tag, tag_names};
pub use render::LineWriter;
pub use slot::{Alternatives, Order, Slot, SlotSource, TextBranch};

use crate::base::text::{self, Style};
use crate::rules::expr::{Expr, Value};

/// The style and the speed that tags give to the text inside them.
#[derive(Clone, Copy, Debug)]
struct TextFormat {
    style: Style,
    is_slow: bool,
}

impl TextFormat {
    const PLAIN: Self = Self {
        style: Style::PLAIN,
        is_slow: false,
    };
}

/// One instruction to the [`LineWriter`].
#[derive(Clone, Debug)]
enum Segment {
    Text(Box<str>),
    /// Inserts the value of the slot with this index.
    Insert(usize),
    /// Sets the format of what follows.
    Format(TextFormat),
    /// `<wait>`.
    Wait,
    /// The start of a fork, which is an `<if>` or a tag of alternatives.
    ForkStart,
    /// The end of a fork.
    ForkEnd,
}

/// The parsed form of a text that has tags or `${…}`.
#[derive(Clone, Debug, Default)]
struct Markup {
    /// Each segment, with the innermost branch that it stands in.
    segments: Vec<(Segment, Option<TextBranch>)>,
    slots: Vec<Slot>,
    /// Whether the text ends in `<join>`.
    joins: bool,
}

/// A piece of text, ready to be filled in.
#[derive(Clone, Debug, Default)]
pub struct Template {
    source: Box<str>,
    /// Boxed, because most text has none.
    markup: Option<Box<Markup>>,
    /// Whether the source is shown exactly as it is written, which spares cleaning it each time.
    is_verbatim: bool,
}

impl Template {
    /// A text in which nothing counts as markup.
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

    /// The text as it is shown, if it has no markup and inserts nothing.
    pub fn bare(&self) -> Option<Cow<'_, str>> {
        if self.markup.is_some() {
            None
        } else if self.is_verbatim {
            Some(Cow::Borrowed(&self.source))
        } else {
            Some(text::clean(&self.source))
        }
    }

    /// Whether the text ends in `<join>`, and so runs on into the next text.
    pub fn joins(&self) -> bool {
        self.markup.as_ref().is_some_and(|markup| markup.joins)
    }

    /// The values that the text needs, in the order written. A text that needs none always reads the same.
    pub fn slots(&self) -> &[Slot] {
        match &self.markup {
            Some(markup) => &markup.slots,
            None => &[],
        }
    }

    /// The expressions of the text's `${…}` and `<if>`, in the order written.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        self.slots().iter().filter_map(Slot::expr)
    }

    /// The text's tags of alternatives, in the order written.
    pub fn alternatives(&self) -> impl Iterator<Item = Alternatives> {
        self.slots().iter().filter_map(Slot::alternatives)
    }

    /// Whether the text has an `<if>` or alternatives, and so may come to nothing.
    pub fn forks(&self) -> bool {
        self.slots()
            .iter()
            .any(|slot| !matches!(slot.source, SlotSource::Insert(_)))
    }

    /// `branch` and the branches that enclose it, from the innermost outwards.
    pub fn branches_around(&self, branch: Option<TextBranch>) -> impl Iterator<Item = TextBranch> {
        std::iter::successors(branch, |branch| self.slots()[branch.slot].within)
    }

    /// Whether `branch` is shown, given the values of the slots before it. `None` is the top level, which always is.
    pub fn reaches(&self, branch: Option<TextBranch>, values: &[Value]) -> bool {
        self.branches_around(branch).all(|branch| {
            let taken = values.get(branch.slot).map_or(0, Value::number);
            taken == branch.number
        })
    }
}
