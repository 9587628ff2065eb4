//! The engine's words in languages that count in their own way.

use std::fs;

use tempfile::TempDir;

use crate::support::{assert_has, folder, run, tale};

const STEPS: &str = "- set: gold += 1\n- set: gold += 2\n- set: gold += 5\n- set: gold += 13\n- set: gold -= 21";
/// The start of the entry for the notice of gold gained or lost.
const GOLD: &str = "msgctxt \"(engine) notices.GOLD\"\nmsgid \"{0} {gold:gold}\"\n";
/// The rest of the [`GOLD`] entry, with the three forms of Russian.
const FORMS: &str =
    "msgid_plural \"{0} {gold:gold}\"\nmsgstr[0] \"{0} монета\"\nmsgstr[1] \"{0} монеты\"\nmsgstr[2] \"{0} монет\"\n";

/// The folder of a story that plays [`STEPS`], with `po` as its Russian file.
fn with_russian(po: &str) -> TempDir {
    let folder = folder(&tale(STEPS, ""));
    fs::create_dir(folder.path().join("lang")).unwrap();
    fs::write(folder.path().join("lang/ru.po"), po).unwrap();
    folder
}

/// A header that states three plural forms, chosen by `rule`.
fn header(rule: &str) -> String {
    format!("msgid \"\"\nmsgstr \"Plural-Forms: nplurals=3; plural={rule};\\n\"\n\n")
}

#[test]
fn a_number_gets_its_form_from_the_header_from_the_language_or_from_an_if() {
    let rule = header("n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2");
    let ifs = "msgstr \"{0} монет<if n % 10 == 1>а<else><if {0} < 5>ы</if></if>\"\n";
    for po in [
        format!("{rule}{GOLD}{FORMS}"),
        format!("{GOLD}{FORMS}"),
        format!("{GOLD}{ifs}"),
    ] {
        let folder = with_russian(&po);
        let (_, output, complaint) = run(folder.path(), &["play", ".", "--lang", "ru"], "");
        assert_eq!(complaint, "");
        assert_has(
            &output,
            &["+1 монета", "+2 монеты", "+5 монет]", "+13 монет]", "-21 монета"],
        );
    }
}

#[test]
fn a_broken_rule_form_or_condition_is_reported_and_never_shown() {
    for (po, complaint) in [
        (
            format!("{}{GOLD}{FORMS}", header("n %% 3")),
            "gives no form for the number 0",
        ),
        (
            format!("{}{GOLD}{FORMS}", header("n")),
            "gives no form for the number 3",
        ),
        (
            format!("{GOLD}{}", FORMS.replace("{0} монеты", "")),
            "has 2 plural forms, and its language has 3",
        ),
        (
            format!("{GOLD}msgstr \"{{0}} <if n == 1>монета\"\n"),
            "`<if>` is never closed",
        ),
        (
            format!("{GOLD}msgstr \"{{0}} <if luck == 1>монета</if>\"\n"),
            "`luck == 1` is not a condition",
        ),
    ] {
        let folder = with_russian(&po);
        assert_has(&run(folder.path(), &["check", "."], "").2, &[complaint, "ru.po"]);
        assert_has(&run(folder.path(), &["play", ".", "--lang", "ru"], "").1, &["+1 gold"]);
    }
}

#[test]
fn translate_asks_for_each_form_and_names_files_from_the_folder() {
    let folder = with_russian(&format!("{GOLD}msgstr \"{{0}} мон.\"\n"));
    fs::create_dir(folder.path().join("two")).unwrap();
    fs::write(folder.path().join("two/story.yaml"), "events: {second: [Hello.]}").unwrap();
    run(folder.path(), &["translate", ".", "ru"], "");
    let po = fs::read_to_string(folder.path().join("lang/ru.po")).unwrap();
    assert_has(
        &po,
        &[
            "Plural-Forms: nplurals=3;",
            "#: story.yaml:1",
            "#: two/story.yaml:1",
            GOLD,
            "msgstr[2] \"{0} мон.\"",
        ],
    );
}
