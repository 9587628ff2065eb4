//! gettext's `.po` files: read with positions, and written back without losing anything.

mod refresh;

use std::ops::Range;

use foldhash::HashSet;
pub use refresh::{Refreshed, Use, refresh, uses};

use crate::diagnostic::{Code, Flaw};
use crate::id::unified;
use crate::text::NotText;

/// How the context of one of the engine's phrases begins.
const ENGINE: &str = "(engine) ";
/// The context of a cheat code.
pub const CODES: &str = "(codes)";

/// One entry. The first of a file, whose source is empty, is its header.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// Its comment lines, whole; but not the references, which are written afresh.
    pub comments: Vec<String>,
    /// `msgctxt`.
    pub context: Option<String>,
    /// `msgid`.
    pub source: String,
    /// `msgstr`.
    pub translation: String,
    /// `msgid_plural` and each later `msgstr[N]`, with their keywords. Stories have no plurals, so they are only kept.
    pub plurals: Vec<(String, String)>,
    /// Where the translation is written.
    pub place: Range<usize>,
    /// Whether its text is no longer in the story.
    pub is_obsolete: bool,
}

impl Entry {
    /// Whether its translator has marked it as not to be trusted yet.
    pub fn is_fuzzy(&self) -> bool {
        self.comments
            .iter()
            .filter_map(|comment| comment.strip_prefix("#,"))
            .flat_map(|flags| flags.split(','))
            .any(|flag| flag.trim() == "fuzzy")
    }

    /// What it is looked up by.
    pub fn key(&self) -> (Option<String>, String) {
        (self.context.as_deref().map(|context| unified(context).into_owned()), unified(&self.source).into_owned())
    }

    /// The id of the engine's phrase that it translates, if it is one of those.
    pub fn phrase(&self) -> Option<&str> {
        self.context.as_deref()?.strip_prefix(ENGINE)
    }

    fn is_header(&self) -> bool {
        self.source.is_empty() && self.context.is_none()
    }

    fn write(&self, reference: Option<&str>, out: &mut String) {
        let (flags, notes): (Vec<_>, Vec<_>) =
            self.comments.iter().partition(|comment| comment.starts_with("#,") || comment.starts_with("#|"));
        let reference = reference.map(|place| format!("#: {place}"));
        for comment in notes.into_iter().chain(&reference).chain(flags) {
            let comment = if self.is_obsolete && comment.starts_with("#|") {
                comment.replacen('#', "#~", 1)
            } else {
                comment.clone()
            };
            *out += &format!("{comment}\n");
        }
        let prefix = if self.is_obsolete { "#~ " } else { "" };
        let mut plurals = self.plurals.iter().map(|(keyword, text)| (keyword.as_str(), text));
        let first =
            [self.context.as_ref().map(|context| ("msgctxt", context)), Some(("msgid", &self.source)), plurals.next()];
        let translation = (if self.plurals.is_empty() { "msgstr" } else { "msgstr[0]" }, &self.translation);
        for (keyword, text) in first.into_iter().flatten().chain([translation]).chain(plurals) {
            let lines = text
                .split_inclusive('\n')
                .filter(|_| text.contains('\n'))
                .map(|line| format!("{prefix}\"{}\"\n", escaped(line)));
            *out +=
                &format!("{prefix}{keyword} \"{}\"\n", if text.contains('\n') { String::new() } else { escaped(text) });
            out.extend(lines);
        }
        out.push('\n');
    }
}

/// The backslash comes first, since the others make more of it.
const ESCAPES: [(char, char); 9] = [
    ('\\', '\\'),
    ('"', '"'),
    ('n', '\n'),
    ('t', '\t'),
    ('r', '\r'),
    ('a', '\x07'),
    ('b', '\x08'),
    ('f', '\x0c'),
    ('v', '\x0b'),
];

fn escaped(text: &str) -> String {
    ESCAPES.iter().fold(text.to_owned(), |text, &(letter, c)| text.replace(c, &format!("\\{letter}")))
}

/// The bytes of the quoted text that `quoted` starts with, and what follows it. They may stop in the middle of a
/// character that is written as numbers.
fn unquote(quoted: &str) -> Result<(Vec<u8>, &str), (&'static str, &'static str)> {
    let mut rest =
        quoted.strip_prefix('"').ok_or(("this text is not in quotes", "write it between straight double quotes"))?;
    let mut bytes = Vec::new();
    loop {
        let at = memchr::memchr2(b'"', b'\\', rest.as_bytes())
            .ok_or(("this quotation is never closed", "end the line with \""))?;
        bytes.extend(&rest.as_bytes()[..at]);
        let Some(escape) = rest[at..].strip_prefix('\\') else {
            let more = ("there is more after the closing quote", "write a quotation mark inside the text as \\\"");
            let after = rest[at + 1..].trim_start();
            let goes_on = after.is_empty() || after.starts_with(['"', '#']) || after.starts_with("msg");
            return if goes_on { Ok((bytes, after)) } else { Err(more) };
        };
        let (digits, radix, most) = escape.strip_prefix('x').map_or((escape, 8, 3), |digits| (digits, 16, 2));
        let count = digits.chars().take(most).take_while(|digit| digit.is_digit(radix)).count();
        let by_letter = || ESCAPES.iter().find(|(letter, _)| escape.starts_with(*letter)).map(|&(_, c)| c as u8);
        let byte = u8::from_str_radix(&digits[..count], radix).ok().or_else(by_letter);
        bytes.push(byte.ok_or(("this is not an escape", "write a backslash as \\\\"))?);
        rest = &digits[count.max(1)..];
    }
}

