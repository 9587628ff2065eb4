//! Diagnostics as people and as programs read them.

use std::borrow::Cow;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use serde_json::{Map, Value, json};

use super::{Diagnostic, Severity, Sources, Span};

/// How much of a very long line is shown on each side of a fault.
const CONTEXT: usize = 200;

/// A fault further into its line than this is shown without the line.
const FAR_RIGHT: usize = 2000;

/// Whether `c` would steer the terminal instead of showing on it.
pub fn is_hidden(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
}

/// `text` with its control characters made visible, so that no file can send an escape sequence to the terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    let unsafe_here = |c: char| is_hidden(c) && c != '\n' && c != '\t';
    if text.contains(unsafe_here) {
        text.replace(unsafe_here, "\u{fffd}").into()
    } else {
        text.into()
    }
}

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
            report += "\n\nA playthrough that gets there:\n\n";
            report += &self.playthrough(route, sources);
        }
        report
    }

    /// The route as YAML to paste into a story.
    fn playthrough(&self, route: &[(&'static str, String)], sources: &Sources) -> String {
        let line = sources.locate(self.span).line;
        let mut yaml = format!(
            "playthroughs:\n  {}_at_line_{line}:",
            self.code.name().replace('-', "_")
        );
        let (settings, moves): (Vec<_>, Vec<_>) = route.iter().partition(|(key, _)| is_setting(key));
        let reached: Vec<&str> = settings
            .iter()
            .filter(|(key, _)| *key == "reached")
            .map(|(_, id)| &**id)
            .collect();
        if let Some((_, seed)) = settings.iter().find(|(key, _)| *key == "seed") {
            yaml += &format!("\n    seed: {seed}");
        }
        if !reached.is_empty() {
            yaml += &format!("\n    reached: [{}]", reached.join(", "));
        }
        yaml += if moves.is_empty() {
            "\n    moves: []"
        } else {
            "\n    moves:"
        };
        for (key, value) in moves {
            let bare = !value.is_empty() && value.chars().all(|c| c.is_alphanumeric() || c == '_');
            let value = if bare || value.parse::<i64>().is_ok() {
                value.clone()
            } else {
                json!(value).to_string()
            };
            yaml += &format!(
                "\n      {} {key}: {}",
                if is_beside(key) { ' ' } else { '-' },
                printable(&value)
            );
        }
        yaml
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
            add_route(&mut object, route);
        }
        object.to_string()
    }
}

/// Whether a part of a route belongs beside `moves` in a playthrough, not in it.
fn is_setting(key: &str) -> bool {
    matches!(key, "seed" | "reached")
}

/// Whether it is a second key of the move before it.
fn is_beside(key: &str) -> bool {
    matches!(key, "score" | "for")
}

fn add_route(object: &mut Value, route: &[(&'static str, String)]) {
    let (mut moves, mut reached): (Vec<Map<String, Value>>, Vec<&str>) = (Vec::new(), Vec::new());
    for (key, text) in route {
        let number = text
            .parse::<i64>()
            .ok()
            .filter(|number| number.to_string() == *text && *key != "answer");
        let value = number.map_or_else(|| json!(printable(text)), |number| json!(number));
        match (*key, moves.last_mut()) {
            ("seed", _) => object["seed"] = value,
            ("reached", _) => reached.push(text),
            (key, Some(last)) if is_beside(key) => drop(last.insert(key.into(), value)),
            _ => moves.push(Map::from_iter([((*key).to_owned(), value)])),
        }
    }
    object["route"] = json!(moves);
    if !reached.is_empty() {
        object["reached"] = json!(reached);
    }
}

fn snippet<'a>(sources: &'a Sources, span: Span, kind: AnnotationKind, label: Option<&'a str>) -> Element<'a> {
    let (text, line, place) = (
        sources.text(span.file),
        sources.line_of(span).range(),
        sources.locate(span),
    );
    let start = span.range().start.clamp(line.start, line.end);
    let end = span.range().end.clamp(start, line.end);
    if start - line.start > FAR_RIGHT {
        return Origin::path(printable(place.file))
            .line(place.line)
            .char_column(place.column)
            .into();
    }
    let part = |range| text.get(range).unwrap_or("");
    let clip = |text: &'a str| &text[..text.char_indices().nth(CONTEXT).map_or(text.len(), |(at, _)| at)];
    // The start of the line stays whole, since the renderer counts the column from it.
    let (before, fault) = (printable(part(line.start..start)), printable(clip(part(start..end))));
    let shown = format!("{before}{fault}{}", printable(clip(part(end..line.end))));
    Snippet::source(shown)
        .line_start(place.line)
        .path(printable(place.file))
        .annotation(kind.span(before.len()..before.len() + fault.len()).label(label))
        .into()
}
