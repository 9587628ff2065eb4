//! An author's tools: new, schema, graph, translate, the inspector and the library.

use std::fs;
use std::rc::Rc;

use madang::keys::Key::{Ctrl, Enter, Esc, F};
use madang::play::progress::Memory;
use madang::story::{Bundle, po};
use madang::ui::{Context, Launch};

use crate::support::player::Player;
use crate::support::{DUNGEON, FERRY, assert_has, context, folder, load, run, story, tale};

#[test]
fn a_new_story_is_sound_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let name = "내 \"첫\" 이야기";
    let codes =
        [&["new", name][..], &["check", "--strict", name], &["test", name]].map(|args| run(folder.path(), args, "").0);
    assert_eq!(codes, [0; 3]);
    let path = folder.path().join(name).join("story.yaml");
    let starter = fs::read_to_string(&path).unwrap();
    let id = story(&starter).header.id.clone();
    let elsewhere = tempfile::tempdir().unwrap();
    run(elsewhere.path(), &["new", name], "");
    let namesake = fs::read_to_string(elsewhere.path().join(name).join("story.yaml")).unwrap();
    assert!(id.starts_with(name) && id != story(&namesake).header.id, "{id}");
    assert_has(&starter, &["$schema=./madang.schema.json"]);
    let recommended = fs::read_to_string(path.with_file_name(".vscode/extensions.json")).unwrap();
    assert_has(&recommended, &["madang.madang"]);
    assert_eq!(
        fs::read_to_string(path.with_file_name("madang.schema.json")).unwrap(),
        run(folder.path(), &["schema"], "").1
    );
    fs::write(&path, "mine").unwrap();
    assert_eq!(run(folder.path(), &["new", name], "").0, 1);
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
}

#[test]
fn the_schema_takes_what_the_loader_takes_and_no_misspelt_key() {
    let (_, printed, _) = run(&std::env::temp_dir(), &["schema"], "");
    let schema = jsonschema::validator_for(&serde_json::from_str(&printed).unwrap()).unwrap();
    let campaign = madang::host::campaign()
        .files
        .into_iter()
        .filter(|(path, _)| path.ends_with(".yaml"))
        .map(|(_, bytes)| String::from_utf8(bytes.into()).unwrap());
    let own = [
        FERRY,
        DUNGEON,
        include_str!("../../src/host/cli/starter.yaml"),
        include_str!("../released/1/story.yaml"),
    ]
    .map(str::to_owned);
    for yaml in campaign.chain(own).chain(crate::project::examples()) {
        let json: serde_json::Value = serde_yaml::from_str(&yaml).unwrap();
        assert!(
            schema.is_valid(&json),
            "{:?}\n{yaml}",
            schema
                .validate(&json)
                .map_err(|fault| fault.instance_path().to_string())
        );
    }
    let mut slips = Vec::new();
    for key in "endings start color palette steps prompt locked level win code moves answer".split(' ') {
        slips.push(FERRY.replace(&format!("{key}:"), &format!("{key}x:")));
    }
    for key in ["price", "speed", "cost", "drops", "repeat", "status"] {
        slips.push(DUNGEON.replace(&format!(" {key}:"), &format!(" {key}x:")));
    }
    slips.push(DUNGEON.replace("{enemies:", "{foes:"));
    for yaml in slips {
        assert!(!schema.is_valid(&serde_yaml::from_str(&yaml).unwrap()), "{yaml}");
        assert!(madang::story::load(&Bundle::of(&yaml)).is_err(), "{yaml}");
    }
}

