//! The Latin letter on the same key as a letter of another script, so that hot keys work in any keyboard layout.

use crate::base::text;

/// The three rows of letter keys.
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
/// The keys of [`LATIN`] in other layouts: Russian; Ukrainian and Belarusian, where they differ; Greek; Hebrew; Arabic; and
/// Thai. A `_` is a key whose letter is not needed.
const LAYOUTS: [&str; 6] = [
    "йцукенгшщзфывапролдячсмить",
    "________ў__і",
    "_ςερτυθιοπασδφγηξκλζχψωβνμ",
    "__קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر_ىة",
    "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",
];

/// What a key would have typed in the Latin layout, if that is something else. It takes digits of any script too.
pub fn latin(c: char) -> Option<char> {
    if c.is_ascii() {
        return None;
    }
    // The full-width forms are in the order of ASCII.
    if ('！'..='～').contains(&c) {
        return char::from_u32(c as u32 - '！' as u32 + '!' as u32);
    }
    text::digit(c).or_else(|| latin_on_same_key(c))
}

fn latin_on_same_key(letter: char) -> Option<char> {
    let key_index = LAYOUTS
        .iter()
        .find_map(|layout| layout.chars().position(|c| c == letter))?;
    LATIN.chars().nth(key_index)
}
