//! The small formulas in a translation of the engine's words: gettext's plural rules, and the conditions of `<if>`.
//!
//! Both C's spelling (`&&`, `||`, `!`, `? :`) and a story's (`and`, `or`, `not`) are understood. `n` is the count, `{0}` is
//! a phrase's first value, and true is 1.

/// Formulas are read by recursion, which this bounds.
const MAX_LENGTH: usize = 400;

/// The binary operators, from the loosest to the tightest. Of two that start alike, the longer comes first.
const LEVELS: [&[&str]; 6] = [
    &["||", "or"],
    &["&&", "and"],
    &["==", "!="],
    &["<=", ">=", "<", ">"],
    &["+", "-"],
    &["*", "/", "%"],
];
/// The level of `==`. A story's `not` takes in everything from there on.
const EQUALITY: usize = 2;

/// What a formula can ask about.
#[derive(Clone, Copy)]
pub struct Inputs<'a> {
    /// The number that decides between singular and plural, if the phrase has one.
    pub count: Option<i64>,
    /// The phrase's values, as they are shown.
    pub values: &'a [String],
}

#[derive(PartialEq)]
enum Value {
    Number(i64),
    Text(String),
}

impl Value {
    fn number(&self) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Text(text) => i64::from(!text.is_empty()),
        }
    }
}

/// The result of a formula, or `None` if it makes no sense.
pub fn evaluate(formula: &str, inputs: Inputs) -> Option<i64> {
    if formula.len() > MAX_LENGTH {
        return None;
    }
    let mut reader = Reader { rest: formula, inputs };
    let value = reader.choice()?;
    reader.rest.trim().is_empty().then(|| value.number())
}

struct Reader<'a> {
    rest: &'a str,
    inputs: Inputs<'a>,
}

impl<'a> Reader<'a> {
    /// Passes over a symbol or a word if it comes next, and tells whether it did.
    fn take(&mut self, token: &str) -> bool {
        let Some(after) = self.rest.trim_start().strip_prefix(token) else {
            return false;
        };
        if token.starts_with(char::is_alphabetic) && after.starts_with(char::is_alphanumeric) {
            return false;
        }
        self.rest = after;
        true
    }

    fn take_until(&mut self, closer: char) -> Option<&'a str> {
        let (inside, after) = self.rest.split_once(closer)?;
        self.rest = after;
        Some(inside)
    }

    /// Reads `a ? b : c`, or just `a`.
    fn choice(&mut self) -> Option<Value> {
        let condition = self.binary(0)?;
        if !self.take("?") {
            return Some(condition);
        }
        let if_true = self.choice()?;
        if !self.take(":") {
            return None;
        }
        let if_false = self.choice()?;
        Some(if condition.number() != 0 { if_true } else { if_false })
    }

    fn binary(&mut self, level: usize) -> Option<Value> {
        let Some(operators) = LEVELS.get(level) else {
            return self.operand();
        };
        let mut left = self.binary(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.take(operator)) {
            let right = self.binary(level + 1)?;
            left = Value::Number(apply(operator, &left, &right));
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<Value> {
        if self.take("(") {
            let inside = self.choice()?;
            return self.take(")").then_some(inside);
        }
        if self.take("!") {
            return Some(Value::Number((self.operand()?.number() == 0).into()));
        }
        if self.take("not") {
            return Some(Value::Number((self.binary(EQUALITY)?.number() == 0).into()));
        }
        if self.take("-") {
            return Some(Value::Number(self.operand()?.number().wrapping_neg()));
        }
        if self.take("n") {
            return self.inputs.count.map(Value::Number);
        }
        if self.take("{") {
            let value = self.inputs.values.get(self.take_until('}')?.parse::<usize>().ok()?)?;
            return Some(value.parse().map_or_else(|_| Value::Text(value.clone()), Value::Number));
        }
        for quote in ['"', '\''] {
            if self.take(&quote.to_string()) {
                return Some(Value::Text(self.take_until(quote)?.to_owned()));
            }
        }
        let start = self.rest.trim_start();
        self.rest = start.trim_start_matches(|c: char| c.is_ascii_digit());
        start[..start.len() - self.rest.len()].parse().ok().map(Value::Number)
    }
}

fn apply(operator: &str, left: &Value, right: &Value) -> i64 {
    let a = left.number();
    let b = right.number();
    match operator {
        "||" | "or" => (a != 0 || b != 0).into(),
        "&&" | "and" => (a != 0 && b != 0).into(),
        "==" => (left == right).into(),
        "!=" => (left != right).into(),
        "<=" => (a <= b).into(),
        ">=" => (a >= b).into(),
        "<" => (a < b).into(),
        ">" => (a > b).into(),
        "+" => a.wrapping_add(b),
        "-" => a.wrapping_sub(b),
        "*" => a.wrapping_mul(b),
        "/" => a.checked_div(b).unwrap_or(0),
        _ => a.checked_rem(b).unwrap_or(0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_spellings_are_worked_out_and_nonsense_is_not() {
        let values = ["Bo".to_owned(), "+21".to_owned()];
        for (formula, result) in [
            ("n%10==1 && n%100!=11 ? 0 : n>=2 ? 1 : 2", Some(0)),
            ("n == 1 ? 0 : n < 5 ? 1 : 2", Some(2)),
            ("{1} % 10 == 1 and not {1} == 11", Some(1)),
            ("{0} == 'Bo' or n / 0", Some(1)),
            ("!(1 + 2 * 3 - 7)", Some(1)),
            ("{2} == 1", None),
            ("gold > 1", None),
            ("n = 1", None),
            ("", None),
        ] {
            assert_eq!(
                evaluate(
                    formula,
                    Inputs {
                        count: Some(21),
                        values: &values
                    }
                ),
                result,
                "{formula}"
            );
        }
    }
}
