//! A game's `with`. Each game lists what it takes; the loader, the editor schema and the arcade work from that list.

use std::sync::Arc;

use crate::base::id::{ArtId, CharacterId, EnemyId, ItemId, TextId, VarId};
use crate::rules::world::MAX_PRICE;

/// The kind of value that a setting takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// A number or expression, between these. A constant outside them is an error; other values are kept within.
    Number(i64, i64),
    /// Two numbers or expressions, each between these.
    Pair(i64, i64),
    /// True or false.
    Flag,
    /// An expression that is true or false. The game is given it as the number 1 or 0.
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
    /// For some of the wares of the setting with this name, the number variable that counts how many are left.
    Stock(&'static str),
    /// For some of the wares of the setting with this name, a number or an expression.
    Prices(&'static str),
}

impl Form {
    /// The nearest number that a setting of this form takes.
    fn clamp(self, number: i64) -> i64 {
        match self {
            Self::Number(low, high) | Self::Pair(low, high) => number.clamp(low, high),
            Self::Prices(_) => number.clamp(0, MAX_PRICE),
            // The only other form that is given as a number is a condition.
            _ => number.clamp(0, 1),
        }
    }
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

/// An opponent or a shopkeeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Person {
    /// The name that the player reads.
    pub name: TextId,
    /// The character, if it is one.
    pub who: Option<CharacterId>,
}

/// A setting's value, as its [`Form`] asks. `N` is an expression in a story, and a number once the game starts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after its form")]
pub enum Given<N> {
    Numbers(Vec<N>),
    Flag(bool),
    Word(Arc<str>),
    Text(TextId),
    Map(ArtId),
    Person(Person),
    Enemies(Vec<EnemyId>),
    Wares(Vec<ItemId>),
    Stock(Vec<(ItemId, VarId)>),
    Prices(Vec<(ItemId, N)>),
    /// Numbers that will be known only when the game starts.
    Unknown,
}

impl<N> Given<N> {
    /// The numbers that it holds, in order.
    pub fn numbers(&self) -> Vec<&N> {
        match self {
            Self::Numbers(numbers) => numbers.iter().collect(),
            Self::Prices(prices) => prices.iter().map(|(_, price)| price).collect(),
            _ => Vec::new(),
        }
    }

    /// The value with each expression worked out by `number`, and kept within the range of the setting's form.
    fn evaluated<'a, E>(
        &'a self,
        form: Form,
        mut number: impl FnMut(&'a N) -> Result<i64, E>,
    ) -> Result<Given<i64>, E> {
        Ok(match self {
            Self::Numbers(expressions) => {
                let mut numbers = Vec::with_capacity(expressions.len());
                for expression in expressions {
                    numbers.push(form.clamp(number(expression)?));
                }
                Given::Numbers(numbers)
            }
            Self::Prices(expressions) => {
                let mut prices = Vec::with_capacity(expressions.len());
                for (item, expression) in expressions {
                    prices.push((*item, form.clamp(number(expression)?)));
                }
                Given::Prices(prices)
            }
            Self::Stock(stock) => Given::Stock(stock.clone()),
            Self::Flag(flag) => Given::Flag(*flag),
            Self::Word(word) => Given::Word(word.clone()),
            Self::Text(text) => Given::Text(*text),
            Self::Map(map) => Given::Map(*map),
            Self::Person(person) => Given::Person(*person),
            Self::Enemies(enemies) => Given::Enemies(enemies.clone()),
            Self::Wares(wares) => Given::Wares(wares.clone()),
            Self::Unknown => Given::Unknown,
        })
    }
}

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The name of the setting at fault; empty if no one setting is.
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
    pub fn evaluate<'a, N: 'a, E>(
        given: impl IntoIterator<Item = (&'a Setting, &'a Given<N>)>,
        mut number: impl FnMut(&'a N) -> Result<i64, E>,
    ) -> Result<Self, E> {
        let mut settings = Vec::new();
        for (setting, value) in given {
            settings.push((setting.name.clone(), value.evaluated(setting.form, &mut number)?));
        }
        Ok(Self(settings))
    }

    /// The numbers of each setting that has any, with its name.
    pub fn numbers(&self) -> Vec<(&str, Vec<i64>)> {
        let mut all = Vec::new();
        for (name, given) in &self.0 {
            let numbers: Vec<i64> = given.numbers().into_iter().copied().collect();
            if !numbers.is_empty() {
                all.push((&**name, numbers));
            }
        }
        all
    }

    /// What the author gave for a setting.
    pub fn get(&self, name: &str) -> Option<&Given<i64>> {
        let (_, given) = self.0.iter().find(|(known, _)| **known == *name)?;
        Some(given)
    }

    /// Whether the author gave a setting.
    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// Whether a setting will be known only when the game starts.
    pub(super) fn is_unknown(&self, name: &str) -> bool {
        self.get(name) == Some(&Given::Unknown)
    }

    /// A setting of [`Form::Number`], if it is given and known.
    pub(super) fn number(&self, name: &str) -> Option<i64> {
        match self.get(name)? {
            Given::Numbers(numbers) => numbers.first().copied(),
            _ => None,
        }
    }

    /// A setting of [`Form::Pair`], if it is given and known.
    pub(super) fn pair(&self, name: &str) -> Option<[i64; 2]> {
        match self.get(name)? {
            Given::Numbers(numbers) => numbers.as_slice().try_into().ok(),
            _ => None,
        }
    }

    /// A setting of [`Form::Flag`], if it is given.
    pub fn flag(&self, name: &str) -> Option<bool> {
        match self.get(name)? {
            Given::Flag(flag) => Some(*flag),
            _ => None,
        }
    }

    /// A setting of [`Form::Word`], if it is given.
    pub(super) fn word(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Given::Word(word) => Some(word),
            _ => None,
        }
    }

    /// A setting of [`Form::Map`], if it is given.
    pub(super) fn map(&self, name: &str) -> Option<ArtId> {
        match self.get(name)? {
            Given::Map(map) => Some(*map),
            _ => None,
        }
    }

    /// A setting of [`Form::Person`], if it is given.
    pub(super) fn person(&self, name: &str) -> Option<Person> {
        match self.get(name)? {
            Given::Person(person) => Some(*person),
            _ => None,
        }
    }

    /// A setting of [`Form::Enemies`]; empty if it is not given.
    pub fn enemies(&self, name: &str) -> &[EnemyId] {
        match self.get(name) {
            Some(Given::Enemies(enemies)) => enemies,
            _ => &[],
        }
    }

    /// A setting of [`Form::Stock`]; empty if it is not given.
    pub(super) fn stock(&self, name: &str) -> &[(ItemId, VarId)] {
        match self.get(name) {
            Some(Given::Stock(stock)) => stock,
            _ => &[],
        }
    }

    /// The prices that any setting of [`Form::Prices`] gives, if they are known.
    pub fn prices(&self) -> &[(ItemId, i64)] {
        for (_, given) in &self.0 {
            if let Given::Prices(prices) = given {
                return prices;
            }
        }
        &[]
    }

    /// A setting of [`Form::Wares`], if it is given.
    pub(super) fn wares(&self, name: &str) -> Option<&[ItemId]> {
        match self.get(name)? {
            Given::Wares(wares) => Some(wares),
            _ => None,
        }
    }
}
