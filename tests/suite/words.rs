//! An author's own words: definitions, inputs, text that varies, terms, meters, hints and talk.

use std::collections::BTreeSet;
use std::fs;
use std::rc::Rc;

use madang::base::diagnostic::Code;
use madang::keys::Key;
use madang::play::progress::Memory;
use madang::rules::expr::{self, Mention, Referent};
use madang::rules::games::OwnText;
use madang::rules::template::Template;
use madang::story::{Bundle, InGame, Story};
use tempfile::TempDir;

use crate::support::player::Player;
use crate::support::{assert_has, folder, run, story, tale, transcript, transcript_on};

/// The lines that a story shows, up to its first prompt or its ending.
fn lines(yaml: &str, seed: u64) -> Vec<String> {
    let story = madang::Story::from_yaml(yaml).unwrap();
    let mut lines = story.read(seed).unwrap().lines().to_vec();
    // An ending's title is shown as `== Title ==`.
    lines.retain(|line| !line.starts_with("=="));
    lines
}

/// The lines that `text` gives when it is reached several `times`. It can read `n`, which counts them, `on` and `off`.
fn shown(text: &str, times: usize, seed: u64) -> Vec<String> {
    let steps = format!("- label: again\n- |\n  {text}\n- set: n += 1\n- {{goto: again, if: n < {times}}}");
    lines(&tale(&steps, "vars: {n: 0, on: yes, off: no}"), seed)
}

#[test]
fn a_definition_is_worked_out_where_it_is_read() {
    let steps = "- ${title} pays ${toll}.\n- set: nerve = 3\n- ${title} pays ${toll}.\n- {say: Bold., if: brave}";
    let rest = "vars: {nerve: 1}\ndefine:\n  title: if(brave, 'Sir', 'Boy')\n  toll: base * nerve\n  brave: nerve > 2\n  base: 4";
    assert_eq!(lines(&tale(steps, rest), 0), ["Boy pays 4.", "Sir pays 12.", "Bold."]);
}

const COUNTDOWN: &str = "  count:
    inputs: {n: 1, a: left, b: right}
    steps:
      - Down ${n} ${a}.
      - {call: count, with: {n: n - 1, a: '${b}', b: '${a}'}, if: n > 1}
      - {choice: [Climb], if: n == 1}
      - Up ${n} ${a}.";

#[test]
fn each_call_has_its_own_inputs_which_a_save_keeps() {
    let store = Rc::<Memory>::default();
    let yaml = tale("- {call: count, with: {n: 3}}\n- call: count", COUNTDOWN);
    assert_has(
        &transcript_on(&store, &yaml, &[":save 1"]),
        &["Down 3 left.\nDown 2 right.\nDown 1 left.\n1) Climb"],
    );
    let renamed = yaml
        .replace("count", "descend")
        .replace("    inputs:", "    was: count\n    inputs:");
    for yaml in [&yaml, &renamed] {
        let output = transcript_on(&store, yaml, &[":load 1", "Climb"]);
        assert_has(
            &output,
            &["Slot 1", "Up 1 left.\nUp 2 right.\nUp 3 left.\nDown 1 left."],
        );
        assert!(!output.contains("changed") && !output.contains("dropped"), "{output}");
    }
}

#[test]
fn goto_gives_the_defaults_only_from_another_event() {
    let inn = "  inn:\n    inputs: {price: 10, host: The host}\n    steps:\n      - ${host} wants ${price}.\n      - set: price += 1\n      \
               - {goto: inn, if: visits(inn) == 1}\n      - {goto: yard, if: visits(inn) == 2}\n      - end: done\n  yard: {goto: inn}";
    let yaml = tale(
        "- {call: inn, with: {price: 24, host: 'Oona of the ${gold + 6} keys'}}",
        inn,
    );
    assert_eq!(
        lines(&yaml, 0),
        [
            "Oona of the 6 keys wants 24.",
            "Oona of the 6 keys wants 25.",
            "The host wants 10."
        ]
    );
}

