//! What the player sees around the story: backgrounds, and the titles of endings, achievements and quests.

use crate::base::diagnostic::Code;
use crate::base::yaml::MapEntry;
use crate::rules::world::Milestone;
use crate::story::Background;
use crate::story::format::{FITS, LAYOUTS, Record, background, goal};
use crate::story::load::read::ValueReader;
use crate::story::load::read::nodes::is_empty;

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
