//! gettext's `.po` files: read with positions, and written back without losing anything.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::Story;
use crate::diagnostic::{Code, Flaw};
use crate::text::NotText;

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
    /// Where that is written.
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

    fn is_header(&self) -> bool {
        self.source.is_empty() && self.context.is_none()
    }

    fn write(&self, reference: Option<&str>, out: &mut String) {
        let (flags, notes): (Vec<_>, Vec<_>) =
            self.comments.iter().partition(|comment| comment.starts_with("#,") || comment.starts_with("#|"));
        let reference = reference.map(|place| format!("#: {place}"));
        for comment in notes.into_iter().chain(&reference).chain(flags) {
            *out += &format!("{comment}\n");
        }
        let prefix = if self.is_obsolete { "#~ " } else { "" };
        for (keyword, text) in
            [("msgctxt", self.context.as_ref()), ("msgid", Some(&self.source)), ("msgstr", Some(&self.translation))]
        {
            let Some(text) = text else { continue };
            let escaped = |text: &str| {
                ESCAPES.iter().fold(text.to_owned(), |text, &(letter, c)| text.replace(c, &format!("\\{letter}")))
            };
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

/// The bytes of a quoted text. They may stop in the middle of a character that is written as numbers.
fn unquote(quoted: &str) -> Result<Vec<u8>, (&'static str, &'static str)> {
    let mut rest =
        quoted.strip_prefix('"').ok_or(("this text is not in quotes", "write it between straight double quotes"))?;
    let mut bytes = Vec::new();
    loop {
        let at = memchr::memchr2(b'"', b'\\', rest.as_bytes())
            .ok_or(("this quotation is never closed", "end the line with \""))?;
        bytes.extend(&rest.as_bytes()[..at]);
        let Some(escape) = rest[at..].strip_prefix('\\') else {
            let more = ("there is more after the closing quote", "write a quotation mark inside the text as \\\"");
            return if at + 1 == rest.len() { Ok(bytes) } else { Err(more) };
        };
        let digits = escape.bytes().take(3).take_while(|digit| matches!(digit, b'0'..=b'7')).count();
        let by_letter = || ESCAPES.iter().find(|(letter, _)| escape.starts_with(*letter)).map(|&(_, c)| c as u8);
        let byte = u8::from_str_radix(&escape[..digits], 8).ok().or_else(by_letter);
        bytes.push(byte.ok_or(("this is not an escape", "write a backslash as \\\\"))?);
        rest = &escape[digits.max(1)..];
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

/// Reads a file, or gives its first fault.
pub fn parse(text: &str) -> Result<Vec<Entry>, Flaw> {
    const ORDER: &str = "an entry is an optional msgctxt, then a msgid, then a msgstr; plural forms are not used";
    let (mut entries, mut entry, mut field, mut start) = (Vec::new(), Entry::default(), "", 0);
    let (mut last, mut unfinished) = (0..0, Vec::new());
    for whole in text.split_inclusive('\n') {
        let (line, range) = (whole.trim(), start..start + whole.trim_end().len());
        start += whole.len();
        let (line, is_obsolete) = line
            .strip_prefix("#~")
            .filter(|rest| !rest.starts_with('|'))
            .map_or((line, false), |rest| (rest.trim(), true));
        let fault = |(message, hint): (&str, &str)| Flaw::new(Code::File, range.clone(), message, hint);
        let (keyword, quoted) = line.split_at(line.find(['"', ' ', '\t']).unwrap_or(line.len()));
        if line.is_empty() {
            continue;
        } else if field == "msgstr" && !keyword.is_empty() && keyword != "msgstr" {
            entries.push(std::mem::take(&mut entry));
            field = "";
        }
        match (field, keyword) {
            ("", _) if line.starts_with('#') => {
                entry.comments.extend((!line.starts_with("#:") && !line.starts_with("#~")).then(|| line.to_owned()));
                continue;
            }
            ("", "msgctxt" | "msgid") | ("msgctxt", "msgid") | ("msgid", "msgstr") => {
                (field, entry.place) = (keyword, range.clone())
            }
            ("msgctxt" | "msgid" | "msgstr", "") => entry.place.end = range.end,
            _ => return Err(fault(("this line is out of place in a .po file", ORDER))),
        }
        unfinished.extend(unquote(quoted.trim_start()).map_err(fault)?);
        let part = String::from_utf8(std::mem::take(&mut unfinished)).or_else(|broken| {
            let (stop, mut whole) = (broken.utf8_error(), broken.into_bytes());
            unfinished = whole.split_off(stop.valid_up_to());
            let not_text = || fault(("these numbered escapes are not UTF-8", "write the letters themselves"));
            String::from_utf8(whole).ok().filter(|_| stop.error_len().is_none()).ok_or_else(not_text)
        })?;
        *match field {
            "msgctxt" => entry.context.get_or_insert_default(),
            "msgid" => &mut entry.source,
            _ => &mut entry.translation,
        } += &part;
        (entry.is_obsolete, last) = (is_obsolete, range);
    }
    match field {
        "" => {}
        "msgstr" => entries.push(entry),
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

/// A refreshed file, and how far along it is.
pub struct Refreshed {
    /// Its text.
    pub text: String,
    /// The story's texts.
    pub wanted: usize,
    /// Those that have a translation that is not fuzzy.
    pub done: usize,
}

/// The file for a story as it is now, with all that the `old` entries had. A translation whose text has moved to
/// another event is offered there as fuzzy, and one whose text is gone is kept at the end.
pub fn refresh(story: &Story, language: &str, old: &[Entry]) -> Refreshed {
    let title = crate::text::typed(story.catalog.texts[story.heading.title].source());
    let fields = format!(
        "Project-Id-Version: {title}\nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \nLanguage: {language}\n\
         MIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n"
    );
    let mut header = old
        .iter()
        .find(|entry| entry.is_header())
        .cloned()
        .unwrap_or(Entry { translation: fields, ..Entry::default() });
    // Whatever it was read as, it is written as UTF-8.
    let in_utf8 = |field| {
        if str::starts_with(field, "Content-Type:") { "Content-Type: text/plain; charset=UTF-8\n" } else { field }
    };
    header.translation = header.translation.split_inclusive('\n').map(in_utf8).collect();
    let mut out = Refreshed { text: String::new(), wanted: 0, done: 0 };
    header.write(None, &mut out.text);

    // Of two with one key, the later in these lists wins: a live one over an obsolete one, a translated one over both.
    let mut ranked: Vec<&Entry> = old.iter().filter(|entry| !entry.is_header()).collect();
    ranked.sort_by_key(|entry| (!entry.translation.is_empty(), !entry.is_obsolete));
    let by_key: HashMap<_, _> =
        ranked.iter().map(|&entry| ((entry.context.clone(), entry.source.as_str()), entry)).collect();
    let by_source: HashMap<_, _> = ranked
        .iter()
        .filter(|entry| !entry.translation.is_empty())
        .map(|&entry| (entry.source.as_str(), entry))
        .collect();

    let mut texts: Vec<_> = story
        .catalog
        .texts
        .iter()
        .filter(|(_, text)| !text.source().trim().is_empty() && crate::text::clean(text.source()) == text.source())
        .collect();
    texts.sort_by_key(|&(id, _)| story.origins[id].span);
    let mut written = HashSet::default();
    for (id, source) in texts.into_iter().map(|(id, text)| (id, text.source())) {
        let key = (Some(story.context_of(id)), source);
        let moved = || by_source.get(source).map(|&entry| Entry { comments: vec!["#, fuzzy".into()], ..entry.clone() });
        let known = by_key.get(&key).map(|&entry| entry.clone()).or_else(moved).unwrap_or_default();
        if written.insert(key.clone()) {
            let (entry, place) = (
                Entry { context: key.0, source: source.into(), is_obsolete: false, ..known },
                story.sources.locate(story.origins[id].span),
            );
            let file = place
                .file
                .rsplit(['/', '\\'])
                .next()
                .unwrap_or("")
                .replace(|c: char| c.is_whitespace() || c.is_control(), "_");
            entry.write(Some(&format!("{file}:{}", place.line)), &mut out.text);
            out.wanted += 1;
            out.done += usize::from(!entry.translation.is_empty() && !entry.is_fuzzy());
        }
    }
    for entry in old.iter().filter(|entry| !entry.is_header() && !entry.translation.is_empty()) {
        if written.insert((entry.context.clone(), &entry.source)) {
            Entry { is_obsolete: true, ..entry.clone() }.write(None, &mut out.text);
        }
    }
    out.text.pop();
    out
}
