//! Faulty stories, each with the expected complaint beside the faulty line.
//!
//! In `tests/faulty/`, a comment `#~ CODE: TEXT` on a line expects a diagnostic of that code there, with that text in
//! its message or hint; `#~^` expects it on the line above. Nothing else may be reported.

mod analysis;
mod reference;

use std::fs;
use std::path::Path;

use madang::base::diagnostic::{Diagnostic, Sources};
use madang::story::{self, Bundle};

use crate::support::{FERRY, assert_has, tale, transcript};

/// Each fault's file, line, code, and message with hint.
pub type Found = Vec<(String, usize, &'static str, String)>;

pub fn listed(faults: &[Diagnostic], sources: &Sources) -> Found {
    let list = |fault: &Diagnostic| {
        let place = sources.locate(fault.span);
        assert!(
            fault.hint.as_ref().is_some_and(|hint| !hint.is_empty()),
            "no hint: {}",
            fault.message
        );
        assert_has(
            &fault.render(sources, false),
            &[fault.code.name(), &format!("{}:{}", place.file, place.line)],
        );
        (
            place.file.to_owned(),
            place.line,
            fault.code.name(),
            format!("{}\n{}", fault.message, fault.hint.clone().unwrap_or_default()),
        )
    };
    faults.iter().map(list).collect()
}

fn faults(files: &Bundle) -> Found {
    match story::load(files) {
        Ok(story) => listed(&story.warnings, &story.sources),
        Err(rejected) => listed(&rejected.faults, &rejected.sources),
    }
}

/// A diagnostic that a `#~` comment expects.
struct ExpectedFault<'a> {
    line: usize,
    code: &'a str,
    /// Some words of its message or hint.
    words: &'a str,
}

fn expected_faults(text: &str) -> Vec<ExpectedFault<'_>> {
    let mut expected = Vec::new();
    for (written, number) in text.lines().zip(1..) {
        for comment in written.split("#~").skip(1) {
            let line = if comment.starts_with('^') { number - 1 } else { number };
            let comment = comment.trim_start_matches('^').trim();
            let (code, words) = comment.split_once(": ").unwrap_or((comment, ""));
            expected.push(ExpectedFault { line, code, words });
        }
    }
    expected
}

fn without_expectations(text: &str) -> String {
    let mut bare = String::new();
    for line in text.lines() {
        bare += line.split_once("#~").map_or(line, |(before, _)| before).trim_end();
        bare += "\n";
    }
    bare
}

