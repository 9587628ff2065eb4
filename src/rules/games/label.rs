//! A game's words.
//!
//! The texts of a story's own game carry their translations with them and read nothing of the story, so that the game
//! can be played in the arcade too.

use std::sync::{Arc, OnceLock};

use crate::base::diagnostic::{Flaw, nearest};
use crate::base::id::{CharacterId, GameFactId, GroupId, Id, ItemId, VarId};
use crate::base::text::{Language, Phrase, Styled};
use crate::rules::expr::{Env, Expr, NameKind, Read, Scope, Type, Value, is_name_char};
use crate::rules::template::Template;

/// A game's title or rules.
#[derive(Clone, Debug)]
pub enum Label {
    /// One of the engine's phrases.
    Phrase(Phrase),
    /// The author's words.
    Own(Arc<OwnText>),
}

impl Label {
    /// The label's words in `language`.
    pub fn say(&self, language: Language) -> String {
        match self {
            Self::Phrase(phrase) => language.fill(*phrase, &[]),
            Self::Own(text) => text.say(language),
        }
    }
}

/// A text of a story's own game. Its `${…}` and `<if>` name values that the game's script passes to it.
#[derive(Debug, Default)]
pub struct OwnText {
    /// The text as the author wrote it.
    pub source: String,
    /// The text in each of the story's translations, which is filled in when that translation is read.
    pub versions: OnceLock<Vec<OnceLock<String>>>,
}

impl OwnText {
    /// The text in `language`. This is empty if the text needs any values.
    pub fn say(&self, language: Language) -> String {
        self.fill(language, &[]).map(Styled::into_text).unwrap_or_default()
    }

    /// The text in `language` with `values` filled in, or a message that says why they do not fit it.
    ///
    /// If they do not fit the translation, the author's own words are used.
    pub fn fill(&self, language: Language, values: &[(&str, Value)]) -> Result<Styled, String> {
        let arguments = TextArguments(values);
        if let Some(translation) = self.translation(language)
            && let Ok(filled) = arguments.fill(translation)
        {
            return Ok(filled);
        }
        arguments.fill(&self.source)
    }

    fn translation(&self, language: Language) -> Option<&String> {
        let index = usize::from(language.translation?);
        self.versions.get()?.get(index)?.get()
    }

    /// Parses `words` as a game's text, before the script has passed it any values.
    ///
    /// Any word of `original` may be the name of a value, and has whichever type the text needs. If no types fit, the
    /// faults are those that the text has when every value is a number.
    pub fn parse(words: &str, original: &str) -> Result<Template, Vec<Flaw>> {
        let names = distinct_words(original);
        let mut values: Vec<(&str, Value)> = names.into_iter().map(|name| (name, Type::Number.blank())).collect();
        let flaws_as_numbers = match Template::parse(words, &TextArguments(&values)) {
            Ok(template) => return Ok(template),
            Err(flaws) => flaws,
        };
        let types = Template::infer_variable_types(words, &TextArguments(&values), values.len());
        for ((_, value), kind) in values.iter_mut().zip(types) {
            *value = kind.blank();
        }
        Template::parse(words, &TextArguments(&values)).map_err(|_| flaws_as_numbers)
    }
}

/// The words of `text`, sorted, each once.
fn distinct_words(text: &str) -> Vec<&str> {
    let mut words: Vec<&str> = text
        .split(|c| !is_name_char(c))
        .filter(|word| !word.is_empty())
        .collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// The named values that a text is given. Its expressions see them as variables, and see nothing of the story.
struct TextArguments<'a>(&'a [(&'a str, Value)]);

impl TextArguments<'_> {
    /// Parses the text `source` and fills it in with these values, or returns the message of its first fault.
    fn fill(&self, source: &str) -> Result<Styled, String> {
        let template = Template::parse(source, self).map_err(|mut flaws| flaws.swap_remove(0).message)?;
        let mut reads = template.expressions().flat_map(Expr::reads);
        if reads.any(|read| !matches!(read, Read::Var(_))) {
            return Err("it asks for `gold`, `score` or `cheated`, which is not among the values given".into());
        }
        match template.capture(self, |_, _| 0) {
            Ok(values) => Ok(template.render(&values)),
            Err(trouble) => {
                let (message, _hint) = trouble.explain();
                Err(message)
            }
        }
    }
}

/// The message and the hint for an expression that names something of the story's.
fn story_is_out_of_scope() -> (String, String) {
    let message = "a game's texts know nothing of the story";
    let hint = "give the game a setting, and pass that to `text`";
    (message.into(), hint.into())
}

impl Scope for TextArguments<'_> {
    fn variable(&self, name: &str) -> Option<(VarId, Type)> {
        let index = self.0.iter().position(|(known, _)| *known == name)?;
        let (_, value) = &self.0[index];
        Some((VarId::at(index), value.kind()))
    }

    fn definition(&self, _: &str) -> Option<Option<&(Expr, Type)>> {
        None
    }

    fn nearest_variable(&self, name: &str) -> Option<&str> {
        nearest(name, self.0.iter().map(|(known, _)| *known))
    }

    fn question(&self, _: NameKind, _: &str) -> Result<Read, (String, String)> {
        Err(story_is_out_of_scope())
    }

    fn group(&self, _: &str) -> Result<(GroupId, &[ItemId]), (String, String)> {
        Err(story_is_out_of_scope())
    }

    fn fighter(&self, _: &str) -> Result<CharacterId, (String, String)> {
        Err(story_is_out_of_scope())
    }

    fn game_fact(&self, _: &str) -> Option<(GameFactId, Type)> {
        None
    }

    fn game_facts(&self) -> Vec<&str> {
        Vec::new()
    }

    fn can_set(&self, _: &str) -> bool {
        false
    }

    fn fact_prefix_hint(&self, prefix: &str) -> Option<String> {
        if prefix != "game" {
            return None;
        }
        Some("write the name without `game.`, and pass the value to `text`".into())
    }

    fn bare_fact_hint(&self, _: &str) -> Option<String> {
        None
    }
}

impl Env for TextArguments<'_> {
    fn read(&self, read: Read) -> Value {
        let Read::Var(variable) = read else {
            return Value::Number(0);
        };
        let (_, value) = &self.0[variable.index()];
        value.clone()
    }
}
