//! Korean: the keys behind a syllable, and the particle that follows a word.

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
/// The index in [`FINALS`] of a syllable that ends in its vowel.
const NO_FINAL: usize = 0;
/// The index of ㄹ in [`FINALS`].
const FINAL_RIEUL: usize = 8;

/// The letters of a syllable, as indexes into [`INITIALS`], [`VOWELS`] and [`FINALS`].
struct Syllable {
    initial: usize,
    vowel: usize,
    final_consonant: usize,
}

impl Syllable {
    /// Takes apart a character from 가 to 힣. Unicode orders those by initial, then by vowel, then by final.
    fn of(c: char) -> Self {
        let index = c as usize - '가' as usize;
        Self {
            initial: index / (VOWELS.len() * FINALS.len()),
            vowel: index / FINALS.len() % VOWELS.len(),
            final_consonant: index % FINALS.len(),
        }
    }
}

/// Whether `c` is a Hangul syllable or letter.
pub fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣' | '\u{1100}'..='\u{11ff}' | 'ㄱ'..='ㆎ')
}

/// The keys, Shift aside, that type `c` on a two-set Korean keyboard; `None` if it is not Hangul.
pub fn two_set_keys(c: char) -> Option<impl Iterator<Item = char>> {
    let index_from = |first: char| c as usize - first as usize;
    let keys = match c {
        '가'..='힣' => {
            let syllable = Syllable::of(c);
            [
                INITIALS[syllable.initial],
                VOWELS[syllable.vowel],
                FINALS[syllable.final_consonant],
            ]
        }
        'ㄱ'..='ㅎ' => [CONSONANTS[index_from('ㄱ')], "", ""],
        'ㅏ'..='ㅣ' => [VOWELS[index_from('ㅏ')], "", ""],
        // The conjoining jamo, of which decomposed syllables are made.
        '\u{1100}'..='\u{1112}' => [INITIALS[index_from('\u{1100}')], "", ""],
        '\u{1161}'..='\u{1175}' => [VOWELS[index_from('\u{1161}')], "", ""],
        '\u{11a8}'..='\u{11c2}' => [FINALS[index_from('\u{11a7}')], "", ""],
        _ => return None,
    };
    Some(keys.into_iter().flat_map(str::chars))
}

/// How a word ends, as far as its particle cares.
#[derive(Clone, Copy, PartialEq)]
enum FinalSound {
    Vowel,
    Rieul,
    Consonant,
}

/// Whether `c` is a quotation mark or a closing bracket, which stands between a word and its particle without being spoken.
pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '”' | '’' | '」' | '』' | '》' | '〉' | '»')
}

/// How a word ends when it is read aloud in Korean, if it ends in Hangul or in a digit.
fn last_sound(word: &str) -> Option<FinalSound> {
    let word = word.trim_end_matches(|c: char| is_quote(c) || c.is_whitespace() || ")]!?.~…".contains(c));
    let last = word.chars().next_back()?;
    Some(match last {
        '가'..='힣' => match Syllable::of(last).final_consonant {
            NO_FINAL => FinalSound::Vowel,
            FINAL_RIEUL => FinalSound::Rieul,
            _ => FinalSound::Consonant,
        },
        // 일, 칠, 팔; 이, 사, 오, 구.
        'ㄹ' | '1' | '7' | '8' => FinalSound::Rieul,
        'ㅏ'..='ㅣ' | '2' | '4' | '5' | '9' => FinalSound::Vowel,
        'ㄱ'..='ㅎ' | '3' | '6' => FinalSound::Consonant,
        // 영, 십, 백, 천, 만, 억 and 경 end in consonants; only 조 does not.
        '0' => {
            let digits = word.trim_end_matches(['0', ',']);
            let zeros = word[digits.len()..].matches('0').count();
            let is_jo = (12..16).contains(&zeros) && digits.ends_with(|c: char| c.is_ascii_digit());
            if is_jo {
                FinalSound::Vowel
            } else {
                FinalSound::Consonant
            }
        }
        _ => return None,
    })
}

/// A syllable that ends as an abbreviation such as `HP` does when it is spelt out; any other word as it is.
pub fn spelt_out(word: &str) -> &str {
    if !word.bytes().all(|byte| byte.is_ascii_uppercase()) {
        return word;
    }
    match word.as_bytes() {
        [.., b'L' | b'R'] => "엘",
        [.., b'M' | b'N'] => "엔",
        _ => "피",
    }
}

/// Each particle as an author writes it undecided, then its form after a consonant, and its form after a vowel.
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

/// Gives `after` with its first particle in the form that suits `word`. That is `None` unless `after` starts, quotes aside,
/// with an undecided particle, and the sound of `word` is known.
pub fn with_particle(word: &str, after: &str) -> Option<String> {
    let rest = after.trim_start_matches(is_quote);
    let &(written, after_consonant, after_vowel) = PARTICLES.iter().find(|(written, ..)| rest.starts_with(written))?;
    let form = match last_sound(word)? {
        FinalSound::Vowel => after_vowel,
        FinalSound::Rieul if after_vowel == "로" => after_vowel,
        _ => after_consonant,
    };
    let quotes = &after[..after.len() - rest.len()];
    Some([quotes, form, &rest[written.len()..]].concat())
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
