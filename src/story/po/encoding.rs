//! Decoding a `.po` file, which names its own character encoding in its header.

use encoding_rs::{Encoding, UTF_8};

use crate::base::text::{NotText, decode_as};

/// The text of a `.po` file, decoded as its header says, or else as UTF-8.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    decode_as(bytes, declared_encoding(bytes).unwrap_or(UTF_8))
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let charset = declared_charset(bytes)?;
    let label = match charset.trim().to_ascii_uppercase().as_str() {
        // gettext has its own names for the code pages of Windows.
        "CP932" => "shift_jis",
        "CP936" => "gbk",
        "CP949" => "euc-kr",
        "CP950" => "big5",
        "CP874" => "windows-874",
        // Its templates say this, whatever is then typed into them; on the web it would mean Windows-1252.
        "ASCII" | "US-ASCII" => "utf-8",
        _ => charset,
    };
    let encoding = Encoding::for_label_no_replacement(label.as_bytes())?;
    // This turns UTF-16 into UTF-8. A header that can be read as ASCII is not in UTF-16, whatever it says.
    Some(encoding.output_encoding())
}

/// What follows `charset=` in the header's `Content-Type` field.
fn declared_charset(bytes: &[u8]) -> Option<&str> {
    let start = memchr::memmem::find(bytes, b"Content-Type:")?;
    let field = bytes[start..]
        .split(|byte| matches!(byte, b'\\' | b'"' | b'\n'))
        .next()?;
    let (_, charset) = str::from_utf8(field).ok()?.split_once("charset=")?;
    Some(charset)
}