#[test]
fn alternatives_take_their_turns_each_with_its_own_count() {
    assert_eq!(
        shown("<sequence>a|b|c</sequence><cycle>1|2</cycle>|", 5, 0),
        ["a1|", "b2|", "c1|", "c2|", "c1|"]
    );
    assert_eq!(
        shown("<cycle><cycle>a|b</cycle>|<b>-</b>${'|'}</cycle>", 5, 0),
        ["a", "-|", "b", "-|", "a"]
    );
    assert_eq!(shown("<if n != 1><sequence>a|b|c</sequence></if>", 3, 0), ["a", "b"]);
    assert_eq!(shown("<cycle>a||b</cycle>", 4, 0), ["a", "b", "a"]);
    assert_eq!(
        shown("<cycle>사과|귤</cycle>을(를) 샀다", 2, 0),
        ["사과를 샀다", "귤을 샀다"]
    );
}

#[test]
fn a_shuffle_deals_each_once_by_the_dice() {
    let deal = |seed| shown("<shuffle>a|b|c|d</shuffle>", 12, seed);
    for dealt in (0..20).map(deal) {
        assert!(
            dealt.chunks(4).all(|round| BTreeSet::from_iter(round).len() == 4),
            "{dealt:?}"
        );
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]), "{dealt:?}");
    }
    assert_eq!(deal(1), deal(1));
    assert!(BTreeSet::from_iter((0..20).map(deal)).len() > 10);
}

#[test]
fn what_gives_nothing_leaves_no_stray_space() {
    for (text, expected) in [
        ("You <if on><b>stride</b><else>shuffle</if> on.", "You stride on."),
        ("You <if off>really </if>go <if off>now</if> on.", "You go on."),
        (
            "<if off>Oh,</if> well <if off>then</if>, go <if off>on</if>",
            "well, go",
        ),
        ("A <if off>b</if> <if off>c</if> d <sequence>|e</sequence>!", "A d!"),
        ("<if n > -1 and n>=0>yes<else><if off>a<else>b</if></if>", "yes"),
        (
            "Come in <if you dare>, ${''} a | b <<if on>",
            "Come in <if you dare>,  a | b <if on>",
        ),
        ("<if you dare> <if on>go</if>", "<if you dare> go"),
        ("<if n != 0>${1 / n}<else>safe</if>", "safe"),
        ("One <if off>x</if><join>\n   two <join>\n  <if off>y</if>.", "One two."),
    ] {
        assert_eq!(shown(text, 1, 0), [expected], "{text}");
    }
}

const CROWD: &str = "- Somebody <cycle>coughs|sings|sneezes</cycle>.\n\
                     - {choice: [{text: '<sequence>Ask|Ask again|Nag</sequence>', id: ask, goto: first}, Leave]}";

#[test]
fn counts_are_saved_and_rolled_back_and_outlast_an_edit_or_an_interruption() {
    let store = Rc::<Memory>::default();
    let yaml = tale(CROWD, "cheats: {c: {code: boo, then: Boo.}}");
    let output = transcript_on(&store, &yaml, &["ask", "/boo", ":save 1", "ask", ":back", "ask"]);
    assert_has(
        &output,
        &[
            "coughs.\n1) Ask\n",
            "sings.\n1) Ask again",
            "Boo.\n1) Ask again",
            "sneezes.\n1) Nag",
        ],
    );
    assert_has(&output, &[":back", "1) Ask again", "sneezes.\n1) Nag"]);
    for yaml in [
        yaml.clone(),
        yaml.replace("Somebody", "Someone ${gold}")
            .replace("Ask again", "Ask again, nicely"),
    ] {
        assert_has(
            &transcript_on(&store, &yaml, &[":load 1", "ask"]),
            &["Slot 1", "sings.\n1) Ask again", "sneezes.\n1) Nag"],
        );
    }
    assert_has(
        &transcript_on(&store, &yaml.replace("|sings|sneezes", ""), &[":load 1", "ask"]),
        &["Slot 1", "> ask\nSomebody coughs."],
    );
    Player::new(&yaml)
        .resize(100, 30)
        .sees(&["coughs"])
        .press(&[Key::Enter])
        .resize(80, 24)
        .sees(&["1. Ask "])
        .misses("again");
}

