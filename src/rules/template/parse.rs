//! Reading tags and `${}` out of text.

use std::ops::Range;

use super::forks::{IF_HINT, if_tags};
use super::{Branch, Markup, Order, Part, Slot, Source, Template};
use crate::base::diagnostic::{Code, Flaw, nearest};
use crate::base::text::{COLOR_NAMES, Color, Style};
use crate::rules::expr::{self, Mention, Scope};

const MARKS: [(&str, u8); 4] = [
    ("b", Style::BOLD),
    ("i", Style::ITALIC),
    ("u", Style::UNDERLINE),
    ("dim", Style::DIM),
];

/// A tag that has not been closed yet, and the look inside it.
pub(super) struct Open<'a> {
    pub name: &'a str,
    pub range: Range<usize>,
    pub style: Style,
    pub slow: bool,
    /// Its first branch, if it has branches.
    pub branch: Option<Branch>,
}

#[derive(Default)]
pub(super) struct Reader<'a> {
    pub markup: Markup,
    pub within: Option<Branch>,
    pub pending: String,
    pub open: Vec<Open<'a>>,
    pub flaws: Vec<Flaw>,
    pub expressions: Vec<Range<usize>>,
}

impl Template {
    /// Reads text with markup, or gives all that is wrong with it.
    pub fn parse(source: &str, scope: &dyn Scope) -> Result<Self, Vec<Flaw>> {
        if memchr::memchr2(b'<', b'$', source.as_bytes()).is_none() {
            return Ok(Self::literal(source));
        }
        let Reader { markup, flaws, .. } = Self::read(source, scope);
        let template = Self {
            source: source.into(),
            markup: Some(Box::new(markup)),
            is_verbatim: false,
        };
        if flaws.is_empty() { Ok(template) } else { Err(flaws) }
    }

    /// Every name that the text's `${…}` and `<if …>` use and `scope` knows, in the order written. The text may be faulty.
    pub fn mentions(source: &str, scope: &dyn Scope) -> Vec<Mention> {
        let mut mentions = Vec::new();
        if memchr::memchr2(b'<', b'$', source.as_bytes()).is_none() {
            return mentions;
        }
        for range in Self::read(source, scope).expressions {
            for mut mention in expr::mentions(&source[range.clone()], scope) {
                mention.range = range.start + mention.range.start..range.start + mention.range.end;
                mentions.push(mention);
            }
        }
        mentions
    }

    fn read<'a>(source: &'a str, scope: &dyn Scope) -> Reader<'a> {
        let (mut reader, mut at, ifs) = (Reader::default(), 0, if_tags(source, scope));
        while let Some(found) = source[at..].find(['<', '$', '|']) {
            reader.pending += &source[at..at + found];
            at += found;
            match ifs.get(&at) {
                Some(&end) => reader.open_if(source, std::mem::replace(&mut at, end)..end, scope),
                None => at += reader.special(source, at, scope),
            }
        }
        reader.pending += &source[at..];
        reader.push(Part::Look {
            style: Style::PLAIN,
            slow: false,
        });
        for Open { name, range, .. } in std::mem::take(&mut reader.open) {
            reader.flaw(
                range,
                format!("`<{name}>` is never closed"),
                format!("end it with `</{name}>`"),
            );
        }
        reader
    }
}

impl<'a> Reader<'a> {
    /// Makes a part of the text that has gathered.
    pub fn flush(&mut self) {
        if !self.pending.is_empty() {
            self.markup
                .parts
                .push((Part::Text(std::mem::take(&mut self.pending).into()), self.within));
        }
    }

    pub fn push(&mut self, part: Part) {
        self.flush();
        self.markup.parts.push((part, self.within));
    }

    pub fn add_slot(&mut self, source: Source) -> usize {
        self.markup.slots.push(Slot {
            source,
            within: self.within,
        });
        self.markup.slots.len() - 1
    }

    pub fn flaw(&mut self, range: Range<usize>, message: impl Into<String>, hint: impl Into<String>) {
        self.flaws.push(Flaw::new(Code::Markup, range, message, hint));
    }

    /// Reads what starts with the `<`, `$` or `|` at `at`, and gives its length.
    fn special(&mut self, source: &'a str, at: usize, scope: &dyn Scope) -> usize {
        let rest = &source[at..];
        if rest.starts_with('|') {
            self.divide(at);
            return 1;
        }
        if let Some(escaped) = ["<<", "$${"].into_iter().find(|escaped| rest.starts_with(escaped)) {
            self.pending += &escaped[1..];
            return escaped.len();
        }
        if let Some(inside) = rest.strip_prefix("${") {
            let Some(length) = closing_brace(inside) else {
                self.flaw(
                    at..at + 2,
                    "this `${` is never closed",
                    "end it with `}`; to show `${` itself, write `$${`",
                );
                return rest.len();
            };
            self.expressions.push(at + 2..at + 2 + length);
            match expr::parse(&inside[..length], scope, None) {
                Ok(expr) => {
                    let slot = self.add_slot(Source::Insert(expr));
                    self.push(Part::Insert(slot));
                }
                Err(flaw) => self.flaws.push(flaw.shifted(at + 2)),
            }
            return length + 3;
        }
        let Some(tag) = tag(rest) else {
            self.pending += &rest[..1];
            return 1;
        };
        let range = at..at + tag.len() + 2;
        match tag.strip_prefix('/') {
            Some(name) => self.close(name, range),
            None if tag.eq_ignore_ascii_case("wait") => self.push(Part::Wait),
            None if tag.eq_ignore_ascii_case("else") => self.otherwise(range),
            None if tag.eq_ignore_ascii_case("if") => self.flaw(range, "this `<if>` has no condition", IF_HINT),
            None if !tag.eq_ignore_ascii_case("join") => self.open(tag, range),
            None if source[range.end..].trim().is_empty() => {
                self.markup.joins = true;
                return rest.len();
            }
            None => self.flaw(
                range,
                "`<join>` works only at the very end of a text",
                "move it to the end, or remove it",
            ),
        }
        tag.len() + 2
    }

