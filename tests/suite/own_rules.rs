//! What an author tells `check`: `assert`, `always`, `# allow` and `--proven`.

use crate::support::{assert_has, folder, run, tale, transcript};

fn check(yaml: &str, flags: &[&str]) -> (i32, String) {
    let (code, summary, report) = run(folder(yaml).path(), &[&["check", "."], flags].concat(), "");
    (code, report + &summary)
}

const FORK: &str = "- choice: [{text: Rob, then: {set: gold += 600}}, {text: Beg, then: {end: other}}]";

#[test]
fn a_rule_is_proven_or_comes_with_a_route_that_fails_as_a_playthrough() {
    let (code, output) = check(
        &tale(&format!("{FORK}\n- assert: gold > 0"), "always: {modest: gold <= 600}"),
        &["--proven"],
    );
    assert_has(&output, &["Your own rules: 2 of 2 hold"]);
    assert_eq!(code, 0);

    for broken in [
        tale(&format!("{FORK}\n- assert: gold < 500"), ""),
        tale(&format!("{FORK}\n- Rich."), "always: {modest: gold <= 500}"),
    ] {
        let (code, _, report) = run(folder(&broken).path(), &["check", "."], "");
        assert_has(&report, &["error[assertion]", "playthroughs:", "choose: Rob"]);
        assert_eq!(code, 1);
        let pasted = format!("{broken}\n{}", &report[report.find("playthroughs:").unwrap()..]);
        let (code, _, complaint) = run(folder(&pasted).path(), &["test", "."], "");
        assert!(code == 1 && complaint.contains("assertion"), "{complaint}");
        let (code, _, complaint) = run(folder(&broken).path(), &["test", ".", "--random", "20"], "");
        assert!(code == 1 && complaint.contains("assertion"), "{complaint}");
    }
}

#[test]
fn a_player_never_meets_a_rule_and_a_cheat_breaks_none() {
    let yaml = tale(&format!("{FORK}\n- assert: gold < 500\n- Rich."), "");
    let shown = transcript(&yaml, &["1"]);
    assert!(shown.contains("Rich.") && !shown.contains("assert"), "{shown}");

    let rest = "always: {modest: gold <= 600}\ncheats: {mint: {code: mint, then: [set: gold = 9999, Clink.]}}";
    assert_eq!(check(&tale(FORK, rest), &["--proven"]).0, 0);
}

#[test]
fn allow_silences_a_warning_on_its_line_and_never_an_error() {
    let steps = |comment: &str| format!("{FORK}\n- {{if: gold == 7, say: Seven.}} {comment}");
    assert_eq!(check(&tale(&steps(""), ""), &["--strict"]).0, 1);
    assert_eq!(
        check(
            &tale(&steps("# allow: unreachable, never-true"), ""),
            &["--quick", "--strict"]
        )
        .0,
        0
    );
    assert_eq!(check(&tale(&steps("# allow: never-true"), ""), &["--strict"]).0, 0);

    let with_reasons = steps("# allow: unused (for part #2, or (maybe) 3), never-true (so far) # a, b");
    assert_eq!(check(&tale(&with_reasons, ""), &["--strict"]).0, 0);

    let (code, output) = check(&tale(&format!("{FORK} # allow: never-true"), ""), &["--strict"]);
    assert!(code == 1 && output.contains("warning[unused]"), "{output}");
    let (code, output) = check(
        &tale(&format!("{FORK}\n- set: gold = 1 / (gold - 600) # allow: runtime"), ""),
        &[],
    );
    assert!(code == 1 && output.contains("error[runtime]"), "{output}");
}

#[test]
fn only_proven_fails_on_what_is_undecided() {
    let steps = "- ask: a\n- ask: b\n- {end: other, if: a * b == 1000036000099 and a > 1 and b > 1}";
    let yaml = tale(steps, "vars: {a: 0, b: 0}");
    assert_eq!(check(&yaml, &["--strict"]).0, 0);
    assert_eq!(check(&yaml, &["--proven"]).0, 1);
}
