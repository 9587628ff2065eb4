//! Values that name nothing in the story: numbers, flags, fixed words, colours and keys.

use std::ops::RangeInclusive;

use super::nodes::without_block_ending;
use crate::base::diagnostic::{Code, Span, did_you_mean, excerpt};
use crate::base::text::{COLOR_NAMES, Color};
use crate::base::yaml::{self, Node, NodeValue, Notation};
use crate::keys::{KEY_NAMES, Key};
use crate::rules::expr::{self, Value};
use crate::story::format::FormatKey;
use crate::story::load::report::Report;

impl Report {
    /// Reports that `node` is not what was `wanted`.
    pub fn mismatch(&mut self, node: &Node, wanted: &str) {
        match node.value {
            NodeValue::Broken => {}
            NodeValue::Empty => self.missing_value(node, wanted),
            _ => self.wrong_kind(node, wanted, format!("write {wanted} here")),
        }
    }

    /// Like [`Report::mismatch`] where text would do, so that what stands in brackets was probably meant as text.
    pub fn text_mismatch(&mut self, node: &Node, wanted: &str) {
        let is_collection = matches!(node.value, NodeValue::List(_) | NodeValue::Map(_));
        if is_collection && self.sources.slice(node.span).starts_with(['[', '{']) {
            self.wrong_kind(node, wanted, self.quoting_hint(node));
        } else {
            self.mismatch(node, wanted);
        }
    }

    /// Says how to put quotes around the line on which a node stands.
    pub fn quoting_hint(&self, node: &Node) -> String {
        yaml::quoting_hint(self.sources.text(node.span.file), node.span.range().start)
    }

    fn wrong_kind(&mut self, node: &Node, wanted: &str, hint: String) {
        let found = match node.text() {
            Some(text) => format!("`{}`", excerpt(text)),
            None => node.kind().into(),
        };
        self.fault(
            Code::Type,
            node.span,
            format!("expected {wanted}, but found {found}"),
            hint,
        );
    }

    fn missing_value(&mut self, node: &Node, wanted: &str) {
        let line = self.sources.slice(self.sources.line_of(node.span)).trim();
        // A comment that was meant as one has a space after its `#`, which a colour or `#1` has not.
        let is_commented_out = line
            .split_once(" #")
            .is_some_and(|(_, comment)| !comment.starts_with(' '));
        if is_commented_out {
            let message = "this has no value, because `#` starts a comment";
            self.fault(Code::Missing, node.span, message, self.quoting_hint(node));
        } else {
            let hint = format!("give it {wanted}, or remove the line");
            self.fault(Code::Missing, node.span, "a value is missing here", hint);
        }
    }

