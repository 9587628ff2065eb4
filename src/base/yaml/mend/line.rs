//! One line of YAML as a writer typed it, and that line with its words in quotes.

use std::iter;
use std::ops::Range;

const SCRIPT_BLOCK_HINT: &str = "or put it under `- |`, where every line is read exactly as typed";

/// `text` in quotes that keep every character of it.
pub fn quoted(text: &str) -> String {
    if text.contains(['"', '\\']) {
        format!("'{}'", text.replace('\'', "''"))
    } else {
        format!("\"{text}\"")
    }
}

/// One line, split into its prefix and the writer's own words. The prefix of `  - mina: Hello` is `  - mina: `.
#[derive(Clone, Copy)]
pub struct YamlLine<'a> {
    /// The offset of the line in its file.
    pub start: usize,
    /// The line without its trailing spaces.
    pub text: &'a str,
    /// The bytes taken by indentation, dashes and a one-word key.
    prefix_length: usize,
}

impl<'a> YamlLine<'a> {
    /// The line that holds the byte at `offset`, which may be inside a character or beyond the end.
    pub fn around(source: &'a str, offset: usize) -> Self {
        let before = &source.as_bytes()[..offset.min(source.len())];
        let start = memchr::memrchr(b'\n', before).map_or(0, |line_break| line_break + 1);
        let text = source[start..].lines().next().unwrap_or("").trim_end();

        let mut words = text.trim_start();
        while let Some(item) = words.strip_prefix("- ") {
            words = item.trim_start();
        }
        if let Some((key, value)) = words.split_once(": ")
            && key.chars().all(|c| c.is_alphanumeric() || c == '_')
        {
            words = value.trim_start();
        }
        Self {
            start,
            text,
            prefix_length: text.len() - words.len(),
        }
    }

    /// This line, and then each line above it, the nearest first.
    pub fn and_lines_above(self, source: &'a str) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |line| {
            Some(Self::around(source, line.start.checked_sub(1)?))
        })
    }

    /// The offset in the file at which the line's text ends.
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// How many plain spaces the line starts with.
    pub fn indent(self) -> usize {
        self.text.len() - self.text.trim_start_matches(' ').len()
    }

    /// The dashes and the key before the words, without the indentation.
    pub fn prefix(self) -> &'a str {
        self.text[..self.prefix_length].trim_start()
    }

    /// Whether only plain spaces come before the words.
    pub fn is_bare(self) -> bool {
        self.prefix_length == self.indent()
    }

    pub fn words(self) -> &'a str {
        &self.text[self.prefix_length..]
    }

    /// The bytes of the words in the file.
    pub fn words_range(self) -> Range<usize> {
        self.start + self.prefix_length..self.end()
    }

    /// The line with other words in place of its own, and without its indentation.
    pub fn with_words(self, words: &str) -> String {
        format!("{}{words}", self.prefix())
    }

    /// The hint to write this line with other words.
    pub fn rewriting_hint(self, words: &str) -> String {
        format!("write: {}", self.with_words(words))
    }

    /// The hint to put the words in quotes. For a step of prose, it offers a script block too.
    pub fn quoting_hint(self) -> String {
        let hint = self.rewriting_hint(&quoted(self.words()));
        let prefix = self.prefix().trim_end();
        let is_code = ["if:", "set:", "expect:"].iter().any(|key| prefix.ends_with(key));
        if prefix.starts_with('-') && !is_code {
            format!("{hint}\n{SCRIPT_BLOCK_HINT}")
        } else {
            hint
        }
    }
}
