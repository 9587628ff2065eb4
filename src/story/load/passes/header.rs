//! The pass that reads the `story` section, and makes the world that the story opens with.

use std::sync::Arc;

use super::compile::CompiledStory;
use super::merge::Sections;
use super::validate::refuse_play_in_opening;
use crate::base::diagnostic::{Code, Span};
use crate::base::id::{CharacterId, GameId, unified};
use crate::base::text::theme::{Palette, ThemeColors};
use crate::base::text::{self, Lexicon};
use crate::base::yaml::{Node, NodeValue};
use crate::rules::expr::parse_flag;
use crate::rules::world::{Member, PartyRules, PersistentTable, World};
use crate::story::format::{FALLEN, FormatKey, file, story, terms, theme};
use crate::story::load::StoryStart;
use crate::story::load::read::ValueReader;
use crate::story::load::read::nodes::items_at;
use crate::story::load::report::Report;
use crate::story::load::story_files::StoryFiles;
use crate::story::scope::{BACKGROUNDS, CHARACTERS};
use crate::story::translations::lexicon_with_terms;
use crate::story::{Header, Tables};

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
    let opening_event = node
        .get(story::OPENING.name)
        .and_then(|event| reader.event_named(event));
    if let Some(event) = opening_event {
        refuse_play_in_opening(reader.tables, event, reader.report);
    }
    let arcade = read_arcade(reader, node);
    reader.tables.catalog.party_rules = PartyRules {
        size: reader.report.number_or_default(node, story::PARTY_SIZE) as usize,
        fallen: reader.report.word_at(node, story::FALLEN, &FALLEN).unwrap_or_default(),
    };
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
        opening: opening_event,
        arcade,
        start: start?,
        palette,
    };
    Some(StoryStart { header, opening })
}

fn plain_text_at<'n>(report: &mut Report, node: &'n Node, key: FormatKey) -> Option<&'n str> {
    report.expect_text(node.get(key.name)?, "text")
}

fn read_arcade(reader: &mut ValueReader, node: &Node) -> Vec<GameId> {
    let Some(written) = node.get(story::ARCADE.name) else {
        return minigames_played(reader.tables);
    };
    match written.text().and_then(parse_flag) {
        Some(true) => return minigames_played(reader.tables),
        Some(false) => return Vec::new(),
        None => {}
    }
    let mut games = Vec::new();
    for name in written.items() {
        let Some(game) = reader.game_named(name) else { continue };
        if !reader.tables.games[game].is_minigame() {
            let message = format!("a {} cannot be played by itself", reader.tables.games.name(game));
            let hint = "the arcade takes snake, blackjack, tictactoe and your own `games`";
            reader.report.fault(Code::Type, name.span, message, hint);
        } else if games.contains(&game) {
            let message = "this game is in the arcade twice";
            reader
                .report
                .fault(Code::Duplicate, name.span, message, "remove one of them");
        } else {
            games.push(game);
        }
    }
    games
}

/// The minigames that any step or skill plays, the story's own first.
fn minigames_played(tables: &Tables) -> Vec<GameId> {
    let mut games: Vec<GameId> = tables.steps.ids().filter_map(|step| tables.game_id(step)).collect();
    games.retain(|&game| tables.games[game].is_minigame());
    games.sort_by_key(|&game| (tables.games[game].script.is_none(), game));
    games.dedup();
    games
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
    let mut world = World {
        vars: tables.vars.iter().map(|(_, variable)| variable.value.clone()).collect(),
        visits: PersistentTable::blank(tables.places.len()),
        items,
        quests: PersistentTable::blank(catalog.quests.len()),
        members: members.collect(),
        party: Arc::new(party),
        reserve: Arc::default(),
        afflictions: Arc::default(),
        gold,
        score: 0,
        alternatives: Default::default(),
        last_facts: Default::default(),
        stood: PersistentTable::blank(tables.maps.len()),
        steps_to_encounter: Arc::default(),
        cheated: false,
        cheats: PersistentTable::blank(tables.cheats.len()),
        achieved: PersistentTable::blank(catalog.achievements.len()),
        reached: PersistentTable::blank(catalog.endings.len()),
    };
    world.fill_ranks(catalog);
    world
}

fn read_party(reader: &mut ValueReader, node: &Node) -> Vec<CharacterId> {
    let mut party = Vec::new();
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
    }
    party
}
