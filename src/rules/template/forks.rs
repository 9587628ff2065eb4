//! Reading the tags that show one text or another: `<if>`, `<sequence>`, `<cycle>` and `<shuffle>`.

use std::collections::BTreeMap;
use std::ops::Range;

use super::parse::{Open, Reader, closing_brace};
use super::{Alternatives, Branch, Order, Part, Source};
use crate::base::diagnostic::{Code, Flaw};
use crate::rules::expr::{self, Expr, Scope, Type, Value};

/// How many of these tags can stand inside each other.
const MAX_DEPTH: usize = 32;

fn starts_with(text: &str, start: &str) -> bool {
    text.get(..start.len())
        .is_some_and(|text| text.eq_ignore_ascii_case(start))
}

/// Whether the inside of an `<if …>` with no `</if>` is meant as a condition, and not as prose such as `<if you dare>`.
fn is_condition(text: &str, scope: &dyn Scope) -> bool {
    let text = text.trim();
    let is_one_name = !text.trim_start_matches("not ").contains(' ');
    let has_operator = text.contains(['=', '<', '>', '(', '_']);
    is_one_name || has_operator || expr::parse(text, scope, None).is_ok()
}

/// The bytes of each `<if …>` that is a tag, as the end for each start.
pub(super) fn if_tags(source: &str, scope: &dyn Scope) -> BTreeMap<usize, usize> {
    let (mut paired, mut open, mut at) = (BTreeMap::new(), Vec::new(), 0);
    let ends_tag = |&(at, _): &(usize, &str)| !source[..at].ends_with(' ') && !source[at + 1..].starts_with('=');
    let mut ends = source
        .match_indices('>')
        .filter(ends_tag)
        .map(|(at, _)| at + 1)
        .peekable();
    while let Some(found) = source[at..].find(['<', '$']) {
        let (start, rest) = (at + found, &source[at + found..]);
        at = start + 1;
        if rest.starts_with("<<") || rest.starts_with("$${") {
            at += 1;
        } else if let Some(inside) = rest.strip_prefix("${") {
            at = closing_brace(inside).map_or(source.len(), |length| start + 2 + length);
        } else if starts_with(rest, "</if>") {
            paired.extend(open.pop());
        } else if starts_with(rest, "<if ") {
            while ends.next_if(|&end| end <= start).is_some() {}
            at = ends.peek().copied().unwrap_or(source.len());
            open.push((start, at));
        }
    }
    for (start, end) in open {
        let inside = source[start + "<if ".len()..end].strip_suffix('>');
        // With a space before its `>`, a tag runs on into its own `</if>`, which is reported instead.
        if inside.is_some_and(|inside| !inside.contains("</") && is_condition(inside, scope)) {
            paired.insert(start, end);
        }
    }
    paired
}

impl<'a> Reader<'a> {
    /// Opens the `<if …>` at `range`.
    pub(super) fn open_if(&mut self, source: &str, range: Range<usize>, scope: &dyn Scope) {
        let start = range.start + "<if ".len();
        self.expressions.push(start..range.end - 1);
        let condition = expr::parse(&source[start..range.end - 1], scope, Some(Type::Flag)).unwrap_or_else(|flaw| {
            self.flaws.push(flaw.shifted(start));
            Expr::Value(Value::Flag(true))
        });
        let test = Expr::If(Box::new([
            condition,
            Expr::Value(Value::Flag(true)),
            Expr::Value(Value::Text("".into())),
        ]));
        self.open_fork("if", range, Source::Test(test), 1);
    }

    pub(super) fn open_alternatives(&mut self, name: &'a str, range: Range<usize>, order: Order) {
        self.open_fork(name, range, Source::Pick(Alternatives { order, count: 1 }), 0);
    }

    fn open_fork(&mut self, name: &'a str, range: Range<usize>, source: Source, number: i64) {
        if self.open.iter().filter(|open| open.branch.is_some()).count() == MAX_DEPTH {
            let message = "more than 32 such tags stand inside each other here, which is the limit";
            self.flaws.push(Flaw::new(
                Code::Limit,
                range.clone(),
                message,
                "use `if` steps for the outer ones",
            ));
        }
        self.push(Part::Begin);
        let (slot, (style, slow)) = (self.add_slot(source), self.look());
        self.within = Some(Branch { slot, number });
        self.open.push(Open {
            name,
            range,
            style,
            slow,
            branch: self.within,
        });
    }

    /// Goes back to the branch around the tag of a slot.
    pub(super) fn close_fork(&mut self, slot: usize) {
        self.flush();
        self.within = self.markup.slots[slot].within;
        self.push(Part::End);
    }

    /// Reads an `<else>`.
    pub(super) fn otherwise(&mut self, range: Range<usize>) {
        self.flush();
        let is_if = |open: &Open| open.name == "if";
        let hint = match (self.open.last(), self.within) {
            (Some(open), Some(Branch { slot, number: 1 })) if is_if(open) => {
                if let Source::Test(Expr::If(parts)) = &mut self.markup.slots[slot].source {
                    parts[2] = Expr::Value(Value::Flag(false));
                }
                return self.within = Some(Branch { slot, number: 0 });
            }
            (Some(open), _) if is_if(open) => "an `<if>` has one `<else>`; put another `<if>` inside it".into(),
            (Some(open), _) if self.open.iter().any(is_if) => format!("`</{}>` has to come here first", open.name),
            _ => IF_HINT.into(),
        };
        self.flaw(range, "this `<else>` belongs to no `<if>`", hint);
    }

    /// Reads the `|` at `at`, which is plain text unless it stands among alternatives.
    pub(super) fn divide(&mut self, at: usize) {
        let has_alternatives = |open: &Open| open.branch.is_some() && open.name != "if";
        match (self.open.last(), self.within) {
            (Some(open), Some(Branch { slot, number })) if has_alternatives(open) => {
                self.flush();
                if let Source::Pick(alternatives) = &mut self.markup.slots[slot].source {
                    alternatives.count += 1;
                }
                self.within = Some(Branch {
                    slot,
                    number: number + 1,
                });
            }
            (Some(open), _) if self.open.iter().any(has_alternatives) => {
                let message = format!(
                    "this `|` stands inside `<{}>`, so it cannot divide alternatives",
                    open.name
                );
                let hint = format!(
                    "`</{}>` has to come first; to show the sign itself, write `${{'|'}}`",
                    open.name
                );
                self.flaw(at..at + 1, message, hint);
            }
            _ => self.pending.push('|'),
        }
    }
}

/// How an `<if>` is written.
pub(super) const IF_HINT: &str = "write it like `<if trust > 2>…<else>…</if>`, with no space before the tag's `>`";
