//! The quoted strings of a `.po` file, which have the escapes of C.

/// Each letter that can follow a backslash, with the character that the two stand for.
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

/// What is wrong with a line of a `.po` file.
pub(super) struct PoSyntaxError {
    pub message: &'static str,
    pub hint: &'static str,
}

const NOT_QUOTED: PoSyntaxError = PoSyntaxError {
    message: "this text is not in quotes",
    hint: "write it between straight double quotes",
};
const NEVER_CLOSED: PoSyntaxError = PoSyntaxError {
    message: "this quotation is never closed",
    hint: "end the line with \"",
};
const UNKNOWN_ESCAPE: PoSyntaxError = PoSyntaxError {
    message: "this is not an escape",
    hint: "write a backslash as \\\\",
};

/// `text` in double quotes, with escapes wherever it needs them.
pub(super) fn quote(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len() + 2);
    quoted.push('"');
    for c in text.chars() {
        match ESCAPES.iter().find(|(_, meaning)| *meaning == c) {
            Some(&(letter, _)) => quoted.extend(['\\', letter]),
            None => quoted.push(c),
        }
    }
    quoted.push('"');
    quoted
}

/// Appends to `bytes` the string that `text` starts with, and returns what follows its closing quote.
///
/// The string is bytes and not text, because numbered escapes may end in the middle of a character.
pub(super) fn unquote<'a>(text: &'a str, bytes: &mut Vec<u8>) -> Result<&'a str, PoSyntaxError> {
    let mut rest = text.strip_prefix('"').ok_or(NOT_QUOTED)?;
    loop {
        let plain_length = memchr::memchr2(b'"', b'\\', rest.as_bytes()).ok_or(NEVER_CLOSED)?;
        let (plain, special) = rest.split_at(plain_length);
        bytes.extend_from_slice(plain.as_bytes());
        if let Some(after_string) = special.strip_prefix('"') {
            return Ok(after_string);
        }
        let (byte, after_escape) = unescape(&special[1..]).ok_or(UNKNOWN_ESCAPE)?;
        bytes.push(byte);
        rest = after_escape;
    }
}

/// The byte that an escape stands for and the text after the escape, given the `text` that follows its backslash.
fn unescape(text: &str) -> Option<(u8, &str)> {
    for (letter, meaning) in ESCAPES {
        if let Some(rest) = text.strip_prefix(letter) {
            return Some((meaning as u8, rest));
        }
    }
    match text.strip_prefix('x') {
        Some(hexadecimal) => leading_byte(hexadecimal, 16, 2),
        None => leading_byte(text, 8, 3),
    }
}

/// The byte that is written in digits at the start of `text`, and the text after those digits.
fn leading_byte(text: &str, radix: u32, max_digits: usize) -> Option<(u8, &str)> {
    let length = text.chars().take(max_digits).take_while(|c| c.is_digit(radix)).count();
    let (digits, rest) = text.split_at(length);
    let byte = u8::from_str_radix(digits, radix).ok()?;
    Some((byte, rest))
}
