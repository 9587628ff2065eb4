//! A template with its values in it.

use super::{Part, Template};
use crate::base::text::{Pace, Style, Styled, hangul};
use crate::rules::expr::Value;

/// One line being put together, from one text or from several that are joined.
#[derive(Default)]
pub struct Writer {
    out: Styled,
    /// Whether an `<if>` or an alternative has just given nothing.
    has_gap: bool,
}

impl Template {
    /// The text with captured values in it. A value is never read as markup.
    pub fn render(&self, values: &[Value]) -> Styled {
        let mut writer = Writer::default();
        writer.write(self, values);
        writer.finish()
    }
}

impl Writer {
    /// Adds a text with its values.
    pub fn write(&mut self, template: &Template, values: &[Value]) {
        let Some(markup) = &template.markup else {
            return self.push(&template.source, Style::PLAIN, Pace::default());
        };
        let (mut style, mut pace) = (Style::PLAIN, Pace::default());
        // What was just inserted or picked, while only tags and quotes have followed it.
        let mut word: Option<String> = None;
        // Where each open `<if>` or tag of alternatives began.
        let mut begun = Vec::new();
        for (part, _) in markup
            .parts
            .iter()
            .filter(|(_, within)| template.reaches(*within, values))
        {
            match part {
                Part::Look { style: next, slow } => (style, pace.slow) = (*next, *slow),
                Part::Wait => pace.pauses = pace.pauses.saturating_add(1),
                Part::Begin => begun.push(self.out.text().len()),
                Part::End => match self.out.text().get(begun.pop().unwrap_or(0)..).unwrap_or("") {
                    "" => self.has_gap = true,
                    given => word = Some(given.to_owned()),
                },
                Part::Insert(slot) => {
                    self.push(
                        word.insert(values.get(*slot).map(Value::to_string).unwrap_or_default()),
                        style,
                        pace,
                    );
                }
                Part::Text(text) => {
                    let resolved = word.as_deref().and_then(|word| hangul::with_particle(word, text));
                    self.push(resolved.as_deref().unwrap_or(text), style, pace);
                    word = word.filter(|_| text.chars().all(hangul::is_quote));
                }
            }
            if matches!(part, Part::Text(_) | Part::Insert(_)) {
                pace.pauses = 0;
            }
        }
    }

    fn push(&mut self, text: &str, style: Style, pace: Pace) {
        let text = if self.has_gap { self.close_gap(text) } else { text };
        self.has_gap &= text.is_empty();
        self.out.push(text, style, pace);
    }

    /// Takes away the space or the row that is left over where a tag has given nothing, and gives the rest of `next`.
    fn close_gap<'a>(&mut self, next: &'a str) -> &'a str {
        let so_far = self.out.text();
        let is_at_edge = so_far.is_empty() || so_far.ends_with('\n');
        let next = next
            .strip_prefix(' ')
            .filter(|_| is_at_edge || so_far.ends_with(' '))
            .unwrap_or(next);
        if next.starts_with(['.', ',', ';', ':', '!', '?', '\n']) {
            self.out.drop_last(' ');
        }
        next.strip_prefix('\n').filter(|_| is_at_edge).unwrap_or(next)
    }

    /// The whole line.
    pub fn finish(mut self) -> Styled {
        if self.has_gap {
            self.out.drop_last(' ');
            self.out.drop_last('\n');
        }
        self.out
    }
}
