//! The words that an author keeps in variables and then shows, such as a starting name. They are translated as they
//! are shown, so that conditions and saves see the author's own words in every language.

use std::collections::HashSet;

use super::Loader;
use crate::base::diagnostic::Span;
use crate::base::id::VarId;
use crate::rules::expr::{Expr, Read, Target, Value};
use crate::story::Aspect;

/// Calls `visit` with each part of an expression that may be its whole result.
fn results<'a>(expr: &'a Expr, visit: &mut impl FnMut(&'a Expr)) {
    match expr {
        Expr::If(parts) => {
            for part in &parts[1..] {
                results(part, visit);
            }
        }
        _ => visit(expr),
    }
}

impl Loader<'_> {
    /// Makes a text of every value that a variable is given and that can come to be shown.
    pub(super) fn shown_values(&mut self) {
        let tables = &self.tables;
        let is_text = |variable: VarId| matches!(tables.vars[variable].value, Value::Text(_));
        let mut given = tables
            .vars
            .ids()
            .map(|_| Vec::new())
            .collect::<crate::base::id::Rows<VarId, _>>();
        for (_, step) in tables.steps.iter() {
            step.account(|aspect| {
                if let Aspect::Assigns(assignment, span) = aspect
                    && let (Target::Var(variable), None) = (assignment.target, assignment.op)
                    && is_text(variable)
                {
                    results(&assignment.value, &mut |result| given[variable].push((result, span)));
                }
            });
        }
        let mut waiting: Vec<(&Expr, Option<Span>)> = Vec::new();
        // A translator does not get to see what stands behind a definition's name.
        for (_, definition) in tables.definitions.iter() {
            if let Some((expr, _)) = &definition.meaning {
                results(expr, &mut |result| {
                    waiting.extend(matches!(result, Expr::Value(_)).then_some((result, Some(definition.span))))
                });
            }
        }
        for expr in tables.catalog.texts.iter().flat_map(|(_, text)| text.expressions()) {
            results(expr, &mut |result| waiting.push((result, None)));
        }
        let (mut shown, mut values) = (HashSet::new(), Vec::new());
        while let Some(next) = waiting.pop() {
            match next {
                (&Expr::Read(Read::Var(variable)), _) if is_text(variable) && shown.insert(variable) => {
                    values.push((tables.vars[variable].span, tables.vars[variable].value.clone()));
                    waiting.extend(given[variable].iter().map(|&(result, span)| (result, Some(span))));
                }
                (Expr::Value(value), Some(span)) => values.push((span, value.clone())),
                _ => {}
            }
        }
        values.sort();
        for (span, value) in values {
            if let Value::Text(words) = value
                && words.contains(char::is_alphabetic)
                && !self.tables.catalog.values.contains_key(&words)
            {
                let text = self.bare_text(&words, span);
                self.tables.catalog.values.insert(words, text);
            }
        }
    }
}