    pub fn look(&self) -> (Style, bool) {
        self.open
            .last()
            .map_or((Style::PLAIN, false), |open| (open.style, open.slow))
    }

    fn open(&mut self, name: &'a str, range: Range<usize>) {
        if let Some(&(_, order)) = Order::ALL.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            return self.open_alternatives(name, range, order);
        }
        let (mut style, mut slow) = self.look();
        if let Some((_, mark)) = MARKS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            style.marks |= mark;
        } else if let Some(color) = Color::parse(name) {
            style.ink = color;
        } else if name.eq_ignore_ascii_case("slow") {
            slow = true;
        } else {
            let spelt_out = ["bold", "italic", "underline"]
                .into_iter()
                .find(|word| word.eq_ignore_ascii_case(name));
            let likely = spelt_out
                .map(|word| &word[..1])
                .or_else(|| nearest(name, tag_names().filter(|known| known.len() > 1)));
            let hint = likely.map_or(
                "the tags are <b>, <i>, <u>, <dim>, <slow>, <wait>, <join>, <if …>, <sequence>, <cycle>, <shuffle>, and \
                 colours such as <red> or <#ffaa00>"
                    .into(),
                |likely| format!("did you mean `<{likely}>`?"),
            );
            return self.flaw(
                range,
                format!("there is no tag `<{name}>`"),
                format!("{hint}\nto show it as it is, write `<<{name}>`"),
            );
        }
        self.open.push(Open {
            name,
            range,
            style,
            slow,
            branch: None,
        });
        self.push(Part::Look { style, slow });
    }

    fn close(&mut self, name: &str, range: Range<usize>) {
        match self.open.iter().rposition(|open| open.name.eq_ignore_ascii_case(name)) {
            Some(at) if at + 1 == self.open.len() => {
                if let Some(branch) = self.open.pop().and_then(|open| open.branch) {
                    self.close_fork(branch.slot);
                }
            }
            None if name.eq_ignore_ascii_case("if") && self.flaws.is_empty() => {
                self.flaw(range, "`</if>` closes nothing here", IF_HINT);
            }
            None if name.eq_ignore_ascii_case("else") => self.flaw(range, "`<else>` is closed by `</if>`", IF_HINT),
            // The tag that it closes was misspelt, and has been reported.
            None if !self.flaws.is_empty() => drop(self.open.pop_if(|open| nearest(name, [open.name]).is_some())),
            found => {
                let inner = self.open.last().map(|open| open.name);
                let hint = inner.map_or(format!("remove it, or open it first with `<{name}>`"), |inner| {
                    format!("`</{inner}>` has to come here first")
                });
                self.flaw(range, format!("`</{name}>` closes nothing here"), hint);
                match found {
                    Some(at) => drop(self.open.remove(at)),
                    None => drop(self.open.pop()),
                }
            }
        }
        let (style, slow) = self.look();
        self.push(Part::Look { style, slow });
    }
}

fn tag_names() -> impl Iterator<Item = &'static str> {
    let named = MARKS
        .iter()
        .map(|(name, _)| *name)
        .chain(Order::ALL.map(|(name, _)| name));
    named
        .chain(["slow", "wait", "join", "else"])
        .chain(COLOR_NAMES.iter().map(|(name, _)| *name))
}

/// What stands between `<` and `>`, if `text` starts with something shaped like a tag. Korean titles such as
/// `<춘향전>` are not.
fn tag(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('<')?;
    let name = inside.strip_prefix('/').unwrap_or(inside);
    let rest = name.strip_prefix(|c: char| c.is_ascii_alphabetic() || c == '#')?;
    let after = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    after.starts_with('>').then(|| &inside[..inside.len() - after.len()])
}

/// Where the `}` is that ends an expression, texts in quotes aside.
pub(super) fn closing_brace(text: &str) -> Option<usize> {
    let mut quote = None;
    let outside_quotes = text.find(|c| {
        quote = match (quote, c) {
            (None, '"' | '\'') => Some(c),
            (Some(open), _) if open == c => None,
            (same, _) => same,
        };
        quote.is_none() && c == '}'
    });
    outside_quotes.or_else(|| text.find('}'))
}
