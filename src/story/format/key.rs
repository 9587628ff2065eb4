//! The types in which the format is declared.

use std::fmt;
use std::ops::RangeInclusive;

use crate::base::text::COLOR_NAMES;
use crate::keys::KEY_NAMES;
use crate::rules::world::{GearSlot, Targets};

/// The kind of value that a key takes.
#[derive(Clone, Copy, Debug)]
pub enum Takes {
    /// Text for the player, which may have markup.
    Text,
    /// Any scalar, taken as it is written.
    Plain,
    /// An expression of any type.
    Expression,
    /// A statement, such as `trust += 1`.
    Statement,
    /// The path of a file.
    File(FileKind),
    /// The id of something.
    Id(IdKind),
    /// Any scalar, though it is mostly an id.
    IdOrWords(IdKind),
    /// A whole number.
    Number,
    /// A number that may have a fraction.
    Decimal,
    /// A number of seconds, or an expression for whole seconds.
    Seconds,
    /// A whole number, or an expression for one.
    Amount,
    /// A whole number that may have `%` after it.
    Percent,
    /// An expression that is true or false.
    Condition,
    /// True or false.
    Flag,
    /// No value, or `true` where YAML needs one.
    Nothing,
    /// A colour's name, or `#rrggbb`.
    Color,
    /// The name of a key on the keyboard.
    KeyName,
    /// One of the [`LAYOUTS`](super::LAYOUTS).
    Layout,
    /// One of the [`FITS`](super::FITS).
    Fit,
    /// One of the [`TRANSITIONS`](super::TRANSITIONS).
    Transition,
    /// One of the [`SIDES`](super::SIDES).
    Side,
    /// One of the [`ROAMINGS`](super::ROAMINGS), or a list of spots.
    Roaming,
    /// One of the [`DIRECTIONS`](super::DIRECTIONS).
    Direction,
    /// A map of ids to characters, or a list of ids.
    Spots,
    /// One of the [`EFFECTS`](super::EFFECTS).
    Effect,
    /// One of the [`QUEST_STATUSES`](super::QUEST_STATUSES).
    QuestStatus,
    /// One of the [`FALLEN`](super::FALLEN).
    Fallen,
    /// Where equipment is worn.
    Slot,
    /// Whom a skill reaches.
    Targets,
    /// A game's outcome, built in or the story's own.
    Outcome,
    /// A status, built in or the story's own.
    Status,
    /// A moment of a game.
    Moment,
    /// A picture. It is the record [`art`](super::art), which cannot name itself for its own frames.
    Art,
    /// A step, or a list of steps.
    Steps,
    /// A move of a playthrough.
    Move,
    /// A map with fixed keys.
    Fields(&'static Record),
    /// A list, for which a single item will do.
    ListOf(&'static Takes),
    /// A map whose keys are the author's own ids.
    ById(&'static Takes),
    /// A map whose keys are ids that are defined elsewhere.
    ByName(IdKind, &'static Takes),
}

/// What a file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after what it is")]
pub enum FileKind {
    Picture,
    Sound,
    Script,
    TiledMap,
}

impl FileKind {
    /// What the names of such files end in.
    pub fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Picture => &["png", "jpg", "jpeg", "jfif", "webp", "txt", "ans"],
            Self::Sound => &["mp3", "flac", "ogg", "oga", "wav"],
            Self::Script => &["rhai"],
            Self::TiledMap => &["tmx"],
        }
    }
}

/// The kinds of file that hold art.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after what it is")]
pub enum ArtFileKind {
    Image,
    Text,
    Ansi,
}

impl ArtFileKind {
    /// The kind of art that a path's ending stands for.
    pub fn of(path: &str) -> Option<Self> {
        let (_, ending) = path.rsplit_once('.')?;
        match ending.to_ascii_lowercase().as_str() {
            "txt" => Some(Self::Text),
            "ans" => Some(Self::Ansi),
            other if FileKind::Picture.endings().contains(&other) => Some(Self::Image),
            _ => None,
        }
    }
}

/// What an id stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "most are named after their section")]
pub enum IdKind {
    /// The id is made up here.
    New,
    Achievement,
    Background,
    Character,
    /// A character, or `all`.
    CharacterOrAll,
    /// A cheat's code, or its id.
    Cheat,
    /// An event, a map, a background or a game.
    CheatScope,
    Element,
    /// A tile that has `encounters`.
    Encounter,
    Ending,
    Enemy,
    Event,
    /// A face of the character whom the step names.
    Face,
    Game,
    Group,
    /// An input of the event that the step calls.
    Input,
    Item,
    ItemOrGroup,
    Map,
    /// A thing or a spot of a map.
    MapPlace,
    /// Whatever a `move` step can move.
    Mover,
    /// Whatever a menu or a game can offer.
    Offer,
    /// An outcome of the game that is played.
    Outcome,
    /// An event, a label or an option.
    Place,
    Quest,
    Screen,
    /// A setting of the game that is played.
    Setting,
    Skill,
    Variable,
}

impl Takes {
    /// The record that such a value is, or holds several of.
    pub fn record(self) -> Option<&'static Record> {
        match self {
            Self::Fields(record) => Some(record),
            Self::Art => Some(&super::art::RECORD),
            Self::ListOf(inner) | Self::ById(inner) | Self::ByName(_, inner) => inner.record(),
            _ => None,
        }
    }

    /// The words that the format itself offers for such a value.
    pub fn words(self) -> Vec<&'static str> {
        fn names<T>(table: &[(&'static str, T)]) -> Vec<&'static str> {
            table.iter().map(|&(name, _)| name).collect()
        }
        match self {
            Self::Flag => vec!["true", "false"],
            Self::Color => names(&COLOR_NAMES),
            Self::KeyName => names(&KEY_NAMES),
            Self::Layout => names(&super::LAYOUTS),
            Self::Fit => names(&super::FITS),
            Self::Transition => names(&super::TRANSITIONS),
            Self::Side => names(&super::SIDES),
            Self::Roaming => names(&super::ROAMINGS),
            Self::Direction => names(&super::DIRECTIONS),
            Self::Effect => names(&super::EFFECTS),
            Self::QuestStatus => names(&super::QUEST_STATUSES),
            Self::Fallen => names(&super::FALLEN),
            Self::Slot => names(&GearSlot::ALL),
            Self::Targets => names(&Targets::ALL),
            _ => Vec::new(),
        }
    }
}

/// Whether a key must be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// It may be left out.
    Optional,
    /// It must be there.
    Required,
    /// It must be there once files and `<<` keys are merged. An editor cannot see that, so the schema does not ask.
    RequiredOnceMerged,
}

/// The value of a key that is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefaultValue {
    /// A whole number.
    Number(i64),
    /// Two whole numbers.
    Pair(i64, i64),
    /// One word.
    Word(&'static str),
    /// A list of words.
    Words(&'static [&'static str]),
}

/// Shows the value as an author would write it.
impl fmt::Display for DefaultValue {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(out, "{number}"),
            Self::Pair(first, second) => write!(out, "[{first}, {second}]"),
            Self::Word(word) => write!(out, "{word}"),
            Self::Words(words) => write!(out, "[{}]", words.join(", ")),
        }
    }
}

