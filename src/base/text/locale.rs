//! Which of some languages a tag or locale asks for.

use std::cmp::Reverse;

use unic_langid::LanguageIdentifier;

/// Reads a tag such as `zh-Hant`, or a locale such as `sr_RS.UTF-8@latin`.
fn parse(tag: &str) -> Option<LanguageIdentifier> {
    let (name, modifier) = tag.split_once('@').unwrap_or((tag, ""));
    // What follows a dot is a locale's encoding, or else shows a stray file such as `ko.old.po`.
    let mut language: LanguageIdentifier = name.split('.').next()?.parse().ok()?;
    match modifier.to_ascii_lowercase().as_str() {
        "latin" | "latn" => language.script = "Latn".parse().ok(),
        "cyrillic" | "cyrl" => language.script = "Cyrl".parse().ok(),
        "devanagari" => language.script = "Deva".parse().ok(),
        "" | "euro" => {}
        other => language.set_variants(other.parse().ok().as_slice()),
    }
    Some(language)
}

/// The first part of a tag or locale, such as `ko` of `ko_KR.UTF-8`.
pub fn primary_tag(tag: &str) -> String {
    tag.split(['_', '-', '.', '@'])
        .next()
        .unwrap_or("")
        .to_ascii_lowercase()
}

/// Whether two tags name the very same language, however they are spelt.
pub fn is_same_tag(tag: &str, other: &str) -> bool {
    tag.eq_ignore_ascii_case(other) || parse(tag).is_some_and(|tag| Some(tag) == parse(other))
}

/// The index in `offered` of the tag that suits `wanted` best, and of equally good ones the first. It must be of the
/// same language; then the script counts most, then the region, and having none is better than having another.
pub fn best_match<'a>(wanted: &str, offered: impl IntoIterator<Item = &'a str>) -> Option<usize> {
    let wanted_language = primary_tag(wanted);
    let candidates = offered
        .into_iter()
        .enumerate()
        .filter(|(_, tag)| primary_tag(tag) == wanted_language);
    // Of equal keys, `min_by_key` takes the first, where `max_by_key` would take the last.
    let (index, _) = candidates.min_by_key(|(_, tag)| Reverse(LocaleFit::of(tag, wanted)))?;
    Some(index)
}

/// How well an offered tag suits the wanted one. Greater is better, and each field outweighs all that follow it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct LocaleFit {
    is_not_stray_file: bool,
    is_same_tag: bool,
    has_same_likely_script: bool,
    has_same_variants: bool,
    has_same_region: bool,
    has_no_region: bool,
    has_same_likely_region: bool,
}

impl LocaleFit {
    fn of(offered_tag: &str, wanted_tag: &str) -> Self {
        let offered = parse(offered_tag).unwrap_or_default();
        let wanted = parse(wanted_tag).unwrap_or_default();
        let likely_offered = with_likely_subtags(offered.clone());
        let likely_wanted = with_likely_subtags(wanted.clone());
        Self {
            is_not_stray_file: !offered_tag.contains('.'),
            is_same_tag: is_same_tag(offered_tag, wanted_tag),
            has_same_likely_script: likely_offered.script == likely_wanted.script,
            has_same_variants: offered.variants().eq(wanted.variants()),
            has_same_region: offered.region == wanted.region,
            has_no_region: offered.region.is_none(),
            has_same_likely_region: likely_offered.region == likely_wanted.region,
        }
    }
}

/// Fills in the script and the region that a tag leaves out: `zh-TW` becomes `zh-Hant-TW`.
fn with_likely_subtags(mut language: LanguageIdentifier) -> LanguageIdentifier {
    language.maximize();
    language
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn script_counts_before_region_and_a_stray_file_comes_last() {
        let offered = [
            "ko.old",
            "ko_KR",
            "pt",
            "pt_BR",
            "sr",
            "sr@latin",
            "zh_CN",
            "zh_Hant",
            "ca",
            "ca@valencia",
            "pirate-talk!",
        ];
        for (wanted, best) in [
            ("ko", "ko_KR"),
            ("ko_KR.UTF-8", "ko_KR"),
            ("pt_PT", "pt"),
            ("pt-br", "pt_BR"),
            ("sr_RS@latin", "sr@latin"),
            ("sr_RS.UTF-8@latin", "sr@latin"),
            ("sr-Latn", "sr@latin"),
            ("sr_RS", "sr"),
            ("zh_TW.UTF-8", "zh_Hant"),
            ("zh_HK", "zh_Hant"),
            ("zh_SG", "zh_CN"),
            ("zh", "zh_CN"),
            ("ca_ES@valencia", "ca@valencia"),
            ("ca_ES@euro", "ca"),
            ("pirate-talk!", "pirate-talk!"),
        ] {
            assert_eq!(
                best_match(wanted, offered).map(|at| offered[at]),
                Some(best),
                "{wanted}"
            );
        }
        assert_eq!(
            [
                best_match("C", offered),
                best_match("de_DE", offered),
                best_match("", offered)
            ],
            [None; 3]
        );
    }
}