    pub fn expect_scalar<'n>(&mut self, node: &'n Node, wanted: &str) -> Option<&'n str> {
        if node.text().is_none() {
            self.mismatch(node, wanted);
        }
        node.text()
    }

    /// A scalar that may be any text, and so may well begin with a bracket.
    pub fn expect_text<'n>(&mut self, node: &'n Node, wanted: &str) -> Option<&'n str> {
        if node.text().is_none() {
            self.text_mismatch(node, wanted);
        }
        node.text()
    }

    pub fn expect_number(&mut self, node: &Node, range: RangeInclusive<i64>) -> Option<i64> {
        let wanted = "a whole number";
        let digits = self.expect_scalar(node, wanted)?.trim();
        self.parse_number(node, digits, range, wanted)
    }

    /// Reads the `digits` of a scalar from which any unit has been taken off.
    pub fn parse_number(&mut self, node: &Node, digits: &str, range: RangeInclusive<i64>, wanted: &str) -> Option<i64> {
        let Ok(number) = digits.parse() else {
            self.mismatch(node, wanted);
            return None;
        };
        self.check_range(number, range, node.span)
    }

    pub fn check_range(&mut self, number: i128, range: RangeInclusive<i64>, span: Span) -> Option<i64> {
        let hint = match i64::try_from(number) {
            Ok(number) if range.contains(&number) => return Some(number),
            _ if number < i128::from(*range.start()) => format!("the least is {}", range.start()),
            _ => format!("the most is {}", range.end()),
        };
        self.fail(Code::Type, span, format!("{number} is out of range here"), hint)
    }

    /// The number under a key, within that key's range.
    pub fn number_at(&mut self, node: &Node, key: FormatKey) -> Option<i64> {
        self.expect_number(node.get(key.name)?, key.range())
    }

    /// The number under a key, or the key's default if it is left out or faulty.
    pub fn number_or_default(&mut self, node: &Node, key: FormatKey) -> i64 {
        self.number_at(node, key).unwrap_or(key.default_number())
    }

    /// A number in percent, which may have its sign after it.
    pub fn expect_percent(&mut self, node: &Node, range: RangeInclusive<i64>) -> Option<i64> {
        let text = self.expect_scalar(node, "a number, in percent")?;
        let digits = text.trim().trim_end_matches('%').trim_end();
        self.parse_number(node, digits, range, "a whole number, in percent")
    }

    /// The percentage under a key, or the key's default if it is left out or faulty.
    pub fn percent_or_default(&mut self, node: &Node, key: FormatKey) -> i64 {
        node.get(key.name)
            .and_then(|percent| self.expect_percent(percent, key.range()))
            .unwrap_or(key.default_number())
    }

    pub fn expect_decimal(&mut self, node: &Node, range: RangeInclusive<f64>, wanted: &str) -> Option<f64> {
        if let Ok(number) = self.expect_scalar(node, wanted)?.parse()
            && range.contains(&number)
        {
            return Some(number);
        }
        self.mismatch(node, &format!("{wanted}, from {} to {}", range.start(), range.end()));
        None
    }

    /// The two items of a list such as `[10, 20]`.
    pub fn expect_pair<'n>(&mut self, node: &'n Node) -> Option<&'n [Node; 2]> {
        if let Ok(pair) = node.items().try_into() {
            return Some(pair);
        }
        let parts: Vec<&str> = node.items().iter().filter_map(Node::text).collect();
        let is_split_expression = parts.len() > 2 && parts.iter().any(|part| part.contains('('));
        if !is_split_expression {
            self.mismatch(node, "two numbers, as in [10, 20]");
            return None;
        }
        let line = self.sources.slice(self.sources.line_of(node.span)).trim();
        let mended = line.replace(self.sources.slice(node.span), &rejoin_expressions(&parts));
        let message = "inside `[ ]`, every comma starts a new value, so this is more than two";
        self.fail(Code::Type, node.span, message, format!("write: {mended}"))
    }

    pub fn expect_flag(&mut self, node: &Node) -> Option<bool> {
        let flag = node.text().and_then(expr::parse_flag);
        if flag.is_none() {
            self.mismatch(node, "true or false");
        }
        flag
    }

    pub fn flag_at(&mut self, node: &Node, key: FormatKey) -> Option<bool> {
        self.expect_flag(node.get(key.name)?)
    }

    /// Whether the flag under a key is there and true.
    pub fn is_set(&mut self, node: &Node, key: FormatKey) -> bool {
        self.flag_at(node, key) == Some(true)
    }

    /// What one of a fixed set of words means. A diagnostic says "there is no `noun`".
    pub fn expect_word<T: Copy>(&mut self, node: &Node, noun: &str, words: &[(&str, T)]) -> Option<T> {
        let text = self.expect_scalar(node, "one word")?;
        let meaning = meaning_of(text, words);
        if meaning.is_none() {
            let hint = did_you_mean(text, words.iter().map(|(word, _)| *word), "");
            let message = format!("there is no {noun} `{}`", excerpt(text));
            self.fault(Code::UnknownName, node.span, message, hint);
        }
        meaning
    }

    /// What the word under a key means. If the key is left out, its default word is taken, if it has one.
    pub fn word_at<T: Copy>(&mut self, node: &Node, key: FormatKey, words: &[(&str, T)]) -> Option<T> {
        match node.get(key.name) {
            Some(word) => self.expect_word(word, &format!("`{}` called", key.name), words),
            None => meaning_of(key.default_word()?, words),
        }
    }

    pub fn expect_color(&mut self, node: &Node) -> Option<Color> {
        let text = self.expect_scalar(node, "a colour")?;
        let color = Color::parse(text);
        if color.is_none() {
            let names = COLOR_NAMES.iter().map(|(name, _)| *name);
            let hint = did_you_mean(text, names, "use a name such as `cyan`, or \"#ffaa00\" in quotes");
            let message = format!("there is no colour `{}`", excerpt(text));
            self.fault(Code::UnknownName, node.span, message, hint);
        }
        color
    }

    pub fn color_at(&mut self, node: &Node, key: FormatKey) -> Option<Color> {
        self.expect_color(node.get(key.name)?)
    }

    /// A key of the keyboard, with the name to show for it.
    pub fn expect_key<'n>(&mut self, node: &'n Node) -> Option<(Key, &'n str)> {
        let name = self.expect_scalar(node, "a key's name")?;
        let Some(key) = Key::named(name) else {
            let hint = did_you_mean(name, KEY_NAMES.iter().map(|(name, _)| *name), "one letter or digit");
            let message = format!("there is no key `{}`", excerpt(name));
            return self.fail(Code::UnknownName, node.span, message, hint);
        };
        Some((key, if name == " " { "space" } else { name }))
    }

    /// A variable's starting value, whose spelling tells its type. A faulty one counts as the number 0.
    pub fn starting_value(&mut self, node: &Node) -> Value {
        if matches!(node.value, NodeValue::Map(_) | NodeValue::List(_)) {
            let message = format!("a variable holds one value, but this is {}", node.kind());
            let hint = "make a variable for each; or if it is meant as text, put it in quotes";
            self.fault(Code::Type, node.span, message, hint);
            return Value::Number(0);
        }
        let Some(text) = self.expect_scalar(node, "a number, true or false, or text") else {
            return Value::Number(0);
        };
        if node.style() == Some(Notation::Plain) {
            if let Some(flag) = expr::parse_flag(text) {
                return Value::Flag(flag);
            }
            if is_spelt_as_number(text) {
                return Value::Number(self.expect_number(node, i64::MIN..=i64::MAX).unwrap_or(0));
            }
        }
        Value::Text(without_block_ending(node, text).into())
    }
}

fn meaning_of<T: Copy>(word: &str, words: &[(&str, T)]) -> Option<T> {
    let (_, meaning) = words.iter().find(|(known, _)| *known == word)?;
    Some(*meaning)
}

/// Whether text is a whole number. `007` is not, so that it keeps its spelling.
fn is_spelt_as_number(text: &str) -> bool {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let has_leading_zero = digits.len() > 1 && digits.starts_with('0');
    !digits.is_empty() && !has_leading_zero && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The list that was meant where YAML has split expressions at their commas, as in `["max(a, b)", 3]`.
fn rejoin_expressions(parts: &[&str]) -> String {
    let mut items: Vec<String> = Vec::new();
    let mut open_brackets = 0;
    for part in parts {
        match items.last_mut() {
            Some(last) if open_brackets > 0 => *last += &format!(", {part}"),
            _ => items.push((*part).to_owned()),
        }
        open_brackets += part.matches('(').count() as i32 - part.matches(')').count() as i32;
    }
    for item in &mut items {
        if item.contains(',') {
            *item = yaml::quoted(item);
        }
    }
    format!("[{}]", items.join(", "))
}
