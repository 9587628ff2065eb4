//! The pass that reads the `story` section, and makes the world that the story opens with.

use std::sync::Arc;

use super::compile::CompiledStory;
use super::merge::Sections;
use crate::base::diagnostic::{Code, Span};
use crate::base::id::{CharacterId, unified};
use crate::base::text::theme::{Palette, ThemeColors};
use crate::base::text::{self, Lexicon};
use crate::base::yaml::{Node, NodeValue};
use crate::rules::world::{MAX_FIGHTERS, Member, PersistentTable, World};
use crate::story::Header;
use crate::story::format::{FormatKey, file, story, terms, theme};
use crate::story::load::StoryStart;
use crate::story::load::read::ValueReader;
use crate::story::load::read::nodes::items_at;
use crate::story::load::report::Report;
use crate::story::load::story_files::StoryFiles;
use crate::story::scope::{BACKGROUNDS, CHARACTERS};
use crate::story::translations::lexicon_with_terms;

/// The opening world has a count for every place, and options add places, so this needs the steps compiled.
pub fn read_header(
    compiled: &mut CompiledStory,
    sections: &Sections,
    files: &mut StoryFiles,
    report: &mut Report,
) -> Option<StoryStart> {
    let Some(span) = sections.header_span else {
        if !report.is_incomplete {
            let hint = "begin with:\nstory:\n  title: My Story\n  start: my_first_event";
            report.fault(Code::Missing, Span::default(), "there is no `story` section", hint);
        }
        return None;
    };
    let node = &Node {
        span,
        value: NodeValue::Map(sections.entries(file::STORY).into()),
    };
    let reader = &mut ValueReader::new(report, files, &mut compiled.tables);
    reader.report.check_record(node, &story::RECORD, span);
    let title = reader.text_at(node, story::TITLE);
    let start = node.get(story::START.name).and_then(|start| reader.event_named(start));
    let own_id = plain_text_at(reader.report, node, story::ID);
    let language = plain_text_at(reader.report, node, story::LANGUAGE).or(story::LANGUAGE.default_word());
    let author = reader.text_at(node, story::AUTHOR);
    let cover = reader.named_at(node, story::COVER, &BACKGROUNDS);
    if let Some(terms) = node.get(story::TERMS.name) {
        read_terms(reader, terms);
    }
    let palette = node
        .get(story::THEME.name)
        .map(|theme| read_theme(reader.report, theme));
    let opening = read_opening(reader, node);

    let title = title?;
    let id = own_id.unwrap_or(reader.tables.catalog.texts[title].source());
    let title_as_id = match own_id {
        Some(_) => None,
        None => Some(reader.tables.origins[title].span),
    };
    let header = Header {
        id: unified(id).into_owned(),
        title_as_id,
        title,
        author,
        language: language.unwrap_or_default().to_owned(),
        cover,
        start: start?,
        palette,
    };
    Some(StoryStart { header, opening })
}

fn plain_text_at<'n>(report: &mut Report, node: &'n Node, key: FormatKey) -> Option<&'n str> {
    report.expect_text(node.get(key.name)?, "text")
}

fn read_terms(reader: &mut ValueReader, node: &Node) {
    reader.report.check_record(node, &terms::RECORD, node.span);
    for term in terms::RECORD.names() {
        if let Some(written) = node.get(term)
            && let Some(words) = reader.report.expect_text(written, "text")
        {
            let text = reader.tables.add_bare_text(&text::typed(words.trim()), written.span);
            reader.tables.catalog.terms.push((term, text));
        }
    }
    let untranslated = Default::default();
    reader.tables.catalog.lexicon = lexicon_with_terms(reader.tables, &untranslated, Lexicon::default());
}

fn read_theme(report: &mut Report, node: &Node) -> Palette {
    report.check_record(node, &theme::RECORD, node.span);
    Palette::of(ThemeColors {
        paper: report.color_at(node, theme::PAPER),
        ink: report.color_at(node, theme::INK),
        accent: report.color_at(node, theme::ACCENT),
        border: report.color_at(node, theme::BORDER),
    })
}

fn read_opening(reader: &mut ValueReader, node: &Node) -> World {
    let gold = reader.report.number_or_default(node, story::GOLD);
    reader.tables.uses_gold |= gold > 0;
    let party = read_party(reader, node);
    let mut items = PersistentTable::blank(reader.tables.catalog.items.len());
    for (item, count) in reader.item_numbers_at(node, story::ITEMS, "`items`, as in {potion: 2}") {
        items[item] = count;
    }

    let tables = &*reader.tables;
    let catalog = &tables.catalog;
    let members = catalog
        .characters
        .iter()
        .map(|(_, who)| who.stats.map(Member::fresh).unwrap_or_default());
    World {
        vars: tables.vars.iter().map(|(_, variable)| variable.value.clone()).collect(),
        visits: PersistentTable::blank(tables.places.len()),
        items,
        quests: PersistentTable::blank(catalog.quests.len()),
        members: members.collect(),
        party: Arc::new(party),
        gold,
        score: 0,
        turns: Default::default(),
        last_facts: Default::default(),
        stood: PersistentTable::blank(tables.maps.len()),
        steps_to_encounter: Arc::default(),
        cheated: false,
        cheats: PersistentTable::blank(tables.cheats.len()),
        achieved: PersistentTable::blank(catalog.achievements.len()),
        reached: PersistentTable::blank(catalog.endings.len()),
    }
}

fn read_party(reader: &mut ValueReader, node: &Node) -> Vec<CharacterId> {
    let mut party = Vec::new();
    let mut fighters = 0;
    for item in items_at(node, story::PARTY) {
        let Some(who) = reader.named(item, &CHARACTERS) else {
            continue;
        };
        if party.contains(&who) {
            let message = "this character is in the party twice";
            reader
                .report
                .fault(Code::Duplicate, item.span, message, "remove one of them");
            continue;
        }
        party.push(who);
        if reader.tables.catalog.characters[who].stats.is_none() {
            continue;
        }
        fighters += 1;
        if fighters == MAX_FIGHTERS + 1 {
            let message = "the party has more than four members with stats, which is the limit";
            let hint = "let the others `join` when somebody has left";
            reader.report.fault(Code::Limit, item.span, message, hint);
        }
    }
    party
}
