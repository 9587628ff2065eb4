//! Renaming: every use, the translations, and a `was` by which players' saves follow.

mod former_id;

use super::{Analysis, Edit};
use crate::base::diagnostic::{FileId, Span};
use crate::rules::expr::is_name_char;
use crate::story::Symbol;

/// The symbol whose name is at a byte of a file, with the place of that name; or why it cannot be renamed.
pub fn symbol_to_rename(analysis: &Analysis, file: FileId, offset: usize) -> Result<(Symbol, Span), String> {
    let (symbol, span) = analysis.symbol_at(file, offset).ok_or("There is no id here.")?;
    if analysis.story().is_none() {
        return Err("Mend the story's errors first, since they may hide a use of this id.".into());
    }
    if matches!(symbol, Symbol::Setting(..) | Symbol::Outcome(_) | Symbol::GameFact(_)) {
        return Err("This name belongs to a game, whose own rules use it too.".into());
    }
    if analysis.names.definition(symbol).is_none() && !matches!(symbol, Symbol::Element(_)) {
        return Err("This name is built in.".into());
    }
    let references = analysis.all_references();
    if references.iter().any(|found| found.span == span && !found.is_name) {
        return Err("This is a cell of a grid. Rename the thing where its id is written.".into());
    }
    Ok((symbol, span))
}

/// The edits that give a symbol a new name, in the order of the files; or why that name will not do.
pub fn rename(analysis: &Analysis, symbol: Symbol, new_name: &str) -> Result<Vec<Edit>, String> {
    if !new_name.chars().all(is_name_char) || new_name.chars().next().is_none_or(|first| first.is_ascii_digit()) {
        return Err("An id is letters, digits and `_`, and does not start with a digit.".into());
    }
    let mut edits = Vec::new();
    for reference in analysis.all_references() {
        if reference.symbol == symbol && reference.is_name {
            edits.push(Edit::replace(reference.span, new_name));
        }
    }
    if let Some(definition) = analysis.names.definition(symbol) {
        if analysis.sources().slice(definition) == new_name {
            return Ok(Vec::new());
        }
        edits.extend(former_id::keep_former_id(analysis, definition, new_name));
    }
    edits.sort_by_key(|edit| edit.span);
    edits.dedup();
    Ok(edits)
}
