//! Checking a translation of one of the engine's phrases.

use crate::base::text::conditional;
use crate::base::text::formula::{self, Inputs};
use crate::story::po::{PluralForms, PoEntry};

/// A message and a hint.
type Fault = (String, &'static str);

/// The most values that a phrase has.
const MOST_VALUES: usize = 10;

/// Why an entry cannot be used, if it cannot.
pub(super) fn fault_in(entry: &PoEntry, plural_forms: &PluralForms) -> Option<Fault> {
    let forms = entry.forms();
    changed_values(&entry.source, &forms)
        .or_else(|| forms.iter().find_map(|form| broken_condition(&entry.source, form)))
        .or_else(|| unfit_plurals(&forms, plural_forms))
}

fn slot(number: usize) -> String {
    format!("{{{number}}}")
}

/// One form may spell its number out, as in "a coin", but some form must show each value.
fn changed_values(original: &str, forms: &[String]) -> Option<Fault> {
    for slot in (0..MOST_VALUES).map(slot) {
        match (original.contains(&slot), forms.iter().any(|form| form.contains(&slot))) {
            (true, false) => {
                let hint = "the engine puts a value there; keep it, anywhere in the text";
                return Some((format!("this translation leaves out `{slot}`"), hint));
            }
            (false, true) => {
                return Some((
                    format!("this translation has `{slot}`, and its original has not"),
                    "remove it",
                ));
            }
            _ => {}
        }
    }
    None
}

fn broken_condition(original: &str, form: &str) -> Option<Fault> {
    let count = (0..MOST_VALUES)
        .rfind(|&number| original.contains(&slot(number)))
        .map_or(0, |last| last + 1);
    let values = vec!["1".to_owned(); count];
    let inputs = Inputs {
        count: (count > 0).then_some(1),
        values: &values,
    };
    match conditional::resolve(form, inputs) {
        Err(message) => Some((
            message,
            "write it like `<if {0} == 1>…<else>…</if>`, with no space before the tag's `>`",
        )),
        Ok(resolved) if count == 0 && resolved != form => Some((
            "this phrase has no value for an `<if>` to ask about".into(),
            "remove the `<if>`",
        )),
        Ok(_) => None,
    }
}

fn unfit_plurals(forms: &[String], plural_forms: &PluralForms) -> Option<Fault> {
    if forms.len() == 1 {
        return None;
    }
    let written = forms.iter().filter(|form| !form.is_empty()).count();
    if written != plural_forms.count || forms.len() != written {
        let message = format!(
            "this translation has {written} plural forms, and its language has {}",
            plural_forms.count
        );
        return Some((
            message,
            "write one `msgstr[…]` for each form that the header's `Plural-Forms` counts",
        ));
    }
    let has_form = |count| {
        let number = formula::evaluate(
            &plural_forms.rule,
            Inputs {
                count: Some(count),
                values: &[],
            },
        );
        number.is_some_and(|number| (0..written as i64).contains(&number))
    };
    let count = (0..=200).find(|&count| !has_form(count))?;
    let hint = "write it like `Plural-Forms: nplurals=2; plural=(n != 1);`";
    Some((
        format!("the header's `Plural-Forms` gives no form for the number {count}"),
        hint,
    ))
}
