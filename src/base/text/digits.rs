//! Numbers as people type them, in the digits of any script.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// The ASCII digit for a digit of any script.
pub fn digit(c: char) -> Option<char> {
    // Unicode lays out each script's digits in order, from 0 to 9.
    let is_digit =
        |&code: &u32| char::from_u32(code).is_some_and(|c| c.general_category() == GeneralCategory::DecimalNumber);
    let place = (0..=c as u32).rev().take_while(is_digit).count().checked_sub(1)?;
    char::from_digit(place as u32 % 10, 10)
}

/// `text` with its digits and minus signs in ASCII.
pub fn with_ascii_digits(text: &str) -> String {
    text.chars()
        .map(|c| {
            if matches!(c, '－' | '−') {
                '-'
            } else {
                digit(c).unwrap_or(c)
            }
        })
        .collect()
}

/// The whole number that `text` is.
pub fn number(text: &str) -> Option<i64> {
    with_ascii_digits(text).parse().ok()
}
