//! Turning a template and its values into styled text.

use super::{Segment, Template};
use crate::base::text::{Pace, Style, Styled, hangul};
use crate::rules::expr::Value;

/// One line being put together, from one text or from several that are joined.
#[derive(Default)]
pub struct LineWriter {
    line: Styled,
    /// Whether a fork has just come to nothing, which may leave a stray space or an empty row.
    has_gap: bool,
}

impl Template {
    /// The text with its captured `values` filled in. A value is never read as markup.
    pub fn render(&self, values: &[Value]) -> Styled {
        let mut writer = LineWriter::default();
        writer.write(self, values);
        writer.finish()
    }
}

impl LineWriter {
    /// Appends a text, with its captured `values` filled in.
    pub fn write(&mut self, template: &Template, values: &[Value]) {
        let Some(markup) = &template.markup else {
            self.push(&template.source, Style::PLAIN, Pace::default());
            return;
        };
        let mut style = Style::PLAIN;
        let mut pace = Pace::default();
        // What was just inserted or picked, while only tags and quotes have followed it. A Korean particle that comes
        // next takes the form that agrees with it.
        let mut varying_word: Option<String> = None;
        // The length that the line had at the start of each fork that is still open.
        let mut fork_starts = Vec::new();
        for (segment, within) in &markup.segments {
            if !template.reaches(*within, values) {
                continue;
            }
            match segment {
                Segment::Text(text) => {
                    let with_particle = varying_word
                        .as_deref()
                        .and_then(|word| hangul::with_particle(word, text));
                    self.push(with_particle.as_deref().unwrap_or(text), style, pace);
                    pace.pauses = 0;
                    if !text.chars().all(hangul::is_quote) {
                        varying_word = None;
                    }
                }
                Segment::Insert(slot) => {
                    let inserted = values.get(*slot).map(Value::to_string).unwrap_or_default();
                    self.push(&inserted, style, pace);
                    pace.pauses = 0;
                    varying_word = Some(inserted);
                }
                Segment::Format(format) => {
                    style = format.style;
                    pace.slow = format.is_slow;
                }
                Segment::Wait => pace.pauses = pace.pauses.saturating_add(1),
                Segment::ForkStart => fork_starts.push(self.line.text().len()),
                Segment::ForkEnd => {
                    let start = fork_starts.pop().unwrap_or(0);
                    let shown = self.line.text().get(start..).unwrap_or("");
                    if shown.is_empty() {
                        self.has_gap = true;
                    } else {
                        varying_word = Some(shown.to_owned());
                    }
                }
            }
        }
    }

    fn push(&mut self, mut text: &str, style: Style, pace: Pace) {
        if self.has_gap {
            text = self.close_gap(text);
            self.has_gap = text.is_empty();
        }
        self.line.push(text, style, pace);
    }

    /// Removes the space or the row that is left over where a fork came to nothing, and returns the rest of `next`.
    fn close_gap<'a>(&mut self, mut next: &'a str) -> &'a str {
        let so_far = self.line.text();
        let is_at_row_start = so_far.is_empty() || so_far.ends_with('\n');
        if is_at_row_start || so_far.ends_with(' ') {
            next = next.strip_prefix(' ').unwrap_or(next);
        }
        if next.starts_with(['.', ',', ';', ':', '!', '?', '\n']) {
            self.line.drop_last(' ');
        }
        if is_at_row_start {
            next = next.strip_prefix('\n').unwrap_or(next);
        }
        next
    }

    /// Ends the line and returns it.
    pub fn finish(mut self) -> Styled {
        if self.has_gap {
            self.line.drop_last(' ');
            self.line.drop_last('\n');
        }
        self.line
    }
}
