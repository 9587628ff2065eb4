//! gettext's `.po` files: read with positions, and written back without losing anything.

mod plurals;
mod refresh;

use std::ops::Range;

use encoding_rs::Encoding;
use foldhash::HashSet;
pub use plurals::PluralForms;
pub use refresh::{Refreshed, Use, refresh, uses};

use crate::base::diagnostic::{Code, Flaw};
use crate::base::id::unified;
use crate::base::text::NotText;

/// How the context of one of the engine's phrases begins.
const ENGINE: &str = "(engine) ";
/// The context of a cheat code.
pub const CODES: &str = "(codes)";

/// One entry. The first of a file, whose source is empty, is its header.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PoEntry {
    /// Its comment lines, whole; but not the references, which are written afresh.
    pub comments: Vec<String>,
    /// `msgctxt`.
    pub context: Option<String>,
    /// `msgid`.
    pub source: String,
    /// `msgstr`.
    pub translation: String,
    /// `msgid_plural` and each later `msgstr[N]`, with their keywords. Only the engine's phrases use them.
    pub plurals: Vec<(String, String)>,
    /// Where the translation is written.
    pub place: Range<usize>,
    /// Whether its text is no longer in the story.
    pub is_obsolete: bool,
}

impl PoEntry {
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
        (
            self.context.as_deref().map(|context| unified(context).into_owned()),
            unified(&self.source).into_owned(),
        )
    }

    /// The id of the engine's phrase that it translates, if it is one of those.
    pub fn phrase(&self) -> Option<&str> {
        self.context.as_deref()?.strip_prefix(ENGINE)
    }

    /// Its translation, and then each further plural form.
    pub fn forms(&self) -> Vec<String> {
        let further = self.plurals.iter().skip(1).map(|(_, form)| form);
        [&self.translation].into_iter().chain(further).cloned().collect()
    }

    fn is_header(&self) -> bool {
        self.source.is_empty() && self.context.is_none()
    }

    /// Whether play uses it.
    pub fn is_usable(&self) -> bool {
        !self.is_obsolete && !self.is_fuzzy() && !self.translation.is_empty()
    }

    /// Its keywords and their texts, in the order in which they are written.
    fn fields(&self) -> Vec<(&str, &str)> {
        let mut fields = Vec::from_iter(self.context.as_deref().map(|context| ("msgctxt", context)));
        fields.push(("msgid", &self.source));
        let mut plurals = self
            .plurals
            .iter()
            .map(|(keyword, text)| (keyword.as_str(), text.as_str()));
        fields.extend(plurals.next());
        fields.push((
            if self.plurals.is_empty() { "msgstr" } else { "msgstr[0]" },
            &self.translation,
        ));
        fields.extend(plurals);
        fields
    }

    fn write(&self, reference: Option<&str>, out: &mut String) {
        let (flags, notes): (Vec<_>, Vec<_>) = self
            .comments
            .iter()
            .partition(|comment| comment.starts_with("#,") || comment.starts_with("#|"));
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
        for (keyword, text) in self.fields() {
            let lines = text
                .split_inclusive('\n')
                .filter(|_| text.contains('\n'))
                .map(|line| format!("{prefix}\"{}\"\n", escaped(line)));
            *out += &format!(
                "{prefix}{keyword} \"{}\"\n",
                if text.contains('\n') {
                    String::new()
                } else {
                    escaped(text)
                }
            );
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
    ESCAPES.iter().fold(text.to_owned(), |text, &(letter, c)| {
        text.replace(c, &format!("\\{letter}"))
    })
}

/// The bytes of the quoted text that `quoted` starts with, and what follows it. They may stop in the middle of a
/// character that is written as numbers.
fn unquote(quoted: &str) -> Result<(Vec<u8>, &str), (&'static str, &'static str)> {
    let mut rest = quoted
        .strip_prefix('"')
        .ok_or(("this text is not in quotes", "write it between straight double quotes"))?;
    let mut bytes = Vec::new();
    loop {
        let at = memchr::memchr2(b'"', b'\\', rest.as_bytes())
            .ok_or(("this quotation is never closed", "end the line with \""))?;
        bytes.extend(&rest.as_bytes()[..at]);
        let Some(escape) = rest[at..].strip_prefix('\\') else {
            let more = (
                "there is more after the closing quote",
                "write a quotation mark inside the text as \\\"",
            );
            let after = rest[at + 1..].trim_start();
            let goes_on = after.is_empty() || after.starts_with(['"', '#']) || after.starts_with("msg");
            return if goes_on { Ok((bytes, after)) } else { Err(more) };
        };
        let (digits, radix, most) = escape
            .strip_prefix('x')
            .map_or((escape, 8, 3), |digits| (digits, 16, 2));
        let count = digits
            .chars()
            .take(most)
            .take_while(|digit| digit.is_digit(radix))
            .count();
        let by_letter = || {
            ESCAPES
                .iter()
                .find(|(letter, _)| escape.starts_with(*letter))
                .map(|&(_, c)| c as u8)
        };
        let byte = u8::from_str_radix(&digits[..count], radix).ok().or_else(by_letter);
        bytes.push(byte.ok_or(("this is not an escape", "write a backslash as \\\\"))?);
        rest = &digits[count.max(1)..];
    }
}

/// A file's text, read in the encoding that its header names.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    crate::base::text::decode_as(bytes, named_encoding(bytes).unwrap_or(encoding_rs::UTF_8))
}

