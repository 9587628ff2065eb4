//! The `.po` parser.
//!
//! A file is a series of entries. An entry is some comments, and then fields in a fixed order. A field is a keyword and
//! one or more quoted strings, which are joined:
//!
//! ```text
//! # a comment
//! msgctxt "hall"
//! msgid "It rings."
//! msgstr "Es "
//! "läutet."
//! ```
//!
//! As in gettext's own tools, one line may hold several fields. Each line of an obsolete entry starts with `#~`.

use std::mem;
use std::ops::Range;

use foldhash::HashSet;

use super::quoting::{PoSyntaxError, unquote};
use super::{CODES_CONTEXT, PoEntry};
use crate::base::diagnostic::{Code, Flaw};

const FIELD_ORDER_HINT: &str = "an entry is an optional msgctxt, then a msgid, then a msgstr";

const OUT_OF_PLACE: PoSyntaxError = PoSyntaxError {
    message: "this line is out of place in a .po file",
    hint: FIELD_ORDER_HINT,
};
const UNUSUAL_SPACE: PoSyntaxError = PoSyntaxError {
    message: "this line has a wide or no-break space",
    hint: "type an ordinary space in its place",
};
const TEXT_AFTER_QUOTE: PoSyntaxError = PoSyntaxError {
    message: "there is more after the closing quote",
    hint: "write a quotation mark inside the text as \\\"",
};
const NOT_UTF8: PoSyntaxError = PoSyntaxError {
    message: "these numbered escapes are not UTF-8",
    hint: "write the letters themselves",
};

/// Parses a file, or returns its first fault.
pub fn parse(text: &str) -> Result<Vec<PoEntry>, Flaw> {
    let mut parser = PoParser::default();
    let mut line_start = 0;
    for raw_line in text.split_inclusive('\n') {
        let line = PoLine::new(raw_line, line_start);
        line_start += raw_line.len();
        if let Err(PoSyntaxError { message, hint }) = parser.read_line(&line) {
            return Err(Flaw::new(Code::File, line.range, message, hint));
        }
    }
    let entries = parser.finish()?;
    reject_duplicates(&entries)?;
    Ok(entries)
}

fn reject_duplicates(entries: &[PoEntry]) -> Result<(), Flaw> {
    let mut seen = HashSet::default();
    for entry in entries.iter().filter(|entry| !entry.is_obsolete) {
        let is_new = seen.insert((&entry.context, &entry.source));
        if !is_new {
            let message = "this text is translated twice";
            return Err(Flaw::new(
                Code::Duplicate,
                entry.place.clone(),
                message,
                "remove one of the entries",
            ));
        }
    }
    Ok(())
}

/// Only the entries for cheat codes, found without parsing the rest of the file. Faults are left for [`parse`] to find.
pub fn codes(text: &str) -> Vec<PoEntry> {
    let mut entries = Vec::new();
    let mut parsed_up_to = 0;
    for found in memchr::memmem::find_iter(text.as_bytes(), CODES_CONTEXT) {
        if found < parsed_up_to {
            continue;
        }
        // Blank lines stand between entries, so the paragraph around the match can be parsed alone.
        let start = found - length_before_blank_line(text[parsed_up_to..found].split_inclusive('\n').rev());
        let end = found + length_before_blank_line(text[found..].split_inclusive('\n'));
        for mut entry in parse(&text[start..end]).unwrap_or_default() {
            if entry.context.as_deref() == Some(CODES_CONTEXT) {
                entry.place = start + entry.place.start..start + entry.place.end;
                entries.push(entry);
            }
        }
        parsed_up_to = end;
    }
    entries
}

/// The total length of `lines`, up to the first that is blank.
fn length_before_blank_line<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    lines.take_while(|line| !line.trim().is_empty()).map(str::len).sum()
}

/// The fields of an entry, in the order in which they are written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PoField {
    /// `msgctxt`.
    Context,
    /// `msgid`.
    Source,
    /// `msgid_plural`.
    PluralSource,
    /// `msgstr`.
    Translation,
    /// `msgstr[0]`.
    FirstForm,
    /// `msgstr[1]` and so on.
    LaterForm,
}

impl PoField {
    fn of_keyword(keyword: &str) -> Option<Self> {
        match keyword {
            "msgctxt" => Some(Self::Context),
            "msgid" => Some(Self::Source),
            "msgid_plural" => Some(Self::PluralSource),
            "msgstr" => Some(Self::Translation),
            "msgstr[0]" => Some(Self::FirstForm),
            _ if keyword.starts_with("msgstr[") => Some(Self::LaterForm),
            _ => None,
        }
    }

    fn can_begin_entry(self) -> bool {
        matches!(self, Self::Context | Self::Source)
    }

    fn can_end_entry(self) -> bool {
        matches!(self, Self::Translation | Self::FirstForm | Self::LaterForm)
    }
}

/// One line of a `.po` file.
struct PoLine<'a> {
    /// The line without the space around it, and without the `#~` of an obsolete entry.
    content: &'a str,
    /// The line's bytes in the file.
    range: Range<usize>,
    is_obsolete: bool,
}

impl<'a> PoLine<'a> {
    fn new(raw_line: &'a str, start: usize) -> Self {
        let mut line = Self {
            content: raw_line.trim(),
            range: start..start + raw_line.trim_end().len(),
            is_obsolete: false,
        };
        // `#~|` is a comment, which holds the previous source text of an obsolete entry.
        if let Some(content) = line.content.strip_prefix("#~")
            && !content.starts_with('|')
        {
            line.content = content.trim();
            line.is_obsolete = true;
        }
        line
    }
}

