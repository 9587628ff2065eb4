//! The `define` section: names for expressions.

use std::collections::HashMap;

use crate::base::diagnostic::Code;
use crate::base::yaml::MapEntry;
use crate::rules::expr;
use crate::story::load::read::ValueReader;
use crate::story::load::report::Report;

/// The most values and operators in a definition, with those that it uses written out.
const MAX_DEFINITION_PARTS: usize = 1000;
/// The most definitions that a message about a cycle names.
const MAX_NAMED_IN_CYCLE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum DefinitionProgress {
    NotBegun,
    /// It is on the path of the search.
    Begun,
    Done,
}

/// A definition that waits for those that it uses. Both are indexes of entries.
struct WaitingDefinition {
    index: usize,
    unvisited_uses: Vec<usize>,
}

/// Reads each definition after those that it uses, since those are written out in it.
///
/// This is a depth-first search with a stack of its own, since a chain of definitions may be very long.
pub fn define_all(reader: &mut ValueReader, entries: &[MapEntry]) {
    let indexes: HashMap<&str, usize> = entries.iter().map(|entry| &*entry.key).zip(0..).collect();
    let waiting = |index: usize| {
        let names = expr::names_in(entries[index].node.text().unwrap_or(""));
        let unvisited_uses = names
            .into_iter()
            .filter_map(|name| indexes.get(name).copied())
            .collect();
        WaitingDefinition { index, unvisited_uses }
    };
    let mut progress = vec![DefinitionProgress::NotBegun; entries.len()];
    for first in 0..entries.len() {
        if progress[first] == DefinitionProgress::Done {
            continue;
        }
        progress[first] = DefinitionProgress::Begun;
        let mut path = vec![waiting(first)];
        while let Some(current) = path.last_mut() {
            let Some(used) = current.unvisited_uses.pop() else {
                progress[current.index] = DefinitionProgress::Done;
                define(reader, &entries[current.index]);
                path.pop();
                continue;
            };
            match progress[used] {
                DefinitionProgress::Done => {}
                DefinitionProgress::Begun => report_cycle(reader.report, entries, &path, used),
                DefinitionProgress::NotBegun => {
                    progress[used] = DefinitionProgress::Begun;
                    path.push(waiting(used));
                }
            }
        }
    }
}

/// Reports that the last definition of `path` uses the one at the index `start`, which is on the path too.
fn report_cycle(report: &mut Report, entries: &[MapEntry], path: &[WaitingDefinition], start: usize) {
    let name = |index: usize| format!("`{}`", entries[index].key);
    let mut cycle = path
        .iter()
        .map(|waiting| waiting.index)
        .skip_while(|&index| index != start);
    let mut names: Vec<String> = cycle.by_ref().take(MAX_NAMED_IN_CYCLE).map(name).collect();
    if cycle.next().is_some() {
        names.push("…".into());
    }
    names.push(name(start));
    let message = format!("this definition goes round in a circle: {}", names.join(" uses "));
    let hint = "a value that hangs on its own past is a variable; use `set`";
    report.fault(Code::Expression, entries[start].span, message, hint);
}

fn define(reader: &mut ValueReader, entry: &MapEntry) {
    // One whose name was taken has not been declared.
    let Some(id) = reader.tables.definitions.find(&entry.key) else {
        return;
    };
    let Some((expr, kind)) = reader.typed_expression(&entry.node) else {
        return;
    };
    let mut parts = 0;
    expr.walk(&mut |_| parts += 1);
    if parts > MAX_DEFINITION_PARTS {
        let message =
            "with the definitions that it uses written out, this has more than 1,000 parts, which is the limit";
        reader
            .report
            .fault(Code::Limit, entry.span, message, "keep a part of it in a variable");
        return;
    }
    reader.tables.definitions[id].meaning = Some((expr, kind));
}
