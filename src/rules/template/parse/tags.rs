//! Opening and closing tags. Their names may be written in any letter case.

use std::ops::Range;

use super::forks::IF_HINT;
use super::{MarkupParser, OpenTag};
use crate::base::diagnostic::nearest;
use crate::base::text::{COLOR_NAMES, Color, Style};
use crate::rules::template::{Order, Segment, TextFormat};

/// The tags that add one of the marks of a [`Style`].
const MARK_TAGS: [(&str, u8); 4] = [
    ("b", Style::BOLD),
    ("i", Style::ITALIC),
    ("u", Style::UNDERLINE),
    ("dim", Style::DIM),
];

/// Words that authors write by mistake for the tags of one letter.
const SPELT_OUT_TAGS: [(&str, &str); 3] = [("bold", "b"), ("italic", "i"), ("underline", "u")];

impl<'a> MarkupParser<'a> {
    /// Handles the tag at `range`, which has `inside` between its brackets, and returns the offset to go on from.
    pub(super) fn tag(&mut self, inside: &'a str, range: Range<usize>) -> usize {
        let end = range.end;
        if let Some(name) = inside.strip_prefix('/') {
            self.close_tag(name, range);
        } else if inside.eq_ignore_ascii_case("wait") {
            self.push_segment(Segment::Wait);
        } else if inside.eq_ignore_ascii_case("else") {
            self.else_tag(range);
        } else if inside.eq_ignore_ascii_case("if") {
            self.report(range, "this `<if>` has no condition", IF_HINT);
        } else if inside.eq_ignore_ascii_case("join") {
            if self.source[end..].trim().is_empty() {
                self.markup.joins = true;
                return self.source.len();
            }
            let message = "`<join>` works only at the very end of a text";
            self.report(range, message, "move it to the end, or remove it");
        } else if let Some(order) = look_up(&Order::ALL, inside) {
            self.open_alternatives(inside, range, order);
        } else {
            self.open_format_tag(inside, range);
        }
        end
    }

    fn open_format_tag(&mut self, name: &'a str, range: Range<usize>) {
        let Some(format) = format_inside_tag(name, self.current_format()) else {
            let hint = format!("{}\nto show it as it is, write `<<{name}>`", unknown_tag_hint(name));
            self.report(range, format!("there is no tag `<{name}>`"), hint);
            return;
        };
        self.open_tags.push(OpenTag {
            name,
            range,
            format,
            slot: None,
        });
        self.push_segment(Segment::Format(format));
    }

    fn close_tag(&mut self, name: &str, range: Range<usize>) {
        match self.open_tags.pop_if(|tag| tag.name.eq_ignore_ascii_case(name)) {
            Some(OpenTag { slot: Some(slot), .. }) => self.close_fork(slot),
            Some(_) => {}
            None => self.misplaced_closing_tag(name, range),
        }
        self.push_segment(Segment::Format(self.current_format()));
    }

    /// Reports a closing tag that does not match the innermost open tag, and closes the one that it was likely meant
    /// for, so that one mistake gives one fault.
    fn misplaced_closing_tag(&mut self, name: &str, range: Range<usize>) {
        let outer_match = self
            .open_tags
            .iter()
            .rposition(|tag| tag.name.eq_ignore_ascii_case(name));
        if let Some(index) = outer_match {
            self.report_closes_nothing(name, range);
            self.open_tags.remove(index);
        } else if name.eq_ignore_ascii_case("else") {
            self.report(range, "`<else>` is closed by `</if>`", IF_HINT);
        } else if !self.flaws.is_empty() {
            // The tag that it closes was misspelt, and has been reported.
            self.open_tags.pop_if(|tag| nearest(name, [tag.name]).is_some());
        } else if name.eq_ignore_ascii_case("if") {
            self.report(range, "`</if>` closes nothing here", IF_HINT);
        } else {
            self.report_closes_nothing(name, range);
            self.open_tags.pop();
        }
    }

    fn report_closes_nothing(&mut self, name: &str, range: Range<usize>) {
        let hint = match self.open_tags.last() {
            Some(innermost) => format!("`</{}>` has to come here first", innermost.name),
            None => format!("remove it, or open it first with `<{name}>`"),
        };
        self.report(range, format!("`</{name}>` closes nothing here"), hint);
    }
}

/// The value that `table` has for `name`, whatever its letter case.
fn look_up<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    let (_, value) = table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some(*value)
}

/// The format inside the tag called `name`, given the format around it, unless no tag of that name formats text.
fn format_inside_tag(name: &str, mut format: TextFormat) -> Option<TextFormat> {
    if let Some(mark) = look_up(&MARK_TAGS, name) {
        format.style.marks |= mark;
    } else if let Some(color) = Color::parse(name) {
        format.style.ink = color;
    } else if name.eq_ignore_ascii_case("slow") {
        format.is_slow = true;
    } else {
        return None;
    }
    Some(format)
}

fn unknown_tag_hint(name: &str) -> String {
    let long_names = tag_names().filter(|known| known.len() > 1);
    match look_up(&SPELT_OUT_TAGS, name).or_else(|| nearest(name, long_names)) {
        Some(likely) => format!("did you mean `<{likely}>`?"),
        None => {
            "the tags are <b>, <i>, <u>, <dim>, <slow>, <wait>, <join>, <if …>, <sequence>, <cycle>, <shuffle>, and \
                 colours such as <red> or <#ffaa00>"
                .into()
        }
    }
}

/// The name of every tag but `if`.
pub fn tag_names() -> impl Iterator<Item = &'static str> {
    let marks = MARK_TAGS.into_iter().map(|(name, _)| name);
    let orders = Order::ALL.map(|(name, _)| name);
    let colors = COLOR_NAMES.iter().map(|(name, _)| *name);
    marks
        .chain(orders)
        .chain(["slow", "wait", "join", "else"])
        .chain(colors)
}
