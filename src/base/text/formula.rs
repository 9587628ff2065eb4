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
pub struct FormulaInputs<'a> {
    /// The number that decides between singular and plural, if the phrase has one.
    pub count: Option<i64>,
    /// The phrase's values, as they are shown.
    pub values: &'a [String],
}

/// A value inside a formula. Only `==` and `!=` look at what a text says.
#[derive(PartialEq)]
enum FormulaValue {
    Number(i64),
    Text(String),
}

impl FormulaValue {
    /// A phrase's value as a number if it reads as one, and else as text.
    fn parse(shown: &str) -> Self {
        match shown.parse() {
            Ok(number) => Self::Number(number),
            Err(_) => Self::Text(shown.to_owned()),
        }
    }

    fn negated(&self) -> Self {
        Self::Number(i64::from(self.number() == 0))
    }

    /// The value as a number. A text counts as true unless it is empty.
    fn number(&self) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Text(text) => i64::from(!text.is_empty()),
        }
    }
}

/// The result of a formula, or `None` if it makes no sense.
pub fn evaluate(formula: &str, inputs: FormulaInputs) -> Option<i64> {
    if formula.len() > MAX_LENGTH {
        return None;
    }
    let mut reader = FormulaReader { rest: formula, inputs };
    let value = reader.conditional()?;
    reader.rest.trim().is_empty().then(|| value.number())
}

/// A recursive-descent parser that works out the value as it reads.
struct FormulaReader<'a> {
    /// The part of the formula that has not been read yet.
    rest: &'a str,
    inputs: FormulaInputs<'a>,
}

impl<'a> FormulaReader<'a> {
    /// What follows a symbol or a whole word, if that comes next.
    fn after(&self, token: &str) -> Option<&'a str> {
        let after = self.rest.trim_start().strip_prefix(token)?;
        let is_part_of_word = token.starts_with(char::is_alphabetic) && after.starts_with(char::is_alphanumeric);
        if is_part_of_word { None } else { Some(after) }
    }

    /// Passes over a symbol or a word if it comes next, and tells whether it did.
    fn take(&mut self, token: &str) -> bool {
        let Some(after) = self.after(token) else { return false };
        self.rest = after;
        true
    }

    /// Passes over the first of the `tokens` that comes next, and gives it.
    fn take_one_of(&mut self, tokens: &[&'static str]) -> Option<&'static str> {
        let token = tokens.iter().find(|token| self.after(token).is_some())?;
        self.take(token);
        Some(token)
    }

    /// Passes over the next `closer`, and gives the text before it.
    fn take_until(&mut self, closer: &str) -> Option<&'a str> {
        let (inside, after) = self.rest.split_once(closer)?;
        self.rest = after;
        Some(inside)
    }

    /// Reads `a ? b : c`, or just `a`.
    fn conditional(&mut self) -> Option<FormulaValue> {
        let condition = self.binary(0)?;
        if !self.take("?") {
            return Some(condition);
        }
        let if_true = self.conditional()?;
        if !self.take(":") {
            return None;
        }
        let if_false = self.conditional()?;
        Some(if condition.number() != 0 { if_true } else { if_false })
    }

    /// Reads operands that are joined by the operators of one of the [`LEVELS`], or of tighter ones.
    fn binary(&mut self, level: usize) -> Option<FormulaValue> {
        let Some(operators) = LEVELS.get(level) else {
            return self.operand();
        };
        let mut left = self.binary(level + 1)?;
        while let Some(operator) = self.take_one_of(operators) {
            let right = self.binary(level + 1)?;
            left = FormulaValue::Number(apply(operator, &left, &right));
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<FormulaValue> {
        if self.take("(") {
            let inside = self.conditional()?;
            return self.take(")").then_some(inside);
        }
        if self.take("!") {
            return Some(self.operand()?.negated());
        }
        if self.take("not") {
            return Some(self.binary(EQUALITY)?.negated());
        }
        if self.take("-") {
            return Some(FormulaValue::Number(self.operand()?.number().wrapping_neg()));
        }
        if self.take("n") {
            return self.inputs.count.map(FormulaValue::Number);
        }
        if self.take("{") {
            let index: usize = self.take_until("}")?.parse().ok()?;
            return Some(FormulaValue::parse(self.inputs.values.get(index)?));
        }
        if let Some(quote) = self.take_one_of(&["\"", "'"]) {
            return Some(FormulaValue::Text(self.take_until(quote)?.to_owned()));
        }
        self.literal_number()
    }

    fn literal_number(&mut self) -> Option<FormulaValue> {
        let text = self.rest.trim_start();
        let length = text.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = text.split_at(length);
        self.rest = rest;
        digits.parse().ok().map(FormulaValue::Number)
    }
}

/// Applies a binary operator. Arithmetic wraps, and dividing by 0 gives 0.
fn apply(operator: &str, left: &FormulaValue, right: &FormulaValue) -> i64 {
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
            let inputs = FormulaInputs {
                count: Some(21),
                values: &values,
            };
            assert_eq!(evaluate(formula, inputs), result, "{formula}");
        }
    }
}
