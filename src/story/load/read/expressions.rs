//! Expressions, and text with markup.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::nodes::without_block_ending;
use super::{FactScope, ValueReader};
use crate::base::diagnostic::{Code, Diagnostic, Flaw, Span};
use crate::base::id::{CharacterId, TextId};
use crate::base::text::MAX_TEXT;
use crate::base::yaml::{MapEntry, Node};
use crate::rules::expr::{self, Assignment, Expr, Read, Target, Type};
use crate::rules::template::Template;
use crate::story::format::FormatKey;
use crate::story::{Condition, Origin, Seconds};

impl ValueReader<'_, '_> {
    /// An expression of the `wanted` type.
    pub fn expression(&mut self, node: &Node, wanted: Type) -> Option<Condition> {
        let noun = if wanted == Type::Flag {
            "a condition"
        } else {
            "a number"
        };
        let text = self.report.expect_scalar(node, noun)?;
        let parsed = expr::parse(text, &self.names(), Some(wanted));
        let expr = self.finish_expression(parsed, node.span, text)?;
        self.note_gold(&expr);
        Some(Condition { expr, span: node.span })
    }

    /// An expression of any type, with that type.
    pub fn typed_expression(&mut self, node: &Node) -> Option<(Expr, Type)> {
        let text = self.report.expect_scalar(node, "an expression")?;
        let parsed = expr::parse_typed(text, &self.names());
        let (expr, kind) = self.finish_expression(parsed, node.span, text)?;
        self.note_gold(&expr);
        Some((expr, kind))
    }

    /// One statement of a `set`.
    pub fn assignment(&mut self, node: &Node) -> Option<Assignment> {
        let text = self.report.expect_scalar(node, "a statement such as `trust += 1`")?;
        let parsed = expr::parse_assignment(text, &self.names());
        let assignment = self.finish_expression(parsed, node.span, text)?;
        self.note_gold(&assignment.value);
        self.tables.uses_gold |= assignment.target == Target::Gold;
        Some(assignment)
    }

    pub fn condition_at(&mut self, node: &Node, key: FormatKey) -> Option<Condition> {
        self.expression(node.get(key.name)?, Type::Flag)
    }

    /// A number that may be an expression. Only a constant can be held to its range before play.
    pub fn amount(&mut self, node: &Node, range: RangeInclusive<i64>) -> Option<Condition> {
        let amount = self.expression(node, Type::Number)?;
        if let Some(constant) = amount.expr.constant() {
            self.report.check_range(constant.number().into(), range, node.span)?;
        }
        Some(amount)
    }

    pub fn seconds(&mut self, node: &Node) -> Option<Seconds> {
        if node.text().is_some_and(|text| !is_meant_as_number(text)) {
            let amount = self.amount(node, 0..=Seconds::MAX.into())?;
            return Some(Seconds::Computed(Box::new(amount)));
        }
        let range = 0.0..=Seconds::MAX.into();
        let seconds = self.report.expect_decimal(node, range, "a number of seconds")?;
        // `-0` is in range, but keeps its sign.
        Some(Seconds::Fixed(Duration::from_secs_f64(seconds.abs())))
    }

    /// Text for the player that nobody speaks. Faulty text is reported, and kept as it is written.
    pub fn text(&mut self, node: &Node) -> TextId {
        self.speech(node, None)
    }

    /// Text for the player, and who says it.
    pub fn speech(&mut self, node: &Node, speaker: Option<CharacterId>) -> TextId {
        let text = self.report.expect_text(node, "text").unwrap_or("");
        self.markup(without_block_ending(node, text), node.span, speaker)
    }

    pub fn text_at(&mut self, node: &Node, key: FormatKey) -> Option<TextId> {
        node.get(key.name).map(|text| self.text(text))
    }

    /// The name or title under a key of an entry, which defaults to the entry's id.
    pub fn text_or_id(&mut self, entry: &MapEntry, key: FormatKey) -> TextId {
        match self.text_at(&entry.node, key) {
            Some(text) => text,
            None => self.markup(&entry.key, entry.span, None),
        }
    }

    /// Adds `text`, which is written at `span`, to the story's texts.
    pub fn markup(&mut self, text: &str, span: Span, speaker: Option<CharacterId>) -> TextId {
        if text.len() > MAX_TEXT {
            let message = "this text is longer than 64 KiB, which is the limit";
            self.report
                .fault(Code::Limit, span, message, "split it into several lines");
        }
        self.index_markup(text, span);
        let template = match Template::parse(text, &self.names()) {
            Ok(template) => template,
            Err(flaws) => {
                for flaw in flaws {
                    self.report_flaw(flaw, span, text);
                }
                Template::literal(text)
            }
        };
        for expr in template.expressions() {
            self.note_gold(expr);
        }
        let owner = self.owner;
        self.tables.add_text(template, Origin { span, owner, speaker })
    }

    /// Adds the names that some markup uses to the index.
    pub fn index_markup(&mut self, text: &str, span: Span) {
        if self.report.indexes_names() {
            let mentions = Template::mentions(text, &self.names());
            self.report.note_mentions(self.tables, mentions, span, text);
        }
    }

    /// Indexes the names in an expression, sound or not, and reports its flaw if it has one.
    fn finish_expression<T>(&mut self, parsed: Result<T, Flaw>, span: Span, text: &str) -> Option<T> {
        if self.report.indexes_names() {
            let mentions = expr::mentions(text, &self.names());
            self.report.note_mentions(self.tables, mentions, span, text);
        }
        match parsed {
            Ok(value) => Some(value),
            Err(flaw) => {
                self.report_flaw(flaw, span, text);
                None
            }
        }
    }

    fn report_flaw(&mut self, flaw: Flaw, span: Span, text: &str) {
        match self.start_failure_behind(&flaw, text) {
            Some(failure) => self.report.push(failure),
            None => self.report.flaw(flaw, span, text),
        }
    }

    /// A game's facts are learnt by starting it. If a fact is unknown because that failed, the failure is the real fault.
    fn start_failure_behind(&self, flaw: &Flaw, text: &str) -> Option<Diagnostic> {
        let (FactScope::During(Some(game)) | FactScope::After(Some(game))) = self.facts else {
            return None;
        };
        let failure = self.report.start_failure(game)?;
        let name = text.get(flaw.range.clone())?;
        if flaw.code == Code::UnknownName && self.names().could_be_fact(name) {
            return Some(failure.clone());
        }
        None
    }

    /// Puts the purse on screen if an expression reads it.
    fn note_gold(&mut self, expr: &Expr) {
        expr.walk(&mut |part| self.tables.uses_gold |= *part == Expr::Read(Read::Gold));
    }
}

/// Whether text is a number rather than an expression. `1.5s` is a number gone wrong, and gets the message for one.
fn is_meant_as_number(text: &str) -> bool {
    let starts_with_digit = text.starts_with(|c: char| c.is_ascii_digit());
    let has_operator = text.contains(['+', '-', '*', '/', '%']);
    text.parse::<f64>().is_ok_and(f64::is_finite) || (starts_with_digit && !has_operator)
}
