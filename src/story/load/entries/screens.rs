//! Meters and screens, with which a story shows its own values.

use crate::base::diagnostic::Code;
use crate::base::yaml::{MapEntry, Node};
use crate::rules::expr::{Expr, Type};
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
    Some(Meter {
        title: reader.text_or_id(entry, meter::TITLE),
        condition: read_condition(reader, node),
        figure: read_figure(reader, node)?,
    })
}

fn read_condition(reader: &mut ValueReader, node: &Node) -> Option<Expr> {
    let condition = reader.condition_at(node, meter::IF)?;
    Some(condition.expr)
}

/// The `value` and `max` of a meter or a row.
fn read_figure(reader: &mut ValueReader, node: &Node) -> Option<Figure> {
    let written_max = node.get(meter::MAX.name);
    let max = written_max.and_then(|max| reader.expression(max, Type::Number));
    let written = node.get(meter::VALUE.name)?;
    let (value, kind) = reader.typed_expression(written)?;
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
    let key = node.get(screen::KEY.name).and_then(|key| reader.report.expect_key(key));
    let written_rows = items_at(node, screen::ROWS);
    if let Some(extra) = written_rows.get(MAX_ROWS) {
        let message = "this screen has more than 1,000 rows, which is the limit";
        reader
            .report
            .fault(Code::Limit, extra.span, message, "split it into several screens");
    }
    let mut rows = Vec::new();
    for row in written_rows.iter().take(MAX_ROWS) {
        rows.extend(read_row(reader, row));
    }
    Screen {
        title,
        key: key.map(|(key, _)| key),
        condition: read_condition(reader, node),
        rows,
    }
}

/// Reads a row, which may be written as just its text.
fn read_row(reader: &mut ValueReader, node: &Node) -> Option<ScreenRow> {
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
    Some(ScreenRow {
        condition: read_condition(reader, node),
        art: reader.art_at(node, screen_row::ART),
        about: reader.text_at(node, screen_row::ABOUT),
        figure: read_figure(reader, node),
        text: text?,
    })
}