fn named_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let field = &bytes[memchr::memmem::find(bytes, b"Content-Type:")?..];
    let field = field.split(|byte| b"\\\"\n".contains(byte)).next()?;
    let (_, label) = str::from_utf8(field).ok()?.split_once("charset=")?;
    // gettext has its own names for the code pages of Windows.
    let label = match label.trim().to_ascii_uppercase().as_str() {
        "CP932" => "shift_jis",
        "CP936" => "gbk",
        "CP949" => "euc-kr",
        "CP950" => "big5",
        "CP874" => "windows-874",
        // Its templates say this, whatever is then typed into them; on the web it would mean Windows-1252.
        "ASCII" | "US-ASCII" => "utf-8",
        _ => label,
    };
    // A header that can be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding)
}

/// A file with only what play uses, each entry on the line where its translation began. `None` if it has a fault.
pub fn for_players(text: &str) -> Option<String> {
    let mut bare = String::new();
    let mut done = 0;
    for mut entry in parse(text).ok()? {
        if entry.is_header() {
            // The rest of it names the translator.
            entry.translation = entry
                .translation
                .split_inclusive('\n')
                .filter(|field| field.starts_with("Plural-Forms:"))
                .collect();
        } else if !entry.is_usable() {
            continue;
        }
        bare.extend(text[done..entry.place.start].matches('\n'));
        done = entry.place.start;
        for (keyword, words) in entry.fields() {
            bare += &format!("{keyword} \"{}\" ", escaped(words));
        }
    }
    Some(bare)
}

/// Only the entries for cheat codes, read without the rest of the file. Faults are left for [`parse`] to find.
pub fn codes(text: &str) -> Vec<PoEntry> {
    let (mut entries, mut end) = (Vec::new(), 0);
    let length = |lines: &mut dyn Iterator<Item = &str>| {
        lines
            .take_while(|line| !line.trim().is_empty())
            .map(str::len)
            .sum::<usize>()
    };
    for found in memchr::memmem::find_iter(text.as_bytes(), CODES) {
        if found < end {
            continue;
        }
        // The lines around it, as far as blank ones.
        let start = found - length(&mut text[end..found].split_inclusive('\n').rev());
        end = found + length(&mut text[found..].split_inclusive('\n'));
        let own = parse(&text[start..end])
            .into_iter()
            .flatten()
            .filter(|entry| entry.context.as_deref() == Some(CODES));
        entries.extend(own.map(|entry| PoEntry {
            place: start + entry.place.start..start + entry.place.end,
            ..entry
        }));
    }
    entries
}

/// Reads a file, or gives its first fault.
pub fn parse(text: &str) -> Result<Vec<PoEntry>, Flaw> {
    const ORDER: &str = "an entry is an optional msgctxt, then a msgid, then a msgstr";
    let (mut entries, mut entry, mut field, mut start) = (Vec::new(), PoEntry::default(), "", 0);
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
                    let comment = rest
                        .strip_prefix("#~|")
                        .map_or(rest.to_owned(), |previous| format!("#|{previous}"));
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
                String::from_utf8(whole)
                    .ok()
                    .filter(|_| stop.error_len().is_none())
                    .ok_or_else(not_text)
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
    match entries
        .iter()
        .find(|entry| !entry.is_obsolete && !seen.insert((&entry.context, &entry.source)))
    {
        Some(twin) => Err(Flaw::new(
            Code::Duplicate,
            twin.place.clone(),
            "this text is translated twice",
            "remove one of the entries",
        )),
        None => Ok(entries),
    }
}
