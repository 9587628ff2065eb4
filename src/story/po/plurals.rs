//! How many plural forms a language has, and which goes with which number.

use super::PoEntry;
use crate::base::text::primary_tag;

/// The start of the header field that states a file's plural forms.
pub(super) const PLURAL_FORMS_FIELD: &str = "Plural-Forms:";
/// The most plural forms that a file can have, which is more than any language has.
const MAX_FORMS: usize = 10;

/// The languages whose rule is not that of English: their tags, how many forms they have, and their formula.
const USUAL_RULES: [(&str, usize, &str); 13] = [
    ("ko ja zh vi th id ms km lo my", 1, "0"),
    ("fr pt hi bn fa fil", 2, "(n > 1)"),
    ("is mk", 2, "(n%10!=1 || n%100==11)"),
    (
        "ru uk be sr hr bs",
        3,
        "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)",
    ),
    (
        "pl",
        3,
        "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)",
    ),
    ("cs sk", 3, "(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2)"),
    (
        "lt",
        3,
        "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2)",
    ),
    ("lv", 3, "(n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2)"),
    ("ro", 3, "(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2)"),
    ("sl", 4, "(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3)"),
    ("cy", 4, "(n==1 ? 0 : n==2 ? 1 : n!=8 && n!=11 ? 2 : 3)"),
    ("ga", 5, "(n==1 ? 0 : n==2 ? 1 : n<7 ? 2 : n<11 ? 3 : 4)"),
    (
        "ar",
        6,
        "(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5)",
    ),
];

/// A language's plural forms, as a header's `Plural-Forms` field states them.
pub struct PluralForms {
    /// How many forms there are.
    pub count: usize,
    /// The formula that gives the number of the form for `n`.
    pub rule: String,
}

impl PluralForms {
    /// The plural forms that the header among `entries` states, or else those that are usual for `language`.
    pub fn of(entries: &[PoEntry], language: &str) -> Self {
        let header = entries.iter().find(|entry| entry.is_header());
        let stated = header.and_then(|header| Self::stated_in(&header.translation));
        stated.unwrap_or_else(|| Self::usual_for(language))
    }

    fn stated_in(header: &str) -> Option<Self> {
        let field = header.lines().find_map(|line| line.strip_prefix(PLURAL_FORMS_FIELD))?;
        let value_of = |name: &str| {
            let mut parts = field.split(';').filter_map(|part| part.split_once('='));
            parts.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim())
        };
        let count: usize = value_of("nplurals")?.parse().ok()?;
        Some(Self {
            count: count.clamp(1, MAX_FORMS),
            rule: value_of("plural")?.to_owned(),
        })
    }

    fn usual_for(language: &str) -> Self {
        let language = primary_tag(language);
        for (tags, count, rule) in USUAL_RULES {
            if tags.split(' ').any(|tag| tag == language) {
                return Self {
                    count,
                    rule: rule.to_owned(),
                };
            }
        }
        Self {
            count: 2,
            rule: "(n != 1)".to_owned(),
        }
    }

    /// The fields of `header` with these plural forms added, unless it validly states its own.
    pub(super) fn added_to(&self, header: &str) -> String {
        if Self::stated_in(header).is_some() {
            return header.to_owned();
        }
        let others: String = header
            .lines()
            .filter(|line| !line.starts_with(PLURAL_FORMS_FIELD))
            .flat_map(|line| [line, "\n"])
            .collect();
        format!(
            "{others}{PLURAL_FORMS_FIELD} nplurals={}; plural={};\n",
            self.count, self.rule
        )
    }
}
