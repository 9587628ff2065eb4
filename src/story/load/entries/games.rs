//! The `games` section: a story's own games.

use std::sync::Arc;

use crate::base::art::Art;
use crate::base::audio::Clip;
use crate::base::diagnostic::{Code, FileId, Span, excerpt};
use crate::base::id::GameId;
use crate::base::text;
use crate::base::yaml::{MapEntry, Node};
use crate::keys::Key;
use crate::rules::games::script::{self, OwnMove, Program, Script};
use crate::rules::games::{ENGINE_MOVES, Label, Outcome, OwnText};
use crate::story::format::{FormatKey, StepName, game, game_move, step_keys};
use crate::story::load::read::ValueReader;
use crate::story::load::read::nodes::{entry_named, has, items_at, without_block_ending};
use crate::story::load::report::Report;
use crate::story::{Symbol, Tables};

/// The most moves, texts, pictures, settings or outcomes of one game.
const MAX_PARTS: usize = 1000;
/// The keys that do something else during any game.
const TAKEN_KEYS: [Key; 5] = [Key::Char('t'), Key::Char('/'), Key::Char('?'), Key::Tab, Key::PageUp];

/// Whether one of a game's texts may insert values.
#[derive(Clone, Copy)]
enum Insertions {
    /// The values that the script gives when it asks for the text.
    FromScript,
    None,
}

/// Adds a game, unless its script cannot be read.
pub fn add_game(reader: &mut ValueReader, entry: &MapEntry) {
    let node = &entry.node;
    if reader.tables.games.find(&entry.key).is_some() {
        let message = format!("`{}` is a built-in game", entry.key);
        reader
            .report
            .fault(Code::Duplicate, entry.span, message, "give yours another id");
        return;
    }
    reader.report.check_record(node, &game::RECORD, entry.span);
    let title = match node.get(game::TITLE.name) {
        Some(title) => read_text(reader, title, Insertions::None),
        None => add_game_text(reader.tables, &entry.key, entry.span),
    };
    let rules = match node.get(game::RULES.name) {
        Some(rules) => read_text(reader, rules, Insertions::None),
        None => Arc::default(),
    };
    let Some(script) = read_script(reader, node).map(Arc::new) else {
        reader.report.is_incomplete = true;
        return;
    };
    // Its facts are the values of its first state, so a game that cannot start has none.
    let (facts, start_failure) = match script.facts() {
        Ok(facts) => (facts, None),
        Err(failure) => (Vec::new(), Some(failure)),
    };
    let kind = script.kind(&entry.key, [Label::Own(title), Label::Own(rules)], facts);
    let id = reader.tables.add_game(Arc::new(kind));
    if let Some(failure) = start_failure {
        reader.report.note_start_failure(id, failure);
    }
    index_game(reader, id, entry);
}

fn index_game(reader: &mut ValueReader, id: GameId, entry: &MapEntry) {
    if !reader.report.indexes_names() {
        return;
    }
    reader.report.note_definition(Symbol::Game(id), entry.span);
    let Some(written) = entry.node.get(game::SETTINGS.name) else {
        return;
    };
    for (position, setting) in reader.tables.games[id].settings.iter().enumerate() {
        if let Some(entry) = entry_named(written, &setting.name) {
            reader.report.note_definition(Symbol::Setting(id, position), entry.span);
        }
    }
}

fn read_script(reader: &mut ValueReader, node: &Node) -> Option<Script> {
    let mut settings = Vec::new();
    for entry in parts_at(reader.report, node, game::SETTINGS) {
        settings.push((entry.key.to_string(), reader.report.starting_value(&entry.node)));
    }
    let mut moves = Vec::new();
    for entry in parts_at(reader.report, node, game::MOVES) {
        moves.extend(read_move(reader, entry));
    }
    let mut texts = Vec::new();
    for entry in parts_at(reader.report, node, game::TEXTS) {
        texts.push((
            entry.key.to_string(),
            read_text(reader, &entry.node, Insertions::FromScript),
        ));
    }
    let pictures = read_pictures(reader, node);
    let sounds = read_sounds(reader, node);
    let outcomes = read_outcomes(reader.report, node);
    let pace = reader.report.number_at(node, game::PACE).map(|pace| pace as u32);
    let size = if has(node, game::SIZE) {
        read_size(reader.report, node)
    } else {
        Some(script::USUAL_SIZE)
    };
    let picture_rows = read_picture_rows(reader.report, node, size);

    let file = read_source(reader, node.get(game::SCRIPT.name)?)?;
    let is_real_time = has(node, game::PACE);
    match Program::compile(reader.report.sources.text(file), file, is_real_time) {
        Ok((program, constants)) => Some(Script {
            program,
            constants,
            settings,
            outcomes,
            moves,
            texts,
            pictures,
            sounds,
            pace,
            size: size.unwrap_or(script::USUAL_SIZE),
            picture_rows,
        }),
        Err(faults) => {
            reader.report.extend(faults);
            None
        }
    }
}

