//! Files as people save them, turned into one kind of text.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::legacy;

/// Why bytes are not text.
#[derive(Debug, PartialEq, Eq)]
pub struct NotText {
    /// The text as far as it can be shown.
    pub shown: String,
    /// Where in `shown` the first unreadable byte stands.
    pub at: usize,
    /// What it seems to be instead.
    likely: Option<&'static str>,
}

impl NotText {
    /// How to mend it.
    pub const HINT: &str = "save it again with the encoding UTF-8";

    fn new(shown: &str, likely: Option<&'static str>) -> Self {
        let shown = tidy(shown.to_owned());
        Self { at: shown.find('\u{fffd}').unwrap_or(0), shown, likely }
    }

    /// What is wrong, to follow the file's name.
    pub fn message(&self) -> String {
        let likely = self.likely.map(|name| format!("; it looks like {name}")).unwrap_or_default();
        format!("is not UTF-8, UTF-16 or Korean (CP949) text{likely}")
    }
}

/// Reads UTF-8, UTF-16 or CP949 as composed text with plain line feeds and no byte-order mark.
pub fn decode(bytes: Vec<u8>) -> Result<String, NotText> {
    decode_declared(bytes, None)
}

/// The same for bytes whose encoding is named. The name counts only if they are not Unicode, since an editor that
/// converts a file leaves its header as it was.
pub fn decode_declared(mut bytes: Vec<u8>, declared: Option<&str>) -> Result<String, NotText> {
    let read = |encoding: &'static Encoding, bytes: &[u8]| match encoding.decode_without_bom_handling(bytes) {
        (text, false) => Ok(tidy(text.into_owned())),
        (text, true) => Err(NotText::new(&text, None)),
    };
    if matches!(
        bytes[..],
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] | [_, 0, 0, 0, _, 0, 0, 0, ..] | [0, 0, 0, _, 0, 0, 0, _, ..]
    ) {
        return Err(NotText::new("", Some("UTF-32")));
    }
    // Old editors end a file with Ctrl-Z, and a crash may pad it with zeros.
    let length = bytes.iter().rposition(|byte| !matches!(byte, 0 | 0x1a)).map_or(0, |last| last + 1);
    match Encoding::for_bom(&bytes).or_else(|| Some((unmarked_utf16(&bytes[..length])?, 0))) {
        Some((encoding, mark)) if encoding != encoding_rs::UTF_8 => return read(encoding, &bytes[mark..]),
        _ => bytes.truncate(length),
    }
    if bytes.contains(&0x1b) && bytes.windows(3).any(|shift| shift == b"\x1b$B") {
        return read(legacy::named(declared).ok_or_else(|| NotText::new("", Some("ISO-2022-JP")))?, &bytes);
    }
    String::from_utf8(bytes).map(tidy).or_else(|fault| {
        let (bytes, is_marked) = (fault.as_bytes(), Encoding::for_bom(fault.as_bytes()).is_some());
        match legacy::named(declared).map_or_else(|| legacy::korean(bytes), Ok) {
            Ok(encoding) if !is_marked => read(encoding, bytes),
            likely => Err(NotText::new(&String::from_utf8_lossy(bytes), likely.err().filter(|_| !is_marked))),
        }
    })
}

fn tidy(mut text: String) -> String {
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    if text.is_ascii() {
        return text;
    }
    // Joining files leaves a byte-order mark at the start of a later line.
    if memchr::memmem::find(text.as_bytes(), "\u{feff}".as_bytes()).is_some() {
        text = text.replace('\u{feff}', "");
    }
    let unusual = text.chars().filter(|c| !c.is_ascii() && !('가'..='힣').contains(c));
    if is_nfc_quick(unusual) == IsNormalized::Yes { text } else { text.nfc().collect() }
}

/// Text has no zero bytes, except that UTF-16 has one beside each space and line break.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(4096)];
    let count = |wanted: fn(&[u8]) -> bool| start.chunks_exact(2).filter(|unit| wanted(unit)).count();
    let by_gaps = (count(|unit| matches!(unit, [b' ' | b'\n', 0])), count(|unit| matches!(unit, [0, b' ' | b'\n'])));
    let (little, big) =
        if by_gaps == (0, 0) { (count(|unit| unit[1] == 0), count(|unit| unit[0] == 0)) } else { by_gaps };
    // A stray zero or two in other text are no sign of it.
    let has_enough = little.max(big) * 200 > start.len();
    (has_enough && little.max(big) > 2 * little.min(big)).then_some(if little > big { UTF_16LE } else { UTF_16BE })
}

#[cfg(test)]
mod tests {
    use encoding_rs::*;

    use super::*;

    #[test]
    fn every_usual_way_of_saving_gives_the_same_text() {
        let utf16 = |bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for clean in ["title: 도깨비 야시장\nstart: a\n", "┌────────┐\n│한글│\n└────────┘\n"]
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
                assert_eq!(decode(bytes).as_deref(), Ok(clean));
            }
        }
    }

    #[test]
    fn korean_is_read_however_short_or_unusual() {
        for text in [
            "옛날 한양(漢陽)에 선비가 살았다.",
            "똠방각하 안녕",
            "name: 민수",
            "끝",
            "name: 쿠퍼",
            "ㅋㅋㅋ 뭐야",
            "★☆ ─┼─",
            "HP가 3 늘었다",
        ] {
            assert_eq!(decode(EUC_KR.encode(text).0.into_owned()).as_deref(), Ok(text));
        }
    }

    #[test]
    fn other_legacy_encodings_are_refused_not_misread() {
        for (encoding, text) in [
            (WINDOWS_1252, "title: Café naïve"),
            (WINDOWS_1252, "title: It’s here"),
            (WINDOWS_1252, "ATENÇÃO, AÇÕES"),
            (WINDOWS_1252, "¡Ánimo!"),
            (SHIFT_JIS, "title: こんにちは世界"),
            (EUC_JP, "おはよう、今日はいい天気ですね"),
            (EUC_JP, "こんにちは"),
            (ISO_2022_JP, "こんにちは"),
            (GBK, "title: 你好，世界上的人们"),
            (GBK, "好的，开门吧。"),
            (BIG5, "好的，開門吧。"),
            (WINDOWS_1251, "title: Привет"),
            (KOI8_R, "title: Привет"),
            (IBM866, "░░▒▒▓▓"),
        ] {
            let bytes = encoding.encode(text).0.into_owned();
            assert!(decode(bytes.clone()).is_err(), "{text}");
            assert_eq!(decode_declared(bytes, Some(encoding.name())).as_deref(), Ok(text));
        }
        let message = |bytes: &[u8]| decode(bytes.to_vec()).unwrap_err().message();
        assert!(message(&SHIFT_JIS.encode("こんにちは、世界のみなさん").0).ends_with("looks like Shift_JIS"));
        assert!(message(b"a\0\0\0b\0\0\0").ends_with("looks like UTF-32"));
    }
}