#[test]
fn the_map_shows_events_choices_games_and_endings_and_text_stays_text() {
    let folder = folder(
        &FERRY
            .replace("Left Ashore", "direction LR")
            .replace("text: Pay her", r#"text: 'Say "end" \n <<b> &amp; [x]|#1;'"#),
    );
    let map = |format| run(folder.path(), &["graph", "story.yaml", "--format", format], "").1;
    assert_has(
        &map("dot"),
        &[
            "\"dock\", shape=box",
            "diamond",
            "\"tictactoe\"",
            "The Far Bank",
            r#"-> event1 [label="Say \"end\" \\n <b> &amp;amp; [x]|#1;"]"#,
            "[label=\"win\"]",
        ],
    );
    assert_has(&map("mermaid"), &["direction#32;LR"]);
    assert_has(
        &map("mermaid"),
        &[
            "flowchart TD",
            "event1 --> ending0",
            "|\"Say #34;end#34; #92;n #60;b#62; #38;amp#59; #91;x#93;#124;#35;1#59;\"| event1",
            "|\"lose\"| ending1",
        ],
    );
}

/// A `.po` file with the translations of some texts filled in.
fn translated(po: &str, pairs: &[(&str, &str)]) -> String {
    let mut po = po.to_owned();
    for (source, translation) in pairs {
        let blank = format!("msgid \"{source}\"\nmsgstr \"\"");
        assert!(po.contains(&blank), "{source} in {po}");
        po = po.replace(&blank, &format!("msgid \"{source}\"\nmsgstr \"{translation}\""));
    }
    po
}

const FARE: (&str, &str) = (
    "${name}, then. Crossing costs <yellow>ten coins</yellow>.",
    "뱃삯은 열 닢, ${name}은(는) ${gold}닢.",
);

#[test]
fn a_translation_is_played_falls_back_and_is_never_lost_by_a_refresh() {
    let folder = folder(FERRY);
    let madang = |args: &[&str]| run(folder.path(), args, "민수\n");
    let path = folder.path().join("lang/ko.po");
    assert_has(&madang(&["translate", ".", "ko"]).1, &["0 of 16 texts"]);
    let po = translated(
        &fs::read_to_string(&path).unwrap(),
        &[
            FARE,
            ("Mira", "미라"),
            ("Who is there?", "${nmae}?"),
            ("Pay her", "낸다"),
            ("Play her for it", &"긴".repeat(40)),
        ],
    );
    assert_has(&po, &["msgctxt \"dock/mira\""]);
    fs::write(
        &path,
        po.replace(
            "msgctxt \"dock\"\nmsgid \"Pay her\"",
            "# My note.\n#, fuzzy\nmsgctxt \"dock\"\nmsgid \"Pay her\"",
        ),
    )
    .unwrap();
    assert_has(
        &madang(&["play", ".", "--lang", "ko_KR"]).1,
        &[
            "white with fog",
            "Who is there?",
            "미라: 뱃삯은 열 닢, 민수는 5닢.",
            "-) Pay her",
        ],
    );
    let (code, _, report) = madang(&["check", ".", "--quick"]);
    assert_has(
        &report,
        &["no variable `nmae`", "lang/ko.po:", "does-not-fit", "lang/ko.po:"],
    );
    assert_eq!(code, 1);

    let refreshed_for = |yaml: &str| {
        fs::write(folder.path().join("story.yaml"), yaml).unwrap();
        assert_eq!(madang(&["translate", ".", "ko"]).0, 0);
        fs::read_to_string(&path).unwrap()
    };
    let before = refreshed_for(FERRY);
    assert_has(&before, &["# My note.\n#: story.yaml:24\n#, fuzzy"]);
    assert_has(
        &refreshed_for(&FERRY.replace("Crossing costs", "It is")),
        &["#~ msgstr \"뱃삯은"],
    );
    assert_eq!(refreshed_for(FERRY), before);

    fs::write(&path, "msgid \"a\"\nmsgstr \"닫지 않음\n").unwrap();
    assert_has(
        &madang(&["translate", ".", "ko"]).2,
        &["never closed", "lang/ko.po:2:1"],
    );
    assert!(fs::read_to_string(&path).unwrap().contains("닫지 않음"));
}

#[test]
fn any_text_survives_a_po_file_and_no_damage_to_one_panics() {
    let story = story(&tale("- say: \"Two\\nlines, \\\"quoted\\\" \\\\n 한글\"", ""));
    let text = po::refresh(&story, "", "ko", &[], &[]).text;
    assert!(
        po::parse(&text)
            .unwrap()
            .iter()
            .any(|entry| entry.source == "Two\nlines, \"quoted\" \\n 한글")
    );
    let broken = text
        .char_indices()
        .filter(|&(at, c)| po::parse(&format!("{}{}", &text[..at], &text[at + c.len_utf8()..])).is_err());
    assert!(broken.count() > 50);
}

#[test]
fn the_authors_own_language_comes_before_a_regional_translation() {
    let story = load(&Bundle::of(FERRY).with("lang/en_GB.po", "").with("lang/pt_BR.po", ""));
    let chosen = ["en_US.UTF-8", "en", "en-gb", "pt_PT", "fr"].map(|tag| story.language(tag).translation);
    assert_eq!(chosen, [None, None, Some(0), Some(1), None]);
}

#[test]
fn shown_values_and_codes_are_translated_while_conditions_keep_the_authors_words() {
    let steps = "- ${name}\n- set: [name = 'Nobody', mood = 'sulky', alias = name]\n- say: ${alias} may pass\n  \
        if: name == 'Nobody' and mood == 'sulky'\n- choice: [Wait]";
    let rest = "vars: {name: Traveller, alias: '', mood: calm}\n\
        cheats: {door: {code: open up, then: Creak.}, roof: {code: go up, then: Whoosh.}}";
    let folder = folder(&tale(steps, rest));
    let madang = |args: &[&str], input| run(folder.path(), args, input);
    let path = folder.path().join("lang/ko.po");
    madang(&["translate", ".", "ko"], "");
    let blank = fs::read_to_string(&path).unwrap();
    assert!(!blank.contains("sulky") && !blank.contains("calm"), "{blank}");
    let words = [
        ("Traveller", "나그네"),
        ("Nobody", "없음"),
        ("${alias} may pass", "${alias}은(는) 통과"),
        ("open up", "열려라"),
    ];
    let po = translated(&blank, &words);
    fs::write(&path, &po).unwrap();
    assert_has(
        &madang(&["play", ".", "--lang", "ko"], "/열려라\n/open up\n").1,
        &[
            "나그네\n없음은 통과\n",
            "[치트: 열려라]\nCreak.",
            "[치트: 열려라]\nCreak.",
        ],
    );
    assert_has(
        &madang(&["play", "."], "/duffufk\n").1,
        &["Traveller\nNobody may pass\n", "[Cheat: open up]"],
    );

    fs::write(&path, translated(&po, &[("go up", "열려라 지붕")])).unwrap();
    assert_has(
        &madang(&["check", ".", "--quick"], "").2,
        &["`door` and `roof` work in one place", "lang/ko.po:"],
    );
}

#[test]
fn the_language_is_switched_in_mid_game() {
    let po = translated(
        &po::refresh(&story(FERRY), "", "ko", &[], &[]).text,
        &[FARE, ("Play her for it", "내기한다")],
    );
    let mut player = Player::begin(
        context(
            load(&Bundle::of(FERRY).with("lang/ko.po", po)),
            Rc::new(Memory::default()),
        ),
        Default::default(),
    );
    player
        .press(&[Enter])
        .write("지민")
        .read_until("Play her")
        .menu("Settings")
        .click("Language")
        .click("Language")
        .press(&[Esc, Esc]);
    player.sees(&["지민은 5닢.", "1. 내기한다"]);
}

#[test]
fn a_trial_run_sets_values_inspects_and_jumps() {
    let folder = folder(FERRY);
    let play = |args: &[&str], input| run(folder.path(), &[&["play", "story.yaml"], args].concat(), input);
    let output = play(
        &["--set", "gold = 7", "--set", "name = '달'"],
        "\n:inspect\n:set gold += 3\n:goto crosing\n:goto crossing\n",
    )
    .1;
    assert_has(
        &output,
        &[
            "달, then.",
            "only 7",
            "story.yaml:23 (dock)\nname = \"달\"\ngold = 7",
            "1) Pay her",
            "did you mean `crossing`?",
            "The Far Bank",
        ],
    );
    assert_has(&play(&[], ":set gold = 99\n").1, &["no such command"]);
    assert_eq!(
        [play(&["--set", "glod = 1"], "").0, play(&["--set", "gold = 'x'"], "").0],
        [2, 2]
    );

    let cx = Context::new(
        story(FERRY),
        Rc::new(Memory::default()),
        Launch {
            is_trial_run: true,
            ..Launch::default()
        },
    );
    let mut player = Player::begin(cx, Default::default());
    player
        .press(&[F(4)])
        .sees(&["story.yaml:17 (dock)", "\"Traveller\""])
        .click("gold")
        .press(&[Ctrl('u')])
        .write("gold = x")
        .press(&[Enter])
        .sees(&["no variable `x`"]);
    player
        .press(&[Ctrl('u')])
        .write("gold = 42")
        .press(&[Enter])
        .click("Jump to")
        .click("crossing")
        .wait(9000)
        .sees(&["Reeds scrape", "Gold 42"]);
}

#[cfg(unix)]
#[test]
fn watching_stays_on_the_line_through_edits_renames_new_files_and_breakage() {
    let yaml = tale(
        "- set: gold += 3\n- choice: Go\n- background: b\n- The old line.\n- end: other",
        "backgrounds: {b: {art: art.txt}}",
    );
    let folder = folder(&yaml);
    let save = |name: &str, text: &str| {
        fs::write(folder.path().join(".swap"), text).unwrap();
        fs::rename(folder.path().join(".swap"), folder.path().join(name)).unwrap();
    };
    save("art.txt", "(old art)");
    let mut pty = crate::support::pty::Pty::madang(folder.path(), &["play", ".", "--watch", "--at", "first"]);
    pty.sees("1. Go").send("1").sees("The old line.");
    let edited = yaml
        .replace("The old line.", "The new line.")
        .replace("- choice", "- Inserted.\n    - choice");
    save("story.yaml", &edited);
    pty.sees("The new line.").sees("Gold 3");
    save("art.txt", "(new art, longer)");
    pty.sees("(new art, longer)");
    save("story.yaml", &edited.replace("end: other", "goto: annex"));
    pty.sees("no event, label or option `annex`").sees("The new line.");
    save("annex.yaml", "events: {annex: [In the annex., {set: gold = 1 / 0}]}");
    pty.sees("(new art, longer)")
        .send("\r")
        .sees("In the annex.")
        .send("\r")
        .sees("division by zero");
    save("annex.yaml", "events: {annex: [In the annex., {end: other}]}");
    pty.sees("(new art, longer)").send("\r").sees("The End");
}

#[test]
fn a_program_reads_a_story_through_the_library() {
    let story = madang::Story::open(folder(FERRY).path()).unwrap();
    let mut reading = story.read(0).unwrap();
    assert_eq!(reading.need(), madang::Need::Answer);
    reading.answer("Kim").unwrap();
    assert_has(&reading.choose("Pay").unwrap_err().to_string(), &["locked"]);
    let before = reading.clone();
    reading
        .cheat("show me the money")
        .and_then(|()| reading.choose("Pay"))
        .unwrap();
    assert_eq!(reading.ending(), Some("across"));
    assert_eq!(before.ending(), None);
    assert_eq!(before.value("name + '!'").unwrap(), "Kim!");
    assert_has(
        &madang::Story::from_yaml("story: {}").unwrap_err().to_string(),
        &["needs `start`", "needs `title`"],
    );
}

#[test]
fn the_library_numbers_only_the_options_that_are_open() {
    let menu = "- choice: [{text: Hidden, if: gold > 9}, {text: Shut, if: gold > 9, locked: Poor.}, Stay, \
        {text: Go, then: [end: other]}]";
    let folder = folder(&tale(menu, ""));
    let story = madang::Story::open(folder.path()).unwrap();
    for (typed, ending) in [
        ("1", Some("done")),
        ("2", Some("other")),
        (" 2 ", Some("other")),
        ("0", None),
        ("3", None),
        ("+1", None),
    ] {
        let mut reading = story.read(0).unwrap();
        assert_eq!(
            (reading.choose(typed).is_ok(), reading.ending()),
            (ending.is_some(), ending),
            "{typed}"
        );
    }
}
