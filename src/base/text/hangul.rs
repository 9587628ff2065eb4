//! Korean: the keys behind a syllable, and the particle that follows a word.

const FIRST_SYLLABLE: u32 = 0xac00;
/// The two-set keys of the initial consonants, the vowels and the final consonants, in Unicode's order.
const INITIALS: [&str; 19] = [
    "r", "r", "s", "e", "e", "f", "a", "q", "q", "t", "t", "d", "w", "w", "c", "z", "x", "v", "g",
];
const VOWELS: [&str; 21] = [
    "k", "o", "i", "o", "j", "p", "u", "p", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b", "m", "ml", "l",
];
const FINALS: [&str; 28] = [
    "", "r", "r", "rt", "s", "sw", "sg", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a", "q", "qt", "t", "t",
    "d", "w", "c", "z", "x", "v", "g",
];
/// The keys of the lone consonants from ㄱ to ㅎ.
const CONSONANTS: [&str; 30] = [
    "r", "r", "rt", "s", "sw", "sg", "e", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a", "q", "q", "qt", "t",
    "t", "d", "w", "w", "c", "z", "x", "v", "g",
];
const FINAL_RIEUL: u32 = 8;

/// Whether `c` is a Hangul syllable or letter.
pub fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣' | '\u{1100}'..='\u{11ff}' | 'ㄱ'..='ㆎ')
}

/// The keys, Shift aside, that type `c` on a two-set Korean keyboard; `None` if it is not Hangul.
pub fn two_set_keys(c: char) -> Option<impl Iterator<Item = char>> {
    let from = |first: char| (c as u32 - first as u32) as usize;
    let keys = match c {
        '가'..='힣' => [
            INITIALS[from('가') / 588],
            VOWELS[from('가') / 28 % 21],
            FINALS[from('가') % 28],
        ],
        'ㄱ'..='ㅎ' => [CONSONANTS[from('ㄱ')], "", ""],
        'ㅏ'..='ㅣ' => [VOWELS[from('ㅏ')], "", ""],
        '\u{1100}'..='\u{1112}' => [INITIALS[from('\u{1100}')], "", ""],
        '\u{1161}'..='\u{1175}' => [VOWELS[from('\u{1161}')], "", ""],
        '\u{11a8}'..='\u{11c2}' => [FINALS[from('\u{11a7}')], "", ""],
        _ => return None,
    };
    Some(keys.into_iter().flat_map(str::chars))
}

/// How a word ends, as far as its particle cares.
#[derive(Clone, Copy, PartialEq)]
enum Sound {
    Vowel,
    Rieul,
    Consonant,
}

/// Quotation marks and closing brackets, which stand between a word and its particle without being spoken.
pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '”' | '’' | '」' | '』' | '》' | '〉' | '»')
}

fn last_sound(word: &str) -> Option<Sound> {
    let word = word.trim_end_matches(|c: char| is_quote(c) || c.is_whitespace() || ")]!?.~…".contains(c));
    let last = word.chars().next_back()?;
    Some(match last {
        '가'..='힣' => match (last as u32 - FIRST_SYLLABLE) % 28 {
            0 => Sound::Vowel,
            FINAL_RIEUL => Sound::Rieul,
            _ => Sound::Consonant,
        },
        // 일, 칠, 팔; 이, 사, 오, 구.
        'ㄹ' | '1' | '7' | '8' => Sound::Rieul,
        'ㅏ'..='ㅣ' | '2' | '4' | '5' | '9' => Sound::Vowel,
        'ㄱ'..='ㅎ' | '3' | '6' => Sound::Consonant,
        // 영, 십, 백, 천, 만, 억 and 경 end in consonants; only 조 does not.
        '0' => {
            let digits = word.trim_end_matches(['0', ',']);
            let zeros = word[digits.len()..].matches('0').count();
            let is_jo = (12..16).contains(&zeros) && digits.ends_with(|c: char| c.is_ascii_digit());
            if is_jo { Sound::Vowel } else { Sound::Consonant }
        }
        _ => return None,
    })
}

/// A syllable that ends as an abbreviation such as `HP` does when it is spelt out; any other word as it is.
pub fn spelt_out(word: &str) -> &str {
    match word.as_bytes() {
        letters if !letters.iter().all(u8::is_ascii_uppercase) => word,
        [.., b'L' | b'R'] => "엘",
        [.., b'M' | b'N'] => "엔",
        _ => "피",
    }
}

/// As written, then its form after a consonant and after a vowel.
const PARTICLES: [(&str, &str, &str); 14] = [
    ("은(는)", "은", "는"),
    ("는(은)", "은", "는"),
    ("이(가)", "이", "가"),
    ("가(이)", "이", "가"),
    ("을(를)", "을", "를"),
    ("를(을)", "을", "를"),
    ("와(과)", "과", "와"),
    ("과(와)", "과", "와"),
    ("아(야)", "아", "야"),
    ("야(아)", "아", "야"),
    ("(으)로", "으로", "로"),
    ("으로(로)", "으로", "로"),
    ("로(으로)", "으로", "로"),
    ("(이)", "이", ""),
];

/// If `after` starts with an undecided particle, quotes aside: `after` with the form that suits `word`.
pub fn with_particle(word: &str, after: &str) -> Option<String> {
    let rest = after.trim_start_matches(is_quote);
    let &(written, closed, open) = PARTICLES.iter().find(|(written, ..)| rest.starts_with(written))?;
    let form = match last_sound(word)? {
        Sound::Vowel => open,
        Sound::Rieul if open == "로" => open,
        _ => closed,
    };
    Some([&after[..after.len() - rest.len()], form, &rest[written.len()..]].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn syllables_and_jamo_map_to_their_keys() {
        let keys = |text: &str| text.chars().filter_map(two_set_keys).flatten().collect::<String>();
        assert_eq!(keys("ㅈㅁㄴㅇ"), "wasd");
        assert_eq!(keys("열려라참깨"), "duffufkckaro");
        assert_eq!(keys("괜찮아"), "rhoscksgdk");
        assert_eq!(keys("\u{1112}\u{1161}\u{11ab}"), keys("한"));
    }

    #[test]
    fn particles_follow_the_last_sound() {
        for (word, after, wanted) in [
            ("민수", "은(는) 간다", "는 간다"),
            ("지민", "가(이)", "이"),
            ("서울", "(으)로", "로"),
            ("부산", "으로(로)", "으로"),
            ("서울", "와(과)", "과"),
            ("민수", "(이)라고", "라고"),
            ("지민", "\"(이)라고", "\"이라고"),
            ("10", "을(를)", "을"),
            ("2", "을(를)", "를"),
            ("7", "(으)로", "로"),
            ("0", "이(가)", "이"),
            ("1000000000000", "이(가)", "가"),
        ] {
            assert_eq!(with_particle(word, after).as_deref(), Some(wanted), "{word}{after}");
        }
        assert_eq!(with_particle("Tom", "은(는)"), None);
    }
}