/// Adds the file that `node` names to the sources.
fn read_source(reader: &mut ValueReader, node: &Node) -> Option<FileId> {
    let written = reader.report.expect_scalar(node, "a file's path")?;
    let path = reader.path_in_folder(written, node.span)?;
    let bytes = reader.files.bytes(&path, node.span, reader.report)?;
    reader.files.add_source(&path, &bytes, text::decode, reader.report)
}

/// The entries of one of a game's maps, less those that have no id or are past the limit.
fn parts_at<'n>(report: &mut Report, node: &'n Node, key: FormatKey) -> Vec<&'n MapEntry> {
    let entries = report.map_at(node, key, &format!("`{}`", key.name));
    if let Some(extra) = entries.get(MAX_PARTS) {
        let message = format!("this game has more than 1,000 `{}`, which is the limit", key.name);
        report.fault(Code::Limit, extra.span, message, "use fewer");
    }
    let mut parts = Vec::new();
    for entry in entries.iter().take(MAX_PARTS) {
        if report.check_id(&entry.key, entry.span) {
            parts.push(entry);
        }
    }
    parts
}

fn read_pictures(reader: &mut ValueReader, node: &Node) -> Vec<(String, Art)> {
    let mut pictures = Vec::new();
    for entry in parts_at(reader.report, node, game::PICTURES) {
        let art = reader.art(&entry.node);
        pictures.push((entry.key.to_string(), reader.tables.catalog.art[art].clone()));
    }
    pictures
}

fn read_sounds(reader: &mut ValueReader, node: &Node) -> Vec<(String, Clip)> {
    let mut sounds = Vec::new();
    for entry in parts_at(reader.report, node, game::SOUNDS) {
        // A faulty file keeps its id, so that the script is not blamed as well.
        let sound = reader.sound(&entry.node, "a sound file's path");
        let clip = sound.map(|sound| reader.tables.sounds[sound].clone());
        sounds.push((entry.key.to_string(), clip.unwrap_or_default()));
    }
    sounds
}

fn read_size(report: &mut Report, node: &Node) -> Option<(i32, i32)> {
    let [columns, rows] = report.expect_pair(node.get(game::SIZE.name)?)?;
    let columns = report.expect_number(columns, game::SIZE.range());
    let rows = report.expect_number(rows, game::SIZE.range());
    Some((columns? as i32, rows? as i32))
}

/// The `picture_rows` of a canvas, whose `size` is `None` if that is faulty.
fn read_picture_rows(report: &mut Report, node: &Node, size: Option<(i32, i32)>) -> Option<i32> {
    let span = node.get(game::PICTURE_ROWS.name)?.span;
    let picture_rows = report.number_at(node, game::PICTURE_ROWS)? as i32;
    let (_, rows) = size?;
    if picture_rows > rows {
        let message = format!("`picture_rows` is {picture_rows}, but the canvas has only {rows}");
        return report.fail(Code::Type, span, message, "lower it, or give the game a taller `size`");
    }
    Some(picture_rows)
}

