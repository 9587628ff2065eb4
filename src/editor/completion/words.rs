//! What can be written inside a text, a script block or an expression.

use super::{Completer, CompletionKind, MARKER};
use crate::base::yaml::Notation;
use crate::editor::fields::{Field, Role, as_scalar, leading_name};
use crate::editor::inline::{PartKind, parts_of};
use crate::editor::line_start;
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
        let takes = match field.role {
            Role::Value(takes, _) => as_scalar(takes),
            Role::Key(..) | Role::Speaker => Takes::Plain,
        };
        let is_script = matches!((takes, field.role), (Takes::Steps, Role::Value(_, Notation::Literal)));
        match part {
            Some((PartKind::Expression, range)) => {
                self.add_names(field.text.get(range.start..before_word.len()).unwrap_or(""))
            }
            Some((PartKind::Faces, _)) => self.add_all(self.faces_of(leading_name(line)), "", CompletionKind::Id),
            _ if is_script && line.is_empty() => self.add_speakers(),
            _ if matches!(takes, Takes::Text | Takes::Steps) && !line.ends_with("<<") => {
                let after_word = field.text[cursor + MARKER.len()..].trim_start_matches(is_name_char);
                let closer = if after_word.starts_with('>') { "" } else { ">" };
                if line.ends_with('<') {
                    self.add("if", " ", CompletionKind::Word, None);
                } else if line.ends_with("</") {
                    self.add("if", closer, CompletionKind::Word, None);
                } else {
                    return;
                }
                self.add_all(tag_names(), closer, CompletionKind::Word);
            }
            _ => {}
        }
    }

    /// Adds the names that can follow the start of an expression.
    fn add_names(&mut self, before: &str) {
        let unquoted = before.trim_end_matches(['"', '\'']);
        if let Some(call) = unquoted.trim_end().strip_suffix('(') {
            let function = &call[call.trim_end_matches(is_name_char).len()..];
            if let Some(index) = ID_FUNCTIONS.iter().position(|&known| known == function) {
                return self.add_all(self.ids(ID_KINDS[index]), "", CompletionKind::Id);
            }
        }
        if unquoted.len() < before.len() {
            if unquoted.trim_end_matches([' ', '=', '!']).ends_with(')') {
                return self.add_all(QUEST_STATES, "", CompletionKind::Word);
            }
            // A game's fact may hold the id of any of these.
            for kind in [IdKind::Item, IdKind::Skill, IdKind::Enemy, IdKind::Character] {
                self.add_all(self.ids(kind), "", CompletionKind::Id);
            }
            return;
        }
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
            if self.begun.contains('.') {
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
