//! `madang check` on routes: against planted faults, and against brute force.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use madang::base::diagnostic::{Code, Diagnostic, Span};
use madang::base::text::Language;
use madang::check::{self, Arrival, Budget, Findings};
use madang::play::controller::{SceneController, State};
use madang::story::{Bundle, Story};
use serde_json::json;

use crate::loading::{hold_to_comments, listed};
use crate::support::maker::Maker;
use crate::support::truth::Truth;
use crate::support::{DUNGEON, FERRY, assert_has, folder, load, run, runs, story, tale};

/// The playthrough that a report ends with.
fn route_in(report: &str) -> &str {
    let start = report
        .find("playthroughs:")
        .unwrap_or_else(|| panic!("no route: {report}"));
    &report[start..]
}

/// Pastes a fault's route into its story, as an author would, and plays it.
fn replay_pasted(files: &Bundle, report: &str) -> Result<State, Box<Diagnostic>> {
    let pasted = load(&files.clone().with("z.yaml", route_in(report)));
    let mut controller = SceneController::new(&pasted, Language::ENGLISH);
    check::replay(&mut controller, pasted.playthroughs.last().unwrap())
}

fn breaks_another_rule(files: &Bundle, story: &Story, fault: &Diagnostic) -> bool {
    let result = replay_pasted(files, &fault.render(&story.sources, false));
    result.is_err_and(|met| met.code == Code::Assertion && met.span != fault.span)
}

/// Sees that a fault's route leads to that very fault. The route of a soft-lock leads to no fault, and the state in which
/// it ends is returned.
fn assert_replays(files: &Bundle, story: &Story, fault: &Diagnostic) -> Option<State> {
    let report = fault.render(&story.sources, false);
    let result = replay_pasted(files, &report);
    let met = result.as_ref().err().map(|met| (met.code, met.span));
    if fault.code == Code::SoftLock {
        assert_eq!(met, None, "{report}");
    } else {
        assert_eq!(met, Some((fault.code, fault.span)), "{report}");
    }
    result.ok()
}

/// The usual budget, but with less for games, since one that cannot be won takes it all.
pub fn budget_of(story: &Story) -> Budget {
    Budget {
        play: 3_000_000,
        ..Budget::of(story)
    }
}

pub fn explore(story: &Story) -> Findings {
    check::explore(story, budget_of(story), &mut |_| {})
}

fn errors(story: &Story) -> Vec<Diagnostic> {
    explore(story).faults.into_iter().filter(Diagnostic::is_error).collect()
}

#[test]
fn planted_faults_are_found_with_routes_and_sound_stories_stay_quiet() {
    hold_to_comments("routes", |files| {
        let story = load(files);
        let faults = [check::lint(&story), explore(&story).faults].concat();
        for fault in faults.iter().filter(|fault| fault.is_error()) {
            assert_replays(files, &story, fault);
        }
        listed(&faults, &story.sources)
    });
}

/// A fault as brute force names it. Loops and locks have no one place.
fn identity(fault: &Diagnostic) -> (Code, Option<Span>) {
    match fault.code {
        Code::SoftLock | Code::EndlessLoop => (fault.code, None),
        code => (code, Some(fault.span)),
    }
}

/// Whether an `undecided` note is one of the two kinds that a made-up story can deserve. Both come of moves that no
/// playthrough can spell out; all else in such a story is small enough to be decided.
fn is_expected_note(note: &Diagnostic, truth: &Truth) -> bool {
    if !truth.depends_on_off_route_moves() {
        return false;
    }
    // A way out that needs such a move cannot be counted on.
    if note.message == "it is not known whether a player can always still reach an ending" {
        return true;
    }
    // A fault that needs such a move has no route to show, but it must really be there.
    truth.faults(false).into_iter().any(|(code, span)| {
        let opening = format!("there may be a fault here ({})", code.name());
        note.message.starts_with(&opening) && span.is_none_or(|span| span == note.span)
    })
}

fn assert_nothing_is_false(yaml: &str, story: &Story, truth: &Truth, findings: &Findings) {
    let files = Bundle::of(yaml);
    let real_faults = truth.faults(false);
    for fault in &findings.faults {
        let is_true = match fault.code {
            Code::Unreachable | Code::NeverTrue => truth.dead.contains(&fault.span),
            // Only a brute force that really plays can tell.
            Code::Unwon => true,
            Code::Undecided => is_expected_note(fault, truth),
            // As a playthrough, the route stops at the first rule that it breaks.
            _ if breaks_another_rule(&files, story, fault) => real_faults.contains(&identity(fault)),
            Code::SoftLock => assert_replays(&files, story, fault).is_some_and(|state| truth.is_stuck(story, &state)),
            _ => assert_replays(&files, story, fault).is_none() && real_faults.contains(&identity(fault)),
        };
        assert!(is_true, "not so:\n{}", fault.render(&story.sources, false));
    }
}

