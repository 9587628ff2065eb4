//! Translators' files, as their tools write them.

use std::fs;

use madang::story::Bundle;
use tempfile::TempDir;

use crate::support::{assert_has, folder, load, run, tale};

/// A story's folder, with these German entries.
fn with_german(steps: &str, entries: &str) -> TempDir {
    let folder = folder(&tale(steps, ""));
    fs::create_dir(folder.path().join("lang")).unwrap();
    fs::write(folder.path().join("lang/de.po"), entries).unwrap();
    folder
}

/// The output of playing the story in German.
fn played(folder: &TempDir, input: &str) -> String {
    let (code, output, report) = run(folder.path(), &["play", "story.yaml", "--lang", "de"], input);
    assert_eq!(code, 0, "{report}");
    output
}

/// The German file, after `translate` has brought it up to date.
fn refreshed(folder: &TempDir) -> String {
    assert_eq!(run(folder.path(), &["translate", ".", "de"], "").0, 0);
    fs::read_to_string(folder.path().join("lang/de.po")).unwrap()
}

#[test]
fn whatever_msgfmt_takes_loads_and_is_kept() {
    let plural = "msgid \"a bell\"\nmsgid_plural \"bells\"\nmsgstr[0] \"eine Glocke\"\nmsgstr[1] \"\"\n\"Glocken\"\n";
    let obsolete: String = plural.lines().map(|line| format!("#~ {line}\n")).collect();
    for (entry, rest) in [
        ("msgstr \"\\x45s l\\xc3\\xa4utet.\"", ""),
        ("msgstr \"Es \" \"läutet.\" # a note", ""),
        ("msgstr\"Es l\\303\\244utet.\"", plural),
        ("msgstr \"Es läutet.\"", &obsolete),
    ] {
        let folder = with_german(
            "- It rings.",
            &format!("domain \"story\"\nmsgctxt \"first\" msgid \"It rings.\"\n{entry}\n\n{rest}"),
        );
        let file = refreshed(&folder);
        assert_has(&played(&folder, ""), &["Es läutet."]);
        assert_eq!(
            file.contains("#~ msgid_plural \"bells\"\n#~ msgstr[0] \"eine Glocke\"\n#~ msgstr[1] \"Glocken\""),
            !rest.is_empty()
        );
        assert_eq!(refreshed(&folder), file);
    }
}

#[test]
fn a_mended_line_is_offered_its_old_translation_and_a_lost_one_keeps_its_notes() {
    let old = "# rhymes\nmsgctxt \"first\"\nmsgid \"See you tomorow.\"\nmsgstr \"Bis morgen.\"\n\n\
        #, fuzzy\n#| msgid \"Rain\"\nmsgctxt \"first\"\nmsgid \"Rain!\"\nmsgstr \"Regen!\"\n";
    let folder = with_german("- See you tomorrow.\n- Quite another line.", old);
    let file = refreshed(&folder);
    let offered = "#, fuzzy\n#| msgid \"See you tomorow.\"\nmsgctxt \"first\"\nmsgid \"See you tomorrow.\"\nmsgstr \"Bis morgen.\"";
    assert_has(
        &file,
        &[
            "# rhymes",
            offered,
            "line.\"\nmsgstr \"\"",
            "#~| msgid \"Rain\"\n#~ msgctxt",
        ],
    );
    assert_eq!(refreshed(&folder), file);
}

#[test]
fn two_uses_of_the_same_words_share_a_translation_until_they_are_told_apart() {
    let folder = with_german(
        "- choice: [Left, Right]\n- choice: [Wrong, Right]",
        "msgctxt \"first\"\nmsgid \"Right\"\nmsgstr \"Rechts\"\n",
    );
    assert_eq!(played(&folder, "1\n1\n").matches("2) Rechts").count(), 2);
    let second = "msgctxt \"first #2\"\nmsgid \"Right\"\nmsgstr \"Rechts\"";
    let file = refreshed(&folder).replace(second, &second.replace("Rechts", "Richtig"));
    fs::write(folder.path().join("lang/de.po"), file).unwrap();
    assert_has(&played(&folder, "1\n1\n"), &["2) Rechts", "2) Richtig"]);

    fs::write(folder.path().join("story.yaml"), tale("- choice: [Wrong, Right]", "")).unwrap();
    assert_has(
        &refreshed(&folder),
        &["#, fuzzy\nmsgctxt \"first\"\nmsgid \"Right\"", "#~ msgstr \"Richtig\""],
    );
}

