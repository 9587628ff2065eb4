//! Values and their three types.

use std::fmt;
use std::sync::Arc;

/// The type of a value. A variable keeps the type of its starting value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// A whole number.
    Number,
    /// True or false.
    Flag,
    /// Text.
    Text,
}

impl Type {
    /// The type's empty value: 0, `false` or no text.
    pub fn blank(self) -> Value {
        self.value_of(0)
    }

    /// The value of this type that `number` encodes, which undoes [`Value::number`]. Text comes back empty.
    pub fn value_of(self, number: i64) -> Value {
        match self {
            Self::Number => Value::Number(number),
            Self::Flag => Value::Flag(number != 0),
            Self::Text => Value::Text("".into()),
        }
    }

    /// What a message calls the type, as in "`x` is a number".
    pub fn name(self) -> &'static str {
        match self {
            Self::Number => "a number",
            Self::Flag => "true or false",
            Self::Text => "text",
        }
    }
}

/// The value of a variable or an expression.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// A whole number.
    Number(i64),
    /// True or false.
    Flag(bool),
    /// Text.
    Text(Arc<str>),
}

impl Value {
    /// The value's type.
    pub fn kind(&self) -> Type {
        match self {
            Self::Number(_) => Type::Number,
            Self::Flag(_) => Type::Flag,
            Self::Text(_) => Type::Text,
        }
    }

    /// The value as a number. A flag is 0 or 1, and any text is 0.
    pub fn number(&self) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Flag(flag) => i64::from(*flag),
            Self::Text(_) => 0,
        }
    }

    /// Whether the value is the flag `true`.
    pub fn holds(&self) -> bool {
        *self == Self::Flag(true)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Flag(flag) => flag.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

/// Parses `true`, `false`, `yes` or `no`, in any letter case.
pub fn parse_flag(word: &str) -> Option<bool> {
    if word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("yes") {
        Some(true)
    } else if word.eq_ignore_ascii_case("false") || word.eq_ignore_ascii_case("no") {
        Some(false)
    } else {
        None
    }
}
