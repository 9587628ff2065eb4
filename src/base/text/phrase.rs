//! The engine's own words. Each module keeps its phrases in a `phrases!` table, so a game brings its own.
//!
//! In a phrase, `{0}` is a value, and `{gold:coins}` is a term: `coins`, unless the story has its own word for `gold`.

use super::Language;

/// All that is built in of one phrase.
#[derive(Debug, PartialEq, Eq)]
pub struct Wording {
    /// The phrase's table and name. Translators' files know it by this, so it never changes.
    pub id: &'static str,
    /// The phrase in each of [`Language::ALL`].
    pub built_in: [&'static str; Language::ALL.len()],
    /// Which of the phrase's values counts something, so that other languages need plural forms.
    pub counted: Option<usize>,
}

/// One thing that the engine says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static Wording);

impl Phrase {
    /// The number that picks a plural form, without its sign: the counted value, or else the first that is a number.
    pub(super) fn count(self, values: &[String]) -> Option<i64> {
        let candidates = values.get(self.0.counted.unwrap_or(0)..)?;
        candidates
            .iter()
            .find_map(|value| value.parse().ok())
            .map(i64::saturating_abs)
    }
}

/// Declares a table of phrases: `in "table";`, and then each as `NAME = "English" | "Korean";`. One whose value `{1}`
/// counts something is declared as `NAME counting 1 = …`.
macro_rules! phrases {
    (@counted) => { None };
    (@counted $slot:literal) => { Some($slot) };
    (in $table:literal; $($name:ident $(counting $slot:literal)? = $english:literal | $korean:literal;)*) => {
        $(
            #[doc = $english]
            pub const $name: $crate::base::text::Phrase = $crate::base::text::Phrase(&$crate::base::text::Wording {
                id: concat!($table, ".", stringify!($name)),
                built_in: [$english, $korean],
                counted: $crate::base::text::phrases!(@counted $($slot)?),
            });
        )*
        /// The whole table.
        pub const PHRASES: &[$crate::base::text::Phrase] = &[$($name),*];
    };
}
pub(crate) use phrases;
