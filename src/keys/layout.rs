//! The Latin letter on the same key as a letter of another script, so that hot keys work in any keyboard layout.

/// The three rows of letters. In the others, `_` is a key whose letter is not needed.
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
/// Russian; Ukrainian and Belarusian, where they differ; Greek; Hebrew; Arabic; and Thai.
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
    let on_same_key = || {
        LAYOUTS
            .iter()
            .find_map(|layout| layout.chars().zip(LATIN.chars()).find(|&(own, _)| own == c))
    };
    match c {
        _ if c.is_ascii() => None,
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        _ => crate::base::text::digit(c).or_else(|| on_same_key().map(|(_, latin)| latin)),
    }
}