fn read_outcomes(report: &mut Report, node: &Node) -> Vec<(String, Outcome)> {
    let with_meaning = |name: &str| (name.to_owned(), Outcome::named(name));
    let Some(list) = node.get(game::OUTCOMES.name) else {
        return game::OUTCOMES
            .default_words()
            .iter()
            .copied()
            .map(with_meaning)
            .collect();
    };
    if list.items().is_empty() {
        let hint = "name at least one, such as `win`";
        report.fault(Code::Missing, list.span, "this game has no outcomes", hint);
    }
    if let Some(extra) = list.items().get(MAX_PARTS) {
        let message = "this game has more than 1,000 outcomes, which is the limit";
        report.fault(Code::Limit, extra.span, message, "use fewer");
    }
    let mut outcomes: Vec<(String, Outcome)> = Vec::new();
    for item in list.items().iter().take(MAX_PARTS) {
        let Some(name) = report.expect_scalar(item, "an id") else {
            continue;
        };
        if !report.check_id(name, item.span) {
            continue;
        }
        if name == step_keys::IF.name || StepName::Play.form().key(name).is_some() {
            let message = format!("`{name}` is a key of `play`");
            report.fault(Code::Duplicate, item.span, message, "call the outcome something else");
        } else if outcomes.iter().any(|(known, _)| known == name) {
            report.fault(
                Code::Duplicate,
                item.span,
                format!("`{name}` is here twice"),
                "remove one",
            );
        } else {
            report.note_definition(Symbol::Outcome(Outcome::named(name)), item.span);
            outcomes.push(with_meaning(name));
        }
    }
    outcomes
}

fn read_move(reader: &mut ValueReader, entry: &MapEntry) -> Option<OwnMove> {
    let id = &*entry.key;
    let node = &entry.node;
    if id == script::WAIT || ENGINE_MOVES.contains(&id) {
        let message = format!("`{id}` is one of the engine's own moves");
        return reader
            .report
            .fail(Code::Duplicate, entry.span, message, "give yours another id");
    }
    let mut text = node;
    if node.is_map() {
        reader.report.check_record(node, &game_move::RECORD, entry.span);
        text = node.get(game_move::TEXT.name)?;
    }
    let mut keys = Vec::new();
    for item in items_at(node, game_move::KEY) {
        keys.extend(read_move_key(reader.report, item));
    }
    Some(OwnMove {
        id: id.to_owned(),
        text: read_text(reader, text, Insertions::None),
        keys,
    })
}

fn read_move_key(report: &mut Report, node: &Node) -> Option<Key> {
    let (key, name) = report.expect_key(node)?;
    let [stroke] = key.strokes()[..] else {
        let message = format!("`{}` takes more than one key to type", excerpt(name));
        return report.fail(Code::Type, node.span, message, "pick one letter");
    };
    if TAKEN_KEYS.contains(&stroke) {
        let message = format!("the key `{name}` does something else in every game");
        return report.fail(Code::Duplicate, node.span, message, "pick another");
    }
    Some(stroke)
}

fn read_text(reader: &mut ValueReader, node: &Node, insertions: Insertions) -> Arc<OwnText> {
    let words = reader.report.expect_text(node, "text").unwrap_or("");
    let words = without_block_ending(node, words);
    check_markup(reader.report, words, node.span, insertions);
    add_game_text(reader.tables, words, node.span)
}

fn check_markup(report: &mut Report, words: &str, span: Span, insertions: Insertions) {
    if words.len() > text::MAX_TEXT {
        let message = "this text is longer than 64 KiB, which is the limit";
        report.fault(Code::Limit, span, message, "shorten it");
        return;
    }
    // A text may insert the values that its original does.
    let original = match insertions {
        Insertions::FromScript => words,
        Insertions::None => "",
    };
    match OwnText::parse(words, original) {
        Ok(template) if template.alternatives().next().is_some() => {
            let hint = "write several texts, and let the script pick one";
            report.fault(Code::Markup, span, "a game's texts cannot have alternatives", hint);
        }
        Ok(_) => {}
        Err(flaws) => {
            for flaw in flaws {
                report.flaw(flaw, span, words);
            }
        }
    }
}

/// Makes some words of a game's one of the story's texts too, which is how they come to be translated.
fn add_game_text(tables: &mut Tables, words: &str, span: Span) -> Arc<OwnText> {
    let id = tables.add_bare_text(words, span);
    let text = Arc::new(OwnText {
        source: words.into(),
        ..OwnText::default()
    });
    tables.game_texts.insert(id, text.clone());
    text
}
