//! A game's `with`. Each game lists what it takes; the loader, the editor schema and the arcade work from that list.

use std::sync::Arc;

use crate::base::id::{ArtId, CharacterId, EnemyId, ItemId, TextId};
use crate::base::text::Phrase;

/// The kind of value that a setting takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// A number or expression, between these. A constant outside them is an error; other values are kept within.
    Number(i64, i64),
    /// Two of them.
    Pair(i64, i64),
    /// True or false.
    Flag,
    /// The same as an expression. It is given as a number.
    Condition,
    /// Any text. One that inserts no value is given as a word.
    Text,
    /// One of these words.
    Word(&'static [&'static str]),
    /// A picture made of characters.
    Map,
    /// A character, or just a name.
    Person,
    /// One enemy or more, up to this many.
    Enemies(usize),
    /// Items that have a price.
    Wares,
}

/// One key of `with`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    /// The key.
    pub name: Arc<str>,
    /// What it takes.
    pub form: Form,
    /// What it means, for an editor's hover help.
    pub about: &'static str,
    /// Whether it must be given.
    pub required: bool,
}

impl Setting {
    /// A setting that may be left out.
    pub fn optional(name: &str, form: Form, about: &'static str) -> Self {
        Self {
            name: name.into(),
            form,
            about,
            required: false,
        }
    }

    /// A setting that must be given.
    pub fn required(name: &str, form: Form, about: &'static str) -> Self {
        Self {
            name: name.into(),
            form,
            about,
            required: true,
        }
    }
}

/// How a game stands in the arcade.
#[derive(Clone, Copy, Debug)]
pub struct Arcade {
    /// Its options.
    pub dials: &'static [Dial],
    /// How good an outcome and score are, the higher the better, and how to word them with the score as `{0}`.
    pub merit: fn(super::Outcome, i64) -> (i64, Phrase),
}

/// One option in the arcade.
#[derive(Clone, Copy, Debug)]
pub struct Dial {
    /// What it changes.
    pub title: Phrase,
    /// Its positions, the default first.
    pub notches: &'static [Notch],
}

/// One position of a [`Dial`].
#[derive(Clone, Copy, Debug)]
pub struct Notch {
    /// What best scores are stored under.
    pub id: &'static str,
    /// What the player reads.
    pub label: Phrase,
    /// The lines that it adds to `with`.
    pub with: &'static str,
    /// Whether a result at this position is one player's own, and so worth keeping.
    pub keeps_best: bool,
}

impl Notch {
    /// A position, for a game's table of them.
    pub const fn new(id: &'static str, label: Phrase, with: &'static str) -> Self {
        Self {
            id,
            label,
            with,
            keeps_best: true,
        }
    }
}

/// An opponent or a shopkeeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Person {
    pub name: TextId,
    /// The character, if it is one.
    pub who: Option<CharacterId>,
}

/// A setting's value, as its [`Form`] asks. Numbers are expressions in a story, and are worked out when it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its form")]
pub enum Given<N> {
    Numbers(Vec<N>),
    Flag(bool),
    Word(Arc<str>),
    Text(TextId),
    Map(ArtId),
    Person(Person),
    Enemies(Vec<EnemyId>),
    Wares(Vec<ItemId>),
    /// Numbers that will be known only when the game starts.
    Unknown,
}

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The setting at fault, if one is.
    pub setting: &'static str,
    /// What is wrong.
    pub message: String,
    /// How to mend it.
    pub hint: &'static str,
}

/// The settings of one game about to start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameSettings(pub Vec<(Arc<str>, Given<i64>)>);

impl GameSettings {
    /// Works out an author's settings; `number` gives the value of each expression, in order.
    pub fn work_out<'a, N: 'a, E>(
        given: impl IntoIterator<Item = (&'a Setting, &'a Given<N>)>,
        mut number: impl FnMut(&'a N) -> Result<i64, E>,
    ) -> Result<Self, E> {
        let mut work_out = |(setting, given): (&Setting, &'a Given<N>)| {
            let (low, high) = if let Form::Number(low, high) | Form::Pair(low, high) = setting.form {
                (low, high)
            } else {
                (0, 1)
            };
            let value = match given {
                Given::Numbers(numbers) => Given::Numbers(
                    numbers
                        .iter()
                        .map(|n| Ok(number(n)?.clamp(low, high)))
                        .collect::<Result<_, E>>()?,
                ),
                Given::Flag(flag) => Given::Flag(*flag),
                Given::Word(word) => Given::Word(word.clone()),
                Given::Text(text) => Given::Text(*text),
                Given::Map(map) => Given::Map(*map),
                Given::Person(person) => Given::Person(*person),
                Given::Enemies(enemies) => Given::Enemies(enemies.clone()),
                Given::Wares(wares) => Given::Wares(wares.clone()),
                Given::Unknown => Given::Unknown,
            };
            Ok((setting.name.clone(), value))
        };
        given.into_iter().map(&mut work_out).collect::<Result<_, E>>().map(Self)
    }

    /// The settings that are numbers.
    pub fn numbers(&self) -> impl Iterator<Item = (&str, &[i64])> {
        self.0.iter().filter_map(|(name, given)| {
            if let Given::Numbers(numbers) = given {
                Some((&**name, &numbers[..]))
            } else {
                None
            }
        })
    }

    /// What the author gave for a setting.
    pub fn get(&self, name: &str) -> Option<&Given<i64>> {
        self.0
            .iter()
            .find(|(known, _)| **known == *name)
            .map(|(_, given)| given)
    }

    /// Whether the author gave a setting.
    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// Whether any of these settings will be known only when the game starts.
    pub fn any_unknown(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.get(name) == Some(&Given::Unknown))
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        if let Given::Numbers(numbers) = self.get(name)? {
            numbers.first().copied()
        } else {
            None
        }
    }

    /// Two numbers.
    pub fn pair(&self, name: &str) -> Option<[i64; 2]> {
        if let Given::Numbers(numbers) = self.get(name)? {
            numbers.as_slice().try_into().ok()
        } else {
            None
        }
    }

    /// True or false.
    pub fn flag(&self, name: &str) -> Option<bool> {
        if let Given::Flag(flag) = self.get(name)? {
            Some(*flag)
        } else {
            None
        }
    }

    pub fn word(&self, name: &str) -> Option<&str> {
        if let Given::Word(word) = self.get(name)? {
            Some(word)
        } else {
            None
        }
    }

    pub fn map(&self, name: &str) -> Option<ArtId> {
        if let Given::Map(map) = self.get(name)? {
            Some(*map)
        } else {
            None
        }
    }

    pub fn person(&self, name: &str) -> Option<Person> {
        if let Given::Person(person) = self.get(name)? {
            Some(*person)
        } else {
            None
        }
    }

    /// Enemies.
    pub fn enemies(&self, name: &str) -> &[EnemyId] {
        if let Some(Given::Enemies(enemies)) = self.get(name) {
            enemies
        } else {
            &[]
        }
    }

    /// Items.
    pub fn wares(&self, name: &str) -> Option<&[ItemId]> {
        if let Given::Wares(wares) = self.get(name)? {
            Some(wares)
        } else {
            None
        }
    }
}
