//! What each step, expression and piece of markup does.

use crate::support::{assert_has, tale, transcript};

/// The lines shown on the way to the ending, joined by `|`.
fn told(steps: &str, rest: &str, input: &[&str]) -> String {
    let text = transcript(&tale(steps, rest), input);
    text.lines()
        .filter(|line| *line != "== Done ==")
        .collect::<Vec<_>>()
        .join("|")
}

/// What an expression shows when it is inserted in a line.
fn value(expression: &str) -> String {
    told(
        &format!("- |\n  ${{{expression}}}"),
        "vars: {n: 7, s: 민수, yes_: Yes, code: 007}",
        &[],
    )
}

#[test]
fn expressions_follow_the_reference() {
    for (expression, wanted) in [
        ("1 + 2 * 3 - -n", "14"),
        ("(1 + 2) * 3 % 5", "4"),
        ("-7 / 2", "-3"),
        ("-7 % 2", "-1"),
        ("not n > 9 and yes_ or false", "true"),
        ("true or 1 / 0 == 0", "true"),
        ("s + '''s ' + \"}\"", "민수's }"),
        ("min(n, 3) + max(n, 3)", "10"),
        ("if(n == 7, 'a') + if(n != 7, 'b')", "a"),
        ("-9223372036854775808", "-9223372036854775808"),
        ("code", "007"),
        ("visits(first)", "1"),
    ] {
        assert_eq!(value(expression), wanted, "{expression}");
    }
}

#[test]
fn arithmetic_faults_name_their_line() {
    assert_eq!(value("1 / (n - 7)"), "runtime at line 6: division by zero");
    assert_has(&value("9223372036854775807 + n"), &["runtime at line 6: overflow"]);
    assert_has(
        &told("- label: again\n- set: s += s\n- goto: again", "vars: {s: x}", &[]),
        &["runtime at line 6", "64 KiB"],
    );
}

#[test]
fn text_keeps_its_spelling_and_values_stay_literal() {
    assert_eq!(
        told("- No\n- null\n- 007\n- 1.10\n- a < b <<i> $${x} <춘향전>", "", &[]),
        "No|null|007|1.10|a < b <i> ${x} <춘향전>"
    );
    assert_eq!(
        told("- ask: s\n- Hi ${s}", "vars: {s: ''}", &["<red>${gold}\x1b"]),
        "Type your answer. An empty line keeps \"\".|> <red>${gold}\x1b|Hi <red>${gold}"
    );
    assert_eq!(
        told("- Rain <join>\n- set: gold = 0\n- falls.\n- Last<join>", "", &[]),
        "Rain falls.|Last"
    );
}

#[test]
fn particles_follow_inserted_values_through_tags_and_quotes() {
    let steps = "- |\n  <b>${s}</b>이(가) \"${t}\"(이)라며 ${n}(으)로 ${u}은(는)";
    assert_eq!(
        told(steps, "vars: {s: 민수, t: 달, n: 7, u: Tom}", &[]),
        "민수가 \"달\"이라며 7로 Tom은(는)"
    );
}

#[test]
fn a_script_block_is_read_as_typed() {
    let steps = "- |\n  *sigh* [x] #1: \"a\"\n\n  mira (angry): One: two\n  return";
    assert_eq!(
        told(steps, "characters: {mira: {name: 미라, faces: {angry: '>:('}}}", &[]),
        "*sigh* [x] #1: \"a\"|미라: One: two|return"
    );
}

#[test]
fn branches_and_guards() {
    let steps = "- when: [{if: gold > 0, then: a}, {if: gold == 0, then: b}, {if: true, then: c}]\n  else: d\n\
        - {if: no, then: e, else: f}\n- {say: g, if: no}\n- random: [{weight: 0, then: h}, {then: i}]";
    assert_eq!(told(steps, "", &[]), "b|f|i");
}

#[test]
fn menus_repeat_hide_lock_and_run_out() {
    let steps = "- choice:\n    - {text: A, once: yes, id: a}\n    - {text: B, if: visits(a) > 0, locked: later, \
        once: yes}\n    - {text: C, if: no}\n  repeat: yes\n- Over.";
    assert_eq!(told(steps, "", &["1", "1"]), "1) A|-) B (later)|> 1|1) B|> 1|Over.");
    assert_eq!(told("- choice: {text: A, if: no}\n  else: None.", "", &[]), "None.");
    assert_eq!(
        told("- choice: A\n  timeout: 2.5\n  else: Late.", "", &["2"]),
        "1) A|2) Wait|> 2|Late."
    );
    assert_has(
        &told("- choice: {text: A, if: no}", "", &[]),
        &["empty-choice at line 5"],
    );
}

