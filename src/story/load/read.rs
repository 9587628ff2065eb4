//! Reading single values, and saying what is wrong with them in a writer's words.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::Loader;
use crate::base::diagnostic::{Code, Flaw, Span, did_you_mean, excerpt};
use crate::base::id::{CharacterId, TextId};
use crate::base::text::{COLOR_NAMES, Color, MAX_TEXT};
use crate::base::yaml::{self, MapEntry, Node, NodeValue, Notation};
use crate::rules::expr::{self, Expr, Read, Type};
use crate::rules::template::Template;
use crate::story::{Condition, Origin, Seconds};

impl Loader<'_> {
    /// Reports that `node` is not what was `wanted`.
    pub(super) fn mismatch<T>(&mut self, node: &Node, wanted: &str) -> Option<T> {
        let (source, line) = (self.sources.text(node.span.file), self.sources.line_of(node.span));
        let written = self.sources.slice(line).trim();
        let requoted = yaml::quoting_hint(source, node.span.range().start);
        let (code, message, hint) = match &node.value {
            NodeValue::Broken => return None,
            NodeValue::Empty => match written
                .split_once(" #")
                .filter(|(_, comment)| !comment.starts_with(' '))
            {
                Some(_) => (
                    Code::Missing,
                    "this has no value, because `#` starts a comment".into(),
                    requoted,
                ),
                None => (
                    Code::Missing,
                    "a value is missing here".into(),
                    format!("give it {wanted}, or remove the line"),
                ),
            },
            value => {
                let in_brackets = self.sources.slice(node.span).starts_with(['[', '{']);
                let hint = if in_brackets && wanted.contains("text") && !matches!(value, NodeValue::Scalar(..)) {
                    requoted
                } else {
                    format!("write {wanted} here")
                };
                (
                    Code::Type,
                    format!(
                        "expected {wanted}, but found {}",
                        node.text()
                            .map_or(node.kind().into(), |text| format!("`{}`", excerpt(text)))
                    ),
                    hint,
                )
            }
        };
        self.fail(code, node.span, message, hint)
    }

    pub(super) fn scalar<'n>(&mut self, node: &'n Node, wanted: &str) -> Option<&'n str> {
        node.text().or_else(|| self.mismatch(node, wanted))
    }

    /// The entries of a map.
    pub(super) fn map<'n>(&mut self, node: &'n Node, what: &str) -> &'n [MapEntry] {
        if !node.is_map() {
            self.mismatch::<()>(node, &format!("the keys and values of {what}"));
        }
        node.entries()
    }

    /// Sees that `node` is a map with none but the `known` keys.
    pub(super) fn fields(&mut self, node: &Node, what: &str, known: &[&str]) {
        for entry in self
            .map(node, what)
            .iter()
            .filter(|entry| !known.contains(&&*entry.key))
        {
            self.unknown_key(entry, what, known);
        }
    }

    pub(super) fn unknown_key(&mut self, entry: &MapEntry, what: &str, known: &[&str]) {
        // A key indented with a wide space has been reported as that.
        if entry.key.starts_with(char::is_whitespace) {
            self.unread = true;
            return;
        }
        let before = self.sources.text(entry.span.file)[..entry.span.range().start].trim_end();
        let hint = match entry.node.value {
            NodeValue::Empty if before.ends_with(',') => {
                "inside `{ }`, text with a comma needs quotes around it".into()
            }
            _ => did_you_mean(&entry.key, known.iter().copied(), ""),
        };
        let hint = if hint.is_empty() { "remove it".into() } else { hint };
        self.fault(
            Code::UnknownKey,
            entry.span,
            format!("{what} has no key `{}`", excerpt(&entry.key)),
            hint,
        );
    }

    /// The value of a key that must be there. A misspelt key is reported only once, as unknown.
    pub(super) fn required<'n>(&mut self, node: &'n Node, key: &str, what: &str, span: Span) -> Option<&'n Node> {
        let is_misspelt = || {
            node.entries()
                .iter()
                .any(|entry| crate::base::diagnostic::nearest(&entry.key, [key]).is_some())
        };
        if node.is_map() && node.get(key).is_none() && !is_misspelt() {
            self.fault(
                Code::Missing,
                span,
                format!("{what} needs `{key}`"),
                format!("add `{key}: …`"),
            );
        }
        node.get(key)
    }

    pub(super) fn number(&mut self, node: &Node, range: RangeInclusive<i64>) -> Option<i64> {
        let text = self.scalar(node, "a whole number")?;
        let number = text
            .trim()
            .parse::<i128>()
            .ok()
            .or_else(|| self.mismatch(node, "a whole number"))?;
        self.in_range(number, range, node.span)
    }

    pub(super) fn in_range(&mut self, number: i128, range: RangeInclusive<i64>, span: Span) -> Option<i64> {
        i64::try_from(number)
            .ok()
            .filter(|number| range.contains(number))
            .or_else(|| {
                let hint = if number < i128::from(*range.start()) {
                    format!("the least is {}", range.start())
                } else {
                    format!("the most is {}", range.end())
                };
                self.fail(Code::Type, span, format!("{number} is out of range here"), hint)
            })
    }

    /// The number under an optional key.
    pub(super) fn number_at(&mut self, node: &Node, key: &str, range: RangeInclusive<i64>) -> Option<i64> {
        self.number(node.get(key)?, range)
    }

    pub(super) fn decimal(&mut self, node: &Node, range: RangeInclusive<f64>, wanted: &str) -> Option<f64> {
        let number = self
            .scalar(node, wanted)?
            .parse()
            .ok()
            .filter(|number| range.contains(number));
        number.or_else(|| self.mismatch(node, &format!("{wanted}, from {} to {}", range.start(), range.end())))
    }

    pub(super) fn seconds(&mut self, node: &Node) -> Option<Seconds> {
        // `1.5s` is a number gone wrong, and gets the message for one.
        let is_number = |text: &str| {
            text.parse::<f64>().is_ok_and(f64::is_finite)
                || text.starts_with(|c: char| c.is_ascii_digit()) && !text.contains(['+', '-', '*', '/', '%'])
        };
        if !node.text().is_none_or(is_number) {
            return self
                .amount(node, 0..=Seconds::MOST.into())
                .map(|amount| Seconds::Computed(Box::new(amount)));
        }
        self.decimal(node, 0.0..=Seconds::MOST.into(), "a number of seconds")
            .map(|seconds| Seconds::Fixed(Duration::from_secs_f64(seconds.abs())))
    }

    pub(super) fn flag(&mut self, node: &Node) -> Option<bool> {
        node.text()
            .and_then(expr::flag)
            .or_else(|| self.mismatch(node, "true or false"))
    }

    /// The flag under an optional key; false without one.
    pub(super) fn flag_at(&mut self, node: &Node, key: &str) -> bool {
        node.get(key).and_then(|flag| self.flag(flag)).unwrap_or(false)
    }

    /// One of a fixed set of words.
    pub(super) fn word<T: Copy>(&mut self, node: &Node, what: &str, words: &[(impl AsRef<str>, T)]) -> Option<T> {
        let words: Vec<(&str, T)> = words.iter().map(|(word, value)| (word.as_ref(), *value)).collect();
        let text = self.scalar(node, "one word")?;
        words
            .iter()
            .find(|(word, _)| *word == text)
            .map(|&(_, value)| value)
            .or_else(|| {
                let hint = did_you_mean(text, words.iter().map(|(word, _)| *word), "");
                self.fail(
                    Code::UnknownName,
                    node.span,
                    format!("there is no {what} `{}`", excerpt(text)),
                    hint,
                )
            })
    }

    /// The word under an optional key.
    pub(super) fn word_at<T: Copy>(&mut self, node: &Node, key: &str, words: &[(impl AsRef<str>, T)]) -> Option<T> {
        self.word(node.get(key)?, &format!("`{key}` called"), words)
    }

    pub(super) fn color(&mut self, node: &Node) -> Option<Color> {
        let text = self.scalar(node, "a colour")?;
        Color::parse(text).or_else(|| {
            let hint = did_you_mean(
                text,
                COLOR_NAMES.iter().map(|(name, _)| *name),
                "use a name such as `cyan`, or \"#ffaa00\" in quotes",
            );
            self.fail(
                Code::UnknownName,
                node.span,
                format!("there is no colour `{}`", excerpt(text)),
                hint,
            )
        })
    }

    pub(super) fn flaw<T>(&mut self, flaw: Flaw, span: Span, text: &str) -> Option<T> {
        if !flaw.is_silent() {
            let span = self.sources.place_in(span, text, flaw.range.clone());
            self.faults.push(flaw.at(span));
        }
        None
    }

    pub(super) fn expression(&mut self, node: &Node, wanted: Type) -> Option<Condition> {
        let text = self.scalar(
            node,
            if wanted == Type::Flag {
                "a condition"
            } else {
                "a number"
            },
        )?;
        let expr = expr::parse(text, &self.names(), Some(wanted))
            .map_or_else(|flaw| self.flaw(flaw, node.span, text), Some)?;
        self.note_gold(&expr);
        Some(Condition { expr, span: node.span })
    }

    /// The `if` of a map.
    pub(super) fn condition(&mut self, node: &Node) -> Option<Condition> {
        self.expression(node.get("if")?, Type::Flag)
    }

    /// A number that may be an expression. Only a constant can be held to its range before play.
    pub(super) fn amount(&mut self, node: &Node, range: RangeInclusive<i64>) -> Option<Condition> {
        let amount = self.expression(node, Type::Number)?;
        amount
            .expr
            .constant()
            .map_or(Some(0), |value| self.in_range(value.number().into(), range, node.span))
            .map(|_| amount)
    }

    pub(super) fn note_gold(&mut self, expr: &Expr) {
        expr.walk(&mut |part| self.tables.uses_gold |= *part == Expr::Read(Read::Gold));
    }

    /// Text for the player. Faulty text is reported and kept as it is written.
    pub(super) fn text(&mut self, node: &Node, speaker: Option<CharacterId>) -> TextId {
        let text = self.scalar(node, "text").unwrap_or("");
        let is_block = matches!(node.style(), Some(Notation::Literal | Notation::Folded));
        self.template(if is_block { text.trim_end() } else { text }, node.span, speaker)
    }

    /// The text under an optional key.
    pub(super) fn text_at(&mut self, node: &Node, key: &str) -> Option<TextId> {
        node.get(key).map(|text| self.text(text, None))
    }

    /// The `name` of a thing, which defaults to its id.
    pub(super) fn name_of(&mut self, entry: &MapEntry) -> TextId {
        self.text_at(&entry.node, "name")
            .unwrap_or_else(|| self.template(&entry.key, entry.span, None))
    }

    pub(super) fn template(&mut self, text: &str, span: Span, speaker: Option<CharacterId>) -> TextId {
        if text.len() > MAX_TEXT {
            self.fault(
                Code::Limit,
                span,
                "this text is longer than 64 KiB, which is the limit",
                "split it into several lines",
            );
        }
        let template = Template::parse(text, &self.names()).unwrap_or_else(|flaws| {
            for flaw in flaws {
                self.flaw::<()>(flaw, span, text);
            }
            Template::literal(text)
        });
        for expr in template.expressions() {
            self.note_gold(expr);
        }
        self.add_text(
            template,
            Origin {
                span,
                owner: self.within.map(|(owner, _)| owner),
                speaker,
            },
        )
    }

    /// Words that can be translated but hold no markup: a variable's value, or a cheat's code.
    pub(super) fn bare_text(&mut self, text: &str, span: Span) -> TextId {
        self.add_text(
            Template::literal(text),
            Origin {
                span,
                owner: None,
                speaker: None,
            },
        )
    }

    /// The two tables share their ids.
    fn add_text(&mut self, template: Template, origin: Origin) -> TextId {
        self.tables.origins.push(origin);
        self.tables.catalog.texts.push(template)
    }
}
