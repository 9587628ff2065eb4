//! Meters and screens, with which a story shows its own values.

use crate::base::diagnostic::{Code, Span};
use crate::base::yaml::{MapEntry, Node};
use crate::keys::{CONFIRM, Key, Keymap};
use crate::rules::expr::{Expr, Read, Type};
use crate::rules::world::{Figure, Meter, Screen, ScreenRow};
use crate::story::Symbol;
use crate::story::format::{meter, screen, screen_row};
use crate::story::load::read::ValueReader;
use crate::story::load::read::nodes::{has, items_at};

const MAX_METERS: usize = 32;
const MAX_ROWS: usize = 1000;

pub fn add_meters(reader: &mut ValueReader, entries: &[MapEntry]) {
    if let Some(extra) = entries.get(MAX_METERS) {
        let message = "the story has more than 32 meters, which is the limit";
        let hint = "the top row has room for about three at a time";
        reader.report.fault(Code::Limit, extra.span, message, hint);
    }
    for entry in entries {
        if let Some(meter) = read_meter(reader, entry) {
            let id = reader.tables.catalog.meters.add(&entry.key, meter);
            reader.report.note_definition(Symbol::Meter(id), entry.span);
        }
    }
}

fn read_meter(reader: &mut ValueReader, entry: &MapEntry) -> Option<Meter> {
    let node = &entry.node;
    reader.report.check_record(node, &meter::RECORD, entry.span);
    let condition = read_condition(reader, node, &[]);
    Some(Meter {
        title: reader.text_or_id(entry, meter::TITLE),
        figure: read_figure(reader, node, &tested_by(condition.as_ref()))?,
        condition,
    })
}

/// What an `if` reads.
fn tested_by(condition: Option<&Expr>) -> Vec<Read> {
    condition.map(Expr::reads).unwrap_or_default()
}

/// Warns of a division that may fail. In a meter or a screen that is no fault of play, so exploring would not find it.
fn check_divisions(reader: &mut ValueReader, expr: &Expr, span: Span, tested: &[Read]) {
    if expr.divides_untested(tested) {
        let message = "this divides by something that may be 0, and would then be left out";
        let hint = "divide by `max(x, 1)`, or test the divisor in an `if`";
        reader.report.fault(Code::Division, span, message, hint);
    }
}

fn read_condition(reader: &mut ValueReader, node: &Node, tested: &[Read]) -> Option<Expr> {
    let condition = reader.condition_at(node, meter::IF)?;
    check_divisions(reader, &condition.expr, condition.span, tested);
    Some(condition.expr)
}

/// The `value` and `max` of a meter or a row.
fn read_figure(reader: &mut ValueReader, node: &Node, tested: &[Read]) -> Option<Figure> {
    let written_max = node.get(meter::MAX.name);
    let max = written_max.and_then(|max| reader.expression(max, Type::Number));
    let written = node.get(meter::VALUE.name)?;
    let (value, kind) = reader.typed_expression(written)?;
    check_divisions(reader, &value, written.span, tested);
    if let Some(max) = &max {
        check_divisions(reader, &max.expr, max.span, tested);
    }
    if kind == Type::Flag {
        let message = "this is true or false, but a `value` is a number or a text";
        let hint = "put it into words, as in `if(brave, 'Bold', 'Shy')`";
        return reader.report.fail(Code::Type, written.span, message, hint);
    }
    if let Some(written_max) = written_max
        && kind == Type::Text
    {
        let message = "the `value` is text, which fills no gauge";
        return reader
            .report
            .fail(Code::Type, written_max.span, message, "remove `max`");
    }
    Some(Figure {
        value,
        max: max.map(|max| max.expr),
    })
}

pub fn read_screen(reader: &mut ValueReader, entry: &MapEntry) -> Screen {
    let node = &entry.node;
    reader.report.check_record(node, &screen::RECORD, entry.span);
    let title = reader.text_or_id(entry, screen::TITLE);
    let key = node.get(screen::KEY.name).and_then(|key| read_key(reader, key));
    let condition = read_condition(reader, node, &[]);
    let tested = tested_by(condition.as_ref());
    let written_rows = items_at(node, screen::ROWS);
    if let Some(extra) = written_rows.get(MAX_ROWS) {
        let message = "this screen has more than 1,000 rows, which is the limit";
        reader
            .report
            .fault(Code::Limit, extra.span, message, "split it into several screens");
    }
    let mut rows = Vec::new();
    for row in written_rows.iter().take(MAX_ROWS) {
        rows.extend(read_row(reader, row, &tested));
    }
    Screen {
        title,
        key,
        condition,
        rows,
    }
}

/// Reads a screen's key, and warns if something else always gets it first.
fn read_key(reader: &mut ValueReader, node: &Node) -> Option<Key> {
    let (key, name) = reader.report.expect_key(node)?;
    let screens = &reader.tables.catalog.screens;
    let always_has_key = |screen: &Screen| screen.key == Some(key) && screen.condition.is_none();
    let owner = if Keymap::default().command(key).is_some() || CONFIRM.contains(&key) {
        "the engine".to_owned()
    } else if let Some(earlier) = screens.ids().find(|&id| always_has_key(&screens[id])) {
        format!("the screen `{}`", screens.name(earlier))
    } else {
        return Some(key);
    };
    let message = format!("`{name}` will not open this screen, since {owner} has that key");
    reader
        .report
        .fault(Code::Unused, node.span, message, "choose another key");
    Some(key)
}

/// Reads a row, which may be written as just its text.
fn read_row(reader: &mut ValueReader, node: &Node, tested_by_screen: &[Read]) -> Option<ScreenRow> {
    let text = if node.is_map() {
        reader.report.check_record(node, &screen_row::RECORD, node.span);
        reader.text_at(node, screen_row::TEXT)
    } else {
        Some(reader.text(node))
    };
    if has(node, screen_row::MAX) {
        reader
            .report
            .require(node, screen_row::VALUE.name, "a row with `max`", node.span);
    }
    let condition = read_condition(reader, node, tested_by_screen);
    let tested = [tested_by_screen, &tested_by(condition.as_ref())].concat();
    Some(ScreenRow {
        condition,
        art: reader.art_at(node, screen_row::ART),
        about: reader.text_at(node, screen_row::ABOUT),
        figure: read_figure(reader, node, &tested),
        text: text?,
    })
}
