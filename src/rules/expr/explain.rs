//! Telling an author why a condition does not hold.

use super::{Env, Expr, Op};
use crate::base::diagnostic::excerpt;

impl Expr {
    /// A hint for a condition that is false, or that cannot be worked out.
    pub fn why_false(&self, env: &impl Env) -> String {
        if let Err(trouble) = self.value(env) {
            let (message, _hint) = trouble.explain();
            return message;
        }
        match self {
            Self::Binary(Op::Or, _) => "each of its parts is false".into(),
            Self::Binary(_, sides) => {
                let left = sides[0].value_in_words(env);
                let right = sides[1].value_in_words(env);
                format!("its left side is {left}, and its right side is {right}")
            }
            _ => "it is false here".into(),
        }
    }

    fn value_in_words(&self, env: &impl Env) -> String {
        match self.value(env) {
            Ok(value) => format!("`{}`", excerpt(&value.to_string())),
            Err(_) => "without a value".into(),
        }
    }
}
