//! Telling markup from prose, and finding where each piece of markup ends.

use std::collections::BTreeMap;

use crate::rules::expr::{self, Scope};

/// How an `<if …>` tag begins.
pub(super) const IF_TAG_START: &str = "<if ";

/// Whether `text` has a character that can begin markup. Most text has none, and need not be parsed.
pub(super) fn may_have_markup(text: &str) -> bool {
    memchr::memchr2(b'<', b'$', text.as_bytes()).is_some()
}

/// The escape that `text` starts with, if any. An escape stands for itself without its first character.
pub fn leading_escape(text: &str) -> Option<&'static str> {
    ["<<", "$${"].into_iter().find(|escape| text.starts_with(escape))
}

/// What stands between `<` and `>`, if `text` starts with something shaped like a tag. Korean titles such as
/// `<춘향전>` are not.
pub fn leading_tag(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('<')?;
    let name = inside.strip_prefix('/').unwrap_or(inside);
    let after_initial = name.strip_prefix(|c: char| c.is_ascii_alphabetic() || c == '#')?;
    let after_name = after_initial.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    if !after_name.starts_with('>') {
        return None;
    }
    Some(&inside[..inside.len() - after_name.len()])
}

/// The offset of the `}` that ends the expression at the start of `text`.
///
/// That is the first one outside quotes. If a quote is never closed, it is the first of all, so that the expression's
/// parser can report the quote.
pub(super) fn closing_brace(text: &str) -> Option<usize> {
    let mut open_quote = None;
    for (offset, c) in text.char_indices() {
        match open_quote {
            None if c == '}' => return Some(offset),
            None if c == '"' || c == '\'' => open_quote = Some(c),
            Some(quote) if c == quote => open_quote = None,
            _ => {}
        }
    }
    text.find('}')
}

/// Finds each `<if …>` that is a tag, and maps the offset of its start to the offset of its end.
///
/// This takes a pass of its own, because prose such as `<if you dare>` looks the same. It is a tag if a later `</if>`
/// closes it, or else if its inside looks like a condition.
pub(super) fn if_tags(source: &str, scope: &dyn Scope) -> BTreeMap<usize, usize> {
    let mut tags = BTreeMap::new();
    let mut unclosed = Vec::new();
    let mut position = 0;
    while let Some(distance) = source[position..].find(['<', '$']) {
        let start = position + distance;
        let rest = &source[start..];
        position = start + 1;
        if leading_escape(rest).is_some() {
            position += 1;
        } else if let Some(inside) = rest.strip_prefix("${") {
            position = match closing_brace(inside) {
                Some(length) => start + "${".len() + length,
                None => source.len(),
            };
        } else if starts_with_in_any_case(rest, "</if>") {
            if let Some((tag_start, tag_end)) = unclosed.pop() {
                tags.insert(tag_start, tag_end);
            }
        } else if starts_with_in_any_case(rest, IF_TAG_START) {
            position = start + if_tag_length(rest);
            unclosed.push((start, position));
        }
    }
    for (start, end) in unclosed {
        let Some(inside) = source[start + IF_TAG_START.len()..end].strip_suffix('>') else {
            continue;
        };
        // With a space before its `>`, a tag runs on into its own `</if>`, which is reported instead.
        if !inside.contains("</") && looks_like_condition(inside, scope) {
            tags.insert(start, end);
        }
    }
    tags
}

/// The length of the `<if …>` that `text` starts with, or of all of `text` if nothing ends the tag.
///
/// A `>` that follows a space or comes before `=` is a comparison, and does not end it.
fn if_tag_length(text: &str) -> usize {
    for (offset, _) in text.match_indices('>') {
        let is_comparison = text[..offset].ends_with(' ') || text[offset + 1..].starts_with('=');
        if !is_comparison {
            return offset + 1;
        }
    }
    text.len()
}

/// Whether the inside of an `<if …>` that has no `</if>` is meant as a condition, and not as prose.
fn looks_like_condition(inside: &str, scope: &dyn Scope) -> bool {
    let inside = inside.trim();
    let is_one_name = !inside.trim_start_matches("not ").contains(' ');
    let has_operator = inside.contains(['=', '<', '>', '(', '_']);
    is_one_name || has_operator || expr::parse(inside, scope, None).is_ok()
}

fn starts_with_in_any_case(text: &str, prefix: &str) -> bool {
    text.get(..prefix.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}
