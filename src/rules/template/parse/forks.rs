//! Forks, which are the tags that show one text or another: `<if>`, `<sequence>`, `<cycle>` and `<shuffle>`.

use std::ops::Range;

use super::scan::IF_TAG_START;
use super::{MarkupParser, OpenTag};
use crate::base::diagnostic::{Code, Flaw};
use crate::rules::expr::{Expr, Type, Value};
use crate::rules::template::{Alternatives, Order, Segment, SlotSource, TextBranch};

/// The hint that says how an `<if>` is written.
pub(super) const IF_HINT: &str = "write it like `<if trust > 2>…<else>…</if>`, with no space before the tag's `>`";

/// How many forks can stand inside each other.
const MAX_DEPTH: usize = 32;
/// The [`TextBranch::number`] of the text that is shown when an `<if>` holds.
const THEN_BRANCH: i64 = 1;
/// The [`TextBranch::number`] of the text after `<else>`.
const ELSE_BRANCH: i64 = 0;
/// The [`TextBranch::number`] of the first of a tag's alternatives.
const FIRST_ALTERNATIVE: i64 = 0;

impl OpenTag<'_> {
    fn is_fork(&self) -> bool {
        self.slot.is_some()
    }

    fn is_if(&self) -> bool {
        self.name == "if"
    }

    fn has_alternatives(&self) -> bool {
        self.is_fork() && !self.is_if()
    }
}

impl<'a> MarkupParser<'a> {
    /// Opens the `<if …>` at `range`.
    pub(super) fn open_if(&mut self, range: Range<usize>) {
        let condition_range = range.start + IF_TAG_START.len()..range.end - ">".len();
        let condition = self.expression(condition_range, Some(Type::Flag));
        // The tag is opened even if its condition is faulty, so that its `<else>` and `</if>` are not reported too.
        let condition = condition.unwrap_or(Expr::Value(Value::Flag(true)));
        let then = Expr::Value(Value::Flag(true));
        let otherwise = Expr::Value(Type::Text.blank());
        let test = Expr::If(Box::new([condition, then, otherwise]));
        self.open_fork("if", range, SlotSource::Test(test), THEN_BRANCH);
    }

    /// Opens the `<sequence>`, `<cycle>` or `<shuffle>` at `range`.
    pub(super) fn open_alternatives(&mut self, name: &'a str, range: Range<usize>, order: Order) {
        let source = SlotSource::Pick(Alternatives { order, count: 1 });
        self.open_fork(name, range, source, FIRST_ALTERNATIVE);
    }

    fn open_fork(&mut self, name: &'a str, range: Range<usize>, source: SlotSource, first_branch: i64) {
        let depth = self.open_tags.iter().filter(|tag| tag.is_fork()).count();
        if depth == MAX_DEPTH {
            let message = "more than 32 such tags stand inside each other here, which is the limit";
            let hint = "use `if` steps for the outer ones";
            self.flaws.push(Flaw::new(Code::Limit, range.clone(), message, hint));
        }
        self.push_segment(Segment::ForkStart);
        let slot = self.add_slot(source);
        self.enter_branch(slot, first_branch);
        self.open_tags.push(OpenTag {
            name,
            range,
            format: self.current_format(),
            slot: Some(slot),
        });
    }

    fn enter_branch(&mut self, slot: usize, number: i64) {
        self.flush_text();
        self.branch = Some(TextBranch { slot, number });
    }

    /// Ends the fork that has the slot at this index, and goes back to the branch around it.
    pub(super) fn close_fork(&mut self, slot: usize) {
        self.flush_text();
        self.branch = self.markup.slots[slot].within;
        self.push_segment(Segment::ForkEnd);
    }

    /// Handles the `<else>` at `range`.
    pub(super) fn else_tag(&mut self, range: Range<usize>) {
        if self.open_tags.last().is_some_and(OpenTag::is_if)
            && let Some(branch) = self.branch
            && branch.number == THEN_BRANCH
        {
            if let SlotSource::Test(Expr::If(operands)) = &mut self.markup.slots[branch.slot].source {
                let [_, _, otherwise] = &mut **operands;
                *otherwise = Expr::Value(Value::Flag(false));
            }
            self.enter_branch(branch.slot, ELSE_BRANCH);
            return;
        }
        let hint = match self.open_tags.last() {
            Some(innermost) if innermost.is_if() => "an `<if>` has one `<else>`; put another `<if>` inside it".into(),
            Some(innermost) if self.open_tags.iter().any(OpenTag::is_if) => {
                format!("`</{}>` has to come here first", innermost.name)
            }
            _ => IF_HINT.into(),
        };
        self.report(range, "this `<else>` belongs to no `<if>`", hint);
    }

    /// Handles the `|` at `offset`, which is plain text unless it stands among alternatives.
    pub(super) fn vertical_bar(&mut self, offset: usize) {
        if self.open_tags.last().is_some_and(OpenTag::has_alternatives)
            && let Some(branch) = self.branch
        {
            if let SlotSource::Pick(alternatives) = &mut self.markup.slots[branch.slot].source {
                alternatives.count += 1;
            }
            self.enter_branch(branch.slot, branch.number + 1);
        } else if self.open_tags.iter().any(OpenTag::has_alternatives)
            && let Some(innermost) = self.open_tags.last()
        {
            let name = innermost.name;
            let message = format!("this `|` stands inside `<{name}>`, so it cannot divide alternatives");
            let hint = format!("`</{name}>` has to come first; to show the sign itself, write `${{'|'}}`");
            self.report(offset..offset + 1, message, hint);
        } else {
            self.pending_text.push('|');
        }
    }
}
