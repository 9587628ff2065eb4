//! A story's files as text. No encoding is ever guessed.

use encoding_rs::{Encoding, UTF_8};

use crate::base::diagnostic::UnusableFile;

/// A file that is not text in the encoding that it must have.
#[derive(Debug, PartialEq, Eq)]
pub struct NotText {
    /// The text as far as it can be shown.
    pub shown: String,
    /// Where in `shown` the first unreadable byte stands.
    pub at: usize,
    /// The name of the encoding that the file was read in.
    encoding: &'static str,
}

impl NotText {
    /// How to mend such a file.
    pub const HINT: &str = "save it again with the encoding UTF-8; most editors have that choice under Save As";

    /// What is wrong, worded to follow the file's name.
    pub fn message(&self) -> String {
        format!("is not {} text", self.encoding)
    }

    /// The line and the column of the first unreadable byte, from 1.
    fn line_and_column(&self) -> (usize, usize) {
        let before = &self.shown[..self.at];
        let last_line = before.rsplit('\n').next().unwrap_or("");
        (before.matches('\n').count() + 1, last_line.chars().count() + 1)
    }
}

impl From<NotText> for UnusableFile {
    fn from(unreadable: NotText) -> Self {
        let (line, column) = unreadable.line_and_column();
        let message = format!("{}, from line {line}, column {column}", unreadable.message());
        Self::invalid(message, NotText::HINT)
    }
}

/// Reads UTF-8, or UTF-16 with its byte-order mark, as composed text with plain line feeds.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    decode_as(bytes, UTF_8)
}

/// Reads a file that names its own encoding. A byte-order mark counts for more than the name.
pub fn decode_as(bytes: &[u8], encoding: &'static Encoding) -> Result<String, NotText> {
    let (text, encoding, is_broken) = encoding.decode(bytes);
    // Old editors end a file with Ctrl-Z, and a crash may pad it with zeros.
    let text = normalize(text.trim_end_matches(['\0', '\x1a']).to_owned());
    // No text has a zero in it, while UTF-16 without its mark is full of them.
    if is_broken || text.contains('\0') {
        let at = text.find(['\u{fffd}', '\0']).unwrap_or(0);
        return Err(NotText {
            shown: text,
            at,
            encoding: encoding.name(),
        });
    }
    Ok(text)
}

/// Makes line breaks plain line feeds, drops byte-order marks, and composes letters with their marks.
fn normalize(mut text: String) -> String {
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    // Joining files leaves a byte-order mark at the start of a later line.
    if memchr::memmem::find(text.as_bytes(), "\u{feff}".as_bytes()).is_some() {
        text = text.replace('\u{feff}', "");
    }
    super::composed(text)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    #[test]
    fn every_usual_way_of_saving_gives_the_same_text() {
        let clean = "title: 도깨비 야시장\n│한양(漢陽)│\n";
        let marked = format!("\u{feff}{clean}");
        for bytes in [
            marked.clone().into_bytes(),
            clean.replace('\n', "\r\n").into_bytes(),
            format!("{clean}\x1a").into_bytes(),
            format!("{clean}\0\0\0").into_bytes(),
            clean.nfd().collect::<String>().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes).as_deref(), Ok(clean));
        }
    }

    #[test]
    fn another_encoding_is_refused_at_its_first_letter_unless_it_is_named() {
        for (encoding, text) in [
            (WINDOWS_1252, "a:\n It’s late"),
            (WINDOWS_1251, "a:\n ОкДа, я тут"),
            (SHIFT_JIS, "a:\n Itソ連"),
            (GBK, "a:\n It你好"),
            (EUC_KR, "a:\n It가요"),
        ] {
            let bytes = encoding.encode(text).0;
            let column = if encoding == WINDOWS_1251 { 2 } else { 4 };
            assert_eq!(decode(&bytes).unwrap_err().line_and_column(), (2, column), "{text}");
            assert_eq!(decode_as(&bytes, encoding).as_deref(), Ok(text));
        }
    }

    #[test]
    fn utf16_without_its_mark_and_utf32_are_refused() {
        assert!(decode(&utf16("title: A", u16::to_le_bytes)).is_err());
        assert!(decode(&utf16("title: A", u16::to_be_bytes)).is_err());
        assert!(decode(b"\xff\xfe\0\0a\0\0\0b\0\0\0").is_err());
    }
}
