//! Quick fixes.

use madang::editor::{Analysis, edited_texts, fixes};
use madang::story::{Bundle, LoadCache};

use crate::support::tale;

fn analysis(yaml: &str) -> Analysis {
    Analysis::of(&Bundle::of(yaml), &mut LoadCache::default())
}

#[test]
fn a_fix_does_what_its_title_says_and_leaves_no_fault_of_its_kind() {
    let cast = "characters: {mira: {faces: {glad: {text: ':)'}}}}\nitems:\n    lamp: {}";
    let cases = [
        ("- give: lmap", "Write `lamp`", "- give: lamp"),
        ("- {gvie: lamp}", "Write `give`", "{give: lamp}"),
        ("- |\n  mira (gald): Hello.", "Write `glad`", "mira (glad): Hello."),
        ("- give: sword", "Add `sword` to `items`", "\n    sword: {name: sword}"),
        (
            "- goto: cellar",
            "Add `cellar` to `events`",
            "\n  cellar:\n    - return",
        ),
        ("- set: 외상 += 1", "Add `외상` to `vars`", "vars:\n  외상: 0"),
        ("- {if: is_late, say: Late.}", "Add `is_late` to `vars`", "is_late: no"),
        (
            "- end: victory",
            "Add `victory` to `endings`",
            "{victory: victory, done",
        ),
        ("- Room #4 is locked.", "Write - \"Room #4", "- \"Room #4 is locked.\""),
        (
            "- mira: Look: a door.",
            "Write - mira: \"Look",
            "- mira: \"Look: a door.\"",
        ),
        ("- |\n  mria: Hello.", "Write mira: Hello.", "      mira: Hello."),
    ];
    let mut problems = Vec::new();
    for (steps, title, expected) in cases {
        let before = analysis(&tale(steps, cast));
        let fault = before
            .diagnostics
            .iter()
            .find(|fault| fault.code.name() != "unused")
            .unwrap();
        let offered = fixes(&before, fault);
        let Some(fix) = offered.iter().find(|fix| fix.title.starts_with(title)) else {
            problems.push(format!("{steps}: {fault:?} {offered:?}"));
            continue;
        };
        let mended = edited_texts(&before, std::slice::from_ref(&fix.edit))
            .remove("story.yaml")
            .unwrap();
        let is_left = analysis(&mended)
            .diagnostics
            .iter()
            .any(|left| left.is_error() || left.code == fault.code);
        if is_left || !mended.contains(expected) {
            problems.push(format!("{steps}:\n{mended}"));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}