/// A file's text, read in the encoding that its header names.
pub fn decode(bytes: Vec<u8>) -> Result<String, NotText> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(8 * 1024)]).into_owned();
    let named = start.split_once("Content-Type:").and_then(|(_, rest)| rest.split_once("charset="));
    // gettext's templates say ASCII, which is a name of Windows-1252 here, whatever is typed into them.
    let label = named
        .and_then(|(_, rest)| rest.split(['\\', '"']).next())
        .filter(|label| !label.to_lowercase().contains("ascii"));
    let declared = label.and_then(|label| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()));
    crate::text::decode(bytes, declared.filter(|encoding| encoding.output_encoding() != encoding_rs::UTF_8))
}

/// Only the entries for cheat codes, read without the rest of the file. Faults are left for [`parse`] to find.
pub fn codes(text: &str) -> Vec<Entry> {
    let (mut entries, mut end) = (Vec::new(), 0);
    let length = |lines: &mut dyn Iterator<Item = &str>| {
        lines.take_while(|line| !line.trim().is_empty()).map(str::len).sum::<usize>()
    };
    for found in memchr::memmem::find_iter(text.as_bytes(), CODES) {
        if found < end {
            continue;
        }
        // The lines around it, as far as blank ones.
        let start = found - length(&mut text[end..found].split_inclusive('\n').rev());
        end = found + length(&mut text[found..].split_inclusive('\n'));
        let own =
            parse(&text[start..end]).into_iter().flatten().filter(|entry| entry.context.as_deref() == Some(CODES));
        entries.extend(own.map(|entry| Entry { place: start + entry.place.start..start + entry.place.end, ..entry }));
    }
    entries
}

/// Reads a file, or gives its first fault.
pub fn parse(text: &str) -> Result<Vec<Entry>, Flaw> {
    const ORDER: &str = "an entry is an optional msgctxt, then a msgid, then a msgstr";
    let (mut entries, mut entry, mut field, mut start) = (Vec::new(), Entry::default(), "", 0);
    let (mut last, mut unfinished) = (0..0, Vec::new());
    for whole in text.split_inclusive('\n') {
        let (line, range) = (whole.trim(), start..start + whole.trim_end().len());
        start += whole.len();
        let (mut rest, is_obsolete) = line
            .strip_prefix("#~")
            .filter(|rest| !rest.starts_with('|'))
            .map_or((line, false), |rest| (rest.trim(), true));
        let fault = |(message, hint): (&str, &str)| Flaw::new(Code::File, range.clone(), message, hint);
        while !rest.is_empty() {
            let (keyword, quoted) = rest.split_at(rest.find(['"', ' ', '\t']).unwrap_or(rest.len()));
            if field.starts_with("msgstr") && !keyword.is_empty() && !keyword.starts_with("msgstr") {
                entries.push(std::mem::take(&mut entry));
                field = "";
            }
            match (field, keyword) {
                ("", _) if rest.starts_with('#') => {
                    let comment = rest.strip_prefix("#~|").map_or(rest.to_owned(), |previous| format!("#|{previous}"));
                    entry
                        .comments
                        .extend((!comment.starts_with("#:") && !comment.starts_with("#~")).then_some(comment));
                    break;
                }
                _ if keyword.starts_with('#') && rest.len() < line.len() && !is_obsolete => break,
                ("", "domain") => break,
                ("", "msgctxt" | "msgid")
                | ("msgctxt", "msgid")
                | ("msgid", "msgstr")
                | ("msgid_plural", "msgstr[0]") => {
                    (field, entry.place) = (keyword, range.clone());
                }
                _ if (field, keyword) == ("msgid", "msgid_plural")
                    || field.starts_with("msgstr[") && keyword.starts_with("msgstr[") =>
                {
                    field = keyword;
                    entry.plurals.push((keyword.to_owned(), String::new()));
                }
                (_, "") if !field.is_empty() => entry.place.end = range.end,
                _ if keyword.contains(['\u{a0}', '\u{3000}']) => {
                    return Err(fault((
                        "this line has a wide or no-break space",
                        "type an ordinary space in its place",
                    )));
                }
                _ => return Err(fault(("this line is out of place in a .po file", ORDER))),
            }
            let (bytes, after) = unquote(quoted.trim_start()).map_err(fault)?;
            unfinished.extend(bytes);
            let part = String::from_utf8(std::mem::take(&mut unfinished)).or_else(|broken| {
                let (stop, mut whole) = (broken.utf8_error(), broken.into_bytes());
                unfinished = whole.split_off(stop.valid_up_to());
                let not_text = || fault(("these numbered escapes are not UTF-8", "write the letters themselves"));
                String::from_utf8(whole).ok().filter(|_| stop.error_len().is_none()).ok_or_else(not_text)
            })?;
            *match (field, entry.plurals.last_mut()) {
                ("msgctxt", _) => entry.context.get_or_insert_default(),
                ("msgid", _) => &mut entry.source,
                ("msgstr" | "msgstr[0]", _) | (_, None) => &mut entry.translation,
                (_, Some((_, plural))) => plural,
            } += &part;
            (entry.is_obsolete, last, rest) = (is_obsolete, range.clone(), after);
        }
    }
    match field {
        "" => {}
        _ if field.starts_with("msgstr") => entries.push(entry),
        _ => return Err(Flaw::new(Code::File, last, "this entry has no msgstr", ORDER)),
    }
    let mut seen = HashSet::default();
    match entries.iter().find(|entry| !entry.is_obsolete && !seen.insert((&entry.context, &entry.source))) {
        Some(twin) => Err(Flaw::new(
            Code::Duplicate,
            twin.place.clone(),
            "this text is translated twice",
            "remove one of the entries",
        )),
        None => Ok(entries),
    }
}
