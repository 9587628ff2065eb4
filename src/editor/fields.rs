//! Walking a file's YAML beside the format's table, which tells what each key and each value is.

use crate::base::diagnostic::Span;
use crate::base::yaml::{MapEntry, Node, NodeValue, Notation};
use crate::rules::expr::is_name_char;
use crate::rules::games::Form;
use crate::story::format::{
    FileKind, FormatKey, IdKind, KeyedForm, MoveName, Record, StepName, Takes, event, file, step_keys,
};
use crate::story::{InGame, Names, Owner, Tables};

/// The keys that a map can have.
#[derive(Clone, Copy)]
pub(super) enum Keys {
    Record(&'static Record),
    /// Those of a step, whose form is known once it has its main key.
    Step(Option<&'static KeyedForm>),
    Move(Option<&'static KeyedForm>),
    Ids(IdKind),
}

/// What a field is to the format.
#[derive(Clone, Copy)]
pub(super) enum Role {
    /// A key, with what the format says of it if it is one of the format's own.
    Key(Keys, Option<FormatKey>),
    /// The key of a line of dialogue.
    Speaker,
    Value(Takes, Notation),
}

/// What surrounds a field.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope<'n> {
    pub section: &'n str,
    /// The id of the section's entry.
    pub entry: &'n str,
    /// The game that the innermost `play` around the field names.
    pub game: Option<&'n str>,
    /// The innermost step or record.
    pub holder: Option<&'n Node>,
}

/// One key, or one scalar value.
#[derive(Clone, Copy)]
pub(super) struct Field<'n> {
    pub span: Span,
    pub text: &'n str,
    pub role: Role,
    pub scope: Scope<'n>,
}

impl Field<'_> {
    /// What the field's text is read as, if it is a value.
    pub fn takes(&self) -> Option<Takes> {
        match self.role {
            Role::Value(takes, _) => Some(as_scalar(takes)),
            Role::Key(..) | Role::Speaker => None,
        }
    }

    /// The kind of file that the field names, if it is a path.
    pub fn file_kind(&self) -> Option<FileKind> {
        match self.takes()? {
            Takes::File(kind) => Some(kind),
            _ => None,
        }
    }

    /// Whether the field is a `|` block among steps, in which each line is narration or dialogue.
    pub fn is_script_block(&self) -> bool {
        matches!(self.takes(), Some(Takes::Steps)) && matches!(self.role, Role::Value(_, Notation::Literal))
    }
}

impl<'n> Scope<'n> {
    /// The text under one of the holder's keys.
    pub fn beside(&self, key: &str) -> Option<&'n str> {
        self.holder?.get(key)?.text()
    }

    pub fn owner(&self, tables: &Tables) -> Option<Owner> {
        let catalog = &tables.catalog;
        match self.section {
            name if name == file::CHEATS.name => tables.cheats.find(self.entry).map(Owner::Cheat),
            name if name == file::ITEMS.name => catalog.items.find(self.entry).map(Owner::Item),
            name if name == file::CHARACTERS.name => catalog.characters.find(self.entry).map(Owner::Talk),
            name if name == file::EVENTS.name || name == file::MAPS.name => {
                tables.events.find(self.entry).map(Owner::Event)
            }
            _ => None,
        }
    }

    /// The names that an expression can use here.
    pub fn names<'t>(&self, tables: &'t Tables) -> Names<'t> {
        let is_part_of_battles = self.section == file::SKILLS.name || self.section == file::ENEMIES.name;
        let game = if is_part_of_battles {
            InGame::Any
        } else if let Some(game) = self.game.and_then(|name| tables.games.find(name)) {
            InGame::Of(&tables.games[game])
        } else {
            InGame::None
        };
        Names {
            tables,
            owner: self.owner(tables),
            game,
        }
    }
}

/// What a scalar is, where it stands for a whole record.
pub(super) fn as_scalar(takes: Takes) -> Takes {
    takes.record().and_then(|record| record.shorthand).unwrap_or(takes)
}

/// The letters and digits that a text starts with.
pub(super) fn leading_name(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(is_name_char).len()]
}

/// Every field of some documents, in the order written. The `tables` may be of an earlier version of the story.
pub(super) fn fields<'n>(documents: &'n [Node], tables: &Tables) -> Vec<Field<'n>> {
    let mut walker = FieldWalker {
        tables,
        fields: Vec::new(),
    };
    for document in documents {
        walker.value(document, Takes::Fields(&file::RECORD), Scope::default());
    }
    walker.fields
}