#[test]
fn once_beside_a_choice_is_the_default_of_its_options() {
    let yaml = tale(
        "- {choice: [Look, {text: Listen}, {text: Wait, once: no}], once: yes, repeat: yes}",
        "",
    );
    assert_has(
        &transcript(&yaml, &["Look", "Wait", "Listen"]),
        &["> Wait\n1) Listen\n2) Wait\n> Listen\n1) Wait\n"],
    );
}

#[test]
fn a_pause_and_a_timer_may_be_worked_out() {
    let steps = "- wait: nerve + 1\n- {choice: [Run], timeout: nerve * 2, else: Too slow.}";
    let mut player = Player::new(&tale(steps, "vars: {nerve: 3}"));
    player
        .wait(2500)
        .misses("Run")
        .wait(1000)
        .sees(&["Run", "6 s"])
        .wait(5000)
        .sees(&["Run"])
        .wait(2000)
        .sees(&["Too slow."]);
    assert_has(&transcript(&tale("- wait: 1 / gold", ""), &[]), &["division by zero"]);
}

const CANDLE: &str = "vars: {wax: 6, lit: yes}\nmeters:\n  candle: {title: Candle, value: wax, max: 6, if: lit}\n  steps: {value: 6 - wax}";

#[test]
fn a_meter_stands_in_the_top_row_and_plain_play_announces_it() {
    let steps = "- Dusk.\n- set: wax -= 2\n- Night.\n- play: tictactoe\n- set: lit = no\n- choice: [Sleep]";
    let yaml = tale(steps, CANDLE);
    let output = transcript(&yaml, &[":status", "give_up", "yes", ":status"]);
    assert!(
        output.starts_with("Dusk.\n[Candle 4/6]\n[steps 2]\nNight.\n"),
        "{output}"
    );
    assert_has(&output, &["Gold: 0\nCandle 4/6\nsteps 2\n", "Gold: 0\nsteps 2\n"]);
    let mut player = Player::new(&yaml);
    let top_row = |player: &Player| player.screen.rows()[0].clone();
    assert_has(&top_row(&player), &["Candle ━━━━━━━━ 6/6  steps 0"]);
    player.read_until("To move");
    assert_has(&top_row(&player), &["Tic-tac-toe", "Candle ━", "4/6  steps 2", "O You"]);
}

#[test]
fn terms_rename_the_engines_words_everywhere_with_their_particles() {
    let yaml = "story: {title: T, start: a, gold: 9, party: h, terms: {gold: 냥, hp: 숨, mp: 기, attack: 힘, defense: 맷집, speed: 발, xp: 공덕, level: 단, chips: 도토리}}
characters: {h: {stats: {hp: 30, mp: 3, attack: 50}, skills: [mend]}}\nskills: {mend: {heal: 5, cost: 1}}\nendings: {done: Done}
items: {tea: {price: 2, heal: 1, restore: 1}, pin: {price: 1, slot: charm, attack: 1, defense: 1, speed: 1}}
enemies: {rat: {stats: {hp: 1}, xp: 20, gold: 1}}
events:\n  a: [{set: [gold += 1, h.hp = 28]}, {play: shop, with: {sells: [tea, pin]}}, {play: battle, with: {enemies: rat}},
    {play: blackjack, with: {chips: 10}}, {end: done}]";
    let input = ":help\n:status\nbuy\ntea\n1\n3\nleave\n:rules\nskill\nmend\nattack\nleave\n";
    for (language, old_words, new_words) in [
        (
            "en",
            &["old", "HP", "MP", "efense", "peed", " xp", "experience", "evel", "hips"][..],
            &["[+1 냥]", "Bought tea for 2 냥.", "도토리 10"][..],
        ),
        (
            "ko",
            &["골드", "HP", "MP", "민첩", "경험치", "레벨", "칩", "(가) 듭"],
            &["2 냥에 샀다", "기가 듭니다", "숨이 2 회복", "단 2에 올랐다"],
        ),
    ] {
        let (_, output, _) = run(folder(yaml).path(), &["play", "story.yaml", "--lang", language], input);
        assert_has(&output, new_words);
        assert!(!old_words.iter().any(|word| output.contains(word)), "{output}");
    }
    Player::new(yaml)
        .sees(&["냥 10"])
        .click("Leave")
        .wait(2000)
        .sees(&["숨 ━", "기 ━"])
        .misses("HP");
    let usual = yaml.replace(" hp: 숨, mp: 기,", "");
    assert_has(
        &run(folder(&usual).path(), &["play", "story.yaml", "--lang", "ko"], input).1,
        &["MP가 듭니다", "HP가 2 회복"],
    );
}

