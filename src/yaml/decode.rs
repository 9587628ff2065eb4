//! Files as people save them, turned into one kind of text.

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// Why bytes are not text.
#[derive(Debug, PartialEq, Eq)]
pub struct NotText {
    /// The text as far as it can be shown.
    pub shown: String,
    /// Where in `shown` the first unreadable byte stands.
    pub at: usize,
}

/// Reads UTF-8, UTF-16 or CP949 as composed text with plain line feeds and no byte-order mark.
pub fn decode(bytes: Vec<u8>) -> Result<String, NotText> {
    let text = match Encoding::for_bom(&bytes).or_else(|| unmarked_utf16(&bytes).map(|encoding| (encoding, 0))) {
        Some((encoding, mark)) => match encoding.decode_without_bom_handling(&bytes[mark..]) {
            (text, false) => text.into_owned(),
            (text, true) => return Err(not_text(text.into_owned())),
        },
        None => String::from_utf8(bytes).or_else(|fault| {
            let bytes = fault.as_bytes();
            korean(bytes).ok_or_else(|| not_text(String::from_utf8_lossy(bytes).into_owned()))
        })?,
    };
    Ok(tidy(text))
}

fn not_text(shown: String) -> NotText {
    let shown = tidy(shown);
    NotText { at: shown.find('\u{fffd}').unwrap_or(0), shown }
}

fn tidy(mut text: String) -> String {
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    if text.is_ascii() {
        return text;
    }
    // Joining files leaves a byte-order mark at the start of a later line.
    if text.contains('\u{feff}') {
        text = text.replace('\u{feff}', "");
    }
    if is_nfc_quick(text.chars()) == IsNormalized::Yes { text } else { text.nfc().collect() }
}

/// Text has no zero bytes, except that UTF-16 has one in each space and line break.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |parity| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd * 20 > start.len() && odd > even * 2 => Some(UTF_16LE),
        (even, odd) if even * 20 > start.len() && even > odd * 2 => Some(UTF_16BE),
        _ => None,
    }
}

/// The bytes as CP949, if they read like Korean that way. Other legacy encodings often decode without an error too,
/// but into rare syllables and Chinese characters.
fn korean(bytes: &[u8]) -> Option<String> {
    let text = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes)?;
    let (mut everyday, mut unlikely, mut rest) = (0, 0, bytes);
    while let Some((&lead, tail)) = rest.split_first() {
        rest = tail;
        if lead >= 0x80 {
            let (&trail, tail) = rest.split_first()?;
            rest = tail;
            match (lead, trail) {
                (0xb0..=0xc8, 0xa1..) => everyday += 1,
                // Punctuation, box drawing and lone jamo.
                (0xa1..=0xa9, 0xa1..) => {}
                _ => unlikely += 1,
            }
        }
    }
    (unlikely * 8 <= everyday).then(|| text.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "title: 도깨비 야시장\nstart: a\n";

    #[test]
    fn every_usual_way_of_saving_gives_the_same_text() {
        let utf16 = |bytes: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        let marked = format!("\u{feff}{CLEAN}");
        for bytes in [
            marked.clone().into_bytes(),
            CLEAN.replace('\n', "\r\n").into_bytes(),
            CLEAN.nfd().collect::<String>().into_bytes(),
            utf16(u16::to_le_bytes, &marked),
            utf16(u16::to_be_bytes, &marked),
            utf16(u16::to_le_bytes, CLEAN),
            EUC_KR.encode(CLEAN).0.into_owned(),
        ] {
            assert_eq!(decode(bytes).as_deref(), Ok(CLEAN));
        }
    }

    #[test]
    fn other_legacy_encodings_are_refused_not_misread() {
        for (encoding, text) in [
            (encoding_rs::WINDOWS_1252, "title: Café naïve"),
            (encoding_rs::WINDOWS_1252, "title: It’s here"),
            (encoding_rs::SHIFT_JIS, "title: こんにちは世界"),
            (encoding_rs::GBK, "title: 你好，世界上的人们"),
            (encoding_rs::WINDOWS_1251, "title: Привет"),
        ] {
            assert!(decode(encoding.encode(text).0.into_owned()).is_err(), "{text}");
        }
    }
}
