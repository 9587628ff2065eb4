//! The `with` of a `play` step. Each game lists its own settings, and the form of each.

use super::shape::KeyedStep;
use crate::base::diagnostic::Code;
use crate::base::id::{ArtId, EnemyId, GameId, ItemId, VarId};
use crate::base::yaml::{MapEntry, Node};
use crate::rules::expr::Type;
use crate::rules::games::{Form, GameKind, Given, Person, Setting};
use crate::rules::world::MAX_PRICE;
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
        let Some(entry) = nodes::entry_named(with, &setting.name) else {
            continue;
        };
        reader.report.note_use(Symbol::Setting(id, position), entry.span);
        if let Some(value) = read_setting(reader, &game, setting.form, &entry.node, with) {
            given.push((setting.clone(), value));
        }
    }
    given
}

fn read_setting(
    reader: &mut ValueReader,
    game: &GameKind,
    form: Form,
    node: &Node,
    with: &Node,
) -> Option<Given<Condition>> {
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
        Form::Stock(wares) => Given::Stock(read_stock(reader, node, WaresListed { with, key: wares })),
        Form::Prices(wares) => Given::Prices(read_prices(reader, node, WaresListed { with, key: wares })),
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

/// Where a game's wares are listed: under a `key` of its `with`.
#[derive(Clone, Copy)]
struct WaresListed<'n> {
    with: &'n Node,
    key: &'static str,
}

/// The item that is the key of `entry`, which must be one of the wares.
fn ware_named(reader: &mut ValueReader, entry: &MapEntry, wares: WaresListed) -> Option<ItemId> {
    let item = reader.look_up(&entry.key, entry.span, &ITEMS)?;
    let items = &reader.tables.catalog.items;
    let mut listed = wares.with.get(wares.key)?.items().iter().filter_map(Node::text);
    // A ware that is misspelt in the list has been reported there.
    if listed.any(|name| items.find(name).or_else(|| items.find(items.nearest(name)?)) == Some(item)) {
        return Some(item);
    }
    let message = format!("`{}` is not for sale here", entry.key);
    let hint = format!("add it to `{}`, or remove it here", wares.key);
    reader.report.fail(Code::UnknownName, entry.span, message, hint)
}

fn read_stock(reader: &mut ValueReader, node: &Node, wares: WaresListed) -> Vec<(ItemId, VarId)> {
    let mut stock = Vec::new();
    for entry in reader.report.expect_map(node, "`stock`, as in {ether: ethers_left}") {
        let item = ware_named(reader, entry, wares);
        stock.extend(item.zip(stock_variable(reader, entry)));
    }
    stock
}

fn stock_variable(reader: &mut ValueReader, entry: &MapEntry) -> Option<VarId> {
    let node = &entry.node;
    if let Some(count) = node.text().filter(|text| text.parse::<i64>().is_ok()) {
        let message = "a stock is kept in a variable, so that it lasts from one visit to the next";
        let hint = format!(
            "add `{0}_left: {count}` to `vars`, and write `{0}: {0}_left` here",
            entry.key
        );
        return reader.report.fail(Code::Type, node.span, message, hint);
    }
    let variable = reader.variable_named(node)?;
    if reader.tables.vars[variable].value.kind() != Type::Number {
        let message = "a stock is counted in a variable that holds a number, and this does not";
        let hint = "start the variable at how many there are";
        return reader.report.fail(Code::Type, node.span, message, hint);
    }
    Some(variable)
}

fn read_prices(reader: &mut ValueReader, node: &Node, wares: WaresListed) -> Vec<(ItemId, Condition)> {
    let mut prices = Vec::new();
    for entry in reader.report.expect_map(node, "`prices`, as in {ether: 25}") {
        let item = ware_named(reader, entry, wares);
        prices.extend(item.zip(reader.amount(&entry.node, 0..=MAX_PRICE)));
    }
    prices
}
