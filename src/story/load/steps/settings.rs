//! The `with` of a `play` step. Each game lists its own settings, and the form of each.

use super::shape::KeyedStep;
use crate::base::diagnostic::Code;
use crate::base::id::{ArtId, EnemyId, GameId, ItemId};
use crate::base::yaml::Node;
use crate::rules::expr::Type;
use crate::rules::games::{Form, GameKind, Given, Person, Setting};
use crate::story::format::step_keys;
use crate::story::load::read::{ValueReader, nodes};
use crate::story::scope::{CHARACTERS, ENEMIES, ITEMS};
use crate::story::{Condition, Symbol};

/// The settings that a step gives its game, in the game's own order, less those that are faulty.
pub fn read_settings(reader: &mut ValueReader, id: GameId, step: KeyedStep) -> Vec<(Setting, Given<Condition>)> {
    let game = reader.tables.games[id].clone();
    let none_given = nodes::map([]);
    let with = step.node.get(step_keys::SETTINGS.name).unwrap_or(&none_given);
    let noun = format!("the `with` of {}", game.name);
    reader
        .report
        .check_keys(with, &noun, game.settings.iter().map(|setting| &*setting.name));

    let mut given = Vec::new();
    for (position, setting) in game.settings.iter().enumerate() {
        if setting.required {
            reader.report.require(with, &setting.name, &noun, step.main.span);
        }
        let Some(entry) = with.entries().iter().find(|entry| *entry.key == *setting.name) else {
            continue;
        };
        reader.report.note_use(Symbol::Setting(id, position), entry.span);
        if let Some(value) = read_setting(reader, &game, setting.form, &entry.node) {
            given.push((setting.clone(), value));
        }
    }
    given
}

fn read_setting(reader: &mut ValueReader, game: &GameKind, form: Form, node: &Node) -> Option<Given<Condition>> {
    let given = match form {
        Form::Number(least, most) => Given::Numbers(vec![reader.amount(node, least..=most)?]),
        Form::Pair(least, most) => {
            let [first, second] = reader.report.expect_pair(node)?;
            let first = reader.amount(first, least..=most);
            let second = reader.amount(second, least..=most);
            Given::Numbers(vec![first?, second?])
        }
        Form::Flag => Given::Flag(reader.report.expect_flag(node)?),
        Form::Condition => Given::Numbers(vec![reader.expression(node, Type::Flag)?]),
        Form::Text => {
            let words = reader.report.expect_text(node, "text")?;
            if words.contains("${") {
                Given::Text(reader.text(node))
            } else {
                Given::Word(words.into())
            }
        }
        Form::Word(words) => {
            let words: Vec<(&str, &str)> = words.iter().map(|&word| (word, word)).collect();
            Given::Word(reader.report.expect_word(node, "setting", &words)?.into())
        }
        Form::Map => Given::Map(read_text_map(reader, node)?),
        Form::Person => Given::Person(read_person(reader, node)?),
        Form::Enemies(most) => Given::Enemies(read_enemies(reader, game, node, most)),
        Form::Wares => Given::Wares(read_wares(reader, node)),
    };
    Some(given)
}

fn read_text_map(reader: &mut ValueReader, node: &Node) -> Option<ArtId> {
    let id = reader.art(node);
    let art = &reader.tables.catalog.art[id];
    let is_image = !art.frames.is_empty() && art.fixed_size().is_none();
    if is_image {
        let hint = "draw it as text, with `#` for walls";
        return reader
            .report
            .fail(Code::Type, node.span, "a map is made of characters, not pixels", hint);
    }
    Some(id)
}

/// A character's id; or a name that is plainly not one, for somebody who never speaks.
fn read_person(reader: &mut ValueReader, node: &Node) -> Option<Person> {
    let text = reader.report.expect_scalar(node, "a character's id")?;
    let looks_like_id = text
        .bytes()
        .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    if !looks_like_id && reader.tables.catalog.characters.nearest(text).is_none() {
        return Some(Person {
            name: reader.text(node),
            who: None,
        });
    }
    let who = reader.named(node, &CHARACTERS)?;
    Some(Person {
        name: reader.tables.catalog.characters[who].name,
        who: Some(who),
    })
}

fn read_enemies(reader: &mut ValueReader, game: &GameKind, node: &Node, most: usize) -> Vec<EnemyId> {
    let game = &game.name;
    if let Some(extra) = node.items().get(most) {
        let message = format!("a {game} has more than {most} enemies, which is the limit");
        reader
            .report
            .fault(Code::Limit, extra.span, message, format!("split it into two {game}s"));
    } else if node.items().is_empty() {
        let message = format!("this {game} has no enemies");
        reader
            .report
            .fault(Code::Missing, node.span, message, "name at least one");
    }
    let mut enemies = Vec::new();
    for item in node.items() {
        enemies.extend(reader.named(item, &ENEMIES));
    }
    enemies
}

fn read_wares(reader: &mut ValueReader, list: &Node) -> Vec<ItemId> {
    let mut wares = Vec::new();
    for node in list.items() {
        let Some(item) = reader.named(node, &ITEMS) else {
            continue;
        };
        if reader.tables.catalog.items[item].price.is_some() {
            wares.push(item);
        } else {
            let message = "this item has no `price`, so no shop can trade in it";
            reader
                .report
                .fault(Code::Missing, node.span, message, "give the item a `price`");
        }
    }
    wares
}