#[derive(Default)]
struct PoParser {
    finished_entries: Vec<PoEntry>,
    /// The entry that is being read.
    entry: PoEntry,
    /// The field that the next string belongs to. There is none before an entry's first keyword.
    field: Option<PoField>,
    /// Bytes that have been read and are not yet in a field. Between two strings, these are the start of a character
    /// whose numbered escapes go on in the second.
    pending_bytes: Vec<u8>,
    /// The bytes of the last line that had a string on it.
    last_string_line: Range<usize>,
}

impl PoParser {
    fn read_line(&mut self, line: &PoLine) -> Result<(), PoSyntaxError> {
        let mut rest = line.content;
        while !rest.is_empty() {
            let keyword_length = rest.find(['"', ' ', '\t']).unwrap_or(rest.len());
            let (keyword, after_keyword) = rest.split_at(keyword_length);
            if keyword.starts_with('#') {
                self.end_entry_if_complete();
                let follows_a_string = rest.len() < line.content.len();
                if self.field.is_none() {
                    self.add_comment(rest);
                } else if !follows_a_string || line.is_obsolete {
                    return Err(misplaced(keyword));
                }
                return Ok(());
            }
            if keyword == "domain" {
                // gettext's `domain` lines may stand between entries, and mean nothing to a story.
                self.end_entry_if_complete();
                return if self.field.is_none() {
                    Ok(())
                } else {
                    Err(OUT_OF_PLACE)
                };
            }
            if keyword.is_empty() {
                self.entry.place.end = line.range.end;
            } else {
                self.begin_field(keyword, line)?;
            }
            rest = self.read_string(after_keyword.trim_start(), line)?;
        }
        Ok(())
    }

    fn end_entry_if_complete(&mut self) {
        if self.field.is_some_and(PoField::can_end_entry) {
            self.finished_entries.push(mem::take(&mut self.entry));
            self.field = None;
        }
    }

    fn add_comment(&mut self, comment: &str) {
        if let Some(previous_source) = comment.strip_prefix("#~|") {
            self.entry.comments.push(format!("#|{previous_source}"));
        } else if !comment.starts_with("#:") && !comment.starts_with("#~") {
            self.entry.comments.push(comment.to_owned());
        }
    }

    /// Moves on to the field that `keyword` names, if that field may come next.
    fn begin_field(&mut self, keyword: &str, line: &PoLine) -> Result<(), PoSyntaxError> {
        use PoField::{Context, FirstForm, LaterForm, PluralSource, Source, Translation};

        let next = PoField::of_keyword(keyword).ok_or_else(|| misplaced(keyword))?;
        if next.can_begin_entry() {
            self.end_entry_if_complete();
        }
        match (self.field, next) {
            (None, Context | Source)
            | (Some(Context), Source)
            | (Some(Source), Translation)
            | (Some(PluralSource), FirstForm) => self.entry.place = line.range.clone(),
            (Some(Source), PluralSource) | (Some(FirstForm | LaterForm), FirstForm | LaterForm) => {
                self.entry.plurals.push((keyword.to_owned(), String::new()));
            }
            _ => return Err(misplaced(keyword)),
        }
        self.field = Some(next);
        Ok(())
    }

    /// Appends the quoted string that `text` starts with to the current field, and returns the rest of the line.
    fn read_string<'a>(&mut self, text: &'a str, line: &PoLine) -> Result<&'a str, PoSyntaxError> {
        let field = self.field.ok_or(OUT_OF_PLACE)?;
        let rest = unquote(text, &mut self.pending_bytes)?.trim_start();
        let can_follow_string = rest.is_empty() || rest.starts_with(['"', '#']) || rest.starts_with("msg");
        if !can_follow_string {
            return Err(TEXT_AFTER_QUOTE);
        }
        let characters = whole_characters(&self.pending_bytes)?;
        text_of_field(&mut self.entry, field).push_str(characters);
        self.pending_bytes.drain(..characters.len());
        self.entry.is_obsolete = line.is_obsolete;
        self.last_string_line = line.range.clone();
        Ok(rest)
    }

    fn finish(mut self) -> Result<Vec<PoEntry>, Flaw> {
        self.end_entry_if_complete();
        if self.field.is_some() {
            let message = "this entry has no msgstr";
            return Err(Flaw::new(Code::File, self.last_string_line, message, FIELD_ORDER_HINT));
        }
        Ok(self.finished_entries)
    }
}

/// The error for a `keyword` that is unknown, or cannot come where it does.
fn misplaced(keyword: &str) -> PoSyntaxError {
    if keyword.contains(['\u{a0}', '\u{3000}']) {
        UNUSUAL_SPACE
    } else {
        OUT_OF_PLACE
    }
}

/// `bytes` as text, without any unfinished character at their end.
fn whole_characters(bytes: &[u8]) -> Result<&str, PoSyntaxError> {
    match str::from_utf8(bytes) {
        Ok(text) => Ok(text),
        Err(error) if error.error_len().is_some() => Err(NOT_UTF8),
        Err(unfinished) => whole_characters(&bytes[..unfinished.valid_up_to()]),
    }
}

/// Where `entry` holds the text of the `field` that is being read.
fn text_of_field(entry: &mut PoEntry, field: PoField) -> &mut String {
    match (field, entry.plurals.last_mut()) {
        (PoField::Context, _) => entry.context.get_or_insert_default(),
        (PoField::Source, _) => &mut entry.source,
        (PoField::PluralSource | PoField::LaterForm, Some((_, latest_plural))) => latest_plural,
        _ => &mut entry.translation,
    }
}
