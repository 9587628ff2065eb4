//! Diagnostics as people and as programs read them.

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use serde_json::json;

use super::printable::{first_chars, printable};
use super::{Diagnostic, Severity, Sources, Span, route};

/// The most characters that are shown of a fault, and again of what follows it on its line.
const MAX_SHOWN: usize = 200;
/// A fault that is more bytes than this into its line is shown without the line.
const MAX_OFFSET_IN_LINE: usize = 2000;

impl Diagnostic {
    /// The report for people: the message, the source line with a caret, and the hint.
    pub fn render(&self, sources: &Sources, color: bool) -> String {
        let level = match self.code.severity() {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let title = level.primary_title(printable(&self.message)).id(self.code.name());
        let mut group = Group::with_title(title).element(snippet(sources, self.span, AnnotationKind::Primary, None));
        if let Some((span, label)) = self.other.as_deref() {
            group = group.element(snippet(sources, *span, AnnotationKind::Context, Some(label)));
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.with_name("hint").message(printable(hint)));
        }
        let renderer = if color { Renderer::styled() } else { Renderer::plain() };
        let mut report = renderer.render(&[group]);
        if let Some(route) = &self.route {
            report += "\n\nA playthrough that gets there:\n\nplaythroughs:\n";
            let line = sources.locate(self.span).line;
            let name = format!("{}_at_line_{line}", self.code.name().replace('-', "_"));
            report += &route::playthrough_in_yaml(route, &name);
        }
        report
    }

    /// The report for programs: one JSON object on one line.
    pub fn to_json(&self, sources: &Sources) -> String {
        let place = sources.locate(self.span);
        let mut message = self.message.clone();
        if let Some((span, label)) = self.other.as_deref() {
            message += &format!(" ({label}: {})", sources.locate(*span));
        }
        let mut object = json!({
            "severity": self.code.severity().name(),
            "code": self.code.name(),
            "message": printable(&message),
            "file": printable(place.file),
            "line": place.line,
            "column": place.column,
        });
        if let Some(hint) = &self.hint {
            object["hint"] = json!(printable(hint));
        }
        if let Some(route) = &self.route {
            route::add_to_json(route, &mut object);
        }
        object.to_string()
    }
}

/// The line on which `span` starts, with the span underlined.
fn snippet<'a>(sources: &'a Sources, span: Span, kind: AnnotationKind, label: Option<&'a str>) -> Element<'a> {
    let place = sources.locate(span);
    let line = sources.line_of(span).range();
    let start = span.range().start.clamp(line.start, line.end);
    let end = span.range().end.clamp(start, line.end);
    if start - line.start > MAX_OFFSET_IN_LINE {
        return Origin::path(printable(place.file))
            .line(place.line)
            .char_column(place.column)
            .into();
    }
    let part = |range| sources.text(span.file).get(range).unwrap_or("");
    // The start of the line stays whole, since the renderer counts the column from it.
    let before = printable(part(line.start..start));
    let fault = printable(first_chars(part(start..end), MAX_SHOWN));
    let after = printable(first_chars(part(end..line.end), MAX_SHOWN));
    let underlined = before.len()..before.len() + fault.len();
    Snippet::source(format!("{before}{fault}{after}"))
        .line_start(place.line)
        .path(printable(place.file))
        .annotation(kind.span(underlined).label(label))
        .into()
}
