//! One line as a writer typed it: why it would trip the parser, and how it reads mended.

use std::ops::Range;

const SCRIPT_BLOCK: &str = "or put it under `- |`, where every line is read exactly as typed";

/// `text` in quotes that keep every character of it.
pub fn quoted(text: &str) -> String {
    if text.contains(['"', '\\']) {
        format!("'{}'", text.replace('\'', "''"))
    } else {
        format!("\"{text}\"")
    }
}

/// One line, split where a writer's own words begin.
pub struct Line<'a> {
    pub start: usize,
    pub text: &'a str,
    /// The bytes taken by indentation, dashes and a one-word key.
    pub lead: usize,
}

impl<'a> Line<'a> {
    pub fn around(source: &'a str, offset: usize) -> Self {
        let offset = (0..=offset.min(source.len()))
            .rfind(|&at| source.is_char_boundary(at))
            .unwrap_or(0);
        let start = source[..offset].rfind('\n').map_or(0, |at| at + 1);
        let text = source[start..].lines().next().unwrap_or("").trim_end();
        let mut rest = text.trim_start();
        while let Some(item) = rest.strip_prefix("- ") {
            rest = item.trim_start();
        }
        if let Some((key, value)) = rest.split_once(": ")
            && key.chars().all(|c| c.is_alphanumeric() || c == '_')
        {
            rest = value.trim_start();
        }
        Self {
            start,
            text,
            lead: text.len() - rest.len(),
        }
    }

    pub fn words(&self) -> &'a str {
        &self.text[self.lead..]
    }

    pub fn range(&self) -> Range<usize> {
        self.start + self.lead..self.start + self.text.len()
    }

    pub fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start_matches(' ').len()
    }

    pub fn with(&self, words: &str) -> String {
        format!("{}{words}", self.text[..self.lead].trim_start())
    }

    pub fn quoting_hint(&self) -> String {
        let (lead, mended) = (self.text[..self.lead].trim(), self.with(&quoted(self.words())));
        let is_code = ["if:", "set:", "expect:"].iter().any(|key| lead.ends_with(key));
        if lead.starts_with('-') && !is_code {
            format!("write: {mended}\n{SCRIPT_BLOCK}")
        } else {
            format!("write: {mended}")
        }
    }

    pub fn above(&self, source: &'a str) -> Option<Self> {
        self.start.checked_sub(1).map(|end| Self::around(source, end))
    }

    /// Why the words of this line would trip the parser, and the hint that mends them.
    pub fn trouble(&self) -> Option<(String, String)> {
        let words = self.words();
        let first = words.chars().next()?;
        let closed = |closer| {
            words
                .rsplit_once(" #")
                .map_or(words, |(code, _)| code.trim_end())
                .ends_with(closer)
        };
        let message = match first {
            '{' | '[' if words.contains("${") && (closed('}') || closed(']')) && words.contains([':', ',']) => {
                let hint = format!("write: {}", self.with(&quote_insertions(words)));
                return Some(("inside `{ }` and `[ ]`, text with `${` needs quotes".into(), hint));
            }
            '{' | '[' if words.contains(" #") && words.contains(':') => {
                let hint = format!("write: {}", self.with(&quote_colors(words)));
                return Some((
                    "`#` starts a comment here, which hides the rest of the line".into(),
                    hint,
                ));
            }
            '{' if words.contains(": ") && !words.contains('}') => {
                return Some((
                    "this `{` is never closed".into(),
                    format!("write: {}}}", self.with(words)),
                ));
            }
            '[' if !words.contains(']') => {
                let hint = format!(
                    "write: {}]\nor, if it is text: {}",
                    self.with(words),
                    self.with(&quoted(words))
                );
                return Some(("this `[` is never closed".into(), hint));
            }
            '"' if words.contains('\\') && closed('"') => {
                let hint = format!("write: {}", self.with(&quoted(words.trim_matches('"'))));
                return Some(("between double quotes, `\\` starts an escape".into(), hint));
            }
            '"' | '\'' => "a quotation mark at the start makes YAML expect the text to end with one".into(),
            '|' | '>' if words.len() <= 3 && !words.contains(' ') => return None,
            '*' | '&' | '!' | '[' | ']' | '{' | '}' | '@' | '%' | '`' | '|' | '>' | ',' | '?' | '-' => {
                format!("text cannot start with `{first}` unless it is in quotes")
            }
            _ if words.contains(": ") || words.ends_with(':') && self.text[..self.lead].contains(':') => {
                "a second `: ` in a line looks like another key to YAML".into()
            }
            _ => return None,
        };
        Some((message, self.quoting_hint()))
    }
}

/// Quotes each value of a one-line `{ }` or `[ ]` that holds a `${`.
fn quote_insertions(words: &str) -> String {
    let (mut mended, mut value, mut is_inserting) = (String::new(), String::new(), false);
    for c in words.chars() {
        let ends_value = !is_inserting
            && (",[]}".contains(c) || c == '{' && !value.ends_with('$') || c == ' ' && value.ends_with(':'));
        is_inserting = !ends_value && (c == '{' || is_inserting && c != '}');
        if ends_value {
            let bare = value.trim();
            mended += &if bare.contains("${") && !bare.starts_with(['"', '\'']) {
                value.replace(bare, &quoted(bare))
            } else {
                value.clone()
            };
            mended.push(c);
            value.clear();
        } else {
            value.push(c);
        }
    }
    mended + &value
}

fn quote_colors(words: &str) -> String {
    let mut parts = words.split(" #");
    let mut mended = parts.next().unwrap_or("").to_owned();
    for part in parts {
        let (color, rest) = part.split_at(part.find([',', '}', ']']).unwrap_or(part.len()));
        mended += &format!(" \"#{}\"{rest}", color.trim_end());
    }
    mended
}
