//! The reference says what the format's table says.

use std::fs;
use std::path::Path;

use madang::base::text::TERMS;
use madang::rules::world::Stats;
use madang::story::format::{self, FormatKey, KeyedForm, MoveName, Presence, Record, StepName};

/// The page of `docs/` that describes each record, and the heading above its `| Key |` table if it has one.
const DESCRIBED_AT: &[(&Record, &str, Option<&str>)] = &[
    (&format::file::RECORD, "reference/files.md", None),
    (
        &format::story::RECORD,
        "reference/files.md",
        Some("The `story` section"),
    ),
    (&format::theme::RECORD, "reference/files.md", None),
    (&format::terms::RECORD, "reference/files.md", None),
    (&format::variable::RECORD, "reference/earlier-names.md", None),
    (&format::screen::RECORD, "reference/expressions.md", Some("Screens")),
    (&format::screen_row::RECORD, "reference/expressions.md", Some("Rows")),
    (&format::meter::RECORD, "reference/expressions.md", Some("Meters")),
    (
        &format::character::RECORD,
        "reference/characters.md",
        Some("Characters"),
    ),
    (&format::stats::RECORD, "reference/characters.md", None),
    (&format::growth::RECORD, "reference/characters.md", None),
    (&format::background::RECORD, "reference/characters.md", None),
    (&format::art::RECORD, "reference/art-and-sound.md", None),
    (&format::event::RECORD, "reference/events.md", Some("Events and steps")),
    (&format::when::RECORD, "reference/events.md", None),
    (&format::random::RECORD, "reference/events.md", None),
    (&format::option::RECORD, "reference/choices.md", Some("Choices")),
    (&format::map::RECORD, "reference/maps.md", Some("Maps")),
    (&format::tile::RECORD, "reference/maps.md", None),
    (&format::encounters::RECORD, "reference/maps.md", Some("Encounters")),
    (&format::thing::RECORD, "reference/maps.md", Some("Things")),
    (
        &format::during::RECORD,
        "reference/games.md",
        Some("Interrupting a game"),
    ),
    (&format::action::RECORD, "reference/games.md", None),
    (
        &format::cheat::RECORD,
        "reference/cheats-and-endings.md",
        Some("Cheats"),
    ),
    (&format::goal::RECORD, "reference/cheats-and-endings.md", None),
    (&format::quest::RECORD, "reference/cheats-and-endings.md", None),
    (&format::item::RECORD, "reference/items.md", None),
    (&format::skill::RECORD, "reference/battles.md", Some("Skills")),
    (&format::enemy::RECORD, "reference/battles.md", Some("Enemies")),
    (&format::tactic::RECORD, "reference/battles.md", None),
    (&format::status::RECORD, "reference/battles.md", Some("Statuses")),
    (
        &format::playthrough::RECORD,
        "reference/playthroughs.md",
        Some("Playthroughs"),
    ),
    (&format::game::RECORD, "games.md", Some("The entry")),
    (&format::game_move::RECORD, "games.md", None),
];

/// A Markdown table.
struct DocTable {
    page: String,
    /// The nearest heading above it.
    heading: String,
    columns: Vec<String>,
    rows: Vec<Vec<String>>,
}

fn read_page(page: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(page)).unwrap()
}

fn all_pages() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/reference");
    let mut pages = vec!["games.md".to_owned()];
    for entry in fs::read_dir(folder).unwrap() {
        pages.push(format!("reference/{}", entry.unwrap().file_name().display()));
    }
    pages
}

fn cells(line: &str) -> Vec<String> {
    let line = line.replace("\\|", "¦");
    let inside = &line[1..line.len() - 1];
    inside.split('|').map(|cell| cell.trim().to_owned()).collect()
}

/// Every table in the reference whose first column has a title.
fn tables_of(first_column: &str) -> Vec<DocTable> {
    let mut tables = Vec::new();
    for page in all_pages() {
        let text = read_page(&page);
        let mut heading = "";
        let mut lines = text.lines();
        while let Some(line) = lines.next() {
            if line.starts_with('#') {
                heading = line.trim_start_matches(['#', ' ']);
            } else if line.starts_with(&format!("| {first_column} |")) {
                let rows = lines.by_ref().skip(1).take_while(|row| row.starts_with('|'));
                tables.push(DocTable {
                    page: page.clone(),
                    heading: heading.to_owned(),
                    columns: cells(line),
                    rows: rows.map(cells).collect(),
                });
            }
        }
    }
    tables
}

/// The key that each stretch of code in some Markdown starts with: `give` for `give: ITEM`.
fn keys_in(markdown: &str) -> Vec<&str> {
    let code = markdown.split('`').skip(1).step_by(2);
    code.map(|code| code.split_once(':').map_or(code, |(key, _)| key))
        .collect()
}

fn mentions(markdown: &str, key: &str) -> bool {
    markdown.contains(&format!("`{key}`")) || markdown.contains(&format!("`{key}:"))
}