/// One key of the format.
#[derive(Clone, Copy, Debug)]
pub struct FormatKey {
    /// The key, as authors write it.
    pub name: &'static str,
    /// The kind of its value.
    pub takes: Takes,
    /// Whether it must be written.
    pub presence: Presence,
    /// Its value when it is left out, unless that is false, nothing, or depends on other keys.
    pub default: Option<DefaultValue>,
    /// Whether it is part of its step's fingerprint, by which saves find the step after an edit.
    pub identifies_step: bool,
    least: i64,
    most: i64,
    decimal_limits: (f64, f64),
    help: &'static str,
}

/// An optional key. In `help`, `{default}`, `{least}` and `{most}` stand for the key's own.
pub(super) const fn key(name: &'static str, takes: Takes, help: &'static str) -> FormatKey {
    FormatKey {
        name,
        takes,
        presence: Presence::Optional,
        default: None,
        identifies_step: true,
        least: i64::MIN,
        most: i64::MAX,
        decimal_limits: (f64::MIN, f64::MAX),
        help,
    }
}

/// The `was` of anything that saves know by its id.
pub(super) const FORMER_IDS: FormatKey = key(
    "was",
    Takes::ListOf(&Takes::Id(IdKind::New)),
    "Its former ids, so that saves follow a rename.",
);

impl FormatKey {
    pub(super) const fn required(mut self) -> Self {
        self.presence = Presence::Required;
        self
    }

