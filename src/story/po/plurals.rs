//! How many plural forms a language has, and which goes with which number.

use super::PoEntry;
use crate::base::text::primary_tag;

const FIELD: &str = "Plural-Forms:";
/// More than any language has.
const MOST_FORMS: usize = 10;

/// The languages whose rule is not that of English.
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

/// What a header's `Plural-Forms` says.
pub struct PluralForms {
    /// How many forms there are.
    pub count: usize,
    /// The formula that gives the number of the form for `n`.
    pub rule: String,
}

impl PluralForms {
    /// What a file's header says, or if it is silent, what is usual for the language.
    pub fn of(entries: &[PoEntry], language: &str) -> Self {
        let header = entries.iter().find(|entry| entry.is_header());
        header
            .and_then(|header| Self::stated_in(&header.translation))
            .unwrap_or_else(|| Self::usual_for(language))
    }

    fn stated_in(header: &str) -> Option<Self> {
        let field = header.lines().find_map(|line| line.strip_prefix(FIELD))?;
        let value_of = |name: &str| {
            let mut parts = field.split(';').filter_map(|part| part.split_once('='));
            parts.find(|(key, _)| key.trim() == name).map(|(_, value)| value.trim())
        };
        let count: usize = value_of("nplurals")?.parse().ok()?;
        Some(Self {
            count: count.clamp(1, MOST_FORMS),
            rule: value_of("plural")?.to_owned(),
        })
    }

    fn usual_for(language: &str) -> Self {
        let language = primary_tag(language);
        let listed = USUAL_RULES
            .into_iter()
            .find(|(tags, ..)| tags.split(' ').any(|tag| tag == language));
        let (_, count, rule) = listed.unwrap_or(("", 2, "(n != 1)"));
        Self {
            count,
            rule: rule.to_owned(),
        }
    }

    /// A header that says this, unless it has a rule of its own.
    pub(super) fn added_to(&self, header: &str) -> String {
        if Self::stated_in(header).is_some() {
            return header.to_owned();
        }
        let others: String = header
            .lines()
            .filter(|line| !line.starts_with(FIELD))
            .flat_map(|line| [line, "\n"])
            .collect();
        format!("{others}{FIELD} nplurals={}; plural={};\n", self.count, self.rule)
    }
}