/// Holds each story of a folder to the complaints written in it.
pub fn hold_to_comments(folder: &str, find: impl Fn(&Bundle) -> Found) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder);
    let paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!paths.is_empty());
    let mut problems = Vec::new();
    for path in paths {
        let text = fs::read_to_string(&path).unwrap();
        let name = path.file_name().unwrap().display();
        let mut found = find(&Bundle::of(&without_expectations(&text)));
        for ExpectedFault { line, code, words } in expected_faults(&text) {
            let matching = found.iter().position(|(_, found_line, found_code, said)| {
                *found_line == line && *found_code == code && said.contains(words)
            });
            if let Some(index) = matching {
                found.remove(index);
            } else {
                problems.push(format!("{name}:{line} lacks {code}: {words}"));
            }
        }
        for (_, line, code, said) in found {
            problems.push(format!("{name}:{line} has an unexpected {code}: {said}"));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn every_fault_is_reported_where_it_is_in_one_run() {
    hold_to_comments("faulty", faults);
}

#[test]
fn files_are_merged_and_a_double_shows_both_places() {
    let files = Bundle::of(&tale("- goto: second", ""))
        .with("more/b.YML", "events: {second: {end: done}}")
        .with("empty.yaml", "# Nothing.\n---\n");
    assert_eq!(faults(&files), []);
    let rejected = story::load(&files.with("c.yaml", "events:\n  second: Hello.")).unwrap_err();
    assert_has(
        &rejected.to_string(),
        &["duplicate", "more/b.YML:1:10", "c.yaml:2:3", "first defined here"],
    );
}

#[test]
fn an_unreadable_file_raises_no_false_alarms_about_what_is_in_it() {
    let found = faults(
        &Bundle::of(&tale("- goto: second\n- wait: 2s", "")).with("b.yaml", "events:\n  second:\n    - a\n   - b"),
    );
    assert_eq!(
        found
            .iter()
            .map(|(file, line, code, _)| (file.as_str(), *line, *code))
            .collect::<Vec<_>>(),
        [("b.yaml", 4, "yaml"), ("story.yaml", 6, "type")]
    );
}

#[test]
fn columns_count_characters_inside_expressions_and_script_blocks() {
    let rejected = story::load(&Bundle::of(&tale(
        "- |\n  첫 줄\n  둘째 줄 ${gold + 없음}\n- set: \"gold = 1 + nope\"",
        "",
    )))
    .unwrap_err();
    let places: Vec<String> = rejected
        .faults
        .iter()
        .map(|fault| rejected.sources.locate(fault.span).to_string())
        .collect();
    assert_eq!(places, ["story.yaml:7:21", "story.yaml:8:24"]);
}

#[test]
fn anchors_and_merge_keys_work() {
    let rest = "characters:\n  a: &stock {color: red, stats: {hp: 3}}\n  b: {<<: *stock, name: Bee}";
    assert_eq!(
        transcript(&tale("- &twice [{b: 'I have ${b.hp}.'}]\n- *twice", rest), &[]),
        "Bee: I have 3.\nBee: I have 3.\n== Done ==\n"
    );
}

#[test]
fn limits_are_named() {
    let mut bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n".to_owned();
    for n in 1..9 {
        bomb += &format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(8));
    }
    let long_during = format!("- {{play: snake, during: [{}]}}", "{then: Hi.}, ".repeat(1001));
    for (yaml, limit) in [
        (bomb, "1,000,000 nodes"),
        (format!("a: {}{}", "[".repeat(101), "]".repeat(101)), "100 levels"),
        (format!("a: {}", "[".repeat(100_000)), "100 levels"),
        (
            tale(&format!("- set: gold = 1{}", " + 1".repeat(500)), ""),
            "1,000 tokens",
        ),
        (tale(&format!("- {}", "가".repeat(22_000)), ""), "64 KiB"),
        (tale(&long_during, ""), "1,000 entries"),
        (FERRY.replace("gold: 5}", "format: 2, novelty: 1}"), "format 2"),
    ] {
        let found = faults(&Bundle::of(&yaml));
        assert!(
            matches!(&found[..], [(_, _, "limit", text)] if text.contains(limit)),
            "{limit}: {found:?}"
        );
    }
    assert_eq!(
        faults(&Bundle::of(&tale(
            &format!("- set: gold = {}1{}", "(".repeat(495), ")".repeat(495)),
            ""
        ))),
        []
    );
}

#[test]
fn a_character_may_have_any_word_of_the_format_as_an_id() {
    for id in story::format::step_words()
        .filter(|&word| word != "end")
        .chain(["all", "party", "foe"])
    {
        let mut steps = format!("- {id}: One.\n- {id} (sad): Two.\n- |\n  {id}: Three.");
        if !["face", "if"].contains(&id) {
            steps += &format!("\n- {{{id}: Four., face: sad, if: true}}\n- {{{id}: Never., if: false}}");
        } else {
            steps += &format!("\n- {id}: Four.");
        }
        let cast = format!("characters: {{{id}: {{name: N, faces: {{sad: ':('}}}}}}");
        let output = transcript(&tale(&steps, &cast), &[]);
        assert_eq!(output, "N: One.\nN: Two.\nN: Three.\nN: Four.\n== Done ==\n", "{id}");
    }
}

#[test]
fn beside_any_other_key_the_formats_words_win_over_characters() {
    let steps = "- {give: lamp, count: 2}\n- {if: count(lamp) == 2, then: Two lamps., else: No.}\n\
        - {play: shop, with: {sells: lamp}, music: none, leave: Bye.}\n- give: Here.";
    let rest = "items: {lamp: {price: 1}}\n\
        characters: {give: {}, count: {}, then: {}, else: {}, with: {}, music: {}, leave: {}}";
    let output = transcript(&tale(steps, rest), &["leave"]);
    assert_has(&output, &["Two lamps.", "\nBye.\ngive: Here.\n"]);
}

#[test]
fn a_character_called_all_is_not_everybody() {
    let yaml = tale(
        "- set: [all.hp = 1, bo.hp = 1]\n- heal: all\n- ${all.hp} and ${bo.hp}",
        "characters: {all: {stats: {hp: 7}}, bo: {stats: {hp: 9}}}",
    );
    let yaml = yaml.replace("start: first", "start: first, party: [all, bo]");
    assert_has(&transcript(&yaml, &[]), &["7 and 1"]);
}

#[test]
fn a_game_that_cannot_start_is_blamed_for_its_unknown_facts_and_for_nothing_else() {
    let script = "fn start(settings) { throw \"no\" } fn moves(game) { [] } fn apply(game, action) { game } \
        fn outcome(game) { \"\" } fn describe(game) { \"\" }";
    let faults_with = |line: &str| {
        let steps = format!("- {{play: toss, win: '{line}'}}");
        let yaml = tale(&steps, "games: {toss: {script: toss.rhai, moves: {go: Go}}}");
        let found = faults(&Bundle::of(&yaml).with("toss.rhai", script));
        Vec::from_iter(found.into_iter().map(|(file, _, code, _)| format!("{file} {code}")))
    };
    assert_eq!(faults_with("Won."), [""; 0]);
    assert_eq!(faults_with("${game.heads}"), ["toss.rhai runtime"]);
    assert_eq!(
        faults_with("${heads}"),
        ["story.yaml unknown-name", "toss.rhai runtime"]
    );
}
