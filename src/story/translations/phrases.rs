//! Checking a translation of one of the engine's phrases.

use crate::base::text::conditional;
use crate::base::text::formula::{self, FormulaInputs};
use crate::story::po::{PluralForms, PoEntry};

/// The most values that a phrase has.
const MAX_VALUES: usize = 10;
/// A rule for plurals is tried on every number up to this one.
const LAST_NUMBER_TRIED: u8 = 200;

/// Why an entry cannot be used.
pub(super) struct PhraseFault {
    pub message: String,
    pub hint: &'static str,
}

fn refuse(message: impl Into<String>, hint: &'static str) -> Result<(), PhraseFault> {
    let message = message.into();
    Err(PhraseFault { message, hint })
}

pub(super) fn check(entry: &PoEntry, plural_forms: &PluralForms) -> Result<(), PhraseFault> {
    let forms = entry.forms();
    check_values(&entry.source, &forms)?;
    for form in &forms {
        check_conditions(&entry.source, form)?;
    }
    check_plurals(&forms, plural_forms)
}

/// How a phrase marks the place of one of its values: `{0}`, `{1}` and so on.
fn placeholder(number: usize) -> String {
    format!("{{{number}}}")
}

/// One form may spell its number out, as in "a coin", but some form must show each value.
fn check_values(original: &str, forms: &[String]) -> Result<(), PhraseFault> {
    for placeholder in (0..MAX_VALUES).map(placeholder) {
        let is_in_original = original.contains(&placeholder);
        let is_in_translation = forms.iter().any(|form| form.contains(&placeholder));
        if is_in_original && !is_in_translation {
            let hint = "the engine puts a value there; keep it, anywhere in the text";
            return refuse(format!("this translation leaves out `{placeholder}`"), hint);
        }
        if is_in_translation && !is_in_original {
            let message = format!("this translation has `{placeholder}`, and its original has not");
            return refuse(message, "remove it");
        }
    }
    Ok(())
}

/// Tries a form's `<if>` tags with 1 for each value.
fn check_conditions(original: &str, form: &str) -> Result<(), PhraseFault> {
    let last_value = (0..MAX_VALUES).rfind(|&number| original.contains(&placeholder(number)));
    let values = vec!["1".to_owned(); last_value.map_or(0, |last| last + 1)];
    let inputs = FormulaInputs {
        count: if values.is_empty() { None } else { Some(1) },
        values: &values,
    };
    match conditional::resolve(form, inputs) {
        Err(message) => {
            let hint = "write it like `<if {0} == 1>…<else>…</if>`, with no space before the tag's `>`";
            refuse(message, hint)
        }
        Ok(resolved) if values.is_empty() && resolved != form => refuse(
            "this phrase has no value for an `<if>` to ask about",
            "remove the `<if>`",
        ),
        Ok(_) => Ok(()),
    }
}

fn check_plurals(forms: &[String], plural_forms: &PluralForms) -> Result<(), PhraseFault> {
    if forms.len() == 1 {
        return Ok(());
    }
    let written = forms.iter().filter(|form| !form.is_empty()).count();
    if written != plural_forms.count || written != forms.len() {
        let message = format!(
            "this translation has {written} plural forms, and its language has {}",
            plural_forms.count
        );
        return refuse(
            message,
            "write one `msgstr[…]` for each form that the header's `Plural-Forms` counts",
        );
    }
    for number in 0..=LAST_NUMBER_TRIED {
        let inputs = FormulaInputs {
            count: Some(number.into()),
            values: &[],
        };
        let form = formula::evaluate(&plural_forms.rule, inputs);
        if !form.is_some_and(|form| (0..written as i64).contains(&form)) {
            let message = format!("the header's `Plural-Forms` gives no form for the number {number}");
            return refuse(message, "write it like `Plural-Forms: nplurals=2; plural=(n != 1);`");
        }
    }
    Ok(())
}
