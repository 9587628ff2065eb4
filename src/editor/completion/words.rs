//! What can be written inside a text, a script block or an expression.

use super::{Completer, CompletionKind, MARKER};
use crate::editor::fields::{Field, leading_name};
use crate::editor::inline::{PartKind, parts_of};
use crate::editor::lines::line_start;
use crate::rules::expr::{
    BUILT_IN_VALUES, ID_FUNCTIONS, QUEST_STATES, Scope, Stat, VALUE_FUNCTIONS, WORD_OPERATORS, is_name_char,
};
use crate::rules::template::tag_names;
use crate::story::format::{IdKind, Takes};

/// What the id is that each of [`ID_FUNCTIONS`] takes.
const ID_KINDS: [IdKind; ID_FUNCTIONS.len()] = [
    IdKind::Item,
    IdKind::Item,
    IdKind::Group,
    IdKind::Place,
    IdKind::Character,
    IdKind::Quest,
    IdKind::Ending,
];

impl Completer<'_> {
    /// Adds what fits at some byte of a field's text.
    pub(super) fn add_words(&mut self, field: &Field, cursor: usize) {
        let before_word = field.text[..cursor].trim_end_matches(|c| is_name_char(c) || c == '.');
        let line = before_word[line_start(field.text, before_word.len())..].trim_start();
        let part = parts_of(field, self.tables)
            .into_iter()
            .find(|(_, range)| range.contains(&cursor));
        let has_markup = matches!(field.takes(), Some(Takes::Text | Takes::Steps));
        match part {
            Some((PartKind::Expression, range)) => {
                let before = field.text.get(range.start..before_word.len()).unwrap_or("");
                self.add_in_expression(before);
            }
            Some((PartKind::Faces, _)) => self.add_all(self.faces_of(leading_name(line)), "", CompletionKind::Id),
            _ if field.is_script_block() && line.is_empty() => self.add_speakers(),
            _ if has_markup => self.add_tags(line, &field.text[cursor + MARKER.len()..]),
            _ => {}
        }
    }

    /// Adds the tags, if the text `before` the word at the cursor opens one.
    fn add_tags(&mut self, before: &str, after_cursor: &str) {
        let is_opening = before.ends_with('<') && !before.ends_with("<<");
        if !is_opening && !before.ends_with("</") {
            return;
        }
        let is_closed = after_cursor.trim_start_matches(is_name_char).starts_with('>');
        let closer = if is_closed { "" } else { ">" };
        let after_if = if is_opening { " " } else { closer };
        self.add("if", after_if, CompletionKind::Word, None);
        self.add_all(tag_names(), closer, CompletionKind::Word);
    }

    /// Adds what can follow the part of an expression that stands `before` the word at the cursor.
    fn add_in_expression(&mut self, before: &str) {
        let unquoted = before.trim_end_matches(['"', '\'']);
        if let Some(call) = unquoted.trim_end().strip_suffix('(') {
            let function = &call[call.trim_end_matches(is_name_char).len()..];
            if let Some(index) = ID_FUNCTIONS.iter().position(|&known| known == function) {
                return self.add_all(self.ids(ID_KINDS[index]), "", CompletionKind::Id);
            }
        }
        let is_in_quotes = unquoted.len() < before.len();
        if !is_in_quotes {
            return self.add_operands_and_operators();
        }
        let is_compared_with_call = unquoted.trim_end_matches([' ', '=', '!']).ends_with(')');
        if is_compared_with_call {
            return self.add_all(QUEST_STATES, "", CompletionKind::Word);
        }
        // A game's fact may hold the id of any of these.
        for kind in [IdKind::Item, IdKind::Skill, IdKind::Enemy, IdKind::Character] {
            self.add_all(self.ids(kind), "", CompletionKind::Id);
        }
    }

    fn add_operands_and_operators(&mut self) {
        let tables = self.tables;
        self.add_all(self.variables(), "", CompletionKind::Variable);
        self.add_all(
            tables.definitions.names().chain(BUILT_IN_VALUES),
            "",
            CompletionKind::Variable,
        );
        self.add_all(self.scope.names(tables).game_facts(), "", CompletionKind::Variable);
        let characters = &tables.catalog.characters;
        let fighters = characters.ids().filter(|&who| characters[who].stats.is_some());
        for who in fighters.map(|who| characters.name(who)).chain(["party"]) {
            if self.typed_word.contains('.') {
                self.add_all(
                    Stat::ALL.map(|(stat, _)| format!("{who}.{stat}")),
                    "",
                    CompletionKind::Variable,
                );
            } else {
                self.add(who, ".", CompletionKind::Speaker, None);
            }
        }
        self.add_all(
            ID_FUNCTIONS.into_iter().chain(VALUE_FUNCTIONS),
            "(",
            CompletionKind::Function,
        );
        self.add_all(
            WORD_OPERATORS.into_iter().chain(["true", "false"]),
            "",
            CompletionKind::Word,
        );
    }
}