fn assert_nothing_is_missed(truth: &Truth, findings: &Findings) {
    for fault in truth.faults(true) {
        assert!(
            findings.faults.iter().any(|found| identity(found) == fault),
            "{fault:?} was missed"
        );
    }
}

fn assert_verdict_is_true(truth: &Truth, findings: &Findings) {
    let verdict = findings.verdict();
    let proven = verdict.split_once(": proven").map_or("", |(proven, _)| proven);
    let real_faults = truth.faults(false);
    let has_soft_lock = real_faults.iter().any(|&(code, _)| code == Code::SoftLock);
    let has_dead_end = real_faults
        .iter()
        .any(|&(code, _)| !matches!(code, Code::SoftLock | Code::Assertion));
    assert!(!(has_soft_lock && proven.contains("soft-lock")), "{verdict}");
    assert!(!(has_dead_end && proven.contains("dead end")), "{verdict}");
    if findings.faults.iter().any(|fault| fault.code == Code::Unwon) {
        return;
    }
    assert_eq!(proven.contains("unreachable"), truth.dead.is_empty(), "{verdict}");
    // Nothing may be left unproven without a note that says where.
    assert!(
        !verdict.contains("Not proven") || count_notes(findings) > 0,
        "{verdict}"
    );
}

fn assert_arrivals_are_true(truth: &Truth, findings: &Findings) {
    for (ending, arrival) in findings
        .arrivals
        .iter()
        .filter(|(_, arrival)| **arrival != Arrival::Unwon)
    {
        for may_cheat in [false, true] {
            let has_route = matches!(*arrival, Arrival::Route { cheats, .. } if may_cheat || !cheats);
            // Really playing a game may find a route that brute force takes for impossible to write.
            let only_on_route = !has_route;
            assert_eq!(
                has_route,
                truth.can_end(ending, may_cheat, only_on_route),
                "{ending:?}: {arrival:?}"
            );
        }
    }
}

fn count_notes(findings: &Findings) -> usize {
    findings
        .faults
        .iter()
        .filter(|fault| fault.code == Code::Undecided)
        .count()
}

/// The usual budget, but for some seeds without the parts that would hide a weakness of the others.
fn budget_for_seed(story: &Story, seed: u64) -> Budget {
    let mut budget = budget_of(story);
    // Without a survey, the proofs have to lead the way to everything.
    if seed % 2 == 1 {
        budget.survey = 0;
    }
    // Without a trial, maps are proven in stages.
    if seed % 4 < 2 {
        budget.trial = 0;
    }
    budget
}

#[test]
fn against_brute_force_every_claim_is_true_every_route_replays_and_nothing_is_missed() {
    let stories = runs(60);
    let mut given_up = Vec::new();
    let mut undecided = Vec::new();
    let mut codes = BTreeMap::<Code, usize>::new();
    for seed in 0..stories {
        let yaml = Maker::story(seed);
        let story = story(&yaml);
        let findings = check::explore(&story, budget_for_seed(&story, seed), &mut |_| {});
        // Events that call themselves with values worked out from each other may outgrow the budget, and then that is said.
        if yaml.matches("call: mix").count() > 1 && findings.verdict().contains("budget") {
            given_up.push(seed);
            continue;
        }
        let truth = Truth::of(&story);
        let held = catch_unwind(AssertUnwindSafe(|| {
            assert_nothing_is_false(&yaml, &story, &truth, &findings);
            assert_nothing_is_missed(&truth, &findings);
            assert_verdict_is_true(&truth, &findings);
            assert_arrivals_are_true(&truth, &findings);
        }));
        assert!(held.is_ok(), "seed {seed}:\n{yaml}");
        if count_notes(&findings) > 0 {
            undecided.push(seed);
        }
        for fault in &findings.faults {
            *codes.entry(fault.code).or_default() += 1;
        }
    }
    println!("{codes:?}; undecided: {undecided:?}; given up: {given_up:?}");
    assert!(given_up.len() as u64 <= stories / 200, "given up: {given_up:?}");
    let notes = codes.get(&Code::Undecided).copied().unwrap_or(0);
    assert!(
        notes as u64 <= stories.div_ceil(30),
        "{notes} notes, for the seeds {undecided:?}"
    );
    let kinds = [
        Code::DeadEnd,
        Code::EmptyChoice,
        Code::Runtime,
        Code::Assertion,
        Code::SoftLock,
        Code::Unreachable,
        Code::NeverTrue,
    ];
    assert!(kinds.iter().all(|code| codes.contains_key(code)), "{codes:?}");
}