    pub(super) const fn required_once_merged(mut self) -> Self {
        self.presence = Presence::RequiredOnceMerged;
        self
    }

    /// Limits the number that the key takes, or each number of its list or map.
    pub(super) const fn between(mut self, least: i64, most: i64) -> Self {
        self.least = least;
        self.most = most;
        self
    }

    /// Limits the number that the key takes, where that may have a fraction.
    pub(super) const fn between_decimals(mut self, least: f64, most: f64) -> Self {
        self.decimal_limits = (least, most);
        self
    }

    pub(super) const fn or(mut self, default: DefaultValue) -> Self {
        self.default = Some(default);
        self
    }

    pub(super) const fn or_number(self, default: i64) -> Self {
        self.or(DefaultValue::Number(default))
    }

    pub(super) const fn or_word(self, default: &'static str) -> Self {
        self.or(DefaultValue::Word(default))
    }

    /// Marks a key that holds other steps, or that an author may retouch without making its step another one.
    pub(super) const fn outside_fingerprint(mut self) -> Self {
        self.identifies_step = false;
        self
    }

    /// The numbers that the key takes, where they may have a fraction.
    pub fn decimal_range(&self) -> RangeInclusive<f64> {
        let (least, most) = self.decimal_limits;
        least..=most
    }

    /// The whole numbers that the key takes.
    pub fn range(&self) -> RangeInclusive<i64> {
        self.least..=self.most
    }

    /// The number that the key stands for when it is left out: 0, unless it declares another.
    pub fn default_number(&self) -> i64 {
        match self.default {
            Some(DefaultValue::Number(number)) => number,
            _ => 0,
        }
    }

    /// The word that the key stands for when it is left out, if there is one.
    pub fn default_word(&self) -> Option<&'static str> {
        match self.default {
            Some(DefaultValue::Word(word)) => Some(word),
            _ => None,
        }
    }

    /// The words that the key stands for when it is left out.
    pub fn default_words(&self) -> &'static [&'static str] {
        match self.default {
            Some(DefaultValue::Words(words)) => words,
            _ => &[],
        }
    }

    /// What the key means, for an editor's hover.
    pub fn help(&self) -> String {
        let default = self.default.map(|default| default.to_string()).unwrap_or_default();
        self.help
            .replace("{default}", &default)
            .replace("{least}", &self.least.to_string())
            .replace("{most}", &self.most.to_string())
    }
}

/// A map with fixed keys, such as a character.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    /// Its name in the editor schema.
    pub name: &'static str,
    /// What diagnostics call it, as in "a character needs `stats`".
    pub noun: &'static str,
    /// What may be written in place of the map, as `Title` for `{title: Title}`.
    pub shorthand: Option<Takes>,
    /// Its keys, in the order in which hints list them.
    pub keys: &'static [FormatKey],
}

impl Record {
    pub(super) const fn new(name: &'static str, noun: &'static str) -> Self {
        Self {
            name,
            noun,
            shorthand: None,
            keys: &[],
        }
    }

    pub(super) const fn or_just(mut self, shorthand: Takes) -> Self {
        self.shorthand = Some(shorthand);
        self
    }

    pub(super) const fn with_keys(mut self, keys: &'static [FormatKey]) -> Self {
        self.keys = keys;
        self
    }

    /// The names of its keys.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.keys.iter().map(|key| key.name)
    }

    /// Whether it has a key of that name.
    pub fn has(&self, name: &str) -> bool {
        self.names().any(|known| known == name)
    }
}

/// A map that one of its keys gives its meaning: a step, or a move of a playthrough.
#[derive(Clone, Copy, Debug)]
pub struct KeyedForm {
    /// The key that says what the map is.
    pub main: FormatKey,
    /// The keys that may stand beside that one.
    pub beside: &'static [FormatKey],
}

impl KeyedForm {
    pub(super) const fn new(main: FormatKey) -> Self {
        Self { main, beside: &[] }
    }

    pub(super) const fn with_beside(mut self, beside: &'static [FormatKey]) -> Self {
        self.beside = beside;
        self
    }

    /// The key of some name, be it the main key or one beside it.
    pub fn key(&self, name: &str) -> Option<&FormatKey> {
        self.keys().find(|key| key.name == name)
    }

    /// The main key, and then those beside it.
    pub fn keys(&self) -> impl Iterator<Item = &FormatKey> + Clone {
        std::iter::once(&self.main).chain(self.beside)
    }
}
