//! Turns Rhai's errors into diagnostics that point into the script.

use rhai::{EvalAltResult, ParseError, Position};

use crate::base::diagnostic::{Code, Diagnostic, FileId, Span};
use crate::base::text;
use crate::rules::expr::is_name_char;

/// The words of Rhai that a game's script cannot use.
const FORBIDDEN_WORDS: [&str; 6] = ["print", "debug", "eval", "import", "export", "curry"];
/// The most columns of a message, some of which a script may have written itself.
const MAX_MESSAGE_COLUMNS: i32 = 300;

/// The text of a script, with the file that it is in.
#[derive(Clone, Copy)]
pub struct ScriptSource<'a> {
    pub file: FileId,
    pub text: &'a str,
}

impl ScriptSource<'_> {
    pub fn syntax_fault(self, error: &ParseError) -> Diagnostic {
        let offset = self.offset_of(error.position()).unwrap_or(0);
        let rest = &self.text[offset..];
        let word = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
        let fault = |message: &str| Diagnostic::new(Code::Expression, self.word_at(offset), text::typed(message));
        if FORBIDDEN_WORDS.contains(&word) {
            fault(&format!("a game's script cannot use `{word}`")).hint("to see a value, show it in `describe`")
        } else if rest.starts_with(['\u{a0}', '\u{3000}']) {
            fault("this is a wide or no-break space").hint("type an ordinary space in its place")
        } else {
            fault(&format!("this script cannot be read: {}", error.err_type()))
                .hint("look for a missing `;`, bracket or quotation mark here or just above")
        }
    }

    /// The fault for a failure in a call to a function, or in the statements outside them. It points at the innermost place that
    /// Rhai knows, or else at the function's name.
    pub fn runtime_fault(self, failure: &EvalAltResult, function: Option<&str>) -> Diagnostic {
        let mut cause = failure;
        let mut position = failure.position();
        while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = cause {
            cause = inner;
            position = inner.position().or_else(position);
        }
        let offset = self.offset_of(position).or_else(|| self.offset_of_function(function?));
        let (message, hint) = message_and_hint(cause);
        let message = text::shorten(&text::typed(&message), MAX_MESSAGE_COLUMNS).into_owned();
        Diagnostic::new(Code::Runtime, self.word_at(offset.unwrap_or(0)), message).hint(hint)
    }

    pub fn first_word(self) -> Span {
        self.word_at(0)
    }

    /// The name of a function where it is defined, or else the script's first word.
    pub fn name_of_function(self, name: &str) -> Span {
        self.word_at(self.offset_of_function(name).unwrap_or(0))
    }

    /// The byte at one of Rhai's positions, whose lines and characters count from 1.
    fn offset_of(self, position: Position) -> Option<usize> {
        let lines_before = self.text.split_inclusive('\n').take(position.line()? - 1);
        let line_start: usize = lines_before.map(str::len).sum();
        let column = position.position().unwrap_or(1) - 1;
        match self.text[line_start..].char_indices().nth(column) {
            Some((offset, _)) => Some(line_start + offset),
            None => Some(self.text.trim_end().len()),
        }
    }

    /// Where a function's name stands after `fn`. Rhai's list of functions has no positions, so the text is searched.
    fn offset_of_function(self, name: &str) -> Option<usize> {
        let is_definition = |&offset: &usize| {
            let before = self.text[..offset].trim_end();
            let after = self.text[offset + name.len()..].trim_start();
            before.ends_with("fn") && after.starts_with('(')
        };
        self.text
            .match_indices(name)
            .map(|(offset, _)| offset)
            .find(is_definition)
    }

    /// The word that starts at a byte, or else the one character there. At the end of a line, the span is empty.
    fn word_at(self, offset: usize) -> Span {
        let rest = &self.text[offset..];
        let word_length = rest.len() - rest.trim_start_matches(is_name_char).len();
        let character_length = match rest.chars().next() {
            None | Some('\n') => 0,
            Some(character) => character.len_utf8(),
        };
        Span::new(self.file, offset..offset + word_length.max(character_length))
    }
}

fn message_and_hint(cause: &EvalAltResult) -> (String, &'static str) {
    match cause {
        // The sandbox stops a long call with no message.
        EvalAltResult::ErrorTerminated(why, _) if why.is_unit() => (
            "this call takes more than 500,000 operations, which is the limit".into(),
            "look for a loop that never ends",
        ),
        EvalAltResult::ErrorStackOverflow(_) => (
            "calls are more than 32 deep here, which is the limit".into(),
            "look for a function that always calls itself",
        ),
        EvalAltResult::ErrorTooManyVariables(_) => (
            "there are more than 128 variables here, which is the limit".into(),
            "keep some in a map",
        ),
        EvalAltResult::ErrorDataTooLarge(..) => (
            "a value here has more than 8,192 bytes of text, 2,500 items or 1,000 entries, which is the limit".into(),
            "look for something that grows each time round",
        ),
        EvalAltResult::ErrorVariableNotFound(variable, _) => (
            format!("there is no variable `{variable}` here"),
            "a function sees only what it is given, and a `const` at the top",
        ),
        EvalAltResult::ErrorFunctionNotFound(signature, _) => (
            format!("there is no function or operator `{signature}`"),
            "see its spelling, and the types of what it is given; `()` is a value that was never set, or a misspelt field",
        ),
        EvalAltResult::ErrorTerminated(why, _) | EvalAltResult::ErrorRuntime(why, _) => {
            (why.to_string(), "mend the script here")
        }
        other => {
            let message = other.to_string();
            let without_position = message.split(" (line ").next().unwrap_or("");
            (without_position.to_owned(), "mend the script here")
        }
    }
}