#[test]
fn the_report_has_a_summary_and_the_json_a_route() {
    let steps = "- Three short words.\n- choice: [{text: Left, then: {end: done}}, {text: Right, then: [{ask: n}, \
        {set: n = 1 / n}, '${n}']}]";
    let folder = folder(&tale(steps, "vars: {n: 1}"));
    let (code, summary, report) = run(folder.path(), &["check", "."], "");
    assert_has(
        &report,
        &[
            "division by zero",
            "playthroughs:",
            "- choose: Right\n      - answer: 0",
            "no route reaches the ending `other`",
        ],
    );
    assert_has(
        &summary,
        &[
            "Test: 6 words in 1 event, about 1 minute",
            "`done` (Done): a route of 1 move",
            "`other` (Other): no route found",
            "1 error and 1 warning",
        ],
    );
    assert_eq!(code, 1);

    let (_, lines, _) = run(folder.path(), &["check", ".", "--format", "json"], "");
    let first: serde_json::Value = serde_json::from_str(lines.lines().next().unwrap()).unwrap();
    assert_eq!(first["route"], json!([{"choose": "Right"}, {"answer": "0"}]));
    assert_eq!(run(folder.path(), &["check", ".", "--quick", "--strict"], "").0, 0);
}

#[test]
fn random_plays_count_endings_and_battles_and_give_a_route_to_each_failure() {
    let yaml = DUNGEON.replace(
        "      - end: home",
        "      - set: gold = 10 / random(0, 3)\n      - end: home",
    );
    let (code, output, report) = run(folder(&yaml).path(), &["test", ".", "--random", "30"], "");
    assert_has(
        &output,
        &["ending `home`: ", "fault: ", "battle in `hall`", "won ", "failed"],
    );
    assert_eq!(code, 1);

    let pasted = yaml + route_in(&report);
    let (_, _, report) = run(folder(&pasted).path(), &["test", "."], "");
    assert_has(&report, &["division by zero"]);

    let (code, ..) = run(folder(DUNGEON).path(), &["test", ".", "--random", "10"], "");
    assert_eq!(code, 0);
}

#[test]
fn coverage_lists_the_lines_that_no_playthrough_shows() {
    let (code, output, _) = run(folder(FERRY).path(), &["test", "story.yaml", "--coverage"], "");
    assert_has(
        &output,
        &["4 of 5 (80%)", "not shown: story.yaml:36:", "Some other night."],
    );
    assert_eq!(output.matches("not shown").count(), 1);
    assert_eq!(code, 0);
}

/// The messages of all that exploring a story reports, one a line.
fn messages(yaml: &str) -> String {
    explore(&story(yaml))
        .faults
        .into_iter()
        .map(|fault| fault.message + "\n")
        .collect()
}

#[test]
fn what_the_search_cannot_reach_is_settled_by_a_playthrough() {
    let steps = "- ask: a\n- ask: b\n- if: a * b == 1000036000099 and a > 1 and b > 1\n  then: [end: other]";
    let vars = "vars: {a: 0, b: 0}";
    assert_has(&messages(&tale(steps, vars)), &["not known whether the ending `other`"]);
    let witness = format!("{vars}\nplaythroughs: {{p: {{moves: [answer: 1000003, answer: 1000033], ending: other}}}}");
    assert!(!messages(&tale(steps, &witness)).contains("not known"));
}

#[test]
fn the_last_line_says_what_is_proven_and_what_is_not_and_pack_repeats_it() {
    let last_line = |yaml: &str, args: &[&str]| {
        let (code, output, _) = run(folder(yaml).path(), args, "");
        (code, output.lines().last().unwrap().to_owned())
    };
    let sound = tale("- choice: [{text: Stay, then: {end: other}}, Go]", "");
    for args in [&["check", ".", "--strict"][..], &["pack", "story.yaml", "-o", "game"]] {
        assert_eq!(
            last_line(&sound, args),
            (0, "No soft-lock, dead end or unreachable part: proven.".into())
        );
    }
    assert_eq!(
        last_line(&sound, &["check", ".", "--quick"]).1,
        "Routes were not explored, so nothing is proven of them."
    );
    assert_eq!(
        last_line(&tale("- Hello.", ""), &["check", "."]),
        (
            0,
            "Found 0 errors and 1 warning. No soft-lock or dead end: proven.".into()
        )
    );

    let hard = tale(
        "- ask: a\n- ask: b\n- {end: other, if: a * b == 1000036000099 and a > 1 and b > 1}",
        "vars: {a: 0, b: 0}",
    );
    let story = story(&hard);
    let budget = Budget {
        work: 0,
        survey: 1000,
        trial: 0,
        play: 1000,
        refunds: 0,
    };
    let starved = check::explore(&story, budget, &mut |_| {}).verdict();
    let why = "it needs more work than the budget allows";
    assert_eq!(
        starved,
        format!("No dead end: proven. Not proven that there is no soft-lock or unreachable part: {why}.")
    );
}

