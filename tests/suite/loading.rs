//! Faulty stories, each with the expected complaint beside the faulty line.
//!
//! In `tests/faulty/`, a comment `#~ CODE: TEXT` on a line expects a diagnostic of that code there, with that text in
//! its message or hint; `#~^` expects it on the line above. Nothing else may be reported.

use madang::base::diagnostic::{Diagnostic, Sources};
use madang::story::{self, Bundle};

use crate::support::{FERRY, assert_has, tale};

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

/// Holds each story of a folder to the complaints written in it.
pub fn hold_to_comments(folder: &str, find: impl Fn(&Bundle) -> Found) {
    let mut problems = Vec::new();
    let paths: Vec<_> = std::fs::read_dir(format!("{}/tests/{folder}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!paths.is_empty());
    for path in paths {
        let (text, name) = (
            std::fs::read_to_string(&path).unwrap(),
            path.file_name().unwrap().display(),
        );
        let bare: String = text
            .lines()
            .map(|line| line.split("#~").next().unwrap_or("").trim_end().to_owned() + "\n")
            .collect();
        let mut found = find(&Bundle::of(&bare));
        for (number, expected) in text
            .lines()
            .zip(1..)
            .flat_map(|(line, number)| line.split("#~").skip(1).map(move |expected| (number, expected)))
        {
            let (number, expected) = expected
                .strip_prefix('^')
                .map_or((number, expected), |expected| (number - 1, expected));
            let (code, words) = expected.trim().split_once(": ").unwrap_or((expected.trim(), ""));
            match found
                .iter()
                .position(|(_, line, kind, text)| (*line, *kind) == (number, code) && text.contains(words))
            {
                Some(at) => _ = found.remove(at),
                None => problems.push(format!("{name}:{number} lacks {code}: {words}")),
            }
        }
        problems.extend(
            found
                .iter()
                .map(|(_, line, code, text)| format!("{name}:{line} has an unexpected {code}: {text}")),
        );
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
        crate::support::transcript(&tale("- &twice [{b: 'I have ${b.hp}.'}]\n- *twice", rest), &[]),
        "Bee: I have 3.\nBee: I have 3.\n== Done ==\n"
    );
}

#[test]
fn limits_are_named() {
    let bomb = (1..9).fold("a0: &a0 [x, x, x, x, x, x, x, x]\n".to_owned(), |yaml, n| {
        yaml + &format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(8))
    });
    for (yaml, limit) in [
        (bomb, "1,000,000 nodes"),
        (format!("a: {}{}", "[".repeat(101), "]".repeat(101)), "100 levels"),
        (format!("a: {}", "[".repeat(100_000)), "100 levels"),
        (
            tale(&format!("- set: gold = 1{}", " + 1".repeat(500)), ""),
            "1,000 tokens",
        ),
        (tale(&format!("- {}", "가".repeat(22_000)), ""), "64 KiB"),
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

/// A released story may have a character of any other name, so the list can never change.
#[test]
fn the_ids_that_a_character_cannot_have_are_frozen() {
    let all = madang::story::keys::FORBIDDEN_IDS.join(" ");
    assert_eq!(madang::base::id::Fingerprint::of(&all).short(), 0xf3dbb114, "{all}");
}
