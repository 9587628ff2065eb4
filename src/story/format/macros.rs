//! Two macros that make a list of their own lines, so that nothing can be declared and then left out of its list.

/// Declares a module with a constant for each key, and `RECORD`, which holds them all in the order written.
macro_rules! record {
    ($(#[$doc:meta])* $module:ident: $record:expr, { $($name:ident = $key:expr;)* }) => {
        $(#[$doc])*
        #[allow(missing_docs, reason = "each key carries its own help")]
        pub mod $module {
            use super::*;
            $(pub const $name: FormatKey = $key;)*
            pub const RECORD: Record = $record.with_keys(&[$($name),*]);
        }
    };
}

/// Declares an enum with a variant for each [`KeyedForm`](super::KeyedForm): its main key, and the keys beside it.
macro_rules! keyed_forms {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $main:expr $(, beside $beside:expr)?;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "each key carries its own help")]
        pub enum $name { $($variant,)* }

        impl $name {
            /// Every variant, in the order in which hints list them.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The keys that this is written with.
            pub fn form(self) -> &'static KeyedForm {
                const FORMS: &[KeyedForm] = &[$(KeyedForm::new($main)$(.with_beside(&$beside))?),*];
                &FORMS[self as usize]
            }

            /// The main key, as authors write it.
            pub fn word(self) -> &'static str {
                self.form().main.name
            }

            /// The variant whose main key is `word`.
            pub fn named(word: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|variant| variant.word() == word)
            }
        }
    };
}