#[test]
fn many_easy_questions_do_not_use_up_the_budget_before_the_last_is_asked() {
    const LINES: usize = 150;
    let mut steps = String::new();
    let mut vars = String::from("vars:\n");
    for line in 0..LINES {
        steps += &format!("- choice: [{{text: Up, then: {{set: n{line} += 1}}}}, {{text: Stay}}]\n");
        steps += &format!("- {{say: Never., if: n{line} == 2}}\n");
        vars += &format!("  n{line}: 0\n");
    }
    let story = story(&tale(&steps, &vars));
    // That is enough for any one of the lines, and far too little for all.
    let budget = Budget {
        work: 400_000,
        ..Budget::of(&story)
    };

    let findings = check::explore(&story, budget, &mut |_| {});
    assert!(findings.faults.iter().all(|fault| fault.code != Code::Undecided));
    let starved = check::explore(&story, Budget { refunds: 0, ..budget }, &mut |_| {});
    assert!(starved.faults.iter().any(|fault| fault.code == Code::Undecided));
}

#[test]
fn an_ending_is_reached_by_a_cheat_only_if_it_must_be() {
    let steps = "- {choice: [{text: Dig, then: {set: n += 1}}, {text: Leave, if: n > 40, leave: yes}], repeat: yes}";
    let cheats = "vars: {n: 0}\ncheats: {a: {code: skip, then: {end: done}}, b: {code: warp, then: {end: other}}}";
    let (_, output, _) = run(folder(&tale(steps, cheats)).path(), &["check", "."], "");
    assert_has(
        &output,
        &[
            "(Done): a route of 42 moves\n",
            "(Other): a route of 1 move, with a cheat\n",
        ],
    );
}

#[test]
fn a_fault_that_a_playthrough_runs_into_is_a_fault_for_check() {
    // No real game of snake has that score, so only the playthrough shows it.
    let steps = "- play: snake\n- set: gold = 1 / (score - 77)";
    let story = story(&tale(
        steps,
        "playthroughs: {odd: {moves: [{outcome: win, score: 77}]}}",
    ));
    let errors = errors(&story);
    assert_eq!(
        errors.iter().map(|fault| &*fault.message).collect::<Vec<_>>(),
        ["division by zero"]
    );
}

#[test]
fn random_plays_say_where_they_get_stuck_and_are_quick_about_an_endless_loop() {
    let steps = "- choice: [{text: Down, goto: pit}, {text: Spin, goto: spin}, Out]";
    let rest = "  pit: {choice: [Sit], repeat: yes}\n  spin: {goto: spin}";
    let (code, output, report) = run(
        folder(&tale(steps, rest)).path(),
        &["test", "story.yaml", "--random", "60"],
        "",
    );
    assert_has(&output, &["fault: ", "plays got stuck in `pit` (story.yaml:7:9)"]);
    assert_eq!(report.matches("error[endless-loop]").count(), 1);
    assert_eq!(code, 1);
}

#[test]
fn a_key_with_a_price_is_a_lock() {
    let steps = "- give: piece\n- choice:\n    - {text: Shop, then: [{play: shop, with: {sells: [bun]}}]}\n    \
        - {id: gate, text: Gate, if: has(piece), then: [end: done]}\n  repeat: true\n- end: other";
    let files = Bundle::of(&tale(steps, "items: {piece: {price: 40}, bun: {price: 2}}"));
    let story = load(&files);
    let errors = errors(&story);
    assert_replays(&files, &story, &errors[0]);
    assert_has(
        &errors[0].message,
        &[
            "after this sale",
            "`piece`",
            "which `gate` asks for, so no ending can be reached",
        ],
    );
}

#[test]
fn a_talkative_companion_does_not_outgrow_a_long_story() {
    let remarks: String = (0..150)
        .map(|n| format!("  - {{if: gold == {n}, then: [Remark {n}., Well.]}}\n"))
        .collect();
    let lines: String = (0..1500).map(|n| format!("  - Line {n}.\n")).collect();
    let yaml = format!(
        "story: {{title: T, start: first, party: pal}}\nendings: {{done: Done}}\ncharacters: {{pal: {{talk: [call: chat]}}}}\n\
         events:\n  chat:\n{remarks}  first:\n{lines}  - set: gold = random(0, 148)\n  - choice: [{{text: On}}]\n  - end: done\n"
    );
    let findings = explore(&story(&yaml));
    let messages: Vec<_> = findings
        .faults
        .iter()
        .map(|fault| (fault.code, fault.message.as_str()))
        .collect();
    assert!(matches!(messages[..], [(Code::NeverTrue, _)]), "{messages:?}");
    assert!(
        findings.verdict().starts_with("No soft-lock or dead end: proven."),
        "{}",
        findings.verdict()
    );
}
