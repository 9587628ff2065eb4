//! Telling Korean CP949 from other old encodings. Most of them decode as it without an error, but into nonsense.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding};

/// How much of a file is looked at, from its first byte that is not ASCII.
const SAMPLE: usize = 64 * 1024;
/// Syllables that make up most of any Korean text, and few of what other encodings turn into.
const EVERYDAY: &str = "가각간갈감갑강같개거건걸검것게겠겨결경계고곳공과관광교구국군굴귀그근글금기길김까깨꽃꿈끝나난날남내너\
    네녀년녕노놀누눈느는늘능니님다단달담당대더던데도독돈돌동되된될두뒤드든들등디따때떠또뜻라락란람랑래러런럼렇레려력련\
    령로록론료루류르른를름리린림립마막만많말맞매머먹먼메며면명모목몸못무문물뭐미민밀바박반받발밤방배백버번벌법베변별병\
    보복본부분불브비빛빠사산살삼상새색생서석선설성세소속손수숙순술숲스습승시식신실심십싶쓰씨아악안않알앞애야약양어언얼\
    엄업없었에여역연열였영예오온올와완왔왕왜외요용우운울움원월위유육윤으은을음응의이인일임입있자작잘잠장재저적전절점접\
    정제조족존종좋주죽준줄중즈지직진질집짜차착찬참창찾채책처천철첫청체초총최추출충치친침카코쿠크키타탄태터테토통투트특\
    티파판퍼편평포표품프피필하학한할함합항해했행향허험현형혜호혹화확환활황회효후훈흐희히힘ㅋㅎㅠ";

/// The encoding of that name, if there is one and it is not Unicode.
pub fn named(name: Option<&str>) -> Option<&'static Encoding> {
    let name = name?;
    let is_korean = ["cp949", "uhc"].iter().any(|known| name.eq_ignore_ascii_case(known));
    let encoding = if is_korean { EUC_KR } else { Encoding::for_label_no_replacement(name.as_bytes())? };
    // gettext's templates say ASCII, which is a name of Windows-1252 here, whatever is typed into them.
    Some(encoding).filter(|encoding| {
        encoding.output_encoding() != encoding_rs::UTF_8 && !name.to_ascii_lowercase().contains("ascii")
    })
}

/// CP949 if the bytes read as Korean that way; otherwise the name of what they more likely are.
pub fn korean(bytes: &[u8]) -> Result<&'static Encoding, &'static str> {
    let first = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    let sample = &bytes[first.saturating_sub(16)..bytes.len().min(first + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, first + SAMPLE >= bytes.len());
    let guess = detector.guess(None, Utf8Detection::Deny);

    // The detector wants more text than many a file has, so it only tips the balance.
    let text: Vec<char> = EUC_KR.decode_without_bom_handling(sample).0.chars().collect();
    let count = |wanted: fn(char) -> bool| text.iter().filter(|&&c| wanted(c)).count();
    let (letters, everyday) =
        (count(|c| !c.is_ascii() && c.is_alphabetic()), count(|c| !c.is_ascii() && EVERYDAY.contains(c)));
    // Accented letters turn into a syllable or a sign in the middle of a word.
    let splits_word =
        |near: &&[char]| !near[0].is_ascii() && near[1].is_ascii_alphabetic() && !EVERYDAY.contains(near[0]);
    let in_words = text.windows(2).filter(splits_word).count();
    // So do the runs of one shade in DOS art turn into syllables of two like bytes.
    let doubled = sample.chunk_by(|a, b| a == b).filter(|run| !run[0].is_ascii() && run.len() > 1).flatten().count();
    let (wide, is_whole) = (count(|c| !c.is_ascii()), !EUC_KR.decode_without_bom_handling(bytes).1);
    let is_korean = everyday * if guess == EUC_KR { 3 } else { 2 } >= letters && in_words * 2 < wide;
    match is_whole && is_korean {
        _ if letters > 2 && doubled * 10 >= wide * 2 * 8 => Err("DOS art (CP437)"),
        true => Ok(EUC_KR),
        false if guess == EUC_KR => Err("another old encoding"),
        false => Err(guess.name()),
    }
}
