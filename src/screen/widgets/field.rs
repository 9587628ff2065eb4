//! One line of text that the player edits.

use crate::base::text::{self, theme};
use crate::keys::{ANY_TEXT, Binding, Key};
use crate::screen::{Canvas, Rect};

/// Text with a caret. It moves and deletes by graphemes, so a Hangul syllable is one character.
#[derive(Clone, Debug)]
pub struct Field {
    text: String,
    /// The caret's offset in `text`, which lies between graphemes.
    caret: usize,
    /// The most graphemes that the field takes.
    max_graphemes: usize,
    /// Where the field was last drawn and with what placeholder, for a host that lays its own editor over it.
    pub drawn: Option<(Rect, String)>,
}

impl Field {
    /// The keys that edit.
    pub const KEYS: Binding = Binding::quiet(&[
        ANY_TEXT,
        Key::Left,
        Key::Right,
        Key::Home,
        Key::End,
        Key::Backspace,
        Key::Delete,
        Key::Ctrl('u'),
    ]);

    /// An empty field for up to `max_graphemes` characters.
    pub fn new(max_graphemes: usize) -> Self {
        Self {
            text: String::new(),
            caret: 0,
            max_graphemes,
            drawn: None,
        }
    }

    /// What has been typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Edits the text as one key asks.
    pub fn key(&mut self, key: Key) {
        match key {
            Key::Char(c) => self.insert(c.encode_utf8(&mut [0; 4])),
            Key::Left => self.caret = self.previous_boundary(),
            Key::Right => self.caret = self.next_boundary(),
            Key::Home => self.caret = 0,
            Key::End => self.caret = self.text.len(),
            Key::Backspace => {
                let start = self.previous_boundary();
                self.text.replace_range(start..self.caret, "");
                self.caret = start;
            }
            Key::Delete => self.text.replace_range(self.caret..self.next_boundary(), ""),
            Key::Ctrl('u') => *self = Self::new(self.max_graphemes),
            _ => {}
        }
    }

    /// Where the grapheme before the caret starts.
    fn previous_boundary(&self) -> usize {
        let previous = text::graphemes(&self.text[..self.caret]).next_back();
        previous.map_or(0, |(offset, _)| offset)
    }

    /// Where the grapheme after the caret ends.
    fn next_boundary(&self) -> usize {
        let next = text::graphemes(&self.text[self.caret..]).next();
        self.caret + next.map_or(0, |(_, grapheme)| grapheme.len())
    }

    /// Inserts as much of some typed or pasted text as fits. Jamo that arrive one by one compose in place.
    pub fn insert(&mut self, typed: &str) {
        let (head, tail) = self.text.split_at(self.caret);
        let mut head = text::typed(&format!("{head}{}", typed.trim_end_matches(['\r', '\n'])));
        let room = self.max_graphemes.saturating_sub(text::graphemes(tail).count());
        let end = text::graphemes(&head).nth(room).map_or(head.len(), |(at, _)| at);
        head.truncate(end);
        if head.len() + tail.len() <= text::MAX_TEXT {
            self.caret = head.len();
            self.text = head + tail;
        }
    }

    /// Draws the field with the terminal's own cursor at the caret, and `placeholder` while it is empty.
    pub fn draw(&mut self, canvas: &mut Canvas, row: Rect, placeholder: &str) {
        self.drawn = Some((row, placeholder.to_owned()));
        let mut canvas = canvas.within(row);
        canvas.fill(row, theme::GLOW);
        // Two columns stay free after the caret, for the syllable being composed.
        let caret_column = text::width(&self.text[..self.caret]);
        let scrolled_columns = (caret_column + 3 - row.w).max(0);
        let x = row.x + 1 - scrolled_columns;
        if self.text.is_empty() {
            canvas.print(x, row.y, placeholder, theme::GREYED);
        } else {
            canvas.print(x, row.y, &self.text, theme::TEXT.bold());
        }
        canvas.caret(Some((x + caret_column, row.y)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_is_edited_in_place() {
        let mut field = Field::new(9);
        field.insert("김수");
        field.key(Key::Left);
        for jamo in "\u{1106}\u{1175}\u{11ab}".chars() {
            field.key(Key::Char(jamo));
        }
        assert_eq!(field.text(), "김민수");
        field.key(Key::Backspace);
        field.key(Key::Delete);
        assert_eq!(field.text(), "김");
    }

    #[test]
    fn a_paste_is_cleaned_and_cut_to_fit() {
        let mut field = Field::new(6);
        field.insert("z");
        field.key(Key::Home);
        field.insert("가\r\n\x1b나다라마바");
        assert_eq!(field.text(), "가 나다라z");
    }
}
