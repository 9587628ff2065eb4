//! The markup parser. It goes on after a fault, so that one run reports them all.
//!
//! This file holds the entry points and the main loop. `scan` finds where tags and expressions end, `tags` handles the
//! tags that format text, and `forks` handles those that show one text or another.

mod forks;
mod scan;
mod tags;

use std::mem;
use std::ops::Range;

pub use self::scan::{leading_escape, leading_tag};
pub use self::tags::tag_names;
use super::{Markup, Segment, Slot, SlotSource, Template, TextBranch, TextFormat};
use crate::base::diagnostic::{Code, Flaw};
use crate::base::id::{Id, VarId};
use crate::rules::expr::{self, Expr, Mention, Scope, Type, TypeInference};

impl Template {
    /// Parses a text with markup, or returns all that is wrong with it.
    pub fn parse(source: &str, scope: &dyn Scope) -> Result<Self, Vec<Flaw>> {
        if !scan::may_have_markup(source) {
            return Ok(Self::literal(source));
        }
        let parser = MarkupParser::run(source, scope);
        if !parser.flaws.is_empty() {
            return Err(parser.flaws);
        }
        Ok(Self {
            source: source.into(),
            markup: Some(Box::new(parser.markup)),
            is_verbatim: false,
        })
    }

    /// Every name that a text's `${…}` and `<if …>` use and `scope` knows, in the order written.
    ///
    /// The text may be faulty. Only a `${` that is never closed hides the names after it.
    pub fn mentions(source: &str, scope: &dyn Scope) -> Vec<Mention> {
        let mut mentions = Vec::new();
        if !scan::may_have_markup(source) {
            return mentions;
        }
        for embedded in MarkupParser::run(source, scope).expressions {
            let offset = embedded.range.start;
            for Mention { range, referent } in expr::mentions(&source[embedded.range], scope) {
                let range = offset + range.start..offset + range.end;
                mentions.push(Mention { range, referent });
            }
        }
        mentions
    }

    /// The type that each of the `variable_count` variables of `scope` must have for the text to parse.
    ///
    /// The types that `scope` gives them are ignored. If no types would do, the text fails to parse with these too.
    pub(crate) fn infer_variable_types(source: &str, scope: &dyn Scope, variable_count: usize) -> Vec<Type> {
        let mut inference = TypeInference::new(variable_count);
        for embedded in MarkupParser::run(source, scope).expressions {
            inference.learn_from(&source[embedded.range], scope, embedded.wanted);
        }
        (0..variable_count)
            .map(|index| inference.type_of(VarId::at(index)))
            .collect()
    }
}

/// The inside of a `${…}`, or the condition of an `<if …>`.
struct EmbeddedExpr {
    range: Range<usize>,
    /// The type that it must have, if any.
    wanted: Option<Type>,
}

/// A tag that has not been closed yet.
struct OpenTag<'a> {
    name: &'a str,
    range: Range<usize>,
    /// The format of the text inside it.
    format: TextFormat,
    /// The index of its slot, if it is a fork.
    slot: Option<usize>,
}

struct MarkupParser<'a> {
    source: &'a str,
    scope: &'a dyn Scope,
    markup: Markup,
    /// The innermost branch that the parser is in.
    branch: Option<TextBranch>,
    /// Plain text that has been read, and is not yet a segment.
    pending_text: String,
    /// The tags that are open, the innermost last.
    open_tags: Vec<OpenTag<'a>>,
    /// Every expression met so far, faulty or not.
    expressions: Vec<EmbeddedExpr>,
    flaws: Vec<Flaw>,
}

impl<'a> MarkupParser<'a> {
    /// Parses the whole of `source`, and returns the parser with all that it found.
    fn run(source: &'a str, scope: &'a dyn Scope) -> Self {
        let mut parser = Self {
            source,
            scope,
            markup: Markup::default(),
            branch: None,
            pending_text: String::new(),
            open_tags: Vec::new(),
            expressions: Vec::new(),
            flaws: Vec::new(),
        };
        let if_tag_ends = scan::if_tags(source, scope);
        let mut position = 0;
        while let Some(distance) = source[position..].find(['<', '$', '|']) {
            let start = position + distance;
            parser.pending_text += &source[position..start];
            if let Some(&end) = if_tag_ends.get(&start) {
                parser.open_if(start..end);
                position = end;
            } else {
                position = parser.special_character(start);
            }
        }
        parser.pending_text += &source[position..];
        parser.push_segment(Segment::Format(TextFormat::PLAIN));
        parser.report_unclosed_tags();
        parser
    }

    /// Parses what begins with the `<`, `$` or `|` at the offset `start`, and returns the offset after it.
    fn special_character(&mut self, start: usize) -> usize {
        let rest = &self.source[start..];
        if rest.starts_with('|') {
            self.vertical_bar(start);
            return start + 1;
        }
        if let Some(escape) = scan::leading_escape(rest) {
            self.pending_text += &escape[1..];
            return start + escape.len();
        }
        if rest.starts_with("${") {
            return self.insertion(start);
        }
        if let Some(inside) = scan::leading_tag(rest) {
            return self.tag(inside, start..start + inside.len() + "<>".len());
        }
        self.pending_text += &rest[..1];
        start + 1
    }

    /// Parses the `${…}` at the offset `start`, and returns the offset after it.
    fn insertion(&mut self, start: usize) -> usize {
        let inside = start + "${".len();
        let Some(length) = scan::closing_brace(&self.source[inside..]) else {
            let hint = "end it with `}`; to show `${` itself, write `$${`";
            self.report(start..inside, "this `${` is never closed", hint);
            return self.source.len();
        };
        if let Some(expr) = self.expression(inside..inside + length, None) {
            let slot = self.add_slot(SlotSource::Insert(expr));
            self.push_segment(Segment::Insert(slot));
        }
        inside + length + "}".len()
    }

    /// Parses the expression at `range`, or reports its fault.
    fn expression(&mut self, range: Range<usize>, wanted: Option<Type>) -> Option<Expr> {
        let offset = range.start;
        let parsed = expr::parse(&self.source[range.clone()], self.scope, wanted);
        self.expressions.push(EmbeddedExpr { range, wanted });
        match parsed {
            Ok(expr) => Some(expr),
            Err(flaw) => {
                self.flaws.push(flaw.shifted(offset));
                None
            }
        }
    }

    /// Makes a segment of the pending text. This must come before any change of branch.
    fn flush_text(&mut self) {
        if !self.pending_text.is_empty() {
            let text = mem::take(&mut self.pending_text);
            self.markup.segments.push((Segment::Text(text.into()), self.branch));
        }
    }

    fn push_segment(&mut self, segment: Segment) {
        self.flush_text();
        self.markup.segments.push((segment, self.branch));
    }

    /// Adds a slot in the current branch, and returns its index.
    fn add_slot(&mut self, source: SlotSource) -> usize {
        self.markup.slots.push(Slot {
            source,
            within: self.branch,
        });
        self.markup.slots.len() - 1
    }

    fn current_format(&self) -> TextFormat {
        self.open_tags.last().map_or(TextFormat::PLAIN, |tag| tag.format)
    }

    fn report(&mut self, range: Range<usize>, message: impl Into<String>, hint: impl Into<String>) {
        self.flaws.push(Flaw::new(Code::Markup, range, message, hint));
    }

    fn report_unclosed_tags(&mut self) {
        for OpenTag { name, range, .. } in mem::take(&mut self.open_tags) {
            self.report(
                range,
                format!("`<{name}>` is never closed"),
                format!("end it with `</{name}>`"),
            );
        }
    }
}
