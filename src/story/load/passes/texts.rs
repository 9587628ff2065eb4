//! The pass that completes the story's texts, once everything that can hold one has been read.

use std::collections::{BTreeSet, HashSet};

use super::compile::CompiledStory;
use crate::base::diagnostic::{Code, Span};
use crate::base::id::{Rows, TextId, VarId};
use crate::rules::expr::{Expr, Read, Target, Value};
use crate::story::load::report::Report;
use crate::story::{Aspect, Tables};

/// A story that has all of its own texts, so that it can be translated.
pub struct CollectedStory {
    pub tables: Tables,
}

pub fn collect_texts(compiled: CompiledStory, report: &mut Report) -> CollectedStory {
    let mut tables = compiled.tables;
    add_shown_values(&mut tables);
    find_steps_of_varying_texts(&mut tables, report);
    CollectedStory { tables }
}

/// Makes a text of the words that an author keeps in a variable and then shows, such as a starting name.
///
/// They are translated as they are shown, so that conditions and saves see the author's own words in every language.
fn add_shown_values(tables: &mut Tables) {
    let mut values = shown_values(tables);
    values.sort();
    for (span, value) in values {
        if let Value::Text(words) = value
            && words.contains(char::is_alphabetic)
            && !tables.catalog.values.contains_key(&words)
        {
            let text = tables.add_bare_text(&words, span);
            tables.catalog.values.insert(words, text);
        }
    }
}

/// Every constant that can come to be shown through a variable, a definition or a `value`, with where it is written.
fn shown_values(tables: &Tables) -> Vec<(Span, Value)> {
    let mut values = Vec::new();
    // A translator does not get to see what stands behind a definition's name.
    for (_, definition) in tables.definitions.iter() {
        let Some((expr, _)) = &definition.meaning else { continue };
        for_each_result(expr, &mut |result| {
            if let Expr::Value(value) = result {
                values.push((definition.span, value.clone()));
            }
        });
    }

    let mut pending = Vec::new();
    for (beside, figure) in tables.figures() {
        for_each_result(&figure.value, &mut |result| match result {
            Expr::Read(Read::Var(variable)) => pending.push(*variable),
            Expr::Value(value) => values.push((tables.origins[beside].span, value.clone())),
            _ => {}
        });
    }
    for expr in tables.catalog.texts.iter().flat_map(|(_, text)| text.expressions()) {
        for_each_result(expr, &mut |result| {
            if let Expr::Read(Read::Var(variable)) = result {
                pending.push(*variable);
            }
        });
    }
    let assigned = assigned_texts(tables);
    let mut shown = HashSet::new();
    while let Some(id) = pending.pop() {
        if !holds_text(tables, id) || !shown.insert(id) {
            continue;
        }
        let variable = &tables.vars[id];
        values.push((variable.span, variable.value.clone()));
        for &(result, span) in &assigned[id] {
            match result {
                Expr::Read(Read::Var(source)) => pending.push(*source),
                Expr::Value(value) => values.push((span, value.clone())),
                _ => {}
            }
        }
    }
    values
}

/// What each variable that holds text is ever set to with `=`, and where.
fn assigned_texts(tables: &Tables) -> Rows<VarId, Vec<(&Expr, Span)>> {
    let mut assigned: Rows<VarId, Vec<_>> = tables.vars.ids().map(|_| Vec::new()).collect();
    for (_, step) in tables.steps.iter() {
        step.account(|aspect| {
            if let Aspect::Assigns(assignment, span) = aspect
                && let Target::Var(variable) = assignment.target
                && assignment.op.is_none()
                && holds_text(tables, variable)
            {
                for_each_result(&assignment.value, &mut |result| assigned[variable].push((result, span)));
            }
        });
    }
    assigned
}

fn holds_text(tables: &Tables, variable: VarId) -> bool {
    matches!(tables.vars[variable].value, Value::Text(_))
}

/// Calls `visit` with each part of an expression that may be its whole result.
fn for_each_result<'a>(expr: &'a Expr, visit: &mut impl FnMut(&'a Expr)) {
    if let Expr::If(parts) = expr {
        let [_condition, then, otherwise] = &**parts;
        for_each_result(then, visit);
        for_each_result(otherwise, visit);
    } else {
        visit(expr);
    }
}

/// Finds the step of each text with alternatives, and reports those that no step shows: a name or a title is shown at
/// no time that could be counted.
fn find_steps_of_varying_texts(tables: &mut Tables, report: &mut Report) {
    let texts = &tables.catalog.texts;
    let has_alternatives = |text: &TextId| texts[*text].alternatives().next().is_some();
    let mut without_step: BTreeSet<TextId> = texts.ids().filter(has_alternatives).collect();
    if without_step.is_empty() {
        return;
    }
    for (id, step) in tables.steps.iter() {
        step.account(|aspect| {
            if let Aspect::Shows(text) = aspect
                && without_step.remove(&text)
            {
                tables.varying.insert(text, id);
            }
        });
    }
    for text in without_step {
        let message = "`<sequence>`, `<cycle>` and `<shuffle>` work only in narration, dialogue and options";
        report.fault(Code::Markup, tables.origins[text].span, message, "use `<if>` here");
    }
}
