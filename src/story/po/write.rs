//! Writing entries as the text of a `.po` file.

use super::entry::is_flags_or_previous;
use super::plurals::PLURAL_FORMS_FIELD;
use super::quoting::quote;
use super::{PoEntry, parse};

impl PoEntry {
    /// Appends the entry to `out` as gettext lays it out, and then a blank line. `reference` is `FILE:LINE`.
    pub(super) fn write(&self, reference: Option<&str>, out: &mut String) {
        self.write_comments(reference, out);
        let prefix = if self.is_obsolete { "#~ " } else { "" };
        for (keyword, text) in self.fields() {
            if text.contains('\n') {
                *out += &format!("{prefix}{keyword} \"\"\n");
                for line in text.split_inclusive('\n') {
                    *out += &format!("{prefix}{}\n", quote(line));
                }
            } else {
                *out += &format!("{prefix}{keyword} {}\n", quote(text));
            }
        }
        out.push('\n');
    }

    /// Writes the comments in gettext's order: notes, the reference, and then the flags and the previous source.
    fn write_comments(&self, reference: Option<&str>, out: &mut String) {
        for note in self.comments.iter().filter(|comment| !is_flags_or_previous(comment)) {
            *out += &format!("{note}\n");
        }
        if let Some(reference) = reference {
            *out += &format!("#: {reference}\n");
        }
        for comment in self.comments.iter().filter(|comment| is_flags_or_previous(comment)) {
            match comment.strip_prefix("#|") {
                Some(previous_source) if self.is_obsolete => *out += &format!("#~|{previous_source}\n"),
                _ => *out += &format!("{comment}\n"),
            }
        }
    }

    /// The keyword and the text of each field, in the order in which they are written.
    fn fields(&self) -> Vec<(&str, &str)> {
        let mut fields: Vec<(&str, &str)> = Vec::new();
        if let Some(context) = &self.context {
            fields.push(("msgctxt", context));
        }
        fields.push(("msgid", &self.source));
        let Some(((plural_keyword, plural_source), later_forms)) = self.plurals.split_first() else {
            fields.push(("msgstr", &self.translation));
            return fields;
        };
        fields.push((plural_keyword, plural_source));
        fields.push(("msgstr[0]", &self.translation));
        for (keyword, form) in later_forms {
            fields.push((keyword, form));
        }
        fields
    }
}

/// The `.po` file `text` with only what play uses, or `None` if it has a fault.
///
/// Each entry is written on one line, the line on which its translation began, so that line numbers stay true.
pub fn for_players(text: &str) -> Option<String> {
    let mut stripped = String::new();
    let mut copied_up_to = 0;
    for mut entry in parse(text).ok()? {
        if entry.is_header() {
            // The header's other fields name the translator.
            let fields = entry.translation.split_inclusive('\n');
            entry.translation = fields.filter(|field| field.starts_with(PLURAL_FORMS_FIELD)).collect();
        } else if !entry.is_usable() {
            continue;
        }
        let line_breaks = text[copied_up_to..entry.place.start].matches('\n');
        stripped.extend(line_breaks);
        copied_up_to = entry.place.start;
        for (keyword, words) in entry.fields() {
            stripped += &format!("{keyword} {} ", quote(words));
        }
    }
    Some(stripped)
}
