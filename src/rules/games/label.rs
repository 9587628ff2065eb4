//! A game's words. Those of a story's own game carry their translations with them and read nothing of the story, so that
//! the game can be played in the arcade too.

use std::sync::{Arc, OnceLock};

use crate::base::diagnostic::Flaw;
use crate::base::id::{CharacterId, GameFactId, Id, VarId};
use crate::base::text::{Language, Phrase, Styled};
use crate::rules::expr::{Env, Expr, NameKind, Read, Scope, Type, Value, is_name_char};
use crate::rules::template::{Template, Writer};

/// The most names whose types are guessed in one text.
const GUESSED: usize = 5;

/// A game's title or rules.
#[derive(Clone, Debug)]
pub enum Label {
    /// One of the engine's phrases.
    Phrase(Phrase),
    /// The author's words.
    Own(Arc<OwnText>),
}

impl Label {
    /// Its words.
    pub fn say(&self, language: Language) -> String {
        match self {
            Self::Phrase(phrase) => language.fill(*phrase, &[]),
            Self::Own(text) => text.say(language),
        }
    }
}

/// A text of a story's own game.
#[derive(Debug, Default)]
pub struct OwnText {
    /// As the author wrote it.
    pub source: String,
    /// In each of the story's translations, once that has been read.
    pub versions: OnceLock<Vec<OnceLock<String>>>,
}

/// The values that a text is given. Their names are all that its expressions know.
struct Given<'a>(&'a [(&'a str, Value)]);

impl Scope for Given<'_> {
    fn variable(&self, name: &str) -> Option<(VarId, Type)> {
        self.0
            .iter()
            .position(|(known, _)| *known == name)
            .map(|at| (VarId::at(at), self.0[at].1.kind()))
    }

    fn definition(&self, _: &str) -> Option<Option<&(Expr, Type)>> {
        None
    }

    fn variable_like(&self, name: &str) -> Option<&str> {
        crate::base::diagnostic::nearest(name, self.0.iter().map(|(known, _)| *known))
    }

    fn question(&self, _: NameKind, _: &str) -> Result<Read, (String, String)> {
        Err((
            "a game's texts know nothing of the story".into(),
            "give the game a setting, and pass that to `text`".into(),
        ))
    }

    fn fighter(&self, name: &str) -> Result<CharacterId, (String, String)> {
        self.question(NameKind::Character, name).map(|_| CharacterId::FIRST)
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
}

impl Env for Given<'_> {
    fn read(&self, read: Read) -> Value {
        if let Read::Var(at) = read {
            self.0[at.index()].1.clone()
        } else {
            Value::Number(0)
        }
    }
}

impl OwnText {
    /// Its words, if it needs no values.
    pub fn say(&self, language: Language) -> String {
        self.fill(language, &[]).map(Styled::into_text).unwrap_or_default()
    }

    /// Its words with some values, or what is wrong with those. A translation that does not fit them gives way.
    pub fn fill(&self, language: Language, values: &[(&str, Value)]) -> Result<Styled, String> {
        let fill = |source: &str| {
            let template = Template::parse(source, &Given(values)).map_err(|mut flaws| flaws.swap_remove(0).message)?;
            if template
                .expressions()
                .flat_map(Expr::reads)
                .any(|read| !matches!(read, Read::Var(_)))
            {
                return Err("it asks for `gold`, `score` or `cheated`, which is not among the values given".into());
            }
            let mut writer = Writer::default();
            writer.write(
                &template,
                &template
                    .capture(&Given(values), |_, _| 0)
                    .map_err(|trouble| trouble.explain().0)?,
            );
            Ok(writer.finish())
        };
        let version = self
            .versions
            .get()
            .zip(language.translation)
            .and_then(|(all, at)| all.get(usize::from(at))?.get());
        version
            .and_then(|version| fill(version).ok())
            .map_or_else(|| fill(&self.source), Ok)
    }

    /// Reads some words as such a text. Each word of `original` may be the name of a value, of whichever type fits.
    pub fn parse(words: &str, original: &str) -> Result<Template, Vec<Flaw>> {
        let mut names: Vec<&str> = original
            .split(|c| !is_name_char(c))
            .filter(|name| !name.is_empty())
            .collect();
        names.sort_unstable();
        names.dedup();
        let typed = |kind: &dyn Fn(usize) -> Type| {
            let values = Vec::from_iter(names.iter().enumerate().map(|(at, &name)| (name, kind(at).blank())));
            Template::parse(words, &Given(&values))
        };
        typed(&|_| Type::Number).or_else(|flaws| {
            // Only inside a tag or after `${` can a word be a name.
            let code = words
                .split(['<', '$'])
                .skip(1)
                .filter_map(|part| part.split('}').next());
            let used = code
                .flat_map(|code| code.split(|c| !is_name_char(c)))
                .filter_map(|word| names.binary_search(&word).ok());
            let mut seen = foldhash::HashSet::default();
            let used: Vec<usize> = used
                .filter(|&at| names[at] != "if" && seen.insert(at))
                .take(GUESSED)
                .collect();
            let kind = |guess: usize, at: usize| {
                let digit = used
                    .iter()
                    .position(|&known| known == at)
                    .map_or(0, |nth| guess / 3usize.pow(nth as u32) % 3);
                [Type::Number, Type::Text, Type::Flag][digit]
            };
            let is_of_types = |flaws: &[Flaw]| {
                flaws
                    .iter()
                    .all(|flaw| flaw.code == crate::base::diagnostic::Code::Type)
            };
            let found = (1..3usize.pow(used.len() as u32)).find_map(|guess| typed(&|at| kind(guess, at)).ok());
            // With more names than are guessed at, a clash of types is left to be found in play.
            found
                .or_else(|| (used.len() == GUESSED && is_of_types(&flaws)).then(|| Template::literal(words)))
                .ok_or(flaws)
        })
    }
}