/// Runs `translate`, fills in some `entries` by their `msgid`, and returns the file.
fn translate(folder: &TempDir, language: &str, entries: &[(&str, &str)]) -> String {
    assert_eq!(run(folder.path(), &["translate", ".", language], "").0, 0);
    let path = folder.path().join(format!("lang/{language}.po"));
    let mut file = fs::read_to_string(&path).unwrap();
    for (source, translation) in entries {
        assert_has(&file, &[&format!("msgid \"{source}\"")]);
        let single = |words: &str| format!("msgid \"{source}\"\nmsgstr \"{words}\"");
        let plural = |words: &str| format!("msgid_plural \"{source}\"\nmsgstr[0] \"{words}\"\nmsgstr[1] \"{words}\"");
        file = file.replace(&single(""), &single(translation));
        file = file.replace(&plural(""), &plural(translation));
    }
    fs::write(path, &file).unwrap();
    file
}

#[test]
fn a_story_in_french_gets_french_menus_from_its_own_file() {
    let rest = "playthroughs: {p: {moves: [see: +3 écus, choose: Attendre]}}";
    let yaml = tale("- Bonjour.\n- set: gold += 3\n- {choice: [Fuir], timeout: 5}", rest)
        .replace("start:", "language: fr, start:");
    let folder = folder(&yaml);
    let file = translate(
        &folder,
        "fr",
        &[("Wait", "Attendre"), ("{0} {gold:gold}", "{0} {gold:écus}")],
    );
    assert!(file.contains("msgctxt \"(engine) battle.FLEE\"") && !file.contains("Bonjour"));
    assert_eq!(translate(&folder, "fr", &[]), file);
    assert_has(
        &run(folder.path(), &["play", "."], "").1,
        &["Bonjour.\n[+3 écus]\n1) Fuir\n2) Attendre"],
    );
    assert_has(
        &run(folder.path(), &["play", ".", "--lang", "en"], "").1,
        &["[+3 gold]", "2) Wait"],
    );
    assert_eq!(run(folder.path(), &["test", "."], "").0, 0);
    assert!(!translate(&folder, "ko", &[]).contains("(engine)"));
    translate(&folder, "fr", &[("Gained: {0}", "Gagné")]);
    assert_has(
        &run(folder.path(), &["check", "."], "").2,
        &["leaves out `{0}`", "fr.po"],
    );
}

#[test]
fn every_phrase_of_the_engine_is_offered_to_translators() {
    let sources = crate::project::files(&crate::project::root().join("src"));
    let code: String = sources
        .iter()
        .filter_map(|path| fs::read_to_string(path).ok())
        .collect();
    let declared: BTreeSet<&str> = code
        .lines()
        .filter_map(|line| line.trim().strip_prefix("in \"")?.strip_suffix("\";"))
        .collect();
    let ids: Vec<&str> = madang::ui::all_phrases().iter().map(|phrase| phrase.0.id).collect();
    assert_eq!(
        BTreeSet::from_iter(ids.iter().filter_map(|id| id.split('.').next())),
        declared
    );
    assert_eq!(BTreeSet::from_iter(&ids).len(), ids.len());
}

