//! Numbers as people type them, in the digits of any script.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// The ASCII digit for a digit of any script.
pub fn digit(c: char) -> Option<char> {
    if !is_decimal_digit(c as u32) {
        return None;
    }
    // Unicode lays out each script's digits in order, from 0 to 9. Some such sets of ten follow one another directly.
    let digits_before = (0..c as u32).rev().take_while(|&code| is_decimal_digit(code)).count();
    char::from_digit(digits_before as u32 % 10, 10)
}

fn is_decimal_digit(code: u32) -> bool {
    char::from_u32(code).is_some_and(|c| c.general_category() == GeneralCategory::DecimalNumber)
}

/// `text` with its digits and minus signs in ASCII.
pub fn with_ascii_digits(text: &str) -> String {
    let to_ascii = |c| match c {
        '－' | '−' => '-',
        _ => digit(c).unwrap_or(c),
    };
    text.chars().map(to_ascii).collect()
}

/// Reads a whole number that is written in the digits of any script.
pub fn number(text: &str) -> Option<i64> {
    with_ascii_digits(text).parse().ok()
}