/// Holds what a row of a table says of a key's default, and of whether it is required, to the format.
fn check_row(key: &FormatKey, row: &[String], default_cell: Option<&str>) {
    let is_required = key.presence != Presence::Optional;
    let says_required = row.iter().any(|cell| cell == "required" || cell.contains("; required"));
    // A row may call a key required only if it is, and a column of defaults must say so.
    assert!(is_required || !says_required, "`{}` is optional: {row:?}", key.name);
    let default = key.default.map(|default| default.to_string());
    let Some(cell) = default_cell else { return };
    assert_eq!(says_required, is_required, "`{}`: {row:?}", key.name);
    match default {
        Some(default) => assert_eq!(cell.trim_matches('`'), default, "the default of `{}`", key.name),
        None => assert!(cell.parse::<i64>().is_err(), "`{}` has no default: {row:?}", key.name),
    }
}

#[test]
fn every_key_of_every_record_is_described_on_its_page() {
    let mut missing = Vec::new();
    for record in format::records().into_iter().chain([&format::file::RECORD]) {
        let described = DESCRIBED_AT.iter().find(|(known, ..)| known.name == record.name);
        let (_, page, _) = described.unwrap_or_else(|| panic!("no page describes {}", record.noun));
        let mut text = read_page(page);
        if record.name == format::action::RECORD.name {
            // An action is described as an option with differences.
            text += &read_page("reference/choices.md");
        }
        // One page describes `was` for all that has it.
        for key in record.names().filter(|&key| key != "was") {
            if !mentions(&text, key) {
                missing.push(format!("`{key}` of {} in {page}", record.noun));
            }
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
    assert!(mentions(&read_page("reference/earlier-names.md"), "was"));
}

#[test]
fn every_table_of_keys_has_only_real_keys_with_their_real_defaults() {
    let tables = tables_of("Key");
    assert_eq!(
        tables.len(),
        DESCRIBED_AT.iter().filter(|(.., heading)| heading.is_some()).count()
    );
    for table in tables {
        let (record, ..) = DESCRIBED_AT
            .iter()
            .find(|(_, page, heading)| *page == table.page && *heading == Some(&table.heading))
            .unwrap_or_else(|| panic!("which record is under {:?} in {}?", table.heading, table.page));
        let default_column = table.columns.iter().position(|title| title == "Default");
        for row in &table.rows {
            for name in keys_in(&row[0]) {
                let key = record.keys.iter().find(|key| key.name == name);
                let key = key.unwrap_or_else(|| panic!("{} has no key `{name}`", record.noun));
                check_row(key, row, default_column.map(|column| &*row[column]));
            }
        }
    }
}

/// The row of a table whose first cell has a form's main key.
fn row_of<'t>(table: &'t DocTable, form: &KeyedForm) -> &'t [String] {
    let row = table.rows.iter().find(|row| keys_in(&row[0]).contains(&form.main.name));
    row.unwrap_or_else(|| panic!("`{}` is not in the table", form.main.name))
}

#[test]
fn the_table_of_steps_has_every_step_with_its_keys_and_defaults() {
    let tables = tables_of("Step");
    let table = tables.iter().find(|table| table.columns[1] == "Other keys").unwrap();
    for step in StepName::ALL {
        let row = row_of(table, step.form());
        let beside: Vec<&str> = step.form().beside.iter().map(|key| key.name).collect();
        assert_eq!(keys_in(&row[1]), beside, "the keys of `{}`", step.word());
        for default in step.form().beside.iter().filter_map(|key| key.default) {
            let is_stated =
                row[2].contains(&format!("(default {default})")) || row[2].contains(&format!("`{default}` (default)"));
            assert!(is_stated, "the default {default}: {row:?}");
        }
    }
    let not_steps = ["¦", "oona"];
    for name in table.rows.iter().flat_map(|row| keys_in(&row[0])) {
        assert!(
            StepName::named(name).is_some() || not_steps.contains(&name),
            "there is no step `{name}`"
        );
    }
}

#[test]
fn the_table_of_moves_has_every_move_and_no_other() {
    let [table] = &tables_of("Move")[..] else {
        panic!("there is not just one table of moves")
    };
    for name in MoveName::ALL {
        let row = row_of(table, name.form());
        for key in name.form().beside {
            assert!(mentions(&row[1], key.name), "`{}`: {row:?}", key.name);
        }
    }
    for name in table.rows.iter().flat_map(|row| keys_in(&row[0])) {
        assert!(MoveName::named(name).is_some(), "there is no move `{name}`");
    }
}

#[test]
fn the_format_has_the_engines_terms_and_stats_in_their_order() {
    assert_eq!(Vec::from_iter(format::terms::RECORD.names()), TERMS);
    assert_eq!(Vec::from_iter(format::stats::RECORD.names()), Stats::NAMES);
    assert_eq!(Vec::from_iter(format::growth::RECORD.names()), Stats::NAMES);
}