#[test]
fn a_translation_has_its_own_terms_conditions_and_alternatives() {
    let text = "<cycle>Rain|Sun</cycle> for <if gold > 0>${rank}<else>nobody</if>.";
    let steps = format!("- set: gold += 1\n- {text}\n- {{goto: first, if: gold < 2}}");
    let yaml = tale(&steps, "define: {rank: 'if(gold > 1, \"lords\", \"serfs\")'}")
        .replace("start:", "terms: {gold: Shells}, start:");
    let folder = folder(&yaml);
    let korean = "<if gold > 0>${rank}</if>에게 <cycle>비|햇볕</cycle>이(가) 내린다.";
    let file = translate(
        &folder,
        "ko",
        &[(text, korean), ("Shells", "조개"), ("serfs", "농노"), ("lords", "영주")],
    );
    let played = || run(folder.path(), &["play", ".", "--lang", "ko"], "").1;
    assert_has(
        &played(),
        &["[+1 조개]\n농노에게 비가 내린다.", "영주에게 햇볕이 내린다."],
    );
    fs::write(folder.path().join("lang/ko.po"), file.replace("비|햇볕", "비|햇볕|눈")).unwrap();
    assert_has(
        &run(folder.path(), &["check", "."], "").2,
        &["other alternatives", "a `<cycle>` of 2"],
    );
    assert_has(&played(), &["Rain for 농노."]);
}

#[test]
fn the_gallery_hints_at_what_is_not_found() {
    let yaml = tale(
        "- achieve: early\n- choice: [Go]",
        "achievements: {early: {title: Early, hint: Be quick.}}",
    )
    .replace("other: Other", "other: {title: Other, hint: Try the cellar.}");
    Player::new(&yaml)
        .menu("Gallery")
        .sees(&["Try the cellar.", "???", "Early"])
        .misses("Be quick")
        .misses("Other");
    assert_has(
        &transcript(&yaml, &[":gallery"]),
        &["Endings 0/2\nNot found yet. Try the cellar.\nAchievements 1/1\nEarly\n"],
    );
}

const COMPANIONS: &str = "vars: {told: no}\ncheats: {c: {code: tea time, then: The kettle sings.}}
characters:\n  oona: {name: Oona, talk: [oona: Try the cellar., {choice: [Thanks]}, set: told = yes]}\n  jun: {name: 준, talk: Jun nods.}
playthroughs: {p: {moves: [talk: oona, see: Try the cellar., choose: Thanks, choose: Cellar, outcome: win], ending: done}}";
const HALL: &str = "- join: oona\n- choice: [{text: Cellar, if: told}, {text: Fetch, then: {join: jun}, goto: first}]\n- play: tictactoe";

#[test]
fn a_companion_can_be_spoken_to_outside_games() {
    let store = Rc::<Memory>::default();
    let yaml = tale(HALL, COMPANIONS);
    let output = transcript_on(
        &store,
        &yaml,
        &[":talk 준", "Fetch", ":talk", "준", ":talk Oona", ":save 1"],
    );
    assert_has(
        &output,
        &[
            "not with you",
            "to whom?\n1) Oona\n2) 준",
            "Jun nods.\n1) Fetch",
            "Oona: Try the cellar.\n1) Thanks",
        ],
    );
    assert_has(
        &transcript_on(&store, &yaml, &[":load 1", "Thanks", "Cellar", ":talk oona"]),
        &["1) Cellar", "middle of a game"],
    );
    assert_has(&run(folder(&yaml).path(), &["test", "."], "").1, &["1 passed"]);
    assert_has(
        &run(folder(&yaml).path(), &["check", "."], "").1,
        &["(Done): a route of 4 moves"],
    );
    let story = madang::Story::from_yaml(&yaml).unwrap();
    let mut reading = story.read(0).unwrap();
    assert!(reading.talk("jun").is_err());
    reading.talk("oona").unwrap();
    assert_eq!(reading.options(), ["Thanks"]);
}

#[test]
fn t_opens_the_talk_and_does_not_get_in_the_way_of_a_cheat() {
    let yaml = tale(HALL, COMPANIONS);
    Player::new(&yaml)
        .sees(&["T Talk"])
        .press(&[Key::Char('ㅅ'), Key::Enter])
        .sees(&["Try the cellar."]);
    Player::new(&yaml)
        .write("tea time")
        .wait(1000)
        .sees(&["The kettle sings."])
        .misses("▶ Oona");
    Player::new(&tale("- Alone.", COMPANIONS)).misses("Talk");
}

