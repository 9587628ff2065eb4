//! Writing `was` beside a definition, in whichever of YAML's styles that has.

use crate::base::diagnostic::Span;
use crate::base::yaml::{MapEntry, Node};
use crate::editor::fields::{Field, Keys, Role, fields};
use crate::editor::lines::{end_of_entry, indent_at, line_end};
use crate::editor::{Analysis, Edit};
use crate::story::format::{Record, StepName, Takes, event, file, map, option};

const WAS: &str = event::WAS.name;

/// The edits that record the name which is defined at a span as a former id, if its kind has `was`.
pub(super) fn keep_former_id(analysis: &Analysis, definition: Span, new_name: &str) -> Vec<Edit> {
    let source = analysis.sources().text(definition.file);
    let documents = analysis.documents(definition.file);
    let fields = fields(&documents, analysis.tables());
    let Some(index) = fields
        .iter()
        .position(|field| field.span.range().contains(&definition.range().start))
    else {
        return Vec::new();
    };
    let field = &fields[index];
    let writer = FormerIdWriter {
        source,
        old_name: field.text,
        new_name,
    };
    let Some(holder) = field.scope.holder else {
        return Vec::new();
    };
    match field.role {
        Role::Key(Keys::Ids(_), _) => writer.in_entry(holder, field),
        Role::Value(..) if [StepName::Label.word(), option::ID.name].contains(&fields[index - 1].text) => {
            writer.in_map(holder, fields[index - 1].span)
        }
        _ => Vec::new(),
    }
}

struct FormerIdWriter<'a> {
    source: &'a str,
    old_name: &'a str,
    new_name: &'a str,
}

impl FormerIdWriter<'_> {
    fn is_in_braces(&self, map: &Node) -> bool {
        self.source[map.span.range().start..].starts_with('{')
    }

    /// Where a map ends that is one pair in a list in brackets, and has no braces of its own: `[label: sold]`.
    fn end_of_bare_pair(&self, map: &Node) -> Option<usize> {
        let [pair] = map.entries() else { return None };
        let end = pair.node.span.range().end;
        let mut lines = self.source[end..].lines().map(str::trim_start);
        let following = lines.find(|line| !line.is_empty() && !line.starts_with('#'))?;
        following.starts_with([',', ']']).then_some(end)
    }

    /// The edits for an id that is a key, in a map under one of the `holder`'s own keys.
    fn in_entry(&self, holder: &Node, id: &Field) -> Vec<Edit> {
        for outer in holder.entries() {
            let Some(entry) = outer.node.entries().iter().find(|entry| entry.span == id.span) else {
                continue;
            };
            let Some(record) = record_under(&outer.key).filter(|record| record.has(WAS)) else {
                break;
            };
            if is_shorthand(&entry.node, record) {
                return self.spell_out(entry, record.keys[0].name, self.is_in_braces(&outer.node));
            }
            let first_key = entry.node.entries().first().map_or(entry.node.span, |first| first.span);
            return self.in_map(&entry.node, first_key);
        }
        Vec::new()
    }

    /// The edits for a map, which gets the new key after one of its own.
    fn in_map(&self, map: &Node, key: Span) -> Vec<Edit> {
        if let Some(was) = map.entries().iter().find(|entry| &*entry.key == WAS) {
            return vec![self.extend(was)];
        }
        let was = format!("{WAS}: {}", self.old_name);
        if self.is_in_braces(map) {
            let closer = self.source[..map.span.range().end].trim_end().len() - 1;
            let last = self.source[..closer].trim_end();
            let comma = if last.ends_with(['{', ',']) { "" } else { ", " };
            return vec![Edit::insert(key.file, last.len(), format!("{comma}{was}"))];
        }
        let start = key.range().start;
        if let Some(end) = self.end_of_bare_pair(map) {
            return vec![
                Edit::insert(key.file, start, "{"),
                Edit::insert(key.file, end, format!(", {was}}}")),
            ];
        }
        let line = format!("\n{}{was}", indent_at(self.source, start));
        vec![Edit::insert(key.file, end_of_entry(self.source, start), line)]
    }

    /// Adds the old name to a `was`, and takes the new one out of it.
    fn extend(&self, was: &MapEntry) -> Edit {
        let mut ids: Vec<&str> = was.node.items().iter().filter_map(Node::text).collect();
        ids.retain(|&id| id != self.new_name);
        ids.push(self.old_name);
        let is_block = self.source[was.node.span.range().start..].starts_with('-');
        let end = if is_block {
            end_of_entry(self.source, was.span.range().start)
        } else {
            was.node.span.range().end
        };
        Edit::replace(
            Span::new(was.span.file, was.span.range().end..end),
            format!(": [{}]", ids.join(", ")),
        )
    }

    /// Turns `id: VALUE` into a map, with the value under its `main_key`.
    fn spell_out(&self, entry: &MapEntry, main_key: &str, is_in_braces: bool) -> Vec<Edit> {
        let span = entry.span;
        let value = entry.node.span.range();
        let was = format!("{WAS}: {}", self.old_name);
        let is_one_word = !self.source[value.clone()].contains([' ', ',', '\n', '{', '[']);
        let is_beside_key = value.start < line_end(self.source, span.range().start);
        if is_in_braces || (is_one_word && is_beside_key && main_key != event::STEPS.name) {
            return vec![
                Edit::insert(span.file, value.start, format!("{{{main_key}: ")),
                Edit::insert(span.file, value.end, format!(", {was}}}")),
            ];
        }
        let indent = indent_at(self.source, span.range().start) + "  ";
        let after_colon = span.range().end + self.source[span.range().end..].find(':').map_or(0, |colon| colon + 1);
        let mut edits = vec![Edit::insert(
            span.file,
            after_colon,
            format!("\n{indent}{was}\n{indent}{main_key}:"),
        )];
        let end = end_of_entry(self.source, span.range().start);
        for (newline, _) in self.source[after_colon..end].match_indices('\n') {
            let start = after_colon + newline + 1;
            if !self.source[start..].starts_with('\n') {
                edits.push(Edit::insert(span.file, start, "  "));
            }
        }
        edits
    }
}

/// The record of the entries under a key of a file, an event or a map.
fn record_under(key: &str) -> Option<&'static Record> {
    let mut keys = file::RECORD
        .keys
        .iter()
        .chain(event::RECORD.keys)
        .chain(map::RECORD.keys);
    keys.find(|known| known.name == key)?.takes.record()
}

/// Whether an entry is written as just its main value. An event may be one step, which is a map too.
fn is_shorthand(node: &Node, record: &Record) -> bool {
    let is_event = matches!(record.shorthand, Some(Takes::Steps));
    !node.is_map() || (is_event && node.get(event::STEPS.name).is_none())
}
