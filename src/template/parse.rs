//! Reading tags and `${}` out of text.

use std::ops::Range;

use super::{Part, Template};
use crate::diagnostic::{Code, Flaw, nearest};
use crate::expr::{self, Scope};
use crate::text::{COLOR_NAMES, Color, Style};

const MARKS: [(&str, u8); 4] = [("b", Style::BOLD), ("i", Style::ITALIC), ("u", Style::UNDERLINE), ("dim", Style::DIM)];

/// A tag that has not been closed yet, and the look inside it.
struct Open<'a> {
    name: &'a str,
    range: Range<usize>,
    style: Style,
    slow: bool,
}

#[derive(Default)]
struct Reader<'a> {
    parts: Vec<Part>,
    pending: String,
    open: Vec<Open<'a>>,
    flaws: Vec<Flaw>,
    joins: bool,
}

impl Template {
    /// Reads text with markup, or gives all that is wrong with it.
    pub fn parse(source: &str, scope: &dyn Scope) -> Result<Self, Vec<Flaw>> {
        if memchr::memchr2(b'<', b'$', source.as_bytes()).is_none() {
            return Ok(Self::literal(source));
        }
        let (mut reader, mut at) = (Reader::default(), 0);
        while let Some(found) = source[at..].find(['<', '$']) {
            reader.pending += &source[at..at + found];
            at += found;
            at += reader.special(source, at, scope);
        }
        reader.pending += &source[at..];
        reader.push(Part::Look { style: Style::PLAIN, slow: false });
        for Open { name, range, .. } in std::mem::take(&mut reader.open) {
            reader.flaw(range, format!("`<{name}>` is never closed"), format!("end it with `</{name}>`"));
        }
        let Reader { parts, flaws, joins, .. } = reader;
        if flaws.is_empty() { Ok(Self { source: source.into(), parts: parts.into(), joins }) } else { Err(flaws) }
    }
}

impl<'a> Reader<'a> {
    fn push(&mut self, part: Part) {
        if !self.pending.is_empty() {
            self.parts.push(Part::Text(std::mem::take(&mut self.pending).into()));
        }
        self.parts.push(part);
    }

    fn flaw(&mut self, range: Range<usize>, message: impl Into<String>, hint: impl Into<String>) {
        self.flaws.push(Flaw::new(Code::Markup, range, message, hint));
    }

    /// Reads what starts with the `<` or `$` at `at`, and gives its length.
    fn special(&mut self, source: &'a str, at: usize, scope: &dyn Scope) -> usize {
        let rest = &source[at..];
        if let Some(escaped) = ["<<", "$${"].into_iter().find(|escaped| rest.starts_with(escaped)) {
            self.pending += &escaped[1..];
            return escaped.len();
        }
        if let Some(inside) = rest.strip_prefix("${") {
            let Some(length) = closing_brace(inside) else {
                self.flaw(at..at + 2, "this `${` is never closed", "end it with `}`; to show `${` itself, write `$${`");
                return rest.len();
            };
            match expr::parse(&inside[..length], scope, None) {
                Ok(expr) => self.push(Part::Insert(expr)),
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
            None if !tag.eq_ignore_ascii_case("join") => self.open(tag, range),
            None if source[range.end..].trim().is_empty() => {
                self.joins = true;
                return rest.len();
            }
            None => {
                self.flaw(range, "`<join>` works only at the very end of a text", "move it to the end, or remove it")
            }
        }
        tag.len() + 2
    }

    fn look(&self) -> (Style, bool) {
        self.open.last().map_or((Style::PLAIN, false), |open| (open.style, open.slow))
    }

    fn open(&mut self, name: &'a str, range: Range<usize>) {
        let (mut style, mut slow) = self.look();
        if let Some((_, mark)) = MARKS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            style.marks |= mark;
        } else if let Some(color) = Color::parse(name) {
            style.ink = color;
        } else if name.eq_ignore_ascii_case("slow") {
            slow = true;
        } else {
            let spelt_out = ["bold", "italic", "underline"].into_iter().find(|word| word.eq_ignore_ascii_case(name));
            let likely =
                spelt_out.map(|word| &word[..1]).or_else(|| nearest(name, tag_names().filter(|known| known.len() > 1)));
            let hint = likely.map_or(
                "the tags are <b>, <i>, <u>, <dim>, <slow>, <wait>, <join>, and colours such as <red> or <#ffaa00>"
                    .into(),
                |likely| format!("did you mean `<{likely}>`?"),
            );
            return self.flaw(
                range,
                format!("there is no tag `<{name}>`"),
                format!("{hint}\nto show it as it is, write `<<{name}>`"),
            );
        }
        self.open.push(Open { name, range, style, slow });
        self.push(Part::Look { style, slow });
    }

    fn close(&mut self, name: &str, range: Range<usize>) {
        match self.open.iter().rposition(|open| open.name.eq_ignore_ascii_case(name)) {
            Some(at) if at + 1 == self.open.len() => drop(self.open.pop()),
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
    MARKS.iter().map(|(name, _)| *name).chain(["slow", "wait", "join"]).chain(COLOR_NAMES.iter().map(|(name, _)| *name))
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
fn closing_brace(text: &str) -> Option<usize> {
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