#[test]
fn a_goto_within_the_event_keeps_calls_and_any_other_drops_them() {
    let within = "  sub:\n    - goto: on\n    - No.\n    - label: on\n    - In.\n    - return\n    - No.";
    assert_eq!(
        told("- call: sub\n- Back ${visits(sub.on)}.", within, &[]),
        "In.|Back 1."
    );
    assert_has(
        &told("- call: sub", "  sub: [{goto: far}]\n  far: [Far.]", &[]),
        &["Far.|dead-end at line 8"],
    );
    assert_eq!(
        told(
            "- goto: secret\n- choice: {text: A, id: secret, if: no, then: In.}\n- Out.",
            "",
            &[]
        ),
        "In.|Out."
    );
}

#[test]
fn runaway_stories_are_stopped_at_their_limits() {
    assert_has(&told("- call: first", "", &[]), &["runtime at line 5", "200"]);
    assert_has(
        &told("- goto: first", "", &[]),
        &["endless-loop at line 5", "1,000,000"],
    );
}

const CHEATS: &str = "cheats:
  rich: {code: 돈 내놔, once: yes, then: [{set: gold += 9}, Clink.]}
  away: {code: away, only: first, if: gold > 0, then: {end: other}}
  dance: {keys: [up, b], only: tictactoe, outcome: win}
  nest: {code: nest, then: {play: snake}}";

#[test]
fn cheats_interrupt_and_the_menu_is_worked_out_afresh() {
    let steps = "- choice: [A, {text: 'B ${cheated}', if: gold > 0}]";
    let text = told(steps, CHEATS, &["/away", "/EHS  soshk", "/돈 내놔", "/away"]);
    assert_eq!(
        text,
        "1) A|> /away|Nothing happens.|> /EHS  soshk|[Cheat: 돈 내놔]|[+9 gold]|Clink.|1) A|2) B true|> /돈 내놔|That code \
            has already been used.|> /away|[Cheat: away]|== Other =="
    );
}

#[test]
fn a_cheat_can_end_a_game_but_not_start_one_inside_it() {
    let steps = "- play: tictactoe\n  win: Won.";
    assert_has(&told(steps, CHEATS, &["/up b"]), &["[Cheat: up b]|You win!|Won."]);
    assert_has(&told(steps, CHEATS, &["/nest"]), &["a game cannot start inside a game"]);
}

#[test]
fn during_fires_each_entry_once_and_can_end_or_leave_the_game() {
    let game = |then: &str| {
        format!(
            "- play: tictactoe\n  with: {{level: human}}\n  during:\n    - then: Begin.\n    - {{if: score >= 1, \
                then: 'At ${{score}}.'}}\n    - {{if: score >= 3, {then}}}\n  draw: Drawn ${{score}}.\n- label: out\n- Out."
        )
    };
    let text = told(&game("outcome: draw"), "", &["1", "1", "1"]);
    assert_has(&text, &["Begin.", "At 1.", "Drawn 3.|Out."]);
    assert_eq!(text.matches("Begin.").count(), 1);
    assert_eq!(text.matches("At ").count(), 1);
    assert!(told(&game("then: {goto: out}"), "", &["1", "1", "1"]).ends_with("top right.|Out."));
}

#[test]
fn stats_stay_in_range_and_experience_raises_levels_at_once() {
    let rest = "characters: {a: {stats: {hp: 10, mp: 2, attack: 1}, growth: {hp: 2}}}\nitems: {axe: {slot: weapon, attack: 4}}";
    let steps = "- join: a\n- equip: axe\n- set: [party.hp -= 99, a.mp += 99, a.attack += 1, gold -= 5]\n\
        - ${a.hp} ${a.mp} ${a.attack} ${gold} ${has(axe)}\n- set: a.xp = 60\n- take: axe\n  count: 5\n- heal: all\n\
        - ${a.level} ${a.hp} ${a.attack} ${count(axe)}";
    assert_has(
        &told(steps, rest, &[]),
        &["1 2 6 0 true", "[a reaches level 3]|[Lost: axe]|3 14 2 0"],
    );
}