#[test]
fn new_words_do_not_take_an_authors_names() {
    let steps = "- once: Upon a time.\n- talk: Hello.\n- inputs: In.\n- ${define} ${meters} ${terms}";
    let rest = "characters: {once: {}, talk: {}, inputs: {}}\nvars: {define: 1, meters: 2, terms: 3}";
    assert_eq!(
        lines(&tale(steps, rest), 0),
        ["once: Upon a time.", "talk: Hello.", "inputs: In.", "1 2 3"]
    );
}

#[test]
fn a_reading_is_left_as_it_was_by_a_choice_that_fails() {
    let roll = "{set: 'gold += random(1, 99)'}";
    let steps = format!(
        "- choice: [{{text: Roll, then: [{roll}, goto: first]}}, {{text: Break, then: [{roll}, set: gold = 1 / zero]}}]"
    );
    let story = madang::Story::from_yaml(&tale(&steps, "vars: {zero: 0}")).unwrap();
    let mut steady = story.read(0).unwrap();
    let mut clumsy = story.read(0).unwrap();
    for turn in 0..100 {
        if turn % 45 == 7 {
            assert!(clumsy.choose("Break").is_err());
        }
        for reading in [&mut steady, &mut clumsy] {
            reading.choose("Roll").unwrap();
        }
        assert_eq!(clumsy.value("gold").unwrap(), steady.value("gold").unwrap());
    }
}

#[test]
fn blanks_at_the_ends_of_a_folded_block_change_nothing() {
    for blanks in ["", " ", " \t "] {
        let yaml = tale(
            &format!("- >-\n  One,{blanks}\n  two  and{blanks}\n  three.{blanks}"),
            "",
        );
        assert_eq!(lines(&yaml, 0), ["One, two  and three."], "{blanks:?}");
    }
}

