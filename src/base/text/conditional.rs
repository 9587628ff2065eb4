//! `<if …>…<else>…</if>` in a translation of the engine's words.

use super::formula::{self, FormulaInputs};

/// Finds the `>` that ends an `<if …>`. The `>` of a comparison differs in having a space before it, or a `=` after it.
fn end_of_tag(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices('>').map(|(at, _)| at);
    brackets.find(|&at| !text[..at].ends_with(' ') && !text[at + 1..].starts_with('='))
}

/// What follows `tag`, if `text` starts with it in any case.
fn strip_tag<'a>(text: &'a str, tag: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(tag.len())?;
    start.eq_ignore_ascii_case(tag).then_some(rest)
}

/// Keeps only the branches of `text` whose conditions hold. An error says what is wrong with its tags.
pub fn resolve(text: &str, inputs: FormulaInputs) -> Result<String, String> {
    let mut shown = String::new();
    // For each `<if>` that is open, whether the branch being read is the one that is shown.
    let mut open_branches: Vec<bool> = Vec::new();
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        if let Some(inside) = strip_tag(rest, "<if ") {
            let end = end_of_tag(inside).ok_or("this `<if` has no `>`")?;
            let condition = &inside[..end];
            let value = formula::evaluate(condition, inputs)
                .ok_or_else(|| format!("`{condition}` is not a condition on this phrase's values"))?;
            open_branches.push(value != 0);
            rest = &inside[end + 1..];
        } else if let Some(after) = strip_tag(rest, "<else>") {
            let is_shown = open_branches.last_mut().ok_or("this `<else>` belongs to no `<if>`")?;
            *is_shown = !*is_shown;
            rest = after;
        } else if let Some(after) = strip_tag(rest, "</if>") {
            open_branches.pop().ok_or("`</if>` closes nothing here")?;
            rest = after;
        } else {
            if !open_branches.contains(&false) {
                shown.push(next);
            }
            rest = &rest[next.len_utf8()..];
        }
    }
    if !open_branches.is_empty() {
        return Err("`<if>` is never closed".into());
    }
    Ok(shown)
}
