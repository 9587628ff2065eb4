//! A story's files as text.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// A file that is not text in any encoding that stories may use.
#[derive(Debug, PartialEq, Eq)]
pub struct NotText {
    /// The text as far as it can be shown.
    pub shown: String,
    /// Where in `shown` the first unreadable byte stands.
    pub at: usize,
}

impl NotText {
    /// What is wrong, to follow the file's name.
    pub const MESSAGE: &str = "is not UTF-8, UTF-16 or Korean (CP949) text";
    /// How to mend it.
    pub const HINT: &str = "save it again with the encoding UTF-8";
}

/// Reads UTF-8, UTF-16, or else the `declared` encoding or CP949, as composed text with plain line feeds.
pub fn decode(bytes: Vec<u8>, declared: Option<&'static Encoding>) -> Result<String, NotText> {
    // Old editors end a file with Ctrl-Z, and a crash may pad it with zeros.
    let body = &bytes[..bytes.iter().rposition(|byte| !matches!(byte, 0 | 0x1a)).map_or(0, |last| last + 1)];
    // Only UTF-16 has a zero beside a space or a line feed.
    let has_unit = |units: [&[u8]; 2]| body.chunks_exact(2).take(4096).any(|unit| units.contains(&unit));
    let encoding = match Encoding::for_bom(&bytes) {
        Some((marked, _)) => marked,
        None if has_unit([b" \0", b"\n\0"]) => UTF_16LE,
        None if has_unit([b"\0 ", b"\0\n"]) => UTF_16BE,
        // An editor that converts a file to UTF-8 leaves its header as it was.
        None if !body.is_ascii() && Encoding::utf8_valid_up_to(body) == body.len() => UTF_8,
        None => declared.unwrap_or(EUC_KR),
    };
    let is_wide = encoding == UTF_16LE || encoding == UTF_16BE;
    let (text, is_broken) = encoding.decode_with_bom_removal(if is_wide { &bytes } else { body });
    if is_broken || text.starts_with('\0') {
        let shown = tidy(if is_wide { text } else { String::from_utf8_lossy(body) }.into_owned());
        return Err(NotText { at: shown.find('\u{fffd}').unwrap_or(0), shown });
    }
    Ok(tidy(text.into_owned()))
}

fn tidy(mut text: String) -> String {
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
    use encoding_rs::*;
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    #[test]
    fn every_usual_way_of_saving_gives_the_same_text() {
        let utf16 = |bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for clean in ["title: 도깨비 야시장\nstart: a\n", "┌────────┐\n│한글│\n└────────┘\n", "똠방각하 한양(漢陽)"]
        {
            let marked = format!("\u{feff}{clean}");
            for bytes in [
                marked.clone().into_bytes(),
                clean.replace('\n', "\r\n").into_bytes(),
                format!("{clean}\x1a").into_bytes(),
                format!("{clean}\0\0\0").into_bytes(),
                clean.nfd().collect::<String>().into_bytes(),
                utf16(u16::to_le_bytes, &marked),
                utf16(u16::to_be_bytes, &marked),
                utf16(u16::to_le_bytes, clean),
                utf16(u16::to_be_bytes, clean),
                EUC_KR.encode(clean).0.into_owned(),
            ] {
                assert_eq!(decode(bytes, None).as_deref(), Ok(clean));
            }
        }
    }

    #[test]
    fn another_encoding_is_refused_at_its_first_letter_unless_it_is_declared() {
        for (encoding, text) in
            [(WINDOWS_1252, "title: Café naïve"), (WINDOWS_1251, "title: Да, я тут"), (SHIFT_JIS, "title: ソ連")]
        {
            let bytes = encoding.encode(text).0.into_owned();
            assert_eq!(
                decode(bytes.clone(), None).map_err(|fault| fault.at),
                Err(text.find(|c: char| !c.is_ascii()).unwrap())
            );
            assert_eq!(decode(bytes, Some(encoding)).as_deref(), Ok(text));
        }
        assert!(decode(b"\xff\xfe\0\0a\0\0\0".to_vec(), None).is_err());
    }
}
