//! Holding a map to the keys that the format gives it, and an id to the rules for ids.

use super::nodes::is_empty;
use crate::base::diagnostic::{Code, Span, did_you_mean, excerpt, nearest};
use crate::base::yaml::{MapEntry, Node};
use crate::rules::expr::is_name_char;
use crate::story::format::{FormatKey, Presence, Record};
use crate::story::load::report::Report;

impl Report {
    /// The entries of a map, or none if `node` is something else.
    pub fn expect_map<'n>(&mut self, node: &'n Node, noun: &str) -> &'n [MapEntry] {
        if !node.is_map() {
            self.mismatch(node, &format!("the keys and values of {noun}"));
        }
        node.entries()
    }

    /// The entries of the map under a key, or none if the key is left out.
    pub fn map_at<'n>(&mut self, node: &'n Node, key: FormatKey, noun: &str) -> &'n [MapEntry] {
        match node.get(key.name) {
            Some(map) => self.expect_map(map, noun),
            None => &[],
        }
    }

    /// Sees that `node` is a map with all of a record's required keys and no others than its own. A missing key is
    /// reported at `span`.
    pub fn check_record(&mut self, node: &Node, record: &Record, span: Span) {
        self.check_record_called(node, record, record.noun, span);
    }

    /// Like [`Report::check_record`], for a map that diagnostics call by another `noun` than the record's.
    pub fn check_record_called(&mut self, node: &Node, record: &Record, noun: &str, span: Span) {
        self.check_keys(node, noun, record.names());
        for key in record.keys {
            if key.presence != Presence::Optional {
                self.require(node, key.name, noun, span);
            }
        }
    }

    /// Sees that `node` is a map with none but the `known` keys.
    pub fn check_keys<'k>(&mut self, node: &Node, noun: &str, known: impl Iterator<Item = &'k str> + Clone) {
        for entry in self.expect_map(node, noun) {
            if !known.clone().any(|key| key == &*entry.key) {
                self.unknown_key(entry, noun, known.clone());
            }
        }
    }

    pub fn unknown_key<'k>(&mut self, entry: &MapEntry, noun: &str, known: impl Iterator<Item = &'k str> + Clone) {
        // A key indented with a wide space has been reported as that.
        if entry.key.starts_with(char::is_whitespace) {
            self.is_incomplete = true;
            return;
        }
        let before = self
            .sources
            .slice(Span::new(entry.span.file, 0..entry.span.range().start));
        let mut hint = if is_empty(&entry.node) && before.trim_end().ends_with(',') {
            "inside `{ }`, text with a comma needs quotes around it".into()
        } else {
            did_you_mean(&entry.key, known, "")
        };
        if hint.is_empty() {
            hint = "remove it".into();
        }
        let message = format!("{noun} has no key `{}`", excerpt(&entry.key));
        self.fault(Code::UnknownKey, entry.span, message, hint);
    }

    /// Reports a map that lacks a key, unless the key seems to be misspelt: that is reported once, as unknown.
    pub fn require(&mut self, node: &Node, key: &str, noun: &str, span: Span) {
        if !node.is_map() || node.get(key).is_some() {
            return;
        }
        let is_misspelt = node.entries().iter().any(|entry| nearest(&entry.key, [key]).is_some());
        if !is_misspelt {
            let message = format!("{noun} needs `{key}`");
            self.fault(Code::Missing, span, message, format!("add `{key}: …`"));
        }
    }

    /// Reports an id that is not one, and tells whether it is worth declaring anyway, as any but an empty one is.
    pub fn check_id(&mut self, id: &str, span: Span) -> bool {
        let starts_with_digit = id.starts_with(char::is_numeric);
        if id.is_empty() || starts_with_digit || !id.chars().all(is_name_char) {
            let mut mended = id.trim().replace(|c| !is_name_char(c), "_");
            if starts_with_digit {
                mended.insert(0, '_');
            }
            let hint = format!(
                "an id is letters, digits and `_`, not starting with a digit; write `{}`",
                excerpt(&mended)
            );
            self.fault(Code::Type, span, format!("`{}` cannot be an id", excerpt(id)), hint);
        }
        !id.is_empty()
    }
}