#[test]
fn long_texts_given_to_calls_count_toward_the_limit() {
    let inputs = |value: &str| {
        (0..100)
            .map(|n| format!("t{n}: '{value}'"))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let yaml = format!(
        "story: {{title: T, start: a}}\nvars: {{v: {}}}\nevents:\n  a: [call: b, goto: a]\n  b:\n    inputs: {{{}}}\n    \
         steps: [{{call: b, with: {{{}}}}}]\n",
        "x".repeat(60_000),
        inputs("x"),
        inputs("${v}y")
    );
    let story = madang::Story::from_yaml(&yaml).unwrap();
    let error = story.read(0).unwrap_err();
    assert_has(&error.to_string(), &["have done the work of"]);
}

#[test]
fn a_forgotten_end_of_an_if_is_an_error_and_prose_that_looks_like_one_is_not() {
    for line in [
        "<if gold > 2>Rich.",
        "<if cheated>Shame.<else>Good.",
        "<if glod>Hm.",
        "<if cheated>A<if not cheated>B</if>",
    ] {
        let rejected = madang::story::load(&Bundle::of(&tale(&format!("- {line}"), ""))).unwrap_err();
        assert_has(
            &rejected.to_string(),
            &["`<if>` is never closed", "end it with `</if>`"],
        );
    }
    assert_has(
        &transcript(&tale("- Come in <if you dare>.", ""), &[]),
        &["Come in <if you dare>."],
    );
}

const NAMED_THINGS: &str = "vars: {trust: 0, 용기: 0}
define: {bold: trust > 2}
characters: {mina: {stats: {hp: 5}}, crow: {}}
items: {lamp: {}}
quests: {hunt: {title: Hunt}}";

/// Each mention as its text in `source`, followed by the kind and the id of what it refers to.
fn described(story: &Story, source: &str, mentions: Vec<Mention>) -> Vec<String> {
    let catalog = &story.catalog;
    let describe = |mention: Mention| {
        let referent = match mention.referent {
            Referent::Variable(id) => format!("variable {}", story.vars.name(id)),
            Referent::Definition => "definition".into(),
            Referent::Character(id) => format!("character {}", catalog.characters.name(id)),
            Referent::Item(id) => format!("item {}", catalog.items.name(id)),
            Referent::Group(id) => format!("group {}", catalog.groups.name(id)),
            Referent::Place(_) => "place".into(),
            Referent::Quest(id) => format!("quest {}", catalog.quests.name(id)),
            Referent::Ending(id) => format!("ending {}", catalog.endings.name(id)),
            Referent::GameFact(id) => format!("fact {}", catalog.game_facts.name(id)),
        };
        format!("{}: {referent}", &source[mention.range])
    };
    mentions.into_iter().map(describe).collect()
}

#[test]
fn an_expression_mentions_each_name_with_its_bytes() {
    let story = story(&tale("- Hello.", NAMED_THINGS));
    let mut names = story.names();
    names.game = InGame::Any;
    let source = "용기 = if(bold and has('lamp') and quest(hunt) == 'done' or reached(other), mina.hp, \
                  visits(first) + game.turn)";
    let expected = [
        "용기: variable 용기",
        "bold: definition",
        "lamp: item lamp",
        "hunt: quest hunt",
        "other: ending other",
        "mina: character mina",
        "first: place",
        "game.turn: fact game.turn",
    ];
    assert_eq!(described(&story, source, expr::mentions(source, &names)), expected);
}

#[test]
fn no_fault_hides_a_mention() {
    let story = story(&tale("- Hello.", NAMED_THINGS));
    let trust = "trust: variable trust";
    let cases: [(&str, &[&str]); 8] = [
        ("nobody + trust", &[trust]),
        ("trust && (bold)", &[trust, "bold: definition"]),
        ("1 < trust < trust trust", &[trust, trust, trust]),
        ("mix(trust, count(lamp", &[trust, "lamp: item lamp"]),
        ("has(trust) or not trust", &[trust]),
        ("crow.hp + mina.luck", &["crow: character crow", "mina: character mina"]),
        ("party.hp += random(1, trust)", &[trust]),
        ("gold + 'trust", &[]),
    ];
    for (source, expected) in cases {
        let mentions = expr::mentions(source, &story.names());
        assert_eq!(described(&story, source, mentions), expected, "{source}");
    }
}

#[test]
fn markup_mentions_the_names_in_its_expressions_only() {
    let story = story(&tale("- Hello.", NAMED_THINGS));
    let source = "trust <blod>é${mina.hp +} $${trust} <if you trust me> <IF 용기 > trust>${has(lamp)}</if> <if bold>";
    let expected = [
        "mina: character mina",
        "용기: variable 용기",
        "trust: variable trust",
        "lamp: item lamp",
        "bold: definition",
    ];
    assert_eq!(
        described(&story, source, Template::mentions(source, &story.names())),
        expected
    );
}

#[test]
fn a_games_text_is_accepted_if_some_types_fit_its_values() {
    let fitting = [
        "${a + 1} ${b + '!'} <if c>yes</if>",
        "<if a == b>${b + c}</if> ${if(not d, c)}",
        "${a == b} ${b == c} ${c == d} ${d == e} ${e == f} ${f == g} <if g>yes</if>",
        "<if c>This is a tag,</if> and <if a and b> is prose",
    ];
    for text in fitting {
        let template = OwnText::parse(text, text).unwrap();
        assert!(template.expressions().next().is_some(), "{text}");
    }
    let clashing = [
        "${a + 1} ${a + '!'}",
        "<if a>${a + a}</if>",
        "${a == b} ${b == c} ${c == d} ${d == e} ${e == f} ${f + 1} <if a>yes</if>",
    ];
    for text in clashing {
        let flaws = OwnText::parse(text, text).unwrap_err();
        assert_eq!(flaws[0].code, Code::Type, "{text}");
    }
}

#[test]
fn a_games_text_that_names_a_fact_is_told_to_name_a_value() {
    let text = "${game.ashore} ashore";
    let flaws = OwnText::parse(text, text).unwrap_err();
    assert_eq!(flaws[0].message, "there is no `game` here");
    assert_has(&flaws[0].hint, &["without `game.`"]);
}

#[test]
fn korean_counts_items_in_words() {
    let folder = folder(&tale("- {give: bun, count: 3}", "items: {bun: {name: 떡}}"));
    assert_has(
        &run(folder.path(), &["play", "story.yaml", "--lang", "ko"], "").1,
        &["떡 3개"],
    );
}