/// The form that has the most of a map's keys, among those whose main key it has.
fn likeliest_form(node: &Node, named: fn(&str) -> Option<&'static KeyedForm>) -> Option<&'static KeyedForm> {
    let forms = node.entries().iter().rev().filter_map(|entry| named(&entry.key));
    forms.max_by_key(|form| {
        let keys_had = node
            .entries()
            .iter()
            .filter(|entry| form.key(&entry.key).is_some())
            .count();
        (keys_had, form.main.name != step_keys::IF.name)
    })
}

struct FieldWalker<'n, 't> {
    tables: &'t Tables,
    fields: Vec<Field<'n>>,
}

impl<'n> FieldWalker<'n, '_> {
    fn add_key(&mut self, entry: &'n MapEntry, role: Role, scope: Scope<'n>) {
        self.fields.push(Field {
            span: entry.span,
            text: &entry.key,
            role,
            scope,
        });
    }

    fn value(&mut self, node: &'n Node, takes: Takes, scope: Scope<'n>) {
        match (&node.value, takes) {
            (NodeValue::List(items), _) => {
                let of_item = match takes {
                    Takes::ListOf(inner) => *inner,
                    Takes::Roaming => Takes::Id(IdKind::MapPlace),
                    _ => as_scalar(takes),
                };
                for item in items.iter() {
                    self.value(item, of_item, scope);
                }
            }
            (_, Takes::ListOf(inner)) => self.value(node, *inner, scope),
            (NodeValue::Scalar(text, notation), _) => {
                self.fields.push(Field {
                    span: node.span,
                    text,
                    role: Role::Value(takes, *notation),
                    scope,
                });
            }
            (NodeValue::Map(_), Takes::Steps) => self.step(node, scope),
            (NodeValue::Map(_), Takes::Move) => self.playthrough_move(node, scope),
            (NodeValue::Map(_), Takes::ById(inner)) => self.by_id(node, IdKind::New, *inner, scope),
            (NodeValue::Map(_), Takes::ByName(kind, inner)) => self.by_id(node, kind, *inner, scope),
            (NodeValue::Map(_), _) => {
                if let Some(record) = takes.record() {
                    self.record(node, record, scope);
                }
            }
            (NodeValue::Empty | NodeValue::Broken, _) => {}
        }
    }

    fn playthrough_move(&mut self, node: &'n Node, scope: Scope<'n>) {
        let form = likeliest_form(node, |word| Some(MoveName::named(word)?.form()));
        for entry in node.entries() {
            let key = form.and_then(|form| form.key(&entry.key));
            self.keyed(entry, Keys::Move(form), key.copied(), scope);
        }
    }

    /// Adds an entry's key, and its value too if the format knows that key.
    fn keyed(&mut self, entry: &'n MapEntry, keys: Keys, key: Option<FormatKey>, scope: Scope<'n>) {
        self.add_key(entry, Role::Key(keys, key), scope);
        if let Some(key) = key {
            self.value(&entry.node, key.takes, scope);
        }
    }

    fn record(&mut self, node: &'n Node, record: &'static Record, mut scope: Scope<'n>) {
        let has_own_key = node.entries().iter().any(|entry| record.has(&entry.key));
        let is_step = |entry: &MapEntry| StepName::named(&entry.key).is_some() || self.is_speaker(&entry.key);
        if record.name == event::RECORD.name && !has_own_key && node.entries().iter().any(is_step) {
            return self.step(node, scope);
        }
        scope.holder = Some(node);
        scope.game = scope.beside(StepName::Play.word()).or(scope.game);
        for entry in node.entries() {
            if record.name == file::RECORD.name {
                scope.section = &entry.key;
            }
            let key = record.keys.iter().find(|key| key.name == &*entry.key);
            self.keyed(entry, Keys::Record(record), key.copied(), scope);
        }
    }

    fn by_id(&mut self, node: &'n Node, kind: IdKind, takes: Takes, scope: Scope<'n>) {
        for entry in node.entries() {
            let mut inner = scope;
            if scope.entry.is_empty() {
                inner.entry = &entry.key;
            }
            self.add_key(entry, Role::Key(Keys::Ids(kind), None), inner);
            let takes = match kind {
                IdKind::Setting => self.setting(&entry.key, scope).unwrap_or(takes),
                IdKind::Input => Takes::Expression,
                _ => takes,
            };
            self.value(&entry.node, takes, inner);
        }
    }

    /// What a setting of the game in some scope takes.
    fn setting(&self, name: &str, scope: Scope) -> Option<Takes> {
        let game = &self.tables.games[self.tables.games.find(scope.game?)?];
        let setting = game.settings.iter().find(|setting| &*setting.name == name)?;
        let takes = match setting.form {
            Form::Number(..) | Form::Pair(..) => Takes::Amount,
            Form::Flag => Takes::Flag,
            Form::Condition => Takes::Condition,
            Form::Text => Takes::Text,
            Form::Word(_) => Takes::IdOrWords(IdKind::Setting),
            Form::Map => Takes::Plain,
            Form::Person => Takes::Id(IdKind::Character),
            Form::Enemies(_) => Takes::Id(IdKind::Enemy),
            Form::Wares => Takes::Id(IdKind::Item),
            Form::Stock(_) => Takes::ByName(IdKind::Item, &Takes::Id(IdKind::Variable)),
            Form::Prices(_) => Takes::ByName(IdKind::Item, &Takes::Amount),
        };
        Some(takes)
    }

    fn is_speaker(&self, key: &str) -> bool {
        self.tables.catalog.characters.find(leading_name(key)).is_some()
    }

    fn step(&mut self, node: &'n Node, mut scope: Scope<'n>) {
        scope.holder = Some(node);
        let is_beside_speaker = |entry: &MapEntry| step_keys::BESIDE_SPEAKER.iter().any(|key| key.name == &*entry.key);
        let mut others = node.entries().iter().filter(|entry| !is_beside_speaker(entry));
        let speaker = others.find(|entry| self.is_speaker(&entry.key) && StepName::named(&entry.key).is_none());
        let form = likeliest_form(node, |word| Some(StepName::named(word)?.form()));
        let is_play = form.is_some_and(|form| form.main.name == StepName::Play.word());
        if is_play {
            scope.game = scope.beside(StepName::Play.word());
        }
        for entry in node.entries() {
            if !is_play && speaker.is_some_and(|speaker| speaker.span == entry.span) {
                self.add_key(entry, Role::Speaker, scope);
                self.value(&entry.node, step_keys::SPEAKER.takes, scope);
                continue;
            }
            let of_form = form.and_then(|form| form.key(&entry.key));
            let of_any = step_keys::BESIDE_SPEAKER.iter().find(|key| key.name == &*entry.key);
            let key = of_form.or(of_any).copied().or(is_play.then_some(step_keys::OUTCOME));
            self.keyed(entry, Keys::Step(form), key, scope);
        }
    }
}