#[test]
fn a_name_keeps_its_shape_and_still_finds_its_translation() {
    let folder = with_german(
        "- \u{fa19}田\n- \u{fa19}社",
        "msgctxt \"first\"\nmsgid \"\u{795e}田\"\nmsgstr \"Kanda\"\n",
    );
    assert_has(&played(&folder, ""), &["Kanda", "\u{fa19}社"]);
}

#[test]
fn the_locale_picks_by_script_and_passes_over_stray_files() {
    let mut files = Bundle::of(&tale("- Hi.", ""));
    for tag in ["sr", "sr@latin", "zh_CN", "zh_Hant", "ko.old", "ko"] {
        files = files.with(&format!("lang/{tag}.po"), "msgid \"\"\nmsgstr \"\"\n");
    }
    let story = load(&files);
    for (locale, tag) in [
        ("sr_RS@latin", "sr@latin"),
        ("sr_RS", "sr"),
        ("zh_TW.UTF-8", "zh_Hant"),
        ("zh_SG", "zh_CN"),
        ("ko_KR.UTF-8", "ko"),
    ] {
        let chosen = story
            .preferred_language(&["xx".into(), locale.into()])
            .translation
            .unwrap();
        assert_eq!(story.catalog.translations[usize::from(chosen)].tag, tag);
    }
}

#[test]
fn a_variable_that_only_a_translation_reads_is_in_use() {
    let folder = with_german(
        "- Ready.",
        "msgctxt \"first\"\nmsgid \"Ready.\"\nmsgstr \"${if(polite, \\\"Sie\\\", \\\"du\\\")}\"\n",
    );
    fs::write(
        folder.path().join("story.yaml"),
        tale("- Ready.", "vars: {polite: yes}"),
    )
    .unwrap();
    assert_eq!(run(folder.path(), &["check", ".", "--quick", "--strict"], "").0, 0);
}

#[test]
fn a_broken_translation_stops_only_its_own_language() {
    let folder = with_german("- Hello.", "msgid \"Hello.\"\nnonsense\n");
    let run = |args: &[&str]| run(folder.path(), args, "");
    assert_eq!(
        run(&["play", ".", "--lang", "en"]),
        (0, "Hello.\n== Done ==\n".into(), String::new())
    );
    for args in [
        &["play", ".", "--lang", "de"][..],
        &["play", ".", "--watch"],
        &["check", "."],
    ] {
        let (code, _, report) = run(args);
        assert_eq!(code, 1, "{args:?}: {report}");
        assert_has(&report, &["de.po:2:1", "nonsense"]);
    }
}

#[test]
fn a_translated_code_works_before_its_language_is_read() {
    let folder = folder(&tale(
        "- choice: [{text: On}]",
        "cheats: {rich: {code: gold rush, then: [Opened.]}}",
    ));
    fs::create_dir(folder.path().join("lang")).unwrap();
    let entry = "msgctxt \"(codes)\"\r\nmsgid \"gold rush\"\r\nmsgstr \"\"\r\n\"금 나와라\"\r\n";
    fs::write(
        folder.path().join("lang/ko.po"),
        format!("msgid \"a\"\r\nmsgstr \"(codes)\"\r\n \r\n{entry}"),
    )
    .unwrap();
    assert_has(
        &run(folder.path(), &["play", ".", "--lang", "en"], "/금 나와라\n").1,
        &["gold rush]", "Opened."],
    );
}
