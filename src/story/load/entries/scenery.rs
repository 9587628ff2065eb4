//! What the player sees around the story: backgrounds, meters, and the titles of endings, achievements and quests.

use crate::base::diagnostic::Code;
use crate::base::yaml::MapEntry;
use crate::rules::expr::Type;
use crate::rules::world::{Meter, Milestone};
use crate::story::format::{FITS, LAYOUTS, Record, background, goal, meter};
use crate::story::load::read::ValueReader;
use crate::story::load::read::nodes::is_empty;
use crate::story::{Background, Symbol};

const MAX_METERS: usize = 32;

pub fn read_background(reader: &mut ValueReader, entry: &MapEntry) -> Background {
    let node = &entry.node;
    reader.report.check_record(node, &background::RECORD, entry.span);
    let art = reader.art_at(node, background::ART);
    let in_gallery = reader.report.is_set(node, background::GALLERY);
    if in_gallery
        && art.is_none()
        && let Some(gallery) = node.get(background::GALLERY.name)
    {
        let message = "this background has no picture for the gallery to show";
        reader.report.fault(
            Code::Missing,
            gallery.span,
            message,
            "give it `art`, or remove `gallery`",
        );
    }
    Background {
        span: entry.span,
        art,
        title: reader.text_at(node, background::TITLE),
        layout: reader
            .report
            .word_at(node, background::LAYOUT, &LAYOUTS)
            .unwrap_or_default(),
        fit: reader.report.word_at(node, background::FIT, &FITS).unwrap_or_default(),
        music: reader.music_at(node, background::MUSIC),
        in_gallery,
    }
}

/// Reads an ending, an achievement or a quest, which may be written as just its title.
pub fn read_milestone(reader: &mut ValueReader, entry: &MapEntry, record: &Record) -> Milestone {
    let node = &entry.node;
    // YAML takes a title in braces for a map whose keys have no values.
    let is_title = node.entries().iter().all(|entry| is_empty(&entry.node));
    if is_title {
        return Milestone {
            span: entry.span,
            title: reader.text(node),
            about: None,
            hint: None,
        };
    }
    reader
        .report
        .check_record_called(node, record, &format!("`{}`", entry.key), entry.span);
    Milestone {
        span: entry.span,
        title: reader.text_or_id(entry, goal::TITLE),
        about: reader.text_at(node, goal::ABOUT),
        hint: reader.text_at(node, goal::HINT),
    }
}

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
    let title = reader.text_or_id(entry, meter::TITLE);
    let max = node
        .get(meter::MAX.name)
        .and_then(|max| reader.expression(max, Type::Number));
    let condition = reader.condition_at(node, meter::IF);
    let value = reader.expression(node.get(meter::VALUE.name)?, Type::Number)?;
    Some(Meter {
        title,
        value: value.expr,
        max: max.map(|max| max.expr),
        condition: condition.map(|condition| condition.expr),
    })
}
